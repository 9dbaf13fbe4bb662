//! The tiles that are no element: ground, roads, frames, spots and walls.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::wang::OUTER_WALLS;
use super::{Brush, Choice, Colour, LineBrush, TerrainSet};
use crate::error::{Code, Error, Result, nearest};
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
    pub fn brush(&self, name: &str, beside: Option<&str>, pointer: &str) -> Result<Brush> {
        self.find_brush(name, beside).ok_or_else(|| {
            let message = format!("the art has no Wang set, Wang colour or tile tags named \"{name}\"");
            Error::invalid(Code::UnknownTerrain, message).at(pointer).with_hint(self.hint_for(name))
        })
    }

    /// Like [`Palette::brush`]. Of several terrains of that name it is the first that has a fill and meets `beside`.
    pub fn find_brush(&self, name: &str, beside: Option<&str>) -> Option<Brush> {
        let inside = |set: &TerrainSet| {
            set.colour(name).or_else(|| (set.name == name).then(|| set.colour("floor").unwrap_or(1)))
        };
        let brushes = self.terrains.iter().filter_map(|set| Some(Brush::new(set, inside(set)?, beside)));
        // A set that has the very name is meant even without a fill: tags and some Reldens sets give only edges.
        brushes.min_by_key(|brush| {
            let suits =
                brush.outside == 0 || beside.is_none_or(|beside| brush.set.colour_name(brush.outside) == beside);
            (brush.set.name != name && brush.fill().is_none(), !suits)
        })
    }

    /// The colour or set called `name` of an edge or mixed Wang set.
    pub fn find_line_brush(&self, name: &str) -> Option<LineBrush> {
        let inside = |set: &TerrainSet| set.colour(name).or((set.name == name).then_some(1));
        self.terrains.iter().find_map(|set| LineBrush::new(set, inside(set)?))
    }

    /// The name of a set or colour as the art spells it, if it has `name` in any letter case.
    pub fn spelling_of(&self, name: &str) -> Option<&str> {
        let names = self.terrains.iter().flat_map(|set| set.colours.iter().chain([&set.name]));
        names.map(String::as_str).filter(|own| own.eq_ignore_ascii_case(name)).min_by_key(|&own| own != name)
    }

    /// The terrain that has the tile `gid` among its fills.
    pub(super) fn brush_filled_with(&self, gid: Gid, beside: Option<&str>) -> Option<Brush> {
        self.terrains.iter().find_map(|set| {
            let mut fills = set.tiles.iter().filter(|(corners, _)| **corners == [corners[0]; 4]);
            fills
                .find(|(_, fill)| fill.gids().any(|own| own == gid))
                .map(|(corners, _)| Brush::new(set, corners[0], beside))
        })
    }

    /// What to try when no terrain is called `name`.
    pub fn hint_for(&self, name: &str) -> String {
        let names = self.terrains.iter().flat_map(|set| set.colours.iter().chain([&set.name]));
        match nearest(name, names.map(String::as_str).filter(|name| !name.is_empty())) {
            Some(other) => format!("the nearest name is \"{other}\""),
            None => "list a tileset with corner Wang sets in tilesets".to_owned(),
        }
    }

    /// The wall face in the Wang set `name`, such as `cave-inner-walls`; none if there is no such set.
    /// A name that ends in `-outer-walls` has its end slots the other way round. Missing ends fall back on the middle.
    pub fn face(&self, name: &str) -> Result<Option<FaceTiles>> {
        let Some(set) = self.terrains.iter().find(|set| set.name == name) else { return Ok(None) };
        let slot = |corners: [Colour; 4]| set.tiles.get(&corners).and_then(|choice| choice.gids().last());
        let require = |corners| slot(corners).ok_or_else(|| set.lacks(corners));
        let middle = [require([1, 1, 1, 1])?, require([0, 0, 1, 1])?];
        let end = |upper, lower| [slot(upper).unwrap_or(middle[0]), slot(lower).unwrap_or(middle[1])];
        let (middle_left, middle_right) = ([0, 1, 0, 1], [1, 0, 1, 0]);
        let (left, right) =
            if name.ends_with(OUTER_WALLS) { (middle_left, middle_right) } else { (middle_right, middle_left) };
        Ok(Some(FaceTiles { left_end: end(left, [1, 0, 1, 1]), middle, right_end: end(right, [0, 1, 1, 1]) }))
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
