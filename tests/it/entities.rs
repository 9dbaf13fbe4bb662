//! Enemies, people and loot.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tilewright::grid::Rect;
use tilewright::map::{MarkerKind, TileMap};
use tilewright::{Bundle, Config, Options};

use crate::reading::{GENERATOR, GameMap, faults, faults_after, generate, json_file, made, objects_of, property, with};

fn config(preset: &str, entities: Value) -> Value {
    json!({"preset": preset, "seed": 4, "dryRun": true, "entities": entities})
}

/// Each with its zone and its distance.
fn entities(map: &TileMap, wanted: &str) -> Vec<(Rect, String, u32)> {
    let own = |kind, area| match kind {
        MarkerKind::Entity { name, zone, distance, .. } if name == wanted => Some((area, zone, distance)),
        _ => None,
    };
    map.markers().filter_map(|marker| own(marker.kind, marker.area)).collect()
}

fn on_all_maps(bundle: &Bundle, name: &str) -> Vec<(Rect, String, u32)> {
    bundle.maps().flat_map(|map| entities(map, name)).collect()
}

fn apart(one: Rect, other: Rect) -> i32 {
    (one.x - other.x).abs().max((one.y - other.y).abs())
}

#[test]
fn every_layout_gets_its_count_and_keeps_all_else() {
    for preset in ["town", "island", "dungeon", "caves", "maze", "crypt", "village", "wilds"] {
        let [empty, peopled] = [json!({}), json!({"zombie": {"count": 25}})].map(|own| made(&config(preset, own)));
        assert_eq!((on_all_maps(&peopled, "zombie").len(), faults(&peopled)), (25, vec![]), "{preset}");
        for name in empty.map_names() {
            let others = |bundle| {
                let map = GameMap::read(bundle, name);
                map.layers()
                    .filter(|layer| layer["name"] != "entities")
                    .map(|layer| [&layer["data"], &layer["objects"]].map(Value::clone))
                    .collect::<Vec<_>>()
            };
            assert!(others(&empty) == others(&peopled), "{name}");
        }
    }
}

#[test]
fn an_object_has_its_class_properties_tile_and_size() {
    let ogre = json!({"class": "enemy", "tile": "lich", "size": [2, 2], "roles": ["treasure"], "properties": {"health": 9, "speed": 0.5, "boss": true, "cry": "Rah"}});
    let mut map = json_file(
        &made(&with(
            config("crypt", json!({"ogre": ogre})),
            json!({"dungeon": {"graph": {"rooms": {"gate": {}, "den": {"role": "treasure", "size": [9, 9]}}, "links": [["gate", "den"]]}}}),
        )),
        "crypt.json",
    );
    let ids: Vec<Value> = ["markers", "entities"]
        .into_iter()
        .flat_map(|layer| objects_of(&mut map, layer).clone())
        .map(|own| own["id"].clone())
        .collect();
    assert_eq!(BTreeSet::from_iter(ids.iter().map(Value::as_u64)).len(), ids.len());
    let object = objects_of(&mut map, "entities").iter().find(|own| own["name"] == "ogre").unwrap();
    assert!(object["type"] == "enemy" && object["gid"].is_u64() && object["width"] == 32 && object["height"] == 32);
    let values = ["health", "speed", "boss", "cry", "zone", "role"].map(|name| property(object, name));
    assert_eq!(json!(values), json!([9, 0.5, true, "Rah", "den", "treasure"]));
    assert!(property(object, "distance").as_u64() > Some(3) && property(object, "progress").is_number());
}

#[test]
fn distance_counts_the_steps_from_the_start_across_floors() {
    let bundle = made(&config(
        "dungeon",
        json!({"near": {"count": 9, "distance": [5, 20]}, "far": {"count": 9, "progress": [0.9, 1]}}),
    ));
    let (first, second) = (bundle.map("dungeon").unwrap(), bundle.map("dungeon-floor-2").unwrap());
    let spawn = first.markers().find(|own| matches!(own.kind, MarkerKind::Spawn { .. })).unwrap().area.origin();
    let is_open = |cell: &tilewright::grid::Cell| !first.blocked().contains(*cell);
    let onward = |cell: &tilewright::grid::Cell| cell.neighbours().into_iter().filter(is_open);
    for (area, _, distance) in entities(first, "near") {
        let way = pathfinding::prelude::bfs(&spawn, onward, |&cell| cell == area.origin()).unwrap();
        assert!(way.len() as u32 == distance + 1 && (5..=20).contains(&distance));
    }
    assert_eq!((entities(first, "near").len(), entities(second, "far").len()), (9, 9));
}

#[test]
fn zones_dead_ends_groups_and_spacing_are_kept() {
    let own = json!({"book": {"perZone": 2, "themes": ["library"]}, "imp": {"count": 6, "deadEnds": true}, "ant": {"count": 9, "group": 3, "spacing": 12, "themes": ["store", "barracks", "shrine", "prison"]}});
    let bundle = made(&config("crypt", own));
    assert!(on_all_maps(&bundle, "book").into_iter().map(|own| own.1).eq(["library", "library", "archive", "archive"]));
    let blind = ["gatehouse", "armoury", "cells", "archive", "throne", ""];
    assert!(on_all_maps(&bundle, "imp").iter().filter(|own| blind.contains(&&*own.1)).count() == 6);
    let ants = bundle.maps().map(|map| entities(map, "ant"));
    let neighbours = ants.flat_map(|ants| {
        ants.iter().map(|ant| ants.iter().filter(|other| apart(ant.0, other.0) <= 12).count()).collect::<Vec<_>>()
    });
    assert_eq!(neighbours.collect::<Vec<_>>(), [3; 9]);

    let maze = made(&config("maze", json!({"coin": {"count": 5, "deadEnds": true, "spacing": 4}})));
    assert_eq!(on_all_maps(&maze, "coin").len(), 5);
}

#[test]
fn biomes_and_nearness_are_kept() {
    let wilds = made(&config(
        "wilds",
        json!({"walker": {"count": 8, "biomes": ["road"]}, "cook": {"count": 3, "near": ["camp"], "within": 2}}),
    ));
    let map = wilds.maps().next().unwrap();
    let road: BTreeSet<_> = map.layer("path").unwrap().tiles().map(|tile| tile.0).collect();
    assert_eq!(
        entities(map, "walker").iter().filter(|own| road.contains(&own.0.origin()) && own.1 == "road").count(),
        8
    );
    let camp =
        map.markers().find(|own| matches!(&own.kind, MarkerKind::Element { name, .. } if name == "camp")).unwrap().area;
    assert_eq!(entities(map, "cook").iter().filter(|own| camp.grown(2).contains(own.0.origin())).count(), 3);
    assert_eq!(
        on_all_maps(&made(&config("town", json!({"walker": {"count": 6, "biomes": ["road"]}}))), "walker").len(),
        6
    );
    let island = made(&config("island", json!({"crab": {"count": 4, "biomes": ["sand"]}})));
    assert!(on_all_maps(&island, "crab").into_iter().map(|own| own.1).eq(["sand"; 4]));
}

#[test]
fn interiors_get_only_their_own() {
    for preset in ["town", "village"] {
        let bundle = made(
            &json!({"preset": preset, "seed": 1, "entities": {"dog": {}}, "associationsProperties": {"entities": {"ghost": {}}}}),
        );
        let ground_floors = bundle.map_names().skip(1).filter(|name| !name.contains("Floor")).count();
        assert_eq!((on_all_maps(&bundle, "dog").len(), on_all_maps(&bundle, "ghost").len()), (1, ground_floors));
    }
}

#[test]
fn an_endless_world_has_them_whatever_the_chunks() {
    let places = |size: i32| {
        let keys = with(config("endless", json!({"fox": {"count": 30}})), json!({"endless": {"chunkSize": size}}));
        let window = Options::new().chunks(0, 0, 64 / size as u32, 1);
        let bundle = GENERATOR.generate_with(&Config::from_json(keys.to_string()).unwrap(), &window).unwrap();
        assert_eq!(faults(&bundle), [""; 0]);
        let of_chunk =
            |(map, column)| entities(map, "fox").into_iter().map(move |own| (own.0.x + column * size, own.0.y, own.2));
        bundle.maps().zip(0..).flat_map(of_chunk).filter(|own| own.1 < 32).collect::<BTreeSet<_>>()
    };
    assert!(places(64) == places(32) && !places(64).is_empty());
}

#[test]
fn reldens_gets_respawn_areas_on_free_cells_and_a_warning() {
    let bundle = made(&with(config("caves", json!({"bat": {"count": 5}})), json!({"target": "reldens"})));
    let map = bundle.maps().next().unwrap();
    let area: BTreeSet<_> = map.layer("respawn-area-bat").unwrap().tiles().map(|tile| tile.0).collect();
    assert!(area.len() > 25 && area.iter().all(|&cell| !map.blocked().contains(cell)));
    assert!(entities(map, "bat").iter().all(|own| area.contains(&own.0.origin())));
    assert!(GameMap::first(&bundle).layers().all(|layer| layer["type"] == "tilelayer"));
    assert!(bundle.warnings().iter().any(|warning| warning.code == "reldens-entities"));
}

#[test]
fn what_cannot_be_is_said() {
    let warning = |own: Value| {
        made(&config("dungeon", json!({"imp": own}))).warnings().iter().map(ToString::to_string).collect::<String>()
    };
    assert!(warning(json!({"roles": ["bos"]})).contains(r#"role "bos" (it has boss, ordinary, start, treasure)"#));
    assert!(warning(json!({"count": 100_000})).contains("of 100000 found a place"));
    assert_eq!(warning(json!({"count": 100_000, "optional": true})), "");
    assert!(warning(json!({"biomes": ["forrest"], "optional": true})).contains("forrest"));
    assert!(warning(json!({"perZone": 200})).contains("found a place"));
    for (own, key) in [
        (json!({"count": [3, 1]}), "count"),
        (json!({"count": 1, "perZone": 1}), "perZone"),
        (json!({"group": 0}), "group"),
        (json!({"tile": "vault"}), "tile"),
        (json!({"near": ["thorne"]}), "near"),
        (json!({"properties": {"zone": 1}}), "properties/zone"),
    ] {
        assert_eq!(
            generate(&config("dungeon", json!({"imp": own}))).unwrap_err().pointer(),
            Some(&*format!("/entities/imp/{key}"))
        );
    }
}

#[test]
fn validate_finds_one_in_a_wall_and_one_on_the_spawn() {
    let bundle = made(&config("dungeon", json!({"imp": {"count": 9}})));
    let spawn = GameMap::first(&bundle).all("spawn").next().unwrap().cell();
    for (x, y) in [(0, 0), spawn] {
        let put = |map: &mut Value| {
            let imp = &mut objects_of(map, "entities")[0];
            (imp["x"], imp["y"]) = ((16 * x).into(), (16 * y).into());
        };
        assert_eq!(faults_after(&bundle, "dungeon", put), ["entity-blocked"]);
    }
}
