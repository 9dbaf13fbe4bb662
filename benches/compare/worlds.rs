//! A world against its maps made one by one, and on two threads against one. Each job is encoded to its maps' files.

use std::hint::black_box;
use std::time::Instant;

use rayon::prelude::*;
use serde_json::{Value, json};
use tilewright::{Config, Generator};

use crate::measure::{Outcome, print_row, time};

const MAPS: usize = 50;
const RUNS: u64 = 9;

pub fn run() -> Outcome<()> {
    let preset = |map: usize| ["village", "wilds", "crypt", "wilds", "caves"][map % 5];
    let (way_in, way_on) =
        (["west", "west", "entrance", "west", "entrance"], ["east", "cave-mouth", "exit", "cave-mouth", "exit"]);
    let link = |map: usize| json!({"from": format!("m{}:{}", map - 1, way_on[(map - 1) % 5]), "to": format!("m{map}:{}", way_in[map % 5])});
    let generator = Generator::new();
    // The seconds on one thread of the maps and of the world, and on two of the world. They take turns.
    let mut sums = [0.0; 3];
    for run in 0..=RUNS {
        let maps = || (0..MAPS).map(|map| json!({"preset": preset(map), "seed": run * 100 + map as u64}));
        let named: Value = maps().enumerate().map(|(map, keys)| (format!("m{map}"), keys)).collect();
        let world = json!({"layout": "world", "seed": run, "world": {"maps": named, "links": (1..MAPS).map(link).collect::<Value>()}});
        for (sum, (configs, threads)) in
            sums.iter_mut().zip([(maps().collect(), 1), (vec![world.clone()], 1), (vec![world], 2)])
        {
            let (pool, start) = (rayon::ThreadPoolBuilder::new().num_threads(threads).build()?, Instant::now());
            pool.install(|| configs.iter().try_for_each(|keys: &Value| make(&generator, keys)))?;
            // The first run prepares the art.
            *sum += if run > 0 { start.elapsed().as_secs_f64() / RUNS as f64 } else { 0.0 };
        }
    }
    print_row("World: 50 maps", &time(sums[1]), &time(sums[0]), sums[1] / sums[0]);
    print_row("World: 50 maps on two threads", &time(sums[2]), &time(sums[1]), sums[1] / sums[2]);
    Ok(())
}

fn make(generator: &Generator, keys: &Value) -> tilewright::Result<()> {
    let bundle = generator.generate(&Config::from_json(keys.to_string())?)?;
    let files: Vec<&str> = bundle.file_names().take(bundle.maps().len()).collect();
    files.par_iter().try_for_each(|file| bundle.file(file).map(|bytes| drop(black_box(bytes))))
}
