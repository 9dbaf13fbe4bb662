//! Interiors from graphs.

use serde_json::{Value, json};

use super::rooms_of;
use super::themes::{check_wide_ways, copies_in};
use crate::reading::{faults, generate, made, with};

fn village(seed: u64, keys: Value) -> Value {
    with(json!({"preset": "village", "seed": seed}), keys)
}

fn check_villages(seeds: u64) {
    for seed in 0..seeds {
        let bundle = made(&village(seed, json!({})));
        assert!(bundle.warnings().is_empty(), "seed {seed}: {:?}", bundle.warnings());
        bundle.maps().skip(1).for_each(check_wide_ways);
        let floor = |ending: &str| bundle.map(&format!("village-inn-n0{ending}")).unwrap();
        let has =
            |ending: &str, element: &str| !copies_in(floor(ending), floor(ending).size().rect(), element).is_empty();
        assert!(rooms_of(floor("")).into_keys().eq(["kitchen", "taproom"]));
        assert!(has("", "round-table") && has("", "chair") && has("-upperFloor-n1", "bed"), "seed {seed}");
        assert!(has("-downFloor-n1", "keg") && !has("-downFloor-n1", "window"), "seed {seed}");
        let [one, other] = [0, 1].map(|number| bundle.map(&format!("village-townhouse-n{number}")).unwrap());
        assert!(one.markers().ne(other.markers()));
    }
}

#[test]
fn an_inn_has_rooms_with_purposes_and_no_two_houses_are_alike() {
    check_villages(2);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_interiors() {
    check_villages(1000);
}

#[test]
fn the_files_of_a_village_are_valid_for_either_target() {
    for target in ["tiled", "reldens"] {
        assert_eq!(
            faults(&made(&village(5, json!({"target": target, "mapSize": null, "settlement": {"total": 8}})))),
            [""; 0]
        );
    }
}

#[test]
fn a_house_of_ones_own_replaces_those_of_the_preset_and_suits_its_outside() {
    let own = json!({"for": ["inn", "cottage"], "rooms": {"hall": {"theme": "pantry"}}});
    let houses = json!({"inn": null, "cottage": null, "cottage-of-one-room": null, "own": own});
    let bundle = made(&village(1, json!({"interiors": {"dungeon": {"houses": houses}}})));
    let [inn, cottage] =
        ["inn", "cottage"].map(|name| rooms_of(bundle.map(&format!("village-{name}-n0")).unwrap())["hall"]);
    assert!(inn.width > cottage.width && inn.height > cottage.height);
    // No house is for this one any more, so its door leads to its composite.
    assert!(rooms_of(bundle.map("village-stone-cottage-n0").unwrap()).is_empty());
}

#[test]
fn each_house_has_its_own_locks_and_one_for_no_door_gets_a_warning() {
    let rooms = json!({"hall": {"key": "attic"}, "attic": {"floor": 1}});
    let own = json!({"for": ["townhouse", "cotage"], "rooms": rooms, "links": [{"between": ["hall", "attic"], "lock": "attic"}]});
    let bundle = made(&village(1, json!({"interiors": {"dungeon": {"houses": {"townhouse": null, "own": own}}}})));
    assert!(
        bundle
            .warnings()
            .iter()
            .map(|own| &*own.message)
            .eq([r#"no element "cotage" has a door; the nearest is "cottage""#])
    );
    assert_eq!(faults(&bundle), [""; 0]);
}

#[test]
fn a_mistake_in_a_house_is_named_with_its_whole_place() {
    let pointer = |interiors: Value| {
        generate(&village(1, json!({"interiors": interiors}))).unwrap_err().pointer().unwrap().to_owned()
    };
    let shop = |shop: Value| json!({"dungeon": {"houses": {"shop": shop}}});
    assert_eq!(pointer(shop(json!({"links": [["shop", "stor"]]}))), "/interiors/dungeon/houses/shop/links/0");
    assert_eq!(
        pointer(shop(json!({"rooms": {"shop": {"theme": "sop"}}}))),
        "/interiors/dungeon/houses/shop/rooms/shop/theme"
    );
    assert_eq!(pointer(json!({"preset": "dungeon"})), "/interiors/dungeon/houses");
    assert_eq!(pointer(json!({"entities": {"cat": {"tile": "kat"}}})), "/interiors/entities/cat/tile");
}
