//! Whole processes, files written, against the examples of `@reldens/tile-map-generator`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::measure::{self, Outcome, Runs, print_row, size, time};

struct Example {
    name: &'static str,
    folder: &'static str,
    /// What the package's config and script have after `map-…data` and `generate-with-loader`.
    config: &'static str,
    script: &'static str,
    quantities: u64,
    /// How often the package runs. Its slow examples run once.
    runs: u64,
}

const OBJECT: Example =
    Example { name: "object", folder: "layer-elements-object", config: "map-data", script: "", quantities: 1, runs: 5 };
const TOWN: Example =
    Example { name: "town", folder: "layer-elements-composite", config: "map-composite-data", runs: 3, ..OBJECT };
const EXAMPLES: [Example; 5] = [
    OBJECT,
    TOWN,
    Example { name: "dungeon", config: "map-composite-data-dungeon", script: "-dungeon", runs: 1, ..TOWN },
    Example {
        name: "associations",
        config: "map-composite-data-with-associations",
        script: "-multiples-with-associations",
        runs: 1,
        ..TOWN
    },
    Example { name: "object, 100 times the quantities", quantities: 100, runs: 1, ..OBJECT },
];

pub fn run() -> Outcome<()> {
    let examples = examples()?;
    EXAMPLES.iter().try_for_each(|example| compare(example, &examples))
}

pub fn examples() -> Outcome<PathBuf> {
    Ok(measure::peers()?.join("node_modules/@reldens/tile-map-generator/examples"))
}

fn compare(example: &Example, examples: &Path) -> Outcome<()> {
    // The scripts find their library two folders up and write beside themselves, so the copy stays in the package.
    let copy = TempDir::new_in(examples)?;
    let config = prepare(example, &examples.join(example.folder), copy.path())?;
    let mut script = Command::new("node");
    script.arg(copy.path().join(format!("generate-with-loader{}.js", example.script)));
    let mut their_peak = 0.0;
    let theirs = measure::seconds(example.runs, |_| measure::peak_bytes(&script).map(|peak| their_peak = peak))?;
    let their_sheet = sheet_bytes(&copy.path().join("generated"))?;

    let runs = Runs::of_file(&config)?;
    let (ours, our_peak, our_sheet) = (runs.seconds(21)?, runs.peak_bytes()?, sheet_bytes(&runs.folder("0"))?);
    let name = format!("Example: {}", example.name);
    print_row(&name, &time(ours), &time(theirs), theirs / ours);
    if example.quantities == 1 {
        print_row(&format!("{name}, peak memory"), &size(our_peak), &size(their_peak), our_peak / their_peak);
        print_row(&format!("{name}, mean sheet"), &size(our_sheet), &size(their_sheet), our_sheet / their_sheet);
    }
    Ok(())
}

pub fn copy_files(from: &Path, to: &Path) -> Outcome<()> {
    fs::create_dir(to.join("generated"))?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

/// Copies an example, multiplies its quantities, and returns its config.
fn prepare(example: &Example, from: &Path, to: &Path) -> Outcome<PathBuf> {
    copy_files(from, to)?;
    let file = to.join(format!("{}.json", example.config));
    if example.quantities > 1 {
        let mut config: Value = serde_json::from_slice(&fs::read(&file)?)?;
        for copies in config["elementsQuantity"].as_object_mut().into_iter().flat_map(|all| all.values_mut()) {
            *copies = copies.as_u64().map(|copies| copies * example.quantities).into();
        }
        fs::write(&file, config.to_string())?;
    }
    Ok(file)
}

/// The mean bytes of the sheets in `folder`, without the package's intermediate ones.
fn sheet_bytes(folder: &Path) -> Outcome<f64> {
    let mut sizes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".png") && !name.starts_with("optimized-") {
            sizes.push(entry.metadata()?.len() as f64);
        }
    }
    if sizes.is_empty() {
        return Err(format!("no sheet was written to {}", folder.display()).into());
    }
    Ok(sizes.iter().sum::<f64>() / sizes.len() as f64)
}
