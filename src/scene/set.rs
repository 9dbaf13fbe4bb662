//! Scenes that belong together, and the links between their ports.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use super::{Link, Port, PortId, Scene};
use crate::error::{Code, Error, Result, Warning, nearest};
use crate::gather::Gather;

/// Scenes that stand or fall together, because doors, stairs or keys tie them. Each may come from another layout. Play
/// starts on the first, and a lone map is a set of one.
#[derive(Debug, Default)]
pub(crate) struct SceneSet {
    pub scenes: Vec<Scene>,
    /// Each can be walked both ways.
    pub links: Vec<[PortId; 2]>,
    pub warnings: Vec<Warning>,
    /// On a board, the manifest's `game`.
    pub game: Option<serde_json::Value>,
    /// The set is a player's view of a game, in which the seed must appear nowhere.
    pub hides_seed: bool,
}

impl From<Scene> for SceneSet {
    fn from(scene: Scene) -> Self {
        Self { scenes: vec![scene], ..Self::default() }
    }
}

impl SceneSet {
    pub fn append(&mut self, other: Self) {
        self.scenes.extend(other.scenes);
        self.links.extend(other.links);
        self.warnings.extend(other.warnings);
        self.game = self.game.take().or(other.game);
        self.hides_seed |= other.hides_seed;
    }

    pub fn cells(&self) -> u64 {
        self.scenes.iter().map(|scene| scene.size.area() as u64).sum()
    }

    /// The name of a scene to which no links lead from the first.
    pub fn unlinked(&self) -> Option<&str> {
        let mut beyond: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for [one, other] in &self.links {
            beyond.entry(&one.map).or_default().push(&other.map);
            beyond.entry(&other.map).or_default().push(&one.map);
        }
        let onward = |map: &&str| beyond.get(map).cloned().unwrap_or_default();
        let reached: BTreeSet<&str> = pathfinding::prelude::bfs_reach(&*self.scenes.first()?.name, onward).gather();
        self.scenes.iter().map(|scene| &*scene.name).find(|name| !reached.contains(name))
    }

    /// Links the two ports of each link's name, unless they are linked already.
    pub fn link_by_names(&mut self) {
        let (linked, mut first_ends): (BTreeSet<&PortId>, _) = (self.links.iter().flatten().gather(), BTreeMap::new());
        let named = self.scenes.iter().flat_map(|scene| {
            scene.ports().iter().filter_map(|port| Some((port.link.as_ref()?, PortId::new(&scene.name, &port.name))))
        });
        let pair = |(name, end)| first_ends.insert(name, PortId::clone(&end)).map(|first| [first, end]);
        let more: Vec<[PortId; 2]> = named.filter(|(_, end)| !linked.contains(end)).filter_map(pair).collect();
        self.links.extend(more);
    }

    /// Gives each link that has no name one, made of its two ends.
    pub fn name_links(&mut self) {
        let names: BTreeMap<&PortId, String> =
            self.links.iter().flat_map(|ends| ends.each_ref().map(|end| (end, link_name(&ends[0], &ends[1])))).gather();
        for scene in &mut self.scenes {
            let map = scene.name.clone();
            for port in scene.ports_mut().iter_mut().filter(|port| port.link.is_none()) {
                port.link = names.get(&PortId::new(&map, &port.name)).cloned();
            }
        }
    }

    /// Tells the validators of the maps that ports lead to by name alone, and that are not in the set.
    pub fn promise_outside_maps(&mut self) {
        let own: BTreeSet<String> = self.scenes.iter().map(|scene| scene.name.clone()).gather();
        for scene in &mut self.scenes {
            let named = scene.ports().iter().filter_map(|port| port.beyond.clone());
            let named: Vec<String> = named.filter(|map| !own.contains(map)).collect();
            scene.promises.outside_maps.extend(named);
        }
    }

    /// For each scene, where its ports lead: first those that only name a map, then the others in the order of `links`.
    pub fn links_by_scene(&self) -> Result<Vec<Vec<Link>>> {
        let to_a_name = |port: &Port| {
            Some(Link { to: port.beyond.clone()?, port: port.name.clone(), door: port.door, arrival: None, name: None })
        };
        let mut links: Vec<Vec<Link>> =
            self.scenes.iter().map(|scene| scene.ports().iter().filter_map(to_a_name).collect()).collect();
        if self.links.is_empty() {
            return Ok(links);
        }
        let (mut unlinked, mut joined) = (self.ports(), BTreeSet::new());
        for ids in &self.links {
            let ends =
                ids.each_ref().map(|id| unlinked.remove(&(&*id.map, &*id.port)).ok_or_else(|| self.not_free(id)));
            let [one, other] = ends;
            let ends = [one?, other?];
            for ((scene, port), (other_scene, other)) in [(ends[0], ends[1]), (ends[1], ends[0])] {
                // A map file tells its arrivals apart only by the map that they come from, and by the link's name.
                if !joined.insert((scene, other_scene, &port.link)) {
                    return Err(bad_link(format!(
                        "the link from {} to {} is a second way between its maps",
                        ids[0], ids[1]
                    )));
                }
                let to = self.scenes[other_scene].name.clone();
                links[scene].push(Link {
                    port: port.name.clone(),
                    door: port.door,
                    to,
                    arrival: other.arrival,
                    name: port.link.clone(),
                });
            }
        }
        Ok(links)
    }

    /// Every port that is free to be linked, with the position of its scene.
    fn ports(&self) -> BTreeMap<(&str, &str), (usize, &Port)> {
        let of_scene = self.scenes.iter().enumerate().flat_map(|(position, scene)| {
            let free = scene.ports().iter().filter(|port| port.beyond.is_none());
            free.map(move |port| ((&*scene.name, &*port.name), (position, port)))
        });
        of_scene.collect()
    }

    fn not_free(&self, id: &PortId) -> Error {
        let known: Vec<String> = self.ports().keys().map(|(map, port)| format!("{map}:{port}")).collect();
        match nearest(&id.to_string(), known.iter().map(String::as_str)) {
            Some(name) if name == id.to_string() => bad_link(format!("the port {id} is linked twice")),
            Some(name) => bad_link(format!("there is no port {id}")).with_hint(format!("the nearest is {name}")),
            None => bad_link(format!("there is no port {id}")),
        }
    }
}

pub(crate) fn link_name(from: &impl Display, to: &impl Display) -> String {
    format!("{from}>{to}")
}

fn bad_link(message: String) -> Error {
    Error::invalid(Code::BadScene, message)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::conventions::MarkerKind;
    use crate::grid::{Cell, Direction, Size};
    use crate::scene::Style;

    /// The maps a, b and c, each with the ports `west` and `east`, and links written as `a:east b:west`.
    fn set(links: &[&str]) -> SceneSet {
        let scene = |name| {
            let mut scene = Scene::new(name, Size::new(9, 3), &Style::sample(Vec::new()));
            scene.add_port(Port::new("west", Cell::new(0, 1).into(), Some((Cell::new(1, 1), Direction::Right))));
            scene.add_port(Port::new("east", Cell::new(8, 1).into(), Some((Cell::new(7, 1), Direction::Left))));
            scene
        };
        let id = |place: &str| PortId::new(&place[..1], &place[2..]);
        let links = links.iter().map(|link| [id(&link[..6]), id(&link[7..])]).collect();
        SceneSet { scenes: ["a", "b", "c"].map(scene).into(), links, ..SceneSet::default() }
    }

    #[test]
    fn a_link_gives_both_ends_a_door_and_an_arrival() {
        let set = set(&["a:east b:west"]);
        let links = set.links_by_scene().unwrap();
        assert_eq!(links[0][0].arrival, Some((Cell::new(1, 1), Direction::Right)));
        let kinds: Vec<_> = set.scenes[1].markers(&links[1]).into_iter().map(|marker| marker.kind).collect();
        let arrival = MarkerKind::arrival("a".into(), Direction::Right);
        assert_eq!(kinds, [MarkerKind::door(Some("a".into())), MarkerKind::door(None), arrival]);
        assert_eq!(links[2], []);
    }

    #[test]
    fn a_link_that_cannot_be_is_refused_by_name() {
        let refusal = |links| set(links).links_by_scene().unwrap_err().to_string();
        assert_eq!(refusal(&["a:east b:wets"]), "there is no port b:wets; the nearest is b:west");
        assert_eq!(refusal(&["a:east b:west", "a:east c:west"]), "the port a:east is linked twice");
        assert!(refusal(&["a:east b:west", "b:east a:west"]).ends_with("is a second way between its maps"));
    }
}
