//! The height of the land at each corner of the map's cells.

use super::bands::Bands;
use crate::grid::{Grid, Size};
use crate::noise;
use crate::random::Seed;
use crate::tiling::{Corners, TerrainIndex};

/// The number of distinct heights.
pub(super) const LEVELS: usize = 4096;
/// Ripples finer than this many cells only fray the outlines.
const FINEST_RIPPLE: i32 = 5;
/// How much of the range of heights the fall toward the edge takes, on a full island.
const FULL_FALL: f32 = 0.42;

pub(super) struct Heights(pub Grid<u16>);

impl Heights {
    /// Hills about `scale` cells apart, on a map of `size`, that sink toward its edge by `island`, from 0 to 1.
    pub fn new(seed: Seed, size: Size, scale: i32, island: f32) -> Self {
        let lattice = Size::new(size.width + 1, size.height + 1);
        let octaves = (scale / FINEST_RIPPLE).max(1).ilog2().min(5) + 1;
        let hills = noise::field(seed, lattice, scale.max(2), octaves);
        let squared = |cells: i32| -> Vec<f32> {
            (0..=cells).map(|at| (2 * at - cells) as f32 / cells as f32).map(|off| off * off).collect()
        };
        let (across, down, fall) = (squared(size.width), squared(size.height), FULL_FALL * island);
        let mut heights = Grid::new(lattice, 0);
        // Bays and headlands of their own keep the coast from following the map's edge.
        let bays = noise::field(
            seed.branch("bays"),
            lattice,
            (size.width.min(size.height) / 5).max(2),
            u32::from(island > 0.0) * 2,
        );
        let noises = hills.values().chunks(across.len()).zip(bays.values().chunks(across.len()));
        for ((row, (hills, bays)), y) in heights.values_mut().chunks_mut(across.len()).zip(noises).zip(down) {
            for ((height, (hill, bay)), x) in row.iter_mut().zip(hills.iter().zip(bays)).zip(&across) {
                // `inland` is 1 in the middle and 0 along the edge, where everything sinks however high the hills.
                let (dome, inland) = (1.0 - (x + y) / 2.0, (1.0 - x) * (1.0 - y));
                let offshore = (1.0 - inland * (0.2 + 4.0 * bay * bay + inland * inland)).max(0.0);
                let sunk = island * offshore * offshore;
                *height = ((hill * (1.0 - fall) + dome * fall) * (1.0 - sunk) * (LEVELS - 1) as f32) as u16;
            }
        }
        Self(heights)
    }

    /// The corners cut into bands, at the heights that give each its share.
    pub fn banded(&self, bands: &Bands<'_>) -> Corners {
        let mut counts = vec![0u32; LEVELS];
        self.0.values().iter().for_each(|&height| counts[usize::from(height)] += 1);
        let total = self.0.values().len() as f64;
        let (mut terrain, mut reached, mut below) = (0, bands.terrains[0].share, 0.0);
        let terrain_of = |&count: &u32| {
            while (below + f64::from(count) / 2.0) / total > reached && terrain + 1 < bands.terrains.len() {
                terrain += 1;
                reached += bands.terrains[terrain].share;
            }
            below += f64::from(count);
            terrain as TerrainIndex
        };
        let terrains: Vec<TerrainIndex> = counts.iter().map(terrain_of).collect();
        let mut corners = Grid::new(self.0.size(), 0);
        corners
            .values_mut()
            .iter_mut()
            .zip(self.0.values())
            .for_each(|(terrain, &height)| *terrain = terrains[usize::from(height)]);
        Corners(corners)
    }
}
