//! Tiled sorts properties and Wang tiles whenever it saves. Art is sorted likewise, so that saving it changes no map.

use super::{Layer, LayerContent, Map, Object, Properties, Tileset, Value};

impl Map {
    /// The reader leaves this to those who take a map as art: in a finished map, Reldens heeds the order.
    pub fn in_saved_order(mut self) -> Self {
        sort(&mut self.properties);
        sort_in_layers(&mut self.layers);
        self
    }
}

impl Tileset {
    pub(super) fn in_saved_order(mut self) -> Self {
        sort(&mut self.properties);
        for tile in self.tiles.values_mut() {
            sort(&mut tile.properties);
            sort(&mut tile.shape_properties);
            sort_in_objects(&mut tile.shapes);
        }
        for set in &mut self.wang_sets {
            sort(&mut set.properties);
            set.tiles.sort_by_key(|tile| tile.tile);
            set.colours.iter_mut().for_each(|colour| sort(&mut colour.properties));
        }
        self
    }
}

fn sort_in_layers(layers: &mut [Layer]) {
    for layer in layers {
        sort(&mut layer.properties);
        match &mut layer.content {
            LayerContent::Objects(objects) => sort_in_objects(objects),
            LayerContent::Group(children) => sort_in_layers(children),
            LayerContent::Tiles(_) | LayerContent::Image(_) => {}
        }
    }
}

fn sort_in_objects(objects: &mut [Object]) {
    objects.iter_mut().for_each(|object| sort(&mut object.properties));
}

/// Properties of one name stay in their order.
fn sort(properties: &mut Properties) {
    properties.0.sort_by(|a, b| a.name.cmp(&b.name));
    for property in &mut properties.0 {
        if let Value::Class(members) = &mut property.value {
            sort(members);
        }
    }
}
