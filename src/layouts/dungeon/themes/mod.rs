//! Furnishes a room as one kind of room: a main feature, and things placed by relation to it, the walls and the doors.

mod arranger;
mod covers;
mod places;
mod theme;

pub(super) use arranger::Arranger;
pub(super) use covers::covers;
pub(super) use places::Shell;
pub(super) use theme::{Theme, Themes};
