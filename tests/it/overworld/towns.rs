//! The `town` preset, and what every overworld promises.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tilewright::{Bundle, Config, Generator};

use super::hamlet;
use crate::reading::{Cell, GameMap, json_file, made, property, with};

fn files(bundle: &Bundle) -> Vec<(String, Vec<u8>)> {
    bundle.file_names().map(|name| (name.to_owned(), bundle.file(name).unwrap().into_owned())).collect()
}

/// Outside the square no road is wider than one cell, and none runs alongside another.
fn assert_tidy_roads(map: &GameMap) {
    let square = map.cells("square");
    let road: BTreeSet<Cell> = map.filled_with("path", "road").difference(&square).copied().collect();
    let all = |(x, y): Cell, shape: &[Cell]| shape.iter().all(|(dx, dy)| road.contains(&(x + dx, y + dy)));
    for &cell in &road {
        let alongside = |apart: i64| {
            let rows: Vec<Cell> = (0..4).flat_map(|along| [(along, 0), (along, apart)]).collect();
            all(cell, &rows) || all(cell, &rows.iter().map(|&(x, y)| (y, x)).collect::<Vec<_>>())
        };
        let seed = property(&map.json, "seed");
        assert!(!all(cell, &[(1, 0), (0, 1), (1, 1)]), "a blob at {cell:?}, seed {seed}");
        assert!(!alongside(2) && !alongside(3), "roads side by side at {cell:?}, seed {seed}");
    }
}

fn check_towns(seeds: u64) {
    for seed in 0..seeds {
        let bundle = made(&json!({"preset": "town", "seed": seed}));
        let town = GameMap::first(&bundle);
        assert_eq!(bundle.warnings(), []);
        assert_tidy_roads(&town);
        let square = town.filled_with("square", "paving");
        assert_eq!(square.len(), 9 * 9);
        assert!(town.copies("fountain").next().unwrap().cells().all(|cell| square.contains(&cell)));

        let road = town.filled_with("path", "road");
        let is_street =
            |(x, y): Cell| road.contains(&(x, y)) && (road.contains(&(x - 1, y)) || road.contains(&(x + 1, y)));
        let on_streets = town.all("arrival").filter(|doorstep| is_street((doorstep.x, doorstep.y + 2))).count();
        assert!(on_streets >= 11, "only {on_streets} of 12 houses face a street, seed {seed}");

        let pines: Vec<Cell> = town.copies("pine").map(|pine| pine.cell()).collect();
        let has_neighbour = |&&(x, y): &&Cell| {
            pines.iter().filter(|pine| (pine.0 - x).abs() <= 4 && (pine.1 - y).abs() <= 5).count() > 1
        };
        assert!(
            pines.iter().filter(has_neighbour).count() * 3 >= pines.len() * 2,
            "the pines are scattered, seed {seed}"
        );
    }
}

#[test]
fn the_preset_has_a_square_houses_on_streets_and_trees_in_groves() {
    check_towns(4);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_the_town_preset() {
    check_towns(1000);
}

#[test]
fn the_same_config_gives_the_same_bytes_on_any_number_of_threads() {
    let config = Config::from_json(hamlet(json!({"mapName": null, "mapNames": ["a", "b", "c"]})).to_string()).unwrap();
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| files(&Generator::new().generate(&config).unwrap()))
    };
    assert!(on(1) == on(3));
}

#[test]
fn changing_the_ground_variation_moves_no_house() {
    let [plain, varied] =
        [0, 40].map(|share| GameMap::first(&made(&hamlet(json!({"variableTilesPercentage": share})))));
    assert_eq!(
        (plain.layer("markers")["objects"] == varied.layer("markers")["objects"], plain.cells("path")),
        (true, varied.cells("path"))
    );
    assert!(plain.layer("ground-variations").is_null() && !varied.cells("ground-variations").is_empty());
}

#[test]
fn a_drawn_seed_is_reported_and_makes_the_map_again() {
    let first = made(&hamlet(json!({"seed": null, "mapName": null})));
    let seed = first.seed().unwrap();
    assert!(seed < 1 << 53);
    assert_eq!(json_file(&first, "manifest.json")["maps"][0]["name"], format!("random-map-{seed}"));
    assert!(files(&first) == files(&made(&hamlet(json!({"seed": seed.to_string(), "mapName": null})))));
}

#[test]
fn objects_travel_with_each_copy_but_not_to_reldens() {
    let signs = hamlet(json!({"elementsQuantity": {"signpost": 3}}));
    let map = GameMap::first(&made(&signs));
    let objects = map.layer("objects")["objects"].as_array().unwrap();
    let cell_of = |object: &Value| ["x", "y"].map(|key| object[key].as_f64().unwrap() as i64 / 16).into();
    assert!(
        objects.len() == 3
            && objects.iter().zip(map.copies("signpost")).all(|(sign, post)| post.contains(cell_of(sign)))
    );

    let bundle = made(&with(signs, json!({"target": "reldens", "factor": 2})));
    assert!(GameMap::first(&bundle).layers().all(|layer| layer["type"] == "tilelayer"));
    assert_eq!(bundle.warnings().iter().map(|warning| warning.code).collect::<Vec<_>>(), ["reldens-objects-left-out"]);
}

#[test]
fn each_copy_can_have_its_own_layers_and_merging_keeps_them_solid() {
    let per_copy = hamlet(json!({"elementLayers": "perCopy"}));
    let map = GameMap::first(&made(&per_copy));
    assert!(
        ["oak0-collisions", "oak3-over-player", "inn0-change-points"].iter().all(|name| !map.layer(name).is_null())
    );

    let merged = GameMap::first(&made(&with(per_copy, json!({"autoMergeLayersByKeys": ["oak"]}))));
    let trunks: BTreeSet<Cell> = (0..4).flat_map(|copy| map.cells(&format!("oak{copy}-collisions"))).collect();
    assert_eq!(merged.cells("merge-oak-collisions"), trunks);
}

#[test]
fn a_wider_road_grows_to_each_side() {
    let keys = json!({"pathSize": 2, "elementsQuantity": {"cottage": 1}, "mapSize": {"mapWidth": 40, "mapHeight": 40}});
    let road = GameMap::first(&made(&hamlet(keys))).filled_with("path", "road");
    let is_deep = |&&(x, y): &&Cell| (-1..=1).all(|dy| (-1..=1).all(|dx| road.contains(&(x + dx, y + dy))));
    assert!(road.iter().filter(is_deep).count() * 5 > road.len());
}

#[test]
fn without_ground_an_unseen_wall_keeps_the_player_from_the_void() {
    let map = GameMap::first(&made(&hamlet(json!({"removeGroundLayer": true}))));
    assert!(map.layer("ground").is_null() && map.layer("collisions-void")["opacity"] == 0);
}
