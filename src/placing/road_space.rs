//! Where roads can still run while things are placed on a map.

use super::Piece;
use super::floor_space::stays_open;
use crate::grid::{Cell, Mask, Rect, Size};

#[derive(Clone, Debug)]
pub(crate) struct RoadSpace {
    /// Where no road may run.
    pub closed: Mask,
    /// Where roads run only if they must.
    pub covered: Mask,
    /// The roads so far, and the approaches that will become roads.
    pub kept: Mask,
    /// Where streets are planned. It is given up once the roads are laid.
    pub planned: Mask,
    /// No piece may cut in two the cells where roads can run. That costs room, so it is off until it is needed.
    pub must_stay_joined: bool,
}

impl RoadSpace {
    /// An empty map that is open everywhere.
    pub fn new(size: Size) -> Self {
        let none = Mask::new(size);
        Self { closed: none.clone(), covered: none.clone(), kept: none.clone(), planned: none, must_stay_joined: false }
    }

    /// Whether `piece`, with its top left at `origin`, keeps as far from roads and streets as it must.
    pub fn has_room(&self, piece: &Piece, origin: Cell) -> bool {
        let area = Rect::at(origin, piece.size);
        !self.planned.any_in(area)
            && piece.spacing.off_road().is_none_or(|margin| !self.kept.any_in(area.grown(margin)))
    }

    pub fn stays_open(&self, piece: &Piece, origin: Cell) -> bool {
        !self.must_stay_joined || stays_open(&self.closed, &piece.stops_roads, origin)
    }

    pub fn place(&mut self, piece: &Piece, origin: Cell) {
        piece.stops_roads.iter().for_each(|run| self.closed.insert_rect(run.moved(origin)));
        piece.covers.iter().for_each(|run| self.covered.insert_rect(run.moved(origin)));
    }
}
