//! The tiles of all samples under one numbering, each cut into pictures of one cell.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::ops::Index;
use std::sync::Arc;

use super::pixels::{CLEAR, Pixel, drawn, mean, pixel, share_of};
use crate::assets::{Files, path};
use crate::error::Result;
use crate::format::{Gid, Image, ImageRef, Map, PixelBox, Tileset, TilesetRef, unflipped};
use crate::grid::{Cell, Direction, Rect, Size};
use crate::limits::within;
use crate::render::{DecodedPictures, sprite_of};

/// The gids that each tileset gets at least, since not every file says how many tiles it has.
const STRIDE: u32 = 1 << 18;
const MOST_GIDS: u64 = 1 << 28;

/// A position among [`Looks`].
pub(super) type LookId = usize;

/// What a tile shows in one cell.
pub(super) struct Look {
    pub gid: Gid,
    /// From the tile's own cell to this one.
    pub offset: Cell,
    /// The tile shows nothing else.
    pub fits: bool,
    pub picture: Image,
    pub mean: Pixel,
    /// The share of its pixels that are not clear.
    pub cover: f32,
}

impl Look {
    pub fn is_opaque(&self) -> bool {
        self.mean[3] == u8::MAX
    }
}

pub(super) struct Looks<'a> {
    files: Files<'a>,
    /// As they were read.
    pub tilesets: Vec<Arc<Tileset>>,
    /// It has them without animations, so that each frame can be cut.
    catalogue: Map,
    pictures: RefCell<DecodedPictures>,
    all: Vec<Look>,
    by_gid: HashMap<Gid, Vec<LookId>>,
    /// The pixels of `all`.
    pixels: u64,
}

impl Index<LookId> for Looks<'_> {
    type Output = Look;

    fn index(&self, id: LookId) -> &Look {
        &self.all[id]
    }
}

impl<'a> Looks<'a> {
    pub fn new(files: Files<'a>, cell: Size) -> Self {
        let (catalogue, pictures) = (Map { tile_size: cell, ..Map::default() }, RefCell::default());
        Self { files, tilesets: Vec::new(), catalogue, pictures, all: Vec::new(), by_gid: HashMap::new(), pixels: 0 }
    }

    pub fn cell(&self) -> Size {
        self.catalogue.tile_size
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// The position of `tileset`, or of one that cuts the same picture in the same way.
    pub fn add_tileset(&mut self, tileset: &Arc<Tileset>) -> Result<usize> {
        let identity = |own: &Tileset| {
            let pictures: Vec<String> = own.images().map(|image| path::beside(&own.file, &image.source)).collect();
            (pictures, own.tile_size, own.margin, own.spacing, own.tile_offset)
        };
        let wanted = identity(tileset);
        if let Some(known) = self.tilesets.iter().position(|own| identity(own) == wanted) {
            return Ok(known);
        }
        let first_gid =
            self.catalogue.tilesets.last().map_or(1, |last| last.first_gid + last.tileset.span().max(STRIDE));
        within("tiles in the tilesets", u64::from(first_gid) + u64::from(tileset.span().max(STRIDE)), MOST_GIDS)?;
        let mut still = Tileset::clone(tileset);
        still.tiles.values_mut().for_each(|tile| tile.animation.clear());
        self.catalogue.tilesets.push(TilesetRef { first_gid, source: None, tileset: still.into() });
        self.tilesets.push(Arc::clone(tileset));
        Ok(self.tilesets.len() - 1)
    }

    pub fn gid(&self, tileset: usize, id: u32) -> Gid {
        let own = &self.catalogue.tilesets[tileset];
        // Past its gids lie those of the next tileset. Its last has no tile either.
        Gid(own.first_gid + id.min(own.tileset.span().max(STRIDE) - 1))
    }

    /// The position of its tileset, and its id there.
    pub fn locate(&self, gid: Gid) -> (usize, u32) {
        self.catalogue.locate(gid).unwrap_or_default()
    }

    /// One for each cell in which `gid` shows something.
    pub fn of(&mut self, gid: Gid) -> Result<&[LookId]> {
        if !self.by_gid.contains_key(&gid) {
            let first = self.frames(gid).first().map_or(gid, |&(frame, _)| frame);
            let (slices, fits) = self.cut(first)?;
            let ids = (self.all.len()..self.all.len() + slices.len()).collect();
            self.pixels += (slices.len() * self.cell().area()) as u64;
            within("pixels in the different tiles", self.pixels, self.files.limits.image_pixels)?;
            self.all.extend(slices.into_iter().map(|(offset, picture)| Look {
                gid,
                offset,
                fits,
                mean: mean(picture.pixels.iter().copied()),
                cover: share_of(&picture.pixels, |own| own[3] > 0),
                picture,
            }));
            self.by_gid.insert(gid, ids);
        }
        Ok(&self.by_gid[&gid])
    }

    /// That of `gid`, if its tileset has it and it fits a cell.
    pub fn whole(&mut self, gid: Gid) -> Option<LookId> {
        let id = *self.of(gid).ok()?.first()?;
        self.all[id].fits.then_some(id)
    }

    /// The pictures of `look` with their milliseconds; one with none unless it is animated.
    pub fn animation(&self, look: LookId) -> Result<Vec<(Image, u32)>> {
        let Look { gid, offset, picture, .. } = &self.all[look];
        let frame = |(frame, milliseconds)| {
            let slice = self.cut(frame)?.0.into_iter().find(|(own, _)| own == offset);
            Ok((slice.map_or_else(|| Image::transparent(self.cell()), |(_, picture)| picture), milliseconds))
        };
        let frames = self.frames(*gid);
        if frames.is_empty() { Ok(vec![(picture.clone(), 0)]) } else { frames.into_iter().map(frame).collect() }
    }

    /// The columns and rows of the sheet of a tileset.
    pub fn grid(&self, tileset: usize) -> Option<Size> {
        let own = &self.tilesets[tileset];
        Some(own.grid_on(self.picture(own, own.image.as_ref()?).ok()?.size))
    }

    /// The tile that lies beside `gid` on its sheet, toward what is `side` once both are flipped as it is.
    pub fn beside(&self, gid: Gid, side: Direction) -> Option<Gid> {
        let ((tileset, id), (dx, dy)) = (self.locate(gid), side.delta());
        let grid = self.grid(tileset).filter(|grid| (id as usize) < grid.area())?;
        let step = unflipped(Cell::new(1 + dx, 1 + dy), Size::new(3, 3), gid.flips()).offset(-1, -1);
        let other = Some(grid.cell(id as usize) + step).filter(|&cell| grid.contains(cell))?;
        Some(gid.renumbered(self.gid(tileset, grid.index(other) as u32).0))
    }

    /// For each side of each look, that which goes on from it on its sheet.
    pub fn neighbours_on_sheets(&mut self, looks: impl Iterator<Item = LookId>) -> BTreeMap<(LookId, usize), LookId> {
        let mut neighbours = BTreeMap::new();
        for look in looks {
            for (place, side) in Direction::ALL.into_iter().enumerate() {
                let (Look { gid, offset, .. }, cell) = (&self.all[look], self.cell());
                let (gid, offset, size) = (*gid, *offset, self.tilesets[self.locate(*gid).0].tile_size);
                let (across, down) = ((size.width / cell.width).max(1), (size.height / cell.height).max(1));
                let next = offset.step(side);
                let wrapped = Cell::new(next.x.rem_euclid(across), -(-next.y).rem_euclid(down));
                let other = self.beside(gid, side).filter(|_| wrapped != next);
                let slices = other.and_then(|other| Some(self.of(other).ok()?.to_vec())).unwrap_or_default();
                neighbours.extend(
                    slices.into_iter().find(|&own| self.all[own].offset == wrapped).map(|own| ((look, place), own)),
                );
            }
        }
        neighbours
    }

    pub fn picture(&self, tileset: &Tileset, image: &ImageRef) -> Result<Arc<Image>> {
        self.pictures.borrow_mut().load(self.files, path::beside(&tileset.file, &image.source))
    }

    fn frames(&self, gid: Gid) -> Vec<(Gid, u32)> {
        let (tileset, id) = self.locate(gid);
        let frames = self.tilesets[tileset].tiles.get(&id).into_iter().flat_map(|tile| &tile.animation);
        frames.map(|frame| (gid.renumbered(self.gid(tileset, frame.tile).0), frame.milliseconds)).collect()
    }

    /// The cells in which `gid` shows something, and whether it takes exactly its own.
    fn cut(&self, gid: Gid) -> Result<(Vec<(Cell, Image)>, bool)> {
        let load = |tileset: &Tileset, image: &ImageRef| self.picture(tileset, image);
        let ((sprite, origin), cell) = (sprite_of(&self.catalogue, gid, &load, self.files.limits)?, self.cell());
        let place = Rect::at(origin, sprite.size);
        let [left, top, right, bottom] = [place.x, place.y, place.right(), place.bottom()].map(f64::from);
        let slice = |offset: Cell| {
            let start = Cell::new(offset.x * cell.width, offset.y * cell.height);
            let colour =
                |at: Cell| if place.contains(start + at) { pixel(&sprite, start + at - origin) } else { CLEAR };
            Some((offset, drawn(cell, colour))).filter(|(_, own)| own.pixels.iter().any(|pixel| pixel[3] > 0))
        };
        Ok((
            PixelBox { left, top, right, bottom }.cells(cell).cells().filter_map(slice).collect(),
            place == cell.rect(),
        ))
    }
}
