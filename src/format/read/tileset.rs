//! Reads tilesets, embedded or from files of their own.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file::{TiledFile, wrong_kind};
use super::node::{FAR, FileNode, absent, damaged};
use super::object::{self, NoTiles, ObjectReader};
use super::{extras, property, wang};
use crate::assets::path;
use crate::error::Result;
use crate::format::{Frame, ImageRef, Object, Tile, Tileset, Transformations};
use crate::gather::Gather;
use crate::grid::{Cell, Rect};

/// The tileset in `file`, which `source` names.
pub(super) fn external(source: TiledFile<'_>, file: &str) -> Result<Arc<Tileset>> {
    let placeholder = |cause| {
        let name = path::file_stem(file).to_owned();
        Tileset { name, file: file.to_owned(), missing: Some(cause), ..Tileset::default() }
    };
    if let Some(known) = source.known_tilesets.borrow().get(file) {
        return Ok(Arc::clone(known));
    }
    let tileset = match read_file(TiledFile { file, ..source }) {
        Ok(tileset) => Arc::new(tileset),
        Err(error) => return source.forgive(error).map(placeholder).map(Arc::new),
    };
    source.known_tilesets.borrow_mut().insert(file.to_owned(), Arc::clone(&tileset));
    Ok(tileset)
}

fn read_file(source: TiledFile<'_>) -> Result<Tileset> {
    source.open(|root, _| {
        if root.has("layers") || root.has("orientation") || !root.has("tilewidth") {
            return Err(wrong_kind(root, "tileset"));
        }
        read(root, source)
    })
}

pub(super) fn read(node: &FileNode<'_>, source: TiledFile<'_>) -> Result<Tileset> {
    let mut tileset = Tileset {
        name: node.string("name")?,
        file: source.file.to_owned(),
        tile_size: node.size("tilewidth", "tileheight")?,
        margin: node.int("margin", 0..=FAR)?.unwrap_or(0),
        spacing: node.int("spacing", 0..=FAR)?.unwrap_or(0),
        tile_offset: node.record("tileoffset")?.map_or(Ok((0, 0)), FileNode::position)?,
        image: image(node)?,
        transformations: node.record("transformations")?.map(transformations).transpose()?.unwrap_or_default(),
        properties: property::read(node, source)?,
        extras: extras::read(node, extras::TILESET)?,
        ..Tileset::default()
    };
    if tileset.image.is_some() && tileset.tile_size.area() == 0 {
        return Err(damaged(format!("a sheet cannot be cut into tiles of {} pixels", tileset.tile_size)));
    }
    let entries = tile_entries(node)?;
    tileset.tiles = tiles(node, &entries, source)?;
    tileset.wang_sets = wang::read_all(node, &entries, source)?;

    // Old files state neither number.
    let grid = tileset.image.as_ref().map(|sheet| tileset.grid_on(sheet.size));
    let counted = grid.map_or(tileset.tiles.len(), |grid| grid.area().min(i32::MAX as usize));
    tileset.columns = node.id("columns")?.unwrap_or(grid.map_or(0, |grid| grid.width.cast_unsigned()));
    tileset.tile_count = node.id("tilecount")?.unwrap_or(counted as u32);
    Ok(tileset.in_saved_order())
}

/// The picture of a tileset, a tile or an image layer.
pub(super) fn image(node: &FileNode<'_>) -> Result<Option<ImageRef>> {
    let Some(source) = node.text("image")?.filter(|source| !source.is_empty()) else { return Ok(None) };
    let transparent_colour = node.colour("transparentcolor")?.map(|[red, green, blue, _]| [red, green, blue]);
    Ok(Some(ImageRef { source, size: node.size("imagewidth", "imageheight")?, transparent_colour }))
}

fn transformations(node: &FileNode<'_>) -> Result<Transformations> {
    let allowed = |key| node.flag(key).map(Option::unwrap_or_default);
    Ok(Transformations {
        flip_horizontally: allowed("hflip")?,
        flip_vertically: allowed("vflip")?,
        rotate: allowed("rotate")?,
        prefer_untransformed: allowed("preferuntransformed")?,
    })
}

/// Each entry of `tiles` with its id: a list, or before Tiled 1.2 a record keyed by id.
fn tile_entries<'n, 'a>(tileset: &'n FileNode<'a>) -> Result<Vec<(u32, &'n FileNode<'a>)>> {
    if let Some(keyed @ FileNode::Record(_)) = tileset.get("tiles") {
        return by_id(keyed);
    }
    let with_id = |entry: &'n FileNode<'a>| Ok((entry.id("id")?.ok_or_else(|| absent("id"))?, entry));
    tileset.records("tiles")?.iter().map(with_id).collect::<Result<_>>().map_err(|error| error.in_part("a tile"))
}

fn by_id<'n, 'a>(keyed: &'n FileNode<'a>) -> Result<Vec<(u32, &'n FileNode<'a>)>> {
    let id = |key: &str| key.parse().ok().filter(|&id: &u32| id <= i32::MAX as u32);
    let refusal = |key: &str| damaged(format!("{} is not a tile's id", FileNode::Text(key.into()).describe()));
    let entries = keyed.fields().iter().map(|(key, entry)| Ok((id(key).ok_or_else(|| refusal(key))?, entry)));
    Ok(entries.try_gather::<BTreeMap<_, _>, _, _>()?.into_iter().collect())
}

fn tiles(
    tileset: &FileNode<'_>,
    entries: &[(u32, &FileNode<'_>)],
    source: TiledFile<'_>,
) -> Result<BTreeMap<u32, Tile>> {
    let mut objects = ObjectReader::new(source, NoTiles);
    let mut tiles: BTreeMap<u32, Tile> = BTreeMap::new();
    for &(id, entry) in entries {
        let tile = tiles.entry(id).or_default();
        fill_tile(tile, entry, &mut objects, source).map_err(|error| error.in_part(format_args!("tile {id}")))?;
    }
    let old = |key| tileset.record(key)?.map_or(Ok(Vec::new()), by_id);
    let types = BTreeMap::from_iter(old("tilepropertytypes")?);
    for (id, values) in old("tileproperties")? {
        let properties = property::read_keyed(values, types.get(&id).copied(), source)?;
        tiles.entry(id).or_default().properties = properties;
    }
    tiles.retain(|_, tile| *tile != Tile::default());
    Ok(tiles)
}

/// Adds what `entry` says to `tile`. Like Tiled, this merges several entries with one id.
fn fill_tile(
    tile: &mut Tile,
    entry: &FileNode<'_>,
    objects: &mut ObjectReader<'_, NoTiles>,
    source: TiledFile<'_>,
) -> Result<()> {
    if let Some(class) = object::class(entry)? {
        tile.class = class;
    }
    // Tiled drops a probability of 1 when it saves.
    tile.probability = entry.number("probability")?.or(tile.probability).filter(|&probability| probability != 1.0);
    tile.properties.0.extend(property::read(entry, source)?.0);
    if entry.has("animation") {
        tile.animation = entry.records("animation")?.iter().map(frame).collect::<Result<_>>()?;
    }
    if let Some(layer) = entry.record("objectgroup")? {
        // Shapes travel into packed tilesets, from where a template's path would lead nowhere.
        tile.shapes = objects.objects(layer)?.into_iter().map(|shape| Object { template: None, ..shape }).collect();
        tile.shape_class = layer.string("class")?;
        tile.shape_properties = property::read(layer, source)?;
    }
    if let Some(image) = image(entry)? {
        let ((x, y), size) = (entry.position()?, entry.size("width", "height")?);
        tile.image_area = (size.area() > 0).then(|| Rect::at(Cell::new(x, y), size));
        tile.image = Some(image);
    }
    Ok(())
}

fn frame(node: &FileNode<'_>) -> Result<Frame> {
    let tile = node.id("tileid")?.ok_or_else(|| absent("tileid"))?;
    Ok(Frame { tile, milliseconds: node.id("duration")?.unwrap_or(0) })
}
