//! A generated floor as a game would read it.

use serde_json::Value;
use tilewright::{Bundle, Config, Generator, Result};

pub type Cell = (i64, i64);

#[derive(Clone, Debug)]
pub struct Marker {
    pub kind: String,
    pub name: String,
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
    properties: Value,
}

impl Marker {
    pub fn property(&self, name: &str) -> &Value {
        &self.properties.as_array().unwrap().iter().find(|property| property["name"] == name).unwrap()["value"]
    }

    pub fn contains(&self, (x, y): Cell) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }

    pub fn cell(&self) -> Cell {
        (self.x, self.y)
    }
}

pub struct Level {
    pub name: String,
    pub width: i64,
    pub height: i64,
    pub markers: Vec<Marker>,
    /// The cells with floor and no wall. Props do not count.
    dug: Vec<bool>,
}

impl Level {
    fn read(bundle: &Bundle, name: &str) -> Self {
        let map: Value = serde_json::from_slice(&bundle.file(&format!("{name}.json")).unwrap()).unwrap();
        let layer = |name: &str| map["layers"].as_array().unwrap().iter().find(|layer| layer["name"] == name);
        let filled = |name| layer(name).unwrap()["data"].as_array().unwrap().iter().map(|gid| gid.as_u64() != Some(0));
        let marker = |object: &Value| {
            let [x, y, width, height] =
                ["x", "y", "width", "height"].map(|key| object[key].as_f64().unwrap() as i64 / 16);
            let [kind, name] = ["type", "name"].map(|key| object[key].as_str().unwrap().to_owned());
            Marker { kind, name, x, y, width, height, properties: object["properties"].clone() }
        };
        Self {
            name: name.to_owned(),
            width: map["width"].as_i64().unwrap(),
            height: map["height"].as_i64().unwrap(),
            markers: layer("markers")
                .iter()
                .flat_map(|layer| layer["objects"].as_array().unwrap())
                .map(marker)
                .collect(),
            dug: filled("floor").zip(filled("collisions-walls")).map(|(floor, wall)| floor && !wall).collect(),
        }
    }

    pub fn all(&self, kind: &'static str) -> impl Iterator<Item = &Marker> {
        self.markers.iter().filter(move |marker| marker.kind == kind)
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
