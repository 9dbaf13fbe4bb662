//! Worlds of linked maps.

mod drawn;
mod links;
mod random;
mod refusals;

use serde_json::{Value, json};
use tilewright::{Bundle, Config, Options};

use crate::reading::{GENERATOR, GameMap, faults, json_file, made};

/// Small maps without interiors, by short names. A link is `from to`, or an object.
fn config(maps: &[&str], links: Value, seed: u64) -> Value {
    let map = |name: &str| match name.trim_end_matches(char::is_numeric) {
        "cave" => json!({"preset": "caves", "dungeon": {"rooms": 4}}),
        "dungeon" => json!({"preset": "dungeon", "dungeon": {"rooms": 6}}),
        "village" => json!({"preset": "village", "mapSize": null, "settlement": {"total": 4}}),
        preset => json!({"preset": preset}),
    };
    let link = |link: &Value| {
        link.as_str()
            .and_then(|text| text.split_once(' '))
            .map_or(link.clone(), |(from, to)| json!({"from": from, "to": to}))
    };
    let world = json!({"start": maps[0], "maps": maps.iter().map(|&name| (name, map(name))).collect::<Value>(), "links": links.as_array().unwrap().iter().map(link).collect::<Value>()});
    json!({"layout": "world", "seed": seed, "dryRun": true, "world": world})
}

/// Every link of the manifest has an arrival at both ends, and a door wherever it can be entered.
fn check_links(bundle: &Bundle) {
    let maps: Vec<GameMap> = bundle.map_names().map(|name| GameMap::read(bundle, name)).collect();
    let all = |kind: &'static str| maps.iter().flat_map(move |map| map.all(kind));
    let links = json_file(bundle, "manifest.json")["links"].as_array().unwrap().clone();
    for link in &links {
        let count = |kind| all(kind).filter(|own| *own.property("link") == link["link"]).count();
        assert_eq!((count("door"), count("arrival")), (if link["oneWay"] == true { 1 } else { 2 }, 2), "{link}");
    }
    assert_eq!(all("arrival").count(), 2 * links.len());
    for map in &maps {
        let is_a_gate = |door: &&crate::reading::Marker| {
            [door.x, door.y].contains(&0) || door.x + door.width == map.width || door.y + door.height == map.height
        };
        assert!(map.all("door").filter(is_a_gate).all(|gate| gate.property("map").is_string()), "{}", map.name);
    }
}

fn check_presets(seeds: u64) {
    for seed in 0..seeds {
        let bundle = made(&json!({"preset": "world", "seed": seed}));
        assert!(bundle.warnings().is_empty() && faults(&bundle).is_empty(), "seed {seed}: {:?}", bundle.warnings());
        check_links(&bundle);
        let [cave, wilds] = ["cave", "wilds"].map(|name| GameMap::read(&bundle, name));
        assert!(cave.all("key").map(|key| key.property("lock")).eq(["seal"].iter()));
        assert!(
            wilds
                .all("lock")
                .any(|lock| lock.cell() == wilds.door_to("crypt").cell() && lock.property("optional").is_null())
        );
    }
}

#[test]
fn the_preset_is_a_game_that_can_be_won() {
    check_presets(1);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_the_world_preset() {
    check_presets(500);
}

#[test]
fn a_map_stays_as_it_was_when_others_come_or_change() {
    let two = config(&["wilds", "cave"], json!(["wilds:cave-mouth cave:entrance"]), 1);
    let mut three =
        config(&["wilds", "cave", "maze"], json!(["wilds:cave-mouth cave:entrance", "cave:exit maze:entrance"]), 1);
    let (before, wilds) = (made(&two), |bundle: &Bundle| bundle.file("wilds.json").unwrap().into_owned());
    assert!(wilds(&before) == wilds(&made(&three)));
    three["world"]["maps"]["cave"]["seed"] = 9.into();
    let with_own_seed = made(&three);
    assert!(wilds(&before) == wilds(&with_own_seed));
    let walls = |bundle: &Bundle| GameMap::read(bundle, "cave").layer("collisions-walls")["data"].clone();
    assert!(
        walls(&with_own_seed)
            == walls(&made(&json!({"preset": "caves", "mapName": "cave", "seed": 9, "dungeon": {"rooms": 4}})))
    );
}

#[test]
fn shared_keys_reach_every_map_and_the_same_art_shares_a_sheet() {
    let mut keys = config(&["cave1", "cave2"], json!(["cave1:exit cave2:entrance"]), 1);
    (keys["entities"], keys["dungeon"]) = (json!({"bat": {"count": 2}}), json!({"props": null}));
    keys["world"]["maps"]["cave2"]["entities"] = json!({"bat": {"count": 3}});
    let bundle = made(&keys);
    let maps = ["cave1", "cave2"].map(|name| GameMap::read(&bundle, name));
    assert!(maps.iter().map(|map| map.layer("entities")["objects"].as_array().unwrap().len()).eq([2, 3]));
    assert!(maps.iter().all(|map| map.copies("crystal").count() == 0));
    assert_eq!((bundle.file_names().filter(|name| name.ends_with(".png")).count(), bundle.warnings()), (1, &[][..]));
}

#[test]
fn a_change_to_the_preset_reaches_the_presets_of_its_maps() {
    let bundle =
        made(&json!({"preset": "world", "seed": 1, "dryRun": true, "world": {"maps": {"crypt": {"entities": null}}}}));
    assert!(["crypt", "cave"].map(|name| GameMap::read(&bundle, name).layer("entities").is_null()) == [true, false]);
}

#[test]
fn a_preview_adds_a_picture_of_the_whole() {
    let keys = config(&["cave1", "cave2"], json!(["cave1:exit cave2:entrance"]), 1);
    let bundle =
        GENERATOR.generate_with(&Config::from_json(keys.to_string()).unwrap(), &Options::new().preview(true)).unwrap();
    let pixels = |name: &str| crate::golden::pixels(&bundle.file(&format!("{name}.preview.png")).unwrap()).unwrap();
    assert!(pixels("world").len() > pixels("cave1").len() + pixels("cave2").len());
    assert!(pixels("world").chunks(4).filter(|pixel| *pixel == [255; 4]).count() > 300);
}
