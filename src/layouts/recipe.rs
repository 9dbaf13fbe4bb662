//! What a job asks of any layout.

use std::sync::Arc;

use super::Gate;
use crate::conventions;
use crate::error::Result;
use crate::random::Seed;
use crate::scene::{Scene, SceneSet, Surround, Terrains};

/// A layout with its settings, its art and its stages.
pub(crate) trait LayoutRecipe: Send + Sync {
    /// The map that is ordered, followed by those that belong to it, such as interiors and floors.
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet>;
}

impl<F: Fn(&MapOrder<'_>) -> Result<SceneSet> + Send + Sync> LayoutRecipe for F {
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet> {
        self(order)
    }
}

impl LayoutRecipe for Box<dyn LayoutRecipe + '_> {
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet> {
        (**self).lay_out(order)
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
    /// In a world: its other ports that are linked. The map then has no gate but `gates`.
    pub linked: Option<&'a [String]>,
}

/// A layout that can fill an area of a base map.
pub(crate) trait InfillRecipe: Send + Sync {
    fn terrains(&self) -> Terrains;

    /// A scene of the size of the order's window.
    fn fill(&self, order: &InfillOrder<'_>) -> Result<Scene>;
}

/// One try at one area.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InfillOrder<'a> {
    pub name: &'a str,
    pub seed: Seed,
    pub surround: &'a Arc<Surround>,
    /// From 0. Later tries ask for less.
    pub number: u32,
    /// The config counts buildings for this area alone, and not for the whole map.
    pub has_own_counts: bool,
    /// It asks for a kind of land, and so for no buildings.
    pub is_only_land: bool,
    /// The config's land, with its coast and its river, is that of this area.
    pub has_own_land: bool,
}

/// The ports of a dungeon in its first room and in that of its goal.
pub(crate) const ENTRANCE: &str = "entrance";
pub(crate) const EXIT: &str = "exit";

/// The port of a dungeon that lies in the room `name` of its graph.
pub(crate) fn room_port(name: &str) -> String {
    format!("room-{name}")
}

impl MapOrder<'_> {
    pub fn links(&self, port: &str) -> bool {
        self.linked.is_some_and(|linked| linked.iter().any(|own| own == port))
    }
    pub fn entitle(&self, scene: &mut Scene) {
        self.title.iter().for_each(|&title| scene.properties.push(conventions::TITLE, title));
    }
}
