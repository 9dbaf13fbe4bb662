//! The layout `outdoors`. A job that succeeds has passed the validators, so these tests look for what those do not know of.

mod land;
mod own_art;
mod refusals;
mod scenery;
mod settlements;

use serde_json::{Value, json};
use tilewright::Bundle;
use tilewright::grid::{Mask, Rect};
use tilewright::map::{MarkerKind, TileMap};

use crate::reading::{made, with};

const PLANS: [&str; 5] = ["crossroads", "green", "street", "waterside", "walled"];

/// Without interiors, unless `keys` ask for them.
fn config(preset: &str, seed: u64, keys: Value) -> Value {
    with(json!({"preset": preset, "seed": seed, "dryRun": true}), keys)
}

fn place(preset: &str, seed: u64, keys: Value) -> Bundle {
    made(&config(preset, seed, keys))
}

fn outside(bundle: &Bundle) -> &TileMap {
    bundle.maps().next().unwrap()
}

/// The cells that have a tile on any layer whose name starts with `name`.
fn drawn(map: &TileMap, name: &str) -> Mask {
    let mut cells = Mask::new(map.size());
    map.layers()
        .filter(|layer| layer.name().starts_with(name))
        .for_each(|layer| cells.extend(layer.tiles().map(|tile| tile.0)));
    cells
}

fn roads(map: &TileMap) -> Mask {
    let mut cells = Mask::new(map.size());
    cells.extend(map.layer("path").unwrap().tiles().map(|tile| tile.0));
    cells
}

fn copies(map: &TileMap) -> Vec<(String, Rect)> {
    let copy = |marker: tilewright::map::Marker| match marker.kind {
        MarkerKind::Element { name, .. } => Some((name, marker.area)),
        _ => None,
    };
    map.markers().filter_map(copy).collect()
}

fn reached(map: &TileMap) -> Mask {
    let spawn = map.markers().find(|marker| matches!(marker.kind, MarkerKind::Spawn { .. })).unwrap();
    (!map.blocked().clone()).flood([spawn.area.origin()])
}

fn check_presets_and_plans(seeds: u64) {
    let of_plans = PLANS.map(|plan| ("village", json!({"settlement": {"plan": plan}})));
    let cases = [("village", json!({"dryRun": false})), ("wilds", json!({}))].into_iter().chain(of_plans);
    for ((preset, keys), target) in cases.flat_map(|case| ["tiled", "reldens"].map(|target| (case.clone(), target))) {
        for seed in 0..seeds {
            let bundle = place(preset, seed, with(keys.clone(), json!({"target": target})));
            let other = bundle
                .warnings()
                .iter()
                .find(|warning| !["reldens-small-tiles", "reldens-entities"].contains(&warning.code));
            assert_eq!(other, None, "{preset}, seed {seed}, {keys}");
        }
    }
}

#[test]
fn each_preset_and_plan_gives_a_map_for_either_target() {
    check_presets_and_plans(1);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_presets_and_plans() {
    check_presets_and_plans(1000);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_large_wilds() {
    let landmarks: Value =
        ["camp", "ruin", "cave-mouth"].into_iter().map(|name| (name, json!({"count": 512}))).collect();
    for seed in 0..6 {
        let bundle =
            place("wilds", seed, json!({"mapSize": {"mapWidth": 2048, "mapHeight": 2048}, "landmarks": landmarks}));
        assert!(copies(outside(&bundle)).len() >= 3 * 512);
    }
}
