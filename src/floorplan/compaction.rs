//! Gives the lines of a skeleton their places, one axis at a time.
//!
//! Each pass keeps apart only what lies side by side at that moment, and finds the best places for all lines at once: they
//! are the prices of a flow in which every tie is a pipe, and every wish a pipe as wide as it is strong.

use super::brief::{Brief, along};
use super::flow::{Network, UNLIMITED};
use super::order::Ordered;
use super::skeleton::{Skeleton, Tie, TieKind, axis_of, is_forward};
use crate::control::Control;
use crate::error::Result;

// How strong each wish is, for one cell.
const DOOR_IN_THE_MIDDLE: i64 = 1;
const GROW: i64 = 3;
const SMALL_ROOM: i64 = 4;
const SHORT_CORRIDOR: i64 = 8;
const NO_HUGE_ROOM: i64 = 14;
const SMALL_MAP: i64 = 30;
const DEMAND: i64 = 1 << 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// By the skeleton's own ties, with a wall's width for each, which is sure to keep everything apart.
    First,
    Shrink,
    /// Rooms take the space that is spare.
    Grow,
}

const PASSES: [Pass; 4] = [Pass::First, Pass::Shrink, Pass::Shrink, Pass::Grow];

pub(super) struct Compaction<'a> {
    brief: &'a Brief,
    skeleton: &'a Skeleton<'a>,
    /// For each axis and line. Two more lines lie before and after all others.
    places: [Vec<i32>; 2],
}

impl<'a> Compaction<'a> {
    /// For each axis, the places of the lines, the least of them 0.
    pub fn run(brief: &'a Brief, skeleton: &'a Skeleton<'a>, control: &Control) -> Result<[Vec<i32>; 2]> {
        let mut compaction = Self { brief, skeleton, places: [(); 2].map(|()| vec![0; skeleton.lines() + 2]) };
        for pass in PASSES {
            for axis in 0..2 {
                compaction.settle(axis, pass, control)?;
            }
        }
        Ok(compaction.places)
    }

    fn settle(&mut self, axis: usize, pass: Pass, control: &Control) -> Result<()> {
        let (own, pitch) = (self.skeleton.ties[axis].iter().copied(), self.brief.pitch(axis));
        let mut ties: Vec<Tie> = match pass {
            Pass::First => own.map(|tie| Tie { gap: tie.gap.max(pitch), ..tie }).collect(),
            _ => {
                own.filter(|tie| !matches!(tie.kind, TieKind::Wall | TieKind::Guide)).chain(self.walls(axis)).collect()
            }
        };
        let (start, end) = (self.skeleton.lines(), self.skeleton.lines() + 1);
        let mut is_tied = vec![[false; 2]; start];
        ties.iter().for_each(|tie| (is_tied[tie.from][0], is_tied[tie.to][1]) = (true, true));
        let to_the_edge = |(line, is_tied): (usize, [bool; 2])| match is_tied {
            [true, false] => Some(Tie { from: start, to: line, gap: 0, kind: TieKind::Guide }),
            [false, true] => Some(Tie { from: line, to: end, gap: 0, kind: TieKind::Guide }),
            _ => None,
        };
        ties.extend(is_tied.into_iter().enumerate().filter_map(to_the_edge));
        Ordered::new(end + 1, &ties).push(&mut self.places[axis]);

        let mut network = Network::new(self.places[axis].iter().map(|place| -place).collect());
        for tie in &ties {
            network.add(tie.from, tie.to, UNLIMITED, -tie.gap);
            self.add_wishes(tie, (axis, pass), &mut network);
        }
        network.add(end, start, if pass == Pass::Grow { DEMAND / 64 } else { SMALL_MAP }, 0);
        if let Some(room) = self.brief.front.filter(|_| axis == 1) {
            network.add(end, 2 * room + 1, DEMAND, 0);
        }
        network.solve(control)?;
        self.places[axis] = network.prices.iter().map(|price| network.prices[start] - price).collect();
        Ok(())
    }

    fn add_wishes(&self, &Tie { from, to, gap, kind }: &Tie, (axis, pass): (usize, Pass), network: &mut Network) {
        let brief = self.brief;
        let (at_least, at_most) = match kind {
            TieKind::Stretch(link) if brief.links[link].is_doorway => (None, [Some((gap, DEMAND)), None]),
            TieKind::Stretch(_) => (None, [Some((gap, SHORT_CORRIDOR)), None]),
            TieKind::Room(room) => match brief.rooms[room].most.map(|most| along(most, axis) - brief.width) {
                None if !self.skeleton.has_yard[room][axis] => (None, [Some((gap, DEMAND)), None]),
                None => (None, [Some((gap, SHORT_CORRIDOR)), None]),
                Some(most) if pass == Pass::Grow => (Some((most, GROW)), [Some((most, NO_HUGE_ROOM)), None]),
                Some(most) => (None, [Some((most, NO_HUGE_ROOM)), Some((gap, SMALL_ROOM))]),
            },
            TieKind::Door(room) if pass == Pass::Grow => {
                let half = (self.places[axis][2 * room + 1] - self.places[axis][2 * room]) / 2;
                (Some((half, DOOR_IN_THE_MIDDLE)), [None; 2])
            }
            _ => return,
        };
        at_least.into_iter().for_each(|(gap, strength)| _ = network.add(from, to, strength, -gap));
        at_most.into_iter().flatten().for_each(|(gap, strength)| _ = network.add(to, from, strength, gap));
    }

    /// A tie from each line across `axis` to those that face it, but between a room and its own doors.
    fn walls(&self, axis: usize) -> Vec<Tie> {
        let (brief, across, sides) = (self.brief, &self.places[1 - axis], 2 * self.brief.rooms.len());
        // Each with the rows that it and the wall behind it cover, and the rooms that it touches.
        let reach = brief.pitch(1 - axis);
        let of_room = |line: usize| (line, across[line & !1]..across[line | 1] + reach, [line / 2; 2]);
        let stretches = self.skeleton.stretches.iter().zip(sides..).filter(|(own, _)| axis_of(own.heading) != axis);
        let of_corridors = stretches.map(|(stretch, line)| {
            let [low, high] =
                if is_forward(stretch.heading) { stretch.ends } else { [stretch.ends[1], stretch.ends[0]] };
            let in_room = |end: usize| if end < sides { brief.width } else { 0 };
            (line, across[low] + in_room(low)..across[high] - in_room(high) + reach, stretch.ends.map(|end| end / 2))
        });
        let mut lines: Vec<_> = (0..sides).map(of_room).chain(of_corridors).collect();
        lines.sort_unstable_by_key(|&(line, ..)| (self.places[axis][line], line));

        let mut last_in_row = vec![usize::MAX; (across[across.len() - 1] + reach) as usize];
        let mut ties = Vec::new();
        for (number, (to, rows, rooms)) in lines.iter().enumerate() {
            let rows = &mut last_in_row[rows.start as usize..rows.end as usize];
            for (from, _, others) in rows.chunk_by(usize::eq).filter_map(|run| lines.get(run[0])) {
                let is_side_of = |line: usize, rooms: &[usize; 2]| line < sides && rooms.contains(&(line / 2));
                if !is_side_of(*from, rooms) && !is_side_of(*to, others) {
                    ties.push(Tie { from: *from, to: *to, gap: brief.pitch(axis), kind: TieKind::Wall });
                }
            }
            rows.fill(number);
        }
        ties
    }
}
