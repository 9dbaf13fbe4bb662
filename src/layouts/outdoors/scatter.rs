//! Scenery by the acre.
//!
//! Each cell offers a copy by a hash of its place. That copy stands unless one of a higher rank is offered too near,
//! whether that one stands or not. So no copy depends on anything but its neighbours, and none is ever moved.

use std::collections::BTreeMap;

use super::borders::{Borders, Lie};
use super::scatter_rules::{Plant, Scatter};
use crate::config::{Biome, Climate, Feature, Height};
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Cell, Mask, Rect, Size};
use crate::noise::{Noise, unit};
use crate::order_by::OrderBy;
use crate::placing::stays_open;
use crate::random::{Seed, mix};
use crate::scene::Placed;

/// What scenery needs to know of a map.
pub(super) struct Setting {
    /// Where in the world it lies.
    pub origin: Cell,
    pub borders: Borders,
    /// The cells of each but the mild one.
    pub climates: Vec<(Climate, Mask)>,
    pub biomes: BTreeMap<Biome, Mask>,
    pub features: BTreeMap<Feature, Mask>,
    pub plateaus: Mask,
    /// What a player cannot cross so far.
    pub shut: Mask,
    /// Where nothing solid may stand.
    pub kept_free: Mask,
    /// What no crown may hide.
    pub in_sight: Mask,
    /// Where the scenery of a base map stands.
    pub feet: Mask,
    /// That part of it which is drawn among the new, each copy with the row under its foot.
    pub standing: Vec<(i32, Placed)>,
}

/// The trunks of the forest so far.
struct Trunks {
    standing: Mask,
    /// Of all that were offered across a border.
    across: Mask,
}

struct Offer<'a> {
    plant: &'a Plant,
    origin: Cell,
    lie: Lie,
    /// Less goes first.
    rank: u64,
}

impl Setting {
    /// From north to south, which is the order in which they cover each other.
    pub fn scenery(&self, entries: &[Scatter<'_>], seed: Seed, control: &Control) -> Result<Vec<Placed>> {
        let (size, mut offers, mut standing) = (self.shut.size(), Vec::new(), Vec::new());
        let (mut trunks, around) =
            (Trunks { standing: self.feet.clone(), across: Mask::new(size) }, self.borders.around(size));
        for entry in entries {
            control.check()?;
            let open = entry.settings.biomes.iter().filter(|&&biome| biome != Biome::Forest);
            let ground = open.fold(Mask::new(size), |ground, biome| ground | &self.biomes[biome]);
            let forest = if entry.plants_forest() { self.biomes[&Biome::Forest].clone() } else { Mask::new(size) };
            let seed = seed.branch(entry.name);
            let clumps = self.clumps(entry, seed, self.suits(entry) & &around & &(forest.clone() | &ground));
            if clumps.is_empty() {
                continue;
            }
            if entry.plants_forest() {
                self.plant_forest(entry, &(forest & &clumps), seed, &mut trunks, &mut standing);
            }
            self.offer(entry, &(clumps & &ground), &ground, seed, &mut offers);
        }
        control.check()?;
        offers.sort_unstable_by_key(|offer| offer.rank);
        let (mut claimed, mut beside_solid) = (self.feet.clone(), Mask::new(size));
        let mut shaded = Mask::new(size);
        self.standing.iter().for_each(|(_, copy)| shaded.insert_rect(copy.area));
        for Offer { plant, origin, lie, .. } in offers {
            let is_hidden = !plant.is_tree() && shaded.any_in(plant.foot.moved(origin));
            let (foot, is_solid) = (plant.foot.moved(origin), !plant.solid.is_empty());
            // Solid copies never touch, so each that leaves the way open by itself does so among the others too.
            let stands = !is_hidden
                && !claimed.any_in(foot)
                && !(is_solid && (beside_solid.any_in(foot) || !stays_open(&self.shut, &plant.solid, origin)));
            standing.extend(stands.then_some((foot.bottom(), plant, origin)));
            if stands || lie == Lie::Across {
                shaded.insert_rect(Rect::at(origin, plant.size));
            }
            claimed.insert_rect(foot);
            if is_solid {
                beside_solid.insert_rect(foot.grown(1));
            }
        }
        let placed = |(row, plant, origin): (i32, &Plant, Cell)| {
            (row, Placed { element: plant.element, area: Rect::at(origin, plant.size), number: 0 })
        };
        let all: Vec<(i32, Placed)> = self.standing.iter().copied().chain(standing.into_iter().map(placed)).collect();
        Ok(by_rows(&all))
    }

    /// The cells that pass the entry's `near`, `climates` and `height`.
    fn suits(&self, entry: &Scatter<'_>) -> Mask {
        let (settings, none) = (entry.settings, Mask::new(self.shut.size()));
        let near = settings.near.iter().fold(none.clone(), |near, feature| near | &self.features[feature]);
        let mut suits = if settings.near.is_empty() { !none.clone() } else { near.grown(settings.within.into()) };
        if !settings.climates.is_empty() {
            // All that has no other climate is mild.
            let is_mild = settings.climates.contains(&Climate::Mild);
            let others = self.climates.iter().filter(|(climate, _)| settings.climates.contains(climate) != is_mild);
            let others = others.fold(none, |all, (_, cells)| all | cells);
            suits &= &if is_mild { !others } else { others };
        }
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
            for (cell, bits) in (run.x..run.right())
                .map(|x| Cell::new(x, run.y))
                .map(|cell| (cell, seed.at(self.origin.x + cell.x, self.origin.y + cell.y)))
                .filter(|&(_, bits)| bits <= threshold)
            {
                let (plant, bits) = (entry.pick(unit(mix(bits))), mix(!bits));
                let plant = if plant.is_tree() && bits & 3 != 0 {
                    entry.pick(in_stand(stands.at(cell + self.origin)))
                } else {
                    plant
                };
                let origin = cell - stem(plant);
                let (foot, area) = (plant.foot.moved(origin), Rect::at(origin, plant.size));
                let is_in_the_way = !plant.solid.is_empty() && self.kept_free.any_in(foot);
                let fits = ground.all_in(foot) && !is_in_the_way && (area == foot || !self.in_sight.any_in(area));
                if let Some(lie) = self.borders.lie(area, entry).filter(|_| fits) {
                    // Large things go first, or small ones would leave them no room.
                    let smallness = 255 - (plant.size.area() + usize::from(!plant.solid.is_empty())).min(255) as u64;
                    let rank = u64::from(lie == Lie::Within) << 63 | smallness << 55 | bits >> 9;
                    offers.push(Offer { plant, origin, lie, rank });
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
        trunks: &mut Trunks,
        standing: &mut Vec<(i32, &'a Plant, Cell)>,
    ) {
        let slimmest = entry.plants.iter().min_by_key(|plant| plant.foot.size().area());
        let (whole, biome) = (forest.size().rect(), &self.biomes[&Biome::Forest]);
        let mut places = Vec::new();
        self.visit_forest(entry, forest, seed, &mut |cell, bits, plant| {
            let fitting = |plant: &'a Plant| {
                let origin = cell - stem(plant);
                let (foot, area) = (plant.foot.moved(origin).intersection(whole), Rect::at(origin, plant.size));
                let fits = (foot.is_empty() || biome.all_in(foot)) && !self.in_sight.any_in(area);
                Some(Offer { plant, origin, lie: self.borders.lie(area, entry).filter(|_| fits)?, rank: bits })
            };
            // Where a broad tree has no room, the slimmest keeps the canopy closed.
            match fitting(plant) {
                Some(offer) => places.push((offer, cell)),
                None if self.borders.room.is_none()
                    && self.borders.lie(Rect::at(cell - stem(plant), plant.size), entry).is_none() => {}
                None => places.extend(slimmest.and_then(fitting).map(|offer| (offer, cell))),
            }
        });
        let mut across: Vec<&Offer<'_>> =
            places.iter().map(|place| &place.0).filter(|offer| offer.lie == Lie::Across).collect();
        across.order_by(|offer| offer.rank);
        let mut plant = |plant: &'a Plant, origin: Cell, standing_trunks: &mut Mask| {
            standing_trunks.insert_rect(plant.foot.moved(origin));
            standing.push((plant.foot.moved(origin).bottom(), plant, origin));
        };
        for offer in across {
            let foot = offer.plant.foot.moved(offer.origin);
            if !trunks.across.any_in(foot) {
                plant(offer.plant, offer.origin, &mut trunks.standing);
            }
            trunks.across.insert_rect(foot);
        }
        for &(ref offer, cell) in places.iter().filter(|place| place.0.lie == Lie::Within) {
            let has_room = |tree: &&Plant| {
                let (foot, area) = (tree.foot.moved(cell - stem(tree)), Rect::at(cell - stem(tree), tree.size));
                let may_stand = || {
                    self.borders.lie(area, entry) == Some(Lie::Within)
                        && biome.all_in(foot)
                        && !self.in_sight.any_in(area)
                };
                !trunks.standing.any_in(foot) && (tree.element == offer.plant.element || may_stand())
            };
            if let Some(tree) = [offer.plant].into_iter().chain(slimmest).find(has_room) {
                plant(tree, cell - stem(tree), &mut trunks.standing);
            }
        }
    }

    /// Hands `visit` each cell of `forest` that is to have a tree, with its random bits and its kind.
    fn visit_forest<'a>(
        &self,
        entry: &'a Scatter<'_>,
        forest: &Mask,
        seed: Seed,
        visit: &mut dyn FnMut(Cell, u64, &'a Plant),
    ) {
        let across = (entry.mean(|plant| plant.size.width as f32) * 0.7).round().max(1.0) as i32;
        let down = (entry.mean(|plant| plant.size.height as f32) * 0.5).round().max(1.0) as i32;
        let (size, first) =
            (forest.size(), Cell::new(self.origin.x.div_euclid(across) - 1, self.origin.y.div_euclid(down)));
        // Trees below the map's edge reach into it.
        let points = Rect::at(first, Size::new(size.width / across + 3, size.height / down + 3));
        let stands = Noise::new(seed.branch("stands"), 7, 1).over(points);
        let is_forest =
            |cell: &Cell| forest.contains(Cell::new(cell.x.clamp(0, size.width - 1), cell.y.min(size.height - 1)));
        for (point, &stand) in points.cells().zip(stands.values()) {
            let bits = seed.at(point.x, point.y);
            let shaken = Cell::new(i32::from(bits & 7 < 2), i32::from(bits >> 3 & 7 < 3 && down > 1));
            let lattice = Cell::new(point.x * across + (point.y & 1) * (across / 2), point.y * down) - self.origin;
            let places =
                [lattice + shaken, lattice, lattice.offset(0, 1 - down.min(2)), lattice.offset(0, down.min(2) - 1)];
            if let Some(cell) =
                places.into_iter().find(is_forest).filter(|_| f64::from(unit(bits)) < entry.settings.density)
            {
                visit(cell, bits, entry.pick(if bits >> 8 & 7 == 0 { unit(mix(bits)) } else { in_stand(stand) }));
            }
        }
    }

    /// The part of `suits` that the entry's clumps cover.
    fn clumps(&self, entry: &Scatter<'_>, seed: Seed, suits: Mask) -> Mask {
        if entry.settings.clumping <= 0.0 || suits.is_empty() {
            return suits;
        }
        let wavelength = 1 + 4 * entry.mean(|plant| plant.size.width as f32) as i32;
        let level = Noise::exceeded_by(1.0 - 0.95 * entry.settings.clumping);
        Noise::new(seed.branch("clumps"), wavelength, 1).above_among(level, suits, self.origin)
    }
}

/// The copies in the order of their rows, and within a row as they come. Rows are few, so counting beats comparing.
fn by_rows(copies: &[(i32, Placed)]) -> Vec<Placed> {
    let top = copies.iter().map(|&(row, _)| row).min().unwrap_or(0);
    let rows = copies.iter().map(|&(row, _)| (row - top) as usize);
    let mut next = vec![0; rows.clone().max().unwrap_or(0) + 2];
    rows.clone().for_each(|row| next[row + 1] += 1);
    (1..next.len()).for_each(|row| next[row] += next[row - 1]);
    let mut sorted: Vec<Placed> = copies.iter().map(|&(_, copy)| copy).collect();
    for (row, &(_, copy)) in rows.zip(copies) {
        sorted[next[row]] = copy;
        next[row] += 1;
    }
    sorted
}

/// The share, from 0 to 1, that a value of noise stands for.
fn in_stand(noise: f32) -> f32 {
    (0.5 + 0.33 * noise).clamp(0.0, 0.999)
}

/// The cell on which a plant is said to stand.
fn stem(plant: &Plant) -> Cell {
    Cell::new(plant.foot.centre().x, plant.foot.bottom() - 1)
}
