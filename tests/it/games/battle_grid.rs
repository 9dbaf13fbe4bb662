//! The layout `battle-grid`.

use serde_json::{Value, json};
use tilewright::ErrorKind;

use super::{draw, items, refusal};

fn config(keys: Value) -> Value {
    json!({"preset": "battle-grid", "seed": 7, "battleGrid": keys})
}

/// A legal side, whose last unit is given.
fn fleet(last: Value) -> Value {
    let places = ["A1", "C1", "E1", "G1", "I1", "A3", "C3", "E3", "G3", "I3", "A9", "E7"];
    let mut units: Vec<_> =
        "STORAEIEZ*LN".chars().zip(places).map(|(letter, at)| json!({"letter": letter, "at": at})).collect();
    units.extend([
        json!({"special": "vault", "at": "A5"}),
        json!({"special": "poison", "letter": "P", "at": "C5"}),
        last,
    ]);
    units.into()
}

/// Seat 1 hits, misses and reveals, and seat 2 hits once and misses. `hidden` is a unit of seat 2 that is never found.
fn skirmish(view: Value, hidden: Value) -> Value {
    let strikes = |cells: &str| cells.split(' ').map(|cell| json!({"strike": cell})).collect::<Vec<_>>();
    let moves = [strikes("A1 C1 E1 G1 A3 A5 J10 A9 B2"), vec![json!({"bomb": "store", "target": 9})]].concat();
    let own = fleet(json!({"letter": "D", "at": "J9", "down": true}));
    config(json!({"deployments": [own, fleet(hidden)], "moves": moves, "view": view}))
}

#[test]
fn the_whole_game_has_two_grids_and_a_marker_for_each_unit() {
    let drawn = draw(&skirmish(json!("all"), json!({"letter": "B", "at": "H6"})));
    assert_eq!((&drawn.map["width"], &drawn.map["height"], drawn.markers().len()), (&json!(24), &json!(12), 30));
    assert_eq!(drawn.game["grids"][1], json!({"x": 13, "y": 1, "width": 10, "height": 10, "unitsOf": 2, "shotsOf": 1}));
    let tall = drawn.markers().iter().find(|marker| marker["name"] == "unit-D").unwrap();
    assert_eq!((drawn.square_of(tall).as_str(), tall["height"].as_f64()), ("J9", Some(64.0)));
    assert_eq!(drawn.tiles("misses"), ["B2 miss", "J10 miss"]);
    assert_eq!(drawn.tiles("revealed"), ["A9 small-revealed", "B9 small-revealed"]);
    assert_eq!(drawn.tiles("damage")[5..], ["A5 damaged", "A9 destroyed"]);
    assert_eq!(drawn.game["banks"], json!([{"count": 0, "letters": ""}, {"count": 1, "letters": "L"}]));
    assert_eq!((&drawn.game["moves"][9]["effect"], &drawn.game["scores"]), (&json!("surge"), &json!([5, 0])));
    assert!(drawn.warnings().is_empty());
}

#[test]
fn a_view_depends_on_neither_the_hidden_units_nor_the_seed() {
    let drawn = draw(&skirmish(json!(1), json!({"letter": "B", "at": "H6"})));
    let mut other = skirmish(json!(1), json!({"special": "mirror", "at": "J7"}));
    other["seed"] = json!(8);
    assert!(drawn.files() == draw(&other).files());
    assert_eq!((&drawn.map["width"], drawn.markers().len(), drawn.bundle.seed()), (&json!(12), 15, None));
    assert_eq!((&drawn.game["banks"][1], &drawn.game["units"][1]), (&json!({"count": 1}), &Value::Null));
    assert_eq!(
        (drawn.tiles("misses"), drawn.tiles("damage")),
        (vec!["J10 small-miss".into()], vec!["A9 destroyed".into()])
    );
    assert_eq!(
        (&drawn.game["moves"][0]["harvested"], &drawn.game["moves"][7]["harvested"]),
        (&json!("S"), &Value::Null)
    );
}

#[test]
fn no_file_of_a_view_holds_the_seed_even_if_the_map_has_no_name() {
    for (preset, key) in [("battle-grid", "battleGrid"), ("word-board", "wordBoard")] {
        let drawn = draw(&json!({"preset": preset, "mapName": null, "seed": 918_273_645, key: {"view": 2}}));
        for (name, bytes) in drawn.files() {
            assert!(!format!("{name} {}", String::from_utf8_lossy(&bytes)).contains("918273645"), "{name}");
        }
        assert!(drawn.warnings().is_empty());
        assert_eq!(draw(&json!({"preset": preset, key: {"view": 2}})).warnings(), ["seed-not-kept"]);
    }
}

#[test]
fn the_computer_answers_each_move_and_up_to_counts_the_record() {
    let game = |moves: usize, up_to: Value| {
        draw(&config(json!({"players": ["easy", "human"], "moves": vec![json!({"skip": true}); moves], "upTo": up_to})))
            .game
    };
    let (two, three) = (game(2, Value::Null), game(3, Value::Null));
    assert_eq!((&two["turn"], &two["moves"][0]["seat"]), (&json!(2), &json!(1)));
    assert!(items(&three["moves"]).starts_with(items(&two["moves"])));
    assert_eq!((game(3, json!(2)), &game(3, json!(0))["moves"]), (two, &json!([])));

    let computers = |up_to: u32| draw(&config(json!({"players": ["easy", "hard"], "upTo": up_to})));
    assert_eq!(items(&computers(5).game["moves"]).len(), 5);
    assert_eq!(computers(999).warnings(), ["past-last-move"]);
}

#[test]
fn reported_units_can_be_given_back_as_a_deployment() {
    let mut units = draw(&config(json!({}))).game["units"].take();
    let reported = units[1].clone();
    for unit in units[1].as_array_mut().unwrap() {
        unit.as_object_mut().unwrap().retain(|key, _| key != "tier" && key != "cells");
    }
    assert_eq!(draw(&config(json!({"deployments": [units[1], null]}))).game["units"], json!([reported, reported]));
}

#[test]
fn a_refusal_names_the_key_and_the_rule() {
    let second = |request: Value| json!({"players": ["hard", "human"], "moves": [{"skip": true}, request]});
    let deployed = |last: Value| json!({"deployments": [null, fleet(last)]});
    for (keys, code, pointer) in [
        (second(json!({"strike": "K1"})), "off-board", "moves/1"),
        (second(json!({"strike": "A"})), "malformed-square", "moves/1"),
        (second(json!({"bomb": "CAT", "target": "A"})), "letters-not-in-bank", "moves/1"),
        (second(json!({"bomb": "CAT", "target": "?"})), "wrong-target", "moves/1"),
        (second(json!({"strike": "A1", "skip": true})), "malformed-move", "moves/1"),
        (deployed(json!({"letter": "B", "at": "B2"})), "units-too-close", "deployments/1/14"),
        (deployed(json!({"letter": "B", "special": "mirror", "at": "J7"})), "unknown-unit", "deployments/1/14"),
        (deployed(json!({"at": "J7"})), "unknown-unit", "deployments/1/14"),
        (json!({"deployments": [[]]}), "wrong-unit-count", "deployments/0"),
        (json!({"players": ["easy", "hard"], "moves": [{"skip": true}]}), "conflicting-keys", "moves"),
        (json!({"view": 3}), "unknown-seat", "view"),
    ] {
        let error = refusal(&config(keys));
        assert_eq!((error.kind(), error.code()), (ErrorKind::Invalid, code));
        assert_eq!(error.pointer().unwrap(), format!("/battleGrid/{pointer}"));
        assert_eq!(error.message().starts_with("move 2: "), pointer == "moves/1", "{error}");
    }
}
