//! Keeps which tile object covers which, though the map orders its object layers by name and their objects by `y`.

use std::collections::BTreeMap;

use crate::format::PixelBox;
use crate::grid::{Cell, Rect, Size};
use crate::order_by::OrderBy;
use crate::pack::ObjectLayerKey;
use crate::pack::drawn::{DrawnLayer, DrawnObjects};

/// With more tile objects than this, comparing them pair by pair takes too long, so they are taken to overlap.
const MOST_COMPARED: usize = 2000;

/// The object layers of one element, as they are read from the bottom up.
#[derive(Default)]
pub(super) struct ObjectStack {
    layers: Vec<DrawnObjects>,
    positions: BTreeMap<ObjectLayerKey, usize>,
    /// The cells of each tile object.
    shown: Vec<Rect>,
    /// The greatest key of their layers.
    top: Option<ObjectLayerKey>,
}

impl ObjectStack {
    pub fn push(&mut self, mut drawn: DrawnObjects, grid: Size) {
        let shown: Vec<Rect> = drawn.shown(grid).collect();
        let mut needs_order = would_change_order(&drawn);
        if let Some(area) = shown.iter().copied().reduce(Rect::union) {
            let top = self.top.take().unwrap_or_else(|| drawn.layer.key.clone());
            if self.shown.len() > MOST_COMPARED || self.shown.iter().any(|cells| cells.overlaps(area)) {
                drawn.layer.key.raise_to(&top);
                needs_order |= drawn.layer.key == top;
            }
            self.top = Some(top.max(drawn.layer.key.clone()));
        }
        if needs_order && !drawn.layer.is_ordered {
            drawn.objects.sort_by(|a, b| a.depth.total_cmp(&b.depth));
            drawn.layer.is_ordered = true;
        }
        self.shown.extend(shown);
        // Layers with one key stand together, since their objects are numbered so.
        let new = self.positions.len();
        self.positions.entry(drawn.layer.key.clone()).or_insert(new);
        self.layers.push(drawn);
    }

    pub fn into_layers(mut self) -> Vec<DrawnObjects> {
        self.layers.order_by(|drawn| self.positions[&drawn.layer.key]);
        self.layers
    }

    /// Whether a tile of `layer` lies on a tile object.
    pub fn is_covered_by(&self, layer: &DrawnLayer) -> bool {
        let covers = |&cells: &Rect| {
            let last = Cell::new(cells.right() - 1, cells.bottom() - 1);
            layer.tiles.range(cells.origin()..=last).any(|(&cell, _)| cells.contains(cell))
        };
        self.shown.iter().take(MOST_COMPARED).any(covers)
    }
}

/// Whether two tile objects overlap that, at their new places, would be drawn the other way round.
fn would_change_order(drawn: &DrawnObjects) -> bool {
    if drawn.objects.iter().all(|own| own.slice.is_none() || own.depth == own.object.y) {
        return false;
    }
    let pictures: Vec<(PixelBox, f64, f64)> =
        drawn.objects.iter().filter_map(|own| Some((own.picture?, own.depth, own.object.y))).collect();
    let swaps = |(index, &(own, depth, y)): (usize, &(PixelBox, f64, f64))| {
        pictures[..index]
            .iter()
            .any(|&(other, their_depth, their_y)| (their_depth <= depth) != (their_y <= y) && own.overlaps(other))
    };
    pictures.len() > MOST_COMPARED || pictures.iter().enumerate().any(swaps)
}
