//! Reads Wang sets, and turns the two forms from before Tiled 1.5 into today's.

use super::file::TiledFile;
use super::node::{FileNode, absent, damaged};
use super::property;
use crate::error::Result;
use crate::format::{WangColour, WangKind, WangSet, WangTile};

const MOST_COLOURS: usize = 254;

/// The colours that old terrains, which had none, are shown in.
const TERRAIN_COLOURS: [&str; 6] = ["#ff0000", "#00ff00", "#0000ff", "#ff7700", "#00e9ff", "#ff00d8"];

pub(super) fn read_all(
    tileset: &FileNode<'_>,
    tiles: &[(u32, &FileNode<'_>)],
    source: TiledFile<'_>,
) -> Result<Vec<WangSet>> {
    let mut sets = Vec::new();
    if !tileset.records("terrains")?.is_empty() {
        let set = from_terrains(tileset.records("terrains")?, tiles, source).and_then(checked);
        sets.push(set.map_err(|error| error.in_part("terrains"))?);
    }
    for node in tileset.records("wangsets")? {
        sets.push(read(node, source).and_then(checked).map_err(|error| error.in_part(node.label("Wang set")))?);
    }
    Ok(sets)
}

fn read(node: &FileNode<'_>, source: TiledFile<'_>) -> Result<WangSet> {
    let colours = |key| node.records(key)?.iter().map(|entry| colour(entry, source)).collect::<Result<Vec<_>>>();
    let mut set = WangSet {
        name: node.string("name")?,
        class: node.string("class")?,
        kind: WangKind::Mixed,
        icon: icon(node)?,
        colours: colours("colors")?,
        tiles: node.records("wangtiles")?.iter().filter(|entry| !is_flipped(entry)).map(tile).collect::<Result<_>>()?,
        properties: property::read(node, source)?,
    };
    let (edges, corners) = (colours("edgecolors")?, colours("cornercolors")?);
    if set.colours.is_empty() && edges.len() + corners.len() > 0 {
        // Each list was counted from 1. In the joined list the corners' colours follow the edges'.
        let shift = u8::try_from(edges.len()).unwrap_or(u8::MAX);
        let corner_ids = set.tiles.iter_mut().flat_map(|tile| tile.id.iter_mut().skip(1).step_by(2));
        corner_ids.filter(|id| **id > 0).for_each(|id| *id = id.saturating_add(shift));
        set.colours = [edges, corners].concat();
    }
    let stated = node.word("type")?;
    let stated = [WangKind::Corner, WangKind::Edge, WangKind::Mixed].into_iter().find(|kind| kind.name() == stated);
    set.kind = stated.unwrap_or_else(|| kind_in_use(&set.tiles));
    Ok(set)
}

/// Old sets could list a tile again with flips. Such an entry's colours are not those of the tile as it is drawn.
fn is_flipped(entry: &FileNode<'_>) -> bool {
    ["hflip", "vflip", "dflip"].into_iter().any(|flip| entry.get(flip).and_then(FileNode::as_flag) == Some(true))
}

fn kind_in_use(tiles: &[WangTile]) -> WangKind {
    let used = |first| tiles.iter().any(|tile| tile.id.iter().skip(first).step_by(2).any(|&colour| colour > 0));
    match (used(0), used(1)) {
        (false, true) => WangKind::Corner,
        (true, false) => WangKind::Edge,
        _ => WangKind::Mixed,
    }
}

fn icon(node: &FileNode<'_>) -> Result<Option<u32>> {
    Ok(node.int("tile", -1..=i32::MAX)?.and_then(|id| id.try_into().ok()))
}

fn colour(node: &FileNode<'_>, source: TiledFile<'_>) -> Result<WangColour> {
    Ok(WangColour {
        name: node.string("name")?,
        class: node.string("class")?,
        colour: node.text("color")?.unwrap_or_else(|| WangColour::default().colour),
        icon: icon(node)?,
        probability: node.number("probability")?.unwrap_or(1.0),
        properties: property::read(node, source)?,
    })
}

fn tile(node: &FileNode<'_>) -> Result<WangTile> {
    let tile = node.id("tileid")?.ok_or_else(|| absent("tileid"))?;
    let id = node.field("wangid", "eight colour numbers", wang_id).and_then(|id| id.ok_or_else(|| absent("wangid")));
    Ok(WangTile { tile, id: id.map_err(|error| error.in_part(format_args!("tile {tile}")))? })
}

fn wang_id(node: &FileNode<'_>) -> Option<[u8; 8]> {
    if let Some(digits) = node.as_text().as_deref().and_then(|text| text.strip_prefix("0x")) {
        let packed = u32::from_str_radix(digits, 16).ok()?;
        return Some(std::array::from_fn(|position| (packed >> (4 * position) & 0xf) as u8));
    }
    colour_numbers(node, 0)
}

/// A list, or text with commas, of numbers that give colours from 1 once `shift` is added. A blank is no colour.
fn colour_numbers<const N: usize>(node: &FileNode<'_>, shift: i64) -> Option<[u8; N]> {
    let colour = |entry: &FileNode<'_>| u8::try_from(entry.as_int()?.checked_add(shift)?).ok();
    let from_text = |entry: &str| if entry.trim().is_empty() { Some(0) } else { colour(&FileNode::Text(entry.into())) };
    let colours: Option<Vec<u8>> = match node {
        FileNode::List(entries) => entries.iter().map(colour).collect(),
        _ => node.as_text()?.split(',').map(from_text).collect(),
    };
    colours?.try_into().ok()
}

/// The one corner set that Tiled makes of a tileset's old terrains.
fn from_terrains(terrains: &[FileNode<'_>], tiles: &[(u32, &FileNode<'_>)], source: TiledFile<'_>) -> Result<WangSet> {
    let mut set = WangSet { name: "Terrains".to_owned(), kind: WangKind::Corner, ..WangSet::default() };
    for (terrain, shown) in terrains.iter().zip(TERRAIN_COLOURS.iter().cycle()) {
        set.colours.push(WangColour { colour: (*shown).to_owned(), ..colour(terrain, source)? });
    }
    for &(id, entry) in tiles {
        let corners = entry.field("terrain", "four terrain numbers", |corners| colour_numbers(corners, 1));
        let corners = corners.map_err(|error| error.in_part(format_args!("tile {id}")))?;
        set.tiles.extend(corners.filter(|&corners| corners != [0; 4]).map(|corners| WangTile::of_corners(id, corners)));
    }
    Ok(set)
}

fn checked(set: WangSet) -> Result<WangSet> {
    let count = set.colours.len();
    if count > MOST_COLOURS {
        return Err(damaged(format!("it has {count} colours, and Tiled allows {MOST_COLOURS}")));
    }
    match set.tiles.iter().find(|tile| tile.id.iter().any(|&colour| usize::from(colour) > count)) {
        Some(WangTile { tile, id }) => {
            Err(damaged(format!("tile {tile} has the colours {id:?}, but there are {count}")))
        }
        None => Ok(set),
    }
}
