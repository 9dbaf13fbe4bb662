//! The tiles of one layer.

use std::ops::Range;

use super::Gid;
use crate::grid::{Cell, Mask, Rect, Size};

/// The tiles of one layer. Most layers of a map are nearly empty, so those keep only their tiles.
#[derive(Clone, Debug)]
pub(crate) struct Cells {
    size: Size,
    storage: Storage,
}

#[derive(Clone, Debug)]
enum Storage {
    Dense(Vec<Gid>),
    /// Cell indexes and their tiles, ascending, with no index twice and no empty tile.
    Sparse(Vec<(u32, Gid)>),
}

impl Cells {
    pub fn empty(size: Size) -> Self {
        Self { size, storage: Storage::Sparse(Vec::new()) }
    }

    /// From one tile for each cell, in reading order.
    pub fn dense(size: Size, gids: Vec<Gid>) -> Self {
        debug_assert_eq!(gids.len(), size.area());
        Self { size, storage: Storage::Dense(gids) }
    }

    /// Like [`Cells::dense`], but keeps only the tiles if they are few.
    pub fn compact(size: Size, gids: Vec<Gid>) -> Self {
        let filled = gids.iter().filter(|gid| !gid.is_empty()).count();
        if filled > gids.len() / 4 {
            return Self::dense(size, gids);
        }
        let mut tiles = Vec::with_capacity(filled);
        tiles.extend((0..).zip(gids).filter(|(_, gid)| !gid.is_empty()));
        Self { size, storage: Storage::Sparse(tiles) }
    }

    /// The same tiles in reading order, in rows of another length.
    pub fn reshaped(self, size: Size) -> Self {
        debug_assert_eq!(self.size.area(), size.area());
        Self { size, ..self }
    }

    /// One tile for each cell, if that is how they are kept.
    pub fn as_dense(&self) -> Option<&[Gid]> {
        match &self.storage {
            Storage::Dense(gids) => Some(gids),
            Storage::Sparse(_) => None,
        }
    }

    /// From tiles in any order. The last tile given for a cell wins; cells outside `size` are left out.
    pub fn sparse(size: Size, tiles: impl IntoIterator<Item = (Cell, Gid)>) -> Self {
        let tiles = tiles.into_iter().filter(|&(cell, gid)| !gid.is_empty() && size.contains(cell));
        Self::from_indexed(size, tiles.map(|(cell, gid)| (size.index(cell) as u32, gid)).collect())
    }

    /// Not generic, so that the sort is compiled once and not for each caller of [`Cells::sparse`].
    fn from_indexed(size: Size, mut tiles: Vec<(u32, Gid)>) -> Self {
        if !tiles.is_sorted_by(|a, b| a.0 < b.0) {
            tiles.sort_by_key(|&(index, _)| index);
            tiles = tiles.chunk_by(|a, b| a.0 == b.0).filter_map(|same| same.last().copied()).collect();
        }
        Self { size, storage: Storage::Sparse(tiles) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        match &self.storage {
            Storage::Dense(gids) => gids.iter().all(|gid| gid.is_empty()),
            Storage::Sparse(tiles) => tiles.is_empty(),
        }
    }

    /// The tile of a cell; none outside the layer. To visit many cells, [`Cells::tiles`] is faster.
    pub fn get(&self, cell: Cell) -> Gid {
        if !self.size.contains(cell) {
            return Gid::EMPTY;
        }
        let index = self.size.index(cell);
        match &self.storage {
            Storage::Dense(gids) => gids[index],
            Storage::Sparse(tiles) => {
                tiles.binary_search_by_key(&(index as u32), |tile| tile.0).map_or(Gid::EMPTY, |found| tiles[found].1)
            }
        }
    }

    /// The index and tile of each cell that has one, in reading order.
    pub fn indexed(&self) -> impl Iterator<Item = (usize, Gid)> + '_ {
        self.indexed_in(0..self.size.area())
    }

    /// The part of [`Cells::indexed`] whose indexes lie in `range`, which must lie inside the layer.
    pub fn indexed_in(&self, range: Range<usize>) -> impl Iterator<Item = (usize, Gid)> + '_ {
        let (dense, sparse): (&[Gid], &[(u32, Gid)]) = match &self.storage {
            Storage::Dense(gids) => (&gids[range.clone()], &[]),
            Storage::Sparse(tiles) => {
                let position = |index| tiles.partition_point(|tile| (tile.0 as usize) < index);
                (&[], &tiles[position(range.start)..position(range.end)])
            }
        };
        let dense = range.zip(dense.iter().copied()).filter(|(_, gid)| !gid.is_empty());
        dense.chain(sparse.iter().map(|&(index, gid)| (index as usize, gid)))
    }

    /// Each cell that has a tile, with it, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Gid)> + '_ {
        self.indexed().map(|(index, gid)| (self.size.cell(index), gid))
    }

    /// The tiles of `area`, which lies inside the layer, as a layer of its size.
    pub fn part(&self, area: Rect) -> Self {
        let start = |y: i32| self.size.index(Cell::new(area.x, y));
        let rows = (area.y..area.bottom()).map(|y| start(y)..start(y) + area.width as usize);
        let storage = match &self.storage {
            Storage::Dense(gids) => Storage::Dense(rows.map(|row| &gids[row]).collect::<Vec<_>>().concat()),
            Storage::Sparse(tiles) => {
                let (mut rest, mut part) =
                    (&tiles[tiles.partition_point(|tile| (tile.0 as usize) < start(area.y))..], Vec::new());
                for (first, row) in (0..).step_by(area.width as usize).zip(rows) {
                    let (before_its_end, later) =
                        rest.split_at(rest.iter().take_while(|tile| (tile.0 as usize) < row.end).count());
                    let own = before_its_end.iter().filter(|tile| tile.0 as usize >= row.start);
                    part.extend(own.map(|&(index, gid)| (first + index - row.start as u32, gid)));
                    rest = later;
                }
                Storage::Sparse(part)
            }
        };
        Self { size: area.size(), storage }
    }

    /// Empties `area`, and then sets `tiles`, which lie in it in reading order.
    pub fn replace(&mut self, area: Rect, tiles: Vec<(Cell, Gid)>) {
        let (size, area) = (self.size, area.intersection(self.size.rect()));
        let tiles =
            tiles.into_iter().filter(|&(cell, _)| area.contains(cell)).map(|(cell, gid)| (size.index(cell), gid));
        match &mut self.storage {
            _ if area.is_empty() => {}
            Storage::Dense(gids) => {
                area.cells().for_each(|cell| gids[size.index(cell)] = Gid::EMPTY);
                tiles.for_each(|(index, gid)| gids[index] = gid);
            }
            Storage::Sparse(own) => {
                let position =
                    |row: i32| own.partition_point(|tile| (tile.0 as usize) < row as usize * size.width as usize);
                let rows = position(area.y)..position(area.bottom());
                let outside =
                    own[rows.clone()].iter().copied().filter(|tile| !area.contains(size.cell(tile.0 as usize)));
                let mut merged: Vec<(u32, Gid)> =
                    outside.chain(tiles.map(|(index, gid)| (index as u32, gid))).collect();
                merged.sort_by_key(|&(index, _)| index);
                own.splice(rows, merged);
            }
        }
    }

    /// About the memory that its tiles take.
    pub fn bytes(&self) -> usize {
        match &self.storage {
            Storage::Dense(gids) => size_of_val(&**gids),
            Storage::Sparse(tiles) => tiles.capacity() * size_of::<(u32, Gid)>(),
        }
    }

    /// The cells that have a tile.
    pub fn occupied(&self) -> Mask {
        match &self.storage {
            Storage::Dense(gids) => Mask::of_values(self.size, gids, |gid| !gid.is_empty()),
            Storage::Sparse(_) => Mask::of_cells(self.size, self.tiles().map(|(cell, _)| cell)),
        }
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.indexed().eq(other.indexed())
    }
}
