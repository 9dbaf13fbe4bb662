//! A config as the user wrote it.

use serde_json::{Map, Value};

use super::reading;
use crate::error::Result;
use crate::format::decode_text;
use crate::limits::Limits;

pub(crate) type Keys = Map<String, Value>;

/// What to generate: one JSON object. It is checked when it is used.
///
/// ```
/// let config = tilewright::Config::preset("dungeon").with("seed", 42).with("dungeon.rooms", 12);
/// assert_eq!(config.get("dungeon.rooms"), Some(&12.into()));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    pub(super) keys: Keys,
    /// The pointers of the keys that its text gave more than once.
    pub(super) repeated: Vec<String>,
}

impl Config {
    /// Parses a config from the bytes or text of a JSON file.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self> {
        Self::from_json_within(json.as_ref(), &Limits::default())
    }

    pub(crate) fn from_json_within(json: &[u8], limits: &Limits) -> Result<Self> {
        let (keys, repeated) = reading::read(&decode_text(json)?, limits.config_values)?;
        Ok(Self { keys, repeated })
    }

    /// The config that only names a preset.
    pub fn preset(name: &str) -> Self {
        Self::default().with("preset", name)
    }

    /// Sets a key. Dots lead into nested objects, as in `dungeon.rooms`, and to the items of lists that it has already.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        let mut root = Value::Object(self.keys);
        *key.split('.').fold(&mut root, member_or_new) = value.into();
        self.keys = if let Value::Object(keys) = root { keys } else { Keys::new() };
        self
    }

    /// The value that this config itself, not its preset, gives a key. Dots work as in [`Config::with`].
    pub fn get(&self, key: &str) -> Option<&Value> {
        let mut parts = key.split('.');
        let top = self.keys.get(parts.next()?)?;
        parts.try_fold(top, |value, part| value.get(part).or_else(|| value.get(part.parse::<usize>().ok()?)))
    }

    /// Takes a key out of its object, and returns its value. Dots work as in [`Config::with`].
    pub fn remove(&mut self, key: &str) -> Option<Value> {
        let Some((parents, last)) = key.rsplit_once('.') else { return self.keys.remove(key) };
        self.get(key)?;
        let mut parents = parents.split('.');
        let top = self.keys.get_mut(parents.next()?)?;
        parents.fold(top, member_or_new).as_object_mut()?.remove(last)
    }
}

impl From<Map<String, Value>> for Config {
    fn from(keys: Map<String, Value>) -> Self {
        Self { keys, repeated: Vec::new() }
    }
}

impl From<Config> for Map<String, Value> {
    fn from(config: Config) -> Self {
        config.keys
    }
}

fn member_or_new<'a>(parent: &'a mut Value, key: &str) -> &'a mut Value {
    if let Some(index) = key.parse::<usize>().ok().filter(|&index| parent.get(index).is_some()) {
        return &mut parent[index];
    }
    if !parent.is_object() {
        *parent = Value::Null;
    }
    &mut parent[key]
}
