//! `tilewright validate` on generated maps, whole and damaged.

use serde_json::{Value, json};

use crate::program::Workshop;

/// Generates a cottage with its interior and some trees, as `maps/hamlet.json`. `hamlet.json` is the config.
pub fn hamlet(target: &str, layers: &str) -> Workshop {
    let town: Value = serde_json::from_slice(&crate::program::art("town.json")).unwrap();
    let mut quantities = town["elementsQuantity"].as_object().unwrap().clone();
    quantities.values_mut().for_each(|quantity| *quantity = json!(0));
    quantities.extend([("cottage", 1), ("signpost", 1), ("oak", 3)].map(|(name, copies)| (name.into(), json!(copies))));
    let config = json!({
        "preset": "town", "mapName": "hamlet", "seed": 1, "target": target, "elementLayers": layers, "town": null,
        "mapSize": {"mapWidth": 36, "mapHeight": 36}, "minimumDistanceFromBorders": 6,
        "minimumElementsFreeSpaceAround": 2, "elementsQuantity": quantities,
    });
    let workshop = Workshop::new();
    workshop.write("hamlet.json", config.to_string());
    workshop.succeed("generate hamlet.json --out maps");
    workshop
}

fn report(workshop: &Workshop, arguments: &str) -> Value {
    let outcome = workshop.run(&format!("validate {arguments} --json"));
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{}", outcome.stderr));
    assert_eq!(outcome.status, i32::from(report["valid"] != true));
    report
}

fn codes(report: &Value) -> Vec<&str> {
    report["faults"].as_array().unwrap().iter().map(|fault| fault["code"].as_str().unwrap()).collect()
}

/// Erases the first tile of the layer `name` that has only ground with it, and returns its column and row.
fn erase_first_tile(workshop: &Workshop, name: &str) -> Value {
    let mut map = workshop.json("maps/hamlet.json");
    let layers = map["layers"].as_array_mut().unwrap();
    let is_alone_at = |index: usize| {
        let drawn = layers.iter().filter(|layer| layer["data"][index].as_u64().is_some_and(|gid| gid != 0));
        drawn.map(|layer| layer["name"].as_str().unwrap()).filter(|name| !name.starts_with("ground")).eq([name])
    };
    let index = (0..36 * 36).find(|&index| is_alone_at(index)).unwrap();
    layers.iter_mut().find(|layer| layer["name"] == name).unwrap()["data"][index] = json!(0);
    workshop.write("maps/hamlet.json", map.to_string());
    json!([index % 36, index / 36])
}

#[test]
fn a_config_finds_the_damaged_copy_that_the_map_alone_cannot_show() {
    for (target, code) in [("tiled", "missing-tile"), ("reldens", "copy-count")] {
        let workshop = hamlet(target, "shared");
        assert_eq!(workshop.succeed("validate maps --config hamlet.json").stdout, "no faults in 2 maps\n");
        erase_first_tile(&workshop, "over-player");
        assert_eq!(codes(&report(&workshop, "maps")), [""; 0]);
        assert_eq!(codes(&report(&workshop, "maps --config hamlet.json")), [code]);
    }
}

#[test]
fn a_fault_names_its_map_layer_and_cell() {
    let workshop = hamlet("reldens", "shared");
    let cell = erase_first_tile(&workshop, "path");
    let message = "terrain ends beside this cell without its edge tile";
    let fault = json!({"code": "seam", "message": message, "map": "hamlet", "layer": "path", "cell": cell});
    assert_eq!(report(&workshop, "maps")["faults"], json!([fault]));
    let text =
        format!("hamlet, layer path, column {}, row {}: {message} [seam]\n1 fault in 2 maps\n", cell[0], cell[1]);
    assert_eq!(workshop.run("validate maps").stdout, text);
}

#[test]
fn a_missing_map_is_a_fault_only_if_the_folder_was_given() {
    let workshop = hamlet("tiled", "shared");
    workshop.write("maps/hamlet-cottage-n0.json", "{\"layers\": [");
    assert_eq!(codes(&report(&workshop, "maps")), ["unreadable-map"]);
    assert!(workshop.fail("validate maps/hamlet-cottage-n0.json").contains("hamlet-cottage-n0.json"));
    std::fs::remove_file(workshop.path("maps/hamlet-cottage-n0.json")).unwrap();
    assert_eq!(codes(&report(&workshop, "maps")), ["unknown-map"; 2]);
    let alone = report(&workshop, "maps/hamlet.json");
    assert_eq!(alone["unchecked"], json!(["hamlet: the door to \"hamlet-cottage-n0\", as that map was not given"]));
    assert_eq!(alone["valid"], true);

    workshop.write("elsewhere/hamlet.json", workshop.read("maps/hamlet.json"));
    let apart = report(&workshop, "maps/hamlet.json elsewhere/hamlet.json");
    assert_eq!((codes(&apart), &apart["faults"][0]["map"]), (vec!["missing-file"], &json!("elsewhere/hamlet")));
    assert!(workshop.fail("validate .").contains("no-maps"));
}
