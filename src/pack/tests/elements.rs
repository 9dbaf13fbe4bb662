//! Element files, and the sheet that is packed from them.

use super::*;
use crate::format::Shape;

#[test]
fn elements_that_number_tiles_differently_share_one_sheet_of_only_their_tiles() {
    let one = map([tileset("a", 1), tileset("b", 21)], [layer("base", [3, 25, 0, 0, 0, 0])]);
    let two = map([tileset("b", 1), tileset("a", 100)], [layer("base", [102, 5 | Gid::VERTICAL, 0, 0, 0, 0])]);
    let assets = sheets().with("one.tmj", one.to_string()).with("two.tmj", two.to_string());
    let pack = pack(&assets, json!({"layerElementsFiles": {"one": "one.tmj", "two": "two.tmj"}})).unwrap();
    let gids = |index: usize| pack.elements[index].layers[0].tiles.iter().map(|tile| tile.1.0).collect::<Vec<_>>();
    assert_eq!((gids(0), gids(1)), (vec![1, 2], vec![1, 2 | Gid::VERTICAL]));
    assert_eq!(looks(&pack, &pack.elements[0].layers[0]), [(1, 2), (2, 4)]);
    assert_eq!((pack.sheet.tileset.tile_count, pack.elements[0].size), (2, Size::new(3, 2)));
}

#[test]
fn the_name_of_a_sheet_follows_its_art_and_not_its_path() {
    let name = |folder: &str, red: u8| {
        let element = map([tileset("a", 1)], [layer("base", [1; 6])]).to_string();
        let assets =
            Memory::new().with(&format!("{folder}/a.png"), sheet(red)).with(&format!("{folder}/e.tmj"), element);
        let pack = pack(&assets, json!({"layerElementsFiles": {"e": format!("{folder}/e.tmj")}})).unwrap();
        pack.sheet.tileset.name.clone()
    };
    assert!(name("x", 1).starts_with("a-") && name("x", 1) == name("y/z", 1));
    assert_ne!(name("x", 1), name("x", 2));
}

#[test]
fn a_sheet_is_enlarged_and_extruded_and_its_colour_key_becomes_alpha() {
    let spaced = picture(7, 4, |at| {
        if (4..6).contains(&at.x) && (1..3).contains(&at.y) { [at.x as u8, at.y as u8, 0, 255] } else { [9; 4] }
    });
    let source = with(tileset("s", 1), json!({"margin": 1, "spacing": 1, "transparentcolor": "#050200"}));
    let element = map([source], [layer("base", [2, 0, 0, 0, 0, 0])]);
    let pack = pack_element(Memory::new().with("s.png", spaced), element, json!({"factor": 2})).unwrap();
    let (tileset, image) = (&pack.sheet.tileset, pack.sheet.image(&Control::default()).unwrap());
    assert_eq!(
        (tileset.tile_size, tileset.margin, tileset.spacing, image.size),
        (Size::new(4, 4), 1, 2, Size::new(6, 6))
    );
    let quarters = [[4, 1, 0, 255], [5, 1, 0, 255], [4, 2, 0, 255], [0; 4]];
    assert_eq!(
        image.pixels,
        image.size.rect().cells().map(|at| quarters[(at.y / 3 * 2 + at.x / 3) as usize]).collect::<Vec<_>>()
    );
}

#[test]
fn animations_shapes_and_objects_follow_their_tiles_and_the_factor() {
    let tiles = json!({"tiles": [{
        "id": 5, "probability": 0.5, "animation": [{"tileid": 5, "duration": 10}, {"tileid": 9, "duration": 20}],
        "objectgroup": {"type": "objectgroup", "objects": [{"id": 1, "x": 1, "y": 0, "width": 1, "height": 2}]},
    }]});
    let chest = json!({"id": 1, "name": "chest", "gid": 13, "x": 2, "y": 4, "width": 2, "height": 2});
    let layers =
        [layer("base", [6, 0, 0, 0, 0, 0]), json!({"type": "objectgroup", "name": "loot", "objects": [chest]})];
    let pack = pack_element(sheets(), map([with(tileset("a", 1), tiles)], layers), json!({"factor": 3})).unwrap();
    let tile = &pack.sheet.tileset.tiles[&0];
    assert_eq!(
        tile.animation.iter().map(|frame| look(&pack, Gid(frame.tile + 1))).collect::<Vec<_>>(),
        [(1, 5), (1, 9)]
    );
    assert_eq!((tile.probability, tile.shapes[0].x, tile.shapes[0].height), (Some(0.5), 3.0, 6.0));
    let chest = &pack.elements[0].objects[0].objects[0];
    assert_eq!((chest.x, chest.y, chest.width, &chest.shape), (6.0, 12.0, 6.0, &Shape::Tile(Gid(3))));
    assert_eq!(look(&pack, Gid(3)), (1, 12));
}

#[test]
fn large_tiles_are_cut_into_cells_and_overlap_on_further_layers() {
    // Two cells by two, of which the top right is empty.
    let tree =
        picture(4, 4, |at| if at.x >= 2 && at.y < 2 { [0; 4] } else { [7, (at.y / 2 * 2 + at.x / 2) as u8, 0, 255] });
    let trees = json!({"firstgid": 1, "name": "trees", "tilewidth": 4, "tileheight": 4, "tiles": [{"id": 8, "image": "tree.png"}]});
    let element = map([trees], [layer("collisions", [9, 9 | Gid::HORIZONTAL, 0, 0, 0, 0])]);
    let pack = pack_element(Memory::new().with("tree.png", tree), element, json!({})).unwrap();
    let element = &pack.elements[0];
    assert_eq!((element.size, layer_names(element)), (Size::new(3, 3), vec!["collisions", "collisions-2"]));
    let cells = [(0, 0), (2, 0), (0, 1), (1, 1), (2, 1)].map(|(x, y)| Cell::new(x, y));
    assert_eq!(element.layers[0].cells().collect::<Vec<_>>(), cells);
    assert_eq!(looks(&pack, &element.layers[0]), [(7, 0), (7, 0), (7, 2), (7, 3), (7, 2)]);
    assert_eq!(looks(&pack, &element.layers[1]), [(7, 3)]);
}

#[test]
fn a_large_tile_that_cannot_keep_its_shapes_gives_a_warning() {
    let shapes = json!({"type": "objectgroup", "objects": [{"id": 1, "width": 1, "height": 2}]});
    let tiles = json!([{"id": 0, "image": "tree.png", "objectgroup": shapes}, {"id": 1, "image": "tree.png"}]);
    let trees = json!({"firstgid": 1, "name": "trees", "tilewidth": 4, "tileheight": 4, "tiles": tiles});
    let outcome = |more: Value, layer: Value| {
        let assets = Memory::new().with("tree.png", picture(4, 4, |_| [7; 4]));
        let pack = pack_element(assets, map([with(trees.clone(), more)], [layer]), json!({})).unwrap();
        let shapes: usize = pack.sheet.tileset.tiles.values().map(|tile| tile.shapes.len()).sum();
        (shapes, codes(&pack).join(" "))
    };
    let (placed, lost) = (|gid| layer("base", [gid, 0, 0, 0, 0, 0]), (0, "shapes-left-out".to_owned()));
    assert_eq!(outcome(json!({}), placed(1)), (1, String::new()));
    assert_eq!(outcome(json!({}), placed(2 | Gid::HORIZONTAL)), (0, String::new()));
    assert_eq!(outcome(json!({}), placed(1 | Gid::HORIZONTAL)), lost);
    assert_eq!(outcome(json!({"tileoffset": {"x": SIDE}}), placed(1)), lost);
    let object = json!({"id": 1, "gid": 1 | Gid::VERTICAL, "y": 4, "width": 4, "height": 4});
    assert_eq!(outcome(json!({}), json!({"type": "objectgroup", "name": "o", "objects": [object]})), lost);
}

#[test]
fn tiles_need_not_be_square() {
    let tall = json!({"tileheight": 2 * SIDE});
    let element = with(map([with(tileset("a", 1), tall.clone())], [layer("base", [6, 0, 0, 0, 0, 0])]), tall);
    let pack = pack_element(sheets(), element, json!({})).unwrap();
    assert_eq!((pack.sheet.tileset.tile_size, look(&pack, Gid(1))), (Size::new(2, 4), (1, 9)));
}

#[test]
fn groups_pass_on_visibility_offset_and_opacity() {
    let group = |more: Value, name| {
        with(json!({"type": "group", "name": "g", "layers": [layer(name, [1, 0, 0, 0, 0, 0])]}), more)
    };
    let layers = [
        group(json!({"visible": false}), "draft"),
        group(json!({"offsetx": 2 * SIDE, "opacity": 0.5}), "base"),
        group(json!({"offsety": 0.5}), "base"),
        layer("base-2", [2, 0, 0, 0, 0, 0]),
    ];
    let element = map([tileset("a", 1)], layers);
    let pack = pack_element(sheets(), element.clone(), json!({})).unwrap();
    assert_eq!(layer_names(&pack.elements[0]), ["base", "base-3", "base-2"]);
    let (cell, gid) = pack.elements[0].layers[0].tiles[0];
    assert_eq!((cell, pixel(&pack, gid)), (Cell::new(2, 0), [1, 0, 0, 128]));
    assert_eq!(codes(&pack), ["hidden-layer", "layer-offset"]);
    let for_reldens = pack_element(sheets(), element, json!({"target": "reldens"})).unwrap();
    assert_eq!(codes(&for_reldens), ["hidden-layer", "layer-opacity", "layer-offset"]);
}

#[test]
fn faults_name_the_file_and_the_element() {
    let element = |gid| map([tileset("a", 1)], [layer("base", [0, 0, 0, 0, gid, 0])]);
    let error = pack_element(sheets(), element(21), json!({})).unwrap_err();
    assert_eq!(
        (error.code(), error.file(), error.pointer()),
        ("gid-outside-sheet", Some("e.tmj"), Some("/layerElementsFiles/e"))
    );
    assert!(error.message().starts_with("element \"e\", layer \"base\": gid 21 at column 1, row 1"), "{error}");

    let cut_short = Memory::new().with("a.png", &sheet(1)[..110]);
    for (assets, code) in [(Memory::new(), "missing-file"), (cut_short, "bad-image")] {
        let error = pack_element(assets, element(1), json!({})).unwrap_err();
        assert_eq!((error.code(), error.file()), (code, Some("a.png")));
    }
    let mixed = json!({"layerElementsFiles": {"e": "e.tmj", "oak": "builtin:town/oak.tmj"}});
    assert_eq!(pack_element(sheets(), element(1), mixed).unwrap_err().code(), "tile-size-mismatch");
    assert_eq!(pack(&sheets(), json!({})).unwrap_err().code(), "no-art");
}
