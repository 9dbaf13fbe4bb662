//! Finds the tile for one shape of an outline: the one that is most like what its straight edges call for.

use super::super::looks::{LookId, Looks};
use super::super::pixels::{Palette, border_distance, corner_patches, distance, mean, share_of, within};
use crate::format::Image;
use crate::grid::{Cell, Rect};

/// How far the border of a tile may be from what its neighbours need.
const MISFIT: u32 = 42;
/// A pixel this far from all colours of the straight edges is of something else, such as a cliff.
const FOREIGN: u32 = 70;
/// The share of such pixels that a tile may have.
const MOST_FOREIGN: f32 = 0.06;
/// In cells of a sheet. The tiles of one drawing lie together, and all that are farther are equally strange.
const FARTHEST: i32 = 8;
/// Its inner corners lie no farther from its straight edges.
const BESIDE: i32 = 2;
/// A pixel this near to a palette is no part of an outline.
pub(super) const PLAIN: u32 = 14;

pub(super) struct Wanted<'a> {
    /// As bits from the top left.
    pub corners: u8,
    pub model: &'a Image,
    /// The colours of the fills and the straight edges.
    pub palette: &'a Palette,
    /// Where the straight edges are on their sheet.
    pub drawing: Rect,
    /// Where the tile is if they are drawn as most are: as the sides of a patch of 3x3 tiles.
    pub usual_place: Option<Cell>,
}

/// What the sample says of a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Witness {
    None,
    /// It has the tile with those corners.
    Seen,
    /// And there the tile joins the straight edges that were chosen.
    Joined,
}

impl Wanted<'_> {
    /// None if `look`, which shows as `picture`, will not do.
    pub fn unfitness(&self, picture: &Image, (look, looks): (LookId, &Looks<'_>), witness: Witness) -> Option<u32> {
        let (misfit, place) = (border_distance(picture, self.model, 4), place_on_sheet(look, looks));
        let is_of_the_drawing = self.drawing.grown(BESIDE).contains(place);
        let (most_misfit, doubt) = match witness {
            _ if self.usual_place == Some(place) => (3 * MISFIT, 0),
            Witness::Joined => (2 * MISFIT, MISFIT),
            Witness::Seen if is_of_the_drawing => (2 * MISFIT, MISFIT),
            Witness::Seen => (MISFIT, 2 * MISFIT),
            Witness::None => (MISFIT, 3 * MISFIT),
        };
        let has_its_colours = || {
            share_of(&picture.pixels, |&own| self.palette.distance(own) > FOREIGN) <= MOST_FOREIGN
                && (witness != Witness::None || self.palette.mean_distance(picture) <= PLAIN)
        };
        let fits = misfit <= most_misfit
            && (witness != Witness::None || self.has_its_corners(picture))
            && (doubt == 0 || has_its_colours());
        let flipped = if looks[look].gid.flips() == 0 { 0 } else { 6 * MISFIT };
        fits.then(|| misfit + doubt + flipped + 2 * place.distance(self.drawing.centre()).min(FARTHEST) as u32)
    }

    /// Whether each corner of `picture` is more like that of the model than like the other terrain.
    fn has_its_corners(&self, picture: &Image) -> bool {
        let [own, wanted] =
            [picture, self.model].map(|one| corner_patches(one.size, 6).map(|patch| mean(within(one, patch))));
        (0..4).all(|at| {
            let mut others = (0..4).filter(|&other| (self.corners >> other ^ self.corners >> at) & 1 == 1);
            others.all(|other| distance(own[at], wanted[at]) < distance(own[at], wanted[other]))
        })
    }
}

pub(super) fn place_on_sheet(look: LookId, looks: &Looks<'_>) -> Cell {
    let (tileset, id) = looks.locate(looks[look].gid);
    let columns = looks.grid(tileset).map_or(1, |grid| grid.width.max(1));
    Cell::new(id as i32 % columns, id as i32 / columns)
}

/// See [`Wanted::usual_place`]. None for an inner corner, or unless the `straight` edges agree on the patch's middle.
pub(super) fn usual_place(corners: u8, straight: &[(u8, LookId)], looks: &Looks<'_>) -> Option<Cell> {
    let outward = |own: u8| {
        let toward = |side: u8| i32::from(own & side == 0) - i32::from(own & !side == 0);
        Cell::new(toward(0b1010), toward(0b1100))
    };
    let mut middles = straight.iter().map(|&(own, look)| place_on_sheet(look, looks) - outward(own));
    let middle = middles.next().filter(|&first| corners.count_ones() < 3 && middles.all(|own| own == first))?;
    Some(middle + outward(corners))
}
