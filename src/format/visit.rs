//! Visits all the properties that a part of a file holds.

use super::{Layer, LayerContent, Properties, Tile, Tileset};

impl Tile {
    /// Its own, and those of its collision shapes.
    pub fn all_properties_mut(&mut self) -> impl Iterator<Item = &mut Properties> {
        let of_shapes = self.shapes.iter_mut().map(|shape| &mut shape.properties);
        [&mut self.properties, &mut self.shape_properties].into_iter().chain(of_shapes)
    }
}

impl Tileset {
    /// Its own, and those of its tiles and Wang sets.
    pub fn all_properties_mut(&mut self) -> impl Iterator<Item = &mut Properties> {
        let of_tiles = self.tiles.values_mut().flat_map(Tile::all_properties_mut);
        let of_sets = self
            .wang_sets
            .iter_mut()
            .flat_map(|set| set.colours.iter_mut().map(|colour| &mut colour.properties).chain([&mut set.properties]));
        [&mut self.properties].into_iter().chain(of_tiles).chain(of_sets)
    }
}

impl Layer {
    /// Its own, and those of the objects and layers in it.
    pub fn all_properties_mut(&mut self) -> Vec<&mut Properties> {
        let mut all = vec![&mut self.properties];
        match &mut self.content {
            LayerContent::Objects(objects) => all.extend(objects.iter_mut().map(|object| &mut object.properties)),
            LayerContent::Group(children) => all.extend(children.iter_mut().flat_map(Self::all_properties_mut)),
            LayerContent::Tiles(_) | LayerContent::Image(_) => {}
        }
        all
    }
}
