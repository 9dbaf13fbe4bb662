//! Designs the floors of a dungeon, each under the stairs of the one before.

use super::maze::Lattice;
use super::measures::Measures;
use super::partition::{CutPath, Lot, neighbours};
use super::route::{Route, Wishes};
use super::sketch::{Excavation, Purpose, Room, Sketch};
use super::{caves, maze, rooms};
use crate::config::DungeonStyle;
use crate::error::Result;
use crate::grid::{Cell, Rect, Size};
use crate::random::{Random, Seed};
use crate::retry::Retry;

/// About one room in this many holds treasure.
const ROOMS_PER_TREASURE: usize = 8;
/// The position of the first treasure room among the reserved rooms.
const TREASURE: usize = 2;
/// Only crowded maps, awkward templates and many locks need more than one try, for a floor or for the whole.
const MOST_TRIES: usize = 12;
/// Large floors get fewer tries, so that a refusal comes quickly: this many, divided by their cells.
const EFFORT: usize = 1 << 20;

/// The numbers that a design must meet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quota {
    pub size: Size,
    /// On each floor.
    pub rooms: usize,
    /// On all floors together.
    pub locks: usize,
}

pub(super) struct Floor {
    pub sketch: Sketch,
    pub route: Route,
    /// The rooms where a player comes in, and where they go on or win.
    pub entry: usize,
    pub exit: usize,
    cut_path: CutPath,
}

pub(super) struct Designer<'a> {
    pub measures: &'a Measures<'a>,
    pub floors: usize,
    pub loops: f64,
    pub retry: &'a Retry,
}

/// One try at a floor.
#[derive(Clone, Copy)]
struct FloorTry<'a> {
    quota: Quota,
    number: usize,
    above: Option<&'a Floor>,
    /// With every room in the same corner of its plot, straight corridors join them all, however tight the map is.
    lines_up: bool,
    /// The ends of the floor may lie anywhere, for templates that do not open toward each other.
    roams: bool,
}

impl Designer<'_> {
    /// The most locks for a floor of `rooms` on a map of `size`. A way through more of its nodes is seldom there.
    pub fn most_locks(&self, size: Size, rooms: usize) -> usize {
        let junctions =
            if self.measures.style == DungeonStyle::Maze { self.measures.ground(size).size().area() } else { 0 };
        self.floors * (rooms / 2).max(junctions / 8)
    }

    /// The floors from the top down; none if no design was found.
    pub fn design(&self, quota: Quota, seed: Seed) -> Result<Option<Vec<Floor>>> {
        if !(2..=self.measures.capacity(quota.size)).contains(&quota.rooms)
            || quota.locks > self.most_locks(quota.size, quota.rooms)
        {
            return Ok(None);
        }
        let (mut random, tries) = (seed.stream("design"), (EFFORT / quota.size.area()).clamp(2, MOST_TRIES));
        self.retry.first_of(0..tries, |whole| {
            let mut floors: Vec<Floor> = Vec::with_capacity(self.floors);
            for number in 0..self.floors {
                let (above, lines_up) = (floors.last(), whole % 2 == 1);
                let floor =
                    |tried| self.floor(FloorTry { quota, number, above, lines_up, roams: tried >= 4 }, &mut random);
                let Some(floor) = self.retry.first_of(0..tries, floor)? else { return Ok(None) };
                floors.push(floor);
            }
            Ok(Some(floors))
        })
    }

    pub fn dig(&self, floor: &Floor, size: Size, seed: Seed) -> Excavation {
        let (mut excavation, mut random) = (Excavation::new(size, self.measures.width), seed.stream("dig"));
        let (sketch, corridors) = (&floor.sketch, floor.route.dug(&floor.sketch));
        match self.measures.style {
            DungeonStyle::Rooms => rooms::dig(sketch, corridors, self.measures, &mut excavation, &mut random),
            DungeonStyle::Caves => caves::dig(sketch, corridors, self.measures, &mut excavation, &mut random),
            DungeonStyle::Maze => maze::dig(sketch, corridors, self.measures, &mut excavation),
        }
        excavation
    }

    fn floor(&self, attempt: FloorTry<'_>, random: &mut Random) -> Result<Option<Floor>> {
        let (FloorTry { quota, number, above, .. }, measures) = (attempt, self.measures);
        let (area, ends, no_cuts) = (measures.lots(quota.size), [number % 2, 1 - number % 2], CutPath::default());
        let (targets, kept) = (self.targets(attempt, ends, random), above.map_or(&no_cuts, |floor| &floor.cut_path));
        let cut_up = measures.partition(quota.rooms).cut_up((area, quota.rooms), &targets, (kept, ends[1]), random);
        let Some((lots, cut_path)) = cut_up else { return Ok(None) };
        let [entry, exit] = ends.map(|end| lots.iter().position(|lot| lot.reserved() == Some(end)).unwrap_or(0));

        let mut purposes = self.purposes(&lots, random);
        purposes[entry] = if number == 0 { Purpose::Start } else { Purpose::Stairs };
        purposes[exit] = if number + 1 == self.floors { Purpose::Boss } else { Purpose::Stairs };
        let lattice = Lattice::new(measures, quota.size);
        let room = |(lot, purpose): (&Lot, Purpose)| {
            let plot = self.plot(lot);
            let area = match measures.style {
                DungeonStyle::Maze => {
                    let target = lot.reserved().filter(|&room| room != TREASURE).map(|end| targets[end]);
                    return lattice.clearing(purpose, plot, target, random);
                }
                DungeonStyle::Caves => measures.draw(purpose, plot, caves::SHARE, random),
                DungeonStyle::Rooms => measures.draw(purpose, plot, rooms::SHARE, random),
            };
            let lines_up = attempt.lines_up && measures.style == DungeonStyle::Rooms;
            Room { purpose, plot, area: if lines_up { Rect::at(plot.origin(), area.size()) } else { area } }
        };
        let mut rooms: Vec<Room> = lots.iter().zip(purposes).map(room).collect();
        if let Some(above) = above {
            rooms[entry] = above.sketch.rooms[above.exit];
        }

        let sketch = match measures.style {
            DungeonStyle::Rooms => rooms::sketch(
                rooms,
                &neighbours(&lots),
                [entry, exit],
                (measures, quota.size, &self.retry.control),
                random,
            )?,
            DungeonStyle::Caves => Some(caves::sketch(rooms, &neighbours(&lots), measures.width, random)),
            DungeonStyle::Maze => Some(lattice.sketch(rooms)),
        };
        // The deeper floors take the locks that are left over.
        let wishes = Wishes { entry, exit, locks: (quota.locks + number) / self.floors, loops: self.loops };
        Ok(sketch.and_then(|sketch| {
            Some(Floor { route: Route::new(&sketch, wishes, random)?, sketch, entry, exit, cut_path })
        }))
    }

    /// Where the reserved rooms should lie: the entry at one end of the map, the exit in the farthest corner from it.
    fn targets(&self, attempt: FloorTry<'_>, [entry, exit]: [usize; 2], random: &mut Random) -> [Cell; 3] {
        let area = self.measures.lots(attempt.quota.size);
        let mut targets = [(); 3].map(|()| area.size().cell(random.below(area.size().area())) + area.origin());
        if attempt.roams {
            return targets;
        }
        let farthest = |from: Cell| {
            let x = if from.x < area.centre().x { area.right() - 1 } else { area.x };
            Cell::new(x, if from.y < area.centre().y { area.bottom() - 1 } else { area.y })
        };
        let (corner, Cell { x, y }) = (farthest(targets[entry]), targets[entry]);
        let is_wide = attempt.quota.size.width >= attempt.quota.size.height;
        targets[entry] = match attempt.above.and_then(|above| above.cut_path.end()) {
            Some(stairs) => stairs.centre(),
            None if is_wide => Cell::new(corner.x, y),
            None => Cell::new(x, corner.y),
        };
        targets[exit] = farthest(targets[entry]);
        // Stairs anywhere along the far side keep the floors from all running between the same two corners.
        if attempt.number + 1 < self.floors {
            let along = targets[TREASURE] + area.size().rect().centre() - area.origin();
            match is_wide {
                true => targets[exit].y = area.y + along.y % area.height,
                false => targets[exit].x = area.x + along.x % area.width,
            }
        }
        targets
    }

    /// Ordinary, but for the reserved treasure room and, on a large floor, some more.
    fn purposes(&self, lots: &[Lot], random: &mut Random) -> Vec<Purpose> {
        let least = self.measures.units(self.measures.least(Purpose::Treasure));
        let chance = lots.len().saturating_sub(ROOMS_PER_TREASURE) as f64 / (lots.len() * ROOMS_PER_TREASURE) as f64;
        let purpose = |lot: &Lot| {
            let fits = self.plot(lot).encloses(Rect::at(lot.area.origin(), least));
            if lot.reserved() == Some(TREASURE) || fits && random.chance(chance) {
                Purpose::Treasure
            } else {
                Purpose::Ordinary
            }
        };
        lots.iter().map(purpose).collect()
    }

    fn plot(&self, lot: &Lot) -> Rect {
        let gutter = self.measures.gutter();
        Rect { width: lot.area.width - gutter.width, height: lot.area.height - gutter.height, ..lot.area }
    }
}
