//! The rivers of one district, from where they enter it to where they leave it.

use super::super::rivers::{Bend, Course, fill, meandering, smoothed, with_pools};
use super::atlas::Atlas;
use super::district::{District, SIDE};
use crate::grid::{Cell, Mask, Rect};
use crate::order_by::OrderBy;

/// A river runs about straight for this many cells on each side of a border.
const STRAIGHT: i32 = 11;

/// They count from the district's top left, where a float still holds them exactly.
pub(super) struct Waterways {
    origin: Cell,
    courses: Vec<Course>,
}

impl Waterways {
    pub fn of(district: District, atlas: &Atlas) -> Self {
        let (origin, seed) = (district.area().origin(), district.seed(atlas.seed.branch("rivers")));
        let mut inflows = district.neighbours().map(|other| (other, atlas.flow(other, district))).to_vec();
        inflows.retain(|inflow| inflow.1 > 0);
        inflows.order_by(|inflow| u16::MAX - inflow.1);
        let outflow =
            district.neighbours().map(|other| (other, atlas.flow(district, other))).into_iter().find(|out| out.1 > 0);
        let Some((_, flow)) = outflow.or(inflows.first().copied()) else { return Self { origin, courses: Vec::new() } };

        let mut random = seed.stream("course");
        let sway = if atlas.is_land(district) { 28 } else { 0 };
        let middle = Cell::new(SIDE / 2 + random.between(-sway, sway), SIDE / 2 + random.between(-sway, sway));
        let crossing = |(other, flow): (District, u16)| {
            let (border, mut random) = (district.border(other), district.seed_with(other, atlas.seed).stream("river"));
            // On a short border it keeps to one end, which leaves the middle to a road.
            let along = random.between(12, if border.length < SIDE { 21 } else { SIDE / 2 });
            let along = if random.chance(0.5) { along } else { border.length - along };
            let inside = border.cell(along + random.between(-4, 4) * border.inward(), STRAIGHT * border.inward());
            [border.cell(along, 0), inside].map(|cell| Bend::at(cell - origin, radius(flow)))
        };
        let mut course = |first: &[Bend], inner: Vec<Bend>, last: &[Bend]| {
            let inner = meandering(inner, &mut random)
                .into_iter()
                .map(|bend| bend.within(Rect::new(8, 8, SIDE - 16, SIDE - 16)));
            with_pools(smoothed(first.iter().copied().chain(inner).chain(last.iter().copied()).collect()), seed)
        };
        let junction = Bend::at(middle, radius(flow));
        let pool = |dx, dy, radius| Bend::at(middle.offset(dx, dy), radius);
        let (dx, dy) = (seed.stream("pool").between(-7, 7), seed.stream("lake").between(-6, 6));
        let main = match (inflows.first().copied().map(crossing), outflow.map(crossing)) {
            (Some([edge, from]), Some([mouth, to])) => course(&[edge], vec![from, junction, to], &[mouth]),
            (None, Some([mouth, to])) => course(&[pool(dx / 2, dy / 2, 3.6)], vec![junction, to], &[mouth]),
            (Some([edge, from]), None) => {
                course(&[edge], vec![from, junction], &[pool(dx, dy, 9.0), pool(dx - dy, dy + dx, 6.0)])
            }
            (None, None) => Vec::new(),
        };
        let tributary = |[edge, from]: [Bend; 2]| {
            let meeting = main
                .iter()
                .min_by_key(|bend| bend.cell().distance(middle) + bend.cell().distance(from.cell()) * 9 / 10);
            course(&[edge], vec![from, *meeting.unwrap_or(&junction)], &[])
        };
        let mut courses: Vec<Course> = inflows.iter().skip(1).copied().map(crossing).map(tributary).collect();
        courses.push(main);
        Self { origin, courses }
    }

    /// The steps from a cell of the world to the middle of the nearest.
    pub fn distance(&self, cell: Cell) -> i32 {
        let bends = self.courses.iter().flat_map(|course| course.iter().step_by(3));
        bends.map(|bend| bend.cell().distance(cell - self.origin)).min().unwrap_or(SIDE)
    }

    /// Adds their corners to `water`, whose first corner is `origin` in the world.
    pub fn fill(&self, water: &mut Mask, origin: Cell) {
        self.courses.iter().for_each(|course| fill(course, water, self.origin - origin));
    }
}

fn radius(flow: u16) -> f32 {
    (1.1 + 0.5 * f32::from(flow).sqrt()).min(3.8)
}
