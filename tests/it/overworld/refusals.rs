//! Jobs that cannot be done say why.

use serde_json::{Value, json};
use tilewright::{Config, ErrorKind, Generator, Limits, Memory, Options};

use super::{hamlet, interiors};
use crate::reading::{GENERATOR, generate, with};

fn config(keys: &Value) -> Config {
    Config::from_json(keys.to_string()).unwrap()
}

#[test]
fn a_map_too_small_names_the_element_and_the_room_that_it_needs() {
    let error = generate(&hamlet(json!({"mapSize": {"mapWidth": 8, "mapHeight": 8}}))).unwrap_err();
    assert_eq!((error.code(), error.pointer()), ("map-too-small", Some("/mapSize")));
    assert!(error.message().contains("\"inn\", which needs 10x10 free cells"), "{error}");
}

#[test]
fn auto_grow_adds_rows_to_a_given_size() {
    let keys = hamlet(json!({"mapSize": {"mapWidth": 16, "mapHeight": 8}, "placeRejectResolver": "autoGrow"}));
    let map = crate::reading::GameMap::first(&generate(&keys).unwrap());
    assert!(map.width == 16 && map.height > 8);
}

#[test]
fn an_interior_too_small_names_its_file_and_the_element() {
    let mut keys = hamlet(interiors());
    keys["associationsProperties"]["mapSize"] = json!({"mapWidth": 9, "mapHeight": 9});
    let error = generate(&keys).unwrap_err();
    assert_eq!((error.code(), error.file()), ("map-too-small", Some("builtin:interiors/inn.tmj")));
    assert!(error.message().contains("of \""), "{error}");
}

#[test]
fn a_missing_interior_names_its_file() {
    let cottage = include_str!("../../../elements/town/cottage.tmj").replace("../tilesets", "builtin:tilesets");
    let keys = with(
        hamlet(interiors()),
        json!({"layerElementsFiles": {"cottage": "c.tmj"}, "elementsQuantity": {"cottage": 1}}),
    );
    let error = Generator::with_assets(Memory::new().with("c.tmj", cottage)).generate(&config(&keys)).unwrap_err();
    assert_eq!((error.kind(), error.file()), (ErrorKind::NotFound, Some("interiors/cottage.json")));
}

#[test]
fn copies_of_an_unknown_element_are_refused() {
    let error = generate(&hamlet(json!({"elementsQuantity": {"cotage": 1}}))).unwrap_err();
    assert_eq!(
        (error.pointer(), error.hint()),
        (Some("/elementsQuantity/cotage"), Some("the nearest name is \"cottage\""))
    );
}

#[test]
fn a_strict_job_fails_on_a_warning() {
    let keys = hamlet(json!({"entryPosition": "sideways"}));
    assert_eq!(generate(&keys).unwrap().warnings().len(), 1);
    let error = GENERATOR.generate_with(&config(&keys), &Options::new().strict(true)).unwrap_err();
    assert_eq!(error.pointer(), Some("/entryPosition"));
}

#[test]
fn a_width_without_a_height_is_warned_of() {
    let bundle = generate(&hamlet(json!({"mapSize": {"mapWidth": 90}}))).unwrap();
    assert_eq!(bundle.warnings()[0].pointer.as_deref(), Some("/mapSize"));
}

#[test]
fn a_given_entrance_must_be_one_piece() {
    let with_cells = |x| generate(&hamlet(json!({"generatedMainPathIndexes": [{"x": 4, "y": 0}, {"x": x, "y": 0}]})));
    assert!(with_cells(5).is_ok());
    assert_eq!(with_cells(9).unwrap_err().pointer(), Some("/generatedMainPathIndexes"));
}

#[test]
fn a_job_can_be_stopped() {
    let stopped = GENERATOR.generate_with(&config(&hamlet(json!({}))), &Options::new().stop_when(|| true));
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
}

#[test]
fn every_size_and_count_has_a_limit() {
    let spot = |keys| json!({"groundSpots": {"s": with(json!({"width": 5, "height": 5, "walkable": true}), keys)}});
    let cases = [
        (json!({"mapSize": {"mapWidth": 4_000_000_000u32, "mapHeight": 1}}), "/mapSize"),
        (json!({"elementsQuantity": {"inn": 1, "oak": 4_000_000_000u32}}), "/elementsQuantity/oak"),
        (json!({"minimumDistanceFromBorders": 65535}), "/minimumDistanceFromBorders"),
        (json!({"elementsQuantity": {"oak": 200_000}, "elementLayers": "perCopy"}), "/elementLayers"),
        (spot(json!({"width": 65535, "height": 65535})), "/groundSpots/s"),
        (spot(json!({"quantity": 900_000})), "/spotLayers"),
        (spot(json!({"quantity": 2_000_000})), "/groundSpots/s/quantity"),
    ];
    for (keys, pointer) in cases {
        let error = generate(&hamlet(keys.clone())).unwrap_err();
        assert_eq!((error.kind(), error.pointer()), (ErrorKind::Limit, Some(pointer)), "{keys}");
    }
    let mut limits = Limits::default();
    limits.cells = 3000;
    let chain = hamlet(json!({"mapName": null, "mapNames": ["a", "b", "c", "d", "e", "f"], "chainMainPaths": true}));
    assert_eq!(Generator::new().limits(limits).generate(&config(&chain)).unwrap_err().pointer(), Some("/mapNames"));
    let mut limits = Limits::default();
    limits.maps = 3;
    assert_eq!(
        Generator::new().limits(limits).generate(&config(&hamlet(interiors()))).unwrap_err().kind(),
        ErrorKind::Limit
    );
}
