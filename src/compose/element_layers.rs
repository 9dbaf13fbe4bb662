//! Stamps the copies of elements onto layers.

use std::collections::{BTreeMap, BTreeSet};

use super::settings::SharedSettings;
use crate::config::{ElementLayers, Target};
use crate::control::Control;
use crate::conventions::{Names, layer};
use crate::error::{Result, Warning};
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Mask};
use crate::pack::{Element, ElementId, ElementLayer};
use crate::scene::{Placed, Scene};

/// The layers of all copies of `scene`, bottom to top.
pub(super) fn stamp(
    scene: &Scene,
    target: Target,
    names: &mut Names,
    warnings: &mut Vec<Warning>,
    control: &Control,
) -> Result<Vec<Layer>> {
    let stamped = match scene.style.output.element_layers {
        ElementLayers::Shared => shared(scene, control)?,
        ElementLayers::PerCopy => per_copy(scene),
    };
    let finish = |Stamps { name, tiles, settings, .. }| {
        warnings.extend(settings.warning(&name));
        let SharedSettings { mut properties, extras, .. } = settings;
        let name = match target {
            Target::Reldens => {
                name.replace(layer::CHANGE_POINTS, layer::DOORS).replace(layer::PATHFINDER, layer::WALKABLE)
            }
            Target::Tiled => name,
        };
        if target == Target::Tiled && properties.get(layer::HOLDS_ELEMENTS).is_none() {
            properties.push(layer::HOLDS_ELEMENTS, true);
        }
        Layer { properties, extras, ..Layer::of_tiles(names.take(&name), Cells::sparse(scene.size, tiles)) }
    };
    Ok(stamped.into_iter().map(finish).collect())
}

/// The tiles for one layer.
#[derive(Default)]
struct Stamps {
    name: String,
    mode: Option<String>,
    tiles: Vec<(Cell, Gid)>,
    settings: SharedSettings,
}

impl Stamps {
    fn add(&mut self, source: &ElementLayer, copies: &[&Placed]) {
        self.settings.join(&source.properties, &source.extras);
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

/// Layers of one name and blend mode become one, and each element's layers still cover each other as they do in its file.
fn shared(scene: &Scene, control: &Control) -> Result<Vec<Stamps>> {
    let mut copies: BTreeMap<ElementId, Vec<&Placed>> = BTreeMap::new();
    scene.copies.iter().for_each(|copy| copies.entry(copy.element).or_default().push(copy));
    let (mut stamped, mut names) = (Vec::new(), BTreeSet::new());
    for (id, copies) in copies {
        let element = scene.pack().element(id);
        let mut positions = Vec::new();
        for source in &element.layers {
            control.check()?;
            let position = layer_for(&mut stamped, &mut names, element, &positions);
            stamped[position].add(source, &copies);
            positions.push(position);
        }
    }
    Ok(stamped)
}

/// Finds or inserts the place for the next layer of `element`, whose earlier layers went to `positions`.
/// `names` are those of `stamped`, which spare the search for one that is new.
fn layer_for<'a>(
    stamped: &mut Vec<Stamps>,
    names: &mut BTreeSet<&'a str>,
    element: &'a Element,
    positions: &[usize],
) -> usize {
    let (earlier, rest) = element.layers.split_at(positions.len());
    let cells = Mask::of_cells(element.size, rest[0].cells());
    let covered = earlier.iter().zip(positions).filter(|(layer, _)| layer.cells().any(|cell| cells.contains(cell)));
    let lowest = covered.map(|(_, &position)| position + 1).max().unwrap_or(0);
    let named = |layer: &ElementLayer, from: usize| {
        let suits = |stamps: &Stamps| stamps.name == layer.name && stamps.mode.as_deref() == layer.extras.text("mode");
        names.contains(layer.name.as_str()).then(|| (from..stamped.len()).find(|&index| suits(&stamped[index])))?
    };
    if let Some(position) = named(&rest[0], lowest) {
        return position;
    }
    let after_earlier = positions.iter().max().map_or(0, |position| position + 1);
    let position = rest[1..].iter().filter_map(|later| named(later, after_earlier)).min().unwrap_or(stamped.len());
    let mode = rest[0].extras.text("mode").map(str::to_owned);
    names.insert(&rest[0].name);
    stamped.insert(position, Stamps { name: rest[0].name.clone(), mode, ..Stamps::default() });
    position
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    /// The shared layers of elements whose layers, named by letters, all cover one cell.
    fn order(elements: &[&str]) -> String {
        let layer = |name: char| ElementLayer {
            name: name.into(),
            tiles: vec![(Cell::default(), Gid(1))],
            ..ElementLayer::default()
        };
        let element = |letters: &&str| Element::new("sample", Size::new(1, 1), letters.chars().map(layer).collect());
        let (elements, mut stamped, mut names) =
            (Vec::from_iter(elements.iter().map(element)), Vec::new(), BTreeSet::new());
        for element in &elements {
            element.layers.iter().fold(Vec::new(), |mut positions, _| {
                positions.push(layer_for(&mut stamped, &mut names, element, &positions));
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
