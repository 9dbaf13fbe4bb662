//! What cannot be met is an error or a warning that names its key.

use serde_json::json;

use super::{config, copies, outside, place};
use crate::reading::generate;

#[test]
fn an_error_names_the_key() {
    let cases = [
        (json!({"land": {"water": false, "coast": ["south"]}}), "/land/coast"),
        (json!({"land": {"river": ["south", "south"]}}), "/land/river"),
        (json!({"land": {"cliffs": 0.3}, "surfaces": {"cliff": ""}}), "/land/cliffs"),
        (json!({"land": {"forest": 0.3}, "scatter": null}), "/land/forest"),
        (json!({"land": {"water": false}, "surfaces": {"cliff": ""}, "scatter": null}), "/land/edge"),
        (json!({"land": {"water": false}, "settlement": {"plan": "waterside"}}), "/settlement/plan"),
        (json!({"surfaces": {"wall": ""}, "settlement": {"plan": ["green", "walled"]}}), "/settlement/plan"),
        (json!({"surfaces": {"trail": "grass"}}), "/surfaces/trail"),
        (json!({"surfaces": {"water": "lava"}}), "/surfaces/water"),
        (json!({"surfaces": {"gate": "oak"}}), "/surfaces/gate"),
        (json!({"exits": ["west", "west"]}), "/exits"),
        (json!({"scatter": {"homes": {"elements": ["cottage"]}}}), "/scatter/homes/elements"),
        (json!({"scatter": {"nothing": {"density": 0.5}}}), "/scatter/nothing"),
        (json!({"settlement": {"buildings": {"castle": {}}}}), "/settlement/buildings/castle"),
        (
            json!({"land": {"water": false}, "settlement": {"buildings": {"dock": {"optional": false}}}}),
            "/settlement/buildings/dock/where",
        ),
        (
            json!({"settlement": {"buildings": {"cottage": {"count": 4_000_000}}}}),
            "/settlement/buildings/cottage/count",
        ),
        (json!({"mapSize": {"mapWidth": 9, "mapHeight": 900}}), "/mapSize"),
    ];
    for (keys, pointer) in cases {
        assert_eq!(generate(&config("village", 1, keys.clone())).unwrap_err().pointer(), Some(pointer), "{keys}");
    }
}

#[test]
fn too_many_houses_are_told_a_size_that_holds_them() {
    let mut keys = config("village", 1, json!({"settlement": {"buildings": {"cottage": {"count": 70}}}}));
    let error = generate(&keys).unwrap_err();
    let (width, height) = error.hint().unwrap().split(' ').find_map(|word| word.split_once('x')).unwrap();
    keys["mapSize"] = json!({"mapWidth": width, "mapHeight": height});
    assert!(generate(&keys).is_ok(), "{error}");
}

#[test]
fn a_wish_that_no_seed_can_meet_is_warned_of_unless_it_is_optional() {
    let bundle = place("wilds", 1, json!({"land": {"cliffs": 0}}));
    let warned: Vec<_> =
        bundle.warnings().iter().map(|warning| (warning.code, warning.pointer.as_deref().unwrap())).collect();
    assert_eq!(warned, [("unmet-wish", "/landmarks/cave-mouth/where")]);
    assert_eq!(copies(outside(&bundle)).len(), 3);
}

#[test]
fn a_change_that_can_do_nothing_is_warned_of() {
    let dry = json!({"water": false});
    let cases = [
        (json!({"settlement": {"buildings": {"windmil": null}}}), "/settlement/buildings/windmil"),
        (json!({"scatter": {"reed": null}}), "/scatter/reed"),
        (json!({"scatter": {"moss": {"elements": ["fern"], "near": ["landmark"]}}}), "/scatter/moss/near"),
        (
            json!({"land": dry, "scatter": {"pads": {"elements": ["lilies"], "biomes": ["water"]}}}),
            "/scatter/pads/biomes",
        ),
        (json!({"land": dry, "settlement": {"buildings": {"dock": {"count": 2}}}}), "/settlement/buildings/dock/where"),
    ];
    for (keys, pointer) in cases {
        let bundle = place("village", 1, keys);
        let warned: Vec<_> = bundle.warnings().iter().map(|warning| warning.pointer.as_deref()).collect();
        assert_eq!(warned, [Some(pointer)]);
    }
}

#[test]
fn a_hint_shows_what_would_do() {
    let hint = |keys| generate(&config("village", 1, keys)).unwrap_err().hint().unwrap().to_owned();
    assert!(hint(json!({"land": {"coast": "south"}})).ends_with("such as [\"south\"]"));
    assert!(hint(json!({"settlement": {"buildings": {"castle": {}}}})).contains("chapel, cottage"));
}
