//! Fast ways through the tiles of a layer.

use std::collections::BTreeMap;

use crate::format::{Cells, Gid};
use crate::grid::{Cell, Mask, Rect};

/// A value for some tiles, flips included, looked up in constant time.
pub(super) struct TileTable<T> {
    near: Vec<Option<T>>,
    /// Tiles with numbers so high that a file could make `near` huge.
    far: BTreeMap<Gid, T>,
}

impl<T: Copy> TileTable<T> {
    const NEAR_SLOTS: usize = 1 << 19;

    pub fn new() -> Self {
        Self { near: Vec::new(), far: BTreeMap::new() }
    }

    /// The three flip bits go last, so that low numbers get low slots however they are flipped.
    fn slot(gid: Gid) -> usize {
        gid.0.rotate_left(3) as usize
    }

    pub fn insert(&mut self, gid: Gid, value: T) {
        let slot = Self::slot(gid);
        if slot < Self::NEAR_SLOTS {
            self.near.resize(self.near.len().max(slot + 1), None);
            self.near[slot] = Some(value);
        } else {
            self.far.insert(gid, value);
        }
    }

    #[inline]
    pub fn get(&self, gid: Gid) -> Option<T> {
        match self.near.get(Self::slot(gid)) {
            Some(&value) => value,
            None => self.far.get(&gid).copied(),
        }
    }

    pub fn has(&self, gid: Gid) -> bool {
        self.get(gid).is_some()
    }
}

impl FromIterator<Gid> for TileTable<()> {
    fn from_iter<I: IntoIterator<Item = Gid>>(gids: I) -> Self {
        let mut table = Self::new();
        gids.into_iter().for_each(|gid| table.insert(gid, ()));
        table
    }
}

/// Visits the tiles in reading order, without the division that [`Cells::tiles`] spends on each.
#[inline]
pub(super) fn each_tile(cells: &Cells, mut visit: impl FnMut(Cell, Gid)) {
    let width = cells.size().width as usize;
    cells.indexed().fold((0, 0), |(mut row, mut row_start), (index, gid)| {
        if index - row_start >= width {
            row = index / width;
            row_start = row * width;
        }
        visit(Cell::new((index - row_start) as i32, row as i32), gid);
        (row, row_start)
    });
}

/// Adds to `mask` the cells that hold one of `wanted`.
pub(super) fn add_holding(mask: &mut Mask, cells: &Cells, wanted: &TileTable<()>) {
    match cells.as_dense() {
        Some(gids) => *mask |= &Mask::of_values(cells.size(), gids, |gid| wanted.has(gid) & !gid.is_empty()),
        None => each_tile(cells, |cell, gid| mask.extend(wanted.has(gid).then_some(cell))),
    }
}

/// The runs of `mask` inside `area`, in reading order.
pub(super) fn runs_in(mask: &Mask, area: Rect) -> impl Iterator<Item = Rect> + '_ {
    let area = area.intersection(mask.size().rect());
    (area.y..area.bottom()).flat_map(move |y| {
        let mut x = area.x;
        std::iter::from_fn(move || {
            let start = mask.next_in_row(Cell::new(x, y), true);
            x = mask.next_in_row(Cell::new(start, y), false).min(area.right());
            (start < x).then(|| Rect::new(start, y, x - start, 1))
        })
    })
}

/// The first cell of `mask` inside `area`.
pub(super) fn first_in(mask: &Mask, area: Rect) -> Option<Cell> {
    mask.any_in(area).then(|| runs_in(mask, area).next().map(Rect::origin))?
}

/// The four strips that make up the cells within `width` of `area`.
pub(super) fn ring_around(area: Rect, width: i32) -> [Rect; 4] {
    let outer = area.grown(width);
    [
        Rect { height: width, ..outer },
        Rect { x: outer.x, width, ..area },
        Rect { x: area.right(), width, ..area },
        Rect { y: area.bottom(), height: width, ..outer },
    ]
}

/// The outermost ring of cells of the map that `mask` covers.
pub(super) fn edge_of(mask: &Mask) -> Mask {
    !Mask::of_rect(mask.size(), mask.size().rect().grown(-1))
}
