//! Refuses a scene whose copies would take too much memory. A small element can bring much along for each of them.

use std::collections::BTreeMap;

use crate::config::{ElementLayers, Target};
use crate::error::Result;
use crate::format::{Extra, Extras, Layer, Object, Properties, Property, Shape, Value};
use crate::limits::{Limits, within};
use crate::pack::{Element, ElementLayer};
use crate::scene::Scene;

/// What the copies on one map bring along may take as much as this many input files, and at least these bytes.
const FILES: u64 = 4;
const LEAST_BYTES: u64 = 256 << 20;

pub(super) fn check(scene: &Scene, target: Target, limits: &Limits) -> Result<()> {
    let mut counts = BTreeMap::new();
    scene.copies.iter().chain(&scene.scenery).for_each(|copy| *counts.entry(copy.element).or_insert(0) += 1);
    let check = |what: &str, most: u64, of_copy: &dyn Fn(&Element) -> usize| {
        let elements = counts.iter().map(|(&id, &count)| (scene.pack().element(id), count));
        let amounts: Vec<_> = elements.map(|(element, count)| (of_copy(element) as u64 * count, element)).collect();
        let Some((_, largest)) = amounts.iter().max_by_key(|&&(amount, _)| amount) else { return Ok(()) };
        within(what, amounts.iter().map(|(amount, _)| amount).sum(), most).map_err(|error| {
            error.in_file(&largest.file).with_hint(format!("use fewer copies of \"{}\", or simplify it", largest.name))
        })
    };
    check("tiles in copies", limits.layer_cells, &|element| {
        element.layers.iter().map(|layer| layer.tiles.len()).sum()
    })?;
    let is_per_copy = scene.style.output.element_layers == ElementLayers::PerCopy;
    check(
        "bytes in the objects and layers of copies",
        limits.file_bytes.saturating_mul(FILES).max(LEAST_BYTES),
        &|element| {
            let objects = element.objects.iter().filter(|_| target == Target::Tiled).flat_map(|layer| &layer.objects);
            let layers = element.layers.iter().filter(|_| is_per_copy);
            objects.map(of_object).chain(layers.map(|layer| element.name.len() + of_layer(layer))).sum()
        },
    )
}

fn of_layer(layer: &ElementLayer) -> usize {
    size_of::<Layer>() + layer.name.len() + of_extras(&layer.extras) + of_properties(&layer.properties)
}

fn of_object(object: &Object) -> usize {
    let shape = match &object.shape {
        Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(&**points),
        Shape::Text(text, style) => text.len() + of_extras(style),
        _ => 0,
    };
    let texts = object.name.len() + object.class.len() + of_extras(&object.extras);
    size_of::<Object>() + texts + shape + of_properties(&object.properties)
}

fn of_extras(extras: &Extras) -> usize {
    let of_extra = |extra: &Extra| match extra {
        Extra::Text(text) => text.len(),
        Extra::Group(inner) => of_extras(inner),
        _ => 0,
    };
    size_of_val(&*extras.0) + extras.0.iter().map(|(_, extra)| of_extra(extra)).sum::<usize>()
}

fn of_properties(properties: &Properties) -> usize {
    properties.0.iter().map(of_property).sum()
}

fn of_property(property: &Property) -> usize {
    let value = match &property.value {
        Value::Class(members) => of_properties(members),
        Value::List(items) => items.iter().map(of_property).sum(),
        other => other.as_str().map_or(0, str::len),
    };
    size_of::<Property>() + property.name.len() + property.custom_type.as_ref().map_or(0, String::len) + value
}
