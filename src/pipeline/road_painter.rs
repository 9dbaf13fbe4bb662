//! Paints roads: their fill, their edges, and their walls, which they may share with spots.

use std::sync::Arc;

use super::mending::mended;
use super::{
    AutoTiler, Corners, Enclosure, FACE_ROWS, Spot, SpotGenerator, WALL_THICKNESS, WallArt, WallTiles, WallsGenerator,
};
use crate::config::PathSettings;
use crate::conventions::layer;
use crate::error::Result;
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Grid, Mask};
use crate::pack::{Brush, Choice, FaceTiles};
use crate::random::Seed;
use crate::world::{Plan, RoadPromise, TerrainPromise, WallPromise};

/// The floor between a road's walls that is not road: under wall faces and around elements.
const BACKDROP: &str = "path-floor";

pub(crate) struct RoadPainter<'a> {
    pub settings: &'a PathSettings,
    pub brush: &'a Brush,
    pub inner_face: Option<FaceTiles>,
    pub outer_face: Option<FaceTiles>,
    /// Whether any spot that may join the roads has inner faces, and outer ones. Walled roads then get them too.
    pub faces_of_rooms: (bool, bool),
}

/// The roads of one map.
pub(crate) struct Roads<'a> {
    pub cells: Mask,
    /// Cells of the network that the validator is to find in it.
    pub through: Vec<Cell>,
    /// The cells that get no edge tile, because a bridge lies there instead.
    pub without_edges: Mask,
    /// With walls: more floor that they enclose, such as the ground on which elements stand.
    pub yards: Mask,
    /// With walls: the spots that open onto the roads.
    pub rooms: Vec<(&'a SpotGenerator<'a>, &'a Spot)>,
}

impl RoadPainter<'_> {
    /// Whether the config and the art call for edge tiles.
    pub fn draws_edges(settings: &PathSettings, brush: &Brush) -> bool {
        settings.apply_surrounding_path_tiles && settings.generate_elements_path && brush.has_edges()
    }

    /// How far the walls of a road reach from the cells on which one walks; 0 if nothing beside a road is solid.
    pub fn wall_reach(&self) -> i32 {
        let ring_collides = self.settings.split_borders_in_layers
            && self.settings.split_borders_layer_suffix.contains(layer::COLLISIONS)
            && Self::draws_edges(self.settings, self.brush);
        let (has_inner, has_outer) = (self.inner_face.is_some(), self.outer_face.is_some());
        match (has_inner || self.faces_of_rooms.0, has_outer || self.faces_of_rooms.1) {
            _ if !(ring_collides || has_inner || has_outer) => 0,
            (_, true) => WALL_THICKNESS + FACE_ROWS,
            (true, false) => 1 + FACE_ROWS,
            (false, false) => 1,
        }
    }

    /// `network`, reshaped so that the edge tiles can draw it. Walls mend it together with all that they enclose.
    pub fn drawable(&self, network: Mask) -> Mask {
        if Self::draws_edges(self.settings, self.brush) && self.wall_reach() == 0 { mended(&network) } else { network }
    }

    /// The roads' layers for `plan`, whose copies are placed. Their promises, and the rooms, go into the plan.
    pub fn paint(&self, roads: Roads<'_>, ground: &Choice, seed: Seed, plan: &mut Plan) -> Result<Vec<Layer>> {
        let tiler = AutoTiler::for_brush(self.brush, seed);
        let (mut road, mut backdrop) = (roads.cells.clone(), Mask::new(plan.size));
        let mut walls = WallTiles::default();
        if self.wall_reach() > 0 {
            (road, backdrop, walls) = self.enclose(&roads, ground, seed, plan)?;
        } else if Self::draws_edges(self.settings, self.brush) {
            walls.ring = tiler.paint(&Corners::around(&road), &(road.grown(1) - &road - &roads.without_edges))?;
        }
        let shown = if self.settings.apply_ground_as_path_tile_post_process { Some(ground) } else { self.brush.fill() };
        let fill = |cell: Cell| match shown {
            Some(choice) => Ok((cell, choice.pick(seed.at(cell.x, cell.y)))),
            None => tiler.tile([1; 4], cell).map(|gid| (cell, gid)),
        };
        let mut path: Vec<(Cell, Gid)> = road.cells().map(fill).collect::<Result<_>>()?;
        let backdrop: Vec<(Cell, Gid)> = backdrop.cells().map(fill).collect::<Result<_>>()?;
        let shown: Vec<Gid> = shown.into_iter().flat_map(Choice::gids).collect();

        let is_cleaned = self.settings.clean_path_border_tiles_from_elements && self.wall_reach() == 0;
        if is_cleaned {
            let drawn = Mask::of_cells(plan.size, plan.element_tiles().map(|(cell, _)| cell));
            walls.ring.retain(|&(cell, _)| !drawn.contains(cell));
        }
        if !walls.ring.is_empty() {
            plan.promises.terrains.push(TerrainPromise {
                layers: vec![layer::PATH.to_owned(), self.ring_layer()],
                sets: vec![self.brush.set.clone()],
                fill: shown.iter().map(|&gid| (gid, self.brush.inside)).collect(),
                empty: (!is_cleaned && self.wall_reach() == 0 && roads.without_edges.is_empty())
                    .then_some(self.brush.outside),
            });
        }
        let is_joined = self.settings.generate_elements_path;
        plan.promises.road = Some(RoadPromise { fill: shown, through: roads.through, is_joined });
        if !self.settings.split_borders_in_layers {
            path.append(&mut walls.ring);
        }
        let layers = [
            (BACKDROP.to_owned(), backdrop),
            (layer::PATH.to_owned(), path),
            (self.borders_layer("-inner-walls"), walls.inner),
            (self.borders_layer("-outer-walls"), walls.outer),
            (self.borders_layer(""), walls.ring),
        ];
        Ok(layers.into_iter().map(|(name, tiles)| Layer::of_tiles(name, Cells::sparse(plan.size, tiles))).collect())
    }

    /// Walls in the roads, yards and rooms as one floor, and paints the rooms.
    /// Returns the road, the rest of the floor outside the rooms, and their walls.
    fn enclose(
        &self,
        roads: &Roads<'_>,
        ground: &Choice,
        seed: Seed,
        plan: &mut Plan,
    ) -> Result<(Mask, Mask, WallTiles)> {
        let mut arts = vec![WallArt { ring: self.brush, inner_face: self.inner_face, outer_face: self.outer_face }];
        let (mut walkable, mut owners) = (roads.cells.clone() | &roads.yards, Grid::new(plan.size, 0u32));
        for (kind, spot) in &roads.rooms {
            let floor = spot.room.runs().chain(spot.doorway.map(|(doorway, _)| doorway));
            floor.for_each(|run| walkable.insert_rect(run.moved(spot.area.origin())));
            owners.fill(spot.area, arts.len() as u32);
            arts.extend(kind.wall_art());
        }
        let shapes = WallsGenerator { has_faces: arts.iter().any(|art| art.inner_face.is_some()) };
        let floor = shapes.floor(&walkable);
        let outside = arts.iter().any(|art| art.outer_face.is_some()).then(|| WallsGenerator::outside(&floor));
        let enclosure = Enclosure { floor, outside };
        let mut walls =
            enclosure.paint(&arts, |cell| owners[cell] as usize, plan.pack.palette.wall_top, seed)?.into_iter();
        let own_walls = walls.next().unwrap_or_default();

        let mut promise = WallPromise {
            ring: arts.iter().map(|art| art.ring.clone()).collect(),
            ring_layers: vec![self.ring_layer()],
            faces: arts.iter().filter_map(|art| art.inner_face).collect(),
            face_layers: vec![self.borders_layer("-inner-walls")],
        };
        let mut rest = enclosure.floor.clone();
        for ((kind, spot), walls) in roads.rooms.iter().zip(walls) {
            let floor = enclosure.floor.cropped(spot.area).flood(spot.room.first());
            floor.runs().for_each(|run| rest.remove_rect(run.moved(spot.area.origin())));
            let layers = kind.paint(spot, &floor, walls, ground, plan);
            promise.ring_layers.push(layers.ring);
            promise.face_layers.push(layers.inner);
        }
        promise.ring.dedup_by(|a, b| Arc::ptr_eq(&a.set, &b.set) && a.inside == b.inside);
        let sets = promise.ring.iter().map(Brush::outline).collect();
        plan.promises.terrains.push(TerrainPromise {
            layers: promise.ring_layers.clone(),
            sets,
            fill: Vec::new(),
            empty: None,
        });
        plan.promises.walls.extend(shapes.has_faces.then_some(promise));

        let road = roads.cells.clone() & &rest;
        // The tiles of a wall's jutting corners are rounded off, and floor must show behind them.
        let (beside, over) = (
            enclosure.floor.shifted(1, 0) | &enclosure.floor.shifted(-1, 0),
            enclosure.floor.shifted(0, 1) | &enclosure.floor.shifted(0, -1),
        );
        let jutting = (beside & &over) - &enclosure.floor;
        Ok((road.clone(), (rest - &road) | &jutting, own_walls))
    }

    fn ring_layer(&self) -> String {
        if self.settings.split_borders_in_layers { self.borders_layer("") } else { layer::PATH.to_owned() }
    }

    fn borders_layer(&self, role: &str) -> String {
        format!("{}{role}{}", layer::PATH_BORDERS, self.settings.split_borders_layer_suffix)
    }
}
