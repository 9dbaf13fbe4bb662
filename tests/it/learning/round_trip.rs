//! What is learned from our own maps once all that names anything is stripped from them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::*;
use crate::program::art;

/// The pixels that show, from the top left of the first cell that has any.
type Picture = BTreeMap<(usize, usize), [u8; 4]>;

fn picture_of(files: &dyn tilewright::Assets, map: &str) -> Picture {
    let png = tilewright::render(files, map, 4096, &tilewright::Limits::default()).unwrap();
    let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    let seen = || {
        bytes
            .chunks(4)
            .enumerate()
            .filter(|(_, pixel)| pixel[3] > 0)
            .map(|(at, pixel)| ((at % width, at / width), pixel))
    };
    let (left, top) = (seen().map(|own| own.0.0).min().unwrap_or(0), seen().map(|own| own.0.1).min().unwrap_or(0));
    seen().map(|((x, y), pixel)| ((x - left, y - top), pixel.try_into().unwrap())).collect()
}

/// The elements of `preset` of which `bundle` has a copy, each as it looks without its road.
fn elements_on(preset: &str, bundle: &Bundle) -> BTreeMap<String, Picture> {
    let config: Value = serde_json::from_slice(&art(&format!("{preset}.json"))).unwrap();
    let map = bundle.maps().next().unwrap();
    let layers =
        map.layers().filter(|layer| !["bridges", "cliffs", "fences"].iter().any(|own| layer.name().starts_with(own)));
    let shown: BTreeSet<(i32, i32)> = layers
        .flat_map(|layer| layer.tiles().map(|(_, tile)| (tile.area.x, tile.area.y)).collect::<Vec<_>>())
        .collect();
    let mut all = BTreeMap::new();
    for name in config["layerElementsFiles"].as_object().unwrap().keys() {
        let file = config["layerElementsFiles"][name].as_str().unwrap();
        let mut element: Value = serde_json::from_slice(&art(file)).unwrap();
        element["layers"].as_array_mut().unwrap().retain(|layer| layer["name"] != "path");
        let names = ["outdoor", "country", "creatures"]
            .into_iter()
            .flat_map(|set| ["tsj", "png"].map(|ending| format!("tilesets/{set}.{ending}")));
        let files =
            names.fold(Memory::new(), |files, name| files.with(&name, art(&name))).with(file, element.to_string());
        if is_shown(&files, file, bundle, &shown) {
            all.insert(name.clone(), picture_of(&files, file));
        }
    }
    all
}

/// Whether the map of `bundle`, whose tiles lie at `shown` on its sheet, has every tile of the element in `file`.
fn is_shown(files: &Memory, file: &str, bundle: &Bundle, shown: &BTreeSet<(i32, i32)>) -> bool {
    let element: Value = serde_json::from_slice(&tilewright::Assets::read(files, file, u64::MAX).unwrap()).unwrap();
    let tileset = element["tilesets"][0]["source"].as_str().unwrap().trim_start_matches("../");
    let (own, packed) = (
        Sheet::new(&art(&tileset.replace(".tsj", ".png"))),
        Sheet::new(&bundle.file(bundle.maps().next().unwrap().sheet()).unwrap()),
    );
    let shown: BTreeSet<Vec<u8>> = shown.iter().map(|&at| packed.tile(at)).collect();
    let gids =
        element["layers"].as_array().unwrap().iter().flat_map(|layer| layer["data"].as_array().into_iter().flatten());
    let columns = own.width as i32 / 16;
    let mut ids = gids.filter_map(|gid| (gid.as_i64().unwrap() as i32).checked_sub(1).filter(|&id| id >= 0));
    ids.all(|id| shown.contains(&own.tile((id % columns * 16, id / columns * 16))))
}

struct Sheet {
    width: usize,
    bytes: Vec<u8>,
}

impl Sheet {
    fn new(png: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        Self { width: reader.next_frame(&mut bytes).unwrap().width as usize, bytes }
    }

    fn tile(&self, (x, y): (i32, i32)) -> Vec<u8> {
        let row = |down: usize| &self.bytes[4 * ((y as usize + down) * self.width + x as usize)..][..64];
        (0..16).flat_map(row).copied().collect()
    }
}

/// The names of the elements that were not recovered pixel for pixel, and how many there are in all.
fn missed_elements(preset: &str, bundle: &Bundle, learned: &Learned) -> (Vec<String>, usize) {
    let without_road = |file: &str| {
        let mut element = json_of(learned, file);
        element["layers"].as_array_mut().unwrap().retain(|layer| layer["name"] != "path");
        let tilesets = learned.file_names().filter(|name| name.starts_with("tilesets/"));
        picture_of(
            &tilesets
                .fold(Memory::new(), |all, name| all.with(name, learned.file(name).unwrap()))
                .with(file, element.to_string()),
            file,
        )
    };
    let found: Vec<Picture> =
        learned.file_names().filter(|name| name.starts_with("elements/")).map(without_road).collect();
    let all = elements_on(preset, bundle);
    (all.iter().filter(|own| !found.contains(own.1)).map(|own| own.0.clone()).collect(), all.len())
}

/// For each tile in a corner set of `tileset`, the names of the colours at its corners.
fn corners_in(tileset: &Value) -> BTreeMap<u64, [String; 4]> {
    let sets = tileset["wangsets"].as_array().into_iter().flatten().filter(|set| set["type"] == "corner");
    let tiles = sets.flat_map(|set| set["wangtiles"].as_array().unwrap().iter().map(move |tile| (set, tile)));
    let name = |set: &Value, colour: &Value| {
        (colour.as_u64().unwrap() as usize)
            .checked_sub(1)
            .map_or(String::new(), |own| set["colors"][own]["name"].to_string())
    };
    tiles
        .map(|(set, tile)| {
            (tile["tileid"].as_u64().unwrap(), [7, 1, 5, 3].map(|part| name(set, &tile["wangid"][part])))
        })
        .collect()
}

/// The share of the corners of the terrain tiles on `map` that have the right colour in the learned copy of its tileset.
fn right_corners(map: &Value, learned: &Learned) -> f64 {
    let copy =
        learned.file_names().find(|name| name.starts_with("tilesets/outdoor") && name.ends_with(".tsj")).unwrap();
    let (truth, found) = (corners_in(&map["tilesets"][0]), corners_in(&json_of(learned, copy)));
    let mut pairs: BTreeMap<(&String, Option<&String>), usize> = BTreeMap::new();
    let layers = map["layers"].as_array().unwrap().iter().filter(|layer| layer["opacity"] != 0);
    for id in layers
        .flat_map(|layer| layer["data"].as_array().into_iter().flatten())
        .filter_map(|gid| gid.as_u64()?.checked_sub(1))
    {
        for (corner, name) in truth.get(&id).into_iter().flatten().enumerate() {
            *pairs.entry((name, found.get(&id).map(|own| &own[corner]))).or_default() += 1;
        }
    }
    // Each true colour is paired with one learned one, the commonest pairs first.
    let mut ranked: Vec<_> = pairs.into_iter().collect();
    ranked.sort_by_key(|own| usize::MAX - own.1);
    let (mut taken, mut right) = (BTreeSet::new(), 0);
    for &((name, learned), count) in &ranked {
        if learned.is_some() && !taken.contains(&(true, Some(name))) && !taken.contains(&(false, learned)) {
            taken.extend([(true, Some(name)), (false, learned)]);
            right += count;
        } else if count > 40 {
            println!("  {count} corners of {name} as {learned:?}");
        }
    }
    right as f64 / ranked.iter().map(|own| own.1).sum::<usize>() as f64
}

fn check(cases: &[(&str, u64)]) {
    let measure = |&(preset, seed): &(&str, u64)| {
        let (bundle, map) = ours(preset, seed);
        let learned = learn(&bundle, &stripped(&map));
        let ((missed, all), corners) = (missed_elements(preset, &bundle, &learned), right_corners(&map, &learned));
        println!(
            "{preset} {seed}: {} of {all} elements, {:.1}% of corners; missed {missed:?}",
            all - missed.len(),
            100.0 * corners
        );
        all >= 20 && 10 * missed.len() <= all && corners >= 0.98
    };
    assert_eq!(cases.iter().filter(|case| !measure(case)).collect::<Vec<_>>(), Vec::<&(&str, u64)>::new());
}

#[test]
fn nine_in_ten_elements_and_nearly_all_corners_are_recovered() {
    check(&[("town", 1), ("village", 2), ("village", 9)]);
}

#[test]
#[ignore = "a long sweep"]
fn sweep_of_round_trips() {
    check(
        &["town", "village"]
            .into_iter()
            .flat_map(|preset| (1..=10).map(move |seed| (preset, seed)))
            .collect::<Vec<_>>(),
    );
}
