//! The style `maze`: a lattice of junctions, in which each room is a clearing that replaces a block of them.

use super::measures::{Measures, somewhere};
use super::sketch::{Corridor, Excavation, Purpose, Room, Sketch, centred, clamped, extent, larger};
use crate::grid::{Cell, Direction, Grid, Rect, Size};
use crate::random::Random;

/// Where the junctions of one map lie.
pub(super) struct Lattice<'a> {
    measures: &'a Measures<'a>,
    size: Size,
    origin: Cell,
}

impl<'a> Lattice<'a> {
    pub fn new(measures: &'a Measures<'a>, map: Size) -> Self {
        let unmoved = Self { measures, size: measures.ground(map).size(), origin: Cell::default() };
        let origin = centred(unmoved.cells(unmoved.size.rect()).size(), measures.art.walls.inside(map)).origin();
        Self { origin, ..unmoved }
    }

    /// A clearing among the junctions `plot`: as near as it can be to `target`, or else anywhere.
    pub fn clearing(&self, purpose: Purpose, plot: Rect, target: Option<Cell>, random: &mut Random) -> Room {
        let (measures, unit, template) = (self.measures, self.measures.unit(), self.measures.art.template(purpose));
        let least = measures.units(measures.least(purpose));
        let mut side = |least: i32, space: i32, wall: i32, unit: i32| {
            random.between(least, space.min((measures.clearing_side() + wall) / unit))
        };
        let width = side(least.width, plot.width, measures.wall.width, unit.width);
        let height = side(least.height, plot.height, measures.wall.height, unit.height);
        let size = if template.is_some() { least } else { larger(least, Size::new(width, height.min(width - 1))) };
        let origins = Rect { width: plot.width + 1 - size.width, height: plot.height + 1 - size.height, ..plot };
        let plot = self.cells(
            target.map_or_else(|| somewhere(size, plot, random), |target| Rect::at(clamped(target, origins), size)),
        );
        Room { purpose, plot, area: template.map_or(plot, |template| centred(template.size, plot)) }
    }

    pub fn sketch(&self, rooms: Vec<Room>) -> Sketch {
        let (mut nodes, unit) = (Grid::new(self.size, usize::MAX), self.measures.unit());
        for (node, room) in rooms.iter().enumerate() {
            let Cell { x, y } = room.plot.origin() - self.origin;
            nodes.fill(
                Rect::at(Cell::new(x / unit.width, y / unit.height), self.measures.units(room.plot.size())),
                node,
            );
        }
        let (mut junctions, mut corridors) =
            (Vec::with_capacity(self.size.area()), Vec::with_capacity(2 * self.size.area()));
        for junction in self.size.rect().cells() {
            let here = self.cells(junction.into());
            if nodes[junction] == usize::MAX {
                nodes[junction] = rooms.len() + junctions.len();
                junctions.push(here);
            }
            for (side, along) in [(Direction::Right, here.y), (Direction::Down, here.x)] {
                let before = junction.step(side.opposite());
                let breaks_corner = |node: usize| {
                    rooms.get(node).is_some_and(|room| {
                        let (start, end) = extent(room.area, side);
                        room.area == room.plot && (along == start || along + self.measures.width == end)
                    })
                };
                let may_join =
                    |&node: &usize| node != nodes[junction] && !breaks_corner(node) && !breaks_corner(nodes[junction]);
                if let Some(node) = nodes.get(before).filter(may_join) {
                    corridors.push(Corridor::across(
                        [node, nodes[junction]],
                        [self.cells(before.into()), here],
                        side,
                        along,
                    ));
                }
            }
        }
        Sketch { rooms, junctions, corridors }
    }

    /// The cells from the first of `junctions` to the last.
    fn cells(&self, junctions: Rect) -> Rect {
        let (unit, wall) = (self.measures.unit(), self.measures.wall);
        let size = Size::new(junctions.width * unit.width - wall.width, junctions.height * unit.height - wall.height);
        Rect::at(self.origin.offset(junctions.x * unit.width, junctions.y * unit.height), size)
    }
}

pub(super) fn dig<'a>(
    sketch: &Sketch,
    corridors: impl Iterator<Item = &'a Corridor>,
    measures: &Measures<'_>,
    excavation: &mut Excavation,
) {
    sketch.rooms.iter().for_each(|room| excavation.walkable.insert_rect(room.area));
    sketch.junctions.iter().for_each(|&junction| excavation.dig_way(junction));
    for corridor in corridors {
        corridor.legs(measures.width).for_each(|leg| excavation.dig_way(leg));
        for (node, doorway) in corridor.ends.into_iter().zip(corridor.doorways) {
            let Some(room) = sketch.rooms.get(node) else { continue };
            match measures.art.template(room.purpose) {
                Some(template) => template.approach(
                    (room.area, room.plot),
                    doorway.inside(measures.width),
                    measures.width,
                    excavation,
                ),
                None => excavation.dig_to_middle(doorway, room.area),
            }
        }
    }
}
