//! Rivers that run downhill to water or to the map's edge.

use std::collections::VecDeque;

use super::heights::{Heights, LEVELS};
use crate::grid::{Cell, Grid, Mask, Rect, Size};
use crate::random::Seed;
use crate::tiling::{Corners, TerrainIndex};

/// The corners between two nodes of the coarse grid on which courses are found.
const STRIDE: i32 = 3;
/// Each spring is the best of this many places.
const SPRING_TRIES: usize = 24;
/// The most that chance adds to a node's height, so that rivers also wind over smooth slopes.
const ROUGHNESS: u64 = 200;
/// The nodes after which a brook widens.
const BROOK_NODES: usize = 4;

/// Carves `count` rivers of the terrain `water`, from springs on terrains that pass `is_source`.
/// Returns the cells that touch a river.
pub(super) fn carve(
    corners: &mut Corners,
    heights: &Heights,
    water: TerrainIndex,
    is_source: impl Fn(TerrainIndex) -> bool,
    count: u16,
    seed: Seed,
) -> Mask {
    let lattice = heights.0.size();
    let nodes = Size::new((lattice.width + STRIDE - 2) / STRIDE + 1, (lattice.height + STRIDE - 2) / STRIDE + 1);
    // Nodes are nudged off their grid, so that courses wind.
    let corner = |node: Cell| {
        let (bits, is_inner) = (seed.at(node.x, node.y), nodes.rect().grown(-1).contains(node));
        let nudge = |bits: u64| i32::from(is_inner) * ((bits % 2) as i32);
        Cell::new(
            (node.x * STRIDE + nudge(bits)).min(lattice.width - 1),
            (node.y * STRIDE + nudge(bits >> 8)).min(lattice.height - 1),
        )
    };
    let rough =
        |node: Cell| (heights.0[corner(node)] + (seed.at(node.y, node.x) % ROUGHNESS) as u16).min(LEVELS as u16 - 1);
    let drains = drainage(nodes, rough, |node| corners.0[corner(node)] <= water);

    let (mut courses, mut near, mut random) = (Mask::new(nodes), Mask::new(nodes), seed.stream("springs"));
    let mut touched = Mask::new(corners.cells());
    for _ in 0..count {
        let places = [(); SPRING_TRIES].map(|()| nodes.cell(random.below(nodes.area())));
        let springs = places.into_iter().filter(|&node| drains[node].length > 0 && is_source(corners.0[corner(node)]));
        let Some(mut node) = springs.max_by_key(|&node| {
            (!near.contains(node), u32::from(heights.0[corner(node)]) + drains[node].length * ROUGHNESS as u32 / 4)
        }) else {
            continue;
        };
        for step in 0..drains[node].length as usize {
            let (next, width) = (drains[node].next, if step < BROOK_NODES { 2 } else { 3 });
            for point in line(corner(node), corner(next)) {
                let bed = Rect::new(point.x - 1, point.y - 1, width, width).intersection(lattice.rect());
                bed.cells().for_each(|at| corners.0[at] = corners.0[at].min(water));
                touched.insert_rect(bed.grown(1));
            }
            courses.insert(node);
            near.insert_rect(Rect::from(node).grown(3));
            node = next;
            if courses.contains(node) {
                break;
            }
        }
    }
    touched
}

/// Where the water of a node goes, and in how many steps it is gone.
#[derive(Clone, Copy, Default)]
struct Drain {
    next: Cell,
    length: u32,
}

/// Floods the land from the water and the edge, lowest ground first. Each node drains to the one that flooded it,
/// which is downhill or, out of a hollow, over its lowest rim.
fn drainage(nodes: Size, height: impl Fn(Cell) -> u16, is_water: impl Fn(Cell) -> bool) -> Grid<Drain> {
    let mut reached = Mask::of_cells(
        nodes,
        nodes.rect().cells().filter(|&node| is_water(node) || !nodes.rect().grown(-1).contains(node)),
    );
    let mut waiting = vec![VecDeque::new(); LEVELS];
    (reached.clone() - &reached.shrunk(1)).cells().for_each(|node| waiting[usize::from(height(node))].push_back(node));
    let mut drains = Grid::new(nodes, Drain::default());
    for level in 0..LEVELS {
        while let Some(node) = waiting[level].pop_front() {
            for other in Rect::from(node).grown(1).intersection(nodes.rect()).cells() {
                if !reached.contains(other) {
                    reached.insert(other);
                    drains[other] = Drain { next: node, length: drains[node].length + 1 };
                    waiting[usize::from(height(other)).max(level)].push_back(other);
                }
            }
        }
    }
    drains
}

/// The points from `from` to `to`, both included.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (gap, steps) = (to - from, from.distance(to).max(1));
    (0..=steps).map(move |step| from.offset(gap.x * step / steps, gap.y * step / steps))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_river_runs_down_the_slope_to_the_water() {
        let mut corners = Corners::new(Size::new(30, 30), 1);
        let mut heights = Grid::new(Size::new(31, 31), 0);
        // A valley that falls toward a lake in the east.
        heights.size().rect().cells().for_each(|at| heights[at] = (1000 - 20 * at.x + 60 * (at.y - 15).abs()) as u16);
        corners.0.fill(Rect::new(27, 10, 4, 10), 0);
        carve(&mut corners, &Heights(heights), 0, |terrain| terrain == 1, 1, Seed(2));
        let water = Mask::of_values(corners.0.size(), corners.0.values(), |terrain| terrain == 0);
        assert_eq!(water.regions().len(), 1, "{water:?}");
        assert!(water.cells().any(|at| at.x < 12), "{water:?}");
    }
}
