//! A key that cannot take effect is never ignored in silence.

use serde_json::{Value, json};
use tilewright::{Config, Generator, Memory};

use super::{hamlet, interiors};
use crate::reading::{made, with};

fn ignored(keys: &Value) -> Vec<String> {
    let bundle = made(keys);
    let ignored = bundle.warnings().iter().filter(|warning| warning.code == "ignored-key");
    ignored.map(|warning| warning.pointer.clone().unwrap()).collect()
}

#[test]
fn a_key_that_needs_another_is_named() {
    let spot = json!({"s": {"width": 4, "height": 4, "walkable": true, "placeRandomPath": true}});
    let cases = [
        (json!({"mapNames": ["a"]}), "/mapName"),
        (json!({"mapName": null, "mapTitle": "Home"}), "/mapTitle"),
        (json!({"mapNames": ["a"], "generatorType": "elements-object-loader"}), "/mapNames"),
        (with(interiors(), json!({"generatorType": "elements-object-loader"})), "/associationsProperties"),
        (json!({"chainMainPaths": true}), "/chainMainPaths"),
        (json!({"entryPositionFrom": "far"}), "/entryPositionFrom"),
        (json!({"nextMapName": "far", "generatedMainPathIndexes": [{"x": 4, "y": 1}]}), "/generatedMainPathIndexes"),
        (json!({"mainPathSize": 0, "previousMainPath": [{"x": 4, "y": 1}]}), "/previousMainPath"),
        (json!({"previousMapSize": {"mapWidth": 9, "mapHeight": 9}}), "/previousMapSize"),
        (
            json!({"placeElementsOrder": "inOrder", "placeElementsCloserToBorders": true}),
            "/placeElementsCloserToBorders",
        ),
        (json!({"terrain": {"ground": "grass", "path": "road", "scale": 9}}), "/terrain/scale"),
        (json!({"town": {"paving": "paving"}}), "/town/paving"),
        (json!({"groundSpots": spot}), "/groundSpots/s/placeRandomPath"),
        (json!({"layoutSettings": {"rooms": 3}}), "/layoutSettings"),
    ];
    for (keys, pointer) in cases {
        assert_eq!(ignored(&hamlet(keys.clone())), [pointer], "{keys}");
    }
}

#[test]
fn defaults_and_the_keys_of_a_preset_are_not_the_users_to_mend() {
    assert!(
        ignored(&hamlet(json!({"chainMainPaths": false, "entryPositionFrom": "", "previousMainPath": []}))).is_empty()
    );
    assert!(ignored(&json!({"preset": "town", "seed": 1, "mapNames": ["a"], "town": {"square": 0}})).is_empty());
}

#[test]
fn what_an_interior_cannot_have_is_named() {
    let cases = json!({
        "layout": "dungeon", "dungeon": {"rooms": 3}, "preset": "caves", "seed": 0, "target": "reldens", "mapName": "den",
        "mainPathSize": 2, "nextMapName": "far", "compositeElementsFile": "den.json", "associationsProperties": {"factor": 2},
    });
    for (key, value) in cases.as_object().unwrap() {
        let mut keys = hamlet(interiors());
        keys["associationsProperties"][key] = value.clone();
        assert_eq!(ignored(&keys), [format!("/associationsProperties/{key}")]);
    }
}

#[test]
fn so_is_such_a_property_of_a_door() {
    let text = include_str!("../../../elements/town/cottage.tmj").replace("../tilesets", "builtin:tilesets");
    let mut cottage: Value = serde_json::from_str(&text.replace("interiors/", "builtin:interiors/")).unwrap();
    let door = cottage["layers"].as_array_mut().unwrap().iter_mut().find(|layer| layer["name"] == "change-points");
    door.unwrap()["properties"]
        .as_array_mut()
        .unwrap()
        .push(json!({"name": "layout", "type": "string", "value": "dungeon"}));
    let keys = with(
        hamlet(interiors()),
        json!({"layerElementsFiles": {"cottage": "c.tmj"}, "elementsQuantity": {"cottage": 1}}),
    );
    let generator = Generator::with_assets(Memory::new().with("c.tmj", cottage.to_string()));
    let bundle = generator.generate(&Config::from_json(keys.to_string()).unwrap()).unwrap();
    assert!(bundle.warnings()[0].message.starts_with("the property layout of the door"), "{:?}", bundle.warnings());
}
