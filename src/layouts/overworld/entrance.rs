//! The ways into a map: gates in its edge, the stub of road at its entrance, and where players appear.

use crate::config::{PathSettings, StubCell};
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::layouts::{Along, Gate};
use crate::placing::{Approach, StandingRoom};
use crate::random::{Random, scale};
use crate::scene::{Port, Stance};

/// One way in, on a map of a known size.
#[derive(Clone, Debug)]
pub(crate) struct Entrance {
    pub side: Direction,
    /// Its door is the gate's cells on the outermost ring.
    pub gate: Option<Port>,
    /// The stub, and the road from it out through the gate.
    pub road: Vec<Rect>,
    /// Where a player appears, facing inward.
    pub arrival: Cell,
    /// The cells that must stay walkable: the way through the gate, and the arriving player's body.
    pub clear: Vec<Rect>,
}

impl Entrance {
    pub fn stance(&self) -> Stance {
        (self.arrival, self.side.opposite())
    }

    /// Its road, as something to be joined to the other roads from its innermost middle cell.
    pub fn approach(&self) -> Approach {
        let (cells, heading): (Vec<Cell>, _) =
            (self.road.iter().flat_map(|road| road.cells()).collect(), self.side.opposite());
        let (middle, (dx, dy)) = (Rect::around(cells.iter().copied()).unwrap_or_default().centre(), heading.delta());
        let end = cells.iter().copied().min_by_key(|cell| (-(cell.x * dx + cell.y * dy), cell.distance(middle)));
        Approach { end: end.unwrap_or(self.arrival), cells, heading }
    }
}

/// Where on a map things may lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MapAreas {
    pub size: Size,
    /// Within the frame and below its face.
    pub inside: Rect,
    /// Where roads may run.
    pub roads: Rect,
}

#[derive(Clone, Copy)]
pub(crate) struct EntranceBuilder<'a> {
    pub settings: &'a PathSettings,
    pub room: StandingRoom,
    /// The stub lies near the middle of its side, where a main street can meet it.
    pub prefers_middle: bool,
    /// Walls shut in all but the roads, so a gate gets a road even without `mainPathSize`.
    pub gates_need_roads: bool,
}

impl EntranceBuilder<'_> {
    /// An entrance for each of `gates`; with none, the stub that the config asks for. Play starts at the first.
    pub fn build(&self, gates: &[Gate], areas: MapAreas, mut random: Random) -> Result<Vec<Entrance>> {
        if !gates.is_empty() {
            return gates.iter().map(|gate| self.through(gate, areas)).collect();
        }
        let settings = self.settings;
        let given = settings.generated_main_path_indexes.iter().chain(&settings.generated_main_path_indexes_border);
        let given: Vec<Cell> = given.map(|cell| clamped(stub_cell(cell).into(), areas.roads).origin()).collect();
        if let Some(around) = Rect::around(given.iter().copied()) {
            if Mask::of_cells(areas.size, given.iter().copied()).regions().len() > 1 {
                let error = Error::invalid(Code::BadValue, "the cells of the entrance do not all join");
                return Err(error.at("/generatedMainPathIndexes").with_hint("give cells that lie side by side"));
            }
            let road = given.iter().map(|&cell| cell.into()).collect();
            return Ok(vec![self.at_stub(nearest_side(around, areas.size), road, given[1 % given.len()], areas)?]);
        }
        if settings.main_path_size == 0 {
            return Ok(Vec::new());
        }
        let chance = (Direction::ALL[random.below(4)], random.raw());
        let (side, share) = self.opposite_previous().unwrap_or_else(|| (chance.0, self.share(chance.1)));
        let stub = strip(areas.roads, side, Along::Share(share), settings.main_path_size.into())?;
        let second = stub.cells().take(2).last().unwrap_or(stub.origin());
        Ok(vec![self.at_stub(side, vec![stub], second, areas)?])
    }

    /// A place along a side, from 64 random bits.
    pub fn share(&self, bits: u64) -> u64 {
        if self.prefers_middle { u64::MAX / 5 * 2 + bits / 5 } else { bits }
    }

    /// The side and the place that face `previousMainPath`.
    pub fn opposite_previous(&self) -> Option<(Direction, u64)> {
        let cells = &self.settings.previous_main_path;
        let stub = Rect::around(cells.iter().map(stub_cell))?;
        let from_index =
            cells.iter().find_map(|cell| cell.index?.checked_sub(cell.x.into())?.checked_div(cell.y.into()));
        let stated = self.settings.previous_map_size;
        let known = |side: u32| (side > 0).then_some(side.min(u16::MAX.into()) as i32);
        // An automatic size is square, and a stub lies on an edge.
        let width = known(stated.map_width).or(from_index.and_then(known)).unwrap_or(stub.right().max(stub.bottom()));
        let size = Size::new(width.max(stub.right()), known(stated.map_height).unwrap_or(width).max(stub.bottom()));
        let side = nearest_side(stub, size);
        let (at, length) =
            if side.is_vertical() { (stub.centre().x, size.width) } else { (stub.centre().y, size.height) };
        Some((side.opposite(), u64::MAX / length as u64 * at as u64))
    }

    fn at_stub(&self, side: Direction, road: Vec<Rect>, start: Cell, areas: MapAreas) -> Result<Entrance> {
        let (arrival, body) = self.settled(start, side, areas.roads)?;
        Ok(Entrance { side, gate: None, road, arrival, clear: vec![body.union(start.into())] })
    }

    fn through(&self, gate: &Gate, areas: MapAreas) -> Result<Entrance> {
        let Gate { side, along, width, .. } = *gate;
        let has_road = self.settings.main_path_size > 0 || self.gates_need_roads;
        let within_ring = areas.inside.intersection(areas.size.rect().grown(-1));
        let span = if has_road { areas.roads.intersection(within_ring) } else { within_ring };
        let mut threshold = strip(span, side, along, width)?;
        if along == Along::Middle && side.is_vertical() {
            threshold = clamped(Rect { x: areas.size.width / 2 - width / 2, ..threshold }, span);
        }
        let opening = match side {
            Direction::Up => Rect { y: 0, ..threshold },
            Direction::Down => Rect { y: areas.size.height - 1, ..threshold },
            Direction::Left => Rect { x: 0, ..threshold },
            Direction::Right => Rect { x: areas.size.width - 1, ..threshold },
        };
        let start = if matches!(along, Along::Share(_)) || has_road { threshold.centre() } else { threshold.origin() };
        let (arrival, body) = self.settled(start, side, span)?;
        let road = has_road.then(|| {
            let length = i32::from(self.settings.main_path_size).clamp(1, width);
            strip(threshold, side, Along::Middle, length)
                .map(|stub| stub.union(stub.moved(opening.origin() - threshold.origin())))
        });
        Ok(Entrance {
            side,
            gate: Some(Port {
                beyond: gate.beyond.clone(),
                ..Port::new(gate.port, opening, Some((arrival, side.opposite())))
            }),
            road: road.transpose()?.into_iter().collect(),
            arrival,
            clear: vec![opening.union(threshold), body.union(start.into())],
        })
    }

    /// The cell nearest to `start` at which a player from `side` stands wholly in `floor`, and the cells covered.
    fn settled(&self, start: Cell, side: Direction, floor: Rect) -> Result<(Cell, Rect)> {
        let body = self.room.around((start, side.opposite()));
        let moved = clamped(body, floor);
        if floor.encloses(moved) {
            Ok((start + moved.origin() - body.origin(), moved))
        } else {
            Err(no_room(body.size()))
        }
    }
}

fn stub_cell(cell: &StubCell) -> Cell {
    Cell::new(cell.x.into(), cell.y.into())
}

/// `area` moved as little as it takes to lie in `bounds`.
fn clamped(area: Rect, bounds: Rect) -> Rect {
    let x = area.x.min(bounds.right() - area.width).max(bounds.x);
    Rect { x, y: area.y.min(bounds.bottom() - area.height).max(bounds.y), ..area }
}

/// The side of a map of `size` along which `stub` lies.
fn nearest_side(stub: Rect, size: Size) -> Direction {
    let gap = |side: &Direction| match side {
        Direction::Up => stub.bottom(),
        Direction::Down => size.height - stub.y,
        Direction::Left => stub.right(),
        Direction::Right => size.width - stub.x,
    };
    Direction::ALL.into_iter().min_by_key(gap).unwrap_or(Direction::Down)
}

/// `length` cells along the inner edge of one side of `area`.
fn strip(area: Rect, side: Direction, along: Along, length: i32) -> Result<Rect> {
    let size = if side.is_vertical() { Size::new(length, 1) } else { Size::new(1, length) };
    let spare = Size::new(area.width - size.width, area.height - size.height);
    if spare.width < 0 || spare.height < 0 {
        return Err(no_room(size));
    }
    let offset = |spare: i32| match along {
        Along::Start => 0,
        Along::Middle => spare / 2,
        Along::End => spare,
        Along::Share(share) => scale(share, spare as u64 + 1) as i32,
    };
    let (x, y) = match side {
        Direction::Up => (offset(spare.width), 0),
        Direction::Down => (offset(spare.width), spare.height),
        Direction::Left => (0, offset(spare.height)),
        Direction::Right => (spare.width, offset(spare.height)),
    };
    Ok(Rect::at(area.origin().offset(x, y), size))
}

fn no_room(needed: Size) -> Error {
    Error::no_room(format!("the map has no room for its entrance, which needs {needed} cells inside the frame"))
        .with_hint("enlarge mapSize, or lower mainPathSize or entryPositionSize")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;

    fn build(settings: &PathSettings, gates: &[Gate], tile: i32) -> Entrance {
        let size = Size::new(19, 19);
        let areas = MapAreas { size, inside: size.rect().grown(-1), roads: size.rect().grown(-1) };
        let builder = EntranceBuilder {
            settings,
            room: StandingRoom::on_tiles_of(Size::new(tile, tile)),
            prefers_middle: false,
            gates_need_roads: false,
        };
        builder.build(gates, areas, Seed(1).stream("entrance")).unwrap().remove(0)
    }

    #[test]
    fn an_opening_starts_at_the_column_that_its_position_names() {
        for (position, column) in [("down-left", 1), ("down-middle", 8), ("down-right", 16)] {
            let entrance = build(&PathSettings::default(), &[Gate::at_entry(position, 2, "entry").unwrap()], 32);
            assert_eq!(entrance.gate.unwrap().door, Rect::new(column, 18, 2, 1));
            assert_eq!(entrance.arrival, Cell::new(column, 17));
        }
    }

    #[test]
    fn an_arrival_moves_aside_until_the_body_is_clear_of_the_frame() {
        let entrance = build(&PathSettings::default(), &[Gate::at_entry("down-left", 2, "entry").unwrap()], 16);
        assert_eq!(entrance.arrival, Cell::new(2, 17));
    }

    #[test]
    fn the_stub_faces_that_of_the_previous_map() {
        let previous_main_path = (30..33).map(|y| StubCell { index: Some(u32::from(y) * 40 + 39), x: 39, y }).collect();
        let entrance =
            build(&PathSettings { main_path_size: 3, previous_main_path, ..PathSettings::default() }, &[], 32);
        assert_eq!((entrance.side, entrance.road), (Direction::Left, vec![Rect::new(1, 12, 1, 3)]));
    }
}
