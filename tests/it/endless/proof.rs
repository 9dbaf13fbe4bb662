//! Joined chunks have no fault, and `validate` finds those that are put in.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;
use tilewright::grid::Rect;
use tilewright::{Bundle, Config, Folder, Generator, Options, Validator};

use super::{Joined, Place, config, window};

fn written(bundle: &Bundle) -> TempDir {
    let folder = TempDir::new().unwrap();
    bundle.write_to(&folder).unwrap();
    folder
}

fn faults(folder: &TempDir) -> Vec<String> {
    Validator::new().check_paths([folder]).unwrap().faults.iter().map(ToString::to_string).collect()
}

/// A cell at which a piece of scenery lacks the part that it nearly always has to its right or below it.
fn cut_scenery(world: &Joined) -> Option<Place> {
    let of_scenery = |tiles: &Vec<(String, tilewright::map::SheetTile)>| {
        tiles.iter().filter(|tile| tile.0.contains("scenery")).map(|tile| tile.1.id).collect::<BTreeSet<u32>>()
    };
    let scenery: BTreeMap<Place, _> = world.tiles.iter().map(|(&cell, tiles)| (cell, of_scenery(tiles))).collect();
    [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().find_map(|(dx, dy)| {
        let beside = scenery.iter().filter_map(|(&(x, y), own)| Some(((x, y), own, scenery.get(&(x + dx, y + dy))?)));
        let pairs = || beside.clone().flat_map(|(cell, own, next)| own.iter().map(move |&tile| (cell, tile, next)));
        let mut counts = BTreeMap::<u32, (u32, BTreeMap<u32, u32>)>::new();
        for (_, tile, next) in pairs() {
            let (all, followers) = counts.entry(tile).or_default();
            *all += 1;
            next.iter().for_each(|&other| *followers.entry(other).or_default() += 1);
        }
        let lacks_a_part = |(_, tile, next): &(Place, u32, &BTreeSet<u32>)| {
            let (all, followers) = &counts[tile];
            *all >= 60 && followers.iter().any(|(other, &count)| 100 * count >= 96 * all && !next.contains(other))
        };
        pairs().find(lacks_a_part).map(|(cell, ..)| cell)
    })
}

fn check_window(seed: u64, chunks: Rect, keys: Value) {
    let bundle = window(&config(seed, 64, keys.clone()), chunks);
    assert_eq!(bundle.warnings(), [], "seed {seed}, {keys}");
    assert_eq!(faults(&written(&bundle)), [""; 0], "seed {seed}, {keys}");
    assert_eq!(cut_scenery(&Joined::of(&bundle)), None, "seed {seed}, {keys}");
}

#[test]
fn a_window_has_no_seam_and_no_cut_tree() {
    check_window(1, Rect::new(-1, -2, 4, 3), json!({"dryRun": false}));
    check_window(2, Rect::new(1_000_000, -1_000_000, 3, 3), json!({}));
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_windows() {
    for seed in 0..200 {
        let start = if seed % 2 == 0 { -4 } else { 1_000_000 };
        check_window(seed, Rect::new(start, -start - 8, 8, 8), json!({"dryRun": false}));
    }
}

/// Land on which roads often find no way, and art that lacks much.
fn hard_worlds() -> [Value; 6] {
    [
        json!({"land": {"cliffs": 0.6, "lakes": 0.4, "brooks": 1, "scale": 16}, "endless": {"sea": 0.7, "villages": 1}}),
        json!({"land": {"cliffs": 0.6, "lakes": 0.3, "forest": 0.9, "scale": 90}, "endless": {"villages": 0.5, "landmarks": 1}}),
        json!({"surfaces": {"bridge": "", "ramp": "", "thicket": "", "trail": ""}, "land": {"brooks": 1}}),
        json!({"land": {"water": false, "cliffs": 0}, "scatter": null, "landmarks": null}),
        json!({"settlement": {"plan": "walled", "total": 40}, "endless": {"villages": 1}}),
        json!({"settlement": {"plan": "waterside"}, "endless": {"villages": 1, "sea": 0.6}, "land": {"brooks": 1}}),
    ]
}

#[test]
fn no_land_is_too_hard_for_the_roads() {
    (0..).zip(hard_worlds()).for_each(|(seed, keys)| check_window(seed, Rect::new(0, 0, 3, 2), keys));
}

#[test]
fn a_road_keeps_its_edges_in_a_gap_of_a_cliff() {
    check_window(1, Rect::new(-2, -4, 1, 1), hard_worlds()[2].clone());
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_hard_worlds() {
    for seed in 0..25 {
        hard_worlds().into_iter().for_each(|keys| check_window(seed, Rect::new(-4, -4, 8, 8), keys));
    }
}

#[test]
fn a_ground_tile_a_road_a_house_and_a_tree_make_a_world() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/own-art");
    let config = Config::from_json(fs::read(format!("{folder}/outdoors.json")).unwrap()).unwrap();
    let (config, chunks) = (config.with("endless", json!({})).with("seed", 1), Options::new().chunks(-1, -1, 4, 3));
    let bundle = Generator::with_assets(Folder::new(folder)).generate_with(&config, &chunks).unwrap();
    assert_eq!((faults(&written(&bundle)), cut_scenery(&Joined::of(&bundle))), (Vec::new(), None));
    assert!(bundle.maps().flat_map(|map| map.markers()).count() > 5);
}

/// The faults of a window once `spoil` has had its files.
fn faults_after(spoil: impl Fn(&mut BTreeMap<String, Value>)) -> String {
    let bundle = window(&config(1, 32, json!({"dryRun": false})), Rect::new(-2, -2, 4, 4));
    let (folder, names) = (written(&bundle), || bundle.map_names().map(str::to_owned));
    let file = |name: &str| folder.path().join(format!("{name}.json"));
    let mut maps =
        names().map(|name| (name.clone(), serde_json::from_slice(&fs::read(file(&name)).unwrap()).unwrap())).collect();
    spoil(&mut maps);
    for name in names() {
        maps.get(&name)
            .map_or_else(|| fs::remove_file(file(&name)), |map| fs::write(file(&name), map.to_string()))
            .unwrap();
    }
    faults(&folder).join("\n")
}

fn layer<'a>(map: &'a mut Value, name: &str) -> &'a mut Value {
    map["layers"].as_array_mut().unwrap().iter_mut().find(|layer| layer["name"] == name).unwrap()
}

#[test]
fn a_chunk_in_the_wrong_place_is_a_seam() {
    let found = faults_after(|maps| {
        let layers = maps["endless_-1_0"]["layers"].clone();
        maps.get_mut("endless_0_-1").unwrap()["layers"] = layers;
    });
    assert!(found.contains("[seam]"), "{found}");
}

#[test]
fn a_wall_along_the_borders_cuts_off_the_doors_behind_it() {
    let found = faults_after(|maps| {
        let has_door = |map: &Value| map.to_string().contains("\"door\"");
        let inner =
            ["endless_-1_-1", "endless_0_-1", "endless_-1_0"].into_iter().find(|name| has_door(&maps[*name])).unwrap();
        let (map, is_rim) =
            (maps.get_mut(inner).unwrap(), |index: usize| [index % 32, index / 32].iter().any(|at| at % 31 == 0));
        let mut wall = layer(map, "ground").clone();
        (wall["name"], wall["id"]) = ("wall-collisions".into(), 999.into());
        wall["data"] = (0..32 * 32).map(|index| u32::from(is_rim(index))).collect();
        map["layers"].as_array_mut().unwrap().push(wall);
    });
    assert!(found.contains("[unreachable]") && found.contains("[road-blocked]"), "{found}");
}

#[test]
fn a_missing_chunk_is_no_fault_but_a_missing_interior_is() {
    assert_eq!(faults_after(|maps| drop(maps.remove("endless_0_-1"))), "");
    assert_eq!(faults_after(|maps| maps.retain(|name, _| !name.contains("-n"))), "");
    let found = faults_after(|maps| maps.retain(|name, _| !name.contains("cottage")));
    assert!(found.contains("[unknown-map]"), "{found}");
}

#[test]
fn chunks_of_two_seeds_are_not_joined() {
    let found = faults_after(|maps| {
        let properties = maps.get_mut("endless_1_1").unwrap()["properties"].as_array_mut().unwrap();
        properties.iter_mut().find(|property| property["name"] == "seed").unwrap()["value"] = "2".into();
    });
    assert!(found.contains("another seed"), "{found}");
}
