//! The entries of `entities`, looked up in the art and checked.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::ground::Ground;
use super::placer::Placer;
use super::steps::measure;
use crate::config::{Amount, EntitySettings, PropertyValue, in_order};
use crate::control::Control;
use crate::error::{Code, Error, Result, Warning, pointer_to};
use crate::format::{Gid, Properties, Value};
use crate::grid::Rect;
use crate::limits::{Limits, within};
use crate::pack::{ElementId, Pack};
use crate::random::Seed;
use crate::scene::{EntityKind, SceneSet};

/// Every entity is given these.
const OWN_PROPERTIES: [&str; 4] = ["distance", "progress", "role", "zone"];

pub(crate) struct Population<'a> {
    entries: Vec<Entry<'a>>,
    limits: &'a Limits,
    control: &'a Control,
}

pub(super) struct Entry<'a> {
    pub kind: Arc<EntityKind>,
    pub settings: &'a EntitySettings,
    pub near: Vec<ElementId>,
    pub pointer: String,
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
        let farthest = if part.is_none() { Some(measure(&set, &mut grounds, self.control)?) } else { None };
        let mut total = 0;
        for entry in &self.entries {
            self.control.check()?;
            let random = seed.branch("entities").branch(&entry.kind.name).stream("places");
            let mut placer = Placer::new(entry, &set.scenes, &mut grounds, (farthest, random));
            let wanted = placer.place_all(self.control)?;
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

impl<'a> Entry<'a> {
    fn new(name: &str, settings: &'a EntitySettings, pointer: String, pack: &Pack) -> Result<Self> {
        let at = |key: &str| format!("{pointer}/{key}");
        let refuse =
            |key: &str, code, message: &str, hint: &str| Err(Error::invalid(code, message).at(at(key)).with_hint(hint));
        let amounts = [("count", settings.count), ("perZone", settings.per_zone), ("group", Some(settings.group))];
        amounts
            .into_iter()
            .try_for_each(|(key, amount)| amount.map_or(Ok(()), |amount| amount.checked(&at(key)).map(drop)))?;
        settings.distance.map(|range| in_order(range, &at("distance"))).transpose()?;
        settings.progress.map(|range| in_order(range, &at("progress"))).transpose()?;
        if settings.count.is_some() && settings.per_zone.is_some() {
            return refuse(
                "perZone",
                Code::ConflictingKeys,
                "both count and perZone say how many there are",
                "set one of them to null",
            );
        }
        if Amount::least(settings.group) == 0 {
            return refuse("group", Code::BadValue, "a group has at least one member", "use 1 or more");
        }
        if let Some(own) = OWN_PROPERTIES.into_iter().find(|&own| settings.properties.contains_key(own)) {
            return refuse(
                &format!("properties/{own}"),
                Code::BadValue,
                "every entity is given a property of this name",
                "choose another",
            );
        }
        let mut properties = Properties::default();
        settings.properties.iter().for_each(|(name, value)| properties.push(name, property(value)));
        let tile = settings.tile.as_ref().map(|name| only_tile(name, pack, &at("tile"))).transpose()?;
        let near = settings.near.iter().map(|name| pack.require_element(name, &at("near"))).collect::<Result<_>>()?;
        let kind = Arc::new(EntityKind { name: name.to_owned(), class: settings.class.clone(), properties, tile });
        Ok(Self { kind, settings, near, pointer })
    }
}

fn property(value: &PropertyValue) -> Value {
    match value {
        PropertyValue::Bool(truth) => Value::Bool(*truth),
        PropertyValue::Int(number) => Value::Int((*number).into()),
        PropertyValue::Float(number) => Value::Float(*number),
        PropertyValue::Text(text) => Value::String(text.clone()),
    }
}

fn only_tile(name: &str, pack: &Pack, pointer: &str) -> Result<Gid> {
    let element = pack.element(pack.require_element(name, pointer)?);
    let tiles: Vec<Gid> = element.layers.iter().flat_map(|layer| &layer.tiles).map(|&(_, gid)| gid).collect();
    if let [tile] = tiles[..] {
        return Ok(tile);
    }
    let error = Error::invalid(
        Code::BadElement,
        format!("an object shows one tile, but the element \"{name}\" has {}", tiles.len()),
    );
    Err(error
        .at(pointer)
        .in_file(&element.file)
        .with_hint("draw it as one tile; `size` stretches that over more cells"))
}
