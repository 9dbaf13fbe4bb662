//! The items at the top of the crate.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use serde_json::{Map, Value, json};
use tilewright::{
    Assets, Bundle, Config, Error, ErrorKind, Fault, Folder, Format, Generator, Limits, Memory, Options, REVISION,
    Report, Result, Validator, Warning, init, presets, render,
};

const PNG: &[u8] = b"\x89PNG";

fn maze() -> Config {
    Config::preset("maze").with("seed", 7)
}

fn generate(config: &Config) -> Result<Bundle> {
    Generator::new().generate(config)
}

#[test]
fn a_config_is_built_read_and_taken_apart() {
    let mut config = Config::from_json(r#"{"preset": "maze"}"#).unwrap().with("dungeon.floors", 2);
    assert_eq!(config, Config::default().with("preset", "maze").with("dungeon", json!({"floors": 2})));
    assert_eq!(config.get("dungeon.floors"), Some(&Value::from(2)));
    assert_eq!(config.remove("dungeon"), Some(json!({"floors": 2})));
    let keys: Map<String, Value> = config.clone().into();
    assert_eq!([Config::from(keys), config], [Config::preset("maze"), Config::preset("maze")]);
}

#[test]
fn a_bundle_gives_its_files_and_writes_them() {
    let bundle: Bundle = Generator::default().generate(&maze()).unwrap();
    assert_eq!((bundle.seed(), bundle.warnings()), (Some(7), &[][..]));
    assert_eq!(bundle.map_names().collect::<Vec<&str>>(), ["maze"]);
    let map: Vec<u8> = bundle.first_map().unwrap();
    assert_eq!(bundle.file("maze.json").unwrap(), Cow::Borrowed(&map[..]));
    assert!(bundle.picture("maze").unwrap().starts_with(PNG));
    let manifest: Value = serde_json::from_slice(&bundle.file("manifest.json").unwrap()).unwrap();
    let revision: u32 = REVISION;
    assert_eq!(manifest["revision"], revision);

    let folder = tempfile::tempdir().unwrap();
    bundle.write_to(&folder).unwrap();
    for name in bundle.file_names() {
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), *bundle.file(name).unwrap());
    }
    let picture: Vec<u8> = render(&Folder::new(folder.path()), "maze.json", 64, &Limits::default()).unwrap();
    assert!(picture.starts_with(PNG));
}

#[test]
fn options_choose_the_form_and_follow_the_job() {
    let steps = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&steps);
    let options = Options::new().format(Format::Tmx).preview(true).strict(true).stop_when(|| false);
    let options = options.on_progress(move |done: usize, total: usize| heard.lock().unwrap().push((done, total)));
    let bundle = Generator::new().generate_with(&maze(), &options).unwrap();
    assert!(["maze.tmx", "maze.preview.png"].iter().all(|name| bundle.file_names().any(|own| own == *name)));
    assert!(steps.lock().unwrap().iter().any(|(done, total)| done == total));

    assert_eq!(Format::default(), Format::Json);
    assert!(Generator::new().generate_with(&maze(), &Options::default()).unwrap().file("maze.json").is_ok());
}

#[test]
fn errors_say_what_where_and_what_to_try() {
    let error: Error = generate(&maze().with("dungeon.floors", "many")).unwrap_err();
    assert_eq!((error.kind(), error.code()), (ErrorKind::Invalid, "bad-value"));
    assert_eq!((error.pointer(), error.file()), (Some("/dungeon/floors"), None));
    assert_eq!(error.to_string(), format!("/dungeon/floors: {}; {}", error.message(), error.hint().unwrap()));

    let occupied = tempfile::NamedTempFile::new().unwrap();
    let stopped = Generator::new().generate_with(&maze(), &Options::new().stop_when(|| true));
    let outcomes: [(Result<(), Error>, ErrorKind); 5] = [
        (Config::from_json(b"{").map(drop), ErrorKind::Unreadable),
        (generate(&Config::preset("mace")).map(drop), ErrorKind::NotFound),
        (generate(&maze().with("dungeon.floors", 1000)).map(drop), ErrorKind::Limit),
        (stopped.map(drop), ErrorKind::Stopped),
        (generate(&maze()).unwrap().write_to(occupied.path().join("maps")), ErrorKind::Io),
    ];
    for (outcome, kind) in outcomes {
        assert_eq!(outcome.unwrap_err().kind(), kind);
    }
}

#[test]
fn a_warning_has_a_code_a_message_and_a_key() {
    let bundle = generate(&maze().with("sead", 1)).unwrap();
    let warning @ Warning { code, message, pointer, .. } = &bundle.warnings()[0];
    let (code, message, pointer): (&'static str, &String, &Option<String>) = (code, message, pointer);
    assert_eq!(json!(warning), json!({"code": "unknown-key", "message": message, "pointer": "/sead"}));
    assert_eq!((code, pointer.as_deref()), ("unknown-key", Some("/sead")));
    assert_eq!(warning.to_string(), format!("/sead: {message}"));
}

#[test]
fn limits_are_read_and_lowered_field_by_field() {
    let mut limits = Limits::default();
    let Limits { map_side, cells, layer_cells, copies, maps, floors, file_bytes, image_pixels, nesting, .. } = limits;
    let defaults: [u64; 9] = [map_side, cells, layer_cells, copies, maps, floors, file_bytes, image_pixels, nesting];
    let released = [8192, 1 << 26, 1 << 29, 1_000_000, 10_000, 256, 1 << 30, 1 << 26, 32];
    assert!(defaults.iter().zip(released).all(|(&now, then)| now >= then));
    limits.map_side = 8;
    assert_eq!(Generator::new().limits(limits).generate(&maze()).unwrap_err().kind(), ErrorKind::Limit);
    let map = generate(&maze()).unwrap().first_map().unwrap();
    assert_eq!(Validator::new().limits(limits).check_bytes("maze", &map).unwrap_err().kind(), ErrorKind::Limit);
}

/// Assets of a program's own, which leave `version` as it is provided.
struct Counted(Folder, Arc<AtomicUsize>);

impl Assets for Counted {
    fn read(&self, path: &str, most_bytes: u64) -> io::Result<Cow<'_, [u8]>> {
        self.1.fetch_add(1, Ordering::Relaxed);
        self.0.read(path, most_bytes)
    }
}

#[test]
fn art_comes_from_a_folder_from_memory_or_from_the_program() {
    let names: Vec<&'static str> = presets();
    let released = ["town", "island", "dungeon", "caves", "maze", "word-board", "battle-grid"];
    assert!(released.iter().all(|name| names.contains(name)));

    let folder = tempfile::tempdir().unwrap();
    let files: Vec<PathBuf> = init(&folder, "maze").unwrap();
    let config = Config::from_json(fs::read(&files[0]).unwrap()).unwrap().with("seed", 7);
    let memory = files.iter().fold(Memory::new(), |memory, file| {
        memory.with(file.strip_prefix(&folder).unwrap().to_str().unwrap(), fs::read(file).unwrap())
    });
    let reads = Arc::new(AtomicUsize::new(0));
    let counted = Counted(Folder::confined(folder.path()), Arc::clone(&reads));
    assert_eq!(counted.version("a"), counted.version("b"));
    let maps = [
        Generator::with_assets(Folder::new(folder.path())),
        Generator::with_assets(memory).cache_bytes(0),
        Generator::with_assets(counted),
    ]
    .map(|generator| generator.generate(&config).unwrap().first_map().unwrap());
    assert!(maps[0] == maps[1] && maps[1] == maps[2] && reads.load(Ordering::Relaxed) > 0);

    let own = Memory::default().with("mine.json", r#"{"preset": "maze", "mapName": "mine"}"#);
    let bundle = Generator::with_assets(own).presets_from_assets().generate(&Config::preset("mine")).unwrap();
    assert_eq!(bundle.map_names().next(), Some("mine"));
}

#[test]
fn a_validator_reports_on_folders_and_on_bytes() {
    let folder = tempfile::tempdir().unwrap();
    generate(&maze()).unwrap().write_to(&folder).unwrap();
    let report: Report = Validator::new().config(maze(), Memory::new()).check_paths([&folder]).unwrap();
    let Report { valid, maps, faults, unchecked, .. } = report.clone();
    assert_eq!((valid, maps, faults, unchecked.len()), (true, vec!["maze".to_owned()], vec![], 1));
    assert!(report.to_string().ends_with("no faults in 1 map"));

    let map = json!({"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
        "layers": [{"name": "ground", "data": [0, 5]}]});
    let report = Validator::default().check_bytes("tiny", map.to_string().as_bytes()).unwrap();
    let Fault { code, message, map, layer, cell, .. } = report.faults[0].clone();
    let place: (String, Option<String>, Option<(u32, u32)>) = (map, layer, cell);
    assert_eq!((code, place), ("unknown-tile", ("tiny".into(), Some("ground".into()), Some((1, 0)))));
    assert_eq!(report.faults[0].to_string(), format!("tiny, layer ground, column 1, row 0: {message} [unknown-tile]"));
    assert_eq!((&json!(report)["valid"], &json!(report)["faults"][0]["cell"]), (&json!(false), &json!([1, 0])));
}

/// It reads the arguments of the process, so the tests of the command are what runs it.
#[cfg(feature = "cli")]
const _: fn() -> std::process::ExitCode = tilewright::run_command;
