//! The spanning tree of a floor. Its spine is the way from the entry to the exit.

use super::graph::{Graph, Step};
use super::sketch::{Purpose, Sketch};
use crate::random::Random;

/// The most nodes that one detour adds to the spine.
const LONGEST_DETOUR: usize = 4;

pub(super) struct Tree {
    /// For each node but the entry, the step toward the entry.
    pub back: Vec<Option<Step>>,
    /// All nodes, each after the one that it steps back to.
    pub order: Vec<usize>,
    depths: Vec<u32>,
}

/// Grows trees on one floor.
pub(super) struct Grower<'a> {
    pub sketch: &'a Sketch,
    pub graph: &'a Graph,
    pub entry: usize,
    pub exit: usize,
    /// The chance of going on from the newest node. Near 1 gives long passages, near 0 many short branches.
    pub winding: f64,
}

impl Grower<'_> {
    /// A tree with a spine of at least `length` corridors, and that spine, if one is found.
    pub fn grow(&self, length: usize, random: &mut Random) -> Option<(Tree, Vec<Step>)> {
        let tree = self.around(&[], random)?;
        let back = std::iter::successors(Some(self.exit), |&node| tree.back[node].map(|step| step.to));
        let mut spine: Vec<Step> = back.filter_map(|to| Some(Step { corridor: tree.back[to]?.corridor, to })).collect();
        spine.reverse();
        if spine.len() >= length {
            return Some((tree, spine));
        }
        let spine = self.lengthened(spine, length)?;
        Some((self.around(&spine, random)?, spine))
    }

    /// A tree that holds `spine`. Treasure rooms and the exit are dead ends unless something lies only behind them.
    fn around(&self, spine: &[Step], random: &mut Random) -> Option<Tree> {
        let nodes = self.graph.nodes();
        let mut tree = Tree { back: vec![None; nodes], order: Vec::with_capacity(nodes), depths: vec![0; nodes] };
        tree.order.push(self.entry);
        spine.iter().fold(self.entry, |from, &step| tree.add(from, step));
        let is_new = |tree: &Tree, node: usize| node != self.entry && tree.back[node].is_none();

        let (mut frontier, mut dead_ends) = (Vec::new(), Vec::new());
        let mut fresh: Vec<usize> = tree.order.iter().copied().filter(|&node| node != self.exit).collect();
        let mut has_left_exit = false;
        loop {
            for from in fresh.drain(..) {
                let known = frontier.len();
                let onward =
                    self.graph.steps(from).iter().filter(|step| step.to != self.exit && is_new(&tree, step.to));
                frontier.extend(onward.map(|&step| (from, step)));
                random.shuffle(&mut frontier[known..]);
            }
            if !frontier.is_empty() {
                let chosen =
                    if random.chance(self.winding) { frontier.len() - 1 } else { random.below(frontier.len()) };
                let (from, step) = frontier.swap_remove(chosen);
                if is_new(&tree, step.to) {
                    let is_treasure = self.sketch.purpose(step.to) == Some(Purpose::Treasure);
                    if is_treasure { &mut dead_ends } else { &mut fresh }.push(tree.add(from, step));
                }
            } else if !dead_ends.is_empty() {
                std::mem::swap(&mut fresh, &mut dead_ends);
            } else if !std::mem::replace(&mut has_left_exit, true) {
                if is_new(&tree, self.exit) {
                    let reached = self.graph.steps(self.exit).iter().filter(|step| !is_new(&tree, step.to));
                    let is_plain = |node| self.sketch.purpose(node) != Some(Purpose::Treasure);
                    let farthest =
                        reached.max_by_key(|step| (step.to != self.entry, is_plain(step.to), tree.depths[step.to]))?;
                    tree.add(farthest.to, Step { corridor: farthest.corridor, to: self.exit });
                }
                fresh.push(self.exit);
            } else {
                return (tree.order.len() == nodes).then_some(tree);
            }
        }
    }

    /// `spine` with detours in place of some corridors, so that it has at least `length`.
    fn lengthened(&self, mut ahead: Vec<Step>, length: usize) -> Option<Vec<Step>> {
        let mut is_used = vec![false; self.graph.nodes()];
        ahead.iter().map(|step| step.to).chain([self.entry]).for_each(|node| is_used[node] = true);
        ahead.reverse();
        let (mut spine, mut from) = (Vec::with_capacity(length), self.entry);
        while let Some(step) = ahead.pop() {
            let is_short = spine.len() + 1 + ahead.len() < length;
            if !(is_short && (1..=LONGEST_DETOUR).any(|via| self.detour(from, step.to, via, &mut is_used, &mut ahead)))
            {
                spine.push(step);
                from = step.to;
            }
        }
        (spine.len() >= length).then_some(spine)
    }

    /// Looks for a way through `via` unused nodes. If there is one, it uses them and pushes its steps, the last first.
    fn detour(&self, from: usize, to: usize, via: usize, is_used: &mut [bool], steps: &mut Vec<Step>) -> bool {
        let found = self.graph.steps(from).iter().find(|step| {
            if via == 0 || is_used[step.to] {
                return via == 0 && step.to == to;
            }
            is_used[step.to] = true;
            let leads_there = self.detour(step.to, to, via - 1, is_used, steps);
            is_used[step.to] = leads_there;
            leads_there
        });
        steps.extend(found);
        found.is_some()
    }
}

impl Tree {
    fn add(&mut self, from: usize, step: Step) -> usize {
        self.back[step.to] = Some(Step { corridor: step.corridor, to: from });
        self.depths[step.to] = self.depths[from] + 1;
        self.order.push(step.to);
        step.to
    }
}
