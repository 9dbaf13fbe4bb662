//! Spots: patches of terrain such as lakes, cave rooms and invisible zones.

use std::sync::Arc;

use super::{SolidParts, WallLook, Walls};
use crate::config::SpotSettings;
use crate::conventions::layer;
use crate::grid::{Mask, Rect};
use crate::pack::{Choice, Palette, SpotArt};
use crate::random::Seed;

/// The art of one entry of `groundSpots`, and what of it is solid.
#[derive(Debug)]
pub(crate) struct SpotLook {
    pub key: String,
    pub settings: SpotSettings,
    /// What the names of its layers start with.
    pub name: String,
    /// None stands for the map's ground.
    pub fill: Option<Choice>,
    pub variations: Vec<crate::format::Gid>,
    pub walls: Option<WallLook>,
    pub has_solid_floor: bool,
    pub solid: SolidParts,
}

impl SpotLook {
    pub fn new(key: &str, settings: &SpotSettings, art: &SpotArt, palette: &Palette) -> Self {
        let name = settings.layer_name.clone().filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| format!("ground-spot-{key}"));
        let has_solid_floor = !settings.walkable || SolidParts::is_asked_by(&name);
        let is_solid = |suffix| has_solid_floor || settings.split_borders_in_layers && SolidParts::is_asked_by(suffix);
        Self {
            name: if settings.walkable { name } else { format!("{name}-{}", layer::COLLISIONS) },
            fill: art.fill.clone(),
            variations: art.variations.clone(),
            walls: art.ring.as_ref().map(|ring| WallLook::new(ring, [art.inner_face, art.outer_face], palette)),
            has_solid_floor,
            solid: SolidParts {
                ring: is_solid(&settings.border_layer_suffix),
                inner: is_solid(&settings.walls_layer_suffix),
                outer: is_solid(&settings.outer_walls_layer_suffix),
            },
            key: key.to_owned(),
            settings: settings.clone(),
        }
    }

    /// Whether anything in it blocks a player.
    pub fn collides(&self) -> bool {
        self.solid.ring || self.solid.inner || self.solid.outer
    }
}

/// One copy of a spot. Its masks count from the top left of `area`, which may hang over the map's edge.
#[derive(Debug)]
pub(crate) struct Spot {
    pub look: Arc<SpotLook>,
    pub number: u32,
    pub area: Rect,
    pub seed: Seed,
    pub floor: Mask,
    /// The cells that its outline gave it, before walls and doorways added more.
    pub least_cells: usize,
    /// None if it has none, or shares those of a road.
    pub walls: Option<Walls>,
    pub has_doorway: bool,
}
