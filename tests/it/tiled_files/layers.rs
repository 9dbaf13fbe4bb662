//! The layers of elements: their names and settings.

use serde_json::{Value, json};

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
