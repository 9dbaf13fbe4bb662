//! Crops a map and closes its frame again.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use super::attachments::{Attachments, shift};
use super::inventory::{Inventory, markers};
use super::layers::{cells_of, leaves_mut};
use super::links::{LinkProperty, relink};
use crate::conventions::{Marker, MarkerKind, Marks, layer};
use crate::error::{Code, Error, Result};
use crate::format::{Cells, Gid, LayerContent, Map};
use crate::gather::Gather;
use crate::grid::{Cell, Rect, Size};
use crate::pack::tags;

/// An error names this many of the things that would be cut.
const MOST_NAMED: usize = 20;

/// The part of a map that stays when it shrinks. As text it is `top-left`, `top`, `center` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Anchor {
    #[default]
    TopLeft,
    Top,
    TopRight,
    Left,
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl FromStr for Anchor {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Ok(match name {
            "top-left" => Self::TopLeft,
            "top" => Self::Top,
            "top-right" => Self::TopRight,
            "left" => Self::Left,
            "center" => Self::Center,
            "right" => Self::Right,
            "bottom-left" => Self::BottomLeft,
            "bottom" => Self::Bottom,
            "bottom-right" => Self::BottomRight,
            _ => {
                return Err(Error::invalid(Code::UnknownAnchor, format!("there is no anchor \"{name}\"")).with_hint(
                    "use top-left, top, top-right, left, center, right, bottom-left, bottom or bottom-right",
                ));
            }
        })
    }
}

/// How to shrink a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Shrink {
    columns: u32,
    rows: u32,
    anchor: Anchor,
    force: bool,
}

impl Shrink {
    /// Removes this many columns and rows, from the right and the bottom, unless that would cut something.
    pub fn by(columns: u32, rows: u32) -> Self {
        Self { columns, rows, anchor: Anchor::default(), force: false }
    }

    /// Keeps this part of the map.
    pub fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Cuts through copies and walls, and drops the doors and objects that end up outside.
    pub fn force(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// The part of a map that is left.
    fn kept(self, size: Size) -> Result<Rect> {
        if self.columns >= size.width as u32 || self.rows >= size.height as u32 {
            let message = format!("without {} columns and {} rows, nothing is left of {size}", self.columns, self.rows);
            return Err(Error::invalid(Code::InvalidDimensions, message));
        }
        let (columns, rows) = (self.columns as i32, self.rows as i32);
        let (across, down) = (self.anchor as i32 % 3, self.anchor as i32 / 3);
        Ok(Rect::new(columns * across / 2, rows * down / 2, size.width - columns, size.height - rows))
    }
}

pub(super) fn shrunk(map: &Map, shrink: Shrink) -> Result<Map> {
    let kept = shrink.kept(map.size)?;
    let map = &with_gates_on(map, kept);
    let cut = if shrink.force { Vec::new() } else { cut_by(map, kept) };
    if !cut.is_empty() {
        let more = if cut.len() > MOST_NAMED { format!(" and {} more", cut.len() - MOST_NAMED) } else { String::new() };
        let message = format!("shrinking would cut {}{more}", cut[..cut.len().min(MOST_NAMED)].join(", "));
        return Err(
            Error::invalid(Code::WouldCut, message).with_hint("move or delete them, pick another anchor, or force it")
        );
    }
    let (mut edited, by) = (map.clone(), Cell::default() - kept.origin());
    relink(&mut edited, kept.size(), |link, cell| match link {
        LinkProperty::Spawn => Some(drawn_in(cell, kept, map.size) + by),
        LinkProperty::Door | LinkProperty::Arrival(_) => Some(cell + by),
    });
    edited.size = kept.size();
    let marked: BTreeMap<_, _> = markers(map).into_iter().gather();
    for (position, layer) in leaves_mut(&mut edited.layers).into_iter().enumerate() {
        match &mut layer.content {
            LayerContent::Tiles(cells) => *cells = cropped(map, &layer.name, cells, kept),
            LayerContent::Objects(objects) => {
                let mut markers = (0..).map(|number| marked.get(&(position, number)));
                objects.retain_mut(|object| {
                    let area = cells_of(map, object);
                    let placed = match markers.next().flatten() {
                        Some(Marker { kind: MarkerKind::Spawn { .. }, .. }) => {
                            Rect::at(drawn_in(area.origin(), kept, map.size), area.size())
                        }
                        Some(_) if !kept.encloses(area) => {
                            let left = area.intersection(kept);
                            object.width = f64::from(left.width) * f64::from(map.tile_size.width);
                            object.height = f64::from(left.height) * f64::from(map.tile_size.height);
                            left
                        }
                        _ => area,
                    };
                    shift(object, placed.origin() - area.origin() + by, map.tile_size);
                    placed.overlaps(kept) || !area.overlaps(map.size.rect())
                });
            }
            LayerContent::Image(_) => {
                layer.offset.0 += f64::from(by.x) * f64::from(map.tile_size.width);
                layer.offset.1 += f64::from(by.y) * f64::from(map.tile_size.height);
            }
            LayerContent::Group(_) => {}
        }
    }
    Ok(edited)
}

/// `map` with each door in a side that is cut moved to the edge of `kept`, and its arrival with it.
fn with_gates_on(map: &Map, kept: Rect) -> Map {
    let (mut attachments, whole) = (Attachments::new(map), map.size.rect());
    let doors = Marks::of(map).markers.into_iter().filter(|marker| matches!(marker.kind, MarkerKind::Door { .. }));
    for area in doors.map(|door| door.area).filter(|&area| whole.encloses(area)) {
        let sides = [
            (area.bottom() == 1, Cell::new(0, kept.y)),
            (area.y == whole.bottom() - 1, Cell::new(0, kept.bottom() - whole.bottom())),
            (area.right() == 1, Cell::new(kept.x, 0)),
            (area.x == whole.right() - 1, Cell::new(kept.right() - whole.right(), 0)),
        ];
        if let Some((_, by)) = sides.into_iter().find(|&(is_in, by)| is_in && kept.encloses(area.moved(by))) {
            attachments.add_doors(&area.cells().collect(), area, Some(by));
        }
    }
    let mut moved = map.clone();
    attachments.into_movements().apply(&mut moved);
    moved
}

/// The names of the copies, walls, doors and objects that do not lie wholly in `kept`.
fn cut_by(map: &Map, kept: Rect) -> Vec<String> {
    let inventory = Inventory::of(map);
    let mut cut: Vec<String> =
        inventory.copies.iter().filter(|copy| !kept.encloses(copy.area)).map(|copy| copy.id.clone()).collect();
    let is_cut = |area: Rect| !kept.encloses(area.intersection(map.size.rect())) && area.overlaps(map.size.rect());
    for marker in Marks::of(map).markers.iter().filter(|marker| is_cut(marker.area)) {
        if !matches!(marker.kind, MarkerKind::Element { .. } | MarkerKind::Spot { .. } | MarkerKind::Spawn { .. }) {
            cut.push(marker.kind.to_string());
        }
    }
    let markers: BTreeSet<_> = markers(map).into_iter().map(|(place, _)| place).gather();
    for (position, layer) in map.leaves().enumerate().filter(|(position, _)| !inventory.roles.contains_key(position)) {
        let is_frame = is_frame(&layer.name) || layer.name.starts_with(layer::FRAME_WALLS);
        let loses_something = match &layer.content {
            LayerContent::Tiles(cells) => {
                layer.name.contains(layer::COLLISIONS)
                    && !is_frame
                    && cells.tiles().any(|(cell, _)| !kept.contains(cell))
            }
            LayerContent::Objects(objects) => objects
                .iter()
                .enumerate()
                .any(|(number, object)| !markers.contains(&(position, number)) && is_cut(cells_of(map, object))),
            _ => false,
        };
        cut.extend(loses_something.then(|| format!("the layer {}", layer.name)));
    }
    cut
}

/// A spawn that the crop would lose, or leave on the new frame, moves in to where a player has room.
fn drawn_in(cell: Cell, kept: Rect, size: Size) -> Cell {
    const ROOM: i32 = 2;
    let along = |at: i32, from: i32, to: i32, end: i32| match at {
        _ if from > 0 && at <= from => (from + ROOM).min(to - 1),
        _ if to < end && at >= to - 1 => (to - 1 - ROOM).max(from),
        _ => at,
    };
    Cell::new(along(cell.x, kept.x, kept.right(), size.width), along(cell.y, kept.y, kept.bottom(), size.height))
}

fn is_frame(name: &str) -> bool {
    name == layer::FRAME || name == layer::BORDERS
}

fn cropped(map: &Map, name: &str, cells: &Cells, kept: Rect) -> Cells {
    let moved = |origin: Cell| cells.tiles().map(move |(cell, gid)| (cell - origin, gid));
    if is_frame(name) {
        let mut tiles: BTreeMap<Cell, Gid> = moved(kept.origin()).collect();
        tiles.extend(new_sides(map, cells, kept));
        Cells::sparse(kept.size(), tiles)
    } else if name.starts_with(layer::FRAME_WALLS) {
        // These walls hang from the top of the frame, between its sides.
        let between = |(cell, _): &(Cell, Gid)| (1..kept.width - 1).contains(&cell.x);
        Cells::sparse(kept.size(), moved(Cell::new(kept.x, 0)).filter(between))
    } else {
        Cells::sparse(kept.size(), moved(kept.origin()))
    }
}

/// The frame along the sides that were cut: the tiles tagged `border-*`, or else those that the old side had.
fn new_sides(map: &Map, frame: &Cells, kept: Rect) -> Vec<(Cell, Gid)> {
    let (old, new) = (map.size, kept.size());
    let (top, left) = (kept.y > 0, kept.x > 0);
    let (bottom, right) = (kept.bottom() < old.height, kept.right() < old.width);
    type Part = fn(Size) -> Rect;
    let parts: [(&str, bool, Part); 8] = [
        ("border-top", top, |size| Rect::new(0, 0, size.width, 1)),
        ("border-bottom", bottom, |size| Rect::new(0, size.height - 1, size.width, 1)),
        ("border-left", left, |size| Rect::new(0, 0, 1, size.height)),
        ("border-right", right, |size| Rect::new(size.width - 1, 0, 1, size.height)),
        ("border-top-left", top || left, |_| Rect::new(0, 0, 1, 1)),
        ("border-top-right", top || right, |size| Rect::new(size.width - 1, 0, 1, 1)),
        ("border-bottom-left", bottom || left, |size| Rect::new(0, size.height - 1, 1, 1)),
        ("border-bottom-right", bottom || right, |size| Rect::new(size.width - 1, size.height - 1, 1, 1)),
    ];
    let mut tiles = Vec::new();
    for (tag, _, part) in parts.into_iter().filter(|&(_, is_cut, _)| is_cut) {
        let mut counts: BTreeMap<Gid, usize> = BTreeMap::new();
        let drawn = part(old).cells().map(|cell| frame.get(cell)).filter(|gid| !gid.is_empty());
        drawn.for_each(|gid| *counts.entry(gid).or_default() += 1);
        let usual = counts.into_iter().max_by_key(|&(_, count)| count).map(|(gid, _)| gid);
        let tagged = tags::in_map(map).find(|&(_, key)| key == tag).map(|(gid, _)| gid);
        let (from, to) = (part(old), part(new));
        tiles.extend(to.cells().map(|cell| {
            let across = |at: i32, start: i32, length: i32| if length == 1 { start } else { at };
            let was =
                Cell::new(across(cell.x + kept.x, from.x, from.width), across(cell.y + kept.y, from.y, from.height));
            let drawn = frame.get(was);
            // An opening and its caps stay as they are.
            (cell, if Some(drawn) == usual { tagged.unwrap_or(drawn) } else { drawn })
        }));
    }
    tiles
}
