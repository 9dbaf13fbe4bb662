//! Changes the corners of a field until a terrain set can draw it, and leaves alone those that are drawn already.

use std::collections::BTreeSet;

use crate::gather::Gather;
use crate::grid::{Cell, Grid, Mask};
use crate::pack::{Colour, TerrainSet};

const MOST_ROUNDS: usize = 12;
/// A border of more cells is not followed.
const LONGEST_STRIP: usize = 1500;
/// In the order of a tile's corners.
const CORNERS: [(i32, i32); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

/// Corners, and the colour that they are to get.
type Change = (Vec<Cell>, Colour);

pub(crate) struct Stitcher<'a> {
    set: &'a TerrainSet,
    /// The cells that need a tile. One with no colour at any corner needs none.
    cells: &'a Mask,
    fixed: &'a Mask,
    /// The pairs of colours that share a tile, both ways round.
    meetings: BTreeSet<(Colour, Colour)>,
}

impl<'a> Stitcher<'a> {
    pub fn new(set: &'a TerrainSet, cells: &'a Mask, fixed: &'a Mask) -> Self {
        let pairs = |&corners: &[Colour; 4]| corners.into_iter().flat_map(move |one| corners.map(|other| (one, other)));
        Self { set, cells, fixed, meetings: set.tiles.keys().flat_map(pairs).gather() }
    }

    /// If it fails, it gives a cell that no tile can draw.
    pub fn stitch(&self, field: &mut Grid<Colour>) -> Result<(), Cell> {
        for round in 0..MOST_ROUNDS {
            let flawed: Vec<Cell> = self.cells.cells().filter(|&cell| self.flaw(field, cell) > 0).collect();
            if flawed.is_empty() {
                return Ok(());
            }
            flawed.into_iter().for_each(|cell| self.mend(field, cell, round));
        }
        self.cells.cells().find(|&cell| self.flaw(field, cell) > 0).map_or(Ok(()), Err)
    }

    /// Makes the smallest change that helps. In later rounds, one that does no harm may lead to such a one.
    fn mend(&self, field: &mut Grid<Colour>, cell: Cell, round: usize) {
        if self.flaw(field, cell) == 0 {
            return;
        }
        let best = |rated: &[(i32, Change)]| {
            let helpful = rated.iter().filter(|(gain, _)| *gain > 0);
            helpful.min_by_key(|(gain, change)| (-gain, change.0.len())).map(|(_, change)| change.clone())
        };
        let changes = self.small_changes(field, cell);
        let small = self.rated(field, changes);
        let harmless: Vec<&Change> = small.iter().filter(|(gain, _)| *gain == 0).map(|(_, change)| change).collect();
        let chosen = best(&small)
            .or_else(|| {
                let strips = self.strips(field, cell);
                best(&self.rated(field, strips))
            })
            .or_else(|| harmless.get(round * 7 % harmless.len().max(1)).filter(|_| round > 0).map(|&own| own.clone()));
        if let Some((corners, colour)) = chosen {
            corners.into_iter().for_each(|corner| field[corner] = colour);
        }
    }

    /// 0 if a tile can draw `cell`, 1 if only its shape is missing, and more if its colours do not go together.
    fn flaw(&self, field: &Grid<Colour>, cell: Cell) -> i32 {
        if !self.cells.contains(cell) {
            return 0;
        }
        let corners = colours(field, cell);
        if corners == [0; 4] || self.set.tiles.contains_key(&corners) {
            return 0;
        }
        let other = corners.into_iter().find(|&colour| colour != corners[0]).unwrap_or(corners[0]);
        let is_a_pair = corners.iter().all(|colour| [corners[0], other].contains(colour));
        if is_a_pair && self.meetings.contains(&(corners[0], other)) { 1 } else { 6 }
    }

    /// Each of `changes` with how much it lessens the flaws.
    fn rated(&self, field: &mut Grid<Colour>, changes: Vec<Change>) -> Vec<(i32, Change)> {
        let rate = |change: Change| {
            let (corners, colour) = &change;
            let cells: BTreeSet<Cell> =
                corners.iter().flat_map(|corner| CORNERS.map(|(x, y)| corner.offset(-x, -y))).gather();
            let flaws = |field: &Grid<Colour>| cells.iter().map(|&cell| self.flaw(field, cell)).sum::<i32>();
            let before = flaws(field);
            let old: Vec<Colour> = corners.iter().map(|&at| std::mem::replace(&mut field[at], *colour)).collect();
            let gain = before - flaws(field);
            corners.iter().zip(old).for_each(|(&corner, colour)| field[corner] = colour);
            (gain, change)
        };
        changes.into_iter().map(rate).collect()
    }

    fn neighbours_of(&self, colour: Colour) -> impl Iterator<Item = Colour> {
        self.meetings.range((colour, 0)..=(colour, Colour::MAX)).map(|&(_, other)| other)
    }

    /// Those that give some corners of `cell` one colour.
    fn small_changes(&self, field: &Grid<Colour>, cell: Cell) -> Vec<Change> {
        let palette: BTreeSet<Colour> =
            colours(field, cell).into_iter().flat_map(|own| self.neighbours_of(own)).gather();
        let mut changes = Vec::new();
        for colour in palette {
            let corners = CORNERS.map(|(x, y)| cell.offset(x, y)).into_iter();
            let loose: Vec<Cell> = corners.filter(|&at| !self.fixed.contains(at) && field[at] != colour).collect();
            let chosen = |bits: usize| {
                (0..loose.len()).filter(|place| bits >> place & 1 == 1).map(|place| loose[place]).collect()
            };
            changes.extend((1..1 << loose.len()).map(|bits| (chosen(bits), colour)));
        }
        changes
    }

    /// Those that lay a third colour all along the border between two of `cell`. Where three meet that share no tile, only
    /// that helps.
    fn strips(&self, field: &Grid<Colour>, cell: Cell) -> Vec<Change> {
        let own: BTreeSet<Colour> = colours(field, cell).into_iter().gather();
        let mut changes = Vec::new();
        for (&one, &other) in
            own.iter().flat_map(|one| own.iter().map(move |other| (one, other))).filter(|(a, b)| a < b)
        {
            let has_both = |cell: &Cell| {
                self.cells.contains(*cell) && [one, other].iter().all(|colour| colours(field, *cell).contains(colour))
            };
            let onward = |cell: &Cell| cell.neighbours().into_iter().filter(has_both);
            let border: Vec<Cell> = pathfinding::prelude::bfs_reach(cell, onward).take(LONGEST_STRIP).collect();
            let corners: BTreeSet<Cell> =
                border.iter().flat_map(|cell| CORNERS.map(|(x, y)| cell.offset(x, y))).gather();
            for sides in [&[one][..], &[other], &[one, other]] {
                let loose =
                    corners.iter().copied().filter(|&at| !self.fixed.contains(at) && sides.contains(&field[at]));
                let loose: Vec<Cell> = loose.collect();
                changes.extend(self.neighbours_of(one).map(|colour| (loose.clone(), colour)));
            }
        }
        changes
    }
}

fn colours(field: &Grid<Colour>, cell: Cell) -> [Colour; 4] {
    CORNERS.map(|(x, y)| field[cell.offset(x, y)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Gid;
    use crate::grid::Size;
    use crate::pack::Choice;

    /// Stitches corners that are given as digits, with a set that joins only `pairs`. The top row is fixed.
    fn stitched(pairs: &[[Colour; 2]], picture: &str) -> Result<Grid<Colour>, Cell> {
        let shapes = (0..16).filter(|bits| ![0b1001, 0b0110].contains(bits));
        let tiles =
            pairs.iter().flat_map(|pair| shapes.clone().map(|bits| [0, 1, 2, 3].map(|at| pair[bits >> at & 1])));
        let set =
            TerrainSet { tiles: tiles.map(|own| (own, Choice::even([Gid(1)]))).collect(), ..TerrainSet::default() };
        let rows: Vec<&str> = picture.split_whitespace().collect();
        let size = Size::new(rows[0].len() as i32, rows.len() as i32);
        let mut field = Grid::new(size, 0);
        field.values_mut().iter_mut().zip(rows.concat().bytes()).for_each(|(colour, digit)| *colour = digit - b'0');
        let top = field.values()[..size.width as usize].to_vec();
        let (cells, fixed) =
            (!Mask::new(Size::new(size.width - 1, size.height - 1)), Mask::of_rect(size, Size::new(99, 1).rect()));
        Stitcher::new(&set, &cells, &fixed).stitch(&mut field)?;
        assert!(
            field.values().starts_with(&top)
                && cells.cells().all(|cell| set.tiles.contains_key(&colours(&field, cell)))
        );
        Ok(field)
    }

    #[test]
    fn a_shore_is_led_round_water_that_would_meet_the_grass() {
        let picture = "1122333333332211 1122333333332211 1113333333333111 1113333333333111 1111333333331111 1111111111111111 1111111111111111";
        let field = stitched(&[[1, 2], [2, 3], [1, 3]], picture).unwrap();
        assert_eq!(field[Cell::new(8, 2)], 3);
    }

    #[test]
    fn a_saddle_is_mended_and_a_join_that_no_tile_draws_is_named() {
        assert!(stitched(&[[1, 2]], "1211 1121 1111").is_ok());
        assert_eq!(stitched(&[[1, 2], [2, 3]], "1133 1133 1133").err(), Some(Cell::new(1, 0)));
    }
}
