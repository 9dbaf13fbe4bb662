//! Merges the layers of copies that have one role, as far as the picture and the game stay the same.

use std::collections::{BTreeMap, BTreeSet};

use super::inventory::Inventory;
use super::layers::repaint;
use super::links::is_link;
use crate::conventions::{Owner, layer};
use crate::error::{Error, Result, nearest};
use crate::format::{Gid, Layer, LayerContent, Map};
use crate::grid::{Cell, Grid};

/// `map` with the layers whose role is one of `roles` merged.
pub(super) fn merged(map: &Map, roles: &[&str]) -> Result<Map> {
    let inventory = Inventory::of(map);
    let present: BTreeSet<&str> = inventory.roles.values().map(String::as_str).collect();
    if let Some(role) = roles.iter().find(|&role| !present.contains(role)) {
        let hint =
            nearest(role, present).map_or("it has no layers of copies".into(), |r| format!("the nearest is \"{r}\""));
        return Err(Error::invalid("unknown-layer-type", format!("the map has no layer of the type \"{role}\""))
            .with_hint(hint));
    }
    let destination = |(position, layer): (usize, &Layer)| {
        let role = inventory.roles.get(&position)?;
        match Owner::of(&layer.name).filter(|owner| owner.is_spot) {
            Some(spot) if roles.contains(&Owner::SPOT) || roles.contains(&role.as_str()) => {
                let label = if role == Owner::SPOT { spot.key.to_owned() } else { format!("{}-{role}", spot.key) };
                Some(Destination::new(&label, layer, false))
            }
            _ => roles.contains(&role.as_str()).then(|| Destination::new(role, layer, true)),
        }
    };
    let mut merger = Merger {
        destinations: map.leaves().enumerate().map(destination).collect::<Vec<_>>().into_iter(),
        tops: Grid::new(map.size, 0),
        height: 0,
        names: map.leaves().map(|layer| layer.name.clone()).collect(),
    };
    let mut edited = map.clone();
    edited.layers = merger.merge(edited.layers);
    Ok(edited)
}

/// The merged layer that a layer wants to join.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Destination {
    name: String,
    holds_elements: bool,
}

impl Destination {
    /// A keyword in an element's own name must survive in the merged one.
    fn new(label: &str, member: &Layer, holds_elements: bool) -> Self {
        let lost = layer::GAME_KEYWORDS.into_iter().filter(|word| member.name.contains(word) && !label.contains(word));
        let parts: Vec<&str> = [label].into_iter().chain(lost).collect();
        Self { name: format!("{}{}", layer::MERGED, parts.join("-")), holds_elements }
    }
}

struct Merger {
    /// One for each layer that is no group, in order.
    destinations: std::vec::IntoIter<Option<Destination>>,
    /// For each cell, the height of the top layer so far that has a tile there.
    tops: Grid<u32>,
    height: u32,
    names: BTreeSet<String>,
}

/// A merged layer that is still being filled.
struct Bucket {
    position: usize,
    height: u32,
    tiles: Vec<(Cell, Gid)>,
}

impl Merger {
    /// Merges among `siblings` only, since a group has an opacity and an offset of its own.
    fn merge(&mut self, siblings: Vec<Layer>) -> Vec<Layer> {
        let (mut kept, mut buckets) = (Vec::<Layer>::new(), BTreeMap::<Destination, Vec<Bucket>>::new());
        for mut layer in siblings {
            if let LayerContent::Group(children) = &mut layer.content {
                *children = self.merge(std::mem::take(children));
                kept.push(layer);
                continue;
            }
            let tiles: Vec<_> = layer.cells().into_iter().flat_map(|cells| cells.tiles()).collect();
            let covered = tiles.iter().map(|&(cell, _)| self.tops[cell]).max().unwrap_or(0);
            self.height += 1;
            let Some(destination) = self.destinations.next().flatten() else {
                tiles.iter().for_each(|&(cell, _)| self.tops[cell] = self.height);
                kept.push(layer);
                continue;
            };
            let (name, holds_elements) = (destination.name.clone(), destination.holds_elements);
            let buckets = buckets.entry(destination).or_default();
            // A layer may sink to a bucket only past layers that it does not cover.
            let fits = |bucket: &Bucket| bucket.height > covered && can_join(&kept[bucket.position], &layer);
            let bucket = match buckets.iter().position(fits) {
                Some(found) => {
                    add_properties(&mut kept[buckets[found].position], layer);
                    found
                }
                None => {
                    layer.name = self.unused_name(name);
                    if holds_elements && layer.properties.get(layer::HOLDS_ELEMENTS).is_none() {
                        layer.properties.push(layer::HOLDS_ELEMENTS, true);
                    }
                    buckets.push(Bucket { position: kept.len(), height: self.height, tiles: Vec::new() });
                    kept.push(layer);
                    buckets.len() - 1
                }
            };
            tiles.iter().for_each(|&(cell, _)| self.tops[cell] = buckets[bucket].height);
            buckets[bucket].tiles.extend(tiles);
        }
        for bucket in buckets.into_values().flatten() {
            repaint(&mut kept[bucket.position], &BTreeSet::new(), bucket.tiles);
        }
        kept
    }

    fn unused_name(&mut self, name: String) -> String {
        let numbered = (2..self.names.len() + 3).map(|number| format!("{name}-{number}"));
        let unused = [name.clone()].into_iter().chain(numbered).find(|name| !self.names.contains(name));
        let unused = unused.unwrap_or(name);
        self.names.insert(unused.clone());
        unused
    }
}

/// Whether they are drawn alike, and no link of one would hide a link of the other.
fn can_join(merged: &Layer, member: &Layer) -> bool {
    let mut links = member.properties.0.iter().filter(|property| is_link(&property.name));
    (merged.visible, merged.opacity, merged.offset, merged.tint)
        == (member.visible, member.opacity, member.offset, member.tint)
        && merged.extras == member.extras
        && links.all(|link| merged.properties.get(&link.name).is_none())
}

/// Link properties repeat their names, so each is kept. Of the others, the first member's value wins.
fn add_properties(merged: &mut Layer, member: Layer) {
    for property in member.properties.0 {
        if is_link(&property.name) || merged.properties.get(&property.name).is_none() {
            merged.properties.0.push(property);
        }
    }
}
