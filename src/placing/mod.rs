//! What any layout needs to stand things on a map without shutting anything in.

mod approach;
pub(crate) mod candidates;
mod floor_space;
mod piece;
mod road_space;
mod site;
mod stairs;
mod standing_room;

pub(crate) use approach::Approach;
pub(crate) use floor_space::{FloorSpace, stays_open};
pub(crate) use piece::{Piece, RoadRules, Source, Spacing};
pub(crate) use road_space::RoadSpace;
pub(crate) use site::{Habitat, Site};
pub(crate) use stairs::{Flight, Staircase};
pub(crate) use standing_room::StandingRoom;
