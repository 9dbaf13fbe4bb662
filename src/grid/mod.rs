//! Cells, rectangles, flat grids and bit masks. Nothing here knows about tiles.

mod flood;
mod geometry;
mod mask;
mod values;

pub(crate) use geometry::{Cell, Direction, Rect, Size};
pub(crate) use mask::Mask;
pub(crate) use values::Grid;
