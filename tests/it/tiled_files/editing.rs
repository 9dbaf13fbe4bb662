//! What `edit` keeps and notices.

use serde_json::{Value, json};

use super::art::*;
use super::forms::self_contained;
use super::layers::{closed_to_paths, pen};
use crate::program::Workshop;

#[test]
fn moving_a_house_from_its_road_gives_a_warning() {
    let workshop = Workshop::new();
    for target in [json!({}), json!({"target": "reldens", "elementLayers": "perCopy"})] {
        let keys = json!({
            "mapSize": {"mapWidth": 30, "mapHeight": 24}, "tilesets": ["builtin:tilesets/outdoor.tsj"], "mainPathSize": 1,
            "terrain": {"ground": "grass", "path": "road"},
            "layerElementsFiles": {"inn": "builtin:town/inn.tmj"}, "elementsQuantity": {"inn": 1},
        });
        workshop.write("config.json", config(&[], with(keys, target)).to_string());
        workshop.succeed("generate config.json --out out");
        assert!(workshop.fail("edit out/map.json move inn0 10 -8 --strict").contains("lost its road"));
        let said = workshop.succeed("edit out/map.json move inn0 10 -8").stderr;
        assert!(said.contains("road-missing") && said.contains("the door of \"inn0\" has lost its road"), "{said}");
        assert_eq!(workshop.succeed("edit out/map.json move inn0 -10 8").stderr, "");
    }
}

fn workshop_with(map: &Value) -> Workshop {
    let workshop = Workshop::new();
    workshop.write("maps/map.json", map.to_string());
    pictures().into_iter().for_each(|(name, bytes)| workshop.write(&format!("maps/{name}"), bytes));
    workshop
}

#[test]
fn file_properties_still_lead_to_their_files_from_another_folder() {
    let files = [("text", "texts/a.txt"), ("lost", "gone.txt"), ("none", ""), ("far", "https://example.org/a")];
    let named = json!({"properties": files.map(|(name, file)| property(name, "file", file))});
    let things = with(object_layer("things", [with(json!({"id": 1}), named.clone())]), named.clone());
    let group = with(json!({"type": "group", "name": "g", "layers": [things]}), named.clone());
    let mut map = with(drawing([floor(), group]), named.clone());
    map["tilesets"][1] =
        with(with(map["tilesets"][1].take(), named.clone()), json!({"tiles": [with(json!({"id": 0}), named)]}));
    let workshop = workshop_with(&map);
    workshop.write("maps/texts/a.txt", "mine");
    workshop.write("other/texts/a.txt", "another");
    workshop.succeed("edit maps/map.json shrink 1 0 --force --out other/map.json");
    let edited = workshop.json("other/map.json");
    for holder in
        ["", "/layers/1", "/layers/1/layers/0", "/layers/1/layers/0/objects/0", "/tilesets/1", "/tilesets/1/tiles/0"]
    {
        let values = files.map(|(name, _)| value_of(edited.pointer(holder).unwrap(), name));
        assert_eq!(values, ["../maps/texts/a.txt", "../maps/gone.txt", "", "https://example.org/a"], "{holder}");
    }
}

#[test]
fn an_object_is_where_its_tileset_aligns_it() {
    let mut map = drawing([floor(), object_layer("things", [tile_object(1, RED, 8, 4)])]);
    assert!(workshop_with(&map).fail("edit maps/map.json shrink 1 0").contains("would-cut"));
    map["tilesets"][0]["objectalignment"] = "topright".into();
    let workshop = workshop_with(&map);
    workshop.succeed("edit maps/map.json shrink 1 0");
    let edited = workshop.json("maps/map.json");
    assert_eq!(
        [&edited["layers"][1]["objects"][0]["x"], &edited["tilesets"][0]["objectalignment"]],
        [&json!(8), &json!("topright")]
    );
}

#[test]
fn an_embedded_picture_stays_in_tmx_and_is_refused_for_json() {
    let workshop = Workshop::new();
    let wider = String::from_utf8(self_contained("", b"base")).unwrap().replace(r#"width="1""#, r#"width="2""#);
    workshop.write("map.tmx", wider.replace(">2<", ">2,2<"));
    assert!(workshop.fail("edit map.tmx shrink 1 0 --out map.json").contains("embedded picture"));
    workshop.succeed("edit map.tmx shrink 1 0");
    workshop.succeed("render map.tmx --out map.png");
}

#[test]
fn the_cells_that_a_copy_closes_to_path_finding_follow_it() {
    let workshop = workshop_with(&pen());
    let keys = json!({"target": "reldens", "elementLayers": "perCopy", "mapCenteredElements": {"a": 1}, "layerElementsFiles": {"a": "maps/map.json"}});
    workshop.write("config.json", config(&["a"], keys).to_string());
    workshop.succeed("generate config.json --out out");
    workshop.succeed("validate out --config config.json");
    let closed = || closed_to_paths(&workshop.json("out/map.json"));
    let [middle] = closed()[..] else { panic!("not one cell is closed") };
    workshop.succeed("edit out/map.json move a0 1 1");
    assert_eq!(closed(), [middle + 15]);
    workshop.succeed("edit out/map.json delete a0");
    assert!(closed().is_empty());
}
