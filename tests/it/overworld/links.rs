//! Interiors, floors and chained maps.

use serde_json::{Value, json};

use super::{hamlet, interiors};
use crate::reading::{GameMap, Marker, json_file, made, property, with};

fn titled(names: &[&str], keys: Value) -> Value {
    let maps: Vec<Value> = names.iter().map(|name| json!({"mapName": name, "mapTitle": name.to_uppercase()})).collect();
    with(hamlet(json!({"mapName": null, "mapsInformation": maps})), with(interiors(), keys))
}

#[test]
fn floors_are_named_titled_and_joined_by_stairs_that_line_up() {
    let bundle = made(&titled(&["a"], json!({"elementsQuantity": {"inn": 1}})));
    let names: Vec<&str> = bundle.map_names().collect();
    assert_eq!(names, ["a", "a-inn-n0", "a-inn-n0-upperFloor-n1", "a-inn-n0-downFloor-n1"]);
    let [outside, ground, upper, cellar] = [0, 1, 2, 3].map(|index| GameMap::read(&bundle, names[index]));
    assert_eq!(property(&cellar.json, "mapTitle"), "A - Inn-0 - Down Floor 1");
    assert_eq!(
        (property(&upper.json, "currentFloor"), property(&upper.json, "floorKey")),
        (&json!(1), &json!("upper"))
    );
    assert_eq!(ground.door_to(&outside.name).y, ground.height - 1);
    for floor in [&upper, &cellar] {
        assert_eq!(floor.door_to(&ground.name).cell(), ground.door_to(&floor.name).cell());
        assert_eq!(floor.all("spawn").next().unwrap().cell(), floor.all("arrival").next().unwrap().cell());
    }
    assert_eq!(json_file(&bundle, "a.world")["maps"].as_array().unwrap().len(), 4);
}

#[test]
fn chained_maps_are_entered_opposite_the_way_out() {
    for seed in 0..6 {
        let bundle = made(&titled(
            &["a", "b", "c"],
            json!({"chainMainPaths": true, "elementsQuantity": {"cottage": 1}, "seed": seed}),
        ));
        let side = |from: &str, to: &str| {
            let map = GameMap::read(&bundle, from);
            let gate = map.door_to(to);
            assert_eq!(gate.width * gate.height, 3);
            (
                i32::from(gate.x == map.width - 1) - i32::from(gate.x == 0),
                i32::from(gate.y == map.height - 1) - i32::from(gate.y == 0),
            )
        };
        for (from, to) in [("a", "b"), ("b", "c")] {
            let (out, back) = (side(from, to), side(to, from));
            assert!(out == (-back.0, -back.1) && out != (0, 0));
        }
        assert_ne!(side("b", "a"), side("b", "c"));
    }
}

#[test]
fn reldens_gets_one_door_layer_and_each_cell_of_a_wide_door_on_a_layer_of_its_own() {
    let mut keys = titled(&["a"], json!({"target": "reldens", "factor": 2, "elementsQuantity": {"cottage": 1}}));
    keys["associationsProperties"]["entryPositionSize"] = 3.into();
    let bundle = made(&keys);
    let room = GameMap::read(&bundle, "a-cottage-n0");
    assert_eq!(room.layer_names().iter().filter(|name| name.contains("change-points")).count(), 1);
    let declared = room.layers().filter_map(|layer| property(layer, "change-point-for-a").as_i64());
    let declared: Vec<_> = declared.map(|index| (index % room.width, index / room.width)).collect();
    assert_eq!(declared, Vec::from_iter(room.cells("change-points")));
    assert_eq!((declared.len(), property(room.layer("change-points"), "return-point-isDefault-a")), (3, &json!(true)));
    assert_eq!(
        (&room.json["tilesets"][0]["name"], &room.json["tilesets"][0]["image"]),
        (&json!("a-cottage-n0"), &json!("a-cottage-n0.png"))
    );
}

#[test]
fn the_import_file_lists_only_the_maps_that_no_door_reaches_first() {
    let listed = |keys| json_file(&made(&titled(&["a", "b"], keys)), "reldens-import.json")["maps"].clone();
    assert_eq!(listed(json!({"target": "reldens"})), json!({"a": "a", "b": "b"}));
    assert_eq!(listed(json!({"target": "reldens", "chainMainPaths": true})), json!({"a": "a"}));
}

#[test]
fn what_reldens_cannot_load_is_warned_of() {
    let keys = json!({
        "target": "reldens", "mapName": "default-town", "mapSize": {"mapWidth": 360, "mapHeight": 360},
        "entryPosition": "top-left", "entryPositionSize": 2, "entryPositionFrom": "forest",
    });
    let codes: Vec<_> = made(&hamlet(keys)).warnings().iter().map(|warning| warning.code).collect();
    assert_eq!(codes, ["reldens-map-too-large", "reldens-map-name", "reldens-small-tiles", "reldens-outside-map"]);
}

#[test]
fn every_gate_of_a_map_that_is_entered_from_another_leads_somewhere() {
    let town = |keys| with(json!({"preset": "town", "seed": 3, "dryRun": true, "mapNames": ["first", "second"]}), keys);
    let gates = |keys| {
        let map = GameMap::read(&made(&town(keys)), "second");
        let is_gate =
            |door: &&Marker| door.x == 0 || door.y == 0 || door.x == map.width - 1 || door.y == map.height - 1;
        map.all("door").filter(is_gate).map(|gate| gate.property("map").clone()).collect::<Vec<_>>()
    };
    assert_eq!(gates(json!({"chainMainPaths": true})), ["first"]);
    assert_eq!(gates(json!({"previousMapName": "far"})), ["far"]);
    assert_eq!(gates(json!({"chainMainPaths": true, "entryPositionFrom": "far"})), ["far", "first"]);
}
