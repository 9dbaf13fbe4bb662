//! The entries of `scatter`, looked up in the art and checked.

use std::collections::BTreeMap;

use crate::config::{Biome, ScatterSettings};
use crate::conventions::layer;
use crate::error::{Code, Error, Result, pointer_to};
use crate::grid::{Mask, Rect, Size};
use crate::pack::{Element, ElementId, Pack};

pub(super) struct Scatter<'a> {
    pub name: &'a str,
    pub settings: &'a ScatterSettings,
    /// Never empty.
    pub plants: Vec<Plant>,
}

/// One element of scenery. Its cells count from its top left.
pub(super) struct Plant {
    pub element: ElementId,
    pub size: Size,
    /// The part that needs ground of its own: what is solid, or else all that is not drawn over the player.
    pub foot: Rect,
    /// Empty if it can be walked over.
    pub solid: Vec<Rect>,
    /// The weights up to and including its own, out of 1.
    pub running_share: f32,
}

impl<'a> Scatter<'a> {
    pub fn all(entries: &'a BTreeMap<String, ScatterSettings>, pack: &Pack) -> Result<Vec<Self>> {
        let scatter = |(name, settings): (&'a String, &'a ScatterSettings)| {
            let pointer = format!("{}/elements", pointer_to("/scatter", name));
            let mut weighted = settings.elements.entries();
            weighted.retain(|&(_, weight)| weight > 0.0);
            if weighted.is_empty() || settings.biomes.is_empty() {
                let error = Error::invalid(Code::BadValue, "scenery needs at least one element and one biome");
                return Err(error.at(pointer_to("/scatter", name)).with_hint("list them, or set density to 0"));
            }
            let (total, mut sum) = (weighted.iter().map(|entry| entry.1).sum::<f64>(), 0.0);
            let plant = |(name, weight): (&str, f64)| {
                sum += weight;
                let id = pack.require_element(name, &pointer)?;
                Plant::new(id, pack.element(id), (sum / total) as f32).map_err(|error| error.at(&pointer))
            };
            Ok(Self { name, settings, plants: weighted.into_iter().map(plant).collect::<Result<_>>()? })
        };
        entries.iter().filter(|(_, settings)| settings.density > 0.0).map(scatter).collect()
    }

    pub fn plants_forest(&self) -> bool {
        self.settings.biomes.contains(&Biome::Forest)
    }

    /// The plant that `share`, from 0 to 1, selects.
    pub fn pick(&self, share: f32) -> &Plant {
        &self.plants[self.plants.partition_point(|plant| plant.running_share <= share).min(self.plants.len() - 1)]
    }

    /// The mean of `measure` over its copies.
    pub fn mean(&self, measure: impl Fn(&Plant) -> f32) -> f32 {
        let before = [0.0].into_iter().chain(self.plants.iter().map(|plant| plant.running_share));
        self.plants.iter().zip(before).map(|(plant, before)| (plant.running_share - before) * measure(plant)).sum()
    }
}

impl Plant {
    /// Whether it is tall enough to hide other things.
    pub fn is_tree(&self) -> bool {
        self.size.height >= self.foot.height + 2
    }

    pub fn new(id: ElementId, element: &Element, running_share: f32) -> Result<Self> {
        if element.door.is_some() {
            return Err(Error::invalid(
                Code::BadElement,
                format!("\"{}\" has a door, and scenery can have none", element.name),
            )
            .with_hint("list it in settlement.buildings or landmarks"));
        }
        let low = element.layers.iter().filter(|layer| !layer.name.contains(layer::OVER_PLAYER));
        let low = Rect::around(low.flat_map(|layer| layer.cells()));
        let foot = Rect::around(element.solid.cells()).or(low).unwrap_or(element.size.rect());
        let open = !element.solid.clone();
        let shut: Mask = !open.flood(crate::placing::candidates::rim(element.size.rect()));
        Ok(Self { element: id, size: element.size, foot, solid: shut.runs().collect(), running_share })
    }
}
