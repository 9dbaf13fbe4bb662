//! Sheets given by `tileSheetPath`.

use super::*;

fn keys(more: Value) -> Value {
    with(json!({"tileSheetPath": "a.png", "tileSheetName": "copy.png", "tileSize": SIDE, "groundTile": 7}), more)
}

fn gids(pack: &Pack) -> Vec<u32> {
    pack.elements[0].layers[0].tiles.iter().map(|tile| tile.1.0).collect()
}

#[test]
fn the_sheet_is_copied_with_its_gids_and_its_real_size() {
    let config = keys(json!({
        "imageWidth": 99, "columns": 4, "layerElements": {"e": [layer("base", [20, 3, 0, 0, 0, 0])]},
        "tiles": [{"id": 2, "animation": [{"tileid": 11, "duration": 5}]}],
    }));
    let pack = pack(&sheets(), config).unwrap();
    let image = pack.sheet.tileset.image.as_ref().unwrap();
    assert_eq!(
        (pack.sheet.png(&Control::default()).unwrap(), image.source.as_str(), image.size),
        (&sheet(1)[..], "copy.png", Size::new(8, 10))
    );
    assert_eq!((gids(&pack), pack.palette.grounds[0].pick(0)), (vec![20, 3], Gid(7)));
    assert_eq!(pack.sheet.tileset.tiles[&2].animation[0].tile, 11);
    assert_eq!((codes(&pack), pack.warnings[0].pointer.as_deref()), (vec!["sheet-mismatch"], Some("/imageWidth")));
}

#[test]
fn extrusion_redraws_the_sheet_and_keeps_its_gids() {
    let pack = pack(&sheets(), keys(json!({"extrude": true}))).unwrap();
    assert_eq!((pack.sheet.is_copied, pack.sheet.tileset.spacing, look(&pack, Gid(7))), (false, 2, (1, 6)));
}

#[test]
fn gids_are_translated_if_their_tileset_is_found_and_else_kept() {
    let element = |tileset| map([tileset], [layer("base", [11, 12, 0, 0, 0, 0])]);
    let result = |assets, tileset| {
        let pack = pack_element(assets, element(tileset), keys(json!({}))).unwrap();
        (gids(&pack), pack.sheet.is_copied, codes(&pack).join(""))
    };
    let reversed = picture(8, 2, |at| [1, 3 - (at.x / SIDE) as u8, 0, 255]);
    assert_eq!(result(sheets(), tileset("a", 10)), (vec![2, 3], true, String::new()));
    assert_eq!(result(sheets(), with(tileset("a", 10), json!({"margin": 1}))), (vec![2, 3], true, String::new()));
    assert_eq!(result(sheets().with("r.png", reversed), tileset("r", 10)), (vec![3, 2], true, String::new()));
    assert_eq!(result(sheets(), tileset("b", 10)), (vec![21, 22], false, String::new()));
    assert_eq!(
        result(sheets(), json!({"firstgid": 10, "source": "lost.tsx"})),
        (vec![11, 12], true, "gids-kept".into())
    );
}

#[test]
fn faults_point_at_their_key() {
    for (more, pointer) in [
        (json!({"randomGroundTiles": [1, 21]}), "/randomGroundTiles"),
        (json!({"groundSpots": {"lake": {"spotTile": 21}}}), "/groundSpots/lake/spotTile"),
        (json!({"layerElements": {"e": [layer("base", [21; 6])]}}), "/layerElements/e"),
        (json!({"tileSheetPath": "lost.png"}), "/tileSheetPath"),
        (json!({"tileSheetName": "../a.png"}), "/tileSheetName"),
        (json!({"tileSize": null}), "/tileSize"),
        (json!({"tileSize": 32}), "/tileSize"),
    ] {
        assert_eq!(pack(&sheets(), keys(more)).unwrap_err().pointer(), Some(pointer));
    }
}
