//! Tile tags: the values of the tile property `key`, and the positions that config keys name in the same way.

use std::collections::{BTreeMap, BTreeSet};

use super::Colour;
use super::library::{Library, Origin, TileId};
use super::tile_data::TAG;
use crate::conventions::BOARD_TILE;
use crate::format::{Gid, Map};
use crate::gather::Gather;

pub(crate) const GROUND: &str = "groundTile";
pub(super) const GROUND_VARIATION: &str = "groundVariation";
pub(crate) const PATH: &str = "pathTile";
pub(super) const WALL_TOP: &str = "top-center";
pub(super) const FRAME: &str = "border-";
pub(super) const FRAME_CAP: &str = "border-inner-corner-";

/// One of the 13 tiles of a terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TerrainPart {
    pub name: &'static str,
    /// Its key in `surroundingTiles`, or for a concave corner in `corners`.
    pub position: &'static str,
    pub corners: [Colour; 4],
}

pub(crate) use TerrainPart as Role;

const fn part(name: &'static str, position: &'static str, corners: [Colour; 4]) -> TerrainPart {
    TerrainPart { name, position, corners }
}

pub(super) const FILL: [Colour; 4] = [1; 4];

pub(super) const SIDES: [TerrainPart; 9] = [
    part("top-left", "-1,-1", [0, 0, 0, 1]),
    part("top-center", "-1,0", [0, 0, 1, 1]),
    part("top-right", "-1,1", [0, 0, 1, 0]),
    part("middle-left", "0,-1", [0, 1, 0, 1]),
    part("middle-center", "0,0", FILL),
    part("middle-right", "0,1", [1, 0, 1, 0]),
    part("bottom-left", "1,-1", [0, 1, 0, 0]),
    part("bottom-center", "1,0", [1, 1, 0, 0]),
    part("bottom-right", "1,1", [1, 0, 0, 0]),
];

pub(super) const CONCAVE: [TerrainPart; 4] = [
    part("corner-top-left", "-1,-1", [0, 1, 1, 1]),
    part("corner-top-right", "-1,1", [1, 0, 1, 1]),
    part("corner-bottom-left", "1,-1", [1, 1, 0, 1]),
    part("corner-bottom-right", "1,1", [1, 1, 1, 0]),
];

impl TerrainPart {
    /// The part among `parts` that a key of the config names, by position or by name.
    pub fn of_key(parts: &[Self], key: &str) -> Option<Self> {
        let key = key.replace(' ', "");
        parts
            .iter()
            .copied()
            .find(|part| key == part.position || key == part.name || part.name.strip_prefix("corner-") == Some(&key))
    }

    /// The terrain and part that a tag such as `lake-top-left` names. A bare part belongs to `path`.
    pub fn of_tag(tag: &str) -> Option<(&str, Self)> {
        let (terrain, part) = CONCAVE.iter().chain(&SIDES).find_map(|part| match tag.strip_suffix(part.name)? {
            "" => Some((crate::conventions::layer::PATH, *part)),
            start => Some((start.strip_suffix('-')?, *part)),
        })?;
        (!["border", "border-inner"].contains(&terrain)).then_some((terrain, part))
    }
}

/// The tiles that carry each tag that counts, in the library's order.
pub(super) struct Tags(BTreeMap<String, Vec<TileId>>);

impl Tags {
    /// For each tag, the tiles of `tilesets` win over those of a composite that are painted, and those over the tiles
    /// of elements' tilesets. A ground or path tile that a composite leaves unpainted is the last resort.
    pub fn read(library: &Library<'_>, painted: &BTreeSet<TileId>) -> Self {
        let mut best: BTreeMap<&str, (u8, Vec<TileId>)> = BTreeMap::new();
        for (index, source) in library.sources.iter().enumerate() {
            let tiles = &source.tileset.tiles;
            let frames: BTreeSet<u32> =
                tiles.values().flat_map(|tile| &tile.animation).map(|frame| frame.tile).collect();
            for (&id, data) in tiles {
                let Some(tag) = data.properties.text(TAG).map(str::trim).filter(|tag| is_known(tag)) else {
                    continue;
                };
                let tile = TileId { source: index, id };
                let rank = match source.origin {
                    Origin::Listed => 3,
                    _ if painted.contains(&tile) => 2,
                    Origin::Composite if !data.animation.is_empty() || frames.contains(&id) => 2,
                    Origin::Element => 1,
                    Origin::Composite if [GROUND, PATH].contains(&tag) => 0,
                    Origin::Composite | Origin::Foreign => continue,
                };
                let entry = best.entry(tag).or_default();
                if rank > entry.0 {
                    *entry = (rank, Vec::new());
                }
                entry.1.extend((rank == entry.0).then_some(tile));
            }
        }
        Self(best.into_iter().map(|(tag, (_, tiles))| (tag.to_owned(), tiles)).gather())
    }

    pub fn all(&self, tag: &str) -> &[TileId] {
        self.0.get(tag).map_or(&[], Vec::as_slice)
    }

    /// Where only one tile can serve, the last wins.
    pub fn one(&self, tag: &str) -> Option<TileId> {
        self.all(tag).last().copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, TileId)> {
        self.0.iter().flat_map(|(tag, tiles)| tiles.iter().map(move |&tile| (tag.as_str(), tile)))
    }
}

/// The tags in the tilesets of a finished map, each with its tile.
pub(crate) fn in_map(map: &Map) -> impl Iterator<Item = (Gid, &str)> {
    map.tilesets.iter().flat_map(|used| {
        used.tileset
            .tiles
            .iter()
            .filter_map(|(&id, tile)| Some((Gid(used.first_gid.saturating_add(id)), tile.properties.text(TAG)?.trim())))
    })
}

/// The tiles of `tilesets` that are named as the art of a board game.
pub(super) fn board_tiles(library: &Library<'_>) -> impl Iterator<Item = TileId> {
    let listed = library.sources.iter().enumerate().filter(|(_, source)| matches!(source.origin, Origin::Listed));
    listed.flat_map(|(index, source)| {
        let named = source.tileset.tiles.iter().filter(|(_, data)| data.properties.text(BOARD_TILE).is_some());
        named.map(move |(&id, _)| TileId { source: index, id })
    })
}

fn is_known(tag: &str) -> bool {
    [GROUND, GROUND_VARIATION, PATH].contains(&tag) || tag.starts_with(FRAME) || TerrainPart::of_tag(tag).is_some()
}
