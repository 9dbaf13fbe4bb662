//! Settles where roads and rivers cross the sides of the maps, so that the two ends of a link agree.

use super::chart::{Chart, WorldLink, link_pointer};
use crate::config::Side;
use crate::error::{Code, Warning};
use crate::layouts::{Along, Gate};
use crate::random::Seed;

/// Of the links between two maps that could both have a river there.
const SHARE_WITH_RIVERS: f64 = 0.4;
/// The least and the most cells between a road and the river beside it.
const RIVER_OFFSET: [i32; 2] = [11, 14];

impl Chart<'_> {
    /// For each map, its gates. Each draws from `seed` and the name of its link.
    pub fn gates(&self, seed: Seed, warnings: &mut Vec<Warning>) -> Vec<Vec<Gate>> {
        let (mut gates, mut linked_sides) = (vec![Vec::<Gate>::new(); self.maps.len()], vec![0; self.maps.len()]);
        let ends = |link: &WorldLink<'_>| {
            [0, 1].map(|end| Some((link.maps[end], link.ports[end].side?))).into_iter().flatten()
        };
        self.links.iter().flat_map(ends).for_each(|(map, _)| linked_sides[map] += 1);
        for (number, link) in self.links.iter().enumerate() {
            let mut random = seed.branch(&link.name).stream("gate");
            let (share, offset) =
                (u64::MAX / 5 * 2 + random.raw() / 5, random.between(RIVER_OFFSET[0], RIVER_OFFSET[1]));
            let ends: Vec<(usize, Side)> = ends(link).collect();
            let are_opposite = matches!(ends[..], [one, other] if one.1.outward() == other.1.outward().opposite());
            let must = |&(map, side): &(usize, Side)| {
                self.maps[map].1.river.iter().flatten().any(|sides| sides.contains(&side))
            };
            // A river has two ends, and the second needs a side that is free, or the first has taken.
            let can = |end @ &(map, _): &(usize, Side)| {
                let taken = gates[map].iter().filter(|gate| gate.river.is_some()).count();
                must(end) || self.maps[map].1.river == Some(None) && (taken == 1 || taken == 0 && linked_sides[map] < 4)
            };
            let has_river =
                are_opposite && ends.iter().all(can) && (random.chance(SHARE_WITH_RIVERS) || ends.iter().any(must));
            if let Some(&(map, side)) = ends.iter().find(|end| are_opposite && !has_river && must(end)) {
                let message = format!(
                    "the river of \"{}\" leaves it to the {}, but the map there can have none",
                    self.maps[map].0,
                    side.name()
                );
                warnings.push(Warning::new(Code::UnmetWish, message).at(link_pointer(number, "to")));
            }
            let river = has_river.then_some(if share > u64::MAX / 2 { -offset } else { offset });
            for (map, side) in ends {
                let width = self.maps[map].1.gate_width.unwrap_or(1);
                gates[map].push(Gate {
                    side: side.outward(),
                    along: Along::Share(share),
                    width,
                    port: side.name(),
                    beyond: None,
                    river,
                });
            }
        }
        gates
    }
}
