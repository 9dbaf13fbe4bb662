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
        self.plane(corner).after(0) + softened(self.bays().at(corner), self.coves().at(corner))
    }

    /// [`Atlas::inland`] for all of `corners`; none if they are far from any sea.
    pub fn inland_over(&self, corners: Rect) -> Option<Grid<f32>> {
        if District::overlapping(corners.grown(SIDE)).all(|district| self.is_land(district)) {
            return None;
        }
        let (mut field, coves) = (self.bays().over(corners), self.coves().over(corners));
        field.values_mut().iter_mut().zip(coves.values()).for_each(|(value, &cove)| *value = softened(*value, cove));
        for (y, mut row) in (corners.y..).zip(field.values_mut().chunks_mut(corners.width as usize)) {
            while !row.is_empty() {
                let plane = self.plane(Cell::new(corners.right() - row.len() as i32, y));
                let run = row.split_off_mut(..plane.columns().min(row.len())).unwrap_or_default();
                (0..).zip(run).for_each(|(steps, value)| *value += plane.after(steps));
            }
        }
        Some(field)
    }

    fn bays(&self) -> Noise {
        Noise::new(self.seed.branch("bays"), 71, 2)
    }

    fn coves(&self) -> Noise {
        Noise::new(self.seed.branch("coves"), 23, 2)
    }

    fn plane(&self, corner: Cell) -> Plane {
        let along = 2 * corner.x - corner.y;
        let first = Cell::new(along.div_euclid(2 * SIDE), corner.y.div_euclid(SIDE));
        let of = |(x, y)| {
            let height = self.height(District(first.offset(x, y)));
            (45.0 * height).clamp(-40.0, 40.0) + if height > 0.0 { LEAST } else { -LEAST }
        };
        let south = corner.y.rem_euclid(SIDE) as f32 / SIDE as f32;
        Plane { heights: [(0, 0), (1, 0), (0, 1), (1, 1)].map(of), along: along.rem_euclid(2 * SIDE), south }
    }
}

/// The land between the middles of four districts, from one corner eastward.
struct Plane {
    heights: [f32; 4],
    /// In half cells from its western side.
    along: i32,
    south: f32,
}

impl Plane {
    /// How many corners lie on it.
    fn columns(&self) -> usize {
        ((2 * SIDE - self.along + 1) / 2) as usize
    }

    fn after(&self, steps: i32) -> f32 {
        let (east, south) = ((self.along + 2 * steps) as f32 / (2 * SIDE) as f32, self.south);
        let [north_west, north_east, south_west, south_east] = self.heights;
        match east + south < 1.0 {
            true => north_west * (1.0 - east - south) + north_east * east + south_west * south,
            false => south_east * (east + south - 1.0) + north_east * (1.0 - south) + south_west * (1.0 - east),
        }
    }
}

/// It stays within the roughness, and keeps its coves where the bays are at their limit.
fn softened(bays: f32, coves: f32) -> f32 {
    ROUGHNESS * (0.68 * bays / (0.9 + bays * bays).sqrt() + 0.32 * coves / (2.0 + coves * coves).sqrt())
}
