//! Finds corridors between neighbouring rooms: straight, or with one or two bends, and a whole wall from all else.

use super::scale::Scale;
use super::sketch::{Doorway, Link, Room, extent, padded};
use super::template::Port;
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::random::Random;

/// Corridors between those of `pairs` that can have one.
pub(super) fn between(
    rooms: &[Room],
    pairs: &[([usize; 2], Direction)],
    (scale, size): (&Scale<'_>, Size),
    random: &mut Random,
) -> Vec<Link> {
    let mut surveyor = Surveyor { scale, rooms, taken: Mask::new(size), links: Vec::with_capacity(pairs.len()) };
    rooms.iter().for_each(|room| surveyor.taken.insert_rect(room.area));
    // Straight corridors come first, so that no bent one is in their way.
    let mut unjoined = pairs.to_vec();
    unjoined.retain(|&(ends, side)| !surveyor.join(ends, side, Surveyor::straight, random));
    for (ends, side) in unjoined {
        let _ = surveyor.join(ends, side, Surveyor::bent_once, random)
            || surveyor.join(ends, side, Surveyor::bent_twice, random);
    }
    surveyor.links
}

struct Surveyor<'a> {
    scale: &'a Scale<'a>,
    rooms: &'a [Room],
    /// The rooms, and the corridors so far.
    taken: Mask,
    links: Vec<Link>,
}

/// Two rooms, a port of each, and the side of the first on which the second lies.
#[derive(Clone, Copy)]
struct Ends {
    nodes: [usize; 2],
    areas: [Rect; 2],
    ports: [Port; 2],
    side: Direction,
}

impl Ends {
    fn link(self, alongs: [i32; 2], bend: Option<Cell>) -> Link {
        let doorways = [0, 1].map(|end| Doorway::in_side(self.areas[end], self.ports[end].side, alongs[end]));
        Link { ends: self.nodes, doorways, bend }
    }

    fn face_each_other(self) -> bool {
        self.ports.map(|port| port.side) == [self.side, self.side.opposite()]
    }
}

impl<'a> Surveyor<'a> {
    fn join(
        &mut self,
        nodes: [usize; 2],
        side: Direction,
        shape: impl Fn(&Self, Ends, &mut Random) -> Option<Link>,
        random: &mut Random,
    ) -> bool {
        let [one, other] = nodes.map(|node| self.rooms[node]);
        let areas = [one.area, other.area];
        let found = self.ports(one).find_map(|first| {
            self.ports(other)
                .find_map(|second| shape(self, Ends { nodes, areas, ports: [first, second], side }, random))
        });
        let Some(link) = found else { return false };
        link.legs(self.scale.width).for_each(|leg| self.taken.insert_rect(leg));
        self.links.push(link);
        true
    }

    /// The anchors of a template; else each side, but for its corners.
    fn ports(&self, room: Room) -> impl Iterator<Item = Port> + use<'a> {
        let (template, width) = (self.scale.kit.template(room.purpose), self.scale.width);
        let sides = Direction::ALL.into_iter().filter(move |_| template.is_none()).map(move |side| {
            let (start, end) = extent(room.area, side);
            Port { side, first: start + 1, last: end - 1 - width }
        });
        sides.chain(template.into_iter().flat_map(move |template| template.ports(room.area)))
    }

    fn straight(&self, ends: Ends, random: &mut Random) -> Option<Link> {
        let [one, other] = ends.ports;
        let (first, last) = (one.first.max(other.first), one.last.min(other.last));
        if !ends.face_each_other() || first > last {
            return None;
        }
        // A doorway in the middle of a wall looks meant.
        let wanted = middle(ends.ports[random.below(2)]).clamp(first, last);
        [wanted, first, last].into_iter().map(|along| ends.link([along; 2], None)).find(|link| self.is_clear(link))
    }

    fn bent_once(&self, ends: Ends, _: &mut Random) -> Option<Link> {
        let [one, other] = ends.ports;
        if one.side.is_vertical() == other.side.is_vertical()
            || (one.side != ends.side && other.side != ends.side.opposite())
        {
            return None;
        }
        // The end of a port that lies farthest from the other room leaves the most space for the bend.
        let farthest = |port: Port, way: Direction| {
            if matches!(way, Direction::Down | Direction::Right) { port.last } else { port.first }
        };
        let choices = [ends.ports.map(middle), [farthest(one, other.side), farthest(other, one.side)]];
        choices.into_iter().find_map(|alongs| {
            let link = ends.link(alongs, None);
            let bend = link.doorways[0].level_with(link.doorways[1].cell);
            let link = Link { bend: Some(bend), ..link };
            (link.doorways.iter().all(|&doorway| lies_outside(doorway, bend)) && self.is_clear(&link)).then_some(link)
        })
    }

    fn bent_twice(&self, ends: Ends, _: &mut Random) -> Option<Link> {
        let link = ends.face_each_other().then(|| ends.link(ends.ports.map(middle), None))?;
        let ([from, to], inset) = (link.doorways.map(|doorway| doorway.cell), self.scale.width - 1);
        let halfway = Cell::new((from.x + to.x - inset) / 2, (from.y + to.y - inset) / 2);
        Some(Link { bend: Some(link.doorways[0].level_with(halfway)), ..link }).filter(|link| self.is_clear(link))
    }

    /// Whether a whole wall can stand all along `link`.
    fn is_clear(&self, link: &Link) -> bool {
        let last = if link.bend.is_some() { 2 } else { 0 };
        link.legs(self.scale.width).enumerate().all(|(number, leg)| {
            let ends = [(0, link.doorways[0]), (last, link.doorways[1])].into_iter().filter(|&(at, _)| at == number);
            !self.taken.any_in(ends.fold(padded(leg, self.scale.wall), |walled, (_, doorway)| cut_off(walled, doorway)))
        })
    }
}

fn middle(port: Port) -> i32 {
    (port.first + port.last) / 2
}

fn lies_outside(doorway: Doorway, cell: Cell) -> bool {
    let ((dx, dy), gap) = (doorway.inward.delta(), cell - doorway.cell);
    gap.x * dx + gap.y * dy < 0
}

/// `area` without what lies inward of `doorway`.
fn cut_off(area: Rect, Doorway { cell, inward }: Doorway) -> Rect {
    match inward {
        Direction::Right => Rect { width: cell.x + 1 - area.x, ..area },
        Direction::Down => Rect { height: cell.y + 1 - area.y, ..area },
        Direction::Left => Rect { x: cell.x, width: area.right() - cell.x, ..area },
        Direction::Up => Rect { y: cell.y, height: area.bottom() - cell.y, ..area },
    }
}
