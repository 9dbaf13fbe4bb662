//! Makes objects of parts: takes off what only touches, and adds what is drawn on them, such as windows and shadows.

use std::collections::{BTreeMap, BTreeSet};

use super::super::groups::Groups;
use super::super::hints::HintKind;
use super::super::looks::LookId;
use super::super::pixels::{brightness, distance, line, mean, pixel, share, share_of, within};
use super::cutouts::Cutouts;
use super::links::{DOWN, Links, Side, is_firm};
use super::parts::{Part, Signature};
use crate::control::Control;
use crate::error::Result;
use crate::format::Image;
use crate::grid::{Cell, Direction};

/// A part with this share of its pixels on a far larger one is drawn on that; with less than the second, it stands free.
const DRAWN_ON: [f32; 2] = [0.45, 0.15];
const FAR_LARGER: usize = 3;
/// Each round adds what lies on the additions of the last.
const ROUNDS: usize = 3;

/// Where a block touches something, the two are one only if the mean colours of their tiles there are this near.
const SAME_STUFF: u32 = 60;

/// What is joined side to side, without what only touches.
pub(super) fn parts(things: &Cutouts<'_, '_>, links: &Links) -> Vec<Part> {
    let (all, apart) = (things.all().collect::<Vec<_>>(), between_blocks(things, links));
    peeled(
        Part::all(&all, links, &|one, other| apart.contains(&[one.min(other), one.max(other)]), things),
        links,
        things,
    )
}

/// Each with the name that the user gave it, if they drew a rectangle around it. Nothing is added to `lines`, or they to it.
pub(super) fn objects(
    parts: Vec<Part>,
    lines: &BTreeSet<LookId>,
    (things, links): (&Cutouts<'_, '_>, &Links),
    control: &Control,
) -> Result<Vec<(Part, Option<String>)>> {
    let is_a_line = |piece: usize| lines.contains(&things.sample.pieces[piece].look);
    let split = |part: Part| match part.pieces.iter().any(|&own| is_a_line(own)) {
        true => Part::all(&part.pieces, links, &|one, other| is_a_line(one) != is_a_line(other), things),
        false => vec![part],
    };
    let mut parts: Vec<Part> = parts.into_iter().flat_map(split).collect();
    let named = take_hinted(&mut parts, links, things);
    parts.retain(|part| !is_a_line(part.pieces[0]));
    for _round in 0..ROUNDS {
        control.check()?;
        parts = Assembler::new(&parts, links, things).assembled();
    }
    Ok(named
        .into_iter()
        .map(|(part, name)| (part, Some(name)))
        .chain(parts.into_iter().map(|part| (part, None)))
        .collect())
}

/// The weak links between buildings that stand wall to wall. The stretches of one building are in line with each other.
fn between_blocks(things: &Cutouts<'_, '_>, links: &Links) -> BTreeSet<[usize; 2]> {
    let (pieces, mut apart) = (&things.sample.pieces, links.weak.clone());
    let all: Vec<usize> = things.all().collect();
    for round in 0..=ROUNDS {
        let parts = Part::all(&all, links, &|one, other| apart.contains(&[one.min(other), one.max(other)]), things);
        let mut owners = vec![0; pieces.len()];
        parts
            .iter()
            .enumerate()
            .for_each(|(position, part)| part.pieces.iter().for_each(|&own| owners[own] = position));
        let mut seams: BTreeMap<[usize; 2], Vec<[usize; 2]>> = BTreeMap::new();
        apart.iter().for_each(|&pair| seams.entry(pair.map(|own| owners[own])).or_default().push(pair));
        for (pair, seam) in seams {
            let [one, other] = pair.map(|own| parts[own].bounds);
            let is_sideways = pieces[seam[0][0]].cell.y == pieces[seam[0][1]].cell.y;
            let is_in_line = if is_sideways {
                (one.y, one.height) == (other.y, other.height)
            } else {
                (one.x, one.width) == (other.x, other.width)
            };
            let stuff = |side: usize| {
                mean(seam.iter().flat_map(|own| things.picture_at(own[side]).pixels.iter().copied().filter(is_firm)))
            };
            // What stands beside a building on other ground is no wing of it.
            let is_level = !is_sideways || (one.bottom() - other.bottom()).abs() <= 1;
            let (blocks, is_alike) = (
                pair.iter().filter(|&&own| parts[own].is_a_block()).count(),
                distance(stuff(0), stuff(1)) <= SAME_STUFF,
            );
            let is_one = match round {
                ROUNDS => {
                    blocks == 0
                        || blocks == 1 && !is_sideways
                        || one.overlaps(other)
                        || is_alike && (is_level || blocks < 2)
                }
                _ => {
                    is_in_line && (blocks < 2 || is_alike)
                        || blocks == 0 && [one, other].iter().any(|own| own.size().area() == 1)
                }
            };
            seam.iter().filter(|_| is_one || pair[0] == pair[1]).for_each(|own| _ = apart.remove(own));
        }
    }
    apart
}

/// Those that the sample has whole more than once, each with how often.
fn repeated<'p>(parts: &'p [Part], links: &Links, things: &Cutouts<'_, '_>) -> BTreeMap<&'p Signature, usize> {
    let mut counts = BTreeMap::new();
    for part in parts.iter().filter(|own| !own.is_sprawling() && own.cuts(links, things).is_empty()) {
        *counts.entry(&part.signature).or_default() += 1;
    }
    counts.retain(|_, count| *count > 1);
    counts
}

/// `parts`, with every copy of a repeated one taken off the rarer ones to which it was joined.
fn peeled(parts: Vec<Part>, links: &Links, things: &Cutouts<'_, '_>) -> Vec<Part> {
    let counts = repeated(&parts, links, things);
    let mut by_first: BTreeMap<LookId, Vec<&Signature>> = BTreeMap::new();
    counts.keys().for_each(|&own| by_first.entry(own[0].1).or_default().push(own));
    by_first.values_mut().for_each(|all| all.sort_by_key(|own| usize::MAX - own.len()));
    let peel = |part: &Part| {
        let (mut copies, own_count) = (BTreeMap::new(), counts.get(&part.signature).copied().unwrap_or(1));
        for &first in &part.pieces {
            let piece = &things.sample.pieces[first];
            for &signature in by_first
                .get(&piece.look)
                .into_iter()
                .flatten()
                .filter(|own| own.len() < part.pieces.len() && counts[*own] > own_count)
            {
                let is_free = |own: &usize| !copies.contains_key(own) && part.pieces.binary_search(own).is_ok();
                let find = |&(cell, look): &(Cell, LookId)| {
                    things
                        .at(piece.cell + cell - signature[0].0)
                        .filter(is_free)
                        .find(|&own| things.sample.pieces[own].look == look)
                };
                let found: Option<Vec<usize>> = signature.iter().map(find).collect();
                copies.extend(found.into_iter().flatten().map(|own| (own, first)));
            }
        }
        if copies.is_empty() {
            vec![part.clone()]
        } else {
            Part::all(&part.pieces, links, &|one, other| copies.get(&one) != copies.get(&other), things)
        }
    };
    parts.iter().flat_map(peel).collect()
}

/// Takes out what lies in the rectangles of the class `element`: each part that does mostly, or else all that does.
fn take_hinted(parts: &mut Vec<Part>, links: &Links, things: &Cutouts<'_, '_>) -> Vec<(Part, String)> {
    let mut named = Vec::new();
    for hint in things.sample.hints.iter().filter(|hint| hint.kind == HintKind::Element) {
        let is_inside = |own: &usize| hint.area.contains(things.sample.pieces[*own].cell);
        let mut touched: Vec<Part> = parts.extract_if(.., |part| part.bounds.overlaps(hint.area)).collect();
        let is_a_neighbour = |part: &mut Part| {
            !hint.area.encloses(part.bounds)
                && !part.bounds.encloses(hint.area)
                && !part.is_sprawling()
                && 2 * part.pieces.iter().filter(|own| is_inside(own)).count() < part.cells + part.pieces.len()
        };
        if touched.iter().any(|part| 2 * part.cells > hint.area.size().area() && hint.area.encloses(part.bounds)) {
            parts.extend(touched.extract_if(.., |part| !hint.area.encloses(part.bounds)));
        } else if touched.iter().any(|part| hint.area.encloses(part.bounds) && part.cells > 1) {
            parts.extend(touched.extract_if(.., is_a_neighbour));
        }
        let (inside, mut outside): (Vec<usize>, Vec<usize>) =
            touched.into_iter().flat_map(|part| part.pieces).partition(is_inside);
        outside.sort_unstable();
        parts.extend(Part::all(&outside, links, &|_, _| false, things));
        named.extend((!inside.is_empty()).then(|| (Part::new(inside, things), hint.name.clone())));
    }
    named
}

struct Assembler<'a, 'b, 'c> {
    parts: &'a [Part],
    links: &'a Links,
    things: &'a Cutouts<'b, 'c>,
    /// For each piece, the position of its part.
    owners: Vec<Option<usize>>,
}

impl<'a, 'b, 'c> Assembler<'a, 'b, 'c> {
    fn new(parts: &'a [Part], links: &'a Links, things: &'a Cutouts<'b, 'c>) -> Self {
        let mut owners = vec![None; things.sample.pieces.len()];
        for (position, part) in parts.iter().enumerate() {
            part.pieces.iter().for_each(|&own| owners[own] = Some(position));
        }
        Self { parts, links, things, owners }
    }

    fn assembled(&self) -> Vec<Part> {
        let (parts, repeated) = (self.parts, repeated(self.parts, self.links, self.things));
        let hosts: Vec<Option<(usize, f32)>> = (0..parts.len()).map(|own| self.host(own)).collect();
        let is_free = |&own: &usize| {
            hosts[own].is_none_or(|(_, covered)| covered < DRAWN_ON[1])
                && !self.is_a_shadow(own)
                && self.caster(own).is_none()
        };
        let free: BTreeSet<&Signature> = (0..parts.len()).filter(is_free).map(|own| &parts[own].signature).collect();
        let of_whole: BTreeSet<LookId> =
            repeated.keys().filter(|own| free.contains(*own)).flat_map(|own| own.iter().map(|piece| piece.1)).collect();
        let is_of_a_whole = |own: usize| parts[own].signature.iter().all(|piece| of_whole.contains(&piece.1));
        let mut groups = Groups::new(parts.len());
        for (own, part) in parts.iter().enumerate().filter(|(own, part)| !part.is_sprawling() && !is_of_a_whole(*own)) {
            let host = hosts[own].filter(|&(_, covered)| covered >= DRAWN_ON[0] && !free.contains(&part.signature));
            let host = host
                .map(|own| own.0)
                .or_else(|| self.caster(own))
                .filter(|&host| parts[host].cells > 12 || self.is_a_shadow(own) || !is_of_a_whole(host));
            let cuts = part.cuts(self.links, self.things).into_iter();
            let rests = cuts.filter_map(|cut| self.hiding(own, cut)).filter(|&other| !is_of_a_whole(other));
            let walls = self.walls_under(own).filter(|_| !repeated.contains_key(&part.signature));
            host.into_iter()
                .chain(rests)
                .chain(walls)
                .filter(|&other| !parts[other].is_sprawling())
                .for_each(|other| groups.join(own, other));
        }
        let joined = |group: Vec<usize>| match group[..] {
            [only] => parts[only].clone(),
            _ => Part::new(group.into_iter().flat_map(|own| parts[own].pieces.clone()).collect(), self.things),
        };
        groups.sorted(0..parts.len()).into_iter().map(joined).collect()
    }

    /// The other parts in `cell`, each with its piece there.
    fn others(&self, own: usize, cell: Cell) -> impl Iterator<Item = (usize, usize)> {
        self.things.at(cell).filter_map(|piece| Some((self.owners[piece]?, piece))).filter(move |other| other.0 != own)
    }

    /// The far larger part that shares most pixels with the one at `own`, and which share of its pixels that is.
    fn host(&self, own: usize) -> Option<(usize, f32)> {
        let (part, mut shared) = (&self.parts[own], BTreeMap::<usize, usize>::new());
        for &piece in &part.pieces {
            let others = self.others(own, self.things.sample.pieces[piece].cell);
            for (other, theirs) in others.filter(|other| self.parts[other.0].pixels >= FAR_LARGER * part.pixels) {
                let both = self.things.picture_at(piece).pixels.iter().zip(&self.things.picture_at(theirs).pixels);
                *shared.entry(other).or_default() += both.filter(|(own, theirs)| own[3] > 0 && is_firm(theirs)).count();
            }
        }
        shared.into_iter().max_by_key(|own| own.1).map(|(host, pixels)| (host, share(pixels, part.pixels)))
    }

    fn is_a_shadow(&self, own: usize) -> bool {
        let is_dim = |pixel: &[u8; 4]| !is_firm(pixel) && brightness(*pixel) <= 3 * u32::from(pixel[3]);
        self.parts[own].pieces.iter().all(|&piece| self.things.picture_at(piece).pixels.iter().all(is_dim))
    }

    /// If the part at `own` is a shadow, or a sliver along a block such as the edge of a roof: the one that it lies along.
    fn caster(&self, own: usize) -> Option<usize> {
        let (part, is_a_shadow) = (&self.parts[own], self.is_a_shadow(own));
        let is_a_sliver = part.cells > 1 && 5 * part.pixels < part.cells * self.things.sample.looks.cell().area();
        let mut counts = BTreeMap::<usize, usize>::new();
        for cell in part
            .pieces
            .iter()
            .map(|&piece| self.things.sample.pieces[piece].cell)
            .filter(|_| is_a_shadow || is_a_sliver)
        {
            let near = cell.neighbours().into_iter().chain([cell]).flat_map(|cell| self.others(own, cell));
            near.map(|other| other.0)
                .collect::<BTreeSet<usize>>()
                .into_iter()
                .for_each(|other| *counts.entry(other).or_default() += 1);
        }
        let (other, count) = counts.into_iter().max_by_key(|&(other, count)| (count, self.parts[other].pixels))?;
        (is_a_shadow || self.parts[other].cells > 12 && 4 * count >= 3 * part.pieces.len()).then_some(other)
    }

    /// If the part at `own` is a roof or an upper floor with a line under it: the block of its width on which it stands.
    fn walls_under(&self, own: usize) -> Option<usize> {
        let (part, sample) = (&self.parts[own], self.things.sample);
        let has_a_door = sample.doors.iter().any(|door| part.bounds.overlaps(*door));
        let lowest = part
            .pieces
            .iter()
            .map(|&piece| &sample.pieces[piece])
            .filter(|piece| piece.cell.y == part.bounds.bottom() - 1);
        let ends_flat =
            lowest.filter(|piece| part.is_a_block() && !has_a_door && self.links.border(piece.look, DOWN).firm > 0.9);
        let starts_flat = |picture: &Image| {
            (0..3).any(|depth| {
                share_of(within(picture, line(picture.size, Direction::Up, depth)), |own| is_firm(&own)) > 0.9
            })
        };
        let is_its_wall = |&(other, piece): &(usize, usize)| {
            let bounds = self.parts[other].bounds;
            (bounds.x, bounds.width, bounds.y) == (part.bounds.x, part.bounds.width, part.bounds.bottom())
                && starts_flat(self.things.picture_at(piece))
        };
        let under: Vec<usize> = ends_flat
            .filter_map(|piece| self.others(own, piece.cell.step(Direction::Down)).find(is_its_wall))
            .map(|other| other.0)
            .collect();
        under.first().copied().filter(|_| 5 * under.len() >= 3 * part.bounds.width as usize)
    }

    /// The other part that lies over the cut `side` of `piece`, or against it, as a roof does on a wall.
    fn hiding(&self, own: usize, (piece, side): (usize, Side)) -> Option<usize> {
        let (cell, way, size) =
            (self.things.sample.pieces[piece].cell, Direction::ALL[side], self.things.sample.looks.cell());
        let border = &self.links.border(self.things.sample.pieces[piece].look, side).outer;
        let covers = |other: usize, theirs: Direction| {
            let both = border.iter().zip(line(size, theirs, 0).cells()).filter(|(own, _)| is_firm(own));
            share_of(both, |(_, at)| is_firm(&pixel(self.things.picture_at(other), at))) > 0.7
        };
        let over = self.others(own, cell).find(|other| covers(other.1, way));
        let is_its_half = |other: &Part| {
            !(other.is_a_block() && self.parts[own].is_a_block()) || other.bounds.overlaps(self.parts[own].bounds)
        };
        let against = |other: &(usize, usize)| {
            way.is_vertical() && covers(other.1, way.opposite()) && is_its_half(&self.parts[other.0])
        };
        over.or_else(|| self.others(own, cell.step(way)).find(against)).map(|other| other.0)
    }
}
