//! Dungeons from graphs, against the preset `dungeon` with as many rooms, and against each other.

use std::hint::black_box;

use serde_json::{Value, json};
use tilewright::{Config, Generator};

use crate::measure::{Outcome, print_row, seconds, time};

pub fn run() -> Outcome<()> {
    let generator = Generator::new();
    let median = |dungeon: Value, runs: u64| {
        let text = json!({"preset": "dungeon", "dungeon": dungeon}).to_string();
        let make = |seed: u64| generator.generate(&Config::from_json(&text)?.with("seed", seed))?.first_map();
        make(0)?;
        seconds(runs, |seed| Ok(make(seed).map(|bytes| drop(black_box(bytes)))?))
    };
    let plain = median(json!({"rooms": 41, "floors": 1}), 201)?;
    let (small, large) = (median(json!({"graph": graph(41)}), 201)?, median(json!({"graph": graph(1000)}), 5)?);
    print_row("Graph: 41 rooms", &time(small), &time(plain), small / plain);
    print_row("Graph: 1,000 rooms", &time(large), &time(small), large / small);
    Ok(())
}

/// A ragged tree on a square lattice, with a cycle for about every fifth room.
fn graph(rooms: u64) -> Value {
    let (side, name) = (rooms.isqrt() + 1, |room: u64| format!("r{room}"));
    let links = (1..rooms).flat_map(|room| {
        let (west, north) = ((room % side > 0).then(|| room - 1), room.checked_sub(side));
        let chosen = match room.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 61 {
            0 | 1 => [west, north],
            2..5 => [west.or(north), None],
            _ => [north.or(west), None],
        };
        chosen.into_iter().flatten().map(move |other| json!([name(other), name(room)]))
    });
    json!({"rooms": (0..rooms).map(|room| (name(room), json!({}))).collect::<Value>(), "links": links.collect::<Value>()})
}
