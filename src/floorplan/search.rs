//! Looks for a shape that draws smaller, by small changes and a quick estimate of each.

use super::brief::Brief;
use super::order::Ordered;
use super::shape::Shape;
use super::skeleton::{Skeleton, TieKind};
use super::slots::Slots;
use crate::control::Control;
use crate::error::Result;
use crate::random::Random;

const CHANGES_PER_LINK: usize = 12;
const FEWEST_CHANGES: usize = 48;
/// Each change costs an estimate of the whole, so large graphs get this many, divided by their links.
const EFFORT: usize = 600_000;

// What flaws cost, in cells of the map.
const BEND: i64 = 120;
const CELL_OF_CORRIDOR: i64 = 10;
const CELL_OF_ROOM: i64 = 5;
/// For each cell or bend that stands in the way of something that is asked for.
const UNMET: i64 = 400;
/// A change may cost this much more at first, and nothing in the end.
const LEEWAY: i64 = 150;

pub(super) struct Search<'a> {
    pub brief: &'a Brief,
    pub slots: &'a Slots,
    pub spurs: &'a [usize],
    pub control: &'a Control,
}

impl Search<'_> {
    pub fn improve(&self, mut shape: Shape, random: &mut Random) -> Result<Shape> {
        let links = self.brief.links.len();
        let changes = (CHANGES_PER_LINK * links).min(EFFORT / links).max(FEWEST_CHANGES);
        let no_yards = vec![false; self.brief.rooms.len()];
        let estimate = |shape: &Shape| self.cost(&Skeleton::new(self.brief, self.slots.seat(shape), &no_yards));
        let mut cost = estimate(&shape);
        let mut best = (cost, shape.clone());
        for left in (0..changes as i64).rev() {
            self.control.check()?;
            let mut changed = shape.clone();
            if (0..8).find_map(|_| changed.vary(self.spurs, random)).is_none() {
                continue;
            }
            let own = estimate(&changed);
            if own <= cost + LEEWAY * left / changes as i64 {
                (cost, shape) = (own, changed);
                if cost < best.0 {
                    best = (cost, shape.clone());
                }
            }
        }
        Ok(best.1)
    }

    fn cost(&self, skeleton: &Skeleton) -> i64 {
        let (brief, bends) = (self.brief, &skeleton.seated.shape.bends);
        let of_bends = |(link, bends): (&super::LinkNeeds, &i32)| {
            i64::from(bends.abs()) * if link.is_doorway { 20 * UNMET } else { BEND }
        };
        let mut cost: i64 = brief.links.iter().zip(bends).map(of_bends).sum();
        let [width, height] = [0, 1].map(|axis| {
            let (ties, mut places) = (&skeleton.ties[axis], vec![0; skeleton.lines()]);
            let ordered = Ordered::new(places.len(), ties);
            ordered.push(&mut places);
            let extent = places.iter().copied().max().unwrap_or(0);
            ordered.pull(&mut places);
            for tie in ties {
                let price = match tie.kind {
                    TieKind::Room(room) if brief.rooms[room].most.is_none() => 4 * CELL_OF_CORRIDOR,
                    TieKind::Room(_) => CELL_OF_ROOM,
                    TieKind::Stretch(link) if brief.links[link].is_doorway => 4 * CELL_OF_CORRIDOR,
                    TieKind::Stretch(_) => CELL_OF_CORRIDOR,
                    _ => continue,
                };
                cost += price * i64::from(places[tie.to] - places[tie.from] - tie.gap);
            }
            if let Some(room) = brief.front.filter(|_| axis == 1) {
                places[2 * room + 1] = extent;
                ordered.push(&mut places);
                cost += UNMET * i64::from(places.iter().copied().max().unwrap_or(extent) - extent);
            }
            i64::from(extent + brief.pitch(axis))
        });
        // Screens are wider than they are high.
        let slenderness = (3 * width - 4 * height) / 4;
        cost + width * height + slenderness * slenderness / 3
    }
}
