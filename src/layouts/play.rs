//! Plays a graph of places, be they rooms or maps, with one-way links, locks and keys.

/// Places and locks go by their positions.
pub(super) struct Ways {
    /// For each place, those that it leads to, each with the lock on the way.
    onward: Vec<Vec<(usize, Option<usize>)>>,
    /// For each place, the locks whose keys lie there.
    keys: Vec<Vec<usize>>,
    locks: usize,
}

impl Ways {
    /// `keys` gives for each lock the place of its key.
    pub fn new(places: usize, keys: impl Iterator<Item = usize>) -> Self {
        let mut ways = Self { onward: vec![Vec::new(); places], keys: vec![Vec::new(); places], locks: 0 };
        for place in keys {
            ways.keys[place].push(ways.locks);
            ways.locks += 1;
        }
        ways
    }

    pub fn link(&mut self, [from, to]: [usize; 2], lock: Option<usize>, is_one_way: bool) {
        self.onward[from].push((to, lock));
        self.onward[to].extend((!is_one_way).then_some((from, lock)));
    }

    /// For each place, the links on the shortest way from `start` with all locks open; none if there is no way.
    pub fn distances(&self, start: usize) -> Vec<Option<u32>> {
        let (mut distances, mut pending) =
            (vec![None; self.onward.len()], std::collections::VecDeque::from([(start, 0)]));
        while let Some((place, distance)) = pending.pop_front() {
            if distances[place].is_none() {
                distances[place] = Some(distance);
                pending.extend(self.onward[place].iter().map(|&(next, _)| (next, distance + 1)));
            }
        }
        distances
    }

    /// The places that can be reached from `start` with the locks `opened`, and all keys but that of `shut`.
    pub fn play(&self, start: usize, opened: &[usize], shut: Option<usize>) -> Vec<bool> {
        // For each lock that is still shut, the places behind it.
        let (mut is_reached, mut waiting) = (vec![false; self.onward.len()], vec![Some(Vec::new()); self.locks]);
        opened.iter().for_each(|&lock| waiting[lock] = None);
        let mut pending = vec![start];
        while let Some(place) = pending.pop() {
            if std::mem::replace(&mut is_reached[place], true) {
                continue;
            }
            let keys = self.keys[place].iter().filter(|&&lock| shut != Some(lock));
            pending.extend(keys.flat_map(|&lock| waiting[lock].take()).flatten());
            for &(next, lock) in &self.onward[place] {
                lock.and_then(|lock| waiting[lock].as_mut()).unwrap_or(&mut pending).push(next);
            }
        }
        is_reached
    }

    /// A lock that a player from `start` gets to, but not to its key.
    pub fn lock_before_its_key(&self, start: usize) -> Option<usize> {
        let reached = self.play(start, &[], None);
        let from_reached = self.onward.iter().zip(&reached).filter(|place| *place.1).flat_map(|place| place.0);
        from_reached.filter(|way| !reached[way.0]).find_map(|way| way.1)
    }

    /// Where a player can still get who has passed the one-way link between `ends` with its `lock`. They may have left
    /// behind any key that they did not need. `without` has for each lock the places that are reached with it shut.
    pub fn after(&self, ends: [usize; 2], lock: Option<usize>, without: &[Vec<bool>]) -> Vec<bool> {
        let opened: Vec<usize> = (0..self.locks).filter(|&own| lock == Some(own) || !without[own][ends[0]]).collect();
        self.play(ends[1], &opened, None)
    }
}
