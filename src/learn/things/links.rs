//! Joins each side of a piece to the piece that goes on from it. Three things tell: that their tiles are neighbours on
//! the sheet, that one is never seen without the other, and that their pixels run on across the border.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::super::looks::LookId;
use super::super::pixels::{Pixel, brightness, distance, line, share, share_of, within};
use super::cutouts::Cutouts;
use crate::control::Control;
use crate::error::Result;
use crate::format::Image;
use crate::grid::Direction;

/// A position in [`Direction::ALL`].
pub(super) type Side = usize;

pub(super) const DOWN: Side = 0;
pub(super) const LEFT: Side = 1;
pub(super) const RIGHT: Side = 2;
/// Each with its opposite.
const ONWARD: [(Side, Side); 2] = [(RIGHT, opposite(RIGHT)), (DOWN, opposite(DOWN))];
/// A cell with more pieces is a heap, of which only these are joined.
const MOST_IN_A_CELL: usize = 24;
/// The share of a seam's pixels that may be on one side only, if the pixels alone are to tell, and if more does.
const RAGGED: [f32; 2] = [0.4, 0.8];
/// How much more the colours may differ across a seam than between the rows beside it.
const JUMP: f32 = 60.0;
/// Twice as much may, if both sides have the same narrow outline.
const SAME_SHAPE: f32 = 0.05;

/// A brightness that is dark on any tile.
const DARK: u32 = 330;
/// So many pixels of a seam may be on one side only, as where a shape narrows.
const SLOPE: usize = 2;

/// The outermost pixels of one side of a look.
pub(super) struct Border {
    pub outer: Vec<Pixel>,
    inner: Vec<Pixel>,
    /// The share of them that is more than a shadow.
    pub firm: f32,
    /// It is much darker than its tile, so the drawing ends here.
    pub is_outline: bool,
    /// How often the sample has it: with room beside it, with nothing that touches it, and joined for sure.
    seen: usize,
    bare: usize,
    joined: usize,
}

impl Border {
    fn new(picture: &Image, side: Direction) -> Self {
        let [outer, inner] = [0, 1].map(|depth| within(picture, line(picture.size, side, depth)).collect::<Vec<_>>());
        let firm = || picture.pixels.iter().filter(|own| is_firm(own));
        let usual = firm().map(|&own| brightness(own)).sum::<u32>() / firm().count().max(1) as u32;
        let is_outline =
            share_of(outer.iter().filter(|own| is_firm(own)), |&own| brightness(own) < (6 * usual / 10).max(DARK))
                > 0.75;
        let firm = share_of(&outer, is_firm);
        Self { firm, is_outline: is_outline && firm > 0.45, outer, inner, seen: 0, bare: 0, joined: 0 }
    }

    pub fn is_touched(&self) -> bool {
        self.outer.iter().any(|own| own[3] > 0)
    }

    /// It often ends with nothing beside it.
    pub fn is_closed(&self) -> bool {
        self.bare > 0 && 4 * self.bare >= self.seen
    }

    /// The share of the other places of its look in which it is joined; none if there are no others.
    pub fn joined_elsewhere(&self) -> Option<f32> {
        (self.seen > 1).then(|| share(self.joined, self.seen - 1))
    }
}

pub(super) const fn opposite(side: Side) -> Side {
    3 - side
}

pub(super) fn is_firm(pixel: &Pixel) -> bool {
    pixel[3] > 160
}

/// Where two borders meet.
#[derive(Clone, Copy)]
struct Seam {
    /// The pixels that both have, and the share of all that only one has.
    contact: usize,
    ragged: f32,
    /// It does not span the border.
    is_narrow: bool,
    /// By how much the colours differ more than they do on its sides.
    jump: f32,
}

impl Seam {
    fn new(one: &Border, other: &Border) -> Self {
        let (mut contact, mut lone, mut across, mut beside) = (0, 0, 0, 0);
        for (at, (&own, &theirs)) in one.outer.iter().zip(&other.outer).enumerate() {
            if own[3] > 0 && theirs[3] > 0 {
                (contact, across) = (contact + 1, across + distance(own, theirs));
                beside += distance(own, one.inner[at]).max(distance(theirs, other.inner[at]));
            } else {
                lone += usize::from(own[3] > 0 || theirs[3] > 0);
            }
        }
        Self {
            contact,
            is_narrow: 5 * (contact + lone) < 4 * one.outer.len(),
            ragged: share(lone.saturating_sub(SLOPE * usize::from(contact > 1)), lone + contact),
            jump: (across as f32 - beside as f32) / contact.max(1) as f32,
        }
    }

    fn runs_on(self) -> bool {
        let has_one_shape = self.is_narrow && self.contact > 3 && self.ragged <= SAME_SHAPE;
        self.contact > 0 && self.ragged <= RAGGED[0] && self.jump <= if has_one_shape { 2.0 * JUMP } else { JUMP }
    }
}

pub(super) struct Links {
    /// For each piece and side, the piece that goes on from it.
    pub partners: Vec<[Option<usize>; 4]>,
    /// Those of the pairs that only their pixels speak for.
    pub weak: BTreeSet<[usize; 2]>,
    /// Pairs of pieces in one cell that are never seen apart.
    pub stacked: Vec<[usize; 2]>,
    borders: Vec<[Border; 4]>,
    on_sheets: BTreeMap<(LookId, Side), LookId>,
}

/// How often two looks lie side by side, by the side of the first; or with none, in one cell.
type Meetings = HashMap<(LookId, Option<Side>, LookId), usize>;

impl Links {
    pub fn new(
        things: &Cutouts<'_, '_>,
        on_sheets: BTreeMap<(LookId, Side), LookId>,
        control: &Control,
    ) -> Result<Self> {
        let (sample, pieces) = (things.sample, &things.sample.pieces);
        let borders =
            (0..sample.looks.count()).map(|look| Direction::ALL.map(|side| Border::new(things.picture(look), side)));
        let mut links = Self {
            partners: vec![[None; 4]; pieces.len()],
            weak: BTreeSet::new(),
            stacked: Vec::new(),
            borders: borders.collect(),
            on_sheets,
        };
        let (meetings, uses) = (links.survey(things), sample.uses());
        for cell in sample.inside.cells() {
            control.check()?;
            let own = || things.at(cell).take(MOST_IN_A_CELL);
            for (side, facing) in ONWARD {
                let others = things.at(cell.step(Direction::ALL[side])).take(MOST_IN_A_CELL);
                let pairs = own().flat_map(|one| others.clone().map(move |other| [one, other]));
                let mut rated: Vec<((f32, bool), [usize; 2])> = pairs
                    .filter_map(|pair| Some((links.rate(things, pair, (side, facing), &meetings)?, pair)))
                    .collect();
                rated.sort_by(|one, other| other.0.0.total_cmp(&one.0.0));
                for ((_, is_weak), [one, other]) in rated {
                    if links.partners[one][side].is_none() && links.partners[other][facing].is_none() {
                        (links.partners[one][side], links.partners[other][facing]) = (Some(other), Some(one));
                        links.weak.extend(is_weak.then_some([one, other]));
                        links.borders[pieces[one].look][side].joined += usize::from(!is_weak);
                        links.borders[pieces[other].look][facing].joined += usize::from(!is_weak);
                    }
                }
            }
            let is_a_pair = |pair: &[usize; 2]| {
                let [lower, upper] = pair.map(|position| pieces[position].look);
                let count = meetings[&(lower, None, upper)];
                count > 1 && [lower, upper].iter().all(|&look| uses[look].len() == count)
            };
            let pairs =
                own().flat_map(|lower| own().filter(move |&upper| upper > lower).map(move |upper| [lower, upper]));
            links.stacked.extend(pairs.filter(is_a_pair));
        }
        Ok(links)
    }

    pub fn border(&self, look: LookId, side: Side) -> &Border {
        &self.borders[look][side]
    }

    /// Whether the drawing goes on from that side of `look` on its sheet.
    pub fn goes_on(&self, look: LookId, side: Side) -> bool {
        self.on_sheets
            .get(&(look, side))
            .is_some_and(|&other| Seam::new(self.border(look, side), self.border(other, opposite(side))).runs_on())
    }

    pub fn follows_on_its_sheet(&self, look: LookId, side: Side, other: LookId) -> bool {
        self.on_sheets.get(&(look, side)) == Some(&other)
    }

    /// Counts how often each border is seen and is bare, and how often any two looks meet.
    fn survey(&mut self, things: &Cutouts<'_, '_>) -> Meetings {
        let (sample, mut meetings) = (things.sample, Meetings::new());
        let looks_at =
            |cell| things.at(cell).take(MOST_IN_A_CELL).map(|position| (position, sample.pieces[position].look));
        for (cell, (position, look)) in
            sample.inside.cells().flat_map(|cell| looks_at(cell).map(move |own| (cell, own)))
        {
            for (_, upper) in looks_at(cell).filter(|other| other.0 > position) {
                *meetings.entry((look, None, upper)).or_default() += 1;
            }
            for (side, beside) in Direction::ALL
                .map(|way| cell.step(way))
                .into_iter()
                .enumerate()
                .filter(|own| sample.inside.contains(own.1))
            {
                let mut is_bare = true;
                for (_, other) in looks_at(beside) {
                    let seam = Seam::new(self.border(look, side), self.border(other, opposite(side)));
                    is_bare &= seam.contact == 0 || seam.ragged > RAGGED[1];
                    *meetings.entry((look, Some(side), other)).or_default() += 1;
                }
                let border = &mut self.borders[look][side];
                (border.seen, border.bare) = (border.seen + 1, border.bare + usize::from(is_bare));
            }
        }
        meetings
    }

    /// How sure it is that the second of `pair` goes on from `side` of the first, and whether only the pixels say so; none
    /// if it does not.
    fn rate(
        &self,
        things: &Cutouts<'_, '_>,
        pair: [usize; 2],
        (side, facing): (Side, Side),
        meetings: &Meetings,
    ) -> Option<(f32, bool)> {
        let [one, other] = pair.map(|position| &things.sample.pieces[position]);
        if one.stamp == other.stamp || one.is_loose || other.is_loose {
            return (one.stamp == other.stamp).then_some((f32::MAX, false));
        }
        let borders = [self.border(one.look, side), self.border(other.look, facing)];
        let (seam, count) = (Seam::new(borders[0], borders[1]), meetings[&(one.look, Some(side), other.look)]);
        let always = borders.iter().filter(|own| own.seen <= count).count();
        let is_on_the_sheet = self.follows_on_its_sheet(one.look, side, other.look);
        let (touches, is_touched) =
            (seam.contact > 0 && seam.ragged <= RAGGED[1], borders.iter().any(|own| own.is_touched()));
        let ends =
            borders.iter().all(|own| own.is_closed()) || borders.iter().all(|own| own.is_outline || own.is_closed());
        let is_solid = borders.iter().all(|own| own.firm > 0.9 && !own.is_closed());
        let is_of_one_sheet = [one, other]
            .map(|own| things.sample.looks.locate(things.sample.looks[own.look].gid).0)
            .windows(2)
            .all(|own| own[0] == own[1]);
        let is_sure = is_on_the_sheet && (touches || always == 2 && (is_touched || count > 1))
            || is_of_one_sheet && (always > 0 && count > 1 && touches || always == 2 && count > 2)
            || always == 2 && count > 2 && touches;
        let by_sheet = f32::from(is_on_the_sheet) * if seam.runs_on() { 3.0 } else { 1.0 };
        let by_repeats = if count > 1 { 1.5 * always as f32 } else { 0.0 };
        let by_pixels = 1.0 - seam.ragged - (seam.jump / 200.0).clamp(0.0, 1.0);
        let worth = by_sheet + by_repeats + by_pixels + 0.2 * f32::from(one.layer == other.layer);
        (is_sure || !ends && (seam.runs_on() || is_solid)).then_some((worth, !is_sure))
    }
}
