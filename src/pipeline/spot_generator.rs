//! Spots: patches of terrain such as lakes, cave rooms and invisible zones.

use super::ground::Variations;
use super::mending::mended;
use super::spot_shape::blob;
use super::{
    Enclosure, FACE_ROWS, Lane, Piece, Site, Source, Spacing, WALL_THICKNESS, WallArt, WallTiles, WallsGenerator,
};
use crate::config::{Depth, ElementLayers, SpotSettings};
use crate::conventions::{MarkerKind, layer};
use crate::error::{Code, Error, Result, pointer_to};
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::pack::{Choice, SpotArt};
use crate::random::{Random, Seed};
use crate::world::{Plan, SpotPromise, TerrainPromise, WallPromise};

const ZONE_TRIES: usize = 20;

/// Makes the copies of one entry of `groundSpots`.
pub(crate) struct SpotGenerator<'a> {
    pub key: &'a str,
    pub settings: &'a SpotSettings,
    art: &'a SpotArt,
    /// The number of its first copy. Entries that share a layer name count on from each other.
    first_number: u32,
    /// Where the floor may lie in a copy's rectangle, and the size of that rectangle.
    floor_box: Rect,
    pub size: Size,
}

/// One copy of a spot. Its masks count from the top left of `area`.
#[derive(Clone, Debug)]
pub(crate) struct Spot {
    pub number: u32,
    pub area: Rect,
    seed: Seed,
    /// The floor that no wall face may cover.
    pub room: Mask,
    /// The way from the middle of the room to the edge of `area`.
    pub doorway: Option<(Rect, Direction)>,
}

impl<'a> SpotGenerator<'a> {
    pub fn new(key: &'a str, settings: &'a SpotSettings, art: &'a SpotArt, first_number: u32) -> Result<Self> {
        let outer = i32::from(settings.border_outer_walls_increase_layer_size).max(WALL_THICKNESS + FACE_ROWS);
        let outer = if art.outer_face.is_some() { outer } else { 0 };
        let size = Size::new(i32::from(settings.width) + 2 * outer, i32::from(settings.height) + 2 * outer);
        let floor_box = size.rect().grown(-outer - i32::from(art.ring.is_some()));
        let spot = Self { key, settings, art, first_number, floor_box, size };
        if spot.room_box().is_empty() {
            let least = Size::new(size.width - spot.room_box().width, size.height - spot.room_box().height);
            let least = Size::new(least.width - 2 * outer + 1, least.height - 2 * outer + 1);
            let message = format!("a spot of {}x{} cells has no floor", settings.width, settings.height);
            let hint = format!("give it a width and height of at least {least}");
            return Err(Error::invalid(Code::SpotTooSmall, message)
                .at(pointer_to("/groundSpots", key))
                .with_hint(hint));
        }
        Ok(spot)
    }

    /// The base of its layer names.
    pub fn base_name(key: &str, settings: &SpotSettings) -> String {
        let name = settings.layer_name.clone().filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| format!("ground-spot-{key}"));
        if settings.walkable { name } else { format!("{name}-{}", layer::COLLISIONS) }
    }

    /// Whether anything in it blocks a player. Such a spot is placed like an element even if it is a zone.
    pub fn collides(&self) -> bool {
        let settings = self.settings;
        let suffixes =
            [&settings.border_layer_suffix, &settings.walls_layer_suffix, &settings.outer_walls_layer_suffix];
        Self::base_name(self.key, settings).contains(layer::COLLISIONS)
            || settings.split_borders_in_layers && suffixes.iter().any(|suffix| suffix.contains(layer::COLLISIONS))
    }

    pub fn has_doorway(&self) -> bool {
        self.settings.place_random_path && self.settings.is_element
    }

    /// Whether players are meant to walk in from the road.
    pub fn is_entered(&self) -> bool {
        self.has_doorway() && self.settings.walkable
    }

    /// Whether its walls become one with those of a walled road.
    pub fn joins_walled_roads(&self) -> bool {
        self.is_entered() && self.art.ring.is_some()
    }

    /// The cells between its floor and the edge of its rectangle.
    pub fn padding(&self) -> i32 {
        self.floor_box.x
    }

    pub fn piece(&self, index: usize, spacing: Spacing) -> Piece {
        let mut piece = Piece::block(self.key, Source::Spot(index), self.size, spacing);
        piece.copies = self.settings.quantity;
        piece.centre_rank = Some(self.settings.map_centered).filter(|&rank| rank > 0);
        piece.impassable.retain(|_| self.collides());
        // The doorway's side is chosen once all is placed. This keeps one side free for it.
        let below = Cell::new(self.room_box().centre().x, self.size.height - 1);
        piece.lanes.extend(self.has_doorway().then(|| Lane::straight(below, Direction::Down, spacing.lane_length())));
        piece
    }

    pub fn wall_art(&self) -> Option<WallArt<'a>> {
        Some(WallArt {
            ring: self.art.ring.as_ref()?,
            inner_face: self.art.inner_face,
            outer_face: self.art.outer_face,
        })
    }

    /// Its copy number `copy`, with the top left at `origin`.
    pub fn shape(&self, copy: u32, origin: Cell, seed: Seed) -> Spot {
        let (seed, room_box) = (seed.branch(self.key).numbered(copy.into()), self.room_box());
        let grain = if self.art.inner_face.or(self.art.outer_face).is_some() { 2 } else { 1 };
        let shape = blob(room_box.size(), self.settings.mark_percentage, grain, seed);
        let room = shape.cropped(Rect::at(Cell::default() - room_box.origin(), self.size));
        Spot { number: self.first_number + copy, area: Rect::at(origin, self.size), seed, room, doorway: None }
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
    pub fn open(&self, spot: &mut Spot, site: &Site, toward: Cell, width: i32, beyond: i32) -> Option<Lane> {
        let (room, whole) = (self.room_box(), self.size.rect());
        let centre = room.centre();
        let exit = |side: Direction| match side {
            Direction::Up => Cell::new(centre.x, 0),
            Direction::Down => Cell::new(centre.x, whole.bottom() - 1),
            Direction::Left => Cell::new(0, centre.y),
            Direction::Right => Cell::new(whole.right() - 1, centre.y),
        };
        let mut sides = Direction::ALL;
        sides.sort_by_key(|&side| (exit(side) + spot.area.origin()).distance(toward));
        let lane_of = |side| Lane::straight(exit(side) + spot.area.origin(), side, beyond);
        let side = sides.into_iter().find(|&side| site.has_room_for(&lane_of(side).tip(), Cell::default()))?;
        let mouth = Rect::new(centre.x - width / 2, centre.y - width / 2, width, width).intersection(room);
        let far = if side.is_vertical() { Cell::new(mouth.x, exit(side).y) } else { Cell::new(exit(side).x, mouth.y) };
        spot.doorway = Some((mouth.union(far.into()), side));

        // With outer walls the spot's floor stops short of its rectangle, and the road goes in to meet it.
        let (mut lane, floor) = (lane_of(side), self.enclosure(spot).floor);
        let inward = (0..).map(|steps| exit(side).moved(side, -steps)).take_while(|&cell| !floor.contains(cell));
        lane.cells.extend(inward.take(whole.width.max(whole.height) as usize).map(|cell| cell + spot.area.origin()));
        Some(lane)
    }

    /// The floor and the land outside of a spot that stands alone.
    pub fn enclosure(&self, spot: &Spot) -> Enclosure {
        let mut walkable = spot.room.clone();
        spot.doorway.iter().for_each(|&(doorway, _)| walkable.insert_rect(doorway));
        if self.art.ring.is_none() {
            return Enclosure { floor: walkable, outside: None };
        }
        let walls = WallsGenerator { has_faces: self.art.inner_face.is_some() };
        let floor = walls.floor(&walkable);
        let Some(outside) = self.art.outer_face.map(|_| WallsGenerator::outside(&walls.floor(&spot.room))) else {
            return Enclosure { floor, outside: None };
        };
        Enclosure { floor: mended(&(floor | &outside)) - &outside, outside: Some(outside) }
    }

    /// Paints a spot that stands alone.
    pub fn paint_alone(&self, spot: &Spot, ground: &Choice, plan: &mut Plan) -> Result<()> {
        let enclosure = self.enclosure(spot);
        let mut walls = match self.wall_art() {
            Some(art) => enclosure.paint(&[art], |_| 0, plan.pack.palette.wall_top, spot.seed)?.remove(0),
            None => WallTiles::default(),
        };
        let tiles = walls.ring.iter_mut().chain(&mut walls.inner).chain(&mut walls.outer);
        tiles.for_each(|(cell, _)| *cell = *cell + spot.area.origin());
        let layers = self.paint(spot, &enclosure.floor, walls, ground, plan);
        // A lone spot's promises. Those of a joined one are made with the road's.
        if let Some(ring) = &self.art.ring {
            let (sets, ring_layers) = (vec![ring.set.clone()], vec![layers.ring]);
            plan.promises.terrains.push(TerrainPromise {
                layers: ring_layers.clone(),
                sets,
                fill: Vec::new(),
                empty: None,
            });
            if let Some(face) = self.art.inner_face.filter(|_| self.art.outer_face.is_none() || spot.doorway.is_none())
            {
                let (ring, faces, face_layers) = (vec![ring.clone()], vec![face], vec![layers.inner]);
                plan.promises.walls.push(WallPromise { ring, ring_layers, faces, face_layers });
            }
        }
        Ok(())
    }

    /// Adds the layers of `spot` to `plan`: `floor`, which counts from the spot's top left, and `walls`, which do not.
    pub fn paint(
        &self,
        spot: &Spot,
        floor: &Mask,
        mut walls: WallTiles,
        ground: &Choice,
        plan: &mut Plan,
    ) -> WallLayers {
        let (settings, size, origin) = (self.settings, plan.size, spot.area.origin());
        let name = format!("{}-s{}", Self::base_name(self.key, settings), spot.number);
        let is_per_copy = settings.is_element && plan.output.element_layers == ElementLayers::PerCopy;
        let part = |role: &str, suffix: &str| format!("{name}{}-{role}{suffix}", if is_per_copy { "0" } else { "" });
        let is_split = settings.split_borders_in_layers;
        let names = WallLayers {
            ring: if is_split { part("borders", &settings.border_layer_suffix) } else { name.clone() },
            inner: part("inner-walls", &settings.walls_layer_suffix),
        };

        let fill = self.art.fill.as_ref().unwrap_or(ground);
        let tiles = floor.cells().map(|cell| (cell + origin, fill.pick(spot.seed.at(cell.x, cell.y))));
        let unsplit_ring = if is_split { Vec::new() } else { std::mem::take(&mut walls.ring) };
        let mut layers = vec![Layer::of_tiles(&name, Cells::sparse(size, tiles.chain(unsplit_ring)))];
        if settings.is_element {
            let mut bare = floor.clone();
            walls.inner.iter().for_each(|&(cell, _)| bare.remove(cell - origin));
            let variations = Variations { pool: &self.art.variations, percentage: settings.variable_tiles_percentage };
            let scattered =
                variations.scatter(&part("spot-variations", ""), size, (bare, origin), spot.seed.stream("variations"));
            scattered.into_iter().for_each(|(layer, promise)| {
                layers.push(layer);
                plan.promises.variations.push(promise);
            });
        }
        let outer = part("outer-walls", &settings.outer_walls_layer_suffix);
        let parts = [(&names.inner, walls.inner), (&names.ring, walls.ring), (&outer, walls.outer)];
        let drawn = parts.into_iter().filter(|(_, tiles): &(_, Vec<(Cell, Gid)>)| !tiles.is_empty());
        layers.extend(drawn.map(|(name, tiles)| Layer::of_tiles(name, Cells::sparse(size, tiles))));
        if settings.is_element { &mut plan.above } else { &mut plan.below }.extend(layers);

        if settings.depth != Depth::Raised(false) {
            plan.depths.push((name.clone(), settings.depth.clone()));
        }
        let area = spot.area.intersection(size.rect());
        if area == spot.area {
            let (fill, least_cells) = (fill.gids().collect(), spot.room.count());
            plan.promises.spots.push(SpotPromise { layer: name, area, fill, least_cells });
        }
        if self.is_entered() {
            plan.promises.reachable.push(self.room_box().centre() + origin);
        }
        plan.mark(MarkerKind::Spot { name: self.key.to_owned(), index: spot.number }, area);
        names
    }

    /// Where the floor may lie that no face covers.
    fn room_box(&self) -> Rect {
        let face_rows = if self.art.inner_face.is_some() { FACE_ROWS } else { 0 };
        Rect { y: self.floor_box.y + face_rows, height: self.floor_box.height - face_rows, ..self.floor_box }
    }
}

/// The names of the layers that hold a spot's ring and its inner faces.
pub(crate) struct WallLayers {
    pub ring: String,
    pub inner: String,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::Brush;

    fn ringed() -> SpotArt {
        SpotArt { fill: None, ring: Some(Brush::sample()), inner_face: None, outer_face: None, variations: Vec::new() }
    }

    #[test]
    fn a_doorway_is_cut_into_the_side_that_faces_the_goal() {
        let (settings, art) = (SpotSettings { width: 5, height: 5, ..SpotSettings::default() }, ringed());
        let generator = SpotGenerator::new("hall", &settings, &art, 0).unwrap();
        let mut spot = generator.shape(0, Cell::new(2, 2), Seed(1));
        let lane = generator.open(&mut spot, &Site::new(Size::new(20, 9)), Cell::new(19, 4), 1, 2).unwrap();
        assert_eq!((lane.end, lane.heading), (Cell::new(8, 4), Direction::Right));
        assert_eq!(generator.enclosure(&spot).floor, Mask::parse("..... .###. .#### .###. ....."));
    }

    #[test]
    fn a_box_with_no_room_inside_its_ring_is_refused() {
        let settings = SpotSettings { width: 2, height: 9, ..SpotSettings::default() };
        let error = SpotGenerator::new("hall", &settings, &ringed(), 0).err().unwrap();
        assert_eq!(error.hint(), Some("give it a width and height of at least 3x3"));
    }
}
