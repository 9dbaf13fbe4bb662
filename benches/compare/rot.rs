//! A finished, validated dungeon as JSON against the bare grid of rot-js's Digger, with as many rooms.

use std::hint::black_box;
use std::process::Command;

use serde_json::json;
use tilewright::{Config, Generator};

use crate::measure::{Outcome, output, peers, print_row, seconds, time};

pub fn run() -> Outcome<()> {
    compare((80, 50), 1001)?;
    compare((512, 512), 3)
}

fn compare((width, height): (u32, u32), runs: u64) -> Outcome<()> {
    let arguments = [width.into(), height.into(), runs].map(|number| number.to_string());
    let printed = output(Command::new("node").arg(peers()?.join("digger.js")).args(arguments))?;
    let (theirs, rooms) = printed.trim().split_once(' ').ok_or("digger.js printed no figures")?;
    let (theirs, rooms): (f64, u32) = (theirs.parse()?, rooms.parse()?);

    // Like the Digger's: one floor of plain rooms and corridors.
    let keys = json!({
        "layout": "dungeon", "tilesets": ["builtin:tilesets/dungeon.tsj"],
        "mapSize": {"mapWidth": width, "mapHeight": height}, "dungeon": {"rooms": rooms},
    });
    let (generator, config) = (Generator::new(), Config::from_json(keys.to_string())?);
    let make = |seed: u64| {
        Ok(generator.generate(&config.clone().with("seed", seed))?.first_map().map(|bytes| drop(black_box(bytes)))?)
    };
    let ours = make(0).and_then(|()| seconds(runs.max(51), make))?;
    print_row(&format!("rot-js: {width}x{height}, {rooms} rooms"), &time(ours), &time(theirs), theirs / ours);
    Ok(())
}
