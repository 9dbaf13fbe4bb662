//! Matches the tiles of a map with those of a pack by their pixels, since each tool numbers its packed sheet its own way.

use std::collections::HashMap;
use std::sync::Arc;

use super::looks::{Look, Looks};
use crate::assets::Files;
use crate::control::Control;
use crate::error::Result;
use crate::format::{Cells, Gid, Layer, Map, Tileset};
use crate::pack::{Brush, Choice, Pack, Palette, TerrainSet};

/// The pictures of a pack's tiles. Tiles that look alike all go by the number of the first.
pub(super) struct Likeness {
    by_look: HashMap<Look, u32>,
    /// By the tile's id in the sheet.
    numbers: Vec<u32>,
    sheet: Arc<Tileset>,
    is_copied: bool,
}

impl Likeness {
    pub fn of(pack: &Pack, looks: &mut Looks) -> Result<Self> {
        let (sheet, mut by_look) = (Arc::clone(&pack.sheet.tileset), HashMap::new());
        let looks = looks.learn(&sheet, &*pack.sheet.image(&Control::default())?);
        let numbers = looks.into_iter().zip(1..).map(|(look, own)| *by_look.entry(look).or_insert(own)).collect();
        Ok(Self { by_look, numbers, sheet, is_copied: pack.sheet.is_copied })
    }

    /// The elements and the road of `pack`, with one number for all tiles that look alike.
    pub fn pack(&self, pack: &Pack) -> Pack {
        let alike = |gid: Gid| {
            self.numbers.get((gid.number() as usize).wrapping_sub(1)).map_or(gid, |&number| gid.renumbered(number))
        };
        let mut elements = pack.elements.clone();
        for element in &mut elements {
            let tiles = element.layers.iter_mut().flat_map(|layer| &mut layer.tiles).chain(&mut element.path_tiles);
            tiles.for_each(|(_, gid)| *gid = alike(*gid));
        }
        let choice = |choice: &Choice| Choice::even(choice.gids().map(alike));
        let path = pack.palette.path.as_ref().map(|brush| {
            let tiles = brush.set.tiles.iter().map(|(&corners, tiles)| (corners, choice(tiles))).collect();
            Brush { set: Arc::new(TerrainSet { tiles, ..(*brush.set).clone() }), ..*brush }
        });
        let palette =
            Palette { path, grounds: pack.palette.grounds.iter().map(choice).collect(), ..Palette::default() };
        Pack::new(Arc::clone(&pack.sheet), elements, palette)
    }

    /// The layers of `map` in those numbers. A tile that the pack lacks gets one past them all.
    pub fn map(&self, map: &Map, looks: &Looks, files: Files<'_>) -> Result<Map> {
        let tilesets: Vec<Vec<u32>> =
            map.tilesets.iter().map(|used| self.numbers_of(&used.tileset, looks, files)).collect::<Result<_>>()?;
        let alike = |gid: Gid| {
            let number = map.locate(gid).and_then(|(owner, id)| tilesets[owner].get(id as usize).copied());
            gid.renumbered(number.unwrap_or(self.foreign()))
        };
        let layers = map.leaves().map(|layer| match layer.cells() {
            Some(cells) => {
                let cells = match cells.as_dense() {
                    Some(gids) => Cells::dense(
                        cells.size(),
                        gids.iter().map(|&gid| if gid.is_empty() { gid } else { alike(gid) }).collect(),
                    ),
                    None => Cells::sparse(cells.size(), cells.tiles().map(|(cell, gid)| (cell, alike(gid)))),
                };
                Layer {
                    opacity: layer.opacity,
                    properties: layer.properties.clone(),
                    ..Layer::of_tiles(&layer.name, cells)
                }
            }
            None => layer.clone(),
        });
        Ok(Map { size: map.size, tile_size: map.tile_size, layers: layers.collect(), ..Map::default() })
    }

    fn foreign(&self) -> u32 {
        self.numbers.len() as u32 + 1
    }

    fn numbers_of(&self, tileset: &Tileset, looks: &Looks, files: Files<'_>) -> Result<Vec<u32>> {
        let layout = |tileset: &Tileset| (tileset.tile_size, tileset.columns, tileset.tile_count);
        let is_laid_out_alike = layout(tileset) == layout(&self.sheet);
        if is_laid_out_alike && self.is_copied {
            return Ok(self.numbers.clone());
        }
        let number = |look: &Option<Look>| look.and_then(|look| self.by_look.get(&look)).map_or(self.foreign(), |&n| n);
        match looks.recognise(tileset, files) {
            Ok(looks) => Ok(looks.iter().map(number).collect()),
            Err(_) if is_laid_out_alike && tileset.name == self.sheet.name => Ok(self.numbers.clone()),
            Err(error) => Err(error),
        }
    }
}
