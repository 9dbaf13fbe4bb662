//! Turns a plan into a Tiled map for one target: layer order, merging, links, ids.

mod element_layers;
mod links;
mod merge;
mod objects;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::config::{Depth, Target};
use crate::conventions::{self, Names, layer};
use crate::error::{Code, Result, Warning};
use crate::format::{Layer, Map, TilesetRef};
use crate::limits::Limits;
use crate::random::Seed;
use crate::world::Plan;

/// A finished map, and what is left of its plan.
#[derive(Debug)]
pub(crate) struct Composed {
    /// Its painted layers have moved into `map`.
    pub plan: Plan,
    pub map: Map,
    /// For each layer that was merged, its name in the map.
    pub renamed: BTreeMap<String, String>,
}

pub(crate) struct MapLayersComposer<'a> {
    pub target: Target,
    /// The seed to state in each map; none if it must stay secret.
    pub seed: Option<Seed>,
    pub limits: &'a Limits,
}

impl MapLayersComposer<'_> {
    pub fn compose(&self, mut plan: Plan) -> Result<Composed> {
        let (mut layers, above) = (std::mem::take(&mut plan.below), std::mem::take(&mut plan.above));
        let mut names = Names::reserving(layers.iter().chain(&above).map(|layer| layer.name.as_str()));
        names.reserve(layer::MARKERS);
        layers.extend(element_layers::stamp(&plan, self.target, &mut names));
        layers.extend(above);

        for (name, depth) in &plan.depths {
            plan.warnings.extend(apply_depth(&mut layers, name, depth));
        }
        layers.retain(|layer| !layer.cells().is_some_and(|cells| cells.is_empty()));
        let mut renamed = BTreeMap::new();
        for key in plan.output.auto_merge_layers_by_keys.iter().filter(|key| !key.is_empty()) {
            layers = merge::by_key(layers, key, plan.size, &mut names, &mut renamed);
        }
        match self.target {
            Target::Tiled => layers.extend(objects::layers(&plan, &mut names)),
            Target::Reldens => links::add(&plan, &mut layers, &mut names),
        }
        (1..).zip(&mut layers).for_each(|(id, layer)| layer.id = id);
        self.limits.check_layers(plan.size, layers.len() as u64)?;
        Ok(Composed { map: self.map(&plan, layers), plan, renamed })
    }

    fn map(&self, plan: &Plan, layers: Vec<Layer>) -> Map {
        let mut properties = plan.properties.clone();
        properties.push(conventions::REVISION, i64::from(crate::REVISION));
        self.seed.iter().for_each(|seed| properties.push(conventions::SEED, seed.0.to_string()));
        let tileset = Arc::clone(&plan.pack.sheet.tileset);
        let output = &plan.output;
        Map {
            size: plan.size,
            tile_size: tileset.tile_size,
            kind: output.map_type.clone(),
            version: output.map_version.clone(),
            background: Some(format!("#{}", output.map_background_color.trim_start_matches('#'))),
            compression_level: output.map_compression_level.into(),
            properties,
            tilesets: vec![TilesetRef { first_gid: 1, source: None, tileset }],
            layers,
            ..Map::default()
        }
    }
}

/// Moves the layer `name` to where `depth` puts it.
fn apply_depth(layers: &mut Vec<Layer>, name: &str, depth: &Depth) -> Option<Warning> {
    let from = layers.iter().position(|layer| layer.name == name)?;
    let moved = layers.remove(from);
    let to = match depth {
        Depth::Raised(true) => Some(1),
        Depth::Raised(false) => Some(from),
        Depth::Position(position) => Some(usize::from(*position)),
        Depth::Above(other) => layers.iter().position(|layer| layer.name == *other).map(|index| index + 1),
    };
    layers.insert(to.unwrap_or(from).min(layers.len()), moved);
    let Depth::Above(other) = depth else { return None };
    to.is_none().then(|| {
        let message = format!("there is no layer \"{other}\" to put \"{name}\" above, so it stays where it is");
        Warning::new(Code::UnknownLayer, message).at("/groundSpots")
    })
}
