//! The world at the scale of its districts: which are land, which have a village, and which a river or a road joins.

use super::district::District;
use crate::grid::{Cell, Grid, Rect};
use crate::noise::{Noise, unit};
use crate::random::Seed;

/// A river that has found no sea after this many districts ends in a lake.
const LONGEST_RIVER: i32 = 7;
/// A road is left out if there is a way round that strays no more districts than this.
const WIDEST_DETOUR: i32 = 2;
/// It answers for districts up to two steps from its middle. Their roads depend on rivers, and those on their springs.
const REACH: i32 = 2 + 1 + WIDEST_DETOUR + LONGEST_RIVER + 2;
/// From one continent to the next, in halves of a district.
const CONTINENTS: i32 = 20;
/// The share of the borders without a road that get a footpath.
const SHORT_CUTS: f32 = 0.13;

/// What holds for a whole world.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shares {
    pub sea: f64,
    pub springs: f64,
    pub villages: f64,
}

/// How two neighbours are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tie {
    Road,
    ShortCut,
}

/// The districts around one.
pub(super) struct Atlas {
    pub seed: Seed,
    villages: f32,
    first: Cell,
    /// Above the sea.
    heights: Grid<f32>,
    /// The water that leaves each; 0 for none.
    flows: Grid<u16>,
}

impl Atlas {
    pub fn around(middle: District, shares: Shares, seed: Seed) -> Self {
        let (area, continents) =
            (Rect::from(middle.0).grown(REACH), Noise::new(seed.branch("continents"), CONTINENTS, 3));
        let sea_level = -Noise::exceeded_by(shares.sea).min(8.0);
        let mut heights = Grid::new(area.size(), 0.0);
        for (cell, height) in area.cells().zip(heights.values_mut()) {
            // Play starts on land, and on more of it than an islet.
            let steps = District::HOME.steps_to(District(cell)) as f32;
            *height =
                continents.at(Cell::new(2 * cell.x + cell.y, 2 * cell.y)) - sea_level + (1.2 - 0.3 * steps).max(0.0);
            *height = if steps < 2.0 { height.max(0.3 - 0.1 * steps) } else { *height };
        }
        let flows = Grid::new(area.size(), 0);
        let mut atlas = Self { seed, villages: shares.villages as f32, first: area.origin(), heights, flows };
        for spring in area.cells().map(District) {
            let is_high = atlas.height(spring) > 0.3 && spring != District::HOME;
            if is_high && unit(spring.seed(seed.branch("springs")).0) < shares.springs as f32 {
                atlas.run_from(spring);
            }
        }
        atlas
    }

    fn run_from(&mut self, mut district: District) {
        for step in 0..LONGEST_RIVER {
            let Some(next) = self.downhill(district) else { return };
            self.flows[district.0 - self.first] += 1 + step as u16;
            district = next;
        }
    }

    /// Below 0 in the sea.
    pub fn height(&self, district: District) -> f32 {
        self.heights.get(district.0 - self.first).unwrap_or(f32::MAX)
    }

    pub fn is_land(&self, district: District) -> bool {
        self.height(district) > 0.0
    }

    pub fn has_village(&self, district: District) -> bool {
        let chance = unit(district.seed(self.seed.branch("villages")).0);
        self.is_land(district) && (chance < self.villages || district == District::HOME && self.villages > 0.0)
    }

    /// No river runs through the village in which play starts.
    fn downhill(&self, district: District) -> Option<District> {
        let others = district.neighbours().into_iter().filter(|&other| other != District::HOME);
        let lowest = others.min_by(|&a, &b| self.height(a).total_cmp(&self.height(b)))?;
        (self.is_land(district) && self.height(lowest) < self.height(district)).then_some(lowest)
    }

    /// The water that runs from `district` into its neighbour `to`; 0 for none.
    pub fn flow(&self, district: District, to: District) -> u16 {
        let flow = self.flows.get(district.0 - self.first).unwrap_or(0);
        if flow > 0 && self.downhill(district) == Some(to) { flow } else { 0 }
    }

    /// A road is left out only if it is the dearest of a ring of roads. So the rest still join all land that touches.
    pub fn tie(&self, one: District, other: District) -> Option<Tie> {
        if !self.is_land(one) || !self.is_land(other) {
            return None;
        }
        let (cost, mut seen, mut next) = (self.cost(one, other), vec![one], 0);
        while let Some(&here) = seen.get(next) {
            next += 1;
            for onward in here.neighbours() {
                let is_near = one.steps_to(onward).min(other.steps_to(onward)) <= WIDEST_DETOUR;
                if is_near && self.is_land(onward) && !seen.contains(&onward) && self.cost(here, onward) < cost {
                    seen.push(onward);
                }
            }
            if seen.contains(&other) {
                let is_lucky = unit(one.seed_with(other, self.seed.branch("short-cuts")).0) < SHORT_CUTS;
                return (is_lucky && !self.shares_a_river(one, other)).then_some(Tie::ShortCut);
            }
        }
        Some(Tie::Road)
    }

    fn shares_a_river(&self, one: District, other: District) -> bool {
        self.flow(one, other) + self.flow(other, one) > 0
    }

    /// Roads seek villages, and leave a border to the river that crosses it.
    fn cost(&self, one: District, other: District) -> (bool, u64) {
        let villages = u32::from(self.has_village(one)) + u32::from(self.has_village(other));
        (self.shares_a_river(one, other), one.seed_with(other, self.seed).0 >> villages)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use pathfinding::prelude::bfs_reach;

    use super::*;

    const SHARES: Shares = Shares { sea: 0.4, springs: 0.2, villages: 0.3 };

    #[test]
    fn neighbours_agree_on_their_roads_and_rivers() {
        for (seed, district) in
            (0..6).flat_map(|seed| Rect::new(-2, -2, 4, 4).cells().map(move |cell| (Seed(seed), District(cell))))
        {
            let own = Atlas::around(district, SHARES, seed);
            for other in district.neighbours() {
                let theirs = Atlas::around(other, SHARES, seed);
                for next in other.neighbours() {
                    assert_eq!(own.tie(other, next), theirs.tie(next, other));
                    assert_eq!(own.flow(next, other), theirs.flow(next, other));
                }
            }
        }
    }

    #[test]
    fn roads_join_all_land_that_touches() {
        for seed in (0..4).map(Seed) {
            let roads = |&district: &District| {
                let atlas = Atlas::around(district, SHARES, seed);
                let is_joined = move |other: &District| {
                    District::HOME.steps_to(*other) < 14 && atlas.tie(district, *other) == Some(Tie::Road)
                };
                district.neighbours().into_iter().filter(is_joined)
            };
            let atlas = Atlas::around(District::HOME, SHARES, seed);
            let land = |district: &District| {
                district
                    .neighbours()
                    .into_iter()
                    .filter(|&other| District::HOME.steps_to(other) < 4 && atlas.is_land(other))
            };
            let joined: BTreeSet<District> = bfs_reach(District::HOME, roads).collect();
            assert!(bfs_reach(District::HOME, land).all(|district| joined.contains(&district)), "{seed:?}");
        }
    }
}
