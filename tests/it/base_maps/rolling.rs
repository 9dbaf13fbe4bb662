//! Rolling an area of our own maps again.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::reading::{GameMap, faults, generate, json_file, made, property};

fn check_random_areas(cases: Vec<u64>) {
    let failure = |case: u64| {
        let mut random = Pcg64Mcg::new(u128::from(case) * 2 + 1);
        let mut between = |low: i64, high: i64| low + (random.next_u64() % (high + 1 - low) as u64) as i64;
        let preset =
            ["village", "wilds", "village", "wilds", "village", "dungeon", "caves", "crypt"][case as usize % 8];
        let inner = json!({"preset": preset, "seed": case, "dryRun": !case.is_multiple_of(16)});
        let before = first_map(&made(&inner));
        let [columns, rows] = ["width", "height"].map(|side| before[side].as_i64().unwrap());
        let least = if case % 8 < 5 { 10 } else { 20 };
        let (width, height) =
            (between(least, columns * 2 / 3).min(columns), between(least, (rows * 2 / 3).max(least)).min(rows));
        let place = [
            between(-4, columns - width + 4).clamp(0, columns - width),
            between(-4, rows - height + 4).clamp(0, rows - height),
            width,
            height,
        ];
        let keys = json!({"baseMap": inner, "areas": [area(place)], "seed": case + 1});
        let check = || {
            let bundle = made(&keys);
            assert_eq!(faults(&bundle), [""; 0], "{keys}");
            assert!(
                codes(&bundle).iter().all(|code| ["buildings-left-out", "props-left-out", "no-join"].contains(code)),
                "{keys}: {:?}",
                bundle.warnings()
            );
            assert_only_the_area_changed(&before, &first_map(&bundle), place, &keys.to_string());
        };
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(check)).is_err().then_some(case)
    };
    assert_eq!(cases.into_par_iter().filter_map(failure).collect::<Vec<_>>(), [0; 0]);
}

#[test]
fn only_a_random_area_changes_and_the_map_has_no_fault() {
    check_random_areas((1..9).chain([501, 813, 981]).collect());
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_random_areas() {
    check_random_areas((0..std::env::var("TILEWRIGHT_CASES").map_or(1000, |cases| cases.parse().unwrap())).collect());
}

const MIDDLE: Area = [8, 8, 34, 44];

fn hamlet() -> Value {
    json!({"preset": "village", "seed": 3, "mapSize": {"mapWidth": 72, "mapHeight": 60}, "settlement": {"total": 7, "buildings": {"fisher-hut": null}}})
}

#[test]
fn houses_that_stay_bring_their_interiors_unchanged_and_new_ones_get_their_own() {
    let base = made(&hamlet());
    let old = GameMap::first(&base);
    let is_outside = |door: &&crate::reading::Marker| !holds(MIDDLE, door.cell());
    let staying: Vec<String> = old
        .all("door")
        .filter(is_outside)
        .filter_map(|door| door.property("map").as_str())
        .map(|name| format!("{name}.json"))
        .collect();
    // One was changed by hand, and one is lost.
    let edited = serde_json::to_vec_pretty(&json_file(&base, &staying[0])).unwrap();
    let names = base.file_names().filter(|name| *name != staying[1]);
    let files = names
        .fold(Memory::new(), |files, name| files.with(name, base.file(name).unwrap()))
        .with(&staying[0], edited.clone());

    let bundle =
        generate_from(files, with(hamlet(), json!({"baseMap": "village.json", "areas": [area(MIDDLE)], "seed": 8})))
            .unwrap();
    assert_eq!(bundle.file(&staying[0]).unwrap(), edited);
    assert!(
        codes(&bundle) == ["missing-interior"]
            && bundle.warnings()[0].message.contains(staying[1].trim_end_matches(".json"))
    );
    let new = GameMap::first(&bundle);
    assert_eq!(new.all("element").count(), old.all("element").count());
    assert!(new.all("element").any(|copy| old.all("element").all(|other| other.cell() != copy.cell())));
    for door in new.all("door").filter(|door| !is_outside(door)) {
        let name = door.property("map").as_str().unwrap();
        assert!(GameMap::read(&bundle, name).all("arrival").any(|arrival| arrival.property("from") == "village"));
        assert!(bundle.map("village").unwrap().links().iter().any(|link| link.to == name && link.arrival.is_some()));
    }
}

#[test]
fn a_lot_inside_goes_though_its_neighbour_stays() {
    let bundle = made(&json!({"baseMap": hamlet(), "areas": [area(MIDDLE)], "seed": 8}));
    let changed = changed_cells(&first_map(&made(&hamlet())), &first_map(&bundle));
    let base = first_map(&made(&hamlet()));
    let fences = tiles(&base).into_keys().filter(|key| key.0.starts_with("fences-") && holds(MIDDLE, key.1));
    let (gone, staying): (Vec<_>, Vec<_>) = fences.partition(|key| changed.contains(&key.1));
    assert!(gone.len() > 2 * staying.len() && !staying.is_empty(), "{} {}", gone.len(), staying.len());
}

#[test]
fn changes_by_hand_survive_every_round_and_a_nested_config_gives_the_same() {
    let keys = with(hamlet(), json!({"dryRun": true}));
    let (base, areas) = (made(&keys), [[0, 0, 30, 30], [20, 8, 30, 24], [0, 0, 30, 30]]);
    let mut drawn = first_map(&base);
    let data: Vec<u64> = (0..72 * 60).map(|index| if index == 72 * 50 + 60 { 7 } else { 0 }).collect();
    let layers = drawn["layers"].as_array_mut().unwrap();
    layers.insert(
        3,
        json!({"id": 90, "name": "mine", "type": "tilelayer", "width": 72, "height": 60, "opacity": 1, "data": data}),
    );
    layers.push(json!({"id": 91, "name": "notes", "type": "objectgroup", "objects": [{"id": 900, "name": "sign", "x": 320, "y": 320, "point": true}]}));
    let (mut files, mut plain, mut nested) =
        (files_of(&base).with("village.json", drawn.to_string()), files_of(&base), keys.clone());
    for (seed, place) in (5..).zip(areas) {
        let round = with(keys.clone(), json!({"baseMap": "village.json", "areas": [area(place)], "seed": seed}));
        let bundle = generate_from(files, round.clone()).unwrap();
        let map = first_map(&bundle);
        assert!(
            tiles(&map)[&("mine", (60, 50))] == 7
                && objects(&map).iter().any(|own| own["id"] == 900 && own["name"] == "sign")
        );
        files = files_of(&bundle);

        let by_files = generate_from(plain, round).unwrap();
        nested = json!({"baseMap": nested, "areas": [area(place)], "seed": seed});
        assert!(made(&nested).first_map().unwrap() == by_files.first_map().unwrap(), "{nested}");
        plain = files_of(&by_files);
    }
}

#[test]
fn a_map_for_reldens_gets_its_links_as_properties() {
    let inner = with(hamlet(), json!({"target": "reldens"}));
    let bundle = made(&json!({"baseMap": inner, "areas": [area(MIDDLE)], "seed": 8}));
    let [before, after] = [first_map(&made(&inner)), first_map(&bundle)];
    assert_only_the_area_changed(&before, &after, MIDDLE, "reldens");
    assert!(faults(&bundle).is_empty() && bundle.file("reldens-import.json").is_ok());
    assert!(objects(&after).is_empty() && after["tilesets"].as_array().unwrap().len() == 1);
    let doors = |map: &Value| {
        leaves(map).into_iter().find(|layer| layer["name"] == "change-points").unwrap()["properties"]
            .as_array()
            .unwrap()
            .clone()
    };
    assert!(doors(&before).len() == doors(&after).len() && doors(&before) != doors(&after));
}

#[test]
fn a_result_with_another_name_is_led_back_to_by_that() {
    let bundle = made(&json!({"baseMap": hamlet(), "areas": [area([0, 0, 20, 20])], "seed": 2, "mapName": "home"}));
    assert_eq!((bundle.file_names().next(), faults(&bundle)), (Some("home.json"), vec![]));
}

#[test]
fn the_door_to_another_map_of_a_world_stays() {
    let maps = json!({"wilds": {"preset": "wilds"}, "cave": {"preset": "caves"}});
    let inner = json!({"layout": "world", "seed": 1, "world": {"maps": maps, "links": [{"from": "wilds:cave-mouth", "to": "cave:entrance"}]}});
    let bundle = made(&json!({"preset": "wilds", "baseMap": inner, "areas": [area([0, 0, 96, 80])], "seed": 2}));
    let door =
        |bundle: &Bundle| objects(&first_map(bundle)).into_iter().find(|own| property(own, "map") == "cave").cloned();
    assert!(door(&bundle).is_some() && door(&bundle) == door(&made(&inner)) && faults(&bundle).is_empty());
    assert!(bundle.map_names().eq(["wilds", "cave"]));
}

#[test]
fn a_fault_of_the_base_is_a_warning() {
    let base = made(&json!({"preset": "wilds", "seed": 1}));
    let mut map = first_map(&base);
    let spawn = objects(&map).into_iter().find(|own| own["type"] == "spawn").unwrap().clone();
    crate::reading::objects_of(&mut map, "markers").push(with(spawn, json!({"id": 999})));
    let keys = json!({"preset": "wilds", "baseMap": "wilds.json", "areas": [area([30, 30, 20, 20])]});
    let bundle = generate_from(files_of(&base).with("wilds.json", map.to_string()), keys).unwrap();
    assert!(
        codes(&bundle) == ["base-fault"] && bundle.warnings()[0].message.contains("many-spawns"),
        "{:?}",
        bundle.warnings()
    );
}

#[test]
fn mistakes_name_their_key() {
    let wilds = json!({"preset": "wilds", "seed": 1});
    let refusal = |keys: Value| {
        let error = generate(&with(json!({"baseMap": wilds, "seed": 1}), keys)).unwrap_err();
        format!("{} {}", error.code(), error.pointer().unwrap_or_default())
    };
    let with_keys = |keys: Value| json!({"areas": [area([0, 0, 9, 9]), with(area([9, 9, 20, 20]), keys)]});
    assert_eq!(refusal(json!({"areas": [area([640, 480, 320, 160])]})), "bad-area /areas/0");
    assert_eq!(refusal(json!({"areas": [area([1, 1, 0, 5])]})), "bad-value /areas/0/width");
    assert_eq!(refusal(with_keys(json!({"land": {"forest": 7}}))), "bad-value /areas/1/land/forest");
    assert_eq!(refusal(with_keys(json!({"preset": "town"}))), "conflicting-keys /areas/1/layout");
    assert_eq!(refusal(json!({"baseMap": {"preset": "wilds"}})), "missing-key /baseMap/seed");
    assert_eq!(refusal(json!({"baseMap": {"preset": "wild", "seed": 1}})), "unknown-preset /baseMap/preset");
    assert_eq!(refusal(json!({"baseMap": "lost.tmx"})), "missing-file /baseMap");
    assert_eq!(codes(&made(&with(wilds.clone(), json!({"areas": [area([0, 0, 9, 9])]})))), ["ignored-key"]);
}

#[test]
fn the_square_and_an_edited_entity_stay() {
    let base = made(&json!({"preset": "village", "seed": 1, "dryRun": true}));
    let (mut map, place) = (first_map(&base), [30, 22, 26, 30]);
    let is_inside = |own: &&mut Value| holds([32, 24, 22, 26], corners(cells_of(own))[0]);
    let entity = crate::reading::objects_of(&mut map, "entities").iter_mut().find(is_inside).unwrap();
    entity["name"] = "Old Tom".into();
    let keys = json!({"preset": "village", "dryRun": true, "baseMap": "village.json", "areas": [area(place)]});
    let after = first_map(&generate_from(files_of(&base).with("village.json", map.to_string()), keys).unwrap());
    assert!(objects(&after).iter().any(|own| own["name"] == "Old Tom"));
    let new = tiles(&after);
    assert!(tiles(&map).keys().filter(|key| key.0 == "square").all(|key| new.contains_key(key)));
}

#[test]
fn an_area_that_changes_nothing_or_counts_in_pixels_is_told_of() {
    let caves =
        json!({"preset": "caves", "baseMap": {"preset": "dungeon", "seed": 1}, "areas": [area([0, 0, 40, 30])]});
    let pixels = json!({"baseMap": {"preset": "wilds", "seed": 1}, "areas": [area([32, 32, 320, 240])]});
    let speck = json!({"baseMap": {"preset": "dungeon", "seed": 1}, "areas": [area([8, 8, 2, 2])]});
    for (keys, code) in [(caves, "no-join"), (pixels, "bad-area"), (speck, "bad-area")] {
        assert!(codes(&made(&with(keys.clone(), json!({"seed": 2})))).contains(&code), "{keys}");
    }
}

#[test]
fn the_smallest_areas_are_no_trouble() {
    let base = made(&json!({"preset": "wilds", "seed": 1}));
    for step in 0..24 {
        let place = [4 * step, 78 - 3 * step, 1 + step % 4, 1 + step % 3];
        let keys = json!({"preset": "wilds", "baseMap": "wilds.json", "areas": [area(place)]});
        let after = first_map(&generate_from(files_of(&base), keys).unwrap());
        assert!(changed_cells(&first_map(&base), &after).into_iter().all(|cell| holds(place, cell)), "{place:?}");
    }
}

#[test]
fn an_empty_list_of_areas_changes_nothing() {
    let base = json!({"preset": "village", "seed": 1});
    let first = generate_from(Memory::new(), base.clone()).unwrap();
    let kept = generate_from(Memory::new(), json!({"baseMap": base, "areas": [], "seed": 2})).unwrap();
    assert_eq!(BTreeSet::from_iter(kept.map_names()), BTreeSet::from_iter(first.map_names()));
    assert_eq!(codes(&kept), [""; 0]);
    assert_eq!(first_map(&kept), first_map(&first));
}
