//! Reads objects, and fills in what they take from templates.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file::TiledFile;
use super::node::{FileNode, absent};
use super::{extras, property};
use crate::assets::path;
use crate::error::Result;
use crate::format::{Gid, Object, Shape, Template};

/// Numbers the tile of a template as the file does that uses the template.
pub(super) trait TemplateTiles {
    /// `root` is the content of the file `template`.
    fn renumber(&mut self, gid: Gid, root: &FileNode<'_>, template: &str) -> Result<Gid>;
}

/// A tileset's collision shapes have no tiles, so tilesets and templates cannot name each other for ever.
pub(super) struct NoTiles;

impl TemplateTiles for NoTiles {
    fn renumber(&mut self, gid: Gid, _: &FileNode<'_>, _: &str) -> Result<Gid> {
        Ok(gid)
    }
}

/// Reads the objects of one file.
pub(super) struct ObjectReader<'a, T> {
    source: TiledFile<'a>,
    /// Each with the length of its file.
    templates: BTreeMap<String, (Arc<Template>, u64)>,
    pub tiles: T,
}

impl<'a, T: TemplateTiles> ObjectReader<'a, T> {
    pub fn new(source: TiledFile<'a>, tiles: T) -> Self {
        Self { source, templates: BTreeMap::new(), tiles }
    }

    pub fn objects(&mut self, layer: &FileNode<'_>) -> Result<Vec<Object>> {
        let nodes = layer.records("objects")?.iter();
        nodes.map(|node| self.object(node).map_err(|error| error.in_part(node.label("object")))).collect()
    }

    fn object(&mut self, node: &FileNode<'_>) -> Result<Object> {
        let Some(name) = node.text("template")?.filter(|name| !name.is_empty()) else {
            return overlay(node, &Object::default(), self.source);
        };
        if !self.templates.contains_key(&name) {
            let read = self.template(&name);
            let (object, bytes) = read.or_else(|error| self.source.forgive(error).map(|_| Default::default()))?;
            self.templates.insert(name.clone(), (Arc::new(Template { source: name.clone(), object }), bytes));
        }
        let (template, bytes) = self.templates[&name].clone();
        self.source.count_instance(bytes)?;
        let object = overlay(node, &template.object, self.source)?;
        Ok(Object { template: Some(template), ..object })
    }

    fn template(&mut self, name: &str) -> Result<(Object, u64)> {
        let source = TiledFile { file: &path::beside(self.source.file, name), ..self.source };
        source.open(|root, bytes| {
            let node = root.record("object")?.ok_or_else(|| absent("object"))?;
            let mut object = overlay(node, &Object::default(), source)?;
            if source.links.is_none() {
                object.properties.for_each_relative_path(|file| *file = path::beside(name, file));
            }
            if let Shape::Tile(gid) = &mut object.shape {
                *gid = self.tiles.renumber(*gid, root, name)?;
            }
            Ok((object, bytes))
        })
    }
}

/// `base` with whatever `node` states.
fn overlay(node: &FileNode<'_>, base: &Object, source: TiledFile<'_>) -> Result<Object> {
    let mut properties = property::read(node, source)?;
    properties.add_missing(&base.properties);
    let extras = extras::read(node, extras::OBJECT)?;
    Ok(Object {
        id: node.id("id")?.unwrap_or(0),
        name: node.text("name")?.unwrap_or_else(|| base.name.clone()),
        class: class(node)?.unwrap_or_else(|| base.class.clone()),
        x: node.number("x")?.unwrap_or(0.0),
        y: node.number("y")?.unwrap_or(0.0),
        width: node.number("width")?.unwrap_or(base.width),
        height: node.number("height")?.unwrap_or(base.height),
        rotation: node.number("rotation")?.unwrap_or(base.rotation),
        visible: node.flag("visible")?.unwrap_or(base.visible),
        shape: shape(node)?.unwrap_or_else(|| base.shape.clone()),
        properties,
        template: None,
        extras: if extras.0.is_empty() { base.extras.clone() } else { extras },
    })
}

/// The class of a tile or an object, which only Tiled 1.9 calls `class`.
pub(super) fn class(node: &FileNode<'_>) -> Result<Option<String>> {
    Ok(node.text("class")?.filter(|class| !class.is_empty()).or(node.text("type")?))
}

fn shape(node: &FileNode<'_>) -> Result<Option<Shape>> {
    if let Some(gid) = node.field("gid", "a tile number", FileNode::as_gid)?.filter(|gid| !gid.is_empty()) {
        return Ok(Some(Shape::Tile(gid)));
    }
    if let Some(text) = node.record("text")? {
        return Ok(Some(Shape::Text(text.string("text")?, extras::read(text, extras::TEXT_STYLE)?)));
    }
    for (key, shape) in [("ellipse", Shape::Ellipse), ("capsule", Shape::Capsule), ("point", Shape::Point)] {
        if node.flag(key)? == Some(true) {
            return Ok(Some(shape));
        }
    }
    let polygon = node.field("polygon", "a list of points", points)?.map(Shape::Polygon);
    Ok(polygon.or(node.field("polyline", "a list of points", points)?.map(Shape::Polyline)))
}

fn points(node: &FileNode<'_>) -> Option<Vec<(f64, f64)>> {
    let number = |text: &str| FileNode::Text(text.into()).as_number();
    let from_json = |point: &FileNode<'_>| point.get("x")?.as_number().zip(point.get("y")?.as_number());
    let from_xml = |pair: &str| pair.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
    match node {
        FileNode::List(points) => points.iter().map(from_json).collect(),
        _ => node.get("points")?.as_text()?.split_whitespace().map(from_xml).collect(),
    }
}
