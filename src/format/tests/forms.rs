//! Each form in which Tiled files arrive.

use super::*;
use crate::format::*;
use crate::grid::{Cell, Rect, Size};

const GIDS: [u32; 6] = [1, 0, 0x8000_0002, 0x4000_0003, 0xe000_0004, 70_000];

fn objects(map: &Map) -> &[Object] {
    let objects = map.leaves().find_map(|layer| match &layer.content {
        LayerContent::Objects(objects) => Some(objects),
        _ => None,
    });
    objects.unwrap()
}

#[test]
fn every_encoding_of_cells_gives_the_same_tiles() {
    let csv = GIDS.map(|gid| gid.to_string()).join(",\r\n");
    let elements = GIDS.map(|gid| if gid == 0 { "<tile/>".to_owned() } else { format!(r#"<tile gid="{gid}"/>"#) });
    let mut files = vec![
        json_layer(json!({"data": GIDS})),
        json_layer(json!({"data": GIDS, "encoding": "csv", "width": "3", "height": 2.0})),
        json_layer(json!({"data": GIDS.map(f64::from)})),
        json_layer(json!({"data": GIDS.map(|gid| gid.to_string())})),
        tmx_layer(&format!(r#"<data encoding="csv"> {csv} </data>"#)),
        tmx_layer(&format!(r#"<data encoding="CSV"><![CDATA[{csv},]]></data>"#)),
        tmx_layer(&format!("<data>{}</data>", elements.join("\n"))),
    ];
    for compression in ["", "zlib", "gzip", "zstd"] {
        let data = packed(&GIDS, compression);
        files.push(json_layer(json!({"data": data, "encoding": "base64", "compression": compression})));
        files.push(tmx_layer(&format!("<data encoding='base64' compression='{compression}'>\n {data}\n</data>")));
    }
    for file in files {
        assert_eq!(gids(&read(&*file).unwrap()), GIDS, "{file}");
    }
}

#[test]
fn the_hexagon_flag_and_flags_on_no_tile_are_cleared() {
    let map = read(json_layer(json!({"data": [0x1000_0001, 0x9000_0002_u32, 0x8000_0000_u32, 0, 0, 0]}))).unwrap();
    assert_eq!(gids(&map), [1, 0x8000_0002, 0, 0, 0, 0]);
}

#[test]
fn nearly_empty_layers_keep_only_their_tiles() {
    let is_dense =
        |data| read(json_layer(json!({"data": data}))).unwrap().layers[0].cells().unwrap().as_dense().is_some();
    assert!(!is_dense([0, 0, 0, 0, 7, 0]));
    assert!(is_dense(GIDS));
}

#[test]
fn json_and_xml_give_the_same_document() {
    let map = read(sample("everything.tmx")).unwrap();
    assert_eq!(map, read(sample("everything.tmj")).unwrap());
    assert_eq!(map.tile_size, Size::new(4, 2));
    assert_eq!(map.properties.text("sign"), Some("Café & <inn>\n\"open\""));
    assert_eq!(map.leaves().map(|layer| &*layer.name).collect::<Vec<_>>(), ["ground", "ground", "sky", "things"]);
    assert_eq!((map.layers[1].tint, map.layers[1].offset), (Some([255, 128, 0, 128]), (2.0, -1.5)));

    let (sheet, collection) = (&map.tilesets[0].tileset, &map.tilesets[1].tileset);
    assert_eq!(sheet.image.as_ref().unwrap().transparent_colour, Some([255, 0, 255]));
    assert_eq!(sheet.area_on(Size::new(12, 8), 3), Some(Rect::new(7, 5, 4, 2)));
    assert_eq!(sheet.area_on(Size::new(12, 8), 4), None);
    assert_eq!(sheet.wang_sets[0].tiles[0].corners(), [1, 1, 2, 2]);
    assert_eq!((collection.tiles[&7].image_area, collection.span()), (Some(Rect::new(2, 1, 5, 6)), 8));
    assert_eq!(map.locate(Gid(12)), Some((1, 7)));
}

#[test]
fn text_is_read_in_the_encodings_that_editors_save() {
    for name in ["everything.tmx", "everything.tmj"] {
        let text = str::from_utf8(sample(name)).unwrap().replace('\n', "\r\n");
        let marked = format!("\u{feff}{text}");
        let mut files = vec![text.clone().into_bytes(), marked.clone().into_bytes()];
        for text in [&text, &marked] {
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        files.into_iter().for_each(|file| assert_eq!(read(file), read(sample(name))));
    }
    let declared = b"<?xml version='1.0' encoding='Windows-1252'?><a>\x80\x9f\xe9</a>";
    assert!(decode_text(declared).unwrap().ends_with("<a>€Ÿé</a>"));
}

#[test]
fn either_kind_of_map_may_name_either_kind_of_tileset_by_any_path() {
    for tileset in ["old.tsx", "old.tsj"] {
        let source = r"..\Jeux de tuiles\Forêt.TSX";
        let json = json_map(json!({"tilesets": [{"firstgid": 1, "source": source}]}));
        for map in [json, tmx_map(&format!(r#"<tileset firstgid="1" source="{source}"/>"#))] {
            let assets = Memory::new().with("maps/A.MAP", map).with("Jeux de tuiles/Forêt.TSX", sample(tileset));
            let found = using(&assets, |files| read_map(files, "maps/A.MAP")).unwrap().tilesets.remove(0);
            assert_eq!(found.source.as_deref(), Some(source));
            assert_eq!((&*found.tileset.name, &*found.tileset.file), ("old", "Jeux de tuiles/Forêt.TSX"));
        }
    }
}

#[test]
fn tilesets_are_put_in_the_order_of_their_gids() {
    let tilesets = json!([{"firstgid": 9, "source": "old.tsj"}, {"firstgid": 1, "source": "external.tsx"}]);
    let map = read(json_map(json!({"tilesets": tilesets}))).unwrap();
    assert_eq!((map.locate(Gid(8)), map.locate(Gid(9))), (Some((0, 7)), Some((1, 0))));
    assert_eq!(map.tilesets[1].tileset.name, "old");
}

#[test]
fn a_missing_tileset_is_a_placeholder_only_when_that_is_asked_for() {
    let assets = Memory::new().with("map", sample("everything.tmx"));
    let error = using(&assets, |files| read_map(files, "map")).unwrap_err();
    assert_eq!((error.code(), error.file()), ("missing-file", Some("external.tsx")));

    let map = using(&assets, |files| read_map_leniently(files, "map")).unwrap();
    assert_eq!(map.tilesets[2].missing(), Some(&error));
    let whole = read(sample("everything.tmx")).unwrap();
    assert_eq!(written(&map, write_tmx), written(&whole, write_tmx));
}

#[test]
fn old_terrains_wang_sets_and_tile_properties_become_todays() {
    let [xml, json] =
        ["old.tsx", "old.tsj"].map(|name| using(&samples(), |files| Reader::new(files).tileset(name)).unwrap());
    assert_eq!(Tileset { file: json.file.clone(), ..Tileset::clone(&xml) }, *json);
    assert_eq!((json.columns, json.tile_count), (2, 4));
    assert_eq!(json.tiles[&2].properties, Properties::default().with("cost", Value::Float(2.0)).with("kind", "wet"));

    let [terrains, roads] = &json.wang_sets[..] else { panic!("{:?}", json.wang_sets) };
    assert_eq!((terrains.kind, &*terrains.colours[1].name), (WangKind::Corner, "mud"));
    assert_eq!(terrains.tiles, [WangTile::of_corners(0, [1; 4]), WangTile::of_corners(2, [1, 2, 0, 2])]);
    assert_eq!(roads.colours.iter().map(|colour| &*colour.name).collect::<Vec<_>>(), ["verge", "road", "field"]);
    assert_eq!(
        (roads.kind, &roads.tiles[..]),
        (WangKind::Mixed, &[WangTile { tile: 3, id: [2, 3, 1, 0, 0, 0, 0, 3] }][..])
    );
}

#[test]
fn a_map_from_before_1_2_is_written_with_a_version_that_suits_its_new_layout() {
    let old = json!({"version": 1, "properties": {"b": "7", "a": true}, "propertytypes": {"b": "int"}});
    let map = read(json_map(old)).unwrap();
    assert_eq!(map.properties, Properties::default().with("a", true).with("b", 7));
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&written(&map, write_json)).unwrap()["version"], "1.10");
}

#[test]
fn a_property_that_does_not_suit_its_type_keeps_its_value() {
    let properties =
        json!([{"name": "a", "type": "int", "value": "tall"}, {"name": "b", "type": "number", "value": 2}]);
    let map = read(json_map(json!({"properties": properties}))).unwrap();
    assert_eq!(map.properties, Properties::default().with("a", "tall").with("b", 2));
}

#[test]
fn sorting_undoes_any_order_of_properties_and_wang_tiles() {
    let file = |names: [u32; 2]| {
        let properties = names.map(|name| json!({"name": name, "value": 1}));
        let layer = json!({"type": "objectgroup", "properties": properties, "objects": [{"properties": properties}]});
        let set = json!({"wangtiles": names.map(|id| json!({"tileid": id, "wangid": "0x0"}))});
        let tileset = json!({"firstgid": 1, "tiles": [{"id": 0, "properties": properties}], "wangsets": [set]});
        let external = [2, 6].map(|first| json!({"firstgid": first, "source": "old.tsx"}));
        json_map(json!({"properties": properties, "layers": [layer], "tilesets": [tileset, external[0], external[1]]}))
    };
    let sorted = read(file([2, 1])).unwrap().in_saved_order();
    assert_eq!(sorted, read(file([1, 2])).unwrap());
    assert!(std::sync::Arc::ptr_eq(&sorted.tilesets[1].tileset, &sorted.tilesets[2].tileset));
}

#[test]
fn a_probability_of_one_is_the_same_as_none() {
    let map = read(tmx_map(r#"<tileset firstgid="1"><tile id="3" probability="1"/></tileset>"#)).unwrap();
    assert!(map.tilesets[0].tileset.tiles.is_empty());
}

#[test]
fn class_and_type_mean_the_same_on_tiles_and_objects() {
    for key in ["class", "type"] {
        let map = read(tmx_map(&format!(
            r#"<tileset firstgid="1"><tile id="3" {key}="wall"/></tileset><objectgroup><object {key}="door"/></objectgroup>"#
        )));
        let map = map.unwrap();
        assert_eq!((&*map.tilesets[0].tileset.tiles[&3].class, &*objects(&map)[0].class), ("wall", "door"));
    }
}

#[test]
fn an_instance_takes_what_it_does_not_state_from_its_template() {
    let map = read(sample("everything.tmx")).unwrap();
    let chest = objects(&map).last().unwrap();
    assert_eq!((&*chest.name, &*chest.class, chest.x, chest.width), ("big chest", "container", 8.0, 6.0));
    assert_eq!(chest.properties, Properties::default().with("gold", 99).with("locked", true));
    assert_eq!(chest.shape, Shape::Tile(Gid(Gid::HORIZONTAL | 14)));
}

#[test]
fn a_template_brings_its_tileset_to_a_map_that_lacks_it() {
    let template = json!({"tileset": {"firstgid": 5, "source": "../external.tsx"}, "object": {"gid": 6}});
    let layer = json!({"type": "objectgroup", "objects": [{"template": "things/a.tj"}]});
    let map = json_map(json!({"tilesets": [{"firstgid": 1, "source": "old.tsx"}], "layers": [layer]}));
    let assets = samples().with("map", map).with("things/a.tj", template.to_string());
    let map = using(&assets, |files| read_map(files, "map")).unwrap();
    assert_eq!((map.tilesets[1].first_gid, map.tilesets[1].source.as_deref()), (5, Some("external.tsx")));
    assert_eq!(objects(&map)[0].shape, Shape::Tile(Gid(6)));
}

#[test]
fn an_infinite_map_that_outgrew_its_size_is_cut_to_its_tiles() {
    let map = read(sample("infinite.tmx")).unwrap();
    assert_eq!((map.size, map.infinite_origin), (Size::new(3, 2), Some(Cell::new(-1, -1))));
    assert_eq!(gids(&map), [1, 0, 0, 0, 0, 2]);
    assert_eq!(map.layers[1].cells(), Some(&Cells::empty(map.size)));
    assert_eq!((objects(&map)[0].x, objects(&map)[0].y), (6.0, 4.0));
}

#[test]
fn an_infinite_map_keeps_a_size_that_holds_its_tiles() {
    let chunk = json!({"x": 0, "y": 0, "width": 4, "height": 1, "data": packed(&[0, 5, 0, 0], "gzip")});
    let map = read(json_layer(json!({"chunks": [chunk], "encoding": "base64", "compression": "gzip"}))).unwrap();
    assert_eq!((gids(&map), map.infinite_origin), (vec![0, 5, 0, 0, 0, 0], Some(Cell::new(0, 0))));
}

#[test]
fn a_layer_smaller_than_its_map_is_filled_up() {
    let map = read(json_layer(json!({"x": 1, "y": 1, "width": 2, "height": 1, "data": [4, 5]}))).unwrap();
    assert_eq!(gids(&map), [0, 0, 0, 0, 4, 5]);
}

#[test]
fn maps_and_bare_layers_are_read_from_a_config() {
    let value = serde_json::from_slice(sample("everything.tmj")).unwrap();
    let inline = using(&samples(), |files| Reader::new(files).inline_map(&value)).unwrap();
    assert_eq!(inline.layers, read(sample("everything.tmj")).unwrap().layers);

    let layers = json!([{"width": 1, "height": 2, "data": [1, 2]}, {"width": 2, "height": 1, "data": [3, 4]}]);
    let bare = using(&samples(), |files| Reader::new(files).inline_layers(&layers)).unwrap();
    assert_eq!((bare.size, gids(&bare)), (Size::new(2, 2), vec![1, 0, 2, 0]));
}
