//! Generating into a map that exists.

mod command;
mod drawn;
mod dungeons;
mod pins;
mod rolling;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use tilewright::{Bundle, Config, Error, Generator, Memory};

use crate::reading::with;

type Cell = (i64, i64);
/// Its column, row, width and height.
type Area = [i64; 4];

fn area([x, y, width, height]: Area) -> Value {
    json!({"x": x, "y": y, "width": width, "height": height})
}

fn holds([x, y, width, height]: Area, cell: Cell) -> bool {
    (x..x + width).contains(&cell.0) && (y..y + height).contains(&cell.1)
}

fn files_of(bundle: &Bundle) -> Memory {
    bundle.file_names().fold(Memory::new(), |files, name| files.with(name, bundle.file(name).unwrap()))
}

fn generate_from(files: Memory, keys: Value) -> Result<Bundle, Error> {
    Generator::with_assets(files).generate(&Config::from_json(with(json!({"seed": 1}), keys).to_string())?)
}

fn first_map(bundle: &Bundle) -> Value {
    serde_json::from_slice(&bundle.first_map().unwrap()).unwrap()
}

fn codes(bundle: &Bundle) -> Vec<&'static str> {
    bundle.warnings().iter().map(|warning| warning.code).collect()
}

fn leaves(holder: &Value) -> Vec<&Value> {
    let layers = holder["layers"].as_array().unwrap().iter();
    layers.flat_map(|layer| if layer["type"] == "group" { leaves(layer) } else { vec![layer] }).collect()
}

/// By the name of its layer and its cell.
fn tiles(map: &Value) -> BTreeMap<(&str, Cell), u64> {
    let (width, mut all) = (map["width"].as_i64().unwrap(), BTreeMap::new());
    for layer in leaves(map) {
        let gids = (0..).zip(layer["data"].as_array().into_iter().flatten()).filter(|(_, gid)| **gid != 0);
        let name = layer["name"].as_str().unwrap();
        all.extend(gids.map(|(index, gid)| ((name, (index % width, index / width)), gid.as_u64().unwrap())));
    }
    all
}

/// The cells in which any layer differs.
fn changed_cells(before: &Value, after: &Value) -> BTreeSet<Cell> {
    let (before, after) = (tiles(before), tiles(after));
    before.keys().chain(after.keys()).filter(|key| before.get(key) != after.get(key)).map(|key| key.1).collect()
}

fn objects(map: &Value) -> Vec<&Value> {
    leaves(map).into_iter().flat_map(|layer| layer["objects"].as_array().into_iter().flatten()).collect()
}

fn cells_of(object: &Value) -> Area {
    let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| object[key].as_f64().unwrap() as i64 / 16);
    [x, if object["gid"].is_null() { y } else { y - height }, width, height]
}

fn corners([x, y, width, height]: Area) -> [Cell; 2] {
    [(x, y), (x + width - 1, y + height - 1)]
}

/// The cells that a player can walk to from `start`.
fn reached(map: &Value, start: Cell) -> BTreeSet<Cell> {
    let all = tiles(map);
    let mut open: BTreeSet<Cell> = all.keys().map(|key| key.1).collect();
    all.keys().filter(|key| key.0.to_lowercase().contains("collision")).for_each(|key| _ = open.remove(&key.1));
    let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some((x, y)) = pending.pop() {
        if open.remove(&(x, y)) {
            seen.insert((x, y));
            pending.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
        }
    }
    seen
}

/// All outside `area` is as it was, and can be walked to as before; something inside differs.
fn assert_only_the_area_changed(before: &Value, after: &Value, area: Area, case: &str) {
    let changed = changed_cells(before, after);
    assert!(!changed.is_empty(), "{case}: nothing changed");
    assert_eq!(changed.iter().find(|&&cell| !holds(area, cell)), None, "{case}");

    let is_outside = |object: &&Value| !corners(cells_of(object)).iter().all(|&cell| holds(area, cell));
    let [mut old, mut new] = [before, after].map(|map| objects(map).into_iter().filter(is_outside).collect::<Vec<_>>());
    // The arrival in front of a door goes with its house.
    let near = [area[0] - 2, area[1] - 2, area[2] + 4, area[3] + 4];
    let is_an_arrival = |object: &&Value| object["type"] == "arrival" && holds(near, corners(cells_of(object))[0]);
    old.retain(|object| !is_an_arrival(object));
    new.retain(|object| !is_an_arrival(object));
    assert_eq!(old, new, "{case}");

    let heads = |map| leaves(map).into_iter().map(|layer| json!([layer["id"], layer["name"], layer["opacity"]]));
    let old: Vec<Value> = heads(before).collect();
    assert!(heads(after).filter(|head| old.contains(head)).eq(old.clone()), "{case}");
    assert_eq!(before["properties"], after["properties"], "{case}");

    if let Some(spawn) = objects(before).into_iter().find(|object| object["type"] == "spawn") {
        let [old, new] = [before, after].map(|map| reached(map, corners(cells_of(spawn))[0]));
        assert_eq!(old.difference(&new).find(|&&cell| !holds(area, cell)), None, "{case}: cut off");
    }
}
