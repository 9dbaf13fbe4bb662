//! Where roads run.

use pathfinding::prelude::astar;

use super::Standard;
use crate::control::Control;
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Direction, Grid, Mask};
use crate::order_by::OrderBy;
use crate::placing::{Approach, RoadSpace};
use crate::random::{Random, Seed};

/// The cost of one cell of road. The costs below come on top.
const STEP: u32 = 10;
const BEND: u32 = 60;
/// Too near to a piece or the map's edge for the road's full width and its edge tiles.
const CRAMPED: u32 = 6;
const UNDER_A_PIECE: u32 = 80;
/// With a road one or two cells to the side, the two would read as one blob.
const ALONGSIDE_A_ROAD: u32 = 90;

/// Joins doors, gates and squares into one network of roads.
pub trait PathConnector: Send + Sync {
    /// The cells of roads, one cell wide, that join every stop to the request's roads by steps in four directions.
    /// The layout widens them and gives them edges. If a stop is left out, the map is laid out anew.
    fn connect(&self, request: &RoadRequest<'_>) -> Result<Mask>;
}

/// What a [`PathConnector`] is asked.
#[derive(Clone, Copy, Debug)]
pub struct RoadRequest<'a> {
    pub(crate) roads: &'a Mask,
    pub(crate) approaches: &'a [Approach],
    pub(crate) space: &'a RoadSpace,
    /// What is solid of the placed pieces.
    pub(crate) obstacles: &'a Mask,
    /// What each cell costs on top of [`STEP`], such as rough ground or straying from the planned streets.
    pub(crate) extra_cost: Option<&'a Grid<u8>>,
    /// How far the roads will grow to each side.
    pub(crate) reach: i32,
    pub(crate) seed: Seed,
    pub(crate) control: &'a Control,
}

impl RoadRequest<'_> {
    /// The road to start from, such as a square or the stub at the entrance. It has the map's size.
    pub fn roads(&self) -> &Mask {
        self.roads
    }

    /// The cells that the roads must reach. The short way from each to its door is added afterwards.
    pub fn stops(&self) -> impl Iterator<Item = Cell> {
        self.approaches.iter().map(|approach| approach.end)
    }

    /// Whether a road may run over `cell`. None may outside the map.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.roads.contains(cell) || self.roads.size().contains(cell) && !self.space.closed.contains(cell)
    }

    /// How much the layout would rather that roads kept off `cell`, because of rough ground, water to bridge or a plan
    /// of streets. A cell of road on easy ground counts as 10, and this comes on top.
    pub fn extra_cost(&self, cell: Cell) -> u32 {
        self.extra_cost.and_then(|costs| costs.get(cell)).map_or(0, u32::from)
    }

    /// Chance for the roads of this map.
    pub fn random(&self) -> Random {
        self.seed.stream("routes")
    }

    /// The whole network, with the approaches.
    pub(crate) fn put_to(&self, stage: &dyn PathConnector) -> Result<Mask> {
        let mut network = self.roads.clone();
        if network.is_empty() {
            return Ok(network);
        }
        let routes = stage.connect(self)?.cropped(network.size().rect()) | &network;
        self.approaches.iter().for_each(|approach| network.extend(approach.cells.iter().copied()));
        let joined = (routes.clone() | &network).flood(self.roads.runs().map(|run| run.origin()));
        if let Some(stop) = self.stops().find(|&stop| !joined.contains(stop)) {
            return Err(no_route(stop));
        }
        match ((routes.clone() - &network) & &self.space.closed).first() {
            Some(cell) => Err(Error::invalid(Code::BadScene, format!("the PathConnector leads a road over {cell}"))
                .with_hint("keep to the cells for which is_open is true")),
            None => Ok(network | &routes),
        }
    }
}

impl PathConnector for Standard {
    /// The nearest stops go first, so that each search ends at a road close by.
    fn connect(&self, request: &RoadRequest<'_>) -> Result<Mask> {
        let (mut network, space) = (request.roads.clone(), request.space);
        let Some(hub) = network.first() else { return Ok(network) };
        let rim = !Mask::of_rect(network.size(), network.size().rect().grown(-2));
        let router = Router { request, cramped: (rim | &space.covered | &space.closed).grown(request.reach.max(1)) };
        let reachable = (!space.closed.clone() | &network).flood([hub]);
        let mut approaches: Vec<&Approach> = request.approaches.iter().collect();
        approaches.order_by(|approach| approach.end.distance(hub));
        for approach in approaches {
            request.control.check()?;
            if !approach.cells.iter().any(|&cell| network.contains(cell)) {
                let route = reachable.contains(approach.end).then(|| router.route(&network, approach)).flatten();
                network.extend(route.ok_or_else(|| no_route(approach.end))?);
            }
            network.extend(approach.cells.iter().copied());
        }
        Ok(network)
    }
}

/// Finds the cheapest way from one approach to the roads so far.
struct Router<'a> {
    request: &'a RoadRequest<'a>,
    cramped: Mask,
}

impl Router<'_> {
    fn route(&self, network: &Mask, approach: &Approach) -> Option<Vec<Cell>> {
        let target = network.nearest(approach.end)?;
        let onward = |&(cell, heading): &(Cell, Direction)| {
            let [left, right] = heading.sideways();
            [(heading, 0), (left, BEND), (right, BEND)].into_iter().filter_map(move |(way, turn)| {
                let next = cell.step(way);
                Some(((next, way), turn + self.cost(network, next, way)?))
            })
        };
        // Overrating the distance a little breaks the many ties in favour of cells nearer the goal. Where the ground
        // costs extra, a guess that left it out would make the search sweep far to both sides.
        let guess = if self.request.extra_cost.is_some() { 2 * STEP } else { STEP + 1 };
        let estimate = |&(cell, heading): &(Cell, Direction)| match network.contains(cell) {
            true => 0,
            false => cell.distance(target) as u32 * guess + BEND * fewest_bends(cell, heading, target),
        };
        let (route, _) =
            astar(&(approach.end, approach.heading), onward, estimate, |&(cell, _)| network.contains(cell))?;
        Some(route.into_iter().map(|(cell, _)| cell).collect())
    }

    fn cost(&self, network: &Mask, cell: Cell, way: Direction) -> Option<u32> {
        if network.contains(cell) {
            return Some(STEP);
        }
        let RoadRequest { space, obstacles, extra_cost, .. } = self.request;
        if !network.size().contains(cell) || space.closed.contains(cell) {
            return None;
        }
        // A gap of one cell between two roads is paved, which must not happen under something solid.
        let is_road = |cell| network.contains(cell) || space.kept.contains(cell);
        if Direction::ALL.iter().any(|&side| obstacles.contains(cell.step(side)) && is_road(cell.moved(side, 2))) {
            return None;
        }
        let is_alongside =
            way.sideways().iter().any(|&side| (1..=2).any(|far| network.contains(cell.moved(side, far))));
        let extras = [
            (self.cramped.contains(cell), CRAMPED),
            (space.covered.contains(cell), UNDER_A_PIECE),
            (is_alongside, ALONGSIDE_A_ROAD),
        ];
        let of_ground = extra_cost.map_or(0, |cost| u32::from(cost[cell]));
        Some(STEP + of_ground + extras.iter().map(|&(applies, cost)| u32::from(applies) * cost).sum::<u32>())
    }
}

fn fewest_bends(from: Cell, heading: Direction, to: Cell) -> u32 {
    let ((dx, dy), gap) = (heading.delta(), to - from);
    let (ahead, aside) = (gap.x * dx + gap.y * dy, gap.x * dy + gap.y * dx);
    if ahead < 0 { 2 } else { u32::from(aside != 0) }
}

fn no_route(cell: Cell) -> Error {
    Error::no_route(format!("no road can reach the anchor near {cell}"))
        .with_hint("give the elements more clearance, or allow paths in their free space")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is `closed` is a solid piece if `is_solid`. The stop lies at `from`.
    fn connect_with(
        stage: &dyn PathConnector,
        closed: &str,
        is_solid: bool,
        roads: &str,
        from: (i32, i32),
    ) -> Result<Mask> {
        let (roads, closed) = (&Mask::parse(roads), Mask::parse(closed));
        let request = RoadRequest {
            roads,
            approaches: &[Approach::straight(Cell::new(from.0, from.1 - 1), Direction::Down, 1)],
            obstacles: &if is_solid { closed.clone() } else { Mask::new(roads.size()) },
            space: &RoadSpace { closed, ..RoadSpace::new(roads.size()) },
            extra_cost: None,
            reach: 0,
            seed: Seed(0),
            control: &Control::default(),
        };
        request.put_to(stage)
    }

    fn connect(closed: &str, roads: &str, from: (i32, i32)) -> Result<Mask> {
        connect_with(&Standard, closed, false, roads, from)
    }

    #[test]
    fn any_stage_must_reach_every_stop_over_open_cells() {
        struct Fixed(&'static str);
        impl PathConnector for Fixed {
            fn connect(&self, _: &RoadRequest<'_>) -> Result<Mask> {
                Ok(Mask::parse(self.0))
            }
        }
        let with = |routes| connect_with(&Fixed(routes), ".#. ...", false, "..# ...", (0, 0));
        assert_eq!(with("#.. ###"), Ok(Mask::parse("#.# ###")));
        assert!(with("... ..#").unwrap_err().setback().is_some());
        assert!(with("##. ...").unwrap_err().is(Code::BadScene));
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
        assert!(connect_with(&Standard, ".#. .#. ...", true, "... ..# ..#", (0, 0)).is_err());
    }

    #[test]
    fn a_cut_off_anchor_is_an_error() {
        assert_eq!(connect("... ### ...", "... ... ..#", (0, 0)).unwrap_err().code(), "unreachable-anchor");
    }
}
