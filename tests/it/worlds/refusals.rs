//! A mistake in a world is named with its place in the config.

use serde_json::{Value, json};

use super::config;
use crate::reading::{generate, made};

fn check(keys: &Value, code: &str, pointer: &str, words: &str) {
    let error = generate(keys).unwrap_err();
    assert_eq!((error.code(), error.pointer()), (code, Some(pointer)), "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn a_bad_link_is_named() {
    let (way_in, locked) = (
        "wilds:cave-mouth dungeon:entrance",
        |key: Value| json!([{"from": "wilds:north", "to": "dungeon:entrance", "lock": "red", "key": key}]),
    );
    for (links, code, pointer, words) in [
        (json!(["wild:north dungeon:entrance"]), "bad-world", "links/0/from", r#"the nearest is "wilds""#),
        (json!(["wilds:nroth dungeon:entrance"]), "bad-world", "links/0/from", r#"the nearest is "north""#),
        (json!(["wilds:north dungeon:south"]), "bad-world", "links/0/to", "it has entrance, exit"),
        (json!(["wilds dungeon:entrance"]), "bad-world", "links/0/from", "cave-mouth"),
        (json!(["wilds:cave-mouth-1 dungeon:entrance"]), "bad-world", "links/0/from", "no port"),
        (json!(["wilds:north wilds:south"]), "bad-world", "links/0/to", "itself"),
        (json!([way_in, "wilds:cave-mouth-0 dungeon:exit"]), "bad-world", "links/1/from", "link 0 uses"),
        (json!([]), "bad-world", "maps/dungeon", r#"into "dungeon""#),
        (json!(["wilds:north dungeon:exit"]), "bad-world", "maps/dungeon", "link its entrance"),
        (locked(Value::Null), "bad-world", "links/0/lock", "where the key"),
        (locked(json!("dungeon")), "key-locked-in", "links/0/key", r#"lies in "dungeon""#),
        (locked(json!("wilds:riun")), "bad-world", "links/0/key", r#"the nearest is "ruin""#),
    ] {
        check(&config(&["wilds", "dungeon"], links, 1), code, &format!("/world/{pointer}"), words);
    }
    let key_left_behind = json!([
        {"from": "cave1:entrance", "to": "cave2:entrance", "oneWay": true},
        {"from": "cave2:exit", "to": "cave3:entrance", "lock": "red", "key": "cave1"}
    ]);
    check(
        &config(&["cave1", "cave2", "cave3"], key_left_behind, 1),
        "no-way-back",
        "/world/links/0/oneWay",
        "still needed",
    );
    check(
        &config(&["village", "cave"], json!(["village:inn cave:entrance"]), 1),
        "bad-world",
        "/world/links/0/from",
        "no copy of",
    );
    let trap = json!([{"from": "wilds:north", "to": "town:south", "oneWay": true}]);
    check(&config(&["wilds", "town"], trap, 1), "no-way-back", "/world/links/0/oneWay", "town:south");
}

#[test]
fn reldens_has_no_locks_and_one_way_between_two_maps() {
    let for_reldens = |links| crate::reading::with(config(&["wilds", "cave"], links, 1), json!({"target": "reldens"}));
    let both = "wilds:north>cave:entrance and cave:exit>wilds:south";
    check(
        &for_reldens(json!(["wilds:north cave:entrance", "cave:exit wilds:south"])),
        "conflicting-keys",
        "/world/links/1/to",
        both,
    );
    let locked = json!([{"from": "wilds:north", "to": "cave:entrance", "lock": "red", "key": "wilds"}]);
    check(&for_reldens(locked), "locks-unsupported", "/world/links/0/lock", "Reldens");
}

#[test]
fn a_mistake_in_a_map_has_its_whole_place_and_one_in_a_shared_key_that() {
    let world = |cave: Value, shared: Value| {
        crate::reading::with(json!({"layout": "world", "seed": 1, "world": {"maps": {"cave": cave}}}), shared)
    };
    let own = |cave: Value| world(cave, json!({}));
    check(&own(json!({"preset": "cavs"})), "unknown-preset", "/world/maps/cave/preset", "caves");
    check(
        &own(json!({"preset": "caves", "dungeon": {"rooms": 1}})),
        "bad-value",
        "/world/maps/cave/dungeon/rooms",
        "from 2",
    );
    check(
        &own(json!({"preset": "caves", "mapSize": {"mapWidth": 9, "mapHeight": 9}})),
        "map-too-small",
        "/world/maps/cave/mapSize",
        "",
    );
    check(&own(json!({"preset": "endless"})), "conflicting-keys", "/world/maps/cave/endless", "endless");
    check(&own(json!({"preset": "word-board"})), "conflicting-keys", "/world/maps/cave/layout", "board");
    check(&own(json!({"preset": "world"})), "conflicting-keys", "/world/maps/cave/layout", "a world");
    check(&own(json!({"file": "lost.tmx"})), "missing-file", "/world/maps/cave/file", "lost.tmx");
    check(
        &world(json!({"preset": "caves"}), json!({"entities": {"bat": {"tile": "bat"}}})),
        "unknown-element",
        "/entities/bat/tile",
        "cave",
    );
    let bundle = made(&world(json!({"preset": "caves", "dungon": {}}), json!({"land": {"forest": 0.2}})));
    assert!(bundle.warnings().iter().map(|warning| warning.pointer.as_deref()).eq([Some("/world/maps/cave/dungon")]));
}
