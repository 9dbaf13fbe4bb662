//! A world without edges.

#[cfg(feature = "cli")]
mod command;
mod doors;
mod proof;
mod refusals;
mod sameness;

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tilewright::grid::Rect;
use tilewright::map::{SheetTile, TileMap};
use tilewright::{Bundle, Config, Options};

use crate::reading::{GENERATOR, with};

/// A column and a row.
type Place = (i32, i32);

/// Without interiors, unless `keys` ask for them.
fn config(seed: u64, chunk_size: i32, keys: Value) -> Config {
    let own = json!({"preset": "endless", "seed": seed, "dryRun": true, "endless": {"chunkSize": chunk_size}});
    Config::from_json(with(own, keys).to_string()).unwrap()
}

fn window(config: &Config, Rect { x, y, width, height }: Rect) -> Bundle {
    let made = GENERATOR.generate_with(config, &Options::new().chunks(x, y, width as u32, height as u32));
    made.unwrap_or_else(|error| panic!("{config:?}: {error}"))
}

/// The cell of the world at the top left of `map`, if it is a chunk.
fn origin_of(map: &TileMap) -> Option<Place> {
    let mut numbers = map.name().rsplitn(3, '_').map(|number| number.parse::<i32>().ok());
    let (row, column) = (numbers.next()??, numbers.next()??);
    Some((column * map.size().width, row * map.size().height))
}

/// The chunks of `maps`, joined.
#[derive(Default, PartialEq)]
struct Joined {
    /// The tiles of each cell from the bottom up, with the names of their layers.
    tiles: BTreeMap<Place, Vec<(String, SheetTile)>>,
    /// Their kinds, but for the names of maps, and their sizes.
    markers: BTreeMap<Place, Vec<String>>,
}

impl Joined {
    fn add<'a>(&mut self, maps: impl Iterator<Item = &'a TileMap>) {
        for (map, (left, top)) in maps.filter_map(|map| Some((map, origin_of(map)?))) {
            for (layer, (cell, tile)) in map.layers().flat_map(|layer| layer.tiles().map(move |tile| (layer, tile))) {
                self.tiles.entry((left + cell.x, top + cell.y)).or_default().push((layer.name().to_owned(), tile));
            }
            for marker in map.markers() {
                let Rect { x, y, width, height } = marker.area;
                let kind = marker.kind.to_string().split("\"endless_").next().unwrap().to_owned();
                self.markers.entry((left + x, top + y)).or_default().push(format!("{kind} {width}x{height}"));
            }
        }
    }

    fn of(bundle: &Bundle) -> Self {
        let mut joined = Self::default();
        joined.add(bundle.maps());
        joined
    }
}
