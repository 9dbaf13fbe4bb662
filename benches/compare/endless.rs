//! Chunks of an endless world against the floor: `serde_json` writing them and doing nothing else. All on one thread.

use std::hint::black_box;
use std::time::Instant;

use tilewright::{Config, Generator, Options};

use crate::floor::floor_of;
use crate::measure::{Outcome, print_row, time};

const WINDOW: u32 = 16;
const WINDOWS: i32 = 8;
const LONE_CHUNKS: i32 = 600;

pub fn run() -> Outcome<()> {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    one_thread.install(|| compare_all().map_err(|error| error.to_string())).map_err(Into::into)
}

fn compare_all() -> Outcome<()> {
    for (place, start) in [("near the origin", -8), ("a million chunks away", 1_000_000)] {
        let window = |_| Options::new().chunks(start, -start - WINDOW as i32, WINDOW, WINDOW);
        compare(&format!("in a window, {place}"), (Config::preset("endless").with("dryRun", true), WINDOWS), window)?;
        let alone =
            |run: i32| Options::new().only_map(format!("endless_{}_{}", start + run % 16, start + run / 16 % 16));
        compare(&format!("alone, {place}"), (Config::preset("endless"), LONE_CHUNKS), alone)?;
    }
    Ok(())
}

/// Each run has a new seed, so none finds anything of its world in the cache.
fn compare(name: &str, (config, runs): (Config, i32), options: impl Fn(i32) -> Options) -> Outcome<()> {
    let generator = Generator::new();
    generator.generate(&config.clone().with("seed", "warm"))?;
    let (mut ours, mut floor, mut chunks) = (0.0, 0.0, 0.0);
    for run in 0..runs {
        let start = Instant::now();
        let bundle = generator.generate_with(&config.clone().with("seed", run), &options(run))?;
        let files: Vec<&str> = bundle.file_names().take(bundle.maps().len()).collect();
        files.iter().try_for_each(|file| bundle.file(file).map(|bytes| drop(black_box(bytes))))?;
        ours += start.elapsed().as_secs_f64();
        for file in files {
            (floor, chunks) = (floor + floor_of(&bundle.file(file)?, 3)?, chunks + 1.0);
        }
    }
    print_row(&format!("Chunk: {name}"), &time(ours / chunks), &time(floor / chunks), ours / floor);
    Ok(())
}
