//! Makes an edge set of the tiles of a fence or a footpath.

use std::collections::{BTreeMap, BTreeSet};

use super::super::looks::LookId;
use super::super::pixels::{drawn, lay_on, line, most_common, pixel, share};
use super::super::terrain::{FoundSet, SetTile};
use super::super::tile::ArtTile;
use super::cutouts::Cutouts;
use super::links::{is_firm, opposite};
use crate::format::{Image, WangKind};
use crate::grid::{Cell, Direction};

/// The sides that a tile joins, as bits in the order of `Direction::ALL`.
pub(super) type Shape = u8;

const STRAIGHT: [Shape; 2] = [0b0110, 0b1001];
const BENDS: [Shape; 4] = [0b0011, 0b0101, 0b1010, 0b1100];
const LEFT_AND_RIGHT: Shape = STRAIGHT[0];
/// For each side, its place in a Wang id.
const IN_AN_ID: [usize; 4] = [4, 6, 2, 0];

/// Of the looks `kind`, which the sample has in `shapes`; without a name so far. What `is_flat` may be mirrored.
pub(super) fn edge_set(
    kind: &[LookId],
    shapes: &BTreeMap<LookId, Vec<Shape>>,
    things: &Cutouts<'_, '_>,
    is_flat: bool,
) -> Option<FoundSet> {
    let looks = &things.sample.looks;
    let mut tiles: BTreeMap<Shape, ArtTile> =
        by_shape(kind, shapes, things).into_iter().map(|(shape, look)| (shape, things.tile(look))).collect();
    for (mirror, bend) in [LEFT_AND_RIGHT, !LEFT_AND_RIGHT & 0b1111]
        .into_iter()
        .filter(|_| is_flat)
        .flat_map(|mirror| BENDS.map(|bend| (mirror, bend)))
    {
        let Some(model) =
            tiles.get(&(bend ^ mirror)).map(|own| own.picture(looks)).filter(|_| !tiles.contains_key(&bend))
        else {
            continue;
        };
        let (right, bottom) = (model.size.width - 1, model.size.height - 1);
        let mirrored = drawn(model.size, |at| {
            pixel(
                model,
                if mirror == LEFT_AND_RIGHT { Cell::new(right - at.x, at.y) } else { Cell::new(at.x, bottom - at.y) },
            )
        });
        tiles.insert(bend, ArtTile::still(mirrored));
    }
    let basic: Vec<(Shape, Image)> = STRAIGHT
        .into_iter()
        .chain(BENDS)
        .map(|shape| Some((shape, tiles.get(&shape)?.picture(looks).clone())))
        .collect::<Option<_>>()?;
    for shape in 1..=STRAIGHT[0] | STRAIGHT[1] {
        // An end is a straight tile, and a junction all that it is made of.
        let is_part = |own: Shape| {
            if shape.count_ones() == 1 { STRAIGHT.contains(&own) && own & shape != 0 } else { own & !shape == 0 }
        };
        tiles.entry(shape).or_insert_with(|| {
            let mut picture = Image::transparent(looks.cell());
            basic
                .iter()
                .rev()
                .filter(|own| is_part(own.0))
                .for_each(|own| lay_on(&mut picture, &own.1, Cell::default()));
            ArtTile::still(picture)
        });
    }
    let homes: BTreeSet<Option<usize>> = tiles.values().map(|own| own.plain(looks).map(|place| place.0)).collect();
    let tile = |(shape, tile): (Shape, ArtTile)| {
        let mut id = [0; 8];
        (0..4).for_each(|side| id[IN_AN_ID[side]] = shape >> side & 1);
        SetTile { tile, id, probability: 1.0 }
    };
    let home = homes.first().copied().flatten().filter(|_| homes.len() == 1);
    Some(FoundSet {
        name: String::new(),
        colours: Vec::new(),
        kind: WangKind::Edge,
        home,
        tiles: tiles.into_iter().map(tile).collect(),
    })
}

/// For each shape its commonest look, if that meets the straight ones.
fn by_shape(
    kind: &[LookId],
    shapes: &BTreeMap<LookId, Vec<Shape>>,
    things: &Cutouts<'_, '_>,
) -> BTreeMap<Shape, LookId> {
    let usual = |&look: &LookId| Some((most_common(shapes.get(&look)?.iter().copied())?, look));
    let mut ranked: Vec<(Shape, LookId)> = kind.iter().filter_map(usual).filter(|own| own.0 != 0).collect();
    ranked.sort_by_key(|&(shape, look)| (!STRAIGHT.contains(&shape), usize::MAX - shapes[&look].len()));
    let mut tiles = BTreeMap::new();
    for (shape, look) in ranked {
        let meets = |side: usize| {
            let straight = tiles.get(&(1 << side | 1 << opposite(side))).copied().unwrap_or(look);
            let [own, theirs] = [(look, side), (straight, opposite(side))]
                .map(|(look, side)| profile(things.picture(look), Direction::ALL[side]));
            let pairs = || own.iter().zip(&theirs);
            share(
                pairs().filter(|(own, theirs)| own != theirs).count(),
                pairs().filter(|(own, theirs)| **own || **theirs).count(),
            ) <= 0.5
        };
        if (0..4).filter(|side| shape >> side & 1 == 1).all(meets) {
            tiles.entry(shape).or_insert(look);
        }
    }
    tiles
}

/// For each pixel along `side`, whether anything is drawn there or a little way in, since posts have gaps between them.
fn profile(picture: &Image, side: Direction) -> Vec<bool> {
    let depth = (picture.size.width.min(picture.size.height) / 5).max(1);
    let is_drawn = |at: Cell| (0..depth).any(|steps| is_firm(&pixel(picture, at.moved(side.opposite(), steps))));
    line(picture.size, side, 0).cells().map(is_drawn).collect()
}
