//! The props of a dungeon, and where in a room each looks right.

use crate::conventions::layer;
use crate::error::Result;
use crate::grid::Rect;
use crate::pack::{Element, ElementId, ElementLayer};
use crate::placing::{Piece, StandingRoom};

/// Where a prop looks right, as its layers and its size suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Placement {
    /// It has `backWall`.
    Hung,
    /// It is solid, and larger than a cell.
    Paired,
    /// It is one solid cell.
    Heaped,
    /// It can be walked over.
    Strewn,
}

pub(super) struct Prop {
    pub element: ElementId,
    /// In each room.
    pub copies: f64,
    pub piece: Piece,
    pub placement: Placement,
    /// The part that stands on the floor. The rest may rise in front of a wall.
    pub foot: Rect,
}

impl Prop {
    pub fn new(id: ElementId, element: &Element, copies: f64, room: StandingRoom) -> Result<Self> {
        let (piece, whole) = (Piece::plain(id, element, room)?, element.size.rect());
        let is_low =
            |own: &&ElementLayer| !own.name.contains(layer::OVER_PLAYER) || own.name.contains(layer::COLLISIONS);
        let low = Rect::around(element.layers.iter().filter(is_low).flat_map(ElementLayer::cells)).unwrap_or(whole);
        let (placement, foot) = match piece.back_wall {
            Some(rows) => (Placement::Hung, Rect { y: rows, height: whole.height - rows, ..whole }),
            None if piece.impassable.is_empty() => (Placement::Strewn, low),
            None if element.size.area() > 1 => (Placement::Paired, low),
            None => (Placement::Heaped, low),
        };
        Ok(Self { element: id, copies, piece, placement, foot })
    }

    pub fn needs_face(&self) -> bool {
        self.placement == Placement::Hung && self.foot.y > 0
    }

    /// Props with a lower rank are placed first.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.placement, std::cmp::Reverse(self.piece.size.area()))
    }
}
