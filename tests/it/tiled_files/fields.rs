//! Holds the commands to the table of fields in `docs/tiled-files.md`: each field is changed, and the results compared.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use tilewright::edit::Editor;

use super::art::*;
use crate::program::Workshop;

const PAGE: &str = include_str!("../../../docs/tiled-files.md");

fn section() -> &'static str {
    PAGE.split("\n## ").find(|section| section.starts_with("Field by field")).unwrap()
}

fn in_backticks(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// By part and field, the words for `generate`, `edit` and `render`.
fn table() -> BTreeMap<(&'static str, &'static str), [&'static str; 3]> {
    let mut table = BTreeMap::new();
    for line in section().lines() {
        if let ["", part, fields, generate, edit, render, ""] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            let words = [generate, edit, render].map(|cell| cell.split(':').next().unwrap());
            table.extend(in_backticks(fields).map(|field| ((part, field), words)));
        }
    }
    table
}

/// A map with one of each part but the image layer, which always gives a warning.
fn sample() -> Value {
    let noted = json!({"id": 2, "width": 2, "height": 2, "properties": [property("note", "string", "#ff102030")]});
    let objects = [tile_object(1, LARGE, 2, 10), noted, json!({"id": 3, "text": {"text": "Hello"}})];
    let mut map = drawing([
        floor(),
        layer("trees", [0, 0, 0, LARGE, LARGE, 0, 0, 0, 0]),
        json!({"type": "group", "name": "upstairs", "layers": [layer("roof", [0, 0, 0, 0, 0, 0, 9, RED, 0])]}),
        object_layer("things", objects),
    ]);
    let tiles = [
        json!({"id": 0, "image": "large.png", "x": 2, "y": 2, "width": 4, "height": 4}),
        json!({"id": 1, "image": "tiles.png"}),
    ];
    map["tilesets"].as_array_mut().unwrap().push(json!({"firstgid": 9, "name": "single", "tiles": tiles}));
    let marked = [
        json!({"tileid": 2, "wangid": [0, 1, 0, 1, 0, 1, 0, 1]}),
        json!({"tileid": 3, "wangid": [0, 1, 0, 1, 0, 0, 0, 0]}),
    ];
    map["tilesets"][0]["wangsets"] =
        json!([{"name": "pond", "type": "corner", "colors": [{"name": "water"}], "wangtiles": marked}]);
    map
}

/// The changes that try one field: it gets `value` at `holder`, after those at other places that it needs to show.
struct Probe {
    holder: &'static str,
    value: Value,
    setting: Value,
}

fn probes() -> BTreeMap<(&'static str, String), Probe> {
    let named = json!({"name": "other", "class": "Other", "properties": [property("more", "int", 7)]});
    let any_layer = with(
        named.clone(),
        json!({
            "id": 77, "locked": true, "visible": false, "opacity": 0.5, "tintcolor": "#ff00ff", "mode": "multiply",
            "offsetx": 4, "offsety": -4, "parallaxx": 0.5, "parallaxy": 0.5,
        }),
    );
    let (editor, points) =
        (json!({"export": {"target": "a.lua", "format": "lua"}}), json!([{"x": 0, "y": 0}, {"x": 3, "y": 1}]));
    let more = &named["properties"];
    let plain = [
        (
            "Map",
            "",
            json!({
                "width": 4, "height": 4, "renderorder": "left-down", "orientation": "isometric", "class": "Other",
                "properties": more, "hexsidelength": 2, "staggeraxis": "x", "staggerindex": "odd", "skewx": 1, "skewy": 1,
                "backgroundcolor": "#102030", "parallaxoriginx": 3, "parallaxoriginy": 3, "compressionlevel": 3,
                "nextlayerid": 99, "nextobjectid": 99, "editorsettings": editor, "version": "1.9", "tiledversion": "1.9.2",
            }),
        ),
        (
            "Tileset",
            "/tilesets/0",
            with(
                named.clone(),
                json!({
                    "transformations": {"hflip": true}, "columns": 9, "tilecount": 9, "backgroundcolor": "#102030",
                    "grid": {"orientation": "isometric", "width": 3, "height": 3}, "editorsettings": editor,
                }),
            ),
        ),
        (
            "Tileset",
            "/tilesets/1",
            json!({
                "tilewidth": 4, "tileheight": 4, "tileoffset": {"x": 1, "y": 0}, "transparentcolor": "#32325a",
                "tilerendersize": "grid", "objectalignment": "center",
            }),
        ),
        (
            "Tile",
            "/tilesets/2/tiles/0",
            json!({
                "x": 1, "y": 1, "width": 3, "height": 3, "animation": [{"tileid": 1, "duration": 9}], "type": "Other",
                "properties": more, "probability": 0.5, "objectgroup": {"class": "Hit", "objects": [{"id": 1, "width": 2}]},
            }),
        ),
        (
            "Wang set",
            "/tilesets/0/wangsets/0",
            with(
                named.clone(),
                json!({
                    "type": "mixed", "tile": 3, "wangtiles": [{"tileid": 2, "wangid": [0, 1, 0, 0, 0, 1, 0, 1]}],
                }),
            ),
        ),
        (
            "Wang colour",
            "/tilesets/0/wangsets/0/colors/0",
            with(named.clone(), json!({"color": "#102030", "probability": 0.5, "tile": 3})),
        ),
        ("Tile layer", "/layers/2/layers/0", with(any_layer.clone(), json!({"data": [0, 0, 0, 0, 0, 0, 0, 0, BLUE]}))),
        ("Group", "/layers/2", any_layer.clone()),
        ("Object layer", "/layers/3", with(any_layer, json!({"draworder": "index", "color": "#102030"}))),
        (
            "Object",
            "/layers/3/objects/1",
            json!({
                "id": 77, "name": "other", "type": "Other", "properties": more, "x": 1, "y": 1, "width": 7, "height": 7,
                "rotation": 30, "opacity": 0.5, "ellipse": true, "capsule": true, "point": true, "polygon": points,
                "polyline": points, "gid": RED, "template": "kind.tj", "visible": false,
            }),
        ),
        (
            "Text",
            "/layers/3/objects/2/text",
            json!({
                "text": "Bye", "fontfamily": "Serif", "pixelsize": 9, "wrap": true, "color": "#102030", "bold": true,
                "italic": true, "underline": true, "strikeout": true, "kerning": false, "halign": "right", "valign": "center",
            }),
        ),
        (
            "Property",
            "/layers/0/properties/0",
            json!({"name": "other", "type": "color", "value": "Bye", "propertytype": "Other"}),
        ),
    ];
    let noted = json!({"/layers/0": {"properties": [property("note", "string", "#ff102030")]}});
    let mut probes = BTreeMap::new();
    let mut add = |part, holder, fields: Value, setting: &Value| {
        for (field, value) in fields.as_object().unwrap().clone() {
            probes.insert((part, field), Probe { holder, value, setting: setting.clone() });
        }
    };
    plain.into_iter().for_each(|(part, holder, fields)| add(part, holder, fields, &noted));

    let stretched = json!({"/tilesets/0": {"tilerendersize": "grid"}});
    add("Map", "", json!({"tilewidth": 8, "tileheight": 8}), &stretched);
    let chunks = json!([{"x": -2, "y": 0, "width": 1, "height": 1, "data": [RED]}]);
    add("Map", "", json!({"infinite": true}), &json!({"/layers/0": {"data": null, "chunks": chunks}}));
    let sized = json!({"/tilesets/0": {"imagewidth": 16, "imageheight": 4}});
    add("Tileset", "/tilesets/0", json!({"imagewidth": 99, "imageheight": 99}), &sized);
    let small =
        json!({"/tilesets/1": {"tilewidth": 2, "tileheight": 2}, "/layers/1": {"data": [0, 0, 0, 0, 7, 0, 0, 0, 0]}});
    add("Tileset", "/tilesets/1", json!({"margin": 3, "spacing": 4, "image": "tiles.png"}), &small);
    let gapped = json!({"/tilesets/1": {"tilewidth": 4}, "/layers/1": {"data": [0, 0, 0, 6, 0, 0, 0, 0, 0]}, "/layers/3/objects/0": {"gid": 6}});
    add("Tileset", "/tilesets/1", json!({"firstgid": 6}), &gapped);
    let flat = json!({"/tilesets/1": {"tilerendersize": "grid", "tileheight": 4}});
    add("Tileset", "/tilesets/1", json!({"fillmode": "preserve-aspect-fit"}), &flat);
    add("Tile", "/tilesets/2/tiles/0", json!({"image": "tiles.png"}), &noted);
    let picture = json!({"/layers/1": {"type": "imagelayer", "data": null, "image": "large.png", "imagewidth": 8, "imageheight": 8}});
    let fields = json!({"image": "tiles.png", "imagewidth": 9, "imageheight": 9, "transparentcolor": "#102030", "repeatx": true, "repeaty": true});
    add("Image layer", "/layers/1", fields, &picture);
    probes
}

/// What the three commands make of a map. An error gives none.
struct Results {
    generated: Option<Made>,
    edited: Option<Value>,
    /// The picture, and what was said.
    drawn: Option<(Vec<u8>, String)>,
}

impl Results {
    fn of(map: &Value, workshop: &Workshop) -> Self {
        let kind = json!({"type": "template", "object": {"name": "kind"}}).to_string();
        workshop.write("kind.tj", &kind);
        workshop.write("map.json", map.to_string());
        let assets = assets().with("kind.tj", kind).with("a.tmj", map.to_string());
        let drawing = workshop.run("render map.json --out map.png");
        let edited = Editor::open(workshop.path("map.json")).and_then(|editor| editor.save());
        Self {
            generated: Made::attempt(assets, &config(&["a"], json!({}))).ok(),
            edited: edited.ok().map(|()| workshop.json("map.json")),
            drawn: (drawing.status == 0).then(|| (workshop.read("map.png"), drawing.stderr)),
        }
    }
}

/// Whether `written` says all that `wanted` does.
fn holds(written: &Value, wanted: &Value) -> bool {
    match (written, wanted) {
        (_, Value::Object(fields)) => fields.iter().all(|(key, value)| holds(&written[key], value)),
        (Value::Array(all), Value::Array(items)) => items.iter().all(|item| all.iter().any(|own| holds(own, item))),
        _ => written == wanted,
    }
}

/// Every field at any depth, with its value. The members of a user's class are none.
fn fields_of(json: &Value) -> Vec<(&str, &Value)> {
    match json {
        Value::Array(items) => items.iter().flat_map(fields_of).collect(),
        Value::Object(fields) => {
            let inner = fields.iter().filter(|(key, _)| *key != "value").flat_map(|(_, value)| fields_of(value));
            fields.iter().map(|(key, value)| (key.as_str(), value)).chain(inner).collect()
        }
        _ => Vec::new(),
    }
}

fn words_for(field: &str, Probe { holder, value, setting }: &Probe, workshop: &Workshop) -> [&'static str; 3] {
    let mut map = sample();
    for (place, fields) in setting.as_object().unwrap() {
        let part = map.pointer_mut(place).unwrap();
        *part = with(part.take(), fields.clone());
    }
    // Chunks alone make a map infinite.
    let before = Results::of(&if field == "infinite" { sample() } else { map.clone() }, workshop);
    map.pointer_mut(holder).unwrap()[field] = value.clone();
    let after = Results::of(&map, workshop);

    let count =
        |made: &Made| fields_of(&made.map).iter().filter(|&&(key, own)| key == field && holds(own, value)).count();
    let files = |made: &Made| {
        made.bundle.file_names().map(|name| made.bundle.file(name).unwrap().into_owned()).collect::<Vec<_>>()
    };
    let generate = match (before.generated.unwrap(), after.generated) {
        (_, None) => "refused",
        (_, Some(after)) if !after.codes().is_empty() => "warned",
        (before, Some(after)) if count(&after) > count(&before) => "carried",
        (before, Some(after)) if files(&after) != files(&before) => "honoured",
        _ => "unused",
    };
    let edit = after.edited.map_or("refused", |edited| {
        if holds(&edited.pointer(holder).unwrap()[field], value) { "carried" } else { "unused" }
    });
    let layer = map.pointer(&holder.split('/').take(3).collect::<Vec<_>>().join("/")).unwrap();
    let render = match (before.drawn.unwrap(), after.drawn) {
        (_, None) => "refused",
        (before, Some(after)) if before.0 != after.0 => "honoured",
        (_, Some((_, said))) if holder.starts_with("/layers") && said.contains(&layer["name"].to_string()) => "warned",
        _ => "unused",
    };
    [generate, edit, render]
}

#[test]
fn each_command_does_with_each_field_what_the_table_says() {
    let (table, probes, workshop) = (table(), probes(), Workshop::new());
    pictures().into_iter().for_each(|(name, bytes)| workshop.write(name, bytes));
    let tried: BTreeSet<_> = probes.keys().map(|(part, field)| (*part, field.as_str())).collect();
    let listed: BTreeSet<_> = table.keys().copied().collect();
    assert_eq!(tried.symmetric_difference(&listed).collect::<Vec<_>>(), [&("", ""); 0]);
    let mut wrong = Vec::new();
    for ((part, field), probe) in &probes {
        let (mut found, stated) = (words_for(field, probe, &workshop), table[&(*part, field.as_str())]);
        // An effect may well be that the same value is written.
        if (found[0], stated[0]) == ("carried", "honoured") {
            found[0] = "honoured";
        }
        wrong.extend((found != stated).then(|| format!("{part}, {field}: {found:?}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_table_names_every_field_of_the_fullest_sample() {
    let sample: Value = serde_json::from_str(include_str!("../../data/tiled/everything.tmj")).unwrap();
    let named: BTreeSet<&str> = in_backticks(section()).collect();
    let inside_listed = [
        "chunksize",
        "export",
        "target",
        "format",
        "tileid",
        "duration",
        "wangid",
        "hflip",
        "vflip",
        "rotate",
        "preferuntransformed",
    ];
    let missing = fields_of(&sample).into_iter().map(|(field, _)| field);
    assert_eq!(
        missing.filter(|field| !named.contains(field) && !inside_listed.contains(field)).collect::<Vec<_>>(),
        [""; 0]
    );
}
