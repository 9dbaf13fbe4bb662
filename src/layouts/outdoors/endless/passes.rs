//! The stretch of road on which two districts meet. Each routes its own roads to its end of it.

use super::super::geography::{Exit, Rank};
use super::atlas::{Atlas, Tie};
use super::district::{BAND, District};
use super::waterways::Waterways;
use crate::grid::Cell;

/// It keeps this far from the ends of the border, so that it changes nothing of which a third district is unaware.
const FROM_THE_ENDS: i32 = 24;

pub(super) struct Pass {
    /// From west to east, or from north to south.
    pub cells: Vec<Cell>,
    pub middle: Cell,
}

impl Pass {
    /// It keeps clear of the rivers of both sides.
    pub fn between([one, other]: [(District, &Waterways); 2], atlas: &Atlas) -> Self {
        let (border, mut random) = (one.0.border(other.0), one.0.seed_with(other.0, atlas.seed).stream("pass"));
        let clearance = |along: &i32| {
            let cells = [-BAND, -BAND / 2, 0, BAND / 2, BAND].map(|past| border.cell(*along, past));
            cells.into_iter().map(|cell| one.1.distance(cell).min(other.1.distance(cell)).min(22)).min()
        };
        let places = [(); 6].map(|()| random.between(FROM_THE_ENDS, border.length - FROM_THE_ENDS));
        let along = places.into_iter().max_by_key(clearance).unwrap_or(FROM_THE_ENDS);
        // It bends once on each side, or it would be a long straight that shows where the borders lie.
        let bends =
            [(); 2].map(|()| (random.between(1, 9), random.between(2, 5), if random.chance(0.5) { 1 } else { -1 }));
        let aside = |past: i32| {
            let (start, cells, way) = bends[usize::from(past >= 0)];
            way * (past.abs() - start).clamp(0, cells)
        };
        let mut cells = Vec::new();
        for past in -BAND - 1..=BAND {
            cells.extend((aside(past - 1) != aside(past)).then(|| border.cell(along + aside(past - 1), past)));
            cells.push(border.cell(along + aside(past), past));
        }
        Self { cells, middle: border.cell(along, 0) }
    }

    /// As the exit of `district` toward its neighbour, in the cells of its map.
    pub fn exit(&self, district: District, other: District, rank: Rank) -> Exit {
        let (map, border) = (district.with_margin(), district.border(other));
        let mut way: Vec<Cell> =
            self.cells.iter().filter(|&&cell| map.contains(cell)).map(|&cell| cell - map.origin()).collect();
        if border.inward() < 0 {
            way.reverse();
        }
        Exit { side: border.side, rank, way }
    }
}

impl Atlas {
    /// Of the way between two neighbours. One that leads to no village and no farther is a footpath.
    pub fn rank(&self, one: District, other: District) -> Option<Rank> {
        let is_dead_end = |district: District| {
            let roads = district.neighbours().into_iter().filter(|&next| self.tie(district, next) == Some(Tie::Road));
            !self.has_village(district) && roads.take(2).count() < 2
        };
        let is_road = self.tie(one, other)? == Tie::Road && !is_dead_end(one) && !is_dead_end(other);
        Some(if is_road { Rank::Street } else { Rank::Footpath })
    }
}
