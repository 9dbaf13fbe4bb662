//! How large a config's settings may be. A job repeats them for each kind of interior, map or copy.
//!
//! Inline art is read once, and keys that are unknown or have no effect never, so only the whole config's limit
//! bounds those.

use serde_json::Value;

use super::document::Keys;
use super::key_path::{KeyPath, LONGEST_TEXT};
use super::rule::{ROOT, Rule};
use super::weight::Scales;
use crate::error::Result;
use crate::limits::{Limits, within};

const LONGEST_LIST: u64 = 10_000;
/// The settings may have one in so many of a config's values.
const SHARE_OF_SETTINGS: u64 = 8;

const INLINE_ART: [&str; 3] = ["layerElements", "tileMapJSON", "tiles"];
/// A seed is only hashed, and a bag and the lists of maps have limits of their own.
const OF_ANY_LENGTH: [&str; 4] = ["seed", "bag", "mapNames", "mapsInformation"];

/// Refuses a config that is too large, before anything copies it.
pub(super) fn check_weight(config: &Keys, limits: &Limits) -> Result<()> {
    let mut whole = Scales::new("the config is", limits.config_values);
    config.iter().try_for_each(|(key, value)| whole.add_member(key, value, &KeyPath::Root))?;
    let mut settings = Scales::new("the config's settings are", limits.config_values / SHARE_OF_SETTINGS);
    add_settings(config, &KeyPath::Root, &mut settings)
}

fn add_settings(keys: &Keys, parent: &KeyPath<'_>, scales: &mut Scales) -> Result<()> {
    let is_setting =
        |key: &str| !INLINE_ART.contains(&key) && ROOT.properties.get(key).is_some_and(|rule| !rule.is_free());
    keys.iter().filter(|(key, _)| is_setting(key)).try_for_each(|(key, value)| match value {
        Value::Object(inner) if key == "tileOptions" => add_settings(inner, &KeyPath::Key(parent, key), scales),
        _ => scales.add_member(key, value, parent),
    })
}

/// Refuses a key, text or list that is too long, in a config whose unknown keys are gone.
pub(super) fn check_lengths(value: &Value, rule: Option<&Rule>, place: &KeyPath<'_>) -> Result<()> {
    if rule.is_some_and(Rule::is_free) {
        return Ok(());
    }
    let at = |what, length: usize, most| within(what, length as u64, most).map_err(|error| error.at(place.pointer()));
    let is_named = |names: &[&str]| matches!(place, KeyPath::Key(_, key) if names.contains(key));
    // A key of the user's choice, such as an element's name, may be one of those words too.
    let is_exempt = |names| rule.is_some_and(|rule| !rule.description.is_empty()) && is_named(names);
    match value {
        Value::String(_) if is_exempt(&OF_ANY_LENGTH) => Ok(()),
        Value::String(text) => at("bytes of text", text.len(), LONGEST_TEXT as u64),
        Value::Array(_) if is_exempt(&INLINE_ART) => Ok(()),
        Value::Array(items) => {
            if !is_exempt(&OF_ANY_LENGTH) {
                at("items in a list", items.len(), LONGEST_LIST)?;
            }
            items.iter().enumerate().try_for_each(|(index, item)| {
                check_lengths(item, rule.and_then(|rule| rule.item(index)), &KeyPath::Item(place, index))
            })
        }
        Value::Object(keys) => keys.iter().try_for_each(|(key, member)| {
            at("bytes in the name of a key", key.len(), LONGEST_TEXT as u64)?;
            check_lengths(member, rule.and_then(|rule| rule.member(key)), &KeyPath::Key(place, key))
        }),
        _ => Ok(()),
    }
}
