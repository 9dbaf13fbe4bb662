//! The courses of rivers and brooks. Only `+`, `-`, `*`, `/` and square roots are used, which are the same everywhere.

use crate::config::Side;
use crate::grid::{Cell, Mask, Rect, Size};
use crate::noise::{Noise, unit};
use crate::random::{Random, Seed};

/// The cells between the points over which brooks run.
const PITCH: i32 = 9;
/// A brook ends in a pond after this many points, so its spring is never farther away than that.
const LONGEST_BROOK: i32 = 20;
/// And one that would be shorter than this is none.
const SHORTEST_BROOK: usize = 4;

/// The cells for which a river runs straight where it comes from another map.
const CROSSING: i32 = 10;

/// With a smaller radius, a river would break up.
const NARROWEST: f32 = 1.3;

/// A point of a river's course, and half the river's width there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bend {
    x: f32,
    y: f32,
    radius: f32,
}

/// From the source down, in steps of about a cell.
pub(super) type Course = Vec<Bend>;

impl Bend {
    pub fn at(cell: Cell, radius: f32) -> Self {
        Self { x: cell.x as f32, y: cell.y as f32, radius }
    }

    /// Moved into `area`.
    pub fn within(self, area: Rect) -> Self {
        let (x, y) =
            (self.x.clamp(area.x as f32, area.right() as f32), self.y.clamp(area.y as f32, area.bottom() as f32));
        Self { x, y, ..self }
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.x as i32, self.y as i32)
    }

    fn toward(self, other: Self, share: f32) -> Self {
        let blend = |from: f32, to: f32| from + (to - from) * share;
        Self { x: blend(self.x, other.x), y: blend(self.y, other.y), radius: blend(self.radius, other.radius) }
    }

    fn distance(self, other: Self) -> f32 {
        ((self.x - other.x) * (self.x - other.x) + (self.y - other.y) * (self.y - other.y)).sqrt()
    }

    /// Halfway to `other`, and `aside` times that whole way to the left of it.
    fn swerve(self, other: Self, aside: f32) -> Self {
        let middle = self.toward(other, 0.5);
        Self { x: middle.x + (other.y - self.y) * aside, y: middle.y - (other.x - self.x) * aside, ..middle }
    }
}

/// The river that crosses a map from one side to another, widening as it goes: through the middle, unless it `spares` that.
/// It crosses a side straight at the column or row that is given with it.
pub(super) fn main_river(ends: [(Side, Option<i32>); 2], size: Size, spares: bool, seed: Seed) -> Course {
    let (width, height, mut random) = (size.width as f32, size.height as f32, seed.stream("course"));
    let mut share = |spread: f32| 0.5 + spread * (unit(random.raw()) - 0.5);
    let mut beyond = |side, radius| match (side, share(0.5)) {
        (Side::North, along) => Bend { x: along * width, y: -12.0, radius },
        (Side::South, along) => Bend { x: along * width, y: height + 12.0, radius },
        (Side::West, along) => Bend { x: -12.0, y: along * height, radius },
        (Side::East, along) => Bend { x: width + 12.0, y: along * height, radius },
    };
    let [from, to] = ends.map(|(side, _)| side);
    let [inlet, outlet] = ends.map(|(side, along)| along.map_or(Course::new(), |along| crossing(side, along, size)));
    let (source, mouth) = (beyond(from, 1.7), beyond(to, 3.4));
    let (source, mouth) = (inlet.last().copied().unwrap_or(source), outlet.last().copied().unwrap_or(mouth));
    let mut via = Bend { x: share(0.24) * width, y: share(0.24) * height, radius: 2.5 };
    if spares {
        let (halfway, aside) =
            (source.toward(mouth, 0.5), |at: f32, length: f32| length * if 2.0 * at < length { 0.2 } else { 0.8 });
        let is_upright = |side: Side| side.outward().is_vertical();
        via.x = if is_upright(from) || is_upright(to) { aside(halfway.x, width) } else { via.x };
        via.y = if is_upright(from) && is_upright(to) { via.y } else { aside(halfway.y, height) };
    }
    let between = with_pools(smoothed(meandering(vec![source, via, mouth], &mut random)), seed);
    inlet.into_iter().chain(between).chain(outlet.into_iter().rev()).collect()
}

/// From outside `side` straight in. It is the same on both maps that share the side.
fn crossing(side: Side, along: i32, size: Size) -> Course {
    let edge = match side {
        Side::North => Cell::new(along, 0),
        Side::South => Cell::new(along, size.height),
        Side::West => Cell::new(0, along),
        Side::East => Cell::new(size.width, along),
    };
    (-4..=CROSSING).map(|steps| Bend::at(edge.moved(side.outward(), -steps), 2.5)).collect()
}

/// `bends`, with more between them until no stretch is long.
pub(super) fn meandering(mut bends: Vec<Bend>, random: &mut Random) -> Vec<Bend> {
    while bends.windows(2).any(|pair| pair[0].distance(pair[1]) > 21.0) {
        // Swerving left and right in turn makes meanders, where chance alone would make a wobble.
        let halved = (0..).zip(bends.windows(2)).flat_map(|(number, pair)| {
            let strength = (0.16 + 0.24 * unit(random.raw())) * (60.0 / pair[0].distance(pair[1])).min(1.0);
            let middle = pair[0].swerve(pair[1], if number % 2 == 0 { strength } else { -strength });
            [pair[0], Bend { radius: middle.radius * (0.85 + 0.35 * unit(random.raw())), ..middle }]
        });
        bends = halved.chain(bends.last().copied()).collect();
    }
    bends
}

/// `course` with narrows and pools.
pub(super) fn with_pools(mut course: Course, seed: Seed) -> Course {
    let widths = Noise::new(seed.branch("pools"), 13, 1).over(Rect::new(0, 0, course.len() as i32, 1));
    for (bend, &width) in course.iter_mut().zip(widths.values()) {
        bend.radius = (bend.radius * (1.0 + 0.24 * width)).max(NARROWEST);
    }
    course
}

/// Brooks rise in high ground, and run to the lowest of the points around them until they meet water or a hollow.
pub(super) struct Brooks<'a> {
    pub seed: Seed,
    /// From 0 to 1.
    pub density: f64,
    pub hills: Noise,
    /// Far wider than the hills, so that a brook does not end in the first dip.
    pub slope: Noise,
    /// What the map adds to the height of a place.
    pub lift: &'a dyn Fn(Cell) -> f32,
}

impl Brooks<'_> {
    /// Those that may touch `area`. They end where they meet `water`, a mask of that area.
    pub fn courses(&self, area: Rect, water: &Mask) -> Vec<Course> {
        let points = Rect::new(
            area.x.div_euclid(PITCH),
            area.y.div_euclid(PITCH),
            area.width / PITCH + 2,
            area.height / PITCH + 2,
        );
        let (springs, chance) = (self.seed.branch("springs"), self.density as f32 * 0.14);
        let is_spring =
            |point: &Cell| unit(springs.at(point.x, point.y)) < chance && self.hills.at(self.place(*point)) > 0.7;
        let is_wet = |cell: Cell| water.contains(cell - area.origin());
        points
            .grown(LONGEST_BROOK)
            .cells()
            .filter(is_spring)
            .filter_map(|spring| self.course(spring, points, &is_wet))
            .collect()
    }

    fn course(&self, spring: Cell, points: Rect, is_wet: &dyn Fn(Cell) -> bool) -> Option<Course> {
        let height = |point: Cell| self.place(point);
        let height = |point| {
            3.0 * self.slope.at(height(point)) + 0.5 * self.hills.at(height(point)) + (self.lift)(height(point))
        };
        let (mut way, mut level) = (vec![spring], height(spring));
        for left in (0..LONGEST_BROOK).rev() {
            let here = way[way.len() - 1];
            if !points.grown(left + 1).contains(here) {
                return None;
            }
            let around = Rect::from(here).grown(1).cells().map(|point| (height(point), point));
            let (lowest, next) = around.min_by(|a, b| a.0.total_cmp(&b.0))?;
            if lowest >= level || is_wet(self.place(here)) {
                break;
            }
            way.push(next);
            level = lowest;
        }
        if way.len() < SHORTEST_BROOK {
            return None;
        }
        let bend = |(step, &point): (usize, &Cell)| {
            let Cell { x, y } = self.place(point);
            let radius = if step == 0 { 2.1 } else { 1.05 + 0.06 * step as f32 };
            Bend {
                x: x as f32,
                y: y as f32,
                radius: if step + 1 == way.len() && !is_wet(self.place(point)) { 5.0 } else { radius },
            }
        };
        let bends: Vec<Bend> = way.iter().enumerate().map(bend).collect();
        // Brooks that have met swerve alike from there on.
        let swerving = bends.windows(2).zip(&way).flat_map(|(pair, point)| {
            let aside = 0.12 + 0.3 * unit(self.seed.at(point.y, point.x));
            let (radius, aside) = (
                pair[0].radius.min(pair[1].radius),
                if self.seed.at(point.y, point.x) & 1 == 0 { aside } else { -aside },
            );
            let (middle, bend) = (pair[0].toward(pair[1], 0.5), |bend| Bend { radius, ..bend });
            [pair[0], bend(pair[0].swerve(middle, 1.6 * aside)), bend(middle.swerve(pair[1], -aside))]
        });
        Some(smoothed(swerving.chain(bends.last().copied()).collect()))
    }

    fn place(&self, point: Cell) -> Cell {
        let bits = self.seed.at(point.x, point.y);
        Cell::new(point.x * PITCH + (bits % 5) as i32, point.y * PITCH + ((bits >> 8) % 5) as i32)
    }
}

/// Cuts every corner, again and again, until the points lie close together.
pub(super) fn smoothed(mut bends: Vec<Bend>) -> Course {
    for _ in 0..2 {
        let cut = bends.windows(2).flat_map(|pair| [pair[0].toward(pair[1], 0.25), pair[0].toward(pair[1], 0.75)]);
        bends = bends.first().copied().into_iter().chain(cut).chain(bends.last().copied()).collect();
    }
    let between = |pair: &[Bend]| {
        let (from, to, steps) = (pair[0], pair[1], pair[0].distance(pair[1]).ceil().max(1.0));
        (0..steps as u32).map(move |step| from.toward(to, step as f32 / steps))
    };
    bends.windows(2).flat_map(between).chain(bends.last().copied()).collect()
}

/// Adds the corners that `course` covers, moved by `shift`, to `water`.
pub(super) fn fill(course: &Course, water: &mut Mask, shift: Cell) {
    for &Bend { x, y, radius } in course {
        for row in (y - radius).ceil() as i32..=(y + radius).floor() as i32 {
            let half = (radius * radius - (row as f32 - y) * (row as f32 - y)).max(0.0).sqrt();
            let (first, last) = ((x - half).ceil() as i32, (x + half).floor() as i32);
            water.insert_rect(Rect::new(first, row, last + 1 - first, 1).moved(shift));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_river_joins_its_two_sides_winds_and_widens() {
        for seed in (0..20).map(Seed) {
            let size = Size::new(90, 120);
            let (course, mut water) =
                (main_river([(Side::North, None), (Side::South, None)], size, false, seed), Mask::new(size));
            fill(&course, &mut water, Cell::default());
            let from_the_top = water.flood(water.first());
            assert!(from_the_top.any_in(Rect::new(0, 0, 90, 1)) && from_the_top.any_in(Rect::new(0, 119, 90, 1)));
            let length: f32 = course.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
            assert!(length > 1.08 * course[0].distance(course[course.len() - 1]));
            let (upper, lower) = course.split_at(course.len() / 2);
            let width = |half: &[Bend]| half.iter().map(|bend| bend.radius).sum::<f32>() / half.len() as f32;
            assert!(width(lower) > width(upper));
        }
    }
}
