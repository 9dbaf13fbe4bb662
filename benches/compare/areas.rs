//! What an area of a base map costs beyond reading, validating and writing the map: on a small map and on a large one.

use std::hint::black_box;
use std::time::Instant;

use serde_json::json;
use tilewright::{Config, Generator, Memory};

use crate::measure::{Outcome, median, print_row, time};

const RUNS: i32 = 41;

pub fn run() -> Outcome<()> {
    let (small, large) = (costs(256, &[64, 128])?, costs(1024, &[64])?);
    let row = |work: &str, ours: f64, against: f64| print_row(work, &time(ours), &time(against), ours / against);
    row("Area: 64x64 of 1024x1024, against of 256x256", large[1], small[1]);
    row("Area: 128x128 against 64x64", small[2], small[1]);
    row("Area: the least on 1024x1024, against on 256x256", large[0], small[0]);
    Ok(())
}

/// On a `wilds` of `side` by `side` cells: the seconds of a job with an area of one cell, and how many more one takes
/// with each of `areas`.
fn costs(side: i32, areas: &[i32]) -> Outcome<Vec<f64>> {
    let wilds =
        json!({"preset": "wilds", "seed": 1, "mapSize": {"mapWidth": side, "mapHeight": side}, "entities": null});
    let wilds = Config::from_json(wilds.to_string())?;
    let (base, mut files) = (Generator::new().generate(&wilds)?, Memory::new());
    for name in base.file_names() {
        files = files.with(name, base.file(name)?);
    }
    let generator = Generator::with_assets(files);
    let seconds = |run: i32, size: i32| -> Outcome<f64> {
        let area = json!([{"x": 20 + 2 * run, "y": 100 - 2 * run, "width": size, "height": size}]);
        let (config, start) =
            (wilds.clone().with("baseMap", "wilds.json").with("areas", area).with("seed", run), Instant::now());
        black_box(generator.generate(&config)?.first_map()?);
        Ok(start.elapsed().as_secs_f64())
    };
    let mut samples = vec![Vec::new(); 1 + areas.len()];
    for run in 0..RUNS {
        let least = seconds(run, 1)?;
        samples[0].push(least);
        for (own, &size) in samples[1..].iter_mut().zip(areas) {
            own.push(seconds(run, size)? - least);
        }
    }
    Ok(samples.into_iter().map(median).collect())
}
