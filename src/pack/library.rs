//! The tilesets of a job's art, each once however many files use it, and the slices that their tiles are cut into.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::picture::{Cut, Picture, SharedPictures};
use super::tile_data::says_more;
use crate::assets::{Files, path};
use crate::control::Control;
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
        /// The width and height into which the tile's picture is stretched.
        room: (i32, i32),
        /// It is part of an object's picture, and so must not repeat the tile's class and properties.
        is_bare: bool,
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

    fn of(mut self, id: u32) -> Self {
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
    /// The tiles of which another file with the same picture says something else.
    pub disputed: BTreeSet<u32>,
}

/// What two tilesets must have in common to be taken as one, besides the very bytes or tiles.
#[derive(PartialEq, Eq, Hash)]
enum ArtKey {
    Sheet { checksum: u32, geometry: (Size, i32, i32, (i32, i32)), stretch: (bool, bool) },
    Collection { folder: String, images: Vec<String>, stretch: (bool, bool) },
}

impl LoadedTileset {
    /// The columns and rows of its sheet. As in Tiled, they follow from the real image, whatever the file states.
    pub fn shape(&self) -> Option<Size> {
        Some(self.tileset.grid_on(self.sheet.as_ref()?.as_ref().ok()?.size))
    }

    /// None if its picture cannot be read.
    fn key(&self, grid: Size) -> Option<ArtKey> {
        let tileset = &*self.tileset;
        let stretch = (tileset.is_drawn_at_grid_size(), tileset.keeps_aspect());
        let Some(sheet) = &self.sheet else {
            let images = tileset.images().map(|image| image.source.clone()).collect();
            return Some(ArtKey::Collection { folder: path::beside(&tileset.file, "x"), images, stretch });
        };
        Some(ArtKey::Sheet {
            checksum: sheet.as_ref().ok()?.checksum,
            geometry: (tileset.tile_size, tileset.margin, tileset.spacing, tileset.tile_offset),
            stretch: if stretch.0 && tileset.tile_size != grid { stretch } else { (false, false) },
        })
    }

    /// `other` has the same key.
    fn is_same_art(&self, other: &Self) -> bool {
        match (&self.sheet, &other.sheet) {
            (Some(Ok(own)), Some(Ok(theirs))) => own.looks_like(theirs),
            _ => self.tileset.tiles == other.tileset.tiles,
        }
    }

    /// Takes over what another file says about the same picture and this one does not.
    fn absorb(&mut self, other: &Self) {
        if self.tileset == other.tileset {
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
            if tile.class.is_empty() {
                tile.class.clone_from(&theirs.class);
            }
            self.disputed.extend(says_more(theirs, tile).then_some(*id));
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
    pub control: &'a Control,
    /// The positions of the sources with each key.
    by_key: HashMap<ArtKey, Vec<usize>>,
    /// The source of each tileset that was added, by its address. Holding the tileset keeps that address its own.
    by_address: HashMap<*const Tileset, (Arc<Tileset>, usize)>,
    files: Files<'a>,
    pictures: &'a SharedPictures,
    opened: RefCell<BTreeMap<String, Result<Arc<Picture>>>>,
}

impl<'a> Library<'a> {
    pub fn new(files: Files<'a>, pictures: &'a SharedPictures, control: &'a Control) -> Self {
        Self {
            grid: Size::default(),
            sources: Vec::new(),
            control,
            by_key: HashMap::new(),
            by_address: HashMap::new(),
            files,
            pictures,
            opened: RefCell::default(),
        }
    }

    /// The position of `tileset` among the sources.
    pub fn add(&mut self, tileset: &Arc<Tileset>, origin: Origin) -> usize {
        let known = self.by_address.get(&Arc::as_ptr(tileset)).map(|&(_, index)| index);
        let index = known.unwrap_or_else(|| self.add_unseen(tileset, origin));
        self.sources[index].origin = self.sources[index].origin.max(origin);
        index
    }

    fn add_unseen(&mut self, tileset: &Arc<Tileset>, origin: Origin) -> usize {
        let sheet = tileset.image.as_ref().map(|image| self.picture_of(tileset, image));
        let source = LoadedTileset { tileset: Arc::clone(tileset), origin, sheet, disputed: BTreeSet::new() };
        let (new, mut none) = (self.sources.len(), Vec::new());
        let alike = source.key(self.grid).map_or(&mut none, |key| self.by_key.entry(key).or_default());
        let known = alike.iter().copied().find(|&index| self.sources[index].is_same_art(&source));
        if let Some(index) = known {
            self.sources[index].absorb(&source);
        } else {
            alike.push(new);
            self.sources.push(source);
        }
        self.by_address.insert(Arc::as_ptr(tileset), (Arc::clone(tileset), known.unwrap_or(new)));
        known.unwrap_or(new)
    }

    pub fn open(&self, file: &str) -> Result<Arc<Picture>> {
        let mut opened = self.opened.borrow_mut();
        opened
            .entry(path::normalise(file))
            .or_insert_with_key(|file| self.pictures.open(self.files, file, self.control))
            .clone()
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
        // Every loop over tiles comes by here.
        self.control.check()?;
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
        Ok(Cut { picture, area, transparent_colour, flips: 0, place: area.size().rect(), tint: UNTINTED })
    }

    pub fn size_of(&self, tile: TileId) -> Result<Size> {
        Ok(self.locate(tile)?.area.size())
    }

    /// The pixels into which the tile is stretched on a layer.
    fn room_on_layer(&self, tile: TileId) -> Result<Size> {
        Ok(self.sources[tile.source].tileset.room_on_layer(self.size_of(tile)?, self.grid))
    }

    /// Whether the tile, on a layer, takes exactly its cell.
    pub fn fits(&self, tile: TileId) -> Result<bool> {
        Ok(self.room_on_layer(tile)? == self.grid && self.sources[tile.source].tileset.tile_offset == (0, 0))
    }

    /// Whether it does so without being stretched.
    pub fn is_one_cell(&self, tile: TileId) -> Result<bool> {
        Ok(self.size_of(tile)? == self.grid && self.fits(tile)?)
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
    fn extent(&self, tile: TileId, flips: u32, (width, height): (i32, i32)) -> Result<Rect> {
        let tileset = &self.sources[tile.source].tileset;
        let (x, y) = tileset.tile_offset;
        within("pixels of tile offset", x.unsigned_abs().max(y.unsigned_abs()).into(), 1 << 16)?;
        Ok(tileset.place(self.size_of(tile)?, Size::new(width, height), flips).moved(Cell::new(0, self.grid.height)))
    }

    pub fn cut(&self, slice: Slice) -> Result<Cut> {
        let (whole, grid) = (self.locate(slice.tile())?, self.grid);
        match slice {
            Slice::Whole(tile) if whole.area.size() != grid && self.fits(tile)? => {
                Ok(Cut { place: self.extent(tile, 0, (grid.width, grid.height))?, ..whole })
            }
            Slice::Whole(_) => Ok(whole),
            Slice::Part { tile, flips, tint, cell, room, .. } => {
                let place =
                    self.extent(tile, flips, room)?.moved(Cell::new(-cell.x * grid.width, -cell.y * grid.height));
                Ok(Cut { flips, place, tint, ..whole })
            }
        }
    }

    /// What shows in place of `slice` when its tile's animation is at the tile `id`, which is stretched to its size.
    pub fn frame(&self, slice: Slice, id: u32) -> Slice {
        let frame = slice.of(id);
        match slice {
            Slice::Whole(tile) if self.fits(frame.tile()) == Ok(false) && self.fits(tile) == Ok(true) => {
                self.in_one_cell(frame.tile(), UNTINTED)
            }
            _ => frame,
        }
    }

    fn in_one_cell(&self, tile: TileId, tint: Tint) -> Slice {
        let room = (self.grid.width, self.grid.height);
        Slice::Part { tile, flips: 0, tint, cell: Cell::default(), room, is_bare: false }
    }

    /// What a placed tile comes to: each slice with its offset in cells, and the flips that are left for its gid.
    pub fn slices_on_layer(&self, tile: TileId, flips: u32, tint: Tint) -> Result<Vec<(Cell, Slice, u32)>> {
        if self.fits(tile)? && flipped(self.grid, flips) == self.grid {
            let slice = if tint == UNTINTED { Slice::Whole(tile) } else { self.in_one_cell(tile, tint) };
            return Ok(vec![(Cell::default(), slice, flips)]);
        }
        self.parts(tile, flips, tint, self.room_on_layer(tile)?, false)
    }

    /// The same for the picture of an object, at its own size.
    pub fn slices_of_object(&self, tile: TileId, flips: u32) -> Result<Vec<(Cell, Slice, u32)>> {
        let has_meaning = self.data(tile).is_some_and(|data| !data.class.is_empty() || !data.properties.0.is_empty());
        self.parts(tile, flips, UNTINTED, self.size_of(tile)?, has_meaning)
    }

    fn parts(
        &self,
        tile: TileId,
        flips: u32,
        tint: Tint,
        room: Size,
        is_bare: bool,
    ) -> Result<Vec<(Cell, Slice, u32)>> {
        let (room, grid) = ((room.width, room.height), self.grid);
        let extent = self.extent(tile, flips, room)?;
        let cell_at = |x: i32, y: i32| Cell::new(x.div_euclid(grid.width), y.div_euclid(grid.height));
        let corners = [cell_at(extent.x, extent.y), cell_at(extent.right() - 1, extent.bottom() - 1)];
        let covered = Rect::around(corners).unwrap_or_default();
        within("cells under one tile", covered.size().area() as u64, 1 << 16)?;
        let is_animated = self.data(tile).is_some_and(|data| !data.animation.is_empty());
        let mut slices = Vec::new();
        for cell in covered.cells() {
            // An empty corner of a tree must not become a solid cell.
            let look = self.cut(Slice::Part { tile, flips, tint: UNTINTED, cell, room, is_bare })?;
            if cell == Cell::default()
                || is_animated
                || look.draw(grid, self.control)?.iter().any(|pixel| pixel[3] != 0)
            {
                slices.push((cell, Slice::Part { tile, flips, tint, cell, room, is_bare }, 0));
            }
        }
        Ok(slices)
    }
}

/// What the gids of one file, or of the config, stand for, in ascending order.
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
        let range =
            self.0[..self.0.partition_point(|range| range.first_gid <= gid.number())].last().ok_or_else(|| {
                Error::invalid(Code::GidOutsideSheet, format!("the gid {} belongs to no tileset", gid.number()))
                    .with_hint("name the art that it refers to with tileSheetPath or tilesets")
            })?;
        Ok(TileId { id: range.first_tile.id + (gid.number() - range.first_gid), ..range.first_tile })
    }
}
