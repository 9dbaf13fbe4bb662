//! Edits finished maps: moves and deletes copies, merges layers, shrinks, and rebuilds from a [`Record`].
//!
//! It works on maps with `element` markers, and on maps whose copies have layers of their own.
//!
//! ```no_run
//! use tilewright::edit::Editor;
//!
//! let mut town = Editor::open("generated/town.json")?;
//! let faults = town.move_copy("cottage0", 2, -1)?;
//! if faults.is_empty() {
//!     town.save()?;
//! }
//! # Ok::<(), tilewright::Error>(())
//! ```

mod attachments;
mod file;
mod inventory;
mod layers;
mod links;
mod merge;
mod pathfinder;
mod rebuild;
mod record;
mod relocate;
mod roads;
mod shrink;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

pub(crate) use layers::{cells_of, holds_elements, leaves_mut, unused_id};
pub(crate) use links::{LinkProperty, is_link, relink};
pub use record::{Bounds, Instance, InstanceLayer, InstanceTile, Record};
pub use shrink::{Anchor, Shrink};

use self::inventory::Inventory;
use crate::assets::{Files, Folder, path};
use crate::error::{Code, Error, Result, Warning};
use crate::format::{Map, decode_text, read_map_leniently};
use crate::grid::Cell;
use crate::limits::{Limits, within};
use crate::options::Format;
use crate::validate::{Fault, introduced};

/// A map that is open for editing.
///
/// An edit that is refused changes nothing. One that is made returns the faults that the map did not have before.
#[derive(Clone, Debug)]
pub struct Editor {
    file: PathBuf,
    format: Format,
    limits: Limits,
    map: Map,
    warnings: Vec<Warning>,
}

impl Editor {
    /// Opens a JSON or TMX map.
    pub fn open(file: impl AsRef<Path>) -> Result<Self> {
        Self::open_within(file, Limits::default())
    }

    /// Like [`Editor::open`], but refuses a file or an edit that goes past `limits`.
    pub fn open_within(file: impl AsRef<Path>, limits: Limits) -> Result<Self> {
        let (file, assets) = (file.as_ref(), Folder::new(""));
        let (files, name) = (Files { assets: &assets, limits: &limits }, file.to_string_lossy());
        let map = read_map_leniently(files, &name)?;
        if map.infinite_origin.is_some() {
            let error = Error::invalid(Code::InfiniteMap, "an infinite map would not be written back as it is");
            return Err(error.in_file(name).with_hint("turn off Infinite among the map's properties in Tiled"));
        }
        let is_xml = decode_text(&files.read(&name)?)?.trim_start().starts_with('<');
        Ok(Self {
            file: file.to_owned(),
            format: if is_xml { Format::Tmx } else { Format::Json },
            limits,
            map,
            warnings: Vec::new(),
        })
    }

    /// The copies of elements and spots, with their ids and tiles.
    pub fn record(&self) -> Record {
        Inventory::of(&self.map).record(&self.map)
    }

    /// Moves a copy right and down, with its marker, objects, doors and arrivals. Roads stay where they are.
    pub fn move_copy(&mut self, id: &str, columns: i32, rows: i32) -> Result<Vec<Fault>> {
        self.adopt_copies(relocate::relocated(&self.map, id, Some(Cell::new(columns, rows)))?)
    }

    /// Deletes a copy, with its marker, objects, doors and arrivals. Layers that it leaves empty stay.
    pub fn delete(&mut self, id: &str) -> Result<Vec<Fault>> {
        self.adopt_copies(relocate::relocated(&self.map, id, None)?)
    }

    /// Merges the layers of each of `types`, such as `collisions`, into `merge-<type>`, and where they overlap into
    /// `merge-<type>-2` and so on. The type `spot` merges the copies of each spot.
    pub fn merge(&mut self, types: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Vec<Fault>> {
        let types: Vec<_> = types.into_iter().collect();
        self.adopt(merge::merged(&self.map, &types.iter().map(AsRef::as_ref).collect::<Vec<_>>())?)
    }

    /// Crops the map, and draws its frame anew along the sides that were cut.
    pub fn shrink(&mut self, shrink: Shrink) -> Result<Vec<Fault>> {
        self.adopt(shrink::shrunk(&self.map, shrink)?)
    }

    /// Makes the copies of elements those of `record`, and redraws the spots that it lists.
    /// Copies are matched by id, and their doors and arrivals follow them.
    pub fn rebuild(&mut self, record: &Record) -> Result<Vec<Fault>> {
        self.adopt_copies(rebuild::rebuilt(&self.map, record)?)
    }

    /// What the edits so far have left for you to do, such as a road that now leads nowhere.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Replaces the file that was opened, in its own format, in one step or not at all.
    pub fn save(&self) -> Result<()> {
        file::save(&self.map, &self.file, &self.file, self.format)
    }

    /// Writes another file, in the format that its extension stands for, or else in the map's own.
    /// In another folder, the map still finds its tilesets and pictures.
    pub fn save_as(&self, file: impl AsRef<Path>) -> Result<()> {
        let file = file.as_ref();
        let format = file::format_of(file).unwrap_or(self.format);
        if (self.format, format) == (Format::Tmx, Format::Json) {
            file::check_fit_for_json(&self.map).map_err(|error| error.in_file(file.to_string_lossy()))?;
        }
        file::save(&self.map, &self.file, file, format)
    }

    /// For an edit that may have moved, added or removed copies.
    fn adopt_copies(&mut self, edited: Map) -> Result<Vec<Fault>> {
        let unmended = roads::unmended(&self.map, &edited);
        self.adopt(pathfinder::followed(&self.map, edited)).inspect(|_| self.warnings.extend(unmended))
    }

    fn adopt(&mut self, edited: Map) -> Result<Vec<Fault>> {
        let file = self.file.to_string_lossy();
        within("cells times layers", edited.layer_cells(), self.limits.layer_cells)
            .map_err(|error| error.in_file(&*file))?;
        let mut faults = introduced(path::file_stem(&file), &self.map, &edited);
        faults.extend(roads::left_behind(path::file_stem(&file), &self.map, &edited));
        self.map = edited;
        Ok(faults)
    }
}
