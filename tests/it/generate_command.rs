//! `tilewright generate`, as a user runs it.

use serde_json::json;
use tilewright::{Config, Folder, Generator};

use crate::program::{Outcome, Workshop, grove};

#[test]
fn it_writes_the_bytes_of_the_library_and_says_where() {
    let workshop = Workshop::with_grove_in("art");
    let outcome = workshop.run("generate art/grove.json");
    let stdout =
        format!("Wrote 1 map of seed 1 in 3 files. Start with generated{}grove.json\n", std::path::MAIN_SEPARATOR);
    assert_eq!(outcome, Outcome { status: 0, stdout, stderr: String::new() });

    let generator = Generator::with_assets(Folder::new(workshop.path("art")));
    let bundle = generator.generate(&Config::from_json(grove().to_string()).unwrap()).unwrap();
    let files = bundle.file_names().map(|name| (name.to_owned(), bundle.file(name).unwrap().into_owned()));
    assert!(workshop.contents("generated") == files.collect());
}

#[test]
fn flags_win_over_the_config() {
    let workshop = Workshop::with_grove_in(".");
    workshop.succeed(
        "generate grove.json --seed 7 --set mapName=wood --set mapSize.mapWidth=20 --format tmx --preview -o out",
    );
    let manifest = workshop.json("out/manifest.json");
    assert_eq!(manifest["seed"], "7");
    assert_eq!((&manifest["maps"][0]["file"], &manifest["maps"][0]["width"]), (&json!("wood.tmx"), &json!(20)));
    assert!(workshop.read("out/wood.preview.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_drawn_seed_is_printed_and_repeats_the_run() {
    let workshop = Workshop::with_grove_in(".");
    let printed = workshop.succeed("generate grove.json --set seed=null --out first").stdout;
    let seed = workshop.json("first/manifest.json")["seed"].as_str().unwrap().to_owned();
    assert!(printed.contains(&format!(" of seed {seed} ")), "{printed}");
    workshop.succeed(&format!("generate grove.json --seed {seed} --out second"));
    assert!(workshop.contents("first") == workshop.contents("second"));
}

#[test]
fn a_config_may_come_from_standard_input() {
    let workshop = Workshop::with_grove_in(".");
    workshop.succeed("generate grove.json --out file");
    assert_eq!(workshop.run_with_input("generate - --out piped", &grove().to_string()).status, 0);
    assert!(workshop.contents("file") == workshop.contents("piped"));
}

#[test]
fn the_folder_keys_are_relative_to_the_config() {
    let workshop = Workshop::with_grove_in("game/art");
    workshop.write("game/config.json", grove().to_string());
    workshop.succeed("generate game/config.json --set rootFolder=art");
    workshop.succeed("generate game/config.json --set rootFolder=art --set generatedFolder=maps");
    assert!(workshop.contents("game/art/generated") == workshop.contents("game/maps"));
}

#[test]
fn a_count_gives_the_bytes_of_single_runs() {
    let workshop = Workshop::with_grove_in(".");
    let outcome = workshop.succeed("generate grove.json --seed 9 --count 4 --out all");
    assert_eq!(outcome.stdout, "Wrote 4 maps of seeds 9 to 12 in 12 files, under all\n");
    for seed in 9..13 {
        workshop.succeed(&format!("generate grove.json --seed {seed} --out each/{seed}"));
    }
    assert!(workshop.contents("all") == workshop.contents("each"));
}

#[test]
fn a_count_that_fails_late_leaves_the_folder_as_it_was() {
    let workshop = Workshop::with_grove_in(".");
    workshop.write("out/1/grove.json", "an earlier map");
    workshop.write("out/3", "a file where a folder must go");
    assert!(workshop.fail("generate grove.json --count 4 --out out").starts_with("error["));
}

#[test]
fn a_count_is_refused_for_a_view_that_hides_the_seed() {
    let printed = Workshop::new().fail("generate --preset word-board --set wordBoard.view=1 --count 2");
    assert!(printed.starts_with("error[secret-seed]"), "{printed}");
}

#[cfg(unix)]
#[test]
fn an_interrupted_count_leaves_nothing_behind() {
    let workshop = Workshop::with_grove_in(".");
    workshop.write("out/kept.txt", "kept");
    let before = workshop.contents(".");
    let mut child = workshop.command("generate grove.json --count 100000 --out out").spawn().unwrap();
    let entries = |folder| std::fs::read_dir(workshop.path(folder)).unwrap().count();
    crate::program::eventually(|| entries(".") + entries("out") > 5);
    crate::program::terminate(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(workshop.contents(".") == before);
}

#[test]
fn no_input_is_overwritten() {
    let workshop = Workshop::with_grove_in(".");
    assert_eq!(
        workshop.fail("generate grove.json --out .").replace('\\', "/"),
        "error[overwrites-input]: the output would replace one of this run's inputs\n  \
         file: ./grove.json\n  \
         hint: choose another place with --out\n"
    );

    workshop.write("out/2/grove.json", workshop.read("town/oak.tmj"));
    workshop.write("out/tilesets/outdoor.tsj", workshop.read("tilesets/outdoor.tsj"));
    workshop.write("out/tilesets/outdoor.png", workshop.read("tilesets/outdoor.png"));
    let printed =
        workshop.fail("generate grove.json --set layerElementsFiles.oak=out/2/grove.json --count 2 --out out");
    assert!(printed.starts_with("error[overwrites-input]"), "{printed}");
}

#[cfg(unix)]
#[test]
fn no_input_is_overwritten_through_a_link() {
    let workshop = Workshop::with_grove_in("art");
    std::os::unix::fs::symlink("art", workshop.path("link")).unwrap();
    assert!(workshop.fail("generate art/grove.json --out link").starts_with("error[overwrites-input]"));
}

#[test]
fn an_error_says_where_what_and_what_to_try() {
    let workshop = Workshop::with_grove_in(".");
    assert_eq!(
        workshop.fail("generate grove.json --set layerElementsFiles.oak=elm.tmj"),
        "error[missing-file]: there is no such file\n   \
         key: /layerElementsFiles/oak\n  \
         file: elm.tmj\n  \
         hint: check its name and letter case; paths are relative to the file that names them\n"
    );
    assert!(workshop.fail("generate absent.json").contains("  file: absent.json\n"));
    workshop.write("broken.json", "{\n\"seed\": 1,}");
    let printed = workshop.fail("generate broken.json");
    assert!(printed.starts_with("error[bad-json]") && printed.contains("line 2"), "{printed}");
}

#[test]
fn a_warning_is_printed_once_and_is_an_error_under_strict() {
    let workshop = Workshop::with_grove_in(".");
    assert!(workshop.fail("generate grove.json --set mapNome=x --strict").contains("   key: /mapNome\n"));
    let printed = workshop.succeed("generate grove.json --set mapNome=x --count 3").stderr;
    assert!(printed.starts_with("warning[unknown-key]: ") && printed.contains("mapName"), "{printed}");
    assert_eq!(printed.matches("warning[").count(), 1);
}

#[test]
fn control_characters_from_input_do_not_reach_the_terminal() {
    let printed = Workshop::with_grove_in(".").succeed("generate grove.json --set a\u{1b}[2Jb=1").stderr;
    assert!(printed.contains(r"/a\u{1b}[2Jb") && !printed.contains('\u{1b}'), "{printed}");
}

#[test]
fn wrong_usage_has_status_2() {
    let workshop = Workshop::new();
    for flags in
        ["", "--preset town --count 0", "--preset town --set seed", "--preset town --set a..b=1", "x --format gif"]
    {
        let outcome = workshop.run(&format!("generate {flags}"));
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""), "{flags}");
        assert!(outcome.stderr.starts_with("error: "), "{flags}");
    }
}
