//! From a scene to its map.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::stack::{LayerStack, MapLayersComposer};
use super::{bulk, drawing, element_layers, entities, objects, reldens_links, reldens_pathfinder};
use crate::config::Target;
use crate::control::Control;
use crate::conventions::{self, Marks, Names, layer};
use crate::error::{Code, Result, Warning};
use crate::format::{Layer, Map, TilesetRef};
use crate::limits::Limits;
use crate::map::TileMap;
use crate::paint::{Painting, paint};
use crate::promises::Promises;
use crate::random::Seed;
use crate::scene::{Link, Scene};

/// A file has about two bytes for each cell of each layer, however empty. Past these, that is most of it.
const MANY_LAYERS: usize = 64;
const MANY_BYTES: usize = 16_000_000;

/// A map, and what the validators are to find on it.
#[derive(Debug)]
pub(crate) struct Composed {
    pub map: TileMap,
    pub promises: Promises,
    /// For each layer that was merged or renamed, its name in the map.
    pub renamed: BTreeMap<String, String>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Copy)]
pub(crate) struct Composer<'a> {
    pub stage: &'a dyn MapLayersComposer,
    pub target: Target,
    /// The seed to state in each map; none if it must stay secret.
    pub seed: Option<Seed>,
    pub limits: &'a Limits,
    pub control: &'a Control,
}

impl Composer<'_> {
    /// The map of `scene`, whose ports lead along `links`.
    pub fn compose(&self, mut scene: Scene, mut links: Vec<Link>) -> Result<Composed> {
        let marks = scene.markers(&links);
        scene.ports().iter().filter(|port| port.is_shut).for_each(|port| links.retain(|link| link.port != port.name));
        if let Some(drawn) = &scene.drawing {
            let mut warnings = Vec::new();
            let document = drawing::linked(drawn, &scene, (&marks, &links), self.target, &mut warnings);
            let (Scene { name, style, .. }, marks) = (scene, Marks::of(&document).markers);
            let map = TileMap {
                name,
                document,
                pack: style.pack,
                copies: Vec::new(),
                marks,
                links,
                graph: None,
                blocked: OnceLock::new(),
                form: None,
            };
            return Ok(Composed { map, promises: Promises::default(), renamed: BTreeMap::new(), warnings });
        }
        bulk::check(&scene, self.target, self.limits)?;
        let Painting { below: mut layers, above, depths, promises, .. } = paint(&mut scene, self.control)?;
        let mut names = Names::reserving(layers.iter().chain(&above).map(|layer| layer.name.as_str()));
        names.reserve(layer::MARKERS);
        scene.entities.first().into_iter().for_each(|_| names.reserve(layer::ENTITIES));
        let mut of_elements = Vec::new();
        layers.extend(element_layers::stamp(&scene, self.target, &mut names, &mut of_elements, self.control)?);
        layers.extend(above);
        self.control.check()?;

        let mut stack = LayerStack::new(&scene, layers, names, depths);
        self.stage.compose(&mut stack)?;
        stack.drop_empty();
        let LayerStack { mut layers, mut names, renamed, mut warnings, .. } = stack;
        match self.target {
            Target::Tiled => {
                layers.extend(objects::layers(&scene, &marks, &mut names, &mut of_elements));
                let below_markers =
                    layers.iter().position(|layer| layer.name == layer::MARKERS).unwrap_or(layers.len());
                entities::object_layer(&scene, &layers).into_iter().for_each(|own| layers.insert(below_markers, own));
            }
            Target::Reldens => {
                reldens_links::add(&scene, &marks, &mut layers, &mut names);
                layers.extend(reldens_pathfinder::layer(&scene, &layers, &mut names));
                layers.extend(entities::respawn_areas(&scene, &marks, &layers, &mut names));
            }
        }
        (1..).zip(&mut layers).for_each(|(id, layer)| layer.id = id);
        let (output, has_spots) =
            (&scene.style.output, 2 * promises.spots.len() > scene.copies.len().min(layers.len()));
        self.limits.check_layers(scene.size, layers.len() as u64).map_err(|error| output.advise(has_spots, error))?;
        warnings.extend(output.fewer_layers(has_spots).and_then(|advice| many_layers(&scene, layers.len(), advice)));

        let document = self.document(&scene, layers);
        let Scene { name, style, copies, graph, warnings: own, .. } = scene;
        let map = TileMap {
            name,
            document,
            pack: style.pack,
            copies,
            marks,
            links,
            graph,
            blocked: OnceLock::new(),
            form: None,
        };
        Ok(Composed { map, promises, renamed, warnings: [own, of_elements, warnings].concat() })
    }

    fn document(&self, scene: &Scene, layers: Vec<Layer>) -> Map {
        let mut properties = scene.properties.clone();
        properties.push(conventions::REVISION, i64::from(crate::REVISION));
        self.seed.iter().for_each(|seed| properties.push(conventions::SEED, seed.0.to_string()));
        let (tileset, output) = (Arc::clone(&scene.pack().sheet.tileset), &scene.style.output);
        Map {
            size: scene.size,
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

fn many_layers(scene: &Scene, layers: usize, (pointer, advice): (&str, &str)) -> Option<Warning> {
    let bytes = 2 * layers * scene.size.area();
    (layers > MANY_LAYERS && bytes > MANY_BYTES).then(|| {
        let message = format!(
            "\"{}\" has {layers} layers, so its file takes about {} MB; {advice}",
            scene.name,
            bytes / 1_000_000
        );
        Warning::new(Code::ManyLayers, message).at(pointer)
    })
}
