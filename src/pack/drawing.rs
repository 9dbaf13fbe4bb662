//! A map that was drawn in Tiled, made ready to be handed out as it is: with its tilesets in it, and its pictures beside it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Pack;
use super::attachments::{Attacher, Attachment};
use crate::assets::{Files, path};
use crate::control::Control;
use crate::error::Result;
use crate::format::{Encoding, Image, ImageRef, Layer, LayerContent, Map, Reader};
use crate::grid::Size;
use crate::limits::within;

pub(crate) struct Drawing {
    pub file: String,
    pub map: Arc<Map>,
    /// It has no sheet, and the pictures as attachments.
    pub pack: Arc<Pack>,
}

impl Drawing {
    pub fn read(file: &str, files: Files<'_>, control: &Control) -> Result<Self> {
        let (reader, file) = (Reader::new(files).until(control).resolving_links(), &path::normalise(file));
        let mut map = reader.map(file)?;
        let mut attacher = Attacher::new(files, control, reader.into_links());
        let mut pictures = Pictures { files, control, copies: BTreeMap::new(), pixels: 0 };
        attacher.attach(&mut map.properties);
        for used in &mut map.tilesets {
            let tileset = Arc::make_mut(&mut used.tileset);
            tileset.all_properties_mut().for_each(|properties| attacher.attach(properties));
            let of_tiles = tileset.tiles.values_mut().filter_map(|tile| tile.image.as_mut());
            tileset.image.iter_mut().chain(of_tiles).try_for_each(|image| pictures.copy(image, &tileset.file))?;
            (used.source, tileset.file) = (None, String::new());
        }
        for layer in &mut map.layers {
            layer.all_properties_mut().into_iter().for_each(|properties| attacher.attach(properties));
            make_plain(layer, file, &mut pictures)?;
        }
        let mut pack = Pack::blank();
        pack.attachments = pictures.copies.into_values().map(|(copy, _)| copy).chain(attacher.attachments).collect();
        pack.warnings = attacher.warnings;
        Ok(Self { file: file.clone(), map: Arc::new(map), pack: Arc::new(pack) })
    }
}

/// Phaser reads neither compressed layers nor templates.
fn make_plain(layer: &mut Layer, file: &str, pictures: &mut Pictures<'_>) -> Result<()> {
    layer.encoding = Encoding::Csv;
    match &mut layer.content {
        LayerContent::Group(children) => children.iter_mut().try_for_each(|child| make_plain(child, file, pictures))?,
        LayerContent::Image(image) => image.iter_mut().try_for_each(|image| pictures.copy(image, file))?,
        LayerContent::Objects(objects) => objects.iter_mut().for_each(|object| object.template = None),
        LayerContent::Tiles(_) => {}
    }
    Ok(())
}

struct Pictures<'a> {
    files: Files<'a>,
    control: &'a Control,
    /// Each with its size.
    copies: BTreeMap<Original, (Attachment, Size)>,
    pixels: u64,
}

/// A picture's asset path, and the colour that counts as transparent in it.
type Original = (String, Option<[u8; 3]>);

impl Pictures<'_> {
    /// Makes `image`, which the file `holder` names, name a copy. That is drawn anew, so nothing but pixels is handed out.
    fn copy(&mut self, image: &mut ImageRef, holder: &str) -> Result<()> {
        let key = (path::beside(holder, &image.source), image.transparent_colour);
        if !self.copies.contains_key(&key) {
            let decoded = Image::decode(&self.files.read(&key.0)?, self.files.limits, self.control);
            let mut picture = decoded.map_err(|error| error.in_file(path::shown(&key.0)))?;
            self.pixels += picture.size.area() as u64;
            within("pixels in the map's pictures", self.pixels, self.files.limits.image_pixels)?;
            key.1.into_iter().for_each(|colour| picture.key_out(colour));
            let copy = Attachment::new(path::file_stem(path::shown(&key.0)), "png", picture.to_png(self.control)?);
            self.copies.insert(key.clone(), (copy, picture.size));
        }
        let (copy, size) = &self.copies[&key];
        *image = ImageRef { source: copy.name.clone(), size: *size, transparent_colour: None };
        Ok(())
    }
}
