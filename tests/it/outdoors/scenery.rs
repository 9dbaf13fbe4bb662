//! Scenery by the acre.

use serde_json::json;
use tilewright::map::TileMap;

use super::{copies, drawn, outside, place, reached};

fn all_but_scenery(map: &TileMap) -> Vec<(&str, Vec<(tilewright::grid::Cell, tilewright::map::SheetTile)>)> {
    map.layers()
        .filter(|layer| !layer.name().starts_with("scenery"))
        .map(|layer| (layer.name(), layer.tiles().collect()))
        .collect()
}

#[test]
fn changing_one_entry_moves_nothing_else() {
    let changes = [
        json!({"copses": {"density": 1, "clumping": 0}}),
        json!({"forest": {"density": 0.6}}),
        json!({"reeds": null}),
        json!({"more": {"elements": ["rock"], "density": 0.3}}),
    ];
    for (preset, seed) in [("village", 3), ("wilds", 4)] {
        let usual = place(preset, seed, json!({}));
        for change in &changes {
            let changed = place(preset, seed, json!({"scatter": change}));
            assert!(all_but_scenery(outside(&changed)) == all_but_scenery(outside(&usual)), "{preset}: {change}");
            assert_eq!(copies(outside(&changed)), copies(outside(&usual)));
        }
    }
}

#[test]
fn crowns_cover_the_core_of_a_forest() {
    for seed in 0..4 {
        let bundle = place("wilds", seed, json!({}));
        let map = outside(&bundle);
        let core = !(!drawn(map, "thicket")).grown(3);
        let covered = (drawn(map, "scenery-over-player") & &core).count();
        assert!(core.count() > 200 && 100 * covered >= 85 * core.count(), "{covered} of {}", core.count());
    }
}

#[test]
fn more_density_gives_more_copies_and_shuts_nothing_off() {
    let with_rocks = |density: f64| {
        place("wilds", 5, json!({"scatter": {"rocks": {"elements": ["rock", "boulder"], "density": density}}}))
    };
    let bundles = [0.0, 0.05, 1.0].map(with_rocks);
    let maps = bundles.each_ref().map(outside);
    assert!(maps.windows(2).all(|pair| pair[0].blocked().count() < pair[1].blocked().count()));
    assert_eq!((reached(maps[0]) - maps[2].blocked() - &reached(maps[2])).count(), 0);
}

#[test]
fn the_plants_of_fresh_water_keep_out_of_the_sea() {
    let scenery_with = |biome: &str| {
        let land = json!({"coast": ["south"], "lakes": 0, "brooks": 0});
        let scatter = json!({"reeds": {"biomes": [biome], "density": 1, "clumping": 0}});
        let bundle = place("wilds", 2, json!({"land": land, "scatter": scatter}));
        drawn(outside(&bundle), "scenery").count()
    };
    assert!(scenery_with("sea") > scenery_with("water") + 20);
}
