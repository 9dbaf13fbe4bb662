//! `tilewright init`, as a user runs it.

use crate::program::Workshop;

#[test]
fn the_command_that_it_suggests_gives_the_map_of_the_preset() {
    let workshop = Workshop::new();
    let printed = workshop.succeed("init game --preset word-board").stdout;
    let suggested = printed.lines().last().unwrap().strip_prefix("  tilewright ").unwrap();
    assert_eq!(suggested.replace('\\', "/"), "generate game/word-board.json --preview");
    assert_eq!(workshop.succeed(&format!("{suggested} --seed 1")).stderr, "");
    workshop.succeed("generate --preset word-board --seed 1 --preview --out built-in");
    assert!(workshop.contents("generated") == workshop.contents("built-in"));
}

#[test]
fn it_overwrites_nothing() {
    let workshop = Workshop::new();
    workshop.write("game/town.json", "mine");
    assert!(workshop.fail("init game").starts_with("error[file-exists]"));
    assert!(workshop.fail("init other --preset twon").contains("\"town\""));
}
