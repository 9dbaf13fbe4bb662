//! The schema in a form that is quick to walk. It is the program's only reader of the schema.
//!
//! A general validator cannot take its place: tidying a config and saying what a key allows both walk the schema beside
//! the value. The crate `jsonschema` judges these rules in the tests. As a second reader in the program it took a
//! quarter of the time to compile.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use regex_lite::Regex;
use serde_json::Value;

use super::schema;
use crate::gather::Gather;

/// The rule for a whole config.
pub(super) static ROOT: LazyLock<Rule> = LazyLock::new(|| Rule::new(schema::of_tidy_config()));

#[derive(Debug, Default)]
pub(super) struct Rule {
    /// Empty if any will do.
    types: Vec<String>,
    /// The only values allowed; empty if any will do.
    pub values: Vec<Value>,
    pub alternatives: Vec<Rule>,
    /// Exactly one of the alternatives may fit.
    is_exclusive: bool,
    pub properties: BTreeMap<String, Rule>,
    pub required: Vec<String>,
    /// For the keys that `properties` lacks.
    pub others: Option<Box<Rule>>,
    first_items: Vec<Rule>,
    items: Option<Box<Rule>>,
    range: Range,
    item_count: Range,
    length: Range,
    pattern: Option<(String, OnceLock<Option<Regex>>)>,
    pub description: String,
    /// The value is a config of its own.
    is_config: bool,
    /// No value is allowed.
    pub is_never: bool,
    /// A keyword of the schema that these rules do not know. A test makes sure that there is none.
    #[cfg(test)]
    pub unknown_keyword: Option<String>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Range(Option<f64>, Option<f64>);

impl Range {
    fn hold(self, number: f64) -> bool {
        self.0.is_none_or(|least| number >= least) && self.1.is_none_or(|most| number <= most)
    }

    fn describe(self, what: &str, unit: &str) -> String {
        let of = if unit.is_empty() { "from" } else { "of" };
        match self {
            Self(Some(least), Some(most)) if least == most => format!("{what} of {least}{unit}"),
            Self(Some(least), Some(most)) => format!("{what} {of} {least} to {most}{unit}"),
            Self(Some(least), None) => format!("{what} of at least {least}{unit}"),
            Self(None, Some(most)) => format!("{what} of at most {most}{unit}"),
            Self(None, None) => what.to_owned(),
        }
    }
}

impl Rule {
    pub fn new(schema: Value) -> Self {
        let Value::Object(keywords) = schema else { return Self { is_never: schema == false, ..Self::default() } };
        let text = |value| if let Value::String(text) = value { text } else { String::new() };
        let list = |value| if let Value::Array(items) = value { items } else { vec![value] };
        let mut rule = Self::default();
        for (keyword, value) in keywords {
            match (keyword.as_str(), value) {
                ("type", types) => rule.types = list(types).into_iter().map(text).collect(),
                ("enum", values) => rule.values = list(values),
                ("const", value) => rule.values = vec![value],
                ("anyOf" | "oneOf", schemas) if rule.alternatives.is_empty() => {
                    rule.alternatives = list(schemas).into_iter().map(Self::new).collect();
                    rule.is_exclusive = keyword == "oneOf";
                }
                ("properties", Value::Object(schemas)) => {
                    rule.properties = schemas.into_iter().map(|(key, schema)| (key, Self::new(schema))).gather();
                }
                ("required", keys) => rule.required = list(keys).into_iter().map(text).collect(),
                ("additionalProperties", schema) => rule.others = Some(Self::new(schema).into()),
                ("prefixItems", schemas) => rule.first_items = list(schemas).into_iter().map(Self::new).collect(),
                ("items", schema) => rule.items = Some(Self::new(schema).into()),
                ("minimum", number) => rule.range.0 = number.as_f64(),
                ("maximum", number) => rule.range.1 = number.as_f64(),
                ("minItems", number) => rule.item_count.0 = number.as_f64(),
                ("maxItems", number) => rule.item_count.1 = number.as_f64(),
                ("minLength", number) => rule.length.0 = number.as_f64(),
                ("maxLength", number) => rule.length.1 = number.as_f64(),
                ("format", Value::String(format)) => {
                    if let Some((least, most)) = schema::range_of(&format) {
                        rule.range = Range(rule.range.0.or(Some(least as f64)), rule.range.1.or(Some(most as f64)));
                    }
                }
                ("pattern", pattern) => rule.pattern = Some((text(pattern), OnceLock::new())),
                ("description", description) => rule.description = text(description),
                ("$ref", target) if target == "#" => rule.is_config = true,
                ("$schema" | "title" | "default" | "examples" | "deprecated", _) => {}
                #[cfg(test)]
                _ => rule.unknown_keyword = Some(keyword),
                #[cfg(not(test))]
                _ => {}
            }
        }
        rule
    }

    /// The rule that this one stands for.
    pub fn followed(&self) -> &Self {
        if self.is_config { &ROOT } else { self }
    }

    pub fn member(&self, key: &str) -> Option<&Self> {
        self.properties.get(key).or(self.others.as_deref()).map(Self::followed)
    }

    pub fn item(&self, index: usize) -> Option<&Self> {
        self.first_items.get(index).or(self.items.as_deref())
    }

    /// Whether this rule or one of its alternatives names the JSON Schema type `name`.
    pub fn takes(&self, name: &str) -> bool {
        self.types.iter().any(|own| own == name) || self.alternatives.iter().any(|rule| rule.takes(name))
    }

    /// Whether any value will do.
    pub fn is_free(&self) -> bool {
        self.types.is_empty() && self.values.is_empty() && self.alternatives.is_empty() && !self.is_never
    }

    pub fn accepts(&self, value: &Value) -> bool {
        let fitting = self.alternatives.iter().filter(|rule| rule.accepts(value)).count();
        let fits_alternatives = match fitting {
            0 => self.alternatives.is_empty(),
            _ if self.is_exclusive => fitting == 1,
            _ => true,
        };
        let fits = |rule: Option<&Self>, value| rule.is_none_or(|rule| rule.accepts(value));
        let fits_inside = || match value {
            Value::Array(items) => items.iter().enumerate().all(|(index, item)| fits(self.item(index), item)),
            Value::Object(keys) => keys.iter().all(|(key, member)| fits(self.member(key), member)),
            _ => true,
        };
        fits_alternatives && self.accepts_outside(value) && fits_inside()
    }

    /// Whether `value` fits, leaving aside the alternatives and the values inside it.
    pub fn accepts_outside(&self, value: &Value) -> bool {
        let is = |name: &str| self.types.is_empty() || self.types.iter().any(|own| own == name);
        let fits = match value {
            Value::Null => is("null"),
            Value::Bool(_) => is("boolean"),
            Value::Number(number) => {
                (is("number") || is("integer") && !number.is_f64())
                    && number.as_f64().is_some_and(|n| self.range.hold(n))
            }
            Value::String(text) => is("string") && self.length.hold(text.chars().count() as f64) && self.matches(text),
            Value::Array(items) => is("array") && self.item_count.hold(items.len() as f64),
            Value::Object(keys) => is("object") && self.required.iter().all(|key| keys.contains_key(key)),
        };
        fits && !self.is_never && (self.values.is_empty() || self.values.contains(value))
    }

    fn matches(&self, text: &str) -> bool {
        self.pattern.as_ref().is_none_or(|(pattern, regex)| {
            regex.get_or_init(|| Regex::new(pattern).ok()).as_ref().is_some_and(|regex| regex.is_match(text))
        })
    }

    /// Each kind of value that is allowed, in words.
    pub fn expectations(&self) -> Vec<String> {
        if !self.alternatives.is_empty() {
            return self.alternatives.iter().flat_map(Self::expectations).collect();
        }
        if !self.values.is_empty() {
            return self.values.iter().filter(|value| !value.is_null()).map(Value::to_string).collect();
        }
        let describe = |name: &String| match (name.as_str(), &self.pattern) {
            ("boolean", _) => vec!["true".to_owned(), "false".to_owned()],
            ("integer", _) => vec![self.range.describe("a whole number", "")],
            ("number", _) => vec![self.range.describe("a number", "")],
            ("string", Some((pattern, _))) => vec![format!("text that matches {pattern}")],
            ("string", None) => vec![self.length.describe("text", " characters")],
            ("array", _) => vec![self.item_count.describe("a list", " items")],
            ("object", _) if self.required.is_empty() => vec!["an object".to_owned()],
            ("object", _) => vec![format!("an object with {}", self.required.join(" and "))],
            _ => Vec::new(),
        };
        self.types.iter().flat_map(describe).collect()
    }
}
