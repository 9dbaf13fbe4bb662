//! What a job asks of any layout.

use super::Gate;
use crate::conventions;
use crate::error::Result;
use crate::random::Seed;
use crate::scene::{Scene, SceneSet};

/// A layout with its settings, its art and its stages.
pub(crate) trait LayoutRecipe: Sync {
    /// The map that is ordered, followed by those that belong to it, such as interiors and floors.
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet>;
}

impl<F: Fn(&MapOrder<'_>) -> Result<SceneSet> + Sync> LayoutRecipe for F {
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet> {
        self(order)
    }
}

/// One top-level map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MapOrder<'a> {
    pub name: &'a str,
    pub title: Option<&'a str>,
    /// Another for each try.
    pub seed: Seed,
    /// Each is to become a port.
    pub gates: &'a [Gate],
}

impl MapOrder<'_> {
    pub fn entitle(&self, scene: &mut Scene) {
        self.title.iter().for_each(|&title| scene.properties.push(conventions::TITLE, title));
    }
}
