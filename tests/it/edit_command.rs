//! `tilewright edit` on generated maps.

use serde_json::{Value, json};

use crate::program::Workshop;
use crate::validate_command::hamlet;

const MAP: &str = "maps/hamlet.json";
const EDITABLE: [(&str, &str); 3] = [("tiled", "shared"), ("tiled", "perCopy"), ("reldens", "perCopy")];

/// Makes an edit that brings no fault.
#[track_caller]
fn edit(workshop: &Workshop, operation: &str) -> String {
    let outcome = workshop.succeed(&format!("edit {MAP} {operation}"));
    assert_eq!(outcome.stderr, "", "{operation}");
    outcome.stdout
}

fn record(workshop: &Workshop) -> Value {
    serde_json::from_str(&edit(workshop, "list --json")).unwrap()
}

fn bounds(workshop: &Workshop, id: &str) -> [i64; 2] {
    let record = record(workshop);
    let copy = record["elements"].as_array().unwrap().iter().find(|copy| copy["instanceId"] == id).unwrap();
    ["col", "row"].map(|key| copy["bounds"][key].as_i64().unwrap())
}

/// The indexes of the cells that link to the cottage's interior, from objects or from layer properties.
fn door_and_arrival(workshop: &Workshop) -> [i64; 2] {
    let (map, interior) = (workshop.json(MAP), "hamlet-cottage-n0");
    let all = |key: &'static str| {
        map["layers"].as_array().unwrap().iter().filter_map(move |layer| layer[key].as_array()).flatten()
    };
    [("door", "change-point-for-"), ("arrival", "return-point-for-")].map(|(kind, prefix)| {
        let object = all("objects").find(|object| object["type"] == kind && object.to_string().contains(interior));
        let cell = object.map(|object| ["x", "y"].map(|axis| object[axis].as_f64().unwrap() as i64 / 16));
        let property = all("properties").find(|property| property["name"] == format!("{prefix}{interior}"));
        cell.map(|[x, y]| y * 36 + x).or_else(|| property?["value"].as_i64()).unwrap()
    })
}

#[test]
fn a_house_takes_its_door_along_and_moving_back_restores_every_byte() {
    for (target, layers) in EDITABLE {
        let workshop = hamlet(target, layers);
        let (before, [column, row]) = (workshop.contents("maps"), bounds(&workshop, "cottage0"));
        let links = door_and_arrival(&workshop);
        let said = workshop.succeed(&format!("edit {MAP} move cottage0 1 -1")).stderr;
        assert!(
            said.lines().count() == 2 && said.contains("\"cottage0\" has lost its road") && said.contains("road-left"),
            "{said}"
        );
        assert_eq!(bounds(&workshop, "cottage0"), [column + 1, row - 1]);
        assert_eq!(door_and_arrival(&workshop), links.map(|index| index + 1 - 36));
        workshop.succeed("validate maps");
        edit(&workshop, "move cottage0 -1 1");
        assert!(workshop.contents("maps") == before, "{target} {layers}");
    }
}

#[test]
fn objects_follow_their_copy() {
    let workshop = hamlet("tiled", "shared");
    let signs = || -> Vec<Value> {
        let map = workshop.json(MAP);
        let layers = map["layers"].as_array().unwrap().iter().filter(|layer| layer["name"] != "markers");
        layers.filter_map(|layer| layer["objects"].as_array()).flatten().map(|sign| sign["y"].clone()).collect()
    };
    let before = signs();
    workshop.succeed(&format!("edit {MAP} move signpost0 0 1"));
    assert_eq!(signs()[0].as_f64().unwrap() - before[0].as_f64().unwrap(), 16.0);
    edit(&workshop, "delete signpost0");
    assert_eq!(signs().len(), before.len() - 1);
}

#[test]
fn an_edit_that_breaks_a_link_says_so_and_strict_refuses_it() {
    for (target, layers) in EDITABLE {
        let workshop = hamlet(target, layers);
        let expected = "hamlet-cottage-n0: a door that leads to \"hamlet\" no longer has an arrival there";
        assert!(workshop.fail(&format!("edit {MAP} delete cottage0 --strict")).contains(expected));
        assert!(workshop.succeed(&format!("edit {MAP} delete cottage0")).stderr.contains(expected));
        assert!(!String::from_utf8(workshop.read(MAP)).unwrap().contains("hamlet-cottage-n0"));
    }
}

#[test]
fn merging_keeps_the_picture_also_as_tmx_in_another_folder() {
    let workshop = hamlet("tiled", "perCopy");
    workshop.write("other/keep", "");
    edit(&workshop, "merge base collisions over-player --out other/merged.tmx");
    workshop.succeed("edit other/merged.tmx move oak0 0 0");
    let text = String::from_utf8(workshop.read("other/merged.tmx")).unwrap();
    assert!(text.starts_with("<?xml") && text.contains("\"merge-collisions\"") && !text.contains("oak0-collisions"));
    workshop.succeed(&format!("render {MAP} --out before.png"));
    workshop.succeed("render other/merged.tmx --out after.png");
    assert!(workshop.read("before.png") == workshop.read("after.png"));
}

#[test]
fn a_shrunk_map_keeps_its_frame_its_entrance_and_its_links() {
    for (target, layers) in [("tiled", "shared"), ("reldens", "shared"), ("reldens", "perCopy")] {
        let workshop = hamlet(target, layers);
        assert!(workshop.fail(&format!("edit {MAP} shrink 30 30")).contains("would-cut"));
        edit(&workshop, "shrink 2 2 --anchor center");
        assert_eq!(workshop.json(MAP)["width"], 34);
        let mut config = workshop.json("hamlet.json");
        config["minimumDistanceFromBorders"] = json!(0);
        workshop.write("hamlet.json", config.to_string());
        let outcome = workshop.run("validate maps --config hamlet.json");
        assert_eq!(outcome.stdout, "no faults in 2 maps\n", "{target} {layers}");
    }
}

#[test]
fn a_record_adds_a_copy_with_its_marker() {
    let workshop = hamlet("tiled", "shared");
    let mut changed = record(&workshop);
    let copies = changed["elements"].as_array_mut().unwrap();
    let mut oak = copies.iter().find(|copy| copy["instanceId"] == "oak0").unwrap().clone();
    (oak["instanceId"], oak["index"]) = (json!("oak9"), json!(9));
    copies.push(oak.clone());
    workshop.write("record.json", changed.to_string());
    assert!(workshop.fail(&format!("edit {MAP} rebuild record.json")).contains("overlap"));

    let [column, row] = bounds(&workshop, "oak0");
    let to_corner = |place: &mut Value| {
        place["col"] = json!(place["col"].as_i64().unwrap() - column + 1);
        place["row"] = json!(place["row"].as_i64().unwrap() - row + 1);
    };
    to_corner(&mut oak["bounds"]);
    let layers = oak["layers"].as_array_mut().unwrap().iter_mut();
    layers.flat_map(|layer| layer["tiles"].as_array_mut().unwrap()).for_each(to_corner);
    *changed["elements"].as_array_mut().unwrap().last_mut().unwrap() = oak;
    workshop.write("record.json", changed.to_string());
    edit(&workshop, "rebuild record.json");
    assert_eq!(record(&workshop), changed);
}

#[test]
fn copies_that_share_layers_without_markers_are_left_alone() {
    let workshop = hamlet("reldens", "shared");
    assert!(workshop.fail(&format!("edit {MAP} move oak0 1 0")).contains("elementLayers perCopy"));
}
