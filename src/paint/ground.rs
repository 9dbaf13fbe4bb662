//! Paints what lies flat: the ground, landscapes, patches and variations.

use super::painting::{Painting, layer_of, unseen};
use crate::conventions::layer;
use crate::error::Result;
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Mask, Rect, Size};
use crate::promises::{TerrainPromise, VariationPromise};
use crate::random::{Random, Seed};
use crate::scene::{Landscape, Patch, Scene, Variations};
use crate::tiling::{AutoTiler, Corners, Variants};

/// The unseen layer that makes unwalkable terrain solid.
const SOLID_TERRAIN: &str = "terrain-collisions";

pub(super) fn everywhere(scene: &Scene, variants: Variants, painting: &mut Painting) {
    let mut gids = vec![Gid::EMPTY; scene.size.area()];
    variants.fill(&mut gids, &!Mask::new(scene.size), &scene.ground);
    painting.below.push(Layer::of_tiles(layer::GROUND, Cells::dense(scene.size, gids)));
}

/// If there are `only` some cells to paint, it leaves out the others.
pub(super) fn landscape(
    landscape: Landscape,
    only: Option<&Mask>,
    variants: Variants,
    painting: &mut Painting,
) -> Result<()> {
    let Landscape { set, colours, corners, solid } = landscape;
    let tiler = AutoTiler::new(&set, &colours, variants);
    let ground = match only {
        Some(cells) => Cells::sparse(cells.size(), tiler.paint(&corners, cells)?),
        None => tiler.paint_all(&corners)?,
    };
    let solid = layer_of(SOLID_TERRAIN, solid.size(), solid.cells().map(|cell| (cell, ground.get(cell))));
    painting.below.extend([Layer::of_tiles(layer::GROUND, ground), unseen(solid)]);
    painting.promises.terrains.push(TerrainPromise::of(vec![layer::GROUND.to_owned()], vec![set]));
    Ok(())
}

pub(super) fn patch(patch: &Patch, variants: Variants, painting: &mut Painting) -> Result<()> {
    let tiler = AutoTiler::for_brush(&patch.brush, variants);
    let tiles = tiler.paint(&Corners::around(&patch.cells), &patch.with_edges())?;
    let name = if patch.is_solid { format!("{}-{}", patch.name, layer::COLLISIONS) } else { patch.name.clone() };
    painting.below.push(layer_of(&name, patch.cells.size(), tiles));
    let promise = TerrainPromise::of(vec![name], vec![patch.brush.set.clone()]);
    painting
        .promises
        .terrains
        .push(TerrainPromise { empty: patch.has_edges.then_some(patch.brush.outside), ..promise });
    Ok(())
}

pub(super) fn barrier(name: String, cells: &Mask, scene: &Scene, painting: &mut Painting) {
    // Any tile will do, since none is seen.
    let tile = scene.ground.pick(0).max(Gid(1));
    let name = format!("{}-{name}", layer::COLLISIONS);
    painting.below.push(unseen(layer_of(name, scene.size, cells.cells().map(|cell| (cell, tile)))));
}

pub(super) fn variations(variations: Variations, scene: &Scene, seed: Seed, painting: &mut Painting) {
    let scatter = Scatter { pool: &scene.pack().palette.ground_variations, percentage: variations.percentage };
    let area = (variations.area, Cell::default());
    let (layer, promise) = scatter.over(layer::GROUND_VARIATIONS, scene.size, area, seed.stream("variations")).unzip();
    painting.below.push(layer.unwrap_or_else(|| layer_of(layer::GROUND_VARIATIONS, scene.size, [])));
    painting.promises.variations.extend(promise);
}

/// Scatters tiles from a pool over a share of some cells.
#[derive(Clone, Copy)]
pub(super) struct Scatter<'a> {
    pub pool: &'a [Gid],
    pub percentage: f64,
}

impl Scatter<'_> {
    /// The layer `name` of a map of `size`, with variations on `area`, whose top left is `origin`; none if it is empty.
    pub fn over(
        self,
        name: &str,
        size: Size,
        (area, origin): (Mask, Cell),
        mut random: Random,
    ) -> Option<(Layer, VariationPromise)> {
        let (share, cells) = (self.percentage / 100.0, area.count() as u64);
        let wanted = (cells as f64 * share).round() as u64;
        if self.pool.is_empty() || wanted == 0 {
            return None;
        }
        // One cell from each of `wanted` equal stretches of the area gives exactly the share, evenly spread.
        let (mut runs, mut run, mut run_start) = (area.runs(), Rect::default(), 0);
        let mut tiles = Vec::with_capacity(wanted as usize);
        for stretch in 0..wanted {
            let (from, to) = (stretch * cells / wanted, (stretch + 1) * cells / wanted);
            let chosen = from + random.below((to - from) as usize) as u64;
            while chosen >= run_start + run.width as u64 {
                (run_start, run) = (run_start + run.width as u64, runs.next()?);
            }
            let cell = run.origin().offset((chosen - run_start) as i32, 0) + origin;
            tiles.push((cell, self.pool[random.below(self.pool.len())]));
        }
        drop(runs);
        let promise = VariationPromise { layer: name.to_owned(), pool: self.pool.to_vec(), share, area, origin };
        Some((layer_of(name, size, tiles), promise))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variations_take_exactly_their_share_of_the_allowed_cells() {
        let (size, allowed) = (Size::new(30, 30), Rect::new(0, 0, 20, 10));
        let variations = Scatter { pool: &[Gid(7), Gid(8)], percentage: 15.0 };
        let area = (Mask::of_rect(size, allowed), Cell::default());
        let (layer, _) = variations.over("tufts", size, area, Seed(1).stream("tufts")).unwrap();
        let tiles: Vec<_> = layer.cells().unwrap().tiles().collect();
        assert_eq!(tiles.len(), 30);
        assert!(tiles.iter().all(|&(cell, gid)| allowed.contains(cell) && variations.pool.contains(&gid)));
    }
}
