//! Custom properties.

use std::collections::{BTreeMap, BTreeSet};

use crate::assets::path;
use crate::gather::Gather;

/// A property's value, under Tiled's names for the types.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    String(String),
    Int(i64),
    Float(f64),
    Bool(bool),
    Colour(String),
    File(String),
    Object(u32),
    Class(Properties),
    /// Its items have no names.
    List(Vec<Property>),
}

impl Value {
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::String(_) => "string",
            Self::Int(_) => "int",
            Self::Float(_) => "float",
            Self::Bool(_) => "bool",
            Self::Colour(_) => "color",
            Self::File(_) => "file",
            Self::Object(_) => "object",
            Self::Class(_) => "class",
            Self::List(_) => "list",
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) | Self::Colour(text) | Self::File(text) => Some(text),
            _ => None,
        }
    }

    /// A whole number, also if it was typed as text or as a float, as people do in Tiled.
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            Self::Float(number) if number.fract() == 0.0 => Some(*number as i64),
            Self::String(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    /// A truth value, also if it was typed as text.
    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(truth) => Some(*truth),
            Self::String(text) => text.trim().to_ascii_lowercase().parse().ok(),
            _ => None,
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::String(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::String(text)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Property {
    pub name: String,
    pub value: Value,
    /// The name of the user's class or enum, if the value is one.
    pub custom_type: Option<String>,
}

/// Properties in their stored order. Names may repeat, as they do in maps made for Reldens.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Properties(pub Vec<Property>);

impl<'a> IntoIterator for &'a Properties {
    type Item = &'a Property;
    type IntoIter = std::slice::Iter<'a, Property>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl Properties {
    /// The value under `name`. Of several it is the last, which is the one that Tiled keeps.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().rev().find(|property| property.name == name).map(|property| &property.value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_str()
    }

    pub fn int(&self, name: &str) -> Option<i64> {
        self.get(name)?.as_int()
    }

    /// Visits every value that is not a class or a list, at any depth.
    pub fn for_each_value(&mut self, mut visit: impl FnMut(&mut Value)) {
        let mut pending: Vec<&mut Property> = self.0.iter_mut().collect();
        while let Some(property) = pending.pop() {
            match &mut property.value {
                Value::Class(Properties(parts)) | Value::List(parts) => pending.extend(parts),
                plain => visit(plain),
            }
        }
    }

    /// Visits the path of every `file` value.
    pub fn for_each_file(&mut self, mut visit: impl FnMut(&mut String)) {
        self.for_each_value(|value| {
            if let Value::File(file) = value {
                visit(file);
            }
        });
    }

    /// Visits the path of every `file` value that leads on from the folder of its own file.
    pub fn for_each_relative_path(&mut self, mut visit: impl FnMut(&mut String)) {
        self.for_each_file(|file| {
            if path::is_relative(file) {
                visit(file);
            }
        });
    }

    /// Adds a property, without looking for an earlier one of that name.
    pub fn push(&mut self, name: impl Into<String>, value: impl Into<Value>) {
        self.0.push(Property { name: name.into(), value: value.into(), custom_type: None });
    }

    pub fn with(mut self, name: impl Into<String>, value: impl Into<Value>) -> Self {
        self.push(name, value);
        self
    }

    /// Those that `other` lacks, or gives another value.
    pub fn not_in<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Property> {
        let theirs: BTreeMap<_, _> = other.0.iter().map(|property| (&property.name, &property.value)).gather();
        self.0.iter().filter(move |property| theirs.get(&property.name) != Some(&&property.value))
    }

    /// Adds those of `other` whose names are not here yet.
    pub fn add_missing(&mut self, other: &Self) {
        if other.0.is_empty() {
            return;
        }
        let mut names: BTreeSet<&str> = self.0.iter().map(|property| property.name.as_str()).gather();
        let missing: Vec<_> = other.0.iter().filter(|property| names.insert(&property.name)).cloned().collect();
        self.0.extend(missing);
    }
}
