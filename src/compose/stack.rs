//! The stage that orders, merges and names a map's layers.

use std::collections::BTreeMap;
use std::fmt;

use super::merge;
use crate::config::Depth;
use crate::conventions::{Names, layer};
use crate::error::{Code, Error, Result, Warning, nearest};
use crate::format::Layer;
use crate::scene::Scene;
use crate::stages::Standard;

/// Orders, merges and names the tile layers of every map. Markers and links are added afterwards.
pub trait MapLayersComposer: Send + Sync {
    /// Arranges `stack`. The spots' `depth` and `autoMergeLayersByKeys` take effect only if you call [`Standard`] too.
    fn compose(&self, stack: &mut LayerStack<'_>) -> Result<()>;
}

/// The tile layers of one map, as they were painted. Nothing that it allows changes what is solid, but an order can
/// hide it.
pub struct LayerStack<'a> {
    scene: &'a Scene,
    pub(super) layers: Vec<Layer>,
    pub(super) names: Names,
    depths: Vec<(String, Depth)>,
    /// For each layer that was merged or renamed, its name now.
    pub(super) renamed: BTreeMap<String, String>,
    pub(super) warnings: Vec<Warning>,
}

impl<'a> LayerStack<'a> {
    pub(super) fn new(scene: &'a Scene, layers: Vec<Layer>, names: Names, depths: Vec<(String, Depth)>) -> Self {
        Self { scene, layers, names, depths, renamed: BTreeMap::new(), warnings: Vec::new() }
    }

    /// The name of the map.
    pub fn map(&self) -> &str {
        &self.scene.name
    }

    /// The names of the layers, bottom to top.
    pub fn names(&self) -> Vec<String> {
        self.layers.iter().filter(|layer| has_tiles(layer)).map(|layer| layer.name.clone()).collect()
    }

    /// Orders the layers by a key for each name, the least at the bottom. Equals keep their order.
    pub fn sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&str) -> K) {
        self.layers.sort_by_cached_key(|layer| key(&layer.name));
    }

    /// Merges the layers whose names contain `key`, as `autoMergeLayersByKeys` does.
    pub fn merge(&mut self, key: &str) {
        self.drop_empty();
        let layers = std::mem::take(&mut self.layers);
        self.layers = merge::by_key(layers, key, self.scene.size, &mut self.names, &mut self.renamed);
    }

    /// Renames a layer. The new name must be free, and have the same keywords, such as `collisions`.
    pub fn rename(&mut self, name: &str, to: &str) -> Result<()> {
        let refusal =
            |why: &str| Error::invalid(Code::BadScene, format!("the layer \"{name}\" cannot be renamed: {why}"));
        let Some(position) = self.layers.iter().position(|layer| layer.name == name) else {
            let nearest = nearest(name, self.layers.iter().map(|layer| layer.name.as_str())).unwrap_or_default();
            return Err(refusal("there is none").with_hint(format!("the nearest name is \"{nearest}\"")));
        };
        if let Some(keyword) = layer::GAME_KEYWORDS.iter().find(|&word| name.contains(word) != to.contains(word)) {
            return Err(refusal(&format!("only one of it and \"{to}\" has the keyword \"{keyword}\"")));
        }
        if name == to {
            return Ok(());
        }
        if to.is_empty() || self.names.take(to) != to {
            return Err(refusal(&format!("the name \"{to}\" is empty or taken")));
        }
        to.clone_into(&mut self.layers[position].name);
        self.renamed.values_mut().filter(|now| *now == name).for_each(|now| to.clone_into(now));
        self.renamed.insert(name.to_owned(), to.to_owned());
        Ok(())
    }

    pub(super) fn drop_empty(&mut self) {
        self.layers.retain(has_tiles);
    }

    /// Moves the layer `name` to where `depth` puts it.
    fn apply_depth(&mut self, name: &str, depth: &Depth) {
        let layers = &mut self.layers;
        let Some(from) = layers.iter().position(|layer| layer.name == name) else { return };
        let moved = layers.remove(from);
        let to = match depth {
            Depth::Raised(true) => Some(1),
            Depth::Raised(false) => Some(from),
            Depth::Position(position) => Some(usize::from(*position)),
            Depth::Above(other) => layers.iter().position(|layer| layer.name == *other).map(|index| index + 1),
        };
        layers.insert(to.unwrap_or(from).min(layers.len()), moved);
        if let (Depth::Above(other), None) = (depth, to) {
            let message = format!("there is no layer \"{other}\" to put \"{name}\" above, so it stays where it is");
            self.warnings.push(Warning::new(Code::UnknownLayer, message).at("/groundSpots"));
        }
    }
}

impl fmt::Debug for LayerStack<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LayerStack").field("map", &self.map()).field("names", &self.names()).finish()
    }
}

fn has_tiles(layer: &Layer) -> bool {
    layer.cells().is_none_or(|cells| !cells.is_empty())
}

impl MapLayersComposer for Standard {
    fn compose(&self, stack: &mut LayerStack<'_>) -> Result<()> {
        for (name, depth) in std::mem::take(&mut stack.depths) {
            stack.apply_depth(&name, &depth);
        }
        let keys = &stack.scene.style.output.auto_merge_layers_by_keys;
        keys.iter().filter(|key| !key.is_empty()).for_each(|key| stack.merge(key));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{Cells, Gid};
    use crate::grid::{Cell, Size};
    use crate::scene::Style;

    fn with_stack(depths: Vec<(String, Depth)>, test: impl FnOnce(LayerStack<'_>)) {
        let (scene, names) =
            (Scene::new("map", Size::new(3, 1), &Style::sample(Vec::new())), ["lake", "ground", "oak-collisions"]);
        let layer = |name| Layer::of_tiles(name, Cells::sparse(scene.size, [(Cell::default(), Gid(1))]));
        test(LayerStack::new(&scene, names.map(layer).into(), Names::reserving(names.into_iter()), depths));
    }

    #[test]
    fn a_depth_moves_a_layer_or_warns() {
        let above = |other: &str| ("lake".to_owned(), Depth::Above(other.to_owned()));
        with_stack(vec![above("ground"), above("sky")], |mut stack| {
            Standard.compose(&mut stack).unwrap();
            assert_eq!(stack.names(), ["ground", "lake", "oak-collisions"]);
            assert_eq!(stack.warnings.iter().map(|warning| warning.code).collect::<Vec<_>>(), ["unknown-layer"]);
        });
    }

    #[test]
    fn a_new_name_is_free_and_keeps_what_is_solid() {
        with_stack(Vec::new(), |mut stack| {
            for (name, to) in [("oak-collisions", "oak"), ("lake", "collisions"), ("lake", "ground"), ("pond", "sea")] {
                assert!(stack.rename(name, to).unwrap_err().is(Code::BadScene), "{name} to {to}");
            }
            stack.rename("lake", "pond").and_then(|()| stack.rename("pond", "sea")).unwrap();
            assert_eq!((stack.names()[0].as_str(), stack.renamed["lake"].as_str()), ("sea", "sea"));
        });
    }
}
