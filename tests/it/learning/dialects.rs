//! The ways in which games say what is solid: read from a sample or an element, and written back.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::drawn::{Cell, THINGS, all_tiles, assets, cells_on, hamlet, layer, learned_from, rectangle, tiles_of};
use super::*;
use crate::reading::{faults, with};

/// `map` with the solid cells of `things` said in each way, by the name that `solidAs` has for it.
fn ways(things: &[(&str, Cell)]) -> Vec<(&'static str, Value)> {
    let solid = all_tiles(things, |name| name == "collisions");
    let marks =
        with(layer("Collision", &solid.iter().map(|own| (own.0, 1)).collect::<Vec<_>>()), json!({"visible": false}));
    let group = json!({"type": "group", "name": "COLLISIONS", "visible": false, "layers": [with(marks.clone(), json!({"name": "a", "visible": true}))]});
    let rectangles: Vec<Value> = solid.iter().map(|&((x, y), _)| rectangle("wall", "", [x, y, 1, 1])).collect();
    let by_tiles = |data: Value| {
        let mut map = hamlet(things, &[]);
        map["tilesets"][0]["tiles"] = solid
            .iter()
            .map(|own| own.1 - 1)
            .collect::<BTreeSet<u64>>()
            .into_iter()
            .map(|id| with(data.clone(), json!({"id": id})))
            .collect();
        map
    };
    vec![
        ("tiles", hamlet(things, &[marks])),
        ("tiles", hamlet(things, &[group])),
        ("objects", hamlet(things, &[json!({"type": "objectgroup", "name": "Collisions", "objects": rectangles})])),
        ("property", by_tiles(json!({"properties": [{"name": "collides", "type": "bool", "value": true}]}))),
        (
            "shapes",
            by_tiles(json!({"objectgroup": {"type": "objectgroup", "objects": [rectangle("", "", [0, 0, 1, 1])]}})),
        ),
    ]
}

fn sorted(tiles: Vec<(Cell, u64)>) -> Vec<Cell> {
    tiles.into_iter().map(|own| own.0).collect::<BTreeSet<Cell>>().into_iter().collect()
}

/// The cells that a game which goes by `way` takes for solid on `map`.
fn solid_for_a_game(map: &Value, way: &str) -> BTreeSet<Cell> {
    let (layers, width) = (map["layers"].as_array().unwrap(), map["width"].as_i64().unwrap());
    let tilesets = map["tilesets"].as_array().unwrap().iter();
    let tiles = tilesets.flat_map(|set| set["tiles"].as_array().into_iter().flatten().map(move |tile| (set, tile)));
    let is_solid = |tile: &Value| {
        if way == "property" {
            tile["properties"].to_string().contains("collides")
        } else {
            tile["objectgroup"].is_object()
        }
    };
    let gids: Vec<u64> = tiles
        .filter(|own| is_solid(own.1))
        .map(|(set, tile)| set["firstgid"].as_u64().unwrap() + tile["id"].as_u64().unwrap())
        .collect();
    let mut cells = BTreeSet::new();
    for own in layers {
        let tiles = (0..).zip(own["data"].as_array().into_iter().flatten()).filter(|(_, gid)| match way {
            "tiles" => own["visible"] == false && **gid != 0,
            _ => gids.contains(&gid.as_u64().unwrap()),
        });
        cells.extend(tiles.map(|(index, _)| (index % width, index / width)));
        for object in own["objects"].as_array().into_iter().flatten().filter(|object| object["type"] == "wall") {
            let [x, y, width, height] =
                ["x", "y", "width", "height"].map(|key| object[key].as_f64().unwrap() as i64 / 16);
            cells.extend((0..width * height).map(|index| (x + index % width, y + index / width)));
        }
    }
    cells
}

#[test]
fn each_way_is_learned_and_written_back() {
    for (way, sample) in ways(&THINGS) {
        let learned = learned_from(&[&sample]);
        let cottage = json_of(&learned, "elements/building-4-3.tmj");
        for keyword in ["collisions", "over-player"] {
            let test: fn(&str) -> bool =
                if keyword == "collisions" { |name| name == "collisions" } else { |name| name == "over-player" };
            assert_eq!(cells_on(&cottage, keyword), sorted(tiles_of("cottage", (0, 0), test)), "{way}");
        }
        assert_eq!(json_of(&learned, "config.json")["dialect"]["output"]["solidAs"], way);

        let [theirs, ours] =
            [json!({}), json!({"dialect": null})].map(|keys| generate(&learned, with(keys, json!({"seed": 3}))));
        let (map, name): (Value, _) =
            (serde_json::from_slice(&theirs.first_map().unwrap()).unwrap(), ours.map_names().next().unwrap());
        let names: Vec<&str> =
            map["layers"].as_array().unwrap().iter().map(|own| own["name"].as_str().unwrap()).collect();
        let known: Vec<&str> =
            names.iter().copied().filter(|own| ["Floor", "Paths", "Stuff", "Roofs", "Warps"].contains(own)).collect();
        assert_eq!(known, ["Floor", "Paths", "Stuff", "Roofs", "Warps"], "{way}");
        assert!(
            names.iter().all(|own| !own.contains("scenery")) && faults(&theirs).is_empty(),
            "{way} {names:?} {:?}",
            faults(&theirs)
        );
        let blocked: BTreeSet<Cell> =
            ours.map(name).unwrap().blocked().cells().map(|cell| (cell.x.into(), cell.y.into())).collect();
        assert!(solid_for_a_game(&map, way) == blocked, "{way}");
        assert!(theirs.picture(name).unwrap() == ours.picture(name).unwrap(), "{way}");
        let warps = map["layers"][names.iter().position(|&own| own == "Warps").unwrap()]["objects"].as_array().unwrap();
        assert!(!warps.is_empty() && warps.iter().all(|own| own["type"] == "warp"));
    }
}

#[test]
fn the_key_reads_any_element_in_each_way() {
    let words = json!({"solidLayers": ["Collision", "COLLISIONS", "Collisions"], "solidProperty": "collides", "solidShapes": true, "aboveLayers": ["Roofs"], "doors": ["warp"]});
    for (way, mut element) in ways(&THINGS[..1]) {
        element["layers"].as_array_mut().unwrap().drain(..2);
        let keys = json!({
            "preset": "wilds", "seed": 1, "dialect": words, "layerElementsFiles": {"hut": "map0.tmj"}, "pins": [{"element": "hut", "x": 20, "y": 20}],
            "mapSize": {"mapWidth": 128, "mapHeight": 112}, "land": {"water": false, "cliffs": 0}, "landmarks": null, "entities": null
        });
        let bundle = Generator::with_assets(assets(&[&element]))
            .generate(&Config::from_json(keys.to_string()).unwrap())
            .unwrap();
        let map = bundle.map("wilds").unwrap();
        let is_blocked = |(x, y): Cell| map.blocked().contains(tilewright::grid::Cell::new(x as i32, y as i32));
        assert!(
            sorted(tiles_of("cottage", (24, 23), |name| name == "collisions")).into_iter().all(is_blocked),
            "{way}"
        );
        assert!(
            !sorted(tiles_of("cottage", (24, 23), |name| name == "over-player")).into_iter().any(is_blocked),
            "{way}"
        );
        assert!(map.layer("Roofs-over-player").is_some() && map.layer("change-points").is_some(), "{way}");
        assert!(bundle.warnings().iter().all(|own| own.code == "unmet-wish"), "{way} {:?}", bundle.warnings());
    }
}

#[test]
fn validate_finds_a_fault_in_the_games_own_layer() {
    let keys = json!({"preset": "village", "seed": 1, "dialect": {"output": {"layers": ["Below"], "solidLayer": "Walls", "solidAs": "objects"}}});
    let bundle = made(&keys);
    assert!(faults(&bundle).is_empty() && bundle.maps().all(|map| map.layer("Below").is_some()));
    let wall = json!({"id": 99_999, "x": 0, "y": 0, "width": 99_999, "height": 99_999});
    let spoil = |map: &mut Value| crate::reading::objects_of(map, "Walls").push(wall);
    let found = crate::reading::faults_after(&bundle, "village", spoil);
    assert!(found.contains(&"arrival-blocked"), "{found:?}");

    let error = crate::reading::generate(&with(keys.clone(), json!({"dialect": {"output": {"solidAs": "property"}}})))
        .unwrap_err();
    assert_eq!((error.code(), error.pointer()), ("bad-value", Some("/dialect/output/solidAs")));
    assert!(
        made(&with(keys, json!({"target": "reldens"})))
            .warnings()
            .iter()
            .any(|own| own.pointer.as_deref() == Some("/dialect/output"))
    );
}
