//! The street plan of a settlement. It does not depend on how many houses there are, and a lane is built only where
//! one needs it.

use super::geography::{Geography, Rank};
use super::land::Land;
use super::roadworks::{Goal, Roadworks, Trip};
use super::rules::OutdoorRules;
use super::scatter_rules::Plant;
use crate::config::Plan;
use crate::error::{Error, Result};
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::noise::unit;
use crate::order_by::OrderBy;
use crate::placing::candidates;
use crate::random::{Random, Seed};
use crate::scene::Placed;

/// Roads nearer to each other than this leave no room for a house between them.
const LEAST_APART: i32 = 5;
/// No lane gets a bridge or a ramp of its own this near to another.
const CROSSINGS_APART: i32 = 26;

/// What a settlement is built around.
pub(super) struct Heart {
    pub middle: Cell,
    pub square: Option<Rect>,
    pub green: Mask,
    /// What stands on the square or the green.
    pub centrepiece: Option<Placed>,
    /// The cells of each planned lane.
    pub lanes: Vec<Vec<Cell>>,
    /// Where its main streets end, and which way they point.
    ends: Vec<(Direction, Cell)>,
}

pub(super) struct StreetPlanner<'a, 'b> {
    pub rules: &'a OutdoorRules<'a>,
    pub geography: &'a Geography,
    pub land: &'a Land,
    pub works: &'a mut Roadworks<'b>,
    pub seed: Seed,
}

impl StreetPlanner<'_, '_> {
    /// Builds the main roads, and plans the lanes.
    pub fn lay_out(mut self, plan: Plan) -> Result<Heart> {
        let mut random = self.seed.stream("heart");
        let mut heart = match plan {
            _ if self.geography.infill.iter().any(|infill| infill.is_annex) => self.heart_at(self.geography.centre),
            Plan::Crossroads => self.square(Size::new(4, 4), &mut random)?,
            Plan::Walled => self.square(Size::new(random.between(8, 11), random.between(5, 7)), &mut random)?,
            Plan::Green => self.green(&mut random)?,
            Plan::Street => self.high_street(&mut random)?,
            Plan::Waterside => self.quay()?,
        };
        if plan == Plan::Walled {
            heart.ends = self.avenues(&heart);
        }
        self.works.join_drawn(self.geography)?;
        let core = self.works.built.clone();
        for exit in &self.geography.exits {
            // A road goes on from the end of a street that points its way. At a crossroads every road comes to the
            // middle, and elsewhere they join where they meet.
            let target = match heart.ends.iter().find(|&&(way, _)| way == exit.side.outward()) {
                Some(&(_, end)) => Mask::of_cells(core.size(), [end]),
                None if plan == Plan::Crossroads => core.clone(),
                None => self.works.built.clone(),
            };
            self.works.lead_out(exit, &target)?;
        }
        self.works.widen_at_crossings();
        heart.lanes = self.lanes(plan, heart.middle)?;
        // Drawn roads may be joined outside the window.
        let starts = self.works.built.cells().take(if self.geography.infill.is_some() { usize::MAX } else { 1 });
        self.works.planned = self.works.planned.flood(starts);
        Ok(heart)
    }

    /// A free rectangle of `size`, as near to the settlement's middle as there is one.
    fn clearing(&self, size: Size) -> Result<Rect> {
        let around = |cell: Cell| Rect::at(cell.offset(-size.width / 2, -size.height / 2), size);
        let inner = self.geography.inner.grown(-2);
        let is_free = |area: &Rect| inner.encloses(*area) && !self.works.closed.any_in(area.grown(2));
        candidates::outward(inner, self.geography.centre).map(around).find(is_free).ok_or_else(|| {
            Error::no_room(format!("the land has no {size} level cells for the middle of the settlement"))
        })
    }

    fn heart_at(&self, middle: Cell) -> Heart {
        let green = Mask::new(self.geography.size);
        Heart { middle, square: None, green, centrepiece: None, lanes: Vec::new(), ends: Vec::new() }
    }

    /// A square that is `margin` larger than its centrepiece.
    fn square(&mut self, margin: Size, random: &mut Random) -> Result<Heart> {
        let piece = random.pick(&self.rules.centrepieces);
        let island = piece.map_or(Size::new(1, 1), |piece| piece.size);
        let square = self.clearing(Size::new(island.width + margin.width, island.height + margin.height))?;
        let centrepiece = piece.map(|piece| centred(piece, square));
        let solid: Vec<Rect> =
            piece.iter().zip(centrepiece).map(|(piece, copy)| piece.foot.moved(copy.area.origin())).collect();
        solid.iter().for_each(|&foot| self.works.occupy(foot));
        self.works.fixed.insert_rect(square);
        self.works.build(
            &square.cells().filter(|&cell| !solid.iter().any(|foot| foot.contains(cell))).collect::<Vec<_>>(),
            Rank::Street,
        );
        Ok(Heart { square: Some(square), centrepiece, ..self.heart_at(square.centre()) })
    }

    /// A lawn with a road around it.
    fn green(&mut self, random: &mut Random) -> Result<Heart> {
        let area = self.clearing(Size::new(random.between(17, 24), random.between(12, 14)))?.grown(-1);
        // Each corner is cut off by a length of its own.
        let (cuts, middle) = ([(); 4].map(|()| random.between(1, 5)), area.centre());
        let is_inside = |cell: &Cell| {
            let (across, down) =
                ([cell.x - area.x, area.right() - 1 - cell.x], [cell.y - area.y, area.bottom() - 1 - cell.y]);
            (0..4).all(|corner| across[corner % 2] + down[corner / 2] >= cuts[corner])
        };
        let green = Mask::of_cells(self.geography.size, area.cells().filter(is_inside));
        self.works.build(&(green.grown(1) - &green).cells().collect::<Vec<_>>(), Rank::Street);
        green.runs().for_each(|run| self.works.occupy(run));
        let lawn = Rect::from(middle.offset(random.between(-2, 2), -1));
        let fits = |(piece, copy): &(&Plant, Placed)| green.all_in(piece.foot.moved(copy.area.origin()).grown(1));
        let centrepiece = random.pick(&self.rules.on_green).map(|piece| (piece, centred(piece, lawn))).filter(fits);
        Ok(Heart { green, centrepiece: centrepiece.map(|(_, copy)| copy), ..self.heart_at(middle) })
    }

    /// One long street from west to east, which the houses' doors can face.
    fn high_street(&mut self, random: &mut Random) -> Result<Heart> {
        let (middle, reach) = (self.clearing(Size::new(3, 3))?.centre(), self.geography.settled.width * 3 / 10);
        self.works.build(&[middle], self.geography.main_rank);
        let mut heart = self.heart_at(middle);
        let leads_out = |way: Direction| self.geography.exits.iter().any(|exit| exit.side.outward() == way);
        for (side, way) in [(-1, Direction::Left), (1, Direction::Right)] {
            // A street that leads nowhere is narrow, so that it can dwindle to a footpath.
            let rank = if leads_out(way) { self.geography.main_rank } else { Rank::Street };
            if let Some(end) =
                self.open_cell_near(middle.offset(side * reach, random.between(-reach / 4, reach / 4)), 8)
            {
                let Some(street) = self.works.route(Trip::winding(end, Goal::Cell(middle), 14))? else { continue };
                self.works.build(&street, rank);
                heart.ends.push((way, end));
            }
        }
        Ok(heart)
    }

    /// A street that follows the shore.
    fn quay(&mut self) -> Result<Heart> {
        let (shore, Geography { size, settled, .. }) = (self.land.large_water.touched(), self.geography);
        let size = *size;
        let band = (shore.grown(5) - &shore.grown(2) - &self.works.closed)
            & &Mask::of_rect(size, self.geography.inner.grown(-5));
        let middle =
            band.nearest(self.geography.centre).ok_or_else(|| Error::no_room("the land has no shore for a street"))?;
        let stretch = (band & &Mask::of_rect(size, Rect::from(middle).grown(settled.width.min(settled.height) / 3)))
            .flood([middle]);
        stretch.cells().for_each(|cell| self.works.costs[cell] = 0);
        let farthest = |from: Cell| stretch.cells().max_by_key(|cell| cell.distance(from)).unwrap_or(from);
        let (one, other) = (farthest(middle), farthest(farthest(middle)));
        let way = self.works.route(Trip::winding(one, Goal::Cell(other), 24))?.unwrap_or(vec![middle]);
        self.works.build(&way, Rank::Street);
        Ok(self.heart_at(self.works.built.nearest(middle).unwrap_or(middle)))
    }

    /// Builds straight streets from the square toward the gates, and gives their ends.
    fn avenues(&mut self, heart: &Heart) -> Vec<(Direction, Cell)> {
        let mut ends = Vec::new();
        for way in self.geography.exits.iter().map(|exit| exit.side.outward()) {
            let cells = (0..22)
                .map(|steps| heart.middle.moved(way, steps))
                .filter(|&cell| !heart.square.is_some_and(|square| square.contains(cell)));
            let cells: Vec<Cell> = cells
                .take_while(|&cell| {
                    self.geography.size.contains(cell)
                        && !self.works.closed.any_in(Rect::from(cell).grown(1))
                        && !self.works.crossing_ways.contains(cell)
                })
                .collect();
            self.works.build(&cells, self.geography.main_rank);
            ends.extend(cells.last().map(|&end| (way, end)));
        }
        ends
    }

    /// Lanes between the points of a shaken lattice, the nearest to `middle` first.
    fn lanes(&mut self, plan: Plan, middle: Cell) -> Result<Vec<Vec<Cell>>> {
        let (pitch, shake, chances) = match plan {
            Plan::Walled => (Size::new(23, 11), Size::new(2, 0), [1.0, 0.9]),
            _ => (Size::new(25, 15), Size::new(5, 2), [0.95, 0.6]),
        };
        let (size, seed) = (self.geography.size, self.seed.branch("lanes"));
        let first = Cell::new(-(middle.x / pitch.width) - 1, -(middle.y / pitch.height) - 1);
        let mut points: Vec<Cell> =
            Rect::at(first, Size::new(size.width / pitch.width + 3, size.height / pitch.height + 3)).cells().collect();
        points.order_by(|point| (point.x * pitch.width).pow(2) + (point.y * pitch.height).pow(2));
        let (main, inner) =
            (self.works.built.clone(), self.geography.inner.grown(-3).intersection(self.geography.settled));
        let obstacles = self.land.wet.clone() | &self.land.cliffs;
        let (mut beside, mut lanes) = (main.grown(LEAST_APART), Vec::new());
        for (point, (way, chance)) in points.into_iter().flat_map(|point| {
            [Direction::Right, Direction::Down].into_iter().zip(chances).map(move |edge| (point, edge))
        }) {
            let place = |point: Cell| {
                let (bits, shaken) =
                    (seed.at(point.x, point.y), |bits: u64, most: i32| (bits % (2 * most as u64 + 1)) as i32 - most);
                let cell = middle.offset(
                    point.x * pitch.width + shaken(bits, shake.width),
                    // A row is shaken as a whole, or its lanes would have a kink at every point.
                    point.y * pitch.height + shaken(seed.at(i32::MAX, point.y), shake.height),
                );
                let cell = Cell::new(cell.x.min(inner.right() - 1).max(inner.x), cell.y);
                let on_main = || candidates::outward(Rect::from(cell).grown(4), cell).find(|&near| main.contains(near));
                inner.contains(cell).then(|| on_main().or_else(|| self.open_cell_near(cell, 4))).flatten()
            };
            let is_wanted = unit(seed.branch(way.name()).at(point.x, point.y)) < chance;
            let (true, Some(from), Some(to)) = (is_wanted, place(point), place(point.step(way))) else { continue };
            let trip = Trip {
                is_winding: plan != Plan::Walled && self.land.calm[from].min(self.land.calm[to]) < 0.5,
                ..Trip::winding(from, Goal::Cell(to), 5)
            };
            let Some(lane) = self.works.route(trip)? else { continue };
            let is_new_crossing = |cell: &Cell| obstacles.contains(*cell) && !self.works.planned.contains(*cell);
            let is_near_another = |cell: &Cell| {
                let near = Rect::from(*cell).grown(CROSSINGS_APART);
                self.works.planned.cells_in(near.intersection(size.rect())).any(|other| obstacles.contains(other))
            };
            if lane.iter().copied().find(is_new_crossing).as_ref().is_some_and(is_near_another) {
                continue;
            }
            let is_hemmed_in = |cell: &&Cell| {
                cell.distance(from).min(cell.distance(to)) > LEAST_APART + 2
                    && beside.contains(**cell)
                    && !self.works.planned.contains(**cell)
            };
            if lane.len() as i32 <= from.distance(to) * 3 / 2 + 4
                && lane.iter().filter(is_hemmed_in).count() < lane.len() / 4
                && !self.makes_an_islet(&lane)
            {
                self.works.plan(&lane);
                lane.iter().for_each(|&cell| beside.insert_rect(Rect::from(cell).grown(LEAST_APART)));
                lanes.push(lane);
            }
        }
        Ok(lanes)
    }

    /// Whether `lane` would cut off a piece of ground between roads that is too small for a house.
    fn makes_an_islet(&self, lane: &[Cell]) -> bool {
        let Some(bounds) = Rect::around(lane.iter().copied()) else { return false };
        let area = bounds.grown(2 * LEAST_APART).intersection(self.geography.size.rect());
        let lane = Mask::of_cells(area.size(), lane.iter().map(|&cell| cell - area.origin()));
        let roads = self.works.planned.cropped(area);
        let beside = (lane.clone() - &roads).grown(1);
        let open = !(roads | &lane);
        let middle = Mask::of_rect(area.size(), area.size().rect().grown(-1));
        let roomy = !(!open.clone()).grown(LEAST_APART / 2 + 1) | &!middle;
        !((beside & &open) - &open.flood((roomy & &open).cells())).is_empty()
    }

    fn open_cell_near(&self, cell: Cell, reach: i32) -> Option<Cell> {
        let area = Rect::from(cell).grown(reach).intersection(self.geography.size.rect());
        candidates::outward(area, cell).find(|&near| !self.works.closed.any_in(Rect::from(near).grown(1)))
    }
}

fn centred(piece: &Plant, area: Rect) -> Placed {
    let origin = area.origin().offset((area.width - piece.size.width) / 2, (area.height - piece.size.height) / 2);
    Placed { element: piece.element, area: Rect::at(origin, piece.size), number: 0 }
}
