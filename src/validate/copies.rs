//! Are the copies of elements all there, whole, inside the map and clear of each other?

use super::Claims;
use super::fault::{Fault, Findings};
use super::survey::Survey;
use super::tiles::{each_tile, first_in, ring_around};
use crate::conventions::{self, MarkerKind, layer};
use crate::error::{Code, Result};
use crate::format::Gid;
use crate::grid::{Cell, Grid, Mask, Rect};
use crate::pack::{Element, Pack};
use crate::scene::Placed;

/// A copy in words.
pub(super) fn name_of(pack: &Pack, copy: &Placed) -> String {
    format!("copy {} of \"{}\"", copy.number, pack.element(copy.element).name)
}

pub(super) fn check(survey: &Survey<'_>, claims: Claims<'_>, findings: &mut Findings) -> Result<()> {
    check_counts(claims, findings);
    if !claims.copies.is_empty() && check_places(survey, claims, findings) {
        check_tiles(survey, claims, findings)?;
    }
    let marked = survey.markers().filter(|marker| matches!(marker.kind, MarkerKind::Element { .. })).count();
    let expected = claims.copies.len() + claims.promises.board_pieces;
    if survey.marks.has_objects && marked != expected {
        let message = format!("{expected} copies have {marked} element markers");
        findings.add(Fault::new(Code::BadMarker, message).on(layer::MARKERS));
    }
    Ok(())
}

/// For a map that nobody makes claims about: no two `element` markers overlap, and none is left without tiles.
pub(super) fn check_markers(survey: &Survey<'_>, findings: &mut Findings) {
    let size = survey.map.size;
    let (mut taken, mut drawn) = (Mask::new(size), Mask::new(size));
    let holding = survey.map.tile_layers().filter(|(layer, _)| layer.properties.get(layer::HOLDS_ELEMENTS).is_some());
    holding.for_each(|(_, cells)| drawn |= &cells.occupied());
    // An element may be nothing but a piece of road.
    survey.layer(layer::PATH).into_iter().for_each(|cells| drawn |= &cells.occupied());
    if survey.map.properties.get(conventions::SOLID_LAYER).is_some() {
        // In a game's dialect any layer may hold them.
        survey.map.tile_layers().for_each(|(_, cells)| drawn |= &cells.occupied());
    }
    let has_objects = survey.map.leaves().any(|layer| layer.cells().is_none() && layer.name != layer::MARKERS);
    for marker in survey.markers().filter(|marker| matches!(marker.kind, MarkerKind::Element { .. })) {
        if let Some(cell) = first_in(&taken, marker.area) {
            findings.add(Fault::new(Code::Overlap, format!("{} overlaps another copy", marker.kind)).at(cell));
        }
        taken.insert_rect(marker.area);
        if !has_objects && !drawn.any_in(marker.area) {
            let message = format!("{} has a marker but no tiles", marker.kind);
            findings.add(Fault::new(Code::MissingTile, message).at(marker.area.origin()));
        }
    }
}

fn check_counts(claims: Claims<'_>, findings: &mut Findings) {
    let mut counts = vec![0; claims.pack.elements.len()];
    claims.copies.iter().for_each(|copy| counts[copy.element.0] += 1);
    let wrong = claims.promises.elements.iter().filter(|(id, promise)| counts[id.0] != promise.copies);
    findings.add_all(wrong.map(|(&id, promise)| {
        let (name, found) = (&claims.pack.element(id).name, counts[id.0]);
        Fault::new(Code::CopyCount, format!("\"{name}\" has {found} whole copies instead of {}", promise.copies))
    }));
}

/// Returns whether all copies have their element's size, lie inside the map and overlap no other.
fn check_places(survey: &Survey<'_>, claims: Claims<'_>, findings: &mut Findings) -> bool {
    let Claims { pack, copies, promises, .. } = claims;
    let (bounds, distance) = (survey.map.size.rect(), promises.distance_from_borders);
    let other_at = |cell: Cell| {
        copies.iter().find(|other| other.area.contains(cell)).map(|other| name_of(pack, other)).unwrap_or_default()
    };
    let (mut taken, mut is_sound) = (Mask::new(survey.map.size), true);
    for copy in copies {
        let element = pack.element(copy.element);
        let fault = |code, wrong: &str| Fault::new(code, format!("{} {wrong}", name_of(pack, copy)));
        if copy.area.size() != element.size {
            let wrong = format!("has {} cells instead of {}", copy.area.size(), element.size);
            findings.add(fault(Code::CopySize, &wrong).at(copy.area.origin()));
            is_sound = false;
        } else if !bounds.encloses(copy.area) {
            findings.add(fault(Code::OutOfBounds, "is not inside the map").at(copy.area.origin()));
            is_sound = false;
        } else if element.rules.back_wall.is_none() && !bounds.grown(-distance).encloses(copy.area) {
            let wrong = format!("is nearer than {distance} cells to the map's edge");
            findings.add(fault(Code::NearBorder, &wrong).at(copy.area.origin()));
        }
        if let Some(cell) = first_in(&taken, copy.area) {
            findings.add(fault(Code::Overlap, &format!("overlaps {}", other_at(cell))).at(cell));
            is_sound = false;
            if findings.is_full(Code::Overlap) {
                return false;
            }
        }
        taken.insert_rect(copy.area);
    }
    findings.add_all(copies.iter().filter_map(|copy| {
        let clearance = promises.elements.get(&copy.element).filter(|promise| promise.clearance > 0)?.clearance;
        let cell = ring_around(copy.area, clearance).into_iter().find_map(|strip| first_in(&taken, strip))?;
        let message = format!("{} is within the {clearance} free cells around {}", other_at(cell), name_of(pack, copy));
        Some(Fault::new(Code::Clearance, message).at(cell))
    }));
    is_sound
}

/// The tiles of an element, cell by cell.
struct Stamp {
    /// In the order of their cells.
    tiles: Vec<StampTile>,
    /// For each cell in reading order, and one more, the position of its first tile.
    starts: Vec<u32>,
}

struct StampTile {
    cell: Cell,
    gid: Gid,
    is_solid: bool,
}

impl Stamp {
    fn of(element: &Element) -> Self {
        let mut tiles = Vec::new();
        for layer in &element.layers {
            let is_solid = layer.name.contains(layer::COLLISIONS);
            tiles.extend(layer.tiles.iter().map(|&(cell, gid)| StampTile { cell, gid, is_solid }));
        }
        tiles.sort_by_key(|tile| tile.cell);
        let start = |cell: Cell| tiles.partition_point(|tile| tile.cell < cell) as u32;
        let starts = element.size.rect().cells().map(start).chain([tiles.len() as u32]).collect();
        Self { tiles, starts }
    }
}

/// Ticks off the tiles of all copies in one pass over the layers, whatever those are called.
fn check_tiles(survey: &Survey<'_>, claims: Claims<'_>, findings: &mut Findings) -> Result<()> {
    let mut stamps: Vec<Option<Stamp>> = claims.pack.elements.iter().map(|_| None).collect();
    for copy in claims.copies {
        stamps[copy.element.0].get_or_insert_with(|| Stamp::of(claims.pack.element(copy.element)));
    }
    // Each copy with its stamp and the position of its first tick; `owners` counts them from 1.
    let mut expected: Vec<(Rect, &Stamp, usize)> = Vec::with_capacity(claims.copies.len());
    let (mut owners, mut left) = (Grid::new(survey.map.size, 0u32), 0);
    for (copy, stamp) in claims.copies.iter().filter_map(|copy| Some((copy, stamps[copy.element.0].as_ref()?))) {
        expected.push((copy.area, stamp, left));
        owners.fill(copy.area, expected.len() as u32);
        left += stamp.tiles.len();
    }
    let mut ticks = vec![false; left];
    // From the top, so that the ground is never visited.
    for (layer, cells) in survey.map.tile_layers().collect::<Vec<_>>().into_iter().rev() {
        survey.control.check()?;
        let is_solid = layer.name.contains(layer::COLLISIONS);
        each_tile(cells, |cell, gid| {
            let Some(&(area, stamp, first_tick)) = expected.get((owners[cell] as usize).wrapping_sub(1)) else {
                return;
            };
            let local = area.size().index(cell - area.origin());
            for position in stamp.starts[local] as usize..stamp.starts[local + 1] as usize {
                let (tile, tick) = (&stamp.tiles[position], &mut ticks[first_tick + position]);
                let is_found = !*tick & (tile.gid == gid) & (is_solid | !tile.is_solid);
                *tick |= is_found;
                left -= usize::from(is_found);
            }
        });
        if left == 0 {
            return Ok(());
        }
    }
    findings.add_all(claims.copies.iter().zip(expected).filter_map(|(copy, (area, stamp, first_tick))| {
        let (tile, _) = stamp.tiles.iter().zip(&ticks[first_tick..]).find(|&(_, &tick)| !tick)?;
        let kind = if tile.is_solid { "solid tile" } else { "tile" };
        let message = format!("{} lacks its {kind} {}", name_of(claims.pack, copy), tile.gid.number());
        Some(Fault::new(Code::MissingTile, message).at(area.origin() + tile.cell))
    }));
    Ok(())
}
