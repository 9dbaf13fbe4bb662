//! The measures of a dungeon: how large its rooms must be, and how many suit a map.

use super::art::DungeonArt;
use super::partition::Partition;
use super::sketch::{Purpose, centred, larger, padded};
use crate::config::{DungeonSettings, DungeonStyle};
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Rect, Size};
use crate::random::Random;
use crate::stages::Contents;

/// The junctions of a maze for each clearing, unless both the size and the rooms are given.
const JUNCTIONS_PER_CLEARING: f64 = 56.0;

/// Plots are measured in units: cells, or in a maze the steps from one junction to the next.
pub(super) struct Measures<'a> {
    pub art: &'a DungeonArt,
    pub style: DungeonStyle,
    /// Of a corridor.
    pub width: i32,
    /// Of the wall between two walkable areas.
    pub wall: Size,
    floors: u32,
    least_side: i32,
    most_side: Option<i32>,
}

impl<'a> Measures<'a> {
    pub fn new(settings: &DungeonSettings, art: &'a DungeonArt) -> Result<Self> {
        let (width, sides) = (i32::from(settings.corridor_width), settings.room_size.map(|sides| sides.map(i32::from)));
        let refuse = |message: String, hint: String| {
            Err(Error::invalid(Code::BadValue, message).at("/dungeon/roomSize").with_hint(hint))
        };
        match sides {
            Some([least, most]) if least > most => refuse(
                format!("the least side, {least}, is above the most, {most}"),
                format!("write [{most}, {least}]"),
            ),
            Some([_, most]) if most < width + 2 => refuse(
                format!("a side of {most} leaves no room for a doorway of {width} between two corners"),
                format!("allow sides of {}, or lower corridorWidth", width + 2),
            ),
            _ => Ok(Self {
                art,
                style: settings.style,
                width,
                wall: art.walls.thickness(),
                floors: settings.floors,
                least_side: sides.map_or(0, |[least, _]| least).max(width + 2),
                most_side: sides.map(|[_, most]| most),
            }),
        }
    }

    /// Those of a floor that has no stairs, however many the config asks for.
    pub fn of_one_floor(self) -> Self {
        Self { floors: 1, ..self }
    }

    /// The cells in the middle of a room that must be walkable.
    pub fn core(&self, purpose: Purpose) -> Size {
        match purpose {
            Purpose::Stairs => self.art.landing.area.size(),
            // The spare row is for a key.
            Purpose::Start => {
                let body = self.art.room.size();
                Size::new(body.width, body.height + 1)
            }
            _ => Size::new(self.width, self.width),
        }
    }

    /// `roomSize`, as far as doorways allow.
    pub fn sides(&self) -> Option<[i32; 2]> {
        self.most_side.map(|most| [self.least_side, most])
    }

    /// The least cells that a room takes. Where passages cannot aim at its anchors, a template has a yard around it.
    pub fn least(&self, purpose: Purpose) -> Size {
        match self.art.template(purpose) {
            Some(template) if self.style == DungeonStyle::Rooms => template.size,
            Some(template) => self.yard(template.size.rect()).size(),
            None => {
                // A clearing spans three junctions, so that a doorway fits between its corners.
                let span = if self.style == DungeonStyle::Maze { 3 * self.width + 2 * self.wall.width } else { 0 };
                larger(self.core(purpose), Size::new(self.least_side.max(span), self.least_side))
            }
        }
    }

    /// `area` with a wall and a corridor around it.
    pub fn yard(&self, area: Rect) -> Rect {
        padded(area, Size::new(self.wall.width + self.width, self.wall.height + self.width))
    }

    /// A place in `plot` for a room. Unless `roomSize` is given, it takes at least `percent` of each side and at most
    /// `most_percent`.
    pub fn draw(&self, purpose: Purpose, plot: Rect, [percent, most_percent]: [i32; 2], random: &mut Random) -> Rect {
        let (least, template) = (self.least(purpose), self.art.template(purpose));
        let mut side = |least: i32, space: i32| match self.most_side {
            Some(most) => random.between(least, most.min(space)).max(random.between(least, most.min(space))),
            None => random.between(least.max(space * percent / 100), space * most_percent / 100),
        };
        let (width, height) = (side(least.width, plot.width), side(least.height, plot.height));
        // A room much longer than wide reads as a corridor.
        let size = larger(Size::new(width.min(height * 7 / 4), height.min(width * 5 / 4)), least);
        let area = somewhere(if template.is_some() { least } else { size }, plot, random);
        template.map_or(area, |template| centred(template.size, area))
    }

    /// The cells of one unit.
    pub fn unit(&self) -> Size {
        match self.style {
            DungeonStyle::Maze => Size::new(self.width + self.wall.width, self.width + self.wall.height),
            _ => Size::new(1, 1),
        }
    }

    /// The units between two plots.
    pub fn gutter(&self) -> Size {
        if self.style == DungeonStyle::Maze { Size::new(1, 1) } else { self.wall }
    }

    /// The fewest units that hold a room of `cells`.
    pub fn units(&self, cells: Size) -> Size {
        let (unit, wall) = (self.unit(), self.wall);
        let count = |cells: i32, wall: i32, unit: i32| (cells + wall + unit - 1) / unit;
        match self.style {
            DungeonStyle::Maze => {
                Size::new(count(cells.width, wall.width, unit.width), count(cells.height, wall.height, unit.height))
            }
            _ => cells,
        }
    }

    /// The most cells along a side of a clearing.
    pub fn clearing_side(&self) -> i32 {
        self.most_side.unwrap_or(4 * self.width + 3 * self.wall.width)
    }

    /// The units of a map of `size` that plots may take.
    pub fn ground(&self, size: Size) -> Rect {
        let (inside, unit) = (self.art.walls.inside(size), self.unit());
        let count = |cells: i32, wall: i32, unit: i32| (cells + wall).max(0) / unit;
        match self.style {
            DungeonStyle::Maze => Size::new(
                count(inside.width, self.wall.width, unit.width),
                count(inside.height, self.wall.height, unit.height),
            )
            .rect(),
            _ => inside,
        }
    }

    /// [`Self::ground`] with a gutter after the last plots, as every lot has.
    pub fn lots(&self, size: Size) -> Rect {
        let ground = self.ground(size);
        Rect::at(ground.origin(), self.with_gutter(Size::new(ground.width, ground.height)))
    }

    /// Its reserved rooms are the two ends of the way through a floor, which swap from floor to floor, and a treasure
    /// room if there is a third.
    pub fn partition(&self, rooms: usize) -> Partition {
        let mut ends = [self.least(Purpose::Start), Size::default()];
        let last = self.floors as usize % 2;
        ends[last] = larger(ends[last], self.least(Purpose::Boss));
        for end in (1..self.floors.min(3)).map(|floor| floor as usize % 2) {
            ends[end] = larger(ends[end], self.least(Purpose::Stairs));
        }
        let reserved = ends.into_iter().chain([self.least(Purpose::Treasure)]).take(rooms);
        let lot = |cells| self.with_gutter(self.units(cells));
        Partition { ordinary: lot(self.least(Purpose::Ordinary)), reserved: reserved.map(lot).collect() }
    }

    /// The most rooms for which a map of `size` has space; 0 if not for two.
    pub fn capacity(&self, size: Size) -> usize {
        let lots = self.lots(size).size();
        match self.partition(3).capacity(lots) {
            0 => self.partition(2).capacity(lots).min(2),
            rooms => rooms,
        }
    }

    /// The rooms that fill a map of `size` well.
    pub fn rooms_for(&self, size: Size) -> usize {
        let (usual, extra) = self.usual_lot();
        ((self.lots(size).size().area() as f64 - extra) / usual).round().max(0.0) as usize
    }

    /// What a map is to hold that `rooms` fill well, with `slack` times the usual area.
    pub fn contents(&self, rooms: usize, slack: f64) -> Contents<'static> {
        let ((usual, extra), unit, inside) = (self.usual_lot(), self.unit(), self.art.walls.inside(Size::default()));
        let cells = (rooms as f64 * usual + extra) * slack * unit.area() as f64;
        Contents::Rooms {
            cells,
            unit,
            rim: Size::new(-inside.width - self.wall.width, -inside.height - self.wall.height),
        }
    }

    /// The area in units that suits one room, and what the reserved rooms need beyond that.
    fn usual_lot(&self) -> (f64, f64) {
        let side = match (self.most_side, self.style) {
            (Some(most), _) => (self.least_side + 3 * most) / 4,
            (None, DungeonStyle::Caves) => 2 * self.width + 9,
            (None, _) => 2 * self.width + 6,
        };
        let room = self
            .art
            .template(Purpose::Ordinary)
            .map_or(Size::new(side, side), |_| self.yard(self.least(Purpose::Ordinary).rect()).size());
        let area = |spare: i32| self.with_gutter(self.units(room.rect().grown(spare).size())).area() as f64;
        let usual = match self.style {
            DungeonStyle::Rooms => area(1),
            DungeonStyle::Caves => area(2),
            DungeonStyle::Maze => JUNCTIONS_PER_CLEARING.max(2.5 * area(0)),
        };
        (usual, self.partition(3).reserved.iter().map(|lot| (1.25 * lot.area() as f64 - usual).max(0.0)).sum())
    }

    fn with_gutter(&self, size: Size) -> Size {
        Size::new(size.width + self.gutter().width, size.height + self.gutter().height)
    }
}

pub(super) fn somewhere(size: Size, area: Rect, random: &mut Random) -> Rect {
    let x = random.between(area.x, area.right() - size.width);
    Rect::at(Cell::new(x, random.between(area.y, area.bottom() - size.height)), size)
}
