//! Adds the entities of all entries to a set of scenes.

use std::collections::BTreeMap;

use super::entry::Entry;
use super::ground::Ground;
use super::placer::Placer;
use super::steps::{measure, measure_within};
use crate::config::EntitySettings;
use crate::control::Control;
use crate::error::{Code, Result, Warning, pointer_to};
use crate::grid::Rect;
use crate::limits::{Limits, within};
use crate::pack::Pack;
use crate::random::Seed;
use crate::scene::SceneSet;

pub(crate) struct Population<'a> {
    entries: Vec<Entry<'a>>,
    limits: &'a Limits,
    control: &'a Control,
}

impl<'a> Population<'a> {
    /// The config has `entries` in the object at `parent`.
    pub fn new(
        entries: &'a BTreeMap<String, EntitySettings>,
        parent: &str,
        pack: &Pack,
        (limits, control): (&'a Limits, &'a Control),
    ) -> Result<Self> {
        let entry = |(name, settings): (&String, &'a EntitySettings)| {
            Entry::new(name, settings, pointer_to(&format!("{parent}/entities"), name), pack)
        };
        Ok(Self { entries: entries.iter().map(entry).collect::<Result<_>>()?, limits, control })
    }

    /// Adds the entities to `set`. For a district of an endless world, `part` is its own cells.
    pub fn settle(&self, mut set: SceneSet, part: Option<Rect>, seed: Seed) -> Result<SceneSet> {
        if self.entries.is_empty() {
            return Ok(set);
        }
        let mut grounds: Vec<Ground> = set.scenes.iter().map(|scene| Ground::of(scene, part)).collect();
        let surround = set.scenes[0].surround.clone();
        let farthest = match &surround {
            Some(surround) => measure_within(surround, &mut grounds[0], self.control)?,
            None if part.is_none() => Some(measure(&set, &mut grounds, self.control)?),
            None => None,
        };
        let mut total = 0;
        for entry in &self.entries {
            self.control.check()?;
            let random = seed.branch("entities").branch(&entry.kind.name).stream("places");
            let mut placer = Placer::new(entry, &set.scenes, &mut grounds, (farthest, random));
            let present = surround.iter().filter_map(|own| own.map.entities.get(&entry.kind.name)).sum();
            let wanted = placer.place_all(present, self.control)?;
            let placed = std::mem::take(&mut placer.placed);
            total += placed.len() as u64;
            within("entities", total, self.limits.copies).map_err(|error| error.at(&entry.pointer))?;
            if placed.len() < wanted && !entry.settings.optional && part.is_none() {
                let advice = placer
                    .why_none()
                    .unwrap_or_else(|| "ask for fewer, loosen its rules, or make it optional".to_owned());
                let message =
                    format!("{} of {wanted} found a place on \"{}\"; {advice}", placed.len(), set.scenes[0].name);
                set.warnings.push(Warning::new(Code::EntitiesLeftOut, message).at(&entry.pointer));
            }
            placed.into_iter().for_each(|(scene, entity)| set.scenes[scene].entities.push(entity));
        }
        Ok(set)
    }
}
