//! A position of the battle game: replay the record, then draw and report what the viewer may know.

mod draw;
mod replay;
mod report;

use super::board::{BoardJob, Viewer};
use crate::config::BattleGridSettings;
use crate::error::Result;
use crate::scene::SceneSet;

const KIND: &str = "battle-grid";
const KEY: &str = "/battleGrid";

pub(crate) fn lay_out(board: &BoardJob<'_>, settings: &BattleGridSettings) -> Result<SceneSet> {
    let (viewer, mut warnings) = (Viewer::new(settings.view, 2, KEY)?, Vec::new());
    let game = replay::replay(board, settings, &mut warnings)?;
    warnings.extend(report::fallbacks(&game, viewer));
    let panels = draw::panels(viewer);
    let scene = draw::draw(board, &game, &panels)?;
    let game = report::game(&game, settings, viewer, &panels);
    Ok(SceneSet { scenes: vec![scene], warnings, game: Some(game), hides_seed: viewer.0.is_some(), links: Vec::new() })
}
