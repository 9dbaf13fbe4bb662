//! A failed check leads to another try.

use serde_json::json;
use tilewright::Generator;
use tilewright::map::{MarkerKind, TileMap};

use super::run;
use crate::overworld::hamlet;
use crate::reading::made;

fn inn_in_the_west(map: &TileMap) -> Result<(), String> {
    let inn = map.markers().find(|marker| matches!(&marker.kind, MarkerKind::Element { name, .. } if name == "inn"));
    if inn.unwrap().area.x < map.size().width / 3 { Ok(()) } else { Err("the inn lies east".to_owned()) }
}

#[test]
fn a_map_that_passes_stays_and_any_other_is_made_anew() {
    let (generator, mut remade) = (Generator::new().check("inn-astray", inn_in_the_west), 0);
    for keys in (0..12).map(|seed| hamlet(json!({"seed": seed}))) {
        let (checked, usual) = (run(&generator, &keys).unwrap(), made(&keys));
        assert_eq!(inn_in_the_west(checked.map("hamlet").unwrap()), Ok(()));
        let passes = inn_in_the_west(usual.map("hamlet").unwrap()).is_ok();
        assert_eq!((checked.first_map() == usual.first_map(), checked.tries() == usual.tries()), (passes, passes));
        remade += usize::from(!passes);
    }
    assert!((1..12).contains(&remade));
}

#[test]
fn a_long_chain_needs_no_luck_for_all_its_maps_at_once() {
    let names: Vec<String> = (0..12).map(|number| format!("stop-{number}")).collect();
    let keys = hamlet(json!({"mapName": null, "mapNames": names, "chainMainPaths": true}));
    let bundle = run(&Generator::new().check("inn-astray", inn_in_the_west), &keys).unwrap();
    assert!(bundle.maps().all(|map| inn_in_the_west(map).is_ok()));
}

#[test]
fn the_last_reason_is_given_when_the_tries_run_out() {
    let generator = Generator::new().check("too-dull", |_| Err("nothing happens".to_owned())).tries(3);
    let error = run(&generator, &hamlet(json!({}))).unwrap_err();
    assert_eq!(error.code(), "too-dull");
    assert_eq!(
        error.message(),
        "none of 3 tries gave a good map; in the last, \"hamlet\" failed a check: nothing happens"
    );
}
