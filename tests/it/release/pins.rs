//! Released configs and seeds keep their maps. `tests/pins/` has a digest of each file, as the release wrote it.
//!
//! No switch rewrites those digests. A line changes only with a corrected fault, which its commit names.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};
use tilewright::{Config, Folder, Format, Generator, Options};

use crate::golden::pixels;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// FNV-1a, which no release of a dependency can change.
fn digest(parts: &[&[u8]]) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for part in parts {
        for &byte in *part {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    hash
}

/// The text before and after the number of the map's `revision`, which a corrected fault raises.
fn around_revision(text: &str) -> [&[u8]; 2] {
    let Some(name) = text.find("\"revision\"") else { return [text.as_bytes(), b""] };
    let number = name + text[name..].find(|letter: char| letter.is_ascii_digit()).unwrap();
    [&text[..number], text[number..].trim_start_matches(|letter: char| letter.is_ascii_digit())].map(str::as_bytes)
}

/// Makes jobs, and holds them to the lines of one file of pins.
struct Pins {
    file: &'static str,
    stored: String,
    /// The digests of sheets' pixels, by those of their bytes.
    sheets: HashMap<u64, u64>,
    changes: Vec<String>,
}

impl Pins {
    fn of(file: &'static str) -> Self {
        let stored = fs::read_to_string(in_project("tests/pins").join(file)).unwrap();
        Self { file, stored, sheets: HashMap::new(), changes: Vec::new() }
    }

    /// A line has the case, the seed, and a digest of the name and content of each file but the manifest.
    fn check(&mut self, case: &str, seeds: u64, generator: &Generator, config: &Config, options: &Options) {
        for seed in 1..=seeds {
            let job = format!("{case} {seed} ");
            let bundle = generator.generate_with(&config.clone().with("seed", seed), options);
            let bundle = bundle.unwrap_or_else(|error| panic!("{job}: {error}"));
            let names: Vec<&str> = bundle.file_names().filter(|&name| name != "manifest.json").collect();
            let made: Vec<String> = names.iter().map(|name| self.of_file(name, &bundle.file(name).unwrap())).collect();
            let stored = self.stored.lines().find_map(|line| line.strip_prefix(&job)).unwrap_or_default();
            if stored != made.join(" ") {
                let changed = names.iter().zip(&made).filter(|(_, made)| !stored.contains(*made));
                let changed: Vec<&str> = changed.map(|(&name, _)| name).collect();
                self.changes.push(format!("{changed:?} changed; the line would be\n{job}{}", made.join(" ")));
            }
        }
    }

    fn of_file(&mut self, name: &str, bytes: &[u8]) -> String {
        let content = if name.ends_with(".png") {
            *self.sheets.entry(digest(&[bytes])).or_insert_with(|| digest(&[&pixels(bytes).unwrap()]))
        } else {
            digest(&around_revision(str::from_utf8(bytes).unwrap()))
        };
        format!("{:010x}", digest(&[name.as_bytes(), &content.to_le_bytes()]) >> 24)
    }

    fn assert_kept(self) {
        assert!(self.changes.is_empty(), "tests/pins/{} no longer holds:\n{}", self.file, self.changes.join("\n"));
    }
}

/// The cases that pass `is_wanted`, so that several tests can share the work.
fn check_cases(is_wanted: impl Fn(&Config) -> bool) {
    let cases: Map<String, Value> =
        serde_json::from_slice(&fs::read(in_project("tests/pins/cases.json")).unwrap()).unwrap();
    let (generator, mut pins) = (Generator::new(), Pins::of("cases.txt"));
    for (name, case) in cases {
        let config = Config::from(case["config"].as_object().unwrap().clone());
        let options = Options::new().format(if case["format"] == "tmx" { Format::Tmx } else { Format::Json });
        if is_wanted(&config) {
            pins.check(&name, case["seeds"].as_u64().unwrap(), &generator, &config, &options);
        }
    }
    pins.assert_kept();
}

#[test]
fn released_presets_keep_their_maps() {
    check_cases(|config| config.get("preset").is_some());
}

#[test]
fn released_keys_keep_their_maps() {
    check_cases(|config| config.get("preset").is_none());
}

#[test]
#[ignore = "needs the package that tests/interop/run installs"]
fn the_npm_examples_keep_their_maps() {
    let (examples, mut pins) =
        (in_project("tests/interop/node_modules/@reldens/tile-map-generator/examples"), Pins::of("npm-examples.txt"));
    for (case, seeds, folder, file) in [
        ("object", 20, "layer-elements-object", "map-data.json"),
        ("composite", 20, "layer-elements-composite", "map-composite-data.json"),
        ("names", 5, "layer-elements-composite", "map-composite-data-with-names.json"),
        ("associations", 3, "layer-elements-composite", "map-composite-data-with-associations.json"),
        ("dungeon", 10, "layer-elements-composite", "map-composite-data-dungeon.json"),
    ] {
        let config = Config::from_json(fs::read(examples.join(folder).join(file)).unwrap()).unwrap();
        pins.check(case, seeds, &Generator::with_assets(Folder::new(examples.join(folder))), &config, &Options::new());
    }
    // No built-in art has outer walls.
    let generator = Generator::with_assets(Folder::new(examples.join("layer-elements-composite")));
    for (style, tiles) in [("rooms", "cave"), ("caves", "cave"), ("maze", "cave"), ("rooms", "walls")] {
        let config = Config::default().with("layout", "dungeon").with("dungeon.style", style);
        let config = config.with("compositeElementsFile", "reldens-dungeon-composite.json");
        let config = config.with("dungeon.tilesKey", tiles).with("dungeon.floors", 2).with("dungeon.locks", 2);
        pins.check(&format!("{style}-of-{tiles}"), 4, &generator, &config, &Options::new());
    }
    pins.assert_kept();
}
