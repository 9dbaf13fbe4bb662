//! Looks for a shape that draws smaller, by small changes and a quick estimate of each.

use super::brief::{Brief, LinkNeeds};
use super::order::Ordered;
use super::shape::Shape;
use super::skeleton::{Skeleton, TieKind};
use super::slots::Slots;
use crate::control::Control;
use crate::error::Result;
use crate::random::Random;

const CHANGES_PER_LINK: usize = 6;
const FEWEST_CHANGES: usize = 48;
/// Each change costs an estimate of the whole, so large graphs get this many, divided by their links.
const EFFORT: usize = 400_000;

// What flaws cost, in cells of the map.
const BEND: i64 = 300;
const CELL_OF_CORRIDOR: i64 = 20;
const CELL_OF_ROOM: i64 = 5;
/// For each cell or bend that stands in the way of something that is asked for.
const UNMET: i64 = 400;

pub(super) struct Search<'a> {
    pub brief: &'a Brief,
    pub slots: &'a Slots,
    pub spurs: &'a [usize],
    /// The width to aim at, in tenths of the height.
    pub aspect: i64,
    pub control: &'a Control,
}

impl Search<'_> {
    pub fn improve(&self, mut shape: Shape, random: &mut Random) -> Result<Shape> {
        let links = self.brief.links.len();
        let changes = (CHANGES_PER_LINK * links).min(EFFORT / links).max(FEWEST_CHANGES);
        let no_yards = vec![[false; 2]; self.brief.rooms.len()];
        let estimate = |shape: &Shape| self.cost(&Skeleton::new(self.brief, self.slots.seat(shape), &no_yards));
        let mut cost = estimate(&shape);
        for _ in 0..changes {
            self.control.check()?;
            let mut changed = shape.clone();
            let own = (0..8).find_map(|_| changed.vary(self.spurs, random)).map(|()| estimate(&changed));
            if let Some(own) = own.filter(|&own| own <= cost) {
                (cost, shape) = (own, changed);
            }
        }
        Ok(shape)
    }

    fn cost(&self, skeleton: &Skeleton<'_>) -> i64 {
        let (brief, bends) = (self.brief, &skeleton.seated.shape.bends);
        let of_bends = |(link, bends): (&LinkNeeds, &i32)| {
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
                let excess = i64::from(places[tie.to] - places[tie.from] - tie.gap);
                cost += match tie.kind {
                    TieKind::Room(room) if brief.rooms[room].most.is_none() => {
                        UNMET * excess.min(1) + 2 * CELL_OF_CORRIDOR * excess
                    }
                    TieKind::Room(_) => CELL_OF_ROOM * excess,
                    TieKind::Stretch(link) if brief.links[link].is_doorway => 4 * CELL_OF_CORRIDOR * excess,
                    TieKind::Stretch(_) => CELL_OF_CORRIDOR * excess,
                    _ => 0,
                };
            }
            if let Some(room) = brief.front.filter(|_| axis == 1) {
                places[2 * room + 1] = extent;
                ordered.push(&mut places);
                cost += UNMET * i64::from(places.iter().copied().max().unwrap_or(extent) - extent);
            }
            i64::from(extent + brief.pitch(axis))
        });
        let slenderness = width - self.aspect * height / 10;
        cost + width * height + slenderness * slenderness / 5
    }
}
