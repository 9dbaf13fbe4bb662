//! Where in a room the foot of a piece may go, the best place first.

use super::super::sketch::{Doorway, centred, square};
use super::covers::AISLE;
use crate::config::Place;
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::order_by::OrderBy;
use crate::placing::candidates::{outward, rim};
use crate::random::Random;

/// A floor with its walls.
pub(in super::super) struct Shell<'a> {
    pub walkable: &'a Mask,
    /// The cells that things can hang on.
    pub faces: &'a Mask,
    /// Of a corridor.
    pub width: i32,
    /// Whether its outer walls can have windows.
    pub has_daylight: bool,
}

pub(super) struct Places<'a> {
    pub shell: &'a Shell<'a>,
    pub room: Rect,
    pub doorways: &'a [Doorway],
}

/// The copies of one piece that are to be placed.
#[derive(Clone, Copy)]
pub(super) struct Batch {
    pub place: Place,
    pub count: i32,
    pub gap: Option<i32>,
    pub foot: Size,
    /// The foot with its companions, counted from its top left.
    pub group: Rect,
    pub is_feature: bool,
    pub flanks_an_aisle: bool,
}

impl Places<'_> {
    /// Each is a list of top lefts. One copy goes on each, or all on the only one.
    pub fn for_batch(&self, batch: Batch, random: &mut Random) -> Vec<Vec<Cell>> {
        let (Batch { foot, group, count, .. }, room) = (batch, self.room);
        let origins = Rect { width: room.width - foot.width + 1, height: room.height - foot.height.max(1) + 1, ..room };
        if origins.is_empty() {
            return Vec::new();
        }
        let mut shuffled = |cells: &mut dyn Iterator<Item = Cell>| {
            let mut cells: Vec<Cell> = cells.collect();
            random.shuffle(&mut cells);
            cells
        };
        match batch.place {
            Place::Middle => vec![outward(origins, centred(group.size(), room).origin() - group.origin()).collect()],
            Place::Back | Place::OuterWall if count == 1 && !batch.is_feature => {
                vec![shuffled(&mut self.along_the_back(origins, batch))]
            }
            Place::Back | Place::OuterWall => self.evenly(self.along_the_back(origins, batch).collect(), batch),
            Place::Walls => vec![shuffled(&mut rim(origins))],
            Place::Anywhere => vec![shuffled(&mut origins.cells())],
            Place::Corner => {
                let corners = shuffled(&mut rim(origins).filter(|cell| {
                    [origins.x, origins.right() - 1].contains(&cell.x)
                        && [origins.y, origins.bottom() - 1].contains(&cell.y)
                }));
                let mut cells: Vec<Cell> = rim(origins).collect();
                // A heap grows from one corner, and another is begun where that gets too long.
                cells.order_by(|cell| {
                    corners
                        .iter()
                        .zip(0..)
                        .map(|(corner, rank)| 4 * corner.distance(*cell) + 3 * rank * (count - 1).min(3) + rank)
                        .min()
                });
                vec![cells]
            }
            Place::Sides => {
                let rows = spread(room.y, room.height, (group.y, group.height), batch.gap.unwrap_or(1));
                vec![
                    rows.flat_map(|y| [room.x - group.x, room.right() - group.right()].map(|x| Cell::new(x, y)))
                        .collect(),
                ]
            }
            Place::Rows => {
                let (inner, gap) =
                    (Rect::new(room.x + 1, room.y + 2, room.width - 2, room.height - 3), batch.gap.unwrap_or(1));
                let columns: Vec<i32> = if batch.flanks_an_aisle {
                    // Its edge tiles take one more cell on each side.
                    let (aisle, step) = (centred(Size::new(AISLE, 1), room).grown(1), group.width.max(1) + gap);
                    let pair = |far| [aisle.x - far - group.right(), aisle.right() + far - group.x];
                    let is_inside = |x: &i32| x + group.x >= room.x && x + group.right() <= room.right();
                    (0..room.width / 2)
                        .step_by(step as usize)
                        .map(pair)
                        .filter(|pair| pair.iter().all(is_inside))
                        .flatten()
                        .collect()
                } else {
                    spread(inner.x, inner.width, (group.x, group.width), gap.max(self.shell.width)).collect()
                };
                let rows = spread(inner.y, inner.height, (group.y, group.height), gap);
                vec![rows.flat_map(|y| columns.iter().map(move |&x| Cell::new(x, y))).collect()]
            }
            Place::Doors => vec![self.doorways.iter().flat_map(|&doorway| self.flanks(doorway, foot)).collect()],
        }
    }

    /// From west to east, each in the first row of its column.
    fn along_the_back(&self, origins: Rect, batch: Batch) -> impl Iterator<Item = Cell> {
        let Shell { walkable, has_daylight, .. } = *self.shell;
        let looks_out =
            move |cell: &Cell| has_daylight && !walkable.any_in(Rect::new(cell.x - 1, 0, batch.foot.width + 2, cell.y));
        let tops = (origins.x..origins.right())
            .filter_map(move |x| Rect { x, width: 1, ..origins }.cells().find(|&cell| walkable.contains(cell)));
        tops.filter(move |cell| batch.place != Place::OuterWall || looks_out(cell))
    }

    /// Shares out `cells` at equal distances, or if not all copies fit, fills them from west to east.
    fn evenly(&self, cells: Vec<Cell>, Batch { count, group, gap, .. }: Batch) -> Vec<Vec<Cell>> {
        if count > 1 && count * (group.width + gap.unwrap_or(0)) > self.room.width {
            return vec![cells];
        }
        let for_copy = |number: i32| {
            let (mut cells, x) =
                (cells.clone(), self.room.x + ((2 * number + 1) * self.room.width / count - group.width) / 2 - group.x);
            cells.order_by(|cell| (cell.x - x).abs());
            cells
        };
        (0..count).map(for_copy).collect()
    }

    /// Against the wall, on both sides of `doorway`.
    fn flanks(&self, doorway: Doorway, foot: Size) -> [Cell; 2] {
        let inside = square(doorway.inside(self.shell.width), self.shell.width);
        let x = if doorway.inward == Direction::Left { inside.right() - foot.width } else { inside.x };
        let y = if doorway.inward == Direction::Up { inside.bottom() - foot.height } else { inside.y };
        match doorway.inward.is_vertical() {
            true => [Cell::new(inside.x - foot.width, y), Cell::new(inside.right(), y)],
            false => [Cell::new(x, inside.y - foot.height), Cell::new(x, inside.bottom())],
        }
    }
}

/// As many places as fit in the middle of `length` from `start`, for things that reach from `offset` over `size`.
fn spread(start: i32, length: i32, (offset, size): (i32, i32), gap: i32) -> impl Iterator<Item = i32> + Clone {
    let step = size.max(1) + gap;
    let count = (length + gap) / step;
    (0..count).map(move |number| start + (length + gap - count * step) / 2 - offset + number * step)
}
