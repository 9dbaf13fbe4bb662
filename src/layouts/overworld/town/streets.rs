//! The street plan of a town, and the plots along it. A planned street becomes a road only where a house needs it.

use std::collections::BTreeMap;

use crate::grid::{Cell, Direction, Mask, Rect};
use crate::placing::{Piece, Site, candidates};
use crate::random::Random;

/// The rows between the backs of houses and the street behind them, and those of that street and its edge tiles.
const STREET_ROWS: i32 = 4;
/// Roads nearer to each other than this read as one.
const LEAST_APART: i32 = 4;
/// The most cells by which a street is lengthened to meet another.
const LONGEST_LINK: usize = 16;

/// The cells of frontage that are sorted first. Each further batch doubles them.
const FIRST_BATCH: usize = 512;

pub(super) struct Streets {
    /// Each one cell wide.
    lines: Vec<Rect>,
    /// The streets and the square.
    crossings: Mask,
    /// The cells that a house may face, each after its distance from the centre. Most towns use only the nearest few,
    /// so they are sorted as they are needed.
    frontage: Vec<(i64, Cell)>,
    sorted: usize,
    /// By piece, how many cells of `frontage` it has passed.
    passed: BTreeMap<usize, usize>,
    random: Random,
}

impl Streets {
    /// Plans streets from east to west, as far apart as the tallest of `houses` needs, and avenues across them.
    pub fn plan<'p>(
        site: &mut Site,
        centre: Cell,
        square: Option<Rect>,
        houses: impl Iterator<Item = &'p Piece>,
        random: &mut Random,
    ) -> Self {
        let extents = houses.map(|house| house.size.rect().grown(house.spacing.off_road().unwrap_or(0)).size());
        let (widest, tallest) =
            extents.fold((4, 4), |(width, height), size| (size.width.max(width), size.height.max(height)));
        let (area, square) = (site.floor.inside, square.unwrap_or(centre.into()));
        let pitch = tallest + STREET_ROWS;

        let mut avenues = vec![centre.x];
        for side in [-1, 1] {
            let mut x = centre.x + side * (square.width / 2);
            loop {
                x += side * (random.between(2, 3) * (widest + 1) + STREET_ROWS);
                if !(area.x + LEAST_APART..area.right() - LEAST_APART).contains(&x) {
                    break;
                }
                avenues.push(x);
            }
        }
        let mut lines: Vec<Rect> = avenues.iter().map(|&x| Rect::new(x, area.y, 1, area.height)).collect();
        lines.push(Rect::new(area.x, centre.y, area.width, 1));
        // The two halves of the town have streets of their own, which meet the middle avenue level or well apart.
        let halves = [(area.x, centre.x + 1 - area.x), (centre.x, area.right() - centre.x)];
        for (way, clear_of_square) in [(-1, centre.y - square.y), (1, square.bottom() - 1 - centre.y)] {
            let first = pitch.max(clear_of_square + LEAST_APART) + random.between(0, 1);
            let staggered = random.below(3);
            for (half, (x, width)) in halves.into_iter().enumerate() {
                let first = first + if half == staggered { LEAST_APART } else { 0 };
                let rows = (0..).map(|street| centre.y + way * (first + street * pitch));
                lines.extend(
                    rows.take_while(|y| (area.y + 2..area.bottom() - 2).contains(y)).map(|y| Rect::new(x, y, width, 1)),
                );
            }
        }
        lines.iter().for_each(|line| site.roads.planned.insert_rect(line.grown(1)));

        let edges = candidates::rim(square);
        // Stretched to the map's shape, so that a wide map gets a wide town.
        let (stretch_x, stretch_y) = (i64::from(area.height), i64::from(area.width));
        let remoteness = |cell: &Cell| {
            (i64::from(cell.x - centre.x) * stretch_x).pow(2)
                + (i64::from(cell.y - centre.y - tallest / 2) * stretch_y).pow(2)
        };
        let frontage =
            lines.iter().flat_map(|line| line.cells()).chain(edges).map(|cell| (remoteness(&cell), cell)).collect();
        let mut crossings = Mask::of_rect(site.size(), square);
        lines.iter().for_each(|&line| crossings.insert_rect(line));
        Self { lines, crossings, frontage, sorted: 0, passed: BTreeMap::new(), random: random.clone() }
    }

    pub fn lines(&self) -> impl Iterator<Item = Rect> {
        self.lines.iter().copied()
    }

    /// The free plot nearest the centre at which the approach of `house`, the piece number `kind`, ends just short of a street.
    pub fn next_plot(&mut self, site: &Site, kind: usize, house: &Piece) -> Option<Cell> {
        let approach = house.approaches.first()?;
        // A gap of chance to the neighbours leaves room for yards, and keeps the rows from looking stamped.
        let elbow_room = self.random.between(1, 4);
        let plot = |street: Cell| {
            let origin = street.step(approach.heading.opposite()) - approach.end;
            let with_gaps =
                Rect::new(origin.x - elbow_room, origin.y, house.size.width + 2 * elbow_room, house.size.height);
            // An approach close beside a crossing street or the square would run into it.
            let across = Rect::around(
                approach.heading.sideways().map(|side| (approach.end + origin).moved(side, LEAST_APART - 1)),
            )?;
            let is_crowded = || site.floor.bodies.any_in(with_gaps) || self.crossings.any_in(across);
            (!is_crowded() && site.fits(house, origin)).then_some(origin)
        };
        let passed = self.passed.entry(kind).or_default();
        while *passed < self.frontage.len() {
            if *passed == self.sorted {
                self.sorted += sort_front(&mut self.frontage[*passed..], *passed + FIRST_BATCH);
            }
            if let Some(origin) = plot(self.frontage[*passed].1) {
                return Some(origin);
            }
            *passed += 1;
        }
        None
    }

    /// Adds to `roads` each short stretch of avenue that links two streets, and each of street that reaches an avenue.
    pub fn close_blocks(&self, roads: &mut Mask, site: &Site) {
        for line in &self.lines {
            if !roads.any_in(*line) {
                continue;
            }
            let along = if line.width == 1 { Direction::Down } else { Direction::Right };
            let mut gap: Option<Vec<Cell>> = None;
            for cell in line.cells() {
                let is_crowded = |roads: &Mask| {
                    along
                        .sideways()
                        .iter()
                        .any(|&side| (1..LEAST_APART).any(|far| roads.contains(cell.moved(side, far))))
                };
                if roads.contains(cell) {
                    roads.extend(gap.replace(Vec::new()).into_iter().flatten());
                } else if gap.is_none()
                    || is_crowded(roads)
                    || site.roads.closed.contains(cell)
                    || site.floor.bodies.contains(cell)
                {
                    gap = None;
                } else {
                    gap.iter_mut().for_each(|cells| cells.push(cell));
                    gap.take_if(|cells| cells.len() > LONGEST_LINK);
                }
            }
        }
    }
}

/// Moves the `count` least of `items` to the front, in order, and returns how many those are.
fn sort_front<T: Ord>(items: &mut [T], count: usize) -> usize {
    let front = if count < items.len() { items.select_nth_unstable(count).0 } else { items };
    front.sort_unstable();
    front.len()
}
