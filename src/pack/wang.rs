//! From Tiled's Wang sets to terrain sets, and back.

use std::collections::BTreeMap;

use super::library::{Library, LoadedTileset, Origin, Slice, TileId};
use super::packer::Packer;
use super::{Choice, Colour, TerrainSet};
use crate::error::Result;
use crate::format::{Gid, Transformations, WangColour, WangKind, WangSet, WangTile};
use crate::gather::Gather;

pub(super) const INNER_WALLS: &str = "-inner-walls";
pub(super) const OUTER_WALLS: &str = "-outer-walls";

/// A Wang set of the library.
#[derive(Clone, Copy)]
pub(super) struct LoadedWangSet<'a> {
    index: usize,
    source: &'a LoadedTileset,
    set: &'a WangSet,
}

/// The sets that can be drawn on the grid. One that cannot is an error only if the config lists its tileset.
pub(super) fn usable<'a>(library: &'a Library<'_>) -> Result<Vec<LoadedWangSet<'a>>> {
    let mut sets = Vec::new();
    for (index, source) in library.sources.iter().enumerate().filter(|(_, source)| source.origin != Origin::Foreign) {
        for set in source.tileset.wang_sets.iter().map(|set| LoadedWangSet { index, source, set }) {
            let located = set.tiles().try_for_each(|tile| library.size_of(tile).map(drop));
            let fitting = set.tiles().try_for_each(|tile| library.whole(tile).map(drop));
            match if source.origin == Origin::Listed { fitting.clone() } else { located } {
                Ok(()) => sets.extend(fitting.ok().map(|()| set)),
                Err(error) => {
                    return Err(error.in_part(format!("Wang set \"{}\"", set.set.name)).in_file(&source.tileset.file));
                }
            }
        }
    }
    Ok(sets)
}

impl<'a> LoadedWangSet<'a> {
    fn tile(self, id: u32) -> TileId {
        TileId { source: self.index, id }
    }

    pub fn tiles(self) -> impl Iterator<Item = TileId> + 'a {
        self.set.tiles.iter().map(move |tile| self.tile(tile.tile))
    }

    pub fn transformations(self) -> Transformations {
        self.source.tileset.transformations
    }

    fn probability(self, id: u32) -> Option<f64> {
        self.source.tileset.tiles.get(&id)?.probability
    }

    /// Whether its ids are slots, each for one tile. So it is with wall faces, and with the sets of a Reldens
    /// composite, which have one colour, no diagonals and no probabilities.
    fn has_slots(self) -> bool {
        let is_plain = |tile: &WangTile| {
            !matches!(tile.corners(), [1, 0, 0, 1] | [0, 1, 1, 0]) && self.probability(tile.tile).is_none()
        };
        self.is_face()
            || self.source.origin == Origin::Composite
                && self.set.colours.len() == 1
                && self.set.tiles.iter().all(is_plain)
    }

    fn is_face(self) -> bool {
        self.set.name.ends_with(INNER_WALLS) || self.set.name.ends_with(OUTER_WALLS)
    }

    pub fn terrain(self, packer: &Packer<'_>) -> TerrainSet {
        let mut variants: BTreeMap<[Colour; 4], Vec<(Gid, f64)>> = BTreeMap::new();
        for tile in self.set.tiles.iter().filter(|tile| is_told_by_corners(tile, self.set.kind)) {
            let gid = packer.gid(Slice::Whole(self.tile(tile.tile)));
            variants.entry(tile.corners()).or_default().push((gid, self.probability(tile.tile).unwrap_or(1.0)));
        }
        if self.has_slots() {
            variants.values_mut().for_each(|tiles| drop(tiles.drain(..tiles.len() - 1)));
        }
        let (drawn, allowed, grid) = (variants.clone(), self.transformations(), packer.grid());
        for flips in permitted_flips(allowed, grid.width == grid.height).filter(|_| !self.is_face()) {
            for (&corners, tiles) in &drawn {
                let corners = flip_corners(corners, flips);
                if !(allowed.prefer_untransformed && drawn.contains_key(&corners)) {
                    let turned = tiles.iter().map(|&(gid, probability)| (Gid(gid.0 | flips), probability));
                    variants.entry(corners).or_default().extend(turned);
                }
            }
        }
        TerrainSet {
            name: self.set.name.clone(),
            file: self.source.tileset.file.clone(),
            colours: self.set.colours.iter().map(|colour| colour.name.clone()).collect(),
            by_id: self.by_id(packer),
            marks_only_edges: variants.is_empty() && self.set.tiles.iter().any(|tile| tile.id != [0; 8]),
            tiles: variants.into_iter().map(|(corners, tiles)| (corners, Choice::weighted(tiles))).gather(),
        }
    }

    fn by_id(self, packer: &Packer<'_>) -> BTreeMap<[Colour; 8], Choice> {
        let mut variants: BTreeMap<[Colour; 8], Vec<(Gid, f64)>> = BTreeMap::new();
        for tile in self.set.tiles.iter().filter(|_| self.set.kind != WangKind::Corner) {
            let is_ignored = |part: usize| self.set.kind == WangKind::Edge && part % 2 == 1;
            let id = std::array::from_fn(|part| if is_ignored(part) { 0 } else { tile.id[part] });
            let gid = packer.gid(Slice::Whole(self.tile(tile.tile)));
            variants.entry(id).or_default().push((gid, self.probability(tile.tile).unwrap_or(1.0)));
        }
        let (drawn, allowed, grid) = (variants.clone(), self.transformations(), packer.grid());
        for flips in permitted_flips(allowed, grid.width == grid.height) {
            let turned = drawn.iter().map(|(&id, tiles)| (flip_id(id, flips), tiles));
            for (id, tiles) in turned.filter(|(id, _)| !(allowed.prefer_untransformed && drawn.contains_key(id))) {
                variants.entry(id).or_default().extend(tiles.iter().map(|&(gid, chance)| (Gid(gid.0 | flips), chance)));
            }
        }
        variants.into_iter().map(|(id, tiles)| (id, Choice::weighted(tiles))).collect()
    }

    /// The set under the ids of the sheet.
    pub fn renumbered(self, packer: &Packer<'_>) -> WangSet {
        let new_id = |id| packer.gid(Slice::Whole(self.tile(id))).0.checked_sub(1);
        let mut set = self.set.clone();
        set.tiles = set.tiles.iter().filter_map(|tile| Some(WangTile { tile: new_id(tile.tile)?, ..*tile })).collect();
        set.colours.iter_mut().for_each(|colour| colour.icon = colour.icon.and_then(new_id));
        set.icon = set.icon.and_then(new_id).or_else(|| icon_of(&set.tiles));
        set
    }
}

/// Tiled ignores the colours that a set keeps from a time when it was of another kind. In a mixed set, a tile with an
/// edge that neither of its corners shares is for shapes that corners cannot tell.
fn is_told_by_corners(tile: &WangTile, kind: WangKind) -> bool {
    let follows_corners = |edge: usize| [0, tile.id[edge + 1], tile.id[(edge + 7) % 8]].contains(&tile.id[edge]);
    tile.corners() != [0; 4]
        && match kind {
            WangKind::Corner => true,
            WangKind::Edge => false,
            WangKind::Mixed => (0..8).step_by(2).all(follows_corners),
        }
}

pub(crate) fn permitted_flips(allowed: Transformations, is_square: bool) -> impl Iterator<Item = u32> {
    let all = (1..8).map(|bits: u32| bits * Gid::DIAGONAL);
    all.filter(move |&flips| {
        let has = |flag: u32| flips & flag != 0;
        if has(Gid::DIAGONAL) && !is_square {
            false
        } else if allowed.rotate {
            // Each flag mirrors, so an even number of them is a turn.
            flips.count_ones() % 2 == 0 || allowed.flip_horizontally || allowed.flip_vertically
        } else {
            !has(Gid::DIAGONAL)
                && (allowed.flip_horizontally || !has(Gid::HORIZONTAL))
                && (allowed.flip_vertically || !has(Gid::VERTICAL))
        }
    })
}

pub(crate) fn flip_corners(corners: [Colour; 4], flips: u32) -> [Colour; 4] {
    let steps = [(Gid::DIAGONAL, [0, 2, 1, 3]), (Gid::HORIZONTAL, [1, 0, 3, 2]), (Gid::VERTICAL, [2, 3, 0, 1])];
    let taken = steps.into_iter().filter(|(flag, _)| flips & flag != 0);
    taken.fold(corners, |corners, (_, order)| order.map(|index: usize| corners[index]))
}

fn flip_id(id: [Colour; 8], flips: u32) -> [Colour; 8] {
    // A mirror takes the part `n` of a Wang id to the part `axis - n`.
    let mirrors = [(Gid::DIAGONAL, 14), (Gid::HORIZONTAL, 8), (Gid::VERTICAL, 12)];
    let taken = mirrors.into_iter().filter(|(flag, _)| flips & flag != 0);
    taken.fold(id, |id, (_, axis)| std::array::from_fn(|part| id[(axis - part) % 8]))
}

fn icon_of(tiles: &[WangTile]) -> Option<u32> {
    tiles.iter().find(|tile| tile.corners() == [1; 4]).or(tiles.first()).map(|tile| tile.tile)
}

/// A set that was made from tags or keys, as Tiled stores one. Tiled gives a tile only one id in a set.
pub(super) fn of_terrain(terrain: &TerrainSet) -> WangSet {
    let gids = terrain.tiles.iter().flat_map(|(&corners, choice)| choice.gids().map(move |gid| (gid, corners)));
    let ids: BTreeMap<u32, _> = gids
        .filter(|(gid, _)| gid.flips() == 0 && !gid.is_empty())
        .map(|(gid, corners)| (gid.0 - 1, corners))
        .collect();
    let tiles: Vec<_> = ids.into_iter().map(|(id, corners)| WangTile::of_corners(id, corners)).collect();
    let colour =
        |name: &String| WangColour { name: name.clone(), colour: "#ff0000".to_owned(), ..WangColour::default() };
    WangSet {
        name: terrain.name.clone(),
        kind: WangKind::Corner,
        icon: icon_of(&tiles),
        colours: terrain.colours.iter().map(colour).collect(),
        tiles,
        ..WangSet::default()
    }
}
