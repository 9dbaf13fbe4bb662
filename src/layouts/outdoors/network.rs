//! Turns the ways that were laid one by one into a network that looks planned: with loops, and without stubs.

use std::collections::VecDeque;

use super::crossings::CrossingKind;
use super::geography::Rank;
use super::roadworks::{Goal, Roadworks, Trip};
use crate::error::Result;
use crate::grid::{Cell, Mask, Rect};

/// A short cut is made to a place that is more than this many steps away along the roads.
const LONG_WAY_ROUND: u32 = 56;
/// It has no more cells than this.
const LONGEST_SHORT_CUT: i32 = 30;
/// A footpath of no more cells between two streets is a street too.
const LONGEST_NARROWING: i32 = 7;
/// The steps to the cells around one, clockwise from the top.
const AROUND: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

impl Roadworks<'_> {
    /// Builds a footpath from each of `starts` to any road that is near as the crow flies, but far along the roads.
    pub fn add_short_cuts(&mut self, starts: &[Cell]) -> Result<()> {
        for &start in starts {
            let far = self.built.clone() - &self.within_steps(start, LONG_WAY_ROUND) - &self.closed;
            if self.closed.contains(start) || !far.any_in(Rect::from(start).grown(LONGEST_SHORT_CUT * 2 / 3)) {
                continue;
            }
            let trip = Trip { is_winding: false, ..Trip::winding(start, Goal::Any(&far), 7) };
            let way = self.route(trip)?.unwrap_or_default();
            let new: Vec<Cell> = way.iter().copied().filter(|&cell| !self.built.contains(cell)).collect();
            let needs_crossing = new.iter().any(|&cell| self.crossing_ways.contains(cell));
            if way.len() as i32 <= LONGEST_SHORT_CUT && !needs_crossing {
                self.build(&new, Rank::Footpath);
            }
        }
        Ok(())
    }

    fn within_steps(&self, start: Cell, most: u32) -> Mask {
        let (mut seen, mut pending) = (Mask::of_cells(self.built.size(), [start]), VecDeque::from([(start, 0)]));
        while let Some((cell, steps)) = pending.pop_front().filter(|&(_, steps)| steps < most) {
            for next in cell.neighbours() {
                if self.built.contains(next) && !seen.contains(next) {
                    seen.insert(next);
                    pending.push_back((next, steps + 1));
                }
            }
        }
        seen
    }

    /// Takes back every cell that joins nothing, which removes dead ends and the bulges where two ways run side by side.
    pub fn prune(&mut self) {
        let loose = self.built.clone() - &self.fixed;
        // The last goes first, so footpaths give way to streets.
        let mut pending: Vec<Cell> =
            (loose.clone() & &self.roads).cells().chain((loose - &self.roads).cells()).collect();
        while let Some(cell) = pending.pop() {
            let is_loose = self.built.contains(cell) && !self.fixed.contains(cell);
            if is_loose && is_spare(cell, &self.built) && (!self.roads.contains(cell) || is_spare(cell, &self.roads)) {
                self.unbuild(cell);
                pending.extend(cell.neighbours());
            }
        }
    }

    /// Makes each dead end of a street a footpath, as far as its first fork. Those that end on `kept` stay.
    pub fn narrow_dead_ends(&mut self, kept: &Mask) {
        let among = |cell: Cell, cells: &Mask| {
            cell.neighbours().into_iter().filter(|&next| cells.contains(next)).collect::<Vec<_>>()
        };
        for mut cell in self.roads.clone().cells() {
            while let (&[next], false, true) = (
                &among(cell, &self.roads)[..],
                kept.contains(cell),
                self.roads.contains(cell) && among(cell, &self.built).len() < 3,
            ) {
                self.roads.remove(cell);
                cell = next;
            }
        }
    }

    /// Makes a street of each short footpath that only links others, where a road would else narrow for a few steps.
    pub fn widen_short_links(&mut self) {
        for runs in (self.built.clone() - &self.roads).regions() {
            let is_short = runs.iter().map(|run| run.width).sum::<i32>() <= LONGEST_NARROWING;
            if is_short && !runs.iter().any(|&run| self.fixed.any_in(run)) {
                runs.into_iter().for_each(|run| self.roads.insert_rect(run));
            }
        }
    }

    /// Widens each way to the deck of the bridge or the ramp that it uses.
    pub fn widen_at_crossings(&mut self) {
        for crossing in self.crossings.clone() {
            let is_road = crossing.is_on(&self.roads);
            let cells = match crossing.kind {
                CrossingKind::Bridge(art) if art.element.is_none() => continue,
                _ if is_road => crossing.way.union(crossing.deck),
                // A footpath opens into a patch of bare earth at each end.
                CrossingKind::Bridge(_) if crossing.is_on(&self.built) => crossing.with_aprons(),
                _ => continue,
            };
            let is_free = |cell: &Cell| crossing.deck.contains(*cell) || !self.occupied.contains(*cell);
            let cells: Vec<Cell> = cells.cells().filter(is_free).collect();
            self.build(&cells, Rank::Street);
            self.fixed.extend(cells);
        }
    }
}

/// Whether the members beside `cell` stay joined without it, and it leaves no hole.
fn is_spare(cell: Cell, members: &Mask) -> bool {
    let around = AROUND.map(|(dx, dy)| members.contains(cell.offset(dx, dy)));
    let sides = (0..8).step_by(2).filter(|&side| around[side]);
    let ends_a_group = |&side: &usize| !(around[side + 1] && around[(side + 2) % 8]);
    sides.clone().count() < 4 && sides.filter(ends_a_group).count() <= 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_spare_at_a_dead_end_and_in_a_bulge() {
        let is_spare = |picture| is_spare(Cell::new(1, 1), &Mask::parse(picture));
        assert!(is_spare("... ##. ...") && is_spare("##. ##. ...") && is_spare("### ### ..."));
        assert!(!is_spare("... ### ...") && !is_spare(".#. ##. ...") && !is_spare("### ### ###"));
    }
}
