//! The limits on a config's size.

use serde_json::{Value, json};

use super::{resolve_among, resolved};
use crate::assets::{Files, Memory};
use crate::config::{Config, resolve};
use crate::error::{Error, Result};
use crate::format::Properties;
use crate::limits::Limits;

fn limit_at(error: &Error) -> &str {
    assert_eq!(error.code(), "limit-exceeded", "{error}");
    error.pointer().unwrap()
}

fn within(config_values: u64, config: &Value) -> [Result<()>; 2] {
    let limits = &Limits { config_values, ..Limits::default() };
    let built = Config::from(config.as_object().unwrap().clone());
    let of_built = resolve(&built, Files { assets: &Memory::new(), limits }, false).map(drop);
    [Config::from_json_within(config.to_string().as_bytes(), limits).map(drop), of_built]
}

#[test]
fn a_text_and_a_built_config_weigh_the_same() {
    // The key 2, the list 4, the object 16 + 2 + 1, and the text 2 + 3.
    let config = json!({"previousFloorData": [{"a": 0}, "x".repeat(96)]});
    assert_eq!(within(30, &config), [Ok(()), Ok(())]);
    for outcome in within(29, &config) {
        assert_eq!(limit_at(&outcome.unwrap_err()), "/previousFloorData");
    }
}

#[test]
fn reading_stops_at_the_limit() {
    let limits = Limits { config_values: 1000, ..Limits::default() };
    let text = format!(r#"{{"wordBoard": {{"moves": [{} and no JSON from here"#, r#"{"exchange": "A"},"#.repeat(100));
    assert_eq!(limit_at(&Config::from_json_within(text.as_bytes(), &limits).unwrap_err()), "/wordBoard/moves");
}

#[test]
fn settings_have_an_eighth_of_the_limit_and_art_has_all() {
    let gids = vec![1; 200];
    for art in [json!({"tiles": gids}), json!({"tileOptions": {"tiles": gids}}), json!({"notes": gids})] {
        assert_eq!(within(800, &art)[1], Ok(()), "{art}");
    }
    for (config, pointer) in [
        (json!({"groundTiles": gids}), "/groundTiles"),
        (json!({"tileOptions": {"groundTiles": gids}}), "/tileOptions/groundTiles"),
        (json!({"associationsProperties": {"tiles": gids}}), "/associationsProperties/tiles"),
    ] {
        assert_eq!(limit_at(within(800, &config)[1].as_ref().unwrap_err()), pointer);
    }
}

#[test]
fn texts_keys_and_lists_have_a_longest_length() {
    let configs = |more: usize| {
        let (text, passes) = ("x".repeat(1024 + more), vec![json!({"pass": true}); 10_000 + more]);
        [
            (json!({"mapTitle": text}), "/mapTitle"),
            (json!({"mapsInformation": [{"mapName": "a", "mapTitle": text}]}), "/mapsInformation/0/mapTitle"),
            (json!({"groundSpots": {"pond": {"depth": text}}}), "/groundSpots/pond/depth"),
            (json!({"associationsProperties": {"mapType": text}}), "/associationsProperties/mapType"),
            (json!({"layerElementsFiles": {"bag": text}}), "/layerElementsFiles/bag"),
            (json!({"layerElements": {text.as_str(): []}}), "/layerElements"),
            (json!({"wordBoard": {"moves": passes}}), "/wordBoard/moves"),
        ]
    };
    for ((fitting, _), (too_long, pointer)) in configs(0).into_iter().zip(configs(1)) {
        resolved(fitting);
        assert_eq!(limit_at(&resolve_among(&Memory::new(), &too_long.to_string()).unwrap_err()), pointer);
    }
}

#[test]
fn what_no_job_repeats_may_be_long() {
    let (text, gids) = ("A".repeat(5000), vec![0; 20_000]);
    let layer = json!({"name": "base", "data": gids, "properties": [{"name": "story", "value": text}]});
    let config = resolved(json!({
        "seed": text, "notes": text, "associatedMapsConfig": [text], "wordBoard": {"bag": text},
        "layerElements": {"oak": [layer]}, "tileMapJSON": {"layers": [layer]}, "tiles": gids,
    }));
    // Each kind of interior copies what is kept.
    assert_eq!(config.written.keys.get("associatedMapsConfig"), None);
}

#[test]
fn all_kinds_of_interior_together_have_one_limit_with_their_doors() {
    let limits = &Limits { config_values: 8000, ..Limits::default() };
    let config = Config::default().with("collisionLayersForPaths", vec!["wall"; 400]);
    let outside = || resolve(&config, Files { assets: &Memory::new(), limits }, false).unwrap();
    let (town, plain) = (outside(), Properties::default());
    let (made, refusal) = (0..).find_map(|made| Some((made, town.interior("room", &plain).err()?))).unwrap();
    assert_eq!((made, limit_at(&refusal)), (9, "/associationsProperties"));

    let door = Properties::default().with("previousFloorData", format!("[{} and no JSON", "{},".repeat(600)));
    assert_eq!(limit_at(&outside().interior("room", &door).unwrap_err()), "/associationsProperties");
}

#[test]
fn warnings_do_not_repeat_a_huge_key() {
    let text = format!(r#"{{"{}": {{{} "a": 0}}}}"#, "k".repeat(100_000), r#""a": 0,"#.repeat(200));
    let warnings = resolve_among(&Memory::new(), &text).unwrap().warnings;
    assert!(!warnings.is_empty() && warnings.iter().all(|warning| warning.to_string().len() < 1200));
}
