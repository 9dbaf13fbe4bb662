//! The tiles that are no element: ground, roads, frames, spots and walls.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Brush, Choice, TerrainSet};
use crate::error::Result;
use crate::format::Gid;

#[derive(Debug, Default)]
pub(crate) struct Palette {
    /// Each map takes one of these for its whole ground: one per ground tile, or the fill of `terrain.ground`.
    /// Empty if the art has no ground.
    pub grounds: Vec<Choice>,
    pub ground_variations: Vec<Gid>,
    /// From `terrain.path`, config keys, tile tags or the Wang set `path`. It may have a fill and no edges.
    pub path: Option<Brush>,
    pub frame: FrameTiles,
    /// By the key of `groundSpots`, for each entry with copies.
    pub spots: BTreeMap<String, SpotArt>,
    /// The tile tagged `top-center`: the solid top of a wall.
    pub wall_top: Option<Gid>,
    /// Every Wang set of the art.
    pub terrains: Vec<Arc<TerrainSet>>,
}

impl Palette {
    /// The terrain called `name`: a Wang set (its colour `floor`, else its first), a Wang colour, or tile tags.
    /// Around it lies the colour `beside` if they share tiles, else nothing if the set draws that, else the colour with
    /// which it shares the most. The error for an unknown name gives the nearest one, and `pointer`.
    pub fn brush(&self, _name: &str, _beside: Option<&str>, _pointer: &str) -> Result<Brush> {
        todo!()
    }

    /// The wall face in the Wang set `name`, such as `cave-inner-walls`; none if there is no such set.
    /// A name that ends in `-outer-walls` has its end slots the other way round. Missing ends fall back on the middle.
    pub fn face(&self, _name: &str) -> Result<Option<FaceTiles>> {
        todo!()
    }
}

/// A wall seen from the front, two rows high. Each slot has the upper tile, then the lower one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FaceTiles {
    pub left_end: [Gid; 2],
    pub middle: [Gid; 2],
    pub right_end: [Gid; 2],
}

/// The tiles of the map's outermost ring. An empty side stands for the map's ground.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FrameTiles {
    pub top: Gid,
    pub right: Gid,
    pub bottom: Gid,
    pub left: Gid,
    /// Top left, top right, bottom left, bottom right; only if the art has all four.
    pub corners: Option<[Gid; 4]>,
    /// The caps beside an opening, in the same order; empty where the art has none.
    pub inner_corners: [Gid; 4],
}

#[derive(Clone, Debug)]
pub(crate) struct SpotArt {
    /// None stands for the map's ground.
    pub fill: Option<Choice>,
    /// Present if the spot has `applyCornersTiles`.
    pub ring: Option<Brush>,
    /// Present if the spot has inner walls.
    pub inner_face: Option<FaceTiles>,
    /// Present if the spot has outer walls.
    pub outer_face: Option<FaceTiles>,
    pub variations: Vec<Gid>,
}
