//! Puts copies of elements on a walled floor, and marks what a game needs to know.

use super::art::DungeonArt;
use super::sketch::{Room, centred, clamped};
use super::template::RoomTemplate;
use crate::conventions::MarkerKind;
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::layouts::EXIT;
use crate::order_by::OrderBy;
use crate::pack::ElementId;
use crate::placing::{Flight, FloorSpace, candidates, stays_open};
use crate::random::Seed;
use crate::scene::{Placed, Port, Scene, Stance, Surface, Zone, ZoneKind};

pub(super) struct Furnisher<'a> {
    pub scene: Scene,
    pub floor: FloorSpace,
    art: &'a DungeonArt,
    /// For each element, its copies so far.
    counts: Vec<u32>,
    /// The ways between the doorways.
    ways: Mask,
    /// The cells where a player appears, or finds something.
    occupied: Mask,
    /// The keys, locks and goals that lie on a copy, and so are none themselves.
    fixtures: Vec<(ElementId, Cell)>,
}

impl<'a> Furnisher<'a> {
    /// Props will keep off `ways`.
    pub fn new(scene: Scene, art: &'a DungeonArt, walkable: &Mask, ways: Mask) -> Self {
        let floor = FloorSpace { taken: ways.clone(), impassable: !walkable.clone(), ..FloorSpace::new(scene.size) };
        Self {
            floor,
            ways,
            art,
            counts: vec![0; scene.pack().elements.len()],
            occupied: Mask::new(scene.size),
            fixtures: Vec::new(),
            scene,
        }
    }

    pub fn finish(mut self) -> Scene {
        self.scene.lay(Surface::Fixtures(self.fixtures), Seed::default());
        self.scene
    }

    /// Marks a room, and draws its template.
    pub fn room(&mut self, room: &Room, distance: u32) {
        let kind = ZoneKind::Room { role: room.purpose.role().to_owned(), distance, name: None, theme: None };
        self.scene.add_zone(Zone { kind, area: room.area });
        self.art.template(room.purpose).into_iter().for_each(|template| self.template(template, room.area));
    }

    pub fn template(&mut self, template: &RoomTemplate, area: Rect) {
        self.decorate(template.element, area.origin());
        self.floor.taken.insert_rect(area);
        (!template.open.clone()).runs().for_each(|run| self.floor.impassable.insert_rect(run.moved(area.origin())));
    }

    /// A copy whose door, if it has one, leads nowhere.
    pub fn decorate(&mut self, element: ElementId, origin: Cell) {
        let copy = self.copy(element, origin);
        self.scene.add_door_of(copy, None);
    }

    /// It gives the cell.
    pub fn spawn(&mut self, room: Rect) -> Result<Cell> {
        let standing = self.art.room;
        let body = |cell| standing.body((cell, Direction::Down));
        let cell = self.find(room, body, "the player")?;
        self.scene.set_spawn((cell, Direction::Down));
        self.occupy(body(cell));
        Ok(cell)
    }

    /// Puts `flight` in `room`, and gives the arrival from its other end.
    pub fn stairs(&mut self, flight: Flight, room: Rect) -> Stance {
        let door = self.art.landing.place_in(room);
        self.flight(flight, door, flight.port(door));
        self.floor.taken.insert_rect(self.art.landing.area.moved(door));
        flight.arrival_at(door)
    }

    /// Puts `flight`, which is `port`, with its door at `door`.
    pub fn flight(&mut self, flight: Flight, door: Cell, port: Port) {
        flight.element.into_iter().for_each(|element| self.put(element, flight.origin(door)));
        self.scene.add_port_and_arrival(port);
        self.floor.impassable.insert_rect(flight.area.moved(door));
        self.floor.taken.insert_rect(flight.area.moved(door));
        self.occupy(self.art.room.around(flight.arrival_at(door)));
    }

    /// The place for the door of `flight` that is nearest to a north corner of `room`, and in nobody's way.
    pub fn corner_for(&self, flight: Flight, room: Rect, prefers_east: bool) -> Option<Cell> {
        let (floor, needs) = (&self.floor, flight.area.union(self.art.room.around(flight.arrival)));
        let fits = |margin: i32, door: Cell| {
            let around = flight.area.moved(door).grown(margin).intersection(room);
            room.encloses(needs.moved(door))
                && !floor.impassable.any_in(needs.moved(door))
                && !self.ways.any_in(around)
                && !self.occupied.any_in(around)
                && stays_open(&floor.impassable, &[flight.area], door)
        };
        let (mut doors, side) = (room.cells().collect::<Vec<_>>(), i32::from(prefers_east));
        doors.order_by(|door| 2 * (door.x - room.x + side).min(room.right() - door.x - side) + 3 * (door.y - room.y));
        [1, 0].into_iter().find_map(|margin| doors.iter().copied().find(|&door| fits(margin, door)))
    }

    /// Stairs in `room` that lead to another map of a world. They are the port `name`.
    pub fn way_out(&mut self, name: &str, room: Rect) -> Result<Stance> {
        let flight = self.art.landing.stairs.up;
        let door = self.corner_for(flight, room, name == EXIT).ok_or_else(|| {
            Error::no_room(format!("the stairs of the port \"{name}\" find no place in their room"))
                .with_hint("make the room larger")
        })?;
        self.flight(flight, door, Port { name: name.to_owned(), ..flight.port(door) });
        self.floor.taken.insert_rect(flight.area.moved(door).grown(1));
        Ok(flight.arrival_at(door))
    }

    /// Keeps the keys and the goal off what stands in `room` so far.
    pub fn spare_furniture(&mut self, room: Rect) {
        self.occupied.extend(self.floor.bodies.cells_in(room));
    }

    /// A key or the goal, near the middle of `area`. It gives the cell.
    pub fn prize(&mut self, kind: MarkerKind, element: Option<ElementId>, area: Rect) -> Result<Cell> {
        let cell = self.find(area, Rect::from, if kind == MarkerKind::Goal { "the goal" } else { "a key" })?;
        self.scene.mark(kind, cell);
        self.occupy(cell.into());
        if let Some(element) = element {
            let drawn = self.stand(element, cell.into());
            self.floor.taken.insert_rect(drawn.grown(1));
        }
        Ok(cell)
    }

    /// A lock, or another marker that spans a doorway.
    pub fn bar(&mut self, kind: MarkerKind, element: Option<ElementId>, doorway: Rect) {
        self.scene.mark(kind, doorway);
        self.span(element, doorway);
    }

    /// Repeats `element` across `doorway`.
    pub fn span(&mut self, element: Option<ElementId>, doorway: Rect) {
        let Some(element) = element else { return };
        let size = self.scene.pack().element(element).size;
        for y in (doorway.y..doorway.bottom()).rev().step_by(size.height as usize) {
            for x in (doorway.x..doorway.right()).step_by(size.width as usize) {
                self.stand(element, Rect::new(x, y, size.width.min(doorway.right() - x), 1));
            }
        }
    }

    /// A copy with the middle of its bottom row on `cells`, as far as the map's edges allow.
    fn stand(&mut self, element: ElementId, cells: Rect) -> Rect {
        let (size, map) = (self.scene.pack().element(element).size, self.scene.size);
        let origins = Size::new(map.width + 1 - size.width, map.height + 1 - size.height).rect();
        let origin = clamped(Cell::new(centred(size, cells).x, cells.bottom() - size.height), origins);
        self.put(element, origin);
        Rect::at(origin, size)
    }

    fn put(&mut self, element: ElementId, origin: Cell) {
        if self.floor.bodies.any_in(Rect::at(origin, self.scene.pack().element(element).size)) {
            self.fixtures.push((element, origin));
        } else {
            self.copy(element, origin);
        }
    }

    fn copy(&mut self, element: ElementId, origin: Cell) -> Placed {
        let area = Rect::at(origin, self.scene.pack().element(element).size);
        let copy = Placed { element, area, number: self.counts[element.0] };
        self.scene.copies.push(copy);
        self.counts[element.0] += 1;
        self.floor.bodies.insert_rect(area);
        copy
    }

    pub fn occupy(&mut self, cells: Rect) {
        self.occupied.insert_rect(cells);
        self.floor.taken.insert_rect(cells);
    }

    /// The cell nearest the middle of `area` for which all of `needs` is free.
    fn find(&self, area: Rect, needs: impl Fn(Cell) -> Rect, what: &str) -> Result<Cell> {
        let middle = centred(Size::new(1, 1), area).origin();
        let is_free =
            |cells| area.encloses(cells) && !self.floor.impassable.any_in(cells) && !self.occupied.any_in(cells);
        std::iter::once(middle).chain(candidates::outward(area, middle)).find(|&cell| is_free(needs(cell))).ok_or_else(
            || {
                Error::invalid(Code::BadTemplate, format!("a room of {} has no free place for {what}", area.size()))
                    .at("/dungeon/templates")
                    .with_hint(format!("leave {} cells open in it", needs(middle).size()))
            },
        )
    }
}
