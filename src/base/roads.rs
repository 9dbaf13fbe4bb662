//! What stays of the roads in an area, and where new ones must start.

use pathfinding::prelude::bfs;

use super::site::Site;
use crate::grid::{Cell, Mask, Rect};
use crate::scene::Drawn;
use crate::tiling::Outline;

/// A door whose way is longer before it gets to free ground is none of the area's.
const LONGEST_DOORSTEP: i32 = 4;

impl Site<'_> {
    /// The cells of road that a tile outside `free` shows the edge of, and that therefore stay.
    pub(super) fn roads_at_the_rim(&self, free: &Mask) -> Mask {
        let fixed = Outline::around(&(!free.clone() - &self.void)).0;
        Outline(fixed & &self.reading.road_corners).touched() & &self.reading.drawn.roads
    }

    /// The terrain as it was, with only the roads that stay if `free` is cleared, and the cells that they lead into.
    pub(super) fn drawn_around(&self, free: &Mask) -> Drawn {
        let (mut drawn, fixed) = (self.reading.drawn.clone(), Outline::around(&(!free.clone() - &self.void)).0);
        (drawn.roads, drawn.trails) = (drawn.roads - free, drawn.trails - free);
        let steps = self.reading.trail_steps.iter().filter(|&&[from, to]| !free.contains(from) && free.contains(to));
        drawn.trails.extend(steps.map(|&[_, to]| to));
        // Where the area was empty, a road breaks off with no cell of its own there.
        let broken = Outline(fixed.clone() & &self.reading.road_corners).half_covered() & free & &self.void;
        let whole = broken.clone() - &Outline(fixed - &self.reading.road_corners).touched();
        let ends = (broken - &whole.grown(1)) | &whole;
        drawn.roads |= &(ends
            & &(drawn.roads.shifted(1, 0)
                | &drawn.roads.shifted(-1, 0)
                | &drawn.roads.shifted(0, 1)
                | &drawn.roads.shifted(0, -1)));
        drawn
    }
}

/// The cells from `door` to the first of `free`, over those that are `open`; none if one of `ways` comes first.
pub(super) fn doorstep(door: Rect, (open, free): (&Mask, &Mask), ways: &Mask) -> Option<Vec<Cell>> {
    let near = door.grown(LONGEST_DOORSTEP);
    let onward = |cell: &Option<Cell>| -> Vec<Option<Cell>> {
        let from = cell.map_or_else(|| door.cells().collect(), |cell| vec![cell]);
        // Doors face south.
        let next = from.into_iter().flat_map(|cell| [(0, 1), (1, 0), (-1, 0), (0, -1)].map(|(x, y)| cell.offset(x, y)));
        next.filter(|&cell| near.contains(cell) && !door.contains(cell) && open.contains(cell)).map(Some).collect()
    };
    if ways.any_in(door) {
        return None;
    }
    let way = bfs(&None, onward, |cell| cell.is_some_and(|cell| free.contains(cell) || ways.contains(cell)))?;
    let way: Vec<Cell> = way.into_iter().flatten().collect();
    Some(way).filter(|way| way.iter().all(|&cell| !ways.contains(cell)))
}
