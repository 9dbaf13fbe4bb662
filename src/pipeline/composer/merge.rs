//! Merges layers by a fragment of their names, without changing how the map looks or plays.

use std::collections::BTreeMap;

use super::names::Names;
use crate::conventions::layer;
use crate::format::{Cells, Layer, LayerContent};
use crate::grid::{Grid, Size};

/// What must be alike in layers that merge: their game keywords, whether they hold elements, whether they are seen.
fn kind(layer: &Layer) -> (Vec<&'static str>, bool, bool) {
    let keywords = layer::GAME_KEYWORDS.into_iter().filter(|keyword| layer.name.contains(keyword)).collect();
    (keywords, layer.properties.get(layer::HOLDS_ELEMENTS).is_some(), layer.opacity > 0.0)
}

/// Each layer with `key` in its name joins the lowest merged layer of its kind that lies above all that it covers.
pub(super) fn by_key(
    layers: Vec<Layer>,
    key: &str,
    size: Size,
    names: &mut Names,
    renamed: &mut BTreeMap<String, String>,
) -> Vec<Layer> {
    let mut stack: Vec<Vec<Layer>> = Vec::new();
    // For each cell, how many entries of the stack lie under its top tile, that one included.
    let mut heights = Grid::new(size, 0u32);
    let mut merged: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for layer in layers {
        let indexes = || layer.cells().into_iter().flat_map(Cells::indexed).map(|(index, _)| index);
        let mut position = stack.len();
        if layer.name.contains(key) {
            let lowest = indexes().map(|index| heights.values()[index]).max().unwrap_or(0) as usize;
            let alike = merged.entry(kind(&layer)).or_default();
            match alike.iter().find(|&&candidate| candidate >= lowest) {
                Some(&candidate) => position = candidate,
                None => alike.push(position),
            }
        }
        indexes().for_each(|index| heights.values_mut()[index] = position as u32 + 1);
        stack.resize_with(stack.len().max(position + 1), Vec::new);
        stack[position].push(layer);
    }

    let mut new_names = BTreeMap::new();
    let finish = |mut members: Vec<Layer>| {
        if !members[0].name.contains(key) {
            return members.remove(0);
        }
        let lost_keywords = kind(&members[0]).0.into_iter().filter(|keyword| !key.contains(keyword));
        let name = names.take(&["merge", key].into_iter().chain(lost_keywords).collect::<Vec<_>>().join("-"));
        new_names.extend(members.iter().map(|member| (member.name.clone(), name.clone())));
        let tiles = Cells::sparse(size, members.iter().filter_map(Layer::cells).flat_map(Cells::tiles));
        let mut whole = Layer { name, content: LayerContent::Tiles(tiles), ..members.remove(0) };
        members.iter().for_each(|member| whole.properties.add_missing(&member.properties));
        whole
    };
    let layers = stack.into_iter().map(finish).collect();
    for name in renamed.values_mut() {
        new_names.get(name).into_iter().for_each(|newer| name.clone_from(newer));
    }
    renamed.extend(new_names);
    layers
}
