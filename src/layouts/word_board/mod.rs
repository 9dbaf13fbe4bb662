//! A position of the crossword game: replay the record, stage any tiles, draw the board, report the rest.

mod draw;
mod position;
mod replay;
mod report;

use super::board::Board;
use crate::config::WordBoardSettings;
use crate::error::Result;
use crate::world::World;

const KIND: &str = "word-board";
const KEY: &str = "/wordBoard";

pub(crate) fn lay_out(board: &Board<'_>, settings: &WordBoardSettings) -> Result<World> {
    let mut warnings = Vec::new();
    let mut position = replay::replay(board, settings, &mut warnings)?;
    position.staged = replay::stage(&position.board, &settings.staged, &mut warnings)?;
    let (plan, grid) = draw::draw(board, &position, settings.labels)?;
    let game = report::game(&position, grid);
    Ok(World { plans: vec![plan], warnings, game: Some(game), hides_seed: position.viewer.0.is_some() })
}
