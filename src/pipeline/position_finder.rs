//! Finds each copy a place.

use super::{Piece, Site, candidates};
use crate::config::{PlacementOrder, PlacementSettings};
use crate::error::{Code, Error};
use crate::grid::{Cell, Rect, Size};
use crate::random::Seed;

/// The code of the error for a copy that finds no place. Another seed or a larger map may do better.
pub(crate) const NO_ROOM: Code = Code::MapTooSmall;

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

/// Origins still to be tried.
pub(crate) type Search = Box<dyn Iterator<Item = Cell>>;

/// Finds places on one map.
///
/// A map only fills up, so a place that failed for one copy fails for the next. Each piece therefore has one search,
/// which every copy resumes: all copies of a piece together try each place once.
pub(crate) struct PositionFinder {
    preference: Preference,
    seed: Seed,
    /// By the piece's position in the caller's list.
    searches: Vec<Option<Search>>,
}

impl PositionFinder {
    pub fn new(preference: Preference, seed: Seed) -> Self {
        Self { preference, seed, searches: Vec::new() }
    }

    /// The top left of a place for `piece`, which is the caller's piece number `key`.
    pub fn find(&mut self, site: &Site, key: usize, piece: &Piece) -> Option<Cell> {
        if self.searches.len() <= key {
            self.searches.resize_with(key + 1, || None);
        }
        let (preference, seed) = (self.preference, self.seed.branch(&piece.name));
        let search = self.searches[key].get_or_insert_with(|| search(site, piece, preference, seed));
        search.find(|&origin| site.fits(piece, origin))
    }
}

fn search(site: &Site, piece: &Piece, preference: Preference, seed: Seed) -> Search {
    let (origins, mut random) = (origins(site, piece), seed.stream("places"));
    let middle = Cell::new((site.size().width - piece.size.width) / 2, (site.size().height - piece.size.height) / 2);
    match preference {
        _ if piece.centre_rank.is_some() && piece.back_wall.is_none() => Box::new(candidates::outward(origins, middle)),
        Preference::ReadingOrder => Box::new(origins.cells()),
        Preference::NearBorders => Box::new(candidates::from_the_borders(origins, random)),
        Preference::Anywhere => Box::new(candidates::scattered(origins, &mut random)),
    }
}

/// Every top left that keeps `piece` where it may stand.
pub(crate) fn origins(site: &Site, piece: &Piece) -> Rect {
    let within =
        |area: Rect| Rect::new(area.x, area.y, area.width - piece.size.width + 1, area.height - piece.size.height + 1);
    match piece.back_wall {
        // Row 0 is the frame, which nothing covers.
        Some(rows) => Rect { y: (site.inside.y - rows).max(site.inside.y.min(1)), height: 1, ..within(site.inside) },
        None => within(site.buildable),
    }
}

/// The error for the copy of `piece` that found no place on a map of `size`, after `placed` others had.
pub(crate) fn no_room(piece: &Piece, placed: u32, size: Size) -> Error {
    let needed = piece.size.rect().grown(piece.spacing.apart()).size();
    let message = format!(
        "a map of {size} cells has no room for copy {} of {} of \"{}\", which needs {needed} free cells with its clearance",
        placed + 1,
        piece.copies.max(placed + 1),
        piece.name
    );
    Error::invalid(NO_ROOM, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn place_all(preference: Preference, piece: &Piece, size: Size) -> Vec<Cell> {
        let (mut site, mut finder) = (Site::new(size), PositionFinder::new(preference, Seed(5)));
        std::iter::from_fn(|| finder.find(&site, 0, piece).inspect(|&origin| site.place(piece, origin))).collect()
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
