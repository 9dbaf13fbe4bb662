//! Dungeons. A job that succeeds has passed the validators, so these tests look for what those do not know of.

mod level;

use std::collections::BTreeSet;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};
use tilewright::{Error, ErrorKind, Generator, Limits, Options};

use self::level::{Level, config, levels};
use crate::reading::GENERATOR;

const PRESETS: [&str; 3] = ["dungeon", "caves", "maze"];

fn made(preset: &str, keys: Value, seed: u64) -> Vec<Level> {
    let config = config(preset, keys.clone(), seed);
    levels(&GENERATOR, &config).unwrap_or_else(|error| panic!("{preset}, seed {seed}, {keys}: {error}"))
}

fn refused(preset: &str, keys: Value) -> Error {
    GENERATOR.generate(&config(preset, keys, 1)).err().unwrap()
}

fn size(width: u64, height: u64) -> Value {
    json!({"mapWidth": width, "mapHeight": height})
}

fn count(floors: &[Level], kind: &'static str) -> usize {
    floors.iter().map(|floor| floor.all(kind).count()).sum()
}

/// Play starts in the start room, the stairs line up, and the one goal lies in the boss room of the last floor.
fn assert_quest(floors: &[Level]) {
    let (first, last) = (&floors[0], &floors[floors.len() - 1]);
    let (start, boss) = (first.rooms("start").next().unwrap(), last.rooms("boss").next().unwrap());
    assert!(start.contains(first.all("spawn").next().unwrap().cell()) && start.property("distance") == 0);
    assert!(boss.contains(last.all("goal").next().unwrap().cell()) && count(floors, "goal") == 1);
    assert!(boss.property("distance").as_u64().unwrap() >= 2 * floors.len() as u64 - 1);
    let stairs =
        |from: &Level, to: &Level| from.all("door").find(|door| *door.property("map") == to.name).unwrap().cell();
    floors.windows(2).for_each(|pair| assert_eq!(stairs(&pair[0], &pair[1]), stairs(&pair[1], &pair[0])));
    assert_eq!(count(floors, "key"), count(floors, "lock"));
}

/// Each opening of a room is as wide as a corridor, has wall at both ends, and keeps off the corners.
fn assert_doorways(floor: &Level, width: usize) {
    for room in floor.all("room") {
        let doorways = floor.doorways(room);
        assert!(!doorways.is_empty());
        for cells in doorways {
            let is_off_corners = |&(x, y): &(i64, i64)| {
                (room.x + 1..room.x + room.width - 1).contains(&x)
                    || (room.y + 1..room.y + room.height - 1).contains(&y)
            };
            assert!(cells.len() == width && cells.iter().all(is_off_corners), "{cells:?} in {room:?}");
        }
    }
}

fn check_presets(seeds: u64) {
    for (preset, seed) in PRESETS.into_iter().flat_map(|preset| (0..seeds).map(move |seed| (preset, seed))) {
        assert_eq!(GENERATOR.generate(&config(preset, json!({}), seed)).unwrap().warnings(), []);
        let floors = made(preset, json!({}), seed);
        assert_quest(&floors);
        assert!(floors.iter().all(|floor| floor.dug_share() > 0.22), "{preset} {seed}");
        floors.iter().filter(|_| preset != "caves").for_each(|floor| assert_doorways(floor, 2));

        let floors = made(preset, json!({"dungeon": {"floors": 3, "locks": 3}}), seed);
        assert_quest(&floors);
        assert_eq!((floors.len(), count(&floors, "lock")), (3, 3));
    }
}

#[test]
fn presets_give_dungeons_that_can_be_won() {
    check_presets(2);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_the_presets() {
    check_presets(1000);
}

/// The job gives what `keys` ask for, or an error whose every offer then works.
fn assert_made_or_told_what_fits(preset: &str, keys: &Value, seed: u64) -> bool {
    let (asked, case) = (&keys["dungeon"], format!("{preset}, seed {seed}, {keys}"));
    let error = match levels(&GENERATOR, &config(preset, keys.clone(), seed)) {
        Err(error) => error,
        Ok(floors) => {
            assert_quest(&floors);
            for floor in &floors {
                assert!(asked["rooms"].is_null() || asked["rooms"] == floor.all("room").count(), "{case}");
                assert!(keys["mapSize"].is_null() || keys["mapSize"] == size(floor.width as u64, floor.height as u64));
                if preset == "dungeon" && asked["style"].as_str().is_none_or(|style| style == "rooms") {
                    assert_doorways(floor, asked["corridorWidth"].as_u64().unwrap_or(2) as usize);
                }
            }
            assert!(asked["locks"].is_null() || asked["locks"] == count(&floors, "lock"), "{case}");
            return true;
        }
    };
    assert!(["map-too-small", "too-many-locks"].contains(&error.code()), "{case}: {error}");
    let words: Vec<&str> = error.hint().unwrap().split([' ', ',', ';']).collect();
    let mut offers = 0;
    let fewer_locks = words.windows(3).find(|words| words[0] == "with").map(|words| words[1].parse::<u64>().unwrap());
    for words in words.windows(3) {
        let mut keys = keys.clone();
        match *words {
            [number, what @ ("rooms" | "locks"), "fit"] => {
                keys["dungeon"][what] = number.parse::<u64>().unwrap().into()
            }
            ["map", "of", sides] => {
                let (width, height) = sides.split_once('x').unwrap();
                keys["mapSize"] = size(width.parse().unwrap(), height.parse().unwrap());
                fewer_locks.into_iter().for_each(|locks| keys["dungeon"]["locks"] = locks.into());
            }
            _ => continue,
        }
        made(preset, keys, seed);
        offers += 1;
    }
    assert!(offers > 0, "{case}: {error}");
    false
}

fn check_tight_cases(seeds: u64) {
    let plain = json!({"rooms": 9, "templates": null, "floors": 1, "locks": 0});
    let props = json!({"statue": 50, "rubble": 50});
    for seed in 0..seeds {
        let floors = made("dungeon", json!({"mapSize": size(24, 24), "dungeon": plain}), seed);
        assert_eq!(count(&floors, "room"), 9);
        assert_doorways(&floors[0], 2);
        for preset in PRESETS {
            let props = if preset == "dungeon" { props.clone() } else { json!({"mushrooms": 50}) };
            for keys in [
                json!({"mapSize": size(24, 24), "dungeon": {"rooms": 9}}),
                json!({"mapSize": size(16, 16), "dungeon": {"rooms": 20, "roomSize": [5, 5]}}),
                json!({"dungeon": {"rooms": 6, "corridorWidth": 1, "props": props, "locks": 2}}),
                json!({"mapSize": size(50, 40), "dungeon": {"rooms": 500}}),
                json!({"mapSize": size(50, 40), "dungeon": {"rooms": 4, "locks": 200}}),
            ] {
                assert_made_or_told_what_fits(preset, &keys, seed);
            }
        }
    }
}

#[test]
fn tight_cases_end_in_a_map_or_in_a_true_offer() {
    check_tight_cases(1);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_tight_cases() {
    check_tight_cases(200);
}

fn check_random_settings(seeds: u64) {
    let mut successes = 0;
    for seed in 0..seeds {
        let mut stream = Pcg64Mcg::new(u128::from(seed) * 0x9e37_79b9_7f4a_7c15 + 1);
        let mut between = |low: u64, high: u64| low + stream.next_u64() % (high - low + 1);
        let (style, width) = (["rooms", "caves", "maze"][seed as usize % 3], between(1, 3));
        let mut keys = json!({"dungeon": {
            "style": style, "corridorWidth": width, "floors": between(1, 4), "locks": between(0, 7),
            "loops": between(0, 4) as f64 / 4.0, "props": {"crate": between(0, 12), "statue": between(0, 5)},
        }});
        let least = between(3, 9);
        let optional = [
            ("rooms", json!(between(2, 24))),
            ("roomSize", json!([least, between(least.max(width + 2), 14)])),
            ("templates", [Value::Null, Value::Null, json!({"ordinary": "vault"})][between(0, 2) as usize].clone()),
        ];
        for (key, value) in optional.into_iter().filter(|_| between(0, 2) > 0) {
            keys["dungeon"][key] = value;
        }
        if between(0, 2) > 0 {
            keys["mapSize"] = size(between(12, 110), between(12, 90));
        }
        // The other presets have no templates, so this one lends its art to every style.
        successes += u64::from(assert_made_or_told_what_fits("dungeon", &keys, seed));
    }
    assert!(2 * successes > seeds, "only {successes} of {seeds} were made");
}

#[test]
fn random_settings_end_in_a_map_or_in_a_true_offer() {
    check_random_settings(9);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_random_settings() {
    check_random_settings(3000);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_huge_dungeons() {
    for preset in PRESETS {
        let keys = json!({"mapSize": size(2048, 2048), "dungeon": {"rooms": 4096, "floors": 1, "locks": 1000}});
        let floors = made(preset, keys, 1);
        assert_eq!((count(&floors, "room"), count(&floors, "lock")), (4096, 1000));
    }
}

#[test]
fn a_size_or_a_room_count_alone_gives_a_well_filled_map() {
    for preset in PRESETS {
        for keys in
            [json!({"mapSize": size(40, 30)}), json!({"mapSize": size(150, 60)}), json!({"dungeon": {"rooms": 3}})]
        {
            let share = made(preset, keys.clone(), 5)[0].dug_share();
            assert!(share > 0.22, "{preset}, {keys}: {share}");
        }
    }
}

#[test]
fn rooms_keep_to_their_sizes() {
    let floors = made("dungeon", json!({"dungeon": {"roomSize": [5, 7], "templates": null, "rooms": 30}}), 1);
    let sides: BTreeSet<i64> = floors[0].all("room").flat_map(|room| [room.width, room.height]).collect();
    assert_eq!(sides, BTreeSet::from([5, 6, 7]));
}

#[test]
fn loops_go_from_none_to_many() {
    for preset in ["dungeon", "maze"] {
        let loops = |share: f64| {
            let keys = json!({"dungeon": {"loops": share, "roomSize": [6, 7], "locks": 0, "floors": 1}});
            made(preset, keys, 2)[0].loops()
        };
        assert!(loops(0.0) == 0 && 0 < loops(0.5) && loops(0.5) < loops(1.0), "{preset}");
    }
}

#[test]
fn templates_fill_their_roles_and_are_entered_at_their_anchors() {
    for style in ["rooms", "caves", "maze"] {
        let floors = made("dungeon", json!({"dungeon": {"style": style, "floors": 1, "loops": 1}}), 3);
        for (role, name) in [("start", "entry-hall"), ("treasure", "vault"), ("boss", "throne-room")] {
            let copies = floors[0].all("element").filter(|copy| copy.name == name).map(|copy| copy.cell());
            assert!(copies.eq(floors[0].rooms(role).map(|room| room.cell())));
            // Their anchors are in the middles of their sides, and the throne room has none at the top.
            let room = floors[0].rooms(role).next().unwrap();
            let is_anchor = |&(x, y): &(i64, i64)| {
                y == room.y + room.height / 2 || x == room.x + room.width / 2 && (role != "boss" || y > room.y)
            };
            assert!(floors[0].doorways(room).iter().all(|cells| cells.iter().any(is_anchor)), "{style} {role}");
        }
    }
}

#[test]
fn props_change_no_wall_and_torches_hang_on_faces() {
    let [with, without] =
        [json!({}), json!({"dungeon": {"props": null}})].map(|keys| made("dungeon", keys, 4).remove(0));
    assert!(with.all("room").map(|room| room.cell()).eq(without.all("room").map(|room| room.cell())));
    let torches: Vec<_> = with.all("element").filter(|copy| copy.name == "torch").collect();
    assert!(torches.len() > 14);
    assert!(torches.iter().all(|torch| !with.is_dug((torch.x, torch.y + 1)) && with.is_dug((torch.x, torch.y + 2))));
}

#[test]
fn props_that_find_no_place_are_reported() {
    let bundle = GENERATOR.generate(&config("dungeon", json!({"dungeon": {"props": {"crate": 500}}}), 1)).unwrap();
    assert!(bundle.warnings().iter().any(|warning| warning.pointer.as_deref() == Some("/dungeon/props/crate")));
}

#[test]
fn without_fixtures_there_are_still_markers() {
    let floors = made("dungeon", json!({"dungeon": {"fixtures": null, "props": null, "templates": null}}), 1);
    assert_quest(&floors);
    assert_eq!((count(&floors, "element"), count(&floors, "key")), (0, 2));
}

#[test]
fn reldens_takes_floors_but_no_locks() {
    let error = refused("dungeon", json!({"target": "reldens"}));
    assert!(error.message().contains("dungeon.locks") && error.message().contains("target"), "{error}");
    for keys in [json!({"locks": 0}), json!({"locks": 0, "fixtures": null})] {
        let bundle = GENERATOR.generate(&config("dungeon", json!({"target": "reldens", "dungeon": keys}), 1)).unwrap();
        assert!(String::from_utf8(bundle.first_map().unwrap()).unwrap().contains("change-point-for-dungeon-floor-2"));
    }
}

#[test]
fn corridors_too_narrow_for_the_player_of_reldens_are_reported() {
    let is_reported = |width: u8| {
        let keys = json!({"target": "reldens", "dungeon": {"corridorWidth": width}});
        GENERATOR
            .generate(&config("caves", keys, 1))
            .unwrap()
            .warnings()
            .iter()
            .any(|warning| warning.code == "narrow-corridors")
    };
    assert!(is_reported(1) && !is_reported(2));
}

#[test]
fn bad_settings_name_their_key() {
    for (keys, pointer) in [
        (json!({"rooms": 1}), "/dungeon/rooms"),
        (json!({"rooms": 4_000_000_000u32}), "/dungeon/rooms"),
        (json!({"rooms": 900_000}), "/dungeon/rooms"),
        (json!({"floors": 0}), "/dungeon/floors"),
        (json!({"floors": 100_000}), "/dungeon/floors"),
        (json!({"locks": 4_000_000_000u32}), "/dungeon/locks"),
        (json!({"roomSize": [9, 5]}), "/dungeon/roomSize"),
        (json!({"roomSize": [3, 3]}), "/dungeon/roomSize"),
        (json!({"tilesKey": "dungoen"}), "/dungeon/tilesKey"),
        (json!({"outerWalls": true}), "/dungeon/outerWalls"),
        (json!({"props": {"barel": 1}}), "/dungeon/props/barel"),
        (json!({"templates": {"boss": "crate"}}), "/dungeon/templates/boss"),
        (json!({"fixtures": {"key": "crate"}}), "/dungeon/fixtures/key"),
        (json!({"fixtures": {"stairsUp": "key"}}), "/dungeon/fixtures/stairsUp"),
    ] {
        let error = refused("dungeon", json!({"dungeon": keys}));
        assert_eq!(error.pointer(), Some(pointer), "{error}");
    }
    assert_eq!(refused("maze", json!({"mapSize": size(1, 1)})).pointer(), Some("/mapSize"));
}

#[test]
fn all_floors_count_against_the_limits_and_a_job_can_be_stopped() {
    let (mut limits, config) = (Limits::default(), config("dungeon", json!({"mapSize": size(60, 60)}), 1));
    limits.cells = 7000;
    assert_eq!(Generator::new().limits(limits).generate(&config).err().unwrap().kind(), ErrorKind::Limit);
    assert_eq!(
        GENERATOR.generate_with(&config, &Options::new().stop_when(|| true)).err().unwrap().kind(),
        ErrorKind::Stopped
    );
}
