//! The tilesets of the learned art: copies of the sample's, with the Wang sets that were found, and one for baked tiles.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde_json::Value;

use super::super::looks::Looks;
use super::super::pixels::lay_on;
use super::super::terrain::FoundSet;
use super::super::tile::ArtTile;
use crate::assets::{Files, embedded, path};
use crate::control::Control;
use crate::conventions::Names;
use crate::error::{Code, Error, ErrorKind, Result};
use crate::format::{Frame, Gid, Image, ImageRef, Map, Tileset, TilesetRef, WangColour, WangSet, WangTile, write_json};
use crate::grid::{Cell, Size};
use crate::output::Checksum;
use crate::render::straighten;

const FOLDER: &str = "tilesets";
const BAKED_COLUMNS: i32 = 16;

/// A position among the sample's tilesets, or none for the baked one; and a tile of that with its flips, from 1.
pub(super) type Place = (Option<usize>, Gid);

pub(in super::super) struct Shelf<'a, 'b> {
    looks: &'a Looks<'b>,
    /// By their positions among the sample's.
    copies: BTreeMap<usize, Tileset>,
    baked: Tileset,
    pictures: Vec<Image>,
    /// The baked tiles that are in no Wang set, with their ids.
    known: Vec<(ArtTile, u32)>,
    /// Of the copies and of the baked one, without an ending. They are settled by [`Shelf::close`].
    names: BTreeMap<Option<usize>, String>,
}

impl<'a, 'b> Shelf<'a, 'b> {
    pub fn new(looks: &'a Looks<'b>) -> Self {
        let baked = Tileset { tile_size: looks.cell(), columns: BAKED_COLUMNS as u32, ..Tileset::default() };
        Self { looks, copies: BTreeMap::new(), baked, pictures: Vec::new(), known: Vec::new(), names: BTreeMap::new() }
    }

    pub fn copy(&mut self, tileset: usize) -> &mut Tileset {
        self.copies.entry(tileset).or_insert_with(|| Tileset::clone(&self.looks.tilesets[tileset]))
    }

    pub(super) fn place(&mut self, tile: &ArtTile) -> Result<Place> {
        if let ArtTile::Look(look) = tile
            && self.looks[*look].fits
        {
            let (gid, (tileset, id)) = (self.looks[*look].gid, self.looks.locate(self.looks[*look].gid));
            self.copy(tileset);
            return Ok((Some(tileset), gid.renumbered(id + 1)));
        }
        let id = match self.known.iter().find(|own| own.0 == *tile) {
            Some(own) => own.1,
            None => self.bake(tile).inspect(|&id| self.known.push((tile.clone(), id)))?,
        };
        Ok((None, Gid(id + 1)))
    }

    pub fn add_set(&mut self, found: &FoundSet) -> Result<()> {
        let id_of =
            |own: &super::super::terrain::SetTile| match own.tile.plain(self.looks).filter(|_| found.home.is_some()) {
                Some((_, id)) => Ok(id),
                None => self.bake(&own.tile),
            };
        let ids = found.tiles.iter().map(id_of).collect::<Result<Vec<u32>>>()?;
        let tileset = match found.home {
            Some(home) => self.copy(home),
            None => &mut self.baked,
        };
        for (&id, own) in ids.iter().zip(&found.tiles).filter(|(_, own)| own.probability != 1.0) {
            tileset.tiles.entry(id).or_default().probability.get_or_insert(own.probability);
        }
        let colour = |(name, mean): &(String, [u8; 4])| {
            let [red, green, blue, _] = straighten(*mean);
            WangColour {
                name: name.clone(),
                colour: format!("#{red:02x}{green:02x}{blue:02x}"),
                ..WangColour::default()
            }
        };
        tileset.wang_sets.push(WangSet {
            name: found.name.clone(),
            kind: found.kind,
            icon: ids.first().copied(),
            colours: found.colours.iter().map(colour).collect(),
            tiles: ids.into_iter().zip(&found.tiles).map(|(tile, own)| WangTile { tile, id: own.id }).collect(),
            ..WangSet::default()
        });
        Ok(())
    }

    /// Gives the files of all tilesets. No tile may be placed afterwards.
    pub fn close(&mut self, files: Files<'_>, control: &Control) -> Result<BTreeMap<String, Vec<u8>>> {
        let (mut made, mut names, mut pictures) =
            (BTreeMap::new(), Names::default(), BTreeMap::<String, String>::new());
        let mut picture_names = Names::default();
        for (&position, tileset) in &mut self.copies {
            let original = &self.looks.tilesets[position];
            self.looks
                .grid(position)
                .into_iter()
                .for_each(|grid| (tileset.columns, tileset.tile_count) = (grid.width as u32, grid.area() as u32));
            for image in
                tileset.image.iter_mut().chain(tileset.tiles.values_mut().filter_map(|tile| tile.image.as_mut()))
            {
                let (file, picture) =
                    (path::beside(&original.file, &image.source), self.looks.picture(original, image)?);
                if !pictures.contains_key(&file) {
                    let is_png = embedded::parts(&file).is_none() && file.to_ascii_lowercase().ends_with(".png");
                    let name = format!("{}.png", picture_names.take(&plain(path::file_stem(path::shown(&file)))));
                    made.insert(
                        format!("{FOLDER}/{name}"),
                        if is_png { files.read(&file)?.into_owned() } else { picture.to_png(control)? },
                    );
                    pictures.insert(file.clone(), name);
                }
                (image.source, image.size) = (pictures[&file].clone(), picture.size);
            }
            self.names.insert(Some(position), names.take(&plain(&tileset.name)));
        }
        if !self.pictures.is_empty() {
            let sheet = self.baked_sheet();
            let png = sheet.to_png(control)?;
            // An element that was corrected by hand goes on using the tiles that it was made with.
            self.baked.name = format!("baked-{}", Checksum::of(&png).digits());
            self.baked.tile_count = self.baked.grid_on(sheet.size).area() as u32;
            self.baked.image = Some(ImageRef {
                source: format!("{}.png", self.baked.name),
                size: sheet.size,
                transparent_colour: None,
            });
            made.insert(format!("{FOLDER}/{}.png", self.baked.name), png);
            self.names.insert(None, self.baked.name.clone());
        }
        for &position in self.names.keys() {
            made.insert(self.file(position), tileset_text(self.tileset(position))?);
        }
        Ok(made)
    }

    /// Its path in the folder.
    pub fn file(&self, position: Option<usize>) -> String {
        format!("{FOLDER}/{}.tsj", self.names[&position])
    }

    /// The paths of those that have Wang sets which can be drawn on the grid.
    pub fn files_with_sets(&self) -> Vec<String> {
        let has_sets = |own: &&Option<usize>| {
            !self.tileset(**own).wang_sets.is_empty() && self.tileset(**own).tile_size == self.looks.cell()
        };
        self.names.keys().filter(has_sets).map(|&own| self.file(own)).collect()
    }

    /// Those at `positions`, as a map in a folder beside theirs has them, each with its position.
    pub(super) fn references(&self, positions: BTreeSet<Option<usize>>) -> Vec<(Option<usize>, TilesetRef)> {
        let mut next = 1;
        let reference = |position| {
            let (first_gid, source) = (next, Some(format!("../{}", self.file(position))));
            next += self.tileset(position).span();
            (position, TilesetRef { first_gid, source, tileset: Arc::default() })
        };
        positions.into_iter().map(reference).collect()
    }

    fn tileset(&self, position: Option<usize>) -> &Tileset {
        position.map_or(&self.baked, |own| &self.copies[&own])
    }

    fn bake(&mut self, tile: &ArtTile) -> Result<u32> {
        let (first, frames) = (self.pictures.len() as u32, tile.frames(self.looks)?);
        if frames.len() > 1 {
            self.baked.tiles.entry(first).or_default().animation =
                (first..).zip(&frames).map(|(tile, own)| Frame { tile, milliseconds: own.1 }).collect();
        }
        self.pictures.extend(frames.into_iter().map(|own| own.0));
        Ok(first)
    }

    fn baked_sheet(&self) -> Image {
        let (cell, grid) =
            (self.looks.cell(), Size::new(BAKED_COLUMNS, (self.pictures.len() as i32 - 1) / BAKED_COLUMNS + 1));
        let mut sheet = Image::transparent(Size::new(grid.width * cell.width, grid.height * cell.height));
        for (at, picture) in grid.rect().cells().zip(&self.pictures) {
            lay_on(&mut sheet, picture, Cell::new(at.x * cell.width, at.y * cell.height));
        }
        sheet.pixels.iter_mut().for_each(|pixel| *pixel = straighten(*pixel));
        sheet
    }
}

/// `name` as any file system can have it.
fn plain(name: &str) -> String {
    let words =
        name.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').filter(|word| !word.is_empty());
    let name: String = words.collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(64).collect();
    if name.is_empty() { "tiles".to_owned() } else { name }
}

fn unwritable(cause: impl ToString) -> Error {
    Error::new(ErrorKind::Io, Code::UnwritableFile, cause.to_string())
}

pub(in super::super) fn json_text(map: &Map) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    write_json(map, &mut text).map(|()| text).map_err(unwritable)
}

/// A tileset's file has what a map embeds of it.
fn tileset_text(tileset: &Tileset) -> Result<Vec<u8>> {
    let tilesets = vec![TilesetRef { first_gid: 1, source: None, tileset: Arc::new(tileset.clone()) }];
    let mut map: Value =
        serde_json::from_slice(&json_text(&Map { tilesets, ..Map::default() })?).map_err(unwritable)?;
    let mut own = map["tilesets"][0].take();
    own.as_object_mut().into_iter().for_each(|keys| _ = keys.remove("firstgid"));
    (own["type"], own["version"]) = ("tileset".into(), map["version"].take());
    Ok(format!("{own:#}\n").into_bytes())
}
