//! Stopping while art is prepared or its sheet is encoded.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::error::ErrorKind;

/// Says to stop only when it is asked for the time `at`, and counts how often it is asked.
fn stop_at(at: usize) -> (Control, Arc<AtomicUsize>) {
    let asked = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&asked);
    (Control { stop: Some(Arc::new(move || counter.fetch_add(1, Ordering::Relaxed) == at)), progress: None }, asked)
}

fn sheet_of(cache: &PackCache, config: &Value, control: &Control) -> Result<Vec<u8>> {
    let large = with(tileset("b", 21), json!({"tilewidth": 2 * SIDE}));
    let element = map([tileset("a", 1), large], [layer("base", [1, 2, 21, 0, 0, 0])]);
    let files = Files { assets: &sheets().with("e.tmj", element.to_string()), limits: &Limits::default() };
    let pack = cache.pack(&resolve(&Config::from_json(config.to_string())?, files, false)?, files, control)?;
    pack.sheet.png(control).map(Vec::from)
}

#[test]
fn a_stop_at_any_point_is_reported_and_spoils_nothing_for_the_next_job() {
    let beside_sheet = json!({"tileSheetPath": "a.png", "tileSize": SIDE});
    for config in [json!({}), beside_sheet].map(|more| with(json!({"layerElementsFiles": {"e": "e.tmj"}}), more)) {
        let (never, asked) = stop_at(usize::MAX);
        let expected = sheet_of(&PackCache::new(0), &config, &never).unwrap();
        for at in 0..asked.load(Ordering::Relaxed) {
            let cache = PackCache::new(usize::MAX);
            assert_eq!(sheet_of(&cache, &config, &stop_at(at).0).unwrap_err().kind(), ErrorKind::Stopped, "{at}");
            assert!(sheet_of(&cache, &config, &Control::default()).unwrap() == expected, "{at}");
        }
    }
}

#[test]
fn large_pictures_are_decoded_and_encoded_in_steps() {
    let noise = |at: Cell| (at.x * 7919 + at.y * 104_729).wrapping_mul(at.x ^ at.y).to_le_bytes();
    let (file, (control, asked)) = (picture(256, 256, noise), stop_at(usize::MAX));
    let image = Image::decode(&file, &Limits::default(), &control).unwrap();
    assert!(asked.swap(0, Ordering::Relaxed) > 10);
    image.to_png(&control).unwrap();
    assert!(asked.load(Ordering::Relaxed) >= 256);
}
