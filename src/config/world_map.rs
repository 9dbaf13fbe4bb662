//! The config of one map of a world.

use serde_json::Value;

use super::document::Keys;
use super::world::{is_shared, overlay};
use super::{LayoutKind, Resolved, check_map_name, resolve_with_layouts};
use crate::assets::Files;
use crate::error::{Code, Error, Result, Warning, pointer_to};

/// One entry of `world.maps`.
#[derive(Clone, Copy)]
pub(crate) struct WorldMap<'a> {
    world: &'a Resolved,
    pub name: &'a str,
    own: &'a Keys,
}

impl Resolved {
    /// In the order of their names.
    pub fn world_maps(&self) -> impl Iterator<Item = WorldMap<'_>> {
        self.settings.world.maps.iter().map(|(name, own)| WorldMap { world: self, name, own })
    }
}

impl<'a> WorldMap<'a> {
    pub fn pointer(self) -> String {
        pointer_to("/world/maps", self.name)
    }

    pub fn gives(self, key: &str) -> bool {
        self.own.get(key).is_some_and(|value| !value.is_null())
    }

    /// The file that it is drawn in, if it is.
    pub fn file(self, warnings: &mut Vec<Warning>) -> Result<Option<&'a str>> {
        check_map_name(self.name).map_err(|error| error.at(self.pointer()))?;
        let Some(file) = self.own.get("file").filter(|file| !file.is_null()) else { return Ok(None) };
        let ignored = |key| {
            Warning::new(Code::IgnoredKey, "ignored, because this map is drawn").at(pointer_to(&self.pointer(), key))
        };
        warnings.extend(self.own.keys().filter(|&key| key != "file").map(|key| ignored(key)));
        let error =
            || Error::invalid(Code::BadValue, "the name of a file is text").at(format!("{}/file", self.pointer()));
        file.as_str().map(Some).ok_or_else(error)
    }

    /// Its own keys over those of the world, over those of its preset.
    pub fn config(self, files: Files<'_>, own_layouts: &[&str]) -> Result<Resolved> {
        let of_world = self.world.keys().as_object().into_iter().flatten();
        let mut keys: Keys =
            of_world.filter(|(key, _)| is_shared(key)).map(|(key, value)| (key.clone(), value.clone())).collect();
        overlay(&mut keys, self.own);
        if keys.get("preset").is_none_or(Value::is_null) {
            keys.entry("layout").or_insert("overworld".into());
        }
        let target = keys.insert("target".to_owned(), self.world.target.name().into());
        keys.insert("mapName".to_owned(), self.name.into());
        keys.entry("mapTitle").or_insert_with(|| title_of(self.name).into());
        let mut config = resolve_with_layouts(&keys.into(), files, self.world.own_presets, own_layouts)
            .map_err(|error| self.blame(error))?;
        // What all maps are given need not suit each.
        config
            .warnings
            .retain(|warning| warning.pointer.as_deref().is_none_or(|pointer| !self.is_from_the_world(pointer)));
        let is_other = [
            ("target", target.is_some_and(|own| own != self.world.target.name())),
            ("mapName", self.own.contains_key("mapName")),
        ];
        let ignored = |(key, _)| {
            Warning::new(Code::IgnoredKey, "ignored, because the world decides that").at(pointer_to("", key))
        };
        config.warnings.extend(is_other.into_iter().filter(|other| other.1).map(ignored));
        let (key, what) = match config.settings.layout {
            LayoutKind::WordBoard | LayoutKind::BattleGrid => ("layout", "a board"),
            LayoutKind::World => ("layout", "a world"),
            _ if config.settings.base.base_map.is_some() => {
                ("baseMap", "made into a base; make it first, and give its `file`")
            }
            _ if config.settings.is_endless() => ("endless", "endless"),
            _ if config.maps.len() != 1 || config.maps[0].map_name != self.name => {
                (&config.key_of_size()[1..], "a list of maps")
            }
            _ => return Ok(config),
        };
        let error = Error::invalid(Code::ConflictingKeys, format!("a map of a world cannot be {what}"));
        Err(error.at(pointer_to(&self.pointer(), key)).with_hint("give one map with edges that can be walked"))
    }

    /// Turns the pointer of an error about its config into one that starts at the world's.
    pub fn blame(self, error: Error) -> Error {
        match error.pointer() {
            Some(pointer) if self.is_from_the_world(pointer) => error.during(format_args!("map \"{}\"", self.name)),
            _ => error.under(&self.pointer()),
        }
    }

    pub fn blame_warning(self, warning: &mut Warning) {
        if warning.pointer.as_deref().is_some_and(|pointer| !self.is_from_the_world(pointer)) {
            warning.move_under(&self.pointer());
        }
    }

    fn is_from_the_world(self, pointer: &str) -> bool {
        let (key, rest) = pointer.get(1..).map_or(("", ""), |rest| rest.split_at(rest.find('/').unwrap_or(rest.len())));
        let entry = &rest[..rest.get(1..).and_then(|rest| rest.find('/')).map_or(rest.len(), |end| end + 1)];
        let has = |value: Option<&Value>| value.is_some_and(|value| value.pointer(entry).is_some());
        is_shared(key) && has(self.world.keys().get(key)) && !has(self.own.get(key))
    }
}

/// `Old mine` for `old-mine`.
fn title_of(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if ['-', '_'].contains(&letter) { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
