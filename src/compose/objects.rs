//! The object layers of a map for Tiled and Phaser: the objects that travel with elements, and the markers.

use std::collections::{BTreeMap, BTreeSet};

use super::settings::SharedSettings;
use crate::conventions::{Marker, Names, layer};
use crate::error::Warning;
use crate::format::{Extra, Extras, Layer, LayerContent, Object, Properties, Value};
use crate::gather::Gather;
use crate::pack::{ObjectLayer, ObjectLayerKey};
use crate::scene::Scene;

pub(super) fn layers(scene: &Scene, marks: &[Marker], names: &mut Names, warnings: &mut Vec<Warning>) -> Vec<Layer> {
    let tile_size = scene.pack().sheet.tileset.tile_size;
    let of_copies = scene.copies.iter().map(|copy| copy.marker(scene.pack()).to_object(tile_size));
    let markers: Vec<Object> = marks
        .iter()
        .filter(|marker| !marker.is_entity())
        .map(|marker| marker.to_object(tile_size))
        .chain(of_copies)
        .collect();

    let mut next_id = markers.len() as u32 + 1;
    let mut by_key = shared_layers(scene);
    for copy in scene.copies.iter().chain(&scene.scenery) {
        let sources = &scene.pack().element(copy.element).objects;
        let old_ids = sources.iter().flat_map(|source| &source.objects).map(|object| object.id);
        let new_ids: BTreeMap<u32, u32> = old_ids.zip(next_id..).gather();
        for source in sources {
            let shared = by_key.entry(&source.key).or_default();
            let start = shared.objects.len();
            for mut object in source.objects.iter().cloned() {
                object.id = next_id;
                object.x += f64::from(copy.area.x) * f64::from(tile_size.width);
                object.y += f64::from(copy.area.y) * f64::from(tile_size.height);
                follow_references(&mut object.properties, &new_ids);
                shared.objects.push(object);
                next_id += 1;
            }
            if shared.is_ordered && !source.is_ordered {
                shared.objects[start..].sort_by(|a, b| a.y.total_cmp(&b.y));
            }
        }
    }

    let of_elements = by_key.into_iter().map(|(key, shared)| {
        warnings.extend(shared.settings.warning(&key.name));
        shared.into_layer(key, names)
    });
    of_elements.chain(marker_layer(markers)).collect()
}

/// They get the first ids. Without any, there is no layer.
pub(super) fn marker_layer(mut markers: Vec<Object>) -> Option<Layer> {
    (1..).zip(&mut markers).for_each(|(id, marker)| marker.id = id);
    // Tiled would cover the map with their boxes. Games read the layer whether it is shown or not.
    let hidden = |markers| Layer { visible: false, ..Layer::new(layer::MARKERS, LayerContent::Objects(markers)) };
    Some(markers).filter(|markers| !markers.is_empty()).map(hidden)
}

/// The objects of all layers with one key.
#[derive(Default)]
struct SharedObjects {
    objects: Vec<Object>,
    /// One of the layers has an order of its own, so all objects must stand in the order in which they are drawn.
    is_ordered: bool,
    settings: SharedSettings,
}

/// Still without objects.
fn shared_layers(scene: &Scene) -> BTreeMap<&ObjectLayerKey, SharedObjects> {
    let elements: BTreeSet<_> = scene.copies.iter().chain(&scene.scenery).map(|copy| copy.element).gather();
    let (mut by_key, holds_elements) = (BTreeMap::new(), Properties::default().with(layer::HOLDS_ELEMENTS, true));
    for ObjectLayer { key, is_ordered, properties, extras, .. } in
        elements.iter().flat_map(|&id| &scene.pack().element(id).objects)
    {
        let shared: &mut SharedObjects = by_key.entry(key).or_default();
        shared.is_ordered |= is_ordered;
        shared.settings.join(&holds_elements, &Extras::default());
        shared.settings.join(properties, extras);
    }
    by_key
}

impl SharedObjects {
    fn into_layer(self, key: &ObjectLayerKey, names: &mut Names) -> Layer {
        let SharedSettings { properties, mut extras, .. } = self.settings;
        if self.is_ordered {
            extras.set("draworder", Extra::Text("index".to_owned()));
        }
        let (opacity, tint) = key.look.as_ref().map_or((1.0, None), |look| (f64::from_bits(look.opacity), look.tint));
        Layer {
            opacity,
            tint,
            properties,
            extras,
            ..Layer::new(names.take(&key.name), LayerContent::Objects(self.objects))
        }
    }
}

/// Makes references between the objects of an element point at those of the same copy.
pub(super) fn follow_references(properties: &mut Properties, new_ids: &BTreeMap<u32, u32>) {
    properties.for_each_value(|value| {
        if let Value::Object(id @ 1..) = value {
            *id = new_ids.get(id).copied().unwrap_or(0);
        }
    });
}
