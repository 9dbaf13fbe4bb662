//! Terrain as colours at the corners of cells, and the one auto-tiler, which finds the tiles for them.

mod auto_tiler;
mod corners;
mod lines;
pub(crate) mod mending;
mod outline;
mod rim;
mod stitcher;
mod variants;

pub(crate) use auto_tiler::AutoTiler;
pub(crate) use corners::{Corners, TerrainIndex};
pub(crate) use lines::LineTiler;
pub(crate) use outline::Outline;
pub(crate) use rim::Rim;
pub(crate) use stitcher::Stitcher;
pub(crate) use variants::Variants;
