//! The computer players. They are given a player's view and nothing more.
//!
//! Their choices are part of every stored record, so they never change: a better opponent would be a new [`Player`].

use std::cmp::Reverse;

use super::moves::was_fired;
use super::{Bomb, Damage, GRID, Mark, Move, Target, Turn, Victory, View, WILDCARD, squares};
use crate::games::{Dictionary, Player, Square};
use crate::grid::Rect;
use crate::random::{Random, Seed};

#[derive(Clone, Debug)]
pub(super) struct Opponent {
    is_hard: bool,
    random: Random,
}

impl Opponent {
    pub fn new(player: Player, seed: Seed) -> Option<Self> {
        let random = seed.stream("battle-grid opponent");
        (player != Player::Human).then_some(Self { is_hard: player == Player::Hard, random })
    }

    /// Of `turns` it reads only which words have been fired.
    pub fn choose(&mut self, view: View<'_>, turns: &[Turn], victory: Victory, dictionary: &Dictionary) -> Move {
        let legal: Vec<_> = squares().filter(|&square| !view.shot(square).is_resolved()).collect();
        if !self.is_hard {
            return self.strike_any(&legal).unwrap_or(Move::Skip);
        }
        let open: Vec<_> = legal.iter().copied().filter(|&square| is_open(view, square)).collect();
        let fire = |is_wanted: &dyn Fn(Bomb) -> bool| {
            let (bomb, word) = longest_word(view, turns, dictionary, is_wanted)?;
            Some(Move::Bomb { word, target: best_target(bomb, &open) })
        };
        let may_spend = victory != Victory::Lexicon && !open.is_empty();
        fire(&|bomb| victory.is_won_by(bomb))
            .or_else(|| follow_up(view, &legal).map(Move::Strike))
            .or_else(|| fire(&|bomb| may_spend && matches!(bomb, Bomb::Storm | Bomb::Obliterate)))
            .or_else(|| self.strike_any(&open))
            .or_else(|| self.strike_any(&legal))
            // With no cell left to strike, points decide the game. A Blast would need such a cell.
            .or_else(|| fire(&|bomb| bomb != Bomb::Blast))
            .unwrap_or(Move::Skip)
    }

    fn strike_any(&mut self, squares: &[Square]) -> Option<Move> {
        (!squares.is_empty()).then(|| Move::Strike(squares[self.random.below(squares.len())]))
    }
}

/// Untried, and not touching a destroyed unit, beside which no other can stand.
fn is_open(view: View<'_>, square: Square) -> bool {
    let is_wreck = |cell| view.shot(Square(cell)).damage() == Some(Damage::UnitDestroyed);
    view.shot(square).damage().is_none() && !Rect::from(square.0).grown(1).cells().any(is_wreck)
}

/// A damaged unit, else a revealed cell, else a cell beside half a unit.
fn follow_up(view: View<'_>, legal: &[Square]) -> Option<Square> {
    let first = |test: &dyn Fn(Square) -> bool| legal.iter().copied().find(|&square| test(square));
    let is_half = |cell| view.shot(Square(cell)).damage() == Some(Damage::CellDestroyed);
    first(&|square| view.shot(square).damage() == Some(Damage::Damaged))
        .or_else(|| first(&|square| view.shot(square) == Mark::Revealed))
        .or_else(|| first(&|square| square.0.neighbours().into_iter().any(is_half)))
}

/// The longest unused word that makes a wanted bomb; of several, the first in the alphabet.
fn longest_word(
    view: View<'_>,
    turns: &[Turn],
    dictionary: &Dictionary,
    is_wanted: &dyn Fn(Bomb) -> bool,
) -> Option<(Bomb, String)> {
    let (mut counts, mut wildcards) = ([0; 26], 0);
    for letter in view.bank() {
        if letter == WILDCARD { wildcards += 1 } else { counts[usize::from(letter as u8 - b'A')] += 1 }
    }
    (0..=view.bank().len()).rev().find_map(|length| {
        let bomb = Bomb::of_length(length).filter(|&bomb| is_wanted(bomb))?;
        Some((bomb, dictionary.spellable(length, counts, wildcards).find(|word| !was_fired(word, turns))?))
    })
}

/// The target that reaches the most open cells; of several, the first in reading order, with rows before columns.
fn best_target(bomb: Bomb, open: &[Square]) -> Option<Target> {
    let targets: Vec<_> = match bomb {
        Bomb::Tempest => return None,
        Bomb::Blast | Bomb::Storm => squares().map(Target::Cell).collect(),
        _ => (0..GRID.height as u8).map(Target::Row).chain((0..GRID.width as u8).map(Target::Column)).collect(),
    };
    let open_in = |area: Rect| open.iter().filter(|square| area.contains(square.0)).count();
    targets.into_iter().min_by_key(|&target| Reverse(bomb.reach(Some(target)).map_or(0, open_in)))
}
