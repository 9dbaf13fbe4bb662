//! `--chunks`.

use serde_json::json;
use tilewright::grid::Rect;

use super::{config, window};
use crate::program::Workshop;

#[test]
fn separate_processes_write_the_bytes_of_the_library_into_one_folder() {
    let (workshop, bundle) =
        (Workshop::new(), window(&config(7, 64, json!({"dryRun": false})), Rect::new(-1, -2, 2, 2)));
    for chunks in ["0,-1,1,1", "-1,-2,2,1", "-1,-1,1,1"] {
        assert_eq!(
            workshop.succeed(&format!("generate --preset endless --seed 7 --chunks {chunks} --out world")).stderr,
            ""
        );
    }
    for name in bundle.file_names().filter(|name| !["manifest.json", "endless.world"].contains(name)) {
        assert!(workshop.read(&format!("world/{name}")) == *bundle.file(name).unwrap(), "{name}");
    }
    assert!(workshop.succeed("validate world").stdout.contains("no faults"));
}

#[test]
fn chunks_of_another_world_are_left_over() {
    for other in ["--seed 8", "--seed 7 --set land.forest=0.1"] {
        let workshop = Workshop::new();
        let generate = |flags: &str| workshop.succeed(&format!("generate --preset endless --set dryRun=true {flags}"));
        generate("--seed 7 --chunks 4,4,2,1");
        assert_eq!(generate("--seed 7 --chunks 5,4,2,1").stderr, "");
        assert!(generate(&format!("{other} --chunks 9,9,1,1")).stderr.contains("stale-files"));
        assert!(workshop.run("validate generated").stdout.contains("mixed-jobs"));
        generate(&format!("{other} --chunks 9,9,1,1 --clean"));
        assert!(workshop.succeed("validate generated").stdout.contains("1 map"));
    }
}

#[test]
fn a_window_that_cannot_be_read_shows_its_form() {
    for chunks in ["1,2", "0,0,0,1", "a,b,c,d"] {
        let outcome = Workshop::new().run(&format!("generate --preset endless --chunks {chunks}"));
        assert!(outcome.status == 2 && outcome.stderr.contains("such as -2,-2,4,4"), "{}", outcome.stderr);
    }
}
