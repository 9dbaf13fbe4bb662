//! A graph of rooms with its names looked up, and checked.

use std::collections::{BTreeMap, BTreeSet};

use crate::config::{GraphSettings, LinkSettings, RoomSettings};
use crate::error::{Code, Error, Result, nearest, pointer_to};
use crate::gather::Gather;
use crate::limits::within;

/// Laying a graph flat takes time that grows with the square of its rooms.
const MOST_ROOMS: u64 = 4096;

pub(super) struct RoomGraph {
    pub settings: GraphSettings,
    /// Of the config key that gives it.
    pub pointer: String,
    pub is_house: bool,
    /// In the order of their names.
    pub rooms: Vec<Room>,
    pub links: Vec<Link>,
    pub start: usize,
    /// The names of the locks, each with the room of its key.
    pub locks: Vec<(String, usize)>,
}

pub(super) struct Room {
    pub name: String,
    pub settings: RoomSettings,
    /// The floors from that of the start down to its own.
    pub depth: i32,
}

pub(super) struct Link {
    pub ends: [usize; 2],
    /// A position among the locks.
    pub lock: Option<usize>,
    pub settings: LinkSettings,
}

impl RoomGraph {
    pub fn new(settings: GraphSettings, pointer: &str, is_house: bool) -> Result<Self> {
        check_count(settings.rooms.len() as u64, pointer)?;
        let room = |(name, settings): (&String, &RoomSettings)| {
            let depth =
                settings.floor.map_or(0, |floor| if is_house { -i32::from(floor) } else { i32::from(floor) - 1 });
            Room { name: name.clone(), settings: settings.clone(), depth }
        };
        let rooms = settings.rooms.iter().map(room).collect();
        let (pointer, links, locks) = (pointer.to_owned(), Vec::new(), Vec::new());
        let mut graph = Self { settings, pointer, is_house, rooms, links, start: 0, locks };
        if graph.rooms.is_empty() {
            return Err(bad_graph("the graph has no room").at(format!("{}/rooms", graph.pointer)));
        }
        graph.find_keys()?;
        graph.read_links()?;
        graph.start = graph.find_start()?;
        graph.check_floors()?;
        Ok(graph)
    }

    pub fn room_pointer(&self, room: usize, key: &str) -> String {
        let own = pointer_to(&format!("{}/rooms", self.pointer), &self.rooms[room].name);
        if key.is_empty() { own } else { pointer_to(&own, key) }
    }

    pub fn link_pointer(&self, link: usize) -> String {
        format!("{}/links/{link}", self.pointer)
    }

    /// Such as `"hall", "well" and "crypt"`.
    pub fn names(&self, rooms: impl IntoIterator<Item = usize>) -> String {
        let mut names: Vec<String> = rooms.into_iter().map(|room| format!("\"{}\"", self.rooms[room].name)).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
    }

    pub fn with_role<'s>(&'s self, role: &'s str) -> impl Iterator<Item = usize> + 's {
        (0..self.rooms.len()).filter(move |&room| self.rooms[room].settings.role.as_deref() == Some(role))
    }

    pub fn is_stairs(&self, link: &Link) -> bool {
        self.rooms[link.ends[0]].depth != self.rooms[link.ends[1]].depth
    }

    /// From the top floor to the lowest.
    pub fn depths(&self) -> std::ops::RangeInclusive<i32> {
        let depths = || self.rooms.iter().map(|room| room.depth);
        depths().min().unwrap_or(0)..=depths().max().unwrap_or(0)
    }

    fn find_keys(&mut self) -> Result<()> {
        let mut keys: BTreeMap<&String, usize> = BTreeMap::new();
        for (number, room) in self.rooms.iter().enumerate() {
            for key in room.settings.key.iter().flat_map(|keys| keys.all()) {
                if let Some(other) = keys.insert(key, number) {
                    let error = bad_graph(format!("the key \"{key}\" lies in {}", self.names([other, number])));
                    return Err(error.at(self.room_pointer(number, "key")).with_hint("a lock has one key"));
                }
            }
        }
        self.locks = keys.into_iter().map(|(key, room)| (key.clone(), room)).collect();
        Ok(())
    }

    fn read_links(&mut self) -> Result<()> {
        let numbers: BTreeMap<&str, usize> = self.settings.rooms.keys().map(String::as_str).zip(0..).gather();
        let (mut joined, mut is_used) = (BTreeMap::new(), vec![false; self.locks.len()]);
        for (number, settings) in self.settings.links.iter().map(|link| link.in_full()).enumerate() {
            let refuse = |message: String, hint: &str| bad_graph(message).at(self.link_pointer(number)).with_hint(hint);
            let room = |name: &String| {
                let hint =
                    || format!("the nearest is \"{}\"", nearest(name, numbers.keys().copied()).unwrap_or_default());
                numbers.get(&**name).copied().ok_or_else(|| refuse(format!("there is no room \"{name}\""), &hint()))
            };
            let ends = [room(&settings.between[0])?, room(&settings.between[1])?];
            if ends[0] == ends[1] {
                return Err(refuse(format!("{} is linked to itself", self.names([ends[0]])), "name two rooms"));
            }
            if let Some(other) = joined.insert([ends[0].min(ends[1]), ends[0].max(ends[1])], number) {
                let message = format!("link {other} joins {} already", self.names(ends));
                return Err(refuse(message, "for a second way, put a room on it"));
            }
            let lock = |name: &String| {
                self.locks.binary_search_by(|(own, _)| own.cmp(name)).map_err(|_| {
                    let near = nearest(name, self.locks.iter().map(|(own, _)| &**own))
                        .map(|near| format!("; the nearest is \"{near}\""));
                    let hint = format!("give a room \"key\": \"{name}\"{}", near.unwrap_or_default());
                    refuse(format!("no room has the key of the lock \"{name}\""), &hint)
                })
            };
            let link = Link { ends, lock: settings.lock.as_ref().map(lock).transpose()?, settings };
            if link.settings.doorway && self.is_stairs(&link) {
                let message = format!("{} lie on different floors, so no doorway can join them", self.names(ends));
                return Err(
                    refuse(message, "take out `doorway`, and the link becomes stairs").with_code(Code::UnmetRoom)
                );
            }
            link.lock.into_iter().for_each(|lock| is_used[lock] = true);
            self.links.push(link);
        }
        match self.locks.iter().zip(is_used).find(|((key, _), is_used)| !is_used || key.is_empty()) {
            Some(((key, room), _)) => {
                Err(bad_graph(format!("the key \"{key}\" in {} opens nothing", self.names([*room])))
                    .at(self.room_pointer(*room, "key"))
                    .with_hint("give a link a `lock` of the same name, which is not empty"))
            }
            None => Ok(()),
        }
    }

    fn find_start(&self) -> Result<usize> {
        let starts: Vec<usize> = self.with_role("start").take(2).collect();
        if starts.len() > 1 {
            let error = bad_graph(format!("both {} have the role start", self.names(starts.iter().copied())));
            return Err(error.at(self.room_pointer(starts[1], "role")).with_hint("play starts in one room"));
        }
        let mut linked = self.links.iter().flat_map(|link| link.ends);
        Ok(starts.first().copied().or_else(|| linked.find(|&room| self.rooms[room].depth == 0)).unwrap_or(0))
    }

    fn check_floors(&self) -> Result<()> {
        let floor = |depth: i32| if self.is_house { -depth } else { depth + 1 };
        let refuse = |room: usize, what: String, hint: &str| {
            let message = format!("{} lies on floor {}, {what}", self.names([room]), floor(self.rooms[room].depth));
            Err(bad_graph(message).at(self.room_pointer(room, "floor")).with_hint(hint))
        };
        let depths: BTreeSet<i32> = self.rooms.iter().map(|room| room.depth).gather();
        for (number, &Room { depth, .. }) in self.rooms.iter().enumerate() {
            if depth < 0 && !self.is_house {
                return refuse(
                    number,
                    "but a dungeon's floors count from 1".to_owned(),
                    "deeper floors have higher numbers",
                );
            } else if depth != 0 && number == self.start {
                return refuse(
                    number,
                    format!("but play starts on floor {}", floor(0)),
                    "give a room there the role start",
                );
            } else if depth != 0 && !depths.contains(&(depth - depth.signum())) {
                return refuse(
                    number,
                    format!("but no room on floor {}", floor(depth - depth.signum())),
                    "leave no floor out",
                );
            }
        }
        Ok(())
    }
}

pub(super) fn check_count(rooms: u64, pointer: &str) -> Result<()> {
    within("rooms in a graph", rooms, MOST_ROOMS).map_err(|error| error.at(pointer))
}

pub(super) fn bad_graph(message: impl Into<String>) -> Error {
    Error::invalid(Code::BadGraph, message)
}
