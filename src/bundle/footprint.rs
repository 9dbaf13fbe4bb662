//! How much memory a bundle keeps alive.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Bundle;
use crate::format::Layer;
use crate::gather::Gather;

impl Bundle {
    /// An estimate. It includes the art, which a bundle keeps even once the cache of packs has dropped it.
    pub(crate) fn bytes_held(&self) -> usize {
        let packs: BTreeMap<_, _> = self.maps.iter().map(|map| (Arc::as_ptr(&map.pack), &map.pack)).gather();
        let layers = self.maps.iter().flat_map(|bundled| bundled.document.leaves());
        let records = self.maps.iter().map(|map| size_of_val(&*map.copies) + size_of_val(&*map.marks));
        packs.values().map(|pack| pack.bytes()).chain(layers.map(Layer::bytes)).chain(records).sum()
    }
}
