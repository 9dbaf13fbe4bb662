//! Cuts a floor into exactly one plot for each room.
//!
//! A cut is made only if both parts can still hold their rooms, so cutting never has to go back.

use crate::grid::{Cell, Direction, Rect, Size};
use crate::random::Random;

/// A set of the reserved rooms, one bit for each.
type Reserved = u8;

/// How many random cuts are tried before the one that packs tightest.
const RANDOM_CUTS: i32 = 10;

/// A part of the floor, with the wall to its right and below it, and the rooms that it is to hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lot {
    pub area: Rect,
    rooms: usize,
    reserved: Reserved,
}

impl Lot {
    /// The position of its room among the reserved ones.
    pub fn reserved(&self) -> Option<usize> {
        members(self.reserved).next()
    }
}

/// The cuts that lead to one reserved room. Making them again gives it the same plot on the next floor.
#[derive(Debug, Default)]
pub(super) struct CutPath {
    room: Reserved,
    cuts: Vec<[Lot; 2]>,
}

impl CutPath {
    /// The lot of its room.
    pub fn end(&self) -> Option<Rect> {
        self.cuts.last()?.iter().find(|lot| lot.reserved & self.room != 0).map(|lot| lot.area)
    }
}

/// The least sizes of plots, each with its wall.
#[derive(Clone, Debug)]
pub(super) struct Partition {
    pub ordinary: Size,
    /// Up to three rooms that have sizes and places of their own.
    pub reserved: Vec<Size>,
}

impl Partition {
    /// The most rooms that `size` holds, the reserved ones among them; 0 if those do not fit.
    pub fn capacity(&self, size: Size) -> usize {
        self.holds(size, self.all()).unwrap_or(0)
    }

    /// The lots of `rooms` rooms, and the cut_path to the reserved room `traced`. Reserved rooms lie near their `targets`,
    /// but for the one that `kept` leads to.
    pub fn cut_up(
        &self,
        (area, rooms): (Rect, usize),
        targets: &[Cell],
        (kept, traced): (&CutPath, usize),
        random: &mut Random,
    ) -> Option<(Vec<Lot>, CutPath)> {
        let (mut lots, mut cut_path) = (Vec::with_capacity(rooms), CutPath { room: 1 << traced, cuts: Vec::new() });
        let (mut pending, mut kept_cuts) = (vec![Lot { area, rooms, reserved: self.all() }], kept.cuts.iter());
        while let Some(lot) = pending.pop() {
            if lot.rooms == 1 {
                lots.push(lot);
                continue;
            }
            let parts = match lot.reserved & kept.room {
                0 => self.random_cut(lot, targets, random).or_else(|| self.tightest_cut(lot, targets))?,
                _ => *kept_cuts.next()?,
            };
            if lot.reserved & cut_path.room != 0 {
                cut_path.cuts.push(parts);
            }
            pending.extend(parts);
        }
        Some((lots, cut_path))
    }

    fn all(&self) -> Reserved {
        (1 << self.reserved.len()) - 1
    }

    /// The first reserved room takes a corner, and the others the best places in the two parts that this leaves.
    fn holds(&self, size: Size, reserved: Reserved) -> Option<usize> {
        let Some(first) = members(reserved).next() else {
            return Some((size.width / self.ordinary.width) as usize * (size.height / self.ordinary.height) as usize);
        };
        let (own, others) = (self.reserved[first], reserved & (reserved - 1));
        let (right, below) = (size.width - own.width, size.height - own.height);
        if right < 0 || below < 0 {
            return None;
        }
        let by_column = [Size::new(own.width, below), Size::new(right, size.height)];
        let by_row = [Size::new(right, own.height), Size::new(size.width, below)];
        let ways = [by_column, by_row].into_iter().flat_map(|parts| subsets(others).map(move |some| (parts, some)));
        ways.filter_map(|([strip, rest], some)| Some(1 + self.holds(strip, some)? + self.holds(rest, others ^ some)?))
            .max()
    }

    fn random_cut(&self, lot: Lot, targets: &[Cell], random: &mut Random) -> Option<[Lot; 2]> {
        let is_wide = lot.area.width * random.between(90, 110) > lot.area.height * 100;
        (0..RANDOM_CUTS).find_map(|tried| {
            let axis = CutAxis { is_x: is_wide == (tried % 4 < 2 || tried < 4) };
            let (length, across) = (axis.of(lot.area.size()), axis.other().of(lot.area.size()));
            // Cutting between the columns that square plots would form keeps the plots from getting long and thin.
            let columns = (lot.rooms as f64 * f64::from(length) / f64::from(across)).sqrt().round().max(2.0) as i32;
            let share = f64::from(random.between((columns + 2) / 3, columns - (columns + 2) / 3)) / f64::from(columns);
            let rooms =
                ((lot.rooms as f64 * share + random.between(0, 99) as f64 / 100.0) as usize).clamp(1, lot.rooms - 1);

            let line = axis.at(lot.area.origin()) + (f64::from(length) * share) as i32;
            let before = members(lot.reserved).filter(|&room| axis.at(targets[room]) < line);
            let reserved = before.fold(0, |set, room| set | 1 << room);
            let usual = lot.area.size().area() as f64 / lot.rooms as f64;
            let weight = |rooms: usize, set| {
                rooms as f64 * usual
                    + members(set).map(|room| (self.reserved[room].area() as f64 - usual).max(0.0)).sum::<f64>()
            };
            let even = (f64::from(length) * weight(rooms, reserved) / weight(lot.rooms, lot.reserved)).round() as i32;
            let (sway, unit) = (length / columns / 5, axis.of(self.ordinary));
            let at = if tried % 2 == 0 { even + random.between(-sway, sway) } else { (even + unit / 2) / unit * unit };
            let least = |set| members(set).map(|room| axis.of(self.reserved[room])).max().unwrap_or(unit);
            self.cut(lot, axis, at.max(least(reserved)).min(length - least(lot.reserved ^ reserved)), reserved, rooms)
        })
    }

    /// One of the cuts that [`Self::holds`] counts on.
    fn tightest_cut(&self, lot: Lot, targets: &[Cell]) -> Option<[Lot; 2]> {
        [true, false].into_iter().map(|is_x| CutAxis { is_x }).find_map(|axis| {
            let length = axis.of(lot.area.size());
            let cut =
                |at: i32, reserved| self.cut(lot, axis, at, reserved, lot.rooms * at.max(0) as usize / length as usize);
            let Some(first) = lot.reserved() else {
                let unit = axis.of(self.ordinary);
                return cut(length / unit / 2 * unit, 0);
            };
            let (strip, others) = (axis.of(self.reserved[first]), lot.reserved & (lot.reserved - 1));
            let is_before = axis.at(targets[first]) < axis.at(lot.area.centre());
            subsets(others).find_map(|some| {
                if is_before { cut(strip, some | 1 << first) } else { cut(length - strip, others ^ some) }
            })
        })
    }

    /// `lot` cut `at` cells from its start, with `reserved` and about `rooms` rooms before the cut, if all then fit.
    fn cut(&self, lot: Lot, axis: CutAxis, at: i32, reserved: Reserved, rooms: usize) -> Option<[Lot; 2]> {
        let Rect { x, y, width, height } = lot.area;
        let (before, after) = match axis.is_x {
            true => (Rect::new(x, y, at, height), Rect::new(x + at, y, width - at, height)),
            false => (Rect::new(x, y, width, at), Rect::new(x, y + at, width, height - at)),
        };
        let others = lot.reserved ^ reserved;
        let least = |set: Reserved| set.count_ones().max(1) as usize;
        let fewest = least(reserved).max(lot.rooms.saturating_sub(self.holds(after.size(), others)?));
        let most = self.holds(before.size(), reserved)?.min(lot.rooms.checked_sub(least(others))?);
        let rooms = (fewest <= most).then(|| rooms.clamp(fewest, most))?;
        Some([Lot { area: before, rooms, reserved }, Lot { area: after, rooms: lot.rooms - rooms, reserved: others }])
    }
}

#[derive(Clone, Copy)]
struct CutAxis {
    is_x: bool,
}

impl CutAxis {
    fn other(self) -> Self {
        Self { is_x: !self.is_x }
    }

    fn of(self, size: Size) -> i32 {
        if self.is_x { size.width } else { size.height }
    }

    fn at(self, cell: Cell) -> i32 {
        if self.is_x { cell.x } else { cell.y }
    }
}

fn members(set: Reserved) -> impl Iterator<Item = usize> {
    (0..3).filter(move |room| set >> room & 1 == 1)
}

fn subsets(set: Reserved) -> impl Iterator<Item = Reserved> {
    (0..=set).filter(move |some| some & !set == 0)
}

/// The pairs of lots that touch, each with the side of the first on which the second lies: right or down.
pub(super) fn neighbours(lots: &[Lot]) -> Vec<([usize; 2], Direction)> {
    let mut pairs = Vec::with_capacity(3 * lots.len());
    for side in [Direction::Right, Direction::Down] {
        let turned = |Rect { x, y, width, height }| match side {
            Direction::Right => Rect::new(x, y, width, height),
            _ => Rect::new(y, x, height, width),
        };
        let mut sorted: Vec<(Rect, usize)> = lots.iter().map(|lot| turned(lot.area)).zip(0..).collect();
        sorted.sort_unstable_by_key(|(area, _)| (area.x, area.y));
        for &(area, one) in &sorted {
            let first = sorted.partition_point(|(next, _)| (next.x, next.bottom()) <= (area.right(), area.y));
            let touching =
                sorted[first..].iter().take_while(|(next, _)| next.x == area.right() && next.y < area.bottom());
            pairs.extend(touching.map(|&(_, other)| ([one, other], side)));
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Mask;
    use crate::random::Seed;

    #[test]
    fn every_number_up_to_the_capacity_tiles_the_floor_with_plots_that_fit() {
        for seed in (0..300).map(Seed) {
            let mut random = seed.stream("partition");
            let mut size = |least, most| Size::new(random.between(least, most), random.between(least, most));
            let partition = Partition { ordinary: size(4, 8), reserved: vec![size(4, 14), size(4, 14), size(4, 14)] };
            let (area, targets) = (size(10, 50).rect(), [(); 3].map(|()| size(0, 50).rect().centre()));
            let capacity = partition.capacity(area.size());
            for rooms in [3, capacity / 2, capacity].into_iter().filter(|rooms| (3..=capacity).contains(rooms)) {
                let (lots, cut_path) =
                    partition.cut_up((area, rooms), &targets, (&CutPath::default(), 1), &mut random).unwrap();
                let mut covered = Mask::new(area.size());
                for lot in &lots {
                    let least = lot.reserved().map_or(partition.ordinary, |room| partition.reserved[room]);
                    assert!(lot.area.encloses(Rect::at(lot.area.origin(), least)) && !covered.any_in(lot.area));
                    covered.insert_rect(lot.area);
                }
                assert_eq!((lots.len(), covered.count()), (rooms, area.size().area()));

                let (next, _) = partition.cut_up((area, rooms), &targets, (&cut_path, 0), &mut random).unwrap();
                let traced = |lots: &[Lot]| lots.iter().find(|lot| lot.reserved() == Some(1)).unwrap().area;
                assert_eq!(traced(&next), traced(&lots));
            }
        }
    }
}
