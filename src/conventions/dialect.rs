//! How a map that anyone drew says what is solid, and what lies over the player.

use std::collections::BTreeSet;

use super::{REVISION, SOLID_LAYER, Words, cells_inside, layer};
use crate::control::Control;
use crate::error::Result;
use crate::format::{Cells, Gid, Layer, LayerContent, Map};
use crate::gather::Gather;
use crate::grid::Mask;

/// What one layer means to a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LayerRole {
    /// All its tiles, or its shapes, block.
    pub is_solid: bool,
    /// Its tiles are not there to be seen.
    pub is_mask: bool,
    pub is_over: bool,
    /// It is hidden, or does not lie on the grid, and so is no part of the land.
    pub is_aside: bool,
    /// It shows tiles just as they are.
    pub is_plain: bool,
}

pub(crate) struct Dialect {
    /// For each layer that is no group.
    pub roles: Vec<LayerRole>,
    /// The map was generated and has our layers, and so goes by the keywords alone.
    pub is_ours: bool,
    pub words: Words,
    /// The numbers of the tiles that are solid on any layer.
    solid_tiles: BTreeSet<u32>,
}

impl Dialect {
    /// By the keywords and by what is `told`, and unless the map is laid out as ours are, by what it seems to mean.
    pub fn of(map: &Map, told: &Words) -> Self {
        let solid_layer = map.properties.text(SOLID_LAYER);
        if map.properties.get(REVISION).is_some() && solid_layer.is_none() {
            return Self { is_ours: true, ..Self::told(map, Words::default()) };
        }
        let mut words = Words::guessed(map).with(told);
        words.solid_layers.extend(solid_layer.map(str::to_owned));
        Self::told(map, words)
    }

    /// By the keywords and `words` alone.
    pub fn told(map: &Map, words: Words) -> Self {
        let mut roles = Vec::new();
        add_roles(map, &map.layers, LayerRole { is_plain: true, ..LayerRole::default() }, &words, &mut roles);
        let of_tilesets = map.tilesets.iter().flat_map(|used| {
            let solid = used.tileset.tiles.iter().filter(|(_, tile)| words.is_solid_tile(tile));
            solid.map(|(id, _)| used.first_gid.saturating_add(*id))
        });
        Self { roles, is_ours: false, solid_tiles: of_tilesets.gather(), words }
    }

    pub fn is_solid_tile(&self, gid: Gid) -> bool {
        self.solid_tiles.contains(&gid.number())
    }

    /// The cells of `map` that are solid, and those that show no tile.
    pub fn solid_and_void(&self, map: &Map, control: &Control) -> Result<[Mask; 2]> {
        let (mut solid, mut void) = (Mask::new(map.size), !Mask::new(map.size));
        for (layer, role) in map.leaves().zip(&self.roles).filter(|(_, role)| !role.is_aside) {
            control.check()?;
            match &layer.content {
                LayerContent::Tiles(cells) => {
                    if role.is_solid {
                        solid |= &cells.occupied();
                    } else if !self.solid_tiles.is_empty() {
                        solid.extend(cells.tiles().filter(|&(_, gid)| self.is_solid_tile(gid)).map(|(cell, _)| cell));
                    }
                    if !role.is_mask && !void.is_empty() {
                        void -= &cells.occupied();
                    }
                }
                LayerContent::Objects(objects) if role.is_solid => {
                    for object in objects {
                        control.check()?;
                        cells_inside(object, map.tile_size, map.size.rect())
                            .into_iter()
                            .for_each(|run| solid.insert_rect(run));
                    }
                }
                _ => {}
            }
        }
        Ok([solid, void])
    }
}

fn add_roles(map: &Map, layers: &[Layer], group: LayerRole, words: &Words, roles: &mut Vec<LayerRole>) {
    for own in layers {
        let is_told = words.solid_layers.contains(&own.name);
        let is_solid = group.is_solid || own.name.contains(layer::COLLISIONS) || is_told;
        let is_over = group.is_over || own.name.contains(layer::OVER_PLAYER) || words.above_layers.contains(&own.name);
        let is_moved = own.offset != (0.0, 0.0)
            || ["parallaxx", "parallaxy"].iter().any(|key| own.extras.number(key).is_some_and(|factor| factor != 1.0));
        let is_plain = group.is_plain && own.visible && own.opacity == 1.0 && own.tint.is_none();
        let is_mask = group.is_mask && is_solid
            || own.opacity == 0.0
            || is_solid
                && (!is_plain
                    || own
                        .cells()
                        .is_some_and(|cells| (is_told || group.is_solid) && has_tiles_of_its_own(map, cells)));
        let is_hidden = (group.is_aside || !own.visible && own.cells().is_some()) && !is_solid;
        let role = LayerRole {
            is_solid,
            is_mask,
            is_over,
            is_plain,
            is_aside: is_hidden || is_moved || own.name == layer::PATHFINDER,
        };
        match &own.content {
            LayerContent::Group(children) => {
                add_roles(
                    map,
                    children,
                    LayerRole { is_aside: role.is_aside || !own.visible && !is_solid, ..role },
                    words,
                    roles,
                );
            }
            _ => roles.push(role),
        }
    }
}

/// Whether a layer's tiles are all of a tileset that is there to mark collisions.
fn has_tiles_of_its_own(map: &Map, cells: &Cells) -> bool {
    let is_for_marks = |gid: Gid| {
        map.locate(gid).map(|(owner, _)| &map.tilesets[owner].tileset).is_some_and(|tileset| {
            let name = tileset.name.to_lowercase();
            tileset.tile_count <= 4 || name.contains("collision") || name.contains("meta")
        })
    };
    !cells.is_empty() && cells.indexed().take(256).all(|(_, gid)| is_for_marks(gid))
}
