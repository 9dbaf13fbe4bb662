//! The keys of battle grids.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::board::{DictionarySetting, PlayerSetting, ViewSetting};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct BattleGridSettings {
    /// For each seat, its 15 units, or `null` to deploy them automatically.
    #[schemars(length(max = 2))]
    pub deployments: Vec<Option<Vec<UnitSetting>>>,
    /// `classic`: destroy all 15 units. `lexicon`: fire a word of 8 letters or more. `hybrid`: destroy 10 units, or
    /// fire a word of 7 or more.
    pub victory: VictorySetting,
    /// Who plays each seat. The default is two humans.
    pub players: [PlayerSetting; 2],
    /// A file with one word on each line, or `false` to accept any word. The default is an English list.
    pub dictionary: Option<DictionarySetting>,
    /// The humans' moves so far. Each has one of `strike`, `bomb` and `skip`.
    pub moves: Vec<BattleMove>,
    /// How many of `moves` to replay; 0 is the start. Between two computers it counts their moves.
    pub up_to: Option<u32>,
    /// A seat, 1 or 2, to show only what that player may know; or `all`.
    pub view: Option<ViewSetting>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum VictorySetting {
    Classic,
    Lexicon,
    #[default]
    Hybrid,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct UnitSetting {
    /// A to Z, or `*` for the wildcard. A special unit needs none.
    pub letter: Option<String>,
    /// Its leftmost or topmost cell, such as `C4`.
    pub at: String,
    /// A unit of two cells runs down instead of across.
    #[serde(default)]
    pub down: bool,
    /// Its ability.
    pub special: Option<SpecialSetting>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SpecialSetting {
    Vault,
    Poison,
    Mirror,
    Charged,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct BattleMove {
    /// The enemy cell to shoot at, such as `C4`.
    pub strike: Option<String>,
    /// The word to fire.
    pub bomb: Option<String>,
    /// What the bomb is fired at: a cell (`C4`), a column (`C`) or a row (`4`).
    pub target: Option<String>,
    /// Ends the turn.
    pub skip: bool,
}
