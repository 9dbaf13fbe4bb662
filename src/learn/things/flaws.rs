//! Tells why an object makes no element. What would be drawn wrongly is better left out.

use std::collections::BTreeSet;

use super::super::looks::LookId;
use super::super::pixels::{distance, mean, share, share_of};
use super::super::terrain::Terrains;
use super::cutouts::Cutouts;
use super::links::{LEFT, Links, RIGHT, Side, is_firm};
use super::parts::{ONE_STUFF, Part, SMALLEST_BUILDING};
use super::stamp::green_share;
use crate::grid::{Cell, Direction, Mask, Rect};

/// A building is whole though this share of its outline seems cut, since walls often end at the border of a tile.
const ROUGH: f32 = 0.12;
/// A pixel this near to the palette of a terrain is of that.
const OF_A_TERRAIN: u32 = 8;
/// The percentage of its cells that an object covers at least.
const FAINT: usize = 6;
pub(super) const STRETCH: &str = "it is a stretch of something that repeats, such as a wall or a field";
const MEND: &str = "draw an object of the class `element` around it";

pub(super) struct Inspector<'a, 'b, 'c> {
    pub things: &'a Cutouts<'b, 'c>,
    pub links: &'a Links,
    pub terrains: &'a Terrains,
    pub wet: &'a Mask,
}

impl Inspector<'_, '_, '_> {
    /// `copies` are alike, and not empty.
    pub fn flaw(&self, copies: &[Part]) -> Option<&'static str> {
        let part = &copies[0];
        let pixels =
            || part.pieces.iter().flat_map(|&own| &self.things.picture_at(own).pixels).filter(|own| is_firm(own));
        let is_of_a_terrain =
            |pixel: &[u8; 4]| self.terrains.all.iter().any(|own| own.palette.distance(*pixel) <= OF_A_TERRAIN);
        let was_opaque = || part.signature.iter().all(|own| self.things.sample.looks[own.1].is_opaque());
        Some(match () {
            () if part.is_sprawling() => {
                "it sprawls like a cliff or a wall, or is several things that could not be told apart"
            }
            () if pixels().next().is_none() => "it is only a shadow",
            () if copies.iter().all(|own| self.is_on_a_shore(own) && !self.is_cut(own))
                && part.bounds.width.min(part.bounds.height) > 1
                && share_of(pixels(), is_of_a_terrain) < 0.6 =>
            {
                return None;
            }
            () if self.is_a_stretch(copies) && !self.is_a_plain_house(copies) => STRETCH,
            () if part.cells > SMALLEST_BUILDING
                && share_of(&part.signature, |own| self.things.had_ground(own.1)) > 0.4 =>
            {
                "it is painted into the ground, as a cliff is"
            }
            () if copies.iter().all(|own| self.is_cut(own)) => {
                "it is cut off, by the edge of the map or by something else"
            }
            () if was_opaque()
                && (share_of(pixels(), is_of_a_terrain) > 0.6
                    || part.cells < SMALLEST_BUILDING && self.widest_end(part) > 0.4) =>
            {
                "it is a scrap of terrain"
            }
            () if 100 * part.pixels < FAINT * part.cells * self.things.sample.looks.cell().area()
                && (part.cells > 1 || self.widest_end(part) > 0.0) =>
            {
                "it is a sliver of something else"
            }
            () => return None,
        })
    }

    /// Whether the kind is only a damaged or a crowded copy of others of those that are `sound` by themselves.
    pub fn flaw_among(&self, copies: &[Part], sound: &[&[Part]]) -> Option<&'static str> {
        let part = &copies[0];
        let others = || sound.iter().filter(|other| other[0].signature != part.signature);
        let is_its_rest = |other: &&&[Part]| {
            other[0].contains(part)
                && (other.len() > copies.len() && part.cells < other[0].cells || self.has_a_loose_end(part, &other[0]))
        };
        let commoner: BTreeSet<LookId> = others()
            .filter(|other| other.len() > copies.len())
            .flat_map(|other| &other[0].signature)
            .map(|own| own.1)
            .collect();
        let is_a_heap = part.signature.iter().all(|own| commoner.contains(&own.1))
            && others().any(|other| {
                other.len() > copies.len()
                    && other[0].cells > 1
                    && part.contains(&other[0])
                    && part.cells > other[0].cells
            });
        match others().any(|other| is_its_rest(&other)) {
            true => Some("it is a part of another element"),
            false => is_a_heap.then_some("it is several elements that have grown together"),
        }
    }

    /// Whether `whole` goes on from a side at which `part` is drawn up to the border.
    fn has_a_loose_end(&self, part: &Part, whole: &Part) -> bool {
        let pieces = &self.things.sample.pieces;
        let joined = |own: &Part| -> BTreeSet<(LookId, Side)> {
            let sides = own.pieces.iter().flat_map(|&piece| (0..4).map(move |side| (piece, side)));
            let is_joined = |&(piece, side): &(usize, Side)| {
                self.links.partners[piece][side].is_some_and(|other| own.pieces.binary_search(&other).is_ok())
            };
            sides.filter(is_joined).map(|(piece, side)| (pieces[piece].look, side)).collect()
        };
        let is_its = |look: LookId| part.signature.iter().any(|own| own.1 == look);
        joined(whole).difference(&joined(part)).any(|&(look, side)| {
            is_its(look)
                && self.links.border(look, side).is_touched()
                && !self.links.border(look, side).is_outline
                && self.links.border(look, side).joined_elsewhere() > Some(0.3)
        })
    }

    /// Of the borders at which it ends, the greatest share that is drawn on.
    fn widest_end(&self, part: &Part) -> f32 {
        let ends = part
            .signature
            .iter()
            .flat_map(|&(cell, look)| (0..4).map(move |side| (cell.step(Direction::ALL[side]), look, side)));
        let ends = ends.filter(|end| part.signature.iter().all(|own| own.0 != end.0));
        ends.map(|(_, look, side)| self.links.border(look, side).firm).fold(0.0, f32::max)
    }

    /// Whether it is all of one stuff, and repeats its tiles, fills its rectangle, or goes on in its own copies.
    pub fn is_a_stretch(&self, copies: &[Part]) -> bool {
        let (part, things) = (&copies[0], self.things);
        let is_full =
            part.cells >= SMALLEST_BUILDING && self.cover(part) > 0.85 && green_share(&part.picture(things)) < 0.5;
        let origins: BTreeSet<Cell> = copies.iter().map(|own| own.bounds.origin()).collect();
        let is_between =
            |own: &Cell| [-1, 1].into_iter().all(|way| origins.contains(&own.offset(way * part.bounds.width, 0)));
        let runs_on = part
            .signature
            .iter()
            .any(|own| [LEFT, RIGHT].into_iter().all(|side| self.links.border(own.1, side).is_touched()))
            && part.bounds.width == 1;
        part.is_of_one_stuff(things) && (part.is_repetitive() || is_full)
            || runs_on && share_of(&origins, is_between) > 0.6
    }

    /// Whether it is the end of something that was left out for being long, and whose looks are `long`.
    pub fn is_an_end_of(&self, copies: &[Part], long: &BTreeSet<LookId>) -> bool {
        let (part, pieces) = (&copies[0], &self.things.sample.pieces);
        let is_its_own = |own: &Part, piece: usize| own.pieces.binary_search(&piece).is_ok();
        let goes_on = |own: &Part| {
            own.pieces
                .iter()
                .flat_map(|&piece| self.links.partners[piece])
                .flatten()
                .filter(|&other| !is_its_own(own, other) && long.contains(&pieces[other].look))
                .count()
        };
        let is_shared = share_of(&part.signature, |own| long.contains(&own.1)) > 0.3;
        let stuff = |look: LookId| mean(self.things.picture(look).pixels.iter().copied().filter(is_firm));
        let own_stuff = mean(part.signature.iter().map(|own| stuff(own.1)));
        let adjoins_it = |own: &Part| {
            let mut near = own.pieces.iter().flat_map(|&piece| {
                self.things.at(pieces[piece].cell).chain(self.links.partners[piece].into_iter().flatten())
            });
            near.any(|other| {
                long.contains(&pieces[other].look) && distance(stuff(pieces[other].look), own_stuff) < ONE_STUFF
            })
        };
        let is_rare_end = copies.len() < 3 && (is_shared || copies.iter().all(|own| 6 * goes_on(own) >= own.cells));
        !self.has_a_door(copies)
            && !self.is_a_plain_house(copies)
            && (is_rare_end
                || part.cells > 1
                    && part.cells < SMALLEST_BUILDING
                    && copies.len() > 1
                    && copies.iter().all(adjoins_it))
    }

    /// Whether it is compact, and has a door or is solid and closed on all sides, as a house of clay is.
    pub fn is_a_plain_house(&self, copies: &[Part]) -> bool {
        let (part, sample) = (&copies[0], self.things.sample);
        let is_closed = |own: &Part| {
            own.cuts(self.links, self.things).is_empty()
                && share_of(own.bounds.cells(), |cell| sample.solid.contains(cell)) > 0.4
        };
        let (shorter, longer) = (part.bounds.width.min(part.bounds.height), part.bounds.width.max(part.bounds.height));
        self.cover(part) > 0.6
            && (self.has_a_door(copies) || shorter > 3 && longer <= 2 * shorter && copies.iter().any(is_closed))
    }

    /// The share of its rectangle.
    fn cover(&self, part: &Part) -> f32 {
        share(part.pixels, part.bounds.size().area() * self.things.sample.looks.cell().area())
    }

    fn has_a_door(&self, copies: &[Part]) -> bool {
        copies.iter().any(|own| self.things.sample.doors.iter().any(|door| own.bounds.encloses(*door)))
    }

    fn is_cut(&self, part: &Part) -> bool {
        let (things, cuts) = (self.things, part.cuts(self.links, self.things));
        let outline = 2 * (part.bounds.width + part.bounds.height);
        let rough = if part.cells >= SMALLEST_BUILDING { (ROUGH * outline as f32) as usize } else { 0 };
        let cell = |piece: usize| things.sample.pieces[piece].cell;
        let is_at_the_edge =
            |&(piece, side): &(usize, Side)| !things.sample.inside.contains(cell(piece).step(Direction::ALL[side]));
        // A building may end with its tiles where another thing starts.
        let counts = |&&(piece, side): &&(usize, Side)| {
            rough == 0
                || Direction::ALL[side].is_vertical()
                || things.at(cell(piece)).any(|other| part.pieces.binary_search(&other).is_err())
        };
        cuts.iter().filter(counts).count() > rough || cuts.iter().any(is_at_the_edge)
    }

    /// Whether it reaches over water, as a bridge or a dock does.
    pub fn is_on_a_shore(&self, part: &Part) -> bool {
        let pieces = || part.pieces.iter().map(|&piece| &self.things.sample.pieces[piece]);
        let foot = Rect { y: part.bounds.bottom() - 1, height: 1, ..part.bounds };
        let only_leans_over = !self.wet.any_in(foot) && pieces().any(|piece| piece.is_over);
        let is_wet = |cell: Cell| self.wet.contains(cell);
        part.cells > 3
            && !only_leans_over
            && share_of(pieces(), |piece| is_wet(piece.cell)) > 0.3
            && (part.cells >= SMALLEST_BUILDING || !self.wet.all_in(part.bounds.grown(1)))
    }
}

/// What to do if `flaw` is wrong.
pub(super) fn with_advice(flaw: &str) -> String {
    format!("{flaw}; to have it all the same, {MEND}")
}
