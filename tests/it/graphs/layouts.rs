//! Every planar graph is laid out, exactly and tightly.

use std::collections::BTreeSet;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};
use tilewright::Bundle;

use super::{config, corridors_of, ends, floor_of, planned, rooms_of};
use crate::reading::{faults, generate, json_file, made};

type Edges = Vec<[usize; 2]>;

/// A spanning tree of a random triangulation, and `cycles` more of its edges.
fn random_planar(rooms: usize, cycles: usize, random: &mut Pcg64Mcg) -> Edges {
    let mut below = |bound: usize| random.next_u64() as usize % bound;
    let mut faces = vec![[0, 1, 2], [0, 2, 1]];
    for room in 3..rooms {
        let [a, b, c] = faces.swap_remove(below(faces.len()));
        faces.extend([[a, b, room], [b, c, room], [c, a, room]]);
    }
    let edges_of =
        |faces: &[[usize; 3]]| BTreeSet::from_iter(faces.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]));
    // Flips reach the triangulations that stacking does not.
    for _ in 0..below(3 * rooms) {
        let one = below(faces.len());
        faces[one].rotate_left(below(3));
        let [a, b, c] = faces[one];
        let other = faces.iter().position(|face| edges_of(&[*face]).contains(&[b, a])).unwrap();
        let d = faces[other].into_iter().find(|&room| room != a && room != b).unwrap();
        if !faces.iter().any(|face| face.contains(&c) && face.contains(&d)) {
            (faces[one], faces[other]) = ([a, d, c], [d, b, c]);
        }
    }
    let mut edges: Edges = edges_of(&faces).into_iter().filter(|[a, b]| a < b).collect();
    (1..edges.len()).rev().for_each(|last| edges.swap(last, below(last + 1)));
    let (mut pieces, mut spare) = (Vec::from_iter(0..rooms), cycles);
    edges.retain(|&[a, b]| {
        let (one, other) = (pieces[a], pieces[b]);
        pieces.iter_mut().filter(|piece| **piece == one).for_each(|piece| *piece = other);
        one != other || spare.checked_sub(1).map(|left| spare = left).is_some()
    });
    edges
}

fn links_of(edges: &Edges) -> Value {
    edges.iter().map(|ends| json!(ends.map(|room| format!("r{room}")))).collect()
}

/// The cells of each corridor, once the tiles are found to have exactly `links`.
fn read_back(bundle: &Bundle, links: &Value) -> Vec<usize> {
    let corridors = corridors_of(bundle.maps().next().unwrap());
    assert_eq!(BTreeSet::from_iter(corridors.keys().cloned()), links.as_array().unwrap().iter().map(ends).collect());
    corridors.into_values().collect()
}

fn tries(bundle: &Bundle) -> u64 {
    json_file(bundle, "manifest.json")["tries"].as_u64().unwrap_or(1)
}

fn median<T: PartialOrd + Copy>(mut values: Vec<T>) -> T {
    values.sort_by(|one, other| one.partial_cmp(other).unwrap());
    values[values.len() / 2]
}

fn check_compact(graphs: impl Iterator<Item = Edges>) {
    let (mut lengths, mut widths, mut shares) = (Vec::new(), Vec::new(), Vec::new());
    for (edges, seed) in graphs.zip(0..) {
        let (links, rooms) = (links_of(&edges), BTreeSet::from_iter(edges.iter().flatten()).len());
        let bundle = planned(json!({}), links.clone(), seed);
        // Corridors are two cells wide.
        lengths.extend(read_back(&bundle, &links).into_iter().map(|cells| cells as i32 / 2));
        let (map, size) = (bundle.maps().next().unwrap(), bundle.maps().next().unwrap().size());
        let (areas, floor) = (rooms_of(map), floor_of(map));
        assert_eq!((areas.len(), tries(&bundle)), (rooms, 1));
        widths.extend(areas.values().map(|area| area.width.min(area.height)));
        let cells = areas.values().flat_map(|area| area.cells()).filter(|&cell| floor.contains(cell)).count();
        shares.push(cells as f64 / f64::from(size.width * size.height));
    }
    let (length, width, share) = (median(lengths), median(widths), median(shares));
    println!(
        "the median corridor has {length} cells, the median room {width} across, and rooms {share:.2} of the median map"
    );
    assert!(length <= width && share >= 0.25);
}

fn random_graphs(count: usize) -> impl Iterator<Item = Edges> {
    let mut random = Pcg64Mcg::new(15);
    (0..count).map(move |number| random_planar(10 + number * 7 % 41, number % 11, &mut random))
}

fn grid(columns: usize, rows: usize) -> Edges {
    let across = (0..columns * rows).filter(|room| room % columns > 0).map(|room| [room - 1, room]);
    across.chain((columns..columns * rows).map(|room| [room - columns, room])).collect()
}

fn star(spokes: usize) -> Edges {
    (1..=spokes).map(|room| [0, room]).collect()
}

fn wheel(spokes: usize) -> Edges {
    star(spokes).into_iter().chain((1..=spokes).map(|room| [room, room % spokes + 1])).collect()
}

#[test]
fn random_planar_graphs_are_read_back_from_the_tiles() {
    check_compact(random_graphs(12));
}

#[test]
fn grids_wheels_stars_and_triangulations_are_laid_out() {
    check_compact(
        [grid(2, 1), grid(5, 4), wheel(3), wheel(12), star(17), random_planar(14, 99, &mut Pcg64Mcg::new(1))]
            .into_iter(),
    );
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_planar_graphs() {
    check_compact(random_graphs(2000));
    check_compact((2..12).flat_map(|side| [grid(side, 1), grid(side, 3), grid(side, side)]).chain([grid(40, 25)]));
    check_compact((3..50).map(wheel));
    check_compact((2..50).map(star));
    let mut random = Pcg64Mcg::new(2);
    for (rooms, cycles) in (4..60).map(|rooms| (rooms, 999)).chain([(1000, 200)]) {
        let links = links_of(&random_planar(rooms, cycles, &mut random));
        read_back(&planned(json!({}), links.clone(), 1), &links);
    }
}

/// Graphs with sizes, shapes, templates, themes and doorways by chance, at several widths. It gives how many were made.
fn check_demanding(count: usize) -> usize {
    let (mut random, mut made) = (Pcg64Mcg::new(3), 0);
    for seed in 0..count {
        let edges = random_planar(5 + seed % 14, seed % 4, &mut random);
        let (mut below, width) = (|bound: u64| random.next_u64() % bound, [2, 2, 1, 3][seed % 4]);
        let mut room = || match below(12) {
            0 | 1 => json!({"size": [9 + below(6), 11 + below(4)]}),
            2 => json!({"template": "entry-hall"}),
            3 | 4 => json!({"shape": (["octagon", "cross", "L", "T"][below(4) as usize])}),
            5 | 6 => json!({"theme": (["library", "store", "shrine", "flooded-hall"][below(4) as usize])}),
            _ => json!({}),
        };
        let rooms: Value = (0..5 + seed % 14).map(|number| (format!("r{number}"), room())).collect();
        let links: Value = links_of(&edges)
            .as_array()
            .unwrap()
            .iter()
            .map(|ends| json!({"between": ends, "doorway": below(6) == 0}))
            .collect();
        let mut keys = config(rooms.clone(), links.clone(), seed as u64);
        keys["dungeon"]["corridorWidth"] = width.into();
        let Ok(bundle) = generate(&keys).inspect_err(|error| assert_eq!(error.code(), "unmet-room", "{keys}: {error}"))
        else {
            continue;
        };
        read_back(&bundle, &links);
        let map = bundle.maps().next().unwrap();
        let (areas, corridors, floor) = (rooms_of(map), corridors_of(map), floor_of(map));
        for (name, area) in &areas {
            let size = if rooms[name]["template"].is_string() { json!([7, 7]) } else { rooms[name]["size"].clone() };
            assert!(size.is_null() || size == json!([area.width, area.height]), "{keys}: {name}");
            assert!(rooms[name]["shape"].is_null() || area.cells().any(|cell| !floor.contains(cell)), "{keys}: {name}");
        }
        for link in links.as_array().unwrap().iter().filter(|link| link["doorway"] == true) {
            assert!([2 * width, 4 * width].contains(&corridors[&ends(link)]), "{keys}: {link}");
        }
        assert_eq!(tries(&bundle), 1, "{keys}");
        made += 1;
    }
    made
}

#[test]
fn sizes_shapes_templates_and_doorways_are_met_or_refused() {
    assert!(check_demanding(16) >= 13);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_demanding_graphs() {
    let made = check_demanding(1500);
    println!("{made} of 1500 were made");
    assert!(made > 1300);
}

#[test]
fn a_lone_room_is_start_and_goal() {
    assert_eq!(faults(&planned(json!({"cell": {}}), json!([]), 1)), [""; 0]);
}

#[test]
fn a_given_size_is_kept_or_refused_with_one_that_fits() {
    let sized = |width: u32, height: u32| {
        let mut keys = config(json!({}), links_of(&wheel(4)), 1);
        keys["mapSize"] = json!({"mapWidth": width, "mapHeight": height});
        keys
    };
    assert_eq!(made(&sized(70, 60)).maps().next().unwrap().size().to_string(), "70x60");
    let error = generate(&sized(20, 20)).unwrap_err();
    let offered = error.hint().unwrap().split(' ').find_map(|word| word.split_once('x')).unwrap();
    assert_eq!(error.code(), "map-too-small");
    made(&sized(offered.0.parse().unwrap(), offered.1.parse().unwrap()));
}
