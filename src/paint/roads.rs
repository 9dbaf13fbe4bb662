//! Paints roads: their fill, their edges, and their walls, which they may share with spots.

use std::sync::Arc;

use super::painting::{Painting, Tiles, layer_of};
use super::spots;
use super::walls::WallTiles;
use crate::conventions::layer;
use crate::error::Result;
use crate::format::{Cells, Gid};
use crate::grid::{Grid, Mask};
use crate::pack::{Brush, Choice};
use crate::promises::{RoadPromise, TerrainPromise, WallPromise};
use crate::scene::{Placed, RoadBorder, RoadLook, Roads, Scene, WallLook, WalledRoads};
use crate::tiling::{AutoTiler, Corners, Variants};

/// The floor between a road's walls that is not road.
const BACKDROP: &str = "path-floor";
const INNER_WALLS: &str = "-inner-walls";

pub(super) fn paint(roads: Roads, scene: &Scene, variants: Variants, painting: &mut Painting) -> Result<()> {
    let (look, brush) = (&*roads.look, roads.look.brush());
    let shown = if look.shows_ground { Some(&scene.ground) } else { brush.fill() };
    let fill = |cells: &Mask| -> Result<Tiles> {
        let choice = || shown.map_or_else(|| brush.require_fill(), Ok);
        cells.cells().map(|cell| Ok((cell, variants.pick(choice()?, cell)))).collect()
    };
    let (mut walls, backdrop, is_whole) = match &roads.border {
        RoadBorder::Edges { cells, is_whole } => {
            let ring = edges(&roads.cells, cells, brush, variants)?;
            (WallTiles { ring, ..WallTiles::default() }, Vec::new(), *is_whole)
        }
        RoadBorder::Walls(walled) => (walls(walled, look, scene, variants, painting)?, fill(&walled.backdrop)?, false),
    };
    let mut path = fill(&roads.cells)?;

    let shown: Vec<Gid> = shown.into_iter().flat_map(Choice::gids).collect();
    if !walls.ring.is_empty() {
        painting.promises.terrains.push(TerrainPromise {
            layers: vec![layer::PATH.to_owned(), ring_layer(look)],
            sets: vec![brush.set.clone()],
            fill: shown.iter().map(|&gid| (gid, brush.inside)).collect(),
            empty: is_whole.then_some(brush.outside),
        });
    }
    painting.promises.road = Some(RoadPromise { fill: shown, through: roads.stops, is_joined: look.is_joined });
    if !look.is_split {
        path.append(&mut walls.ring);
    }
    let layers = [
        (BACKDROP.to_owned(), backdrop),
        (layer::PATH.to_owned(), path),
        (borders_layer(look, INNER_WALLS), walls.inner),
        (borders_layer(look, "-outer-walls"), walls.outer),
        (borders_layer(look, ""), walls.ring),
    ];
    painting.below.extend(layers.map(|(name, tiles)| layer_of(name, scene.size, tiles)));
    Ok(())
}

/// Puts what the copies have on their `path` layers under the road.
pub(super) fn of_copies(look: Option<&RoadLook>, scene: &Scene, painting: &mut Painting) {
    let of_copy = |copy: &Placed| {
        let (kept, origin) = (RoadLook::kept_of(look, scene.pack().element(copy.element)), copy.area.origin());
        kept.map(move |(cell, gid)| (cell + origin, gid))
    };
    let own: Tiles = scene.copies.iter().flat_map(of_copy).collect();
    match painting.below.iter_mut().find(|layer| layer.name == layer::PATH) {
        Some(_) if own.is_empty() => {}
        Some(path) => {
            let road = path.cells().into_iter().flat_map(Cells::tiles);
            *path = layer_of(layer::PATH, scene.size, own.into_iter().chain(road));
        }
        None => painting.below.push(layer_of(layer::PATH, scene.size, own)),
    }
}

fn edges(road: &Mask, cells: &Mask, brush: &Brush, variants: Variants) -> Result<Tiles> {
    if cells.is_empty() {
        return Ok(Vec::new());
    }
    AutoTiler::for_brush(brush, variants).paint(&Corners::around(road), cells)
}

/// Paints the rooms with their part of the walls, and returns the road's own part.
fn walls(
    walled: &WalledRoads,
    look: &RoadLook,
    scene: &Scene,
    variants: Variants,
    painting: &mut Painting,
) -> Result<WallTiles> {
    let of_rooms = walled.rooms.iter().map(|room| room.look.walls.as_ref().unwrap_or(&look.walls));
    let looks: Vec<&WallLook> = [&look.walls].into_iter().chain(of_rooms).collect();
    let mut owners = Grid::new(scene.size, 0u32);
    walled.rooms.iter().zip(1..).for_each(|(room, own)| owners.fill(room.area, own));
    let mut tiles = WallTiles::of(&walled.walls, &looks, |cell| owners[cell] as usize, variants)?.into_iter();
    let own = tiles.next().unwrap_or_default();

    let mut promise = WallPromise {
        ring: looks.iter().map(|look| look.ring.clone()).collect(),
        ring_layers: vec![ring_layer(look)],
        faces: looks.iter().filter_map(|look| look.inner_face).collect(),
        face_layers: vec![borders_layer(look, INNER_WALLS)],
    };
    for (room, tiles) in walled.rooms.iter().zip(tiles) {
        let layers = spots::paint(room, tiles, scene, painting);
        promise.ring_layers.push(layers.ring);
        promise.face_layers.push(layers.inner);
    }
    promise.ring.dedup_by(|a, b| Arc::ptr_eq(&a.set, &b.set) && a.inside == b.inside);
    let sets = promise.ring.iter().map(Brush::outline).collect();
    painting.promises.terrains.push(TerrainPromise::of(promise.ring_layers.clone(), sets));
    painting.promises.walls.extend(walled.walls.has_faces.then_some(promise));
    Ok(own)
}

fn ring_layer(look: &RoadLook) -> String {
    if look.is_split { borders_layer(look, "") } else { layer::PATH.to_owned() }
}

fn borders_layer(look: &RoadLook, role: &str) -> String {
    format!("{}{role}{}", layer::PATH_BORDERS, look.suffix)
}
