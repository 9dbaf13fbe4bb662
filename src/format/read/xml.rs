//! Parses TMX, TSX and TX files into the tree, by giving each element the place that it has in Tiled's JSON.

use std::borrow::Cow;
use std::fmt::Display;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::node::{Fields, FileNode, NodeBudget};
use crate::assets::embedded;
use crate::error::{Code, Error, Result};
use crate::format::Gid;

/// As deep as the JSON parser goes. Dropping a tree takes stack in proportion to its depth.
const DEEPEST: usize = 128;

pub(super) fn parse(text: &str, budget: &NodeBudget) -> Result<FileNode<'static>> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    root(&mut reader, budget).map_err(|XmlError(cause)| {
        let read = &text.as_bytes()[..text.len().min(reader.buffer_position() as usize)];
        let line = 1 + read.iter().filter(|&&byte| byte == b'\n').count();
        let cause: String = cause.chars().take(200).collect();
        let fault = Error::unreadable(Code::BadXml, format!("the XML cannot be read at line {line}: {cause}"))
            .with_hint("correct the file, or save it again from Tiled");
        budget.blame(fault)
    })
}

struct XmlError(String);

impl<T: Display> From<T> for XmlError {
    fn from(cause: T) -> Self {
        Self(cause.to_string())
    }
}

fn root(reader: &mut Reader<&[u8]>, budget: &NodeBudget) -> Result<FileNode<'static>, XmlError> {
    let mut open: Vec<OpenTag> = Vec::new();
    let mut root = None;
    loop {
        match (reader.read_event()?, open.last_mut()) {
            (Event::Start(start), Some(parent)) if parent.holds_tiles() && start.name().as_ref() == "tile" => {
                parent.gids.push(cell(&start)?);
                reader.read_to_end(start.name())?;
            }
            (Event::Start(_), None) if root.is_some() => return Err("there is a second root element".into()),
            (Event::Start(start), _) => open.push(OpenTag::new(&start, budget)?),
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(child), Some(parent)) => parent.adopt(child),
                (element, _) => root = element,
            },
            (Event::Text(text), Some(parent)) => parent.text.push_str(&text.xml10_content()),
            (Event::CData(text), Some(parent)) => parent.text.push_str(&text.xml10_content()),
            (Event::GeneralRef(entity), Some(parent)) => match entity.resolve_char_ref()? {
                Some(character) => parent.text.push(character),
                None => parent.text.push_str(resolve_predefined_entity(&entity).ok_or("an entity is unknown")?),
            },
            (Event::Eof, Some(parent)) => return Err(format!("the file ends inside <{}>", parent.name).into()),
            (Event::Eof, None) => {
                let mut root: OpenTag = root.ok_or("there is no element")?;
                root.set("type", FileNode::Text(root.name.clone().into()));
                return Ok(FileNode::Record(root.into_fields()));
            }
            _ => {}
        }
        if open.len() > DEEPEST {
            return Err(format!("elements are nested more than {DEEPEST} deep").into());
        }
    }
}

fn cell(tile: &BytesStart<'_>) -> Result<Gid, XmlError> {
    let Some(gid) = tile.try_get_attribute("gid")? else { return Ok(Gid::EMPTY) };
    let gid = FileNode::Text(gid.normalized_value(XmlVersion::Implicit1_0)?);
    Ok(gid.as_gid().ok_or_else(|| format!("{} is not a tile number", gid.describe()))?)
}

struct OpenTag {
    name: String,
    /// The attributes, and then the children that are complete.
    fields: Fields<'static>,
    /// The children that are gathered in lists.
    lists: Vec<(&'static str, Vec<FileNode<'static>>)>,
    text: String,
    gids: Vec<Gid>,
}

impl OpenTag {
    fn new(start: &BytesStart<'_>, budget: &NodeBudget) -> Result<Self, XmlError> {
        // A name and a value each, as in JSON.
        let take_field = || budget.take(2).then_some(()).ok_or("too many values");
        take_field()?;
        let mut fields = Fields::new();
        // The check for repeated attributes takes quadratic time. As in JSON, the last one counts.
        for attribute in start.attributes().with_checks(false) {
            take_field()?;
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned();
            fields.push((attribute.key.as_ref().to_owned().into(), FileNode::Text(value.into())));
        }
        let name = start.name().as_ref().to_owned();
        Ok(Self { name, fields, lists: Vec::new(), text: String::new(), gids: Vec::new() })
    }

    fn holds_tiles(&self) -> bool {
        matches!(&*self.name, "data" | "chunk")
    }

    fn set(&mut self, key: &'static str, value: FileNode<'static>) {
        self.fields.push((key.into(), value));
    }

    fn append(&mut self, key: &'static str, item: FileNode<'static>) {
        match self.lists.iter_mut().find(|(name, _)| *name == key) {
            Some((_, items)) => items.push(item),
            None => self.lists.push((key, vec![item])),
        }
    }

    /// The fields, with the lists and the content among them.
    fn into_fields(mut self) -> Fields<'static> {
        let (text, gids) = (std::mem::take(&mut self.text), std::mem::take(&mut self.gids));
        match &*self.name {
            "data" | "chunk" if !gids.is_empty() => self.set("data", FileNode::of_gids(gids)),
            "data" | "chunk" => self.set("data", FileNode::Text(text.into())),
            "text" => self.set("text", FileNode::Text(text.into())),
            // A value of several lines is the element's content.
            "property" | "item" if self.lists.is_empty() && self.fields.iter().all(is_no_value) => {
                self.set("value", FileNode::Text(text.into()));
            }
            _ => {}
        }
        self.fields.extend(self.lists.into_iter().map(|(key, items)| (Cow::Borrowed(key), FileNode::List(items))));
        self.fields
    }

    fn adopt(&mut self, mut child: Self) {
        let name = child.name.clone();
        match (&*self.name, &*name) {
            ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group") => {
                child.set("type", FileNode::Text(if name == "layer" { "tilelayer".into() } else { name.into() }));
                self.append("layers", FileNode::Record(child.into_fields()));
            }
            ("image", "data") => {
                let format = self.fields.iter().find(|(key, _)| key == "format").and_then(|(_, value)| value.as_text());
                let url = embedded::url(format.as_deref().unwrap_or("png"), &child.text);
                // Tiled takes the file if the image names one too.
                if !self
                    .fields
                    .iter()
                    .any(|(key, value)| key == "source" && value.as_text().is_some_and(|name| !name.is_empty()))
                {
                    self.set("source", FileNode::Text(url.into()));
                }
            }
            (_, "image") => {
                let renamed = |(key, value): (Cow<'_, str>, _)| Some((image_key(&key)?.into(), value));
                self.fields.extend(child.fields.into_iter().filter_map(renamed));
            }
            // JSON has no wrapper for these.
            (_, "data" | "properties" | "animation" | "wangsets" | "terraintypes") => {
                self.fields.extend(child.into_fields());
            }
            ("object", "ellipse" | "capsule" | "point") => self.fields.push((name.into(), FileNode::Bool(true))),
            (parent, _) => match list_key(parent, &name) {
                Some(key) => self.append(key, FileNode::Record(child.into_fields())),
                None => self.fields.push((name.into(), FileNode::Record(child.into_fields()))),
            },
        }
    }
}

fn is_no_value((key, value): &(Cow<'_, str>, FileNode<'_>)) -> bool {
    key != "value" && !(key == "type" && matches!(value.as_text().as_deref(), Some("class" | "list")))
}

fn image_key(attribute: &str) -> Option<&'static str> {
    match attribute {
        "source" => Some("image"),
        "width" => Some("imagewidth"),
        "height" => Some("imageheight"),
        "trans" => Some("transparentcolor"),
        _ => None,
    }
}

/// The key of the list that holds such children, if there can be several.
fn list_key(parent: &str, child: &str) -> Option<&'static str> {
    Some(match (parent, child) {
        ("map", "tileset") => "tilesets",
        ("tileset", "tile") => "tiles",
        ("objectgroup", "object") => "objects",
        (_, "property") => "properties",
        (_, "item") => "value",
        (_, "chunk") => "chunks",
        (_, "frame") => "animation",
        (_, "terrain") => "terrains",
        (_, "wangset") => "wangsets",
        (_, "wangtile") => "wangtiles",
        (_, "wangcolor") => "colors",
        (_, "wangedgecolor") => "edgecolors",
        (_, "wangcornercolor") => "cornercolors",
        _ => return None,
    })
}
