//! The surfaces of open country: terrain over the ground, cliffs, fences, roads of several ranks, and bridges.

use std::sync::Arc;

use super::walls::{WallLook, Walls};
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::pack::{Brush, Element, ElementId, LineBrush};
use crate::tiling::Outline;

/// A terrain that lies over the ground. Those with one `layer` keep clear of each other.
#[derive(Debug)]
pub(crate) struct Overlay {
    pub layer: &'static str,
    pub brush: Brush,
    pub outline: Outline,
}

/// One level of plateaus. Their rims and faces are walls around the land below.
#[derive(Debug)]
pub(crate) struct Cliffs {
    pub look: Arc<WallLook>,
    pub plateau: Mask,
    /// Where ramps take their place.
    pub gaps: Mask,
}

impl Cliffs {
    pub fn walls(plateau: &Mask) -> Walls {
        Walls { floor: !plateau.clone(), has_faces: true, outside: None }
    }

    /// The rim of `plateau`, and the faces under it.
    pub fn rim_and_faces(plateau: &Mask) -> [Mask; 2] {
        let walls = Self::walls(plateau);
        [walls.floor.grown(1) & plateau, walls.floor.clone() - &walls.walkable()]
    }
}

/// Solid lines of one kind: a fence, a hedge or a town wall.
#[derive(Debug)]
pub(crate) struct Fence {
    pub brush: Arc<LineBrush>,
    pub cells: Mask,
}

/// One network of roads and footpaths.
#[derive(Debug)]
pub(crate) struct Ways {
    /// With the shape that the edge tiles outline, which may have more cells than are `road`.
    pub road: Option<(Brush, Mask)>,
    /// The corners of the road, if they are not just those around that shape.
    pub outline: Option<Outline>,
    pub trail: Option<Arc<LineBrush>>,
    pub roads: Mask,
    pub trails: Mask,
    /// No edge tile lies here.
    pub without_edges: Mask,
    /// The cells that the network was to join.
    pub stops: Vec<Cell>,
}

/// A bridge: an element that is stretched by repeating its inner part.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub element: ElementId,
    pub area: Rect,
    pub along: Direction,
    /// The element is drawn for the other direction.
    pub is_transposed: bool,
}

impl Span {
    /// Each of its cells, with the cell of an element of `size` that serves it.
    pub fn parts(self, size: Size) -> impl Iterator<Item = (Cell, Cell)> {
        let stretch = |at: i32, length: i32, own: i32| match at {
            0 => 0,
            _ if at == length - 1 => own - 1,
            _ => (1 + (at - 1) % (own - 2).max(1)).min(own - 1),
        };
        self.area.cells().map(move |cell| {
            let (Cell { x, y }, Rect { width, height, .. }) = (cell - self.area.origin(), self.area);
            let part = match (self.along.is_vertical(), self.is_transposed) {
                (false, _) => Cell::new(stretch(x, width, size.width), y),
                (true, false) => Cell::new(x, stretch(y, height, size.height)),
                (true, true) => Cell::new(stretch(y, height, size.width), x),
            };
            (cell, part)
        })
    }

    pub fn rails(self, element: &Element) -> impl Iterator<Item = Cell> {
        self.parts(element.size).filter(|&(_, part)| element.solid.contains(part)).map(|(cell, _)| cell)
    }
}
