//! What all layouts of a job are built from.

use std::sync::Arc;

use super::parts::Parts;
use crate::config::{Biome, PathSettings, Resolved, Target};
use crate::conventions::layer;
use crate::error::{Code, Error, Result, Warning, pointer_to};
use crate::grid::Size;
use crate::layouts::custom::{Custom, Means};
use crate::layouts::entities::Population;
use crate::limits::Limits;
use crate::pack::Pack;
use crate::retry::Retry;
use crate::scene::Style;

/// Gives each layout the stages, the settings and the art that it uses.
pub(super) struct Wiring<'a> {
    pub parts: &'a Parts,
    pub limits: &'a Limits,
    pub retry: &'a Retry,
    pub warnings: Vec<Warning>,
}

impl<'a> Wiring<'a> {
    /// The user's layout number `index`.
    pub fn custom(&self, index: usize, config: &'a Resolved, pack: &Arc<Pack>) -> Result<Custom<'a>> {
        let means = Means {
            style: style(config, pack),
            ground: config.settings.terrain.ground.clone(),
            paths: PathSettings::default(),
            roads: self.parts.roads_or(&crate::stages::Standard),
            walls: &*self.parts.walls,
            limits: self.limits,
            control: &self.retry.control,
        };
        let (layout, settings) = (&*self.parts.layouts[index].1, &config.settings.layout_settings);
        Ok(Custom { layout, settings, size: self.given_size(config)?, means })
    }

    /// The entities of `config`, which is the object at `parent`.
    pub fn population(&mut self, config: &'a Resolved, parent: &str, pack: &Pack) -> Result<Arc<Population<'a>>> {
        let entities = &config.settings.entities;
        let is_misread = |name: &&String| layer::GAME_KEYWORDS.iter().any(|keyword| name.contains(keyword));
        if let Some(name) = entities.keys().find(is_misread).filter(|_| config.target == Target::Reldens) {
            let error =
                Error::invalid(Code::BadValue, "for Reldens this names a layer, and has a keyword of layers in it");
            return Err(error.at(pointer_to(&format!("{parent}/entities"), name)).with_hint("choose another name"));
        }
        // An entry that is optional says nothing of finding no place, so a misspelt name must be told here.
        for (name, entity) in entities.iter().filter(|(_, entity)| entity.optional || config.settings.is_endless()) {
            let is_biome =
                |name: &str| name == "road" || Biome::NAMES.contains(&name) || pack.palette.spelling_of(name).is_some();
            let theme = entity.themes.iter().find(|theme| !config.settings.themes.contains_key(*theme));
            for (key, unknown) in [("themes", theme), ("biomes", entity.biomes.iter().find(|biome| !is_biome(biome)))] {
                let pointer = format!("{}/{key}", pointer_to("/entities", name));
                let warning = |name| {
                    Warning::new(Code::IgnoredKey, format!("there is no \"{name}\" among the {key}"))
                        .at(format!("{parent}{pointer}"))
                };
                self.warnings.extend(unknown.filter(|_| config.gives(&pointer)).map(warning));
            }
        }
        Population::new(entities, parent, pack, (self.limits, &self.retry.control)).map(Arc::new)
    }

    /// `mapSize`, if the config gives it.
    pub fn given_size(&self, config: &Resolved) -> Result<Option<Size>> {
        let size = &config.settings.size.map_size;
        let (width, height) = (size.map_width, size.map_height);
        self.limits.check_map(width.into(), height.into()).map_err(|error| error.at("/mapSize"))?;
        Ok((width > 0 && height > 0).then(|| Size::new(width as i32, height as i32)))
    }
}

pub(super) fn style(config: &Resolved, pack: &Arc<Pack>) -> Style {
    Style { pack: Arc::clone(pack), output: Arc::new(config.settings.output.clone()) }
}
