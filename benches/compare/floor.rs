//! A warm library call against the floor: `serde_json` writing the finished map and doing nothing else.

use std::hint::black_box;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tilewright::{Config, Generator};

use crate::measure::{Outcome, print_row, seconds, time};

const RUNS: u64 = 201;

/// Cells are plain numbers here, which `serde_json` writes several times faster than its own `Value`s.
#[derive(Deserialize, Serialize)]
struct Finished {
    layers: Vec<Layer>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize, Serialize)]
struct Layer {
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<Vec<u32>>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

pub fn run() -> Outcome<()> {
    let size = json!({"mapWidth": 256, "mapHeight": 256});
    compare("town", json!({"preset": "town", "mapSize": size}))?;
    compare("wilds", json!({"preset": "wilds", "mapSize": size, "landmarks": landmarks(8)}))?;
    compare("dungeon, one floor", json!({"preset": "dungeon", "mapSize": size, "dungeon": {"floors": 1}}))
}

/// The landmarks of `wilds`, with `count` of each.
pub fn landmarks(count: u64) -> Value {
    ["camp", "ruin", "cave-mouth", "stone-circle"].into_iter().map(|name| (name, json!({"count": count}))).collect()
}

fn compare(name: &str, keys: Value) -> Outcome<()> {
    let (generator, text) = (Generator::new(), keys.to_string());
    let make = |seed: u64| generator.generate(&Config::from_json(&text)?.with("seed", seed))?.first_map();
    let first = make(0)?;
    let ours = seconds(RUNS, |seed| Ok(make(seed).map(|bytes| drop(black_box(bytes)))?))?;
    let floor = floor_of(&first, RUNS)?;
    print_row(&format!("Library call: {name}, 256x256"), &time(ours), &time(floor), ours / floor);
    Ok(())
}

/// The seconds in which `serde_json` writes `map` into a ready buffer.
pub fn floor_of(map: &[u8], runs: u64) -> Outcome<f64> {
    let (finished, mut bytes): (Finished, _) = (serde_json::from_slice(map)?, Vec::with_capacity(map.len()));
    seconds(runs, |_| {
        bytes.clear();
        Ok(serde_json::to_writer(black_box(&mut bytes), &finished)?)
    })
}
