//! Sets of cells, worked on 64 at a time.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use super::{Cell, Rect, Size};

const BITS: i32 = u64::BITS as i32;

/// A set of cells of one map. Cells outside the map are never in it, and adding them does nothing.
///
/// `|`, `&`, `-` and `!` are union, intersection, difference and complement, of masks of one size.
#[derive(Clone, PartialEq, Eq)]
pub struct Mask {
    size: Size,
    /// Words per row. The spare bits of a row's last word are always 0.
    stride: usize,
    words: Vec<u64>,
}

impl Mask {
    /// No cell of a map of `size`.
    pub fn new(size: Size) -> Self {
        let size = size.rect().size();
        let stride = (size.width as usize).div_ceil(BITS as usize).max(1);
        Self { size, stride, words: vec![0; stride * size.height as usize] }
    }

    /// The cells of `area` that lie on a map of `size`.
    pub fn of_rect(size: Size, area: Rect) -> Self {
        let mut mask = Self::new(size);
        mask.insert_rect(area);
        mask
    }

    pub(crate) fn of_cells(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut mask = Self::new(size);
        mask.extend(cells);
        mask
    }

    /// The cells whose value passes `test`, given one value for each cell in reading order.
    pub(crate) fn of_values<T: Copy>(size: Size, values: &[T], test: impl Fn(T) -> bool) -> Self {
        let mut mask = Self::new(size);
        let mut answers = vec![0; mask.stride * BITS as usize];
        for (words, row) in mask.words.chunks_mut(mask.stride).zip(values.chunks(size.width.max(1) as usize)) {
            answers.iter_mut().zip(row).for_each(|(answer, &value)| *answer = u8::from(test(value)));
            words.iter_mut().zip(answers.as_chunks().0).for_each(|(word, answers)| *word = gathered(answers));
        }
        mask
    }

    /// The members whose value passes `test`. `fill` adds to zeros the values of a stretch of a row, given its first cell.
    /// It is asked in reading order, and only where there are members.
    pub(crate) fn filtered(mut self, mut fill: impl FnMut(Cell, &mut [f32]), test: impl Fn(f32) -> bool) -> Self {
        for (y, words) in (0..).zip(self.words.chunks_exact_mut(self.stride)) {
            for (x, word) in (0..).step_by(BITS as usize).zip(words).filter(|(_, word)| **word != 0) {
                let mut values = [0.0; BITS as usize];
                fill(Cell::new(x, y), &mut values[..(self.size.width - x).min(BITS) as usize]);
                *word &= gathered(&values.map(|value| u8::from(test(value))));
            }
        }
        self
    }

    /// The size of the map.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `cell` is a member.
    pub fn contains(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.words[self.word_of(cell)] >> (cell.x % BITS) & 1 == 1
    }

    /// Makes `cell` a member.
    pub fn insert(&mut self, cell: Cell) {
        if self.size.contains(cell) {
            let word = self.word_of(cell);
            self.words[word] |= 1 << (cell.x % BITS);
        }
    }

    /// Takes `cell` out.
    pub fn remove(&mut self, cell: Cell) {
        if self.size.contains(cell) {
            let word = self.word_of(cell);
            self.words[word] &= !(1 << (cell.x % BITS));
        }
    }

    /// Makes the cells of `area` members.
    pub fn insert_rect(&mut self, area: Rect) {
        self.spans(area).for_each(|(word, bits)| self.words[word] |= bits);
    }

    pub(crate) fn remove_rect(&mut self, area: Rect) {
        self.spans(area).for_each(|(word, bits)| self.words[word] &= !bits);
    }

    /// As [`Mask::remove_rect`], but quicker, for a stretch of one row that lies on the map.
    pub(super) fn remove_run(&mut self, run: Rect) {
        let (first, last) = (self.word_of(run.origin()), self.word_of(Cell::new(run.right() - 1, run.y)));
        let (head, tail) = (u64::MAX << (run.x % BITS), u64::MAX >> (BITS - 1 - (run.right() - 1) % BITS));
        for index in first..=last {
            let bits = if index == first { head } else { u64::MAX };
            self.words[index] &= !if index == last { bits & tail } else { bits };
        }
    }

    pub(crate) fn any_in(&self, area: Rect) -> bool {
        // Most areas are small, and asked about so often that setting up the general case would cost the most.
        let is_small = area.x as u32 % u64::BITS + area.width.max(0) as u32 <= u64::BITS;
        if is_small && !area.is_empty() && self.size.rect().encloses(area) {
            let (first, bits) = (self.word_of(area.origin()), u64::MAX >> (BITS - area.width) << (area.x % BITS));
            return (0..area.height as usize).any(|row| self.words[first + row * self.stride] & bits != 0);
        }
        self.spans(area).any(|(word, bits)| self.words[word] & bits != 0)
    }

    pub(crate) fn all_in(&self, area: Rect) -> bool {
        self.size.rect().encloses(area) && self.spans(area).all(|(word, bits)| self.words[word] & bits == bits)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The number of members.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The first cell in reading order.
    pub(crate) fn first(&self) -> Option<Cell> {
        self.cells().next()
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let (mut next, mut word, mut origin) = (0, 0u64, Cell::default());
        std::iter::from_fn(move || {
            if word == 0 {
                next += self.words[next..].iter().position(|&word| word != 0)?;
                word = self.words[next];
                origin = Cell::new((next % self.stride) as i32 * BITS, (next / self.stride) as i32);
                next += 1;
            }
            let bit = word.trailing_zeros() as i32;
            word &= word - 1;
            Some(origin.offset(bit, 0))
        })
    }

    /// The cells inside `area`, in an order that depends on nothing else.
    pub(crate) fn cells_in(&self, area: Rect) -> impl Iterator<Item = Cell> + '_ {
        self.spans(area).flat_map(move |(index, bits)| {
            let rest = std::iter::successors(Some(self.words[index] & bits), |word| Some(word & word.wrapping_sub(1)));
            rest.take_while(|&word| word != 0).map(move |word| {
                let (row, column) = (index / self.stride, index % self.stride);
                Cell::new(column as i32 * BITS + word.trailing_zeros() as i32, row as i32)
            })
        })
    }

    /// The unbroken horizontal stretches of cells, in reading order.
    pub(crate) fn runs(&self) -> impl Iterator<Item = Rect> + '_ {
        (0..self.size.height).flat_map(move |y| {
            let mut x = 0;
            std::iter::from_fn(move || {
                let start = self.next_in_row(Cell::new(x, y), true);
                x = self.next_in_row(Cell::new(start, y), false);
                (start < x).then(|| Rect::new(start, y, x - start, 1))
            })
        })
    }

    /// The first column, from `from` rightward, whose cell's membership is `wanted`; else the width.
    pub(crate) fn next_in_row(&self, from: Cell, wanted: bool) -> i32 {
        let mut x = from.x;
        while x < self.size.width {
            let word = self.words[self.word_of(Cell::new(x, from.y))];
            let ahead = (if wanted { word } else { !word }) >> (x % BITS);
            if ahead != 0 {
                return (x + ahead.trailing_zeros() as i32).min(self.size.width);
            }
            x = (x / BITS + 1) * BITS;
        }
        self.size.width
    }

    /// The first column, from `from` leftward, whose cell's membership is `wanted`; else -1.
    pub(crate) fn previous_in_row(&self, from: Cell, wanted: bool) -> i32 {
        let mut x = from.x;
        while x >= 0 {
            let word = self.words[self.word_of(Cell::new(x, from.y))];
            let behind = (if wanted { word } else { !word }) << (BITS - 1 - x % BITS);
            if behind != 0 {
                return x - behind.leading_zeros() as i32;
            }
            x = x / BITS * BITS - 1;
        }
        -1
    }

    /// The member that is fewest steps from `from`, a cell of the map.
    pub(crate) fn nearest(&self, from: Cell) -> Option<Cell> {
        let mut best: Option<Cell> = None;
        for rows_away in 0..self.size.height {
            if best.is_some_and(|best| best.distance(from) <= rows_away) {
                break;
            }
            for y in [from.y + rows_away, from.y - rows_away].into_iter().filter(|y| (0..self.size.height).contains(y))
            {
                let start = Cell::new(from.x, y);
                let found = [self.previous_in_row(start, true), self.next_in_row(start, true)].map(|x| Cell::new(x, y));
                let found = found.into_iter().filter(|&cell| self.size.contains(cell));
                best = best.into_iter().chain(found).min_by_key(|cell| cell.distance(from));
            }
        }
        best
    }

    /// Every cell moved by `dx` and `dy`. What leaves the map is lost.
    pub(crate) fn shifted(&self, dx: i32, dy: i32) -> Self {
        self.cropped(Rect::at(Cell::new(-dx, -dy), self.size))
    }

    /// The part inside `area`, as a mask of that size.
    pub(crate) fn cropped(&self, area: Rect) -> Self {
        let mut part = Self::new(area.size());
        if area.x == 0 && part.stride == self.stride {
            let rows = area.y.max(0)..area.bottom().min(self.size.height);
            if !rows.is_empty() {
                let words = &self.words[rows.start as usize * self.stride..rows.end as usize * self.stride];
                part.words[(rows.start - area.y) as usize * self.stride..][..words.len()].copy_from_slice(words);
            }
            return part.trimmed();
        }
        if area.size() == self.size && area.x.abs() < BITS {
            self.slide_into(&mut part, area.origin());
            return part.trimmed();
        }
        let (whole, bits) = (area.x.div_euclid(BITS) as isize, area.x.rem_euclid(BITS));
        for y in area.y.max(0)..area.bottom().min(self.size.height) {
            let source = &self.words[y as usize * self.stride..][..self.stride];
            let target = &mut part.words[(y - area.y) as usize * part.stride..][..part.stride];
            let word_at = |index: isize| source.get(index as usize).copied().unwrap_or(0);
            for (from, word) in (whole..).zip(target) {
                *word = word_at(from) >> bits | word_at(from + 1).unbounded_shl((BITS - bits) as u32);
            }
        }
        part.trimmed()
    }

    /// Crops all rows as one run of words, which is many times quicker. `origin` is less than a word to either side, and not 0.
    fn slide_into(&self, part: &mut Self, origin: Cell) {
        let (rows, stride) = (origin.y.max(0)..(origin.y + self.size.height).min(self.size.height), self.stride);
        if rows.is_empty() {
            return;
        }
        let source = &self.words[rows.start as usize * stride..rows.end as usize * stride];
        let target = &mut part.words[(rows.start - origin.y) as usize * stride..][..source.len()];
        let (bits, pairs) = (origin.x.abs(), source.iter().zip(&source[1..]));
        // The words at the ends of rows have got bits of the next row, and are done again.
        let end = if origin.x > 0 {
            target.iter_mut().zip(pairs).for_each(|(word, (own, after))| *word = own >> bits | after << (BITS - bits));
            stride - 1
        } else {
            target[1..]
                .iter_mut()
                .zip(pairs)
                .for_each(|(word, (before, own))| *word = own << bits | before >> (BITS - bits));
            0
        };
        for index in (end..source.len()).step_by(stride) {
            target[index] = if origin.x > 0 { source[index] >> bits } else { source[index] << bits };
        }
    }

    /// With every cell within `margin` of a member, diagonals included. A negative one changes nothing.
    pub fn grown(&self, margin: i32) -> Self {
        let mut grown = self.clone();
        let (mut reach, margin) = (0, margin.min(self.size.width.max(self.size.height)));
        while reach < margin && !self.is_empty() {
            let step = (reach + 1).min(margin - reach).min(BITS - 1);
            grown.spread(step);
            reach += step;
        }
        grown
    }

    /// Adds the cells that lie `step` columns, rows or both from a member. It is less than the bits of a word.
    fn spread(&mut self, step: i32) {
        let mut rows = self.shifted(step, 0);
        rows |= &self.shifted(-step, 0);
        rows |= self;
        self.words.copy_from_slice(&rows.words);
        let (rows, apart) = (rows.words, (step as usize * self.stride).min(self.words.len()));
        self.words[apart..].iter_mut().zip(&rows).for_each(|(word, above)| *word |= above);
        self.words.iter_mut().zip(&rows[apart..]).for_each(|(word, below)| *word |= below);
    }

    /// Without every cell within `margin` of a cell of the map that is no member.
    pub(crate) fn shrunk(&self, margin: i32) -> Self {
        !(!self.clone()).grown(margin)
    }

    /// Every second cell of every second row, starting from `first`.
    pub(crate) fn every_other(size: Size, first: Cell) -> Self {
        let mut mask = Self::new(size);
        let rows = mask.words.chunks_mut(mask.stride.max(1)).skip(first.y.rem_euclid(2) as usize).step_by(2);
        rows.for_each(|row| row.fill(0x5555_5555_5555_5555 << first.x.rem_euclid(2)));
        mask.trimmed()
    }

    fn word_of(&self, cell: Cell) -> usize {
        cell.y as usize * self.stride + cell.x as usize / BITS as usize
    }

    /// The words that `area` touches, each with the bits of it that `area` covers.
    fn spans(&self, area: Rect) -> impl Iterator<Item = (usize, u64)> + use<> {
        let area = area.intersection(self.size.rect());
        let (stride, rows) = (self.stride, area.y..if area.is_empty() { area.y } else { area.bottom() });
        (area.x / BITS..=(area.right() - 1) / BITS).flat_map(move |column| {
            let from = (area.x - column * BITS).max(0) as u32;
            let spare = ((column + 1) * BITS - area.right()).max(0) as u32;
            let bits = u64::MAX.unbounded_shl(from) & u64::MAX.unbounded_shr(spare);
            rows.clone().map(move |y| (y as usize * stride + column as usize, bits))
        })
    }

    /// The bits of a row's last word that stand for cells.
    fn last_word(&self) -> u64 {
        u64::MAX.unbounded_shr((self.stride as i32 * BITS - self.size.width) as u32)
    }

    fn trimmed(mut self) -> Self {
        let kept = self.last_word();
        self.words.chunks_exact_mut(self.stride).for_each(|row| row[self.stride - 1] &= kept);
        self
    }
}

/// A bit for each answer. The compiler tests many values at once if each has a byte, and a product gathers eight of them.
fn gathered(answers: &[u8; BITS as usize]) -> u64 {
    let of_eight = |eight: [u8; 8]| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    u64::from_le_bytes(std::array::from_fn(|index| of_eight(answers.as_chunks().0[index])))
}

impl Extend<Cell> for Mask {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

macro_rules! set_operation {
    ($operator:ident $method:ident, $assigning:ident $assign:ident, $combine:expr) => {
        impl $assigning<&Mask> for Mask {
            fn $assign(&mut self, other: &Mask) {
                assert_eq!(self.size, other.size, "masks of different sizes cannot be combined");
                self.words.iter_mut().zip(&other.words).for_each(|(word, &other)| *word = $combine(*word, other));
            }
        }

        impl $operator<&Mask> for Mask {
            type Output = Mask;

            fn $method(mut self, other: &Mask) -> Mask {
                self.$assign(other);
                self
            }
        }
    };
}

set_operation!(BitOr bitor, BitOrAssign bitor_assign, |a: u64, b: u64| a | b);
set_operation!(BitAnd bitand, BitAndAssign bitand_assign, |a: u64, b: u64| a & b);
set_operation!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);

impl Not for Mask {
    type Output = Self;

    fn not(mut self) -> Self {
        self.words.iter_mut().for_each(|word| *word = !*word);
        self.trimmed()
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size.rect().cells() {
            f.write_str(if cell.x == 0 { "\n" } else { "" })?;
            f.write_str(if self.contains(cell) { "#" } else { "." })?;
        }
        Ok(())
    }
}

#[cfg(test)]
impl Mask {
    /// Reads rows of `#` and `.`, set apart by white space.
    pub(crate) fn parse(picture: &str) -> Self {
        let rows: Vec<&str> = picture.split_whitespace().collect();
        let size = Size::new(rows[0].len() as i32, rows.len() as i32);
        Self::of_values(size, rows.concat().as_bytes(), |byte| byte == b'#')
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;

    /// Masks whose widths lie on both sides of the word boundaries.
    fn samples() -> impl Iterator<Item = Mask> {
        [1, 63, 64, 65, 130].into_iter().map(|width| {
            let (size, mut random) = (Size::new(width, 5), Seed(width as u64).stream("mask"));
            Mask::of_cells(size, size.rect().cells().filter(|_| random.chance(0.1)))
        })
    }

    #[test]
    fn word_wide_operations_agree_with_their_cell_by_cell_meaning() {
        for mask in samples() {
            let size = mask.size();
            let where_true =
                |test: &dyn Fn(Cell) -> bool| Mask::of_cells(size, size.rect().cells().filter(|&c| test(c)));
            for (dx, dy) in [(1, 0), (-1, 2), (64, -1), (-70, 0), (0, 9)] {
                assert_eq!(mask.shifted(dx, dy), where_true(&|cell| mask.contains(cell.offset(-dx, -dy))));
            }
            for margin in [1, 2, 5, 129] {
                let near = |cell| Rect::from(cell).grown(margin);
                assert_eq!(mask.grown(margin), where_true(&|cell| near(cell).cells().any(|c| mask.contains(c))));
                assert_eq!(mask.grown(margin), where_true(&|cell| mask.any_in(near(cell))));
            }
            assert_eq!((!mask.clone()).count() + mask.count(), size.area());
            assert!(mask.runs().flat_map(Rect::cells).eq(mask.cells()));
            let part = Rect::new(3, 1, 100, 3);
            assert_eq!(Mask::of_cells(size, mask.cells_in(part)), Mask::of_rect(size, part) & &mask);
        }
    }

    #[test]
    fn nearest_finds_the_fewest_steps() {
        for mask in samples() {
            for from in mask.size().rect().cells() {
                let fewest = mask.cells().map(|cell| cell.distance(from)).min();
                assert_eq!(mask.nearest(from).map(|cell| cell.distance(from)), fewest);
            }
        }
    }

    #[test]
    fn rectangles_are_clipped_to_the_map() {
        let mut mask = Mask::of_rect(Size::new(3, 2), Rect::new(-5, 1, 7, 9));
        mask.insert_rect(Rect::new(-200, 0, 3, 3));
        mask.insert_rect(Rect::new(200, 0, 3, 3));
        assert_eq!(mask, Mask::parse("... ##."));
        assert!(!mask.all_in(Rect::new(-1, 1, 2, 1)));
    }
}
