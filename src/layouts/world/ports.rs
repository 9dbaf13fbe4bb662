//! The places at which a map can be linked.

use crate::config::{DungeonSettings, LayoutKind, Resolved, Side};
use crate::error::{Code, Error, Result, nearest};
use crate::layouts::outdoors::Outlook;
use crate::layouts::{ENTRANCE, EXIT, WAY_OUT, room_port};
use crate::pack::Pack;

/// What a world knows of a map before it is laid out.
#[derive(Default)]
pub(crate) struct Offer {
    /// Each under its name in a link, with that in the scene.
    pub(super) ports: Vec<(String, String)>,
    /// The elements with doors, each with its copies.
    pub(super) doors: Vec<(String, u32)>,
    /// If it has sides: the width of their gates.
    pub(super) gate_width: Option<i32>,
    /// Only its layout knows its ports.
    pub(super) is_custom: bool,
    pub(super) has_goal: bool,
    /// It has locks or one-way doors, so a player who comes in at its exit may get no farther.
    pub(super) is_one_sided: bool,
    /// The rooms and elements by which a key can lie.
    pub(super) hideouts: Vec<String>,
    /// The locks whose keys are drawn in it.
    pub(super) drawn_keys: Vec<String>,
    /// For the outdoors: the sides that its river crosses, or none if the world may choose them.
    pub(super) river: Option<Option<Vec<Side>>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PortName {
    pub in_scene: String,
    pub side: Option<Side>,
}

impl Offer {
    pub fn of(config: &Resolved, pack: &Pack, outlook: Option<Outlook>) -> Self {
        let settings = &config.settings;
        let mut counts: Vec<u32> = pack
            .elements
            .iter()
            .map(|own| own.quantity(&settings.placement).filter(|_| outlook.is_none()).unwrap_or(0))
            .collect();
        outlook
            .iter()
            .flat_map(|own| &own.copies)
            .for_each(|&(id, copies)| counts[id.0] = counts[id.0].saturating_add(copies));
        let copies = || pack.elements.iter().zip(counts.iter().copied());
        match settings.layout {
            LayoutKind::Dungeon => Self::of_dungeon(&settings.dungeon),
            LayoutKind::Custom(_) => Self { is_custom: true, ..Self::default() },
            _ => Self {
                doors: copies()
                    .filter(|(own, _)| own.door.is_some())
                    .map(|(own, copies)| (own.name.clone(), copies))
                    .collect(),
                hideouts: copies().filter(|own| own.1 > 0).map(|(own, _)| own.name.clone()).collect(),
                gate_width: Some(i32::from(settings.paths.main_path_size).max(3)),
                river: outlook.map(|own| own.river),
                ..Self::default()
            },
        }
    }

    fn of_dungeon(dungeon: &DungeonSettings) -> Self {
        let own = |name: &str| (name.to_owned(), name.to_owned());
        if dungeon.is_planned() && dungeon.graph.is_none() && dungeon.cycles.is_none() {
            let is_in_all = |room: &&String| dungeon.houses.values().all(|house| house.rooms.contains_key(*room));
            let rooms: Vec<String> = dungeon
                .houses
                .values()
                .take(1)
                .flat_map(|house| house.rooms.keys().filter(is_in_all).cloned())
                .collect();
            let ports = [(ENTRANCE.to_owned(), WAY_OUT.to_owned())]
                .into_iter()
                .chain(rooms.iter().map(|room| (room.clone(), room_port(room))));
            return Self { ports: ports.collect(), hideouts: rooms, ..Self::default() };
        }
        let rooms: Vec<String> = dungeon.graph.iter().flat_map(|graph| graph.rooms.keys().cloned()).collect();
        let is_one_sided = match &dungeon.graph {
            Some(graph) => {
                graph.links.iter().map(|link| link.in_full()).any(|link| link.lock.is_some() || link.one_way)
            }
            None => dungeon.locks > 0 || dungeon.cycles.is_some(),
        };
        let ports = [own(ENTRANCE), own(EXIT)]
            .into_iter()
            .chain(rooms.iter().map(|room| (room.clone(), room_port(room))))
            .collect();
        Self { ports, has_goal: true, is_one_sided, hideouts: rooms, ..Self::default() }
    }

    /// The port that a link calls `name` on the map `map`.
    pub(super) fn port(&self, map: &str, name: &str) -> Result<PortName> {
        let sides = || Side::ALL.into_iter().filter(|_| self.gate_width.is_some());
        let is_copy = |(element, copies): &(String, u32)| {
            let number = name.strip_prefix(element).and_then(|rest| rest.strip_prefix('-'));
            number.is_some_and(|text| {
                text.parse::<u32>().is_ok_and(|number| number < *copies && number.to_string() == text)
            })
        };
        let side = sides().find(|side| side.name() == name);
        let in_scene = match self.ports.iter().find(|port| port.0 == name) {
            Some(port) => port.1.clone(),
            None if side.is_none() && self.doors.iter().any(|door| door.0 == name && door.1 > 0) => format!("{name}-0"),
            None if side.is_none() && self.doors.iter().any(|door| door.0 == name) => {
                let hint =
                    "give it a count or a quantity; settlement.total leaves the rare buildings out of a small village";
                return Err(bad_world(format!("\"{map}\" has no copy of \"{name}\"")).with_hint(hint));
            }
            None if side.is_some() || self.is_custom || self.doors.iter().any(is_copy) => name.to_owned(),
            None => {
                let known = self
                    .ports
                    .iter()
                    .map(|port| &*port.0)
                    .chain(sides().map(|side| -> &str { side.name() }))
                    .chain(self.doors.iter().filter(|door| door.1 > 0).map(|door| &*door.0));
                return Err(no_port(map, name, &known.collect::<Vec<_>>()));
            }
        };
        Ok(PortName { in_scene, side })
    }
}

pub(super) fn no_port(map: &str, name: &str, known: &[&str]) -> Error {
    const MOST_LISTED: usize = 20;
    let hint = match nearest(name, known.iter().copied()) {
        Some(near) => format!("the nearest is \"{near}\"; it has {}", known[..known.len().min(MOST_LISTED)].join(", ")),
        None => "it has none: in Tiled, add an object of the class door, in lower case, and give it a name".to_owned(),
    };
    let message = if name.is_empty() {
        format!("name a port of \"{map}\", as in \"{map}:PORT\"")
    } else {
        format!("\"{map}\" has no port \"{name}\"")
    };
    bad_world(message).with_hint(hint)
}

pub(super) fn bad_world(message: impl Into<String>) -> Error {
    Error::invalid(Code::BadWorld, message)
}
