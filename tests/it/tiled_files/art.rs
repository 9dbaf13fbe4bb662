//! Small art in memory, and the maps that are made of it.

use serde_json::{Value, json};
use tilewright::{Bundle, Config, Generator, Limits, Memory, Result};

use crate::golden::pixels;

/// The side of a cell, in pixels.
pub const SIDE: u32 = 4;
/// The gids of `tiles.png`, after the ground. Each is one colour.
pub const RED: u32 = 2;
pub const BLUE: u32 = 3;
/// The gid of `large.png`, which is two cells by two, each of another colour.
pub const LARGE: u32 = 5;

pub fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let data: Vec<u8> = (0..width * height).flat_map(|index| pixel(index % width, index / width)).collect();
    encoder.write_header().unwrap().write_image_data(&data).unwrap();
    file
}

pub fn pictures() -> [(&'static str, Vec<u8>); 2] {
    let colours = [[0, 160, 0, 255], [200, 0, 0, 255], [0, 0, 200, 255], [240, 240, 240, 255]];
    let quarter = |x: u32, y: u32| [50 + 100 * (x / SIDE) as u8, 50 + 100 * (y / SIDE) as u8, 90, 255];
    [
        ("tiles.png", png(4 * SIDE, SIDE, |x, _| colours[(x / SIDE) as usize])),
        ("large.png", png(2 * SIDE, 2 * SIDE, quarter)),
    ]
}

pub fn assets() -> Memory {
    pictures().into_iter().fold(Memory::new(), |assets, (name, bytes)| assets.with(name, bytes))
}

pub fn with(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

pub fn property(name: &str, kind: &str, value: impl Into<Value>) -> Value {
    json!({"name": name, "type": kind, "value": value.into()})
}

/// A layer of three cells by three.
pub fn layer(name: &str, data: [u32; 9]) -> Value {
    json!({"type": "tilelayer", "name": name, "width": 3, "height": 3, "data": data})
}

pub fn floor() -> Value {
    layer("base", [4; 9])
}

pub fn object_layer(name: &str, objects: impl Into<Value>) -> Value {
    json!({"type": "objectgroup", "name": name, "objects": objects.into()})
}

/// Its size is that of the tile.
pub fn tile_object(id: u32, gid: u32, x: i32, y: i32) -> Value {
    let side = if gid == LARGE { 2 * SIDE } else { SIDE };
    json!({"id": id, "name": format!("thing-{id}"), "gid": gid, "x": x, "y": y, "width": side, "height": side})
}

/// A map of three cells by three. Its tilesets are `tiles` and `large`.
pub fn drawing(layers: impl Into<Value>) -> Value {
    let tileset = |name: &str, first_gid: u32, side: u32| {
        let image = format!("{name}.png");
        json!({"firstgid": first_gid, "name": name, "image": image, "tilewidth": side, "tileheight": side})
    };
    let ground = json!({"tiles": [{"id": 0, "properties": [property("key", "string", "groundTile")]}]});
    json!({
        "type": "map", "orientation": "orthogonal", "width": 3, "height": 3, "tilewidth": SIDE, "tileheight": SIDE,
        "tilesets": [with(tileset("tiles", 1, SIDE), ground), tileset("large", LARGE, 2 * SIDE)],
        "layers": layers.into(),
    })
}

/// One copy of each element, from `<name>.tmj`.
pub fn config(elements: &[&str], more: Value) -> Value {
    let files: Value = elements.iter().map(|&name| (name, format!("{name}.tmj"))).collect();
    let copies: Value = elements.iter().map(|&name| (name, 1)).collect();
    let keys = json!({
        "layout": "overworld", "mapName": "map", "seed": 1, "mapSize": {"mapWidth": 14, "mapHeight": 14},
        "layerElementsFiles": files, "elementsQuantity": copies,
    });
    with(keys, more)
}

pub struct Made {
    pub bundle: Bundle,
    pub map: Value,
}

impl Made {
    pub fn attempt(assets: Memory, config: &Value) -> Result<Self> {
        let bundle = Generator::with_assets(assets).generate(&Config::from_json(config.to_string())?)?;
        Ok(Self { map: serde_json::from_slice(&bundle.first_map()?).unwrap(), bundle })
    }

    /// The elements are called `a`, `b` and so on.
    #[track_caller]
    pub fn with_keys(assets: Memory, elements: &[&Value], more: Value) -> Self {
        let names = &["a", "b", "c"][..elements.len()];
        let add = |assets: Memory, (name, map): (_, &&Value)| assets.with(&format!("{name}.tmj"), map.to_string());
        Self::attempt(names.iter().zip(elements).fold(assets, add), &config(names, more)).unwrap()
    }

    #[track_caller]
    pub fn of(elements: &[&Value]) -> Self {
        Self::with_keys(assets(), elements, json!({}))
    }

    pub fn codes(&self) -> Vec<&str> {
        self.bundle.warnings().iter().map(|warning| warning.code).collect()
    }

    /// Asserts that there is one warning, with this code and this in its message.
    #[track_caller]
    pub fn assert_warns(&self, code: &str, words: &str) {
        let warnings = self.bundle.warnings();
        assert!(self.codes() == [code] && warnings[0].message.contains(words), "{warnings:#?}");
    }

    pub fn layers(&self) -> &[Value] {
        self.map["layers"].as_array().unwrap()
    }

    #[track_caller]
    pub fn layer(&self, name: &str) -> &Value {
        self.layers().iter().find(|layer| layer["name"] == name).unwrap()
    }

    pub fn objects(&self) -> impl Iterator<Item = &Value> {
        self.layers().iter().filter_map(|layer| layer["objects"].as_array()).flatten()
    }

    /// The marker of an element's copy is an object of its name.
    #[track_caller]
    pub fn object(&self, name: &str) -> &Value {
        self.objects().find(|object| object["name"] == name).unwrap()
    }

    /// The position of `object` from that of the copy of `element`, and its size.
    pub fn place(&self, object: &Value, element: &str) -> [f64; 4] {
        let number = |holder: &Value, key: &str| holder[key].as_f64().unwrap();
        let from_copy = |key| number(object, key) - number(self.object(element), key);
        [from_copy("x"), from_copy("y"), number(object, "width"), number(object, "height")]
    }

    /// What the tileset says of the tile of `object`.
    pub fn tile_of(&self, object: &Value) -> &Value {
        let mut tiles = self.map["tilesets"][0]["tiles"].as_array().into_iter().flatten();
        tiles.find(|tile| tile["id"] == object["gid"].as_u64().unwrap() - 1).unwrap_or(&Value::Null)
    }

    /// Asserts that the tile layers show the copy of `a` as they do in `element`.
    #[track_caller]
    pub fn assert_looks_like(&self, assets: Memory, element: &Value) {
        let drawn = tilewright::render(&assets.with("map", element.to_string()), "map", 999, &Limits::default());
        let (marker, picture) = (self.object("a"), pixels(&self.bundle.picture("map").unwrap()).unwrap());
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| marker[key].as_f64().unwrap() as usize);
        let rows = picture.chunks(4 * 14 * SIDE as usize).skip(y).take(height);
        let copy: Vec<u8> = rows.flat_map(|row| &row[4 * x..4 * (x + width)]).copied().collect();
        assert!(copy == pixels(&drawn.unwrap()).unwrap(), "the copy looks different");
    }
}

/// The value of a property of a layer, an object or a tile.
pub fn value_of<'a>(holder: &'a Value, name: &str) -> &'a Value {
    let mut properties = holder["properties"].as_array().into_iter().flatten();
    properties.find(|property| property["name"] == name).map_or(&Value::Null, |property| &property["value"])
}
