//! Whether one more piece fits on a map with roads, by its floor, its roads and its land together.

use super::{Approach, FloorSpace, Piece, RoadSpace};
use crate::grid::{Cell, Mask, Rect, Size};

#[derive(Clone, Debug)]
pub(crate) struct Site {
    pub floor: FloorSpace,
    pub roads: RoadSpace,
    /// By the `habitat` of a piece.
    pub habitats: Vec<Habitat>,
    /// Where a player can get to, once that is known.
    pub reached: Option<Mask>,
}

#[derive(Clone, Debug)]
pub(crate) struct Habitat {
    /// Where its pieces may not stand.
    pub foreign: Mask,
    /// The bands that it names, for messages; empty if any will do.
    pub bands: String,
}

impl Site {
    /// An empty map that is open everywhere.
    pub fn new(size: Size) -> Self {
        Self { floor: FloorSpace::new(size), roads: RoadSpace::new(size), habitats: Vec::new(), reached: None }
    }

    pub fn size(&self) -> Size {
        self.floor.size()
    }

    /// Whether `piece` can stand with its top left at `origin`, and leave every open cell as reachable as before.
    pub fn fits(&self, piece: &Piece, origin: Cell) -> bool {
        self.floor.has_room(piece, origin)
            && self.roads.has_room(piece, origin)
            && piece.habitat.is_none_or(|habitat| !self.habitats[habitat].foreign.any_in(piece.base.moved(origin)))
            && piece.approaches.iter().all(|approach| self.has_room_for(approach, origin))
            && (!piece.is_pickup || self.reached.iter().all(|reached| reached.any_in(Rect::at(origin, piece.size))))
            && self.floor.stays_open(piece, origin)
            && self.roads.stays_open(piece, origin)
    }

    /// Whether a road can run along `approach`, moved by `origin`.
    pub fn has_room_for(&self, approach: &Approach, origin: Cell) -> bool {
        let is_free =
            |cell| self.size().contains(cell) && !self.roads.closed.contains(cell) && !self.floor.bodies.contains(cell);
        approach.cells.iter().all(|&cell| is_free(cell + origin))
    }

    pub fn place(&mut self, piece: &Piece, origin: Cell) {
        self.floor.place(piece, origin);
        self.roads.place(piece, origin);
        let cells = piece.approaches.iter().flat_map(|approach| &approach.cells);
        cells.for_each(|&cell| self.keep_for_road((cell + origin).into()));
    }

    /// Keeps `cells` for a road, and the cells around them for its edge tiles.
    pub fn keep_for_road(&mut self, cells: Rect) {
        self.roads.kept.insert_rect(cells);
        self.floor.taken.insert_rect(cells.grown(1));
    }

    /// Makes `network` road, over whatever terrain it crosses.
    pub fn pave(&mut self, network: &Mask) {
        self.floor.impassable -= network;
        self.floor.taken |= &network.grown(1);
        self.roads.kept |= network;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_house_needs_room_for_its_road_and_keeps_it() {
        let (mut site, house) = (Site::new(Size::new(9, 6)), Piece::parse("#D# .A.", 0));
        assert!(!site.fits(&house, Cell::new(1, 4)));
        site.place(&house, Cell::new(1, 1));
        assert!(!site.fits(&Piece::parse("o", 0), Cell::new(2, 3)));
    }
}
