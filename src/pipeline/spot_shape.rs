//! The outline of one copy of a spot.

use crate::grid::{Cell, Mask, Size};
use crate::noise;
use crate::random::Seed;

/// One region without holes that covers about `percentage` of `size`, and its centre. Its outline moves in steps of
/// `grain` cells, since walls look ragged on a finer one.
pub(crate) fn blob(size: Size, percentage: f64, grain: i32, seed: Seed) -> Mask {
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
    let centre = size.rect().centre();
    let shape = Mask::of_cells(size, size.rect().cells().filter(inside).chain([centre])).flood([centre]);
    !(!shape).flood(super::candidates::rim(size.rect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blob_is_one_region_of_about_its_share() {
        for (seed, percentage) in (0..30).map(Seed).zip([30.0, 60.0, 85.0].into_iter().cycle()) {
            let shape = blob(Size::new(28, 18), percentage, 1 + seed.0 as i32 % 2, seed);
            assert_eq!(shape.regions().len(), 1);
            assert!((shape.count() as f64 / 5.04 - percentage).abs() < 6.0, "{percentage}: {shape:?}");
        }
    }
}
