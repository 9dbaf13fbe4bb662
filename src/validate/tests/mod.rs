//! Each validator on a sound map, and on that map damaged on purpose.

mod claims;
mod evidence;
mod play;

use std::sync::Arc;

use super::{Fault, Subject};
use crate::conventions::{Marker, MarkerKind, layer};
use crate::format::{Cells, Gid, ImageRef, Layer, LayerContent, Map, Tileset, TilesetRef};
use crate::grid::{Cell, Direction, Mask, Rect, Size};

const GROUND: Gid = Gid(50);
const WALL: Gid = Gid(51);
const TILE: Size = Size::new(32, 32);

/// A fault's code and cell.
type Found = (&'static str, Option<(u32, u32)>);

fn at(code: &'static str, column: u32, row: u32) -> Found {
    (code, Some((column, row)))
}

fn summary(faults: &[Fault]) -> Vec<Found> {
    faults.iter().map(|fault| (fault.code, fault.cell)).collect()
}

/// The faults of maps called `0`, `1` and so on, by what they show of themselves.
fn faults_of(maps: &[&Map]) -> Vec<Found> {
    let names: Vec<String> = (0..maps.len()).map(|number| number.to_string()).collect();
    let subjects: Vec<_> = names.iter().zip(maps).map(|(name, map)| Subject { name, map, claims: None }).collect();
    summary(
        &super::Report::new(
            super::inspection::inspect(&subjects, true, &Default::default(), super::evidence::check).unwrap(),
        )
        .faults,
    )
}

/// Reads rows set apart by white space: `.` ground, `#` wall, `_` void, `S` spawn, `G` goal, `a` to `c` the keys of
/// the locks `A` to `C`, a digit the door to the map of that name.
fn parse(picture: &str) -> Map {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    let letters = || size.rect().cells().map(|cell| (cell, rows[cell.y as usize][cell.x as usize]));
    let image = Some(ImageRef::default());
    let tileset = Arc::new(Tileset { tile_count: 200, tile_size: TILE, image, ..Tileset::default() });
    let tilesets = vec![TilesetRef { first_gid: 1, source: None, tileset }];
    let mut map = Map { size, tile_size: TILE, tilesets, ..Map::default() };
    paint(&mut map, layer::GROUND, letters().filter(|&(_, letter)| letter != b'_').map(|(cell, _)| (cell, GROUND)));
    paint(&mut map, layer::COLLISIONS, letters().filter(|&(_, letter)| letter == b'#').map(|(cell, _)| (cell, WALL)));
    for (cell, letter) in letters() {
        let name = char::from(letter.to_ascii_lowercase()).to_string();
        let kind = match letter {
            b'S' => MarkerKind::Spawn { facing: Direction::Down },
            b'G' => MarkerKind::Goal,
            b'a'..=b'c' => MarkerKind::Key { lock: name },
            b'A'..=b'C' => MarkerKind::Lock { lock: name, optional: false },
            b'0'..=b'9' => MarkerKind::door(Some(name)),
            _ => continue,
        };
        mark(&mut map, kind, cell);
    }
    map
}

fn layer_mut<'a>(map: &'a mut Map, name: &str, empty: LayerContent) -> &'a mut Layer {
    let position = map.layers.iter().position(|layer| layer.name == name).unwrap_or_else(|| {
        map.layers.push(Layer::new(name, empty));
        map.layers.len() - 1
    });
    &mut map.layers[position]
}

/// Sets tiles on the layer `name`, which is added if it is new. An empty gid erases.
fn paint(map: &mut Map, name: &str, tiles: impl IntoIterator<Item = (Cell, Gid)>) {
    let size = map.size;
    let layer = layer_mut(map, name, LayerContent::Tiles(Cells::empty(size)));
    let mut gids: Vec<Gid> = size.rect().cells().map(|cell| layer.cells().unwrap().get(cell)).collect();
    tiles.into_iter().for_each(|(cell, gid)| gids[size.index(cell)] = gid);
    layer.content = LayerContent::Tiles(Cells::compact(size, gids));
}

fn painted(map: &Map, name: &str, (x, y): (i32, i32), gid: Gid) -> Map {
    let mut map = map.clone();
    paint(&mut map, name, [(Cell::new(x, y), gid)]);
    map
}

fn mark(map: &mut Map, kind: MarkerKind, area: impl Into<Rect>) {
    let layer = layer_mut(map, layer::MARKERS, LayerContent::Objects(Vec::new()));
    let LayerContent::Objects(objects) = &mut layer.content else { panic!("markers are objects") };
    objects.push(Marker::new(kind, area).to_object(TILE));
}

/// The fill and edges of `terrain`, in the tiles of `Brush::sample`.
fn terrain_tiles(terrain: &Mask) -> Vec<(Cell, Gid)> {
    let tile = |cell: Cell| {
        let touches = |corner: i32| terrain.any_in(Rect::new(cell.x - 1 + corner % 2, cell.y - 1 + corner / 2, 2, 2));
        (cell, Gid((0..4).filter(|&corner| touches(corner)).fold(100, |gid, corner| gid + (1 << corner))))
    };
    terrain.grown(1).cells().map(tile).collect()
}
