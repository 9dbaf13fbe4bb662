//! The large facts of one map: where things may be built, its plan, and where roads leave it.

use std::sync::Arc;

use super::pinned::Pinned;
use crate::config::{Plan, Side};
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::scene::Surround;

pub(super) struct Geography {
    pub size: Size,
    /// Where in the world its top left cell lies.
    pub origin: Cell,
    /// Nothing is built outside it, but for the ways of the exits.
    pub inner: Rect,
    /// None without a settlement.
    pub plan: Option<Plan>,
    /// The middle of the settlement, or where the trails meet.
    pub centre: Cell,
    /// What the settlement's lanes and farms spread over.
    pub settled: Rect,
    /// What the landmarks spread over.
    pub inland: Rect,
    pub exits: Vec<Exit>,
    /// Of the streets that lead to them.
    pub main_rank: Rank,
    /// The copies of each kind.
    pub buildings: Vec<u32>,
    pub landmarks: Vec<u32>,
    /// In an endless world, the cells of this district and then those of its neighbours. Else none.
    pub districts: Vec<Rect>,
    pub pins: Vec<Pinned>,
    /// If it is an area of a base map.
    pub infill: Option<Infilling>,
}

pub(super) struct Infilling {
    pub surround: Arc<Surround>,
    pub contacts: Vec<Contact>,
    /// Its houses belong to a settlement that has its heart elsewhere.
    pub is_annex: bool,
    /// The area itself says what its land is to be, which then fills it almost to the rim.
    pub has_own_land: bool,
    /// Earlier tries had too little room, so houses stand wall to wall.
    pub is_cramped: bool,
    /// A road that finds no way on is a setback, and not just a warning.
    pub is_strict: bool,
}

/// Cells of a drawn road that a new one can go on from.
pub(super) struct Contact {
    pub cells: Vec<Cell>,
    pub rank: Rank,
}

impl Geography {
    pub fn is_endless(&self) -> bool {
        !self.districts.is_empty()
    }

    pub fn surround(&self) -> Option<&Surround> {
        self.infill.as_ref().map(|infill| &*infill.surround)
    }

    /// How far from its target a copy may stand, if it can be left out. `near` is that for an optional one.
    pub fn reach(&self, is_optional: bool, near: i32) -> Option<i32> {
        let whole = self.infill.as_ref().map(|_| self.size.width.max(self.size.height));
        (is_optional || self.is_endless()).then_some(near).or(whole)
    }

    /// The cells of the map, in the world.
    pub fn area(&self) -> Rect {
        Rect::at(self.origin, self.size)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Highway,
    Street,
    Footpath,
}

#[derive(Clone, Debug)]
pub(super) struct Exit {
    pub side: Side,
    pub rank: Rank,
    /// From the map's outermost ring to where the roads take over; never empty.
    pub way: Vec<Cell>,
}

impl Exit {
    pub fn inward(&self) -> Direction {
        self.side.outward().opposite()
    }

    pub fn outer_end(&self) -> Cell {
        self.way[0]
    }

    pub fn inner_end(&self) -> Cell {
        self.way[self.way.len() - 1]
    }
}

/// The cells of a map of `size` that are kept level and dry around `ways`.
pub(super) fn levelled(size: Size, ways: impl IntoIterator<Item = Cell>) -> Mask {
    let mut cells = Mask::new(size);
    ways.into_iter().for_each(|cell| cells.insert_rect(Rect::from(cell).grown(4)));
    cells
}
