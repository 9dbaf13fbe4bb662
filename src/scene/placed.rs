//! A copy of an element on a scene.

use crate::grid::Rect;
use crate::pack::ElementId;

/// One copy of an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub element: ElementId,
    /// The element's whole rectangle.
    pub area: Rect,
    /// From 0; no two copies of an element on one map share it.
    pub number: u32,
}
