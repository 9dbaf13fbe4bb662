//! Enemies, people and loot. They are added to the finished scenes of any layout, and change nothing else in them.

mod biomes;
mod entry;
mod ground;
mod hiding;
mod placer;
mod population;
mod steps;

use std::sync::Arc;

pub(crate) use hiding::hiding_place;
pub(crate) use population::Population;

use super::{Indoors, LayoutRecipe, MapOrder};
use crate::error::Result;
use crate::random::Seed;
use crate::scene::SceneSet;

/// A layout, or a kind of interior, whose maps get entities.
pub(crate) struct Peopled<'a, T> {
    pub empty: T,
    pub population: Arc<Population<'a>>,
}

impl<T: LayoutRecipe> LayoutRecipe for Peopled<'_, T> {
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet> {
        self.population.settle(self.empty.lay_out(order)?, None, order.seed)
    }
}

impl<T: Indoors> Indoors for Peopled<'_, T> {
    fn maps(&self) -> usize {
        self.empty.maps()
    }

    fn lay_out(&self, name: &str, title: &str, seed: Seed) -> Result<SceneSet> {
        self.population.settle(self.empty.lay_out(name, title, seed)?, None, seed)
    }
}
