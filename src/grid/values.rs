//! One value for each cell.

use std::ops::{Index, IndexMut};

use super::{Cell, Rect, Size};

/// A flat grid. Indexing a cell outside it is a bug; [`Grid::get`] asks safely.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn new(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    /// `values` has one for each cell, in reading order.
    pub fn of_values(size: Size, values: Vec<T>) -> Self {
        debug_assert_eq!(values.len(), size.area());
        Self { size, values }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.size.contains(cell).then(|| self[cell])
    }

    /// All values, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// The values of `run`, which lies in one row of the grid.
    pub fn row_mut(&mut self, run: Rect) -> &mut [T] {
        let start = self.size.index(run.origin());
        &mut self.values[start..start + run.width as usize]
    }

    /// The part inside `area`, which lies in the grid.
    pub fn cropped(&self, area: Rect) -> Self {
        let mut values = Vec::with_capacity(area.size().area());
        for y in area.y..area.bottom() {
            values.extend_from_slice(&self.values[self.size.index(Cell::new(area.x, y))..][..area.width as usize]);
        }
        Self { size: area.size(), values }
    }

    /// Sets the part of `area` that lies inside.
    pub fn fill(&mut self, area: Rect, value: T) {
        let area = area.intersection(self.size.rect());
        for y in (area.y..area.bottom()).filter(|_| !area.is_empty()) {
            self.row_mut(Rect { y, ..area }).fill(value);
        }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}
