//! Maps that were drawn in Tiled.

use std::fs;

use serde_json::{Value, json};
use tilewright::{Bundle, Config, Error, Folder, Generator, Memory};

use crate::reading::{GameMap, faults, json_file, objects_of, property};

const GUIDE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/small-game");

fn guide(changes: impl FnOnce(Config) -> Config) -> Result<Bundle, Error> {
    let config = Config::from_json(fs::read(format!("{GUIDE}/game.json")).unwrap()).unwrap();
    Generator::with_assets(Folder::new(GUIDE)).generate(&changes(config.with("seed", 1).with("dryRun", true)))
}

#[test]
fn the_guide_gives_a_game_and_its_drawn_map_only_gains_links() {
    let bundle = guide(|config| config).unwrap();
    assert_eq!((bundle.warnings(), faults(&bundle)), (&[][..], vec![]));
    let drawn: Value = serde_json::from_slice(&fs::read(format!("{GUIDE}/summit.tmj")).unwrap()).unwrap();
    let mut made = json_file(&bundle, "summit.json");
    let door = objects_of(&mut made, "things").iter_mut().find(|own| own["type"] == "door").unwrap();
    assert!(property(door, "map") == "cave" && property(door, "link") == "cave:exit>summit:pass");
    door["properties"] = Value::Null;
    let essence = |layer: &Value| {
        let objects = layer["objects"].as_array().into_iter().flatten();
        json!([
            layer["id"],
            layer["name"],
            layer["data"],
            objects
                .map(|own| json!([own["id"], own["name"], own["type"], own["x"].as_f64(), own["y"].as_f64()]))
                .collect::<Value>()
        ])
    };
    let (before, after) = (drawn["layers"].as_array().unwrap(), made["layers"].as_array().unwrap());
    assert!(before.iter().map(essence).eq(after[..after.len() - 1].iter().map(essence)));
    assert_eq!(
        (&drawn["properties"], GameMap::read(&bundle, "summit").all("arrival").count()),
        (&made["properties"], 1)
    );
    for tileset in made["tilesets"].as_array().unwrap() {
        assert!(tileset["source"].is_null() && bundle.file(tileset["image"].as_str().unwrap()).is_ok());
    }
    assert!(
        bundle.picture("summit").is_ok()
            && bundle.map("summit").unwrap().layers().all(|layer| layer.tiles().all(|tile| tile.1.area.width == 16))
    );
    assert!(fs::read_to_string(format!("{GUIDE}/game.json")).unwrap().lines().count() < 60);
}

/// A world of the cave and one room that is drawn as `rows`, with `objects` of a class, a name and a cell each.
fn with_room(rows: &str, objects: &[(&str, &str, [u32; 2])], more: Value) -> Result<Bundle, Error> {
    let cells = || rows.split_whitespace().flat_map(str::chars);
    let (width, height) = (rows.find(' ').unwrap(), rows.split_whitespace().count());
    let tiles = |name: &str, data: Vec<u32>| json!({"type": "tilelayer", "name": name, "width": width, "height": height, "data": data});
    let object = |(&(class, name, [x, y]), id): (&(&str, &str, [u32; 2]), u32)| json!({"id": id, "type": class, "name": name, "x": 16 * x, "y": 16 * y, "width": 16, "height": 16});
    let layers = json!([
        tiles("floor", cells().map(|_| 1).collect()),
        {"type": "group", "name": "solid", "layers": [tiles("collisions", cells().map(|cell| u32::from(cell == '#')).collect())]},
        {"type": "objectgroup", "name": "things", "objects": objects.iter().zip(1..).map(object).collect::<Value>()}
    ]);
    let tilesets = json!([{"firstgid": 1, "source": "builtin:tilesets/creatures.tsj"}]);
    let map = json!({"width": width, "height": height, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal", "tilesets": tilesets, "layers": layers});
    let maps =
        json!({"room": {"file": "room.tmj"}, "cave": {"preset": "caves", "dungeon": {"rooms": 3, "props": null}}});
    let keys = json!({"layout": "world", "seed": 1, "world": {"maps": maps, "links": [{"from": "room:hatch", "to": "cave:entrance"}]}});
    let config = Config::from_json(crate::reading::with(keys, more).to_string())?;
    Generator::with_assets(Memory::new().with("room.tmj", map.to_string())).generate(&config)
}

const ROOM: &str = "####### #.....# #.....# #.....# #.....# #######";

#[test]
fn play_can_start_on_a_drawn_map_for_either_target() {
    for target in ["tiled", "reldens"] {
        let bundle =
            with_room(ROOM, &[("door", "hatch", [3, 1]), ("spawn", "", [3, 3])], json!({"target": target})).unwrap();
        assert_eq!((bundle.map_names().next(), faults(&bundle)), (Some("room"), vec![]), "{target}");
        let has_only_tiles = GameMap::first(&bundle).layers().all(|layer| layer["type"] == "tilelayer");
        let is_warned = bundle.warnings().iter().any(|warning| warning.code == "reldens-objects-left-out");
        assert_eq!([has_only_tiles, is_warned], [target == "reldens"; 2]);
    }
}

#[test]
fn a_map_with_nothing_solid_gets_a_warning_and_the_spawns_of_its_monsters_are_left_alone() {
    let objects = [("door", "hatch", [2, 0]), ("spawn", "rat", [0, 3]), ("spawn", "bat", [1, 3])];
    let bundle = with_room("..... ..... ..... .....", &objects, json!({})).unwrap();
    assert_eq!(Vec::from_iter(bundle.warnings().iter().map(|warning| warning.code)), ["ignored-layer"]);
    assert!(GameMap::first(&bundle).all("spawn").map(|spawn| spawn.cell()).eq([(2, 1)]));
}

#[test]
fn a_door_that_is_missing_walled_in_or_out_of_reach_is_refused() {
    let refusal = |rows, objects: &[_]| with_room(rows, objects, json!({})).unwrap_err().to_string();
    assert!(refusal(ROOM, &[("door", "hacth", [3, 1])]).contains(r#"the nearest is "hacth""#));
    assert!(refusal(ROOM, &[]).contains("add an object of the class door"));
    assert!(refusal(ROOM, &[("door", "hatch", [3, 1]), ("door", "hatch", [3, 4])]).contains("two doors"));
    assert!(refusal(ROOM, &[("door", "hatch", [30, 1])]).contains("outside the map"));
    assert!(refusal("##### #.#.# #####", &[("door", "hatch", [1, 1])]).contains("no free cell"));
    let cut_off = refusal("####### #..#..# #######", &[("door", "hatch", [1, 1]), ("spawn", "", [5, 1])]);
    assert!(cut_off.contains("no play leads to this map") && cut_off.contains("drawn"), "{cut_off}");
}
