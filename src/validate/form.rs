//! Is it a well-formed map?

use std::collections::HashSet;

use super::Subject;
use super::fault::{Fault, Findings};
use crate::error::Code;
use crate::format::{Cells, Gid, Map};

/// Returns whether the map has a shape that the other validators can work on.
pub(super) fn check(subject: Subject<'_>, findings: &mut Findings) -> bool {
    let map = subject.map;
    if map.size.rect().is_empty() || map.tile_size.rect().is_empty() {
        let message = format!("the map has {} cells of {} pixels", map.size, map.tile_size);
        findings.add(Fault::new(Code::BadSize, message));
        return false;
    }
    if map.tile_layers().next().is_none() {
        findings.add(Fault::new(Code::NoLayers, "the map has no tile layer"));
        return false;
    }
    if subject.claims.is_some() {
        let mut names = HashSet::new();
        let repeated = map.leaves().filter(|layer| !names.insert(layer.name.as_str()));
        findings.add_all(
            repeated.map(|layer| Fault::new(Code::RepeatedLayer, "two layers have this name").on(&layer.name)),
        );
    }
    let (mut is_sound, unbroken) = (true, last_unbroken_number(map));
    for (layer, cells) in map.tile_layers() {
        if cells.size() != map.size {
            let message = format!("the layer has {} cells, but the map has {}", cells.size(), map.size);
            findings.add(Fault::new(Code::BadSize, message).on(&layer.name));
            is_sound = false;
        } else if has_tile_past(cells, unbroken) {
            findings.add_all(cells.tiles().filter(|&(_, gid)| !exists(map, gid)).map(|(cell, gid)| {
                Fault::new(Code::UnknownTile, format!("no tileset has the tile {}", gid.number()))
                    .on(&layer.name)
                    .at(cell)
            }));
        }
    }
    is_sound
}

/// It never stops early, so that the compiler can compare many tiles at once.
fn has_tile_past(cells: &Cells, number: u32) -> bool {
    match cells.as_dense() {
        Some(gids) => gids.iter().fold(false, |any, gid| any | (gid.number() > number)),
        None => cells.indexed().fold(false, |any, (_, gid)| any | (gid.number() > number)),
    }
}

/// Every tile from 1 up to this one exists, which settles most layers without a look-up.
fn last_unbroken_number(map: &Map) -> u32 {
    let sheets = map.tilesets.iter().filter(|used| used.tileset.image.is_some());
    sheets.fold(0, |last, used| {
        if used.first_gid.checked_sub(1) == Some(last) { last.saturating_add(used.tileset.tile_count) } else { last }
    })
}

fn exists(map: &Map, gid: Gid) -> bool {
    map.locate(gid).is_some_and(|(owner, id)| {
        let tileset = &map.tilesets[owner].tileset;
        // The ids of an image collection may have gaps. A tileset that states no count could have any tile.
        match tileset.image {
            None if !tileset.tiles.is_empty() => tileset.tiles.contains_key(&id),
            _ => id < tileset.tile_count || tileset.tile_count == 0,
        }
    })
}
