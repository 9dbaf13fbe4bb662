//! Keeping packs.

use std::borrow::Cow;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use super::*;

#[derive(Default)]
struct Counted {
    files: Memory,
    reads: AtomicU64,
    version: AtomicU64,
}

impl Assets for Counted {
    fn read(&self, path: &str, most_bytes: u64) -> io::Result<Cow<'_, [u8]>> {
        self.reads.fetch_add(1, SeqCst);
        self.files.read(path, most_bytes)
    }

    fn version(&self, _path: &str) -> u64 {
        self.version.load(SeqCst)
    }
}

fn config(more: Value) -> Value {
    with(json!({"tileSheetPath": "a.png", "tileSize": SIDE}), more)
}

#[test]
fn a_pack_is_built_once_until_its_keys_or_files_change() {
    let (cache, assets) = (PackCache::new(1 << 20), Counted { files: sheets(), ..Counted::default() });
    let reads_after = |more| pack_in(&cache, &assets, &config(more)).map(|_| assets.reads.load(SeqCst)).unwrap();
    std::thread::scope(|scope| (0..8).for_each(|seed| drop(scope.spawn(move || reads_after(json!({"seed": seed}))))));
    assert_eq!(reads_after(json!({"pathSize": 2, "elementsQuantity": {"a": 1}})), 1);
    assert_eq!(reads_after(json!({"groundTile": 2})), 2);
    assets.version.store(1, SeqCst);
    assert_eq!([reads_after(json!({})), reads_after(json!({}))], [3, 3]);
}

#[test]
fn the_least_recently_used_pack_is_dropped() {
    let assets = Counted { files: sheets(), ..Counted::default() };
    let cache = PackCache::new(2 * pack(&sheets(), config(json!({}))).unwrap().bytes());
    let reads = [1, 2, 1, 3, 1, 2].map(|gid| {
        pack_in(&cache, &assets, &config(json!({"groundTile": gid}))).unwrap();
        assets.reads.load(SeqCst)
    });
    assert_eq!(reads, [1, 2, 2, 3, 3, 4]);
}

#[test]
fn a_tileset_that_elements_share_is_read_once() {
    let element = map([json!({"firstgid": 1, "source": "a.tsj"})], [layer("base", [1; 6])]).to_string();
    let files =
        sheets().with("a.tsj", tileset("a", 1).to_string()).with("e.tmj", element.clone()).with("f.tmj", element);
    let assets = Counted { files, ..Counted::default() };
    let config = json!({"tilesets": ["a.tsj"], "layerElementsFiles": {"e": "e.tmj", "f": "f.tmj"}});
    pack_in(&PackCache::new(0), &assets, &config).unwrap();
    assert_eq!(assets.reads.load(SeqCst), 4);
}
