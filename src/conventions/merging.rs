//! Which layers can become one without changing how a map looks or plays.

use std::collections::BTreeMap;

use super::layer;
use crate::format::{Cells, Layer, LayerContent};
use crate::grid::{Grid, Size};

/// The layers that become one, bottom to top. A layer that has no kind is alone.
pub(crate) struct Gathered<K> {
    pub kind: Option<K>,
    pub members: Vec<Layer>,
}

/// Each layer with a `kind` joins the lowest group of that kind that it `can_join` and that lies above all it covers.
pub(crate) fn gather<K: Ord + Clone>(
    layers: Vec<Layer>,
    size: Size,
    kind: impl Fn(&Layer) -> Option<K>,
    can_join: impl Fn(&[Layer], &Layer) -> bool,
) -> Vec<Gathered<K>> {
    let mut stack: Vec<Gathered<K>> = Vec::new();
    // For each cell, how many entries of the stack lie under its top tile, that one included.
    let mut heights = Grid::new(size, 0u32);
    let mut positions: BTreeMap<K, Vec<usize>> = BTreeMap::new();
    for layer in layers {
        let (kind, mut position) = (kind(&layer), stack.len());
        if let Some(kind) = &kind {
            let mut lowest = 0;
            each_index(&layer, &mut |index| lowest = lowest.max(heights.values()[index] as usize));
            let alike = positions.entry(kind.clone()).or_default();
            match alike.iter().find(|&&other| other >= lowest && can_join(&stack[other].members, &layer)) {
                Some(&other) => position = other,
                None => alike.push(position),
            }
        }
        each_index(&layer, &mut |index| heights.values_mut()[index] = position as u32 + 1);
        match stack.get_mut(position) {
            Some(gathered) => gathered.members.push(layer),
            None => stack.push(Gathered { kind, members: vec![layer] }),
        }
    }
    stack
}

fn each_index(layer: &Layer, visit: &mut impl FnMut(usize)) {
    match &layer.content {
        LayerContent::Tiles(cells) => cells.indexed().for_each(|(index, _)| visit(index)),
        LayerContent::Group(children) => children.iter().for_each(|child| each_index(child, visit)),
        LayerContent::Objects(_) | LayerContent::Image(_) => {}
    }
}

/// The tiles of all `members`.
pub(crate) fn tiles_of(members: &[Layer], size: Size) -> LayerContent {
    LayerContent::Tiles(Cells::sparse(size, members.iter().filter_map(Layer::cells).flat_map(Cells::tiles)))
}

/// `merge-<label>`, and those game keywords of the layer `member` that would otherwise be lost.
pub(crate) fn name_for(label: &str, member: &str) -> String {
    let lost = layer::GAME_KEYWORDS.into_iter().filter(|keyword| member.contains(keyword) && !label.contains(keyword));
    lost.fold(format!("{}{label}", layer::MERGED), |name, keyword| format!("{name}-{keyword}"))
}
