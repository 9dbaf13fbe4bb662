//! Puts copies of elements on a painted floor, and marks what a game needs to know.

use super::kit::Kit;
use super::sketch::{Room, centred, clamped};
use super::stairs::Flight;
use crate::conventions::MarkerKind;
use crate::conventions::reldens::arrival_body;
use crate::error::{Code, Error, Result};
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::pack::ElementId;
use crate::pipeline::{Site, candidates};
use crate::world::{Placed, Plan};

/// The start of the names of the layers for keys, locks and goals that lie on a template.
const FIXTURES: &str = "fixtures";

pub(super) struct Furnisher<'a> {
    pub plan: Plan,
    pub site: Site,
    kit: &'a Kit,
    /// For each element, its copies so far.
    counts: Vec<u32>,
    /// The cells where a player appears, or finds something.
    occupied: Mask,
    /// The layers of fixtures that lie on another copy.
    overlays: Vec<(String, Vec<(Cell, Gid)>)>,
}

impl<'a> Furnisher<'a> {
    /// Props will keep off `ways`.
    pub fn new(plan: Plan, kit: &'a Kit, walkable: &Mask, ways: Mask) -> Self {
        let site = Site { taken: ways, impassable: !walkable.clone(), ..Site::new(plan.size) };
        Self {
            site,
            kit,
            counts: vec![0; plan.pack.elements.len()],
            occupied: Mask::new(plan.size),
            overlays: Vec::new(),
            plan,
        }
    }

    pub fn finish(mut self) -> Plan {
        let size = self.plan.size;
        let layers = self.overlays.into_iter().map(|(name, tiles)| Layer::of_tiles(name, Cells::sparse(size, tiles)));
        self.plan.above.extend(layers);
        self.plan
    }

    /// Marks a room, and draws its template.
    pub fn room(&mut self, room: &Room, distance: u32) {
        self.plan.mark(MarkerKind::Room { role: room.purpose.role().to_owned(), distance }, room.area);
        if let Some(template) = self.kit.template(room.purpose) {
            self.decorate(template.element, room.area.origin());
            self.site.taken.insert_rect(room.area);
            (!template.open.clone())
                .runs()
                .for_each(|run| self.site.impassable.insert_rect(run.moved(room.area.origin())));
        }
    }

    /// A copy whose door, if it has one, leads nowhere.
    pub fn decorate(&mut self, element: ElementId, origin: Cell) {
        self.copy(element, origin);
        if let Some(door) = self.plan.pack.element(element).door.as_ref().map(|door| door.area) {
            self.plan.mark(MarkerKind::Door { map: None }, door.moved(origin));
        }
    }

    pub fn spawn(&mut self, room: Rect) -> Result<()> {
        let tile_size = self.kit.tile_size;
        let body = |cell| arrival_body(cell, Direction::Down, tile_size);
        let cell = self.find(room, body, "the player")?;
        self.plan.mark(MarkerKind::Spawn { facing: Direction::Down }, cell);
        self.occupy(body(cell));
        Ok(())
    }

    /// The stairs in `room` that lead to `map`. It gives the arrival from there.
    pub fn stairs(&mut self, flight: Flight, room: Rect, map: &str) -> (Cell, Direction) {
        let (origin, (arrival, facing)) = (self.kit.stairs.place_in(room), flight.arrival);
        flight.element.into_iter().for_each(|element| self.copy(element, flight.area.origin() + origin));
        self.plan.mark(MarkerKind::Door { map: Some(map.to_owned()) }, flight.door.moved(origin));
        self.plan.mark(MarkerKind::Arrival { from: map.to_owned(), facing }, arrival + origin);
        self.site.impassable.insert_rect(flight.area.moved(origin));
        self.site.taken.insert_rect(self.kit.stairs.landing.moved(origin));
        self.occupy(arrival_body(arrival + origin, facing, self.kit.tile_size).union((arrival + origin).into()));
        (arrival + origin, facing)
    }

    /// A key or the goal, near the middle of `area`.
    pub fn prize(&mut self, kind: MarkerKind, element: Option<ElementId>, area: Rect) -> Result<()> {
        let cell = self.find(area, Rect::from, if kind == MarkerKind::Goal { "the goal" } else { "a key" })?;
        self.plan.mark(kind, cell);
        self.occupy(cell.into());
        if let Some(element) = element {
            let drawn = self.stand(element, cell.into());
            self.site.taken.insert_rect(drawn.grown(1));
        }
        Ok(())
    }

    pub fn lock(&mut self, lock: String, doorway: Rect) {
        self.plan.mark(MarkerKind::Lock { lock }, doorway);
        let Some(element) = self.kit.lock else { return };
        let size = self.plan.pack.element(element).size;
        for y in (doorway.y..doorway.bottom()).rev().step_by(size.height as usize) {
            for x in (doorway.x..doorway.right()).step_by(size.width as usize) {
                self.stand(element, Rect::new(x, y, size.width.min(doorway.right() - x), 1));
            }
        }
    }

    /// A copy with the middle of its bottom row on `cells`, as far as the map's edges allow.
    fn stand(&mut self, element: ElementId, cells: Rect) -> Rect {
        let (size, map) = (self.plan.pack.element(element).size, self.plan.size);
        let origins = Size::new(map.width + 1 - size.width, map.height + 1 - size.height).rect();
        let origin = clamped(Cell::new(centred(size, cells).x, cells.bottom() - size.height), origins);
        let area = Rect::at(origin, size);
        if self.site.bodies.any_in(area) {
            self.overlay(element, origin)
        } else {
            self.copy(element, origin)
        }
        area
    }

    /// Copies share layers and never overlap, so this draws an element on layers of its own. What lies under it stays.
    fn overlay(&mut self, element: ElementId, origin: Cell) {
        for layer in &self.plan.pack.element(element).layers {
            let name = format!("{FIXTURES}-{}", layer.name);
            let tiles = layer.tiles.iter().map(|&(cell, gid)| (cell + origin, gid));
            match self.overlays.iter_mut().find(|(own, _)| *own == name) {
                Some((_, own)) => own.extend(tiles),
                None => self.overlays.push((name, tiles.collect())),
            }
        }
    }

    fn copy(&mut self, element: ElementId, origin: Cell) {
        let area = Rect::at(origin, self.plan.pack.element(element).size);
        self.plan.copies.push(Placed { element, area, number: self.counts[element.0] });
        self.counts[element.0] += 1;
        self.site.bodies.insert_rect(area);
    }

    fn occupy(&mut self, cells: Rect) {
        self.occupied.insert_rect(cells);
        self.site.taken.insert_rect(cells);
    }

    /// The cell nearest the middle of `area` for which all of `needs` is free.
    fn find(&self, area: Rect, needs: impl Fn(Cell) -> Rect, what: &str) -> Result<Cell> {
        let middle = centred(Size::new(1, 1), area).origin();
        let is_free =
            |cells| area.encloses(cells) && !self.site.impassable.any_in(cells) && !self.occupied.any_in(cells);
        std::iter::once(middle).chain(candidates::outward(area, middle)).find(|&cell| is_free(needs(cell))).ok_or_else(
            || {
                Error::invalid(Code::BadTemplate, format!("a room of {} has no free place for {what}", area.size()))
                    .at("/dungeon/templates")
                    .with_hint(format!("leave {} cells open in it", needs(middle).size()))
            },
        )
    }
}
