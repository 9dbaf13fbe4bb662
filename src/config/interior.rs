//! The configs of interiors, derived from that of the map outside.

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::art::{GidSettings, SheetSettings};
use super::check::{check, parse};
use super::document::Keys;
use super::job::{EarlyKeys, JobKeys};
use super::rule::ROOT;
use super::unmet::not_for_interiors;
use super::{Resolved, schema};
use crate::error::{Code, Error, Result, Warning};
use crate::format::{self, Properties};

/// The keys that are about the outside map alone, besides those of its job, sheet and gids.
const OUTSIDE_ONLY: [&str; 18] = [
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
        let (outside, overrides) = &*self.written;
        let inherited = outside.as_object().into_iter().flatten().filter(|(key, _)| !NOT_INHERITED.contains(key));
        let mut keys: Keys = inherited.chain(overrides).map(|(key, value)| (key.clone(), value.clone())).collect();
        let from_door = door.0.iter().filter(|property| ROOT.properties.contains_key(&property.name));
        keys.extend(from_door.map(|property| (property.name.clone(), to_json(&property.value))));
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
        let ignored = |property: &format::Property| {
            let (name, reason) = (&property.name, not_for_interiors(&property.name, &to_json(&property.value))?);
            Some(Warning::new(
                Code::IgnoredKey,
                format!("the property {name} of the door to {composite} is ignored, because {reason}"),
            ))
        };
        Ok(Self {
            settings,
            seed: self.seed,
            target: self.target,
            maps: Vec::new(),
            interiors: false,
            is_interior: true,
            warnings: door.0.iter().filter_map(ignored).collect(),
            written: Arc::new((keys, Keys::new())),
        })
    }
}

fn to_json(value: &format::Value) -> Value {
    use format::Value as Property;
    match value {
        // Tiled has no plain type for a list or an object, so those are typed as JSON text.
        Property::String(text) if text.starts_with(['{', '[']) => {
            serde_json::from_str(text).unwrap_or_else(|_| text.as_str().into())
        }
        Property::String(text) | Property::Colour(text) | Property::File(text) => text.as_str().into(),
        Property::Int(number) => (*number).into(),
        Property::Float(number) => (*number).into(),
        Property::Bool(truth) => (*truth).into(),
        Property::Object(id) => (*id).into(),
        Property::Class(members) => {
            members.0.iter().map(|member| (member.name.clone(), to_json(&member.value))).collect()
        }
        Property::List(items) => items.iter().map(|item| to_json(&item.value)).collect(),
    }
}
