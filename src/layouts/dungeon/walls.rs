//! Paints the floor and the walls around what was dug.

use std::sync::Arc;

use crate::config::{DungeonSettings, DungeonStyle};
use crate::conventions::layer::WALLS;
use crate::error::{Code, Error, Result};
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Mask, Rect, Size};
use crate::pack::{Brush, Choice, FaceTiles, Palette};
use crate::pipeline::ground::fill;
use crate::pipeline::{AutoTiler, Corners, FACE_ROWS, WALL_THICKNESS, WallsGenerator};
use crate::random::Seed;
use crate::world::{Plan, TerrainPromise, WallPromise};

const FLOOR: &str = "floor";
const OUTER_WALLS: &str = "collisions-outer-walls";
const TILES_KEY: &str = "/dungeon/tilesKey";
/// A gap between outer walls with fewer cells would show little but its face, so it is filled.
const SMALLEST_COURT: i32 = 16;

/// The tiles of floor and walls.
pub(super) struct Masonry {
    brush: Brush,
    /// What lies behind the walls. If none, the void.
    rock: Option<Choice>,
    face: Option<FaceTiles>,
    outer_face: Option<FaceTiles>,
}

impl Masonry {
    pub fn new(settings: &DungeonSettings, palette: &Palette) -> Result<Self> {
        let key = settings.tiles_key.as_deref().unwrap_or(match settings.style {
            DungeonStyle::Rooms => "dungeon",
            DungeonStyle::Caves => "cave",
            DungeonStyle::Maze => "hedge",
        });
        let brush = palette.brush(key, None, TILES_KEY)?;
        let outer_face = match settings.outer_walls {
            Some(false) => None,
            _ => palette.face(&format!("{key}-outer-walls"))?,
        };
        if settings.outer_walls == Some(true) && outer_face.is_none() {
            return Err(Error::invalid(Code::UnknownTerrain, format!("there is no Wang set \"{key}-outer-walls\""))
                .at("/dungeon/outerWalls")
                .with_hint("add it to the tileset, or leave this key out"));
        }
        let rock = brush.set.tiles.get(&[brush.outside; 4]).cloned();
        let rock = rock.or_else(|| palette.wall_top.map(|gid| Choice::even([gid])));
        Ok(Self { rock, face: palette.face(&format!("{key}-inner-walls"))?, outer_face, brush })
    }

    pub fn face_rows(&self) -> i32 {
        if self.face.is_some() { FACE_ROWS } else { 0 }
    }

    /// The columns and the rows that keep two walkable areas apart.
    pub fn thickness(&self) -> Size {
        Size::new(WALL_THICKNESS, WALL_THICKNESS + self.face_rows())
    }

    /// The part of a map that may be walkable, with room for the walls around it.
    pub fn inside(&self, size: Size) -> Rect {
        let (side, bottom) = match self.outer_face {
            Some(_) => (WALL_THICKNESS + 1, WALL_THICKNESS + FACE_ROWS),
            None => (1, 1),
        };
        let top = side + self.face_rows();
        Rect::new(side, top, size.width - 2 * side, size.height - top - bottom)
    }

    /// Paints `plan` around `dug`. It gives the cells that are then walkable, which are a few more where the tiles
    /// could not draw the shape, and those of the wall faces.
    pub fn build(&self, dug: &Mask, plan: &mut Plan, seed: Seed) -> Result<(Mask, Mask)> {
        let walls = WallsGenerator { has_faces: self.face.is_some() };
        let (floor, size) = (walls.floor(dug), plan.size);
        let tiler = AutoTiler::for_brush(&self.brush, seed);

        let mut ground = vec![Gid::EMPTY; size.area()];
        tiler.tile([1; 4], size.rect().origin()).map_err(|error| error.at(TILES_KEY))?;
        fill(&mut ground, &floor, self.brush.fill(), seed);
        // Where a set draws the floor against nothing, its edge tiles are partly clear.
        let is_overlaid = self.brush.outside == 0;
        if is_overlaid {
            self.underlay(&mut ground, &floor, seed);
        }
        plan.below.push(Layer::of_tiles(FLOOR, Cells::dense(size, ground)));

        let (mut tiles, mut rock) = self.ring(&floor, self.face.as_ref(), &tiler)?;
        let mut outer_tiles = None;
        if let Some(face) = &self.outer_face {
            let mut outside = WallsGenerator::outside(&floor);
            let is_pit = |runs: &Vec<Rect>| runs.iter().map(|run| run.width).sum::<i32>() < SMALLEST_COURT;
            outside.regions().into_iter().filter(is_pit).flatten().for_each(|run| outside.remove_rect(run));
            let (tiles, inside) = self.ring(&outside, Some(face), &tiler)?;
            rock &= &inside;
            outer_tiles = Some(tiles);
        }
        fill(&mut tiles, &rock, self.rock.as_ref(), seed);
        self.add_layer(plan, if is_overlaid { &[WALLS] } else { &[FLOOR, WALLS] }, tiles, self.face);
        if let Some(tiles) = outer_tiles {
            self.add_layer(plan, &[OUTER_WALLS], tiles, self.outer_face);
        }
        let walkable = walls.walkable(&floor);
        let faces = floor - &walkable;
        Ok((walkable, faces))
    }

    /// Puts floor under the wall tops that are mostly floor.
    fn underlay(&self, ground: &mut [Gid], floor: &Mask, seed: Seed) {
        let (corners, ring) = (Corners::around(floor), floor.grown(1) - floor);
        let inner = Mask::of_cells(floor.size(), ring.cells().filter(|&cell| corners.of(cell).iter().sum::<u8>() >= 2));
        fill(ground, &inner, self.brush.fill(), seed);
    }

    /// The tiles of the wall around `floor` with its faces, and the cells that lie beyond it.
    fn ring(&self, floor: &Mask, face: Option<&FaceTiles>, tiler: &AutoTiler<'_>) -> Result<(Vec<Gid>, Mask)> {
        let (size, corners, walled) = (floor.size(), Corners::around(floor), floor.grown(1));
        let mut tiles = vec![Gid::EMPTY; size.area()];
        for cell in (walled.clone() - floor).cells() {
            tiles[size.index(cell)] = tiler.tile(corners.of(cell), cell).map_err(|error| error.at(TILES_KEY))?;
        }
        if let Some(face) = face {
            let faces = WallsGenerator::faces(floor).into_iter().flat_map(|column| column.tiles(face));
            faces.for_each(|(cell, gid)| tiles[size.index(cell)] = gid);
        }
        Ok((tiles, !walled))
    }

    /// Adds the last of `seamless`, the layers whose tiles must agree at their corners.
    fn add_layer(&self, plan: &mut Plan, seamless: &[&str], tiles: Vec<Gid>, face: Option<FaceTiles>) {
        let layers: Vec<String> = seamless.iter().map(|&name| name.to_owned()).collect();
        let own = &layers[layers.len() - 1..];
        plan.below.push(Layer::of_tiles(&own[0], Cells::dense(plan.size, tiles)));
        plan.promises.walls.extend(face.map(|face| WallPromise {
            ring: vec![self.brush.clone()],
            ring_layers: own.to_vec(),
            faces: vec![face],
            face_layers: own.to_vec(),
        }));
        let sets = vec![Arc::clone(&self.brush.set)];
        plan.promises.terrains.push(TerrainPromise { layers, sets, fill: Vec::new(), empty: None });
    }
}
