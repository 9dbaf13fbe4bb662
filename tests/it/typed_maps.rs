//! What a bundle says of its maps as typed data is what their files say.

use std::collections::BTreeSet;

use serde_json::json;
use tilewright::grid::Cell;
use tilewright::map::{MarkerKind, TileMap};

use crate::reading::{GameMap, made};

fn pair(cell: Cell) -> (i64, i64) {
    (cell.x.into(), cell.y.into())
}

#[test]
fn sizes_layers_tiles_and_markers_are_those_of_the_file() {
    for preset in ["town", "island", "dungeon", "battle-grid"] {
        let bundle = made(&json!({"preset": preset, "seed": 5}));
        for map in bundle.maps().take(3) {
            let file = GameMap::read(&bundle, map.name());
            assert_eq!((file.width, file.height), (map.size().width.into(), map.size().height.into()));
            assert_eq!(file.json["tilesets"][0]["image"], map.sheet());
            assert_eq!(map.layers().count(), file.layers().filter(|layer| layer["type"] == "tilelayer").count());
            let mut solid = BTreeSet::new();
            for layer in map.layers() {
                let gids = layer.tiles().map(|(cell, tile)| {
                    let flips = [tile.is_flipped_diagonally, tile.is_flipped_vertically, tile.is_flipped_horizontally];
                    (
                        pair(cell),
                        (29..)
                            .zip(flips)
                            .fold(u64::from(tile.id) + 1, |gid, (bit, is_on)| gid | u64::from(is_on) << bit),
                    )
                });
                assert!(gids.eq(file.tiles(layer.name())), "{preset}: {}", layer.name());
                solid.extend(file.cells(layer.name()).into_iter().filter(|_| layer.name().contains("collisions")));
            }
            assert_eq!(map.blocked().cells().map(pair).collect::<BTreeSet<_>>(), solid);
            assert!(
                map.markers()
                    .map(|marker| pair(marker.area.origin()))
                    .eq(file.markers.iter().map(|marker| marker.cell()))
            );
        }
    }
}

#[test]
fn each_link_ends_on_an_arrival_and_has_a_way_back_for_either_target() {
    for (preset, target) in [("town", "tiled"), ("town", "reldens"), ("dungeon", "tiled")] {
        let bundle =
            made(&json!({"preset": preset, "seed": 5, "target": target, "mapName": "home", "mapFileName": "file"}));
        let is_same = |name: &str, map: &TileMap| std::ptr::eq(bundle.map(name).unwrap(), map);
        for map in bundle.maps() {
            assert!(!map.links().is_empty());
            for link in map.links() {
                let (other, (cell, _)) = (bundle.map(&link.to).unwrap(), link.arrival.unwrap());
                let is_from_here = |kind| matches!(kind, MarkerKind::Arrival { from, .. } if is_same(&from, map));
                assert!(other.markers().any(|marker| marker.area.contains(cell) && is_from_here(marker.kind)));
                assert!(other.links().iter().any(|back| is_same(&back.to, map)));
            }
        }
        assert_eq!(bundle.map("hom").unwrap_err().hint(), Some("the nearest name is \"home\""));
    }
}
