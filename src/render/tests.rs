//! Pictures of tiny maps, pixel by pixel. The interop tests compare larger ones with Tiled's own.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{draw_within, render};
use crate::assets::{Files, Memory};
use crate::control::Control;
use crate::error::{ErrorKind, Result};
use crate::format::{Gid, Image, Reader};
use crate::grid::Size;
use crate::limits::Limits;

const COLOURS: [(char, [u8; 4]); 5] =
    [('.', [0; 4]), ('r', [255, 0, 0, 255]), ('g', [0, 255, 0, 255]), ('b', [0, 0, 255, 255]), ('w', [255; 4])];

/// Rows of the letters of `COLOURS`, set apart by spaces.
fn picture(rows: &str) -> Image {
    let colour = |letter| COLOURS.iter().find(|colour| colour.0 == letter).map(|colour| colour.1);
    let size = Size::new(rows.find(' ').unwrap_or(rows.len()) as i32, rows.split(' ').count() as i32);
    Image { size, pixels: rows.chars().filter_map(colour).collect() }
}

/// Draws a map of one cell of 2x2 pixels with the sheet `rg bw`, as `map` and `tileset` change it.
fn draw(map: Value, tileset: Value, longest_side: u32) -> Result<Image> {
    let merged = |mut base: Value, changes: Value| {
        base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        base
    };
    let tileset = merged(json!({"firstgid": 1, "image": "sheet.png", "tilewidth": 2, "tileheight": 2}), tileset);
    let map = merged(json!({"width": 1, "height": 1, "tilewidth": 2, "tileheight": 2, "tilesets": [tileset]}), map);
    let assets =
        Memory::new().with("map", map.to_string()).with("sheet.png", picture("rg bw").to_png(&Control::default())?);
    Image::decode(&render(&assets, "map", longest_side, &Limits::default())?, &Limits::default(), &Control::default())
}

#[track_caller]
fn assert_drawn(map: Value, tileset: Value, expected: &str) {
    assert_eq!(draw(map, tileset, 100).unwrap(), picture(expected));
}

#[test]
fn the_diagonal_flip_comes_before_the_others() {
    for (flips, expected) in (0..).zip(["rg bw", "rb gw", "bw rg", "gw rb", "gr wb", "br wg", "wb gr", "wg br"]) {
        assert_drawn(json!({"layers": [{"data": [flips << 29 | 1_u32]}]}), json!({}), expected);
    }
}

#[test]
fn a_tile_of_another_size_stands_on_the_bottom_left_of_its_cell() {
    let map = |gid: u32| json!({"layers": [{"data": [gid]}]});
    assert_drawn(map(1), json!({"tileheight": 1}), ".. rg");
    assert_drawn(map(1 | Gid::DIAGONAL), json!({"tileheight": 1}), "r. g.");
    assert_drawn(map(1), json!({"tileoffset": {"x": 1, "y": -1}}), ".b ..");
    assert_drawn(map(2), json!({"tilewidth": 1, "tileheight": 1, "tilerendersize": "grid"}), "gg gg");
}

#[test]
fn oversized_tiles_overlap_in_the_render_order() {
    let map = |order| json!({"renderorder": order, "width": 3, "tilewidth": 1, "layers": [{"data": [1, 1, 0]}]});
    assert_drawn(map("right-down"), json!({}), "rrg bbw");
    assert_drawn(map("left-down"), json!({}), "rgg bww");
}

#[test]
fn collections_animations_and_the_transparent_colour_are_honoured() {
    let map = || json!({"layers": [{"data": [1]}]});
    assert_drawn(map(), json!({"transparentcolor": "#00ff00"}), "r. bw");
    assert_drawn(map(), json!({"tileheight": 1, "tiles": [{"id": 0, "animation": [{"tileid": 1}]}]}), ".. bw");
    let tile = json!({"id": 0, "image": "sheet.png", "x": 1, "width": 1, "height": 2});
    assert_drawn(map(), json!({"image": null, "tiles": [tile]}), "g. w.");
}

#[test]
fn a_frame_is_stretched_to_its_animated_tile_and_tinted() {
    let tiles = json!([
        {"id": 0, "image": "sheet.png", "animation": [{"tileid": 1}]},
        {"id": 1, "image": "sheet.png", "x": 1, "y": 1, "width": 1, "height": 1},
    ]);
    let map = json!({"layers": [{"data": [1], "tintcolor": "#0000ff"}]});
    assert_drawn(map, json!({"image": null, "tiles": tiles}), "bb bb");
}

#[test]
fn a_half_clear_pixel_is_tinted_as_in_tiled() {
    let sheet = Image { size: Size::new(1, 1), pixels: vec![[50, 200, 100, 128]] };
    let tileset = json!({"firstgid": 1, "image": "sheet.png", "tilewidth": 1, "tileheight": 1});
    let layers = json!([{"data": [1], "tintcolor": "#ff8000"}]);
    let map =
        json!({"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "tilesets": [tileset], "layers": layers});
    let assets =
        Memory::new().with("map", map.to_string()).with("sheet.png", sheet.to_png(&Control::default()).unwrap());
    let drawn =
        Image::decode(&render(&assets, "map", 9, &Limits::default()).unwrap(), &Limits::default(), &Control::default())
            .unwrap();
    assert_eq!(drawn.pixels, [[151, 114, 0, 128]]);
}

#[test]
fn a_layer_is_blended_in_its_mode() {
    let map = |mode| json!({"layers": [{"data": [1]}, {"data": [1 | Gid::HORIZONTAL], "mode": mode}]});
    let bottom_left = |mode| draw(map(mode), json!({}), 100).unwrap().pixels[2];
    let expected = [[255; 4], [0, 0, 255, 255], [255; 4], [255, 255, 0, 255]];
    assert_eq!(["normal", "multiply", "add", "difference"].map(bottom_left), expected);
}

#[test]
fn groups_pass_on_offset_visibility_opacity_and_tint() {
    let in_group = |mut group: Value| {
        (group["type"], group["layers"]) = ("group".into(), json!([{"data": [1]}]));
        json!({"layers": [group]})
    };
    assert_drawn(in_group(json!({"offsetx": 1, "offsety": -1})), json!({}), ".rg .bw ...");
    assert_drawn(in_group(json!({"visible": false})), json!({}), ".. ..");
    let faint = draw(in_group(json!({"opacity": 0.5, "tintcolor": "#ff00ff"})), json!({}), 100).unwrap();
    assert_eq!(faint.pixels[3], [255, 0, 255, 128]);
}

#[test]
fn a_large_map_is_scaled_down_to_the_mean_of_its_tiles() {
    // At full size this would be 2^40 pixels.
    let map = json!({"width": 64, "height": 16, "tilewidth": 1 << 15, "tileheight": 1 << 15, "layers": [{"data": vec![1; 1024]}]});
    let small = draw(map, json!({"tilerendersize": "grid"}), 20).unwrap();
    assert_eq!(small, Image { size: Size::new(20, 5), pixels: vec![[128, 128, 128, 255]; 100] });
}

#[test]
fn drawing_ends_soon_after_a_stop() {
    let tileset = json!({"firstgid": 1, "image": "sheet.png", "tilewidth": 2, "tileheight": 2});
    let layers = json!([{"data": vec![1; 10_000]}]);
    let map =
        json!({"width": 100, "height": 100, "tilewidth": 2, "tileheight": 2, "tilesets": [tileset], "layers": layers});
    let limits = &Limits::default();
    let map = Reader::new(Files { assets: &Memory::new(), limits }).inline_map(&map).unwrap();
    let stopped = Control { stop: Some(Arc::new(|| true)), progress: None };
    let error = draw_within(&map, &|_, _| Ok(Arc::new(picture("rg bw"))), 999, limits, &stopped).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Stopped);
}

#[test]
fn what_cannot_be_drawn_is_named() {
    let error = draw(json!({"layers": [{"name": "ground", "data": [2]}]}), json!({}), 100).unwrap_err();
    assert_eq!(error.message(), "layer \"ground\", column 0, row 0: no tileset has the tile 2");
    let error = draw(json!({"layers": [{"data": [1]}]}), json!({"image": "gone.png"}), 100).unwrap_err();
    assert_eq!((error.code(), error.file()), ("missing-file", Some("gone.png")));
    let far = json!({"layers": [{"data": [1], "offsetx": 1e300, "offsety": 1e300}]});
    assert_eq!(draw(far, json!({}), 100).unwrap_err().kind(), ErrorKind::Limit);
}
