//! The order in which places are tried for the copies of an element or a spot.

use super::Standard;
use crate::config::{PlacementOrder, PlacementSettings};
use crate::grid::{Cell, Rect, Size};
use crate::placing::{FloorSpace, Piece, candidates};
use crate::random::{Random, Seed};

/// Proposes places for elements and spots on overworld maps and in interiors.
///
/// Each copy takes the first place at which it fits, and the next copy goes on from there. A map only fills up, so a
/// place that failed once would fail again. Where `town` has a place for a copy, that comes first.
pub trait PositionFinder: Send + Sync {
    /// Top left cells, the best first. The search ends after four times as many as [`PlaceRequest::origins`] holds.
    fn places(&self, request: &PlaceRequest<'_>) -> Places;
}

/// The places that are still to be tried.
pub type Places = Box<dyn Iterator<Item = Cell>>;

/// What a [`PositionFinder`] is asked, once for each element or spot on a map.
#[derive(Clone, Copy, Debug)]
pub struct PlaceRequest<'a> {
    pub(crate) piece: &'a Piece,
    pub(crate) floor: &'a FloorSpace,
    pub(crate) preference: Preference,
    pub(crate) seed: Seed,
}

impl PlaceRequest<'_> {
    /// The name of the element, or the key of the spot.
    pub fn name(&self) -> &str {
        &self.piece.name
    }

    /// The size of one copy.
    pub fn size(&self) -> Size {
        self.piece.size
    }

    /// The cells on which a copy's top left may lie.
    pub fn origins(&self) -> Rect {
        self.floor.origins(self.piece)
    }

    /// Chance for this element on this map.
    pub fn random(&self) -> Random {
        self.seed.branch(self.name()).stream("places")
    }

    pub(crate) fn put_to(&self, stage: &dyn PositionFinder) -> impl Iterator<Item = Cell> + use<> {
        let origins = self.origins();
        stage.places(self).take(4 * origins.size().area()).filter(move |&origin| origins.contains(origin))
    }
}

impl PositionFinder for Standard {
    fn places(&self, request: &PlaceRequest<'_>) -> Places {
        let (PlaceRequest { piece, floor, .. }, origins, mut random) = (request, request.origins(), request.random());
        let spare = Cell::new(floor.size().width - piece.size.width, floor.size().height - piece.size.height);
        match request.preference {
            _ if piece.centre_rank.is_some() && piece.back_wall.is_none() => {
                Box::new(candidates::outward(origins, Cell::new(spare.x / 2, spare.y / 2)))
            }
            Preference::ReadingOrder => Box::new(origins.cells()),
            Preference::NearBorders => Box::new(candidates::from_the_borders(origins, random)),
            Preference::Anywhere => Box::new(candidates::scattered(origins, &mut random)),
        }
    }
}

/// Which places are tried first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preference {
    Anywhere,
    ReadingOrder,
    NearBorders,
}

impl Preference {
    pub fn of(settings: &PlacementSettings) -> Self {
        match settings.place_elements_order {
            PlacementOrder::InOrder => Self::ReadingOrder,
            PlacementOrder::Random if settings.place_elements_closer_to_borders => Self::NearBorders,
            PlacementOrder::Random => Self::Anywhere,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn place_with(stage: &dyn PositionFinder, preference: Preference, piece: &Piece, size: Size) -> Vec<Cell> {
        let mut floor = FloorSpace::new(size);
        let places = PlaceRequest { piece, floor: &floor, preference, seed: Seed(5) }.put_to(stage);
        places.filter(|&origin| floor.fits(piece, origin).then(|| floor.place(piece, origin)).is_some()).collect()
    }

    fn place_all(preference: Preference, piece: &Piece, size: Size) -> Vec<Cell> {
        place_with(&Standard, preference, piece, size)
    }

    #[test]
    fn a_search_without_end_or_far_off_the_map_does_no_harm() {
        struct Wild;
        impl PositionFinder for Wild {
            fn places(&self, _: &PlaceRequest<'_>) -> Places {
                Box::new([Cell::new(i32::MAX, i32::MAX), Cell::new(1, 1)].into_iter().cycle())
            }
        }
        assert_eq!(place_with(&Wild, Preference::Anywhere, &Piece::parse("oo", 0), Size::new(5, 5)), [Cell::new(1, 1)]);
    }

    #[test]
    fn reading_order_packs_copies_a_clearance_apart() {
        let origins = place_all(Preference::ReadingOrder, &Piece::parse("oo oo", 1), Size::new(5, 5));
        assert_eq!(origins, [(0, 0), (3, 0), (0, 3), (3, 3)].map(|(x, y)| Cell::new(x, y)));
    }

    #[test]
    fn near_borders_takes_the_corners_first() {
        let mut corners = place_all(Preference::NearBorders, &Piece::parse("o", 0), Size::new(9, 7))[..4].to_vec();
        corners.sort();
        assert_eq!(corners, [(0, 0), (8, 0), (0, 6), (8, 6)].map(|(x, y)| Cell::new(x, y)));
    }

    #[test]
    fn a_centred_piece_starts_in_the_middle() {
        let piece = Piece { centre_rank: Some(1), ..Piece::parse("ooo", 0) };
        assert_eq!(place_all(Preference::Anywhere, &piece, Size::new(11, 9))[0], Cell::new(4, 4));
    }

    #[test]
    fn a_random_search_finds_the_very_last_place() {
        assert_eq!(place_all(Preference::Anywhere, &Piece::parse("o", 0), Size::new(13, 7)).len(), 13 * 7);
    }
}
