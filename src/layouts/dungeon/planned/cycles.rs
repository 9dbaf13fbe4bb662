//! Makes a graph from cycles. In each, two ways lead to the next: one has a lock, the other its key.

use super::super::recipe::lock_name;
use crate::config::{GraphSettings, LinkSetting, LinkSettings, Names, RoomSettings};
use crate::error::{Code, Error, Result};
use crate::random::Random;

/// Besides the room that it starts from.
const FEWEST_ROOMS: usize = 3;
const USUAL_ROOMS: [i32; 2] = [5, 7];

pub(super) struct Cycles<'a> {
    /// On each floor.
    pub cycles: usize,
    pub floors: usize,
    /// On each floor; by chance if none.
    pub rooms: Option<usize>,
    pub themes: Vec<&'a str>,
    /// Whether there may be locks, secrets and one-way links.
    pub has_barriers: bool,
}

/// A graph while it grows. Rooms go by their positions until the end.
struct Draft<'a> {
    wishes: &'a Cycles<'a>,
    random: Random,
    rooms: Vec<RoomSettings>,
    links: Vec<([usize; 2], LinkSettings)>,
    floor: usize,
    locks: usize,
}

impl Cycles<'_> {
    pub fn graph(&self, random: Random) -> Result<GraphSettings> {
        let fewest = 1 + FEWEST_ROOMS * self.cycles;
        if self.rooms.is_some_and(|rooms| rooms < fewest) {
            let message = format!("{} cycles need at least {fewest} rooms on a floor", self.cycles);
            return Err(Error::invalid(Code::BadValue, message)
                .at("/dungeon/rooms")
                .with_hint("raise it, or lower dungeon.cycles"));
        }
        let mut draft = Draft { wishes: self, random, rooms: Vec::new(), links: Vec::new(), floor: 0, locks: 0 };
        let mut end = None;
        for floor in 0..self.floors {
            draft.floor = floor;
            let mut hub = draft.way(end, 1);
            for cycle in 0..self.cycles {
                let share = self.rooms.map(|rooms| (rooms - 1 + cycle) / self.cycles);
                let rooms = share.unwrap_or_else(|| draft.random.between(USUAL_ROOMS[0], USUAL_ROOMS[1]) as usize);
                hub = draft.cycle(hub, rooms, floor + 1 == self.floors && cycle + 1 == self.cycles);
            }
            end = Some(hub);
        }
        draft.rooms[0].role = Some("start".to_owned());
        draft.rooms[end.unwrap_or(0)].role = Some("boss".to_owned());
        Ok(draft.finish())
    }
}

impl Draft<'_> {
    /// Adds `rooms` in a row behind `from`, and gives the last.
    fn way(&mut self, from: impl Into<Option<usize>>, rooms: usize) -> usize {
        let mut last = from.into();
        for _ in 0..rooms {
            let floor = Some(self.floor as i16 + 1).filter(|_| self.wishes.floors > 1);
            self.rooms.push(RoomSettings { floor, ..RoomSettings::default() });
            last.replace(self.rooms.len() - 1)
                .into_iter()
                .for_each(|before| self.link([before, self.rooms.len() - 1], LinkSettings::default()));
        }
        last.unwrap_or(0)
    }

    fn link(&mut self, ends: [usize; 2], link: LinkSettings) {
        self.links.push((ends, if self.wishes.has_barriers { link } else { LinkSettings::default() }));
    }

    /// Adds a cycle of `rooms` more to `hub`, and gives the room that it leads to.
    fn cycle(&mut self, hub: usize, rooms: usize, is_last: bool) -> usize {
        let (plain, first) = (LinkSettings::default, self.rooms.len());
        let (locked, way_back) =
            (LinkSettings { lock: Some(lock_name(self.locks)), ..plain() }, LinkSettings { one_way: true, ..plain() });
        let side_rooms = (rooms + self.random.below(3)) / 6;
        let on_ways = rooms - side_rooms - 1;
        let short = self.random.between(1, (on_ways / 2) as i32) as usize;
        let (before_lock, with_key) = (self.way(hub, short), self.way(hub, on_ways - short));
        let end = self.way(None, 1);
        self.link([before_lock, end], locked);
        match self.random.below(if is_last { 2 } else { 3 }) {
            // The key's way is shut from this side, and is the way back.
            0 => self.link([end, with_key], way_back),
            // The key's way drops into the room before the lock, and a hidden one leads back from behind it.
            1 => {
                self.link([with_key, before_lock], way_back.clone());
                self.link([end, hub], LinkSettings { secret: true, ..way_back });
            }
            // The long way is open, and its key makes the short one the way back.
            _ => self.link([with_key, end], plain()),
        }
        self.rooms[with_key].key = Some(Names::One(lock_name(self.locks))).filter(|_| self.wishes.has_barriers);
        self.locks += 1;
        for _ in 0..side_rooms {
            let (from, side_room, secret) =
                (first + self.random.below(on_ways), self.way(None, 1), self.random.chance(0.4));
            self.rooms[side_room].role = Some("treasure".to_owned());
            self.link([from, side_room], LinkSettings { secret, ..plain() });
        }
        end
    }

    /// Deals out the themes, and names each room after its role or its theme.
    fn finish(mut self) -> GraphSettings {
        let (mut graph, mut deck, mut names) = (GraphSettings::default(), Vec::new(), Vec::new());
        for mut room in self.rooms {
            if deck.is_empty() {
                deck.clone_from(&self.wishes.themes);
                self.random.shuffle(&mut deck);
            }
            room.theme = if room.role.is_none() { deck.pop().map(str::to_owned) } else { None };
            let stem = room.role.as_deref().or(room.theme.as_deref()).unwrap_or("chamber");
            let mut choices = std::iter::once(stem.to_owned()).chain((2..).map(|number| format!("{stem}-{number}")));
            names.push(choices.find(|name| !graph.rooms.contains_key(name)).unwrap_or_default());
            graph.rooms.insert(names[names.len() - 1].clone(), room);
        }
        let link = |(ends, link): ([usize; 2], LinkSettings)| match ends.map(|room| names[room].clone()) {
            between if link.lock.is_none() && !link.secret && !link.one_way => LinkSetting::Plain(between),
            between => LinkSetting::Special(LinkSettings { between, ..link }),
        };
        graph.links = self.links.into_iter().map(link).collect();
        graph
    }
}
