//! From a map file to a PNG file.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::assets::{Assets, Files, path};
use crate::error::Result;
use crate::format::{Image, ImageRef, Tileset, read_map_leniently};
use crate::limits::{Limits, within};

/// Draws the tile layers of any orthogonal Tiled map as Tiled does, and returns the picture as a PNG file.
///
/// `map` is the map's path in `assets`, which also supply its tilesets and their pictures. If a side of the picture
/// would be longer than `longest_side` pixels, it is scaled down to that.
///
/// ```no_run
/// use tilewright::{Folder, Limits};
///
/// let png = tilewright::render(&Folder::new("maps"), "town.tmx", 2048, &Limits::default())?;
/// # Ok::<(), tilewright::Error>(())
/// ```
///
/// # Errors
///
/// If the map, or a tileset or picture that is needed to draw it, is missing, damaged or past the `limits`.
pub fn render(assets: &dyn Assets, map: &str, longest_side: u32, limits: &Limits) -> Result<Vec<u8>> {
    let files = Files { assets, limits };
    let pictures = RefCell::new(DecodedPictures::default());
    let load = |tileset: &Tileset, image: &ImageRef| {
        pictures.borrow_mut().load(files, path::beside(&tileset.file, &image.source))
    };
    let picture = super::draw_within(&read_map_leniently(files, map)?, &load, longest_side, limits);
    picture.and_then(|picture| picture.to_png()).map_err(|error| error.in_file(map))
}

/// Decodes each file once, however many tilesets name it.
#[derive(Default)]
struct DecodedPictures {
    by_file: BTreeMap<String, Arc<Image>>,
    pixels: u64,
}

impl DecodedPictures {
    fn load(&mut self, files: Files<'_>, file: String) -> Result<Arc<Image>> {
        if let Some(known) = self.by_file.get(&file) {
            return Ok(Arc::clone(known));
        }
        let picture = Image::decode(&files.read(&file)?, files.limits).map_err(|error| error.in_file(&file))?;
        self.pixels += picture.size.area() as u64;
        within("pixels in the map's pictures", self.pixels, files.limits.image_pixels.saturating_mul(2))?;
        Ok(Arc::clone(self.by_file.entry(file).or_insert(Arc::new(picture))))
    }
}
