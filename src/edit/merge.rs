//! Merges the layers of copies that have one role, as far as the picture and the game stay the same.

use std::collections::{BTreeMap, BTreeSet};

use super::inventory::Inventory;
use super::links::is_link;
use crate::conventions::merging::{Gathered, gather, name_for, tiles_of};
use crate::conventions::{Names, Owner, layer};
use crate::error::{Code, Error, Result, nearest};
use crate::format::{Layer, LayerContent, Map};
use crate::gather::Gather;
use crate::grid::Size;

/// The merged layer that a layer wants to join.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Destination {
    name: String,
    holds_elements: bool,
}

/// `map` with the layers whose role is one of `roles` merged.
pub(super) fn merged(map: &Map, roles: &[&str]) -> Result<Map> {
    let inventory = Inventory::of(map);
    let present: BTreeSet<&str> = inventory.roles.values().map(String::as_str).gather();
    if let Some(role) = roles.iter().find(|&role| !present.contains(role)) {
        let hint = match nearest(role, present) {
            Some(other) => format!("the nearest type is \"{other}\""),
            None => "it has no layers of copies".to_owned(),
        };
        let message = format!("the map has no layer of the type \"{role}\"");
        return Err(Error::invalid(Code::UnknownLayerType, message).with_hint(hint));
    }
    let destinations = map.leaves().enumerate().filter_map(|(position, layer)| {
        let role = inventory.roles.get(&position)?.as_str();
        let spot = Owner::of(&layer.name).filter(|owner| owner.is_spot);
        let label = match spot {
            Some(spot) if role == Owner::SPOT => spot.key.to_owned(),
            Some(spot) => format!("{}-{role}", spot.key),
            None => role.to_owned(),
        };
        let destination = Destination { name: name_for(&label, &layer.name), holds_elements: spot.is_none() };
        let is_wanted = roles.contains(&role) || spot.is_some() && roles.contains(&Owner::SPOT);
        is_wanted.then_some((layer.name.as_str(), destination))
    });
    let (mut edited, mut names) = (map.clone(), Names::reserving(map.leaves().map(|layer| layer.name.as_str())));
    edited.layers = merge(edited.layers, map.size, &destinations.gather(), &mut names);
    Ok(edited)
}

/// Merges among `siblings` only, since a group has an opacity and an offset of its own.
fn merge(siblings: Vec<Layer>, size: Size, wanted: &BTreeMap<&str, Destination>, names: &mut Names) -> Vec<Layer> {
    let stack = gather(siblings, size, |layer| layer.cells().and(wanted.get(layer.name.as_str())), can_join);
    let finish = |Gathered { kind, mut members }: Gathered<&Destination>| {
        let Some(destination) = kind else {
            let mut alone = members.remove(0);
            if let LayerContent::Group(children) = &mut alone.content {
                *children = merge(std::mem::take(children), size, wanted, names);
            }
            return alone;
        };
        let (name, content) = (names.take(&destination.name), tiles_of(&members, size));
        let mut whole = Layer { name, content, ..members.remove(0) };
        // Link properties repeat their names, so each is kept. Of the others, the lowest member's value wins.
        for property in members.into_iter().flat_map(|member| member.properties.0) {
            if is_link(&property.name) || whole.properties.get(&property.name).is_none() {
                whole.properties.0.push(property);
            }
        }
        if destination.holds_elements && whole.properties.get(layer::HOLDS_ELEMENTS).is_none() {
            whole.properties.push(layer::HOLDS_ELEMENTS, true);
        }
        whole
    };
    stack.into_iter().map(finish).collect()
}

/// Whether they are drawn alike, and no link of `layer` would hide one of the `members`.
fn can_join(members: &[Layer], layer: &Layer) -> bool {
    let look = |layer: &Layer| (layer.visible, layer.opacity, layer.offset, layer.tint);
    let mut links = layer.properties.0.iter().filter(|property| is_link(&property.name));
    look(&members[0]) == look(layer)
        && members[0].extras == layer.extras
        && links.all(|link| members.iter().all(|member| member.properties.get(&link.name).is_none()))
}
