//! The module `edit`.

use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;
use tilewright::edit::{Anchor, Bounds, Editor, Instance, InstanceLayer, InstanceTile, Record, Shrink};
use tilewright::{Config, ErrorKind, Fault, Generator, Limits};

fn town() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let config = Config::preset("town").with("seed", 42).with("elementLayers", "perCopy");
    Generator::new().generate(&config).unwrap().write_to(&folder).unwrap();
    let file = folder.path().join("town.json");
    (folder, file)
}

fn bounds_of(editor: &Editor, id: &str) -> Option<Bounds> {
    editor.record().elements.iter().find(|copy| copy.instance_id == id).map(|copy| copy.bounds)
}

#[test]
fn a_record_describes_each_copy_and_survives_json() {
    let (_folder, file) = town();
    let record: Record = Editor::open(file).unwrap().record();
    let Record { elements, spots, borders_layer, warnings, .. } = record.clone();
    let (_, warnings): (Vec<Instance>, Vec<String>) = (spots, warnings);
    assert!(!borders_layer.is_empty() && !warnings.contains(&"no-elements-detected".to_owned()));

    let cottage = elements.into_iter().find(|copy| copy.instance_id == "cottage0").unwrap();
    let Instance { element_key, index, layers, bounds, .. } = cottage;
    assert_eq!((element_key.as_str(), index), ("cottage", 0_u32));
    let InstanceLayer { name, role, tiles, .. } = &layers[0];
    assert!(name.starts_with("cottage0") && name.ends_with(role.as_str()), "{name} {role}");
    let (InstanceTile { col: x, row: y, gid, .. }, Bounds { col, row, width, height, .. }) = (tiles[0], bounds);
    assert!((col..col + width).contains(&x) && (row..row + height).contains(&y) && gid > 0_u32);

    assert_eq!(json!(bounds), json!({"col": col, "row": row, "width": width, "height": height}));
    assert_eq!(serde_json::from_value::<Record>(json!(record)).unwrap(), record);
    assert_eq!(Record::default().new_instance_name("oak"), "oak-001");
}

#[test]
fn an_editor_moves_deletes_rebuilds_merges_and_saves() {
    let (folder, file) = town();
    let mut editor = Editor::open(&file).unwrap();
    let (record, before) = (editor.record(), bounds_of(&editor, "cottage0").unwrap());
    let _: Vec<Fault> = editor.move_copy("cottage0", 1, -1).unwrap();
    let moved = bounds_of(&editor, "cottage0").unwrap();
    assert_eq!((moved.col - before.col, moved.row - before.row), (1, -1));
    let _: Vec<Fault> = editor.rebuild(&record).unwrap();
    assert_eq!(bounds_of(&editor, "cottage0"), Some(before));
    let _: Vec<Fault> = editor.delete("cottage0").unwrap();
    editor.save().unwrap();
    assert_eq!(bounds_of(&Editor::open(&file).unwrap(), "cottage0"), None);

    assert_eq!(editor.merge(["collisions"]).unwrap(), []);
    editor.save_as(folder.path().join("merged.tmx")).unwrap();
    assert!(std::fs::read_to_string(folder.path().join("merged.tmx")).unwrap().contains("\"merge-collisions\""));

    let mut limits = Limits::default();
    limits.cells = 1;
    assert_eq!(Editor::open_within(&file, limits).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_map_shrinks_towards_an_anchor() {
    use Anchor::{Bottom, BottomLeft, BottomRight, Center, Left, Right, Top, TopLeft, TopRight};
    let names = "top-left top top-right left center right bottom-left bottom bottom-right".split(' ');
    let anchors: Vec<Anchor> = names.map(|name| name.parse().unwrap()).collect();
    assert_eq!(anchors, [TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight]);
    assert_eq!(Shrink::by(1, 1).anchor(Anchor::default()).force(false), Shrink::by(1, 1));

    let (_folder, file) = town();
    let width = || serde_json::from_slice::<Value>(&std::fs::read(&file).unwrap()).unwrap()["width"].as_u64().unwrap();
    let (before, mut editor) = (width(), Editor::open(&file).unwrap());
    let _: Vec<Fault> = editor.shrink(Shrink::by(2, 0).anchor(Left).force(true)).unwrap();
    editor.save().unwrap();
    assert_eq!(width(), before - 2);
}
