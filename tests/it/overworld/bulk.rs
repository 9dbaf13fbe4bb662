//! Elements that bring much along for each copy.

use serde_json::{Value, json};
use tilewright::{Config, Error, Generator, Limits, Memory};

fn refusal(layers: Value, element_layers: &str, limits: Limits) -> Error {
    let tilesets = json!([{"firstgid": 1, "source": "builtin:tilesets/outdoor.tsj"}]);
    let element =
        json!({"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "tilesets": tilesets, "layers": layers});
    let config = Config::default().with("layout", "overworld").with("seed", 1).with("terrain.ground", "grass");
    let config = config.with("layerElementsFiles.sign", "sign.tmj").with("elementsQuantity.sign", 300);
    let generator = Generator::with_assets(Memory::new().with("sign.tmj", element.to_string())).limits(limits);
    generator.generate(&config.with("elementLayers", element_layers)).unwrap_err()
}

#[test]
fn copies_that_would_fill_the_memory_are_refused_by_their_file() {
    let mut limits = Limits::default();
    (limits.file_bytes, limits.layer_cells) = (2 << 20, 2_000_000);
    let story = json!([{"name": "story", "type": "string", "value": "x".repeat(1 << 20)}]);
    let things = json!({"type": "objectgroup", "name": "things", "objects": [{"id": 1, "properties": story}]});
    let stack = (0..7000).map(|number| json!({"name": format!("layer{number}"), "data": [1]})).collect();
    for (layers, element_layers, what) in [
        (json!([{"name": "base", "data": [1]}, things]), "shared", "bytes in the objects"),
        (json!([{"name": "base", "data": [1], "properties": story}]), "perCopy", "bytes in the objects"),
        (stack, "shared", "2100000 tiles in copies"),
    ] {
        let error = refusal(layers, element_layers, limits);
        assert_eq!((error.code(), error.file()), ("limit-exceeded", Some("sign.tmj")), "{error}");
        assert!(error.message().contains(what), "{error}");
    }
}
