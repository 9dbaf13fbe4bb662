//! The roads of one map while they are being laid: where they may run, what that costs, and which are built.

use std::collections::BTreeSet;

use pathfinding::prelude::bfs;

use super::art::Art;
use super::crossings::{self, Crossing};
use super::geography::{Exit, Geography, Rank};
use super::land::Land;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::gather::Gather;
use crate::grid::{Cell, Direction, Grid, Mask, Rect};
use crate::noise::Noise;
use crate::placing::{Approach, RoadSpace, candidates};
use crate::random::Seed;
use crate::stages::{PathConnector, RoadRequest};

/// What a cell costs on top of the ground: on a bridge or a ramp, near the map's edge, and beside another road.
const CROSSING: u8 = 110;
const NEAR_THE_EDGE: u8 = 50;
const ALONGSIDE: u8 = 60;

#[derive(Clone, Copy)]
pub(crate) struct Routers<'a> {
    /// For the country.
    pub winding: &'a dyn PathConnector,
    /// For streets.
    pub straight: &'a dyn PathConnector,
}

/// One way that is looked for.
#[derive(Clone, Copy)]
pub(super) struct Trip<'a> {
    pub from: Cell,
    pub to: Goal<'a>,
    pub is_winding: bool,
    /// How far it may stray from the rectangle between its ends.
    pub margin: i32,
    /// Closed for this trip alone.
    pub avoiding: Rect,
}

#[derive(Clone, Copy)]
pub(super) enum Goal<'a> {
    Cell(Cell),
    /// Whichever of these cells is cheapest to get to.
    Any(&'a Mask),
}

impl<'a> Trip<'a> {
    pub fn winding(from: Cell, to: Goal<'a>, margin: i32) -> Self {
        Self { from, to, is_winding: true, margin, avoiding: Rect::default() }
    }
}

pub(super) struct Roadworks<'a> {
    routers: Routers<'a>,
    seed: Seed,
    control: &'a Control,
    pub closed: Mask,
    pub costs: Grid<u8>,
    pub crossings: Vec<Crossing>,
    /// Their `way`s.
    pub crossing_ways: Mask,
    /// The part of `closed` on which something stands.
    pub occupied: Mask,
    /// What of `built` stays, even if it leads nowhere.
    pub fixed: Mask,
    /// Highways and streets.
    pub roads: Mask,
    /// With `roads`, everything that is built.
    pub built: Mask,
    /// With `built`, the streets that will be built if a house needs them.
    pub planned: Mask,
    /// The drawn roads and doors that no road could be joined to.
    pub dead_ends: Vec<Cell>,
}

impl<'a> Roadworks<'a> {
    pub fn new(
        land: &Land,
        geography: &Geography,
        art: &Art,
        routers: Routers<'a>,
        seed: Seed,
        control: &'a Control,
    ) -> Self {
        let (size, none) = (geography.size, Mask::new(geography.size));
        let mut closed = (land.wet.clone() | &land.cliffs).grown(1) | &!Mask::of_rect(size, geography.inner.grown(1));
        geography.infill.iter().for_each(|infill| closed = infill.closed(land));
        let drawn = geography.surround().map(|own| &own.drawn.roads);
        // Without a bridge to draw, a crossing is a dam, which changes the water.
        let has_bridges = art.bridges.iter().all(|bridge| bridge.element.is_some());
        let room = geography.surround().map(|own| {
            if has_bridges {
                (own.drawn.roads.clone() & &own.area) | &own.free | &own.bridgeable
            } else {
                own.free.clone()
            }
        });
        let fits = |area: Rect| geography.inner.grown(-1).encloses(area) && room.iter().all(|room| room.all_in(area));
        let crossings = crossings::find(land, art, (&closed, drawn), &fits, seed.branch("crossings"));
        let mut costs = Grid::new(size, 0);
        let roughness = Noise::new(seed.branch("roughness"), 9, 1).over(size.rect());
        // Roads wind in the country, round the woods, and run straight through a settlement.
        let width = size.width as usize;
        let rows = roughness.values().chunks(width).zip(land.calm.values().chunks(land.calm.size().width as usize));
        for (costs, (roughness, calm)) in costs.values_mut().chunks_mut(width).zip(rows) {
            for (cost, (rough, calm)) in costs.iter_mut().zip(roughness.iter().zip(calm)) {
                *cost = (12.0 + 30.0 * rough * (1.0 - calm)).clamp(4.0, 70.0) as u8;
            }
        }
        land.woods.covered().runs().for_each(|run| costs.row_mut(run).iter_mut().for_each(|cost| *cost += 7));
        let rings = (-1..5).map(|depth| geography.inner.grown(-depth)).filter(|ring| !ring.is_empty());
        rings
            .flat_map(candidates::rim)
            .filter(|&cell| size.contains(cell))
            .for_each(|cell| costs[cell] += NEAR_THE_EDGE);
        let mut crossing_ways = none.clone();
        for crossing in &crossings {
            // Rails may reach onto dry land.
            closed.insert_rect(crossing.area);
            closed.remove_rect(crossing.way);
            crossing_ways.insert_rect(crossing.way);
            costs.fill(crossing.way, CROSSING);
        }
        geography.exits.iter().for_each(|exit| closed.remove(exit.inner_end()));
        let mut works = Self {
            routers,
            seed,
            control,
            closed,
            costs,
            crossings,
            crossing_ways,
            occupied: none.clone(),
            fixed: none.clone(),
            roads: none.clone(),
            built: none.clone(),
            planned: none,
            dead_ends: Vec::new(),
        };
        geography.surround().into_iter().for_each(|surround| works.take_over(surround));
        works
    }

    /// The cells of the way, with its start and its goal if that is a cell; none if there is no way.
    pub fn route(&self, trip: Trip<'_>) -> Result<Option<Vec<Cell>>> {
        let (Some(goal), whole) = (
            match trip.to {
                Goal::Cell(cell) => Some(cell),
                Goal::Any(cells) => cells.nearest(trip.from),
            },
            self.closed.size().rect(),
        ) else {
            return Ok(None);
        };
        let area = Rect::from(trip.from).union(goal.into()).grown(trip.margin).intersection(whole);
        let (shift, mut space) = (
            Cell::default() - area.origin(),
            RoadSpace { closed: self.closed.cropped(area), ..RoadSpace::new(area.size()) },
        );
        space.closed.insert_rect(trip.avoiding.moved(shift));
        let roads = match trip.to {
            Goal::Cell(cell) => Mask::of_cells(area.size(), [cell + shift]),
            Goal::Any(cells) => cells.cropped(area),
        };
        // A search that fails sweeps all that it can reach, which a flood does many times faster.
        let start = trip.from + shift;
        space.closed.remove(start);
        if ((!space.closed.clone() | &roads).flood([start]) & &roads).is_empty() {
            return Ok(None);
        }
        let request = RoadRequest {
            roads: &roads,
            approaches: &[Approach { cells: vec![start], end: start, heading: Direction::Down }],
            obstacles: &space.kept,
            space: &space,
            extra_cost: Some(&self.costs.cropped(area)),
            reach: 0,
            seed: self.seed.numbered(self.seed.at(trip.from.x, trip.from.y)),
            control: self.control,
        };
        let way = match request.put_to(if trip.is_winding { self.routers.winding } else { self.routers.straight }) {
            Err(error) if error.setback().is_some() => return Ok(None),
            way => way? - &roads,
        };
        let ends = [trip.from].into_iter().chain(matches!(trip.to, Goal::Cell(_)).then_some(goal));
        Ok(Some(way.cells().map(|cell| cell + area.origin()).chain(ends).collect()))
    }

    /// Like [`Roadworks::route`], with ever wider detours.
    pub fn route_somehow(&self, trip: Trip<'_>) -> Result<Option<Vec<Cell>>> {
        [1, 3, 9]
            .into_iter()
            .find_map(|times| self.route(Trip { margin: trip.margin * times, ..trip }).transpose())
            .transpose()
    }

    /// Keeps `cells` for a street, which later ways are drawn to.
    pub fn plan(&mut self, cells: &[Cell]) {
        self.planned.extend(cells.iter().copied());
        for &cell in cells {
            for near in Rect::from(cell).grown(2).intersection(self.costs.size().rect()).cells() {
                self.costs[near] = if self.planned.contains(near) { 0 } else { self.costs[near].max(ALONGSIDE) };
            }
        }
    }

    pub fn build(&mut self, cells: &[Cell], rank: Rank) {
        let mut cells = cells.to_vec();
        if rank == Rank::Highway {
            cells.extend(self.beside(&cells));
            self.fixed.extend(cells.iter().copied());
        }
        self.plan(&cells);
        self.built.extend(cells.iter().copied());
        self.roads.extend(cells.into_iter().filter(|_| rank != Rank::Footpath));
    }

    /// Builds the planned streets that lead from `cells`, a new way, to what is built already.
    pub fn build_up_to(&mut self, cells: &[Cell], rank: Rank) {
        let touched = cells.iter().flat_map(|cell| cell.neighbours()).chain(cells.iter().copied());
        let junctions: Vec<Cell> = touched.filter(|&cell| self.planned.contains(cell)).collect();
        let onward = |cell: &Option<Cell>| -> Vec<Option<Cell>> {
            let next = cell.map_or(junctions.clone(), |cell| cell.neighbours().to_vec());
            next.into_iter().filter(|&cell| self.planned.contains(cell)).map(Some).collect()
        };
        let way = bfs(&None, onward, |cell| cell.is_some_and(|cell| self.built.contains(cell)));
        let street: Vec<Cell> =
            way.into_iter().flatten().flatten().filter(|&cell| !self.built.contains(cell)).collect();
        self.build(&street, rank);
    }

    /// Builds the way of `exit`, and a road from it to the nearest of `goals`.
    pub fn lead_out(&mut self, exit: &Exit, goals: &Mask) -> Result<()> {
        let way = self.route_somehow(Trip::winding(exit.inner_end(), Goal::Any(goals), 16))?.ok_or_else(|| {
            let error = Error::no_route(format!("no road can reach the exit to the {}", exit.side.name()));
            error.at("/exits").with_hint("lower land.cliffs or land.lakes")
        })?;
        self.build(&way, exit.rank);
        let beside = if exit.inward().is_vertical() { Cell::new(1, 0) } else { Cell::new(0, 1) };
        let wider = exit.way.iter().filter(|_| exit.rank == Rank::Highway).map(|&cell| cell + beside);
        let out: Vec<Cell> = exit.way.iter().copied().chain(wider).collect();
        self.build(&out, if exit.rank == Rank::Footpath { Rank::Footpath } else { Rank::Street });
        self.fixed.extend(out);
        Ok(())
    }

    /// Keeps every way off `area` from now on.
    pub fn occupy(&mut self, area: Rect) {
        self.closed.insert_rect(area);
        self.occupied.insert_rect(area);
    }

    pub fn unbuild(&mut self, cell: Cell) {
        [&mut self.built, &mut self.roads, &mut self.planned].into_iter().for_each(|cells| cells.remove(cell));
        self.costs[cell] = ALONGSIDE;
    }

    /// The cells that make `way` two wide.
    fn beside(&self, way: &[Cell]) -> Vec<Cell> {
        let own: BTreeSet<Cell> = way.iter().copied().gather();
        // Widening every cell of a staircase would make a road swell on the diagonal.
        let is_step = |cell: &Cell| {
            let has = |dx, dy| own.contains(&cell.offset(dx, dy));
            has(-1, 0) && !has(1, 0) && has(0, 1) != has(0, -1)
        };
        let wider = way.iter().filter(|cell| !is_step(cell));
        let wider = wider.flat_map(|cell| [(1, 0), (0, 1), (1, 1)].map(|(x, y)| cell.offset(x, y)));
        let is_open = |cell: Cell| !self.closed.contains(cell) && !self.crossing_ways.contains(cell);
        wider.filter(|&cell| self.closed.size().contains(cell) && is_open(cell)).collect()
    }
}
