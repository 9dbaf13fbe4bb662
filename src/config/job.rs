//! The keys that say which maps a job makes, and for whom. They are settled before any stage runs.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::document::Keys;
use super::{MapInformation, Target, check_map_name};
use crate::error::{Code, Error, Result, Warning};

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct JobKeys {
    /// The program that will load the maps. If absent: `tiled` with `preset` or `layout`, else `reldens`.
    pub target: Option<Target>,
    /// The name of a lone map; `random-map-<seed>` if absent.
    pub map_name: Option<String>,
    /// The title of a lone map.
    pub map_title: Option<String>,
    /// Makes one map for each name.
    pub map_names: Option<Vec<String>>,
    /// Makes one map for each entry, with a title.
    pub maps_information: Option<Vec<MapInformation>>,
    /// Keys that differ for interiors. If there are any, doors get interiors.
    #[schemars(extend("$ref" = "#"))]
    pub associations_properties: Keys,
    /// A config with `dungeon.houses`, such as the preset `house`. It makes the interiors of the elements that they are for.
    #[schemars(extend("$ref" = "#"))]
    pub interiors: Keys,
    /// Leaves out the interiors. It may also stand in `associationsProperties`.
    pub dry_run: bool,
    /// The mode, as the Reldens wizard names it. If absent, it follows from the keys present.
    pub generator_type: Option<Mode>,
}

/// The keys that are read before the config is checked, or not by the library at all.
#[derive(JsonSchema)]
#[serde(rename_all = "camelCase")]
#[expect(dead_code, reason = "it only describes keys for the schema")]
pub(super) struct EarlyKeys {
    /// Tells an editor where this schema is.
    #[serde(rename = "$schema")]
    schema: Option<String>,
    /// A config to start from. The other keys are merged into it, and `null` takes one of its keys away.
    preset: Option<String>,
    /// A whole number up to 2^64-1, or any text. If absent, one is drawn and reported.
    #[schemars(with = "Option<String>", extend("type" = ["integer", "string"], "minimum" = 0))]
    seed: Option<Value>,
    /// For the command: the folder in which input files are found, in place of the config's.
    root_folder: Option<String>,
    /// For the command: the output folder, unless `--out` gives one.
    generated_folder: Option<String>,
    /// Keys that count as if they stood at the top level, as the Reldens tileset editor exports them.
    #[schemars(extend("$ref" = "#"))]
    tile_options: Option<Keys>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub(super) enum Mode {
    #[serde(rename = "elements-object-loader")]
    Object,
    #[serde(rename = "elements-composite-loader")]
    Composite,
    #[serde(rename = "multiple-by-loader")]
    Names,
    #[serde(rename = "multiple-with-association-by-loader")]
    Associations,
}

impl JobKeys {
    /// The mode that makes several maps, if the job has one.
    fn several(&self) -> Option<Mode> {
        match (self.generator_type, &self.maps_information, &self.map_names) {
            (Some(Mode::Object | Mode::Composite), ..) | (None, None, None) => None,
            (Some(mode), ..) => Some(mode),
            (None, Some(_), Some(_)) if self.associations_properties.is_empty() => Some(Mode::Names),
            (None, Some(_), _) => Some(Mode::Associations),
            (None, None, Some(_)) => Some(Mode::Names),
        }
    }

    /// Whether doors get interiors. For Reldens, a composite's maps "by names" have none.
    pub fn has_interiors(&self, is_reldens_composite: bool) -> bool {
        let is_allowed = match self.generator_type {
            Some(mode) => mode == Mode::Associations,
            None => !(is_reldens_composite && self.several() == Some(Mode::Names)),
        };
        is_allowed && !self.is_dry() && !(self.associations_properties.is_empty() && self.interiors.is_empty())
    }

    pub fn is_dry(&self) -> bool {
        self.dry_run || self.associations_properties.get("dryRun") == Some(&Value::Bool(true))
    }

    /// Whether the maps come from `mapNames` or `mapsInformation`.
    pub fn lists_maps(&self) -> bool {
        self.several().is_some()
    }

    /// The top-level maps; none for one that has no name.
    pub fn maps(&self, warnings: &mut Vec<Warning>) -> Result<Vec<MapInformation>> {
        let Some(mode) = self.several() else {
            let name = self.map_name.iter().filter(|name| !name.is_empty());
            return checked(name.map(|name| ("/mapName".to_owned(), name, self.map_title.as_ref())));
        };
        let by_names = self.map_names.is_some() && (mode == Mode::Names || self.maps_information.is_none());
        let (key, other) = if by_names { ("/mapNames", "/mapsInformation") } else { ("/mapsInformation", "/mapNames") };
        if self.generator_type.is_none() && self.map_names.is_some() && self.maps_information.is_some() {
            warnings.push(Warning::new(Code::IgnoredKey, format!("ignored, because {key} lists the maps")).at(other));
        }
        let maps = if by_names {
            let names = self.map_names.iter().flatten().enumerate();
            checked(names.map(|(index, name)| (format!("{key}/{index}"), name, None)))?
        } else {
            checked(self.maps_information.iter().flatten().enumerate().map(|(index, map)| {
                let title = map.map_title.as_ref().filter(|_| mode == Mode::Associations);
                (format!("{key}/{index}/mapName"), &map.map_name, title)
            }))?
        };
        if maps.is_empty() {
            return Err(Error::invalid(Code::NoMaps, "no map is listed").at(key).with_hint("list at least one"));
        }
        Ok(maps)
    }
}

/// Maps from their pointers, names and titles.
fn checked<'a>(maps: impl Iterator<Item = (String, &'a String, Option<&'a String>)>) -> Result<Vec<MapInformation>> {
    let mut taken = BTreeSet::new();
    maps.map(|(pointer, name, title)| {
        let name = without_json(name);
        check_map_name(name).map_err(|error| error.at(&pointer))?;
        if !taken.insert(name.to_lowercase()) {
            return Err(Error::invalid(Code::RepeatedMapName, format!("two maps are named \"{name}\""))
                .at(pointer)
                .with_hint("names become file names, so they must differ in more than letter case"));
        }
        Ok(MapInformation { map_name: name.to_owned(), map_title: title.filter(|title| !title.is_empty()).cloned() })
    })
    .collect()
}

pub(super) fn without_json(name: &str) -> &str {
    name.rsplit_once('.').filter(|(_, extension)| extension.eq_ignore_ascii_case("json")).map_or(name, |(stem, _)| stem)
}
