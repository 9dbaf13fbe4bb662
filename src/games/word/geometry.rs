//! The words that new tiles form, and where their score is shown. It depends only on which squares are filled.

use crate::games::{Axis, Square};
use crate::grid::Size;

/// An unbroken stretch of filled squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// The leftmost or topmost square.
    pub start: Square,
    /// The way it runs.
    pub axis: Axis,
    /// The number of squares.
    pub length: usize,
}

impl Run {
    /// Its squares, from the start.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.length as i32).map(move |steps| self.start.moved(self.axis, steps))
    }

    fn end(self) -> Square {
        self.start.moved(self.axis, self.length as i32 - 1)
    }

    fn through(square: Square, axis: Axis, is_filled: &impl Fn(Square) -> bool) -> Self {
        let reach = |sign: i32| (1..).take_while(|steps| is_filled(square.moved(axis, sign * steps))).count();
        let before = reach(-1);
        Self { start: square.moved(axis, -(before as i32)), axis, length: before + 1 + reach(1) }
    }
}

/// The corner of a tile on which the score badge sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Corner {
    /// Above and to the right.
    TopRight,
    /// Below and to the left.
    BottomLeft,
}

impl Corner {
    pub(crate) fn name(self) -> &'static str {
        if self == Self::TopRight { "top-right" } else { "bottom-left" }
    }
}

/// What a group of new tiles forms with the tiles on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Geometry {
    /// The run along the tiles' line, through the first of them.
    pub main: Run,
    /// The runs of two squares or more across that line, in the reading order of their new tiles.
    pub crosses: Vec<Run>,
    /// The tile of the main word that carries the score badge.
    pub badge: Square,
    /// The corner of that tile.
    pub corner: Corner,
}

impl Geometry {
    /// `is_filled` covers the new squares too, and is false off the board.
    pub(super) fn of(
        new: &[Square],
        size: Size,
        single_word: bool,
        is_filled: impl Fn(Square) -> bool,
    ) -> Option<Self> {
        let &first = new.first()?;
        let run = |square, axis| Run::through(square, axis, &is_filled);
        let in_row = new.iter().all(|square| square.row() == first.row());
        let in_column = new.iter().all(|square| square.column() == first.column());
        let axis = match (in_row, in_column) {
            (false, false) => return None,
            (true, true) if run(first, Axis::Vertical).length > run(first, Axis::Horizontal).length => Axis::Vertical,
            (true, _) => Axis::Horizontal,
            (false, true) => Axis::Vertical,
        };
        let mut crossed = if single_word { Vec::new() } else { new.to_vec() };
        crossed.sort();
        crossed.dedup();
        let crosses = crossed.into_iter().map(|square| run(square, axis.crossed())).filter(|run| run.length > 1);
        let main = run(first, axis);
        let (badge, corner) = badge_of(main, size);
        Some(Self { main, crosses: crosses.collect(), badge, corner })
    }

    /// The main word, then the cross words.
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        std::iter::once(self.main).chain(self.crosses.iter().copied())
    }

    /// Every square of every formed word, once, in reading order.
    pub fn squares(&self) -> Vec<Square> {
        let mut squares: Vec<_> = self.runs().flat_map(Run::squares).collect();
        squares.sort();
        squares.dedup();
        squares
    }
}

/// The badge points into the board.
fn badge_of(main: Run, size: Size) -> (Square, Corner) {
    let is_across = main.axis == Axis::Horizontal;
    let (top_right, bottom_left) = if is_across { (main.end(), main.start) } else { (main.start, main.end()) };
    let spans_the_board = is_across && main.length == size.width as usize;
    let touches_top_or_right = main.start.row() == 0 || main.end().column() + 1 == size.width as usize;
    if touches_top_or_right && !spans_the_board {
        (bottom_left, Corner::BottomLeft)
    } else {
        (top_right, Corner::TopRight)
    }
}
