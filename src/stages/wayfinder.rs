//! The `PathConnector` of open country. It searches flat arrays, so it suits many requests on small parts of a map.

use std::collections::BinaryHeap;

use super::path_connector::{PathConnector, RoadRequest};
use crate::error::Result;
use crate::grid::{Cell, Grid, Mask};

const STEP: u32 = 10;
/// Straight steps first. A diagonal one becomes two of them, so a diagonal is an even staircase.
const STEPS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];
const UNSEEN: u8 = u8::MAX;
/// As the cost of a cell, which no way to it can beat.
const DONE: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wayfinder {
    /// Follows the cheapest ground in eight directions.
    Winding,
    /// Keeps to rows and columns, and bends seldom.
    Straight,
}

impl PathConnector for Wayfinder {
    fn connect(&self, request: &RoadRequest<'_>) -> Result<Mask> {
        let mut network = request.roads.clone();
        for stop in request.stops() {
            request.control.check()?;
            let route = self.route(request, &network, stop);
            network.extend(route.into_iter().flatten());
        }
        Ok(network)
    }
}

impl Wayfinder {
    fn route(self, request: &RoadRequest<'_>, network: &Mask, from: Cell) -> Option<Vec<Cell>> {
        let (size, target, open) = (network.size(), network.nearest(from)?, !request.space.closed.clone() | network);
        let (steps, bend) = if self == Self::Winding { (&STEPS[..], 15) } else { (&STEPS[..4], 90) };
        // The guess is what usual ground costs. Less would find the same ways, but sweep far to both sides.
        let guess = |cell: Cell| {
            let (dx, dy) = (cell.x.abs_diff(target.x), cell.y.abs_diff(target.y));
            if self == Self::Winding { 19 * dx.max(dy) + 8 * dx.min(dy) } else { 26 * (dx + dy) }
        };
        let (mut costs, mut came_by) = (Grid::new(size, u32::MAX), Grid::new(size, UNSEEN));
        // One number is quicker to order than two. The cheapest comes first, and of those the last cell.
        let entry = |cost: u32, cell: Cell| u64::from(!cost) << 32 | size.index(cell) as u64;
        let mut pending = BinaryHeap::from([entry(guess(from), from)]);
        costs[from] = DONE + 1;
        while let Some(first) = pending.pop() {
            let cell = size.cell(first as u32 as usize);
            if network.contains(cell) {
                return Some(trace(cell, &came_by, network, request));
            }
            let (so_far, heading) = (std::mem::replace(&mut costs[cell], DONE), came_by[cell]);
            if so_far == DONE {
                continue;
            }
            let is_open = [0, 1, 2, 3].map(|way| open.contains(cell.offset(STEPS[way].0, STEPS[way].1)));
            for (way, &(dx, dy)) in (0..).zip(steps) {
                let (next, is_diagonal) = (cell.offset(dx, dy), way >= 4);
                let can_step = match is_diagonal {
                    true => is_open[usize::from(dx < 0)] && is_open[2 + usize::from(dy < 0)] && open.contains(next),
                    false => is_open[usize::from(way)],
                };
                if !can_step || costs[next] <= so_far {
                    continue;
                }
                let ground = STEP + request.extra_cost(next);
                let turn = if heading == way || heading == UNSEEN { 0 } else { bend };
                let cost = so_far + turn + if is_diagonal { ground * 3 / 2 } else { ground };
                if cost < costs[next] {
                    (costs[next], came_by[next]) = (cost, way);
                    pending.push(entry(cost + guess(next), next));
                }
            }
        }
        None
    }
}

fn trace(mut cell: Cell, came_by: &Grid<u8>, network: &Mask, request: &RoadRequest<'_>) -> Vec<Cell> {
    let mut route = vec![cell];
    while let Some(&(dx, dy)) = STEPS.get(usize::from(came_by[cell])) {
        let (before, corners) = (cell.offset(-dx, -dy), [cell.offset(-dx, 0), cell.offset(0, -dy)]);
        // A corner that is road already, or else the upper one whichever way the road is walked,
        // so that two roads on one diagonal agree.
        let corner = corners
            .into_iter()
            .min_by_key(|&corner| (!network.contains(corner), request.extra_cost(corner) > 0, corner.y));
        route.extend(corner.filter(|_| dx != 0 && dy != 0).into_iter().chain([before]));
        cell = before;
    }
    route
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::control::Control;
    use crate::grid::Direction;
    use crate::placing::{Approach, RoadSpace};
    use crate::random::Seed;

    fn connect(stage: Wayfinder, closed: &str) -> Result<Mask> {
        let (roads, start) = (&Mask::parse(".... .... .... ...#"), Cell::default());
        let request = RoadRequest {
            roads,
            approaches: &[Approach { cells: vec![start], end: start, heading: Direction::Down }],
            space: &RoadSpace { closed: Mask::parse(closed), ..RoadSpace::new(roads.size()) },
            obstacles: &Mask::new(roads.size()),
            extra_cost: None,
            reach: 0,
            seed: Seed(0),
            control: &Control::default(),
        };
        request.put_to(&stage)
    }

    #[test]
    fn a_country_road_climbs_even_stairs_and_a_street_bends_once() {
        assert_eq!(connect(Wayfinder::Winding, ".... .... .... ...."), Ok(Mask::parse("##.. .##. ..## ...#")));
        assert_eq!(connect(Wayfinder::Straight, "...# .... .... ...."), Ok(Mask::parse("#... #... #... ####")));
        assert!(connect(Wayfinder::Winding, "..#. .#.. #... ....").is_err());
    }
}
