//! What an object takes from its tile.

use super::{Object, Properties, Tile};

impl Object {
    /// States the class and properties that it takes from `tile`, as far as `instead` would not give it the same.
    pub fn inherit(&mut self, tile: &Tile, instead: Option<&Tile>) {
        if self.class.is_empty() && instead.is_none_or(|other| other.class != tile.class) {
            self.class.clone_from(&tile.class);
        }
        let none = Properties::default();
        let lacking = tile.properties.not_in(instead.map_or(&none, |other| &other.properties));
        self.properties.add_missing(&Properties(lacking.cloned().collect()));
    }
}
