//! Each folder of `golden/` has a config, and the first map and picture that it must give.
//!
//! `TILEWRIGHT_BLESS=1` rewrites those that differ. That run still fails, so that someone looks at the new pictures.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use tilewright::{Config, Folder, Generator};

/// Pictures are compared by their pixels, which a new release of the encoder cannot change.
pub fn pixels(png: &[u8]) -> Option<Vec<u8>> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut pixels).ok().map(|_| pixels)
}

#[test]
fn golden_cases_give_their_stored_maps_and_pictures() {
    let cases = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("golden")).unwrap();
    let cases: Vec<_> = cases.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    assert!(!cases.is_empty());
    let mut changed = Vec::new();
    for case in cases {
        let config = Config::from_json(fs::read(case.join("config.json")).unwrap()).unwrap();
        let bundle = Generator::with_assets(Folder::new(&case)).generate(&config).unwrap();
        let (map, picture) = (bundle.first_map().unwrap(), bundle.picture(bundle.map_names().next().unwrap()).unwrap());
        let stored = |name| fs::read(case.join(name)).unwrap_or_default();
        let (same_map, same_picture) = (stored("map.json") == map, pixels(&stored("picture.png")) == pixels(&picture));
        for (name, bytes, _) in
            [("map.json", map, same_map), ("picture.png", picture, same_picture)].iter().filter(|file| !file.2)
        {
            if std::env::var_os("TILEWRIGHT_BLESS").is_some() {
                fs::write(case.join(name), bytes).unwrap();
            }
            changed.push(case.join(name));
        }
    }
    assert!(
        changed.is_empty(),
        "{changed:#?} differ. If that is meant, raise REVISION and rerun with TILEWRIGHT_BLESS=1"
    );
}
