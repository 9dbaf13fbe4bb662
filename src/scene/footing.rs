//! Where in a scene there is something to stand on, and what is solid.

use super::{Cliffs, Frame, RoadBorder, RoadLook, Roads, Scene, SolidParts, Spot, Surface, WallLook, Walls, face_tops};
use crate::grid::{Cell, Mask, Size};
use crate::pack::Element;

/// It follows from the scene's meanings alone, and painting keeps to it.
#[derive(Debug)]
pub(crate) struct Footing {
    /// The cells that are no void.
    pub covered: Mask,
    pub solid: Mask,
}

impl Footing {
    pub fn new(size: Size) -> Self {
        Self { covered: Mask::new(size), solid: Mask::new(size) }
    }

    pub fn of(scene: &Scene) -> Self {
        let mut footing = Self::new(scene.size);
        scene.surfaces.iter().for_each(|(surface, _)| footing.add_surface(surface, scene));
        for copy in &scene.copies {
            footing.add_element(scene.pack().element(copy.element), copy.area.origin());
        }
        footing
    }

    /// Adds `roads` with their edges or walls, but not the rooms that open onto them.
    pub fn add_roads(&mut self, roads: &Roads) {
        let look = &roads.look;
        self.add(&roads.cells, false);
        match &roads.border {
            RoadBorder::Edges { cells, .. } => self.add(cells, look.solid.ring),
            RoadBorder::Walls(walled) => {
                let mut own = !Mask::new(roads.cells.size());
                walled.rooms.iter().for_each(|room| own.remove_rect(room.area));
                self.add(&walled.backdrop, false);
                self.add_walls(&walled.walls, (&look.walls, look.solid), &own, Cell::default());
            }
        }
    }

    pub fn add_paths_of_copies(&mut self, look: Option<&RoadLook>, scene: &Scene) {
        for copy in &scene.copies {
            let kept = RoadLook::kept_of(look, scene.pack().element(copy.element));
            self.covered.extend(kept.map(|(cell, _)| cell + copy.area.origin()));
        }
    }

    fn add_surface(&mut self, surface: &Surface, scene: &Scene) {
        match surface {
            Surface::Ground | Surface::Board(_) => self.covered.insert_rect(scene.size.rect()),
            Surface::Landscape(landscape) => {
                self.covered.insert_rect(scene.size.rect());
                self.add(&landscape.solid, true);
            }
            Surface::Frame(frame) => self.add_frame(frame),
            Surface::Variations(_) | Surface::Specks(_) => {}
            Surface::Overlay(overlay) => self.add(&overlay.outline.touched(), false),
            Surface::Cliffs(cliffs) => {
                Cliffs::rim_and_faces(&cliffs.plateau)
                    .into_iter()
                    .for_each(|part| self.add(&(part - &cliffs.gaps), true));
            }
            Surface::Fence(fence) => self.add(&fence.cells, true),
            Surface::Ways(ways) => self.add(&(ways.roads.clone() | &ways.trails), false),
            Surface::Spans(spans) => {
                self.solid.extend(spans.iter().flat_map(|span| span.rails(scene.pack().element(span.element))));
            }
            Surface::Scenery => {
                scene
                    .scenery
                    .iter()
                    .for_each(|copy| self.add_element(scene.pack().element(copy.element), copy.area.origin()));
            }
            Surface::Roads(roads) => {
                self.add_roads(roads);
                let RoadBorder::Walls(walled) = &roads.border else { return };
                walled.rooms.iter().for_each(|room| self.add_spot(room, Some(&walled.walls)));
            }
            Surface::PathsOfCopies(look) => self.add_paths_of_copies(look.as_deref(), scene),
            Surface::Bridges(bridges) => {
                let element = scene.pack().element(bridges.element);
                let rails = bridges.cells(element.size).into_iter().filter(|part| element.solid.contains(part.1));
                self.add(&(Mask::of_cells(scene.size, rails.map(|part| part.0)) - &bridges.road), true);
            }
            Surface::Patch(patch) => self.add(&patch.with_edges(), patch.is_solid),
            Surface::Spot(spot) => self.add_spot(spot, None),
            Surface::Cavern(cavern) => {
                let solid = SolidParts { ring: true, inner: true, outer: true };
                self.add(&cavern.walls.floor, false);
                self.add_walls(&cavern.walls, (&cavern.look, solid), &!Mask::new(scene.size), Cell::default());
                cavern.look.rock.iter().for_each(|_| self.add(&!cavern.walls.open(), true));
            }
            Surface::Barrier { cells, .. } => self.add(cells, true),
            Surface::Fixtures(fixtures) => {
                fixtures.iter().for_each(|&(element, origin)| self.add_element(scene.pack().element(element), origin));
            }
        }
    }

    fn add_frame(&mut self, frame: &Frame) {
        let size = self.covered.size();
        self.add(&frame.ring(size), true);
        if frame.look.face.is_some() {
            self.add(&under(face_tops(&frame.floor(size))), frame.look.has_solid_face);
        }
    }

    /// `shared` are the walls of the road that it opens onto.
    fn add_spot(&mut self, spot: &Spot, shared: Option<&Walls>) {
        let (look, origin) = (&spot.look, spot.area.origin());
        self.add_at(&spot.floor, origin, look.has_solid_floor);
        let Some(wall_look) = &look.walls else { return };
        if let Some(walls) = &spot.walls {
            self.add_walls(walls, (wall_look, look.solid), &!Mask::new(spot.area.size()), origin);
        } else if let Some(walls) = shared {
            let own = Mask::of_rect(self.covered.size(), spot.area);
            self.add_walls(walls, (wall_look, look.solid), &own, Cell::default());
        }
    }

    /// Adds the part of `walls` whose tops lie in `own`.
    fn add_walls(&mut self, walls: &Walls, (look, solid): (&WallLook, SolidParts), own: &Mask, origin: Cell) {
        let [ring, outer_ring, rock] = walls.tops().map(|tops| tops & own);
        let [inner_faces, outer_faces] = walls.face_tops().map(|tops| under(tops & &own.shifted(0, 1)));
        self.add_at(&ring, origin, solid.ring);
        self.add_at(&inner_faces, origin, solid.inner);
        if walls.outside.is_some() {
            let outer = ring | &outer_ring | &outer_faces;
            self.add_at(&if look.rock.is_some() { outer | &rock } else { outer }, origin, solid.outer);
        }
    }

    fn add_element(&mut self, element: &Element, origin: Cell) {
        self.covered.extend(element.layers.iter().flat_map(|layer| layer.cells()).map(|cell| cell + origin));
        self.add_at(&element.solid, origin, true);
    }

    fn add(&mut self, cells: &Mask, is_solid: bool) {
        self.covered |= cells;
        if is_solid {
            self.solid |= cells;
        }
    }

    /// Adds `cells`, which count from `origin`.
    fn add_at(&mut self, cells: &Mask, origin: Cell, is_solid: bool) {
        for run in cells.runs().map(|run| run.moved(origin)) {
            self.covered.insert_rect(run);
            if is_solid {
                self.solid.insert_rect(run);
            }
        }
    }
}

/// Both rows of the faces whose upper cells are `tops`.
fn under(tops: Mask) -> Mask {
    tops.shifted(0, 1) | &tops
}
