//! A config as the user wrote it.

use std::fmt;

use serde::de::{DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::error::{Code, Error, Result, pointer_to};
use crate::format::decode_text;

const SHORTEST: &str = r#"the shortest is {"preset": "town"}"#;

pub(super) type Keys = Map<String, Value>;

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
        let text = decode_text(json.as_ref())?;
        let (mut parser, mut repeated) = (serde_json::Deserializer::from_str(&text), Vec::new());
        let parsed = ValueReader { place: &KeyPath::Root(""), repeated: &mut repeated }.deserialize(&mut parser);
        match parsed.and_then(|value| parser.end().map(|()| value)) {
            Ok(Value::Object(keys)) => Ok(Self { keys, repeated }),
            Ok(_) => Err(Error::invalid(Code::BadConfig, "a config is one JSON object").with_hint(SHORTEST)),
            Err(cause) => Err(not_json(&text, &cause)),
        }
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

fn not_json(text: &str, cause: &serde_json::Error) -> Error {
    if text.trim().is_empty() {
        return Error::unreadable(Code::BadJson, "the config is empty").with_hint(SHORTEST);
    }
    let line = text.lines().nth(cause.line().saturating_sub(1)).unwrap_or_default();
    let around = &line[line.floor_char_boundary(cause.column().saturating_sub(30))..];
    let around: String = around.chars().take(50).filter(|letter| !letter.is_control()).collect();
    Error::unreadable(Code::BadJson, format!("the config is not JSON: {cause}, near `{}`", around.trim()))
        .with_hint("JSON has straight double quotes, no comments, and no comma before a closing bracket")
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

/// Where a value lies in a config. Its pointer is spelled out only when there is something to report.
#[derive(Clone, Copy)]
pub(super) enum KeyPath<'a> {
    Root(&'a str),
    Key(&'a KeyPath<'a>, &'a str),
    Item(&'a KeyPath<'a>, usize),
}

impl KeyPath<'_> {
    pub fn pointer(self) -> String {
        match self {
            Self::Root(pointer) => pointer.to_owned(),
            Self::Key(parent, key) => pointer_to(&parent.pointer(), key),
            Self::Item(parent, index) => format!("{}/{index}", parent.pointer()),
        }
    }
}

/// Reads any JSON value and notes repeated keys, which `serde_json` drops in silence.
struct ValueReader<'a> {
    place: &'a KeyPath<'a>,
    repeated: &'a mut Vec<String>,
}

/// Pointers can be long, so a hostile text must not earn one for each of its keys.
pub(super) const MOST_REPORTED_KEYS: usize = 100;

impl<'de> DeserializeSeed<'de> for ValueReader<'_> {
    type Value = Value;

    fn deserialize<D: serde::Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ValueReader<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(truth.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        loop {
            let place = &KeyPath::Item(self.place, items.len());
            let Some(item) = source.next_element_seed(ValueReader { place, repeated: self.repeated })? else { break };
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut keys = Keys::new();
        while let Some(key) = source.next_key::<String>()? {
            let place = &KeyPath::Key(self.place, &key);
            let value = source.next_value_seed(ValueReader { place, repeated: self.repeated })?;
            if keys.contains_key(&key) && self.repeated.len() < MOST_REPORTED_KEYS {
                self.repeated.push(place.pointer());
            }
            keys.insert(key, value);
        }
        Ok(keys.into())
    }
}
