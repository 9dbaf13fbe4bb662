//! `tilewright render`, as a user runs it.

use tilewright::{Folder, Limits};

use crate::program::Workshop;

#[test]
fn it_writes_the_picture_that_the_library_draws() {
    let workshop = Workshop::with_grove_in("art");
    let draw = |side| tilewright::render(&Folder::new(workshop.path("art")), "town/oak.tmj", side, &Limits::default());
    assert_eq!(workshop.succeed("render art/town/oak.tmj --out new/oak.png").stdout, "Wrote new/oak.png\n");
    assert!(workshop.read("new/oak.png") == draw(4096).unwrap());
    workshop.succeed("render art/town/oak.tmj --out new/oak.png --max-side 10");
    assert!(workshop.read("new/oak.png") == draw(10).unwrap());
}

#[test]
fn it_overwrites_neither_the_map_nor_its_sheet() {
    let workshop = Workshop::with_grove_in(".");
    for out in ["town/oak.tmj", "tilesets/outdoor.png", "new/../tilesets/outdoor.png"] {
        let printed = workshop.fail(&format!("render town/oak.tmj --out {out}"));
        assert!(printed.starts_with("error[overwrites-input]"), "{printed}");
    }
}

#[test]
fn it_names_the_layers_that_it_does_not_draw() {
    let workshop = Workshop::new();
    let said = workshop.succeed("render builtin:town/signpost.tmj --out sign.png").stderr;
    assert!(said.starts_with("warning[ignored-layer]") && said.contains("\"objects\""), "{said}");
}

#[test]
fn a_missing_map_is_named() {
    assert!(Workshop::new().fail("render absent.tmx --out new/a.png").contains("  file: absent.tmx\n"));
}
