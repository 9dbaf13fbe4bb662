//! Where the village of a district lies, how large it is, and what plan it has.

use super::super::rules::{MOST_IN_A_DISTRICT, OutdoorRules};
use super::super::structures::Structure;
use super::super::writer::SPAWNS;
use super::atlas::Atlas;
use super::district::{BAND, District, SIDE};
use super::waterways::Waterways;
use crate::config::Plan;
use crate::grid::{Cell, Size};
use crate::noise::unit;

const FEWEST_BUILDINGS: u32 = 3;
/// The farthest that a centre lies from the middle of its district.
pub(super) const SWAY: i32 = 30;

#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    /// In the world.
    pub centre: Cell,
    /// The radii of the land that is evened out for it.
    pub reach: Size,
    pub plan: Plan,
    pub buildings: u32,
}

impl Site {
    pub fn of(district: District, atlas: &Atlas, rivers: &Waterways, rules: &OutdoorRules<'_>) -> Option<Self> {
        if !atlas.has_village(district) {
            return None;
        }
        let mut random = district.seed(atlas.seed).stream("site");
        let needed = rules.buildings.iter().filter(|kind| !kind.is_optional);
        let (all, cells) = (rules.needed_buildings().max(1), needed.map(Structure::cells).sum::<f64>());
        let (most, share) = (all.min(MOST_IN_A_DISTRICT), unit(random.raw()));
        // Hamlets are common, but play starts in a real village.
        let share = if district == District::HOME { 0.6 + 0.4 * share } else { share * share.sqrt() };
        let buildings =
            (FEWEST_BUILDINGS + (share * (most + 1).saturating_sub(FEWEST_BUILDINGS) as f32) as u32).min(most);
        let room = SIDE / 2 - BAND;
        let radius = (7 + (cells * f64::from(buildings) / f64::from(all) / std::f64::consts::PI).sqrt() as i32)
            .clamp(24, room + 2);

        let sway = (room - radius * 3 / 4).min(SWAY);
        let places =
            [(); 8].map(|()| district.middle().offset(random.between(-sway, sway), random.between(-sway, sway)));
        let places = if district == District::HOME { [SPAWNS.centre(); 8] } else { places };
        let places = places.map(|cell| (cell, rivers.distance(cell).min(atlas.inland(cell) as i32)));
        let ashore =
            places.into_iter().filter(|place| (6..24).contains(&place.1)).min_by_key(|place| (place.1 - 11).abs());
        let has_shore = ashore.is_some() && district != District::HOME;
        let suits = |plan: &Plan| buildings >= plan.fewest_buildings() && (has_shore || *plan != Plan::Waterside);
        let plans: Vec<Plan> = rules.plans.iter().copied().filter(suits).collect();
        let plan = *random.pick(if plans.is_empty() { &rules.plans } else { &plans })?;
        let driest = places.into_iter().max_by_key(|place| place.1.min(radius * 2 / 3));
        let (centre, _) = ashore.filter(|_| plan == Plan::Waterside).or(driest)?;
        Some(Self { centre, reach: Size::new(radius, radius * 9 / 10), plan, buildings })
    }
}
