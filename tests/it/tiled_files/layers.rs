//! The layers of elements: their names and settings.

use serde_json::{Value, json};
use tilewright::map::MarkerKind;

use super::art::*;

fn group(name: &str, inner: Value) -> Value {
    json!({"type": "group", "name": name, "layers": [inner]})
}

#[test]
fn a_keyword_that_takes_no_effect_gives_a_warning() {
    let walls = |name| layer(name, [RED, 0, 0, 0, 0, 0, 0, 0, 0]);
    let boxes = |name| object_layer(name, [json!({"id": 1, "width": 4, "height": 4})]);
    for (name, layer) in [
        ("Collisions", walls("Collisions")),
        ("collision", walls("collision")),
        ("roof_over_player", walls("roof_over_player")),
        ("Path", walls("Path")),
        ("walls", group("collisions", group("inner", walls("walls")))),
        ("collisions", boxes("collisions")),
        ("doors", group("Change Points", boxes("doors"))),
    ] {
        Made::of(&[&drawing([floor(), layer])]).assert_warns("idle-keyword", &format!("layer \"{name}\""));
    }
    let sound = [group("Collisions", walls("collisions")), walls("no-collision"), boxes("respawn-area")];
    assert_eq!(Made::of(&[&drawing(sound)]).codes(), [""; 0]);
}

#[test]
fn settings_for_which_the_map_has_no_place_give_a_warning() {
    let noted = || json!({"properties": [property("note", "string", "x")]});
    let road = || layer("path", [RED, 0, 0, 0, 0, 0, 0, 0, 0]);
    for (element, words) in [
        (drawing([with(floor(), json!({"parallaxy": 0.5}))]), "parallax"),
        (drawing([with(group("far", floor()), json!({"parallaxx": 2}))]), "parallax"),
        (drawing([with(group("g", floor()), noted())]), "property \"note\" of the group \"g\""),
        (drawing([floor(), with(road(), json!({"class": "Road"}))]), "class \"Road\""),
        (with(drawing([floor()]), noted()), "map's own property \"note\""),
    ] {
        Made::of(&[&element]).assert_warns("field-not-kept", words);
    }
}

fn ghosts(settings: Value) -> Value {
    drawing([floor(), with(object_layer("things", [tile_object(1, RED, 2, 8), tile_object(2, BLUE, 4, 6)]), settings)])
}

fn names_of_objects(layer: &Value) -> Vec<&str> {
    layer["objects"].as_array().unwrap().iter().map(|object| object["name"].as_str().unwrap()).collect()
}

#[test]
fn an_object_layer_keeps_its_look_also_from_a_group() {
    let look = json!({"opacity": 0.5, "tintcolor": "#ffff00", "mode": "add", "draworder": "index"});
    let mut faint = ghosts(look);
    faint["layers"][1] = with(group("g", faint["layers"][1].take()), json!({"opacity": 0.5, "tintcolor": "#00ffff"}));
    let made = Made::of(&[&faint, &ghosts(json!({}))]);
    let look = |name| json!(["opacity", "tintcolor", "mode", "draworder"].map(|key| &made.layer(name)[key]));
    assert_eq!(
        [look("things"), look("things-2")],
        [json!([1, null, null, "topdown"]), json!([0.25, "#00ff00", "add", "index"])]
    );
    assert_eq!(made.codes(), [""; 0]);
}

#[test]
fn objects_cover_each_other_as_in_their_file() {
    let made = Made::of(&[&ghosts(json!({"draworder": "index"})), &ghosts(json!({}))]);
    let mut pairs: Vec<_> = names_of_objects(made.layer("things")).chunks(2).map(|pair| pair.join(" ")).collect();
    pairs.sort();
    assert_eq!(
        (&made.layer("things")["draworder"], pairs),
        (&json!("index"), vec!["thing-1 thing-2".to_owned(), "thing-2 thing-1".to_owned()])
    );

    // The small one stands behind the large one, but lower than that one's upper cells.
    let made = Made::of(&[&drawing([
        floor(),
        object_layer("things", [tile_object(1, LARGE, 0, 12), tile_object(2, RED, 2, 10)]),
    ])]);
    assert_eq!(
        (&made.layer("things")["draworder"], names_of_objects(made.layer("things"))[0]),
        (&json!("index"), "thing-2")
    );

    let order = |x| {
        let layers = [
            floor(),
            object_layer("table", [tile_object(1, RED, 0, 4)]),
            object_layer("cup", [tile_object(2, BLUE, x, 4)]),
        ];
        let made = Made::of(&[&drawing(layers)]);
        made.layers()
            .iter()
            .filter(|layer| layer["objects"][0]["gid"].is_u64())
            .map(|layer| layer["name"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!([order(2), order(8)], [["table", "cup"], ["cup", "table"]]);
    let roofed = drawing([object_layer("things", [tile_object(1, RED, 0, 4)]), layer("roof", [BLUE; 9])]);
    Made::of(&[&roofed]).assert_warns("field-not-kept", "\"roof\" of the element \"a\" covers");
}

#[test]
fn layers_keep_their_class_and_properties_or_say_that_they_disagree() {
    let element = |class: &str, once: bool| {
        let settings = json!({"class": class, "properties": [property("once", "bool", once)]});
        drawing([with(floor(), settings.clone()), with(object_layer("triggers", [json!({"id": 1})]), settings)])
    };
    for keys in [json!({}), json!({"autoMergeLayersByKeys": ["base"]})] {
        let made = Made::with_keys(assets(), &[&drawing([floor()]), &element("Holy", true)], keys);
        let kept = made.layers().iter().filter(|layer| layer["class"] == "Holy" && value_of(layer, "once") == true);
        assert_eq!((kept.count(), made.codes()), (2, vec![]));
    }
    for other in [element("Dark", true), element("Holy", false)] {
        assert_eq!(Made::of(&[&element("Holy", true), &other]).codes(), ["field-not-kept"; 2]);
    }
}

#[test]
fn a_blend_mode_holds_for_its_own_layer_only() {
    let glow = |mode: &str| drawing([floor(), with(layer("glow", [RED; 9]), json!({"mode": mode}))]);
    for keys in [json!({}), json!({"elementLayers": "perCopy"}), json!({"autoMergeLayersByKeys": ["glow", "base"]})] {
        for [own, other] in [["multiply", "normal"], ["normal", "multiply"]] {
            Made::with_keys(assets(), &[&glow(own), &glow(other)], keys.clone())
                .assert_looks_like(assets(), &glow(own));
        }
    }
}

/// The cells that Reldens closes to path finding for being empty on a layer with that keyword.
pub fn closed_to_paths(map: &Value) -> Vec<usize> {
    let layers = map["layers"].as_array().unwrap().iter();
    let layers: Vec<_> = layers.filter(|layer| layer["name"].as_str().unwrap().contains("pathfinder")).collect();
    (0..14 * 14).filter(|&cell| layers.iter().any(|layer| layer["data"][cell] == 0)).collect()
}

pub fn pen() -> Value {
    drawing([floor(), layer("pathfinder", [RED, RED, RED, RED, 0, RED, RED, RED, RED])])
}

#[test]
fn a_pathfinder_layer_closes_only_cells_of_its_own_copy() {
    for layers in ["shared", "perCopy"] {
        let keys =
            json!({"target": "reldens", "factor": 8, "elementLayers": layers, "elementsQuantity": {"a": 2, "b": 1}});
        let made = Made::with_keys(assets(), &[&pen(), &drawing([floor()])], keys);
        let markers = made.bundle.maps().next().unwrap().markers();
        let copies = markers.filter(|marker| matches!(&marker.kind, MarkerKind::Element { name, .. } if name == "a"));
        let mut middles: Vec<_> = copies.map(|copy| (14 * (copy.area.y + 1) + copy.area.x + 1) as usize).collect();
        middles.sort();
        assert_eq!((closed_to_paths(&made.map), made.codes()), (middles, vec![]));
        assert_eq!(made.layer("pathfinder")["opacity"], 0);
    }
    let spots = json!({"pathfinder": {"width": 2, "height": 2, "spotTile": 1}});
    let keys = json!({"target": "reldens", "factor": 8, "groundSpots": spots});
    Made::with_keys(assets(), &[&drawing([floor()])], keys)
        .assert_warns("reldens-pathfinder", "ground-spot-pathfinder");
}
