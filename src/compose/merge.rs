//! Merges layers by a fragment of their names, without changing how the map looks or plays.

use std::collections::BTreeMap;

use super::settings::SharedSettings;
use crate::conventions::merging::{Gathered, gather, name_for, tiles_of};
use crate::conventions::{Names, layer};
use crate::format::Layer;
use crate::grid::Size;

/// What must be alike in layers that merge: their game keywords, whether they hold elements, whether they are seen,
/// and their blend mode.
fn kind(layer: &Layer) -> (Vec<&'static str>, bool, bool, Option<String>) {
    let keywords = layer::GAME_KEYWORDS.into_iter().filter(|keyword| layer.name.contains(keyword)).collect();
    (
        keywords,
        layer.properties.get(layer::HOLDS_ELEMENTS).is_some(),
        layer.opacity > 0.0,
        layer.extras.text("mode").map(str::to_owned),
    )
}

/// Merges the layers with `key` in their names, and notes their new names in `renamed`.
pub(super) fn by_key(
    layers: Vec<Layer>,
    key: &str,
    size: Size,
    names: &mut Names,
    renamed: &mut BTreeMap<String, String>,
) -> Vec<Layer> {
    // Whatever tile of `path` is road fill counts as road, so that layer takes in no others.
    let is_member = |layer: &Layer| layer.name.contains(key) && layer.name != layer::PATH;
    let stack = gather(layers, size, |layer| is_member(layer).then(|| kind(layer)), |_, _| true);
    let mut new_names = BTreeMap::new();
    let finish = |Gathered { kind, mut members }| {
        if kind.is_none() {
            return members.remove(0);
        }
        let name = names.take(&name_for(key, &members[0].name));
        new_names.extend(members.iter().map(|member| (member.name.clone(), name.clone())));
        let content = tiles_of(&members, size);
        let mut settings = SharedSettings::default();
        members.iter().for_each(|member| settings.join(&member.properties, &member.extras));
        Layer { name, content, properties: settings.properties, extras: settings.extras, ..members.remove(0) }
    };
    let layers = stack.into_iter().map(finish).collect();
    for name in renamed.values_mut() {
        new_names.get(name).into_iter().for_each(|newer| name.clone_from(newer));
    }
    renamed.extend(new_names);
    layers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{Cells, Gid};
    use crate::grid::Cell;

    /// The names after merging by `tree`, of layers that each have one tile in the given column.
    fn merged(layers: &[(&str, i32)]) -> Vec<String> {
        let size = Size::new(4, 1);
        let layer = |&(name, x): &(&str, i32)| Layer::of_tiles(name, Cells::sparse(size, [(Cell::new(x, 0), Gid(1))]));
        let layers =
            by_key(layers.iter().map(layer).collect(), "tree", size, &mut Names::default(), &mut BTreeMap::new());
        layers.into_iter().map(|layer| layer.name).collect()
    }

    #[test]
    fn solid_layers_merge_only_with_each_other_and_stay_solid() {
        let layers = [("tree0-base", 0), ("tree0-collisions", 1), ("tree1-base", 2), ("tree1-collisions", 3)];
        assert_eq!(merged(&layers), ["merge-tree", "merge-tree-collisions"]);
    }

    #[test]
    fn no_tile_sinks_below_one_that_it_covered() {
        assert_eq!(
            merged(&[("tree0", 0), ("wall", 1), ("tree1", 1), ("tree2", 2)]),
            ["merge-tree", "wall", "merge-tree-2"]
        );
    }
}
