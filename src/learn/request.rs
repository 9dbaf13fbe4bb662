//! What a [`Learner`] is told, as JSON. The service and the npm package take it in this form.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Learner;

/// The maps to learn from, and what their layers mean.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct LearnRequest {
    /// The paths of the finished maps.
    pub maps: Vec<String>,
    /// Tile layers, groups and object layers that are solid.
    #[serde(default)]
    solid: Vec<String>,
    /// Tiles with this bool property are solid.
    solid_property: Option<String>,
    /// Tile layers and groups that are drawn above the player.
    #[serde(default)]
    above: Vec<String>,
    /// Objects with one of these in their class or name are doors.
    #[serde(default)]
    door: Vec<String>,
    /// Layers from which nothing is learned.
    #[serde(default)]
    ignore: Vec<String>,
}

impl LearnRequest {
    pub fn learner(&self) -> Learner {
        let learner = self.solid.iter().fold(Learner::new(), Learner::solid_layer);
        let learner = self.solid_property.iter().fold(learner, Learner::solid_property);
        let learner = self.above.iter().fold(learner, Learner::above_layer);
        let learner = self.door.iter().fold(learner, Learner::door);
        self.ignore.iter().fold(learner, Learner::ignored_layer)
    }
}
