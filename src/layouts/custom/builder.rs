//! The steps by which a user's layout writes one scene.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::Means;
use crate::conventions::{Names, layer};
use crate::error::{Code, Error, Result};
use crate::format::Gid;
use crate::grid::{Cell, Direction, Mask, Rect, Size};
use crate::limits::within;
use crate::pack::{Brush, Choice, ElementId};
use crate::placing::{Approach, Piece, RoadRules, Site, Spacing, StandingRoom};
use crate::random::Seed;
use crate::scene::{
    Cavern, Patch, Placed, Port, RoadBorder, RoadLook, Roads, Scene, Surface, WallLook, Zone, ZoneKind,
};
use crate::stages::{RoadRequest, walls_around};
use crate::tiling::mending::mended;

/// One map as meanings: what covers the ground, what stands on it, and where players come and go. It holds no tile.
///
/// Each step keeps to those before it: nothing is placed on water, on a road, or where a player appears. So set the
/// terrain first, then the spawn and the ports, then buildings, roads and scenery.
pub struct SceneBuilder<'a> {
    means: &'a Means<'a>,
    scene: Scene,
    seed: Seed,
    site: Site,
    room: StandingRoom,
    /// Each element that was asked for, with its copies so far.
    pieces: BTreeMap<String, (ElementId, Piece)>,
    /// The ways out of the copies, for roads to join.
    approaches: Vec<Approach>,
    road_look: Option<Arc<RoadLook>>,
    zones: BTreeMap<String, u32>,
    patches: Names,
    has_spawn: bool,
    /// The terrain that is solid.
    blocked: Mask,
    /// Where players appear or leave.
    in_use: Mask,
}

impl<'a> SceneBuilder<'a> {
    pub(super) fn new(name: &str, size: Size, seed: Seed, means: &'a Means<'a>) -> Result<Self> {
        if size.rect().is_empty() {
            return Err(Error::invalid(Code::BadScene, format!("the scene \"{name}\" cannot have the size {size}")));
        }
        means.limits.check_map(size.width as u64, size.height as u64)?;
        let mut scene = Scene::new(name, size, &means.style);
        if let Some(ground) = seed.stream("ground").pick(&means.style.pack.palette.grounds) {
            scene.ground = ground.clone();
            scene.lay(Surface::Ground, seed.branch("ground"));
        }
        Ok(Self {
            means,
            scene,
            seed,
            site: Site::new(size),
            room: StandingRoom::on_tiles_of(means.style.pack.sheet.tileset.tile_size),
            pieces: BTreeMap::new(),
            approaches: Vec::new(),
            road_look: None,
            zones: BTreeMap::new(),
            patches: Names::reserving([layer::GROUND, layer::PATH, layer::WALLS, layer::MARKERS, "floor"].into_iter()),
            has_spawn: false,
            blocked: Mask::new(size),
            in_use: Mask::new(size),
        })
    }

    /// In cells.
    pub fn size(&self) -> Size {
        self.scene.size
    }

    /// The size of `element`, in cells.
    pub fn size_of(&self, element: &str) -> Result<Size> {
        let pack = self.scene.pack();
        pack.require_element(element, "/layerElementsFiles").map(|id| pack.element(id).size)
    }

    /// Covers `cells` with the Wang colour `terrain`. One can walk on them, also where they were blocked, as on a
    /// bridge. Its edge tiles lie around them, and show the ground unless they are partly clear.
    pub fn cover(&mut self, terrain: &str, cells: &Mask) -> Result<()> {
        self.patch(terrain, cells)?;
        let opened = self.blocked.clone() & cells;
        self.site.roads.closed -= &(self.blocked.grown(1) & cells);
        self.blocked -= &opened;
        self.site.floor.impassable -= &opened;
        self.site.floor.taken -= &opened;
        Ok(())
    }

    /// Like [`SceneBuilder::cover`], but the terrain and its edge tiles are solid, as water is.
    pub fn block(&mut self, terrain: &str, cells: &Mask) -> Result<()> {
        let solid = self.patch(terrain, cells)?;
        self.blocked |= &solid;
        self.shut(&solid)
    }

    /// Makes all but `walkable` solid rock, with the floor and walls of the Wang set `terrain`, such as `cave`.
    /// A wall takes two columns, and four rows with a face; thinner ones become floor, with a warning.
    pub fn enclose(&mut self, terrain: &str, walkable: &Mask) -> Result<()> {
        self.require_own_size(walkable)?;
        let look = WallLook::named(terrain, true, &self.scene.pack().palette, "/tilesets")?;
        let (walkable, inside) = (walkable.clone(), look.inside(self.size()));
        if let Some(cell) = (walkable.clone() - &Mask::of_rect(self.size(), inside)).first() {
            let (first, last) = (inside.origin(), Cell::new(inside.right() - 1, inside.bottom() - 1));
            return Err(self
                .flaw(format!("leaves no room for walls around {cell}"))
                .with_hint(format!("keep the walkable cells between {first} and {last}")));
        }
        if self.scene.surfaces.iter().any(|(surface, _)| matches!(surface, Surface::Cavern(_))) {
            return Err(self.flaw("is enclosed twice").with_hint("give all its walkable cells at once"));
        }
        let walls = walls_around(&walkable, &look, self.means.walls)?;
        self.shut(&!walls.walkable())?;
        let gained = walls.walkable() - &walkable;
        let is_between =
            |dx, dy| (1..=3).fold(Mask::new(self.size()), |near, far| near | &walkable.shifted(dx * far, dy * far));
        if let Some(cell) =
            (((is_between(1, 0) & &is_between(-1, 0)) | &(is_between(0, 1) & &is_between(0, -1))) & &gained).first()
        {
            self.scene.warnings.push(
                self.flaw(format!("has a wall at {cell} that is too thin to draw, and so is floor")).into_warning(),
            );
        }
        self.scene.surfaces.retain(|(surface, _)| !matches!(surface, Surface::Ground));
        self.lay(Surface::Cavern(Cavern { look: Arc::new(look), walls, covers: Vec::new(), pointer: None }));
        Ok(())
    }

    /// Places a copy of `element` with its top left at `origin`, if it fits there and shuts nothing in. If it has a
    /// door, that is the port `<element>-<number>`, where the first copy has the number 0.
    pub fn try_place(&mut self, element: &str, origin: Cell) -> Result<bool> {
        self.means.control.check()?;
        if !self.pieces.contains_key(element) {
            self.pieces.insert(element.to_owned(), self.piece(element)?);
        }
        let fits = |(_, piece): &&mut (_, Piece)| {
            self.site.floor.origins(piece).contains(origin) && self.site.fits(piece, origin)
        };
        let Some((element, piece)) = self.pieces.get_mut(element).filter(fits) else { return Ok(false) };
        within("copies", self.scene.copies.len() as u64 + 1, self.means.limits.copies)?;
        let copy = Placed { element: *element, area: Rect::at(origin, piece.size), number: piece.copies };
        piece.copies += 1;
        self.site.place(piece, origin);
        self.approaches.extend(piece.approaches.iter().map(|approach| approach.moved(origin)));
        self.scene.copies.push(copy);
        self.scene.add_door_of(copy, piece.arrival);
        Ok(true)
    }

    /// Joins `stops` and the path anchors of all copies so far by roads of the config's `terrain.path`. A scene has
    /// one network of roads. If a stop cannot be reached, the error leads to another try.
    pub fn lay_roads(&mut self, stops: &[Cell]) -> Result<()> {
        let palette = &self.scene.pack().palette;
        let Some(brush) = &palette.path else {
            return Err(Error::invalid(Code::MissingTile, "the art has no road tile")
                .at("/terrain/path")
                .with_hint("name a Wang colour"));
        };
        if self.road_look.is_some() {
            return Err(self
                .flaw("gets roads twice")
                .with_hint("place all buildings first, and give all stops at once"));
        }
        let look = Arc::new(RoadLook::new(&self.means.paths, WallLook::new(brush, [None; 2], palette), &[]));
        stops.iter().try_for_each(|&stop| self.require_on_the_map("a stop of its roads", stop.into()))?;
        if let Some(stop) = stops.iter().find(|&&stop| self.site.floor.impassable.contains(stop)) {
            return Err(self.flaw(format!("has a stop of its roads on something solid at {stop}")).try_again());
        }
        let at = |&end: &Cell| Approach { cells: vec![end], end, heading: Direction::Down };
        let approaches: Vec<Approach> = stops.iter().map(at).chain(self.approaches.drain(..)).collect();
        let request = RoadRequest {
            roads: &Mask::of_cells(
                self.size(),
                approaches.iter().take(1).flat_map(|first| first.cells.iter().copied()),
            ),
            approaches: &approaches,
            space: &self.site.roads,
            obstacles: &self.site.floor.obstacles(),
            extra_cost: None,
            reach: 0,
            seed: self.seed,
            control: self.means.control,
        };
        let network = request.put_to(self.means.roads).map_err(|error| match error.setback() {
            Some(_) => error.with_hint("leave a way between the stops that keeps a cell away from solid terrain"),
            None => error,
        })?;
        let cells = if look.has_edges { mended(&network) } else { network };
        let edges = if look.has_edges { cells.grown(1) - &cells } else { Mask::new(self.size()) };
        self.site.pave(&cells);
        let stops = approaches.iter().map(|approach| approach.end).collect();
        let border = RoadBorder::Edges { cells: edges, is_whole: true };
        self.road_look = Some(look.clone());
        self.lay(Surface::Roads(Roads { look, cells, stops, border }));
        Ok(())
    }

    /// Says where play starts. Every scene needs one spawn.
    pub fn spawn(&mut self, cell: Cell, facing: Direction) -> Result<()> {
        self.reserve("its spawn", cell.into())?;
        if std::mem::replace(&mut self.has_spawn, true) {
            return Err(self.flaw("has two spawns"));
        }
        self.site.floor.taken.insert_rect(self.room.around((cell, facing)));
        self.scene.set_spawn((cell, facing));
        Ok(())
    }

    /// Adds a port for [`Brief::link`](super::Brief::link). Players leave by stepping on `door`, and come in at
    /// `arrival`, which must lie off it.
    pub fn port(&mut self, name: &str, door: Rect, arrival: Cell, facing: Direction) -> Result<()> {
        self.reserve("a door", door)?;
        self.reserve("an arrival", arrival.into())?;
        let other = self.scene.ports().iter().find(|other| other.door.overlaps(door));
        if let Some(what) = other
            .map(|other| format!("the door of \"{}\"", other.name))
            .or(door.contains(arrival).then(|| "its own arrival".to_owned()))
        {
            return Err(self.flaw(format!("has the door of \"{name}\" on {what}")));
        }
        self.site.floor.taken.insert_rect(self.room.around((arrival, facing)));
        self.scene.add_port(Port::new(name, door, Some((arrival, facing))));
        Ok(())
    }

    /// Marks a part of the map for the game. It becomes a `spot` marker with `role` as its name, and need not be
    /// reachable.
    pub fn zone(&mut self, role: &str, area: Rect) -> Result<()> {
        self.require_on_the_map("a zone", area)?;
        let index = *self.zones.entry(role.to_owned()).and_modify(|index| *index += 1).or_default();
        self.scene.add_zone(Zone { kind: ZoneKind::Spot { name: role.to_owned(), index }, area });
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Scene> {
        if !self.has_spawn {
            return Err(self.flaw("has no spawn").with_hint("call spawn on it"));
        }
        if !self.scene.surfaces.iter().any(|(surface, _)| matches!(surface, Surface::Ground | Surface::Cavern(_))) {
            return Err(self
                .flaw("has no ground")
                .at("/terrain/ground")
                .with_hint("name a Wang colour, or enclose the scene"));
        }
        let mut names: Vec<&str> = self.scene.ports().iter().map(|port| &*port.name).collect();
        names.sort_unstable();
        if let Some(pair) = names.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(self.flaw(format!("has two ports called \"{}\"", pair[0])));
        }
        if self.road_look.is_some() && !self.approaches.is_empty() {
            return Err(self
                .flaw("got a building after its roads, which no road leads to")
                .with_hint("place all buildings first"));
        }
        let cells = self.blocked.clone();
        self.lay(Surface::Barrier { name: "terrain".to_owned(), cells });
        let look = self.road_look.take();
        self.lay(Surface::PathsOfCopies(look));
        Ok(self.scene)
    }

    /// It gives the cells that are drawn.
    fn patch(&mut self, terrain: &str, cells: &Mask) -> Result<Mask> {
        self.require_own_size(cells)?;
        self.means.control.check()?;
        let palette = &self.scene.pack().palette;
        let brush = palette.brush(terrain, self.means.ground.as_deref(), "/tilesets")?;
        let (cells, has_edges) = (cells.clone(), brush.has_edges());
        let cells = if has_edges { mended(&cells) } else { cells };
        let patch = Patch { name: self.patches.take(terrain), brush, cells, has_edges, is_solid: false };
        let drawn = patch.with_edges();
        self.lay(Surface::Patch(patch));
        self.means.limits.check_layers(self.size(), self.scene.surfaces.len() as u64).map(|()| drawn)
    }

    fn piece(&self, name: &str) -> Result<(ElementId, Piece)> {
        let pack = self.scene.pack();
        let id = pack.require_element(name, "/layerElementsFiles")?;
        let fill: Vec<Gid> = pack.palette.path.iter().filter_map(Brush::fill).flat_map(Choice::gids).collect();
        let roads = RoadRules { fill: &fill, joins: true, ..RoadRules::default() };
        let mut piece = Piece::of_element(id, pack.element(id), Spacing::default(), roads, self.room)?;
        piece.back_wall = None;
        piece.make_room_for_body(self.room);
        Ok((id, piece))
    }

    fn shut(&mut self, cells: &Mask) -> Result<()> {
        if let Some(cell) = ((self.site.floor.bodies.clone() | &self.site.roads.kept | &self.in_use) & cells).first() {
            return Err(self
                .flaw(format!("gets solid terrain at {cell}, where something is already"))
                .with_hint("set the terrain first"));
        }
        self.site.floor.impassable |= cells;
        self.site.floor.taken |= cells;
        // A road's edge tiles must not lie on the shore.
        self.site.roads.closed |= &cells.grown(1);
        Ok(())
    }

    /// Keeps `cells` free for players.
    fn reserve(&mut self, what: &str, cells: Rect) -> Result<()> {
        self.require_on_the_map(what, cells)?;
        if self.site.floor.impassable.any_in(cells) {
            return Err(self.flaw(format!("has {what} on something solid at {}", cells.origin())).try_again());
        }
        self.in_use.insert_rect(cells);
        self.site.floor.taken.insert_rect(cells);
        Ok(())
    }

    fn require_own_size(&self, cells: &Mask) -> Result<()> {
        match cells.size() == self.size() {
            true => Ok(()),
            false => Err(self.flaw(format!("has {} cells, and is given a mask of {}", self.size(), cells.size()))),
        }
    }

    fn lay(&mut self, surface: Surface) {
        self.scene.lay(surface, self.seed.numbered(self.scene.surfaces.len() as u64));
    }

    fn require_on_the_map(&self, what: &str, area: Rect) -> Result<()> {
        let Size { width, height } = self.size();
        let fits = |start: i32, length: i32, most: i32| start >= 0 && length > 0 && length <= most - start;
        if fits(area.x, area.width, width) && fits(area.y, area.height, height) {
            return Ok(());
        }
        Err(self.flaw(format!(
            "has {what} of {} cells at {}, which does not lie on its {} cells",
            area.size(),
            area.origin(),
            self.size()
        )))
    }

    fn flaw(&self, what: impl fmt::Display) -> Error {
        Error::invalid(Code::BadScene, format!("the scene \"{}\" {what}", self.scene.name))
    }
}

impl fmt::Debug for SceneBuilder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SceneBuilder")
            .field("name", &self.scene.name)
            .field("size", &self.size())
            .finish_non_exhaustive()
    }
}
