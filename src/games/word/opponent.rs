//! The computer players. They see the board and their own rack, and nothing more.
//!
//! Their choices are part of every stored record, so they never change: a better opponent would be a new [`Player`].

use super::search::{Found, for_each_play};
use super::{Action, Board, Move, Tile, Turn};
use crate::control::Control;
use crate::error::Result;
use crate::games::{Dictionary, Player, Square};
use crate::random::Seed;

/// `easy` lays more only if it must.
const MOST_EASY_TILES: usize = 3;
/// While nobody lays a tile. Without a bound, two computers with no word to lay would never end their game.
const MOST_EXCHANGES: usize = 2;

/// What the computer that is to move may know.
pub(super) struct Outlook<'a> {
    pub board: &'a Board,
    pub dictionary: &'a Dictionary,
    pub rack: &'a [Tile],
    pub seat: usize,
    /// Only their kinds and seats are read.
    pub turns: &'a [Turn],
    pub bag_count: usize,
}

impl Outlook<'_> {
    pub fn choose(&self, player: Player, seed: Seed, control: &Control) -> Result<Move> {
        let seed = seed.branch("word-board opponent").numbered(self.turns.len() as u64);
        let mut best = None;
        if player == Player::Easy {
            // It keeps its blanks, and a search with them takes many times as long.
            let letters: Vec<Tile> = self.rack.iter().copied().filter(|tile| matches!(tile, Tile::Letter(_))).collect();
            best =
                self.best_play(&letters, |play| (play.tiles.len() <= MOST_EASY_TILES).then_some(0), seed, control)?;
        }
        if best.is_none() {
            let merit = |play: &Found<'_>| Some(if player == Player::Hard { play.score } else { 0 });
            best = self.best_play(self.rack, merit, seed, control)?;
        }
        Ok(best.unwrap_or_else(|| if self.may_exchange() { Move::Exchange(self.rack.to_vec()) } else { Move::Pass }))
    }

    /// Among the plays of `rack` that have a merit.
    fn best_play(
        &self,
        rack: &[Tile],
        merit_of: impl Fn(&Found<'_>) -> Option<i64>,
        seed: Seed,
        control: &Control,
    ) -> Result<Option<Move>> {
        let (mut best, mut chosen) = (None, Vec::new());
        for_each_play((self.board, rack), self.dictionary.trie(), control, &mut |play| {
            if let Some(merit) = merit_of(&play).filter(|&merit| best.is_none_or(|(most, _)| merit >= most)) {
                let rank = Some((merit, lot_of(play.tiles, seed)));
                if rank > best {
                    (best, chosen) = (rank, play.tiles.to_vec());
                }
            }
        })?;
        Ok(best.map(|_| Move::Place(chosen)))
    }

    fn may_exchange(&self) -> bool {
        let idle = self.turns.iter().rev().take_while(|turn| !matches!(turn.action, Action::Place(_)));
        let exchanges = idle.filter(|turn| turn.seat == self.seat && turn.action != Action::Pass).count();
        self.bag_count > 0 && exchanges < MOST_EXCHANGES
    }
}

/// Decides between plays of equal merit, whatever the order in which they are found.
fn lot_of(tiles: &[(Square, Tile)], seed: Seed) -> u64 {
    let add = |seed: Seed, &(square, tile): &(Square, Tile)| {
        let letter = u64::from(tile.letter().unwrap_or_default());
        Seed(seed.at(square.0.x, square.0.y)).numbered(2 * letter + u64::from(matches!(tile, Tile::Blank(_))))
    };
    tiles.iter().fold(seed, add).0
}
