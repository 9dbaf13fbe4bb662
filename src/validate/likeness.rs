//! Matches the tiles of a map with those of a pack by their pixels, since each tool numbers its packed sheet its own way.

use std::collections::HashMap;
use std::sync::Arc;

use crate::assets::{Files, path};
use crate::error::{Error, Result};
use crate::format::{Cells, Gid, Image, Layer, Map, Tileset};
use crate::pack::{Brush, Choice, Pack, Palette, TerrainSet};

/// The pictures of a pack's tiles. Tiles that look alike all go by the number of the first.
pub(super) struct Likeness {
    by_pixels: HashMap<Vec<[u8; 4]>, u32>,
    /// By the tile's id in the sheet.
    numbers: Vec<u32>,
    sheet: Arc<Tileset>,
    is_copied: bool,
}

impl Likeness {
    pub fn of(pack: &Pack) -> Result<Self> {
        let (sheet, mut by_pixels) = (Arc::clone(&pack.sheet.tileset), HashMap::new());
        let image = pack.sheet.image()?;
        let numbers = pictures(&sheet, &image).zip(1..).map(|(pixels, own)| *by_pixels.entry(pixels).or_insert(own));
        let numbers = numbers.collect();
        Ok(Self { by_pixels, numbers, sheet, is_copied: pack.sheet.is_copied })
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
        Pack { sheet: Arc::clone(&pack.sheet), elements, palette, warnings: Vec::new() }
    }

    /// The layers of `map` in those numbers. A tile that the pack lacks gets one past them all.
    pub fn map(&self, map: &Map, files: Files<'_>) -> Result<Map> {
        let tilesets: Vec<Vec<u32>> =
            map.tilesets.iter().map(|used| self.numbers_of(&used.tileset, files)).collect::<Result<_>>()?;
        let alike = |gid: Gid| {
            let number = map.locate(gid).and_then(|(owner, id)| tilesets[owner].get(id as usize).copied());
            gid.renumbered(number.unwrap_or(self.foreign()))
        };
        let layers = map.leaves().map(|layer| match layer.cells() {
            Some(cells) => {
                let cells = Cells::sparse(cells.size(), cells.tiles().map(|(cell, gid)| (cell, alike(gid))));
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

    fn numbers_of(&self, tileset: &Tileset, files: Files<'_>) -> Result<Vec<u32>> {
        let layout = |tileset: &Tileset| (tileset.tile_size, tileset.columns, tileset.tile_count);
        let is_laid_out_alike = layout(tileset) == layout(&self.sheet);
        if is_laid_out_alike && self.is_copied {
            return Ok(self.numbers.clone());
        }
        match sheet_of(tileset, files) {
            Ok(Some(image)) => {
                let number = |pixels| self.by_pixels.get(&pixels).copied().unwrap_or(self.foreign());
                Ok(pictures(tileset, &image).map(number).collect())
            }
            Ok(None) => Ok(Vec::new()),
            Err(_) if is_laid_out_alike && tileset.name == self.sheet.name => Ok(self.numbers.clone()),
            Err(error) => Err(error),
        }
    }
}

/// None for an image collection, which no generator writes.
fn sheet_of(tileset: &Tileset, files: Files<'_>) -> Result<Option<Image>> {
    tileset.missing.clone().map_or(Ok(()), Err::<(), Error>)?;
    let Some(reference) = &tileset.image else { return Ok(None) };
    let file = path::beside(&tileset.file, &reference.source);
    let mut image = Image::decode(&files.read(&file)?, files.limits).map_err(|error| error.in_file(&file))?;
    reference.transparent_colour.into_iter().for_each(|colour| image.key_out(colour));
    Ok(Some(image))
}

/// The pixels of each tile. Tools round the colours of pixels that are not opaque, so of those only that counts.
fn pictures<'a>(tileset: &'a Tileset, image: &'a Image) -> impl Iterator<Item = Vec<[u8; 4]>> {
    (0..).map_while(|id| tileset.area_on(image.size, id)).map(|area| {
        let pixels = area.cells().map(|cell| image.pixels[image.size.index(cell)]);
        pixels.map(|pixel| if pixel[3] == u8::MAX { pixel } else { [0, 0, 0, pixel[3].min(1)] }).collect()
    })
}
