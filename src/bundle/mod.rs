//! The named files that a job yields.

mod assembly;
mod atlas;
mod checksums;
mod dialect;
#[cfg(feature = "server")]
mod footprint;
mod import_order;
mod manifest;
mod overview;
mod reldens;
mod staging;
mod window;

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;

pub(crate) use assembly::JobOutput;
pub(crate) use atlas::WorldPlan;
pub(crate) use manifest::Manifest;
pub(crate) use window::Window;

use crate::assets::path::file_stem;
use crate::control::Control;
use crate::error::{Code, Error, ErrorKind, Result, Warning, nearest};
use crate::format;
use crate::limits::Limits;
use crate::map::TileMap;
use crate::options::Format;
use crate::output::{Checksum, Staging};
use crate::pack::Pack;
use crate::render;

/// A picture of a larger map is scaled down to this many pixels on its longer side.
const LONGEST_PICTURE_SIDE: u32 = 8192;

/// The files of one job. Each is encoded only when it is asked for.
#[derive(Debug)]
pub struct Bundle {
    seed: Option<u64>,
    format: Format,
    limits: Limits,
    /// Never empty.
    maps: Vec<TileMap>,
    /// The positions of the maps from which all others can be reached.
    starts: Vec<usize>,
    /// The maps come first, in their order.
    files: Vec<(String, Content)>,
    /// One for each file.
    checksums: Vec<OnceLock<Checksum>>,
    warnings: Vec<Warning>,
    game: Option<serde_json::Value>,
    tries: u64,
    window: Option<Window>,
    world: Option<WorldPlan>,
}

/// What a file holds. A number is the position of a map, or for the art of an endless world that of a pack.
#[derive(Clone, Copy, Debug)]
enum Content {
    Map(usize),
    Sheet(usize),
    Picture(usize),
    /// A file that a property names, by a map whose art has it and its position there.
    Attachment(usize, usize),
    World,
    /// The picture of a world.
    Overview,
    ReldensImport,
    Manifest,
}

impl Bundle {
    /// The seed that was used; none in a player's view of a board, which must not reveal it.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// What was skipped or guessed.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The bare names of all files. The first is the map on which play starts.
    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|(name, _)| name.as_str())
    }

    /// The names of the maps, the first being the one on which play starts.
    pub fn map_names(&self) -> impl Iterator<Item = &str> {
        self.maps.iter().map(|map| map.name.as_str())
    }

    /// The maps as typed data, the first being the one on which play starts.
    pub fn maps(&self) -> impl ExactSizeIterator<Item = &TileMap> {
        self.maps.iter()
    }

    /// The map that has this name, or whose file has it without the extension, which is how links name it.
    pub fn map(&self, name: &str) -> Result<&TileMap> {
        let by_file = || self.file_names().take(self.maps.len()).position(|file| file_stem(file) == name);
        let position = self.map_names().position(|own| own == name).or_else(by_file);
        Ok(&self.maps[position.map_or_else(|| position_of(name, "map", || self.map_names()), Ok)?])
    }

    /// 1, and 1 more for each time that any part of the job had to be laid out anew.
    pub fn tries(&self) -> u64 {
        self.tries
    }

    /// The bytes of one file.
    pub fn file(&self, name: &str) -> Result<Cow<'_, [u8]>> {
        self.file_until(name, &Control::default())
    }

    /// A bundle outlives its job, so whoever asks for a file brings their own `control`.
    pub(crate) fn file_until(&self, name: &str, control: &Control) -> Result<Cow<'_, [u8]>> {
        let position = position_of(name, "file", || self.file_names())?;
        let bytes = self.bytes(self.files[position].1, control)?;
        self.note_checksum(position, &bytes);
        Ok(bytes)
    }

    /// The bytes of the map on which play starts.
    pub fn first_map(&self) -> Result<Vec<u8>> {
        self.bytes(Content::Map(0), &Control::default()).map(Cow::into_owned)
    }

    /// A PNG picture of the map called `name`.
    pub fn picture(&self, name: &str) -> Result<Vec<u8>> {
        self.picture_until(name, &Control::default())
    }

    pub(crate) fn picture_until(&self, name: &str, control: &Control) -> Result<Vec<u8>> {
        self.bytes(Content::Picture(position_of(name, "map", || self.map_names())?), control).map(Cow::into_owned)
    }

    /// Writes all files into `folder`, which is made if need be. On failure the folder is left as it was.
    ///
    /// Files of earlier jobs stay unless they are replaced. While any do, a hidden file says which job each belongs to.
    pub fn write_to(&self, folder: impl AsRef<Path>) -> Result<()> {
        let staging = Staging::new(folder.as_ref())?;
        self.stage(&staging, "", &Control::default())?;
        staging.commit(None, &Control::default()).map(drop)
    }

    fn bytes(&self, content: Content, control: &Control) -> Result<Cow<'_, [u8]>> {
        let control = &control.latched();
        let written = |expected: usize, write: &dyn Fn(&mut Vec<u8>) -> io::Result<()>| {
            let mut bytes = Vec::with_capacity(expected);
            let outcome = write(&mut bytes);
            control.check()?;
            outcome.map_err(|cause| Error::new(ErrorKind::Io, Code::UnwritableFile, cause.to_string()))?;
            Ok(Cow::Owned(bytes))
        };
        match content {
            Content::Map(index) => {
                let TileMap { document: map, form, .. } = &self.maps[index];
                if let Some(bytes) = form.as_ref().and_then(|form| form.bytes.as_deref()) {
                    return Ok(Cow::Borrowed(bytes));
                }
                written(map.size.area() * (2 * map.tile_layers().count() + 3) + (32 << 10), &|bytes| {
                    self.write_map(index, &mut control.watch_writes(bytes))
                })
            }
            Content::Sheet(index) => self.pack(index).sheet.png(control).map(Cow::Borrowed),
            Content::Picture(index) => self.draw(index, LONGEST_PICTURE_SIDE, control)?.to_png(control).map(Cow::Owned),
            Content::Overview => {
                let picture =
                    self.world.as_ref().map_or_else(|| self.draw(0, 1, control), |plan| self.overview(plan, control));
                picture?.to_png(control).map(Cow::Owned)
            }
            Content::Attachment(index, position) => Ok(Cow::Borrowed(&self.pack(index).attachments[position].bytes)),
            Content::World if self.window.is_some() => {
                written(0, &|bytes| format::write_world(&self.chunk_places(), bytes))
            }
            Content::World => written(0, &|bytes| format::write_world(&self.world(), bytes)),
            Content::ReldensImport => written(0, &|bytes| write_pretty(&reldens::import_file(self), bytes)),
            Content::Manifest => {
                let manifest = Manifest::of(self, self.all_checksums(control)?);
                written(0, &|bytes| write_pretty(&manifest, bytes))
            }
        }
    }

    fn draw(&self, index: usize, longest_side: u32, control: &Control) -> Result<format::Image> {
        let TileMap { document, pack, .. } = &self.maps[index];
        let decoded = RefCell::new(BTreeMap::new());
        let load = |_: &_, image: &format::ImageRef| {
            decoded
                .borrow_mut()
                .entry(image.source.clone())
                .or_insert_with(|| pack.picture(&image.source, &self.limits, control))
                .clone()
        };
        render::draw_within(document, &load, longest_side, &self.limits, control)
    }

    fn pack(&self, index: usize) -> &Pack {
        match &self.window {
            Some(window) => &window.packs[index],
            None => &self.maps[index].pack,
        }
    }

    fn write_map(&self, index: usize, out: &mut dyn Write) -> io::Result<()> {
        if let Some(bytes) = self.maps[index].form.as_ref().and_then(|form| form.bytes.as_deref()) {
            return out.write_all(bytes);
        }
        match self.maps[index].form.as_ref().map_or(self.format, |form| form.format) {
            Format::Json => format::write_json(&self.maps[index].document, out),
            Format::Tmx => format::write_tmx(&self.maps[index].document, out),
        }
    }
}

fn position_of<'a, I: Iterator<Item = &'a str>>(name: &str, what: &str, names: impl Fn() -> I) -> Result<usize> {
    names().position(|known| known == name).ok_or_else(|| {
        Error::new(ErrorKind::NotFound, Code::UnknownFile, format!("the job has no {what} \"{name}\""))
            .with_hint(format!("the nearest name is \"{}\"", nearest(name, names()).unwrap_or_default()))
    })
}

fn write_pretty(value: &impl serde::Serialize, out: &mut Vec<u8>) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}
