//! Roads and seams, judged by a map's own tileset.

use super::*;
use crate::format::{Properties, Tile, WangSet, WangTile};

/// A straight road, on a map whose tileset has its Wang set.
fn street() -> Map {
    let mut map = parse("S...... ....... ....... ....... .......");
    let road = Mask::parse("....... ....... .#####. ....... .......");
    paint(&mut map, layer::PATH, terrain_tiles(&road));
    let tiles = (1..16).map(|bits| WangTile::of_corners(99 + u32::from(bits), [0, 1, 2, 3].map(|at| bits >> at & 1)));
    let set = WangSet { name: "gravel".into(), tiles: tiles.collect(), ..WangSet::default() };
    Arc::make_mut(&mut map.tilesets[0].tileset).wang_sets.push(set);
    map
}

#[test]
fn a_wang_set_tells_the_road_and_its_edges() {
    let map = street();
    assert_eq!(faults_of(&[&map]), []);
    assert_eq!(faults_of(&[&painted(&map, layer::COLLISIONS, (2, 2), WALL)]), [at("road-blocked", 2, 2)]);
    assert_eq!(faults_of(&[&painted(&map, layer::PATH, (3, 1), Gid::EMPTY)]), [at("seam", 3, 1)]);
    let cut = faults_of(&[&painted(&map, layer::PATH, (2, 2), Gid::EMPTY)]);
    assert_eq!(cut, [at("road-split", 1, 2), at("seam", 2, 2)]);
}

#[test]
fn a_flipped_tile_has_flipped_corners() {
    let bottom_edge = 103;
    assert_eq!(faults_of(&[&painted(&street(), layer::PATH, (3, 1), Gid(bottom_edge | Gid::VERTICAL))]), []);
    assert_eq!(faults_of(&[&painted(&street(), layer::PATH, (3, 1), Gid(bottom_edge))])[0].0, "seam");
}

#[test]
fn an_edge_may_be_left_out_under_an_element() {
    let bare = painted(&street(), layer::PATH, (3, 1), Gid::EMPTY);
    assert_eq!(faults_of(&[&painted(&bare, "foreground", (3, 1), Gid(1))]), []);
}

#[test]
fn tags_serve_in_place_of_a_wang_set() {
    let mut map = street();
    let tileset = Arc::make_mut(&mut map.tilesets[0].tileset);
    tileset.wang_sets.clear();
    for (gid, tag) in [(115, "pathTile"), (112, "top-center"), (103, "bottom-center")] {
        tileset.tiles.insert(gid - 1, Tile { properties: Properties::default().with("key", tag), ..Tile::default() });
    }
    assert_eq!(faults_of(&[&map]), []);
    assert_eq!(faults_of(&[&painted(&map, layer::PATH, (3, 1), Gid(103))])[0].0, "seam");
}

#[test]
fn the_tag_of_a_wall_top_is_no_terrain() {
    let mut map = parse("S .");
    let wall_top = Tile { properties: Properties::default().with("key", "top-center"), ..Tile::default() };
    Arc::make_mut(&mut map.tilesets[0].tileset).tiles.insert(GROUND.0 - 1, wall_top);
    assert_eq!(faults_of(&[&map]), []);
}

#[test]
fn terrain_has_no_seams_but_elements_may() {
    let mut map = painted(&painted(&street(), "lake", (0, 4), Gid(115)), "lake", (1, 4), Gid(108));
    assert_eq!(faults_of(&[&map]), [at("seam", 1, 4)]);
    map.layers.last_mut().unwrap().properties.push(layer::HOLDS_ELEMENTS, true);
    assert_eq!(faults_of(&[&map]), []);
}
