//! Timing calls and processes, and printing the results.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use serde_json::Value;
use tempfile::TempDir;

pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// The median seconds of `work`, called with the numbers from 0 up to `runs`.
pub fn seconds(runs: u64, mut work: impl FnMut(u64) -> Outcome<()>) -> Outcome<f64> {
    let time = |run| {
        let start = Instant::now();
        work(run).map(|()| start.elapsed().as_secs_f64())
    };
    Ok(median((0..runs).map(time).collect::<Outcome<_>>()?))
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Runs `command`, and returns what it printed.
pub fn output(command: &mut Command) -> Outcome<String> {
    let output = command.output().map_err(|cause| format!("{command:?}: {cause}"))?;
    if !output.status.success() {
        return Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs `command` once under GNU `time`, and returns the most bytes that it held.
pub fn peak_bytes(command: &Command) -> Outcome<f64> {
    let report = tempfile::NamedTempFile::new()?;
    let mut timed = Command::new("time");
    output(timed.args(["-f", "%M", "-o"]).arg(report.path()).arg(command.get_program()).args(command.get_args()))?;
    Ok(fs::read_to_string(report.path())?.trim().parse::<f64>()? * 1024.0)
}

/// Runs of `tilewright generate` on one config, each into an empty folder.
pub struct Runs {
    config: PathBuf,
    scratch: TempDir,
}

impl Runs {
    pub fn of_file(config: &Path) -> Outcome<Self> {
        Ok(Self { config: config.to_owned(), scratch: TempDir::new()? })
    }

    pub fn of(config: &Value) -> Outcome<Self> {
        let scratch = TempDir::new()?;
        let file = scratch.path().join("config.json");
        fs::write(&file, config.to_string())?;
        Ok(Self { config: file, scratch })
    }

    pub fn folder(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn command(&self, seed: u64, folder: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilewright"));
        command.arg("generate").arg(&self.config).args(["--seed", &seed.to_string(), "--out"]).arg(self.folder(folder));
        command
    }

    /// The median seconds of a whole process, over the seeds from 0 up to `runs`.
    pub fn seconds(&self, runs: u64) -> Outcome<f64> {
        seconds(runs, |seed| output(&mut self.command(seed, &seed.to_string())).map(drop))
    }

    pub fn peak_bytes(&self) -> Outcome<f64> {
        peak_bytes(&self.command(0, "peak"))
    }
}

/// The folder of the peers' npm packages, which are installed if need be.
pub fn peers() -> Outcome<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/compare");
    if !folder.join("node_modules").exists() {
        output(Command::new("npm").args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"]).current_dir(&folder))?;
    }
    Ok(folder)
}

pub fn print_row(work: &str, ours: &str, against: &str, ratio: f64) {
    let digits = if ratio < 10.0 { 2 } else { 0 };
    println!("| {work} | {ours} | {against} | {ratio:.digits$} |");
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..0.01 => format!("{:.2} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

pub fn size(bytes: f64) -> String {
    if bytes < 1e6 { format!("{:.0} kB", bytes / 1e3) } else { format!("{:.1} MB", bytes / 1e6) }
}
