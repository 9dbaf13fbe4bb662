//! Graphs that are made from cycles.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Pair, ends, rooms_of};
use crate::reading::{faults, json_file, made};

fn joined(links: &[Pair], from: &str, to: &str) -> bool {
    let (mut seen, mut pending) = (BTreeSet::new(), vec![from]);
    while let Some(room) = pending.pop() {
        let onward = links.iter().filter(|ends| ends.iter().any(|end| end == room)).flatten();
        pending.extend(onward.map(String::as_str).filter(|next| seen.insert(*next)));
    }
    seen.contains(to)
}

#[test]
fn two_ways_lead_to_the_goal_and_the_graph_gives_the_same_map_again() {
    for seed in 0..6 {
        let bundle = made(&json!({"preset": "crypt", "seed": seed, "dungeon": {"cycles": 2}}));
        let graph = json_file(&bundle, "manifest.json")["graph"].clone();
        let links: Vec<Pair> = graph["links"].as_array().unwrap().iter().map(ends).collect();
        assert!((0..links.len()).all(|cut| joined(&[&links[..cut], &links[cut + 1..]].concat(), "start", "boss")));
        assert_eq!(graph["links"].as_array().unwrap().iter().filter(|link| link["lock"].is_string()).count(), 2);
        let kept = made(&json!({"preset": "crypt", "seed": seed, "dungeon": {"graph": graph}}));
        assert!(kept.first_map().unwrap() == bundle.first_map().unwrap());
    }
}

#[test]
fn rooms_and_floors_are_as_asked_for_either_target() {
    for target in ["tiled", "reldens"] {
        let bundle = made(
            &json!({"preset": "dungeon", "seed": 3, "target": target, "dungeon": {"cycles": 2, "rooms": 10, "floors": 3}}),
        );
        assert!(bundle.maps().map(|map| rooms_of(map).len()).eq([10; 3]));
        assert_eq!(faults(&bundle), [""; 0]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_cycles() {
    for seed in 0..1000 {
        let rooms = if seed % 3 == 0 { json!(13 + seed % 20) } else { Value::Null };
        let dungeon = json!({"cycles": 1 + seed % 4, "floors": 1 + seed % 5 / 2, "rooms": rooms});
        let bundle = made(&json!({"preset": "crypt", "seed": seed, "dungeon": dungeon}));
        assert_eq!(bundle.warnings(), [], "seed {seed}");
    }
}
