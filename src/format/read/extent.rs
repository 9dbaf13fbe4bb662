//! Settles a map's size, and gives every tile layer that size. An infinite map becomes finite here.

use super::data;
use super::node::{FileNode, damaged};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::format::{Cells, Gid};
use crate::grid::{Cell, Rect, Size};
use crate::limits::{Limits, within};

/// The tiles of a whole map.
pub(super) struct Extent {
    /// The part of the file's plane that is the map.
    pub area: Rect,
    pub infinite: bool,
    /// For each tile layer, in the order of the file.
    pub layers: Vec<Cells>,
}

/// A whole layer of a finite map, or a chunk of an infinite one, not yet decoded.
type Chunk<'n, 'a> = (Rect, &'n FileNode<'a>);

/// Decodes `layers`, the tile layers of `map`.
pub(super) fn read(map: &FileNode<'_>, layers: &[&FileNode<'_>], limits: &Limits, control: &Control) -> Result<Extent> {
    let infinite = map.flag("infinite")?.unwrap_or(false) || layers.iter().any(|layer| layer.has("chunks"));
    let stated = map.size("width", "height")?;
    let in_layer = |layer: &FileNode<'_>, error: Error| error.in_part(layer.label("layer"));
    let check_layers = |size: Size| {
        limits.check_map(size.width as u64, size.height as u64)?;
        within("cells in all layers", (size.area() as u64).saturating_mul(layers.len() as u64), limits.layer_cells)
    };
    if !infinite {
        check_layers(stated)?;
    }

    let chunks = layers.iter().map(|layer| chunks(layer, stated, infinite, limits).map_err(|e| in_layer(layer, e)));
    let chunks = chunks.collect::<Result<Vec<_>>>()?;
    let areas = || chunks.iter().flatten().map(|(area, _)| *area);
    within("cells in all layers", areas().map(|area| area.size().area() as u64).sum(), limits.layer_cells)?;
    let decoded = layers
        .iter()
        .zip(&chunks)
        .map(|(layer, chunks)| decode(layer, chunks, control).map_err(|e| in_layer(layer, e)));
    let decoded = decoded.collect::<Result<Vec<_>>>()?;

    let area = if infinite {
        // The stated size is kept if it holds everything, so that ticking "infinite" in Tiled changes nothing.
        let drawn = Rect::around(decoded.iter().flat_map(|chunks| placed(chunks)).map(|(cell, _)| cell));
        drawn.filter(|&drawn| !stated.rect().encloses(drawn)).unwrap_or(stated.rect())
    } else if stated.area() == 0 {
        areas().fold(Rect::default(), Rect::union)
    } else {
        stated.rect()
    };
    check_layers(area.size())?;
    let fitted = layers
        .iter()
        .zip(decoded)
        .map(|(layer, chunks)| control.check().and_then(|()| fit(chunks, area)).map_err(|e| in_layer(layer, e)));
    Ok(Extent { area, infinite, layers: fitted.collect::<Result<_>>()? })
}

fn chunks<'n, 'a>(layer: &'n FileNode<'a>, map: Size, infinite: bool, limits: &Limits) -> Result<Vec<Chunk<'n, 'a>>> {
    let chunk_of = |holder: &'n FileNode<'a>, from: (i32, i32)| {
        let (x, y) = holder.position()?;
        let size = if holder.has("width") || holder.has("height") { holder.size("width", "height")? } else { map };
        limits.check_map(size.width as u64, size.height as u64)?;
        Ok((Rect::at(Cell::new(from.0 + x, from.1 + y), size), holder))
    };
    let has_data = match layer.get("data") {
        Some(FileNode::Text(text)) => !text.trim_ascii().is_empty(),
        Some(FileNode::Cells(row)) => row.size().area() > 0,
        other => other.is_some(),
    };
    if infinite && !has_data {
        let position = layer.position()?;
        return layer.records("chunks")?.iter().map(|chunk| chunk_of(chunk, position)).collect();
    }
    Ok(vec![chunk_of(layer, (0, 0))?])
}

fn decode(layer: &FileNode<'_>, chunks: &[Chunk<'_, '_>], control: &Control) -> Result<Vec<(Cell, Cells)>> {
    let encoding = data::encoding(layer)?;
    chunks
        .iter()
        .map(|&(area, holder)| Ok((area.origin(), data::cells(holder, encoding, area.size(), control)?)))
        .collect()
}

fn placed(chunks: &[(Cell, Cells)]) -> impl Iterator<Item = (Cell, Gid)> {
    chunks.iter().flat_map(|(origin, cells)| cells.tiles().map(|(cell, gid)| (*origin + cell, gid)))
}

/// Joins `chunks` into one layer that covers `area`.
fn fit(mut chunks: Vec<(Cell, Cells)>, area: Rect) -> Result<Cells> {
    if matches!(&chunks[..], [(origin, cells)] if Rect::at(*origin, cells.size()) == area) {
        return Ok(chunks.swap_remove(0).1);
    }
    if let Some((cell, _)) = placed(&chunks).find(|&(cell, _)| !area.contains(cell)) {
        return Err(damaged(format!("the tile at {cell} lies outside the map, which is {}", area.size())));
    }
    Ok(Cells::sparse(area.size(), placed(&chunks).map(|(cell, gid)| (cell - area.origin(), gid))))
}
