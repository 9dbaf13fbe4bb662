//! Runs the real binary in a folder of its own.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// The files that [`grove`] names.
pub const GROVE_ART: [&str; 3] = ["tilesets/outdoor.tsj", "tilesets/outdoor.png", "town/oak.tmj"];

/// A small config that uses art from files.
pub fn grove() -> Value {
    json!({
        "layout": "overworld",
        "mapName": "grove",
        "seed": 1,
        "mapSize": {"mapWidth": 16, "mapHeight": 16},
        "tilesets": ["tilesets/outdoor.tsj"],
        "terrain": {"ground": "grass", "path": "road"},
        "layerElementsFiles": {"oak": "town/oak.tmj"},
        "elementsQuantity": {"oak": 3},
    })
}

pub fn art(file: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("elements").join(file)).unwrap()
}

pub struct Workshop(TempDir);

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Workshop {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With [`grove`] as `<folder>/grove.json`, and its art beside it.
    pub fn with_grove_in(folder: &str) -> Self {
        let workshop = Self::new();
        workshop.write(&format!("{folder}/grove.json"), grove().to_string());
        for file in GROVE_ART {
            workshop.write(&format!("{folder}/{file}"), art(file));
        }
        workshop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    /// All that is under `folder`. Folders have no bytes, and their names end in `/`.
    pub fn contents(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut contents = BTreeMap::new();
        for entry in fs::read_dir(self.path(folder)).unwrap().map(Result::unwrap) {
            let name = entry.file_name().into_string().unwrap();
            if entry.file_type().unwrap().is_dir() {
                let inner = self.contents(&format!("{folder}/{name}"));
                contents.extend(inner.into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
                contents.insert(format!("{name}/"), Vec::new());
            } else {
                contents.insert(name, fs::read(entry.path()).unwrap_or_default());
            }
        }
        contents
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilewright"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env_remove("TILEWRIGHT_TOKEN");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.run_with_input(arguments, "")
    }

    pub fn run_with_input(&self, arguments: &str, input: &str) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn succeed(&self, arguments: &str) -> Outcome {
        let outcome = self.run(arguments);
        assert_eq!(outcome.status, 0, "{arguments}: {}", outcome.stderr);
        outcome
    }

    /// Asserts that the run is refused and changes nothing, and gives what it printed.
    #[track_caller]
    pub fn fail(&self, arguments: &str) -> String {
        let before = self.contents(".");
        let outcome = self.run(arguments);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (1, ""), "{arguments}: {}", outcome.stderr);
        assert!(self.contents(".") == before, "{arguments} changed the folder");
        outcome.stderr
    }
}

/// Waits for something that another process is about to do.
#[track_caller]
pub fn eventually(mut has_happened: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if has_happened() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("it never happened");
}

#[cfg(unix)]
pub fn terminate(child: &std::process::Child) {
    signal(child, "TERM");
}

#[cfg(unix)]
pub fn signal(child: &std::process::Child, name: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap().success());
}
