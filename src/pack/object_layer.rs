//! The object layers of elements.

use crate::format::{Extras, Object, Properties, Tint};

#[derive(Clone, Debug)]
pub(crate) struct ObjectLayer {
    pub key: ObjectLayerKey,
    /// In the sheet's pixels from the element's top left.
    pub objects: Vec<Object>,
    /// The objects are drawn in their order, and not from the top down.
    pub is_ordered: bool,
    pub properties: Properties,
    /// Its class, colour and blend mode.
    pub extras: Extras,
}

/// Layers with one key are one in the map, where they lie in the order of their keys.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ObjectLayerKey {
    /// Above 0 for a layer that the order of names would put beneath one that it covers.
    pub level: u32,
    pub name: String,
    /// None if its objects are drawn as they are.
    pub look: Option<ObjectLook>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ObjectLook {
    /// The bits of the number, which can be ordered.
    pub opacity: u64,
    pub tint: Option<Tint>,
    pub mode: Option<String>,
}

impl ObjectLayerKey {
    /// Raises it as little as will keep it from lying beneath `other`.
    pub(super) fn raise_to(&mut self, other: &Self) {
        self.level = self.level.max(other.level);
        self.level += u32::from(*self < *other);
    }
}
