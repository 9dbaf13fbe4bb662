//! Configs from text to settings.

mod agreement;
mod bounds;
mod reference;

use serde_json::{Value, json};

use super::*;
use crate::assets::{BuiltIn, Files, Memory};
use crate::error::Result;
use crate::format::Properties;
use crate::limits::Limits;
use crate::random::Seed;

fn resolve_among(assets: &Memory, text: &str) -> Result<Resolved> {
    resolve(&Config::from_json(text)?, Files { assets, limits: &Limits::default() }, true)
}

fn resolved(config: Value) -> Resolved {
    resolve_among(&Memory::new(), &config.to_string()).unwrap()
}

fn refusal(config: Value) -> String {
    resolve_among(&Memory::new(), &config.to_string()).unwrap_err().to_string()
}

fn warnings(config: &Resolved) -> Vec<(&str, &str)> {
    config.warnings.iter().map(|warning| (warning.code, warning.pointer.as_deref().unwrap())).collect()
}

fn names(config: &Resolved) -> Vec<&str> {
    config.maps.iter().map(|map| map.map_name.as_str()).collect()
}

#[test]
fn dotted_keys_lead_into_objects_and_lists() {
    let mut config = Config::default().with("a", 1).with("a.b", json!([{"c": 1}])).with("a.b.0.d", 2);
    assert_eq!(config.get("a"), Some(&json!({"b": [{"c": 1, "d": 2}]})));
    assert_eq!(config.remove("a.b.0.c"), Some(json!(1)));
    assert_eq!(config.remove("a.x.y"), None);
    assert_eq!(config.remove("a"), Some(json!({"b": [{"d": 2}]})));
}

#[test]
fn broken_text_is_refused_with_its_place() {
    assert!(Config::from_json("{\n\"a\": 1,\n}").unwrap_err().message().contains("line 3"));
    assert!(Config::from_json("{\n  \"é\": NaN\n}").unwrap_err().message().ends_with("near `\"é\": NaN`"));
    assert_eq!(Config::from_json(" \n").unwrap_err().message(), "the config is empty");
    assert_eq!(Config::from_json("[]").unwrap_err().code(), "bad-config");
    assert_eq!(Config::from_json("{} {}").unwrap_err().code(), "bad-json");
    assert_eq!(Config::from_json("[".repeat(100_000)).unwrap_err().code(), "bad-json");
    assert_eq!(Config::from_json("\u{feff}{\r\n}\r\n"), Ok(Config::default()));
}

#[test]
fn a_repeated_key_warns_and_the_last_counts() {
    let config = resolve_among(&Memory::new(), r#"{"town": {"square": 3, "square": 5}}"#).unwrap();
    assert_eq!(config.settings.town.square, 5);
    assert_eq!(warnings(&config), [("repeated-key", "/town/square")]);
}

#[test]
fn seeds_are_exact_and_text_equals_its_number() {
    let seed = |seed: Value| resolved(json!({"seed": seed})).seed;
    assert_eq!(seed(json!(u64::MAX)), Some(Seed(u64::MAX)));
    assert_eq!(seed(json!(u64::MAX.to_string())), Some(Seed(u64::MAX)));
    assert_eq!([seed(json!("42")), seed(json!(42.0))], [Some(Seed(42)); 2]);
    assert_eq!(seed(json!("moss")), Some(Seed::from_text("moss")));
    assert_eq!(seed(Value::Null), None);
    for bad in [json!(-1), json!(1.5), json!(1e20), json!(true)] {
        assert!(refusal(json!({"seed": bad})).starts_with("/seed: "));
    }
}

#[test]
fn null_is_the_default_and_text_stands_for_numbers_and_booleans() {
    let config = resolved(json!({
        "$schema": "x", "pathSize": null, "mainPathSize": " 3 ", "blockMapBorder": "TRUE", "mapName": 7,
        "variableTilesPercentage": "12.5", "elementsQuantity": {"a": "2", "b": null, "c": 4.0},
        "groundSpots": {"s": {"depth": "2", "borderInnerWalls": "false"}, "t": {"depth": "ground"}},
    }));
    let settings = &config.settings;
    assert_eq!((settings.paths.path_size, settings.paths.main_path_size), (1, 3));
    assert!(settings.frame.block_map_border && !settings.ground_spots["s"].border_inner_walls.is_on());
    assert_eq!(settings.ground.variable_tiles_percentage, 12.5);
    assert_eq!(json!(settings.placement.elements_quantity), json!({"a": 2, "c": 4}));
    assert_eq!(settings.ground_spots["s"].depth, Depth::Position(2));
    assert_eq!(settings.ground_spots["t"].depth, Depth::Above("ground".into()));
    assert_eq!((names(&config), warnings(&config)), (vec!["7"], vec![]));
}

#[test]
fn a_wrong_value_is_refused_with_its_pointer_and_what_is_allowed() {
    for (config, message) in [
        (json!({"mainPathSize": -3}), "/mainPathSize: -3 is not allowed here; use a whole number from 0 to 65535"),
        (
            json!({"elementsQuantity": {"a/b": 5e9}}),
            "/elementsQuantity/a~1b: 5000000000 is not allowed here; use a whole number from 0 to 4294967295",
        ),
        (
            json!({"target": "Tiled"}),
            r#"/target: "Tiled" is not allowed here; use "tiled" or "reldens"; the nearest is "tiled""#,
        ),
        (
            json!({"mapsInformation": [{"mapTitle": "A"}]}),
            "/mapsInformation/0: this object is not allowed here; use an object with mapName",
        ),
        (
            json!({"associationsProperties": {"blockMapBorder": "yes"}}),
            r#"/associationsProperties/blockMapBorder: "yes" is not allowed here; use true or false"#,
        ),
        (json!({"tilesets": "a.tsj"}), r#"/tilesets: "a.tsj" is not allowed here; use a list"#),
    ] {
        assert_eq!(refusal(config), message);
    }
}

#[test]
fn unknown_keys_warn_at_any_depth_and_those_of_reldens_only_when_they_ask_for_files() {
    let config = resolved(json!({
        "mainPathSzie": 1, "groundSpots": {"lake": {"widht": 3}}, "associationsProperties": {"pathsize": 2},
        "debugPathsGrid": true, "writeCroppedElementsFiles": false, "cleanPathTilesFromElements": true, "rootFolder": "a",
    }));
    let unknown = ["/associationsProperties/pathsize", "/groundSpots/lake/widht", "/mainPathSzie"];
    assert_eq!(warnings(&config)[..3], unknown.map(|pointer| ("unknown-key", pointer)));
    assert_eq!(warnings(&config)[3..], [("ignored-key", "/debugPathsGrid")]);
    assert!(config.warnings[1].message.ends_with("\"width\""));
}

#[test]
fn the_built_in_presets_are_clean_and_name_built_in_files() {
    for name in BuiltIn::presets() {
        let config = resolved(json!({"preset": name}));
        assert_eq!((warnings(&config), config.target), (vec![], Target::Tiled), "{name}");
        let art = &config.settings.art;
        assert!(art.tilesets.iter().chain(art.layer_elements_files.values()).all(|file| file.starts_with("builtin:")));
    }
    assert_eq!(resolved(json!({})).target, Target::Reldens);
    assert_eq!(resolved(json!({"layout": "overworld"})).target, Target::Tiled);
}

#[test]
fn presets_are_merge_patches_and_may_build_on_a_built_in_one_of_their_name() {
    let assets = Memory::new()
        .with("town.json", r#"{"preset": "town", "pathSize": 3, "elementsQuantity": {"a": 1, "b": 2}}"#)
        .with("egg.json", r#"{"preset": "hen"}"#)
        .with("hen.json", r#"{"preset": "egg"}"#);
    let text = r#"{"preset": "town", "pathSize": null, "elementsQuantity": {"a": null, "c": 3}}"#;
    let config = resolve_among(&assets, text).unwrap();
    let quantities = ["a", "b", "c"].map(|name| config.settings.placement.elements_quantity.get(name).copied());
    assert_eq!((quantities, config.settings.paths.path_size), ([None, Some(2), Some(3)], 1));
    assert_eq!(names(&config), ["town"]);
    assert_eq!(resolve_among(&assets, r#"{"preset": "egg"}"#).unwrap_err().code(), "preset-cycle");
    assert_eq!(resolve_among(&assets, r#"{"preset": "../egg"}"#).unwrap_err().code(), "unknown-preset");
}

#[test]
fn the_mode_follows_from_the_keys_unless_it_is_named() {
    let all = json!({
        "mapName": "lone.json", "mapNames": ["named"], "mapsInformation": [{"mapName": "titled", "mapTitle": "T"}],
        "associationsProperties": {"pathSize": 2}, "compositeElementsFile": "c.json", "layerElementsFiles": {"a": "a.json"},
    });
    for (key, value, map, interiors, has_composite) in [
        ("generatorType", Value::Null, "titled", true, true),
        ("dryRun", json!(true), "titled", false, true),
        ("associationsProperties", json!({"dryRun": "true"}), "titled", false, true),
        ("associationsProperties", json!({}), "named", false, true),
        ("mapsInformation", Value::Null, "named", false, true),
        ("generatorType", json!("multiple-by-loader"), "named", false, true),
        ("generatorType", json!("elements-composite-loader"), "lone", false, true),
        ("generatorType", json!("elements-object-loader"), "lone", false, false),
    ] {
        let mut config = all.clone();
        config[key] = value;
        let config = resolved(config);
        let art = &config.settings.art;
        assert_eq!(
            (names(&config), config.interiors, art.has_composite()),
            (vec![map], interiors, has_composite),
            "{key}"
        );
        assert_eq!(art.layer_elements_files.is_empty(), has_composite);
    }
    assert!(resolved(json!({"layerElementsFiles": {"a": "a"}, "associationsProperties": {"pathSize": 1}})).interiors);
    assert_eq!(
        resolved(json!({"tileOptions": {"groundTile": "7", "pathTile": null}})).settings.art.gids.ground_tile,
        7
    );
    assert!(refusal(json!({"mapNames": []})).starts_with("/mapNames: no map"));
}

#[test]
fn map_names_are_bare_file_names_on_every_system() {
    for bad in
        ["", "../a", r"a\b", "C:a", "a?", "NUL", "com1.map", "a.", " a", ".", "Manifest", "a\n", &"x".repeat(201)]
    {
        assert_eq!(check_map_name(bad).unwrap_err().code(), "bad-map-name", "{bad}");
    }
    for good in ["town-001", "Città vecchia", "v1.2", "console", "com10"] {
        assert_eq!(check_map_name(good), Ok(()));
    }
    assert!(refusal(json!({"mapNames": ["Town", "town.JSON"]})).starts_with("/mapNames/1: two maps"));
    assert!(refusal(json!({"mapFileName": "../a.json"})).starts_with("/mapFileName: "));
}

#[test]
fn an_interior_takes_its_parent_then_the_overrides_then_the_door() {
    let town = resolved(json!({
        "layout": "overworld", "mapName": "town", "layerElementsFiles": {"inn": "inn.tmj"}, "tileSheetPath": "a.png",
        "groundTile": 4, "terrain": {"ground": "grass"}, "town": {"square": 5}, "entryPosition": "top-left",
        "mainPathSize": 3, "factor": 2, "elementsQuantity": {"inn": 1}, "pathSize": 2, "freeSpaceTilesQuantity": 1,
        "minimumDistanceFromBorders": 7,
        "associationsProperties": {"pathSize": 3, "freeSpaceTilesQuantity": 2, "minimumDistanceFromBorders": null},
    }));
    let door = Properties::default().with("pathSize", "4").with("mainPathSize", 9).with("elementTitle", "Inn");
    let inside = town.interior("room.tmj", &door).unwrap();
    let Settings { art, paths, size, .. } = &inside.settings;
    let expected = ArtSettings { composite_elements_file: Some("room.tmj".into()), factor: 2.0, ..Default::default() };
    assert_eq!(*art, expected);
    assert_eq!((paths.path_size, paths.main_path_size), (4, 0));
    assert_eq!((size.free_space_tiles_quantity, size.minimum_distance_from_borders), (2, 1));
    assert_eq!((inside.settings.town.square, &inside.settings.terrain.ground), (0, &None));
    assert_eq!(
        (inside.settings.frame.entry_position.as_str(), inside.settings.placement.elements_quantity.len()),
        ("", 1)
    );
    assert_eq!((inside.target, inside.interiors), (Target::Tiled, false));

    let error = town.interior("room.tmj", &Properties::default().with("entryPositionSize", "wide")).unwrap_err();
    assert!(error.message().starts_with("the property entryPositionSize of the door to room.tmj"), "{error}");
}

#[test]
fn keys_of_another_layout_give_a_warning() {
    let ignored = |preset: &str| {
        let size = json!({"mapWidth": 40, "mapHeight": 40});
        let keys = json!({"preset": preset, "dungeon": {}, "mapSize": size, "pathSize": 2, "town": null, "factor": 2});
        let config = resolved(keys);
        assert!(config.warnings.iter().all(|warning| warning.code == "ignored-key"));
        warnings(&config).into_iter().map(|(_, pointer)| pointer).collect::<String>()
    };
    assert_eq!(ignored("town"), "/dungeon");
    assert_eq!(ignored("caves"), "/pathSize");
    assert_eq!(ignored("word-board"), "/dungeon/mapSize/pathSize");
}
