//! Makes a painted scene into a Tiled map for one target: the order of layers, merging, markers and links.

mod bulk;
mod composer;
mod cutting;
mod drawing;
mod element_layers;
mod entities;
mod merge;
mod objects;
mod reldens_links;
mod reldens_pathfinder;
mod settings;
mod stack;

pub(crate) use composer::{Composed, Composer};
pub(crate) use cutting::{Piece, cut};
pub use stack::{LayerStack, MapLayersComposer};
