//! Finds the places for the entities of one entry.

use std::collections::BTreeSet;

use super::biomes;
use super::entry::Entry;
use super::ground::Ground;
use crate::config::Amount;
use crate::control::Control;
use crate::error::Result;
use crate::gather::Gather;
use crate::grid::{Cell, Mask, Rect, Size};
use crate::placing::candidates::{outward, scattered};
use crate::random::Random;
use crate::scene::{Entity, Scene, Zone};

/// How far a group spreads around its first member, besides what its number needs.
const GROUP_REACH: i32 = 2;

pub(super) struct Placer<'a> {
    entry: &'a Entry<'a>,
    scenes: &'a [Scene],
    grounds: &'a mut [Ground],
    /// For each scene, the cells that pass those of the entry's rules which need no measuring.
    suitable: Vec<Mask>,
    /// The most steps from the start; none in an endless world.
    farthest: Option<u32>,
    random: Random,
    /// Each with the position of its scene.
    pub placed: Vec<(usize, Entity)>,
}

impl<'a> Placer<'a> {
    pub fn new(
        entry: &'a Entry<'a>,
        scenes: &'a [Scene],
        grounds: &'a mut [Ground],
        (farthest, random): (Option<u32>, Random),
    ) -> Self {
        let suitable = scenes.iter().zip(&*grounds).map(|(scene, ground)| suitable(entry, scene, ground)).collect();
        Self { entry, scenes, grounds, suitable, farthest, random, placed: Vec::new() }
    }

    /// It gives how many were wanted, besides those that are `present` on a base map.
    pub fn place_all(&mut self, present: usize, control: &Control) -> Result<usize> {
        let Some(per_zone) = self.entry.settings.per_zone else {
            let count = self.entry.settings.count.unwrap_or(Amount::Exactly(1)).draw(&mut self.random) as usize;
            let count = count.saturating_sub(present);
            let runs =
                self.suitable.iter().zip(0..).flat_map(|(cells, scene)| cells.runs().map(move |run| (scene, run)));
            self.place_among(&runs.collect::<Vec<_>>(), count, control)?;
            return Ok(count);
        };
        let mut wanted = None;
        for (number, scene) in self.scenes.iter().enumerate() {
            for zone in scene.zones().iter().filter(|zone| suits(self.entry, zone)) {
                let cells = self.suitable[number].cropped(zone.area);
                let runs: Vec<_> = cells.runs().map(|run| (number, run.moved(zone.area.origin()))).collect();
                let count = per_zone.draw(&mut self.random) as usize;
                self.place_among(&runs, count, control)?;
                *wanted.get_or_insert(0) += count;
            }
        }
        // That no zone suits is worth a word.
        Ok(wanted.unwrap_or(usize::from(present == 0)))
    }

    /// Advice if the entry names a role, a theme or a biome that is nowhere.
    pub fn why_none(&self) -> Option<String> {
        let (settings, zones) = (self.entry.settings, || self.scenes.iter().flat_map(Scene::zones));
        let lacks = |what: &str, wanted: &[String], known: BTreeSet<&str>| {
            let name = wanted.iter().find(|name| !known.contains(name.as_str()))?;
            let known = if known.is_empty() { "none".to_owned() } else { Vec::from_iter(known).join(", ") };
            Some(format!("nothing there has the {what} \"{name}\" (it has {known})"))
        };
        lacks("role", &settings.roles, zones().map(Zone::role).gather())
            .or_else(|| lacks("theme", &settings.themes, zones().filter_map(Zone::theme).gather()))
            .or_else(|| lacks("biome", &settings.biomes, self.scenes.iter().flat_map(biomes::names).gather()))
            .or_else(|| {
                (settings.per_zone.is_some() && zones().next().is_none())
                    .then(|| "it has no zones, so use count".to_owned())
            })
    }

    /// Tries the cells of `runs`, each with the position of its scene, in an order that spreads evenly.
    fn place_among(&mut self, runs: &[(usize, Rect)], count: usize, control: &Control) -> Result<()> {
        let mut total = 0;
        let starts: Vec<i32> = runs.iter().map(|(_, run)| (total, total += run.width).0).collect();
        let end = self.placed.len() + count;
        for (tried, index) in scattered(Rect::new(0, 0, total, 1), &mut self.random).map(|cell| cell.x).enumerate() {
            if self.placed.len() >= end {
                break;
            } else if tried % 1024 == 1023 {
                control.check()?;
            }
            let run = starts.partition_point(|&start| start <= index) - 1;
            let (scene, cell) = (runs[run].0, runs[run].1.origin().offset(index - starts[run], 0));
            if self.stand(scene, cell) {
                self.gather_around(scene, cell, end);
            }
        }
        Ok(())
    }

    /// Adds the rest of the group whose first stands on `first`, until there are `end` entities, and keeps others away.
    fn gather_around(&mut self, scene: usize, first: Cell, end: usize) {
        let (settings, start) = (self.entry.settings, self.placed.len() - 1);
        let members = (settings.group.draw(&mut self.random) as usize).min(end - start);
        if members > 1 {
            let reach = (GROUP_REACH + members.isqrt() as i32) * i32::from(settings.size[0].max(settings.size[1]));
            let around = Rect::from(first).grown(reach);
            let joined = self.grounds[scene].open.cropped(around).flood([first - around.origin()]);
            // A loose group looks more alive than a block, so at first only some cells are asked.
            for chance in [0.3, 1.0] {
                for cell in outward(around, first).filter(|&cell| joined.contains(cell - around.origin())) {
                    if self.placed.len() - start < members && self.random.chance(chance) {
                        self.stand(scene, cell);
                    }
                }
            }
        }
        self.placed[start..]
            .iter()
            .for_each(|(_, own)| self.suitable[scene].remove_rect(own.area.grown(settings.spacing.into())));
    }

    fn stand(&mut self, number: usize, cell: Cell) -> bool {
        let (settings, scene, ground) = (self.entry.settings, &self.scenes[number], &self.grounds[number]);
        let area = Rect::at(cell, Size::new(settings.size[0].into(), settings.size[1].into()));
        if !scene.size.rect().encloses(area) || !self.suitable[number].all_in(area) || !ground.free.all_in(area) {
            return false;
        }
        let distance =
            ground.steps.as_ref().map_or((cell + scene.origin).distance(Cell::default()) as u32, |steps| steps[cell]);
        let progress = self.farthest.map(|farthest| f64::from(distance) / f64::from(farthest));
        let stands = settings.distance.is_none_or(|[least, most]| (least..=most).contains(&distance))
            && settings.progress.zip(progress).is_none_or(|([least, most], own)| (least..=most).contains(&own))
            && if settings.dead_ends { ground.is_dead_end(cell) } else { !ground.is_narrow(area) };
        if stands {
            let mut zones = scene.zones().iter().filter(|zone| zone.area.contains(cell));
            let zone = zones.clone().find(|zone| suits(self.entry, zone)).or_else(|| zones.next());
            let asked_for = || {
                settings.biomes.iter().find(|&name| settings.biomes.len() == 1 || biomes::at(scene, cell) == Some(name))
            };
            let biome = || asked_for().map(String::as_str).or_else(|| biomes::at(scene, cell)).unwrap_or_default();
            let (zone, role) = zone.map_or_else(|| (biome(), ""), |zone| (zone.name(), zone.role()));
            let (kind, progress) = (self.entry.kind.clone(), progress.map(|share| (100.0 * share).round() as u8));
            self.placed.push((
                number,
                Entity { kind, area, zone: zone.to_owned(), role: role.to_owned(), distance, progress },
            ));
            self.grounds[number].free.remove_rect(area);
        }
        stands
    }
}

fn suits(entry: &Entry<'_>, zone: &Zone) -> bool {
    let has = |wanted: &[String], own: Option<&str>| wanted.is_empty() || wanted.iter().any(|name| own == Some(name));
    has(&entry.settings.roles, Some(zone.role())) && has(&entry.settings.themes, zone.theme())
}

fn suitable(entry: &Entry<'_>, scene: &Scene, ground: &Ground) -> Mask {
    let (settings, mut cells) = (entry.settings, ground.free.clone());
    let mut keep = |areas: &mut dyn Iterator<Item = Rect>| {
        let mut kept = Mask::new(scene.size);
        areas.for_each(|area| kept.insert_rect(area));
        cells &= &kept;
    };
    if settings.roles.len() + settings.themes.len() > 0 {
        keep(&mut scene.zones().iter().filter(|zone| suits(entry, zone)).map(|zone| zone.area));
    }
    if !entry.near.is_empty() {
        let copies = scene.copies.iter().chain(&scene.scenery).filter(|copy| entry.near.contains(&copy.element));
        keep(&mut copies.map(|copy| copy.area.grown(settings.within.into())));
    }
    if !settings.biomes.is_empty() {
        cells &= &settings
            .biomes
            .iter()
            .filter_map(|name| biomes::range(scene, name, &ground.open))
            .fold(Mask::new(scene.size), |all, own| all | &own);
    }
    cells
}
