//! One scene, and the markers that stand for its places.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Entity, Link, Placed, Port, Stance, Surface, Surround, Zone};
use crate::config::{GraphSettings, OutputSettings};
use crate::conventions::{Marker, MarkerKind};
use crate::error::Warning;
use crate::format::{Map, Properties};
use crate::gather::Gather;
use crate::grid::{Cell, Mask, Rect, Size};
use crate::pack::{Choice, Pack};
use crate::promises::Promises;
use crate::random::Seed;

/// The art that a scene is to be painted with, and how its file is to be written.
#[derive(Clone, Debug)]
pub(crate) struct Style {
    pub pack: Arc<Pack>,
    pub output: Arc<OutputSettings>,
}

/// One map as meanings. Its cells count from its own top left.
#[derive(Debug)]
pub(crate) struct Scene {
    pub name: String,
    /// Where in the world its top left cell lies.
    pub origin: Cell,
    pub size: Size,
    pub style: Style,
    /// The kind of ground, which also shows wherever a surface has no art of its own.
    pub ground: Choice,
    pub properties: Properties,
    /// Bottom to top, each with the seed from which the variants of its tiles are picked.
    pub surfaces: Vec<(Surface, Seed)>,
    /// In the order of placing.
    pub copies: Vec<Placed>,
    /// Copies without markers, which may overlap and hang over the map's edge. Later ones are drawn over earlier ones.
    pub scenery: Vec<Placed>,
    /// Where entities may be asked to stand. Of those that overlap, the first names the place.
    pub biomes: Vec<(String, Mask)>,
    pub entities: Vec<Entity>,
    /// The rooms and links that it and its floors were laid out from.
    pub graph: Option<GraphSettings>,
    /// If it was drawn in Tiled: that map, which is written in place of its surfaces.
    pub drawing: Option<Arc<Map>>,
    /// If it fills an area of a base map. Its terrain can then be drawn only on the free cells.
    pub surround: Option<Arc<Surround>>,
    pub promises: Promises,
    pub warnings: Vec<Warning>,
    zones: Vec<Zone>,
    ports: Vec<Port>,
    /// In the order in which they were added, which gives their objects their ids.
    marks: Vec<Mark>,
}

/// What gets a marker. A number is a position among the zones or the ports.
#[derive(Debug)]
enum Mark {
    Zone(usize),
    Door(usize),
    Arrival(usize),
    Other(Marker),
}

impl Scene {
    pub fn new(name: &str, size: Size, style: &Style) -> Self {
        Self {
            name: name.to_owned(),
            origin: Cell::default(),
            size,
            style: style.clone(),
            ground: Choice::default(),
            properties: Properties::default(),
            surfaces: Vec::new(),
            copies: Vec::new(),
            scenery: Vec::new(),
            biomes: Vec::new(),
            entities: Vec::new(),
            graph: None,
            drawing: None,
            surround: None,
            promises: Promises::default(),
            warnings: Vec::new(),
            zones: Vec::new(),
            ports: Vec::new(),
            marks: Vec::new(),
        }
    }

    pub fn pack(&self) -> &Pack {
        &self.style.pack
    }

    pub fn zones(&self) -> &[Zone] {
        &self.zones
    }

    pub fn ports(&self) -> &[Port] {
        &self.ports
    }

    pub fn ports_mut(&mut self) -> &mut [Port] {
        &mut self.ports
    }

    /// The markers that stand for neither a zone nor a port.
    pub fn other_marks_mut(&mut self) -> impl Iterator<Item = &mut Marker> {
        self.marks.iter_mut().filter_map(|mark| if let Mark::Other(marker) = mark { Some(marker) } else { None })
    }

    /// Puts `surface` over those so far.
    pub fn lay(&mut self, surface: Surface, seed: Seed) {
        self.surfaces.push((surface, seed));
    }

    pub fn add_zone(&mut self, zone: Zone) {
        self.marks.push(Mark::Zone(self.zones.len()));
        self.zones.push(zone);
    }

    /// If it is linked, its arrival is marked after everything else.
    pub fn add_port(&mut self, port: Port) {
        self.marks.push(Mark::Door(self.ports.len()));
        self.ports.push(port);
    }

    /// Like [`Scene::add_port`], but the arrival is marked right after the door, as released maps have it for gates and
    /// for the stairs of dungeons.
    pub fn add_port_and_arrival(&mut self, port: Port) {
        self.add_port(port);
        self.marks.push(Mark::Arrival(self.ports.len() - 1));
    }

    /// Adds the door of `copy`, if it has one, as a port such as `inn-0`.
    pub fn add_door_of(&mut self, copy: Placed, arrival: Option<Stance>) {
        let element = self.pack().element(copy.element);
        let Some(door) = &element.door else { return };
        let arrival = arrival.map(|(cell, facing)| (cell + copy.area.origin(), facing));
        self.add_port(Port::new(copy.port_name(self.pack()), door.area.moved(copy.area.origin()), arrival));
    }

    /// Gives the door of `copy` the name of what it is for.
    pub fn rename_door_of(&mut self, copy: Placed, name: &str) {
        let own = copy.port_name(self.pack());
        self.ports.iter_mut().filter(|port| port.name == own).for_each(|port| name.clone_into(&mut port.name));
    }

    /// Makes the port `name` lead to `map`, which is not of its set. It gives the port.
    pub fn lead_beyond(&mut self, name: &str, map: &str) -> Option<&Port> {
        let port = self.ports.iter_mut().find(|port| port.name == name)?;
        port.beyond = Some(map.to_owned());
        Some(port)
    }

    pub fn set_spawn(&mut self, (cell, facing): Stance) {
        self.mark(MarkerKind::Spawn { facing }, cell);
    }

    /// Marks something that is neither a zone nor a port, such as a key.
    pub fn mark(&mut self, kind: MarkerKind, area: impl Into<Rect>) {
        self.marks.push(Mark::Other(Marker::new(kind, area)));
    }

    /// All markers but those of the copies, given where the ports lead.
    pub fn markers(&self, links: &[Link]) -> Vec<Marker> {
        let destinations: BTreeMap<&str, &str> = links.iter().map(|link| (&*link.port, &*link.to)).gather();
        let mut unmarked: BTreeMap<&str, &Port> = self
            .ports
            .iter()
            .map(|port| (&*port.name, port))
            .filter(|port| destinations.contains_key(port.0))
            .collect();
        let mut arrival = |port: &str| {
            let Port { arrival, link, .. } = unmarked.remove(port)?;
            let ((cell, facing), from) = ((*arrival)?, destinations[port].to_owned());
            Some(Marker::new(MarkerKind::Arrival { from, facing, link: link.clone() }, cell))
        };
        let door = |port: &Port| {
            if let Some((_, toward)) = port.arrival.filter(|_| port.is_shut) {
                return Marker::new(MarkerKind::OneWay { toward }, port.door);
            }
            let map = destinations.get(&*port.name).map(|&map| map.to_owned());
            Marker::new(MarkerKind::Door { map, link: port.link.clone() }, port.door)
        };
        let mut markers = Vec::with_capacity(self.marks.len() + links.len());
        markers.extend(self.marks.iter().filter_map(|mark| match mark {
            Mark::Zone(zone) => self.zones[*zone].marker(),
            Mark::Door(port) => Some(door(&self.ports[*port])),
            Mark::Arrival(port) => arrival(&self.ports[*port].name),
            Mark::Other(marker) => Some(marker.clone()),
        }));
        markers.extend(links.iter().filter_map(|link| arrival(&link.port)));
        markers.extend(self.entities.iter().map(Entity::marker));
        markers
    }
}

impl Placed {
    pub fn port_name(self, pack: &Pack) -> String {
        format!("{}-{}", pack.element(self.element).name, self.number)
    }

    pub fn marker(self, pack: &Pack) -> Marker {
        Marker::new(
            MarkerKind::Element { name: pack.element(self.element).name.clone(), index: self.number },
            self.area,
        )
    }
}

#[cfg(test)]
impl Style {
    /// With `elements`, and ground of the tiles 1 to 4.
    pub fn sample(elements: Vec<crate::pack::Element>) -> Self {
        let grounds = vec![Choice::even([1, 2, 3, 4].map(crate::format::Gid))];
        Self { pack: Arc::new(Pack::sample(elements, grounds)), output: Arc::default() }
    }
}
