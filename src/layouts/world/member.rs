//! One map of a world: laid out with the ports that its links need, and given its locks and keys.

use super::chart::{Chart, Lock, link_pointer};
use super::passage::Passage;
use super::ports::{bad_world, no_port};
use crate::conventions::{self, MarkerKind};
use crate::error::{Error, Result};
use crate::grid::Rect;
use crate::layouts::entities::hiding_place;
use crate::layouts::{LayoutRecipe, MapOrder};
use crate::retry::Retry;
use crate::scene::{Scene, SceneSet};

/// For a port that not every seed has, such as the door of an optional landmark.
const MOST_TRIES: u64 = 24;
/// How far from an element a key lies at most.
const KEY_REACH: i32 = 2;

pub(crate) struct Linked<'a> {
    pub layout: &'a dyn LayoutRecipe,
    pub chart: &'a Chart<'a>,
    pub passage: &'a Passage,
    /// Its position among the world's maps.
    pub map: usize,
    pub retry: &'a Retry,
}

impl LayoutRecipe for Linked<'_> {
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet> {
        let linked: Vec<String> =
            self.ends().map(|(link, end)| self.chart.links[link].ports[end].in_scene.clone()).collect();
        let attempt = |number: u64| {
            let seed = if number == 0 { order.seed } else { order.seed.branch("again").numbered(number) };
            let mut set = self.layout.lay_out(&MapOrder { seed, linked: Some(&linked), ..*order })?;
            self.own_the_locks(&mut set);
            for lock in self.chart.locks.iter().filter(|lock| lock.key.0 == self.map) {
                self.hide_key(lock, &mut set)?;
            }
            self.ends().try_for_each(|(link, end)| self.link(link, end, &mut set))?;
            Ok(set)
        };
        let next = |number: u64, _| Ok(Some(number + 1).filter(|&next| next < MOST_TRIES));
        let mut set = self.retry.until_done(0, next, attempt).map_err(Error::given_up)?;
        if self.chart.has_barriers {
            set.name_links();
        }
        let start = self.chart.maps[self.chart.start].0;
        set.scenes.iter_mut().for_each(|scene| scene.properties.push(conventions::WORLD_START, start));
        Ok(set)
    }
}

impl Linked<'_> {
    /// The positions of its links, each with the end of it that is here.
    fn ends(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.chart.links.len())
            .flat_map(|link| [(link, 0), (link, 1)])
            .filter(|&(link, end)| self.chart.links[link].maps[end] == self.map)
    }

    /// Gives its own locks names that no other map has.
    fn own_the_locks(&self, set: &mut SceneSet) {
        let name = self.chart.maps[self.map].0;
        for marker in set.scenes.iter_mut().filter(|scene| scene.drawing.is_none()).flat_map(Scene::other_marks_mut) {
            if let MarkerKind::Lock { optional, .. } = &mut marker.kind {
                *optional |= self.passage.has_back_door[self.map];
            }
            if let MarkerKind::Key { lock } | MarkerKind::Lock { lock, .. } = &mut marker.kind
                && !lock.starts_with(&format!("{name}:"))
            {
                *lock = format!("{name}:{lock}");
            }
        }
    }

    fn hide_key(&self, lock: &Lock<'_>, set: &mut SceneSet) -> Result<()> {
        let (name, offer) = self.chart.maps[self.map];
        if offer.drawn_keys.iter().any(|own| own == lock.name) {
            return Ok(());
        }
        let areas = |scene: &Scene| -> Vec<Rect> {
            match lock.key.1 {
                // Its interiors are places of their own.
                _ if offer.gate_width.is_some() && scene.name != name => Vec::new(),
                None => vec![scene.size.rect()],
                Some(by) if offer.gate_width.is_some() => {
                    let copies = scene.copies.iter().filter(|copy| scene.pack().element(copy.element).name == by);
                    copies.map(|copy| copy.area.grown(KEY_REACH)).collect()
                }
                Some(by) => scene.zones().iter().filter(|zone| zone.name() == by).map(|zone| zone.area).collect(),
            }
        };
        let no_place = || {
            bad_world(format!("the key of the lock \"{}\" finds no free cell there", lock.name))
                .at(&lock.pointer)
                .try_again()
        };
        let (scene, cell) = hiding_place(set, areas, &self.retry.control)?.ok_or_else(no_place)?;
        set.scenes[scene].mark(MarkerKind::Key { lock: lock.name.to_owned() }, cell);
        Ok(())
    }

    /// Makes a port that `end` of the link `number`.
    fn link(&self, number: usize, end: usize, set: &mut SceneSet) -> Result<()> {
        let (link, (name, offer)) = (&self.chart.links[number], self.chart.maps[self.map]);
        let (wanted, pointer) = (&link.ports[end].in_scene, link_pointer(number, ["from", "to"][end]));
        let scenes = if offer.gate_width.is_some() { 1 } else { set.scenes.len() };
        let found = set.scenes[..scenes]
            .iter()
            .enumerate()
            .find_map(|(scene, own)| Some((scene, own.ports().iter().position(|port| port.name == *wanted)?)));
        let Some((scene, port)) = found else {
            let known: Vec<&str> = set.scenes[0].ports().iter().map(|port| &*port.name).collect();
            return Err(no_port(name, wanted, &known).at(pointer).try_again());
        };
        let scene = &mut set.scenes[scene];
        let port = &mut scene.ports_mut()[port];
        if port.arrival.is_none() {
            let error =
                bad_world(format!("the door \"{wanted}\" of \"{name}\" has no free cell beside it")).at(pointer);
            return Err(error.with_hint("clear one of solid tiles, and give it ground"));
        }
        (port.link, port.is_shut) = (Some(link.name.clone()), end == 1 && link.settings.one_way);
        if let Some(lock) = link.lock.filter(|_| !port.is_shut) {
            let door = port.door;
            scene.mark(
                MarkerKind::Lock {
                    lock: self.chart.locks[lock].name.to_owned(),
                    optional: self.passage.is_optional[lock],
                },
                door,
            );
        }
        Ok(())
    }
}
