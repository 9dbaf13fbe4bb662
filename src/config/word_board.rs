//! The keys of word boards.

use schemars::JsonSchema;
use serde::Deserialize;

use super::board::{DictionarySetting, PlayerSetting, ViewSetting};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct WordBoardSettings {
    /// The side of the board, in squares: odd, from 7 to 25. The default is 15.
    pub size: Option<u8>,
    /// `standard`, `random`, or rows of the signs `.`, `d`, `t`, `D`, `T` and `*`. The default is `standard` at size
    /// 15, and otherwise `random`.
    pub premiums: Option<PremiumsSetting>,
    /// The names of two to four players, in seat order.
    pub players: Option<Vec<String>>,
    /// Who plays each seat: `human`, which is the default, or the computer `easy` or `hard`.
    #[schemars(length(max = 4))]
    pub seats: Vec<PlayerSetting>,
    /// A bag file: a letter, its value and its count on each line, and `_ 2` for two blanks.
    pub letters: Option<String>,
    /// The tiles in the order in which they are drawn; `?` or `_` is a blank. Without it the letters are shuffled.
    pub bag: Option<String>,
    /// A file with one word on each line, or `false` to accept any word. The default is an English list.
    pub dictionary: Option<DictionarySetting>,
    /// Cross words are not checked, scored or highlighted.
    pub single_word: bool,
    /// The humans' moves so far. Each has `at` and `word`, or one of `tiles`, `exchange` and `pass`.
    pub moves: Vec<WordMove>,
    /// A tournament record to replay instead of `moves`.
    pub gcg: Option<String>,
    /// Tiles that are laid but not committed. They are shown with their words and score, even if they may not be played.
    pub staged: Vec<TileSetting>,
    /// How many of `moves` to replay; 0 is the start. Among computers alone it counts their moves.
    pub up_to: Option<u32>,
    /// A seat, from 1, to hide the other racks and the seed; or `all`.
    pub view: Option<ViewSetting>,
    /// Frames the board with column letters and row numbers.
    pub labels: bool,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum PremiumsSetting {
    Named(NamedPremiums),
    Rows(Vec<String>),
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum NamedPremiums {
    Standard,
    Random,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct WordMove {
    /// The word's first square: `8H` runs across, `H8` down.
    pub at: Option<String>,
    /// The word. A small letter is a blank, and `.` a tile that is there already.
    pub word: Option<String>,
    /// The new tiles, one by one.
    pub tiles: Option<Vec<TileSetting>>,
    /// The tiles to swap; `?` is a blank.
    pub exchange: Option<String>,
    /// Ends the turn.
    pub pass: bool,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct TileSetting {
    /// A square, such as `H8`.
    pub at: String,
    /// A capital, or a small letter for a blank.
    pub letter: String,
}
