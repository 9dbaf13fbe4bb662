//! What a config costs to hold, counted against [`Limits::config_values`].
//!
//! An object takes some 700 bytes of memory and can be asked for with 8 of text, so a limit on bytes does not do.

use serde_json::Value;

use super::key_path::KeyPath;
use crate::error::{Error, Result};
#[cfg(doc)]
use crate::limits::Limits;

pub(super) const OF_SCALAR: u64 = 1;
pub(super) const OF_LIST: u64 = 4;
pub(super) const OF_OBJECT: u64 = 16;
/// Its settings, even if all are defaults.
pub(super) const OF_INTERIOR: u64 = 64;

/// Also that of a key.
pub(super) fn of_text(text: &str) -> u64 {
    2 + text.len() as u64 / 32
}

/// Adds up weights, and refuses the first that goes past the limit.
#[derive(Debug)]
pub(super) struct Scales {
    what: &'static str,
    most: u64,
    used: u64,
}

impl Scales {
    /// `what` is weighed, as the start of a sentence.
    pub fn new(what: &'static str, most: u64) -> Self {
        Self { what, most, used: 0 }
    }

    pub fn add(&mut self, weight: u64, place: &KeyPath<'_>) -> Result<()> {
        self.used += weight;
        if self.used <= self.most {
            return Ok(());
        }
        Err(Error::limit(format!("{} past the limit of {} values", self.what, self.most))
            .at(place.outermost_list().unwrap_or(*place).pointer())
            .with_hint("leave out what is not needed, and give large art as files"))
    }

    pub fn add_member(&mut self, key: &str, value: &Value, parent: &KeyPath<'_>) -> Result<()> {
        let place = &KeyPath::Key(parent, key);
        self.add(of_text(key), place).and_then(|()| self.add_value(value, place))
    }

    fn add_value(&mut self, value: &Value, place: &KeyPath<'_>) -> Result<()> {
        match value {
            Value::String(text) => self.add(of_text(text), place),
            Value::Array(items) => {
                self.add(OF_LIST, place)?;
                items
                    .iter()
                    .enumerate()
                    .try_for_each(|(index, item)| self.add_value(item, &KeyPath::Item(place, index)))
            }
            Value::Object(keys) => {
                self.add(OF_OBJECT, place)?;
                keys.iter().try_for_each(|(key, member)| self.add_member(key, member, place))
            }
            _ => self.add(OF_SCALAR, place),
        }
    }
}
