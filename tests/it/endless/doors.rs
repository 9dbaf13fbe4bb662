//! Doors lead into houses, and out again.

use serde_json::json;
use tilewright::Options;
use tilewright::grid::Rect;
use tilewright::map::{MarkerKind, TileMap};

use super::{config, origin_of, window};
use crate::reading::{GENERATOR, json_file};

fn has_arrival(map: &TileMap, name: &str) -> Option<Rect> {
    let is_it = |kind: &MarkerKind| matches!(kind, MarkerKind::Arrival { from, .. } if from == name);
    map.markers().find(|marker| is_it(&marker.kind)).map(|marker| marker.area)
}

#[test]
fn an_interior_is_made_on_request_and_leads_back_to_its_doorstep() {
    let (mut doors, mut across_a_border) = (0, 0);
    for size in [16, 17, 19] {
        let config = config(1, size, json!({"dryRun": false}));
        let bundle = window(&config, Rect::new(-4, -4, 8, 8));
        for (chunk, (left, top)) in bundle.maps().filter_map(|map| Some((map, origin_of(map)?))) {
            for door in chunk.links() {
                let inside = bundle.map(&door.to).unwrap();
                assert!(has_arrival(inside, chunk.name()).is_some(), "{}", door.to);
                let outside = bundle.map(&inside.links().iter().find(|link| link.port == "exit").unwrap().to).unwrap();
                let (step, (x, y)) = (has_arrival(outside, &door.to).unwrap(), origin_of(outside).unwrap());
                assert!((x + step.x - left - door.door.x).abs() + (y + step.y - top - door.door.y).abs() <= 3);
                (doors, across_a_border) = (doors + 1, across_a_border + usize::from(outside.name() != chunk.name()));
            }
        }
        for floor in bundle.maps().filter(|map| origin_of(map).is_none()).step_by(9) {
            let alone = GENERATOR.generate_with(&config, &Options::new().only_map(floor.name())).unwrap();
            assert!(alone.first_map().unwrap() == *bundle.file(&format!("{}.json", floor.name())).unwrap());
            assert!(alone.maps().all(|map| origin_of(map).is_none()));
        }
    }
    assert!(doors > 30 && across_a_border > 0, "{doors} doors, {across_a_border} across a border");
}

#[test]
fn play_starts_on_a_road_of_the_chunk_at_the_origin_and_the_manifest_says_how_to_go_on() {
    for (seed, keys) in
        [(1, json!({})), (2, json!({"settlement": null})), (3, json!({"settlement": {"plan": "green"}}))]
    {
        let bundle = GENERATOR.generate(&config(seed, 16, keys)).unwrap();
        let spawn = |map: &TileMap| map.markers().find(|marker| matches!(marker.kind, MarkerKind::Spawn { .. }));
        assert!(bundle.maps().filter(|map| spawn(map).is_some()).map(TileMap::name).eq(["endless_0_0"]));
        let home = bundle.maps().next().unwrap();
        assert!(home.layer("path").unwrap().tiles().any(|(cell, _)| cell == spawn(home).unwrap().area.origin()));

        let world = json_file(&bundle, "manifest.json")["endless"]["world"].clone();
        assert!(world.is_string());
        let endless =
            json!({"chunkSize": 16, "chunkName": "endless_{x}_{y}", "farthestChunk": 2_000_000, "world": world});
        assert_eq!(json_file(&bundle, "manifest.json")["endless"], endless);
        let places = json_file(&bundle, "endless.world")["maps"].clone();
        assert_eq!(places.as_array().unwrap().len(), 9);
        assert_eq!(
            places[1],
            json!({"fileName": "endless_-1_-1.json", "x": -256, "y": -256, "width": 256, "height": 256})
        );
    }
}
