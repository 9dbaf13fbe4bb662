//! Configs that are hard to meet give a map for every seed, and say where it is not what was asked for.

use serde_json::{Value, json};
use tilewright::{Bundle, Config, Generator, Memory, Result};

use super::hamlet;
use crate::reading::{json_file, made, with};

fn size(side: u32) -> Value {
    json!({"mapWidth": side, "mapHeight": side})
}

fn check_hard_configs(seeds: u64) {
    let chain = json!({"mapNames": ["a", "b", "c"], "chainMainPaths": true});
    let configs = [
        json!({"preset": "island", "pathSize": 2}),
        json!({"preset": "island", "mapSize": size(80)}),
        json!({"preset": "town", "mapSize": size(56), "dryRun": true}),
        with(json!({"preset": "island", "pathSize": 2, "dryRun": true}), chain),
        json!({"preset": "dungeon", "dungeon": {"corridorWidth": 4}}),
    ];
    for (keys, seed) in configs.iter().flat_map(|keys| (0..seeds).map(move |seed| (keys, seed))) {
        made(&with(keys.clone(), json!({"seed": seed})));
    }
}

#[test]
fn hard_configs_work_for_every_seed() {
    check_hard_configs(3);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_hard_configs() {
    check_hard_configs(300);
}

#[test]
fn the_manifest_counts_tries_only_if_there_were_several() {
    let tries = |keys: Value| {
        let bundle = made(&hamlet(keys));
        (bundle.tries(), json_file(&bundle, "manifest.json")["tries"].as_u64())
    };
    assert_eq!(tries(json!({"mapSize": size(60)})), (1, None));
    let (counted, stated) =
        tries(json!({"mapSize": {"mapWidth": 16, "mapHeight": 8}, "placeRejectResolver": "autoGrow"}));
    assert!(counted > 2 && stated == Some(counted));
}

#[test]
fn trees_that_had_to_stand_in_rows_are_warned_of() {
    let wood =
        |oaks| hamlet(json!({"mapSize": size(40), "elementsQuantity": {"oak": oaks}, "town": {"groves": {"oak": 1}}}));
    assert_eq!(made(&wood(20)).warnings(), []);
    assert_eq!(made(&wood(58)).warnings()[0].code, "crowded-map");
    assert_eq!(made(&with(wood(58), json!({"placeElementsOrder": "inOrder", "town": null}))).warnings(), []);
}

fn archipelago(keys: Value) -> Result<Bundle> {
    let coin = json!({"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "tilesets": [], "layers": [
        {"type": "objectgroup", "name": "loot", "objects": [{"id": 1, "name": "coin", "x": 0, "y": 0, "width": 16, "height": 16}]},
    ]});
    let bands = json!([{"name": "water", "share": 0.65, "walkable": false}, {"name": "grass", "share": 0.35}]);
    let base = json!({
        "layout": "overworld", "mapName": "isles", "mapSize": size(44), "tilesets": ["builtin:tilesets/outdoor.tsj"],
        "terrain": {"bands": bands, "scale": 10}, "layerElementsFiles": {"coin": "coin.tmj"}, "elementsQuantity": {"coin": 12},
    });
    let generator = Generator::with_assets(Memory::new().with("coin.tmj", coin.to_string()));
    let mut config = Config::from_json(base.to_string())?;
    for (key, value) in keys.as_object().unwrap() {
        config = config.with(key, value.clone());
    }
    generator.generate(&config)
}

#[test]
fn pickups_lie_where_a_player_can_get_to_or_are_warned_of() {
    let mut warned = 0;
    for seed in 0..6 {
        let bundle = archipelago(json!({"seed": seed})).unwrap();
        let map = bundle.map("isles").unwrap();
        let spawn = map.markers().next().unwrap().area.origin();
        let reached = (!map.blocked().clone()).flood([spawn]);
        assert!(map.markers().all(|marker| reached.contains(marker.area.origin())), "seed {seed}");
        assert_eq!(bundle.warnings(), []);
        // An order that is asked for is kept.
        let in_order = archipelago(json!({"seed": seed, "placeElementsOrder": "inOrder"})).unwrap();
        warned += in_order.warnings().iter().filter(|warning| warning.code == "objects-out-of-reach").count();
    }
    assert!(warned > 0);
}

#[test]
fn a_habitat_on_which_nothing_can_stand_is_refused_as_such() {
    let error = archipelago(json!({"terrain.habitats.coin": ["water"]})).unwrap_err();
    assert_eq!(error.pointer(), Some("/terrain/habitats/coin"));
    assert_eq!(error.message(), "the habitat water is not walkable, so nothing can stand on it");
}
