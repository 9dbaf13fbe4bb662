//! The size of a map: given, or as large as its contents need.

use super::{NO_ROOM, NO_ROUTE, Piece};
use crate::config::{RejectResolver, SizeSettings};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::limits::Limits;

/// Enough for a frame, a spawn and the player's body.
const SMALLEST_SIDE: i32 = 7;
/// Each growth adds a tenth to a side, so these multiply the area by about 45.
const MOST_GROWTHS: u32 = 20;
/// The layouts tried at a size that may not grow.
const MOST_FIXED_TRIES: u32 = 8;

/// How hard a try packs its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Packing {
    /// Roads are laid before the scenery, which keeps them straight.
    Loose,
    /// Everything is placed first, and the roads wind between.
    PiecesFirst,
    /// Everything is placed first, row by row.
    Tight,
}

/// One try at laying out a map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Try {
    pub number: u32,
    pub size: Size,
    pub packing: Packing,
    /// An earlier try cut an anchor off from the roads.
    pub guards_roads: bool,
}

/// Chooses the size of a map.
pub(crate) struct MapGridBuilder<'a> {
    settings: &'a SizeSettings,
    has_frame: bool,
    limits: &'a Limits,
}

impl<'a> MapGridBuilder<'a> {
    pub fn new(settings: &'a SizeSettings, has_frame: bool, limits: &'a Limits) -> Self {
        Self { settings, has_frame, limits }
    }

    /// The size in the config, if it gives one.
    pub fn given(&self) -> Result<Option<Size>> {
        let (width, height) = (self.settings.map_size.map_width, self.settings.map_size.map_height);
        self.limits.check_map(width.into(), height.into()).map_err(|error| error.at("/mapSize"))?;
        Ok((width > 0 && height > 0).then(|| Size::new(width as i32, height as i32)))
    }

    /// The square that should hold `pieces` and `other_cells` more.
    pub fn estimate<'p>(&self, pieces: impl Iterator<Item = &'p Piece>, other_cells: f64) -> Result<Size> {
        let settings = self.settings;
        let slack = f64::from(settings.free_space_tiles_quantity) * settings.free_tiles_multiplier;
        let (mut area, mut longest) = (other_cells, 0.0_f64);
        for piece in pieces.filter(|piece| piece.copies > 0) {
            let clearance = f64::from(piece.spacing.clearance) * settings.free_space_multiplier;
            let padding = (slack + clearance) * settings.map_size_free_space_sides_multiplier;
            let (width, height) = (f64::from(piece.size.width) + padding, f64::from(piece.size.height) + padding);
            area += width * height * f64::from(piece.copies);
            longest = longest.max(width).max(height);
        }
        let borders = 2 * u64::from(settings.minimum_distance_from_borders) + u64::from(self.has_frame);
        // A square root is exactly rounded on every platform.
        let side = (area.sqrt().max(longest).ceil() as u64).saturating_add(borders).max(SMALLEST_SIDE as u64);
        self.limits
            .check_map(side, side)
            .map_err(|error| error.with_hint("ask for fewer copies or less free space"))?;
        Ok(Size::new(side as i32, side as i32))
    }

    /// `size` made at least `width` wide, with about the same area.
    pub fn widened(&self, size: Size, width: u64) -> Result<Size> {
        let width = width.max(size.width as u64);
        let height = (size.area() as u64).div_ceil(width).max(width * 2 / 3).max(SMALLEST_SIDE as u64);
        self.limits.check_map(width, height).map(|()| Size::new(width as i32, height as i32))
    }

    /// Calls `lay_out` until everything fits, with more tightly packed or larger maps as the config allows.
    pub fn build<T>(
        &self,
        estimate: impl FnOnce() -> Result<Size>,
        mut lay_out: impl FnMut(Try) -> Result<T>,
    ) -> Result<T> {
        let given = self.given()?;
        let may_grow = given.is_none() || self.settings.place_reject_resolver == Some(RejectResolver::AutoGrow);
        let tries_before_growing = match self.settings.place_reject_resolver {
            _ if !may_grow => MOST_FIXED_TRIES,
            Some(RejectResolver::MoveElements) => 4,
            _ => 2,
        };
        let mut attempt =
            Try { number: 0, size: given.map_or_else(estimate, Ok)?, packing: Packing::Loose, guards_roads: false };
        loop {
            let setback = match lay_out(attempt) {
                Err(error) if error.is(NO_ROOM) || error.is(NO_ROUTE) => error,
                done => return done,
            };
            attempt.number += 1;
            attempt.guards_roads |= setback.is(NO_ROUTE);
            if attempt.number < tries_before_growing {
                attempt.packing =
                    if attempt.number <= tries_before_growing / 2 { Packing::PiecesFirst } else { Packing::Tight };
            } else if may_grow && attempt.number < tries_before_growing + MOST_GROWTHS {
                attempt.size = self.grown(attempt.size, given.is_some())?;
                attempt.packing = Packing::Loose;
            } else {
                return Err(advised(setback, given.is_some()));
            }
        }
    }

    fn grown(&self, size: Size, only_rows: bool) -> Result<Size> {
        let more = |side: i32, share: i32| side + (side / share).max(1);
        let size = match only_rows {
            true => Size::new(size.width, more(size.height, 4)),
            false => Size::new(more(size.width, 10), more(size.height, 10)),
        };
        self.limits.check_map(size.width as u64, size.height as u64).map(|()| size)
    }
}

fn advised(setback: Error, is_size_given: bool) -> Error {
    match setback.hint() {
        None if is_size_given => {
            setback.at("/mapSize").with_hint("enlarge mapSize, leave it out, or ask for fewer copies or less clearance")
        }
        None => setback.with_hint("ask for fewer copies or less clearance"),
        Some(_) => setback,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::MapSize;

    fn size_that_fits(settings: &SizeSettings, least_height: i32) -> Result<Size> {
        let fits = |attempt: Try| match attempt.size.height >= least_height {
            true => Ok(attempt.size),
            false => Err(Error::invalid(NO_ROOM, "no room")),
        };
        MapGridBuilder::new(settings, false, &Limits::default()).build(|| Ok(Size::new(10, 10)), fits)
    }

    #[test]
    fn the_estimate_pads_each_copy_once_per_axis() {
        let piece = |width, height, copies| Piece { size: Size::new(width, height), copies, ..Piece::parse("#", 1) };
        let pieces = [piece(7, 10, 3), piece(7, 13, 2), piece(6, 8, 6)];
        let settings = SizeSettings { free_space_tiles_quantity: 3, ..SizeSettings::default() };
        let size = MapGridBuilder::new(&settings, true, &Limits::default()).estimate(pieces.iter(), 0.0);
        assert_eq!(size, Ok(Size::new(43, 43)));
    }

    #[test]
    fn only_an_automatic_size_grows_unasked() {
        let mut settings = SizeSettings::default();
        assert_eq!(size_that_fits(&settings, 12), Ok(Size::new(12, 12)));
        settings.map_size = MapSize { map_width: 9, map_height: 8 };
        assert_eq!(size_that_fits(&settings, 12).unwrap_err().pointer(), Some("/mapSize"));
        settings.place_reject_resolver = Some(RejectResolver::AutoGrow);
        assert_eq!(size_that_fits(&settings, 12), Ok(Size::new(9, 12)));
    }
}
