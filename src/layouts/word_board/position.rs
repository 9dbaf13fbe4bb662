//! A position as its viewer may know it, whether it came from moves or from a tournament record.

use serde_json::Value;

use crate::error::Error;
use crate::games::Square;
use crate::games::word::{self, Play, Tile};
use crate::layouts::board::Viewer;

pub(super) struct Position {
    pub viewer: Viewer,
    pub board: word::Board,
    pub last_play: Option<Play>,
    pub staged: Vec<(Square, Tile)>,
    /// Why the staged tiles could not be played.
    pub refusal: Option<Error>,
    /// The members of the manifest's `game` that the board does not tell: players, scores, racks and moves.
    pub history: Value,
}
