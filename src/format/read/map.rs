//! Reads a map and its layers.

use super::file::{TiledFile, wrong_kind};
use super::map_tilesets::MapTilesets;
use super::node::{FileNode, absent, damaged};
use super::object::ObjectReader;
use super::{data, extent, extras, property, tileset};
use crate::error::{Code, Error, Result};
use crate::format::{Cells, Layer, LayerContent, Map};
use crate::limits::{Limits, within};

/// Reads a whole map, which must state its tile size.
pub(super) fn read_whole(root: &FileNode<'_>, source: TiledFile<'_>) -> Result<Map> {
    if !root.has("layers") && !root.has("orientation") {
        return Err(wrong_kind(root, "map"));
    }
    let map = read(root, source)?;
    if map.tile_size.area() == 0 {
        return Err(damaged(format!("`tilewidth` and `tileheight` give tiles of {} pixels", map.tile_size)));
    }
    Ok(map)
}

pub(super) fn read(root: &FileNode<'_>, source: TiledFile<'_>) -> Result<Map> {
    check_orientation(root)?;
    let limits = source.files.limits;
    let mut tile_layers = Vec::new();
    find_tile_layers(root, 0, limits, &mut tile_layers)?;
    let extent = extent::read(root, &tile_layers, limits, source.control)?;
    let tile_size = root.size("tilewidth", "tileheight")?;
    let pixels = |cells: i32, tile: i32| f64::from(cells) * f64::from(tile);
    let mut reader = LayerReader {
        source,
        cells: extent.layers.into_iter(),
        objects: ObjectReader::new(source, MapTilesets::read(root, source)?),
        origin: (pixels(extent.area.x, tile_size.width), pixels(extent.area.y, tile_size.height)),
    };
    Ok(Map {
        size: extent.area.size(),
        tile_size,
        kind: root.text("type")?.filter(|kind| !kind.trim().eq_ignore_ascii_case("map")),
        // What is written has today's layout, and an older version would make Phaser read it as the old one.
        version: root.text("version")?.filter(|version| !matches!(&**version, "1" | "1.0" | "1.1" | "1.10")),
        background: root.text("backgroundcolor")?,
        compression_level: root.int("compressionlevel", i32::MIN..=i32::MAX)?.unwrap_or(-1),
        properties: property::read(root, source)?,
        layers: reader.layers(root)?,
        tilesets: reader.objects.tiles.tilesets,
        next_layer_id: root.id("nextlayerid")?.unwrap_or(0),
        next_object_id: root.id("nextobjectid")?.unwrap_or(0),
        infinite_origin: extent.infinite.then(|| extent.area.origin()),
        extras: extras::read(root, extras::MAP)?,
    })
}

fn check_orientation(root: &FileNode<'_>) -> Result<()> {
    match &*root.word("orientation")? {
        "" | "orthogonal" => Ok(()),
        name @ ("isometric" | "staggered" | "hexagonal" | "oblique") => {
            Err(Error::invalid(Code::UnsupportedOrientation, format!("this map is {name}"))
                .with_hint("only orthogonal maps can be used"))
        }
        other => Err(FileNode::Text(other.into()).mismatch("orientation", "orthogonal")),
    }
}

enum LayerKind {
    Tiles,
    Objects,
    Image,
    Group,
}

fn kind(layer: &FileNode<'_>) -> Result<LayerKind> {
    match &*layer.word("type")? {
        "tilelayer" => Ok(LayerKind::Tiles),
        "objectgroup" => Ok(LayerKind::Objects),
        "imagelayer" => Ok(LayerKind::Image),
        "group" => Ok(LayerKind::Group),
        "" if layer.has("data") => Ok(LayerKind::Tiles),
        "" => Err(absent("type")),
        other => Err(FileNode::Text(other.into()).mismatch("type", "tilelayer, objectgroup, imagelayer or group")),
    }
}

fn find_tile_layers<'n, 'a>(
    parent: &'n FileNode<'a>,
    depth: u64,
    limits: &Limits,
    found: &mut Vec<&'n FileNode<'a>>,
) -> Result<()> {
    within("levels of groups", depth, limits.nesting)?;
    for layer in parent.records("layers")? {
        match kind(layer).map_err(|error| error.in_part(layer.label("layer")))? {
            LayerKind::Tiles => found.push(layer),
            LayerKind::Group => find_tile_layers(layer, depth + 1, limits, found)?,
            LayerKind::Objects | LayerKind::Image => {}
        }
    }
    Ok(())
}

struct LayerReader<'a> {
    source: TiledFile<'a>,
    /// The tiles of the tile layers that are still to come.
    cells: std::vec::IntoIter<Cells>,
    objects: ObjectReader<'a, MapTilesets<'a>>,
    /// The pixel of the file's plane that is the map's top left.
    origin: (f64, f64),
}

impl LayerReader<'_> {
    fn layers(&mut self, parent: &FileNode<'_>) -> Result<Vec<Layer>> {
        let nodes = parent.records("layers")?.iter();
        nodes.map(|node| self.layer(node).map_err(|error| error.in_part(node.label("layer")))).collect()
    }

    fn layer(&mut self, node: &FileNode<'_>) -> Result<Layer> {
        let number = |key| node.number(key).map(Option::unwrap_or_default);
        let mut offset = (number("offsetx")?, number("offsety")?);
        let content = match kind(node)? {
            LayerKind::Tiles => LayerContent::Tiles(self.cells.next().ok_or_else(|| absent("data"))?),
            LayerKind::Group => LayerContent::Group(self.layers(node)?),
            LayerKind::Objects => {
                let mut objects = self.objects.objects(node)?;
                for object in &mut objects {
                    (object.x, object.y) = (object.x - self.origin.0, object.y - self.origin.1);
                }
                LayerContent::Objects(objects)
            }
            LayerKind::Image => {
                // Before Tiled 0.15 an image layer's offset was its position.
                if !node.has("offsetx") && !node.has("offsety") {
                    offset = (number("x")?, number("y")?);
                }
                offset = (offset.0 - self.origin.0, offset.1 - self.origin.1);
                LayerContent::Image(tileset::image(node)?)
            }
        };
        Ok(Layer {
            id: node.id("id")?.unwrap_or(0),
            name: node.string("name")?,
            visible: node.flag("visible")?.unwrap_or(true),
            opacity: node.number("opacity")?.unwrap_or(1.0),
            offset,
            properties: property::read(node, self.source)?,
            content,
            tint: node.colour("tintcolor")?,
            encoding: data::encoding(node)?,
            extras: extras::read(node, extras::LAYER)?,
        })
    }
}
