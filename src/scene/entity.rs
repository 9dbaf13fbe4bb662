//! Enemies, people and loot.

use std::sync::Arc;

use crate::conventions::{Marker, MarkerKind};
use crate::format::{Gid, Properties};
use crate::grid::Rect;

/// What all entities of one entry have.
#[derive(Debug)]
pub(crate) struct EntityKind {
    pub name: String,
    pub class: String,
    pub properties: Properties,
    pub tile: Option<Gid>,
}

#[derive(Debug)]
pub(crate) struct Entity {
    pub kind: Arc<EntityKind>,
    pub area: Rect,
    /// The name of its zone or biome, and the role of that; empty if it has none.
    pub zone: String,
    pub role: String,
    /// The steps from the start.
    pub distance: u32,
    /// Those in percent of the most; none in a world without an end.
    pub progress: Option<u8>,
}

impl Entity {
    pub fn marker(&self) -> Marker {
        let (name, zone) = (self.kind.name.clone(), self.zone.clone());
        Marker::new(MarkerKind::Entity { name, zone, distance: self.distance }, self.area)
    }
}
