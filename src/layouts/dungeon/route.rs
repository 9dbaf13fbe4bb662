//! Chooses which corridors of a floor are dug, and which are locked.
//!
//! Locks stand on the spine of a spanning tree and cut the floor into zones. Loops stay inside a zone, so every lock
//! is needed, and a key anywhere in the zone before its lock can be reached.

use std::collections::VecDeque;

use super::graph::{Graph, Step};
use super::sketch::{Corridor, Doorway, Purpose, Sketch};
use super::tree::Grower;
use crate::random::Random;

/// How well a node hides a key; more is better. Side rooms come first, then treasure, then the longest way there.
type HidingScore = (bool, bool, u32, bool);

#[derive(Clone, Copy, Debug)]
pub(super) struct HidingPlace {
    pub node: usize,
    pub score: HidingScore,
}

#[derive(Debug)]
pub(super) struct Route {
    is_dug: Vec<bool>,
    /// In the order in which a player meets them.
    pub locks: Vec<Doorway>,
    /// The best in each zone. There is one more zone than there are locks.
    pub hiding_places: Vec<HidingPlace>,
    /// For each node, the rooms entered on the shortest way from the entry.
    pub distances: Vec<u32>,
}

/// What is asked of a floor's route.
#[derive(Clone, Copy)]
pub(super) struct Wishes {
    pub entry: usize,
    pub exit: usize,
    pub locks: usize,
    pub loops: f64,
}

impl Route {
    /// None if the sketch is in pieces, or no way through it is long enough for the locks.
    pub fn new(sketch: &Sketch, wishes: Wishes, random: &mut Random) -> Option<Self> {
        let Wishes { entry, exit, locks, loops } = wishes;
        let (graph, is_maze) = (Graph::new(sketch.nodes(), &sketch.corridors), !sketch.junctions.is_empty());
        let grower = Grower { sketch, graph: &graph, entry, exit, winding: if is_maze { 0.95 } else { 0.5 } };
        let (tree, spine) = grower.grow(locks, random)?;

        // For each node, how far along the spine its branch starts, and how far out on the branch it lies.
        let (mut places, mut is_dug) = (vec![(0, 0); graph.nodes()], vec![false; sketch.corridors.len()]);
        spine.iter().zip(1..).for_each(|(step, along)| places[step.to] = (along, 0));
        let mut weights = vec![0; spine.len() + 1];
        for &node in &tree.order {
            if let Some(back) = tree.back[node] {
                is_dug[back.corridor] = true;
                if places[node].0 == 0 {
                    places[node] = (places[back.to].0, places[back.to].1 + 1);
                }
            }
            weights[places[node].0] += 1;
        }
        let is_dead_end = |node| node == exit || sketch.purpose(node) == Some(Purpose::Treasure);
        let is_spare =
            |corridor: usize| !is_dug[corridor] && !sketch.corridors[corridor].ends.into_iter().any(is_dead_end);
        // For each node of the spine, the farthest that a spare corridor leads on from it.
        let mut leaps = vec![0; weights.len()];
        for corridor in (0..is_dug.len()).filter(|&corridor| is_spare(corridor)) {
            let [one, other] = sketch.corridors[corridor].ends.map(|node| places[node].0);
            leaps[one.min(other)] = leaps[one.min(other)].max(one.max(other));
        }
        let locked = lock_positions(&weights, &leaps, locks, sketch.purpose(exit) == Some(Purpose::Boss));
        let zones: Vec<usize> = (0..weights.len()).map(|along| locked.partition_point(|&lock| lock < along)).collect();
        let zone = |node: usize| zones[places[node].0];

        let mut hiding_places = vec![None::<HidingPlace>; locks + 1];
        for (node, &(_, out)) in places.iter().enumerate() {
            let purpose = sketch.purpose(node);
            let is_plain = node != entry && node != exit;
            let score = (purpose.is_some() && out > 0, purpose == Some(Purpose::Treasure), out, is_plain);
            let best = &mut hiding_places[zone(node)];
            if best.is_none_or(|best| best.score < score) {
                *best = Some(HidingPlace { node, score });
            }
        }

        let may_loop = |corridor: usize| {
            let [one, other] = sketch.corridors[corridor].ends;
            zone(one) == zone(other) && !is_dead_end(one) && !is_dead_end(other)
        };
        if is_maze {
            braid(&graph, &mut is_dug, may_loop, loops, random)
        } else {
            add_loops(&mut is_dug, may_loop, loops, random)
        }

        let far_doorway = |Step { corridor, to }| {
            sketch.corridors[corridor].doorways[usize::from(sketch.corridors[corridor].ends[1] == to)]
        };
        Some(Self {
            locks: locked.iter().map(|&along| far_doorway(spine[along])).collect(),
            hiding_places: hiding_places.into_iter().collect::<Option<_>>()?,
            distances: distances(sketch, &graph, &is_dug, entry),
            is_dug,
        })
    }

    pub fn dug<'a>(&'a self, sketch: &'a Sketch) -> impl Iterator<Item = &'a Corridor> {
        sketch.corridors.iter().zip(&self.is_dug).filter_map(|(corridor, is_dug)| is_dug.then_some(corridor))
    }
}

/// The corridors of the spine to lock, so that the zones are about equal and few loops are lost. `weights` counts the nodes
/// that hang on each of its nodes.
fn lock_positions(weights: &[usize], leaps: &[usize], locks: usize, locks_last_corridor: bool) -> Vec<usize> {
    let (corridors, total) = (weights.len() - 1, weights.iter().sum::<usize>());
    let zones = if locks_last_corridor { locks } else { locks + 1 };
    let (mut positions, mut behind, mut leap) = (Vec::with_capacity(locks), 0, 0);
    for (along, weight) in weights[..corridors].iter().enumerate() {
        behind += weight;
        let left = locks - positions.len();
        leap = leaps[along].max(leap);
        // A lock comes early where no loop could pass it, and late where one could.
        let tenths = 10 * positions.len() + if leap > along { 15 } else { 6 };
        let is_due = 10 * behind * zones >= total * tenths && !(locks_last_corridor && left == 1);
        if left > 0 && (is_due || left == corridors - along) {
            positions.push(along);
        }
    }
    positions
}

/// Digs `share` of the spare corridors.
fn add_loops(is_dug: &mut [bool], may_loop: impl Fn(usize) -> bool, share: f64, random: &mut Random) {
    let mut spare: Vec<usize> = (0..is_dug.len()).filter(|&corridor| !is_dug[corridor] && may_loop(corridor)).collect();
    random.shuffle(&mut spare);
    spare.iter().take((spare.len() as f64 * share).round() as usize).for_each(|&corridor| is_dug[corridor] = true);
}

/// Opens about `share` of the dead ends.
fn braid(graph: &Graph, is_dug: &mut [bool], may_loop: impl Fn(usize) -> bool, share: f64, random: &mut Random) {
    for steps in (0..graph.nodes()).map(|node| graph.steps(node)) {
        if steps.iter().filter(|step| is_dug[step.corridor]).count() == 1 && random.chance(share) {
            let mut spare =
                steps.iter().map(|step| step.corridor).filter(|&corridor| !is_dug[corridor] && may_loop(corridor));
            if let Some(corridor) = spare.nth(random.below(spare.clone().count())) {
                is_dug[corridor] = true;
            }
        }
    }
}

fn distances(sketch: &Sketch, graph: &Graph, is_dug: &[bool], entry: usize) -> Vec<u32> {
    let (mut distances, mut pending) = (vec![u32::MAX; graph.nodes()], VecDeque::from([entry]));
    distances[entry] = 0;
    while let Some(node) = pending.pop_front() {
        for step in graph.steps(node).iter().filter(|step| is_dug[step.corridor]) {
            if distances[step.to] == u32::MAX {
                let is_room = step.to < sketch.rooms.len();
                distances[step.to] = distances[node] + u32::from(is_room);
                if is_room { pending.push_back(step.to) } else { pending.push_front(step.to) }
            }
        }
    }
    distances
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locks_make_even_zones_and_the_last_can_guard_the_boss() {
        assert_eq!(lock_positions(&[1, 3, 1, 1, 1, 1], &[0; 6], 1, false), [1]);
        assert_eq!(lock_positions(&[1, 3, 1, 1, 1, 1], &[0; 6], 2, true), [1, 4]);
        assert_eq!(lock_positions(&[1, 1, 1, 9], &[0; 4], 3, false), [0, 1, 2]);
    }

    #[test]
    fn a_lock_waits_for_a_loop_to_close() {
        assert_eq!(lock_positions(&[1, 3, 1, 1, 1, 1], &[2, 0, 0, 0, 0, 0], 1, false), [2]);
    }
}
