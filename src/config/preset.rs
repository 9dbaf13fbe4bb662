//! Presets: configs that others start from.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use serde_json::Value;

use super::bounds::check_weight;
use super::document::Keys;
use super::world::{is_shared, overlay};
use super::{Config, check_file_name};
use crate::assets::{BuiltIn, Files, path};
use crate::error::{Code, Error, ErrorKind, Result, nearest};
use crate::gather::Gather;

const LONGEST_CHAIN: usize = 16;

/// The keys of `config`, merged into those of its preset, and so on down.
pub(crate) fn expand(config: &Config, files: Files<'_>, own_presets: bool) -> Result<Keys> {
    check_weight(&config.keys, files.limits)?;
    expand_keys(config.keys.clone(), own_presets.then_some(files), &mut Vec::new())
}

/// `chain` holds the user's presets that led here.
fn expand_keys(mut keys: Keys, own: Option<Files<'_>>, chain: &mut Vec<String>) -> Result<Keys> {
    let mut base = match keys.get("preset") {
        None | Some(Value::Null) => return Ok(keys),
        Some(Value::String(name)) => find(name, own, chain),
        Some(_) => Err(Error::invalid(Code::BadValue, "the name of a preset is text").with_hint(choices())),
    }
    .map_err(|error| error.at("/preset"))?;
    // A list of maps or an inline composite replaces the preset's other way to say the same.
    for (key, rival) in [("mapNames", "mapsInformation"), ("tileMapJSON", "compositeElementsFile")] {
        for (key, rival) in [(key, rival), (rival, key)] {
            if keys.get(key).is_some_and(|value| !value.is_null()) {
                keys.entry(rival).or_insert(Value::Null);
            }
        }
    }
    make_way_for_a_graph(&mut base, &keys);
    make_way_for_a_world(&mut base, &mut keys);
    if let (Some(Value::Object(inner)), Some(Value::Object(patch))) = (base.get_mut("interiors"), keys.get("interiors"))
    {
        // A patch can only remove from the preset of the interiors what stands spelt out.
        *inner =
            if patch.contains_key("preset") { Keys::new() } else { expand_keys(std::mem::take(inner), own, chain)? };
        inner.remove("preset");
        if patch.contains_key("preset") {
            base.extend(keys.remove_entry("interiors"));
        }
    }
    merge(&mut base, keys);
    Ok(base)
}

/// A whole graph, or `cycles`, replaces the preset's way to its rooms. Merged, two graphs would be neither.
fn make_way_for_a_graph(base: &mut Keys, keys: &Keys) {
    let gives =
        |pointer: &str| keys.get("dungeon").and_then(|own| own.pointer(pointer)).is_some_and(|own| !own.is_null());
    if let Some(Value::Object(dungeon)) = base.get_mut("dungeon").filter(|_| gives("/graph/links") || gives("/cycles"))
    {
        dungeon.retain(|key, _| key != "graph" && key != "cycles");
    }
}

/// The maps of a world have presets of their own, so what is meant for those is taken out of `keys` and laid over `base`.
fn make_way_for_a_world(base: &mut Keys, keys: &mut Keys) {
    let Some(Value::Object(maps)) = base.get_mut("world").and_then(|world| world.get_mut("maps")) else { return };
    let patches = keys.get_mut("world").and_then(|world| world.get_mut("maps")).and_then(Value::as_object_mut);
    for (name, patch) in patches.map(std::mem::take).into_iter().flatten() {
        match (maps.get_mut(&name), patch) {
            (_, Value::Null) => _ = maps.remove(&name),
            (Some(Value::Object(map)), Value::Object(patch))
                if !patch.contains_key("preset") && !patch.contains_key("file") =>
            {
                overlay(map, &patch)
            }
            (_, whole) => _ = maps.insert(name, whole),
        }
    }
    // So are the keys beside `world`, with their nulls.
    let shared: Keys =
        keys.iter().filter(|(key, _)| is_shared(key)).map(|(key, value)| (key.clone(), value.clone())).collect();
    keys.retain(|key, _| !is_shared(key));
    overlay(base, &shared);
}

fn find(name: &str, own: Option<Files<'_>>, chain: &mut Vec<String>) -> Result<Keys> {
    let is_repeated = chain.iter().any(|earlier| earlier == name);
    if let Some(files) = own.filter(|_| !is_repeated && check_file_name(name).is_ok()) {
        let file = format!("{name}.json");
        match files.read(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            _ if chain.len() == LONGEST_CHAIN => {
                return Err(Error::limit(format!("more than {LONGEST_CHAIN} presets build on each other")));
            }
            bytes => {
                chain.push(name.to_owned());
                let keys = Config::from_json_within(&bytes?, files.limits).and_then(|config| {
                    check_weight(&config.keys, files.limits)?;
                    expand_keys(config.keys, own, chain)
                });
                return keys.map_err(|error| error.in_file(file));
            }
        }
    }
    if is_repeated && !BUILT_IN.contains_key(name) {
        let message = format!("presets build on each other in a circle: {}, {name}", chain.join(", "));
        return Err(Error::invalid(Code::PresetCycle, message).with_hint("take the key \"preset\" out of one of them"));
    }
    built_in(name)
}

/// Each is parsed when it is first asked for.
static BUILT_IN: LazyLock<BTreeMap<&str, OnceLock<Result<Keys>>>> =
    LazyLock::new(|| BuiltIn::presets().into_iter().map(|name| (name, OnceLock::new())).gather());

/// The keys of a built-in preset, with its file names marked as built in.
pub(crate) fn built_in(name: &str) -> Result<Keys> {
    let slot = BUILT_IN.get(name).ok_or_else(|| {
        let nearest = nearest(name, BUILT_IN.keys().copied()).unwrap_or_default();
        let name: String = name.chars().take(100).collect();
        Error::new(ErrorKind::NotFound, Code::UnknownPreset, format!("there is no preset {name:?}"))
            .with_hint(format!("the nearest is \"{nearest}\"; {}", choices()))
    })?;
    let parse = || {
        let mut keys = Config::from_json(BuiltIn::file(&format!("{name}.json")).unwrap_or_default())?.keys;
        keys.values_mut().for_each(mark_files);
        expand_keys(keys, None, &mut Vec::new())
    };
    slot.get_or_init(parse).clone()
}

fn choices() -> String {
    format!("built in are {}", BuiltIn::presets().join(", "))
}

fn mark_files(value: &mut Value) {
    match value {
        Value::String(text) if text.contains('.') && BuiltIn::file(text).is_some() => {
            text.insert_str(0, path::BUILT_IN);
        }
        Value::Array(items) => items.iter_mut().for_each(mark_files),
        Value::Object(keys) => keys.values_mut().for_each(mark_files),
        _ => {}
    }
}

/// RFC 7396.
fn merge(base: &mut Keys, patch: Keys) {
    for (key, value) in patch {
        match value {
            Value::Null => drop(base.remove(&key)),
            Value::Object(patch) => {
                let mut inner = if let Some(Value::Object(inner)) = base.remove(&key) { inner } else { Keys::new() };
                merge(&mut inner, patch);
                base.insert(key, inner.into());
            }
            other => drop(base.insert(key, other)),
        }
    }
}
