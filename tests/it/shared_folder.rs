//! A folder that is written more than once: leftovers, mixed jobs, and runs that are cut off.

use std::fs;

use serde_json::{Value, json};

use crate::program::Workshop;

const RECORD: &str = ".tilewright-earlier-jobs";

/// The arguments for a dungeon in `out`.
fn dungeon(name: &str, floors: u32, seed: u32) -> String {
    format!("generate --preset dungeon --set mapName={name} --set dungeon.floors={floors} --seed {seed} --out out")
}

fn names(workshop: &Workshop, folder: &str) -> Vec<String> {
    workshop.contents(folder).into_keys().collect()
}

/// The names of the files of the job's maps.
fn floors(workshop: &Workshop) -> Vec<String> {
    let manifest = workshop.json("out/manifest.json");
    manifest["maps"].as_array().unwrap().iter().map(|map| map["file"].as_str().unwrap().to_owned()).collect()
}

/// The maps that `validate` finds to be of another job.
fn mixed(workshop: &Workshop, folder: &str) -> Vec<String> {
    let report: Value = serde_json::from_str(&workshop.run(&format!("validate {folder} --json")).stdout).unwrap();
    let faults = report["faults"].as_array().unwrap().iter().filter(|fault| fault["code"] == "mixed-jobs");
    faults.map(|fault| format!("{}.json", fault["map"].as_str().unwrap())).collect()
}

#[test]
fn leftovers_are_named_and_kept_until_a_later_run_cleans() {
    let workshop = Workshop::new();
    workshop.succeed(&dungeon("crypt", 3, 1));
    let last_floor = floors(&workshop).remove(2);
    for flags in ["", "--strict"] {
        let warning = workshop.succeed(&format!("{} {flags}", dungeon("crypt", 2, 2))).stderr;
        assert!(
            warning.starts_with("warning[stale-files]") && warning.ends_with(&format!("{last_floor}\n")),
            "{warning}"
        );
        assert_eq!(mixed(&workshop, "out"), [last_floor.as_str()]);
    }
    let cleaning = workshop.succeed(&format!("{} --clean", dungeon("crypt", 2, 2)));
    assert!(cleaning.stderr.is_empty() && cleaning.stdout.starts_with("Removed 1 file "), "{cleaning:?}");
    workshop.succeed(&dungeon("crypt", 2, 2).replace("out out", "out fresh"));
    assert!(workshop.contents("out") == workshop.contents("fresh"));
}

#[test]
fn cleaning_spares_other_jobs_changed_maps_and_foreign_files() {
    let workshop = Workshop::new();
    workshop.succeed(&dungeon("crypt", 4, 1));
    let crypt = floors(&workshop);
    assert_eq!(workshop.succeed(&format!("{} --clean", dungeon("mine", 2, 1))).stderr, "");
    workshop.succeed("validate out");
    workshop.write("out/notes.txt", "mine");
    let edited = format!("out/{}", crypt[3]);
    workshop.write(&edited, [workshop.read(&edited), b" ".into()].concat());

    let before = names(&workshop, "out");
    let warning = workshop.succeed(&format!("{} --clean", dungeon("crypt", 2, 2))).stderr;
    assert!(warning.starts_with("warning[stale-files]") && warning.ends_with(&format!("{}\n", crypt[3])), "{warning}");
    assert_eq!(names(&workshop, "out"), Vec::from_iter(before.into_iter().filter(|name| *name != crypt[2])));
    assert_eq!(workshop.succeed(&dungeon("mine", 2, 3)).stderr, "");
}

#[test]
fn a_sheet_goes_only_with_the_last_map_that_needs_it() {
    let sheets = |workshop: &Workshop| names(workshop, "out").iter().filter(|name| name.ends_with(".png")).count();
    let maze = |name: &str| format!("generate --preset maze --set mapName={name} --seed 1 --out out --clean");
    let workshop = Workshop::new();
    workshop.succeed(&dungeon("crypt", 1, 1));
    workshop.succeed(&dungeon("mine", 1, 1));
    workshop.succeed(&maze("mine"));
    assert_eq!(sheets(&workshop), 2);
    workshop.succeed(&maze("crypt"));
    assert_eq!(sheets(&workshop), 1);
    workshop.succeed("validate out");
}

#[test]
fn the_same_seed_in_another_format_is_no_leftover() {
    let workshop = Workshop::new();
    workshop.succeed(&dungeon("crypt", 1, 1));
    assert_eq!(workshop.succeed(&format!("{} --format tmx --clean", dungeon("crypt", 1, 1))).stderr, "");
    assert!(workshop.succeed(&format!("{} --format tmx", dungeon("crypt", 1, 2))).stderr.ends_with("crypt.json\n"));
}

#[test]
fn each_folder_of_a_count_is_cleaned() {
    let workshop = Workshop::new();
    workshop.succeed(&format!("{} --count 3 --preview", dungeon("crypt", 2, 1)));
    workshop.succeed(&format!("{} --count 3 --clean", dungeon("crypt", 1, 1)));
    workshop.succeed(&format!("{} --count 3", dungeon("crypt", 1, 1)).replace("out out", "out fresh"));
    assert!(workshop.contents("out") == workshop.contents("fresh"));
}

#[test]
fn a_manifest_has_nothing_removed_that_it_cannot_vouch_for() {
    let workshop = Workshop::new();
    workshop.succeed(&dungeon("crypt", 2, 1));
    let (mut manifest, floor) = (workshop.json("out/manifest.json"), floors(&workshop).remove(1));
    workshop.write("outside.json", workshop.read(&format!("out/{floor}")));
    manifest["files"].as_array_mut().unwrap().push(json!("../outside.json"));
    manifest["checksums"] = json!({"../outside.json": manifest["checksums"][&floor]});
    workshop.write("out/manifest.json", manifest.to_string());
    let warning = workshop.succeed(&format!("{} --clean", dungeon("crypt", 1, 1))).stderr;
    assert!(warning.contains(&floor) && !warning.contains("outside"), "{warning}");
    assert_eq!(workshop.read("outside.json"), workshop.read(&format!("out/{floor}")));

    workshop.write(&format!("out/{RECORD}"), "damaged");
    workshop.write("out/manifest.json", r#"{"name": "another program's"}"#);
    assert_eq!(workshop.succeed(&format!("{} --clean", dungeon("crypt", 1, 1))).stderr, "");
}

#[test]
fn replacing_the_sheet_of_another_job_is_warned_of_once() {
    let workshop = Workshop::new();
    let generate = |name: &str, sheet: &str| {
        let config = json!({
            "mapName": name, "tileSheetPath": format!("builtin:tilesets/{sheet}.png"), "tileSheetName": "sheet.png",
            "tileSize": 16, "groundTile": 1, "target": "tiled", "mapSize": {"mapWidth": 4, "mapHeight": 4},
        });
        workshop.write("config.json", config.to_string());
        workshop.succeed("generate config.json --out out").stderr
    };
    assert_eq!([generate("a", "outdoor"), generate("b", "outdoor")], ["", ""]);
    assert!(generate("c", "dungeon").starts_with("warning[mixed-jobs]"));
    assert_eq!(generate("c", "dungeon"), "");
}

#[test]
fn a_floor_of_another_seed_is_a_mix_but_an_edited_one_is_not() {
    let workshop = Workshop::new();
    workshop.succeed(&dungeon("crypt", 2, 2).replace("out out", "out other"));
    workshop.succeed(&dungeon("crypt", 2, 1));
    let floor = floors(&workshop).remove(1);
    workshop.write("out/crypt.json", format!("{:#}", workshop.json("out/crypt.json")));
    workshop.succeed("validate out");
    workshop.write(&format!("out/{floor}"), workshop.read(&format!("other/{floor}")));
    assert_eq!(mixed(&workshop, "out"), [floor.as_str()]);
    workshop.succeed(&dungeon("mine", 1, 3));
    assert_eq!(mixed(&workshop, "out"), [floor.as_str()]);
}

#[test]
fn a_move_that_fails_undoes_the_others() {
    let workshop = Workshop::new();
    workshop.succeed(&dungeon("crypt", 2, 1));
    fs::create_dir(workshop.path("out/crypt.preview.png")).unwrap();
    assert!(workshop.fail(&format!("{} --preview --clean", dungeon("crypt", 1, 2))).contains("a folder has this name"));
}

#[test]
fn jobs_that_run_at_once_take_turns() {
    let workshop = Workshop::new();
    let start = |seed| workshop.command(&dungeon(["crypt", "mine"][seed as usize % 2], 3, seed)).spawn().unwrap();
    for run in Vec::from_iter((0..8).map(start)) {
        let output = run.wait_with_output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
    assert_eq!(workshop.succeed("validate out").stdout, "no faults in 6 maps\n");
    assert_eq!(
        Vec::from_iter(names(&workshop, ".").into_iter().filter(|name| name.contains(".tilewright"))),
        [format!("out/{RECORD}")]
    );
}

#[cfg(unix)]
mod cut_off {
    use std::process::{Child, Command, Stdio};
    use std::time::{Duration, SystemTime};

    use super::*;
    use crate::program::{eventually, signal};

    const ENDLESS: &str = "generate grove.json --count 1000000 --out out";

    fn drafts(workshop: &Workshop, folder: &str) -> usize {
        let entries = fs::read_dir(workshop.path(folder)).unwrap().map(|entry| entry.unwrap().file_name());
        entries.filter(|name| name.to_string_lossy().starts_with(".tilewright-")).count()
    }

    fn writing(workshop: &Workshop, mut command: Command, folder: &str) -> Child {
        let child = command.spawn().unwrap();
        eventually(|| drafts(workshop, folder) == 1);
        child
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_hangup_leaves_nothing_behind_unless_it_is_ignored() {
        let workshop = Workshop::with_grove_in(".");
        let before = workshop.contents(".");
        let start = |disposition: &str, arguments: &str| {
            let mut command = Command::new("env");
            command.args([disposition, env!("CARGO_BIN_EXE_tilewright")]).args(arguments.split(' '));
            command.current_dir(workshop.path(".")).stdout(Stdio::null()).stderr(Stdio::null());
            let mut child = writing(&workshop, command, ".");
            ["HUP"; 2].into_iter().for_each(|name| signal(&child, name));
            child.wait().unwrap().code()
        };
        assert_eq!(start("--default-signal=HUP", ENDLESS), Some(130));
        assert!(workshop.contents(".") == before);
        assert_eq!(start("--ignore-signal=HUP", "generate grove.json --count 1000 --out out"), Some(0));
    }

    #[test]
    fn the_next_run_removes_the_draft_of_a_dead_one_but_not_of_a_live_one() {
        let workshop = Workshop::with_grove_in(".");
        // The first is beside a folder that is yet to be made, and the second inside it.
        for (folder, beside) in [(".", "other"), ("out", "out")] {
            let mut child = writing(&workshop, workshop.command(ENDLESS), folder);
            let beside = workshop.run(&format!("generate grove.json --out {beside}"));
            child.kill().unwrap();
            child.wait().unwrap();
            assert_eq!((beside.status, drafts(&workshop, folder)), (0, 1));
            workshop.succeed("generate grove.json --out out");
            assert_eq!(drafts(&workshop, folder), 0);
        }
    }

    /// As a kill leaves it: of a job with the same seed, the first map is in place and the rest waits.
    fn half_arrived() -> Workshop {
        let workshop = Workshop::new();
        workshop.succeed(&dungeon("crypt", 3, 1));
        workshop.succeed(&format!("{} --set dungeon.loops=0", dungeon("crypt", 3, 1)).replace("out out", "out whole"));
        for (name, bytes) in workshop.contents("whole") {
            let folder = if name == "crypt.json" { "out" } else { "out/.tilewright-arriving/new" };
            workshop.write(&format!("{folder}/{name}"), bytes);
        }
        fs::create_dir(workshop.path("out/.tilewright-arriving/old")).unwrap();
        workshop
    }

    #[test]
    fn moves_that_were_cut_off_are_noticed_and_then_finished() {
        let workshop = half_arrived();
        assert_eq!(mixed(&workshop, "out").len(), 1);
        workshop.succeed(&dungeon("mine", 1, 1));
        workshop.succeed("validate out");
        let out = workshop.contents("out");
        assert!(workshop.contents("whole").iter().all(|(name, bytes)| name == "manifest.json" || out[name] == *bytes));
        assert!(!workshop.path("out/.tilewright-arriving").exists());
    }

    #[test]
    fn finishing_them_spares_a_map_that_was_edited_since() {
        let workshop = half_arrived();
        let edited = format!("out/{}", floors(&workshop)[1]);
        workshop.write(&edited, "edited");
        let later = SystemTime::now() + Duration::from_secs(5);
        fs::File::options().write(true).open(workshop.path(&edited)).unwrap().set_modified(later).unwrap();
        workshop.succeed(&dungeon("mine", 1, 1));
        assert_eq!(workshop.read(&edited), b"edited");
    }
}
