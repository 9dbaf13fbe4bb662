//! Learning art from finished maps.

#[cfg(feature = "cli")]
mod command;
mod dialects;
mod drawn;
mod round_trip;
mod samples;

use serde_json::{Value, json};
use tilewright::{Bundle, Config, Generator, Learned, Learner, Memory};

use crate::reading::made;

/// One of our maps, and its file.
fn ours(preset: &str, seed: u64) -> (Bundle, Value) {
    let bundle = made(&json!({"preset": preset, "seed": seed, "dryRun": true, "entities": null}));
    let map = serde_json::from_slice(&bundle.first_map().unwrap()).unwrap();
    (bundle, map)
}

/// `map` without markers, tags, Wang sets, and the names and properties of its layers.
fn stripped(map: &Value) -> Value {
    let mut map = map.clone();
    let layers = map["layers"].as_array().unwrap().iter().filter(|layer| layer["data"].is_array()).enumerate();
    let layer = |(place, own): (usize, &Value)| json!({"type": "tilelayer", "name": format!("Layer {place}"), "width": own["width"], "height": own["height"], "opacity": own["opacity"], "data": own["data"]});
    (map["layers"], map["properties"]) = (layers.map(layer).collect(), json!([]));
    let tiles = map["tilesets"][0]["tiles"].as_array().unwrap().iter().filter(|tile| tile["animation"].is_array());
    map["tilesets"][0]["tiles"] = tiles.map(|tile| json!({"id": tile["id"], "animation": tile["animation"]})).collect();
    map["tilesets"][0]["wangsets"] = json!([]);
    map
}

/// `map` as `sample.json`, beside the sheet of `bundle`.
fn files(bundle: &Bundle, map: &Value) -> Memory {
    let sheet = bundle.maps().next().unwrap().sheet();
    Memory::new().with(sheet, bundle.file(sheet).unwrap()).with("sample.json", map.to_string())
}

fn learn(bundle: &Bundle, map: &Value) -> Learned {
    Learner::new().learn(&files(bundle, map), &["sample.json"]).unwrap()
}

fn json_of(learned: &Learned, file: &str) -> Value {
    serde_json::from_slice(learned.file(file).unwrap()).unwrap()
}

/// Dots in the names of `keys` lead into objects.
fn generate(learned: &Learned, keys: Value) -> Bundle {
    let config =
        keys.as_object().unwrap().iter().fold(learned.config(), |config, (key, value)| config.with(key, value.clone()));
    Generator::with_assets(learned.clone()).generate(&config).unwrap()
}

fn element_names(learned: &Learned) -> Vec<&str> {
    learned.file_names().filter_map(|name| name.strip_prefix("elements/")?.strip_suffix(".tmj")).collect()
}
