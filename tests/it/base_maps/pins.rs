//! Copies at given cells.

use serde_json::{Value, json};

use super::*;
use crate::reading::{GameMap, faults, generate, made};

fn pin(element: &str, x: u32, y: u32) -> Value {
    json!({"element": element, "x": x, "y": y})
}

fn places(bundle: &Bundle, element: &'static str) -> Vec<(u32, u32)> {
    GameMap::first(bundle).copies(element).map(|copy| (copy.cell().0 as u32, copy.cell().1 as u32)).collect()
}

#[test]
fn a_pin_stands_at_its_cell_and_counts_toward_its_quantity() {
    for (preset, seed) in [("village", 1), ("village", 2), ("town", 1), ("town", 2)] {
        let keys = json!({"preset": preset, "seed": seed, "dryRun": seed == 2});
        let bundle = made(&with(
            keys.clone(),
            json!({"pins": [pin("inn", 30, 12), pin("cottage", 12, 30), pin("well", 14, 12)]}),
        ));
        assert_eq!(places(&bundle, "inn"), [(30, 12)], "{keys}");
        assert!(
            places(&bundle, "cottage").contains(&(12, 30)) && places(&bundle, "well").contains(&(14, 12)),
            "{keys}"
        );
        assert_eq!(
            (places(&bundle, "cottage").len(), faults(&bundle)),
            (places(&made(&keys), "cottage").len(), vec![])
        );
        assert_eq!(bundle.map(&format!("{preset}-inn-n0")).is_ok(), seed == 1);
    }
}

#[test]
fn a_pin_in_an_area_stays_through_later_rounds() {
    let first = json!({"baseMap": {"preset": "village", "seed": 1}, "areas": [area([20, 20, 60, 50])], "pins": [pin("windmill", 48, 40)], "seed": 2});
    let second = with(first.clone(), json!({"baseMap": first, "areas": [area([0, 0, 20, 20])]}));
    for keys in [first, second] {
        let bundle = made(&keys);
        assert!(places(&bundle, "windmill").contains(&(48, 40)) && faults(&bundle).is_empty(), "{keys}");
    }
}

#[test]
fn each_pinned_building_stays_in_any_area_around_it() {
    let base = json!({"preset": "village", "seed": 1});
    for (element, margin) in [("smithy", 10), ("inn", 7), ("long-house", 3), ("chapel", 12)] {
        let (x, y) = places(&made(&base), element)[0];
        let around = area([i64::from(x) - margin, i64::from(y) - margin, 2 * margin + 6, 2 * margin + 6]);
        let bundle = made(&json!({"baseMap": base, "areas": [around], "pins": [pin(element, x, y)], "seed": 2}));
        assert!(places(&bundle, element).contains(&(x, y)) && faults(&bundle).is_empty(), "{element}");
    }
}

#[test]
fn a_pin_that_cannot_stand_is_named_with_what_is_in_its_way() {
    let (village, town) = (json!({"preset": "village", "seed": 1}), json!({"preset": "town", "seed": 1}));
    let sea = with(village.clone(), json!({"land": {"coast": ["south"]}}));
    let small = with(town.clone(), json!({"mapSize": {"mapWidth": 70, "mapHeight": 70}}));
    let rolled = json!({"baseMap": village, "areas": [area([20, 20, 30, 30])], "seed": 1});
    for (keys, pins, obstacle) in [
        (&village, [pin("well", 40, 40), pin("inn", 39, 39)], "the pin of \"well\" at column 40, row 40"),
        (&village, [pin("well", 40, 40), pin("inn", 1, 30)], "the end of the map"),
        (&sea, [pin("well", 40, 40), pin("inn", 50, 80)], "the sea"),
        (&town, [pin("well", 20, 20), pin("inn", 21, 20)], "the pin of \"well\""),
        (&small, [pin("well", 20, 20), pin("inn", 68, 20)], "the edge of the map"),
        (&rolled, [pin("well", 30, 30), pin("inn", 70, 20)], "no area"),
    ] {
        let error = generate(&with(keys.clone(), json!({"pins": pins}))).unwrap_err();
        assert_eq!((error.code(), error.pointer()), ("bad-pin", Some("/pins/1")), "{error}");
        assert!(error.message().starts_with("the pin of \"inn\"") && error.message().contains(obstacle), "{error}");
    }
    let error = generate(&with(village, json!({"pins": [pin("in", 40, 40)]}))).unwrap_err();
    assert_eq!((error.code(), error.pointer()), ("unknown-element", Some("/pins/0/element")));
}
