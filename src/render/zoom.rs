//! From the pixels of a map to those of its picture.

use crate::grid::{Cell, Size};

/// No scaled position lies further from 0, so that sums of a few cannot overflow.
const FAR: f64 = (1 << 28) as f64;

/// Factors across and down.
#[derive(Clone, Copy)]
pub(super) struct Zoom(pub f64, pub f64);

impl Zoom {
    pub fn point(self, x: f64, y: f64) -> Cell {
        let whole = |position: f64| (position + 0.5).floor().clamp(-FAR, FAR) as i32;
        Cell::new(whole(x * self.0), whole(y * self.1))
    }

    /// At least one pixel each way.
    pub fn extent(self, (width, height): (f64, f64)) -> Size {
        let corner = self.point(width, height);
        Size::new(corner.x.max(1), corner.y.max(1))
    }

    pub fn size(self, size: Size) -> Size {
        self.extent((size.width.into(), size.height.into()))
    }
}
