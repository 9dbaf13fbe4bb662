//! Finds fences and footpaths: what is one cell wide and repeats its tiles.

use std::collections::{BTreeMap, BTreeSet};

use super::super::groups::Groups;
use super::super::looks::LookId;
use super::super::notes::{Note, Notes};
use super::super::pixels::{distance, mean, most_common, share_of};
use super::super::terrain::FoundSet;
use super::cutouts::Cutouts;
use super::line_sets::{Shape, edge_set};
use super::links::is_firm;
use super::parts::Part;
use super::stamp::{green_share, is_flat};
use crate::conventions::Names;

use crate::grid::{Cell, Direction, Mask, Rect};

const SHORTEST: usize = 5;
/// Two tiles whose mean colours are farther apart are of different lines, even where those meet.
const OTHER_LINE: u32 = 70;

pub(in super::super) struct Lines {
    pub fences: Vec<FoundSet>,
    pub trail: Option<FoundSet>,
    /// What stands in a fence where a footpath leads through it.
    pub(super) gate: Option<LookId>,
    /// The cells of `fences`.
    pub fenced: Mask,
    /// Those of all lines, also of those that make no set.
    pub(super) looks: BTreeSet<LookId>,
}

impl Lines {
    /// `ways` are the mean colours of the terrains, of which a footpath has one.
    pub(super) fn find(parts: &[Part], things: &Cutouts<'_, '_>, ways: &[[u8; 4]], notes: &mut Notes) -> Self {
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
            Self {
                fences: Vec::new(),
                trail: None,
                gate: None,
                fenced: Mask::new(sample.size()),
                looks: BTreeSet::new(),
            },
            Names::default(),
        );
        let (mut trodden, mut of_ways) = (Mask::new(sample.size()), BTreeSet::new());
        for kind in kinds.sorted(looks.iter().copied()) {
            let own: Vec<usize> =
                members.iter().copied().filter(|&own| kind.binary_search(&sample.pieces[own].look).is_ok()).collect();
            let cells = || own.iter().map(|&own| sample.pieces[own].cell);
            let commonest =
                things.picture(most_common(own.iter().map(|&own| sample.pieces[own].look)).unwrap_or(kind[0]));
            let is_a_way = ways.iter().any(|&way| distance(way, colours[&kind[0]]) < 40)
                && is_flat(commonest)
                && green_share(commonest) < 0.3
                && share_of(cells(), |cell| sample.solid.contains(cell)) < 0.9;
            if is_a_way {
                trodden.extend(cells());
                of_ways.extend(kind.iter().copied());
            }
            // A fence is not painted into its ground, and does not run on into what is.
            let is_by_a_face = |cell: Cell| {
                Rect::from(cell).grown(1).cells().flat_map(|near| things.at(near)).any(|own| {
                    things.had_ground(sample.pieces[own].look) && sample.solid.contains(sample.pieces[own].cell)
                })
            };
            let is_a_cliff =
                kind.iter().any(|&look| sample.looks[look].is_opaque()) || share_of(cells(), is_by_a_face) > 0.03;
            let set = edge_set(&kind, &shapes, things, is_a_way)
                .filter(|_| if is_a_way { lines.trail.is_none() } else { !is_a_cliff });
            let Some(mut set) = set else {
                let (part, what) = (Part::new(own, things), if is_a_way { "footpath" } else { "fence" });
                let first = sample.pieces[part.pieces[0]].cell;
                let shown = parts
                    .iter()
                    .find(|other| other.pieces.contains(&part.pieces[0]))
                    .map(|other| other.picture(things));
                let why =
                    "the sample does not show it level, upright and in all four bends, with tiles that meet each other"
                        .to_owned();
                let caption = format!("{what} {},{}", sample.home_of(first).1.x, sample.home_of(first).1.y);
                notes.left_out.push(Note {
                    what: format!("The {what} at {}", sample.place(first)),
                    why,
                    picture: shown.map(|own| (own, caption)),
                });
                continue;
            };
            set.name = names.take(if is_a_way { "found-trail" } else { "found-fence" });
            set.colours.push((set.name.clone(), colours[&kind[0]]));
            if is_a_way {
                lines.trail = Some(set);
            } else {
                lines.fences.push(set);
                lines.fenced.extend(cells());
            }
        }
        let is_crossed = |&own: &usize| {
            let cell = sample.pieces[own].cell;
            trodden.contains(cell)
                && lines.fenced.any_in(Rect::from(cell).grown(1))
                && !of_ways.contains(&sample.pieces[own].look)
        };
        let uses = sample.uses();
        let gate = looks
            .iter()
            .copied()
            .filter(|&look| uses[look].iter().all(is_crossed))
            .max_by_key(|&look| uses[look].len());
        Self { looks, gate, ..lines }
    }
}

/// The pieces of `part` that lie in no block of two by two, in each stretch of them that is long enough for a line.
fn thin_stretches(part: &Part, things: &Cutouts<'_, '_>) -> Vec<Vec<usize>> {
    let cell = |piece: usize| things.sample.pieces[piece].cell - part.bounds.origin();
    let firm = || part.pieces.iter().copied().filter(|&own| things.picture_at(own).pixels.iter().any(is_firm));
    let cells = Mask::of_cells(part.bounds.size(), firm().map(cell).filter(|_| part.cells >= SHORTEST));
    let ends = cells.clone() & &cells.shifted(1, 0) & &cells.shifted(0, 1) & &cells.shifted(1, 1);
    let thin = cells - &ends - &ends.shifted(-1, 0) - &ends.shifted(0, -1) - &ends.shifted(-1, -1);
    let is_long = |runs: &Vec<Rect>| runs.iter().map(|run| run.width as usize).sum::<usize>() >= SHORTEST - 1;
    let pieces = |runs: Vec<Rect>| firm().filter(|&own| runs.iter().any(|run| run.contains(cell(own)))).collect();
    thin.regions().into_iter().filter(is_long).map(pieces).collect()
}

/// Those of thin stretches that repeat a tile, and those of solid posts that mostly stand in rows.
fn line_looks(parts: &[Part], things: &Cutouts<'_, '_>) -> BTreeSet<LookId> {
    let (sample, uses) = (things.sample, things.sample.uses());
    // The edge of a roof is thin too.
    let mut blocks = Mask::new(sample.size());
    let dense = parts.iter().filter(|part| {
        part.is_a_block() && !part.is_sprawling() && 3 * part.cells > 2 * part.bounds.size().area() && part.cells > 12
    });
    blocks.extend(dense.flat_map(|part| &part.pieces).map(|&own| sample.pieces[own].cell));
    let beside_blocks = blocks.grown(1);
    let is_a_line = |stretch: &Vec<usize>| {
        let looks = || stretch.iter().map(|&own| sample.pieces[own].look);
        let commonest = most_common(looks());
        looks().filter(|&own| Some(own) == commonest).count() > 1
            && share_of(stretch, |&own| beside_blocks.contains(sample.pieces[own].cell)) < 0.9
    };
    let mut in_lines = BTreeMap::<LookId, usize>::new();
    let stretches = parts.iter().flat_map(|part| thin_stretches(part, things)).filter(is_a_line);
    stretches.flatten().for_each(|own| *in_lines.entry(sample.pieces[own].look).or_default() += 1);
    in_lines.retain(|&look, count| 3 * *count >= uses[look].len() && sample.looks[look].fits);
    let mut looks: BTreeSet<LookId> = in_lines.into_keys().collect();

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
        let is_between = |cell: Cell| {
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
