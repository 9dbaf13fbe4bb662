//! A generated map as a game would read it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::Value;
use tilewright::{Bundle, Config, Error, Generator, Validator};

pub type Cell = (i64, i64);

pub static GENERATOR: LazyLock<Generator> = LazyLock::new(Generator::new);

/// `keys` with those of `more` set on top.
pub fn with(mut keys: Value, more: Value) -> Value {
    keys.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    keys
}

pub fn generate(keys: &Value) -> Result<Bundle, Error> {
    GENERATOR.generate(&Config::from_json(keys.to_string())?)
}

pub fn made(keys: &Value) -> Bundle {
    generate(keys).unwrap_or_else(|error| panic!("{keys}: {error}"))
}

/// What `validate` finds in the files of `bundle`, once `spoil` has had the map `name`.
pub fn faults_after(bundle: &Bundle, name: &str, spoil: impl FnOnce(&mut Value)) -> Vec<&'static str> {
    let (folder, file) = (tempfile::tempdir().unwrap(), format!("{name}.json"));
    bundle.write_to(&folder).unwrap();
    let mut map = json_file(bundle, &file);
    spoil(&mut map);
    std::fs::write(folder.path().join(file), map.to_string()).unwrap();
    Validator::new().check_paths([&folder]).unwrap().faults.iter().map(|fault| fault.code).collect()
}

pub fn faults(bundle: &Bundle) -> Vec<&'static str> {
    let folder = tempfile::tempdir().unwrap();
    bundle.write_to(&folder).unwrap();
    Validator::new().check_paths([&folder]).unwrap().faults.iter().map(|fault| fault.code).collect()
}

/// The objects of the layer `name`.
pub fn objects_of<'a>(map: &'a mut Value, name: &str) -> &'a mut Vec<Value> {
    let layer = map["layers"].as_array_mut().unwrap().iter_mut().find(|layer| layer["name"] == name).unwrap();
    layer["objects"].as_array_mut().unwrap()
}

pub fn json_file(bundle: &Bundle, name: &str) -> Value {
    serde_json::from_slice(&bundle.file(name).unwrap()).unwrap()
}

/// The custom property `name` of a map, layer or object.
pub fn property<'a>(holder: &'a Value, name: &str) -> &'a Value {
    let properties = holder["properties"].as_array().into_iter().flatten();
    properties
        .filter(|property| property["name"] == name)
        .map(|property| &property["value"])
        .next_back()
        .unwrap_or(&Value::Null)
}

#[derive(Clone, Debug)]
pub struct Marker {
    pub kind: String,
    pub name: String,
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
    object: Value,
}

impl Marker {
    pub fn property(&self, name: &str) -> &Value {
        property(&self.object, name)
    }

    pub fn contains(&self, (x, y): Cell) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }

    pub fn cell(&self) -> Cell {
        (self.x, self.y)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (self.y..self.y + self.height).flat_map(|y| (self.x..self.x + self.width).map(move |x| (x, y)))
    }
}

pub struct GameMap {
    pub name: String,
    pub width: i64,
    pub height: i64,
    pub markers: Vec<Marker>,
    pub json: Value,
}

impl GameMap {
    pub fn first(bundle: &Bundle) -> Self {
        Self::read(bundle, bundle.map_names().next().unwrap())
    }

    pub fn read(bundle: &Bundle, name: &str) -> Self {
        let json = json_file(bundle, &format!("{name}.json"));
        let [width, height, tile] = ["width", "height", "tilewidth"].map(|key| json[key].as_i64().unwrap());
        let marker = |object: &Value| {
            let [x, y, width, height] =
                ["x", "y", "width", "height"].map(|key| object[key].as_f64().unwrap() as i64 / tile);
            let [kind, name] = ["type", "name"].map(|key| object[key].as_str().unwrap().to_owned());
            Marker { kind, name, x, y, width, height, object: object.clone() }
        };
        let mut map = Self { name: name.to_owned(), width, height, markers: Vec::new(), json };
        map.markers = map.layer("markers")["objects"].as_array().into_iter().flatten().map(marker).collect();
        map
    }

    pub fn layers(&self) -> impl Iterator<Item = &Value> {
        self.json["layers"].as_array().unwrap().iter()
    }

    pub fn layer_names(&self) -> Vec<&str> {
        self.layers().map(|layer| layer["name"].as_str().unwrap()).collect()
    }

    /// Null if there is none.
    pub fn layer(&self, name: &str) -> &Value {
        self.layers().find(|layer| layer["name"] == name).unwrap_or(&Value::Null)
    }

    /// The cells of the layer `name` that have a tile, each with its gid.
    pub fn tiles(&self, name: &str) -> impl Iterator<Item = (Cell, u64)> {
        let gids = self.layer(name)["data"].as_array().into_iter().flatten().map(|gid| gid.as_u64().unwrap());
        (0..).zip(gids).filter(|&(_, gid)| gid != 0).map(|(index, gid)| ((index % self.width, index / self.width), gid))
    }

    pub fn cells(&self, name: &str) -> BTreeSet<Cell> {
        self.tiles(name).map(|(cell, _)| cell).collect()
    }

    /// The cells of the layer `name` whose tile has the Wang colour `colour` at all four corners.
    pub fn filled_with(&self, name: &str, colour: &str) -> BTreeSet<Cell> {
        let mut gids = BTreeSet::new();
        for set in self.json["tilesets"][0]["wangsets"].as_array().unwrap() {
            let number = set["colors"].as_array().unwrap().iter().position(|known| known["name"] == colour);
            let is_fill = |tile: &&Value| {
                number.is_some_and(|number| [1, 3, 5, 7].iter().all(|&at| tile["wangid"][at] == number + 1))
            };
            gids.extend(
                set["wangtiles"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .filter(is_fill)
                    .map(|tile| tile["tileid"].as_u64().unwrap() + 1),
            );
        }
        self.tiles(name).filter(|(_, gid)| gids.contains(gid)).map(|(cell, _)| cell).collect()
    }

    pub fn all(&self, kind: &'static str) -> impl Iterator<Item = &Marker> {
        self.markers.iter().filter(move |marker| marker.kind == kind)
    }

    pub fn copies(&self, element: &'static str) -> impl Iterator<Item = &Marker> {
        self.all("element").filter(move |copy| copy.name == element)
    }

    pub fn door_to(&self, map: &str) -> &Marker {
        self.all("door")
            .find(|door| door.property("map") == map)
            .unwrap_or_else(|| panic!("no door to {map} in {}", self.name))
    }
}
