//! `tilewright learn` against `tilewright render` of the same map: whole processes, files written.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;

use crate::measure::{Outcome, Runs, output, print_row, seconds, time};

const RUNS: u64 = 7;

/// On our own maps, and on all `.tmx` files under `TILEWRIGHT_MAPS_DIR` if that is set.
pub fn run() -> Outcome<()> {
    let runs = Runs::of(&json!({"preset": "village", "dryRun": true}))?;
    output(&mut runs.command(2, "village"))?;
    let mut maps = vec![runs.folder("village").join("village.json")];
    if let Some(folder) = std::env::var_os("TILEWRIGHT_MAPS_DIR") {
        add_maps(Path::new(&folder), &mut maps)?;
    }
    for (number, map) in maps.iter().enumerate() {
        let timed = |subcommand: &str, ending: &str| {
            seconds(RUNS, |run| {
                let out = runs.folder(&format!("{number}-{run}{ending}"));
                output(Command::new(env!("CARGO_BIN_EXE_tilewright")).arg(subcommand).arg(map).arg("--out").arg(out))
                    .map(drop)
            })
        };
        let (learning, rendering) = (timed("learn", "")?, timed("render", ".png")?);
        let name = map.file_name().unwrap_or_default().display();
        print_row(&format!("Learning: {name}"), &time(learning), &time(rendering), learning / rendering);
    }
    Ok(())
}

fn add_maps(folder: &Path, maps: &mut Vec<PathBuf>) -> Outcome<()> {
    let mut paths = std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            add_maps(&path, maps)?;
        } else if path.extension().is_some_and(|ending| ending == "tmx") {
            maps.push(path);
        }
    }
    Ok(())
}
