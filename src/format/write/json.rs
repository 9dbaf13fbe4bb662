//! Writes a map as Tiled JSON.

use super::buffer::TextBuffer;
use super::json_text::{JsonObject, JsonScalar, Spacing, array, record};
use super::stated::{Stated, VERSION, next_ids, non_empty, opaque};
use crate::format::{
    Cells, Encoding, Extra, Extras, ImageRef, Layer, LayerContent, Map, Object, Properties, Property, Shape, Tile,
    Tileset, TilesetRef, Transformations, Value, WangSet,
};

pub(super) fn write(out: &mut TextBuffer<'_>, map: &Map) {
    let (next_layer_id, next_object_id) = next_ids(map);
    record(out, Spacing::Lines(0), |json| {
        json.put("type", map.kind.as_deref().unwrap_or("map"));
        json.put("version", map.version.as_deref().unwrap_or(VERSION));
        json.put("orientation", "orthogonal");
        json.put_some("renderorder", map.extras.get("renderorder").is_none().then_some("right-down"));
        json.put("width", map.size.width);
        json.put("height", map.size.height);
        json.put("tilewidth", map.tile_size.width);
        json.put("tileheight", map.tile_size.height);
        json.put("infinite", false);
        json.put("compressionlevel", map.compression_level);
        json.put_some("backgroundcolor", map.background.as_ref());
        json.put("nextlayerid", next_layer_id);
        json.put("nextobjectid", next_object_id);
        extras(json, &map.extras);
        properties(json, &map.properties);
        json.blocks("tilesets", &map.tilesets, tileset_ref);
        json.blocks("layers", &map.layers, layer);
    });
    out.raw("\n");
}

fn extras(json: &mut JsonObject<'_, '_>, all: &Extras) {
    for (key, extra) in &all.0 {
        match extra {
            Extra::Text(text) => json.put(key, text),
            Extra::Number(number) => json.put(key, *number),
            Extra::Flag(flag) => json.put(key, *flag),
            Extra::Group(members) => json.record(key, |json| extras(json, members)),
        }
    }
}

fn properties<'p>(json: &mut JsonObject<'_, '_>, all: impl IntoIterator<Item = &'p Property>) {
    let mut all = all.into_iter().peekable();
    if all.peek().is_some() {
        json.rows("properties", all, |json, property| {
            json.put("name", &property.name);
            typed_value(json, property);
        });
    }
}

fn typed_value(json: &mut JsonObject<'_, '_>, property: &Property) {
    json.put("type", property.value.type_name());
    json.put_some("propertytype", property.custom_type.as_ref());
    value(json.key("value"), &property.value);
}

fn value(out: &mut TextBuffer<'_>, content: &Value) {
    match content {
        Value::String(text) | Value::Colour(text) | Value::File(text) => text.write(out),
        Value::Int(number) => number.write(out),
        Value::Float(number) => number.write(out),
        Value::Bool(truth) => truth.write(out),
        Value::Object(id) => id.write(out),
        Value::Class(Properties(members)) => record(out, Spacing::OneLine, |json| {
            for member in members {
                match &member.value {
                    // Members state no type, so only its fraction marks a float.
                    Value::Float(number) => json.any_key(&member.name).json(number),
                    other => value(json.any_key(&member.name), other),
                }
            }
        }),
        Value::List(items) => array(out, Spacing::OneLine, items, |out, layout, item| {
            record(out, layout, |json| typed_value(json, item));
        }),
    }
}

fn layer(json: &mut JsonObject<'_, '_>, this: &Layer) {
    let kind = match this.content {
        LayerContent::Tiles(_) => "tilelayer",
        LayerContent::Objects(_) => "objectgroup",
        LayerContent::Image(_) => "imagelayer",
        LayerContent::Group(_) => "group",
    };
    json.put("id", this.id);
    json.put("name", &this.name);
    json.put("type", kind);
    json.put("x", 0);
    json.put("y", 0);
    json.put("opacity", this.opacity);
    json.put("visible", this.visible);
    if this.offset != (0.0, 0.0) {
        json.put("offsetx", this.offset.0);
        json.put("offsety", this.offset.1);
    }
    json.put_colour("tintcolor", this.tint);
    extras(json, &this.extras);
    properties(json, &this.properties);
    match &this.content {
        LayerContent::Tiles(cells) => tiles(json, cells, this.encoding),
        LayerContent::Objects(objects) => {
            json.put_some("draworder", this.extras.get("draworder").is_none().then_some("topdown"));
            json.rows("objects", objects, object);
        }
        LayerContent::Image(Some(picture)) => image(json, picture),
        LayerContent::Image(None) => json.put("image", ""),
        LayerContent::Group(children) => json.blocks("layers", children, layer),
    }
}

fn tiles(json: &mut JsonObject<'_, '_>, cells: &Cells, encoding: Encoding) {
    json.put("width", cells.size().width);
    json.put("height", cells.size().height);
    if encoding == Encoding::Csv {
        let out = json.key("data");
        out.raw("[");
        out.csv(cells, 0, cells.size().area());
        out.raw("]");
    } else {
        json.put("encoding", "base64");
        json.put("compression", encoding.compression());
        let out = json.key("data");
        out.raw("\"");
        out.base64(cells, encoding);
        out.raw("\"");
    }
}

fn object(json: &mut JsonObject<'_, '_>, this: &Object) {
    let stated = Stated::of(this);
    json.put("id", this.id);
    json.put_some("template", this.template.as_ref().map(|template| &template.source));
    json.put_some("name", stated.field(|object| &object.name));
    json.put_some("type", stated.field(|object| &object.class));
    json.put("x", this.x);
    json.put("y", this.y);
    if let Some((width, height)) = stated.field(|object| (object.width, object.height)) {
        json.put("width", width);
        json.put("height", height);
    }
    json.put_some("rotation", stated.field(|object| object.rotation));
    json.put_some("visible", stated.field(|object| object.visible));
    let point = |json: &mut JsonObject<'_, '_>, &(x, y): &(f64, f64)| {
        json.put("x", x);
        json.put("y", y);
    };
    match stated.field(|object| &object.shape) {
        None | Some(Shape::Rectangle) => {}
        Some(Shape::Ellipse) => json.put("ellipse", true),
        Some(Shape::Capsule) => json.put("capsule", true),
        Some(Shape::Point) => json.put("point", true),
        Some(Shape::Polygon(points)) => json.rows("polygon", points, point),
        Some(Shape::Polyline(points)) => json.rows("polyline", points, point),
        Some(Shape::Tile(gid)) => json.put("gid", gid.0),
        Some(Shape::Text(text, style)) => json.record("text", |json| {
            json.put("text", text);
            extras(json, style);
        }),
    }
    if let Some(own) = stated.field(|object| &object.extras) {
        extras(json, own);
    }
    properties(json, stated.properties());
}

fn image(json: &mut JsonObject<'_, '_>, this: &ImageRef) {
    json.put("image", &this.source);
    if this.size.area() > 0 {
        json.put("imagewidth", this.size.width);
        json.put("imageheight", this.size.height);
    }
    json.put_colour("transparentcolor", this.transparent_colour.map(opaque));
}

fn tileset_ref(json: &mut JsonObject<'_, '_>, this: &TilesetRef) {
    json.put("firstgid", this.first_gid);
    match &this.source {
        Some(source) => json.put("source", source),
        None => tileset(json, &this.tileset),
    }
}

fn tileset(json: &mut JsonObject<'_, '_>, this: &Tileset) {
    json.put("name", &this.name);
    if let Some(sheet) = &this.image {
        image(json, sheet);
    }
    json.put("tilewidth", this.tile_size.width);
    json.put("tileheight", this.tile_size.height);
    json.put("margin", this.margin);
    json.put("spacing", this.spacing);
    json.put("columns", this.columns);
    json.put("tilecount", this.tile_count);
    if this.tile_offset != (0, 0) {
        json.record("tileoffset", |json| {
            json.put("x", this.tile_offset.0);
            json.put("y", this.tile_offset.1);
        });
    }
    if this.transformations != Transformations::default() {
        json.record("transformations", |json| {
            this.transformations.by_name().into_iter().for_each(|(name, allowed)| json.put(name, allowed));
        });
    }
    extras(json, &this.extras);
    properties(json, &this.properties);
    if !this.tiles.is_empty() {
        json.rows("tiles", &this.tiles, |json, (&id, entry)| tile(json, id, entry));
    }
    if !this.wang_sets.is_empty() {
        json.blocks("wangsets", &this.wang_sets, wang_set);
    }
}

fn tile(json: &mut JsonObject<'_, '_>, id: u32, this: &Tile) {
    json.put("id", id);
    json.put_some("type", non_empty(&this.class));
    json.put_some("probability", this.probability);
    if let Some(picture) = &this.image {
        image(json, picture);
    }
    if let Some(area) = this.image_area {
        json.put("x", area.x);
        json.put("y", area.y);
        json.put("width", area.width);
        json.put("height", area.height);
    }
    properties(json, &this.properties);
    if !this.animation.is_empty() {
        json.rows("animation", &this.animation, |json, frame| {
            json.put("tileid", frame.tile);
            json.put("duration", frame.milliseconds);
        });
    }
    if this.has_shape_layer() {
        json.record("objectgroup", |json| {
            json.put("name", "");
            json.put("type", "objectgroup");
            json.put_some("class", non_empty(&this.shape_class));
            json.put("draworder", "index");
            json.put("x", 0);
            json.put("y", 0);
            json.put("opacity", 1);
            json.put("visible", true);
            properties(json, &this.shape_properties);
            json.rows("objects", &this.shapes, object);
        });
    }
}

fn wang_set(json: &mut JsonObject<'_, '_>, this: &WangSet) {
    json.put("name", &this.name);
    json.put_some("class", non_empty(&this.class));
    json.put("type", this.kind.name());
    json.put("tile", this.icon.map_or(-1, i64::from));
    properties(json, &this.properties);
    json.rows("colors", &this.colours, |json, colour| {
        json.put("name", &colour.name);
        json.put_some("class", non_empty(&colour.class));
        json.put("color", &colour.colour);
        json.put("tile", colour.icon.map_or(-1, i64::from));
        json.put("probability", colour.probability);
        properties(json, &colour.properties);
    });
    json.rows("wangtiles", &this.tiles, |json, tile| {
        json.put("tileid", tile.tile);
        array(json.key("wangid"), Spacing::OneLine, tile.id, |out, _, colour| colour.write(out));
    });
}
