//! Takes out of an area what goes, and tells the layout what stays.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::canvas::Canvas;
use super::copies::{Found, ObjectPlace};
use super::objects::{Meaning, Seen};
use super::roads::doorstep;
use super::site::Site;
use super::things::Leftovers;
use crate::config::Keep;
use crate::conventions::{MarkerKind, layer};
use crate::error::{Code, Error, Result};
use crate::format::Gid;
use crate::gather::Gather;
use crate::grid::{Cell, Mask, Rect};
use crate::pack::ElementId;
use crate::scene::{FACE_ROWS, Placed, Spare, Surround, Tally, Walls, Whole};
use crate::tiling::{Outline, Rim};

/// The cells along the edge of a closed map that stay as they are, and so keep it closed.
const CLOSED_EDGE: i32 = 2;
/// A patch of open ground that stays inside the area needs no way to it, if it has fewer cells.
const SMALLEST_TIED: usize = 12;

pub(crate) struct Clearing {
    pub surround: Arc<Surround>,
    pub(super) canvas: Canvas,
    pub(super) gone: Gone,
}

#[derive(Default)]
pub(super) struct Gone {
    pub objects: BTreeSet<ObjectPlace>,
    /// The copies that had doors.
    pub buildings: Vec<Rect>,
    /// The maps behind those.
    pub maps: BTreeSet<String>,
    /// The cells that stay solid, though the rectangles that said so are gone.
    pub still_solid: Vec<Cell>,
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
        let mut free = self.area.clone() - &held - &feet;
        free -= &self.roads_at_the_rim(&free);
        if free.is_empty() && spare == Spare::Nothing && self.keep == Keep::All
            || (free.clone() | &self.reading.painted).is_empty()
        {
            let hint = "list its tilesets under `tilesets` and name its ground with terrain.ground, or give an area with \"keep\": \"nothing\"";
            return Err(
                Error::invalid(Code::BadArea, "no cell is empty, or has ground of the config's art").with_hint(hint)
            );
        }

        let gone = self.gone(&going, &free);
        let (anchors, doors) = self.anchors_and_doors(&gone, &staying, &mut things);
        let mut canvas = self.canvas.clone();
        leftovers.gone.iter().chain(going.iter().flat_map(|copy| &copy.tiles)).for_each(|&tile| canvas.erase(tile));
        let solid = (self.solid_on(&canvas, &gone) - &free) | &beyond;
        let (drawn, open) = (self.drawn_around(&free), !solid.clone());
        let ways = drawn.roads.clone() | &drawn.trails;
        let has_road_art = self.terrains.road.is_some() || self.terrains.trail.is_some();
        let doorsteps: Vec<Vec<Cell>> = doors
            .into_iter()
            .filter(|_| has_road_art)
            .filter_map(|door| doorstep(door, (&open, &free), &ways))
            .collect();
        let decks = (leftovers.covered.clone() & &self.reading.water.half_covered() & &open) - &ways.grown(1);
        let paveable =
            ((Mask::of_cells(size, doorsteps.iter().flatten().copied()) | &decks).grown(1) & &open & &self.area)
                | &free;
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

    fn stays(&self, copy: &Found, held: &Mask, leftovers: &Leftovers, spare: Spare) -> bool {
        let stands_on = |cells: &Mask| self.foot(copy).into_iter().any(|cell| cells.contains(cell));
        let leads_elsewhere = |seen: &Seen| match &seen.meaning {
            Meaning::Marker(MarkerKind::Door { map: Some(map), .. }) => {
                copy.area.encloses(seen.area) && !is_an_interior(map)
            }
            _ => false,
        };
        let is_structure = self.is_structure(copy);
        self.keep == Keep::All
            || !self.encloses(copy.extent())
            || stands_on(held)
            || spare == Spare::Ways && self.terrains.is_indoors
            || is_structure && self.objects.iter().any(leads_elsewhere)
            // A house makes way for another in its lot.
            || stands_on(&leftovers.held) && !(is_structure && leftovers.lots.any_in(copy.area))
    }

    /// Whether it is scenery that can be drawn anew, in its order among the new.
    fn is_piled(&self, copy: &Found) -> bool {
        !self.is_structure(copy) && copy.tiles.iter().all(|(order, _)| self.canvas.layers[order].is_a_pile())
    }

    fn markers(&self) -> impl Iterator<Item = (&Seen, &MarkerKind)> {
        self.objects
            .iter()
            .filter_map(|seen| if let Meaning::Marker(kind) = &seen.meaning { Some((seen, kind)) } else { None })
    }

    /// The cells under the user's collision shapes, under locks, and under objects that stand on no plain ground.
    fn held_by_objects(&self) -> Mask {
        let mut held = Mask::new(self.area.size());
        let plain = self.was_open.clone() - &self.reading.water.touched() | &self.void;
        for Seen { area, meaning, .. } in &self.objects {
            match meaning {
                Meaning::Solid(runs, is_generated) if !(*is_generated && self.encloses(*area)) => {
                    runs.iter().for_each(|&run| held.insert_rect(run));
                }
                Meaning::Marker(MarkerKind::Lock { .. } | MarkerKind::OneWay { .. } | MarkerKind::Secret) => {
                    held.insert_rect(area.grown(2));
                }
                Meaning::Marker(MarkerKind::Spawn { .. } | MarkerKind::Key { .. } | MarkerKind::Goal)
                | Meaning::Spot(_)
                    if self.terrains.is_indoors || !plain.all_in(*area) =>
                {
                    held.insert_rect(*area);
                }
                _ => {}
            }
        }
        held - &self.void
    }

    /// Outdoors: the terrain that is to be spared, and the edge of a closed map.
    fn land_that_stays(&self, spare: Spare) -> Mask {
        let (reading, mut held) = (&self.reading, Mask::new(self.area.size()));
        if self.is_closed == Some(true) {
            held |= &self.off_the_map.grown(CLOSED_EDGE);
        }
        if spare >= Spare::Water {
            held |= &reading.water.touched();
        }
        if spare >= Spare::Ways || self.keep == Keep::All {
            held |= &reading.drawn.networks;
        }
        if self.keep == Keep::All {
            let verges = Outline(reading.road_corners.clone()).touched() - &reading.water.touched();
            held = held | &(reading.painted.clone() - &verges) | &!self.was_open.clone();
        }
        held - &self.void
    }

    fn walkable_floor(&self) -> Mask {
        let floor = self.terrains.overlays.first().map(|floor| Outline(self.reading.drawn.corners(floor)).covered());
        let floor = floor.unwrap_or(Mask::new(self.area.size())) - &self.void;
        Walls { floor, has_faces: !self.terrains.faces.is_empty(), outside: None }.walkable()
    }

    /// Indoors: the floor on the cells `held`, and that whose walls or faces lie outside the area.
    fn floor_that_stays(&self, spare: Spare, held: &Mask) -> Mask {
        let outside = (!self.area.clone()).grown(if spare == Spare::Nothing { 1 } else { 4 });
        let near = (1..=FACE_ROWS).fold(outside.clone(), |all, rows| all | &outside.shifted(0, rows));
        let floor = self.walkable_floor();
        if spare == Spare::Ways || self.keep == Keep::All { floor } else { floor & &(near | held) }
    }

    /// Those across the rim, and those that hold something that play needs.
    fn rooms_that_stay(&self) -> Mask {
        let is_needed = |kind: &MarkerKind| {
            use MarkerKind::{Arrival, Door, Goal, Key, Spawn};
            matches!(kind, Spawn { .. } | Key { .. } | Goal | Door { map: Some(_), .. } | Arrival { .. })
        };
        let mut rooms = Mask::new(self.area.size());
        for (Seen { area, .. }, _) in self.markers().filter(|(_, kind)| matches!(kind, MarkerKind::Room { .. })) {
            let is_needed = self.markers().any(|(other, kind)| is_needed(kind) && area.overlaps(other.area));
            let with_walls = area.union(area.moved(Cell::new(0, -FACE_ROWS))).grown(1);
            if is_needed || !self.encloses(with_walls) || !self.terrains.is_indoors {
                rooms.insert_rect(*area);
            }
        }
        rooms
    }

    /// Indoors: the floor that locks or one-way doors part from most of the area's.
    fn elsewhere(&self) -> Mask {
        let (window, mut open) = (self.canvas.window, Mask::clone(&self.all_open));
        let is_barrier = |kind: &MarkerKind| {
            matches!(kind, MarkerKind::Lock { .. } | MarkerKind::OneWay { .. } | MarkerKind::Secret)
        };
        let barriers: Vec<Rect> =
            self.marks.markers.iter().filter(|own| is_barrier(&own.kind)).map(|own| own.area).collect();
        if barriers.is_empty() || !self.terrains.is_indoors {
            return Mask::new(window.size());
        }
        barriers.into_iter().for_each(|area| open.remove_rect(area));
        let near = open.cropped(window);
        let start = (near.clone() & &self.area)
            .largest_region()
            .first()
            .or_else(|| near.nearest(window.size().rect().centre()));
        self.was_open.clone() - &open.flood(start.map(|cell| cell + window.origin())).cropped(window)
    }

    fn gone(&self, copies: &[&Found], free: &Mask) -> Gone {
        let mut gone = Gone { objects: copies.iter().filter_map(|copy| copy.marker).gather(), ..Gone::default() };
        gone.buildings = copies.iter().filter(|copy| self.is_structure(copy)).map(|copy| copy.area).collect();
        for (seen, kind) in self.markers().filter(|(seen, _)| gone.buildings.iter().any(|own| own.encloses(seen.area)))
        {
            if let MarkerKind::Door { map, .. } = kind {
                gone.objects.extend(seen.place);
                gone.maps.extend(map.clone());
            }
        }
        for Seen { place, area, meaning } in self.objects.iter().filter(|_| self.keep != Keep::All) {
            let goes = match meaning {
                Meaning::Marker(MarkerKind::Arrival { from, .. }) => gone.maps.contains(from),
                Meaning::Marker(MarkerKind::Entity { .. }) => free.all_in(*area),
                Meaning::Marker(MarkerKind::Room { .. }) => {
                    (self.walkable_floor() - free).cells_in(area.intersection(free.size().rect())).next().is_none()
                        && self.encloses(*area)
                }
                Meaning::OfACopy => copies.iter().any(|copy| copy.area.contains(area.centre())),
                Meaning::Solid(runs, true) if self.encloses(*area) => {
                    gone.still_solid
                        .extend(runs.iter().flat_map(|run| run.cells()).filter(|&cell| !free.contains(cell)));
                    true
                }
                _ => false,
            };
            gone.objects.extend(place.filter(|_| goes));
        }
        gone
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

    fn solid_on(&self, canvas: &Canvas, gone: &Gone) -> Mask {
        let mut solid = self.forbidding.clone();
        for layer in canvas.layers.values() {
            solid.extend(
                layer
                    .tiles()
                    .filter(|&(_, gid)| layer.role.is_solid || self.dialect.is_solid_tile(gid))
                    .map(|(cell, _)| cell),
            );
        }
        for seen in self.objects.iter().filter(|seen| seen.place.is_none_or(|own| !gone.objects.contains(&own))) {
            if let Meaning::Solid(runs, _) = &seen.meaning {
                runs.iter().for_each(|&run| solid.insert_rect(run));
            }
        }
        solid.extend(gone.still_solid.iter().copied());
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

    fn whole(&self, gone: &Gone, staying: &[&Found], going: &[&Found]) -> Whole {
        let (mut copies, mut entities) = (BTreeMap::<ElementId, Tally>::new(), BTreeMap::<String, usize>::new());
        let (mut spawn, mut numbers) = (None, BTreeSet::new());
        let origin = self.canvas.window.origin();
        let went: Vec<Rect> =
            going.iter().filter(|copy| copy.marker.is_some()).map(|copy| copy.area.moved(origin)).collect();
        for marker in &self.marks.markers {
            match &marker.kind {
                MarkerKind::Element { name, index } if !went.contains(&marker.area) => {
                    let Some(tally) = self.pack.find_element(name).map(|id| copies.entry(id).or_default()) else {
                        continue;
                    };
                    tally.staying += 1;
                    tally.numbers.insert(*index);
                }
                MarkerKind::Door { map: Some(map), .. } if !gone.maps.contains(map) => _ = numbers.insert(map.as_str()),
                MarkerKind::Entity { name, .. } => *entities.entry(name.clone()).or_default() += 1,
                MarkerKind::Spawn { .. } => spawn = spawn.or(Some(marker.area.origin())),
                _ => {}
            }
        }
        for (seen, kind) in self.markers().filter(|(seen, _)| seen.place.is_some_and(|own| gone.objects.contains(&own)))
        {
            if let (MarkerKind::Entity { name, .. }, Some(_)) = (kind, seen.place) {
                entities.entry(name.clone()).and_modify(|count| *count = count.saturating_sub(1));
            }
        }
        staying
            .iter()
            .filter(|copy| copy.marker.is_none())
            .filter_map(|copy| copy.element)
            .for_each(|id| copies.entry(id).or_default().staying += 1);
        going.iter().filter_map(|copy| copy.element).for_each(|id| copies.entry(id).or_default().gone += 1);
        // An interior is named by its copy's number, also where no marker says that.
        for &element in &self.terrains.structures {
            let own = numbers
                .iter()
                .filter_map(|map| map.rsplit_once("-n"))
                .filter(|(start, _)| start.ends_with(&self.pack.element(element).name));
            copies.entry(element).or_default().numbers.extend(own.filter_map(|(_, number)| number.parse::<u32>().ok()));
        }
        let path = self.map.tile_layers().find(|(own, _)| own.name == layer::PATH);
        Whole {
            open: Arc::clone(&self.all_open),
            spawn,
            has_roads: path.is_some_and(|(_, cells)| !cells.is_empty()) || !self.reading.drawn.networks.is_empty(),
            is_counted: self.marks.has_objects || !self.dialect.is_ours,
            copies,
            entities,
        }
    }
}

/// Whether `map` is named as the inside of a house is, which comes and goes with it.
fn is_an_interior(map: &str) -> bool {
    map.rsplit_once("-n").is_some_and(|(_, number)| number.parse::<u32>().is_ok())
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
