//! Parses JSON into the tree. Tiles go straight into [`Cells`](crate::format::Cells), with no node for each.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::node::{FileNode, NodeBudget};
use crate::error::{Code, Error, Result};
use crate::format::Gid;

pub(super) fn parse<'a>(text: &'a str, budget: &NodeBudget) -> Result<FileNode<'a>> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let root = tree(&mut parser, budget)?;
    parser.end().map(|()| root).map_err(|cause| refusal(&cause))
}

/// The tree of a parser's text, or of a [`serde_json::Value`].
pub(super) fn tree<'a>(
    json: impl Deserializer<'a, Error = serde_json::Error>,
    budget: &NodeBudget,
) -> Result<FileNode<'a>> {
    TreeBuilder { context: JsonContext::Layers, budget }
        .deserialize(json)
        .map_err(|cause| budget.blame(refusal(&cause)))
}

fn refusal(cause: &serde_json::Error) -> Error {
    let hint = if cause.is_eof() { "the file is cut short" } else { "correct the file, or save it again from Tiled" };
    Error::unreadable(Code::BadJson, format!("the JSON cannot be read: {cause}")).with_hint(hint)
}

/// Where a value stands. Only a layer's or a chunk's `data` is tiles: a user's property may have that name too.
#[derive(Clone, Copy, PartialEq)]
enum JsonContext {
    Layers,
    Data,
    Elsewhere,
}

#[derive(Clone, Copy)]
struct TreeBuilder<'b> {
    context: JsonContext,
    budget: &'b NodeBudget,
}

impl<'a> DeserializeSeed<'a> for TreeBuilder<'_> {
    type Value = FileNode<'a>;

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<FileNode<'a>, D::Error> {
        if !self.budget.take(1) {
            return Err(de::Error::custom("too many values"));
        }
        parser.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for TreeBuilder<'_> {
    type Value = FileNode<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<FileNode<'a>, E> {
        Ok(FileNode::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<FileNode<'a>, E> {
        Ok(FileNode::Bool(truth))
    }

    fn visit_i64<E>(self, number: i64) -> Result<FileNode<'a>, E> {
        Ok(FileNode::Int(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<FileNode<'a>, E> {
        Ok(i64::try_from(number).map_or(FileNode::Float(number as f64), FileNode::Int))
    }

    fn visit_f64<E>(self, number: f64) -> Result<FileNode<'a>, E> {
        Ok(FileNode::Float(number))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<FileNode<'a>, E> {
        Ok(FileNode::Text(Cow::Borrowed(text)))
    }

    fn visit_str<E>(self, text: &str) -> Result<FileNode<'a>, E> {
        Ok(FileNode::Text(Cow::Owned(text.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<FileNode<'a>, A::Error> {
        if self.context == JsonContext::Data {
            return all(|| items.next_element_seed(TileNumber)).map(FileNode::of_gids);
        }
        all(|| items.next_element_seed(self)).map(FileNode::List)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<FileNode<'a>, A::Error> {
        let mut fields = Vec::new();
        while let Some(FileNode::Text(key)) = entries.next_key_seed(Self { context: JsonContext::Elsewhere, ..self })? {
            let context = match (self.context, &*key) {
                (JsonContext::Layers, "layers" | "chunks") => JsonContext::Layers,
                (JsonContext::Layers, "data") => JsonContext::Data,
                _ => JsonContext::Elsewhere,
            };
            fields.push((key, entries.next_value_seed(Self { context, ..self })?));
        }
        Ok(FileNode::Record(fields))
    }
}

fn all<T, E>(mut next: impl FnMut() -> Result<Option<T>, E>) -> Result<Vec<T>, E> {
    let mut items = Vec::new();
    while let Some(item) = next()? {
        items.push(item);
    }
    Ok(items)
}

struct TileNumber;

impl<'a> DeserializeSeed<'a> for TileNumber {
    type Value = Gid;

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<Gid, D::Error> {
        parser.deserialize_any(self)
    }
}

impl Visitor<'_> for TileNumber {
    type Value = Gid;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a tile number from 0 to 4294967295 in a layer's `data`")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Gid, E> {
        u32::try_from(number).map(Gid::from_file).map_err(|_| E::invalid_value(de::Unexpected::Unsigned(number), &self))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Gid, E> {
        FileNode::Float(number).as_gid().ok_or_else(|| E::invalid_value(de::Unexpected::Float(number), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Gid, E> {
        FileNode::Text(text.into()).as_gid().ok_or_else(|| E::invalid_value(de::Unexpected::Other("text"), &self))
    }
}
