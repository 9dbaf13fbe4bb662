//! A position of the crossword game: replay the record, stage any tiles, draw the board, report the rest.

mod draw;
mod position;
mod replay;
mod report;

use super::board::BoardJob;
use crate::config::WordBoardSettings;
use crate::error::Result;
use crate::scene::SceneSet;

const KIND: &str = "word-board";
const KEY: &str = "/wordBoard";

pub(crate) fn lay_out(board: &BoardJob<'_>, settings: &WordBoardSettings) -> Result<SceneSet> {
    let mut warnings = Vec::new();
    let position = replay::replay(board, settings, &mut warnings)?;
    let (scene, grid) = draw::draw(board, &position, settings.labels)?;
    let game = report::game(&position, grid);
    Ok(SceneSet {
        scenes: vec![scene],
        warnings,
        game: Some(game),
        hides_seed: position.viewer.0.is_some(),
        links: Vec::new(),
    })
}
