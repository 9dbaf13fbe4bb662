//! Which built-in files a preset needs.

use std::collections::BTreeMap;

use crate::assets::{BuiltIn, Files, Memory, path};
use crate::error::Result;
use crate::format::{Map, Reader, Tileset};
use crate::limits::Limits;

/// The built-in files `named`, and all that they lead to, by their paths among the built-in art.
pub(super) fn closure(mut named: Vec<String>) -> Result<BTreeMap<String, &'static [u8]>> {
    let (assets, limits) = (Memory::new(), Limits::default());
    let reader = Reader::new(Files { assets: &assets, limits: &limits });
    let mut found = BTreeMap::new();
    while let Some(file) = named.pop() {
        let name = file.trim_start_matches(path::BUILT_IN);
        if found.insert(name.to_owned(), BuiltIn::file(name).unwrap_or_default()).is_some() {
            continue;
        }
        match name.rsplit('.').next() {
            Some("tmj") => named.extend(of_map(&reader.map(&file)?, &file)),
            Some("tsj") => named.extend(images(&*reader.tileset(&file)?)),
            _ => {}
        }
    }
    Ok(found)
}

/// Its tilesets, and the interiors behind its doors.
fn of_map(map: &Map, file: &str) -> Vec<String> {
    let tilesets = map.tilesets.iter().map(|entry| entry.tileset.file.clone());
    let images = map.tilesets.iter().flat_map(|entry| images(&entry.tileset));
    let interiors = map.leaves().filter_map(|layer| layer.properties.text("compositeFileNames"));
    let interiors = interiors
        .flat_map(|names| names.split(','))
        .map(|name| path::in_root_of(file, &format!("{}.tmj", name.trim())));
    tilesets.chain(images).chain(interiors).collect()
}

fn images(tileset: &Tileset) -> impl Iterator<Item = String> + '_ {
    tileset.images().map(|image| path::beside(&tileset.file, &image.source))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_house_needs_its_tileset_and_its_interior_with_that_ones() {
        let files = closure(vec!["builtin:town/inn.tmj".to_owned()]).unwrap();
        let tilesets =
            ["interior.png", "interior.tsj", "outdoor.png", "outdoor.tsj"].map(|name| format!("tilesets/{name}"));
        let expected = ["interiors/inn.tmj".to_owned()].into_iter().chain(tilesets).chain(["town/inn.tmj".to_owned()]);
        assert_eq!(files.keys().cloned().collect::<Vec<_>>(), expected.collect::<Vec<_>>());
        assert!(files.values().all(|bytes| !bytes.is_empty()));
    }
}
