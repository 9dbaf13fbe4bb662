//! What each tile of a pack is to an area: a terrain that can go on across its rim, or a part of something.

use std::collections::HashMap;
use std::sync::Arc;

use super::lexicon::Lexicon;
use crate::format::Gid;
use crate::pack::{Brush, Colour, flip_corners};
use crate::scene::Terrains;

/// The corners are those of the tile as it is flipped. Those of all but the ground are 1 where it has the terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Bare,
    Ground([Colour; 4]),
    /// With its position among the overlays.
    Overlay(usize, [Colour; 4]),
    Road([Colour; 4]),
    /// With the parts of its Wang id that it has, as bits.
    Trail(u8),
    Face,
    Rampart,
    Fence,
    /// Any other tile of the pack.
    Known,
    Unknown,
}

/// Tiles that belong on one layer: a terrain, and whether they are its fill.
pub(super) type Kind = (usize, bool);

impl Sort {
    /// None if it is no terrain.
    pub fn kind(self) -> Option<Kind> {
        Some(match self {
            Self::Bare => (0, false),
            Self::Ground(_) => (1, false),
            Self::Road(corners) => (2, corners == [1; 4]),
            Self::Trail(_) => (2, true),
            Self::Face => (3, false),
            Self::Overlay(position, corners) => (3 + position, corners == [1; 4]),
            Self::Rampart | Self::Fence | Self::Known | Self::Unknown => return None,
        })
    }

    pub fn is_a_way(self) -> bool {
        matches!(self, Self::Road(_) | Self::Trail(_))
    }
}

pub(super) struct Legend {
    /// By the number of a tile, and then of a look.
    sorts: [HashMap<u32, Sort>; 2],
    /// The road's tiles, if they are colours of the ground too. They then count as road only on the road's layers.
    inlaid_road: HashMap<u32, Sort>,
}

impl Legend {
    pub fn new(terrains: &Terrains, lexicon: &Lexicon) -> Self {
        let (mut listed, mut inlaid_road) = (Vec::<(Gid, Sort)>::new(), HashMap::new());
        let tiles_of = |brush: &Brush| -> Vec<(Gid, [Colour; 4])> {
            let outline = brush.outline();
            let own = outline.tiles.iter().filter(|(corners, _)| **corners != [0; 4]);
            own.flat_map(|(&corners, choice)| choice.gids().map(move |gid| (gid, corners))).collect()
        };
        for (&corners, choice) in terrains.ground.iter().flat_map(|ground| &ground.set.tiles) {
            listed.extend(choice.gids().map(|gid| (gid, Sort::Ground(corners))));
        }
        if let Some(road) = &terrains.road {
            let tiles = tiles_of(road).into_iter().map(|(gid, corners)| (gid, Sort::Road(corners)));
            match terrains.ground.iter().any(|ground| Arc::ptr_eq(&ground.set, &road.set)) {
                true => inlaid_road.extend(tiles.filter(|(gid, _)| gid.flips() == 0).map(|(gid, sort)| (gid.0, sort))),
                false => listed.extend(tiles),
            }
        }
        for (&shape, choice) in terrains.trail.iter().flat_map(|trail| &trail.shapes) {
            listed.extend(choice.gids().map(|gid| (gid, Sort::Trail(shape))));
        }
        for (position, brush) in terrains.overlays.iter().enumerate() {
            listed.extend(tiles_of(brush).into_iter().map(|(gid, corners)| (gid, Sort::Overlay(position, corners))));
        }
        let others = [(&terrains.faces, Sort::Face), (&terrains.bare, Sort::Bare)];
        for (gids, sort) in
            others.into_iter().chain([(&terrains.ramparts, Sort::Rampart), (&terrains.fences, Sort::Fence)])
        {
            listed.extend(gids.iter().map(|&gid| (gid, sort)));
        }
        // Of several meanings, the first counts.
        let unflipped = || listed.iter().rev().filter(|(gid, _)| gid.flips() == 0);
        let by_tile = unflipped().map(|&(gid, sort)| (gid.0, sort)).collect();
        Self { sorts: [by_tile, unflipped().map(|&(gid, sort)| (lexicon.look(gid).0, sort)).collect()], inlaid_road }
    }

    /// That of the pack's tile `gid`, on a layer that is for roads or not.
    pub fn sort(&self, gid: Gid, is_on_a_road_layer: bool, lexicon: &Lexicon) -> Sort {
        let (number, flips) = (gid.number(), gid.flips());
        let of_road = self.inlaid_road.get(&number).filter(|_| is_on_a_road_layer);
        let sort =
            of_road.or_else(|| self.sorts[0].get(&number)).or_else(|| self.sorts[1].get(&lexicon.look(gid).number()));
        match sort.copied().unwrap_or(Sort::Known) {
            sort if flips == 0 => sort,
            Sort::Ground(corners) => Sort::Ground(flip_corners(corners, flips)),
            Sort::Overlay(position, corners) => Sort::Overlay(position, flip_corners(corners, flips)),
            Sort::Road(corners) => Sort::Road(flip_corners(corners, flips)),
            Sort::Trail(shape) => {
                // Each side goes as the two corners beside it do.
                let sides = [(0, [1, 1, 0, 0]), (2, [0, 1, 0, 1]), (4, [0, 0, 1, 1]), (6, [1, 0, 1, 0])];
                let joined =
                    sides.iter().filter(|(bit, _)| shape >> bit & 1 == 1).map(|&(_, own)| flip_corners(own, flips));
                let bit_of = |corners| sides.iter().find(|(_, own)| *own == corners).map_or(0, |(bit, _)| 1 << bit);
                Sort::Trail(joined.map(bit_of).sum())
            }
            sort => sort,
        }
    }
}
