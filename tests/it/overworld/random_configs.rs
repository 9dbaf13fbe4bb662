//! Random configs: each gives a valid map with all its copies, or an error that its cause explains.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};
use serde_json::{Value, json};

use super::{hamlet, interiors, spots::caverns};
use crate::reading::{GameMap, generate, with};

/// An object in which each key is absent, or has one of its values.
fn some_of(keys: Value) -> impl Strategy<Value = Value> {
    let entry = |(key, values): (&String, &Value)| {
        let (key, values) = (key.clone(), prop::sample::select(values.as_array().unwrap().clone()));
        prop::option::weighted(0.35, values.prop_map(move |value| (key.clone(), value)))
    };
    let entries: Vec<_> = keys.as_object().unwrap().iter().map(entry).collect();
    entries.prop_map(|entries| Value::Object(entries.into_iter().flatten().collect()))
}

fn common_keys() -> impl Strategy<Value = Value> {
    let size = |width: u32, height: u32| json!({"mapWidth": width, "mapHeight": height});
    some_of(json!({
        "target": ["reldens"], "factor": [2], "elementLayers": ["perCopy"],
        "mapSize": [size(1, 1), size(14, 60), size(48, 40), size(70, 64)], "placeRejectResolver": ["autoGrow", "moveElements"],
        "minimumDistanceFromBorders": [0, 3], "minimumElementsFreeSpaceAround": [0, 2, 4], "freeSpaceTilesQuantity": [0, 6],
        "blockMapBorder": [false, true], "isBorderWalkable": [true], "mainPathSize": [0, 1, 6], "pathSize": [1, 2, 3],
        "entryPosition": ["top-left", "down-middle", "down-right"], "entryPositionSize": [1, 4], "entryPositionFrom": ["far"],
        "nextMapName": ["next"], "previousMapName": ["previous"],
        "placeElementsOrder": ["inOrder"], "placeElementsCloserToBorders": [true], "randomizeQuantities": [true],
        "defaultElementsAllowPathsInFreeSpace": [false], "allowPlacePathOverElementsFreeArea": [true],
        "sortPositionsRelativeToTheMapCenter": [false], "cleanPathBorderTilesFromElements": [true],
        "applyGroundAsPathTilePostProcess": [true], "variableTilesPercentage": [15, 100],
        "autoMergeLayersByKeys": [["collisions"], ["oak", "path"], ["o"]],
    }))
}

fn hamlets() -> impl Strategy<Value = Value> {
    let spot = some_of(json!({
        "isElement": [true], "walkable": [true], "markPercentage": [35, 75], "applyCornersTiles": [true], "quantity": [0, 3],
        "splitBordersInLayers": [true], "placeRandomPath": [true], "depth": [true, 3], "mapCentered": [1], "freeSpaceAround": [0, 2],
    }));
    let bands = json!([{"name": "water", "share": 0.25, "walkable": false}, {"name": "grass", "share": 0.5}, {"name": "forest", "share": 0.25}]);
    let own = some_of(json!({
        "elementsQuantity": [{}, {"cottage": 7}, {"cottage": 3, "inn": 2, "oak": 25, "signpost": 4}],
        "mapCenteredElements": [{"inn": 1}, {"oak": 2, "cottage": 1}], "collisionLayersForPaths": [["over-player"]],
        "town": [{"streets": true}, {"square": 5}, {"square": 8, "streets": true, "groves": {"oak": 1}, "roadside": ["signpost"]}],
        "generateElementsPath": [false], "applySurroundingPathTiles": [false], "splitBordersInLayers": [true],
        "splitBordersLayerSuffix": ["-collisions"], "associationsProperties": [interiors()["associationsProperties"]],
        "terrain": [{"ground": "grass", "path": "road", "bands": bands, "rivers": 2, "bridge": "bridge"}],
    }));
    (own, prop::option::of(spot)).prop_map(|(own, spot)| {
        let spots = spot.map(|spot| json!({"s": with(json!({"tilesKey": "sand", "width": 9, "height": 8}), spot)}));
        with(hamlet(own), json!({"groundSpots": spots}))
    })
}

fn check(cases: u32) {
    let settings = ProptestConfig { cases, failure_persistence: None, ..ProptestConfig::default() };
    let mut runner = TestRunner::new_with_rng(settings, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let configs = (prop_oneof![4 => hamlets(), 1 => Just(caverns())], common_keys(), 0..1000u64);
    let refused = Cell::new(0);
    let outcome = runner.run(&configs, |(base, common, seed)| {
        let keys = with(with(base, common), json!({"seed": seed}));
        match generate(&keys) {
            Ok(bundle) if keys["target"].is_null() => {
                let asked = keys["elementsQuantity"]
                    .as_object()
                    .into_iter()
                    .flatten()
                    .filter_map(|(_, copies)| copies.as_u64());
                prop_assert_eq!(GameMap::first(&bundle).all("element").count() as u64, asked.sum::<u64>(), "{}", keys);
            }
            Ok(_) => {}
            Err(error) => {
                let is_cramped =
                    !keys["mapSize"].is_null() && ["map-too-small", "unreachable-anchor"].contains(&error.code());
                refused.set(refused.get() + 1);
                prop_assert!(is_cramped, "{error}\n{keys}");
            }
        }
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    // About a tenth have a `mapSize` that is far too small.
    assert!(100 * refused.get() <= 18 * cases, "{} of {cases} were refused", refused.get());
}

#[test]
fn random_configs_give_valid_maps() {
    check(150);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_random_configs() {
    check(20_000);
}
