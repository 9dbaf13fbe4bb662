//! Replays the record of either board game. It holds only the humans' moves, and the computers make theirs in between.

use super::board::{BoardJob, moves_to_replay};
use crate::config::PlayerSetting;
use crate::error::{Code, Error, Result, Warning};
use crate::games::Player;

pub(super) struct Record<'a, Move> {
    /// The pointer of the game's settings.
    pub key: &'a str,
    /// The one of them that says who plays.
    pub key_of_seats: &'a str,
    pub has_a_human: bool,
    pub moves: &'a [Move],
    pub up_to: Option<u32>,
}

impl<Move> Record<'_, Move> {
    /// `play` makes a move with its number from 1, and `play_computer` tells whether a computer was to move.
    pub fn replay<Game>(
        &self,
        board: &BoardJob<'_>,
        game: &mut Game,
        play: impl Fn(&mut Game, &Move, usize) -> Result<()>,
        play_computer: impl Fn(&mut Game) -> Result<bool>,
        warnings: &mut Vec<Warning>,
    ) -> Result<()> {
        // They soon stop: each move uses up cells or tiles, or is one of the few idle ones that end a game.
        let let_computers_move = |game: &mut Game, most: usize| {
            let mut played = 0;
            while played < most && board.control.check().and_then(|()| play_computer(game))? {
                played += 1;
            }
            Result::<_>::Ok(played)
        };
        if !self.has_a_human {
            if !self.moves.is_empty() {
                let error = Error::invalid(Code::ConflictingKeys, "there are moves, but no human to make them");
                let hint = format!("make one of `{}` \"human\"", self.key_of_seats);
                return Err(error.at(format!("{}/moves", self.key)).with_hint(hint));
            }
            let played = let_computers_move(game, self.up_to.map_or(usize::MAX, |moves| moves as usize))?;
            moves_to_replay(self.up_to, played, self.key, warnings);
            return Ok(());
        }
        let count = moves_to_replay(self.up_to, self.moves.len(), self.key, warnings);
        if self.up_to != Some(0) {
            let_computers_move(game, usize::MAX)?;
        }
        for (index, written) in self.moves[..count].iter().enumerate() {
            play(game, written, index + 1).map_err(|error| error.at(format!("{}/moves/{index}", self.key)))?;
            let_computers_move(game, usize::MAX)?;
        }
        Ok(())
    }
}

pub(super) fn player(setting: PlayerSetting) -> Player {
    match setting {
        PlayerSetting::Human => Player::Human,
        PlayerSetting::Easy => Player::Easy,
        PlayerSetting::Hard => Player::Hard,
    }
}
