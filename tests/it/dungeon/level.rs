//! The shape of a generated floor.

use std::ops::Deref;

use serde_json::Value;
use tilewright::{Bundle, Config, Generator, Result};

use crate::reading::{Cell, GameMap, Marker};

pub struct Level {
    map: GameMap,
    /// The cells with floor and no wall. Props do not count.
    dug: Vec<bool>,
}

impl Deref for Level {
    type Target = GameMap;

    fn deref(&self) -> &GameMap {
        &self.map
    }
}

impl Level {
    fn read(bundle: &Bundle, name: &str) -> Self {
        let map = GameMap::read(bundle, name);
        let filled = |name| map.layer(name)["data"].as_array().unwrap().iter().map(|gid| gid != 0);
        let dug = filled("floor").zip(filled("collisions-walls")).map(|(floor, wall)| floor && !wall).collect();
        Self { map, dug }
    }

    pub fn rooms(&self, role: &'static str) -> impl Iterator<Item = &Marker> {
        self.all("room").filter(move |room| room.property("role") == role)
    }

    pub fn is_dug(&self, (x, y): Cell) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y) && self.dug[(y * self.width + x) as usize]
    }

    pub fn dug_share(&self) -> f64 {
        self.dug.iter().filter(|&&is_dug| is_dug).count() as f64 / self.dug.len() as f64
    }

    /// The pieces of wall that stand free, one for each loop: cells, less their shared sides, plus their shared corners.
    pub fn loops(&self) -> i64 {
        let count = |shape: &[Cell]| {
            let cells = (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)));
            cells.filter(|&(x, y)| shape.iter().all(|&(dx, dy)| self.is_dug((x + dx, y + dy)))).count() as i64
        };
        1 - count(&[(0, 0)]) + count(&[(0, 0), (1, 0)]) + count(&[(0, 0), (0, 1)])
            - count(&[(0, 0), (1, 0), (0, 1), (1, 1)])
    }

    /// The openings in the sides of `room`, each as its cells right outside.
    pub fn doorways(&self, room: &Marker) -> Vec<Vec<Cell>> {
        let (right, bottom) = (room.x + room.width, room.y + room.height);
        let rows = [room.y - 1, bottom].map(|y| (room.x - 1..=right).map(|x| (x, y)).collect::<Vec<_>>());
        let columns = [room.x - 1, right].map(|x| (room.y - 1..=bottom).map(|y| (x, y)).collect::<Vec<_>>());
        let openings = rows.iter().chain(&columns).flat_map(|side| side.split(|&cell| !self.is_dug(cell)));
        openings.filter(|cells| !cells.is_empty()).map(<[Cell]>::to_vec).collect()
    }
}

/// `preset` with `keys` merged into it.
pub fn config(preset: &str, mut keys: Value, seed: u64) -> Config {
    keys["preset"] = preset.into();
    keys["seed"] = seed.into();
    Config::from_json(keys.to_string()).unwrap()
}

pub fn levels(generator: &Generator, config: &Config) -> Result<Vec<Level>> {
    let bundle = generator.generate(config)?;
    Ok(bundle.map_names().map(|name| Level::read(&bundle, name)).collect())
}
