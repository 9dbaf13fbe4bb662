//! Settlements differ from seed to seed, and little from one change to the next.

use std::collections::BTreeSet;

use serde_json::json;
use tilewright::grid::{Cell, Mask};

use super::{PLANS, copies, drawn, outside, place, roads};
use crate::reading::{GameMap, property};

/// Whether `roads` go round something larger than a well.
fn has_loop(roads: &Mask) -> bool {
    let (whole, open) = (roads.size().rect(), !roads.clone());
    let enclosed = open.clone() - &open.flood(whole.cells().filter(|&cell| !whole.grown(-1).contains(cell)));
    (!(!enclosed).grown(2)).count() > 0
}

fn check_variety(first_seed: u64) {
    let bundles: Vec<_> = (first_seed..first_seed + 16).map(|seed| place("village", seed, json!({}))).collect();
    let all: Vec<Mask> = bundles.iter().map(|bundle| roads(outside(bundle))).collect();
    let pairs = (0..16).flat_map(|one| (0..one).map(move |other| (one, other)));
    let overlap = |(one, other): (usize, usize)| {
        (all[one].clone() & &all[other]).count() as f64 / (all[one].clone() | &all[other]).count() as f64
    };
    let (overlap, loops) =
        (pairs.map(overlap).sum::<f64>() / 120.0, all.iter().filter(|roads| has_loop(roads)).count());
    let plans: BTreeSet<String> =
        bundles.iter().map(|bundle| property(&GameMap::first(bundle).json, "plan").to_string()).collect();
    println!("from seed {first_seed}: overlap {overlap:.3}, {loops} with a loop, {} plans", plans.len());
    assert!(overlap < 0.2 && loops >= 7 && plans.len() >= 3, "from seed {first_seed}: {overlap}, {loops}, {plans:?}");
}

#[test]
fn sixteen_villages_have_different_roads_loops_and_plans() {
    check_variety(0);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_variety() {
    (1..63).for_each(|run| check_variety(16 * run));
}

/// The share of the other buildings that stay in place.
fn kept_with_one_more(seed: u64, (name, count): (&str, u32)) -> f64 {
    let with = |count: u32| {
        copies(outside(&place("village", seed, json!({"settlement": {"buildings": {name: {"count": count}}}}))))
    };
    let (before, after) = (with(count), with(count + 1));
    before.iter().filter(|copy| after.contains(copy)).count() as f64 / before.len() as f64
}

fn check_one_more_house(seeds: u64) {
    for house in [("cottage", 3), ("townhouse", 2), ("timber-house", 3), ("farmhouse", 2)] {
        let shares: Vec<f64> = (0..seeds).map(|seed| kept_with_one_more(seed, house)).collect();
        let (mean, below) =
            (shares.iter().sum::<f64>() / seeds as f64, shares.iter().filter(|&&share| share < 0.9).count());
        println!("{house:?}: {mean:.3} stay, and {below} of {seeds} seeds keep under nine in ten");
        assert!(mean >= 0.9, "{house:?}: {shares:?}");
    }
}

#[test]
fn one_more_house_leaves_the_others_in_place() {
    check_one_more_house(2);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_one_more_house() {
    check_one_more_house(200);
}

#[test]
fn the_plan_that_is_asked_for_is_used_and_named() {
    for plan in PLANS {
        let bundle = place("village", 7, json!({"settlement": {"plan": [plan]}}));
        let file = GameMap::first(&bundle);
        assert_eq!(property(&file.json, "plan"), plan);
        assert!(plan != "green" || has_loop(&roads(outside(&bundle))));
        assert_eq!(file.layer("square").is_null(), !["crossroads", "walled"].contains(&plan));
        assert!(drawn(outside(&bundle), "fences").count() > 100);
    }
}

#[test]
fn a_hamlet_and_a_town_get_their_total_and_a_size_that_suits_them() {
    for (houses, chapels) in [(3, 0..=0), (300, 2..=6)] {
        let keys = json!({"mapSize": null, "land": {"water": false}, "settlement": {"total": houses}});
        let bundle = place("village", 1, keys);
        let (built, size) = (copies(outside(&bundle)), outside(&bundle).size());
        assert_eq!(built.len(), houses);
        assert!(chapels.contains(&built.iter().filter(|copy| copy.0 == "chapel").count()));
        assert!((size.width * size.height) as usize <= 3500 + 560 * houses, "{size}");
    }
}

#[test]
fn a_hamlet_gets_a_wall_or_a_green_only_on_request() {
    let plan = |seed, settlement: serde_json::Value| {
        let bundle = place("village", seed, json!({"mapSize": null, "settlement": settlement}));
        crate::reading::property(&crate::reading::json_file(&bundle, "village.json"), "plan").clone()
    };
    assert!((0..8).map(|seed| plan(seed, json!({"total": 4}))).all(|plan| plan != "walled" && plan != "green"));
    assert_eq!(plan(0, json!({"total": 4, "plan": "walled"})), "walled");
}

#[test]
fn every_dead_end_is_at_a_building_or_an_exit() {
    for seed in 0..4 {
        let bundle = place("village", seed, json!({}));
        let (map, roads) = (outside(&bundle), roads(outside(&bundle)));
        let is_dead_end = |cell: &Cell| cell.neighbours().iter().filter(|&&next| roads.contains(next)).count() < 2;
        let has_a_reason = |cell: &Cell| {
            !map.size().rect().grown(-1).contains(*cell)
                || copies(map).iter().any(|copy| copy.1.grown(1).contains(*cell))
        };
        let stubs: Vec<Cell> = roads.cells().filter(is_dead_end).filter(|cell| !has_a_reason(cell)).collect();
        assert_eq!(stubs, [], "seed {seed}");
    }
}

#[test]
fn a_lighthouse_and_a_dock_are_by_the_sea() {
    for seed in 0..3 {
        let buildings = json!({"lighthouse": {"where": "shore"}, "dock": {"optional": false}});
        let bundle =
            place("village", seed, json!({"land": {"coast": ["east"]}, "settlement": {"buildings": buildings}}));
        let by_the_sea =
            copies(outside(&bundle)).into_iter().filter(|(name, _)| name == "lighthouse" || name.starts_with("dock"));
        assert_eq!(by_the_sea.map(|(_, area)| area.x > 66).collect::<Vec<_>>(), [true; 2]);
    }
}

#[test]
fn doors_get_interiors_that_lead_back() {
    let bundle = place("village", 2, json!({"dryRun": false}));
    let links = outside(&bundle).links();
    assert!(
        links.len() >= 19
            && links.iter().all(|link| bundle.map(&link.to).unwrap().links().iter().any(|back| back.to == "village"))
    );
}
