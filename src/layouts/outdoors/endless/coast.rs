//! The coast. Between the middles of three districts the land is a plane, and the noise on it is too weak to flood the
//! line between two on land, or to dry that between two at sea. So a landmass is the districts that touch.

use super::atlas::Atlas;
use super::district::{District, SIDE};
use crate::grid::{Cell, Grid, Rect};
use crate::noise::Noise;

/// The least height of a district's middle, and the most that noise adds or takes, in about the cells to the shore.
const LEAST: f32 = 46.0;
const ROUGHNESS: f32 = 42.0;

impl Atlas {
    /// About how many cells `corner` lies inland; negative at sea.
    pub fn inland(&self, corner: Cell) -> f32 {
        self.plane(corner) + softened(self.bays().at(corner), self.coves().at(corner))
    }

    /// [`Atlas::inland`] for all of `corners`; none if they are far from any sea.
    pub fn inland_over(&self, corners: Rect) -> Option<Grid<f32>> {
        if District::overlapping(corners.grown(SIDE)).all(|district| self.is_land(district)) {
            return None;
        }
        let (mut field, coves) = (self.bays().over(corners), self.coves().over(corners));
        for (corner, (value, &cove)) in corners.cells().zip(field.values_mut().iter_mut().zip(coves.values())) {
            *value = self.plane(corner) + softened(*value, cove);
        }
        Some(field)
    }

    fn bays(&self) -> Noise {
        Noise::new(self.seed.branch("bays"), 71, 2)
    }

    fn coves(&self) -> Noise {
        Noise::new(self.seed.branch("coves"), 23, 2)
    }

    fn plane(&self, corner: Cell) -> f32 {
        let along = 2 * corner.x - corner.y;
        let first = Cell::new(along.div_euclid(2 * SIDE), corner.y.div_euclid(SIDE));
        let (east, south) =
            (along.rem_euclid(2 * SIDE) as f32 / (2 * SIDE) as f32, corner.y.rem_euclid(SIDE) as f32 / SIDE as f32);
        let of = |x, y| {
            let height = self.height(District(first.offset(x, y)));
            (45.0 * height).clamp(-40.0, 40.0) + if height > 0.0 { LEAST } else { -LEAST }
        };
        match east + south < 1.0 {
            true => of(0, 0) * (1.0 - east - south) + of(1, 0) * east + of(0, 1) * south,
            false => of(1, 1) * (east + south - 1.0) + of(1, 0) * (1.0 - south) + of(0, 1) * (1.0 - east),
        }
    }
}

/// It stays within the roughness, and keeps its coves where the bays are at their limit.
fn softened(bays: f32, coves: f32) -> f32 {
    ROUGHNESS * (0.68 * bays / (0.9 + bays * bays).sqrt() + 0.32 * coves / (2.0 + coves * coves).sqrt())
}
