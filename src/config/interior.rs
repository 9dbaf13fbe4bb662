//! The configs of interiors, derived from that of the map outside.

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::art::{GidSettings, SheetSettings};
use super::check::{check, parse};
use super::document::Keys;
use super::job::{EarlyKeys, JobKeys};
use super::key_path::KeyPath;
use super::reading::read_value;
use super::rule::ROOT;
use super::unmet::not_for_interiors;
use super::weight::{self, Scales};
use super::written::Written;
use super::{Resolved, resolve, schema};
use crate::assets::Files;
use crate::error::{Code, Error, ErrorKind, Result, Warning};
use crate::format::{self, Properties};
use crate::gather::Gather;

/// The keys that are about the outside map alone, besides those of its job, sheet and gids.
const OUTSIDE_ONLY: [&str; 33] = [
    "baseMap",
    "areas",
    "keep",
    "basePaths",
    "pins",
    "entities",
    "themes",
    "layout",
    "endless",
    "land",
    "exits",
    "settlement",
    "landmarks",
    "scatter",
    "surfaces",
    "tilesets",
    "layerElementsFiles",
    "layerElements",
    "tileMapJSON",
    "town",
    "terrain",
    "entryPosition",
    "entryPositionSize",
    "entryPositionFrom",
    "chainMainPaths",
    "previousMainPath",
    "previousMapSize",
    "previousMapName",
    "nextMapName",
    "generatedMainPathIndexes",
    "generatedMainPathIndexesBorder",
    "mapFileName",
    "compositeElementsFile",
];

static NOT_INHERITED: LazyLock<Vec<String>> = LazyLock::new(|| {
    let groups = [
        schema::keys_of::<EarlyKeys>(),
        schema::keys_of::<JobKeys>(),
        schema::keys_of::<SheetSettings>(),
        schema::keys_of::<GidSettings>(),
    ];
    groups.into_iter().flatten().chain(OUTSIDE_ONLY.map(String::from)).collect()
});

impl Resolved {
    /// The config of the interior drawn from the file `composite`, behind a door whose layer has `door` as properties.
    pub fn interior(&self, composite: &str, door: &Properties) -> Result<Self> {
        let from_door = self.weigh_interior(door).map_err(|error| {
            let hint = "give doors fewer kinds of interior, or set large keys to null here";
            Error::limit(error.message()).at("/associationsProperties").with_hint(hint)
        })?;
        let ignored = |(name, value): &(String, Value)| {
            let reason = not_for_interiors(name, value)?;
            let message = format!("the property {name} of the door to {composite} is ignored, because {reason}");
            Some(Warning::new(Code::IgnoredKey, message))
        };
        let warnings = from_door.iter().filter_map(ignored).collect();
        let mut keys: Keys = self.inherited().map(|(key, value)| (key.clone(), value.clone())).gather();
        keys.extend(from_door);
        keys.retain(|key, _| !["seed", "tileMapJSON", "mapFileName"].contains(&key.as_str()));
        keys.insert("compositeElementsFile".to_owned(), composite.into());
        keys.insert("mainPathSize".to_owned(), 0.into());

        // All else was checked, and warned of, with the outside map.
        let mut keys = Value::Object(keys);
        let settings = check(&mut keys, &mut Vec::new()).and_then(|()| parse(&keys)).map_err(|error| {
            let property = error.pointer().unwrap_or_default().trim_start_matches('/');
            let message = format!("the property {property} of the door to {composite}: {}", error.message());
            Error::invalid(Code::BadDoorProperty, message).with_hint(error.hint().unwrap_or("correct it in Tiled"))
        })?;
        Ok(Self {
            own_entries: Value::Null,
            settings,
            seed: self.seed,
            target: self.target,
            maps: Vec::new(),
            interiors: false,
            is_interior: true,
            is_infill: false,
            own_presets: self.own_presets,
            warnings,
            written: Arc::new(Written::new(keys, Keys::new(), 0)),
        })
    }

    /// Whether doors lead to the composites that they name.
    pub fn has_drawn_interiors(&self) -> bool {
        !self.written.overrides.is_empty()
    }

    /// The config that the key `interiors` holds, with the entities of `associationsProperties`; none if it is absent.
    pub fn houses(&self, files: Files<'_>) -> Result<Option<Self>> {
        let given = self.keys().get("interiors").and_then(Value::as_object);
        let Some(mut keys) = given.filter(|keys| self.interiors && !keys.is_empty()).cloned() else { return Ok(None) };
        if let Some(Value::Object(more)) = self.written.overrides.get("entities") {
            let own = keys.get("entities").and_then(Value::as_object).into_iter().flatten();
            keys.insert(
                "entities".to_owned(),
                own.chain(more).map(|(name, entry)| (name.clone(), entry.clone())).collect(),
            );
        }
        keys.insert("layout".to_owned(), "dungeon".into());
        for key in ["factor", "extrude", "dialect"] {
            self.keys().get(key).into_iter().for_each(|value| _ = keys.entry(key).or_insert_with(|| value.clone()));
        }
        let mut config = resolve(&keys.into(), files, self.own_presets).map_err(|error| error.under("/interiors"))?;
        config.warnings.iter_mut().for_each(|warning| warning.move_under("/interiors"));
        if config.settings.dungeon.houses.is_empty() {
            let error = Error::invalid(Code::MissingKey, "there are no houses to make interiors from");
            return Err(error.at("/interiors/dungeon/houses").with_hint("give some, or start from the preset house"));
        }
        Ok(Some(Self { target: self.target, ..config }))
    }

    fn inherited(&self) -> impl Iterator<Item = (&String, &Value)> {
        let Written { keys, overrides, .. } = &*self.written;
        let is_kept = |key: &String| !NOT_INHERITED.contains(key) && !overrides.contains_key(key);
        keys.as_object().into_iter().flatten().filter(move |(key, _)| is_kept(key)).chain(overrides)
    }

    /// Counts one more kind of interior against the limit, and gives the keys that its door sets.
    fn weigh_interior(&self, door: &Properties) -> Result<Vec<(String, Value)>> {
        let scales = &mut *self.written.scales_of_interiors();
        scales.add(weight::OF_INTERIOR, &KeyPath::Root)?;
        self.inherited().try_for_each(|(key, value)| scales.add_member(key, value, &KeyPath::Root))?;
        let keys = door.0.iter().filter(|property| ROOT.properties.contains_key(&property.name));
        keys.map(|property| Ok((property.name.clone(), to_json(&property.value, scales)?))).try_gather()
    }
}

fn to_json(value: &format::Value, scales: &mut Scales) -> Result<Value> {
    use format::Value as Property;
    scales.add(value.as_str().map_or(weight::OF_OBJECT, weight::of_text), &KeyPath::Root)?;
    Ok(match value {
        // Tiled has no plain type for a list or an object, so those are typed as JSON text.
        Property::String(text) if text.starts_with(['{', '[']) => match read_value(text, scales) {
            Err(error) if error.kind() == ErrorKind::Limit => return Err(error),
            read => read.map_or_else(|_| text.as_str().into(), |(value, _)| value),
        },
        Property::String(text) | Property::Colour(text) | Property::File(text) => text.as_str().into(),
        Property::Int(number) => (*number).into(),
        Property::Float(number) => (*number).into(),
        Property::Bool(truth) => (*truth).into(),
        Property::Object(id) => (*id).into(),
        Property::Class(members) => {
            let members = members.0.iter().map(|member| Ok((member.name.clone(), to_json(&member.value, scales)?)));
            Value::Object(members.try_gather()?)
        }
        Property::List(items) => items.iter().map(|item| to_json(&item.value, scales)).collect::<Result<_>>()?,
    })
}
