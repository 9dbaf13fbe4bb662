//! Finds corridors between neighbouring rooms: straight, or with one or two bends, and a whole wall from all else.

use super::scale::Scale;
use super::sketch::{Doorway, Link, Room, extent, padded};
use super::template::Port;
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::random::Random;

/// Keeps the corridors of one floor while its rooms move.
pub(super) struct Surveyor<'a> {
    scale: &'a Scale<'a>,
    /// The rooms, and the corridors so far.
    taken: Mask,
    pub links: Vec<Link>,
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
    pub fn new(scale: &'a Scale<'a>, size: Size) -> Self {
        Self { scale, taken: Mask::new(size), links: Vec::new() }
    }

    /// Finds corridors for those of `pairs` in which a room has moved. The others stay, unless a room is now too near.
    pub fn survey(
        &mut self,
        rooms: &[Room],
        pairs: &[([usize; 2], Direction)],
        has_moved: &[bool],
        random: &mut Random,
    ) {
        let is_new = |ends: [usize; 2]| ends.iter().any(|&node| has_moved[node]);
        self.taken = Mask::new(self.taken.size());
        rooms.iter().for_each(|room| self.taken.insert_rect(room.area));
        for link in std::mem::replace(&mut self.links, Vec::with_capacity(pairs.len())) {
            if !is_new(link.ends) && self.is_clear(&link) {
                self.add(link);
            }
        }

        // Straight corridors come first, so that no bent one is in their way.
        let (mut unjoined, mut ports) = (pairs.to_vec(), [Vec::new(), Vec::new()]);
        unjoined.retain(|&(ends, _)| is_new(ends));
        for may_bend in [false, true] {
            unjoined.retain(|&(nodes, side)| {
                [0, 1].into_iter().for_each(|end| self.list_ports(&rooms[nodes[end]], &mut ports[end]));
                let areas = nodes.map(|node| rooms[node].area);
                let mut first = |shape: fn(&Self, Ends, &mut Random) -> Option<Link>| {
                    ports[0].iter().find_map(|&one| {
                        let leading = ports[1].iter().filter(|other| one.side == side || other.side == side.opposite());
                        leading
                            .map(|&other| Ends { nodes, areas, ports: [one, other], side })
                            .find_map(|ends| shape(self, ends, random))
                    })
                };
                let found = if may_bend {
                    first(Self::bent_once).or_else(|| first(Self::bent_twice))
                } else {
                    first(Self::straight)
                };
                found.map(|link| self.add(link)).is_none()
            });
        }
    }

    fn add(&mut self, link: Link) {
        link.legs(self.scale.width).for_each(|leg| self.taken.insert_rect(leg));
        self.links.push(link);
    }

    /// The anchors of a template; else each side, but for its corners.
    fn list_ports(&self, room: &Room, ports: &mut Vec<Port>) {
        ports.clear();
        match self.scale.kit.template(room.purpose) {
            Some(template) => ports.extend(template.ports(room.area)),
            None => ports.extend(Direction::ALL.map(|side| {
                let (start, end) = extent(room.area, side);
                Port { side, first: start + 1, last: end - 1 - self.scale.width }
            })),
        }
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
        if one.side.is_vertical() == other.side.is_vertical() {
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
        let ([from, to], last) = (link.doorways, if link.bend.is_some() { 2 } else { 0 });
        link.legs(self.scale.width).enumerate().all(|(number, leg)| {
            let walled = padded(leg, self.scale.wall);
            let walled = if number == 0 { cut_off(walled, from) } else { walled };
            !self.taken.any_in(if number == last { cut_off(walled, to) } else { walled })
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
