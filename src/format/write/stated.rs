//! What a file states, in either format.

use std::sync::LazyLock;

use crate::format::{Layer, LayerContent, Map, Object, Property};

/// The version of Tiled's format that is written.
pub(super) const VERSION: &str = "1.10";

/// The ids that Tiled is to give to the next layer and the next object.
pub(super) fn next_ids(map: &Map) -> (u32, u32) {
    fn raise(next: &mut (u32, u32), layers: &[Layer]) {
        for layer in layers {
            next.0 = next.0.max(layer.id.saturating_add(1));
            match &layer.content {
                LayerContent::Objects(objects) => {
                    next.1 = objects.iter().fold(next.1, |next, object| next.max(object.id.saturating_add(1)));
                }
                LayerContent::Group(children) => raise(next, children),
                LayerContent::Tiles(_) | LayerContent::Image(_) => {}
            }
        }
    }
    let mut next = (map.next_layer_id.max(1), map.next_object_id.max(1));
    raise(&mut next, &map.layers);
    (next.0.min(i32::MAX as u32), next.1.min(i32::MAX as u32))
}

/// What a file has to state of an object: an instance of a template states only how it differs from that.
#[derive(Clone, Copy)]
pub(super) struct Stated<'a> {
    object: &'a Object,
    implied: Option<&'a Object>,
}

impl<'a> Stated<'a> {
    pub fn of(object: &'a Object) -> Self {
        Self { object, implied: object.template.as_ref().map(|template| &template.object) }
    }

    /// For XML, whose readers all know the defaults.
    pub fn without_defaults(object: &'a Object) -> Self {
        static DEFAULT: LazyLock<Object> = LazyLock::new(Object::default);
        Self { object, implied: Self::of(object).implied.or(Some(&DEFAULT)) }
    }

    #[inline]
    pub fn field<T: PartialEq>(self, of: impl Fn(&'a Object) -> T) -> Option<T> {
        Some(of(self.object)).filter(|value| self.implied.is_none_or(|implied| of(implied) != *value))
    }

    pub fn properties(self) -> impl Iterator<Item = &'a Property> {
        let implied = self.implied.map_or(&[][..], |implied| &implied.properties.0);
        self.object.properties.0.iter().filter(move |property| !implied.contains(property))
    }
}

pub(super) fn non_empty(text: &str) -> Option<&str> {
    (!text.is_empty()).then_some(text)
}

pub(super) fn opaque([red, green, blue]: [u8; 3]) -> [u8; 4] {
    [red, green, blue, 255]
}
