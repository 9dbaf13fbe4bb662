//! Maps that people drew. They are not ours to ship, so `TILEWRIGHT_MAPS_DIR` names a folder that has them at any depth.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::json;
use tilewright::Folder;

use super::*;
use crate::reading::faults;

fn maps_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { maps_in(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|ending| ending == "tmx")).collect()
}

#[test]
#[ignore = "needs maps that are not in the repository"]
fn maps_that_people_drew_give_maps_with_no_fault() {
    let maps = maps_in(Path::new(&std::env::var("TILEWRIGHT_MAPS_DIR").unwrap()));
    let seeds = if std::env::var("TILEWRIGHT_SWEEP").is_ok() { 50 } else { 2 };
    assert!(!maps.is_empty());
    maps.par_iter().for_each(|map| {
        let learned = Learner::new().learn(&Folder::new(""), &[map.to_string_lossy()]).unwrap();
        for seed in 0..seeds {
            let bundle = generate(&learned, json!({"seed": seed}));
            assert_eq!((faults(&bundle), bundle.warnings()), (vec![], &[][..]), "{} {seed}", map.display());
        }
    });
}
