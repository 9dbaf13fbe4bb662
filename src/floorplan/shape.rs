//! A drawing without lengths: which side each link leaves by, and how it bends.
//!
//! A walk around a face turns right where it meets a room and where it leaves it, and left at each corner of the room. Any
//! shape can be drawn in which that walk turns right four times in all, or left around the outside (Tamassia, 1987).

use super::brief::Brief;
use super::embedding::{Embedding, around, face};
use super::flow::{Network, UNLIMITED};
use crate::control::Control;
use crate::error::Result;
use crate::random::Random;

/// What the first to the fourth corner between two doors costs, so that doors spread over the sides.
const CORNER_COSTS: [i32; 4] = [0, 12, 14, 22];
const CORNER_CHANCE: i32 = 5;
const BEND_COST: i32 = 24;
const DOORWAY_BEND_COST: i32 = 10_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Shape {
    /// For each dart, the one that follows it around the face on its right.
    pub next: Vec<usize>,
    /// For each dart, the corners of the room that it enters which lie between it and the next.
    pub corners: Vec<i32>,
    /// For each link, its turns to the right, or if negative to the left.
    pub bends: Vec<i32>,
    /// The side by which the dart 0 leaves.
    pub first_side: i32,
}

impl Shape {
    /// One with few bends. Each room has four corners to give to the faces around it, and a bend hands one on.
    pub fn of(brief: &Brief, embedding: &Embedding, random: &mut Random, control: &Control) -> Result<Self> {
        let (next, rooms) = (embedding.next.clone(), brief.rooms.len());
        let (mut nodes, mut supplies) = (vec![0; next.len()], vec![4; rooms]);
        for first in std::iter::once(embedding.outer).chain(0..next.len()) {
            if nodes[first] == 0 {
                let length = face(&next, first).inspect(|&dart| nodes[dart] = supplies.len()).count() as i64;
                supplies.push(if first == embedding.outer { -4 } else { 4 } - 2 * length);
            }
        }
        let mut network = Network::new(vec![0; supplies.len()]);
        network.supplies = supplies;
        let pipes = |dart: usize| {
            let cost = |cost| cost + random.between(0, CORNER_CHANCE);
            let corners = CORNER_COSTS.map(cost).map(|cost| network.add(brief.tail(dart ^ 1), nodes[dart], 1, cost));
            let cost = if brief.links[dart / 2].is_doorway { DOORWAY_BEND_COST } else { BEND_COST };
            (corners, network.add(nodes[dart], nodes[dart ^ 1], UNLIMITED, cost))
        };
        let pipes: Vec<([usize; 4], usize)> = (0..next.len()).map(pipes).collect();
        network.solve(control)?;
        let flow = |pipe| network.flow(pipe) as i32;
        Ok(Self {
            next,
            corners: pipes.iter().map(|(corners, _)| corners.iter().copied().map(flow).sum()).collect(),
            bends: pipes.chunks(2).map(|darts| flow(darts[0].1) - flow(darts[1].1)).collect(),
            first_side: random.between(0, 3),
        })
    }

    pub fn bends_of(&self, dart: usize) -> i32 {
        if dart.is_multiple_of(2) { self.bends[dart / 2] } else { -self.bends[dart / 2] }
    }

    pub fn bend(&mut self, dart: usize, turns: i32) {
        self.bends[dart / 2] += if dart.is_multiple_of(2) { turns } else { -turns };
    }

    /// For each dart, the side by which it leaves.
    pub fn sides(&self) -> Vec<i32> {
        let mut sides = vec![-1; self.next.len()];
        let mut pending = Vec::from_iter((!sides.is_empty()).then_some((0, self.first_side)));
        while let Some((dart, side)) = pending.pop() {
            if sides[dart] < 0 {
                sides[dart] = side & 3;
                let back = side + self.bends_of(dart) + 2;
                pending.extend([(dart ^ 1, back), (self.next[dart], back - self.corners[dart])]);
            }
        }
        sides
    }

    /// Makes one small change that keeps it drawable, or none if the chosen one cannot be made.
    pub fn vary(&mut self, spurs: &[usize], random: &mut Random) -> Option<()> {
        let dart = random.below(self.next.len());
        match random.below(32) {
            0 => self.first_side = random.between(0, 3),
            1..4 => self.slide_door(dart, if random.chance(0.5) { 1 } else { -1 })?,
            4..16 if !spurs.is_empty() => self.move_spur(*random.pick(spurs)?, random)?,
            _ => self.move_corner(dart, random)?,
        }
        Some(())
    }

    /// Moves the door that follows `dart` around a corner, which bends its link.
    fn slide_door(&mut self, dart: usize, corners: i32) -> Option<()> {
        let door = self.next[dart];
        (dart != door ^ 1 && self.corners[dart] + corners >= 0 && self.corners[door ^ 1] >= corners).then(|| {
            self.corners[dart] += corners;
            self.corners[door ^ 1] -= corners;
            self.bend(door, corners);
        })
    }

    /// Hangs what lies behind `spur` on any other place of its room.
    fn move_spur(&mut self, spur: usize, random: &mut Random) -> Option<()> {
        let others: Vec<usize> = around(&self.next, spur ^ 1).skip(1).collect();
        let (before, place) = (*others.last()?, *random.pick(&others)?);
        self.next[before] = self.next[spur ^ 1];
        self.corners[before] += self.corners[spur ^ 1];
        self.next[spur ^ 1] = std::mem::replace(&mut self.next[place], spur);
        self.corners[spur ^ 1] = random.between(0, self.corners[place]);
        self.corners[place] -= self.corners[spur ^ 1];
        Some(())
    }

    /// Moves a corner from after `from` to another face of that room. Another room gives one back.
    fn move_corner(&mut self, from: usize, random: &mut Random) -> Option<()> {
        let others: Vec<usize> = around(&self.next, from).skip(1).collect();
        let to = *random.pick(&others).filter(|_| self.corners[from] > 0)?;
        let mut is_of_giver = vec![false; self.next.len()];
        face(&self.next, from).for_each(|dart| is_of_giver[dart] = true);
        let mut moves = vec![(from, to)];
        if !is_of_giver[to] {
            let with_corner = face(&self.next, to).skip(1).filter(|&dart| self.corners[dart] > 0);
            let back =
                with_corner.filter_map(|dart| Some((dart, around(&self.next, dart).find(|&own| is_of_giver[own])?)));
            moves.push(*random.pick(&back.collect::<Vec<_>>())?);
        }
        for (from, to) in moves {
            self.corners[from] -= 1;
            self.corners[to] += 1;
        }
        Some(())
    }
}
