//! Brings a config into its plain form, and holds it against the schema.

use serde::de::DeserializeOwned;
use serde_json::{Number, Value, json};

use super::bounds::check_lengths;
use super::document::Keys;
use super::key_path::KeyPath;
use super::reading::MOST_REPORTED_KEYS;
use super::rule::{ROOT, Rule};
use crate::error::{Code, Error, Result, Warning, nearest, pointer_to};

/// Takes nulls and unknown keys out of `config`, reads numbers and booleans typed as text, and checks the rest.
pub(super) fn check(config: &mut Value, warnings: &mut Vec<Warning>) -> Result<()> {
    tidy(config, &ROOT, &KeyPath::Root, warnings);
    explain(config, &ROOT, &KeyPath::Root).map_or(Ok(()), Err)?;
    if let Value::Object(keys) = config {
        // These have no effect, may be of any size, and would be copied for each kind of interior.
        keys.retain(|key, _| !ROOT.properties.get(key).is_some_and(Rule::is_free));
    }
    check_lengths(config, Some(&ROOT), &KeyPath::Root)
}

/// The typed keys of a checked config.
pub(super) fn parse<T: DeserializeOwned>(config: &Value) -> Result<T> {
    T::deserialize(config).map_err(|cause| {
        // Serde does not say where it failed, so each key is tried alone.
        // It is read from a `&Value` as above: another source would have every type's reader compiled twice.
        let fails = |key: &String, value: &Value| T::deserialize(&json!({key: value})).is_err();
        let key = config.as_object().into_iter().flatten().find(|(key, value)| fails(key, value));
        Error::invalid(Code::BadValue, cause.to_string()).at(key.map_or(String::new(), |(key, _)| pointer_to("", key)))
    })
}

fn tidy(value: &mut Value, rule: &Rule, place: &KeyPath<'_>, warnings: &mut Vec<Warning>) {
    match value {
        Value::Object(keys) => {
            let rule = alternative_for_keys(rule, keys);
            if !rule.properties.is_empty() || rule.others.as_ref().is_some_and(|others| !others.is_free()) {
                keys.retain(|key, member| tidy_member(key, member, rule, &KeyPath::Key(place, key), warnings));
            }
        }
        Value::Array(items) => {
            let rule = alternative_for(rule, "array", |_| 0);
            for (index, item) in items.iter_mut().enumerate() {
                let Some(rule) = rule.item(index) else { break };
                tidy(item, rule, &KeyPath::Item(place, index), warnings);
            }
        }
        _ => {
            let plain = plain_form(value, rule);
            // Text that is allowed as text stays so, unless the rule also allows what it spells.
            if let Some(plain) = plain.filter(|plain| rule.accepts(plain) || !rule.accepts(value)) {
                *value = plain;
            }
        }
    }
}

/// Whether the member stays.
fn tidy_member(key: &str, member: &mut Value, parent: &Rule, place: &KeyPath<'_>, warnings: &mut Vec<Warning>) -> bool {
    match parent.member(key).filter(|rule| !rule.is_never) {
        Some(rule) => tidy(member, rule, place, warnings),
        None => {
            if warnings.len() < MOST_REPORTED_KEYS {
                let nearest = nearest(key, parent.properties.keys().map(String::as_str)).unwrap_or_default();
                warnings.push(Warning::unknown_key(nearest).at(place.pointer()));
            }
            return false;
        }
    }
    !member.is_null()
}

/// The rule itself, or of its alternatives for the type `name` the first with the best score.
fn alternative_for<'a>(rule: &'a Rule, name: &str, score: impl Fn(&Rule) -> usize + Copy) -> &'a Rule {
    let fitting = rule.alternatives.iter().filter(|rule| rule.takes(name));
    fitting.map(|rule| alternative_for(rule, name, score)).rev().max_by_key(|rule| score(rule)).unwrap_or(rule)
}

/// The alternative that knows the most of `keys`.
fn alternative_for_keys<'a>(rule: &'a Rule, keys: &Keys) -> &'a Rule {
    alternative_for(rule, "object", |rule| rule.properties.keys().filter(|key| keys.contains_key(*key)).count())
}

/// What a single value stands for, if it is spelled as another type than the rule wants.
fn plain_form(value: &Value, rule: &Rule) -> Option<Value> {
    let takes_numbers = || rule.takes("integer") || rule.takes("number");
    match value {
        Value::String(text) if rule.takes("boolean") || takes_numbers() => {
            let text = text.trim().to_ascii_lowercase();
            let truth = text.parse::<bool>().ok().filter(|_| rule.takes("boolean")).map(Value::Bool);
            let number = || text.parse::<f64>().ok().and_then(Number::from_f64).filter(|_| takes_numbers());
            truth.or_else(|| number().map(|number| whole(&number).unwrap_or(number.into())))
        }
        Value::Number(number) if number.is_f64() && rule.takes("integer") => whole(number),
        Value::Number(number) if rule.takes("string") && !takes_numbers() => Some(number.to_string().into()),
        _ => None,
    }
}

/// `3.0` as `3`, within the range in which a float holds every whole number.
pub(super) fn whole(number: &Number) -> Option<Value> {
    number
        .as_f64()
        .filter(|number| number.fract() == 0.0 && number.abs() < (1u64 << 53) as f64)
        .map(|n| (n as i64).into())
}

/// The first fault, in a config's own terms and not in those of the schema.
fn explain(value: &Value, rule: &Rule, place: &KeyPath<'_>) -> Option<Error> {
    // Asking a plain rule first would walk a deep value once for each level above it.
    let is_plain = rule.alternatives.is_empty();
    if !is_plain && rule.accepts(value) {
        return None;
    }
    let shape = match value {
        Value::Object(keys) => alternative_for_keys(rule, keys),
        Value::Array(_) => alternative_for(rule, "array", |_| 0),
        _ => rule,
    };
    let inside = match value {
        _ if !shape.alternatives.is_empty() || !shape.accepts_outside(value) => None,
        Value::Object(keys) => {
            keys.iter().find_map(|(key, member)| explain(member, shape.member(key)?, &KeyPath::Key(place, key)))
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .find_map(|(index, item)| explain(item, shape.item(index)?, &KeyPath::Item(place, index))),
        _ => None,
    };
    let is_sound = is_plain && rule.accepts_outside(value);
    inside.or_else(|| (!is_sound).then(|| mismatch(value, rule).at(place.pointer())))
}

fn mismatch(value: &Value, rule: &Rule) -> Error {
    let found = match value {
        Value::Array(items) => format!("a list of length {}", items.len()),
        Value::Object(_) => "this object".to_owned(),
        other => other.to_string().chars().take(100).collect(),
    };
    let mut expected = rule.expectations();
    let last = expected.pop().unwrap_or_else(|| "another value".to_owned());
    let expected = if expected.is_empty() { last } else { format!("{} or {last}", expected.join(", ")) };
    let error = Error::invalid(Code::BadValue, format!("{found} is not allowed here"));
    let item = alternative_for(rule, "array", |_| 0).item(0);
    if value.is_string() && item.is_some_and(|item| !item.values.is_empty() && item.accepts(value)) {
        return error.with_hint(format!("use {expected}, such as [{found}]"));
    }
    let words = rule.alternatives.iter().chain([rule]).flat_map(|rule| &rule.values).filter_map(Value::as_str);
    match value.as_str().and_then(|text| nearest(text, words)) {
        Some(nearest) => error.with_hint(format!("use {expected}; the nearest is \"{nearest}\"")),
        None => error.with_hint(format!("use {expected}")),
    }
}
