//! What placing needs to know of an element or a spot.

use pathfinding::prelude::bfs;

use super::{Approach, StandingRoom};
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::pack::{Element, ElementId, ElementLayer};
use crate::scene::Stance;

/// What a piece is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Element(ElementId),
    /// A position among the spots that have copies.
    Spot(usize),
}

/// The room that a piece keeps around itself.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spacing {
    pub clearance: i32,
    pub roads_in_clearance: bool,
    /// How far walled roads stay away, so that their walls cover nothing.
    pub wall_margin: i32,
}

impl Spacing {
    /// The distance to any other piece: at least enough for a walled road to pass between them.
    pub fn apart(self) -> i32 {
        self.clearance.max(if self.wall_margin > 0 { 2 * self.wall_margin + 1 } else { 0 })
    }

    /// The cells from the piece's edge to the first on which any road may run.
    pub fn approach_length(self) -> i32 {
        self.off_road().unwrap_or(0) + 1
    }

    /// How far around the piece no road may run.
    pub fn off_road(self) -> Option<i32> {
        let clearance = (!self.roads_in_clearance).then_some(self.clearance);
        clearance.max((self.wall_margin > 0).then_some(self.wall_margin))
    }
}

/// How roads treat elements.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RoadRules<'a> {
    /// The tiles of a `path` layer that are anchors.
    pub fill: &'a [crate::format::Gid],
    /// Whether anchors are joined to the other roads.
    pub joins: bool,
    /// Layers with one of these in their name stop roads.
    pub stopping_layers: &'a [String],
    pub crosses_empty_cells: bool,
}

/// One kind of thing to place. All its cells count from its top left.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub name: String,
    pub source: Source,
    pub size: Size,
    pub copies: u32,
    pub spacing: Spacing,
    pub centre_rank: Option<u16>,
    /// It is nothing but objects, and so is there to be walked to.
    pub is_pickup: bool,
    /// It stands against the top wall, with this many rows over the wall's face.
    pub back_wall: Option<i32>,
    /// In a landscape, the position of its habitat among those of the map.
    pub habitat: Option<usize>,
    /// The part that must lie in that habitat. A canopy may hang over other ground.
    pub base: Rect,
    /// What a player cannot cross or reach: solid tiles, the door, and whatever they enclose.
    pub impassable: Vec<Rect>,
    /// Where no road may run, but for its own approaches.
    pub stops_roads: Vec<Rect>,
    /// Where roads run only if they must.
    pub covers: Vec<Rect>,
    pub anchors: Vec<Cell>,
    pub approaches: Vec<Approach>,
    /// Where a player comes out of its door, and the way they face.
    pub arrival: Option<Stance>,
    /// The cells that this player covers.
    pub standing: Option<Rect>,
}

impl Piece {
    /// A piece that no road enters.
    pub fn block(name: &str, source: Source, size: Size, spacing: Spacing) -> Self {
        Self {
            name: name.to_owned(),
            source,
            size,
            copies: 0,
            spacing,
            centre_rank: None,
            is_pickup: false,
            back_wall: None,
            habitat: None,
            base: size.rect(),
            impassable: vec![size.rect()],
            stops_roads: vec![size.rect().grown(spacing.off_road().unwrap_or(0))],
            covers: vec![size.rect()],
            anchors: Vec::new(),
            approaches: Vec::new(),
            arrival: None,
            standing: None,
        }
    }

    /// An element on a map that has no roads.
    pub fn plain(id: ElementId, element: &Element, room: StandingRoom) -> Result<Self> {
        let spacing = Spacing { roads_in_clearance: true, ..Spacing::default() };
        Self::of_element(id, element, spacing, RoadRules::default(), room)
    }

    pub fn of_element(
        id: ElementId,
        element: &Element,
        spacing: Spacing,
        roads: RoadRules<'_>,
        room: StandingRoom,
    ) -> Result<Self> {
        let size = element.size;
        let tiles_where = |test: &dyn Fn(&ElementLayer) -> bool| {
            Mask::of_cells(size, element.layers.iter().filter(|layer| test(layer)).flat_map(ElementLayer::cells))
        };
        let mut shut = element.solid.clone();
        element.door.iter().for_each(|door| shut.insert_rect(door.area));
        let rim = size.rect().cells().filter(|&cell| !size.rect().grown(-1).contains(cell));
        let impassable = !(!shut.clone()).flood(rim);
        let stopping = tiles_where(&|layer| roads.stopping_layers.iter().any(|word| layer.name.contains(word))) | &shut;
        let anchors = element.path_tiles.iter().filter(|(_, gid)| roads.fill.contains(gid)).map(|&(cell, _)| cell);
        let anchors = Mask::of_cells(size, anchors);

        let mut piece = Self::block(&element.name, Source::Element(id), size, spacing);
        piece.is_pickup = element.is_only_objects();
        piece.back_wall = element.rules.back_wall.map(i32::from);
        piece.impassable = impassable.runs().collect();
        if roads.crosses_empty_cells {
            piece.covers = tiles_where(&|_| true).runs().collect();
        }
        match spacing.off_road() {
            None => piece.stops_roads = stopping.runs().collect(),
            Some(0) => piece.stops_roads.clone_from(&piece.covers),
            Some(_) => {}
        }
        piece.anchors = anchors.cells().collect();
        piece.base = Rect::around(impassable.cells().chain(anchors.cells())).unwrap_or(size.rect());
        if let Some(cell) = (anchors.clone() & &element.solid).first() {
            return Err(flaw(element, format!("has a solid tile on its path anchor at {cell}")));
        }
        for group in anchors.regions().iter().filter(|_| roads.joins) {
            let approach = approach_from(group, &stopping, spacing.approach_length());
            let walled_in = || flaw(element, format!("walls in its path anchor at {}", group[0].origin()));
            piece.approaches.push(approach.ok_or_else(walled_in)?);
        }
        piece.arrival = arrival(element, &impassable);
        piece.standing = piece.arrival.map(|stance| room.around(stance));
        Ok(piece)
    }

    /// Moves the arrival away from the door, if need be, until the piece itself is not in the way of the player's body.
    pub fn make_room_for_body(&mut self, room: StandingRoom) {
        let Some((start, facing)) = self.arrival else { return };
        let is_open = |cells: Rect| !self.impassable.iter().any(|run| run.overlaps(cells));
        let ahead = (0..=self.size.width.max(self.size.height) + 3).map(|steps| start.moved(facing, steps));
        let mut ahead = ahead.take_while(|&cell| is_open(cell.into()));
        if let Some(cell) = ahead.find(|&cell| is_open(room.body((cell, facing)))) {
            self.arrival = Some((cell, facing));
            self.standing = Some(room.around((cell, facing)));
        }
    }
}

/// The shortest way out from the anchors `group`, downward if there is a choice, and `length` cells beyond.
fn approach_from(group: &[Rect], stopping: &Mask, length: i32) -> Option<Approach> {
    let onward = |cell: &Option<Cell>| -> Vec<Option<Cell>> {
        match cell {
            None => group.iter().flat_map(|run| run.cells()).map(Some).collect(),
            Some(cell) => cell.neighbours().into_iter().filter(|&next| !stopping.contains(next)).map(Some).collect(),
        }
    };
    let way = bfs(&None, onward, |cell| cell.is_some_and(|cell| !stopping.size().contains(cell)))?;
    let mut inside: Vec<Cell> = way.into_iter().flatten().collect();
    let (outside, &last) = (inside.pop()?, inside.last()?);
    let mut approach =
        Approach::straight(last, Direction::ALL.into_iter().find(|&way| last.step(way) == outside)?, length);
    approach.cells.extend(inside.into_iter().chain(group.iter().flat_map(|run| run.cells())));
    Some(approach)
}

/// The element's return point, or else an open cell next to its door.
fn arrival(element: &Element, impassable: &Mask) -> Option<Stance> {
    let door = element.door.as_ref()?.area;
    let beside = Direction::ALL.into_iter().flat_map(|way| door.cells().map(move |cell| (cell.step(way), way)));
    element.return_point.into_iter().chain(beside).find(|&(cell, _)| !impassable.contains(cell))
}

fn flaw(element: &Element, what: String) -> Error {
    Error::invalid(Code::BadElement, format!("the element \"{}\" {what}", element.name))
        .in_file(&element.file)
        .with_hint("leave a way free from the anchor to the element's edge, also of the collisionLayersForPaths")
}

#[cfg(test)]
impl Piece {
    /// From the picture of [`Element::parse`].
    pub fn parse(picture: &str, clearance: i32) -> Self {
        let spacing = Spacing { clearance, roads_in_clearance: true, wall_margin: 0 };
        let roads = RoadRules { fill: &[crate::format::Gid(1)], joins: true, ..RoadRules::default() };
        Self::of_element(
            ElementId(0),
            &Element::parse("sample", picture),
            spacing,
            roads,
            StandingRoom::on_tiles_of(Size::new(32, 32)),
        )
        .unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_approach_leaves_by_the_gap_in_the_fence() {
        let approach = &Piece::parse("##D# #.A. ####", 0).approaches[0];
        assert_eq!((approach.end, approach.heading), (Cell::new(4, 1), Direction::Right));
        assert!(approach.cells.contains(&Cell::new(3, 1)));
    }

    #[test]
    fn a_door_without_a_return_point_is_left_by_its_open_side() {
        assert_eq!(Piece::parse("#D#", 0).arrival, Some((Cell::new(1, 1), Direction::Down)));
        assert_eq!(Piece::parse("## D# ##", 0).arrival, Some((Cell::new(-1, 1), Direction::Left)));
    }

    #[test]
    fn a_walled_in_anchor_is_an_error() {
        let roads = RoadRules { fill: &[crate::format::Gid(1)], joins: true, ..RoadRules::default() };
        let keep = Element::parse("keep", "### #A# ###");
        let error = Piece::of_element(
            ElementId(0),
            &keep,
            Spacing::default(),
            roads,
            StandingRoom::on_tiles_of(Size::new(32, 32)),
        )
        .unwrap_err();
        assert_eq!(error.message(), "the element \"keep\" walls in its path anchor at column 1, row 1");
    }
}
