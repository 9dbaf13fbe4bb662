//! Rooms and caves in an area of a drawn dungeon.

use serde_json::json;

use super::*;
use crate::reading::{faults, made};

/// `map` with `more` empty columns on its right.
fn widened(mut map: Value, more: usize) -> Value {
    let width = map["width"].as_u64().unwrap() as usize;
    map["width"] = (width + more).into();
    for layer in map["layers"].as_array_mut().unwrap().iter_mut().filter(|layer| layer["data"].is_array()) {
        let rows = layer["data"]
            .as_array()
            .unwrap()
            .chunks(width)
            .flat_map(|row| [row.to_vec(), vec![0.into(); more]].concat());
        (layer["data"], layer["width"]) = (rows.collect(), (width + more).into());
    }
    map
}

#[test]
fn new_rooms_and_caves_join_the_floor_that_is_drawn() {
    for preset in ["dungeon", "caves"] {
        let base = made(&json!({"preset": preset, "seed": 1, "dungeon": {"rooms": 4, "floors": 1, "locks": 0}}));
        let (file, before) = (base.file_names().next().unwrap(), widened(first_map(&base), 40));
        let [width, height] = ["width", "height"].map(|side| before[side].as_i64().unwrap());
        let place = [width - 52, 0, 52, height];
        for keys in [json!({"areas": [area(place)]}), json!({})] {
            let files = files_of(&base).with(file, before.to_string());
            let bundle = generate_from(files, with(keys.clone(), json!({"preset": preset, "baseMap": file}))).unwrap();
            let after = first_map(&bundle);
            assert_only_the_area_changed(
                &before,
                &after,
                if keys == json!({}) { [0, 0, width, height] } else { place },
                preset,
            );
            let spawn = objects(&after).into_iter().find(|own| own["type"] == "spawn").unwrap();
            let new =
                reached(&after, corners(cells_of(spawn))[0]).into_iter().filter(|cell| cell.0 >= width - 40).count();
            assert!(new > 150 && faults(&bundle).is_empty(), "{preset} {keys}: {new} {:?}", faults(&bundle));
        }
    }
}
