//! A game that is played on the graph of some maps.

use super::regions::Regions;

/// A game in which the player has been everywhere that the open locks allow.
#[derive(Clone)]
pub(super) struct Playthrough<'a> {
    regions: &'a Regions<'a>,
    pub is_seen: Vec<bool>,
    pub holds_key: Vec<bool>,
    is_open: Vec<bool>,
    /// For each lock, its nodes at which the player has been turned back.
    pub waiting: Vec<Vec<usize>>,
    /// The shut locks that the player has found, and holds the key of.
    pub openable: Vec<usize>,
    /// For each goal.
    pub is_reached: Vec<bool>,
    goals_left: usize,
}

impl<'a> Playthrough<'a> {
    pub fn new(regions: &'a Regions<'a>, start: usize) -> Self {
        Self::after_opening(regions, start, &[])
    }

    /// One that starts with the locks `opened`.
    pub fn after_opening(regions: &'a Regions<'a>, start: usize, opened: &[usize]) -> Self {
        let locks = regions.locks.len();
        let mut play = Self {
            regions,
            is_seen: vec![false; regions.nodes.len()],
            holds_key: vec![false; locks],
            is_open: vec![false; locks],
            waiting: vec![Vec::new(); locks],
            openable: Vec::new(),
            is_reached: vec![false; regions.goals.len()],
            goals_left: regions.goals.len(),
        };
        opened.iter().for_each(|&lock| (play.holds_key[lock], play.is_open[lock]) = (true, true));
        play.is_seen[start] = true;
        play.explore(vec![start]);
        play
    }

    pub fn has_won(&self) -> bool {
        self.goals_left == 0 && !self.is_reached.is_empty()
    }

    pub fn open(&mut self, lock: usize) {
        self.is_open[lock] = true;
        let gates = std::mem::take(&mut self.waiting[lock]);
        self.explore(gates);
    }

    /// Whether opening all that `openable` leads to wins the game.
    pub fn wins(mut self) -> bool {
        while let Some(lock) = self.openable.pop().filter(|_| !self.has_won()) {
            self.open(lock);
        }
        self.has_won()
    }

    /// Opens all that it can, but for the lock `shut`.
    pub fn played_out(mut self, shut: Option<usize>) -> Self {
        while let Some(lock) = self.openable.pop() {
            if Some(lock) != shut {
                self.open(lock);
            }
        }
        self
    }

    fn explore(&mut self, mut pending: Vec<usize>) {
        while let Some(number) = pending.pop() {
            let node = &self.regions.nodes[number];
            if let Some(lock) = node.lock.filter(|&lock| !self.is_open[lock]) {
                if self.holds_key[lock] && self.waiting[lock].is_empty() {
                    self.openable.push(lock);
                }
                self.waiting[lock].push(number);
                continue;
            }
            if node.goal.is_some_and(|goal| !std::mem::replace(&mut self.is_reached[goal], true)) {
                self.goals_left -= 1;
            }
            for &lock in &node.keys {
                if !std::mem::replace(&mut self.holds_key[lock], true) && !self.waiting[lock].is_empty() {
                    self.openable.push(lock);
                }
            }
            pending.extend(node.next.iter().filter(|&&next| !std::mem::replace(&mut self.is_seen[next], true)));
        }
    }
}
