//! Finds fences and footpaths: what is one cell wide and repeats its tiles.

use std::collections::{BTreeMap, BTreeSet};

use super::super::groups::Groups;
use super::super::looks::LookId;
use super::super::notes::{Note, Notes};
use super::super::pixels::{distance, mean, most_common, share_of};
use super::super::terrain::{FoundSet, SetTile};
use super::cutouts::Cutouts;
use super::links::{Links, is_firm};
use super::parts::Part;
use crate::conventions::Names;
use crate::format::WangKind;
use crate::grid::{Direction, Mask};

/// The sides that a tile joins, as bits in the order of [`Direction::ALL`].
type Shape = u8;

const SHORTEST: usize = 5;
/// The straight ones, and the four bends.
const NEEDED: [Shape; 6] = [0b0110, 0b1001, 0b0011, 0b0101, 0b1010, 0b1100];
/// For each side, its place in a Wang id.
const IN_AN_ID: [usize; 4] = [4, 6, 2, 0];
/// Two tiles whose mean colours are farther apart are of different lines, even where those meet.
const OTHER_LINE: u32 = 110;

pub(in super::super) struct Lines {
    pub fences: Vec<FoundSet>,
    pub trail: Option<FoundSet>,
    /// The cells of `fences`.
    pub fenced: Mask,
    /// Those of all lines, also of those that make no set.
    pub(super) looks: BTreeSet<LookId>,
}

impl Lines {
    /// `ways` are the mean colours of the terrains, of which a footpath has one.
    pub(super) fn find(
        parts: &[&Part],
        (things, links): (&Cutouts<'_, '_>, &Links),
        ways: &[[u8; 4]],
        notes: &mut Notes,
    ) -> Self {
        let (sample, looks) = (things.sample, line_looks(parts, things));
        let colour = |look: LookId| mean(things.picture(look).pixels.iter().copied().filter(is_firm));
        let colours: BTreeMap<LookId, [u8; 4]> = looks.iter().map(|&look| (look, colour(look))).collect();
        let members: Vec<usize> = things.all().filter(|&own| looks.contains(&sample.pieces[own].look)).collect();
        let (mut kinds, mut shapes) = (Groups::new(sample.looks.count()), BTreeMap::<LookId, Vec<Shape>>::new());
        for piece in members.iter().map(|&own| &sample.pieces[own]) {
            let mut shape = 0;
            for (side, way) in Direction::ALL.into_iter().enumerate() {
                let others = things.at(piece.cell.step(way)).map(|own| sample.pieces[own].look);
                for other in others
                    .filter(|own| colours.get(own).is_some_and(|&own| distance(own, colours[&piece.look]) < OTHER_LINE))
                {
                    kinds.join(piece.look, other);
                    shape |= 1 << side;
                }
            }
            shapes.entry(piece.look).or_default().push(shape);
        }
        let (mut lines, mut names) = (
            Self { fences: Vec::new(), trail: None, fenced: Mask::new(sample.size()), looks: BTreeSet::new() },
            Names::default(),
        );
        for kind in kinds.sorted(looks.iter().copied()) {
            let own: Vec<usize> =
                members.iter().copied().filter(|&own| kind.binary_search(&sample.pieces[own].look).is_ok()).collect();
            let cells = || own.iter().map(|&own| sample.pieces[own].cell);
            let is_a_way = ways.iter().any(|&way| distance(way, colours[&kind[0]]) < 40)
                && share_of(cells(), |cell| sample.solid.contains(cell)) < 0.5;
            let tiles = by_shape(&kind, &shapes, links);
            let lacks = if is_a_way {
                tiles.len() < 15 || lines.trail.is_some()
            } else {
                NEEDED.iter().any(|shape| !tiles.contains_key(shape))
            };
            if lacks {
                let (part, what) = (Part::new(own, things), if is_a_way { "footpath" } else { "fence" });
                let first = sample.pieces[part.pieces[0]].cell;
                let shown = parts
                    .iter()
                    .find(|other| other.pieces.contains(&part.pieces[0]))
                    .map(|other| other.picture(things));
                let why = format!(
                    "the sample does not show it {} with tiles that meet each other",
                    if is_a_way { "in all 15 shapes" } else { "level, upright and in all four bends" }
                );
                let caption = format!("{what} {},{}", sample.home_of(first).1.x, sample.home_of(first).1.y);
                notes.left_out.push(Note {
                    what: format!("The {what} at {}", sample.place(first)),
                    why,
                    picture: shown.map(|own| (own, caption)),
                });
                continue;
            }
            let name = names.take(if is_a_way { "found-trail" } else { "found-fence" });
            let set = edge_set(name, &tiles, colours[&kind[0]], things);
            if is_a_way {
                lines.trail = Some(set);
            } else {
                lines.fences.push(set);
                lines.fenced.extend(cells());
            }
        }
        Self { looks, ..lines }
    }
}

/// Those of thin parts, and those of solid posts that mostly stand in rows.
fn line_looks(parts: &[&Part], things: &Cutouts<'_, '_>) -> BTreeSet<LookId> {
    let (sample, uses) = (things.sample, things.sample.uses());
    let is_thin = |part: &Part| {
        let cells = Mask::of_cells(part.bounds.size(), part.signature.iter().map(|own| own.0));
        let blocks = cells.clone() & &cells.shifted(1, 0) & &cells.shifted(0, 1) & &cells.shifted(1, 1);
        let commonest = most_common(part.signature.iter().map(|own| own.1));
        part.cells >= SHORTEST
            && 8 * blocks.count() < part.cells
            && part.signature.iter().filter(|own| Some(own.1) == commonest).count() > 2
    };
    let mut in_lines = BTreeMap::<LookId, usize>::new();
    parts
        .iter()
        .filter(|part| is_thin(part))
        .flat_map(|part| &part.signature)
        .for_each(|own| *in_lines.entry(own.1).or_default() += 1);
    let mut looks: BTreeSet<LookId> = in_lines
        .into_iter()
        .filter(|&(look, count)| 3 * count >= uses[look].len() && sample.looks[look].fits)
        .map(|own| own.0)
        .collect();

    let small = parts.iter().filter(|part| part.bounds.width.min(part.bounds.height) == 1 && part.cells < SHORTEST);
    let small: BTreeSet<LookId> = small
        .filter(|part| {
            part.cells == 1
                || part.signature.iter().any(|own| own.1 == part.signature[0].1 && own != &part.signature[0])
        })
        .flat_map(|part| part.signature.iter().map(|own| own.1))
        .collect();
    let has = |cell, test: &dyn Fn(LookId) -> bool| things.at(cell).any(|own| test(sample.pieces[own].look));
    let cells = |look: LookId| uses[look].iter().map(|&own| sample.pieces[own].cell);
    let is_solid =
        |look: LookId| sample.looks[look].fits && share_of(cells(look), |cell| sample.solid.contains(cell)) > 0.8;
    let is_in_rows = |&look: &LookId| {
        let is_between = |cell: crate::grid::Cell| {
            [Direction::Up, Direction::Left]
                .into_iter()
                .any(|way| [way, way.opposite()].into_iter().all(|own| has(cell.step(own), &|other| other == look)))
        };
        is_solid(look) && uses[look].len() >= SHORTEST && share_of(cells(look), is_between) > 0.4
    };
    looks.extend(small.iter().copied().filter(is_in_rows));
    let is_an_end = |&look: &LookId| {
        is_solid(look)
            && cells(look).all(|cell| {
                cell.neighbours().into_iter().any(|near| {
                    has(near, &|other| {
                        looks.contains(&other)
                            && sample.looks.locate(sample.looks[other].gid).0
                                == sample.looks.locate(sample.looks[look].gid).0
                    })
                })
            })
    };
    let ends: Vec<LookId> = small.into_iter().filter(is_an_end).collect();
    looks.into_iter().chain(ends).collect()
}

/// For each shape its commonest look, if that meets the straight ones.
fn by_shape(kind: &[LookId], shapes: &BTreeMap<LookId, Vec<Shape>>, links: &Links) -> BTreeMap<Shape, LookId> {
    let mut ranked: Vec<(Shape, LookId)> =
        kind.iter().filter_map(|&look| Some((most_common(shapes.get(&look)?.iter().copied())?, look))).collect();
    ranked.sort_by_key(|&(shape, look)| (!NEEDED[..2].contains(&shape), usize::MAX - shapes[&look].len()));
    let mut tiles = BTreeMap::new();
    for (shape, look) in ranked.into_iter().filter(|own| own.0 != 0) {
        let meets = |side: usize| {
            let straight = tiles.get(&(1 << side | 1 << (3 - side))).copied().unwrap_or(look);
            let (own, theirs) = (&links.border(look, side).outer, &links.border(straight, 3 - side).outer);
            share_of(own.iter().zip(theirs), |(own, theirs)| is_firm(own) != is_firm(theirs)) <= 0.2
        };
        if (0..4).filter(|side| shape >> side & 1 == 1).all(meets) {
            tiles.entry(shape).or_insert(look);
        }
    }
    tiles
}

fn edge_set(name: String, tiles: &BTreeMap<Shape, LookId>, colour: [u8; 4], things: &Cutouts<'_, '_>) -> FoundSet {
    let tile = |(&shape, &look): (&Shape, &LookId)| {
        let mut id = [0; 8];
        (0..4).for_each(|side| id[IN_AN_ID[side]] = shape >> side & 1);
        SetTile { tile: things.tile(look), id, probability: 1.0 }
    };
    let tiles: Vec<SetTile> = tiles.iter().map(tile).collect();
    let homes: BTreeSet<Option<usize>> =
        tiles.iter().map(|own| own.tile.plain(&things.sample.looks).map(|place| place.0)).collect();
    let home = homes.first().copied().flatten().filter(|_| homes.len() == 1);
    FoundSet { colours: vec![(name.clone(), colour)], name, kind: WangKind::Edge, home, tiles }
}
