//! The shapes of spots: their size, their floor, their doorway and their walls.

use std::sync::Arc;

use crate::error::{Code, Error, Result, pointer_to};
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::order_by::OrderBy;
use crate::placing::{Approach, Piece, Site, Source, Spacing};
use crate::random::{Random, Seed};
use crate::scene::{FACE_ROWS, Spot, SpotLook, WALL_THICKNESS, WallLook, Walls};
use crate::stages::{SpotGenerator, SpotRequest, WallKind, WallsGenerator, land_outside};
use crate::tiling::mending::mended;

const ZONE_TRIES: usize = 20;

/// Makes the copies of one entry of `groundSpots`.
pub(crate) struct SpotKind<'a> {
    pub look: Arc<SpotLook>,
    outlines: &'a dyn SpotGenerator,
    walls: &'a dyn WallsGenerator,
    /// The number of its first copy. Entries that share a layer name count on from each other.
    first_number: u32,
    /// Where the floor may lie in a copy's rectangle, and the size of that rectangle.
    floor_box: Rect,
    pub size: Size,
}

/// One copy of a spot. Its masks count from the top left of `area`.
#[derive(Clone, Debug)]
pub(crate) struct SpotShape {
    pub number: u32,
    pub area: Rect,
    pub seed: Seed,
    /// The floor that no wall face may cover.
    pub room: Mask,
    /// The way from the middle of the room to the edge of `area`.
    pub doorway: Option<Rect>,
}

impl<'a> SpotKind<'a> {
    pub fn new(
        look: SpotLook,
        first_number: u32,
        outlines: &'a dyn SpotGenerator,
        walls: &'a dyn WallsGenerator,
    ) -> Result<Self> {
        let look = Arc::new(look);
        let (settings, has_outer_walls) = (&look.settings, look.walls.iter().any(|walls| walls.outer_face.is_some()));
        let outer = i32::from(settings.border_outer_walls_increase_layer_size).max(WALL_THICKNESS + FACE_ROWS);
        let outer = if has_outer_walls { outer } else { 0 };
        let size = Size::new(i32::from(settings.width) + 2 * outer, i32::from(settings.height) + 2 * outer);
        let floor_box = size.rect().grown(-outer - i32::from(look.walls.is_some()));
        let spot = Self { look: look.clone(), outlines, walls, first_number, floor_box, size };
        if spot.room_box().is_empty() {
            let least = Size::new(size.width - spot.room_box().width, size.height - spot.room_box().height);
            let least = Size::new(least.width - 2 * outer + 1, least.height - 2 * outer + 1);
            let message = format!("a spot of {}x{} cells has no floor", settings.width, settings.height);
            let hint = format!("give it a width and height of at least {least}");
            return Err(Error::invalid(Code::SpotTooSmall, message)
                .at(pointer_to("/groundSpots", &look.key))
                .with_hint(hint));
        }
        Ok(spot)
    }

    /// Whether it may lie anywhere, and is not placed like an element.
    pub fn is_zone(&self) -> bool {
        !self.look.settings.is_element && !self.look.collides()
    }

    pub fn has_doorway(&self) -> bool {
        self.look.settings.place_random_path && self.look.settings.is_element
    }

    /// Whether players are meant to walk in from the road.
    pub fn is_entered(&self) -> bool {
        self.has_doorway() && self.look.settings.walkable
    }

    /// Whether its walls become one with those of a walled road.
    pub fn joins_walled_roads(&self) -> bool {
        self.is_entered() && self.look.walls.is_some()
    }

    /// The cells between its floor and the edge of its rectangle.
    pub fn padding(&self) -> i32 {
        self.floor_box.x
    }

    pub fn piece(&self, index: usize, spacing: Spacing) -> Piece {
        let mut piece = Piece::block(&self.look.key, Source::Spot(index), self.size, spacing);
        piece.copies = self.look.settings.quantity;
        piece.centre_rank = Some(self.look.settings.map_centered).filter(|&rank| rank > 0);
        piece.impassable.retain(|_| self.look.collides());
        // The doorway's side is chosen once all is placed. This keeps one side free for it.
        let below = Cell::new(self.room_box().centre().x, self.size.height - 1);
        piece
            .approaches
            .extend(self.has_doorway().then(|| Approach::straight(below, Direction::Down, spacing.approach_length())));
        piece
    }

    /// Its copy number `copy`, with the top left at `origin`.
    pub fn shape(&self, copy: u32, origin: Cell, seed: Seed) -> SpotShape {
        let (seed, room_box) = (seed.branch(&self.look.key).numbered(copy.into()), self.room_box());
        let has_faces = self.look.walls.iter().any(|walls| walls.inner_face.or(walls.outer_face).is_some());
        let (key, size, percentage) = (&*self.look.key, room_box.size(), self.look.settings.mark_percentage);
        let shape = SpotRequest { key, size, percentage, has_faces, seed }.put_to(self.outlines);
        let room = shape.cropped(Rect::at(Cell::default() - room_box.origin(), self.size));
        SpotShape { number: self.first_number + copy, area: Rect::at(origin, self.size), seed, room, doorway: None }
    }

    /// A top left for a copy of a zone: clear of the zones in `zoned` if a few tries find one, which it then joins.
    pub fn zone_origin(&self, zoned: &mut Mask, random: &mut Random) -> Cell {
        let spare = Cell::new(zoned.size().width - self.size.width, zoned.size().height - self.size.height);
        let places = [(); ZONE_TRIES]
            .map(|()| Rect::at(Cell::new(random.between(0, spare.x), random.between(0, spare.y)), self.size));
        let area = places.into_iter().find(|&area| !zoned.any_in(area)).unwrap_or(places[0]);
        zoned.insert_rect(area);
        area.origin()
    }

    /// Cuts a doorway of `width` into the side of `spot` that best faces `toward` and has room for a road.
    /// Returns that road, which leads `beyond` cells past the spot's rectangle.
    pub fn open(&self, spot: &mut SpotShape, site: &Site, toward: Cell, width: i32, beyond: i32) -> Result<Approach> {
        let (room, whole) = (self.room_box(), self.size.rect());
        let centre = room.centre();
        let exit = |side: Direction| match side {
            Direction::Up => Cell::new(centre.x, 0),
            Direction::Down => Cell::new(centre.x, whole.bottom() - 1),
            Direction::Left => Cell::new(0, centre.y),
            Direction::Right => Cell::new(whole.right() - 1, centre.y),
        };
        let mut sides = Direction::ALL;
        sides.order_by(|&side| (exit(side) + spot.area.origin()).distance(toward));
        let approach_of = |side| Approach::straight(exit(side) + spot.area.origin(), side, beyond);
        let side = sides.into_iter().find(|&side| site.has_room_for(&approach_of(side).tip(), Cell::default()));
        let side = side.ok_or_else(|| {
            Error::no_route(format!("no side of the spot \"{}\" has room for a doorway", self.look.key))
                .at(pointer_to("/groundSpots", &self.look.key))
                .with_hint("give it more freeSpaceAround")
        })?;
        let mouth = Rect::new(centre.x - width / 2, centre.y - width / 2, width, width).intersection(room);
        let far = if side.is_vertical() { Cell::new(mouth.x, exit(side).y) } else { Cell::new(exit(side).x, mouth.y) };
        spot.doorway = Some(mouth.union(far.into()));

        // With outer walls the spot's floor stops short of its rectangle, and the road goes in to meet it.
        let (mut approach, floor) = (approach_of(side), self.alone(spot)?.floor);
        let inward = (0..).map(|steps| exit(side).moved(side, -steps)).take_while(|&cell| !floor.contains(cell));
        approach
            .cells
            .extend(inward.take(whole.width.max(whole.height) as usize).map(|cell| cell + spot.area.origin()));
        Ok(approach)
    }

    /// A spot that shares no wall with a road.
    pub fn alone(&self, shape: &SpotShape) -> Result<Spot> {
        let Some(look) = &self.look.walls else { return Ok(self.with_floor(shape, shape.walkable())) };
        let kind = WallKind::of(look);
        let (mut floor, mut outside) = (kind.put_to(self.walls, &shape.walkable())?, None);
        if look.outer_face.is_some() {
            let land = land_outside(&kind.put_to(self.walls, &shape.room)?);
            (floor, outside) = (mended(&(floor | &land)) - &land, Some(land));
        }
        let walls = Some(Walls { floor: floor.clone(), has_faces: kind.has_faces, outside });
        Ok(Spot { walls, ..self.with_floor(shape, floor) })
    }

    /// A spot without walls of its own.
    pub fn with_floor(&self, shape: &SpotShape, floor: Mask) -> Spot {
        let (&SpotShape { number, area, seed, .. }, look) = (shape, self.look.clone());
        let (least_cells, has_doorway) = (shape.room.count(), shape.doorway.is_some());
        Spot { look, number, area, seed, floor, least_cells, walls: None, has_doorway }
    }

    /// The cell of `shape` that a player must be able to reach, if any.
    pub fn heart(&self, shape: &SpotShape) -> Option<Cell> {
        self.is_entered().then(|| self.room_box().centre() + shape.area.origin())
    }

    /// Where the floor may lie that no face covers.
    fn room_box(&self) -> Rect {
        let face_rows = self.look.walls.as_ref().map_or(0, WallLook::face_rows);
        Rect { y: self.floor_box.y + face_rows, height: self.floor_box.height - face_rows, ..self.floor_box }
    }
}

impl SpotShape {
    /// The room and the doorway.
    pub fn walkable(&self) -> Mask {
        let mut walkable = self.room.clone();
        self.doorway.iter().for_each(|&doorway| walkable.insert_rect(doorway));
        walkable
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::SpotSettings;
    use crate::pack::{Brush, Palette, SpotArt};
    use crate::stages::Standard;

    /// Fills whatever room it is given, and walls in just what it is given.
    struct Exact;

    impl SpotGenerator for Exact {
        fn outline(&self, request: &SpotRequest<'_>) -> Mask {
            !Mask::new(request.size())
        }
    }

    impl WallsGenerator for Exact {
        fn floor(&self, walkable: &Mask, _: WallKind) -> Mask {
            walkable.clone()
        }
    }

    fn ringed(width: u16, height: u16) -> SpotLook {
        let ring = Some(Brush::sample());
        let art = SpotArt { fill: None, ring, inner_face: None, outer_face: None, variations: Vec::new() };
        let settings = SpotSettings { width, height, ..SpotSettings::default() };
        SpotLook::new("hall", &settings, &art, &Palette::default())
    }

    #[test]
    fn a_doorway_is_cut_into_the_side_that_faces_the_goal() {
        let kind = SpotKind::new(ringed(5, 5), 0, &Exact, &Exact).unwrap();
        let mut spot = kind.shape(0, Cell::new(2, 2), Seed(1));
        let approach = kind.open(&mut spot, &Site::new(Size::new(20, 9)), Cell::new(19, 4), 1, 2).unwrap();
        assert_eq!((approach.end, approach.heading), (Cell::new(8, 4), Direction::Right));
        assert_eq!(kind.alone(&spot).unwrap().floor, Mask::parse("..... .###. .#### .###. ....."));
    }

    #[test]
    fn a_box_with_no_room_inside_its_ring_is_refused() {
        let error = SpotKind::new(ringed(2, 9), 0, &Standard, &Standard).err().unwrap();
        assert_eq!(error.hint(), Some("give it a width and height of at least 3x3"));
    }
}
