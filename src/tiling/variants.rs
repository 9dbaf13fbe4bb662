//! The choice among tiles that can stand for each other.

use crate::format::Gid;
use crate::grid::{Cell, Mask};
use crate::pack::Choice;
use crate::random::Seed;

/// Picks by the seed and the cell's place in the world alone, so a part that is painted by itself equals that part of
/// the whole.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Variants {
    pub seed: Seed,
    /// Where in the world the top left cell lies.
    pub origin: Cell,
}

impl Variants {
    #[inline]
    pub fn pick(self, choice: &Choice, cell: Cell) -> Gid {
        choice.pick(self.seed.at(self.origin.x + cell.x, self.origin.y + cell.y))
    }

    /// Paints `cells` with `choice` into `tiles`, which has a tile for each cell of the map.
    pub fn fill(self, tiles: &mut [Gid], cells: &Mask, choice: &Choice) {
        let has_variants = choice.gids().nth(1).is_some();
        for run in cells.runs() {
            let row = &mut tiles[cells.size().index(run.origin())..][..run.width as usize];
            match has_variants {
                true => (run.x..).zip(row).for_each(|(x, gid)| *gid = self.pick(choice, Cell::new(x, run.y))),
                false => row.fill(choice.pick(0)),
            }
        }
    }
}
