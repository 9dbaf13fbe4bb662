//! The size of a map: given, or as large as its contents need.

use super::Standard;
use crate::config::SizeSettings;
use crate::error::{Code, Error, Result};
use crate::grid::Size;
use crate::limits::Limits;
use crate::placing::Piece;

/// Enough for a frame, a spawn and the player's body.
const SMALLEST_SIDE: u64 = 7;
/// The cells of the smallest automatic landscape: fewer leave no room for its bands.
const SMALLEST_LANDSCAPE: f64 = 62.0 * 62.0;
/// The width of a dungeon of automatic size, over its height.
const DUNGEON_ASPECT: f64 = 1.45;

/// Chooses the size of overworld maps, interiors and dungeons.
pub trait MapGridBuilder: Send + Sync {
    /// The size to try. If the contents do not fit and the config lets the map grow, it is asked again, about
    /// twenty times at most.
    fn size(&self, request: &SizeRequest<'_>) -> Result<Size>;
}

/// What a [`MapGridBuilder`] is asked.
#[derive(Clone, Copy, Debug)]
pub struct SizeRequest<'a> {
    pub(crate) given: Option<Size>,
    pub(crate) too_small: Option<Size>,
    pub(crate) contents: Contents<'a>,
    pub(crate) limits: &'a Limits,
}

/// What a map is to hold.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Contents<'a> {
    Pieces(Pieces<'a>),
    /// About `cells` of rooms with their walls, in whole steps of `unit`, and a `rim` around them all.
    Rooms {
        cells: f64,
        unit: Size,
        rim: Size,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pieces<'a> {
    pub settings: &'a SizeSettings,
    pub pieces: &'a [Piece],
    pub stairs: &'a [Piece],
    /// Those of zones and streets.
    pub other_cells: f64,
    pub has_frame: bool,
    /// In a landscape, the share of the map on which one can walk.
    pub walkable_share: Option<f64>,
}

impl SizeRequest<'_> {
    /// The config's `mapSize`, if it gives one.
    pub fn given(&self) -> Option<Size> {
        self.given
    }

    /// The size that was tried last and had no room for the contents; none at first.
    pub fn too_small(&self) -> Option<Size> {
        self.too_small
    }

    pub(crate) fn put_to(&self, stage: &dyn MapGridBuilder) -> Result<Size> {
        let size = stage.size(self)?;
        if size.rect().is_empty() {
            return Err(Error::invalid(Code::BadScene, format!("the MapGridBuilder gave the size {size}")));
        }
        self.checked(size.width as u64, size.height as u64)
    }

    fn checked(&self, width: u64, height: u64) -> Result<Size> {
        self.limits.check_map(width, height).map(|()| Size::new(width as i32, height as i32))
    }

    fn estimate(&self, contents: Pieces<'_>) -> Result<Size> {
        let Pieces { pieces, stairs, .. } = contents;
        let size = self.square(contents, pieces.iter().chain(stairs), contents.other_cells)?;
        if let Some(share) = contents.walkable_share {
            // Shores and slopes leave about half of the walkable land fit to build on.
            return self.square(
                contents,
                [].iter(),
                (2.0 * size.area() as f64 / share.max(0.05)).max(SMALLEST_LANDSCAPE),
            );
        }
        // A room is as wide as its back wall needs, and only as deep as it then has to be.
        let length = |piece: &Piece| u64::from(piece.copies) * piece.size.width as u64;
        let wall: u64 = pieces.iter().filter(|piece| piece.back_wall.is_some()).map(length).sum();
        if wall == 0 {
            return Ok(size);
        }
        let width = (wall + stairs.iter().map(length).sum::<u64>() + 3).max(size.width as u64);
        self.checked(width, (size.area() as u64).div_ceil(width).max(width * 2 / 3).max(SMALLEST_SIDE))
    }

    /// The square that should hold `pieces` and `other_cells` more.
    fn square<'p>(
        &self,
        contents: Pieces<'_>,
        pieces: impl Iterator<Item = &'p Piece>,
        other_cells: f64,
    ) -> Result<Size> {
        let settings = contents.settings;
        let slack = f64::from(settings.free_space_tiles_quantity) * settings.free_tiles_multiplier;
        let (mut area, mut longest) = (other_cells, 0.0_f64);
        for piece in pieces.filter(|piece| piece.copies > 0) {
            let clearance = f64::from(piece.spacing.clearance) * settings.free_space_multiplier;
            let padding = (slack + clearance) * settings.map_size_free_space_sides_multiplier;
            let (width, height) = (f64::from(piece.size.width) + padding, f64::from(piece.size.height) + padding);
            area += width * height * f64::from(piece.copies);
            longest = longest.max(width).max(height);
        }
        let borders = 2 * u64::from(settings.minimum_distance_from_borders) + u64::from(contents.has_frame);
        // A square root is exactly rounded on every platform.
        let side = (area.sqrt().max(longest).ceil() as u64).saturating_add(borders).max(SMALLEST_SIDE);
        self.checked(side, side)
    }

    /// A given size gains only rows.
    fn grown(&self, size: Size) -> Result<Size> {
        let more = |side: i32, share: i32| (side + (side / share).max(1)) as u64;
        match self.given {
            Some(_) => self.checked(size.width as u64, more(size.height, 4)),
            None => self.checked(more(size.width, 10), more(size.height, 10)),
        }
    }
}

impl MapGridBuilder for Standard {
    fn size(&self, request: &SizeRequest<'_>) -> Result<Size> {
        match (request.contents, request.too_small, request.given) {
            (Contents::Pieces(_), Some(size), _) => request.grown(size),
            (_, _, Some(given)) => Ok(given),
            (Contents::Pieces(pieces), None, None) => request.estimate(pieces),
            (Contents::Rooms { cells, unit, rim }, _, None) => {
                let width = (cells * DUNGEON_ASPECT).sqrt();
                let side = |cells: f64, unit: i32, rim: i32| {
                    ((cells / f64::from(unit)).ceil() * f64::from(unit) + f64::from(rim)).max(1.0) as u64
                };
                request.checked(side(width, unit.width, rim.width), side(cells / width, unit.height, rim.height))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size_from(stage: &dyn MapGridBuilder, given: Option<Size>, too_small: Option<Size>) -> Result<Size> {
        let piece = |width, height, copies| Piece { size: Size::new(width, height), copies, ..Piece::parse("#", 1) };
        let contents = Contents::Pieces(Pieces {
            settings: &SizeSettings { free_space_tiles_quantity: 3, ..SizeSettings::default() },
            pieces: &[piece(7, 10, 3), piece(7, 13, 2), piece(6, 8, 6)],
            stairs: &[],
            other_cells: 0.0,
            has_frame: true,
            walkable_share: None,
        });
        SizeRequest { given, too_small, contents, limits: &Limits::default() }.put_to(stage)
    }

    #[test]
    fn the_estimate_pads_each_copy_once_per_axis() {
        assert_eq!(size_from(&Standard, None, None), Ok(Size::new(43, 43)));
    }

    #[test]
    fn an_automatic_size_grows_both_ways_and_a_given_one_by_rows() {
        let size = Some(Size::new(20, 20));
        assert_eq!(size_from(&Standard, None, size), Ok(Size::new(22, 22)));
        assert_eq!(size_from(&Standard, size, size), Ok(Size::new(20, 25)));
    }

    #[test]
    fn any_stage_is_held_to_the_limits() {
        struct Fixed(Size);
        impl MapGridBuilder for Fixed {
            fn size(&self, _: &SizeRequest<'_>) -> Result<Size> {
                Ok(self.0)
            }
        }
        assert!(size_from(&Fixed(Size::new(-3, 9)), None, None).unwrap_err().is(Code::BadScene));
        assert!(size_from(&Fixed(Size::new(i32::MAX, 9)), None, None).unwrap_err().is(Code::LimitExceeded));
    }
}
