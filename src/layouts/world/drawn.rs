//! A map that was drawn in Tiled, as a scene: its doors are ports, and its tiles say only where a player can stand.

use super::ports::{Offer, bad_world};
use crate::conventions::{Marker, MarkerKind, cells_under, layer};
use crate::error::{Code, Result, Warning};
use crate::format::{Layer, LayerContent, Object};
use crate::grid::{Cell, Direction, Mask, Rect};
use crate::layouts::{LayoutRecipe, MapOrder};
use crate::pack::Drawing;
use crate::placing::StandingRoom;
use crate::random::Seed;
use crate::scene::{Port, Scene, SceneSet, Stance, Style, Surface};

/// In a narrow doorway, a player arrives up to this many cells from the door.
const FARTHEST_ARRIVAL: i32 = 4;

pub(crate) struct Drawn {
    drawing: Drawing,
    /// The cells with a tile that is not solid.
    open: Mask,
    ports: Vec<Port>,
    /// Its spawn, keys, locks and goal.
    marks: Vec<Marker>,
}

impl Drawn {
    pub fn new(drawing: Drawing, warnings: &mut Vec<Warning>) -> Result<Self> {
        let map = &*drawing.map;
        let occupied = |is_solid: bool| {
            let layers = map.tile_layers().filter(|(own, _)| own.name.contains(layer::COLLISIONS) == is_solid);
            layers.fold(Mask::new(map.size), |all, (_, cells)| all | &cells.occupied())
        };
        let layers = || {
            map.leaves().filter_map(|own| {
                if let LayerContent::Objects(objects) = &own.content { Some((own, objects)) } else { None }
            })
        };
        let is_port = |object: &Object| object.class == "door" && !object.name.is_empty();
        let doors: Vec<&Object> = layers().flat_map(|own| own.1).filter(|object| is_port(object)).collect();
        let area_of = |door: &Object| cells_under(door, map.tile_size).intersection(map.size.rect());
        let (solid, file) = (occupied(true), &drawing.file);
        let seems_solid = |own: &&Layer| {
            own.name.to_lowercase().contains("collision")
                && !(own.cells().is_some() && own.name.contains(layer::COLLISIONS))
        };
        let what =
            map.leaves().find(seems_solid).map(|own| format!("the layer \"{}\" does not count as solid", own.name));
        warnings.extend(what.or(solid.is_empty().then(|| "nothing is solid".to_owned())).map(|what| {
            let message = format!("{file}: {what}, so an arrival or a key may lie in a wall; only tile layers with \"collisions\" in their names are");
            Warning::new(Code::IgnoredLayer, message)
        }));
        let open = occupied(false) - &solid;
        let mut floor = open.clone();
        doors.iter().for_each(|door| floor.remove_rect(area_of(door)));
        let (mainland, room) = (floor.largest_region(), StandingRoom::on_tiles_of(map.tile_size));
        let mut ports: Vec<Port> = Vec::new();
        for door in doors {
            if ports.iter().any(|port| port.name == door.name) {
                return Err(bad_world(format!("two doors are named \"{}\"", door.name))
                    .with_hint("give each a name of its own"));
            }
            if area_of(door).is_empty() {
                return Err(bad_world(format!("the door \"{}\" lies outside the map", door.name))
                    .with_hint("move it onto its cells"));
            }
            let facing = door.properties.text("facing").and_then(Direction::from_name);
            ports.push(Port::new(&door.name, area_of(door), arrival(area_of(door), facing, [&floor, &mainland], room)));
        }
        let is_of_play = |marker: &Marker| {
            matches!(
                marker.kind,
                MarkerKind::Spawn { .. } | MarkerKind::Key { .. } | MarkerKind::Lock { .. } | MarkerKind::Goal
            )
        };
        let of_play = layers().filter(|(own, objects)| own.name == layer::MARKERS || objects.iter().any(is_port));
        let marks =
            of_play.flat_map(|own| own.1).filter_map(|object| Marker::of_object(object, map.tile_size).ok().flatten());
        let (spawns, others): (Vec<Marker>, Vec<Marker>) = marks
            .filter(|marker| is_of_play(marker) && map.size.rect().encloses(marker.area))
            .partition(|marker| matches!(marker.kind, MarkerKind::Spawn { .. }));
        // Several are those of monsters, and none of them the player's.
        let marks = others.into_iter().chain(spawns.first().filter(|_| spawns.len() == 1).cloned()).collect();
        Ok(Self { open, ports, marks, drawing })
    }

    pub fn offer(&self) -> Offer {
        let keys = self
            .marks
            .iter()
            .filter_map(|own| if let MarkerKind::Key { lock } = &own.kind { Some(lock.clone()) } else { None });
        Offer {
            ports: self.ports.iter().map(|port| (port.name.clone(), port.name.clone())).collect(),
            has_goal: self.marks.iter().any(|marker| marker.kind == MarkerKind::Goal),
            drawn_keys: keys.collect(),
            ..Offer::default()
        }
    }
}

/// The best place beside `door`: `facing` as asked, in the largest part of the floor, with room, and near its middle.
fn arrival(door: Rect, facing: Option<Direction>, [floor, mainland]: [&Mask; 2], room: StandingRoom) -> Option<Stance> {
    let ways = [Direction::Down, Direction::Up, Direction::Left, Direction::Right];
    let ahead = |cell: Cell, way| {
        (1..=FARTHEST_ARRIVAL)
            .map(move |steps| (cell.moved(way, steps), way))
            .take_while(|&(cell, _)| floor.contains(cell))
    };
    ways.into_iter().flat_map(|way| door.cells().flat_map(move |cell| ahead(cell, way))).min_by_key(|&(cell, way)| {
        let body = room.around((cell, way));
        let is_cramped = !floor.size().rect().encloses(body) || !floor.all_in(body);
        (facing != Some(way), !mainland.contains(cell), is_cramped, cell.distance(door.centre()))
    })
}

impl LayoutRecipe for Drawn {
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet> {
        let Drawing { map, pack, .. } = &self.drawing;
        let mut scene = Scene::new(order.name, map.size, &Style { pack: pack.clone(), output: Default::default() });
        scene.drawing = Some(map.clone());
        scene.lay(Surface::Ground, Seed::default());
        scene.lay(Surface::Barrier { name: String::new(), cells: !self.open.clone() }, Seed::default());
        self.marks.iter().for_each(|marker| scene.mark(marker.kind.clone(), marker.area));
        let linked = || self.ports.iter().filter(|port| order.links(&port.name));
        linked().for_each(|port| scene.add_port(port.clone()));
        if !self.marks.iter().any(|marker| matches!(marker.kind, MarkerKind::Spawn { .. })) {
            linked().find_map(|port| port.arrival).into_iter().for_each(|arrival| scene.set_spawn(arrival));
        }
        Ok(scene.into())
    }
}
