//! Plays a world from map to map before any is laid out, so that a mistake is refused in the config's own names.

use super::chart::{Chart, WorldLink, link_pointer};
use super::ports::bad_world;
use crate::control::Control;
use crate::error::{Code, Error, Result};
use crate::layouts::play::Ways;
use crate::layouts::{ENTRANCE, EXIT};

/// What playing has found.
pub(crate) struct Passage {
    /// For each lock, whether all goals can be reached without it.
    pub(super) is_optional: Vec<bool>,
    /// For each map, whether a player may come in elsewhere than at its start, and so get round its own locks.
    pub(super) has_back_door: Vec<bool>,
}

impl Chart<'_> {
    pub fn play(&self, control: &Control) -> Result<Passage> {
        // After the maps comes a place for the exit of each, from which a dungeon with locks cannot be entered.
        let maps = self.maps.len();
        let ends = |link: &WorldLink<'_>| {
            [0, 1].map(|end| {
                link.maps[end]
                    + if self.maps[link.maps[end]].1.is_one_sided && link.ports[end].in_scene == EXIT {
                        maps
                    } else {
                        0
                    }
            })
        };
        let mut ways = Ways::new(2 * maps, self.locks.iter().map(|lock| lock.key.0));
        (0..maps).for_each(|map| ways.link([map, maps + map], None, true));
        self.links.iter().for_each(|link| ways.link(ends(link), link.lock, link.settings.one_way));

        let distances = ways.distances(self.start);
        if let Some(map) = (0..maps).find(|&map| distances[map].is_none()) {
            let hint = match distances[maps + map] {
                Some(_) => "its locks and one-way doors shut it off from its exit, so link its entrance",
                None => "link it to a map that is reached; a one-way link leads from `from`",
            };
            let message =
                format!("no way leads from the start, \"{}\", into \"{}\"", self.maps[self.start].0, self.maps[map].0);
            return Err(bad_world(message).at(self.map_pointer(map)).with_hint(hint));
        }
        if let Some(lock) = ways.lock_before_its_key(self.start).map(|lock| &self.locks[lock]) {
            let (name, map) = (lock.name, self.maps[lock.key.0].0);
            let message = format!(
                "the key of the lock \"{name}\" lies in \"{map}\", which cannot be reached while that lock is shut"
            );
            return Err(Error::invalid(Code::KeyLockedIn, message)
                .at(&lock.pointer)
                .with_hint("move the key to a map before its lock"));
        }
        let without = |lock| control.check().map(|()| ways.play(self.start, &[], Some(lock)));
        let without: Vec<Vec<bool>> = (0..self.locks.len()).map(without).collect::<Result<_>>()?;
        let goals = || (0..maps).filter(|&map| self.maps[map].1.has_goal);
        for (number, link) in self.links.iter().enumerate().filter(|(_, link)| link.settings.one_way) {
            control.check()?;
            let reached = ways.after(ends(link), link.lock, &without);
            let with_all_keys = ways.play(ends(link)[1], &Vec::from_iter(0..self.locks.len()), None);
            let goals_in = |reached: &[bool]| goals().filter(|&map| reached[maps + map]).count();
            if !reached[self.start] && goals_in(&reached) < goals_in(&with_all_keys).max(1) {
                let message = format!(
                    "a player who goes one way to {} may get neither back to the start nor to the goals ahead",
                    link.settings.to
                );
                return Err(Error::invalid(Code::NoWayBack, message)
                    .at(link_pointer(number, "oneWay"))
                    .with_hint("add a way back, or put the keys that are still needed behind this link"));
            }
        }
        // The goal lies at the exit.
        let is_optional = without.iter().map(|reached| goals().all(|map| reached[maps + map])).collect();
        let mut has_back_door = vec![false; maps];
        for (link, end) in self
            .links
            .iter()
            .flat_map(|link| [(link, 0), (link, 1)])
            .filter(|(link, end)| *end == 1 || !link.settings.one_way)
        {
            has_back_door[link.maps[end]] |= link.ports[end].in_scene != ENTRANCE;
        }
        Ok(Passage { is_optional, has_back_door })
    }
}
