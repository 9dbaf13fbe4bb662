//! Scenery by the acre.
//!
//! Each cell offers a copy by a hash of its place. That copy stands unless one of a higher rank is offered too near,
//! whether that one stands or not. So no copy depends on anything but its neighbours, and none is ever moved.

use std::collections::BTreeMap;

use super::scatter_rules::{Plant, Scatter};
use crate::config::{Biome, Feature, Height};
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Cell, Mask, Rect};
use crate::noise::{Noise, above, unit};
use crate::placing::stays_open;
use crate::random::{Seed, mix};
use crate::scene::Placed;

/// What scenery needs to know of a map.
pub(super) struct Setting {
    pub biomes: BTreeMap<Biome, Mask>,
    pub features: BTreeMap<Feature, Mask>,
    pub plateaus: Mask,
    /// What a player cannot cross so far.
    pub shut: Mask,
    /// Where nothing solid may stand.
    pub kept_free: Mask,
    /// What no crown may hide.
    pub in_sight: Mask,
}

struct Offer<'a> {
    plant: &'a Plant,
    origin: Cell,
    /// Less goes first.
    rank: u64,
}

impl Setting {
    /// From north to south, which is the order in which they cover each other.
    pub fn scenery(&self, entries: &[Scatter<'_>], seed: Seed, control: &Control) -> Result<Vec<Placed>> {
        let (size, mut offers, mut standing) = (self.shut.size(), Vec::new(), Vec::new());
        let mut trunks = Mask::new(size);
        for entry in entries {
            control.check()?;
            let (seed, suits) = (seed.branch(entry.name), self.suits(entry));
            let clumps = clumps(entry, seed, &suits);
            if entry.plants_forest() {
                self.plant_forest(
                    entry,
                    &(clumps.clone() & &self.biomes[&Biome::Forest]),
                    seed,
                    &mut trunks,
                    &mut standing,
                );
            }
            let open = entry.settings.biomes.iter().filter(|&&biome| biome != Biome::Forest);
            let ground = open.fold(Mask::new(size), |ground, biome| ground | &self.biomes[biome]);
            self.offer(entry, &(clumps & &ground), &ground, seed, &mut offers);
        }
        control.check()?;
        offers.sort_unstable_by_key(|offer| offer.rank);
        let (mut claimed, mut beside_solid) = (Mask::new(size), Mask::new(size));
        let mut shaded = Mask::new(size);
        for Offer { plant, origin, .. } in offers {
            let is_hidden = !plant.is_tree() && shaded.any_in(plant.foot.moved(origin));
            let (foot, is_solid) = (plant.foot.moved(origin), !plant.solid.is_empty());
            // Solid copies never touch, so each that leaves the way open by itself does so among the others too.
            if !is_hidden
                && !claimed.any_in(foot)
                && !(is_solid && (beside_solid.any_in(foot) || !stays_open(&self.shut, &plant.solid, origin)))
            {
                standing.push((foot.bottom(), plant, origin));
                shaded.insert_rect(Rect::at(origin, plant.size));
            }
            claimed.insert_rect(foot);
            if is_solid {
                beside_solid.insert_rect(foot.grown(1));
            }
        }
        standing.sort_by_key(|&(row, ..)| row);
        Ok(standing
            .into_iter()
            .map(|(_, plant, origin)| Placed { element: plant.element, area: Rect::at(origin, plant.size), number: 0 })
            .collect())
    }

    /// The cells that pass the entry's `near` and `height`.
    fn suits(&self, entry: &Scatter<'_>) -> Mask {
        let (settings, none) = (entry.settings, Mask::new(self.shut.size()));
        let near = settings.near.iter().fold(none.clone(), |near, feature| near | &self.features[feature]);
        let suits = if settings.near.is_empty() { !none } else { near.grown(settings.within.into()) };
        match settings.height {
            Some(Height::High) => suits & &self.plateaus,
            Some(Height::Low) => suits - &self.plateaus,
            None => suits,
        }
    }

    fn offer<'a>(&self, entry: &'a Scatter<'_>, cells: &Mask, ground: &Mask, seed: Seed, offers: &mut Vec<Offer<'a>>) {
        // The denser they are offered, the more of them crowd each other out.
        let density = entry.settings.density as f32;
        let chance = density * (1.0 + density) / entry.mean(|plant| plant.size.area() as f32);
        let stands = Noise::new(seed.branch("stands"), 22, 1);
        let threshold = (f64::from(chance) * u64::MAX as f64) as u64;
        for run in cells.runs() {
            for (cell, bits) in
                run.cells().map(|cell| (cell, seed.at(cell.x, cell.y))).filter(|&(_, bits)| bits <= threshold)
            {
                let (plant, bits) = (entry.pick(unit(mix(bits))), mix(!bits));
                let plant =
                    if plant.is_tree() && bits & 3 != 0 { entry.pick(in_stand(stands.at(cell))) } else { plant };
                let origin = cell - stem(plant);
                let (foot, area) = (plant.foot.moved(origin), Rect::at(origin, plant.size));
                let is_in_the_way = !plant.solid.is_empty() && self.kept_free.any_in(foot);
                if ground.all_in(foot) && !is_in_the_way && (area == foot || !self.in_sight.any_in(area)) {
                    // Large things go first, or small ones would leave them no room.
                    let smallness = 255 - (plant.size.area() + usize::from(!plant.solid.is_empty())).min(255) as u64;
                    offers.push(Offer { plant, origin, rank: smallness << 56 | bits >> 8 });
                }
            }
        }
    }

    /// Trees on a shaken lattice that is close enough for their crowns to overlap. Kinds grow in stands.
    fn plant_forest<'a>(
        &self,
        entry: &'a Scatter<'_>,
        forest: &Mask,
        seed: Seed,
        trunks: &mut Mask,
        standing: &mut Vec<(i32, &'a Plant, Cell)>,
    ) {
        let across = (entry.mean(|plant| plant.size.width as f32) * 0.7).round().max(1.0) as i32;
        let down = (entry.mean(|plant| plant.size.height as f32) * 0.5).round().max(1.0) as i32;
        let (size, slimmest) = (forest.size(), entry.plants.iter().min_by_key(|plant| plant.foot.size().area()));
        // Trees below the map's edge reach into it.
        let points = Rect::new(-1, 0, size.width / across + 2, size.height / down + 3);
        let stands = Noise::new(seed.branch("stands"), 7, 1).over(points);
        for point in points.cells() {
            let bits = seed.at(point.x, point.y);
            let shaken = Cell::new(i32::from(bits & 7 == 0), i32::from(bits >> 3 & 3 == 0 && down > 1));
            let lattice = Cell::new(point.x * across + point.y % 2 * (across / 2), point.y * down);
            let is_forest =
                |cell: Cell| forest.contains(Cell::new(cell.x.clamp(0, size.width - 1), cell.y.min(size.height - 1)));
            let places =
                [lattice + shaken, lattice, lattice.offset(0, 1 - down.min(2)), lattice.offset(0, down.min(2) - 1)];
            let Some(cell) = places
                .into_iter()
                .find(|&cell| is_forest(cell))
                .filter(|_| f64::from(unit(bits)) < entry.settings.density)
            else {
                continue;
            };
            let share = if bits >> 8 & 7 == 0 { unit(mix(bits)) } else { in_stand(stands[point - points.origin()]) };
            let fits = |plant: &&Plant| {
                let origin = cell - stem(plant);
                let (foot, area) = (plant.foot.moved(origin), Rect::at(origin, plant.size));
                let on_the_map = foot.intersection(size.rect());
                (on_the_map.is_empty() || self.biomes[&Biome::Forest].all_in(on_the_map))
                    && !trunks.any_in(foot)
                    && !self.in_sight.any_in(area)
            };
            // Where a broad tree has no room, the slimmest keeps the canopy closed.
            if let Some(plant) = [entry.pick(share)].into_iter().chain(slimmest).find(fits) {
                let origin = cell - stem(plant);
                trunks.insert_rect(plant.foot.moved(origin));
                standing.push((plant.foot.moved(origin).bottom(), plant, origin));
            }
        }
    }
}

/// The share, from 0 to 1, that a value of noise stands for.
fn in_stand(noise: f32) -> f32 {
    (0.5 + 0.33 * noise).clamp(0.0, 0.999)
}

/// The cell on which a plant is said to stand.
fn stem(plant: &Plant) -> Cell {
    Cell::new(plant.foot.centre().x, plant.foot.bottom() - 1)
}

/// The part of `suits` that the entry's clumps cover.
fn clumps(entry: &Scatter<'_>, seed: Seed, suits: &Mask) -> Mask {
    if entry.settings.clumping <= 0.0 || suits.is_empty() {
        return suits.clone();
    }
    let wavelength = 1 + 4 * entry.mean(|plant| plant.size.width as f32) as i32;
    let (field, level) = (
        Noise::new(seed.branch("clumps"), wavelength, 1).over(suits.size().rect()),
        Noise::exceeded_by(1.0 - 0.95 * entry.settings.clumping),
    );
    above(&field, level) & suits
}
