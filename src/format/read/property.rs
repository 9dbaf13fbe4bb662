//! Reads custom properties, as lists and in the keyed form from before Tiled 1.2.

use super::file::TiledFile;
use super::links::FileLink;
use super::node::{FileNode, absent};
use crate::assets::path;
use crate::error::Result;
use crate::format::{Properties, Property, Value};
use crate::limits::within;

/// The properties of a map, layer, object or any other `owner`.
pub(super) fn read(owner: &FileNode<'_>, source: TiledFile<'_>) -> Result<Properties> {
    // Every layer, object and tile comes by here.
    source.control.check()?;
    Nesting { reached: 0, source }.properties(owner).map(|properties| resolved(properties, source))
}

/// Properties in the old form: one record of values and one of types, both keyed by name.
pub(super) fn read_keyed(
    values: &FileNode<'_>,
    types: Option<&FileNode<'_>>,
    source: TiledFile<'_>,
) -> Result<Properties> {
    Nesting { reached: 0, source }.keyed(values, types).map(|properties| resolved(properties, source))
}

fn resolved(mut properties: Properties, source: TiledFile<'_>) -> Properties {
    if let Some(links) = source.links {
        properties.for_each_relative_path(|file| {
            let written = std::mem::replace(file, path::beside(source.file, file));
            links.borrow_mut().entry(file.clone()).or_insert(FileLink { written, named_in: source.file.to_owned() });
        });
    }
    properties
}

/// How far inside classes and lists a value stands.
#[derive(Clone, Copy)]
struct Nesting<'a> {
    reached: u64,
    source: TiledFile<'a>,
}

impl Nesting<'_> {
    fn deeper(self) -> Result<Self> {
        within("levels of nested properties", self.reached + 1, self.source.files.limits.nesting)?;
        Ok(Self { reached: self.reached + 1, ..self })
    }

    fn properties(self, owner: &FileNode<'_>) -> Result<Properties> {
        if let Some(values @ FileNode::Record(_)) = owner.get("properties") {
            return self.keyed(values, owner.get("propertytypes"));
        }
        let named = |entry: &FileNode<'_>| self.entry(entry.text("name")?.ok_or_else(|| absent("name"))?, entry);
        let entries = owner.records("properties")?.iter();
        let entries = entries.map(|entry| named(entry).map_err(|error| error.in_part(entry.label("property"))));
        entries.collect::<Result<_>>().map(Properties)
    }

    fn keyed(self, values: &FileNode<'_>, types: Option<&FileNode<'_>>) -> Result<Properties> {
        let types = types.map(FileNode::by_key).unwrap_or_default();
        let properties = values.by_key().into_iter().map(|(name, value)| {
            let kind = types.get(name).and_then(|kind| kind.as_text()).unwrap_or_default();
            Ok(Property { name: name.to_owned(), value: self.value(&kind, value)?, custom_type: None })
        });
        properties.collect::<Result<_>>().map(Properties)
    }

    fn entry(self, name: String, entry: &FileNode<'_>) -> Result<Property> {
        let custom_type = entry.custom_type()?;
        let value = match (&*entry.word("type")?, entry.get("value")) {
            (_, Some(members @ FileNode::Record(_))) => self.class(custom_type.as_deref(), members)?,
            (kind, Some(value)) => self.value(kind, value)?,
            // XML lists the members of a class as properties of their own.
            ("class", None) => Value::Class(self.deeper()?.properties(entry)?),
            ("list", None) => Value::List(Vec::new()),
            (kind, None) => self.value(kind, &FileNode::Text("".into()))?,
        };
        Ok(Property { name, value, custom_type })
    }

    /// A value of the class `name`, as JSON holds it.
    fn class(self, name: Option<&str>, members: &FileNode<'_>) -> Result<Value> {
        let (inner, TiledFile { projects, files, control, file, .. }) = (self.deeper()?, self.source);
        let types = projects.class(files, control, file, name.unwrap_or_default())?;
        let members = members.by_key().into_iter().map(|(name, value)| {
            let stated = types.as_ref().and_then(|types| types.get(name));
            let custom_type = stated.and_then(|stated| stated.custom_type.clone());
            let value = match value {
                FileNode::Record(_) => inner.class(custom_type.as_deref(), value)?,
                _ => inner.value(stated.map_or("", |stated| &stated.kind), value)?,
            };
            Ok(Property { name: name.to_owned(), value, custom_type })
        });
        members.collect::<Result<_>>().map(|members| Value::Class(Properties(members)))
    }

    /// `value` as the type `kind`. A value that does not suit its type is kept as what it is.
    fn value(self, kind: &str, value: &FileNode<'_>) -> Result<Value> {
        let text = || value.as_text().map(String::from);
        let typed = match kind {
            "string" => text().map(Value::String),
            "color" => text().map(Value::Colour),
            "file" => text().map(Value::File),
            "int" => value.as_int().map(Value::Int),
            "float" => value.as_number().map(Value::Float),
            "bool" => value.as_flag().map(Value::Bool),
            "object" => value.as_int().and_then(|id| id.try_into().ok()).map(Value::Object),
            _ => None,
        };
        typed.map_or_else(|| self.untyped(value), Ok)
    }

    fn untyped(self, value: &FileNode<'_>) -> Result<Value> {
        Ok(match value {
            FileNode::Bool(truth) => Value::Bool(*truth),
            FileNode::Int(number) => Value::Int(*number),
            FileNode::Float(number) => Value::Float(*number),
            FileNode::Record(_) => self.class(None, value)?,
            FileNode::List(items) => {
                let inner = self.deeper()?;
                Value::List(items.iter().map(|item| inner.item(item)).collect::<Result<_>>()?)
            }
            _ => Value::String(value.as_text().unwrap_or_default().into_owned()),
        })
    }

    fn item(self, item: &FileNode<'_>) -> Result<Property> {
        if item.has("type") || item.has("value") {
            return self.entry(String::new(), item);
        }
        Ok(Property { name: String::new(), value: self.untyped(item)?, custom_type: None })
    }
}
