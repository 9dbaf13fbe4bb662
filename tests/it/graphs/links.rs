//! Locks, secrets, one-way doors and stairs, and what `validate` makes of them.

use serde_json::{Value, json};
use tilewright::Bundle;

use super::{config, planned};
use crate::reading::{GameMap, faults, faults_after, generate, json_file, made, objects_of, property};

fn ring() -> Bundle {
    let links = json!([
        ["gate", "hall"],
        {"between": ["hall", "well"], "oneWay": true},
        {"between": ["well", "gate"], "oneWay": true, "secret": true},
        {"between": ["hall", "hoard"], "lock": "gold"},
        {"between": ["hall", "lair"], "lock": "red"}
    ]);
    planned(json!({"well": {"key": ["red", "gold"]}, "lair": {"role": "boss"}, "hoard": {"role": "vault"}}), links, 1)
}

fn marker(map: &mut Value, test: impl Fn(&Value) -> bool) -> &mut Value {
    objects_of(map, "markers").iter_mut().find(|marker| test(marker)).unwrap()
}

#[test]
fn markers_say_what_the_graph_does() {
    let (bundle, text) = (ring(), |value: &Value| value.as_str().unwrap().to_owned());
    let map = GameMap::first(&bundle);
    let room_of = |cell| map.all("room").find(|room| room.contains(cell)).unwrap().name.clone();
    let rooms = map
        .all("room")
        .map(|room| format!("{} {} {}", room.name, text(room.property("role")), room.property("distance")));
    assert!(rooms.eq(["gate start 0", "hall ordinary 1", "hoard vault 2", "lair boss 2", "well ordinary 2"]));
    assert!(
        ["spawn", "goal", "key"]
            .into_iter()
            .flat_map(|kind| map.all(kind))
            .map(|own| room_of(own.cell()))
            .eq(["gate", "lair", "well", "well"])
    );
    let locks = map.all("lock").map(|lock| (text(lock.property("lock")), lock.property("optional") == true));
    assert!(locks.eq([("gold".to_owned(), true), ("red".to_owned(), false)]));
    let left = map.all("one-way").map(|door| {
        let back = [("up", 0, 1), ("down", 0, -1), ("left", 1, 0), ("right", -1, 0)]
            .into_iter()
            .find(|way| door.property("toward") == way.0)
            .unwrap();
        room_of((door.x + back.1, door.y + back.2))
    });
    assert!(left.eq(["hall", "well"]));
    assert_eq!((map.all("secret").count(), faults(&bundle)), (1, vec![]));
}

#[test]
fn validate_finds_a_trap_and_a_lock_that_is_not_needed() {
    let turn_the_last = |map: &mut Value| {
        let door = objects_of(map, "markers").iter_mut().rfind(|marker| marker["type"] == "one-way").unwrap();
        let ways = ["up", "left", "down", "right"];
        let position = ways.iter().position(|&way| property(door, "toward") == way).unwrap();
        door["properties"][0]["value"] = ways[(position + 2) % 4].into();
    };
    assert_eq!(faults_after(&ring(), "crypt", turn_the_last), ["no-way-back"; 2]);
    let misspell =
        |map: &mut Value| marker(map, |own| own["type"] == "one-way")["properties"][0]["value"] = "west".into();
    assert_eq!(faults_after(&ring(), "crypt", misspell), ["bad-marker"]);
    let require = |map: &mut Value| {
        _ = marker(map, |own| property(own, "optional") == true)["properties"].as_array_mut().unwrap().pop()
    };
    assert_eq!(faults_after(&ring(), "crypt", require), ["needless-lock"]);
}

/// Both floors lie in two pieces, and three staircases join them.
fn zigzag(seed: u64) -> Value {
    let links = json!([["a", "b"], {"between": ["b", "c"], "lock": "red"}, ["c", "d"]]);
    config(json!({"b": {"floor": 2, "key": "red"}, "d": {"floor": 2, "template": "vault"}}), links, seed)
}

#[test]
fn several_stairs_may_join_two_floors() {
    for seed in 0..4 {
        let bundle = made(&zigzag(seed));
        let listed: Vec<Value> = json_file(&bundle, "manifest.json")["links"]
            .as_array()
            .unwrap()
            .iter()
            .map(|own| own["link"].clone())
            .collect();
        assert_eq!((listed.len(), faults(&bundle)), (3, vec![]));
        for (name, kind) in
            [("crypt", "door"), ("crypt", "arrival"), ("crypt-floor-2", "door"), ("crypt-floor-2", "arrival")]
        {
            let map = GameMap::read(&bundle, name);
            assert!(listed.iter().all(|link| map.all(kind).filter(|own| own.property("link") == link).count() == 1));
        }
    }
}

#[test]
fn validate_follows_stairs_by_their_link() {
    let bundle = made(&zigzag(1));
    let is_last = |kind: &'static str| move |own: &Value| own["type"] == kind && property(own, "link") == "crypt:c:d";
    let without_door = |map: &mut Value| marker(map, is_last("door"))["type"] = "hatch".into();
    assert_eq!(faults_after(&bundle, "crypt", without_door), ["unwinnable"]);
    let without_arrival = |map: &mut Value| marker(map, is_last("arrival"))["type"] = "mat".into();
    assert!(faults_after(&bundle, "crypt-floor-2", without_arrival).contains(&"no-arrival"));
}

#[test]
fn reldens_gets_plain_links_or_an_error() {
    let for_reldens =
        |rooms, links| generate(&crate::reading::with(config(rooms, links, 1), json!({"target": "reldens"})));
    let refusal = |rooms, links| for_reldens(rooms, links).unwrap_err().to_string();
    assert!(refusal(json!({"a": {"key": "k"}}), json!([{"between": ["a", "b"], "lock": "k"}])).contains("no locks"));
    let two_stairs = refusal(json!({"c": {"floor": 2}}), json!([["a", "b"], ["a", "c"], ["b", "c"]]));
    assert!(two_stairs.contains(r#"between "a" and "c", and between "b" and "c""#), "{two_stairs}");
    let bundle =
        for_reldens(json!({"c": {"floor": 2}}), json!([{"between": ["a", "b"], "secret": true}, ["b", "c"]])).unwrap();
    assert!(bundle.warnings().iter().any(|warning| warning.pointer.as_deref() == Some("/dungeon/graph/links/0")));
    assert_eq!(faults(&bundle), [""; 0]);
}
