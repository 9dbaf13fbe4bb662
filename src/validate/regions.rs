//! Linked maps as a small graph: the stretches that can be walked freely, and the locks and doors between them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::links::Atlas;
use super::survey::Survey;
use super::tiles::first_in;
use super::tour::Stop;
use crate::conventions::{Marker, MarkerKind};
use crate::error::Result;
use crate::gather::Gather;
use crate::grid::{Cell, Grid, Rect};

/// The node of the cells that cannot be walked on. It has no way in.
const NOWHERE: usize = 0;

#[derive(Default)]
pub(super) struct Stretch {
    pub next: Vec<usize>,
    /// The lock that must be open to enter.
    pub lock: Option<usize>,
    /// The locks whose keys lie here.
    pub keys: Vec<usize>,
    /// The number of the goal that lies here.
    pub goal: Option<usize>,
}

/// The markers that make up one lock and its key, each as the position of its map and its first cell.
pub(super) struct Lock<'a> {
    pub name: &'a str,
    pub gates: Vec<(usize, Cell)>,
    pub keys: Vec<(usize, Cell)>,
    /// All its gates say so.
    pub is_optional: bool,
}

/// A marker, with the node that it lies in.
pub(super) struct Marked {
    pub node: usize,
    /// The position of its map, and its first cell.
    pub place: (usize, Cell),
}

pub(super) struct Regions<'a> {
    pub nodes: Vec<Stretch>,
    pub locks: Vec<Lock<'a>>,
    /// None if the first map has no free start.
    pub start: Option<usize>,
    /// The first on each map that has any. The others on that map are only other places for it.
    pub goals: Vec<(usize, Cell)>,
    pub one_ways: Vec<Marked>,
    /// The rooms of graphs.
    pub named_rooms: Vec<Marked>,
    /// If it is a world: the position of each map, with its nodes.
    pub world_maps: Vec<(usize, Range<usize>)>,
    /// The dungeons that have both a lock and a key of a name. That pair is their own, so others may use the name too.
    own_pairs: BTreeSet<(&'a str, usize)>,
    lock_numbers: BTreeMap<(&'a str, Option<usize>), usize>,
}

impl<'a> Regions<'a> {
    /// The graph of the maps of `tour`. Play starts on the first of them.
    pub fn new(surveys: &'a [Survey<'_>], tour: &[Stop], atlas: &Atlas<'_>) -> Result<Self> {
        // The generator gives each lock of a world a name of its own, but a drawn map may have any.
        let is_world = tour.iter().any(|stop| surveys[stop.map].world_start().is_some());
        let dungeon = |stop: &Stop| {
            if !is_world {
                stop.dungeon
            } else if surveys[stop.map].world_start().is_some() {
                0
            } else {
                stop.map + 1
            }
        };
        let tour: &[Stop] = &tour.iter().map(|stop| Stop { dungeon: dungeon(stop), ..*stop }).collect::<Vec<_>>();
        let (nodes, own_pairs, lock_numbers) = (vec![Stretch::default()], own_pairs(surveys, tour), BTreeMap::new());
        let mut regions = Self {
            nodes,
            locks: Vec::new(),
            start: None,
            goals: Vec::new(),
            one_ways: Vec::new(),
            named_rooms: Vec::new(),
            world_maps: Vec::new(),
            own_pairs,
            lock_numbers,
        };
        // Both by the positions of the map that is left and of the map that is entered, and the link's name.
        let (mut departures, mut arrivals) = (Vec::new(), BTreeMap::new());
        for &stop in tour {
            let (survey, position) = (&surveys[stop.map], stop.map);
            survey.control.check()?;
            let first = regions.nodes.len();
            let labels = regions.label(survey, stop);
            regions.world_maps.extend(is_world.then_some((position, first..regions.nodes.len())));
            regions.add_markers(survey, stop, &labels);
            let first_node = |area: Rect| nodes_in(&labels, area.cells()).first().copied();
            if position == tour[0].map {
                regions.start = survey.start().and_then(first_node);
            }
            for ((from, link), area) in survey.linked_arrivals() {
                for link in [link, None] {
                    arrivals.entry((atlas.position(from), Some(position), link)).or_insert_with(|| first_node(area));
                }
            }
            let lock = |marker: &'a Marker| match &marker.kind {
                MarkerKind::Lock { lock, .. } if is_world && survey.exits.all_in(marker.area) => {
                    Some((regions.lock_number(lock, stop), marker.area))
                }
                _ => None,
            };
            let locks: Vec<(usize, Rect)> = survey.markers().filter_map(lock).collect();
            for ((target, link), area) in survey.linked_doors() {
                let around = area.cells().filter(|&cell| !survey.blocked.contains(cell)).flat_map(Cell::neighbours);
                let door = Stretch {
                    lock: locks.iter().find(|lock| lock.1.encloses(area)).map(|lock| lock.0),
                    ..Stretch::default()
                };
                departures.push((
                    (Some(position), atlas.position(target), link),
                    nodes_in(&labels, around),
                    door,
                    (position, area.origin()),
                ));
            }
        }
        let ways: BTreeSet<_> = departures.iter().map(|departure| departure.0).gather();
        for (way @ (from, to, link), sources, door, place) in departures {
            let Some(&Some(arrival)) = arrivals.get(&way) else { continue };
            let node = regions.nodes.len();
            regions.nodes.push(Stretch { next: vec![arrival], ..door });
            regions.one_ways.extend((is_world && !ways.contains(&(to, from, link))).then_some(Marked { node, place }));
            sources.into_iter().for_each(|source| regions.nodes[source].next.push(node));
        }
        Ok(regions)
    }

    fn lock_number(&mut self, name: &'a str, stop: Stop) -> usize {
        let owner = self.own_pairs.contains(&(name, stop.dungeon)).then_some(stop.dungeon);
        *self.lock_numbers.entry((name, owner)).or_insert_with(|| {
            self.locks.push(Lock { name, gates: Vec::new(), keys: Vec::new(), is_optional: true });
            self.locks.len() - 1
        })
    }

    /// Makes a node of each piece of a lock or a one-way door, and of each region between them. Returns the node of every cell.
    fn label(&mut self, survey: &'a Survey<'_>, stop: Stop) -> Grid<u32> {
        // Only where a player can be at all, so that the graph grows with the locks and not with the map's crannies.
        let entries = survey.start().into_iter().chain(survey.arrivals().map(|(_, area)| area));
        let mut free = survey.passable.flood(entries.filter_map(|area| first_in(&survey.passable, area)));
        let (mut labels, mut gates) = (Grid::new(survey.map.size, NOWHERE as u32), Vec::new());
        for marker in survey.markers() {
            let origin = marker.area.origin();
            let (lock, toward) = match &marker.kind {
                MarkerKind::Lock { lock, optional } => {
                    let lock = self.lock_number(lock, stop);
                    self.locks[lock].gates.push((stop.map, origin));
                    self.locks[lock].is_optional &= optional;
                    (Some(lock), None)
                }
                MarkerKind::OneWay { toward } => (None, Some(*toward)),
                _ => continue,
            };
            // A wall may divide the cells of one lock.
            for runs in free.cropped(marker.area).regions() {
                let runs: Vec<Rect> = runs.into_iter().map(|run| run.moved(origin)).collect();
                runs.iter().for_each(|&run| labels.fill(run, self.nodes.len() as u32));
                gates.push((self.nodes.len(), runs, toward));
                self.one_ways.extend(toward.map(|_| Marked { node: self.nodes.len(), place: (stop.map, origin) }));
                self.nodes.push(Stretch { lock, ..Stretch::default() });
            }
            free.remove_rect(marker.area);
        }
        for runs in free.regions() {
            runs.into_iter().for_each(|run| labels.fill(run, self.nodes.len() as u32));
            self.nodes.push(Stretch::default());
        }
        let cells_of = |runs: &[Rect]| runs.iter().flat_map(|run| run.cells()).collect::<Vec<_>>().into_iter();
        for (gate, runs, _) in &gates {
            for neighbour in nodes_in(&labels, cells_of(runs).flat_map(Cell::neighbours)) {
                self.nodes[*gate].next.push(neighbour);
                self.nodes[neighbour].next.push(*gate);
            }
        }
        for (gate, runs, toward) in gates.iter().filter_map(|(gate, runs, toward)| Some((*gate, runs, (*toward)?))) {
            let [ahead, behind] =
                [toward, toward.opposite()].map(|way| nodes_in(&labels, cells_of(runs).map(|cell| cell.step(way))));
            self.nodes[gate].next.retain(|next| ahead.contains(next));
            ahead
                .iter()
                .filter(|node| !behind.contains(node))
                .for_each(|&node| self.nodes[node].next.retain(|&next| next != gate));
        }
        labels
    }

    fn add_markers(&mut self, survey: &'a Survey<'_>, stop: Stop, labels: &Grid<u32>) {
        let goal = self.goals.len();
        for marker in survey.markers() {
            let place = (stop.map, marker.area.origin());
            match &marker.kind {
                MarkerKind::Key { lock } => {
                    let lock = self.lock_number(lock, stop);
                    self.locks[lock].keys.push(place);
                    nodes_in(labels, marker.area.cells()).into_iter().for_each(|node| self.nodes[node].keys.push(lock));
                }
                MarkerKind::Room { name: Some(_), .. } => {
                    let node =
                        marker.area.cells().filter_map(|cell| labels.get(cell)).find(|&node| node as usize != NOWHERE);
                    self.named_rooms.extend(node.map(|node| Marked { node: node as usize, place }));
                }
                MarkerKind::Goal => {
                    if self.goals.len() == goal {
                        self.goals.push(place);
                    }
                    // A goal may lie on a way out, which is stepped on from beside it.
                    let on_exit = marker.area.cells().filter(|&cell| survey.exits.contains(cell));
                    let cells = marker.area.cells().chain(on_exit.flat_map(Cell::neighbours));
                    nodes_in(labels, cells).into_iter().for_each(|node| self.nodes[node].goal = Some(goal));
                }
                _ => {}
            }
        }
    }
}

fn own_pairs<'a>(surveys: &'a [Survey<'_>], tour: &[Stop]) -> BTreeSet<(&'a str, usize)> {
    let (mut locks, mut keys, mut of_doors) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for stop in tour {
        for marker in surveys[stop.map].markers() {
            match &marker.kind {
                // A lock on a door between maps is the whole world's.
                MarkerKind::Lock { lock, .. } if surveys[stop.map].exits.all_in(marker.area) => {
                    of_doors.insert(lock.as_str())
                }
                MarkerKind::Lock { lock, .. } => locks.insert((lock.as_str(), stop.dungeon)),
                MarkerKind::Key { lock } => keys.insert((lock.as_str(), stop.dungeon)),
                _ => continue,
            };
        }
    }
    locks.retain(|lock| !of_doors.contains(lock.0));
    &locks & &keys
}

/// The nodes of those of `cells` that can be walked on, each once.
fn nodes_in(labels: &Grid<u32>, cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    let mut nodes = BTreeSet::new();
    nodes.extend(cells.into_iter().filter_map(|cell| labels.get(cell)).map(|node| node as usize));
    nodes.into_iter().filter(|&node| node != NOWHERE).collect()
}
