//! The outdoors use what the art has.

use serde_json::json;
use tilewright::grid::Mask;
use tilewright::{Config, Folder, Generator};

use super::{copies, drawn, outside, place, reached};

#[test]
fn a_ground_tile_a_road_a_house_and_a_tree_are_enough() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/own-art");
    let config = Config::from_json(std::fs::read(format!("{folder}/outdoors.json")).unwrap()).unwrap();
    for seed in 0..4 {
        let bundle = Generator::with_assets(Folder::new(folder)).generate(&config.clone().with("seed", seed)).unwrap();
        assert_eq!((copies(outside(&bundle)).len(), bundle.warnings()), (9, &[][..]));
        assert!(drawn(outside(&bundle), "scenery-over-player").count() > 500);
    }
}

#[test]
fn any_surface_can_be_done_without() {
    let single = [
        "water",
        "deepWater",
        "beach",
        "forestFloor",
        "thicket",
        "highland",
        "cliff",
        "ramp",
        "bridge",
        "trail",
        "paving",
        "yard",
        "gate",
        "wall",
    ];
    let cases = single
        .map(|key| json!({key: ""}))
        .into_iter()
        .chain(["patches", "fields", "fences"].map(|key| json!({key: []})));
    for (seed, surfaces) in (0..).zip(cases) {
        let land = if surfaces["water"].is_null() {
            json!({"river": ["north", "south"], "coast": ["south"]})
        } else {
            json!({})
        };
        let bundle = place("village", seed, json!({"surfaces": surfaces, "land": land}));
        assert_eq!(bundle.warnings(), [], "{surfaces}");
        assert!(surfaces["bridge"].is_null() || drawn(outside(&bundle), "bridges").count() == 0);
        assert!(surfaces["cliff"].is_null() || drawn(outside(&bundle), "cliffs").count() == 0);
    }
}

#[test]
fn without_a_thicket_a_forest_blocks_only_at_its_trees() {
    for seed in 0..3 {
        let bundle = place("wilds", seed, json!({"surfaces": {"thicket": ""}, "land": {"water": false}}));
        let map = outside(&bundle);
        let inner = Mask::of_rect(map.size(), map.size().rect().grown(-1));
        let met = reached(map).grown(1) & &drawn(map, "collisions-terrain") & &inner;
        // A tree's rectangle has empty corners.
        let seen = (drawn(map, "scenery") | &drawn(map, "collisions-scenery") | &drawn(map, "cliffs")).grown(2);
        assert_eq!((met - &seen).cells().next(), None, "seed {seed}");
    }
}
