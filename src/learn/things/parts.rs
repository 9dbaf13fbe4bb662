//! Pieces that are joined, and whether they are whole.

use std::collections::{BTreeMap, BTreeSet};

use super::super::groups::Groups;
use super::super::looks::LookId;
use super::super::pixels::{Pixel, distance, lay_on, mean, share, share_of};
use super::cutouts::Cutouts;
use super::links::{Links, Side, is_firm, opposite};
use crate::format::Image;
use crate::grid::{Cell, Direction, Rect, Size};

/// Nothing that reaches farther is one object.
const LARGEST: i32 = 32;
/// What reaches farther than this and fills little of its rectangle is a wall or a cliff.
const LARGEST_SPARSE: i32 = 9;

/// The mean colours of one stuff are no farther apart.
pub(super) const ONE_STUFF: u32 = 40;
/// In cells.
pub(super) const SMALLEST_BUILDING: usize = 12;

/// The looks of a part with their cells from its top left. All copies of an object have the same.
pub(super) type Signature = Vec<(Cell, LookId)>;

#[derive(Clone)]
pub(super) struct Part {
    /// Their positions, ascending; never empty.
    pub pieces: Vec<usize>,
    pub bounds: Rect,
    pub signature: Signature,
    /// How many cells it has, and how many pixels.
    pub cells: usize,
    pub pixels: usize,
}

impl Part {
    pub fn new(mut pieces: Vec<usize>, things: &Cutouts<'_, '_>) -> Self {
        pieces.sort_unstable();
        let all = || pieces.iter().map(|&position| &things.sample.pieces[position]);
        let bounds = Rect::around(all().map(|piece| piece.cell)).unwrap_or_default();
        let mut signature: Signature = all().map(|piece| (piece.cell - bounds.origin(), piece.look)).collect();
        signature.sort_unstable();
        let cells = signature.chunk_by(|one, other| one.0 == other.0).count();
        let pixels = all().map(|piece| things.picture(piece.look).pixels.iter().filter(|own| own[3] > 0).count()).sum();
        Self { pieces, bounds, signature, cells, pixels }
    }

    /// Of all `members` that `links` join, but for those pairs that are `parted`.
    pub fn all(
        members: &[usize],
        links: &Links,
        parted: &dyn Fn(usize, usize) -> bool,
        things: &Cutouts<'_, '_>,
    ) -> Vec<Self> {
        let (mut groups, place) = (Groups::new(members.len()), |position: usize| members.binary_search(&position).ok());
        let sideways =
            members.iter().flat_map(|&own| links.partners[own].into_iter().flatten().map(move |other| [own, other]));
        let mut stamps = BTreeMap::new();
        let of_stamps = members.iter().map(|&own| [own, *stamps.entry(things.sample.pieces[own].stamp).or_insert(own)]);
        for [one, other] in sideways.chain(of_stamps).chain(links.stacked.iter().copied()) {
            if let Some((one, other)) = place(one).zip(place(other)).filter(|_| !parted(one, other)) {
                groups.join(one, other);
            }
        }
        let part = |group: Vec<usize>| Self::new(group.into_iter().map(|own| members[own]).collect(), things);
        groups.sorted(0..members.len()).into_iter().map(part).collect()
    }

    /// Whether it can be a building by itself.
    pub fn is_a_block(&self) -> bool {
        self.bounds.width.min(self.bounds.height) >= 3
    }

    /// Whether it is mostly a few tiles over and over.
    pub fn is_repetitive(&self) -> bool {
        let looks: BTreeSet<LookId> = self.signature.iter().map(|own| own.1).collect();
        5 * looks.len() < 3 * self.signature.len()
    }

    /// Whether nearly all its tiles have about one colour. A house has a roof and walls.
    pub fn is_of_one_stuff(&self, things: &Cutouts<'_, '_>) -> bool {
        let firm = self.signature.iter().map(|own| things.picture(own.1).pixels.iter().copied().filter(is_firm));
        let colours: Vec<Pixel> = firm.filter(|own| own.clone().next().is_some()).map(mean).collect();
        let usual = mean(colours.iter().copied());
        share_of(colours, |own| distance(own, usual) <= ONE_STUFF) > 0.75
    }

    /// Whether it has all pieces of `other`, as they lie there.
    pub fn contains(&self, other: &Self) -> bool {
        let (first, look) = other.signature[0];
        let mut shifts = self.signature.iter().filter(|own| own.1 == look).map(|own| own.0 - first);
        shifts.any(|shift| {
            other.signature.iter().all(|&(cell, look)| self.signature.binary_search(&(cell + shift, look)).is_ok())
        })
    }

    pub fn is_sprawling(&self) -> bool {
        let reach = self.bounds.width.max(self.bounds.height);
        reach > LARGEST
            || reach > LARGEST_SPARSE
                && (share(self.cells, self.bounds.size().area()) < 0.45
                    || reach > 4 * self.bounds.width.min(self.bounds.height))
    }

    /// The sides of its pieces from which the drawing should go on, and does not.
    pub fn cuts(&self, links: &Links, things: &Cutouts<'_, '_>) -> Vec<(usize, Side)> {
        let is_cut = |&(position, side): &(usize, Side)| {
            let piece = &things.sample.pieces[position];
            let (border, beside) = (links.border(piece.look, side), piece.cell.step(Direction::ALL[side]));
            let is_own = |other: usize| self.pieces.binary_search(&other).is_ok();
            let meets_its_own = || {
                things.at(beside).any(|other| {
                    is_own(other) && links.border(things.sample.pieces[other].look, opposite(side)).is_touched()
                })
            };
            if border.firm == 0.0 || links.partners[position][side].is_some_and(is_own) || meets_its_own() {
                return false;
            }
            // Nobody leaves a cut in the open, but for the scraps of cliffs and fields.
            let is_in_the_open =
                things.sample.inside.contains(beside) && things.at(beside).chain(things.at(piece.cell)).all(is_own);
            let is_wide = border.firm >= 0.25 && !border.is_outline && !border.is_closed();
            match border.joined_elsewhere() {
                _ if !self.is_a_block()
                    && border.firm > 0.45
                    && !border.is_outline
                    && (border.firm > 0.9 || links.goes_on(piece.look, side)) =>
                {
                    true
                }
                _ if is_in_the_open => false,
                Some(often) if often >= 0.6 => true,
                _ if !things.sample.inside.contains(beside) => is_wide,
                // On a sheet, one building may start where another ends.
                _ => {
                    is_wide
                        && links.goes_on(piece.look, side)
                        && (!self.is_a_block() || !things.at(piece.cell).all(is_own))
                }
            }
        };
        self.pieces.iter().flat_map(|&position| (0..4).map(move |side| (position, side))).filter(is_cut).collect()
    }

    pub fn picture(&self, things: &Cutouts<'_, '_>) -> Image {
        let (cell, area) = (
            things.sample.looks.cell(),
            Rect::at(self.bounds.origin(), Size::new(LARGEST, LARGEST)).intersection(self.bounds),
        );
        let mut picture = Image::transparent(Size::new(area.width * cell.width, area.height * cell.height));
        for &position in &self.pieces {
            let at = things.sample.pieces[position].cell - area.origin();
            lay_on(&mut picture, things.picture_at(position), Cell::new(at.x * cell.width, at.y * cell.height));
        }
        picture
    }
}
