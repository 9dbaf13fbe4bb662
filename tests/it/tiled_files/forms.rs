//! Unusual files that Tiled opens.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::art::*;
use crate::golden::pixels;

/// An element in TMX that holds its own picture. `name` is that of its layer.
pub fn self_contained(declaration: &str, name: &[u8]) -> Vec<u8> {
    let picture = STANDARD.encode(&pictures()[0].1);
    let start = format!(
        r#"<?xml version="1.0" {declaration}?>
        <map orientation="orthogonal" width="1" height="1" tilewidth="{SIDE}" tileheight="{SIDE}">
         <tileset firstgid="1" name="own" tilewidth="{SIDE}" tileheight="{SIDE}">
          <image format="png"><data encoding="base64">
           {picture}
          </data></image>
         </tileset>
         <layer width="1" height="1" name=""#
    );
    [start.as_bytes(), name, br#""><data encoding="csv">2</data></layer></map>"#].concat()
}

#[test]
fn an_embedded_picture_and_latin_1_open() {
    for encoding in ["ISO-8859-1", "iso_8859-1", "Latin-1", "windows-1252"] {
        let assets =
            tilewright::Memory::new().with("a.tmj", self_contained(&format!("encoding='{encoding}'"), b"caf\xe9"));
        let drawn = tilewright::render(&assets, "a.tmj", 99, &tilewright::Limits::default()).unwrap();
        assert_eq!(pixels(&drawn).unwrap()[..4], [200, 0, 0, 255]);
        let made = Made::attempt(assets, &config(&["a"], json!({"groundTile": 1}))).unwrap();
        assert_eq!((&made.layer("café")["type"], made.codes()), (&json!("tilelayer"), vec![]));
    }
}
