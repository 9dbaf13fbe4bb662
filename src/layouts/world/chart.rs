//! The links of a world with their names looked up, and checked.

use std::collections::BTreeMap;

use super::ports::{Offer, PortName, bad_world};
use crate::config::{WorldLinkSettings, WorldSettings};
use crate::error::{Code, Error, Result, nearest, pointer_to};
use crate::scene::link_name;

pub(crate) struct Chart<'a> {
    /// In the order of their names.
    pub(super) maps: Vec<(&'a str, &'a Offer)>,
    pub start: usize,
    pub links: Vec<WorldLink<'a>>,
    pub(super) locks: Vec<Lock<'a>>,
    /// Whether the target has locks, and tells two ways between the same maps apart.
    pub(super) has_barriers: bool,
}

pub(crate) struct WorldLink<'a> {
    pub settings: &'a WorldLinkSettings,
    pub name: String,
    /// The positions of its maps.
    pub maps: [usize; 2],
    pub(super) ports: [PortName; 2],
    /// A position among the locks.
    pub(super) lock: Option<usize>,
}

pub(super) struct Lock<'a> {
    pub name: &'a str,
    /// The map with its key, and the room or the element there.
    pub key: (usize, Option<&'a str>),
    /// Of the `key` that says so.
    pub pointer: String,
}

pub(super) fn link_pointer(link: usize, key: &str) -> String {
    format!("/world/links/{link}/{key}")
}

impl<'a> Chart<'a> {
    /// `offers` has one for each of the world's maps.
    pub fn new(world: &'a WorldSettings, offers: impl Iterator<Item = &'a Offer>, has_barriers: bool) -> Result<Self> {
        let maps = world.maps.keys().map(String::as_str).zip(offers).collect();
        let mut chart = Self { maps, start: 0, links: Vec::new(), locks: Vec::new(), has_barriers };
        if world.maps.is_empty() {
            let error = Error::invalid(Code::NoMaps, "the world has no map").at("/world/maps");
            return Err(error.with_hint("add one, such as \"village\": {\"preset\": \"village\"}"));
        }
        for (number, link) in world.links.iter().enumerate() {
            chart.add_key(number, link)?;
        }
        let (mut used, mut joined) = (BTreeMap::new(), BTreeMap::new());
        for (number, settings) in world.links.iter().enumerate() {
            let link = chart.link(number, settings)?;
            for (end, key) in [(0, "from"), (1, "to")] {
                if let Some(other) = used.insert((link.maps[end], link.ports[end].clone()), number) {
                    let message = format!("link {other} uses the port {} already", [&settings.from, &settings.to][end]);
                    let hint = "a port has one link; a second copy of an element is named like cave-mouth-1";
                    return Err(bad_world(message).at(link_pointer(number, key)).with_hint(hint));
                }
            }
            let pair = [link.maps[0].min(link.maps[1]), link.maps[0].max(link.maps[1])];
            if let Some(other) = joined.insert(pair, link.name.clone()).filter(|_| !has_barriers) {
                let message = format!(
                    "Reldens has one arrival for each pair of maps, but both {other} and {} join the same two",
                    link.name
                );
                let error = Error::invalid(Code::ConflictingKeys, message).at(link_pointer(number, "to"));
                return Err(error.with_hint("take out one of them, or set target to \"tiled\""));
            }
            chart.links.push(link);
        }
        chart.start = match &world.start {
            Some(name) => chart.map(name).map_err(|error| error.at("/world/start"))?,
            None => chart.links.first().map_or(0, |link| link.maps[0]),
        };
        Ok(chart)
    }

    pub(super) fn map_pointer(&self, map: usize) -> String {
        pointer_to("/world/maps", self.maps[map].0)
    }

    fn map(&self, name: &str) -> Result<usize> {
        self.maps.binary_search_by_key(&name, |map| map.0).map_err(|_| {
            let near = nearest(name, self.maps.iter().map(|map| map.0)).unwrap_or_default();
            bad_world(format!("there is no map \"{name}\"")).with_hint(format!("the nearest is \"{near}\""))
        })
    }

    fn link(&self, number: usize, settings: &'a WorldLinkSettings) -> Result<WorldLink<'a>> {
        let end = |place: &str| {
            let (name, port) = place.split_once(':').unwrap_or((place, ""));
            let map = self.map(name)?;
            Ok((map, self.maps[map].1.port(name, port)?))
        };
        let at = |key| move |error: Error| error.at(link_pointer(number, key));
        let (from, to) = (end(&settings.from).map_err(at("from"))?, end(&settings.to).map_err(at("to"))?);
        if from.0 == to.0 {
            return Err(
                at("to")(bad_world("a link joins two maps, not one to itself")).with_hint("put a map between its ends")
            );
        }
        let no_key = |name: &String| {
            let hint = "add \"key\", with the name of a map";
            at("lock")(bad_world(format!("nothing says where the key of the lock \"{name}\" lies")).with_hint(hint))
        };
        let lock = settings
            .lock
            .as_ref()
            .map(|name| self.locks.iter().position(|lock| lock.name == name).ok_or_else(|| no_key(name)));
        let name = link_name(&settings.from, &settings.to);
        Ok(WorldLink { settings, name, maps: [from.0, to.0], ports: [from.1, to.1], lock: lock.transpose()? })
    }

    fn add_key(&mut self, number: usize, link: &'a WorldLinkSettings) -> Result<()> {
        let (pointer, name) = (link_pointer(number, "key"), link.lock.as_deref().filter(|name| !name.is_empty()));
        if link.lock.is_some() && !self.has_barriers {
            let error = Error::invalid(Code::LocksUnsupported, "Reldens has no locks").at(link_pointer(number, "lock"));
            return Err(error.with_hint("take out `lock` and `key`, or set target to \"tiled\""));
        }
        let drawn = || self.maps.iter().position(|map| map.1.drawn_keys.iter().any(|own| name == Some(own)));
        let key = match link
            .key
            .as_deref()
            .map(|place| place.split_once(':').map_or((place, None), |(map, by)| (map, Some(by))))
        {
            Some((map, by)) => (self.map(map).map_err(|error| error.at(&pointer))?, by),
            None => match drawn() {
                Some(map) => (map, None),
                None => return Ok(()),
            },
        };
        let name = name.ok_or_else(|| {
            bad_world("this key opens nothing").at(&pointer).with_hint("give the link a `lock`, with any name")
        })?;
        let (map, offer) = self.maps[key.0];
        if let Some(by) = key.1.filter(|&by| offer.hideouts.iter().all(|own| own != by)) {
            let near =
                nearest(by, offer.hideouts.iter().map(String::as_str)).map(|near| format!("the nearest is \"{near}\""));
            let error = bad_world(format!("\"{map}\" has no room or element \"{by}\"")).at(pointer);
            return Err(error.with_hint(near.unwrap_or_else(|| "name only the map".to_owned())));
        }
        match self.locks.iter().find(|lock| lock.name == name) {
            Some(lock) if lock.key != key => {
                Err(bad_world(format!("another link puts the key of the lock \"{name}\" elsewhere"))
                    .at(pointer)
                    .with_hint("a lock has one key"))
            }
            Some(_) => Ok(()),
            None => {
                self.locks.push(Lock { name, key, pointer });
                Ok(())
            }
        }
    }
}
