//! Finds the terrains of a sample: their fills, the corners of their edge tiles, whole sets of those, and their purposes.

mod classes;
mod edge_search;
mod edges;
mod fills;
mod given;
mod outline;
mod purposes;
mod sets;

pub(super) use classes::Terrains;
pub(super) use edges::read;
pub(super) use purposes::{Purpose, Surfaces};
pub(super) use sets::{FoundSet, SetTile};
