//! The ground, and the variations scattered on it.

use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Mask, Size};
use crate::pack::Choice;
use crate::random::{Random, Seed};
use crate::world::VariationPromise;

/// A whole layer of `fill`.
pub(crate) fn filled(size: Size, fill: &Choice, seed: Seed) -> Cells {
    let mut gids = vec![fill.pick(0); size.area()];
    if fill.gids().nth(1).is_some() {
        for (y, row) in (0..).zip(gids.chunks_mut(size.width as usize)) {
            (0..).zip(row).for_each(|(x, gid)| *gid = fill.pick(seed.at(x, y)));
        }
    }
    Cells::dense(size, gids)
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
        let (share, mut left) = (self.percentage / 100.0, area.count());
        let mut wanted = (left as f64 * share).round() as usize;
        if self.pool.is_empty() || wanted == 0 {
            return None;
        }
        // Taking each cell with the chance `wanted / left` gives exactly the share, evenly spread.
        let mut tiles = Vec::with_capacity(wanted);
        for cell in area.cells() {
            if random.below(left) < wanted {
                tiles.push((cell + origin, self.pool[random.below(self.pool.len())]));
                wanted -= 1;
            }
            left -= 1;
        }
        let promise = VariationPromise { layer: name.to_owned(), pool: self.pool.to_vec(), share, area, origin };
        Some((Layer::of_tiles(name, Cells::sparse(size, tiles)), promise))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Rect;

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
