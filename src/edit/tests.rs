//! Edits of small maps in the forms that other tools write. Generated maps are edited in the integration tests.

use serde_json::{Value, json};

use super::*;
use crate::conventions::{MarkerKind, Marks};
use crate::format::Reader;
use crate::grid::{Rect, Size};

const SIZE: Size = Size::new(8, 6);

fn layer(name: &str, tiles: &[(i32, i32, u32)], properties: &[(&str, Value)]) -> Value {
    let mut data = vec![0; SIZE.area()];
    tiles.iter().for_each(|&(x, y, gid)| data[SIZE.index(Cell::new(x, y))] = gid);
    let kind = |value: &Value| if value.is_string() { "string" } else { "int" };
    let properties: Vec<_> =
        properties.iter().map(|(name, value)| json!({"name": name, "type": kind(value), "value": value})).collect();
    json!({"type": "tilelayer", "name": name, "width": 8, "height": 6, "data": data, "properties": properties})
}

fn editor(layers: Vec<Value>) -> Editor {
    let tiles = json!([{"id": 29, "properties": [{"name": "key", "type": "string", "value": "border-right"}]}]);
    let tileset = json!({"firstgid": 1, "name": "art", "image": "art.png", "imagewidth": 320, "imageheight": 320,
        "tilewidth": 32, "tileheight": 32, "tilecount": 100, "columns": 10, "tiles": tiles});
    let map =
        json!({"width": 8, "height": 6, "tilewidth": 32, "tileheight": 32, "tilesets": [tileset], "layers": layers});
    let limits = Limits::default();
    let map = Reader::new(Files { assets: &crate::Memory::new(), limits: &limits }).inline_map(&map).unwrap();
    Editor { file: "town.json".into(), format: Format::Json, limits, map, warnings: Vec::new() }
}

/// As the npm generator writes a house with a door, and two trees, one of which hangs over the other.
fn town() -> Editor {
    let ground: Vec<_> = SIZE.rect().cells().map(|cell| (cell.x, cell.y, 1)).collect();
    let arrival = [
        ("return-point-for-inn", json!(17)),
        ("return-point-x-inn", json!(1)),
        ("return-point-y-inn", json!(2)),
        ("return-point-position-inn", json!("down")),
    ];
    editor(vec![
        layer("ground", &ground, &arrival),
        layer("house-010-collisions", &[(1, 0, 2), (2, 0, 3), (2, 1, 4)], &[]),
        layer("house-010-change-points", &[(1, 1, 5)], &[("change-point-for-inn", json!(9))]),
        layer("tree0-base", &[(5, 3, 6)], &[("species", json!("oak"))]),
        layer("tree0-shadow", &[(4, 3, 7)], &[]),
        layer("tree1-base", &[(4, 3, 6)], &[]),
        layer("tree2-base", &[(6, 1, 6)], &[]),
    ])
}

fn names(editor: &Editor) -> Vec<&str> {
    editor.map.leaves().map(|layer| layer.name.as_str()).collect()
}

fn links(editor: &Editor) -> Vec<(i32, i32)> {
    let is_link = |kind: &MarkerKind| matches!(kind, MarkerKind::Door { .. } | MarkerKind::Arrival { .. });
    let markers = Marks::of(&editor.map).markers;
    markers.iter().filter(|marker| is_link(&marker.kind)).map(|marker| (marker.area.x, marker.area.y)).collect()
}

/// For each cell, its tiles from the bottom up.
fn stacks(editor: &Editor) -> Vec<Vec<u32>> {
    let stack = |cell| editor.map.tile_layers().map(|(_, cells)| cells.get(cell).0).filter(|&gid| gid != 0).collect();
    editor.map.size.rect().cells().map(stack).collect()
}

#[test]
fn the_record_has_the_form_of_reldens_editor() {
    let record = serde_json::to_value(town().record()).unwrap();
    let tiles = json!([{"col": 6, "row": 1, "gid": 6}]);
    let tree = json!({"instanceId": "tree2", "elementKey": "tree", "index": 2,
        "layers": [{"name": "tree2-base", "type": "base", "tiles": tiles}],
        "bounds": {"col": 6, "row": 1, "width": 1, "height": 1}});
    assert_eq!(record["elements"][3], tree);
    assert_eq!(record["elements"][0]["bounds"], json!({"col": 1, "row": 0, "width": 2, "height": 2}));
    assert_eq!((&record["bordersLayer"], &record["warnings"]), (&json!("borders"), &json!(["no-spots-detected"])));
}

#[test]
fn a_spot_has_its_layers_in_both_of_the_npm_generators_spellings() {
    for ring in ["cave-s0-borders", "cave-s00-borders"] {
        let spots = editor(vec![layer("cave-s0", &[(2, 2, 1)], &[]), layer(ring, &[(1, 1, 2)], &[])]).record().spots;
        let types: Vec<_> = spots[0].layers.iter().map(|layer| layer.role.as_str()).collect();
        assert_eq!((spots.len(), spots[0].instance_id.as_str(), types), (1, "cave-s0", vec!["spot", "borders"]));
    }
}

#[test]
fn a_door_and_its_arrival_follow_their_house() {
    let mut town = town();
    assert_eq!(town.move_copy("house-010", 1, 1), Ok(Vec::new()));
    assert_eq!(links(&town), [(2, 2), (2, 3)]);
    assert_eq!(town.map.layers[0].properties.int("return-point-for-inn"), Some(26));
    let faults = town.delete("house-010").unwrap();
    assert_eq!((links(&town), names(&town).len()), (vec![], 7));
    assert_eq!(faults.iter().map(|fault| (fault.code, &*fault.map)).collect::<Vec<_>>(), [("no-arrival", "inn")]);
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut town = town();
    let before = town.map.clone();
    let errors = [
        town.move_copy("tree9", 1, 0),
        town.move_copy("tree2", 2, 0),
        town.move_copy("tree2", i32::MIN, i32::MAX),
        town.move_copy("house-010", 0, 4),
        town.merge(["bsae"]),
        town.shrink(Shrink::by(8, 0)),
        town.shrink(Shrink::by(2, 0)),
    ];
    let codes = errors.each_ref().map(|error| error.as_ref().unwrap_err().code());
    let expected = "element-not-found out-of-bounds out-of-bounds out-of-bounds unknown-layer-type invalid-dimensions";
    assert_eq!(codes[..6].join(" "), expected);
    assert_eq!(errors[6].as_ref().unwrap_err().message(), "shrinking would cut tree2");
    assert_eq!(town.map, before);
}

#[test]
fn merging_keeps_what_covers_what_and_a_record_undoes_it() {
    let mut town = town();
    let (record, before) = (town.record(), town.clone());
    assert_eq!(town.merge(["base", "change-points"]), Ok(Vec::new()));
    assert_eq!(names(&town)[2..], ["merge-change-points", "merge-base", "tree0-shadow", "merge-base-2"]);
    assert_eq!((stacks(&town), links(&town)), (stacks(&before), links(&before)));
    assert_eq!(town.map.layers[3].properties.text("species"), Some("oak"));
    assert_eq!(town.move_copy("tree0", 0, 1).unwrap_err().code(), "merged-layer");

    assert_eq!(town.rebuild(&record), Ok(Vec::new()));
    assert_eq!((town.record(), stacks(&town), links(&town)), (record, stacks(&before), links(&before)));
}

#[test]
fn a_merged_layer_keeps_the_keywords_of_its_members() {
    let mut map = editor(vec![
        layer("lake-collisions-s0", &[(1, 1, 1)], &[]),
        layer("lake-collisions-s1", &[(3, 3, 1)], &[]),
        layer("respawn-area0-base", &[(5, 5, 1)], &[]),
        layer("tree0-base", &[(6, 5, 1)], &[]),
    ]);
    map.merge(["spot", "base"]).unwrap();
    assert_eq!(names(&map), ["merge-lake-collisions", "merge-base-respawn-area", "merge-base"]);
}

#[test]
fn a_record_moves_drops_adds_and_orders_copies() {
    let mut town = town();
    let mut record = town.record();
    record.elements[0].layers.iter_mut().flat_map(|layer| &mut layer.tiles).for_each(|tile| tile.row += 1);
    let mut sapling = record.elements.remove(2);
    sapling.instance_id = record.new_instance_name("tree");
    sapling.layers[0].name = format!("{}-base", sapling.instance_id);
    record.elements.insert(0, sapling);
    assert_eq!(town.rebuild(&record), Ok(Vec::new()));
    assert_eq!(names(&town)[..3], ["ground", "tree-001-base", "house-010-collisions"]);
    assert_eq!((names(&town).len(), links(&town)), (7, vec![(1, 2), (1, 3)]));

    record.elements[0].layers[0].name = "ground".into();
    assert_eq!(town.rebuild(&record).unwrap_err().code(), "bad-record");
    record.elements[0].bounds = Bounds { col: 1, row: 1, width: i32::MAX, height: i32::MIN };
    assert_eq!(town.rebuild(&record).unwrap_err().code(), "out-of-bounds");
}

#[test]
fn shrinking_renumbers_links_and_closes_the_frame() {
    let mut town = town();
    assert_eq!(town.shrink(Shrink::by(2, 1).anchor(Anchor::Top)), Ok(Vec::new()));
    assert_eq!((town.map.size, links(&town)), (Size::new(6, 5), vec![(0, 1), (0, 2)]));

    let ring = SIZE.rect().cells().filter(|&cell| !SIZE.rect().grown(-1).contains(cell));
    let ring: Vec<_> =
        ring.map(|cell| (cell.x, cell.y, 10 + u32::from(cell.y == 5) + 2 * u32::from(cell.x == 7))).collect();
    let mut framed = editor(vec![layer("borders", &ring, &[])]);
    framed.shrink(Shrink::by(4, 3)).unwrap();
    let rows = [[10, 10, 10, 12], [10, 0, 0, 30], [11, 11, 11, 13]];
    let cells = framed.map.layers[0].cells().unwrap();
    assert!(Rect::new(0, 0, 4, 3).cells().map(|cell| cells.get(cell).0).eq(rows.concat()));
}
