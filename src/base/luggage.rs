//! The tilesets, templates and pictures that base maps name. Each is handed out beside them, under its own name.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::source::MapFile;
use crate::assets::{Files, embedded, path};
use crate::config::check_file_name;
use crate::control::Control;
use crate::edit::leaves_mut;
use crate::error::Result;
use crate::format::{Image, ImageRef, LayerContent, Tileset, decode_text};
use crate::limits::within;
use crate::pack::{Attachment, Pack};

pub(crate) struct Luggage<'a> {
    files: Files<'a>,
    control: &'a Control,
    /// They are only read to draw pictures with.
    is_withheld: bool,
    /// For each asset path, the name of its copy.
    names: BTreeMap<String, String>,
    /// In lower case, which is how many file systems tell names apart.
    taken: BTreeSet<String>,
    attachments: Vec<Attachment>,
    bytes: u64,
}

impl<'a> Luggage<'a> {
    /// No copy gets one of the names `taken`.
    pub fn new(files: Files<'a>, control: &'a Control, is_withheld: bool, taken: impl Iterator<Item = String>) -> Self {
        let taken = taken.map(|name| name.to_lowercase()).collect();
        Self { files, control, is_withheld, names: BTreeMap::new(), taken, attachments: Vec::new(), bytes: 0 }
    }

    /// Adds the sheet of `pack` and the files that its properties name.
    pub fn add_sheet(&mut self, pack: &Pack) -> Result<()> {
        let sheet = pack.sheet.tileset.image.iter().map(|image| Ok((&image.source, pack.sheet.png(self.control)?)));
        for file in
            sheet.chain(pack.attachments.iter().map(|own| Ok((&own.name, &own.bytes[..])))).collect::<Vec<Result<_>>>()
        {
            let (name, bytes) = file?;
            if self.taken.insert(name.to_lowercase()) {
                self.attachments.push(Attachment { name: name.clone(), bytes: bytes.to_vec(), is_withheld: false });
            }
        }
        Ok(())
    }

    /// Makes the map in `file` name copies of all that it needs. It gives whether its own text must change for that.
    pub fn take(&mut self, file: &mut MapFile) -> Result<bool> {
        let (holder, mut is_changed) = (&file.path, false);
        // Those without a file are sheets that it has gained.
        for used in file.map.tilesets.iter_mut().filter(|used| !used.tileset.file.is_empty()) {
            let tileset = Arc::make_mut(&mut used.tileset);
            let are_files = tileset.images().all(|image| embedded::parts(&image.source).is_none());
            let has_new_names = self.take_pictures(tileset)?;
            let former = used.source.take();
            if former.is_some() && are_files && self.files.assets.may_hand_out(&tileset.file, holder) {
                used.source = Some(self.take_text(&tileset.file)?);
            }
            is_changed |= used.source != former || former.is_none() && has_new_names;
        }
        for layer in leaves_mut(&mut file.map.layers) {
            match &mut layer.content {
                LayerContent::Image(Some(image)) => is_changed |= self.take_picture(image, holder)?,
                LayerContent::Objects(objects) => {
                    for (object, template) in
                        objects.iter_mut().filter_map(|own| own.template.take().map(|template| (own, template)))
                    {
                        let file = path::beside(holder, &template.source);
                        let name =
                            self.files.assets.may_hand_out(&file, holder).then(|| self.take_text(&file)).transpose()?;
                        is_changed |= name.as_ref() != Some(&template.source);
                        object.template = name
                            .map(|source| crate::format::Template { source, object: template.object.clone() }.into());
                    }
                }
                _ => {}
            }
        }
        Ok(is_changed)
    }

    /// A pack that has no sheet, and all the copies as its attachments.
    pub fn into_pack(self) -> Pack {
        let mut pack = Pack::blank();
        pack.attachments = self.attachments;
        pack
    }

    fn take_pictures(&mut self, tileset: &mut Tileset) -> Result<bool> {
        let of_tiles = tileset.tiles.values_mut().filter_map(|tile| tile.image.as_mut());
        let mut images = tileset.image.iter_mut().chain(of_tiles);
        images.try_fold(false, |is_changed, image| Ok(self.take_picture(image, &tileset.file)? || is_changed))
    }

    /// One that may not be handed out as it is, is drawn anew, so that nothing but pixels is.
    fn take_picture(&mut self, image: &mut ImageRef, holder: &str) -> Result<bool> {
        let file = path::beside(holder, &image.source);
        if !self.names.contains_key(&file) {
            let (bytes, shown) = (self.files.read(&file)?, path::shown(&file));
            let in_file = |error: crate::error::Error| error.in_file(shown);
            Image::measure(&bytes, self.files.limits, self.control).map_err(in_file)?;
            if embedded::parts(&file).is_none() && self.files.assets.may_hand_out(&file, holder) {
                self.add(&file, path::file_name(shown), bytes.into_owned())?;
            } else {
                let picture = Image::decode(&bytes, self.files.limits, self.control).map_err(in_file)?;
                self.add(&file, &format!("{}.png", path::file_stem(shown)), picture.to_png(self.control)?)?;
            }
        }
        Ok(std::mem::replace(&mut image.source, self.names[&file].clone()) != image.source)
    }

    /// Copies a tileset or a template letter for letter, but for the paths in it that lead to what is copied so far.
    fn take_text(&mut self, file: &str) -> Result<String> {
        if !self.names.contains_key(file) {
            let bytes = self.files.read(file)?;
            let text = decode_text(&bytes)?;
            let renamed = |quoted: &'_ str| {
                let plain = quoted.replace("\\/", "/").replace("\\\\", "/").replace("&amp;", "&");
                let name = self.names.get(&path::beside(file, &plain)).filter(|name| **name != plain);
                let is_xml = text.trim_start().starts_with('<');
                name.map_or_else(
                    || quoted.to_owned(),
                    |name| if is_xml { name.replace('&', "&amp;") } else { name.clone() },
                )
            };
            let new = text.split('"').map(renamed).collect::<Vec<_>>().join("\"");
            self.add(file, path::file_name(file), if new == text { bytes.to_vec() } else { new.into_bytes() })?;
        }
        Ok(self.names[file].clone())
    }

    fn add(&mut self, file: &str, wanted: &str, bytes: Vec<u8>) -> Result<()> {
        self.control.check()?;
        self.bytes += bytes.len() as u64;
        within("bytes in the files of the map", self.bytes, self.files.limits.file_bytes.saturating_mul(4))?;
        let (stem, ending) = wanted.rsplit_once('.').unwrap_or((wanted, "png"));
        let (stem, ending) = if check_file_name(wanted).is_ok() { (stem, ending) } else { ("file", "png") };
        let numbered = (1..)
            .map(|number| if number == 1 { format!("{stem}.{ending}") } else { format!("{stem}-{number}.{ending}") });
        let name = numbered.into_iter().find(|name| self.taken.insert(name.to_lowercase())).unwrap_or_default();
        self.attachments.push(Attachment { name: name.clone(), bytes, is_withheld: self.is_withheld });
        self.names.insert(file.to_owned(), name);
        Ok(())
    }
}
