//! The tilesets of a map: those that it lists, and any more that its templates take tiles from.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file::TiledFile;
use super::node::{FileNode, absent, damaged};
use super::object::TemplateTiles;
use super::tileset;
use crate::assets::path;
use crate::error::{Error, Result};
use crate::format::{Gid, Tileset, TilesetRef};
use crate::order_by::OrderBy;

pub(super) struct MapTilesets<'a> {
    source: TiledFile<'a>,
    /// In ascending order of their first gids.
    pub tilesets: Vec<TilesetRef>,
}

impl<'a> MapTilesets<'a> {
    pub fn read(map: &FileNode<'_>, source: TiledFile<'a>) -> Result<Self> {
        let mut tilesets = Vec::new();
        let mut loaded: BTreeMap<String, Arc<Tileset>> = BTreeMap::new();
        for node in map.records("tilesets")? {
            let in_tileset = |error: Error| error.in_part(node.label("tileset"));
            let first_gid = node.int("firstgid", 1..=0x0fff_ffff).and_then(|gid| gid.ok_or_else(|| absent("firstgid")));
            let first_gid = first_gid.map_err(in_tileset)?.cast_unsigned();
            let name = node.text("source").map_err(in_tileset)?.filter(|name| !name.is_empty());
            let tileset = match name.as_ref().map(|name| path::beside(source.file, name)) {
                None => Arc::new(tileset::read(node, source).map_err(in_tileset)?),
                Some(file) if loaded.contains_key(&file) => Arc::clone(&loaded[&file]),
                Some(file) => {
                    let tileset = tileset::external(source, &file)?;
                    Arc::clone(loaded.entry(file).or_insert(tileset))
                }
            };
            tilesets.push(TilesetRef { first_gid, source: name, tileset });
        }
        tilesets.order_by(|tileset| tileset.first_gid);
        Ok(Self { source, tilesets })
    }
}

impl TemplateTiles for MapTilesets<'_> {
    fn renumber(&mut self, gid: Gid, root: &FileNode<'_>, template: &str) -> Result<Gid> {
        let reference = root.record("tileset")?.ok_or_else(|| absent("tileset"))?;
        let name = path::beside(template, &reference.text("source")?.ok_or_else(|| absent("source"))?);
        let id = gid.number().checked_sub(reference.id("firstgid")?.unwrap_or(1));
        let id = id.ok_or_else(|| damaged("the object's `gid` lies before the template's tileset"))?;
        let file = path::beside(self.source.file, &name);
        let first_gid = match self.tilesets.iter().find(|known| known.tileset.file == file) {
            Some(known) => known.first_gid,
            None => {
                let first_gid =
                    self.tilesets.last().map_or(1, |last| last.first_gid.saturating_add(last.tileset.span()));
                let tileset = tileset::external(self.source, &file)?;
                self.tilesets.push(TilesetRef { first_gid, source: Some(name), tileset });
                first_gid
            }
        };
        let number = first_gid.checked_add(id).filter(|&number| Gid(number).number() == number);
        number.map(|number| gid.renumbered(number)).ok_or_else(|| damaged("the object's `gid` is too large"))
    }
}
