//! A small map as a user draws it, and what is learned from its variants.

use serde_json::{Value, json};

use super::*;
use crate::program::art;
use crate::reading::{faults, with};

pub const SIZE: (i64, i64) = (40, 30);
const FLIPPED: u64 = 1 << 31;
pub type Cell = (i64, i64);

pub fn layer(name: &str, tiles: &[(Cell, u64)]) -> Value {
    let gid = |index: i64| tiles.iter().rfind(|own| own.0 == (index % SIZE.0, index / SIZE.0)).map_or(0, |own| own.1);
    let data: Value = (0..SIZE.0 * SIZE.1).map(gid).collect();
    json!({"type": "tilelayer", "name": name, "width": SIZE.0, "height": SIZE.1, "data": data})
}

pub fn rectangle(class: &str, name: &str, [x, y, width, height]: [i64; 4]) -> Value {
    json!({"type": class, "name": name, "x": 16 * x, "y": 16 * y, "width": 16 * width, "height": 16 * height})
}

/// The tiles of the built-in `element` at `origin`, on its layers whose names pass `test`.
pub fn tiles_of(element: &str, origin: Cell, test: fn(&str) -> bool) -> Vec<(Cell, u64)> {
    let element: Value = serde_json::from_slice(&art(&format!("town/{element}.tmj"))).unwrap();
    let width = element["width"].as_i64().unwrap();
    let layers = element["layers"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|own| own["name"] != "path" && test(own["name"].as_str().unwrap()));
    let tiles = layers.flat_map(|own| (0..).zip(own["data"].as_array().unwrap())).filter(|own| *own.1 != 0);
    tiles.map(|(index, gid)| ((origin.0 + index % width, origin.1 + index / width), gid.as_u64().unwrap())).collect()
}

fn tileset() -> Value {
    serde_json::from_slice(&art("tilesets/outdoor.tsj")).unwrap()
}

/// The set `name` with `colour` at each corner.
fn terrain(name: &str, colour: impl Fn(Cell) -> u64) -> Vec<(Cell, u64)> {
    let tileset = tileset();
    let tiles = tileset["wangsets"].as_array().unwrap().iter().find(|set| set["name"] == name).unwrap()["wangtiles"]
        .as_array()
        .unwrap();
    let gid = |(x, y): Cell| {
        let corners = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(&colour);
        let tile =
            tiles.iter().find(|tile| [7, 1, 5, 3].map(|part| tile["wangid"][part].as_u64().unwrap()) == corners)?;
        Some(((x, y), tile["tileid"].as_u64().unwrap() + 1))
    };
    (0..SIZE.0 * SIZE.1).filter_map(|index| gid((index % SIZE.0, index / SIZE.0))).collect()
}

pub const THINGS: [(&str, Cell); 6] =
    [("cottage", (4, 3)), ("oak", (20, 2)), ("oak", (26, 3)), ("oak", (32, 1)), ("pine", (30, 20)), ("well", (14, 6))];

pub fn all_tiles(things: &[(&str, Cell)], test: fn(&str) -> bool) -> Vec<(Cell, u64)> {
    things.iter().flat_map(|&(element, origin)| tiles_of(element, origin, test)).collect()
}

/// A pond, a road and `things`, with a warp on the cottage's door, and with the layers `more` on top.
pub fn hamlet(things: &[(&str, Cell)], more: &[Value]) -> Value {
    let land = terrain("land", |(x, y)| if (5..14).contains(&x) && (19..26).contains(&y) { 2 } else { 4 });
    let road = terrain("road", |(x, y)| {
        u64::from((2..38).contains(&x) && (12..16).contains(&y) || (20..24).contains(&x) && (12..27).contains(&y))
    });
    let (x, y) = tiles_of("cottage", THINGS[0].1, |name| name == "change-points")[0].0;
    let warp = with(
        rectangle("warp", "home", [x, y, 1, 1]),
        json!({"properties": [{"name": "toMap", "type": "string", "value": "home"}]}),
    );
    let layers = [
        layer("Floor", &land),
        layer("Paths", &road),
        layer("Stuff", &all_tiles(things, |name| name != "over-player")),
        layer("Roofs", &all_tiles(things, |name| name == "over-player")),
        json!({"type": "objectgroup", "name": "Warps", "objects": [warp]}),
    ];
    let mut tileset = tileset();
    (tileset["firstgid"], tileset["wangsets"], tileset["tiles"]) = (1.into(), json!([]), json!([]));
    let layers = [&layers[..], more].concat();
    json!({"type": "map", "orientation": "orthogonal", "width": SIZE.0, "height": SIZE.1, "tilewidth": 16, "tileheight": 16, "tilesets": [tileset], "layers": layers})
}

pub fn assets(maps: &[&Value]) -> Memory {
    let files = Memory::new().with("outdoor.png", art("tilesets/outdoor.png"));
    maps.iter().enumerate().fold(files, |files, (number, map)| files.with(&format!("map{number}.tmj"), map.to_string()))
}

pub fn learned_from(maps: &[&Value]) -> Learned {
    let names: Vec<String> = (0..maps.len()).map(|number| format!("map{number}.tmj")).collect();
    Learner::new().learn(&assets(maps), &names).unwrap()
}

fn report(learned: &Learned) -> String {
    String::from_utf8(learned.file("report.md").unwrap().to_vec()).unwrap()
}

/// The cells of the layers of `element` whose names contain `keyword`.
pub fn cells_on(element: &Value, keyword: &str) -> Vec<Cell> {
    let width = element["width"].as_i64().unwrap();
    let layers =
        element["layers"].as_array().unwrap().iter().filter(|own| own["name"].as_str().unwrap().contains(keyword));
    let mut cells: Vec<Cell> = layers
        .flat_map(|own| (0..).zip(own["data"].as_array().unwrap()))
        .filter(|own| *own.1 != 0)
        .map(|(index, _)| (index % width, index / width))
        .collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

#[test]
fn repeats_count_as_one_and_the_config_makes_maps_of_every_kind() {
    let map = hamlet(&THINGS, &[]);
    let learned = learned_from(&[&map]);
    assert_eq!(element_names(&learned), ["building-4-3", "prop-14-6", "tree-30-20", "tree-32-1"]);
    let config = json_of(&learned, "config.json");
    assert_eq!(
        (&config["terrain"], &config["surfaces"]),
        (&json!({"ground": "ground", "path": "road"}), &json!({"water": "water"}))
    );
    assert_eq!(cells_on(&json_of(&learned, "elements/building-4-3.tmj"), "change-points").len(), 1);
    assert!(learned.file_names().all(|name| learned_from(&[&map]).file(name) == learned.file(name)));

    let large = json!({"mapSize": {"mapWidth": 150, "mapHeight": 90}, "settlement.total": 20});
    for keys in [json!({}), large, json!({"endless": {"chunkSize": 32}})] {
        let bundle = generate(&learned, with(keys.clone(), json!({"seed": 1})));
        assert_eq!((faults(&bundle), bundle.warnings()), (vec![], &[][..]), "{keys}");
    }
}

#[test]
fn the_config_fills_an_area_of_the_sample_with_its_own_tiles() {
    let map = hamlet(&THINGS, &[]);
    let learned = learned_from(&[&map]);
    let files = learned.file_names().fold(assets(&[&map]), |files, name| files.with(name, learned.file(name).unwrap()));
    let config = learned
        .config()
        .with("baseMap", "map0.tmj")
        .with("areas", json!([{"x": 2, "y": 10, "width": 36, "height": 19}]))
        .with("seed", 1);
    let bundle = Generator::with_assets(files).generate(&config).unwrap();
    let after: Value = serde_json::from_slice(&bundle.first_map().unwrap()).unwrap();
    assert!(
        after["tilesets"].as_array().unwrap().len() == 1 && after["layers"][0]["data"] != map["layers"][0]["data"],
        "{:?}",
        bundle.warnings()
    );
}

#[test]
fn what_one_map_cuts_off_is_left_out_unless_another_has_it_whole() {
    let (cut, whole) = (hamlet(&[THINGS[1], ("inn", (35, 18))], &[]), hamlet(&[("inn", (28, 18))], &[]));
    let buildings =
        |learned: &Learned| element_names(learned).iter().filter(|name| name.starts_with("building")).count();
    let alone = learned_from(&[&cut]);
    assert!(buildings(&alone) == 0 && report(&alone).contains("of map0.tmj: it is cut off"), "{}", report(&alone));
    assert_eq!(buildings(&learned_from(&[&cut, &whole])), 1);
}

#[test]
fn flipped_tall_and_animated_tiles_and_hidden_layers_are_ordinary() {
    let mirrored = |tiles: Vec<(Cell, u64)>| {
        tiles.into_iter().map(|((x, y), gid)| ((30 - x, y), gid | FLIPPED)).collect::<Vec<_>>()
    };
    let flipped = layer("???", &mirrored(tiles_of("cottage", (0, 20), |_| true)));
    let hidden = with(layer("old", &tiles_of("inn", (2, 16), |_| true)), json!({"visible": false}));
    let mut map = hamlet(&THINGS[..4], &[flipped, hidden, layer("tall", &[((17, 24), 5000), ((36, 9), 5000)])]);
    // The tiles of an oak as one, which sways to the tree beside it on the sheet.
    let (corner, columns) =
        (tiles_of("oak", (0, 0), |name| name == "over-player")[0].1 - 1, tileset()["columns"].as_u64().unwrap());
    let tile = |id: u64| json!({"id": id, "image": "outdoor.png", "x": 16 * (corner % columns + 3 * id), "y": 16 * (corner / columns), "width": 48, "height": 64});
    let swaying = with(tile(0), json!({"animation": [{"tileid": 0, "duration": 300}, {"tileid": 1, "duration": 200}]}));
    map["tilesets"].as_array_mut().unwrap().push(json!({"firstgid": 5000, "name": "tall", "tilewidth": 48, "tileheight": 64, "columns": 0, "tiles": [swaying, tile(1)]}));

    let learned = learned_from(&[&map]);
    assert_eq!(element_names(&learned), ["building-26-20", "building-4-3", "tree-32-1", "tree-36-6"]);
    assert!(report(&learned).contains("The layer \"old\" of map0.tmj"));
    let baked = json_of(
        &learned,
        learned.file_names().find(|name| name.starts_with("tilesets/baked") && name.ends_with("tsj")).unwrap(),
    );
    assert!(baked["tiles"].as_array().unwrap().iter().any(|tile| tile["animation"][1]["duration"] == 200));
    assert!(faults(&generate(&learned, json!({"seed": 1}))).is_empty());
}

#[test]
fn objects_in_the_sample_settle_what_is_what() {
    let hints = [
        rectangle("element", "Two Oaks", [20, 2, 9, 5]),
        rectangle("ignore", "", [29, 19, 6, 7]),
        rectangle("terrain", "patch", [8, 21, 2, 2]),
        rectangle("terrain", "lava", [30, 13, 1, 1]),
    ];
    let learned =
        learned_from(&[&hamlet(&THINGS, &[json!({"type": "objectgroup", "name": "hints", "objects": hints})])]);
    assert_eq!(element_names(&learned), ["building-4-3", "prop-14-6", "tree-32-1", "two-oaks"]);
    assert_eq!(json_of(&learned, "config.json")["surfaces"], json!({"patches": ["patch"]}));
    assert!(report(&learned).contains("The object \"lava\""));
}

#[test]
fn a_door_under_one_crown_or_at_the_edge_of_the_map_makes_no_tree_a_building() {
    let things = [&THINGS[..], &[("birch", (0, 24))]].concat();
    let warps = [[21, 4, 1, 1], [0, 24, 1, 4]].map(|area| rectangle("warp", "away", area));
    let learned =
        learned_from(&[&hamlet(&things, &[json!({"type": "objectgroup", "name": "Ways", "objects": warps})])]);
    let names = element_names(&learned);
    assert_eq!(names.iter().filter(|name| name.starts_with("building")).collect::<Vec<_>>(), [&"building-4-3"]);
    assert_eq!(names.iter().filter(|name| name.starts_with("tree")).count(), 3);
}

#[test]
fn the_sets_of_the_tileset_win() {
    let mut map = hamlet(&THINGS, &[]);
    map["tilesets"][0]["wangsets"] = tileset()["wangsets"].take();
    let learned = learned_from(&[&map]);
    assert_eq!(json_of(&learned, "config.json")["terrain"], json!({"ground": "grass", "path": "road"}));
    assert_eq!(
        json_of(&learned, "tilesets/outdoor.tsj")["wangsets"].as_array().unwrap().len(),
        tileset()["wangsets"].as_array().unwrap().len()
    );
    assert!(faults(&generate(&learned, json!({"seed": 1}))).is_empty());
}

#[test]
fn too_little_is_refused_with_what_is_missing() {
    let refusal = |kept: &[usize], things: &[(&str, Cell)], learner: Learner| {
        let mut map = hamlet(things, &[]);
        map["layers"] = kept.iter().map(|&own| map["layers"][own].clone()).collect();
        if kept == [0] {
            map["layers"][0] = layer("Floor", &terrain("land", |_| 4));
        }
        let error = learner.learn(&assets(&[&map]), &["map0.tmj"]).unwrap_err();
        format!("{} {error}", error.code())
    };
    assert!(refusal(&[2, 3], &THINGS, Learner::new()).contains("too-little-to-learn the sample has no ground"));
    assert!(refusal(&[], &[], Learner::new()).contains("no ground"));
    assert!(refusal(&[0], &[], Learner::new()).contains("no whole tree"));
    assert!(refusal(&[0, 2], &THINGS, Learner::new().solid_layer("stuff")).contains("the nearest name is \"Stuff\""));
}

#[test]
fn a_flag_that_names_nothing_is_refused() {
    let files = assets(&[&hamlet(&THINGS, &[])]);
    let refusal = |learner: Learner| learner.learn(&files, &["map0.tmj"]).unwrap_err().to_string();
    assert!(refusal(Learner::new().solid_property("colides")).contains("bool property \"colides\""));
    assert!(refusal(Learner::new().door("wrap")).contains("class or name contains \"wrap\""));
    assert!(refusal(Learner::new().above_layer("Warps")).contains("no map has a tile layer or group \"Warps\""));
    let error = Learner::new().learn(&files, &["outdoor.png"]).unwrap_err();
    assert!(error.to_string().contains("PNG picture"), "{error}");
}

#[test]
fn hints_that_settle_nothing_are_reported_and_their_layer_is_not_the_games() {
    let hints = [
        rectangle("elemnt", "", [20, 2, 4, 5]),
        rectangle("door", "", [16, 27, 1, 1]),
        rectangle("door", "", [18, 27, 1, 1]),
    ];
    let learned =
        learned_from(&[&hamlet(&THINGS, &[json!({"type": "objectgroup", "name": "hints", "objects": hints})])]);
    let report = report(&learned);
    assert!(report.contains("`elemnt` says nothing") && report.contains("The door at column 16, row 27"), "{report}");
    assert_eq!(json_of(&learned, "config.json")["dialect"]["output"]["doorLayer"], "Warps");
}

#[test]
fn a_house_gets_no_solid_cells_from_a_wall_behind_it() {
    let solid_cells = |walls: &[[i64; 4]]| {
        let walls: Vec<Value> = walls.iter().map(|&area| rectangle("", "", area)).collect();
        let map = hamlet(&THINGS, &[json!({"type": "objectgroup", "name": "Collisions", "objects": walls})]);
        cells_on(&json_of(&learned_from(&[&map]), "elements/building-4-3.tmj"), "collisions")
    };
    let door_row = tiles_of("cottage", THINGS[0].1, |name| name == "change-points")[0].0.1;
    let house = [4, door_row - 1, 9, 2];
    assert!(!solid_cells(&[house]).is_empty());
    assert_eq!(solid_cells(&[house, [0, 3, 16, 1]]), solid_cells(&[house]));
}

#[test]
fn rectangles_that_are_added_to_a_map_have_the_class_of_its_own() {
    let walls = [rectangle("wall", "", [4, 6, 2, 1])];
    let map = hamlet(&THINGS, &[json!({"type": "objectgroup", "name": "Collisions", "objects": walls})]);
    let learned = learned_from(&[&map]);
    let files = learned.file_names().fold(assets(&[&map]), |all, name| all.with(name, learned.file(name).unwrap()));
    let areas = json!([{"x": 2, "y": 10, "width": 36, "height": 19}]);
    let config = learned.config().with("seed", 2).with("baseMap", "map0.tmj").with("areas", areas);
    let bundle = Generator::with_assets(files).generate(&config).unwrap();
    let mut filled: Value = serde_json::from_slice(&bundle.first_map().unwrap()).unwrap();
    let added = crate::reading::objects_of(&mut filled, "Collisions");
    assert!(added.len() > 1 && added.iter().all(|own| own["type"] == "wall"), "{added:?}");
}
