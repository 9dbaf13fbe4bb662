//! Where on one scene an entity may stand.

use super::biomes;
use crate::conventions::{MarkerKind, layer};
use crate::grid::{Cell, Grid, Mask, Rect};
use crate::pack::Element;
use crate::placing::candidates::rim;
use crate::scene::{Footing, Scene, ZoneKind};

/// No entity stands this near to where a player appears.
const PEACE: i32 = 2;
/// A passage is blind if it leads on only one way from this far around, and no wider than that.
const BLIND_REACH: i32 = 4;

pub(super) struct Ground {
    /// The cells that a player can cross. Once they are measured, only those that one can get to.
    pub open: Mask,
    /// Those that are in nobody's way and in plain sight, and that no entity has yet.
    pub free: Mask,
    /// For each cell, the steps from the start; none in an endless world.
    pub steps: Option<Grid<u32>>,
    pub spawn: Option<Cell>,
    /// The rooms that have one door.
    blind_rooms: Mask,
    in_rooms: Mask,
}

impl Ground {
    /// Of the cells `part`, if it is a district.
    pub fn of(scene: &Scene, part: Option<Rect>) -> Self {
        let Footing { covered, solid } = Footing::of(scene);
        let (mut open, mut busy, mut spawn) = (covered - &solid, Mask::new(scene.size), None);
        let mut stairs = Mask::new(scene.size);
        for port in scene.ports() {
            open.remove_rect(port.door);
            stairs.insert_rect(port.door.grown(1));
            port.arrival.into_iter().for_each(|(cell, _)| busy.insert_rect(Rect::from(cell).grown(PEACE)));
        }
        for marker in scene.markers(&[]) {
            match marker.kind {
                MarkerKind::Spawn { .. } => {
                    spawn = Some(marker.area.origin());
                    busy.insert_rect(marker.area.grown(PEACE));
                }
                MarkerKind::Room { .. } | MarkerKind::Spot { .. } => {}
                MarkerKind::Key { .. } | MarkerKind::Goal => busy.insert_rect(marker.area),
                _ => busy.insert_rect(marker.area.grown(1)),
            }
        }
        let mut hidden = vec![None; scene.pack().elements.len()];
        for copy in scene.copies.iter().chain(&scene.scenery) {
            let runs = hidden[copy.element.0].get_or_insert_with(|| hidden_by(&scene.pack().elements[copy.element.0]));
            runs.iter().for_each(|run| busy.insert_rect(run.moved(copy.area.origin())));
        }

        let (mut blind_rooms, mut in_rooms) = (Mask::new(scene.size), Mask::new(scene.size));
        for room in scene.zones().iter().filter(|zone| matches!(zone.kind, ZoneKind::Room { .. })).map(|zone| zone.area)
        {
            let mut ring = open.cropped(room.grown(1));
            ring.remove_rect(room.size().rect().moved(Cell::new(1, 1)));
            ring.runs().for_each(|run| busy.insert_rect(run.moved(room.grown(1).origin()).grown(1)));
            in_rooms.insert_rect(room);
            if ring.regions().len() == 1 && !stairs.any_in(room) {
                blind_rooms.insert_rect(room);
            }
        }
        if let Some(part) = part {
            // Its roads lead to those of its neighbours. Its margin is theirs, and may look otherwise there.
            let roads = biomes::cells(scene, biomes::ROAD).unwrap_or_else(|| Mask::new(scene.size));
            open = (open & &Mask::of_rect(scene.size, part)).flood(roads.cells_in(part));
        }
        Self { free: open.clone() - &busy, open, steps: None, spawn, blind_rooms, in_rooms }
    }

    pub fn is_dead_end(&self, cell: Cell) -> bool {
        if self.in_rooms.contains(cell) {
            return self.blind_rooms.contains(cell);
        }
        let window = Rect::from(cell).grown(BLIND_REACH);
        // Two straight ways out settle it for most cells, at a fraction of the cost of a flood.
        let is_clear =
            |(dx, dy): (i32, i32)| (0..=BLIND_REACH).all(|far| self.open.contains(cell.offset(dx * far, dy * far)));
        if [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter(|&way| is_clear(way)).nth(1).is_some() {
            return false;
        }
        let near = self.open.cropped(window).flood([cell - window.origin()]);
        let onward = Mask::of_cells(window.size(), rim(window.size().rect())) & &near;
        onward.count() <= BLIND_REACH as usize && onward.regions().len() <= 1
    }

    /// Whether something on `area` would stop up a gap, a gate or a bridge.
    pub fn is_narrow(&self, area: Rect) -> bool {
        let is_shut = |dx: i32, dy: i32| {
            let (x, y) =
                (if dx > 0 { area.right() } else { area.x + dx }, if dy > 0 { area.bottom() } else { area.y + dy });
            !self.open.any_in(Rect::new(
                x,
                y,
                if dx == 0 { area.width } else { 1 },
                if dy == 0 { area.height } else { 1 },
            ))
        };
        is_shut(-1, 0) && is_shut(1, 0) || is_shut(0, -1) && is_shut(0, 1)
    }
}

/// The cells that `element` draws over a player.
fn hidden_by(element: &Element) -> Vec<Rect> {
    let over = element.layers.iter().filter(|own| own.name.contains(layer::OVER_PLAYER));
    Mask::of_cells(element.size, over.flat_map(|own| own.cells())).runs().collect()
}
