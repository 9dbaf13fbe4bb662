//! How much memory a bundle keeps alive.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Bundle;
use crate::format::{Layer, LayerContent, Object, Properties, Property};
use crate::gather::Gather;

impl Bundle {
    /// An estimate. It includes the art, which a bundle keeps even once the cache of packs has dropped it.
    pub(crate) fn bytes_held(&self) -> usize {
        let packs: BTreeMap<_, _> = self.maps.iter().map(|map| (Arc::as_ptr(&map.pack), &map.pack)).gather();
        let layers = self.maps.iter().flat_map(|bundled| bundled.document.leaves());
        let records = self.maps.iter().map(|map| size_of_val(&*map.copies) + size_of_val(&*map.marks));
        packs.values().map(|pack| pack.bytes()).chain(layers.map(of_layer)).chain(records).sum()
    }
}

fn of_layer(layer: &Layer) -> usize {
    let of_object = |object: &Object| size_of::<Object>() + object.name.len() + of_properties(&object.properties);
    let content = match &layer.content {
        LayerContent::Tiles(cells) => cells.as_dense().map_or_else(|| 8 * cells.indexed().count(), size_of_val),
        LayerContent::Objects(objects) => objects.iter().map(of_object).sum(),
        LayerContent::Image(_) | LayerContent::Group(_) => 0,
    };
    size_of::<Layer>() + of_properties(&layer.properties) + content
}

fn of_properties(properties: &Properties) -> usize {
    let texts = properties.0.iter().map(|property| property.name.len() + property.value.as_str().map_or(0, str::len));
    properties.0.capacity() * size_of::<Property>() + texts.sum::<usize>()
}
