//! The one tileset of a pack, with its picture.

use std::sync::Arc;

use rayon::prelude::*;

use super::picture::{Cut, Picture};
use crate::control::Control;
use crate::error::Result;
use crate::format::{Image, Tileset};
use crate::grid::{Cell, Size};
use crate::once::Once;
use crate::order_by::OrderBy;

/// A tileset and its picture, which is drawn and encoded only when it is first asked for.
#[derive(Debug)]
pub(crate) struct Sheet {
    /// Its `name` is the same whenever the art is, and its image is a bare file name.
    pub tileset: Arc<Tileset>,
    /// The sheet is the file given as `tileSheetPath`, so it keeps its file name for every target.
    pub is_copied: bool,
    /// Each once. A copied sheet has only its own.
    pictures: Vec<Arc<Picture>>,
    /// None for a copied sheet.
    plan: Option<(SheetGeometry, Vec<Option<Cut>>)>,
    image: Once<Result<Arc<Image>>>,
    png: Once<Result<Vec<u8>>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct SheetGeometry {
    /// The size of a cell in the sources.
    pub grid: Size,
    pub tile_size: Size,
    /// Columns and rows.
    pub shape: Size,
    /// The pixels of extrusion around each tile.
    pub rim: i32,
}

impl SheetGeometry {
    fn pitch(self) -> Size {
        Size::new(self.tile_size.width + 2 * self.rim, self.tile_size.height + 2 * self.rim)
    }

    pub fn size(self) -> Size {
        Size::new(self.shape.width * self.pitch().width, self.shape.height * self.pitch().height)
    }

    fn draw(self, cuts: &[Option<Cut>], control: &Control) -> Result<Image> {
        // For each pixel along a side of a tile and its rim, the pixel of the source that it shows.
        let samples = |to: i32, from: i32| -> Vec<usize> {
            (-self.rim..to + self.rim).map(|at| at.clamp(0, to - 1) as usize * from as usize / to as usize).collect()
        };
        let (columns, rows) =
            (samples(self.tile_size.width, self.grid.width), samples(self.tile_size.height, self.grid.height));
        let (mut sheet, pitch) = (Image::transparent(self.size()), self.pitch());
        for (index, cut) in cuts.iter().enumerate() {
            let Some(cut) = cut else { continue };
            let (pixels, cell) = (cut.draw(self.grid, control)?, self.shape.cell(index));
            for (y, &row) in (cell.y * pitch.height..).zip(&rows) {
                let start = sheet.size.index(Cell::new(cell.x * pitch.width, y));
                let source = &pixels[row * self.grid.width as usize..];
                sheet.pixels[start..].iter_mut().zip(&columns).for_each(|(pixel, &column)| *pixel = source[column]);
            }
        }
        Ok(sheet)
    }
}

impl Sheet {
    pub(super) fn copied(tileset: Tileset, picture: Arc<Picture>) -> Self {
        Self::new(tileset, vec![picture], None)
    }

    pub(super) fn packed(tileset: Tileset, geometry: SheetGeometry, cuts: Vec<Option<Cut>>) -> Self {
        let mut pictures: Vec<_> = cuts.iter().flatten().map(|cut| &cut.picture).collect();
        pictures.order_by(|picture| Arc::as_ptr(picture));
        pictures.dedup_by_key(|picture| Arc::as_ptr(picture));
        Self::new(tileset, pictures.into_iter().cloned().collect(), Some((geometry, cuts)))
    }

    fn new(tileset: Tileset, pictures: Vec<Arc<Picture>>, plan: Option<(SheetGeometry, Vec<Option<Cut>>)>) -> Self {
        let (image, png) = (Once::new(), Once::new());
        Self { tileset: Arc::new(tileset), is_copied: plan.is_none(), pictures, plan, image, png }
    }

    pub fn image(&self, control: &Control) -> Result<Arc<Image>> {
        let control = &control.latched();
        // This must stay outside the lock: a thread that waits for rayon takes on other work, which may lead back here.
        let waiting: Vec<_> = self.pictures.iter().filter(|picture| !picture.is_decoded()).collect();
        if waiting.len() > 1 {
            waiting.par_iter().for_each(|picture| drop(picture.image(control)));
        }
        let draw = |control: &Control| match &self.plan {
            Some((geometry, cuts)) => geometry.draw(cuts, control),
            None => self.pictures[0].image(control).cloned(),
        };
        self.image.get_or_make(control, |control| draw(control).map(Arc::new))?.clone()
    }

    pub fn png(&self, control: &Control) -> Result<&[u8]> {
        if self.is_copied {
            return Ok(&self.pictures[0].bytes);
        }
        let image = self.image(control)?;
        self.png.get_or_make(control, |control| image.to_png(control))?.as_deref().map_err(Clone::clone)
    }

    /// About the most memory that it will hold, once it is drawn and encoded.
    pub fn bytes(&self) -> usize {
        let sources: usize = self.pictures.iter().map(|picture| picture.bytes.len() + 4 * picture.size.area()).sum();
        let pixels = self.tileset.image.as_ref().map_or(0, |image| image.size.area());
        sources + 5 * pixels + size_of::<Cut>() * self.tileset.tile_count as usize + 512 * self.tileset.tiles.len()
    }
}

impl Sheet {
    /// A sheet with no tiles, which is never drawn.
    pub fn blank() -> Arc<Self> {
        Arc::new(Self::new(Tileset::default(), Vec::new(), None))
    }
}
