//! What an endless world cannot be, or has not.

use serde_json::json;
use tilewright::grid::Rect;
use tilewright::{Config, ErrorKind, Options};

use super::{config, window};
use crate::reading::GENERATOR;

#[test]
fn a_key_that_it_cannot_serve_is_named() {
    let cases = [
        (json!({"target": "reldens"}), "/target"),
        (json!({"mapNames": ["one", "two"]}), "/mapNames"),
        (json!({"elementLayers": "perCopy"}), "/elementLayers"),
        (json!({"endless": {"chunkSize": 15}}), "/endless/chunkSize"),
        (json!({"endless": {"chunkSize": 257}}), "/endless/chunkSize"),
        (json!({"endless": {"sea": 0.2}, "land": {"water": false}}), "/endless/sea"),
    ];
    for (keys, pointer) in cases {
        assert_eq!(GENERATOR.generate(&config(1, 64, keys.clone())).unwrap_err().pointer(), Some(pointer), "{keys}");
    }
    let error = GENERATOR.generate_with(&Config::preset("village"), &Options::new().chunks(0, 0, 1, 1)).unwrap_err();
    assert_eq!(error.pointer(), Some("/endless"));
}

#[test]
fn the_keys_of_edges_are_warned_of() {
    let keys = json!({"mapSize": {"mapWidth": 9, "mapHeight": 9}, "exits": ["west"], "land": {"coast": ["south"]}});
    let bundle = GENERATOR.generate(&config(1, 16, keys)).unwrap();
    let warned: Vec<_> = bundle.warnings().iter().filter_map(|warning| warning.pointer.as_deref()).collect();
    assert_eq!(warned, ["/mapSize", "/exits", "/land/coast"]);
}

#[test]
fn a_village_that_no_district_holds_gets_a_warning() {
    let bundle = window(&config(1, 16, json!({"settlement": {"total": 41}})), Rect::new(0, 0, 1, 1));
    assert!(bundle.warnings().iter().any(|warning| warning.pointer.as_deref() == Some("/settlement/total")));
}

#[test]
fn a_name_or_a_window_past_the_limits_is_refused() {
    let kind = |options: Options| {
        GENERATOR.generate_with(&config(1, 256, json!({"dryRun": false})), &options).unwrap_err().kind()
    };
    let names = [
        "endless",
        "endless_1",
        "endless_01_2",
        "endless_1_2x",
        "town_1_2",
        "endless_2000001_0",
        "endless_0_-99999999999",
    ];
    for name in names.into_iter().chain(["endless_0_0-inn-n70000"]) {
        assert_eq!(kind(Options::new().only_map(name)), ErrorKind::NotFound, "{name}");
    }
    assert_eq!(kind(Options::new().chunks(i32::MIN, 0, 1, 1)), ErrorKind::NotFound);
    assert_eq!(kind(Options::new().chunks(5, 0, u32::MAX, 1)), ErrorKind::NotFound);
    assert_eq!(kind(Options::new().chunks(0, 0, 1_000_000, 1_000_000)), ErrorKind::Limit);
    assert_eq!(kind(Options::new().chunks(0, 0, 0, 1)), ErrorKind::Invalid);
}

#[test]
fn the_farthest_chunks_can_be_made() {
    for name in ["endless_2000000_-2000000", "endless_-2000000_-2000000"] {
        let bundle = GENERATOR.generate_with(&config(1, 256, json!({})), &Options::new().only_map(name)).unwrap();
        assert_eq!(crate::reading::json_file(&bundle, "endless.world")["maps"][0]["x"], 0);
    }
}
