//! Furniture.

use serde_json::{Value, json};
use tilewright::grid::{Cell, Mask, Rect};
use tilewright::map::{MarkerKind, TileMap};

use super::{config, floor_of, rooms_of};
use crate::reading::{faults, generate, json_file, made, with};

pub(super) fn copies_in(map: &TileMap, room: Rect, element: &str) -> Vec<Rect> {
    let is_it = |kind: &MarkerKind| matches!(kind, MarkerKind::Element { name, .. } if name.starts_with(element));
    map.markers()
        .filter(|own| is_it(&own.kind) && room.grown(2).contains(own.area.origin()))
        .map(|own| own.area)
        .collect()
}

/// A player who is two cells wide gets from the spawn into every room.
pub(super) fn check_wide_ways(map: &TileMap) {
    let mut squares = Mask::new(map.size());
    let is_free = |cell: &Cell| Rect::new(cell.x, cell.y, 2, 2).cells().all(|own| !map.blocked().contains(own));
    floor_of(map).cells().filter(is_free).for_each(|cell| squares.insert(cell));
    let spawn = map.markers().find(|own| matches!(own.kind, MarkerKind::Spawn { .. })).unwrap().area;
    let reached = squares.flood(spawn.grown(1).cells());
    for (name, area) in rooms_of(map) {
        // A template decides its own ways, so there it is enough to get to its door.
        let area = if ["armoury", "gatehouse", "throne"].contains(&&*name) { area.grown(2) } else { area };
        assert!(area.cells().any(|cell| reached.contains(cell)), "{}: {name}", map.name());
    }
}

fn check_crypts(seeds: u64) {
    let features = [
        ("cells", "cell"),
        ("chapel", "idol"),
        ("guard-room", "mess-table"),
        ("library", "bookcase"),
        ("pantry", "crate-stack"),
    ];
    for seed in 0..seeds {
        let bundle = made(&json!({"preset": "crypt", "seed": seed}));
        assert!(bundle.warnings().is_empty() && faults(&bundle).is_empty(), "seed {seed}: {:?}", bundle.warnings());
        assert_eq!(json_file(&bundle, "manifest.json")["tries"], Value::Null, "seed {seed}");
        bundle.maps().for_each(check_wide_ways);
        let (map, rooms) = (bundle.map("crypt").unwrap(), rooms_of(bundle.map("crypt").unwrap()));
        assert!(
            features.iter().all(|(room, element)| !copies_in(map, rooms[*room], element).is_empty()),
            "seed {seed}"
        );
    }
}

#[test]
fn the_crypt_has_its_features_and_wide_ways() {
    check_crypts(4);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_crypts() {
    check_crypts(1000);
}

fn with_theme(size: [u8; 2], pieces: Value) -> Value {
    with(
        config(json!({"a": {"theme": "own", "size": size}}), json!([["b", "a"]]), 2),
        json!({"themes": {"own": {"pieces": pieces}}}),
    )
}

#[test]
fn pieces_stand_where_a_theme_says() {
    let bundle = made(&with_theme(
        [13, 11],
        json!([
            {"element": "mess-table", "place": "middle", "with": [{"element": "stool", "side": "south", "count": 3}]},
            {"element": "urn", "place": "doors", "count": 2},
            {"element": "shelves", "count": 2},
            {"element": "barrel", "place": "corner"}
        ]),
    ));
    let map = bundle.maps().next().unwrap();
    let (room, floor) = (rooms_of(map)["a"], floor_of(map));
    let [table, stools, urns, shelves, barrel] =
        ["mess-table", "stool", "urn", "shelves", "barrel"].map(|name| copies_in(map, room, name));
    assert!(table[0].centre().distance(room.centre()) <= 1);
    assert!(stools.iter().map(|stool| stool.origin()).eq((0..3).map(|x| Cell::new(table[0].x + x, table[0].bottom()))));
    let is_at_the_door = |urn: &Rect| urn.grown(1).cells().any(|cell| floor.contains(cell) && !room.contains(cell));
    assert!(urns.len() == 2 && urns.iter().all(is_at_the_door));
    assert!(shelves.len() == 2 && shelves.iter().all(|own| own.y == room.y - 2));
    assert!([room.x, room.right() - 1].contains(&barrel[0].x) && [room.y, room.bottom() - 1].contains(&barrel[0].y));
}

#[test]
fn a_room_that_is_crammed_keeps_its_ways() {
    for place in ["anywhere", "middle", "walls", "rows", "sides", "corner"] {
        let mut keys = config(json!({"a": {"theme": "own"}}), json!([["b", "a"], ["a", "c"], ["a", "d"]]), 1);
        keys["themes"] = json!({"own": {"pieces": [{"element": "crate", "place": place, "count": 1000, "gap": 0}]}});
        check_wide_ways(made(&keys).maps().next().unwrap());
    }
}

#[test]
fn a_feature_that_has_no_place_is_a_warning_and_an_unknown_one_an_error() {
    let bundle = made(&with_theme([4, 4], json!([{"element": "throne-room"}])));
    assert!(bundle.warnings().iter().map(|warning| warning.code).eq(["props-left-out"]));
    let error =
        generate(&with_theme([9, 9], json!([{"element": "urn", "with": [{"element": "stol", "side": "east"}]}])))
            .unwrap_err();
    assert_eq!(error.pointer(), Some("/themes/own/pieces/0/with/0/element"));
}
