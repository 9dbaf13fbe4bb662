//! A graph that cannot be is refused in its own names.

use serde_json::{Value, json};

use super::config;
use crate::reading::{generate, made};

fn check(keys: &Value, code: &str, pointer: &str, words: &str) {
    let error = generate(keys).unwrap_err();
    assert_eq!((error.code(), error.pointer()), (code, Some(&*format!("/dungeon/graph/{pointer}"))), "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

fn all_pairs(some: &[&str], others: &[&str]) -> Vec<Value> {
    some.iter()
        .flat_map(|one| others.iter().filter(move |other| one < *other).map(move |other| json!([one, other])))
        .collect()
}

#[test]
fn links_that_must_cross_are_refused_with_their_rooms() {
    let five = ["a", "b", "c", "d", "e"];
    let mut links = all_pairs(&five, &five);
    check(&config(json!({}), links.clone().into(), 1), "not-planar", "links", r#""a", "b", "c", "d" and "e""#);
    made(&config(json!({"e": {"floor": 2}}), links.clone().into(), 1));
    // Rooms on the ways between them, and beside them, are not the cause.
    links.splice(
        ..1,
        [json!(["a", "on-the-way"]), json!(["on-the-way", "b"]), json!(["a", "aside"]), json!(["aside", "c"])],
    );
    let error = generate(&config(json!({}), links.into(), 1)).unwrap_err();
    assert!(error.message().contains(r#""b", "c", "d""#) && !error.message().contains("on-the-way"), "{error}");
    let three_and_three = all_pairs(&["a", "b", "c"], &["x", "y", "z"]);
    check(&config(json!({}), three_and_three.into(), 1), "not-planar", "links", r#""a", "b", "c", "x", "y" and "z""#);
}

#[test]
fn a_mistake_is_named_with_its_place() {
    let (ab, locked) = (|| json!([["a", "b"]]), || json!([{"between": ["a", "b"], "lock": "red"}]));
    let star = |spokes: usize| (0..spokes).map(|spoke| json!(["a", format!("s{spoke}")])).collect::<Value>();
    let trap = json!([["a", "b"], {"between": ["a", "pit"], "oneWay": true}]);
    let key_left_behind = json!([{"between": ["a", "b"], "oneWay": true}, {"between": ["b", "c"], "lock": "red"}]);
    let doorways = json!([["a", "b"], ["b", "c"], ["c", "a"]].map(|ends| json!({"between": ends, "doorway": true})));
    let small = || json!({"size": [5, 5]});
    for (rooms, links, code, pointer, words) in [
        (json!({"loose": {}}), ab(), "bad-graph", "rooms/loose", r#"to "loose""#),
        (json!({}), json!([["a", "b"], ["b", "a"]]), "bad-graph", "links/1", "link 0 joins"),
        (json!({}), json!([["a", "a"]]), "bad-graph", "links/0", "itself"),
        (json!({}), json!([]), "bad-graph", "rooms", "no room"),
        (json!({"a": {"key": "rde"}}), locked(), "bad-graph", "links/0", r#"the nearest is "rde""#),
        (json!({"a": {"key": "red"}}), ab(), "bad-graph", "rooms/a/key", "opens nothing"),
        (json!({"a": {"key": "red"}, "b": {"key": "red"}}), locked(), "bad-graph", "rooms/b/key", r#""a" and "b""#),
        (json!({"b": {"key": "red"}}), locked(), "key-locked-in", "rooms/b/key", r#""red" lies in "b""#),
        (json!({"b": {"role": "boss"}}), trap, "no-way-back", "links/1", r#"to "pit""#),
        (json!({"a": {"key": "red"}}), key_left_behind, "no-way-back", "links/0", r#"reach "c""#),
        (json!({"a": {"role": "start"}, "b": {"role": "start"}}), ab(), "bad-graph", "rooms/b/role", "both"),
        (json!({"b": {"floor": 3}}), ab(), "bad-graph", "rooms/b/floor", "no room on floor 2"),
        (json!({"b": {"floor": 0}}), ab(), "bad-graph", "rooms/b/floor", "count from 1"),
        (json!({"b": {"theme": "libary"}}), ab(), "bad-graph", "rooms/b/theme", r#""library""#),
        (json!({"b": {"template": "valut"}}), ab(), "unknown-element", "rooms/b/template", "vault"),
        (json!({"b": {"template": "vault", "size": [9, 9]}}), ab(), "unmet-room", "rooms/b/size", "decides its size"),
        (json!({"b": {"size": [3, 9]}}), ab(), "unmet-room", "rooms/b/size", "at least 4x4"),
        (json!({"a": small()}), star(5), "unmet-room", "rooms/a/size", "room for 4 doors; make it 8x8"),
        (json!({"a": {"template": "throne-room"}}), star(4), "unmet-room", "rooms/a/template", "room for 3"),
    ] {
        check(&config(rooms, links, 1), code, pointer, words);
    }
    let error = generate(&config(json!({"a": small(), "b": small(), "c": small()}), doorways, 1)).unwrap_err();
    assert!(error.code() == "unmet-room" && error.message().contains("only a wall lies between"), "{error}");
    let misspelt = json!({"preset": "dungeon", "dungeon": {"graph": {"rooms": {"hall": {}, "well": {}}, "links": [["hall", "wlel"]]}}});
    check(&misspelt, "bad-graph", "links/0", r#"the nearest is "well""#);
}

#[test]
fn keys_that_the_graph_overrules_get_a_warning_unless_the_preset_has_them() {
    let warned = |more: Value| {
        let dungeon =
            crate::reading::with(json!({"graph": {"rooms": {"a": {}, "b": {}}, "links": [["a", "b"]]}}), more);
        let bundle = made(&json!({"preset": "dungeon", "seed": 1, "dungeon": dungeon}));
        assert_eq!(bundle.maps().len(), 1);
        bundle.warnings().iter().filter_map(|warning| warning.pointer.clone()).collect::<Vec<_>>()
    };
    assert_eq!(warned(json!({})), [""; 0]);
    assert_eq!(warned(json!({"rooms": 9, "locks": 1})), ["/dungeon/rooms", "/dungeon/locks"]);
}
