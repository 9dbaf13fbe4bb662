//! The inside of a building, from a graph.

use std::sync::Arc;

use super::kit::{Checked, Planned};
use super::recipe::Builder;
use crate::error::Result;
use crate::layouts::{Indoors, MapOrder};
use crate::pack::Element;
use crate::random::Seed;
use crate::scene::SceneSet;

/// The rooms of a building whose side is this long, if it were square, have the sizes of their themes.
const USUAL_SIDE: i32 = 6;
const MOST_ROOMINESS: i32 = 3;

pub(crate) struct House<'a> {
    planned: Arc<Planned<'a>>,
    checked: Checked,
    /// The cells that each side of its first room gets on top.
    roominess: i32,
}

impl<'a> House<'a> {
    /// The house `name` of `planned`, behind the door of `outside`.
    pub fn new(planned: &Arc<Planned<'a>>, name: &str, outside: &Element) -> Result<Self> {
        let checked =
            planned.check_house(name, &planned.settings.houses[name]).map_err(|error| error.under("/interiors"))?;
        let roominess = (outside.size.area().isqrt() as i32 - USUAL_SIDE).clamp(0, MOST_ROOMINESS);
        Ok(Self { planned: Arc::clone(planned), checked, roominess })
    }
}

impl Indoors for House<'_> {
    fn maps(&self) -> usize {
        self.checked.graph.depths().count()
    }

    fn lay_out(&self, name: &str, title: &str, seed: Seed) -> Result<SceneSet> {
        let order = MapOrder { name, title: Some(title), seed, gates: &[], linked: None };
        let builder =
            Builder { planned: &self.planned, checked: &self.checked, order: &order, roominess: self.roominess };
        let mut floors = builder.floors().map_err(|error| error.under("/interiors"))?;
        let warnings = floors.scenes.iter_mut().flat_map(|scene| &mut scene.warnings);
        warnings.for_each(|warning| warning.move_under("/interiors"));
        Ok(floors)
    }
}
