//! The cells that a shape on an object layer covers.

use crate::format::{Object, Shape};
use crate::grid::{Cell, Rect, Size};

/// The runs of cells `within` a map whose middles lie inside `object`. A point, a line or a tile has none.
pub(crate) fn cells_inside(object: &Object, tile_size: Size, within: Rect) -> Vec<Rect> {
    let bounds = object.bounds(Object::USUAL_ANCHOR).cells(tile_size).intersection(within);
    let back = Object { rotation: -object.rotation, ..Object::default() };
    let is_inside = |cell: Cell| {
        let middle = |at: i32, side: i32| (f64::from(at) + 0.5) * f64::from(side);
        let from_origin = (middle(cell.x, tile_size.width) - object.x, middle(cell.y, tile_size.height) - object.y);
        holds(object, if object.rotation == 0.0 { from_origin } else { back.turned(from_origin) })
    };
    let mut runs: Vec<Rect> = Vec::new();
    for cell in bounds.cells().filter(|&cell| is_inside(cell)) {
        match runs.last_mut().filter(|run| Cell::new(run.right(), run.y) == cell) {
            Some(run) => run.width += 1,
            None => runs.push(cell.into()),
        }
    }
    runs
}

/// Whether `object`, before it is turned, has the point that lies `x` and `y` from its position.
fn holds(object: &Object, (x, y): (f64, f64)) -> bool {
    let (width, height) = (object.width, object.height);
    let (across, down) = ((x - width / 2.0).abs(), (y - height / 2.0).abs());
    match &object.shape {
        Shape::Rectangle => (0.0..width).contains(&x) && (0.0..height).contains(&y),
        Shape::Ellipse => across * across / (width * width) + down * down / (height * height) < 0.25,
        Shape::Capsule => {
            let radius = width.min(height) / 2.0;
            let (across, down) = ((across - width / 2.0 + radius).max(0.0), (down - height / 2.0 + radius).max(0.0));
            across * across + down * down < radius * radius
        }
        Shape::Polygon(points) => {
            let sides = points.iter().zip(points.iter().cycle().skip(1));
            let passes_on_the_right = |&(one, other): &(&(f64, f64), &(f64, f64))| {
                (one.1 > y) != (other.1 > y) && x < one.0 + (y - one.1) / (other.1 - one.1) * (other.0 - one.0)
            };
            sides.filter(passes_on_the_right).count() % 2 == 1
        }
        Shape::Point | Shape::Polyline(_) | Shape::Tile(_) | Shape::Text(..) => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Mask;

    #[test]
    fn rectangles_ellipses_and_polygons_cover_the_cells_whose_middles_they_hold() {
        let covered = |object: Object| {
            let runs = cells_inside(&object, Size::new(10, 10), Rect::new(0, 0, 4, 4));
            Mask::of_cells(Size::new(4, 4), runs.into_iter().flat_map(Rect::cells))
        };
        let whole = Object { width: 40.0, height: 40.0, ..Object::default() };
        assert_eq!(covered(Object { shape: Shape::Ellipse, ..whole.clone() }), Mask::parse(".##. #### #### .##."));
        let triangle = Shape::Polygon(vec![(0.0, 0.0), (42.0, 0.0), (0.0, 42.0)]);
        assert_eq!(covered(Object { shape: triangle, ..whole.clone() }), Mask::parse("#### ###. ##.. #..."));
        let turned = Object { x: 20.0, height: 10.0, rotation: 90.0, ..whole };
        assert_eq!(covered(turned), Mask::parse(".#.. .#.. .#.. .#.."));
    }
}
