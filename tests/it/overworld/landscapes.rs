//! Landscapes.

use serde_json::{Value, json};

use crate::reading::{GameMap, generate, made, with};

/// Bare land in the built-in Wang set, with `terrain` on top.
fn land(bands: &[(&str, f64, bool)], terrain: Value) -> Value {
    let bands: Vec<Value> = bands
        .iter()
        .map(|(name, share, walkable)| json!({"name": name, "share": share, "walkable": walkable}))
        .collect();
    json!({
        "layout": "overworld", "seed": 1, "tilesets": ["builtin:tilesets/outdoor.tsj"],
        "mapSize": {"mapWidth": 100, "mapHeight": 100}, "terrain": with(json!({"bands": bands}), terrain),
    })
}

fn check_islands(seeds: u64) {
    let mut bridges = 0;
    for seed in 0..seeds {
        let bundle = made(&json!({"preset": "island", "seed": seed}));
        let (map, warnings) = (GameMap::first(&bundle), bundle.warnings());
        let (sea, sand) = (map.filled_with("ground", "deep-water"), map.filled_with("ground", "sand"));
        assert!((0..map.width).all(|x| sea.contains(&(x, 0)) && sea.contains(&(x, map.height - 1))), "seed {seed}");
        assert!(sea.is_subset(&map.cells("terrain-collisions")) && warnings.is_empty(), "seed {seed}");
        let solid = map.cells("collisions");
        let trunks: Vec<_> =
            map.copies("palm").flat_map(|palm| palm.cells()).filter(|cell| solid.contains(cell)).collect();
        assert!(trunks.len() >= 10 && trunks.iter().all(|cell| sand.contains(cell)), "seed {seed}");
        let afloat =
            map.filled_with("path", "road").intersection(&map.filled_with("ground", "water")).copied().collect();
        assert!(map.filled_with("bridge", "bridge").is_superset(&afloat), "seed {seed}");
        bridges += u64::from(!afloat.is_empty());
    }
    assert!(bridges * 8 >= seeds, "only {bridges} islands have a bridge");
}

#[test]
fn islands_lie_in_the_sea_and_their_roads_cross_rivers_on_bridges() {
    check_islands(8);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_the_island_preset() {
    check_islands(1000);
}

#[test]
fn bands_get_about_their_shares_and_need_no_elements_or_roads() {
    let bands = [("water", 0.2, false), ("sand", 0.3, true), ("grass", 0.5, true)];
    let map = GameMap::first(&made(&land(&bands, json!({}))));
    let fills = bands.map(|(name, ..)| map.filled_with("ground", name).len() as f64);
    for ((name, share, _), cells) in bands.iter().zip(fills) {
        assert!((cells / fills.iter().sum::<f64>() - share).abs() < 0.05, "{name} has {cells} cells");
    }
}

#[test]
fn the_terrains_that_join_two_bands_appear_between_them() {
    let map = GameMap::first(&made(&land(&[("deep-water", 0.3, false), ("forest", 0.7, true)], json!({}))));
    let pure = map.filled_with("ground", "deep-water").len() + map.filled_with("ground", "forest").len();
    assert!((6000..9700).contains(&pure), "{pure}");
}

#[test]
fn an_entrance_in_the_sea_gets_a_way_to_the_land() {
    for seed in 0..4 {
        let map = GameMap::first(&made(&json!({"preset": "island", "seed": seed, "mainPathSize": 3})));
        let spawn = map.all("spawn").next().unwrap();
        assert!(spawn.x.min(spawn.y).min(map.width - spawn.x).min(map.height - spawn.y) < 4);
    }
}

#[test]
fn a_road_whose_edges_show_a_terrain_gets_that_terrain_around_it() {
    // Forest stands in for a road that is a colour of the land's own set, and meets only grass.
    let bands = [("water", 0.15, false), ("sand", 0.55, true), ("grass", 0.3, true)];
    let keys = with(land(&bands, json!({"ground": "grass", "path": "forest"})), json!({"mainPathSize": 30}));
    let map = GameMap::first(&made(&keys));
    assert!(map.cells("path").len() >= 60 && map.cells("path").is_subset(&map.filled_with("ground", "grass")));
}

#[test]
fn such_a_road_keeps_off_the_banks_except_to_cross() {
    for seed in 0..6 {
        let terrain = json!({"path": "forest", "rivers": 4});
        let map = GameMap::first(&made(&json!({"preset": "island", "seed": seed, "terrain": terrain})));
        // A brook is too narrow to have a tile that is all water, but it blocks.
        let (deck, water) = (map.filled_with("bridge", "bridge"), map.cells("terrain-collisions"));
        let is_near_water =
            |&(x, y): &(i64, i64)| (-5..=5).any(|dy| (-5..=5).any(|dx| water.contains(&(x + dx, y + dy))));
        assert!(deck.iter().all(is_near_water) && deck.len() <= 60, "seed {seed}: {deck:?}");
    }
}

#[test]
fn a_full_habitat_is_named() {
    let error = generate(&json!({"preset": "island", "seed": 1, "elementsQuantity": {"palm": 500}})).unwrap_err();
    assert!(
        error.pointer() == Some("/terrain/habitats/palm") && error.hint().unwrap().contains("only on sand"),
        "{error}"
    );
}

#[test]
fn bands_that_cannot_be_drawn_are_named() {
    let error = generate(&land(&[("grass", 0.5, true), ("paving", 0.5, true)], json!({}))).unwrap_err();
    assert!(error.code() == "unjoined-terrains" && error.message().contains("\"grass\" and \"paving\""), "{error}");
    let error = generate(&land(&[("gras", 1.0, true)], json!({}))).unwrap_err();
    assert_eq!((error.pointer(), error.hint()), (Some("/terrain/bands/0/name"), Some("the nearest name is \"grass\"")));
}
