//! One finished map.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::TileLayer;
use crate::config::GraphSettings;
use crate::conventions::{self, Marker};
use crate::format::Map;
use crate::grid::{Mask, Size};
use crate::options::Format;
use crate::pack::Pack;
use crate::scene::{Link, Placed};

/// A finished map. Its markers and links are there for either target, also where its file has no place for them.
pub struct TileMap {
    pub(crate) name: String,
    /// What its file holds.
    pub(crate) document: Map,
    pub(crate) pack: Arc<Pack>,
    pub(crate) copies: Vec<Placed>,
    /// All but those of `copies`.
    pub(crate) marks: Vec<Marker>,
    pub(crate) links: Vec<Link>,
    pub(crate) graph: Option<GraphSettings>,
    pub(crate) blocked: OnceLock<Mask>,
    /// If it was read from a file, whose form it keeps.
    pub(crate) form: Option<Box<Form>>,
}

pub(crate) struct Form {
    pub format: Format,
    pub extension: String,
    /// What its file holds, if that is settled.
    pub bytes: Option<Vec<u8>>,
}

impl TileMap {
    /// Its name. Links name it by its file without the extension, which differs only with `mapFileName`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The title that players see, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.document.properties.text(conventions::TITLE)
    }

    /// In cells.
    pub fn size(&self) -> Size {
        self.document.size
    }

    /// The size of a cell, in pixels.
    pub fn tile_size(&self) -> Size {
        self.document.tile_size
    }

    /// The name of the file in the bundle that holds the picture of its tiles.
    pub fn sheet(&self) -> &str {
        self.sheets().next().unwrap_or_default()
    }

    /// Likewise for each of its tilesets, of which only a drawn map has several. It is empty for an image collection.
    pub fn sheets(&self) -> impl Iterator<Item = &str> {
        self.document.tilesets.iter().map(|used| used.tileset.image.as_ref().map_or("", |image| &image.source))
    }

    /// Its layers of tiles, bottom to top.
    pub fn layers(&self) -> impl Iterator<Item = TileLayer<'_>> {
        self.document.tile_layers().map(|(layer, cells)| TileLayer { layer, cells, map: &self.document })
    }

    /// The layer of tiles called `name`. A layer that would be empty is absent.
    pub fn layer(&self, name: &str) -> Option<TileLayer<'_>> {
        self.layers().find(|layer| layer.name() == name)
    }

    /// The cells that a player cannot enter: those with a tile on a solid layer.
    pub fn blocked(&self) -> &Mask {
        self.blocked.get_or_init(|| {
            let solid = self.layers().filter(|layer| layer.is_solid());
            solid.fold(Mask::new(self.size()), |blocked, layer| blocked | &layer.cells.occupied())
        })
    }

    /// The spawn, doors, arrivals, rooms, keys, entities and the like, and last the copies of elements.
    pub fn markers(&self) -> impl Iterator<Item = Marker> {
        self.marks.iter().cloned().chain(self.copies.iter().map(|copy| copy.marker(&self.pack)))
    }

    /// Its doors, gates and stairs that lead to another map.
    pub fn links(&self) -> &[Link] {
        &self.links
    }
}

impl fmt::Debug for TileMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TileMap").field("name", &self.name).field("size", &self.size()).finish_non_exhaustive()
    }
}
