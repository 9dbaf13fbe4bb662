//! The object layers of a map for Tiled and Phaser: the objects that travel with elements, and the markers.

use std::collections::BTreeMap;

use crate::conventions::{Marker, Names, layer};
use crate::format::{Layer, LayerContent, Object, Properties, Value};
use crate::scene::Scene;

pub(super) fn layers(scene: &Scene, marks: &[Marker], names: &mut Names) -> Vec<Layer> {
    let tile_size = scene.pack().sheet.tileset.tile_size;
    let of_copies = scene.copies.iter().map(|copy| copy.marker(scene.pack()).to_object(tile_size));
    let markers = marks.iter().map(|marker| marker.to_object(tile_size)).chain(of_copies);
    let markers: Vec<Object> = (1..).zip(markers).map(|(id, marker)| Object { id, ..marker }).collect();

    let mut next_id = markers.len() as u32 + 1;
    let mut by_layer: BTreeMap<&str, Vec<Object>> = BTreeMap::new();
    for copy in &scene.copies {
        let groups = &scene.pack().element(copy.element).objects;
        let old_ids = groups.iter().flat_map(|(_, objects)| objects).map(|object| object.id);
        let new_ids: BTreeMap<u32, u32> = old_ids.zip(next_id..).collect();
        for (name, objects) in groups {
            for mut object in objects.iter().cloned() {
                object.id = next_id;
                object.x += f64::from(copy.area.x) * f64::from(tile_size.width);
                object.y += f64::from(copy.area.y) * f64::from(tile_size.height);
                follow_references(&mut object.properties, &new_ids);
                by_layer.entry(name).or_default().push(object);
                next_id += 1;
            }
        }
    }

    let of_elements = by_layer.into_iter().map(|(name, objects)| Layer {
        properties: Properties::default().with(layer::HOLDS_ELEMENTS, true),
        ..Layer::new(names.take(name), LayerContent::Objects(objects))
    });
    // Tiled would cover the map with their boxes. Games read the layer whether it is shown or not.
    let hidden = |markers| Layer { visible: false, ..Layer::new(layer::MARKERS, LayerContent::Objects(markers)) };
    let markers = Some(markers).filter(|markers| !markers.is_empty()).map(hidden);
    of_elements.chain(markers).collect()
}

/// Makes references between the objects of an element point at those of the same copy.
fn follow_references(properties: &mut Properties, new_ids: &BTreeMap<u32, u32>) {
    properties.for_each_value(|value| {
        if let Value::Object(id @ 1..) = value {
            *id = new_ids.get(id).copied().unwrap_or(0);
        }
    });
}
