//! Decides which copies, land and floor stay in an area.

use super::copies::Found;
use super::objects::{Meaning, Seen};
use super::site::Site;
use super::things::Leftovers;
use crate::config::Keep;
use crate::conventions::MarkerKind;
use crate::grid::{Cell, Mask, Rect};
use crate::scene::{FACE_ROWS, Spare, Walls};
use crate::tiling::Outline;

/// The cells along the edge of a closed map that stay as they are, and so keep it closed.
const CLOSED_EDGE: i32 = 2;
/// A square has more paved cells than this on each side of its middle, and a street has not.
const SQUARE: i32 = 3;

impl Site<'_> {
    /// The copies on the map's cells `pinned` stay.
    pub fn sparing(mut self, pinned: &[Rect]) -> Self {
        self.pinned = pinned.iter().map(|area| area.moved(Cell::default() - self.canvas.window.origin())).collect();
        self
    }

    pub(super) fn stays(&self, copy: &Found, held: &Mask, leftovers: &Leftovers, spare: Spare) -> bool {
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
            || self.pinned.contains(&copy.area)
            || stands_on(held)
            || spare == Spare::Ways && self.terrains.is_indoors
            // Water that stays keeps its bridges.
            || spare >= Spare::Water && !is_structure && self.touches_water(copy)
            || is_structure && (self.objects.iter().any(leads_elsewhere) || self.was_placed_by_hand(copy))
            // A house makes way for another in its lot.
            || stands_on(&leftovers.held) && !(is_structure && leftovers.lots.any_in(copy.area))
    }

    fn touches_water(&self, copy: &Found) -> bool {
        let corners = |cell: Cell| Rect::new(cell.x, cell.y, 2, 2);
        self.foot(copy).into_iter().any(|cell| self.reading.water.0.any_in(corners(cell)))
    }

    /// A generated building has a marker, but on a map for Reldens.
    fn was_placed_by_hand(&self, copy: &Found) -> bool {
        let has_markers = self.marks.has_objects || !(self.dialect.is_ours || self.marks.has_properties);
        self.keep != Keep::Nothing && has_markers && copy.marker.is_none()
    }

    /// Whether it is scenery that can be drawn anew, in its order among the new.
    pub(super) fn is_piled(&self, copy: &Found) -> bool {
        !self.is_structure(copy) && copy.tiles.iter().all(|(order, _)| self.canvas.layers[order].is_a_pile())
    }

    pub(super) fn markers(&self) -> impl Iterator<Item = (&Seen, &MarkerKind)> {
        self.objects
            .iter()
            .filter_map(|seen| if let Meaning::Marker(kind) = &seen.meaning { Some((seen, kind)) } else { None })
    }

    /// The cells under the user's collision shapes, under locks, and under objects that stand on no plain ground.
    pub(super) fn held_by_objects(&self) -> Mask {
        let mut held = Mask::new(self.area.size());
        let plain = (self.was_open.clone() - &self.reading.water.touched()) | &self.void;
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
    pub(super) fn land_that_stays(&self, spare: Spare) -> Mask {
        let (reading, mut held) = (&self.reading, Mask::new(self.area.size()));
        if self.is_closed == Some(true) {
            held |= &self.off_the_map.grown(CLOSED_EDGE);
        }
        if let Some(paving) = &self.terrains.paving {
            let paved = Outline(reading.drawn.corners(paving));
            let squares = paved.covered().shrunk(SQUARE).grown(SQUARE + 1) & &paved.touched();
            let is_rebuilt = self.keep == Keep::Nothing || self.holds_most_buildings();
            held |= &if is_rebuilt {
                squares.flood((squares.clone() - &self.area).runs().map(Rect::origin))
            } else {
                squares
            };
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

    /// Only then does the area get a heart of its own.
    fn holds_most_buildings(&self) -> bool {
        let shift = Cell::default() - self.canvas.window.origin();
        let copies = self.marks.markers.iter().filter(|own| matches!(own.kind, MarkerKind::Element { .. }));
        let (inside, outside): (Vec<_>, Vec<_>) = copies.partition(|own| self.encloses(own.area.moved(shift)));
        inside.len() > outside.len()
    }

    pub(super) fn walkable_floor(&self) -> Mask {
        let floor = self.terrains.overlays.first().map(|floor| Outline(self.reading.drawn.corners(floor)).covered());
        let floor = floor.unwrap_or(Mask::new(self.area.size())) - &self.void;
        Walls { floor, has_faces: !self.terrains.faces.is_empty(), outside: None }.walkable()
    }

    /// Indoors: the floor on the cells `held`, and that whose walls or faces lie outside the area.
    pub(super) fn floor_that_stays(&self, spare: Spare, held: &Mask) -> Mask {
        let outside = (!self.area.clone()).grown(if spare == Spare::Nothing { 1 } else { 4 });
        let near = (1..=FACE_ROWS).fold(outside.clone(), |all, rows| all | &outside.shifted(0, rows));
        let floor = self.walkable_floor();
        if spare == Spare::Ways || self.keep == Keep::All { floor } else { floor & &(near | held) }
    }

    /// Those across the rim, and those that hold something that play needs.
    pub(super) fn rooms_that_stay(&self) -> Mask {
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
    pub(super) fn elsewhere(&self) -> Mask {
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
}

/// Whether `map` is named as the inside of a house is, which comes and goes with it.
fn is_an_interior(map: &str) -> bool {
    map.rsplit_once("-n").is_some_and(|(_, number)| number.parse::<u32>().is_ok())
}
