//! Reads objects, and fills in what they take from templates.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::node::{Node, absent, damaged};
use super::{Source, extras, property, tileset};
use crate::assets::path;
use crate::error::Result;
use crate::format::{Gid, Object, Shape, Template, TilesetRef};

/// Reads the objects of one file.
pub(super) struct ObjectReader<'a> {
    source: Source<'a>,
    /// Each with the length of its file.
    templates: BTreeMap<String, (Arc<Template>, u64)>,
    /// The file's tilesets, and any more that its templates take tiles from.
    pub tilesets: Vec<TilesetRef>,
}

impl<'a> ObjectReader<'a> {
    pub fn new(source: Source<'a>, tilesets: Vec<TilesetRef>) -> Self {
        Self { source, templates: BTreeMap::new(), tilesets }
    }

    pub fn objects(&mut self, layer: &Node<'_>) -> Result<Vec<Object>> {
        let nodes = layer.records("objects")?.iter();
        nodes.map(|node| self.object(node).map_err(|error| error.in_part(node.label("object")))).collect()
    }

    fn object(&mut self, node: &Node<'_>) -> Result<Object> {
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
        let source = Source { file: &path::beside(self.source.file, name), ..self.source };
        source.open(|root, bytes| {
            let node = root.record("object")?.ok_or_else(|| absent("object"))?;
            let mut object = overlay(node, &Object::default(), source)?;
            // A tileset's collision shapes have no tiles, so tilesets and templates cannot name each other for ever.
            if let (Shape::Tile(gid), false) = (&mut object.shape, source.in_tileset) {
                *gid = self.renumber(*gid, root.record("tileset")?.ok_or_else(|| absent("tileset"))?, name)?;
            }
            Ok((object, bytes))
        })
    }

    /// A template's tile as the map numbers it.
    fn renumber(&mut self, gid: Gid, reference: &Node<'_>, template: &str) -> Result<Gid> {
        let name = path::beside(template, &reference.text("source")?.ok_or_else(|| absent("source"))?);
        let id = gid.number().checked_sub(reference.id("firstgid")?.unwrap_or(1));
        let id = id.ok_or_else(|| damaged("the object's `gid` lies before the template's tileset"))?;
        let file = path::beside(self.source.file, &name);
        let first_gid = match self.tilesets.iter().find(|known| known.tileset.file == file) {
            Some(known) => known.first_gid,
            None => {
                let first_gid =
                    self.tilesets.last().map_or(1, |last| last.first_gid.saturating_add(last.tileset.span()));
                let tileset = tileset::external(self.source, &file)?;
                self.tilesets.push(TilesetRef { first_gid, source: Some(name), tileset });
                first_gid
            }
        };
        let number = first_gid.checked_add(id).filter(|&number| Gid(number).number() == number);
        number.map(|number| gid.renumbered(number)).ok_or_else(|| damaged("the object's `gid` is too large"))
    }
}

/// `base` with whatever `node` states.
fn overlay(node: &Node<'_>, base: &Object, source: Source<'_>) -> Result<Object> {
    let mut properties = property::read(node, source.files.limits)?;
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
pub(super) fn class(node: &Node<'_>) -> Result<Option<String>> {
    Ok(node.text("class")?.filter(|class| !class.is_empty()).or(node.text("type")?))
}

fn shape(node: &Node<'_>) -> Result<Option<Shape>> {
    if let Some(gid) = node.field("gid", "a tile number", Node::as_gid)?.filter(|gid| !gid.is_empty()) {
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

fn points(node: &Node<'_>) -> Option<Vec<(f64, f64)>> {
    let number = |text: &str| Node::Text(text.into()).as_number();
    let from_json = |point: &Node<'_>| point.get("x")?.as_number().zip(point.get("y")?.as_number());
    let from_xml = |pair: &str| pair.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
    match node {
        Node::List(points) => points.iter().map(from_json).collect(),
        _ => node.get("points")?.as_text()?.split_whitespace().map(from_xml).collect(),
    }
}
