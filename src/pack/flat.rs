//! The layers of a map without its groups.

use crate::format::{Layer, LayerContent, Map, Tint, UNTINTED, tinted};

/// A layer that is no group, with what it inherits from the groups around it.
pub(super) struct FlatLayer<'a> {
    /// The name that it gets in the element.
    pub name: String,
    /// Those around it, from the outermost.
    pub groups: Vec<&'a Layer>,
    pub layer: &'a Layer,
}

pub(super) fn flat_layers(map: &Map) -> Vec<FlatLayer<'_>> {
    fn enter<'a>(layers: &'a [Layer], groups: &[&'a Layer], found: &mut Vec<FlatLayer<'a>>) {
        for layer in layers {
            match &layer.content {
                LayerContent::Group(children) => enter(children, &[groups, &[layer]].concat(), found),
                _ => found.push(FlatLayer { name: layer.name.clone(), groups: groups.to_vec(), layer }),
            }
        }
    }
    let mut found = Vec::new();
    enter(&map.layers, &[], &mut found);
    found
}

impl<'a> FlatLayer<'a> {
    /// Its groups, and then the layer itself.
    pub fn lineage(&self) -> impl Iterator<Item = &'a Layer> {
        self.groups.iter().copied().chain([self.layer])
    }

    pub fn is_visible(&self) -> bool {
        self.lineage().all(|layer| layer.visible)
    }

    /// In pixels.
    pub fn offset(&self) -> (f64, f64) {
        self.lineage().fold((0.0, 0.0), |(x, y), layer| (x + layer.offset.0, y + layer.offset.1))
    }

    pub fn opacity(&self) -> f64 {
        self.lineage().map(|layer| layer.opacity.clamp(0.0, 1.0)).product()
    }

    pub fn tint(&self) -> Tint {
        self.lineage().filter_map(|layer| layer.tint).fold(UNTINTED, tinted)
    }

    pub fn tint_with_opacity(&self) -> Tint {
        self.lineage().fold(UNTINTED, |tint, layer| {
            let opacity = [255, 255, 255, (layer.opacity * 255.0).round() as u8];
            tinted(tinted(tint, layer.tint.unwrap_or(UNTINTED)), opacity)
        })
    }
}
