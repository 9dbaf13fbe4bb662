//! What a link makes of its two ends, and what `validate` makes of that.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tilewright::Bundle;

use super::{check_links, config};
use crate::reading::{GameMap, faults, faults_after, json_file, made, objects_of, property};

/// The cell of the `.world` file at the top left of the map `name`.
fn origin(bundle: &Bundle, name: &str) -> (i64, i64) {
    let world = json_file(bundle, "world.world");
    let place = world["maps"].as_array().unwrap().iter().find(|map| map["fileName"] == format!("{name}.json")).unwrap();
    (place["x"].as_i64().unwrap() / 16, place["y"].as_i64().unwrap() / 16)
}

#[test]
fn roads_and_rivers_go_on_across_opposite_sides() {
    let mut rivers = 0;
    for (seed, east) in (0..8).zip(["wilds2", "village", "wilds2", "town"].into_iter().cycle()) {
        let bundle = made(&config(&["wilds1", east], json!([format!("wilds1:east {east}:west")]), seed));
        let [one, other] = ["wilds1", east].map(|name| (GameMap::read(&bundle, name), origin(&bundle, name)));
        assert_eq!(one.1.0 + one.0.width, other.1.0);
        let at_the_seam = |cells: &dyn Fn(&GameMap) -> BTreeSet<(i64, i64)>| {
            [(&one, one.0.width - 1), (&other, 0)].map(|((map, (_, top)), column)| {
                cells(map).into_iter().filter(|cell| cell.0 == column).map(|cell| cell.1 + top).collect::<BTreeSet<_>>()
            })
        };
        let [left, entered] = at_the_seam(&|map| map.cells("path"));
        assert!(!left.is_disjoint(&entered), "seed {seed}");
        let [left, entered] = at_the_seam(&|map| map.filled_with("ground", "water"));
        let is_beside_the_road = |row: &&i64| (**row - one.1.1 - one.0.door_to(east).y).abs() < 20;
        rivers += usize::from(left.intersection(&entered).filter(is_beside_the_road).count() >= 3);
        check_links(&bundle);
    }
    assert!(rivers >= 1);
}

#[test]
fn a_river_that_a_map_asks_for_goes_on_or_gets_a_warning() {
    let with_river = |east: &str| {
        let mut keys = config(&["wilds1", east], json!([format!("wilds1:east {east}:west")]), 1);
        keys["world"]["maps"]["wilds1"]["land"] = json!({"river": ["north", "east"]});
        made(&keys)
    };
    assert!(
        GameMap::read(&with_river("wilds2"), "wilds2")
            .filled_with("ground", "water")
            .iter()
            .filter(|cell| cell.0 == 0)
            .count()
            >= 3
    );
    assert!(with_river("town").warnings().iter().map(|warning| warning.code).eq(["unmet-wish"]));
}

#[test]
fn two_links_may_join_two_maps_and_a_dungeon_can_be_left_at_its_far_end() {
    let bundle =
        made(&config(&["town", "dungeon"], json!(["town:inn dungeon:entrance", "dungeon:exit town:cottage-1"]), 1));
    check_links(&bundle);
    let last = GameMap::read(&bundle, "dungeon-floor-2");
    assert!(last.all("room").any(|room| room.property("role") == "boss" && room.contains(last.door_to("town").cell())));
    assert!(
        last.all("lock").all(|lock| lock.property("optional") == true && lock.property("lock") == "dungeon:lock-2")
    );
    let ring = made(&config(&["wilds", "cave"], json!(["wilds:cave-mouth cave:entrance", "cave:exit wilds:west"]), 1));
    assert_eq!((faults(&bundle), faults(&ring), GameMap::first(&ring).all("door").count()), (vec![], vec![], 2));
}

#[test]
fn a_room_of_a_house_can_lead_down_and_hold_a_key() {
    let house = json!({"rooms": {"hall": {}, "cellar": {"floor": -1}, "attic": {"floor": 1}}, "links": [["hall", "cellar"], ["hall", "attic"]]});
    let mut keys = config(
        &["wilds", "home", "cave"],
        json!(["wilds:north home:entrance", {"from": "home:cellar", "to": "cave:entrance", "lock": "hatch", "key": "home:attic"}]),
        1,
    );

    keys["world"]["maps"]["home"] = json!({"layout": "dungeon", "tilesets": ["builtin:tilesets/dungeon.tsj"], "dungeon": {"houses": {"own": house}}});
    let bundle = made(&keys);
    assert_eq!((GameMap::read(&bundle, "home-upperFloor-n1").all("key").count(), faults(&bundle)), (1, vec![]));
    GameMap::read(&bundle, "home-downFloor-n1").door_to("cave");
}

#[test]
fn validate_plays_the_files_from_the_start() {
    let links = json!([
        "wilds:cave-mouth dungeon1:entrance",
        {"from": "wilds:north", "to": "dungeon2:entrance", "lock": "seal", "key": "dungeon1"},
        {"from": "wilds:south", "to": "town:north", "oneWay": true},
        {"from": "town:east", "to": "wilds:west", "oneWay": true}
    ]);
    let bundle = made(&config(&["wilds", "dungeon1", "dungeon2", "town"], links, 2));
    assert_eq!(faults(&bundle), [""; 0]);
    let without = |kind: &'static str, name: &'static str, value: &'static str| {
        move |map: &mut Value| {
            objects_of(map, "markers").retain(|own| own["type"] != kind || property(own, name) != value)
        }
    };
    assert_eq!(faults_after(&bundle, "town", without("door", "map", "wilds")), ["no-way-back"]);
    assert_eq!(faults_after(&bundle, "wilds", without("door", "map", "town")), ["unreachable"]);
    assert!(faults_after(&bundle, "wilds", without("door", "map", "dungeon1")).contains(&"key-locked-in"));
}

#[test]
fn reldens_gets_one_room_to_start_from_and_an_arrival_for_each_link() {
    let mut keys = config(
        &["village", "wilds", "cave"],
        json!(["village:north wilds:south", "wilds:cave-mouth cave:entrance", {"from": "cave:exit", "to": "village:east", "oneWay": true}]),
        1,
    );
    keys["target"] = "reldens".into();
    let bundle = made(&keys);
    assert_eq!(
        (json_file(&bundle, "reldens-import.json")["maps"].clone(), faults(&bundle)),
        (json!({"village": "village"}), vec![])
    );
    assert!(bundle.maps().map(|map| map.links().iter().filter(|link| link.arrival.is_some()).count()).eq([1, 2, 2]));
}
