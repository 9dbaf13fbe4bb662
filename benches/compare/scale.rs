//! From 512x512 to 2048x2048 with 16 times the contents: whole processes, files written.

use serde_json::{Value, json};

use crate::floor::landmarks;
use crate::measure::{Outcome, Runs, print_row, size, time};

const SIDES: [u64; 2] = [512, 2048];

pub fn run() -> Outcome<()> {
    compare("town", |times| {
        let quantities = multiplied(include_str!("../../elements/town.json"), 24 * times)?;
        Ok(json!({"preset": "town", "elementsQuantity": quantities, "associationsProperties": null}))
    })?;
    compare("dungeon", |times| {
        Ok(json!({"preset": "dungeon", "dungeon": {"rooms": 256 * times, "locks": 2 * times, "floors": 1}}))
    })?;
    compare("wilds", |times| Ok(json!({"preset": "wilds", "landmarks": landmarks(32 * times)})))?;
    compare("island", |times| {
        let quantities = multiplied(include_str!("../../elements/island.json"), 12 * times)?;
        Ok(json!({"preset": "island", "elementsQuantity": quantities, "terrain": {"rivers": 12 * times, "scale": 64}}))
    })
}

fn multiplied(preset: &str, times: u64) -> Outcome<Value> {
    let preset: Value = serde_json::from_str(preset)?;
    let quantities = preset["elementsQuantity"].as_object().into_iter().flatten();
    Ok(quantities.map(|(name, copies)| (name, copies.as_u64().map(|copies| copies * times))).collect())
}

fn compare(name: &str, with_contents: impl Fn(u64) -> Outcome<Value>) -> Outcome<()> {
    let runs = |side: u64| {
        let mut config = with_contents((side / SIDES[0]).pow(2))?;
        config["mapSize"] = json!({"mapWidth": side, "mapHeight": side});
        Runs::of(&config)
    };
    let (small, large) = (runs(SIDES[0])?, runs(SIDES[1])?);
    let (small_time, large_time, peak) = (small.seconds(9)?, large.seconds(3)?, large.peak_bytes()?);
    print_row(&format!("Scale: {name}"), &time(large_time), &time(small_time), large_time / small_time);
    let cells = SIDES[1].pow(2) as f64;
    print_row(&format!("Scale: {name}, bytes a cell"), &size(peak), &format!("{cells} cells"), peak / cells);
    Ok(())
}
