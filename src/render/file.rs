//! From a map file to a PNG file.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::draw::draw_within;
use super::stack::LayerStack;
use crate::assets::{Assets, Files, path};
use crate::control::Control;
use crate::error::{Code, Result, Warning};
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
    render_with_warnings(Files { assets, limits }, map, longest_side).map(|(png, _)| png)
}

/// Like [`render`], with a warning for each layer that Tiled shows and the picture lacks.
pub(crate) fn render_with_warnings(files: Files<'_>, file: &str, longest_side: u32) -> Result<(Vec<u8>, Vec<Warning>)> {
    let pictures = RefCell::new(DecodedPictures::default());
    let load = |tileset: &Tileset, image: &ImageRef| {
        pictures.borrow_mut().load(files, path::beside(&tileset.file, &image.source))
    };
    let map = read_map_leniently(files, file)?;
    let control = &Control::default();
    let png = draw_within(&map, &load, longest_side, files.limits, control).and_then(|picture| picture.to_png(control));
    let warning = |name: &&str| {
        Warning::new(Code::IgnoredLayer, format!("{file}: the layer \"{name}\" is not drawn, as it is no tile layer"))
    };
    Ok((png.map_err(|error| error.in_file(file))?, LayerStack::of(&map).not_drawn.iter().map(warning).collect()))
}

/// Decodes each file once, however many tilesets name it.
#[derive(Default)]
pub(crate) struct DecodedPictures {
    by_file: BTreeMap<String, Arc<Image>>,
    pixels: u64,
}

impl DecodedPictures {
    pub fn load(&mut self, files: Files<'_>, file: String) -> Result<Arc<Image>> {
        if let Some(known) = self.by_file.get(&file) {
            return Ok(Arc::clone(known));
        }
        let picture = Image::decode(&files.read(&file)?, files.limits, &Control::default())
            .map_err(|error| error.in_file(path::shown(&file)))?;
        self.pixels += picture.size.area() as u64;
        within("pixels in the map's pictures", self.pixels, files.limits.image_pixels.saturating_mul(2))?;
        Ok(Arc::clone(self.by_file.entry(file).or_insert(Arc::new(picture))))
    }
}
