//! The outline of one copy of a spot.

use super::Standard;
use crate::grid::{Cell, Mask, Size};
use crate::noise;
use crate::placing::candidates::rim;
use crate::random::{Random, Seed};

/// Gives each copy of a spot its outline.
pub trait SpotGenerator: Send + Sync {
    /// The spot's floor, in a mask of the request's size. The part that is joined to the middle cell is kept, and its
    /// holes are filled.
    fn outline(&self, request: &SpotRequest<'_>) -> Mask;
}

/// What a [`SpotGenerator`] is asked, once for each copy.
#[derive(Clone, Copy, Debug)]
pub struct SpotRequest<'a> {
    pub(crate) key: &'a str,
    pub(crate) size: Size,
    pub(crate) percentage: f64,
    pub(crate) has_faces: bool,
    pub(crate) seed: Seed,
}

impl SpotRequest<'_> {
    /// The spot's key in `groundSpots`.
    pub fn key(&self) -> &str {
        self.key
    }

    /// The room that its floor has, inside its edge tiles and walls.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its `markPercentage`: how much of that room it is meant to fill.
    pub fn percentage(&self) -> f64 {
        self.percentage
    }

    /// Chance for this copy.
    pub fn random(&self) -> Random {
        self.seed.stream("outline")
    }

    /// One region without holes that covers the middle.
    pub(crate) fn put_to(&self, stage: &dyn SpotGenerator) -> Mask {
        let (whole, centre) = (self.size.rect(), self.size.rect().centre());
        let mut shape = stage.outline(self).cropped(whole);
        shape.insert(centre);
        !(!shape.flood([centre])).flood(rim(whole))
    }
}

impl SpotGenerator for Standard {
    fn outline(&self, request: &SpotRequest<'_>) -> Mask {
        // Wall faces look ragged on an outline that moves cell by cell.
        blob(request.size, request.percentage, if request.has_faces { 2 } else { 1 }, request.seed)
    }
}

/// About `percentage` of `size`, with an outline that moves in steps of `grain` cells.
fn blob(size: Size, percentage: f64, grain: i32, seed: Seed) -> Mask {
    if percentage >= 100.0 {
        return !Mask::new(size);
    }
    let coarse = Size::new((size.width + grain - 1) / grain, (size.height + grain - 1) / grain);
    let bumps = noise::field(seed, coarse, (coarse.width.min(coarse.height) / 3).max(2), 2);
    let remoteness = |cell: Cell| {
        let from_centre = |at: i32, length: i32| (2 * at + 1 - length) as f32 / length as f32;
        let (x, y) = (from_centre(cell.x, coarse.width), from_centre(cell.y, coarse.height));
        // Without the last term, a large share would press the outline flat against the box.
        let to_the_rim = x.abs().max(y.abs());
        (x * x + y * y) * 0.3 + bumps[cell] * to_the_rim * 1.2 + to_the_rim * to_the_rim * to_the_rim * 0.6
    };
    let scores: Vec<f32> = coarse.rect().cells().map(remoteness).collect();
    let wanted = ((scores.len() as f64 * percentage / 100.0) as usize).clamp(1, scores.len());
    let limit = *scores.clone().select_nth_unstable_by(wanted - 1, f32::total_cmp).1;
    let inside = |cell: &Cell| scores[coarse.index(Cell::new(cell.x / grain, cell.y / grain))] <= limit;
    Mask::of_cells(size, size.rect().cells().filter(inside))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_outline_becomes_one_region_without_holes() {
        struct Ragged;
        impl SpotGenerator for Ragged {
            fn outline(&self, _: &SpotRequest<'_>) -> Mask {
                Mask::parse("###.#. #.#... ##.... ......")
            }
        }
        let request =
            SpotRequest { key: "lake", size: Size::new(5, 5), percentage: 50.0, has_faces: false, seed: Seed(0) };
        assert_eq!(request.put_to(&Ragged), Mask::parse("###.. ###.. ###.. ..... ....."));
    }

    #[test]
    fn a_blob_is_one_region_of_about_its_share() {
        for (seed, percentage) in (0..30).map(Seed).zip([30.0, 60.0, 85.0].into_iter().cycle()) {
            let (size, has_faces) = (Size::new(28, 18), seed.0 % 2 == 1);
            let shape = SpotRequest { key: "lake", size, percentage, has_faces, seed }.put_to(&Standard);
            assert_eq!(shape.regions().len(), 1);
            assert!((shape.count() as f64 / 5.04 - percentage).abs() < 6.0, "{percentage}: {shape:?}");
        }
    }
}
