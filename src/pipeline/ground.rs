//! The ground, and the variations scattered on it.

use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Mask, Rect, Size};
use crate::pack::Choice;
use crate::random::{Random, Seed};
use crate::world::VariationPromise;

/// A whole layer of `choice`.
pub(crate) fn filled(size: Size, choice: &Choice, seed: Seed) -> Cells {
    let mut gids = vec![Gid::EMPTY; size.area()];
    fill(&mut gids, &!Mask::new(size), Some(choice), seed);
    Cells::dense(size, gids)
}

/// Paints `cells` with `choice`, if there is one, into `tiles`, which has a tile for each cell of the map.
pub(crate) fn fill(tiles: &mut [Gid], cells: &Mask, choice: Option<&Choice>, seed: Seed) {
    let Some(choice) = choice else { return };
    let has_variants = choice.gids().nth(1).is_some();
    for run in cells.runs() {
        let row = &mut tiles[cells.size().index(run.origin())..][..run.width as usize];
        match has_variants {
            true => (run.x..).zip(row).for_each(|(x, gid)| *gid = choice.pick(seed.at(x, run.y))),
            false => row.fill(choice.pick(0)),
        }
    }
}

/// Scatters tiles from a pool over a share of some cells.
#[derive(Clone, Copy)]
pub(crate) struct Variations<'a> {
    pub pool: &'a [Gid],
    pub percentage: f64,
}

impl Variations<'_> {
    /// The layer `name` of a map of `size`, with variations on `area`, whose top left is `origin`; none if it is empty.
    pub fn scatter(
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
        Some((Layer::of_tiles(name, Cells::sparse(size, tiles)), promise))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variations_take_exactly_their_share_of_the_allowed_cells() {
        let (size, allowed) = (Size::new(30, 30), Rect::new(0, 0, 20, 10));
        let variations = Variations { pool: &[Gid(7), Gid(8)], percentage: 15.0 };
        let area = (Mask::of_rect(size, allowed), Cell::default());
        let (layer, _) = variations.scatter("tufts", size, area, Seed(1).stream("tufts")).unwrap();
        let tiles: Vec<_> = layer.cells().unwrap().tiles().collect();
        assert_eq!(tiles.len(), 30);
        assert!(tiles.iter().all(|&(cell, gid)| allowed.contains(cell) && variations.pool.contains(&gid)));
    }
}
