//! Writes a map as TMX.

use super::buffer::TextBuffer;
use super::stated::{Stated, VERSION, next_ids, non_empty, opaque};
use super::xml_text::{XmlElement, element, escape};
use crate::assets::embedded;
use crate::format::{
    Cells, Encoding, Extra, Extras, ImageRef, Layer, LayerContent, Map, Object, Property, Shape, Tile, Tileset,
    Transformations, Value, WangSet,
};

pub(super) fn write(out: &mut TextBuffer<'_>, map: &Map) {
    let (next_layer_id, next_object_id) = next_ids(map);
    out.raw(r#"<?xml version="1.0" encoding="UTF-8"?>"#);
    element(out, 0, "map", |xml| {
        xml.put("version", map.version.as_deref().unwrap_or(VERSION));
        xml.put("orientation", "orthogonal");
        xml.put_some("renderorder", map.extras.get("renderorder").is_none().then_some("right-down"));
        xml.put("width", map.size.width);
        xml.put("height", map.size.height);
        xml.put("tilewidth", map.tile_size.width);
        xml.put("tileheight", map.tile_size.height);
        xml.put("infinite", false);
        xml.put_some("compressionlevel", unless(map.compression_level, -1));
        xml.put_some("backgroundcolor", map.background.as_ref());
        xml.put("nextlayerid", next_layer_id);
        xml.put("nextobjectid", next_object_id);
        extras(xml, &map.extras);
        properties(xml, &map.properties);
        for reference in &map.tilesets {
            xml.child("tileset", |xml| {
                xml.put("firstgid", reference.first_gid);
                match &reference.source {
                    Some(source) => xml.put("source", source),
                    None => tileset(xml, &reference.tileset),
                }
            });
        }
        map.layers.iter().for_each(|child| layer(xml, child));
    });
    out.raw("\n");
}

fn unless<T: PartialEq>(value: T, default: T) -> Option<T> {
    (value != default).then_some(value)
}

/// Writes attributes and then children, so it goes after an element's other attributes.
fn extras(xml: &mut XmlElement<'_, '_>, all: &Extras) {
    for (key, extra) in &all.0 {
        match extra {
            Extra::Text(text) => xml.put(key, text),
            Extra::Number(number) => xml.put(key, *number),
            Extra::Flag(flag) => xml.put(key, *flag),
            Extra::Group(_) => {}
        }
    }
    for (key, extra) in &all.0 {
        if let Extra::Group(members) = extra {
            xml.child(key, |xml| extras(xml, members));
        }
    }
}

fn properties<'p>(xml: &mut XmlElement<'_, '_>, all: impl IntoIterator<Item = &'p Property>) {
    let mut all = all.into_iter().peekable();
    if all.peek().is_some() {
        xml.child("properties", |xml| {
            for property in all {
                xml.child("property", |xml| {
                    xml.put("name", &property.name);
                    typed_value(xml, property);
                });
            }
        });
    }
}

fn typed_value(xml: &mut XmlElement<'_, '_>, property: &Property) {
    xml.put_some("type", unless(property.value.type_name(), "string"));
    xml.put_some("propertytype", property.custom_type.as_ref());
    match &property.value {
        Value::String(text) | Value::Colour(text) | Value::File(text) => xml.put("value", text),
        Value::Int(number) => xml.put("value", *number),
        Value::Float(number) => xml.put("value", *number),
        Value::Bool(truth) => xml.put("value", if *truth { "true" } else { "false" }),
        Value::Object(id) => xml.put("value", *id),
        Value::Class(members) => properties(xml, &members.0),
        Value::List(items) => items.iter().for_each(|item| xml.child("item", |xml| typed_value(xml, item))),
    }
}

fn layer(parent: &mut XmlElement<'_, '_>, this: &Layer) {
    let kind = match this.content {
        LayerContent::Tiles(_) => "layer",
        LayerContent::Objects(_) => "objectgroup",
        LayerContent::Image(_) => "imagelayer",
        LayerContent::Group(_) => "group",
    };
    parent.child(kind, |xml| {
        xml.put("id", this.id);
        xml.put("name", &this.name);
        xml.put_some("width", this.cells().map(|cells| cells.size().width));
        xml.put_some("height", this.cells().map(|cells| cells.size().height));
        xml.put_some("opacity", unless(this.opacity, 1.0));
        xml.put_some("visible", unless(this.visible, true));
        if this.offset != (0.0, 0.0) {
            xml.put("offsetx", this.offset.0);
            xml.put("offsety", this.offset.1);
        }
        if let Some(tint) = this.tint {
            xml.put_with("tintcolor", |out| {
                out.raw("#");
                out.colour(tint);
            });
        }
        extras(xml, &this.extras);
        properties(xml, &this.properties);
        match &this.content {
            LayerContent::Tiles(cells) => xml.child("data", |xml| tiles(xml, cells, this.encoding)),
            LayerContent::Objects(objects) => objects.iter().for_each(|child| object(xml, child)),
            LayerContent::Image(picture) => image(xml, picture.as_ref()),
            LayerContent::Group(children) => children.iter().for_each(|child| layer(xml, child)),
        }
    });
}

fn tiles(xml: &mut XmlElement<'_, '_>, cells: &Cells, encoding: Encoding) {
    if encoding != Encoding::Csv {
        xml.put("encoding", "base64");
        xml.put_some("compression", non_empty(encoding.compression()));
        return xml.text().base64(cells, encoding);
    }
    xml.put("encoding", "csv");
    let (out, width) = (xml.text(), cells.size().width as usize);
    for start in (0..cells.size().area()).step_by(width.max(1)) {
        out.raw(if start == 0 { "\n" } else { ",\n" });
        out.csv(cells, start, start + width);
    }
    out.raw("\n");
}

fn object(parent: &mut XmlElement<'_, '_>, this: &Object) {
    let stated = Stated::without_defaults(this);
    let shape = stated.field(|object| &object.shape);
    parent.child("object", |xml| {
        xml.put("id", this.id);
        xml.put_some("template", this.template.as_ref().map(|template| &template.source));
        xml.put_some("name", stated.field(|object| &object.name));
        xml.put_some("type", stated.field(|object| &object.class));
        if let Some(Shape::Tile(gid)) = shape {
            xml.put("gid", gid.0);
        }
        xml.put("x", this.x);
        xml.put("y", this.y);
        if let Some((width, height)) = stated.field(|object| (object.width, object.height)) {
            xml.put("width", width);
            xml.put("height", height);
        }
        xml.put_some("rotation", stated.field(|object| object.rotation));
        xml.put_some("visible", stated.field(|object| object.visible));
        if let Some(own) = stated.field(|object| &object.extras) {
            extras(xml, own);
        }
        properties(xml, stated.properties());
        match shape {
            None | Some(Shape::Rectangle | Shape::Tile(_)) => {}
            Some(Shape::Ellipse) => xml.child("ellipse", |_| ()),
            Some(Shape::Capsule) => xml.child("capsule", |_| ()),
            Some(Shape::Point) => xml.child("point", |_| ()),
            Some(Shape::Polygon(corners)) => xml.child("polygon", |xml| points(xml, corners)),
            Some(Shape::Polyline(corners)) => xml.child("polyline", |xml| points(xml, corners)),
            Some(Shape::Text(text, style)) => xml.child("text", |xml| {
                extras(xml, style);
                escape(xml.text(), text);
            }),
        }
    });
}

fn points(xml: &mut XmlElement<'_, '_>, all: &[(f64, f64)]) {
    xml.put_with("points", |out| {
        for (index, &(x, y)) in all.iter().enumerate() {
            out.raw(if index == 0 { "" } else { " " });
            out.number(x);
            out.raw(",");
            out.number(y);
        }
    });
}

fn image(parent: &mut XmlElement<'_, '_>, this: Option<&ImageRef>) {
    let Some(this) = this else { return };
    parent.child("image", |xml| {
        let embedded = embedded::parts(&this.source);
        match embedded {
            Some((format, _)) => xml.put("format", format),
            None => xml.put("source", &this.source),
        }
        if let Some(colour) = this.transparent_colour {
            xml.put_with("trans", |out| out.colour(opaque(colour)));
        }
        if this.size.area() > 0 {
            xml.put("width", this.size.width);
            xml.put("height", this.size.height);
        }
        if let Some((_, letters)) = embedded {
            xml.child("data", |xml| {
                xml.put("encoding", "base64");
                escape(xml.text(), letters);
            });
        }
    });
}

fn tileset(xml: &mut XmlElement<'_, '_>, this: &Tileset) {
    xml.put("name", &this.name);
    xml.put("tilewidth", this.tile_size.width);
    xml.put("tileheight", this.tile_size.height);
    xml.put_some("spacing", unless(this.spacing, 0));
    xml.put_some("margin", unless(this.margin, 0));
    xml.put("tilecount", this.tile_count);
    xml.put("columns", this.columns);
    extras(xml, &this.extras);
    if this.tile_offset != (0, 0) {
        xml.child("tileoffset", |xml| {
            xml.put("x", this.tile_offset.0);
            xml.put("y", this.tile_offset.1);
        });
    }
    if this.transformations != Transformations::default() {
        xml.child("transformations", |xml| {
            this.transformations.by_name().into_iter().for_each(|(name, allowed)| xml.put(name, allowed));
        });
    }
    properties(xml, &this.properties);
    image(xml, this.image.as_ref());
    this.tiles.iter().for_each(|(&id, entry)| xml.child("tile", |xml| tile(xml, id, entry)));
    if !this.wang_sets.is_empty() {
        xml.child("wangsets", |xml| {
            this.wang_sets.iter().for_each(|set| xml.child("wangset", |xml| wang_set(xml, set)))
        });
    }
}

fn tile(xml: &mut XmlElement<'_, '_>, id: u32, this: &Tile) {
    xml.put("id", id);
    xml.put_some("type", non_empty(&this.class));
    xml.put_some("probability", this.probability);
    if let Some(area) = this.image_area {
        xml.put("x", area.x);
        xml.put("y", area.y);
        xml.put("width", area.width);
        xml.put("height", area.height);
    }
    properties(xml, &this.properties);
    image(xml, this.image.as_ref());
    if this.has_shape_layer() {
        xml.child("objectgroup", |xml| {
            xml.put_some("class", non_empty(&this.shape_class));
            xml.put("draworder", "index");
            properties(xml, &this.shape_properties);
            this.shapes.iter().for_each(|shape| object(xml, shape));
        });
    }
    if !this.animation.is_empty() {
        xml.child("animation", |xml| {
            for frame in &this.animation {
                xml.child("frame", |xml| {
                    xml.put("tileid", frame.tile);
                    xml.put("duration", frame.milliseconds);
                });
            }
        });
    }
}

fn wang_set(xml: &mut XmlElement<'_, '_>, this: &WangSet) {
    xml.put("name", &this.name);
    xml.put_some("class", non_empty(&this.class));
    xml.put("type", this.kind.name());
    xml.put("tile", this.icon.map_or(-1, i64::from));
    for colour in &this.colours {
        xml.child("wangcolor", |xml| {
            xml.put("name", &colour.name);
            xml.put_some("class", non_empty(&colour.class));
            xml.put("color", &colour.colour);
            xml.put("tile", colour.icon.map_or(-1, i64::from));
            xml.put("probability", colour.probability);
            properties(xml, &colour.properties);
        });
    }
    for tile in &this.tiles {
        xml.child("wangtile", |xml| {
            xml.put("tileid", tile.tile);
            xml.put("wangid", &tile.id.map(|colour| colour.to_string()).join(","));
        });
    }
    properties(xml, &this.properties);
}
