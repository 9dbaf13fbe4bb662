//! How much memory a layer takes.

use super::{Layer, LayerContent, Object, Properties, Property};

impl Layer {
    /// An estimate, without the layers in a group.
    pub fn bytes(&self) -> usize {
        let of_object = |object: &Object| size_of::<Object>() + object.name.len() + of_properties(&object.properties);
        let content = match &self.content {
            LayerContent::Tiles(cells) => cells.bytes(),
            LayerContent::Objects(objects) => objects.iter().map(of_object).sum(),
            LayerContent::Image(_) | LayerContent::Group(_) => 0,
        };
        size_of::<Self>() + of_properties(&self.properties) + content
    }
}

fn of_properties(properties: &Properties) -> usize {
    let texts = properties.0.iter().map(|property| property.name.len() + property.value.as_str().map_or(0, str::len));
    properties.0.capacity() * size_of::<Property>() + texts.sum::<usize>()
}
