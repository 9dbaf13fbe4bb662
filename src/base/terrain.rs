//! Reads the terrains of a window from its tiles.

use std::collections::BTreeMap;

use super::canvas::{Canvas, Order};
use super::legend::{Kind, Sort};
use crate::conventions::layer;
use crate::format::Gid;
use crate::grid::{Cell, Direction, Grid, Mask};
use crate::pack::Colour;
use crate::scene::{Drawn, Terrains};
use crate::tiling::Outline;

const CORNERS: [(i32, i32); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

pub(super) struct Reading {
    /// With all its roads and trails.
    pub drawn: Drawn,
    pub road_corners: Mask,
    /// Each cell of a trail, with each cell that it leads to.
    pub trail_steps: Vec<[Cell; 2]>,
    pub water: Outline,
    /// The cells with any terrain but bare ground and the edges of roads.
    pub painted: Mask,
    /// The cells with a tile of the ground.
    pub grounded: Mask,
    /// For each layer, the cells whose tiles are no terrain.
    pub loose: BTreeMap<Order, Mask>,
    /// How many tiles of each kind each layer has.
    pub homes: BTreeMap<(Kind, Order), usize>,
}

impl Reading {
    /// `sorts` has that of each tile of the layers that are there to be seen.
    pub fn of(canvas: &Canvas, sorts: &BTreeMap<Order, Vec<(Cell, Sort)>>, terrains: &Terrains) -> Self {
        let size = canvas.window.size();
        let (none, no_corners) = (Mask::new(size), Outline::none(size).0);
        let plain = terrains.ground.as_ref().map_or([0; 4], |ground| [ground.inside; 4]);
        let (mut ground, mut shapes) =
            (Grid::new(no_corners.size(), 0), vec![Grid::new(size, [0; 4]); terrains.overlays.len() + 1]);
        let [mut painted, mut grounded, mut trails, mut on_path] = [(); 4].map(|()| none.clone());
        let (mut loose, mut homes, mut trail_steps) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
        for (&order, tiles) in sorts {
            let (is_path, mut things) = (canvas.layers[&order].head.name == layer::PATH, none.clone());
            for &(cell, sort) in tiles {
                match sort {
                    Sort::Ground(corners) => {
                        CORNERS
                            .into_iter()
                            .zip(corners)
                            .for_each(|((x, y), colour)| ground[cell.offset(x, y)] = colour);
                        painted.extend((corners != plain).then_some(cell));
                    }
                    Sort::Overlay(position, corners) => {
                        shapes[position + 1][cell] = corners;
                        painted.insert(cell);
                    }
                    Sort::Face => shapes[1][cell] = [1; 4],
                    Sort::Bare if terrains.is_indoors => shapes[1][cell] = [0; 4],
                    Sort::Road(corners) => {
                        shapes[0][cell] = corners;
                        on_path.extend((is_path && corners == [1; 4]).then_some(cell));
                    }
                    Sort::Trail(shape) => {
                        let sides = [Direction::Up, Direction::Right, Direction::Down, Direction::Left]
                            .into_iter()
                            .zip([0, 2, 4, 6]);
                        trail_steps.extend(
                            sides.filter(|(_, bit)| shape >> bit & 1 == 1).map(|(way, _)| [cell, cell.step(way)]),
                        );
                        trails.insert(cell);
                    }
                    Sort::Bare => {}
                    Sort::Rampart | Sort::Fence | Sort::Known | Sort::Unknown => things.insert(cell),
                }
                grounded.extend(matches!(sort, Sort::Ground(_) | Sort::Bare).then_some(cell));
                sort.kind().into_iter().for_each(|kind| *homes.entry((kind, order)).or_default() += 1);
            }
            loose.insert(order, things);
        }
        let mut corners = shapes.iter().map(corners_of);
        let (mut road_corners, overlays) =
            (corners.next().unwrap_or(no_corners.clone()), terrains.overlays.iter().cloned());
        let has_road_layer = canvas.layers.values().any(|own| own.head.name == layer::PATH);
        let inlaid_road =
            terrains.road.as_ref().filter(|road| terrains.ground.iter().any(|ground| ground.set.name == road.set.name));
        let mut drawn = Drawn {
            ground,
            ground_brush: terrains.ground.clone(),
            overlays: overlays.zip(corners).collect(),
            networks: none.clone(),
            roads: none,
            trails,
            has_roads_in_the_ground: inlaid_road.is_some() && !has_road_layer,
        };
        match terrains.road.as_ref().map(|road| (road, drawn.has_roads_in_the_ground)) {
            Some((road, true)) => road_corners = drawn.corners(road),
            Some((road, false)) => drawn.overlays.insert(0, (road.clone(), road_corners.clone())),
            None => {}
        }
        drawn.roads = if on_path.is_empty() { cells_of_road(&Outline(road_corners.clone())) } else { on_path };
        drawn.networks = drawn.roads.clone() | &drawn.trails;
        let water = Outline(terrains.waters.iter().fold(no_corners, |all, brush| all | &drawn.corners(brush)));
        Self { drawn, road_corners, trail_steps, water, painted, grounded, loose, homes }
    }

    /// The pack's tile that meets the ground around `cell`.
    pub fn ground_for(&self, cell: Cell, terrains: &Terrains) -> Option<Gid> {
        let Some(ground) = &terrains.ground else { return terrains.bare.first().copied() };
        let colour =
            |(x, y)| Some(self.drawn.ground[cell.offset(x, y)]).filter(|&own| own != 0).unwrap_or(ground.inside);
        let tiles = &ground.set.tiles;
        tiles.get(&CORNERS.map(colour)).or_else(|| tiles.get(&[ground.inside; 4]))?.gids().next()
    }
}

fn corners_of(shapes: &Grid<[Colour; 4]>) -> Mask {
    let mut corners = Outline::none(shapes.size()).0;
    for (cell, shape) in shapes.size().rect().cells().zip(shapes.values()).filter(|(_, shape)| **shape != [0; 4]) {
        corners
            .extend(CORNERS.into_iter().zip(shape).filter(|(_, own)| **own == 1).map(|((x, y), _)| cell.offset(x, y)));
    }
    corners
}

/// Those that are all road, and where it is drawn too narrow for any, those that are half road.
fn cells_of_road(road: &Outline) -> Mask {
    let covered = road.covered();
    (road.half_covered() - &covered.grown(1)) | &covered
}
