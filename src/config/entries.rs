//! The named entries, such as those of `scatter`, which a config adds to those of its preset, changes or removes.

use serde_json::Value;

use super::document::Keys;
use super::{Config, preset};
use crate::assets::Files;
use crate::error::{Code, Result, Warning, nearest, pointer_to};

const LISTS: [&str; 5] = ["/entities", "/themes", "/scatter", "/landmarks", "/settlement/buildings"];

/// The part of `keys` that holds entries.
pub(super) fn of(keys: &Keys) -> Value {
    let own = ["interiors", "entities", "themes", "scatter", "landmarks", "settlement"].into_iter();
    own.filter_map(|key| Some((key, keys.get(key)?.clone()))).collect()
}

/// A warning for each `null` among `entries` that removes nothing from the preset of `config`.
pub(super) fn vain_removals(
    entries: &Value,
    config: &Config,
    files: Files<'_>,
    own_presets: bool,
) -> Result<Vec<Warning>> {
    let names = |keys: &Value, list: &str| keys.pointer(list).and_then(Value::as_object).cloned().unwrap_or_default();
    let nulls =
        |list| names(entries, list).into_iter().filter(|entry| entry.1.is_null()).map(move |entry| (list, entry.0));
    let removed: Vec<(&str, String)> = LISTS.into_iter().flat_map(nulls).collect();
    let Some(name) = config.keys.get("preset").and_then(Value::as_str).filter(|_| !removed.is_empty()) else {
        return Ok(Vec::new());
    };
    let preset = Value::Object(preset::expand(&Config::preset(name), files, own_presets)?);
    let warning = |(list, name): (&str, String)| {
        let known = names(&preset, list);
        let hint = nearest(&name, known.keys().map(String::as_str)).map(|near| format!("; the nearest is \"{near}\""));
        let message = format!("the preset has no such entry to remove{}", hint.unwrap_or_default());
        (!known.contains_key(&name)).then(|| Warning::new(Code::IgnoredKey, message).at(pointer_to(list, &name)))
    };
    Ok(removed.into_iter().filter_map(warning).collect())
}
