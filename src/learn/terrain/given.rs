//! Takes over the Wang sets that the tilesets have already.

use std::collections::BTreeSet;

use super::super::looks::Looks;
use super::super::sample::Sample;
use super::classes::{GivenColour, Terrain, Terrains};
use crate::format::{WangKind, WangSet};
use crate::order_by::OrderBy;
use crate::pack::{flip_corners, permitted_flips};

pub(super) fn adopt(sample: &mut Sample<'_>, terrains: &mut Terrains) {
    let uses = sample.uses();
    for (position, tileset) in sample.looks.tilesets.clone().iter().enumerate() {
        let used = (0..uses.len()).filter(|&look| sample.looks.locate(sample.looks[look].gid).0 == position);
        let used: Vec<usize> = used.filter(|&look| sample.looks[look].fits).collect();
        for (number, set) in tileset.wang_sets.iter().enumerate() {
            let (first, looks) = (terrains.all.len(), &mut sample.looks);
            for (colour, own) in (1..=u8::MAX).zip(&set.colours).filter(|_| has_terrains(set)) {
                let fills = set.tiles.iter().filter(|tile| tile.corners() == [colour; 4]);
                let mut fills: Vec<usize> =
                    fills.filter_map(|tile| looks.whole(looks.gid(position, tile.tile))).collect();
                fills.order_by(|&look| usize::MAX - uses.get(look).map_or(0, Vec::len));
                let name = if own.name.is_empty() { set.name.clone() } else { own.name.clone() };
                terrains.all.push(Terrain::of(
                    &fills,
                    looks,
                    Some(GivenColour { name, set: (position, number), colour }),
                ));
            }
            let count = terrains.all.len() - first;
            for &look in &used {
                let gid = looks[look].gid;
                let Some(tile) = set.tiles.iter().find(|tile| tile.tile == looks.locate(gid).1) else { continue };
                let class =
                    |colour: u8| usize::from(colour).checked_sub(1).filter(|&own| own < count).map(|own| first + own);
                match flip_corners(tile.corners(), gid.flips()).map(class) {
                    [None, None, None, None] => _ = terrains.others.insert(look),
                    corners => _ = terrains.corners.entry(look).or_insert(corners),
                }
            }
        }
    }
}

fn has_terrains(set: &WangSet) -> bool {
    set.kind == WangKind::Corner || set.kind == WangKind::Mixed && !set.name.ends_with("-walls")
}

/// Whether its set has all 13 tiles for `inside`, against `outside` if that is of the same set, or else against nothing.
pub(super) fn is_whole(inside: &GivenColour, outside: Option<&GivenColour>, looks: &Looks<'_>) -> bool {
    let tileset = &looks.tilesets[inside.set.0];
    let flips: Vec<u32> = [0]
        .into_iter()
        .chain(permitted_flips(tileset.transformations, looks.cell().width == looks.cell().height))
        .collect();
    let tiles = tileset.wang_sets[inside.set.1].tiles.iter();
    let shapes: BTreeSet<[u8; 4]> =
        tiles.flat_map(|tile| flips.iter().map(|&own| flip_corners(tile.corners(), own))).collect();
    let around = outside.filter(|own| own.set == inside.set).map(|own| own.colour);
    let has_all = |other: u8| {
        let corners = |bits: u8| [0, 1, 2, 3].map(|at| if bits >> at & 1 == 1 { inside.colour } else { other });
        (1..16).filter(|bits| ![0b1001, 0b0110].contains(bits)).all(|bits| shapes.contains(&corners(bits)))
    };
    let meets = |other: &u8| shapes.iter().any(|own| own.contains(other) && own.contains(&inside.colour));
    has_all(around.filter(meets).unwrap_or(0))
}
