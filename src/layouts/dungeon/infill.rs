//! Fills an area of a base map with rooms, caves or a maze, and digs corridors from them to the floor that is drawn.

use pathfinding::prelude::dijkstra;

use super::decorator::Decorator;
use super::designer::{Designer, Quota};
use super::furnisher::Furnisher;
use super::measures::Measures;
use super::recipe::Dungeon;
use super::sketch::{Excavation, Purpose, Room, padded, square};
use crate::config::DungeonStyle;
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::layouts::{InfillOrder, InfillRecipe};
use crate::noise::Noise;
use crate::order_by::OrderBy;
use crate::pack::Choice;
use crate::random::Seed;
use crate::scene::{Scene, Spare, Surface, Surround, Terrains, Walls};
use crate::tiling::Outline;

/// An area is cut into no more rectangles.
const MOST_PARTS: u64 = 24;
/// What a corridor's step costs in rock, and a turn.
const DIGGING: u32 = 3;
const TURNING: u32 = 8;

impl InfillRecipe for Dungeon<'_> {
    fn terrains(&self) -> Terrains {
        let look = &self.art.walls.look;
        let faces = [look.inner_face, look.outer_face].into_iter().flatten();
        Terrains {
            overlays: vec![look.ring.clone()],
            bare: look.rock.iter().flat_map(Choice::gids).collect(),
            faces: faces.flat_map(|face| [face.left_end, face.middle, face.right_end]).flatten().collect(),
            is_indoors: true,
            ..Terrains::default()
        }
    }

    fn fill(&self, order: &InfillOrder<'_>) -> Result<Scene> {
        let (Self { art, retry, .. }, surround, seed) = (self, &**order.surround, order.seed);
        let (measures, size) = (Measures::new(self.settings, art)?.of_one_floor(), surround.size());
        let floor = Outline(surround.drawn.corners(&art.walls.look.ring)).covered() - &surround.beyond;
        let walls = Walls { floor, has_faces: art.walls.look.inner_face.is_some(), outside: None };
        let staying = walls.walkable() - &surround.free;
        let digger = Digger::new(surround, &staying, &measures, seed);

        let (mut excavation, mut rooms) = (Excavation::new(size, measures.width), Vec::new());
        let mut left = digger.room.clone() - &spread(&staying, measures.wall);
        for number in (0..MOST_PARTS).filter(|_| surround.spare < Spare::Ways) {
            let Some(part) = largest_rectangle(&left, measures.least(Purpose::Ordinary)) else { break };
            left.remove_rect(padded(part, measures.wall));
            rooms.extend(self.dig_part(part, &measures, seed.numbered(number), &mut excavation)?);
        }
        digger.join(&mut excavation, &rooms)?;
        digger.lead_on(&(walls.walkable() - &staying), &mut excavation);
        retry.control.check()?;

        let mut scene = Scene::new(order.name, size, &self.style);
        let cavern = art.walls.enclose(&(excavation.walkable | &staying), self.walls)?;
        let (walkable, faces) = (cavern.walls.walkable(), cavern.walls.floor.clone() - &cavern.walls.walkable());
        let (corners, drawn) = (Outline::around(&cavern.walls.open()).0, surround.drawn.corners(&art.walls.look.ring));
        let differing = (corners.clone() - &drawn) | &(drawn - &corners);
        if let Some(corner) = (differing & &surround.rim.fixed & &Outline::around(&surround.free).0).first() {
            return Err(surround.no_tile(&art.walls.look.ring.set.name, corner));
        }
        scene.origin = surround.origin;
        scene.lay(Surface::Cavern(cavern), seed.branch("tiles"));

        let mut furnisher = Furnisher::new(scene, art, &(walkable.clone() - &surround.solid), excavation.ways);
        furnisher.floor.taken |= &(!surround.free.clone() | &surround.things | &surround.anchors);
        let (mut decorator, mut placed) =
            (Decorator::new(&walkable, &faces, seed.stream("props")), vec![0; art.props.len()]);
        for room in &rooms {
            furnisher.room(room, 0);
            decorator.furnish(room.area, &art.props, &mut furnisher, &mut placed);
        }
        let mut scene = furnisher.finish();
        surround.renumber(scene.copies.iter_mut());
        if let Some(room) = rooms.first().filter(|_| surround.map.spawn.is_none()) {
            let open = walkable - &crate::scene::Footing::of(&scene).solid;
            open.nearest(room.area.centre()).into_iter().for_each(|cell| scene.set_spawn((cell, Direction::Down)));
        }
        scene.surround = Some(order.surround.clone());
        Ok(scene)
    }
}

impl Dungeon<'_> {
    /// Digs a floor of the dungeon's style on `part`, or if that is too small, one room. It gives the rooms.
    fn dig_part(&self, part: Rect, measures: &Measures<'_>, seed: Seed, into: &mut Excavation) -> Result<Vec<Room>> {
        let inside = self.art.walls.inside(part.size());
        let size = Size::new(2 * part.width - inside.width, 2 * part.height - inside.height);
        let (origin, capacity) = (part.origin() - inside.origin(), measures.capacity(size));
        let designer = Designer { measures, floors: 1, loops: self.settings.loops, retry: self.retry };
        let quota = Quota { size, rooms: measures.rooms_for(size).max(2).min(capacity), locks: 0 };
        let Some(floor) = designer.design(quota, seed)?.and_then(|floors| floors.into_iter().next()) else {
            let (least, mut random) = (measures.least(Purpose::Ordinary), seed.stream("room"));
            let (width, height) =
                (random.between(least.width, part.width.min(12)), random.between(least.height, part.height.min(9)));
            let origin =
                part.origin().offset(random.between(0, part.width - width), random.between(0, part.height - height));
            let area = Rect::at(origin, Size::new(width, height));
            into.walkable.insert_rect(area);
            return Ok(vec![Room { purpose: Purpose::Ordinary, plot: part, area }]);
        };
        let dug = designer.dig(&floor, size, seed);
        dug.walkable.runs().for_each(|run| into.walkable.insert_rect(run.moved(origin)));
        dug.ways.runs().for_each(|run| into.ways.insert_rect(run.moved(origin)));
        // The map has its start and its goal already.
        let room = |room: &Room| Room {
            purpose: Purpose::Ordinary,
            plot: room.plot.moved(origin),
            area: room.area.moved(origin),
        };
        Ok(floor.sketch.rooms.iter().map(room).collect())
    }
}

/// Joins floors by corridors. It works on the top lefts of squares as wide as one.
struct Digger<'a> {
    surround: &'a Surround,
    staying: &'a Mask,
    /// The cells that can be dug, so that their walls and faces lie on free cells.
    room: Mask,
    /// Those that can be dug beside floor, since no wall that stays would have to change.
    yielding: Mask,
    width: i32,
    wall: Size,
    /// For caves.
    roughness: Option<Noise>,
}

impl<'a> Digger<'a> {
    fn new(surround: &'a Surround, staying: &'a Mask, measures: &Measures<'_>, seed: Seed) -> Self {
        let rock = !surround.free.clone() - staying;
        let faces = (1..=measures.art.walls.look.face_rows())
            .fold(rock.grown(1), |all, rows| all | &rock.grown(1).shifted(0, rows));
        let room =
            surround.free.clone() - &faces.grown(1) - &surround.things - &spread(&surround.elsewhere, measures.wall);
        let roughness = (measures.style == DungeonStyle::Caves).then(|| Noise::new(seed.branch("tunnels"), 5, 1));
        let walled =
            Outline(surround.rim.fixed.clone() - &surround.drawn.corners(&measures.art.walls.look.ring)).touched();
        let walled =
            (1..=measures.art.walls.look.face_rows()).fold(walled.clone(), |all, rows| all | &walled.shifted(0, rows));
        let yielding = surround.free.clone() - &walled - &surround.things - &spread(&surround.elsewhere, measures.wall);
        Self { surround, staying, room, yielding, width: measures.width, wall: measures.wall, roughness }
    }

    /// Joins all floors that were joined, and to them the new `rooms` and any other floor that can be reached.
    fn join(&self, excavation: &mut Excavation, rooms: &[Room]) -> Result<()> {
        let surround = self.surround;
        let drawn = self.staying.clone() - &surround.solid - &surround.elsewhere;
        let near = drawn.clone() & &spread(&self.room, Size::new(self.wall.width + 2, self.wall.height + 3));
        let mut ends: Vec<Cell> =
            rooms.iter().filter_map(|room| excavation.walkable.nearest(room.area.centre())).collect();
        let (new, mut rest) = (ends.len(), drawn.clone());
        for cell in near.cells() {
            if rest.contains(cell) {
                rest.drain([cell], |_| ());
                ends.push(cell);
            }
        }
        if ends.len() == new
            && new > 0
            && surround.map.open.count()
                > (surround.map.open.cropped(Rect::at(surround.origin, surround.size())) & &surround.free).count()
        {
            let error = Error::invalid(Code::NoJoin, "no corridor can lead from the area to the floor that is drawn");
            return Err(error.with_hint("let the area cover a stretch of that floor's wall, and four cells around it"));
        }
        // The drawn floor goes first, since what cannot be joined to it must not be dug.
        ends.rotate_left(new);
        let Some(&first) = ends.first() else { return Ok(()) };
        let mut lost = Vec::new();
        loop {
            let open = excavation.walkable.clone() | &drawn;
            let joined = open.flood([first]);
            ends.retain(|&end| !joined.contains(end));
            ends.order_by(|&end| joined.nearest(end).map(|near| -near.distance(end)));
            let Some(end) = ends.pop() else { break };
            match self.corridor(&open.flood([end]), &joined, &open) {
                Some(way) => way.into_iter().for_each(|cell| excavation.dig_way(square(cell, self.width))),
                None => lost.push(end),
            }
        }
        match lost.into_iter().find(|&end| excavation.walkable.contains(end) && !self.staying.contains(end)) {
            Some(end) => Err(surround.no_way("a corridor", end)),
            None => Ok(()),
        }
    }

    /// Leads each corridor that ran on into the floor which is `gone` to the new floor, where there is a way.
    fn lead_on(&self, gone: &Mask, excavation: &mut Excavation) {
        let drawn = self.staying.clone() - &self.surround.solid - &self.surround.elsewhere;
        for runs in (gone.grown(1) & &drawn).regions() {
            let stub = Mask::of_cells(drawn.size(), runs.iter().flat_map(|run| run.cells())).grown(self.width) & &drawn;
            let new = excavation.walkable.clone() - &drawn;
            if !new.is_empty() && (stub.grown(1) & &new).is_empty() {
                let way = self.corridor(&stub, &new, &(new.clone() | &stub));
                way.into_iter().flatten().for_each(|cell| excavation.dig_way(square(cell, self.width)));
            }
        }
    }

    /// The squares of one from the floor `from` to the floor `to`. It does not graze the walls of any that is `open`.
    fn corridor(&self, from: &Mask, to: &Mask, open: &Mask) -> Option<Vec<Cell>> {
        let squares = |cells: &Mask| {
            let wide = (1..self.width).fold(cells.clone(), |wide, step| wide & &cells.shifted(-step, 0));
            (1..self.width).fold(wide.clone(), |squares, step| squares & &wide.shifted(0, -step))
        };
        let allowed = squares(&(self.room.clone() | &(spread(open, self.wall) & &self.yielding) | open));
        let (ends, inside) = (squares(to), squares(open));
        let starts = squares(from);
        let grazes = |cell: Cell, way: Direction| {
            let reach = if way.is_vertical() { self.wall.width } else { self.wall.height };
            let is_near =
                |side: Direction| (1..=reach).any(|steps| open.any_in(square(cell.moved(side, steps), self.width)));
            !open.any_in(square(cell, self.width)) && way.sideways().into_iter().any(is_near)
        };
        let onward = |state: &Option<(Cell, Direction)>| -> Vec<(Option<(Cell, Direction)>, u32)> {
            let Some((cell, heading)) = *state else {
                return starts.cells().flat_map(|cell| Direction::ALL.map(|way| (Some((cell, way)), 0))).collect();
            };
            let step = |way: Direction| {
                let next = cell.step(way);
                let cost = match self.roughness {
                    _ if inside.contains(next) => 1,
                    Some(noise) => (4.0 + 3.0 * noise.at(next)).max(1.0) as u32,
                    None => DIGGING + TURNING * u32::from(way != heading),
                };
                let is_tight = !self.room.all_in(square(next, self.width)) && !inside.contains(next);
                let cost = cost + 20 * u32::from(grazes(next, way)) + 12 * u32::from(is_tight);
                allowed.contains(next).then_some((Some((next, way)), cost))
            };
            Direction::ALL.into_iter().filter_map(step).collect()
        };
        let (way, _) = dijkstra(&None, onward, |state| state.is_some_and(|(cell, _)| ends.contains(cell)))?;
        Some(way.into_iter().flatten().map(|(cell, _)| cell).collect())
    }
}

/// `cells` with `by.width` more columns on both sides, and `by.height` more rows.
fn spread(cells: &Mask, by: Size) -> Mask {
    let wide = (-by.width..=by.width).fold(cells.clone(), |all, dx| all | &cells.shifted(dx, 0));
    (-by.height..=by.height).fold(wide.clone(), |all, dy| all | &wide.shifted(0, dy))
}

/// The one within `cells` that has the most of them, and at least the size `least`.
fn largest_rectangle(cells: &Mask, least: Size) -> Option<Rect> {
    let (size, mut best) = (cells.size(), None::<Rect>);
    let mut heights = vec![0; size.width as usize + 1];
    for y in 0..size.height {
        // The columns from which the heights have not fallen since, each with its height.
        let mut rising: Vec<(i32, i32)> = Vec::new();
        for (x, height) in (0..).zip(&mut heights) {
            *height = if cells.contains(Cell::new(x, y)) { *height + 1 } else { 0 };
            let mut start = x;
            while let Some((from, tall)) = rising.pop_if(|&mut (_, tall)| tall >= *height) {
                let area = Rect::new(from, y + 1 - tall, x - from, tall);
                let is_better = best.is_none_or(|best| best.size().area() < area.size().area());
                best = if is_better && area.width >= least.width && tall >= least.height { Some(area) } else { best };
                start = from;
            }
            rising.push((start, *height));
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_rectangle_has_the_least_size() {
        let cells = Mask::parse("########. ..###.... ..##.....");
        assert_eq!(largest_rectangle(&cells, Size::new(1, 1)), Some(Rect::new(0, 0, 8, 1)));
        assert_eq!(largest_rectangle(&cells, Size::new(1, 3)), Some(Rect::new(2, 0, 2, 3)));
        assert_eq!(largest_rectangle(&cells, Size::new(4, 2)), None);
    }
}
