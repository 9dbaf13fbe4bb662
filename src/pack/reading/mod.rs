//! From the layers of a Tiled map to an element.

mod keywords;
mod losses;
mod objects;
mod reader;
mod references;
mod stacking;
mod tiles;

pub(super) use reader::ElementReader;
