//! The style `caves`: lumpy chambers, joined by winding passages.
//!
//! Each chamber and its passages wander freely inside its plot, and leave it only through straight necks.

use super::measures::{Measures, somewhere};
use super::sketch::{Corridor, Excavation, Room, Sketch, centred, clamped, extent, square};
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::noise;
use crate::random::{Random, Seed};

/// How much of each side of its plot a chamber takes, in percent.
pub(super) const SHARE: [i32; 2] = [46, 78];
/// The cells between the bulges of a wall.
const ROUGHNESS: i32 = 3;

pub(super) fn sketch(rooms: Vec<Room>, pairs: &[([usize; 2], Direction)], width: i32, random: &mut Random) -> Sketch {
    let neck = |&(ends, side): &([usize; 2], Direction)| {
        let plots = ends.map(|node| rooms[node].plot);
        let [one, other] = plots.map(|plot| extent(plot, side));
        let (first, last) = (one.0.max(other.0) + 1, one.1.min(other.1) - 1 - width);
        let [one, other] = ends.map(|node| extent(rooms[node].area, side));
        let (between, sway) = ((one.0 + one.1 + other.0 + other.1 - 2 * width) / 4, (last - first) / 3);
        (first <= last)
            .then(|| Corridor::across(ends, plots, side, (between + random.between(-sway, sway)).clamp(first, last)))
    };
    Sketch { corridors: pairs.iter().filter_map(neck).collect(), rooms, junctions: Vec::new() }
}

pub(super) fn dig<'a>(
    sketch: &Sketch,
    corridors: impl Iterator<Item = &'a Corridor>,
    measures: &Measures<'_>,
    excavation: &mut Excavation,
    random: &mut Random,
) {
    let (width, size, seed) = (measures.width, excavation.walkable.size(), Seed(random.raw()));
    let mut miner = Miner { excavation, random, width };
    let mut natural = Mask::new(size);
    for room in &sketch.rooms {
        if measures.art.template(room.purpose).is_some() {
            miner.excavation.walkable.insert_rect(room.area);
        } else {
            natural.insert_rect(room.plot);
            miner.chamber(room, measures.core(room.purpose));
        }
    }
    for corridor in corridors {
        corridor.legs(width).for_each(|leg| miner.excavation.dig_way(leg));
        for (room, doorway) in corridor.ends.map(|node| sketch.rooms[node]).into_iter().zip(corridor.doorways) {
            let from = doorway.inside(width);
            let Some(template) = measures.art.template(room.purpose) else {
                // Heading straight in at first keeps the passage from hugging the edge of the plot.
                let turn = clamped(from.moved(doorway.inward, 2), miner.squares(room.plot));
                miner.excavation.dig_between(from, turn);
                miner.wander([turn, miner.middle(room.area)], miner.squares(room.plot), true);
                continue;
            };
            let yard = measures.yard(room.area);
            let to = clamped(from, miner.squares(yard));
            miner.wander([from, to], Rect::from(from).union(to.into()), true);
            template.approach((room.area, yard), to, width, miner.excavation);
        }
    }
    let walkable = &mut excavation.walkable;
    let soft = Mask::of_values(size, noise::field(seed, size, ROUGHNESS, 1).values(), |value| value > 0.62) & &natural;
    let beside = walkable.shifted(1, 0) | &walkable.shifted(-1, 0) | &walkable.shifted(0, 1) | &walkable.shifted(0, -1);
    *walkable |= &(beside & &soft);
}

struct Miner<'a> {
    excavation: &'a mut Excavation,
    random: &'a mut Random,
    width: i32,
}

impl Miner<'_> {
    /// Hollows that overlap in the room's area, and now and then a blind passage to a niche.
    fn chamber(&mut self, room: &Room, core: Size) {
        let (area, middle) = (room.area, self.middle(room.area));
        let part = |percent: i32| Size::new((area.width * percent / 100).max(1), (area.height * percent / 100).max(1));
        self.excavation.walkable.insert_rect(centred(core, area));
        self.hollow(centred(part(70), area));
        for side in Direction::ALL {
            let lobe = somewhere(part(self.random.between(40, 62)), area, self.random);
            let lobe = match side {
                Direction::Up => Rect { y: area.y, ..lobe },
                Direction::Down => Rect { y: area.bottom() - lobe.height, ..lobe },
                Direction::Left => Rect { x: area.x, ..lobe },
                Direction::Right => Rect { x: area.right() - lobe.width, ..lobe },
            };
            self.hollow(lobe);
            self.wander([clamped(self.middle(lobe), self.squares(area)), middle], self.squares(area), false);
        }
        let niche = somewhere(Size::new(self.width + 2, self.width + 1), room.plot, self.random);
        if !niche.overlaps(area) {
            self.hollow(niche);
            self.wander([self.middle(niche), middle], self.squares(room.plot), false);
        }
    }

    /// The ellipse in `area`.
    fn hollow(&mut self, area: Rect) {
        for row in 0..area.height {
            let off = f64::from(2 * row + 1 - area.height) / f64::from(area.height);
            // A square root is exactly rounded on every platform.
            let inset = (f64::from(area.width) * (1.0 - (1.0 - off * off).sqrt()) / 2.0).round() as i32;
            self.excavation.walkable.insert_rect(Rect::new(area.x + inset, area.y + row, area.width - 2 * inset, 1));
        }
    }

    /// A passage between two squares that stays on the squares `within`. Each stretch is pushed aside in its middle.
    fn wander(&mut self, [from, to]: [Cell; 2], within: Rect, is_way: bool) {
        let (gap, length) = (to - from, from.distance(to));
        let sway = self.random.between(-length / 3, length / 3);
        let (dx, dy) = if gap.x.abs() > gap.y.abs() { (0, sway) } else { (sway, 0) };
        let halfway = from.offset(gap.x / 2, gap.y / 2);
        // Both halves must be shorter than the whole for this to end.
        let is_nearer = |middle: &Cell| from.distance(*middle).max(middle.distance(to)) < length;
        let middles = [clamped(halfway.offset(dx, dy), within), halfway];
        if let Some(middle) = middles.into_iter().find(is_nearer).filter(|_| length > 2) {
            self.wander([from, middle], within, is_way);
            return self.wander([middle, to], within, is_way);
        }
        let turn = square(Cell::new(to.x, from.y), self.width);
        for leg in [from, to].map(|end| square(end, self.width).union(turn)) {
            if is_way { self.excavation.dig_way(leg) } else { self.excavation.walkable.insert_rect(leg) }
        }
    }

    /// The top left cells of the squares of corridor that lie in `area`.
    fn squares(&self, area: Rect) -> Rect {
        Rect { width: area.width + 1 - self.width, height: area.height + 1 - self.width, ..area }
    }

    fn middle(&self, area: Rect) -> Cell {
        centred(Size::new(self.width, self.width), area).origin()
    }
}
