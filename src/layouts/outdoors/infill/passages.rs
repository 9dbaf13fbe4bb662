//! Keeps open the ways across an area, so that nothing that could be walked to is cut off.

use pathfinding::prelude::dijkstra;

use super::super::roadworks::Roadworks;
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Cell, Mask};
use crate::scene::Surround;

/// What a step costs through the forest, and on a bridge or a ramp that is not built yet.
const THROUGH_FOREST: u32 = 6;
const CROSSING: u32 = 30;

/// The cells to add to `open` for each of the ties to hold. Of the cells `shut`, only crossings can be opened.
pub(in super::super) fn between_ties(
    surround: &Surround,
    open: &Mask,
    shut: &Mask,
    works: &Roadworks<'_>,
    control: &Control,
) -> Result<Mask> {
    let (mut open, mut passages) = (open.clone(), Mask::new(surround.size()));
    let clearable = surround.free.clone() - shut - &surround.sealed;
    for cells in &surround.ties {
        let mut joined = open.flood(cells.first().copied());
        for &start in cells {
            if joined.contains(start) {
                continue;
            }
            control.check()?;
            let step = |next: Cell| match () {
                () if open.contains(next) => Some((next, 1)),
                () if clearable.contains(next) => Some((next, THROUGH_FOREST)),
                () => works.crossing_ways.contains(next).then_some((next, CROSSING)),
            };
            let way =
                dijkstra(&start, |cell| cell.neighbours().into_iter().filter_map(step), |&cell| joined.contains(cell));
            let (way, _) = way.ok_or_else(|| surround.no_way("a player", start))?;
            passages.extend(way.iter().copied().filter(|&cell| surround.free.contains(cell)));
            open.extend(way);
            joined = open.flood([start]);
        }
    }
    Ok(passages)
}

/// The cells of `open` that a player can get to from outside the area or from its `roads`; else the largest part.
pub(in super::super) fn reached(surround: &Surround, open: &Mask, roads: &Mask) -> Mask {
    let starts = (!surround.area.clone() | roads | &surround.anchors) & open;
    if starts.is_empty() { open.largest_region() } else { open.flood(starts.runs().map(|run| run.origin())) }
}
