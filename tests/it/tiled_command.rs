//! `tilewright tiled`. The extension itself is tested in Tiled, by tests/interop.

use crate::program::Workshop;

const INSTALLED: &str = "own/tilewright/lib/installed.mjs";

#[test]
fn the_extension_knows_its_program_and_goes_without_a_trace() {
    let shop = Workshop::new();
    for _again in 0..2 {
        assert_eq!(shop.run("tiled install --extensions own").status, 0);
    }
    let installed = std::fs::read_to_string(shop.path(INSTALLED)).unwrap();
    assert!(installed.contains(env!("CARGO_BIN_EXE_tilewright")) && installed.contains("\"village\""), "{installed}");
    assert!(shop.path("own/tilewright/tilewright.mjs").is_file());

    assert_eq!(shop.run("tiled uninstall --extensions own").status, 0);
    assert_eq!(std::fs::read_dir(shop.path("own")).unwrap().count(), 0);
}

#[test]
fn a_folder_of_its_name_that_holds_something_else_is_left_alone() {
    let shop = Workshop::new();
    shop.write("own/tilewright/tilewright.mjs", "mine");
    for action in ["install", "uninstall"] {
        let outcome = shop.run(&format!("tiled {action} --extensions own"));
        assert!(outcome.status == 1 && outcome.stderr.starts_with("error[file-exists]"), "{outcome:?}");
    }
    assert_eq!(std::fs::read(shop.path("own/tilewright/tilewright.mjs")).unwrap(), b"mine");
}
