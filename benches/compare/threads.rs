//! Two threads against one: whole processes, files written, which must be the same.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::measure::{Outcome, Runs, median, output, print_row, seconds, time};

const ROUNDS: usize = 11;

pub fn run() -> Outcome<()> {
    compare("`--count 1000` of `island`", &json!({"preset": "island"}), &["--count", "1000"])?;
    let names: Vec<String> = (0..200).map(|number| format!("town-{number}")).collect();
    compare("one job of 200 towns with interiors", &json!({"preset": "town", "mapName": null, "mapNames": names}), &[])
}

fn compare(name: &str, config: &Value, flags: &[&str]) -> Outcome<()> {
    let (mut on_one, mut on_two) = (Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        let runs = Runs::of(config)?;
        // The later run shares the machine with the flushing of the earlier one's files, so they take turns.
        let mut turns = [("1", &mut on_one), ("2", &mut on_two)];
        turns.rotate_left(round % 2);
        for (threads, times) in turns {
            times.push(seconds(1, |_| {
                output(runs.command(1, threads).args(flags).env("RAYON_NUM_THREADS", threads)).map(drop)
            })?);
        }
        if !is_same(&runs.folder("1"), &runs.folder("2"))? {
            return Err(format!("{name}: the files differ").into());
        }
    }
    let (on_one, on_two) = (median(on_one), median(on_two));
    print_row(&format!("Two threads: {name}"), &time(on_two), &time(on_one), on_one / on_two);
    Ok(())
}

fn is_same(one: &Path, other: &Path) -> Outcome<bool> {
    if one.is_file() {
        return Ok(fs::read(one)? == fs::read(other)?);
    }
    let mut same = fs::read_dir(one)?.count() == fs::read_dir(other)?.count();
    for entry in fs::read_dir(one)? {
        let name = entry?.file_name();
        same &= is_same(&one.join(&name), &other.join(&name))?;
    }
    Ok(same)
}
