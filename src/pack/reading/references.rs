//! Properties that refer to objects. Each copy's objects get new ids, so only references among them can be kept.

use std::collections::BTreeSet;

use super::reader::ElementReader;
use crate::error::Code;
use crate::format::{Properties, Property, Value};
use crate::gather::Gather;
use crate::pack::drawn::DrawnElement;

impl ElementReader<'_> {
    pub(super) fn check_references(&mut self, drawn: &mut DrawnElement) {
        let (element, none) = (&drawn.name, BTreeSet::new());
        let ids = drawn.objects.iter().flat_map(|layer| &layer.objects).map(|drawn| drawn.object.id);
        let ids: BTreeSet<u32> = ids.filter(|&id| id != 0).gather();
        let of_tiles = drawn.layers.iter_mut().map(|layer| (&layer.name, &mut layer.properties));
        let of_objects = drawn.objects.iter_mut().map(|drawn| (&drawn.layer.key.name, &mut drawn.layer.properties));
        for (layer, properties) in of_tiles.chain(of_objects) {
            if clear_all_but(properties, &none) {
                let message = format!(
                    "the layer \"{layer}\" of the element \"{element}\" refers to an object, which was cleared, as all \
                     copies share the layer's properties; move the property to an object"
                );
                self.warn_of_file(Code::ObjectReference, &message);
            }
        }
        let mut doubtful = BTreeSet::new();
        for object in drawn.objects.iter_mut().flat_map(|layer| &mut layer.objects).map(|drawn| &mut drawn.object) {
            if clear_all_but(&mut object.properties, &ids) {
                let message = format!(
                    "object {} of the element \"{element}\" refers to one that is no part of it, so that was cleared",
                    object.id
                );
                self.warn_of_file(Code::ObjectReference, &message);
            }
            self.find_doubtful(&object.properties.0, false, &ids, &mut doubtful);
        }
        for member in doubtful {
            let message = format!(
                "the class member \"{member}\" in the element \"{element}\" is kept as a number, though it may be the id \
                 of an object; put the .tiled-project in this file's folder or one above, or save the file as TMX"
            );
            self.warn_of_file(Code::ObjectReference, &message);
        }
    }

    /// Adds the names of the members that have no stated type and hold one of `ids`.
    fn find_doubtful(&self, all: &[Property], are_untyped: bool, ids: &BTreeSet<u32>, found: &mut BTreeSet<String>) {
        for Property { name, value, custom_type } in all {
            match value {
                Value::Int(id) if are_untyped && u32::try_from(*id).is_ok_and(|id| ids.contains(&id)) => {
                    found.insert(name.clone());
                }
                Value::Class(members) => {
                    let is_undefined = self.undefined_classes.contains(custom_type.as_deref().unwrap_or_default());
                    self.find_doubtful(&members.0, is_undefined, ids, found);
                }
                Value::List(items) => self.find_doubtful(items, false, ids, found),
                _ => {}
            }
        }
    }
}

/// Whether there was a reference to any object but those of `ids`.
fn clear_all_but(properties: &mut Properties, ids: &BTreeSet<u32>) -> bool {
    let mut has_cleared = false;
    properties.for_each_value(|value| match value {
        Value::Object(id @ 1..) if !ids.contains(id) => (*id, has_cleared) = (0, true),
        _ => {}
    });
    has_cleared
}
