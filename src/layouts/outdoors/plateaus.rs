//! Plateaus. They are made of blocks, so that rims and faces always have room.

use crate::grid::{Cell, Mask, Rect, Size};
use crate::tiling::Outline;
use crate::tiling::mending::without_saddles;

/// The cells across a block.
const BLOCK: i32 = 2;
/// How much higher than the first level of plateaus the second lies, in standard deviations of the hills.
pub(super) const SECOND_LEVEL: f32 = 0.9;

/// The blocks of one map.
#[derive(Clone, Copy)]
pub(super) struct Blocks {
    cells: Size,
}

impl Blocks {
    pub fn of_map(cells: Size) -> Self {
        Self { cells }
    }

    pub fn size(self) -> Size {
        Size::new((self.cells.width + BLOCK - 1) / BLOCK, (self.cells.height + BLOCK - 1) / BLOCK)
    }

    /// Those with any of `cells`.
    pub fn touching(self, cells: &Mask) -> Mask {
        let mut blocks = Mask::new(self.size());
        for run in cells.runs() {
            let first = run.x / BLOCK;
            blocks.insert_rect(Rect::new(first, run.y / BLOCK, (run.right() - 1) / BLOCK + 1 - first, 1));
        }
        blocks
    }

    /// Those under `corners`, with the narrow gaps between them.
    pub fn under(self, corners: &Mask) -> Mask {
        self.touching(&Outline(corners.clone()).covered()).grown(1).shrunk(1)
    }

    fn cells(self, blocks: &Mask) -> Mask {
        let mut cells = Mask::new(self.cells);
        blocks
            .runs()
            .for_each(|run| cells.insert_rect(Rect::new(run.x * BLOCK, run.y * BLOCK, run.width * BLOCK, BLOCK)));
        cells
    }
}

/// What decides the plateaus of one map.
pub(super) struct Uplands<'a> {
    /// For each level, the corners that are high enough.
    pub high: &'a [Mask; 2],
    /// The blocks of a plateau that the map ends in.
    pub rim: Option<&'a Mask>,
    /// The cells that all plateaus keep off, and those that all but the rim do.
    pub ways: &'a Mask,
    pub low: &'a Mask,
    /// Cells that are dug out afterwards, which changes nothing far from them.
    pub cutting: Option<&'a Mask>,
}

impl Uplands<'_> {
    /// The cells of each level, from the lowest.
    pub fn plateaus(&self) -> Vec<Mask> {
        let (blocks, mended) = (Blocks::of_map(self.low.size()), |blocks| without_saddles(&blocks, Cell::default()));
        let ways = blocks.touching(self.ways);
        let rim = self.rim.cloned().unwrap_or(Mask::new(blocks.size())) - &ways;
        // No ramp leads up the rim, so it is kept apart from the plateaus that have one.
        let first = blocks.under(&self.high[0]) - &blocks.touching(self.low) - &ways - &rim.grown(3);
        let mut first = mended(first.shrunk(1).grown(1) | &rim);
        let second = blocks.under(&self.high[1]) & &(first.clone() - &rim).shrunk(3);
        let mut second = mended(second.shrunk(1).grown(1));
        if let Some(cutting) = self.cutting.map(|cells| blocks.touching(cells)) {
            (first, second) = (mended(first - &cutting), mended(second - &cutting.grown(3)));
        }
        [first, second].iter().filter(|level| !level.is_empty()).map(|level| blocks.cells(level)).collect()
    }
}
