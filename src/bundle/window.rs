//! What a bundle of an endless world has besides its maps.

use std::sync::Arc;

use serde::Serialize;

use super::Bundle;
use crate::conventions::chunk;
use crate::grid::{Cell, Rect};
use crate::output::Checksum;
use crate::pack::Pack;

/// Tiled holds the places of a `.world` file in 32 bits.
const FARTHEST_PIXEL: i64 = 1 << 30;

#[derive(Debug)]
pub(crate) struct Window {
    /// The world's.
    pub name: String,
    pub chunk_size: u16,
    pub identity: Checksum,
    /// The art of all the world's maps, whichever of them the bundle has.
    pub packs: Vec<Arc<Pack>>,
}

/// How to ask an endless world for more.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct EndlessEntry {
    /// The cells along a side of a chunk.
    chunk_size: u16,
    /// The name of a chunk, with `{x}` and `{y}` for its column and row.
    chunk_name: String,
    /// Columns and rows go from minus this to this.
    farthest_chunk: i32,
    /// Stands for the config and the seed. Chunks fit together only if it is the same, and the art too.
    #[cfg_attr(test, schemars(with = "String"))]
    world: Checksum,
}

impl Window {
    pub(super) fn entry(&self) -> EndlessEntry {
        EndlessEntry {
            chunk_size: self.chunk_size,
            chunk_name: format!("{}_{{x}}_{{y}}", self.name),
            farthest_chunk: chunk::FARTHEST,
            world: self.identity.clone(),
        }
    }
}

impl Bundle {
    /// The chunks' files with their places in pixels. Those count from the world's origin, or else from the first.
    pub(super) fn chunk_places(&self) -> Vec<(String, Rect)> {
        let chunks =
            self.maps.iter().zip(&self.files).filter_map(|(map, (file, _))| Some((chunk::of(&map.document)?, file)));
        let (size, tile) = (self.maps[0].size(), self.maps[0].tile_size());
        let (width, height) = (size.width.saturating_mul(tile.width), size.height.saturating_mul(tile.height));
        let is_far = |(chunk, _): (Cell, _)| {
            i64::from(chunk.x.abs().max(chunk.y.abs())) * i64::from(width.max(height)) > FARTHEST_PIXEL
        };
        let origin =
            chunks.clone().next().filter(|_| chunks.clone().any(is_far)).map_or(Cell::default(), |first| first.0);
        let place = |Cell { x, y }| Rect::new(x.saturating_mul(width), y.saturating_mul(height), width, height);
        chunks.map(|(chunk, file)| (file.to_owned(), place(chunk - origin))).collect()
    }

    #[cfg(feature = "server")]
    pub(crate) fn is_endless(&self) -> bool {
        self.window.is_some()
    }
}
