//! `tilewright learn`, and its folder.

use super::drawn::{THINGS, hamlet};
use crate::program::{Workshop, art};

fn workshop() -> Workshop {
    let shop = Workshop::new();
    shop.write("mine/outdoor.png", art("tilesets/outdoor.png"));
    shop.write("mine/town.tmj", hamlet(&THINGS, &[]).to_string());
    shop
}

#[test]
fn two_commands_make_a_map_and_change_no_input() {
    let shop = workshop();
    let before = shop.contents("mine");
    assert!(
        shop.succeed("learn mine/town.tmj --out learned --above Roofs --solid Stuff")
            .stdout
            .contains("1 building, 2 trees")
    );
    shop.succeed("generate learned/config.json --seed 1 --strict --out maps");
    shop.succeed("validate maps");
    assert!(shop.fail("learn mine/town.tmj --out mine").contains("holds other work"));
    assert!(shop.fail("learn mine/lost.tmj --out other").contains("missing-file") && !shop.path("other").exists());
    assert!(before == shop.contents("mine"));
}

#[test]
fn learning_again_keeps_corrections_and_removes_only_what_nothing_needs() {
    let (shop, pine, well) = (workshop(), "learned/elements/tree-30-20.tmj", "learned/elements/prop-14-6.tmj");
    shop.succeed("learn mine/town.tmj --out learned");
    let first = shop.contents("learned");
    shop.write("mine/town.tmj", hamlet(&THINGS[..5], &[]).to_string());
    shop.succeed("learn mine/town.tmj --out learned");
    assert!(!shop.path(well).exists());

    let corrected = [&shop.read(pine)[..], b" "].concat();
    shop.write(pine, &corrected);
    shop.write("learned/notes.txt", "mine");
    shop.write("mine/town.tmj", hamlet(&THINGS, &[]).to_string());
    for _ in 0..2 {
        let said = shop.succeed("learn mine/town.tmj --out learned").stderr;
        assert!(said.contains("elements/tree-30-20.tmj was changed by hand") && shop.read(pine) == corrected, "{said}");
    }
    std::fs::remove_file(shop.path(pine)).unwrap();
    std::fs::remove_file(shop.path("learned/notes.txt")).unwrap();
    shop.succeed("learn mine/town.tmj --out learned");
    assert!(shop.contents("learned") == first);
}

#[test]
fn what_is_learned_anew_goes_beside_a_correction() {
    let shop = workshop();
    shop.write("mine/town.tmj", hamlet(&THINGS[..5], &[]).to_string());
    shop.succeed("learn mine/town.tmj --out learned");
    let corrected = [&shop.read("learned/config.json")[..], b" "].concat();
    shop.write("learned/config.json", &corrected);
    shop.write("mine/town.tmj", hamlet(&THINGS, &[]).to_string());
    let said = shop.succeed("learn mine/town.tmj --out learned").stderr;
    assert!(said.contains("is in config.new.json") && shop.read("learned/config.json") == corrected, "{said}");
    shop.succeed("generate learned/config.new.json --seed 1 --out made");

    std::fs::rename(shop.path("learned/config.new.json"), shop.path("learned/config.json")).unwrap();
    assert!(!shop.succeed("learn mine/town.tmj --out learned").stderr.contains("correction-kept"));
}
