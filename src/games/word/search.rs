//! Finds every play that a rack can make.
//!
//! It grows a word from each square where one could start, letter by letter, for as long as some word begins so. What
//! each square allows and scores across the line is worked out beforehand.

use super::{BINGO, Board, Premium, RACK_SIZE, Tile};
use crate::control::Control;
use crate::error::Result;
use crate::games::trie::{Prefix, Trie};
use crate::games::{Axis, Square};
use crate::grid::Cell;

/// A legal play.
pub(super) struct Found<'a> {
    /// The new tiles, in reading order.
    pub tiles: &'a [(Square, Tile)],
    pub score: i64,
}

/// A square of the line that is searched.
struct Slot {
    square: Square,
    old: Option<Tile>,
    /// Of the letter and of the word.
    factors: (i64, i64),
    /// Whether a word through here joins the board, or is a first word on the star.
    joins: bool,
    /// The tiles that a new one here would meet across the line.
    neighbours: usize,
    cross: Option<Cross>,
}

/// The word across the line that a new tile would make.
struct Cross {
    letters: Vec<char>,
    /// That of its older tiles.
    value: i64,
}

/// A word so far.
#[derive(Clone, Copy)]
struct Growth<'a> {
    prefix: Prefix<'a>,
    length: usize,
    has_joined: bool,
    value: i64,
    factor: i64,
    of_crosses: i64,
}

struct LineSearch<'a> {
    board: &'a Board,
    axis: Axis,
    rack: Vec<Tile>,
    laid: Vec<(Square, Tile)>,
    /// Those of the tile that was laid last.
    neighbours: usize,
    report: &'a mut dyn FnMut(Found<'_>),
}

pub(super) fn for_each_play(
    (board, rack): (&Board, &[Tile]),
    words: &Trie,
    control: &Control,
    report: &mut dyn FnMut(Found<'_>),
) -> Result<()> {
    let (size, is_first) = (board.premiums().size(), board.tiles().next().is_none());
    let rows = (0..size.height).map(|y| (Cell::new(0, y), Axis::Horizontal, size.width));
    let columns = (0..size.width).map(|x| (Cell::new(x, 0), Axis::Vertical, size.height));
    for (first, axis, length) in rows.chain(columns) {
        let slot = |steps| Slot::new(board, Square(first).moved(axis, steps), axis, words, is_first);
        let line: Vec<_> = (0..length).map(slot).collect();
        let mut search = LineSearch { board, axis, rack: rack.to_vec(), laid: Vec::new(), neighbours: 0, report };
        for start in (0..line.len()).filter(|&start| start == 0 || line[start - 1].old.is_none()) {
            if line[start..].iter().take(rack.len() + 1).any(|slot| slot.joins) {
                control.check()?;
                let prefix = words.root();
                search.grow(
                    &line[start..],
                    Growth { prefix, length: 0, has_joined: false, value: 0, factor: 1, of_crosses: 0 },
                );
            }
        }
    }
    Ok(())
}

impl Slot {
    fn new(board: &Board, square: Square, axis: Axis, words: &Trie, is_first: bool) -> Self {
        let beside = |sign: i32| (1..).map_while(move |steps| board.get(square.moved(axis.crossed(), sign * steps)));
        let (mut before, after): (Vec<_>, Vec<_>) = (beside(-1).collect(), beside(1).collect());
        before.reverse();
        let (old, neighbours) = (board.get(square), before.len() + after.len());
        let cross = (old.is_none() && neighbours > 0 && !board.single_word).then(|| {
            let ends_a_word = |prefix: Prefix<'_>| prefix.then(letters_of(&after)).is_some_and(Prefix::is_word);
            let next = words.root().then(letters_of(&before)).into_iter().flat_map(Prefix::longer);
            let letters = next.filter(|next| ends_a_word(next.1)).map(|next| next.0).collect();
            Cross { letters, value: board.letters().total_value(&before) + board.letters().total_value(&after) }
        });
        let joins = if is_first { square == board.premiums().star() } else { old.is_some() || cross.is_some() };
        let factors = board.premiums().get(square).unwrap_or(Premium::Plain).factors();
        Self { square, old, factors, joins, neighbours, cross }
    }
}

fn letters_of(tiles: &[Tile]) -> impl Iterator<Item = char> {
    tiles.iter().filter_map(|tile| tile.letter())
}

impl LineSearch<'_> {
    /// `ahead` is the rest of the line, after `word`.
    fn grow(&mut self, ahead: &[Slot], word: Growth<'_>) {
        if ahead.first().is_none_or(|slot| slot.old.is_none()) {
            self.end(word);
        }
        let Some((slot, ahead)) = ahead.split_first() else { return };
        let word = Growth { length: word.length + 1, has_joined: word.has_joined || slot.joins, ..word };
        if let Some(old) = slot.old {
            let value = word.value + i64::from(self.board.letters().value(old));
            if let Some(prefix) = word.prefix.then(old.letter()) {
                self.grow(ahead, Growth { prefix, value, ..word });
            }
        } else if !self.rack.is_empty() {
            for (letter, prefix) in word.prefix.longer() {
                if slot.cross.as_ref().is_none_or(|cross| cross.letters.contains(&letter)) {
                    self.lay(Tile::Letter(letter), slot, ahead, Growth { prefix, ..word });
                    self.lay(Tile::Blank(Some(letter)), slot, ahead, Growth { prefix, ..word });
                }
            }
        }
    }

    fn lay(&mut self, tile: Tile, slot: &Slot, ahead: &[Slot], mut word: Growth<'_>) {
        let Some(place) = self.rack.iter().position(|&held| held == tile.unplayed()) else { return };
        let letters = self.board.letters();
        if !tile.letter().is_some_and(|letter| letters.contains(letter)) {
            return;
        }
        let value = i64::from(letters.value(tile)) * slot.factors.0;
        word.value += value;
        word.factor *= slot.factors.1;
        word.of_crosses += slot.cross.as_ref().map_or(0, |cross| (cross.value + value) * slot.factors.1);
        let (held, earlier) = (self.rack.swap_remove(place), std::mem::replace(&mut self.neighbours, slot.neighbours));
        self.laid.push((slot.square, tile));
        self.grow(ahead, word);
        self.laid.pop();
        self.neighbours = earlier;
        self.rack.push(held);
    }

    fn end(&mut self, word: Growth<'_>) {
        if !word.has_joined || !word.prefix.is_word() || self.laid.is_empty() {
            return;
        }
        // The word of a lone tile is its longer run, or else that across. The single-word rule judges only that one.
        let other_run = self.neighbours + 1;
        let is_outrun = other_run > word.length || (other_run == word.length && self.axis == Axis::Vertical);
        if self.laid.len() > 1 || !is_outrun {
            let bingo = if self.laid.len() == RACK_SIZE { BINGO } else { 0 };
            (self.report)(Found { tiles: &self.laid, score: word.value * word.factor + word.of_crosses + bingo });
        }
    }
}
