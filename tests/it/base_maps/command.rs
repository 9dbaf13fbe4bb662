//! The flags for a base, its areas and pins, and what `edit` says of roads.

use crate::program::Workshop;

#[test]
fn the_command_writes_a_new_file_in_the_format_of_the_base_and_never_over_it() {
    let shop = Workshop::new();
    shop.succeed("generate --preset wilds --seed 1 --format tmx --out first");
    let before = shop.contents("first");
    let flags = "generate --preset wilds --base first/wilds.tmx --area 58,42,30,26 --pin camp,70,54 --seed 2";
    shop.succeed(&format!("{flags} --out second"));
    shop.succeed("validate second");
    assert!(
        String::from_utf8(shop.read("second/wilds.tmx"))
            .unwrap()
            .contains(r#"name="camp" type="element" x="1120" y="864""#)
    );
    assert!(shop.fail(&format!("{flags} --out first")).contains("overwrites-input"));
    assert!(before == shop.contents("first"));
}

#[test]
fn an_edit_says_that_it_has_not_mended_a_road() {
    let shop = Workshop::new();
    shop.succeed("generate --preset town --seed 1 --set dryRun=true --out maps");
    let said = shop.succeed("edit maps/town.json delete cottage0").stderr;
    assert!(
        said.contains("road-left") && said.contains(r#"the road to the door of "cottage0" was not mended"#),
        "{said}"
    );
}
