//! A chunk depends on config, seed and position alone.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use proptest::prelude::*;
use proptest::test_runner::{Config as Cases, RngAlgorithm, TestRng, TestRunner};
use serde_json::json;
use tilewright::grid::Rect;
use tilewright::{Generator, Options};

use super::{Joined, config, window};
use crate::reading::GENERATOR;

/// `corner` counts in chunks of 64 cells, and `order` is that of the sixteen chunks of 32 in two by two of those.
fn check_cuts(seed: u64, (x, y): (i32, i32), order: &[i32]) {
    let in_chunks_of = |size: i32| {
        let (times, config) = (64 / size, config(seed, size, json!({"dryRun": false})));
        Joined::of(&window(&config, Rect::new(x * times, y * times, 2 * times, 2 * times)))
    };
    let whole = in_chunks_of(64);
    assert_eq!(whole.tiles.len(), 128 * 128);
    assert!(in_chunks_of(16) == whole, "seed {seed} at {x}, {y}");

    let (mut shuffled, config) = (Joined::default(), config(seed, 32, json!({"dryRun": false})));
    for index in order {
        let name = format!("endless_{}_{}", 2 * x + index % 4, 2 * y + index / 4);
        shuffled.add(GENERATOR.generate_with(&config, &Options::new().only_map(name)).unwrap().maps());
    }
    assert!(shuffled == whole, "seed {seed} at {x}, {y}");
}

fn check_random_windows(cases: u32) {
    let far = || prop_oneof![-3..3, -1_000_000..-999_990, 499_990..500_000].prop_map(|at: i32| at / 2);
    let windows = (any::<u64>(), (far(), far()), Just(Vec::from_iter(0..16)).prop_shuffle());
    let settings = Cases { cases, failure_persistence: None, max_shrink_iters: 0, ..Cases::default() };
    let mut runner = TestRunner::new_with_rng(settings, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let check = |(seed, corner, order): (u64, (i32, i32), Vec<i32>)| {
        check_cuts(seed, corner, &order);
        Ok(())
    };
    runner.run(&windows, check).unwrap();
}

#[test]
fn a_window_is_the_same_in_any_order_and_any_size_of_chunk() {
    check_cuts(1, (-1, -1), &Vec::from_iter((0..16).rev()));
    check_random_windows(2);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_cuts() {
    check_random_windows(150);
}

#[test]
fn a_chunk_that_spans_districts_has_the_same_tiles_a_million_chunks_away() {
    let of = |size: i32, chunks| Joined::of(&window(&config(5, size, json!({})), chunks));
    assert!(of(150, Rect::new(-333_334, 400_000, 1, 1)) == of(50, Rect::new(-1_000_002, 1_200_000, 3, 3)));
}

#[test]
fn the_cache_changes_no_byte() {
    let (config, chunk) = (config(3, 64, json!({})), Options::new().only_map("endless_1_0"));
    let warm = window(&config, Rect::new(0, 0, 2, 1));
    let cold = Generator::new().cache_bytes(0).generate_with(&config, &chunk).unwrap();
    assert!(cold.first_map().unwrap() == *warm.file("endless_1_0.json").unwrap());
    let other = GENERATOR.generate_with(&config.with("land.forest", 0.7), &chunk).unwrap();
    assert!(other.first_map().unwrap() != cold.first_map().unwrap());
}

#[test]
fn neighbouring_chunks_share_their_work() {
    let made = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&made);
    let generator = Generator::new().check("counted", move |_| {
        counter.fetch_add(1, Relaxed);
        Ok(())
    });
    for name in ["endless_0_0", "endless_-1_0", "endless_0_-1"] {
        generator.generate_with(&config(4, 64, json!({})), &Options::new().only_map(name)).unwrap();
    }
    assert_eq!(made.load(Relaxed), 1);
}
