//! All that a pack depends on, besides files.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::config::{ArtSettings, GidSettings, Resolved, SheetSettings, SpotSettings, Target};
use crate::error::pointer_to;
use crate::limits::Limits;

/// The only input of a build, and so also the key under which its result is kept.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct PackSettings {
    pub art: ArtSettings,
    pub ground_colour: Option<String>,
    pub path_colour: Option<String>,
    pub spots: Vec<SpotArtSettings>,
    pub target: Target,
    pub is_interior: bool,
    pub limits: Limits,
}

/// What an entry of `groundSpots` says about art.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SpotArtSettings {
    pub key: String,
    pub tiles_key: Option<String>,
    pub fill: Option<u32>,
    pub variations: Vec<u32>,
    pub sides: BTreeMap<String, u32>,
    pub corners: BTreeMap<String, u32>,
    pub has_ring: bool,
    pub has_inner_walls: bool,
    pub has_outer_walls: bool,
}

impl PackSettings {
    pub fn new(config: &Resolved, limits: &Limits) -> Self {
        let keys = &config.settings;
        let mut art = keys.art.clone();
        if art.has_composite() {
            // A composite supplies the other keys itself.
            let GidSettings { ground_tile, ground_tiles, border_tile, elements_variations, .. } = art.gids;
            art.gids =
                GidSettings { ground_tile, ground_tiles, border_tile, elements_variations, ..Default::default() };
            art.sheet = SheetSettings::default();
        }
        let spots = keys.ground_spots.iter().filter(|(_, spot)| spot.quantity > 0);
        Self {
            art,
            ground_colour: keys.terrain.ground.clone(),
            path_colour: keys.terrain.path.clone(),
            spots: spots.map(|(key, spot)| SpotArtSettings::new(key, spot)).collect(),
            target: config.target,
            is_interior: config.is_interior,
            limits: *limits,
        }
    }

    /// About the memory that its inline art holds.
    pub fn bytes(&self) -> usize {
        fn of(value: &Value) -> usize {
            size_of::<Value>()
                + match value {
                    Value::String(text) => text.len(),
                    Value::Array(items) => items.iter().map(of).sum(),
                    Value::Object(keys) => keys.iter().map(|(key, value)| key.len() + of(value)).sum(),
                    _ => 0,
                }
        }
        let art = &self.art;
        art.layer_elements.values().chain(&art.tile_map_json).chain(&art.sheet.tiles).map(|value| of(value)).sum()
    }

    /// Every gid that the config gives, with the pointer of its key.
    pub fn gids(&self) -> Vec<(String, u32)> {
        let mut all = Vec::new();
        let mut add = |pointer: String, gids: &mut dyn Iterator<Item = &u32>| {
            all.extend(gids.filter(|&&gid| gid != 0).map(|&gid| (pointer.clone(), gid)));
        };
        let gids = &self.art.gids;
        add("/groundTile".into(), &mut [gids.ground_tile].iter());
        add("/groundTiles".into(), &mut gids.ground_tiles.iter());
        add("/randomGroundTiles".into(), &mut gids.random_ground_tiles.iter());
        add("/pathTile".into(), &mut [gids.path_tile].iter());
        add("/surroundingTiles".into(), &mut gids.surrounding_tiles.values());
        add("/corners".into(), &mut gids.corners.values());
        add("/bordersTiles".into(), &mut gids.borders_tiles.values());
        add("/borderTile".into(), &mut [gids.border_tile].iter());
        add("/borderInnerCornersTiles".into(), &mut gids.border_inner_corners_tiles.values());
        for (key, pool) in &gids.elements_variations {
            add(pointer_to("/elementsVariations", key), &mut pool.iter());
        }
        for spot in &self.spots {
            add(spot.pointer("spotTile"), &mut spot.fill.iter());
            add(spot.pointer("spotTileVariations"), &mut spot.variations.iter());
            add(spot.pointer("surroundingTiles"), &mut spot.sides.values());
            add(spot.pointer("corners"), &mut spot.corners.values());
        }
        all
    }
}

impl SpotArtSettings {
    fn new(key: &str, spot: &SpotSettings) -> Self {
        Self {
            key: key.to_owned(),
            tiles_key: spot.tiles_key.clone().filter(|key| !key.is_empty()),
            fill: spot.spot_tile,
            variations: spot.spot_tile_variations.clone(),
            sides: spot.surrounding_tiles.clone(),
            corners: spot.corners.clone(),
            has_ring: spot.apply_corners_tiles,
            has_inner_walls: spot.has_inner_walls(),
            has_outer_walls: spot.has_outer_walls(),
        }
    }

    /// The name of its Wang set or tags.
    pub fn terrain(&self) -> &str {
        self.tiles_key.as_deref().unwrap_or(&self.key)
    }

    pub fn pointer(&self, key: &str) -> String {
        pointer_to(&pointer_to("/groundSpots", &self.key), key)
    }
}
