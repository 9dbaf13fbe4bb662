//! Maps that were drawn in Tiled, with layers and tilesets of their own.

use serde_json::{Value, json};

use super::*;
use crate::program::art;

const SIZE: Cell = (64, 48);
/// The colours of the Wang set `land`.
const WATER: u64 = 2;
const GRASS: u64 = 4;

/// The gid for each shape of the set `name` of `outdoor.tsj`, by its corners from the top left.
fn shapes(name: &str) -> BTreeMap<[u64; 4], u64> {
    let tileset: Value = serde_json::from_slice(&art("tilesets/outdoor.tsj")).unwrap();
    let set = tileset["wangsets"].as_array().unwrap().iter().find(|set| set["name"] == name).unwrap();
    let tiles = set["wangtiles"].as_array().unwrap().iter().rev();
    tiles
        .map(|tile| {
            ([7, 1, 5, 3].map(|part| tile["wangid"][part].as_u64().unwrap()), tile["tileid"].as_u64().unwrap() + 1)
        })
        .collect()
}

fn layer(id: u32, name: &str, gid: impl Fn(Cell) -> u64) -> Value {
    let data: Value = (0..SIZE.0 * SIZE.1).map(|index| gid((index % SIZE.0, index / SIZE.0))).collect();
    json!({"id": id, "type": "tilelayer", "name": name, "width": SIZE.0, "height": SIZE.1, "opacity": 1, "visible": true, "data": data})
}

/// Draws the set `name` where `colour` gives its corners, but not on the cells `blank`.
fn terrain(name: &str, blank: Area, colour: impl Fn(Cell) -> u64) -> impl Fn(Cell) -> u64 {
    let shapes = shapes(name);
    move |(x, y)| {
        let corners = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(&colour);
        shapes.get(&corners).copied().filter(|_| !holds(blank, (x, y))).unwrap_or(0)
    }
}

fn is_river((x, _): Cell) -> bool {
    (20..=23).contains(&x)
}

/// A river from north to south and a road from the east, but for the cells `blank`; and a door.
fn meadow(blank: Area, more: &[Value]) -> Value {
    let land = layer(1, "Land", terrain("land", blank, |corner| if is_river(corner) { WATER } else { GRASS }));
    let road = layer(2, "Roads", terrain("road", blank, |(x, y)| u64::from(x >= 40 && (30..=32).contains(&y))));
    let solid = layer(5, "Collision", |cell| u64::from((19..=23).contains(&cell.0) && !holds(blank, cell)));
    let door = json!({"id": 7, "name": "castle", "type": "door", "x": 800, "y": 160, "width": 16, "height": 16, "rotation": 0, "visible": true});
    let layers = json!([
        {"id": 9, "type": "group", "name": "Terrain", "layers": [land, road]},
        layer(3, "Decor", |_| 0),
        {"id": 6, "type": "objectgroup", "name": "Things", "opacity": 1, "objects": ([&[door], more].concat())},
        layer(4, "Above Player", |_| 0),
        with(solid, json!({"visible": false}))
    ]);
    json!({
        "type": "map", "orientation": "orthogonal", "width": SIZE.0, "height": SIZE.1, "tilewidth": 16, "tileheight": 16,
        "properties": [{"name": "music", "type": "string", "value": "calm"}],
        "tilesets": [{"firstgid": 1, "source": "../sets/outdoor.tsj"}], "layers": layers
    })
}

fn fill(map: &Value, keys: Value) -> Result<Bundle, Error> {
    let files = ["tsj", "png"].iter().fold(Memory::new(), |files, ending| {
        files.with(&format!("sets/outdoor.{ending}"), art(&format!("tilesets/outdoor.{ending}")))
    });
    let keys = with(
        json!({"preset": "wilds", "baseMap": "maps/meadow.tmj", "terrain": {"path": "road"}, "landmarks": null}),
        keys,
    );
    generate_from(files.with("maps/meadow.tmj", map.to_string()), keys)
}

/// The corners of the set `name` on `layer` that have `colour`. All tiles must agree on them.
fn corners_of(map: &Value, (layer, name): (&str, &str), colour: u64) -> BTreeSet<Cell> {
    let tileset: Value = serde_json::from_slice(&art("tilesets/outdoor.tsj")).unwrap();
    let set = tileset["wangsets"].as_array().unwrap().iter().find(|set| set["name"] == name).unwrap();
    let mut colours = BTreeMap::new();
    for ((_, (x, y)), gid) in tiles(map).into_iter().filter(|(key, _)| key.0 == layer) {
        let Some(tile) = set["wangtiles"].as_array().unwrap().iter().find(|tile| tile["tileid"] == gid - 1) else {
            continue;
        };
        for (part, corner) in [7, 1, 5, 3].into_iter().zip([(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]) {
            let own = tile["wangid"][part].as_u64().unwrap();
            assert_eq!(*colours.entry(corner).or_insert(own), own, "a seam at {corner:?} on {layer}");
        }
    }
    colours.into_iter().filter(|&(_, own)| own == colour).map(|(corner, _)| corner).collect()
}

fn joined(mut cells: BTreeSet<Cell>, start: Cell) -> BTreeSet<Cell> {
    let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some((x, y)) = pending.pop() {
        if cells.remove(&(x, y)) {
            seen.insert((x, y));
            pending.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
        }
    }
    seen
}

#[test]
fn a_river_and_a_road_go_on_through_an_empty_area_with_no_seam() {
    let place = [8, 14, 44, 26];
    let before = meadow(place, &[]);
    for seed in 0..4 {
        let bundle = fill(&before, json!({"areas": [area(place)], "seed": seed})).unwrap();
        let after = first_map(&bundle);
        assert_only_the_area_changed(&before, &after, place, "meadow");
        let water = &corners_of(&after, ("Land", "land"), WATER) | &corners_of(&after, ("Land", "land"), 1);
        assert!(joined(water, (21, 0)).contains(&(21, 48)), "seed {seed}");
        assert!(joined(corners_of(&after, ("Roads", "road"), 1), (63, 31)).iter().any(|&(x, _)| x < 40), "seed {seed}");
        assert_eq!(tiles(&after).keys().filter(|key| key.0 == "Land").count() as i64, SIZE.0 * SIZE.1);
    }
}

#[test]
fn the_result_keeps_the_form_of_the_base_and_says_what_is_solid_in_its_way() {
    let (place, before) = ([30, 4, 30, 22], meadow([0; 4], &[]));
    let keys = json!({"areas": [area(place)], "land": {"forest": 0.8}});
    let bundle = fill(&before, keys.clone()).unwrap();
    let after = first_map(&bundle);
    assert_eq!((bundle.file_names().next(), codes(&bundle)), (Some("meadow.tmj"), vec![]));
    assert_eq!(after["tilesets"][0], json!({"firstgid": 1, "source": "outdoor.tsj"}));
    assert_eq!(bundle.file("outdoor.tsj").unwrap(), art("tilesets/outdoor.tsj"));
    assert_eq!((&after["layers"][0]["name"], objects(&after)[0]["id"].as_u64()), (&json!("Terrain"), Some(7)));
    let count = |name: &str| tiles(&after).keys().filter(|key| key.0 == name && holds(place, key.1)).count();
    assert!(
        count("Decor") > 20
            && count("Above Player") > 50
            && count("Collision") > 100
            && count("collisions-terrain") == 0
    );
    assert!(bundle.picture("meadow").is_ok());

    let kept = fill(&before, with(keys, json!({"basePaths": "keep"}))).unwrap();
    assert!(first_map(&kept)["tilesets"][0] == before["tilesets"][0] && kept.file("outdoor.tsj").is_err());
}

#[test]
fn without_an_area_only_bare_ground_is_filled_and_a_door_gets_a_road() {
    let before = meadow([0; 4], &[]);
    let after = first_map(&fill(&before, json!({})).unwrap());
    let changed = changed_cells(&before, &after);
    assert!(changed.len() > 500);
    let (old, new) = (tiles(&before), tiles(&after));
    let is_drawn = |(name, (x, y)): (&str, Cell)| {
        name == "Land" && (19..=23).contains(&x) || name == "Roads" && x >= 40 && (30..32).contains(&y)
    };
    assert!(old.iter().filter(|(key, _)| is_drawn(**key)).all(|(key, gid)| new.get(key) == Some(gid)));
    let ways = new.keys().filter(|key| ["Roads", "path"].contains(&key.0)).map(|key| key.1).collect();
    assert!(joined(ways, (63, 30)).contains(&(50, 11)));
}

#[test]
fn areas_can_be_drawn_with_keys_of_their_own() {
    let keys = |keys: Value| -> Value {
        keys.as_object()
            .unwrap()
            .iter()
            .map(|(name, value)| json!({"name": name, "type": "string", "value": value}))
            .collect()
    };
    let wood = json!({"id": 20, "name": "wood", "type": "generate", "ellipse": true, "x": 0, "y": 0, "width": 288, "height": 480, "properties": keys(json!({"land.forest": "0.9"}))});
    let points = json!([{"x": 0, "y": 0}, {"x": 560, "y": 0}, {"x": 560, "y": 500}, {"x": 100, "y": 500}]);
    let hamlet = json!({"preset": "village", "settlement.total": "3", "terrain.path": "road"});
    let hamlet =
        json!({"id": 21, "type": "generate", "polygon": points, "x": 432, "y": 208, "properties": keys(hamlet)});
    let before = meadow([0; 4], &[wood.clone(), hamlet]);
    let bundle = fill(&before, json!({})).unwrap();
    let after = first_map(&bundle);
    let changed = changed_cells(&before, &after);
    assert!(changed.iter().all(|&cell| holds([0, 0, 18, 30], cell) || holds([27, 13, 35, 32], cell)));
    assert!(![(0, 0), (17, 29), (27, 43)].iter().any(|corner| changed.contains(corner)));
    let solid = tiles(&after).keys().filter(|key| key.0 == "Collision" && key.1.0 < 18).count();
    assert!(solid > 150, "{solid} {:?}", bundle.warnings());
    let houses = objects(&after).into_iter().filter(|own| own["type"] == "element").count();
    assert!(
        houses >= 3 && bundle.maps().len() > 3 && crate::reading::faults(&bundle).is_empty(),
        "{:?}",
        bundle.warnings()
    );

    let wrong = with(wood, json!({"properties": keys(json!({"land.forest": "lots"}))}));
    let error = fill(&meadow([0; 4], &[wrong]), json!({})).unwrap_err();
    assert!(error.message().starts_with("the area \"wood\"") && error.pointer() == Some("/land/forest"), "{error}");
}

#[test]
fn a_join_that_the_set_cannot_draw_names_its_cell() {
    // Deep water meets no grass in any tile, and here they are one cell apart.
    let place = [20, 0, 1, 48];
    let mut map = meadow(place, &[]);
    let shapes = shapes("land");
    map["layers"][0]["layers"][0] =
        layer(1, "Land", |(x, _)| if x == 20 { 0 } else { shapes[&[if x < 20 { 1 } else { GRASS }; 4]] });
    let error = fill(&map, json!({"areas": [area(place)]})).unwrap_err();
    assert!(
        error.code() == "no-join" && error.message().contains("\"land\"") && error.message().contains("column 20, row"),
        "{error}"
    );
}

#[test]
fn a_map_needs_no_config_but_the_name_of_its_ground() {
    let (place, keys) = ([8, 14, 44, 26], json!({"preset": null, "terrain": {"ground": "grass"}}));
    let after = first_map(&fill(&meadow(place, &[]), keys).unwrap());
    assert!(after["tilesets"].as_array().unwrap().len() == 1 && tiles(&after).contains_key(&("Land", (30, 30))));
}

#[test]
fn no_cell_of_an_area_is_left_without_ground() {
    let place = [0, 0, 64, 48];
    let oak: Value = serde_json::from_slice(&art("town/oak.tmj")).unwrap();
    let part = *tiles(&oak).values().next().unwrap();
    // A part of something lies across the rim of the empty cells, above the ground's layer or on it.
    for holder in ["/layers/1", "/layers/0/layers/0"] {
        let mut map = meadow([24, 10, 30, 30], &[]);
        let cells = map.pointer_mut(holder).unwrap()["data"].as_array_mut().unwrap();
        (23..=25).for_each(|x| cells[20 * 64 + x] = part.into());
        let after = first_map(&fill(&map, json!({"areas": [area(place)], "keep": "all"})).unwrap());
        let ground: BTreeSet<Cell> = tiles(&after)
            .into_iter()
            .filter(|&((name, _), gid)| ["Land", "ground"].contains(&name) && gid != part)
            .map(|(key, _)| key.1)
            .collect();
        assert_eq!(ground.len() as i64, SIZE.0 * SIZE.1, "{holder}");
    }
}

#[test]
fn a_road_of_a_set_that_the_config_does_not_use_is_named() {
    let keys = json!({"areas": [area([30, 20, 20, 20])], "terrain": {"path": "track"}});
    let bundle = fill(&meadow([0; 4], &[]), keys).unwrap();
    let message = &bundle.warnings()[0].message;
    assert!(
        codes(&bundle) == ["no-join"] && message.contains("\"road\" at") && message.contains("\"track\""),
        "{message}"
    );
}

/// With no marker, as one places it by hand.
fn meadow_with_a_cottage((left, top): Cell) -> Value {
    let (mut map, cottage) = (meadow([0; 4], &[]), serde_json::from_slice::<Value>(&art("town/cottage.tmj")).unwrap());
    let (parts, shifted) = (tiles(&cottage), |(x, y): Cell| (x - left, y - top));
    for (id, name) in (30..).zip(leaves(&cottage).iter().map(|own| own["name"].as_str().unwrap())) {
        let own = layer(id, &format!("mine-{name}"), |cell| parts.get(&(name, shifted(cell))).copied().unwrap_or(0));
        map["layers"].as_array_mut().unwrap().extend((name != "path").then_some(own));
    }
    map
}

#[test]
fn a_house_that_was_placed_by_hand_stays_and_gets_a_road() {
    let map = meadow_with_a_cottage((34, 8));
    let count = |map: &Value| tiles(map).keys().filter(|key| key.0 == "mine-change-points").count();
    let keys = json!({"preset": "village", "areas": [area([26, 2, 36, 40])], "settlement": {"total": 3}});
    let after = first_map(&fill(&map, keys.clone()).unwrap());
    let (_, (x, y)) = *tiles(&after).keys().find(|key| key.0 == "mine-change-points").unwrap();
    let ways = tiles(&after).into_keys().filter(|key| ["Roads", "path"].contains(&key.0)).map(|key| key.1).collect();
    assert!(joined(ways, (63, 30)).iter().any(|cell| cell.0 == x && (y..=y + 2).contains(&cell.1)));
    assert_eq!(count(&first_map(&fill(&map, with(keys, json!({"keep": "nothing"}))).unwrap())), 0);
}

#[test]
fn a_house_far_from_the_area_counts_though_it_has_no_marker() {
    let keys = json!({"preset": "village", "areas": [area([44, 14, 20, 30])], "settlement": {"total": 400}});
    let wanted = |map: &Value| {
        let bundle = fill(map, keys.clone()).unwrap();
        let message = &bundle.warnings().iter().find(|own| own.code == "buildings-left-out").unwrap().message;
        message.split(" \"cottage\"").next().unwrap().rsplit(' ').next().unwrap().parse::<u32>().unwrap()
    };
    assert_eq!(wanted(&meadow_with_a_cottage((2, 2))), wanted(&meadow([0; 4], &[])) - 1);
}

#[test]
fn a_river_that_stays_is_bridged() {
    let before = meadow([0; 4], &[]);
    let after = first_map(&fill(&before, json!({"seed": 2})).unwrap());
    let is_beyond = |&(x, _): &Cell| x < 18;
    assert!(!reached(&before, (63, 30)).iter().any(is_beyond) && reached(&after, (63, 30)).iter().any(is_beyond));
    assert!(corners_of(&after, ("Land", "land"), WATER).is_superset(&corners_of(&before, ("Land", "land"), WATER)));
}

#[test]
fn a_small_area_gets_its_lake_and_no_house_and_the_rest_may_be_empty() {
    let (before, place) = (meadow([44, 0, 20, 28], &[]), [28, 2, 28, 24]);
    for seed in 0..4 {
        let areas = [
            with(area([0, 0, 16, 30]), json!({"landmarks": {"camp": {}}})),
            with(area(place), json!({"land": {"lakes": 0.3}})),
        ];
        let bundle = fill(&before, json!({"areas": areas, "seed": seed})).unwrap();
        let water = corners_of(&first_map(&bundle), ("Land", "land"), WATER);
        assert!(water.iter().filter(|&&corner| holds(place, corner)).count() > 25, "seed {seed}");
    }
}

#[test]
fn keeping_nothing_replaces_ground_of_other_art() {
    let (mut before, place) = (meadow([0; 4], &[]), [30, 2, 16, 24]);
    let paving = shapes("paving")[&[1; 4]];
    before["layers"][0]["layers"][0] = layer(1, "Land", |_| paving);
    let keys = json!({"areas": [area(place)], "keep": "nothing"});
    assert!(changed_cells(&before, &first_map(&fill(&before, keys).unwrap())).len() > 350);
}
