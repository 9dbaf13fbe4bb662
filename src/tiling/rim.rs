//! Lets a terrain that is drawn run on into an area, and there give way to a new one, so that no outline shows where.

use crate::grid::{Cell, Grid, Mask, Rect};
use crate::noise::Noise;
use crate::random::Seed;

/// No drawn terrain has a say farther from the drawn corners.
const DEEPEST: u8 = 26;

/// The corners that are drawn, and those near them.
#[derive(Debug)]
pub(crate) struct Rim {
    pub fixed: Mask,
    /// For each corner, the steps to the nearest that is fixed, up to one more than [`DEEPEST`].
    pub depths: Grid<u8>,
    /// The corners that are near, the nearest first.
    near: Vec<Cell>,
    /// The depth at which a drawn terrain has no more say, on average.
    reach: f32,
}

impl Rim {
    /// `loose` are the corners that are to be settled.
    pub fn new(fixed: Mask, loose: &Mask) -> Self {
        let (mut depths, mut near, mut reached) = (Grid::new(fixed.size(), DEEPEST + 1), Vec::new(), fixed.clone());
        fixed.runs().for_each(|run| depths.fill(run, 0));
        for depth in 1..=DEEPEST {
            let ring = (reached.grown(1) - &reached) & loose;
            ring.runs().for_each(|run| depths.fill(run, depth));
            near.extend(ring.cells());
            reached |= &ring;
        }
        let deepest = near.last().map_or(0, |&corner| depths[corner]);
        Self { fixed, depths, near, reach: (0.9 * f32::from(deepest)).clamp(3.0, 14.0) }
    }

    /// The corners of a terrain that is `drawn` at the fixed ones, and `own` far from those.
    pub fn blend(&self, own: &Mask, drawn: &Mask, seed: Seed) -> Mask {
        let (size, drawn) = (self.fixed.size(), drawn.clone() & &self.fixed);
        let mut blended = self.forced(own, &drawn);
        if blended.is_empty() || self.near.is_empty() {
            return blended;
        }
        let noise = |name, wavelength| Noise::new(seed.branch(name), wavelength, 1).over(size.rect());
        let (reaches, leans, frays) = (noise("reach", 12), noise("lean", 9), noise("fray", 4));
        // From -1 to 1: how much of what is drawn nearby has the terrain.
        let mut pulls = Grid::new(size, -1.0_f32);
        drawn.runs().for_each(|run| pulls.fill(run, 1.0));
        for &corner in &self.near {
            let (depth, mut sum, mut weights) = (self.depths[corner], 0.0, 0.0);
            let around = Rect::from(corner).grown(2).intersection(size.rect());
            for other in around.cells().filter(|&other| self.depths[other] < depth) {
                // A shape that leans does not run straight in.
                let lean = 0.3 * leans[corner] * (other.x - corner.x + other.y - corner.y) as f32;
                let weight = (1.0 + lean).max(0.1) / other.distance(corner) as f32;
                (sum, weights) = (sum + weight * pulls[other], weights + weight);
            }
            pulls[corner] = sum / weights;
            let reach = (self.reach * (1.0 + 0.45 * reaches[corner])).clamp(2.5, f32::from(DEEPEST));
            let share = (f32::from(depth) / reach).min(1.0);
            let fray = 0.12 * frays[corner].clamp(-2.0, 2.0) * f32::from(depth.min(3));
            let own = if own.contains(corner) { 1.8 } else { -1.0 };
            match (1.0 - share) * (pulls[corner] + fray) + share * own > 0.0 {
                true => blended.insert(corner),
                false => blended.remove(corner),
            }
        }
        blended
    }

    /// `own`, but as `drawn` at the fixed corners.
    pub fn forced(&self, own: &Mask, drawn: &Mask) -> Mask {
        (own.clone() - &self.fixed) | &(drawn.clone() & &self.fixed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    #[test]
    fn a_wide_shape_runs_on_unevenly_and_ends() {
        let size = Size::new(60, 40);
        let (fixed, none) = (Mask::of_rect(size, Rect::new(0, 0, 60, 3)), Mask::new(size));
        let blended = Rim::new(fixed.clone(), &!fixed.clone()).blend(&none, &fixed, Seed(1));
        let depths: Vec<usize> = (0..60).map(|x| blended.cells_in(Rect::new(x, 3, 1, 37)).count()).collect();
        let (least, most) = (*depths.iter().min().unwrap(), *depths.iter().max().unwrap());
        assert!(least >= 1 && least + 3 <= most && most < 20, "{depths:?}");
    }
}
