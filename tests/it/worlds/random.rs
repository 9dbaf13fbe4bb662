//! Worlds of mixed layouts, linked by chance.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};

use super::{check_links, config};
use crate::reading::{faults, made};

const SIDES: [&str; 4] = ["north", "east", "south", "west"];

/// A tree of `count` maps in which each key lies before its lock, and some more links.
fn random_world(count: usize, seed: u64) -> Value {
    let mut random = Pcg64Mcg::new(u128::from(seed) * 2 + 1);
    let mut below = |bound: usize| random.next_u64() as usize % bound;
    let (mut names, mut free, mut links) = (Vec::<String>::new(), Vec::<String>::new(), Vec::new());
    for number in 0..count {
        let kind = ["village", "wilds", "town", "island", "cave", "dungeon", "maze", "crypt"][below(8)];
        let mut ports = match kind {
            "village" => [&SIDES[..], &["cottage"]].concat(),
            "town" => [&SIDES[..], &["inn"]].concat(),
            "wilds" => [&SIDES[..], &["cave-mouth"]].concat(),
            "island" => SIDES.to_vec(),
            _ => vec!["entrance", "exit"],
        };
        if number > 0 {
            let from = free.swap_remove(below(free.len()));
            let facing =
                SIDES.iter().position(|side| from.ends_with(side)).map(|side| (side + 2) % 4).filter(|_| below(4) > 0);
            let port = ports.remove(if ports.len() == 2 { 0 } else { facing.unwrap_or(below(ports.len())) });
            let mut link = json!({"from": from, "to": format!("{kind}{number}:{port}")});
            if below(4) == 0 {
                (link["lock"], link["key"]) = (format!("lock-{number}").into(), names[below(number)].clone().into());
            }
            links.push(link);
        }
        names.push(format!("{kind}{number}"));
        free.extend(ports.iter().map(|port| format!("{kind}{number}:{port}")));
    }
    for _ in 0..below(3).min(free.len() / 2) {
        let [from, to] = [(); 2].map(|()| free.swap_remove(below(free.len())));
        // A way out of a map that has locked the player out again would be a trap, so these lead only to the start.
        let is_one_way = to.starts_with(&format!("{}:", names[0]));
        if from.split(':').next() != to.split(':').next() {
            links.push(json!({"from": from, "to": to, "oneWay": is_one_way && !to.ends_with("exit")}));
        }
    }
    config(&names.iter().map(String::as_str).collect::<Vec<_>>(), links.into(), seed)
}

fn check_worlds(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let keys = random_world(2 + seed as usize % 11, seed);
        let bundle = made(&keys);
        assert_eq!(faults(&bundle), [""; 0], "{keys}");
        check_links(&bundle);
    }
}

#[test]
fn random_worlds_have_no_fault() {
    check_worlds(0..5);
}

#[test]
fn a_one_way_door_that_can_be_walked_round_is_no_trap_behind_either_of_two_locks() {
    check_worlds(174..175);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_random_worlds() {
    check_worlds(0..500);
}
