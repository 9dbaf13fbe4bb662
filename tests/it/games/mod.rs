//! Both board games, from a config to a map and a manifest.

mod battle_grid;
mod records;
mod word_board;
mod word_computers;

use serde_json::Value;
use tilewright::{Bundle, Config, Error, Generator, Memory};

/// What a job gave, with its two JSON files parsed.
struct Drawn {
    bundle: Bundle,
    map: Value,
    game: Value,
}

fn try_draw(assets: Memory, config: &Value) -> Result<Drawn, Error> {
    let bundle = Generator::with_assets(assets).generate(&Config::from_json(config.to_string())?)?;
    let map = serde_json::from_slice(&bundle.first_map()?).unwrap();
    let mut manifest: Value = serde_json::from_slice(&bundle.file("manifest.json")?).unwrap();
    Ok(Drawn { game: manifest["game"].take(), bundle, map })
}

fn draw(config: &Value) -> Drawn {
    try_draw(Memory::new(), config).unwrap()
}

fn refusal(config: &Value) -> Error {
    try_draw(Memory::new(), config).err().expect("the config is refused")
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn property<'a>(owner: &'a Value, name: &str) -> &'a Value {
    items(&owner["properties"]).iter().find(|property| property["name"] == name).map_or(&Value::Null, |p| &p["value"])
}

impl Drawn {
    fn layer(&self, name: &str) -> &Value {
        items(&self.map["layers"]).iter().find(|layer| layer["name"] == name).unwrap_or(&Value::Null)
    }

    /// The square that a client would take this cell of the map for.
    fn square(&self, x: u64, y: u64) -> String {
        let origins = items(&self.game["grids"]).iter().map(|grid| ["x", "y"].map(|key| grid[key].as_u64().unwrap()));
        let [left, top] = origins.rev().find(|&[left, _]| left <= x).unwrap();
        format!("{}{}", char::from(b'A' + (x - left) as u8), y - top + 1)
    }

    /// Each tile of a layer as its square and its name, in reading order.
    fn tiles(&self, layer: &str) -> Vec<String> {
        let (width, art) = (self.map["width"].as_u64().unwrap(), items(&self.map["tilesets"][0]["tiles"]));
        let gids = (0..).zip(items(&self.layer(layer)["data"])).filter(|(_, gid)| **gid != 0);
        let describe = |(index, gid): (u64, &Value)| {
            let tile = art.iter().find(|tile| tile["id"] == gid.as_u64().unwrap() - 1).unwrap();
            format!("{} {}", self.square(index % width, index / width), property(tile, "boardTile").as_str().unwrap())
        };
        gids.map(describe).collect()
    }

    fn markers(&self) -> &[Value] {
        items(&self.layer("markers")["objects"])
    }

    fn square_of(&self, marker: &Value) -> String {
        let [x, y] = ["x", "y"].map(|key| marker[key].as_f64().unwrap() as u64 / 32);
        self.square(x, y)
    }

    fn warnings(&self) -> Vec<&str> {
        self.bundle.warnings().iter().map(|warning| warning.code).collect()
    }

    /// The name and the bytes of every file.
    fn files(&self) -> Vec<(String, Vec<u8>)> {
        self.bundle.file_names().map(|name| (name.to_owned(), self.bundle.file(name).unwrap().into_owned())).collect()
    }
}
