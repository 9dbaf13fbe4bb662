//! Takes out of an area what goes, and tells the layout what stays.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::canvas::Canvas;
use super::copies::Found;
use super::gone::Gone;
use super::objects::{Meaning, Seen};
use super::roads::doorstep;
use super::site::Site;
use crate::config::Keep;
use crate::conventions::MarkerKind;
use crate::error::{Code, Error, Result};
use crate::format::Gid;
use crate::grid::{Cell, Mask, Rect};
use crate::scene::{FACE_ROWS, Placed, Spare, Surround};
use crate::tiling::{Outline, Rim};

/// A patch of open ground that stays inside the area needs no way to it, if it has fewer cells.
const SMALLEST_TIED: usize = 12;

pub(crate) struct Clearing {
    pub surround: Arc<Surround>,
    pub(super) canvas: Canvas,
    pub(super) gone: Gone,
}

impl Site<'_> {
    /// With `closes`, the area ends in forest or water wherever it has the edge of a map, also of an open one.
    pub fn clear(&self, spare: Spare, closes: bool) -> Result<Clearing> {
        let (size, beyond) = (self.area.size(), self.void.clone() - &self.area);
        let (elsewhere, rooms) = (self.elsewhere(), self.rooms_that_stay());
        let by_objects = self.held_by_objects() | &rooms.grown(1) | &rooms.shifted(0, -FACE_ROWS) | &elsewhere.grown(1);
        let leftovers = self.leftovers(&by_objects, spare);
        let (staying, going): (Vec<&Found>, Vec<&Found>) =
            self.copies.iter().partition(|copy| self.stays(copy, &by_objects, &leftovers, spare));

        let (mut feet, mut things) = (Mask::new(size), leftovers.covered.clone() | &leftovers.lots);
        let mut piled = Vec::new();
        for &copy in &staying {
            feet.extend(self.foot(copy));
            match copy.element.filter(|_| self.is_piled(copy)) {
                Some(element) => piled.push((copy, Placed { element, area: copy.area, number: 0 })),
                None => things.extend(copy.tiles.iter().map(|&(_, cell)| cell)),
            }
        }
        let held = match self.terrains.is_indoors {
            true => self.floor_that_stays(spare, &(rooms | &elsewhere)) | &leftovers.covered | &self.held_by_objects(),
            false => self.land_that_stays(spare) | &leftovers.held | &by_objects,
        };
        let mut free = self.area.clone() - &(held - &self.void) - &feet;
        free -= &self.roads_at_the_rim(&free);
        if free.is_empty() && spare == Spare::Nothing && self.keep == Keep::All
            || (free.clone() | &self.reading.painted).is_empty()
        {
            let hint = "give the preset or config that has the map's art, which `tilewright learn` can make; or an area with \"keep\": \"nothing\"";
            return Err(
                Error::invalid(Code::BadArea, "no cell is empty, or has ground of the config's art").with_hint(hint)
            );
        }

        let gone = self.gone(&going, &free);
        let (anchors, doors) = self.anchors_and_doors(&gone, &staying, &mut things);
        let mut canvas = self.canvas.clone();
        leftovers.gone.iter().chain(going.iter().flat_map(|copy| &copy.tiles)).for_each(|&tile| canvas.erase(tile));
        let [solid_art, solid_marks] = self.solid_on(&canvas, &gone);
        let solid = ((solid_marks | &solid_art) - &free) | &beyond;
        let (drawn, open) = (self.drawn_around(&free), !solid.clone());
        let ways = drawn.roads.clone() | &drawn.trails;
        let has_road_art = self.terrains.road.is_some() || self.terrains.trail.is_some();
        let allowed = open.clone() - &self.forbidding;
        let doorsteps: Vec<Vec<Cell>> = doors
            .into_iter()
            .filter(|_| has_road_art)
            .filter_map(|door| doorstep(door, (&allowed, &free), &ways))
            .collect();
        let decks = (leftovers.covered.clone() & &self.reading.water.half_covered() & &open) - &ways.grown(1);
        let paveable =
            (Mask::of_cells(size, doorsteps.iter().flatten().copied()) | &decks).grown(1) & &open & &self.area;
        let bridgeable = match self.keep == Keep::All || spare >= Spare::Water {
            true => (self.reading.water.touched() & &self.area) - &free - &paveable - &things - &feet - &solid_art,
            false => Mask::new(size),
        };
        let paveable = paveable | &bridgeable | &free;
        self.strip(&mut canvas, &free, &paveable);
        let redrawn = piled.iter().flat_map(|(copy, _)| &copy.tiles).filter(|&&(_, cell)| self.area.contains(cell));
        redrawn.for_each(|&tile| canvas.erase(tile));

        let is_in_a_lot = |copy: &&&Found| self.is_structure(copy) && leftovers.lots.any_in(copy.area);
        let vacancy = |copy: &&Found| Some(Placed { element: copy.element?, area: copy.area, number: 0 });
        let fixed = Outline::around(&(!free.clone() - &beyond)).0;
        let is_closed = closes || self.is_closed != Some(false);
        let surround = Surround {
            origin: self.canvas.window.origin(),
            area: self.area.clone(),
            sealed: if is_closed { free.clone() & &beyond.grown(1) } else { Mask::new(size) },
            ties: self.ties(&free, &(ways | &anchors), &solid),
            scenery: piled.into_iter().map(|(_, placed)| placed).collect(),
            vacancies: going.iter().filter(is_in_a_lot).filter_map(vacancy).collect(),
            former_middle: middle_of(&gone.buildings),
            map: self.whole(&gone, &staying, &going),
            rim: Rim::new(fixed.clone(), &(Outline::around(&free).0 - &fixed)),
            free,
            paveable,
            bridgeable,
            beyond,
            solid,
            things,
            feet,
            anchors,
            doorsteps,
            elsewhere,
            drawn,
            spare,
        };
        Ok(Clearing { surround: surround.into(), canvas, gone })
    }

    /// The cells under the objects that stay, and the doors that do. It adds the objects that show a tile to `things`.
    fn anchors_and_doors(&self, gone: &Gone, copies: &[&Found], things: &mut Mask) -> (Mask, Vec<Rect>) {
        let (mut anchors, mut doors) = (Mask::new(self.area.size()), Vec::new());
        for Seen { area, meaning, .. } in
            self.objects.iter().filter(|seen| seen.place.is_none_or(|own| !gone.objects.contains(&own)))
        {
            match meaning {
                Meaning::Marker(MarkerKind::Door { .. }) if gone.buildings.iter().any(|own| own.encloses(*area)) => {}
                Meaning::Marker(MarkerKind::Arrival { from, .. }) if gone.maps.contains(from) => {}
                Meaning::Marker(MarkerKind::Element { .. } | MarkerKind::Spot { .. } | MarkerKind::Room { .. }) => {}
                Meaning::Solid(..) | Meaning::OfACopy => {}
                Meaning::Marker(MarkerKind::Door { .. }) => {
                    doors.push(*area);
                    anchors.insert_rect(*area);
                }
                Meaning::Marker(MarkerKind::Spawn { .. } | MarkerKind::Arrival { .. }) => {
                    anchors.insert_rect(area.grown(1))
                }
                Meaning::Spot(true) => things.insert_rect(*area),
                Meaning::Marker(_) | Meaning::Spot(false) => anchors.insert_rect(*area),
            }
        }
        let of_copies = copies.iter().filter(|copy| copy.marker.is_none());
        let of_copies = of_copies
            .filter_map(|copy| Some(self.pack.element(copy.element?).door.as_ref()?.area.moved(copy.area.origin())));
        let unmarked: Vec<Rect> = of_copies.filter(|own| doors.iter().all(|door| !door.overlaps(*own))).collect();
        doors.extend(unmarked);
        doors.retain(|door| self.area.any_in(door.grown(2)) && !self.terrains.is_indoors);
        (anchors & &(self.was_open.clone() | &(self.void.clone() & &self.area)), doors)
    }

    /// The cells that are solid by their tiles or by objects, and those that are by marks which can be taken back.
    fn solid_on(&self, canvas: &Canvas, gone: &Gone) -> [Mask; 2] {
        let mut solid = [Mask::of_cells(self.area.size(), gone.still_solid.iter().copied()), self.forbidding.clone()];
        for layer in canvas.layers.values() {
            let tiles = layer.tiles().filter(|&(_, gid)| layer.role.is_solid || self.dialect.is_solid_tile(gid));
            solid[usize::from(layer.role.is_mask)].extend(tiles.map(|(cell, _)| cell));
        }
        for seen in self.objects.iter().filter(|seen| seen.place.is_none_or(|own| !gone.objects.contains(&own))) {
            if let Meaning::Solid(runs, _) = &seen.meaning {
                runs.iter().for_each(|&run| solid[0].insert_rect(run));
            }
        }
        solid
    }

    /// Takes the terrain and the unseen marks off the cells that are `free`, and the roads off those that are `paveable`.
    fn strip(&self, canvas: &mut Canvas, free: &Mask, paveable: &Mask) {
        for layer in canvas.layers.values_mut() {
            for cell in (layer.occupied() & paveable).cells() {
                let sort = self.sort(layer.tiles[cell], layer);
                let goes = match layer.role.is_mask {
                    true => free.contains(cell),
                    false => sort.is_a_way() || sort.kind().is_some() && free.contains(cell),
                };
                if goes {
                    layer.tiles[cell] = Gid::EMPTY;
                }
            }
        }
    }

    /// For each part of the window that could be walked, a cell of each piece of it that stays and matters.
    fn ties(&self, free: &Mask, needed: &Mask, solid: &Mask) -> Vec<Vec<Cell>> {
        let (size, mut ties) = (free.size(), BTreeMap::<usize, Vec<Cell>>::new());
        let mut parts = crate::grid::Grid::new(size, 0);
        for (number, runs) in self.was_open.regions().into_iter().enumerate() {
            runs.into_iter().for_each(|run| parts.fill(run, number));
        }
        let matters = !self.area.clone() | needed;
        for runs in (((self.was_open.clone() - free) | &(needed.clone() & &self.was_open)) - solid).regions() {
            let cells = || runs.iter().flat_map(|run| run.cells());
            let cell = cells().find(|&cell| matters.contains(cell)).or_else(|| cells().nth(SMALLEST_TIED));
            cell.into_iter().for_each(|cell| ties.entry(parts[cell]).or_default().push(cell));
        }
        ties.into_values().filter(|cells| cells.len() > 1).collect()
    }
}

/// The median column and row, so that a farm far out does not count.
fn middle_of(buildings: &[Rect]) -> Option<Cell> {
    let median = |of: fn(Cell) -> i32| {
        let mut all: Vec<i32> = buildings.iter().map(|area| of(area.centre())).collect();
        all.sort_unstable();
        all.get(all.len() / 2).copied()
    };
    Some(Cell::new(median(|cell| cell.x)?, median(|cell| cell.y)?))
}
