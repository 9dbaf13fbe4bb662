//! Tells tiles apart by their pixels. Many maps have one sheet, or copies of it, and that is decoded only once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::rc::Rc;

use crate::assets::{Files, path};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::format::{Image, Tileset};

/// Equal for tiles that look alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Look(usize);

/// The look of each tile of a sheet; none for one that was not learnt.
type SheetLooks = Rc<[Option<Look>]>;

#[derive(Default)]
pub(super) struct Looks {
    by_pixels: HashMap<Vec<u32>, Look>,
    /// By a hash of the picture's bytes and of how it is cut.
    sheets: RefCell<HashMap<u64, SheetLooks>>,
}

impl Looks {
    /// The look of each tile of `tileset`, which are known from now on.
    pub fn learn(&mut self, tileset: &Tileset, image: &Image) -> Vec<Look> {
        self.sheets.get_mut().clear();
        let look = |pixels| {
            let new = Look(self.by_pixels.len());
            *self.by_pixels.entry(pixels).or_insert(new)
        };
        pictures(tileset, image).map(look).collect()
    }

    /// Empty for an image collection, which no generator writes.
    pub fn recognise(&self, tileset: &Tileset, files: Files<'_>) -> Result<SheetLooks> {
        tileset.missing.clone().map_or(Ok(()), Err::<(), Error>)?;
        let Some(reference) = &tileset.image else { return Ok(Rc::default()) };
        let file = path::beside(&tileset.file, &reference.source);
        let (bytes, tile) = (files.read(&file)?, tileset.tile_size);
        let cut = (tile.width, tile.height, tileset.margin, tileset.spacing, reference.transparent_colour);
        let key = self.by_pixels.hasher().hash_one((&bytes, cut));
        if let Some(looks) = self.sheets.borrow().get(&key) {
            return Ok(Rc::clone(looks));
        }
        let mut image =
            Image::decode(&bytes, files.limits, &Control::default()).map_err(|error| error.in_file(&file))?;
        reference.transparent_colour.into_iter().for_each(|colour| image.key_out(colour));
        let looks: SheetLooks = pictures(tileset, &image).map(|pixels| self.by_pixels.get(&pixels).copied()).collect();
        self.sheets.borrow_mut().insert(key, Rc::clone(&looks));
        Ok(looks)
    }
}

/// The pixels of each tile, as numbers, which are hashed in one piece. Tools round the colours of pixels that are not
/// opaque, so of those only that counts.
fn pictures<'a>(tileset: &'a Tileset, image: &'a Image) -> impl Iterator<Item = Vec<u32>> {
    let number =
        |&pixel: &[u8; 4]| if pixel[3] == u8::MAX { u32::from_le_bytes(pixel) } else { pixel[3].min(1).into() };
    (0..).map_while(|id| tileset.area_on(image.size, id)).map(move |area| {
        let mut pixels = Vec::with_capacity(area.size().area());
        for y in area.y..area.bottom() {
            let start = y as usize * image.size.width as usize + area.x as usize;
            pixels.extend(image.pixels[start..][..area.width as usize].iter().map(number));
        }
        pixels
    })
}
