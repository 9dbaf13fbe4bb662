//! The tilesets of a job's art, each once however many files use it, and the slices that their tiles are cut into.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::picture::{Cut, Picture, SharedPictures};
use crate::assets::{Files, path};
use crate::error::{Code, Error, ErrorKind, Result};
use crate::format::{Gid, ImageRef, Tile, Tileset, Tint, UNTINTED, flipped};
use crate::grid::{Cell, Rect, Size};
use crate::limits::within;

/// A tile of the library: the position of its source, and its id there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TileId {
    pub source: usize,
    pub id: u32,
}

/// What fills one cell of the sheet: a tile, or a cell of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Slice {
    Whole(TileId),
    /// One cell of a tile that is tinted or does not fit the grid. `cell` counts from where the tile is placed.
    Part {
        tile: TileId,
        flips: u32,
        tint: Tint,
        cell: Cell,
    },
}

impl Slice {
    pub fn tile(self) -> TileId {
        let (Self::Whole(tile) | Self::Part { tile, .. }) = self;
        tile
    }

    /// A tile's collision shapes stay whole, with the slice that lies where the tile was placed. They are never flipped.
    pub fn keeps_shapes(self) -> bool {
        matches!(self, Self::Whole(_) | Self::Part { flips: 0, cell: Cell { x: 0, y: 0 }, .. })
    }

    /// The same slice of another tile of its source.
    pub fn of(mut self, id: u32) -> Self {
        let (Self::Whole(tile) | Self::Part { tile, .. }) = &mut self;
        tile.id = id;
        self
    }
}

/// Why a tileset is in the library. The greater reason wins when there are several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    /// An element uses it beside a given sheet. Its tags and Wang sets do not count.
    Foreign,
    /// Its tags count where their tiles are painted.
    Composite,
    Element,
    /// The config names it.
    Listed,
}

pub(super) struct LoadedTileset {
    pub tileset: Arc<Tileset>,
    pub origin: Origin,
    /// None for an image collection. A fault counts only once a tile is used.
    pub sheet: Option<Result<Arc<Picture>>>,
}

impl LoadedTileset {
    /// The columns and rows of its sheet. As in Tiled, they follow from the real image, whatever the file states.
    pub fn shape(&self) -> Option<Size> {
        Some(self.tileset.grid_on(self.sheet.as_ref()?.as_ref().ok()?.size))
    }

    fn is_same_art(&self, other: &Self) -> bool {
        let geometry = |tileset: &Tileset| (tileset.tile_size, tileset.margin, tileset.spacing, tileset.tile_offset);
        let folder = |source: &Self| path::beside(&source.tileset.file, "x");
        match (&self.sheet, &other.sheet) {
            (Some(Ok(own)), Some(Ok(theirs))) => {
                own.looks_like(theirs) && geometry(&self.tileset) == geometry(&other.tileset)
            }
            (None, None) => self.tileset.tiles == other.tileset.tiles && folder(self) == folder(other),
            _ => false,
        }
    }

    /// Takes over what another file says about the same picture and this one does not.
    fn absorb(&mut self, other: &Self) {
        self.origin = self.origin.max(other.origin);
        if Arc::ptr_eq(&self.tileset, &other.tileset) || self.tileset == other.tileset {
            return;
        }
        let (own, other) = (Arc::make_mut(&mut self.tileset), &*other.tileset);
        for (id, theirs) in &other.tiles {
            let tile = own.tiles.entry(*id).or_insert_with(|| theirs.clone());
            tile.properties.add_missing(&theirs.properties);
            tile.probability = tile.probability.or(theirs.probability);
            if tile.animation.is_empty() {
                tile.animation.clone_from(&theirs.animation);
            }
            if tile.shapes.is_empty() {
                tile.shapes.clone_from(&theirs.shapes);
            }
        }
        if own.wang_sets.is_empty() {
            own.transformations = other.transformations;
        }
        for set in &other.wang_sets {
            if own.wang_sets.iter().all(|known| known.name != set.name) {
                own.wang_sets.push(set.clone());
            }
        }
        own.properties.add_missing(&other.properties);
        if let (Some(own), Some(theirs)) = (&mut own.image, &other.image) {
            own.transparent_colour = own.transparent_colour.or(theirs.transparent_colour);
        }
    }
}

pub(super) struct Library<'a> {
    /// The size of a cell, in the pixels of the sources.
    pub grid: Size,
    pub sources: Vec<LoadedTileset>,
    files: Files<'a>,
    pictures: &'a SharedPictures,
    opened: RefCell<BTreeMap<String, Result<Arc<Picture>>>>,
}

impl<'a> Library<'a> {
    pub fn new(files: Files<'a>, pictures: &'a SharedPictures) -> Self {
        Self { grid: Size::default(), sources: Vec::new(), files, pictures, opened: RefCell::default() }
    }

    /// The position of `tileset` among the sources.
    pub fn add(&mut self, tileset: &Arc<Tileset>, origin: Origin) -> usize {
        let sheet = tileset.image.as_ref().map(|image| self.picture_of(tileset, image));
        let source = LoadedTileset { tileset: Arc::clone(tileset), origin, sheet };
        let known = self.sources.iter().position(|known| known.is_same_art(&source));
        match known {
            Some(index) => self.sources[index].absorb(&source),
            None => self.sources.push(source),
        }
        known.unwrap_or(self.sources.len() - 1)
    }

    pub fn open(&self, file: &str) -> Result<Arc<Picture>> {
        let mut opened = self.opened.borrow_mut();
        opened.entry(path::normalise(file)).or_insert_with_key(|file| self.pictures.open(self.files, file)).clone()
    }

    /// Looks where the tileset says, then by its bare name in the root folder, as Reldens does, and beside the tileset.
    pub fn picture_of(&self, tileset: &Tileset, image: &ImageRef) -> Result<Arc<Picture>> {
        let is_missing = |picture: &Result<_>| picture.as_ref().is_err_and(|error| error.kind() == ErrorKind::NotFound);
        let stated = self.open(&path::beside(&tileset.file, &image.source));
        if !is_missing(&stated) {
            return stated;
        }
        let name = path::file_name(&image.source);
        let elsewhere = [path::in_root_of(&tileset.file, name), path::beside(&tileset.file, name)];
        elsewhere.iter().map(|file| self.open(file)).find(|picture| !is_missing(picture)).unwrap_or_else(|| {
            let user = if tileset.file.is_empty() { "the config" } else { &tileset.file };
            stated.map_err(|error| {
                error.with_hint(format!(
                    "it is the image of the tileset \"{}\" in {user}; check its name and letter case",
                    tileset.name
                ))
            })
        })
    }

    pub fn data(&self, tile: TileId) -> Option<&Tile> {
        self.sources[tile.source].tileset.tiles.get(&tile.id)
    }

    /// The whole tile, at the top left of its cell.
    fn locate(&self, tile: TileId) -> Result<Cut> {
        let source = &self.sources[tile.source];
        let tileset = &*source.tileset;
        let outside = |reason: String| {
            Error::invalid(
                Code::GidOutsideSheet,
                format!("the tileset \"{}\" has no tile {}: {reason}", tileset.name, tile.id),
            )
            .with_hint("check the gid, and the image and tile size of its tileset")
        };
        let (picture, area, image) = if let Some(picture) = &source.sheet {
            let picture = picture.clone()?;
            let beyond = || outside(format!("{} holds {} tiles", picture.file, tileset.grid_on(picture.size).area()));
            let area = tileset.area_on(picture.size, tile.id).ok_or_else(beyond)?;
            (picture, area, tileset.image.as_ref())
        } else {
            let own = self.data(tile).and_then(|data| Some((data.image.as_ref()?, data.image_area)));
            let (image, area) = own.ok_or_else(|| outside("it has no image with that id".to_owned()))?;
            let picture = self.picture_of(tileset, image)?;
            let whole = picture.size.rect();
            (picture, area.map_or(whole, |area| area.intersection(whole)), Some(image))
        };
        let transparent_colour = image.and_then(|image| image.transparent_colour);
        Ok(Cut { picture, area, transparent_colour, flips: 0, origin: Cell::default(), tint: UNTINTED })
    }

    pub fn size_of(&self, tile: TileId) -> Result<Size> {
        Ok(self.locate(tile)?.area.size())
    }

    /// Whether the tile covers exactly its cell.
    pub fn fits(&self, tile: TileId) -> Result<bool> {
        Ok(self.size_of(tile)? == self.grid && self.sources[tile.source].tileset.tile_offset == (0, 0))
    }

    /// The tile as one slice, which is what ground, roads and walls need.
    pub fn whole(&self, tile: TileId) -> Result<Slice> {
        if self.fits(tile)? {
            return Ok(Slice::Whole(tile));
        }
        let (tileset, size, grid) = (&self.sources[tile.source].tileset, self.size_of(tile)?, self.grid);
        let message = format!(
            "tile {} of \"{}\" has {}x{} pixels or an offset, so it cannot be terrain on a grid of {}x{}",
            tile.id, tileset.name, size.width, size.height, grid.width, grid.height
        );
        Err(Error::invalid(Code::TileSizeMismatch, message)
            .with_hint("draw all art on one grid; only elements may use larger tiles"))
    }

    /// The pixels that a tile covers, from the top left of its cell. Tiled stands it on the cell's bottom left.
    pub fn extent(&self, tile: TileId, flips: u32) -> Result<Rect> {
        let size = flipped(self.size_of(tile)?, flips);
        let (x, y) = self.sources[tile.source].tileset.tile_offset;
        within("pixels of tile offset", x.unsigned_abs().max(y.unsigned_abs()).into(), 1 << 16)?;
        Ok(Rect::at(Cell::new(x, y + self.grid.height - size.height), size))
    }

    pub fn cut(&self, slice: Slice) -> Result<Cut> {
        let whole = self.locate(slice.tile())?;
        let Slice::Part { tile, flips, tint, cell } = slice else { return Ok(whole) };
        let origin = self.extent(tile, flips)?.origin().offset(-cell.x * self.grid.width, -cell.y * self.grid.height);
        Ok(Cut { flips, origin, tint, ..whole })
    }

    /// What a placed tile comes to: each slice with its offset in cells, and the flips that are left for its gid.
    pub fn slices(&self, tile: TileId, flips: u32, tint: Tint) -> Result<Vec<(Cell, Slice, u32)>> {
        let (here, grid) = (Cell::default(), self.grid);
        if self.fits(tile)? && flipped(grid, flips) == grid {
            let slice =
                if tint == UNTINTED { Slice::Whole(tile) } else { Slice::Part { tile, flips: 0, tint, cell: here } };
            return Ok(vec![(here, slice, flips)]);
        }
        let extent = self.extent(tile, flips)?;
        let cell_at = |x: i32, y: i32| Cell::new(x.div_euclid(grid.width), y.div_euclid(grid.height));
        let corners = [cell_at(extent.x, extent.y), cell_at(extent.right() - 1, extent.bottom() - 1)];
        let covered = Rect::around(corners).unwrap_or_default();
        within("cells under one tile", covered.size().area() as u64, 1 << 16)?;
        let is_animated = self.data(tile).is_some_and(|data| !data.animation.is_empty());
        let mut slices = Vec::new();
        for cell in covered.cells() {
            // An empty corner of a tree must not become a solid cell.
            let look = self.cut(Slice::Part { tile, flips, tint: UNTINTED, cell })?;
            if cell == here || is_animated || look.draw(grid)?.iter().any(|pixel| pixel[3] != 0) {
                slices.push((cell, Slice::Part { tile, flips, tint, cell }, 0));
            }
        }
        Ok(slices)
    }
}

/// What the gids of one file, or of the config, stand for.
#[derive(Clone, Debug, Default)]
pub(super) struct Numbering(pub Vec<GidRange>);

#[derive(Clone, Copy, Debug)]
pub(super) struct GidRange {
    pub first_gid: u32,
    /// The tile that `first_gid` stands for.
    pub first_tile: TileId,
}

impl GidRange {
    pub fn new(first_gid: u32, source: usize) -> Self {
        Self { first_gid, first_tile: TileId { source, id: 0 } }
    }
}

impl Numbering {
    pub fn tile(&self, gid: Gid) -> Result<TileId> {
        let range = self.0.iter().rev().find(|range| range.first_gid <= gid.number()).ok_or_else(|| {
            Error::invalid(Code::GidOutsideSheet, format!("the gid {} belongs to no tileset", gid.number()))
                .with_hint("name the art that it refers to with tileSheetPath or tilesets")
        })?;
        Ok(TileId { id: range.first_tile.id + (gid.number() - range.first_gid), ..range.first_tile })
    }
}
