//! The maps per second that the library makes on all cores, each from a new seed and written as JSON in memory.
//! This is the yardstick of `benches/service/run`. Arguments: a preset, and a number of seconds.

use std::error::Error;
use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

use tilewright::{Config, Generator};

fn main() -> Result<(), Box<dyn Error>> {
    // `cargo bench` adds flags of its own.
    let mut arguments = env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let preset = arguments.next().unwrap_or_else(|| "town".to_owned());
    let duration = Duration::from_secs(arguments.next().map_or(Ok(10), |seconds| seconds.parse())?);
    let cores = thread::available_parallelism()?.get();

    let (generator, made) = (Generator::new(), AtomicU64::new(0));
    let make = |seed: u64| generator.generate(&Config::preset(&preset).with("seed", seed))?.first_map();
    make(u64::MAX)?;

    let start = Instant::now();
    let work = || -> tilewright::Result<()> {
        while start.elapsed() < duration {
            black_box(make(made.fetch_add(1, Ordering::Relaxed))?);
        }
        Ok(())
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a worker panicked"))
    })?;
    println!("{:.1}", made.into_inner() as f64 / start.elapsed().as_secs_f64());
    Ok(())
}
