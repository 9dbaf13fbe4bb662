//! Rooms drawn in Tiled.

use super::sketch::{Doorway, Excavation, extent};
use crate::error::{Code, Error, Result};
use crate::floorplan::Door;
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::order_by::OrderBy;
use crate::pack::{Element, ElementId};

/// Where doorways may start in one side of a room: from the column or row `first` to `last`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    pub side: Direction,
    pub first: i32,
    pub last: i32,
}

#[derive(Debug)]
pub(super) struct RoomTemplate {
    pub element: ElementId,
    pub size: Size,
    /// The cells that can be walked to from the anchors.
    pub open: Mask,
    /// One for each anchor, counted from the template's top left.
    openings: Vec<Opening>,
}

impl RoomTemplate {
    /// For corridors of `width`.
    pub fn new(id: ElementId, element: &Element, width: i32) -> Result<Self> {
        let flaw = |what: &str, hint: &str| {
            let message = format!("the room template \"{}\" {what}", element.name);
            Error::invalid(Code::BadTemplate, message).in_file(&element.file).with_hint(hint)
        };
        let (size, mut free) = (element.size, !element.solid.clone());
        element.door.iter().for_each(|door| free.remove_rect(door.area));
        if size.width.max(size.height) < width + 2 || size.width.min(size.height) < width.max(3) {
            let hint = format!(
                "make it at least {0}x{0}, lower dungeon.corridorWidth, or take it out of dungeon.templates",
                width + 2
            );
            return Err(flaw(&format!("is {size}, which leaves no room for a doorway between its corners"), &hint));
        }
        let anchors = || element.path_tiles.iter().map(|&(cell, _)| cell);
        let open = free.flood(anchors().take(1));
        if let Some(cell) = anchors().find(|&cell| !open.contains(cell)) {
            let what = format!("has a path anchor at {cell} that is solid, or cut off from the first");
            return Err(flaw(&what, "leave a way free between all its anchors"));
        }
        let openings: Vec<Opening> = anchors().filter_map(|anchor| opening(anchor, &open, width)).collect();
        if openings.is_empty() {
            let hint =
                "put a tile on its layer \"path\" at its edge, away from the corners, wherever it may be entered";
            return Err(flaw("has no path anchor with a straight way out", hint));
        }
        Ok(Self { element: id, size, open, openings })
    }

    /// One door for each anchor, or for each run of them, counted from its top left.
    pub fn doors(&self) -> Vec<Door> {
        let mut openings = self.openings.clone();
        openings.order_by(|opening| (opening.side.name(), opening.first));
        openings.dedup_by(|next, run| {
            let is_of_it = next.side == run.side && next.first <= run.last;
            run.first = if is_of_it { next.first } else { run.first };
            is_of_it
        });
        openings.into_iter().map(|Opening { side, first, .. }| Door { side, along: first }).collect()
    }

    /// The openings of a copy at `area`.
    pub fn openings(&self, area: Rect) -> impl Iterator<Item = Opening> + '_ {
        self.openings.iter().map(move |opening| {
            let (start, _) = extent(area, opening.side);
            Opening { first: opening.first + start, last: opening.last + start, ..*opening }
        })
    }

    /// Digs along the inside of `yard`, from the square at `from` to the nearest anchor of the copy at `area`.
    pub fn approach(&self, (area, yard): (Rect, Rect), from: Cell, width: i32, excavation: &mut Excavation) {
        let ring = Ring(Rect { width: yard.width - width, height: yard.height - width, ..yard });
        let ways = self.openings(area).map(|opening| {
            let doorway = Doorway::in_side(area, opening.side, opening.first);
            let outside = Doorway::in_side(yard, opening.side, opening.first).inside(width);
            let clockwise = (ring.position(outside) - ring.position(from)).rem_euclid(ring.length());
            (if 2 * clockwise > ring.length() { clockwise - ring.length() } else { clockwise }, doorway, outside)
        });
        let Some((steps, doorway, outside)) = ways.min_by_key(|(steps, ..)| steps.abs()) else { return };
        for step in steps.min(0)..=steps.max(0) {
            let cell = ring.cell(ring.position(from) + step);
            excavation.dig_between(cell, cell);
        }
        excavation.dig_way(doorway.cells(width).union(Rect::from(outside)));
    }
}

/// The doorways that cover the straight way from `anchor` to the nearest edge, and break no corner.
fn opening(anchor: Cell, open: &Mask, width: i32) -> Option<Opening> {
    let whole = open.size().rect();
    let ways = Direction::ALL.into_iter().filter_map(|side| {
        let (along, (_, length)) = (if side.is_vertical() { anchor.x } else { anchor.y }, extent(whole, side));
        let way = Rect::from(anchor).union(Doorway::in_side(whole, side, along).inside(1).into());
        let opening = Opening { side, first: (along + 1 - width).max(1), last: along.min(length - 1 - width) };
        (open.all_in(way) && opening.first <= opening.last).then_some((way.size().area(), opening))
    });
    ways.min_by_key(|&(length, _)| length).map(|(_, opening)| opening)
}

/// The outline of a rectangle, its right and bottom lines included, counted clockwise from the top left.
struct Ring(Rect);

impl Ring {
    fn length(&self) -> i32 {
        2 * (self.0.width + self.0.height)
    }

    fn position(&self, cell: Cell) -> i32 {
        let Cell { x, y } = cell - self.0.origin();
        if y == 0 || x == self.0.width { x + y } else { self.length() - x - y }
    }

    fn cell(&self, position: i32) -> Cell {
        let (Rect { width, height, .. }, position) = (self.0, position.rem_euclid(self.length()));
        let back = self.length() - position;
        match position <= width + height {
            true => self.0.origin().offset(position.min(width), (position - width).max(0)),
            false => self.0.origin().offset((back - height).max(0), back.min(height)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn template(picture: &str) -> Result<RoomTemplate> {
        RoomTemplate::new(ElementId(0), &Element::parse("cell", picture), 1)
    }

    #[test]
    fn a_passage_goes_round_to_the_anchor() {
        let (area, size) = (Rect::new(2, 2, 3, 3), Size::new(7, 7));
        let mut excavation = Excavation::new(size, 1);
        template("ooo ooo oAo").unwrap().approach((area, size.rect()), Cell::new(1, 0), 1, &mut excavation);
        assert_eq!(excavation.walkable, Mask::parse("##..... #...... #...... #...... #...... #..#... ####..."));
    }

    #[test]
    fn a_template_that_cannot_be_entered_or_crossed_is_refused() {
        for picture in ["ooo ooo ooo", "### #A# ###", "oAo ### oAo", "Aoo ooo ooo", "Ao oo"] {
            assert_eq!(template(picture).unwrap_err().code(), "bad-template", "{picture}");
        }
    }
}
