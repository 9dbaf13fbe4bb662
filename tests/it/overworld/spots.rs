//! Spots and their walls.

use serde_json::{Value, json};

use super::hamlet;
use crate::reading::{GameMap, made, with};

fn with_spot(spot: Value) -> GameMap {
    let spot = with(json!({"tilesKey": "water", "width": 9, "height": 9, "applyCornersTiles": true}), spot);
    GameMap::first(&made(&hamlet(json!({"groundSpots": {"lake": spot}}))))
}

#[test]
fn the_box_includes_the_ring_and_the_name_says_that_it_collides() {
    let map = with_spot(json!({"isElement": true, "quantity": 2}));
    for name in ["ground-spot-lake-collisions-s0", "ground-spot-lake-collisions-s1"] {
        assert_eq!((map.cells(name).len(), map.filled_with(name, "water").len()), (81, 49));
    }
    assert_eq!(map.all("spot").count(), 2);
}

#[test]
fn a_lake_does_not_swell_a_town() {
    let lake = json!({"tilesKey": "water", "width": 15, "height": 11, "isElement": true, "applyCornersTiles": true});
    for seed in 1..4 {
        assert!(
            GameMap::first(&made(&json!({"preset": "town", "seed": seed, "groundSpots": {"lake": lake}}))).width < 70
        );
    }
}

#[test]
fn a_zone_lies_under_the_ground_unless_depth_raises_it() {
    let position = |depth: Value| {
        let map = with_spot(json!({"walkable": true, "layerName": "respawn-area", "depth": depth}));
        let names = map.layer_names();
        let position = names.iter().position(|&name| name == "respawn-area-s0").unwrap();
        position.checked_sub(1).map(|below| names[below].to_owned())
    };
    assert_eq!(position(json!(false)), None);
    assert_eq!(position(json!(true)).unwrap(), "ground");
    assert_eq!(position(json!("path")).unwrap(), "path");
}

#[test]
fn a_zone_larger_than_the_map_is_cut_to_it() {
    let zone = json!({"width": 90, "height": 90, "walkable": true});
    let map = GameMap::first(&made(&hamlet(
        json!({"groundSpots": {"z": zone}, "mapSize": {"mapWidth": 40, "mapHeight": 30}}),
    )));
    assert_eq!(map.cells("ground-spot-z-s0").len(), 40 * 30);
}

/// Cave rooms joined by walled corridors, with nothing around them.
pub fn caverns() -> Value {
    serde_json::from_str(include_str!("../../../golden/caverns/config.json")).unwrap()
}

#[test]
fn a_walled_road_takes_in_a_spot_that_has_no_ring_and_reaches_every_gate() {
    let plot = json!({"width": 9, "height": 8, "isElement": true, "walkable": true, "placeRandomPath": true});
    let keys = json!({
        "groundSpots": {"plot": plot}, "splitBordersInLayers": true, "splitBordersLayerSuffix": "-collisions",
        "mainPathSize": 0, "previousMapName": "west", "nextMapName": "east",
    });
    let map = GameMap::first(&made(&hamlet(keys)));
    assert!(map.cells("ground-spot-plot-s0").is_disjoint(&map.cells("path-borders-collisions")));
    assert!(["west", "east"].iter().all(|other| map.cells("path").contains(&map.door_to(other).cell())));
}

#[test]
fn a_room_and_the_road_that_it_joins_may_come_from_different_sets() {
    let room = json!({
        "tilesKey": "sand", "width": 9, "height": 8,
        "isElement": true, "walkable": true, "placeRandomPath": true, "applyCornersTiles": true,
    });
    let keys =
        json!({"groundSpots": {"s": room}, "splitBordersInLayers": true, "splitBordersLayerSuffix": "-collisions"});
    assert!(GameMap::first(&made(&hamlet(keys))).filled_with("ground-spot-s-s0", "sand").len() > 7 * 6);
}

#[test]
fn rooms_and_corridors_are_closed_by_their_own_walls() {
    for seed in 0..8 {
        let map = GameMap::first(&made(&with(caverns(), json!({"seed": seed}))));
        assert!(map.layer("collisions-void").is_null(), "seed {seed} needed sealing");
        assert!((0..3).all(|room| !map.cells(&format!("ground-spot-room-s{room}-inner-walls-collisions")).is_empty()));
    }
}

#[test]
fn spots_can_share_layers_and_then_look_and_play_the_same() {
    let pond = json!({"tilesKey": "water", "width": 6, "height": 5, "quantity": 9, "isElement": true, "applyCornersTiles": true});
    let dunes = json!({"tilesKey": "sand", "width": 22, "height": 20, "quantity": 7, "walkable": true, "applyCornersTiles": true, "depth": "ground"});
    for keys in
        [hamlet(json!({"groundSpots": {"pond": pond}})), hamlet(json!({"groundSpots": {"dunes": dunes}})), caverns()]
    {
        let (own, shared) = (made(&keys), made(&with(keys.clone(), json!({"spotLayers": "shared"}))));
        let [one, other] = [&own, &shared].map(|bundle| bundle.maps().next().unwrap());
        assert!(other.layers().count() < one.layers().count(), "{keys}");
        assert_eq!(one.blocked(), other.blocked());
        assert!(one.markers().eq(other.markers()));
        // Which of two zones lies on top where they overlap is not kept.
        let may_overlap = !keys["groundSpots"]["dunes"].is_null();
        assert!(may_overlap || own.picture(one.name()) == shared.picture(one.name()), "{keys}");
    }
}

#[test]
fn a_file_that_is_mostly_the_empty_cells_of_spots_is_warned_of() {
    let pond = json!({"tilesKey": "water", "width": 4, "height": 4, "quantity": 220, "isElement": true});
    let keys = hamlet(json!({"groundSpots": {"pond": pond}, "mapSize": {"mapWidth": 200, "mapHeight": 200}}));
    let warnings = made(&keys).warnings().to_vec();
    assert_eq!((warnings[0].code, warnings[0].pointer.as_deref()), ("many-layers", Some("/spotLayers")));
    assert_eq!(made(&with(keys, json!({"spotLayers": "shared"}))).warnings(), []);
}
