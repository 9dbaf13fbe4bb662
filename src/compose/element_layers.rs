//! Stamps the copies of elements onto layers.

use std::collections::BTreeMap;

use crate::config::{ElementLayers, Target};
use crate::conventions::{Names, layer};
use crate::format::{Cells, Gid, Layer, Properties};
use crate::grid::{Cell, Mask};
use crate::pack::{Element, ElementId, ElementLayer};
use crate::scene::{Placed, Scene};

/// The layers of all copies of `scene`, bottom to top.
pub(super) fn stamp(scene: &Scene, target: Target, names: &mut Names) -> Vec<Layer> {
    let stamped = match scene.style.output.element_layers {
        ElementLayers::Shared => shared(scene),
        ElementLayers::PerCopy => per_copy(scene),
    };
    let finish = |Stamps { name, tiles, mut properties }| {
        let name = match target {
            Target::Reldens => name.replace(layer::CHANGE_POINTS, layer::DOORS),
            Target::Tiled => name,
        };
        if target == Target::Tiled && properties.get(layer::HOLDS_ELEMENTS).is_none() {
            properties.push(layer::HOLDS_ELEMENTS, true);
        }
        Layer { properties, ..Layer::of_tiles(names.take(&name), Cells::sparse(scene.size, tiles)) }
    };
    stamped.into_iter().map(finish).collect()
}

/// The tiles for one layer.
#[derive(Default)]
struct Stamps {
    name: String,
    tiles: Vec<(Cell, Gid)>,
    properties: Properties,
}

impl Stamps {
    fn add(&mut self, source: &ElementLayer, copies: &[&Placed]) {
        self.properties.add_missing(&source.properties);
        for copy in copies {
            self.tiles.extend(source.tiles.iter().map(|&(cell, gid)| (cell + copy.area.origin(), gid)));
        }
    }
}

fn per_copy(scene: &Scene) -> Vec<Stamps> {
    let mut stamped = Vec::new();
    for copy in &scene.copies {
        let element = scene.pack().element(copy.element);
        for source in &element.layers {
            let mut stamps =
                Stamps { name: layer::of_copy(&element.name, copy.number, &source.name), ..Stamps::default() };
            stamps.add(source, &[copy]);
            stamped.push(stamps);
        }
    }
    stamped
}

/// Layers of one name become one, and each element's layers still cover each other as they do in its file.
fn shared(scene: &Scene) -> Vec<Stamps> {
    let mut copies: BTreeMap<ElementId, Vec<&Placed>> = BTreeMap::new();
    scene.copies.iter().for_each(|copy| copies.entry(copy.element).or_default().push(copy));
    let mut stamped: Vec<Stamps> = Vec::new();
    for (id, copies) in copies {
        let element = scene.pack().element(id);
        let mut positions = Vec::new();
        for source in &element.layers {
            let position = layer_for(&mut stamped, element, &positions);
            stamped[position].add(source, &copies);
            positions.push(position);
        }
    }
    stamped
}

/// Finds or inserts the place for the next layer of `element`, whose earlier layers went to `positions`.
fn layer_for(stamped: &mut Vec<Stamps>, element: &Element, positions: &[usize]) -> usize {
    let (earlier, rest) = element.layers.split_at(positions.len());
    let cells = Mask::of_cells(element.size, rest[0].cells());
    let covered = earlier.iter().zip(positions).filter(|(layer, _)| layer.cells().any(|cell| cells.contains(cell)));
    let lowest = covered.map(|(_, &position)| position + 1).max().unwrap_or(0);
    let named =
        |layer: &ElementLayer, from: usize| (from..stamped.len()).find(|&index| stamped[index].name == layer.name);
    if let Some(position) = named(&rest[0], lowest) {
        return position;
    }
    let after_earlier = positions.iter().max().map_or(0, |position| position + 1);
    let position = rest[1..].iter().filter_map(|later| named(later, after_earlier)).min().unwrap_or(stamped.len());
    stamped.insert(position, Stamps { name: rest[0].name.clone(), ..Stamps::default() });
    position
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    /// The shared layers of elements whose layers, named by letters, all cover one cell.
    fn order(elements: &[&str]) -> String {
        let mut stamped = Vec::new();
        for letters in elements {
            let layer = |name: char| ElementLayer {
                name: name.into(),
                tiles: vec![(Cell::default(), Gid(1))],
                properties: Properties::default(),
            };
            let element = Element::new("sample", Size::new(1, 1), letters.chars().map(layer).collect());
            element.layers.iter().fold(Vec::new(), |mut positions, _| {
                positions.push(layer_for(&mut stamped, &element, &positions));
                positions
            });
        }
        stamped.into_iter().map(|stamps| stamps.name).collect()
    }

    #[test]
    fn shared_layers_keep_the_stacking_of_every_element() {
        assert_eq!(order(&["ac", "abc", "xa"]), "xabc");
        assert_eq!(order(&["ab", "ba"]), "aba");
    }
}
