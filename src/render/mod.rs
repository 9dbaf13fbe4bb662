//! Draws a map's tile layers as Tiled does.

use std::sync::Arc;

use crate::error::Result;
use crate::format::{Image, ImageRef, Map, Tileset};

/// Finds the picture that a tileset names.
pub(crate) type LoadImage<'a> = &'a dyn Fn(&Tileset, &ImageRef) -> Result<Arc<Image>>;

/// Draws `map`, scaled down if a side would be longer than `longest_side` pixels.
pub(crate) fn draw(_map: &Map, _load: LoadImage<'_>, _longest_side: u32) -> Result<Image> {
    todo!()
}
