//! Adds to a drawn map what links it to the others, and nothing else.

use std::collections::BTreeMap;

use super::reldens_links;
use crate::config::Target;
use crate::conventions::{Marker, MarkerKind, Marks, Names, layer};
use crate::error::{Code, Warning};
use crate::format::{Layer, LayerContent, Map, Object, Properties};
use crate::gather::Gather;
use crate::scene::{Link, Scene};

/// `drawing`, which is that of `scene`, with the `links` that leave it and its `marks`.
pub(super) fn linked(
    drawing: &Map,
    scene: &Scene,
    (marks, links): (&[Marker], &[Link]),
    target: Target,
    warnings: &mut Vec<Warning>,
) -> Map {
    let mut map = drawing.clone();
    if target == Target::Reldens {
        let (mut tiles, others): (Vec<Layer>, Vec<Layer>) =
            drawing.leaves().cloned().partition(|layer| layer.cells().is_some());
        let message = || {
            format!(
                "the layers of \"{}\" that hold no tiles are left out, because they crash a Reldens room",
                scene.name
            )
        };
        warnings.extend(others.first().map(|_| Warning::new(Code::ReldensObjectsLeftOut, message())));
        let (mut names, own) = (Names::reserving(drawing.leaves().map(|layer| layer.name.as_str())), tiles.len());
        reldens_links::add(scene, marks, &mut tiles, &mut names);
        tiles[own..].iter_mut().zip(next_layer_id(drawing)..).for_each(|(layer, id)| layer.id = id);
        return Map { layers: tiles, ..map };
    }
    let mut by_door: BTreeMap<&str, &Link> = links.iter().map(|link| (&*link.port, link)).gather();
    map.layers.iter_mut().for_each(|layer| link_doors(layer, &mut by_door));

    let drawn = Marks::of(&map).markers;
    let is_new = |mark: &&Marker| {
        matches!(
            mark.kind,
            MarkerKind::Arrival { .. }
                | MarkerKind::Key { .. }
                | MarkerKind::Lock { .. }
                | MarkerKind::Spawn { .. }
                | MarkerKind::Goal
        ) && !drawn.contains(mark)
    };
    let objects = drawing
        .leaves()
        .flat_map(|layer| if let LayerContent::Objects(objects) = &layer.content { &objects[..] } else { &[] });
    let first_id = objects.map(|object| object.id.saturating_add(1)).fold(drawing.next_object_id.max(1), u32::max);
    let new = marks
        .iter()
        .filter(is_new)
        .zip(0..)
        .map(|(mark, number)| Object { id: first_id.saturating_add(number), ..mark.to_object(map.tile_size) });
    let new: Vec<Object> = new.collect();
    match map.layers.iter_mut().find_map(|layer| {
        if let (LayerContent::Objects(own), true) = (&mut layer.content, layer.name == layer::MARKERS) {
            Some(own)
        } else {
            None
        }
    }) {
        Some(own) => own.extend(new),
        None if new.is_empty() => {}
        None => map.layers.push(Layer {
            id: next_layer_id(drawing),
            visible: false,
            ..Layer::new(layer::MARKERS, LayerContent::Objects(new))
        }),
    }
    map
}

fn link_doors(layer: &mut Layer, by_door: &mut BTreeMap<&str, &Link>) {
    match &mut layer.content {
        LayerContent::Group(children) => children.iter_mut().for_each(|child| link_doors(child, by_door)),
        LayerContent::Objects(objects) => {
            for door in objects.iter_mut().filter(|object| object.class == "door") {
                let Some(Link { to, name, .. }) = by_door.remove(&*door.name) else { continue };
                let new = Properties::default().with("link", name.clone().unwrap_or_default()).with("map", to.as_str());
                door.properties.0.retain(|own| new.get(&own.name).is_none());
                door.properties.add_missing(&new);
            }
        }
        LayerContent::Tiles(_) | LayerContent::Image(_) => {}
    }
}

fn next_layer_id(map: &Map) -> u32 {
    fn last(layer: &Layer) -> u32 {
        let children = if let LayerContent::Group(children) = &layer.content { &children[..] } else { &[] };
        children.iter().map(last).fold(layer.id, u32::max)
    }
    map.layers.iter().map(|layer| last(layer).saturating_add(1)).fold(map.next_layer_id, u32::max).min(u32::MAX - 4096)
}
