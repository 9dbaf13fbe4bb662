//! Reads a config's text. Unlike `serde_json` it notes repeated keys, and stops at a limit.

use std::fmt;

use serde::de::{DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::key_path::KeyPath;
use super::weight::{self, Scales};
use crate::error::{Code, Error, Result};

const SHORTEST: &str = r#"the shortest is {"preset": "town"}"#;

/// The keys of `text`, and the pointers of those that it gives more than once.
pub(super) fn read(text: &str, most_values: u64) -> Result<(Map<String, Value>, Vec<String>)> {
    match read_value(text, &mut Scales::new("the config is", most_values))? {
        (Value::Object(keys), repeated) => Ok((keys, repeated)),
        _ => Err(Error::invalid(Code::BadConfig, "a config is one JSON object").with_hint(SHORTEST)),
    }
}

pub(super) fn read_value(text: &str, scales: &mut Scales) -> Result<(Value, Vec<String>)> {
    let mut reading = Reading { scales, repeated: Vec::new(), refusal: None };
    let mut parser = serde_json::Deserializer::from_str(text);
    let parsed = ValueReader { place: &KeyPath::Root, reading: &mut reading }.deserialize(&mut parser);
    match parsed.and_then(|value| parser.end().map(|()| value)) {
        Ok(value) => Ok((value, reading.repeated)),
        Err(cause) => Err(reading.refusal.unwrap_or_else(|| not_json(text, &cause))),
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

struct Reading<'s> {
    scales: &'s mut Scales,
    repeated: Vec<String>,
    /// The parser can only pass on text, so the error itself waits here.
    refusal: Option<Error>,
}

struct ValueReader<'a, 's> {
    place: &'a KeyPath<'a>,
    reading: &'a mut Reading<'s>,
}

impl ValueReader<'_, '_> {
    fn weigh<E: serde::de::Error>(&mut self, weight: u64) -> Result<(), E> {
        self.reading.scales.add(weight, self.place).map_err(|refusal| E::custom(self.reading.refusal.insert(refusal)))
    }

    fn scalar<E: serde::de::Error>(mut self, value: impl Into<Value>) -> Result<Value, E> {
        self.weigh(weight::OF_SCALAR).map(|()| value.into())
    }
}

/// Pointers can be long, so a hostile text must not earn one for each of its keys.
pub(super) const MOST_REPORTED_KEYS: usize = 100;

impl<'de> DeserializeSeed<'de> for ValueReader<'_, '_> {
    type Value = Value;

    fn deserialize<D: serde::Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ValueReader<'_, '_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E: serde::de::Error>(self) -> Result<Value, E> {
        self.scalar(Value::Null)
    }

    fn visit_bool<E: serde::de::Error>(self, truth: bool) -> Result<Value, E> {
        self.scalar(truth)
    }

    fn visit_i64<E: serde::de::Error>(self, number: i64) -> Result<Value, E> {
        self.scalar(number)
    }

    fn visit_u64<E: serde::de::Error>(self, number: u64) -> Result<Value, E> {
        self.scalar(number)
    }

    fn visit_f64<E: serde::de::Error>(self, number: f64) -> Result<Value, E> {
        self.scalar(number)
    }

    fn visit_str<E: serde::de::Error>(mut self, text: &str) -> Result<Value, E> {
        self.weigh(weight::of_text(text)).map(|()| text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut source: A) -> Result<Value, A::Error> {
        self.weigh(weight::OF_LIST)?;
        let mut items = Vec::new();
        loop {
            let place = &KeyPath::Item(self.place, items.len());
            let Some(item) = source.next_element_seed(ValueReader { place, reading: self.reading })? else { break };
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut source: A) -> Result<Value, A::Error> {
        if !matches!(self.place, KeyPath::Root) {
            self.weigh(weight::OF_OBJECT)?;
        }
        let mut keys = Map::new();
        while let Some(key) = source.next_key::<String>()? {
            let place = &KeyPath::Key(self.place, &key);
            let mut member = ValueReader { place, reading: self.reading };
            member.weigh(weight::of_text(&key))?;
            let value = source.next_value_seed(member)?;
            if keys.contains_key(&key) && self.reading.repeated.len() < MOST_REPORTED_KEYS {
                self.reading.repeated.push(place.pointer());
            }
            keys.insert(key, value);
        }
        Ok(keys.into())
    }
}
