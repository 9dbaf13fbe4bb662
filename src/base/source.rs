//! A map that was read in order to be handed out again, in its own form.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::assets::{Files, path};
use crate::control::Control;
use crate::error::Result;
use crate::format::{Image, ImageRef, Map, Reader, Tileset, decode_text};
use crate::limits::within;
use crate::options::Format;
use crate::pack::Pack;

#[derive(Clone)]
pub(crate) struct MapFile {
    /// Its asset path.
    pub path: String,
    pub format: Format,
    pub map: Map,
}

impl MapFile {
    pub fn read(file: &str, reader: &Reader<'_>, files: Files<'_>) -> Result<Self> {
        let path = path::normalise(file);
        let (map, bytes) = (reader.map(&path)?, files.read(&path)?);
        let start = decode_text(&bytes[..bytes.len().min(64)]).or_else(|_| decode_text(&bytes))?;
        let format = if start.trim_start().starts_with('<') { Format::Tmx } else { Format::Json };
        Ok(Self { path, format, map })
    }
}

/// The map that is generated into, with the areas so far.
pub(crate) struct BaseMap<'a> {
    pub file: MapFile,
    /// Those whose sheets it has gained as tilesets.
    pub packs: Vec<Arc<Pack>>,
    files: Files<'a>,
    /// By their asset paths.
    pictures: RefCell<BTreeMap<String, Arc<Image>>>,
}

impl<'a> BaseMap<'a> {
    pub fn new(file: MapFile, files: Files<'a>) -> Self {
        Self { file, packs: Vec::new(), files, pictures: RefCell::default() }
    }

    /// The pack whose sheet `tileset` is, if it was gained.
    pub fn pack_of(&self, tileset: &Tileset) -> Option<&Arc<Pack>> {
        self.packs.iter().find(|pack| std::ptr::eq(&*pack.sheet.tileset, tileset))
    }

    /// The picture `image` of one of its tilesets.
    pub(super) fn picture(&self, tileset: &Tileset, image: &ImageRef, control: &Control) -> Result<Arc<Image>> {
        if let Some(pack) = self.pack_of(tileset) {
            return pack.sheet.image(control);
        }
        let (file, mut known) = (path::beside(&tileset.file, &image.source), self.pictures.borrow_mut());
        if !known.contains_key(&file) {
            let decoded = Image::decode(&self.files.read(&file)?, self.files.limits, control);
            known.insert(file.clone(), decoded.map_err(|error| error.in_file(path::shown(&file)))?.into());
            let pixels = known.values().map(|picture| picture.size.area() as u64).sum();
            within("pixels in the map's pictures", pixels, self.files.limits.image_pixels.saturating_mul(2))?;
        }
        Ok(Arc::clone(&known[&file]))
    }
}
