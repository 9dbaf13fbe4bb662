//! Reshapes a patch of one terrain until the usual 13 tiles can draw it.
//!
//! It works on the corner grid of [`Corners::around`](super::Corners::around), held as one mask for each of a cell's
//! four corners. Most sets lack the two tiles with terrain at opposite corners only.

use crate::grid::{Cell, Mask};

/// For each cell, which of its corners touch a patch.
struct Touching {
    top_left: Mask,
    top_right: Mask,
    bottom_left: Mask,
    bottom_right: Mask,
}

impl Touching {
    fn patch(patch: &Mask) -> Self {
        let (left, right) = (patch.shifted(1, 0) | patch, patch.shifted(-1, 0) | patch);
        Self {
            top_left: left.shifted(0, 1) | &left,
            top_right: right.shifted(0, 1) | &right,
            bottom_left: left.shifted(0, -1) | &left,
            bottom_right: right.shifted(0, -1) | &right,
        }
    }

    fn all(self) -> Mask {
        self.top_left & &self.top_right & &self.bottom_left & &self.bottom_right
    }

    fn diagonals(&self) -> Mask {
        let falling = (self.top_left.clone() & &self.bottom_right) - &self.top_right - &self.bottom_left;
        let rising = (self.top_right.clone() & &self.bottom_left) - &self.top_left - &self.bottom_right;
        falling | &rising
    }
}

/// `patch` with its one-cell gaps paved, and joined wherever two parts would meet diagonally across a cell.
pub(crate) fn mended(patch: &Mask) -> Mask {
    let mut patch = patch.clone();
    // Each round adds cells, so the map's size bounds the loop; in practice it runs once or twice.
    loop {
        let touching = Touching::patch(&patch);
        let diagonals = touching.diagonals();
        patch = touching.all();
        if diagonals.is_empty() {
            return patch;
        }
        patch = patch | &diagonals.shifted(0, -1) | &diagonals.shifted(0, 1) | &diagonals;
    }
}

/// The cells that `patch` touches at two opposite corners only.
pub(crate) fn diagonals(patch: &Mask) -> Mask {
    Touching::patch(patch).diagonals()
}

/// `points` changed so that no square of four has just two opposite ones. `origin` is where in the world the first lies.
///
/// It takes one pass and looks one point far, so any part of a world is mended as it would be in the whole. The points
/// of even rows and columns stay. A point between two of those follows them where they agree. The middle of four then
/// differs from any that stands alone, and two that stand alone are always alike.
pub(crate) fn without_saddles(points: &Mask, origin: Cell) -> Mask {
    if points.is_empty() {
        return points.clone();
    }
    let class = |x: i32, y: i32| Mask::every_other(points.size(), Cell::new(x - origin.x, y - origin.y));
    let between = |dx, dy| {
        let (one, other) = (points.shifted(dx, dy), points.shifted(-dx, -dy));
        ((one.clone() & &other) | &((one | &other) & points)) & &class(dx, dy)
    };
    let frame = (class(0, 0) & points) | &between(1, 0) | &between(0, 1);
    let mut middles = points.clone();
    for (dx, dy) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        let (corner, one, other) = (frame.shifted(dx, dy), frame.shifted(dx, 0), frame.shifted(0, dy));
        middles |= &((one.clone() & &other) - &corner);
        middles -= &(corner - &one - &other);
    }
    frame | &(middles & &class(1, 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::pack::Brush;
    use crate::random::Seed;
    use crate::tiling::{AutoTiler, Corners, Variants};

    #[test]
    fn gaps_are_paved_and_diagonals_joined() {
        assert_eq!(mended(&Mask::parse("#.#..#")), Mask::parse("###..#"));
        assert_eq!(mended(&Mask::parse("#.. ... ..#")), Mask::parse("##. .#. .##"));
    }

    #[test]
    fn one_local_pass_leaves_no_saddle() {
        let (size, mut random) = (Size::new(70, 31), Seed(1).stream("points"));
        let points = Mask::of_cells(size, size.rect().cells().filter(|_| random.chance(0.5)));
        let mended = without_saddles(&points, Cell::default());
        for cell in crate::grid::Rect::new(0, 0, 69, 30).cells() {
            let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| mended.contains(cell.offset(x, y)));
            assert!(!(a == d && b == c && a != b), "{cell}");
        }
        let part = crate::grid::Rect::new(7, 4, 20, 20);
        let (alone, inner) = (without_saddles(&points.cropped(part), part.origin()), part.grown(-1));
        assert_eq!(alone.cropped(inner.moved(Cell::default() - part.origin())), mended.cropped(inner));
    }

    #[test]
    fn thirteen_tiles_draw_any_mended_patch() {
        let (brush, size) = (Brush::sample(), Size::new(70, 30));
        for seed in (0..20).map(Seed) {
            let mut random = seed.stream("patch");
            let patch = mended(&Mask::of_cells(size, size.rect().cells().filter(|_| random.chance(0.05))));
            let tiles = AutoTiler::for_brush(&brush, Variants::default())
                .paint(&Corners::around(&patch), &patch.grown(1))
                .unwrap();
            assert_eq!(Mask::of_cells(size, tiles.iter().filter(|tile| tile.1.0 == 115).map(|tile| tile.0)), patch);
        }
    }
}
