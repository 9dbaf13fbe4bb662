//! Joins anchors into one road network.

use pathfinding::prelude::astar;

use super::{Lane, Site};
use crate::control::Control;
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Direction, Grid, Mask};

/// The code of the error for an anchor that no road can reach. Another seed or a larger map may do better.
pub(crate) const NO_ROUTE: Code = Code::UnreachableAnchor;

/// The cost of one cell of road. The costs below come on top.
const STEP: u32 = 10;
const BEND: u32 = 60;
/// Too near to a piece or the map's edge for the road's full width and its edge tiles.
const CRAMPED: u32 = 6;
const UNDER_A_PIECE: u32 = 80;
/// With a road one or two cells to the side, the two would read as one blob.
const ALONGSIDE_A_ROAD: u32 = 90;

/// Routes the roads of one map.
pub(crate) struct PathConnector<'a> {
    site: &'a Site,
    /// What each cell costs on top of [`STEP`], such as rough ground or straying from the planned streets.
    toll: Option<&'a Grid<u8>>,
    /// How far roads grow to each side.
    reach: i32,
    cramped: Mask,
    control: &'a Control,
}

impl<'a> PathConnector<'a> {
    pub fn new(site: &'a Site, toll: Option<&'a Grid<u8>>, reach: i32, control: &'a Control) -> Self {
        let rim = !Mask::of_rect(site.size(), site.size().rect().grown(-2));
        Self { site, toll, reach, cramped: (rim | &site.covered | &site.off_road).grown(reach.max(1)), control }
    }

    /// `network` with a road to each of `lanes`. The nearest go first, so that each search ends at a road close by.
    pub fn connect(&self, mut network: Mask, mut lanes: Vec<Lane>) -> Result<Mask> {
        let Some(hub) = network.first() else { return Ok(network) };
        let reachable = (!self.site.off_road.clone() | &network).flood([hub]);
        lanes.sort_by_key(|lane| lane.end.distance(hub));
        for lane in lanes {
            self.control.check()?;
            if !lane.cells.iter().any(|&cell| network.contains(cell)) {
                let route = reachable.contains(lane.end).then(|| self.route(&network, &lane)).flatten();
                network.extend(route.ok_or_else(|| no_route(lane.end))?);
            }
            network.extend(lane.cells);
        }
        Ok(network)
    }

    /// `network` grown to its full width, where that leaves no sliver and nothing solid on the road.
    pub fn widen(&self, network: &Mask) -> Mask {
        if self.reach <= 0 {
            return network.clone();
        }
        let hindered = self.site.impassable.grown(1) & &self.site.bodies.grown(1);
        let wide = network.grown(self.reach) - &self.site.off_road - &self.site.covered - &hindered;
        (wide.shrunk(1).grown(1) | network).flood(network.first())
    }

    fn route(&self, network: &Mask, lane: &Lane) -> Option<Vec<Cell>> {
        let target = network.nearest(lane.end)?;
        let onward = |&(cell, heading): &(Cell, Direction)| {
            let [left, right] = heading.sideways();
            [(heading, 0), (left, BEND), (right, BEND)].into_iter().filter_map(move |(way, turn)| {
                let next = cell.step(way);
                Some(((next, way), turn + self.cost(network, next, way)?))
            })
        };
        // Overrating the distance a little breaks the many ties in favour of cells nearer the goal. Where the ground
        // takes a toll, a guess that left it out would make the search sweep far to both sides.
        let guess = if self.toll.is_some() { 2 * STEP } else { STEP + 1 };
        let estimate = |&(cell, heading): &(Cell, Direction)| match network.contains(cell) {
            true => 0,
            false => cell.distance(target) as u32 * guess + BEND * fewest_bends(cell, heading, target),
        };
        let (route, _) = astar(&(lane.end, lane.heading), onward, estimate, |&(cell, _)| network.contains(cell))?;
        Some(route.into_iter().map(|(cell, _)| cell).collect())
    }

    fn cost(&self, network: &Mask, cell: Cell, way: Direction) -> Option<u32> {
        if network.contains(cell) {
            return Some(STEP);
        }
        if !network.size().contains(cell) || self.site.off_road.contains(cell) {
            return None;
        }
        // A gap of one cell between two roads is paved, which must not happen under something solid.
        let is_road = |cell| network.contains(cell) || self.site.roads.contains(cell);
        let is_solid = |cell| self.site.impassable.contains(cell) && self.site.bodies.contains(cell);
        if Direction::ALL.iter().any(|&side| is_solid(cell.step(side)) && is_road(cell.moved(side, 2))) {
            return None;
        }
        let is_alongside =
            way.sideways().iter().any(|&side| (1..=2).any(|far| network.contains(cell.moved(side, far))));
        let extras = [
            (self.cramped.contains(cell), CRAMPED),
            (self.site.covered.contains(cell), UNDER_A_PIECE),
            (is_alongside, ALONGSIDE_A_ROAD),
        ];
        let toll = self.toll.map_or(0, |toll| u32::from(toll[cell]));
        Some(STEP + toll + extras.iter().map(|&(applies, cost)| u32::from(applies) * cost).sum::<u32>())
    }
}

fn fewest_bends(from: Cell, heading: Direction, to: Cell) -> u32 {
    let ((dx, dy), gap) = (heading.delta(), to - from);
    let (ahead, aside) = (gap.x * dx + gap.y * dy, gap.x * dy + gap.y * dx);
    if ahead < 0 { 2 } else { u32::from(aside != 0) }
}

fn no_route(cell: Cell) -> Error {
    Error::invalid(NO_ROUTE, format!("no road can reach the anchor near {cell}"))
        .with_hint("give the elements more clearance, or allow paths in their free space")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn connect(off_road: &str, network: &str, from: (i32, i32)) -> Result<Mask> {
        let mut site = Site::new(Mask::parse(network).size());
        site.off_road = Mask::parse(off_road);
        let lane = Lane::straight(Cell::new(from.0, from.1 - 1), Direction::Down, 1);
        PathConnector::new(&site, None, 0, &Control::default()).connect(Mask::parse(network), vec![lane])
    }

    #[test]
    fn a_road_bends_once_rather_than_climbing_stairs() {
        let roads = connect("..... ..... ..... .....", "..... ..... ..... ....#", (0, 0)).unwrap();
        assert_eq!(roads, Mask::parse("#.... #.... #.... #####"));
    }

    #[test]
    fn a_road_joins_the_one_beside_it_instead_of_following_it() {
        let roads = connect("..... ..... ..... .....", "...#. ...#. ...#. ####.", (1, 0)).unwrap();
        assert_eq!(roads, Mask::parse(".###. ...#. ...#. ####."));
    }

    #[test]
    fn no_road_passes_a_post_that_has_a_road_on_its_other_side() {
        let mut site = Site::new(Mask::parse("... ... ...").size());
        site.off_road = Mask::parse(".#. .#. ...");
        (site.impassable, site.bodies) = (site.off_road.clone(), site.off_road.clone());
        let (control, lane) = (Control::default(), Lane::straight(Cell::new(0, -1), Direction::Down, 1));
        assert!(PathConnector::new(&site, None, 0, &control).connect(Mask::parse("... ..# ..#"), vec![lane]).is_err());
    }

    #[test]
    fn a_cut_off_anchor_is_an_error() {
        assert_eq!(connect("... ### ...", "... ... ..#", (0, 0)).unwrap_err().code(), NO_ROUTE.name());
    }

    #[test]
    fn a_wide_road_stays_out_of_forbidden_cells() {
        let mut site = Site::new(Mask::parse("....... ....... ....... ....... ....... .......").size());
        site.off_road = Mask::parse("##..... ##..... ....... ....... ....... .......");
        let line = Mask::parse("....... ....... ####### ....... ....... .......");
        let wide = PathConnector::new(&site, None, 2, &Control::default()).widen(&line);
        assert_eq!(wide, Mask::parse("..##### ..##### ####### ####### ####### ......."));
    }
}
