//! Damaged and oversized files get an error that names the file and the cause.

use super::*;
use crate::ErrorKind;
use crate::format::Reader;

#[track_caller]
fn assert_refused(file: impl Into<Vec<u8>>, code: &str, cause: &str) {
    let error = read(file).unwrap_err();
    assert_eq!((error.code(), error.file()), (code, Some("map")), "{error}");
    assert!(error.message().contains(cause), "{error}");
}

#[track_caller]
fn assert_past_limit(file: &str, limits: Limits, what: &str) {
    let error = read_within(file, &limits).unwrap_err();
    assert_eq!((error.kind(), error.file()), (ErrorKind::Limit, Some("map")), "{error}");
    assert!(error.message().contains(what), "{error}");
}

#[test]
fn other_orientations_are_refused_by_name() {
    for name in ["isometric", "staggered", "hexagonal"] {
        assert_refused(json_map(json!({"orientation": name})), "unsupported-orientation", name);
        assert_refused(tmx_map("").replace("orthogonal", name), "unsupported-orientation", name);
    }
}

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    assert_refused(" \n", "not-a-tiled-file", "empty");
    assert_refused("1,2,3", "not-a-tiled-file", "neither JSON nor XML");
    assert_refused(r#"{"preset": "town"}"#, "not-a-tiled-file", "not a Tiled map");
    assert_refused(sample("external.tsx"), "not-a-tiled-file", "a Tiled tileset, not a map");
    let error = using(&samples(), |files| Reader::new(files).tileset("everything.tmj")).unwrap_err();
    assert_eq!(error.message(), "this is a Tiled map, not a tileset");
}

#[test]
fn broken_text_is_refused_with_its_line() {
    assert_refused("{\n\"layers\": [,]}", "bad-json", "line 2");
    assert_refused("// inn\n{}", "bad-json", "comment");
    assert_refused("<map>\n<layer></map>", "bad-xml", "line 2");
    assert_refused("<map>\n<layer>", "bad-xml", "ends inside <layer>");
    assert_refused(&b"{\n\n\"caf\xe9\": 1}"[..], "bad-encoding", "line 3");
}

#[test]
fn entities_are_never_expanded() {
    let file =
        format!(r#"<!DOCTYPE map [<!ENTITY a "1,1,1,1,1,1">]>{}"#, tmx_layer(r#"<data encoding="csv">&a;</data>"#));
    assert_refused(file, "bad-xml", "entity");
}

#[test]
fn bad_cells_are_refused_with_their_layer() {
    let bad = |file: String, cause: &str| assert_refused(file, "bad-tiled-file", &format!("layer \"ground\": {cause}"));
    bad(json_layer(json!({"data": [1, 2]})), "`data` holds 2 cells, but its size of 3x2 makes 6");
    bad(json_layer(json!({})), "`data` is missing");
    bad(json_layer(json!({"data": "!", "encoding": "base64"})), "`data` is not base64");
    bad(json_layer(json!({"data": "AAAA", "encoding": "base64"})), "`data` holds 3 bytes");
    bad(json_layer(json!({"data": "AAAA", "encoding": "base64", "compression": "zlib"})), "`data` cannot be unpacked");
    bad(json_layer(json!({"data": "", "encoding": "base64", "compression": "lzma"})), "`compression` must be");
    bad(json_layer(json!({"data": [0, 0, 0, 1], "width": 4, "height": 1})), "the tile at column 3, row 0 lies outside");
    bad(json_layer(json!({"data": GROUND, "opacity": "half"})), "`opacity` must be a number, not \"half\"");
    bad(tmx_layer(r#"<data encoding="csv">1,1,1,1,x,1</data>"#), "\"x\" at column 1, row 1 is not a tile number");
    for cell in [json!(-1), json!(1.5), json!(null), json!(1_u64 << 32)] {
        assert_refused(json_layer(json!({"data": [cell, 0, 0, 0, 0, 0]})), "bad-json", "expected a tile number");
    }
}

const GROUND: [u32; 6] = [1; 6];

#[test]
fn tilesets_that_tiled_refuses_are_refused() {
    let bad = |content: &str, cause| assert_refused(tmx_map(content), "bad-tiled-file", cause);
    bad(r#"<tileset name="a"/>"#, "tileset \"a\": `firstgid` is missing");
    bad(r#"<tileset firstgid="1"><image source="a.png"/></tileset>"#, "tiles of 0x0 pixels");
    bad(r#"<tileset firstgid="1"><tile id="-1"/></tileset>"#, "`id` must be a whole number");
    let set = r#"<wangsets><wangset name="w"><wangtile tileid="0" wangid="0,1,0,0,0,0,0,0"/></wangset></wangsets>"#;
    bad(&format!(r#"<tileset firstgid="1">{set}</tileset>"#), "Wang set \"w\": tile 0 has the colours");
}

#[test]
fn a_layer_never_inflates_past_its_size() {
    for compression in ["zlib", "gzip", "zstd"] {
        let data = packed(&vec![0; 100_000], compression);
        let file = json_layer(json!({"data": data, "encoding": "base64", "compression": compression}));
        assert_refused(file, "bad-tiled-file", "more than the 6 cells");
    }
}

#[test]
fn announced_sizes_are_checked_before_any_tile_is_decoded() {
    let limits = Limits::default();
    let undecodable = json!({"type": "tilelayer", "encoding": "base64", "data": "!"});
    assert_past_limit(&json_map(json!({"width": 1_000_000})), limits, "along a side");
    assert_past_limit(&json_layer(json!({"width": 1_000_000, "height": 1, "data": "!"})), limits, "along a side");
    let many = json!({"width": 8192, "height": 8192, "layers": vec![undecodable; 9]});
    assert_past_limit(&json_map(many), limits, "cells in all layers");
    let chunk = json!({"width": 8192, "height": 8192, "data": "!"});
    assert_past_limit(&json_layer(json!({"chunks": vec![chunk; 9]})), limits, "cells in all layers");
    let far_apart = [-1_000_000, 1_000_000].map(|x| json!({"x": x, "width": 1, "height": 1, "data": [1]}));
    assert_past_limit(&json_layer(json!({"chunks": far_apart})), limits, "along a side");
    assert_past_limit(&json_map(json!({})), Limits { file_bytes: 20, ..limits }, "bytes");
}

#[test]
fn a_file_of_tiny_values_cannot_fill_the_memory() {
    let limits = Limits { file_bytes: 1 << 20, ..Limits::default() };
    assert_past_limit(&json_map(json!({"other": vec![0; 70_000]})), limits, "values other than cells");
    assert_past_limit(&tmx_map(&"<a/>".repeat(35_000)), limits, "values other than cells");
    let layer = json!({"data": vec![0; 70_000]});
    assert!(read_within(json_map(json!({"width": 350, "height": 200, "layers": [layer]})), &limits).is_ok());
}

#[test]
fn nesting_is_limited() {
    let groups = |depth| tmx_map(&("<group>".repeat(depth) + &"</group>".repeat(depth)));
    assert!(read(groups(32)).is_ok());
    assert_past_limit(&groups(33), Limits::default(), "levels of groups");
    assert_refused(groups(100_000), "bad-xml", "nested");
    assert_refused(format!("{{\"layers\":{}", "[".repeat(100_000)), "bad-json", "recursion limit");
    let class = (0..34).fold(json!(1), |inner, _| json!({"a": inner}));
    assert_past_limit(&json_map(json!({"properties": class})), Limits::default(), "nested properties");
}

#[test]
fn instances_cannot_multiply_a_template_past_the_file_limit() {
    let file = tmx_map(&format!("<objectgroup>{}</objectgroup>", r#"<object template="chest.tx"/>"#.repeat(20)));
    assert_past_limit(&file, Limits { file_bytes: 2000, ..Limits::default() }, "templates");
}

#[test]
fn a_tileset_and_a_template_that_name_each_other_are_read() {
    let tileset = r#"<tileset tilewidth="1"><tile id="0"><objectgroup><object template="chest.tx"/></objectgroup></tile></tileset>"#;
    let assets = samples().with("external.tsx", tileset);
    let tileset = using(&assets, |files| Reader::new(files).tileset("external.tsx")).unwrap();
    assert_eq!(tileset.tiles[&0].shapes[0].name, "chest");
}
