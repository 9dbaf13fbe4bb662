//! Tiles that are stretched, overlap or stand for each other, and Wang sets.

use serde_json::{Value, json};

use super::art::*;

fn solid_cells(made: &Made) -> usize {
    made.layer("collisions")["data"].as_array().unwrap().iter().filter(|&gid| gid != 0).count()
}

#[test]
fn a_tile_that_is_drawn_at_the_size_of_the_grid_takes_one_cell() {
    for flips in (0..8).map(|bits: u32| bits << 29) {
        let mut element = drawing([floor(), layer("collisions", [0, 0, 0, 0, LARGE | flips, 0, 0, 0, 0])]);
        element["tilesets"][1]["tilerendersize"] = "grid".into();
        let made = Made::of(&[&element]);
        made.assert_looks_like(assets(), &element);
        assert_eq!((solid_cells(&made), made.codes()), (1, vec![]));
    }
}

#[test]
fn stretching_keeps_the_aspect_if_asked_and_scales_offset_and_shapes() {
    let mut element = drawing([floor(), layer("collisions", [0, 0, 0, 0, LARGE, 0, 0, 0, 0])]);
    let shapes = object_layer("", [json!({"id": 1, "x": 4, "width": 4, "height": 4})]);
    let fitted = json!({
        "tilerendersize": "grid", "fillmode": "preserve-aspect-fit", "tileheight": SIDE,
        "tiles": [{"id": 0, "objectgroup": shapes}],
    });
    element["tilesets"][1] = with(element["tilesets"][1].take(), fitted);
    let made = Made::of(&[&element]);
    made.assert_looks_like(assets(), &element);
    let shape = &made.map["tilesets"][0]["tiles"][1]["objectgroup"]["objects"][0];
    assert_eq!(["x", "y", "width", "height"].map(|key| shape[key].as_f64().unwrap()), [2.0, 1.0, 2.0, 2.0]);

    element["tilesets"][1]["tileoffset"] = json!({"x": 4, "y": 0});
    let made = Made::of(&[&element]);
    made.assert_looks_like(assets(), &element);
    assert_eq!(solid_cells(&made), 2);
}

#[test]
fn one_picture_may_be_stretched_in_one_tileset_and_not_in_another() {
    let full = drawing([floor(), layer("collisions", [0, 0, 0, 0, LARGE, 0, 0, 0, 0])]);
    let mut small = full.clone();
    small["tilesets"][1]["tilerendersize"] = "grid".into();
    assert_eq!(solid_cells(&Made::of(&[&full, &small])), 5);
}

#[test]
fn large_tiles_overlap_in_the_render_order_of_their_file() {
    for order in ["right-down", "right-up", "left-down", "left-up"] {
        let trees = layer("trees", [0, 0, 0, LARGE, LARGE, 0, LARGE, LARGE, 0]);
        let element = with(drawing([floor(), trees]), json!({"renderorder": order}));
        Made::of(&[&element]).assert_looks_like(assets(), &element);
    }
}

#[test]
fn the_frames_of_an_animation_are_stretched_to_their_tile() {
    for (own, frame) in [("tiles.png", "large.png"), ("large.png", "tiles.png")] {
        let tile = |id: u32, image: &str| match image {
            "tiles.png" => json!({"id": id, "image": image, "width": SIDE, "height": SIDE}),
            _ => json!({"id": id, "image": image}),
        };
        let animated = with(tile(0, own), json!({"animation": [{"tileid": 1, "duration": 9}]}));
        let mut element =
            drawing([floor(), with(layer("fire", [0, 0, 0, LARGE, 0, 0, 0, 0, 0]), json!({"tintcolor": "#ff00ff"}))]);
        element["tilesets"][1] = json!({"firstgid": LARGE, "name": "fire", "tiles": [animated, tile(1, frame)]});
        Made::of(&[&element]).assert_looks_like(assets(), &element);
    }
}

#[test]
fn what_one_sheet_cannot_say_twice_gives_a_warning() {
    let element = |settings: Value| {
        let mut element = drawing([layer("base", [LARGE, 0, 0, 0, 0, 0, 0, 0, 0])]);
        element["tilesets"][1] = with(element["tilesets"][1].take(), settings);
        element
    };
    let of_class = |class: &str| element(json!({"tiles": [{"id": 0, "type": class}]}));
    assert_eq!(Made::of(&[&of_class(""), &of_class("Rock")]).codes(), [""; 0]);
    Made::of(&[&of_class("Tree"), &of_class("Rock")]).assert_warns("field-not-kept", "tile 0 of \"large\"");

    let mut classed = element(json!({"class": "Props"}));
    assert_eq!(Made::of(&[&classed]).map["tilesets"][0]["class"], "Props");
    classed["tilesets"][0]["class"] = "Land".into();
    Made::of(&[&classed]).assert_warns("field-not-kept", "class of the tileset \"large\"");
}

/// The 16 tiles between two colours, with `edges` at the edges of each.
fn land(name: &str, kind: &str, edges: u32, more: Value) -> tilewright::Result<Made> {
    let id = |bits: u32| (0..4).flat_map(|corner| [edges, 1 + (bits >> corner & 1)]).collect::<Vec<_>>();
    let tiles: Vec<_> = (0..16).map(|bits| json!({"tileid": bits, "wangid": id(bits)})).collect();
    let set = json!({"name": name, "type": kind, "colors": [{"name": "sand"}, {"name": "grass"}], "wangtiles": tiles});
    let tileset =
        json!({"name": "land", "image": "land.png", "tilewidth": SIDE, "tileheight": SIDE, "wangsets": [set]});
    let picture = png(16 * SIDE, SIDE, |x, _| [(x / SIDE) as u8, 0, 0, 255]);
    let assets = assets().with("land.tsj", tileset.to_string()).with("land.png", picture);
    Made::attempt(assets, &config(&[], with(json!({"tilesets": ["land.tsj"]}), more)))
}

fn bands() -> Value {
    json!({"terrain": {"bands": [{"name": "sand", "share": 0.4}, {"name": "grass", "share": 0.6}]}})
}

#[test]
fn edge_colours_that_are_left_in_a_corner_set_do_not_count() {
    let layers = |edges| land("land", "corner", edges, bands()).unwrap().map["layers"].clone();
    assert_eq!([layers(1), layers(2)], [layers(0), layers(0)]);
}

#[test]
fn a_set_of_edges_is_named_as_such() {
    let words = "marks only edges";
    let spot = |has_ring: bool| json!({"groundTile": 1, "groundSpots": {"land": {"width": 3, "height": 3, "applyCornersTiles": has_ring}}});
    for keys in [
        bands(),
        json!({"terrain": {"ground": "sand"}}),
        json!({"groundTile": 1, "terrain": {"path": "land"}}),
        spot(true),
    ] {
        let error = land("land", "edge", 1, keys.clone()).err().unwrap();
        assert!(error.message().contains(words) && error.file() == Some("land.tsj"), "{keys}: {error}");
    }
    land("land", "edge", 1, spot(false)).unwrap().assert_warns("missing-terrain-tile", words);
    land("path", "edge", 1, json!({"groundTile": 1})).unwrap().assert_warns("missing-terrain-tile", words);
}
