//! Where on a painted plan a player can stand.

use crate::conventions::reldens::arrival_body;
use crate::conventions::{MarkerKind, layer};
use crate::error::{Error, Result};
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Direction, Mask, Size};
use crate::pipeline::{NO_ROOM, candidates};
use crate::world::Plan;

/// The unseen wall between what is drawn and the void, on a map without ground.
const SEAL: &str = "collisions-void";

pub(super) struct Footing {
    drawn: Mask,
    /// Drawn, and neither solid nor a door.
    open: Mask,
    doors: Mask,
    tile_size: Size,
}

impl Footing {
    pub fn of(plan: &Plan) -> Self {
        let (mut drawn, mut shut) = (Mask::new(plan.size), Mask::new(plan.size));
        for (layer, cells) in plan.below.iter().chain(&plan.above).filter_map(|layer| Some((layer, layer.cells()?))) {
            *if layer.name.contains(layer::COLLISIONS) { &mut shut } else { &mut drawn } |= &cells.occupied();
        }
        for (cell, name) in plan.element_tiles() {
            if name.contains(layer::COLLISIONS) { &mut shut } else { &mut drawn }.insert(cell);
        }
        drawn |= &shut;
        let mut doors = Mask::new(plan.size);
        let marked = plan.markers.iter().filter(|marker| matches!(marker.kind, MarkerKind::Door { .. }));
        marked.for_each(|door| doors.insert_rect(door.area));
        Self { open: drawn.clone() - &shut - &doors, drawn, doors, tile_size: plan.pack.sheet.tileset.tile_size }
    }

    /// A spawn near the middle of the map: on `roads` or within reach of them if there are any, else in the largest open region.
    pub fn open_ground(&self, roads: &Mask) -> Result<(Cell, Direction)> {
        let whole = self.open.size().rect();
        let has_room = |cell: &Cell| self.open.all_in(arrival_body(*cell, Direction::Down, self.tile_size));
        let within = |region: &Mask| {
            candidates::outward(whole, region.nearest(whole.centre())?)
                .filter(|&cell| region.contains(cell))
                .find(has_room)
        };
        let cell = within(roads)
            .or_else(|| within(&self.open.flood(roads.cells())))
            .or_else(|| within(&self.open.largest_region()));
        cell.map(|cell| (cell, Direction::Down)).ok_or_else(|| {
            Error::invalid(NO_ROOM, "the map has no open ground on which a player could start")
                .with_hint("enlarge it, or give it an entrance with mainPathSize")
        })
    }

    /// Keeps a player who starts at `spawn` from stepping into the void, or off the map but through a door.
    pub fn seal(&self, spawn: Cell, tile: Gid) -> Layer {
        let (reached, size) = ((self.open.clone() | &self.doors).flood([spawn]), self.open.size());
        let at_the_edge = (reached.clone() & &self.open) - &Mask::of_rect(size, size.rect().grown(-1));
        let beyond = (reached.grown(1) - &self.drawn) | &at_the_edge;
        Layer {
            opacity: 0.0,
            ..Layer::of_tiles(SEAL, Cells::sparse(beyond.size(), beyond.cells().map(|cell| (cell, tile))))
        }
    }
}
