//! The npm package, which must have been built: warm against the library, and cold against the npm generator.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::TempDir;
use tilewright::{Config, Generator};

use crate::measure::{self, Outcome, median, output, print_row, size, time};
use crate::package;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SEEDS: u64 = 60;
const COLD_RUNS: usize = 7;

pub fn run() -> Outcome<()> {
    let dist = Path::new(ROOT).join("npm/dist");
    if !dist.exists() {
        return Err("run `npm run build` in npm/ first".into());
    }
    ["village", "wilds", "town", "crypt"].into_iter().try_for_each(warm)?;
    [("town", ""), ("associations", "-multiples-with-associations")].into_iter().try_for_each(cold)?;
    let (first, rest) = (gzipped(&dist.join("engine.wasm"))?, gzipped(&dist.join("engine-rest.wasm"))?);
    print_row("npm: the engine for a village, with gzip", &size(first), &size(first + rest), first / (first + rest));
    Ok(())
}

/// WebAssembly has one thread, so the library gets one too.
fn warm(preset: &str) -> Outcome<()> {
    let (generator, pool) = (Generator::new(), rayon::ThreadPoolBuilder::new().num_threads(1).build()?);
    let mean_seconds = |first: u64| -> tilewright::Result<f64> {
        let start = Instant::now();
        for seed in first..first + SEEDS {
            let bundle = generator.generate(&Config::preset(preset).with("seed", seed))?;
            bundle.file_names().try_for_each(|name| bundle.file(name).map(drop))?;
        }
        Ok(start.elapsed().as_secs_f64() / SEEDS as f64)
    };
    let native = pool.install(|| mean_seconds(SEEDS).and_then(|_| mean_seconds(0)))?;
    let mut node = Command::new("node");
    let ours: f64 = output(node.arg(format!("{ROOT}/benches/compare/npm.js")).args([preset, &SEEDS.to_string()]))?
        .trim()
        .parse()?;
    print_row(&format!("npm, warm: {preset}"), &time(ours), &time(native), ours / native);
    Ok(())
}

/// The generator's own script, as it is and with our package for its imports, taking turns.
fn cold((name, script): (&str, &str)) -> Outcome<()> {
    let examples = package::examples()?;
    let copy = TempDir::new_in(&examples)?;
    package::copy_files(&examples.join("layer-elements-composite"), copy.path())?;
    let (theirs, ours) = (copy.path().join(format!("generate-with-loader{script}.js")), copy.path().join("ours.js"));
    let imports = regex_lite::Regex::new(r"'\.\./\.\./lib/[^']+'")?;
    fs::write(
        &ours,
        imports.replace_all(&fs::read_to_string(&theirs)?, format!("{:?}", format!("{ROOT}/npm"))).as_bytes(),
    )?;
    // Node reads those certificates at every start.
    let once = |file| {
        measure::seconds(1, |_| output(Command::new("node").arg(file).env_remove("NODE_EXTRA_CA_CERTS")).map(drop))
    };
    let (mut own, mut other) = (Vec::new(), Vec::new());
    for run in 0..COLD_RUNS {
        own.push(once(&ours)?);
        if run == 0 || script.is_empty() {
            other.push(once(&theirs)?);
        }
    }
    let (own, other) = (median(own), median(other));
    print_row(&format!("npm, cold: example {name}"), &time(own), &time(other), other / own);
    Ok(())
}

fn gzipped(file: &Path) -> Outcome<f64> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    io::copy(&mut File::open(file)?, &mut packed)?;
    Ok(packed.finish()?.len() as f64)
}
