//! Cells, rectangles and sets of cells. Nothing here knows about tiles.

mod flood;
mod geometry;
mod mask;
mod values;

pub use geometry::{Cell, Direction, Rect, Size};
pub use mask::Mask;
pub(crate) use values::Grid;
