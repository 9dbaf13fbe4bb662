//! Keeps finished districts, so that the requests for neighbouring chunks share their work.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::district_map::DistrictMap;
use crate::config::Resolved;
use crate::control::Control;
use crate::error::Result;
use crate::layouts::outdoors::District;
use crate::once::Once;
use crate::pack::Pack;
use crate::random::Seed;

/// Entries are found by comparing keys, which is quick only while they are few.
const MOST_ENTRIES: usize = 1024;

pub(in crate::generator) struct DistrictCache {
    most_bytes: usize,
    /// It has secret keys, so nobody can make a config that passes for another.
    hasher: RandomState,
    /// The most recently used first.
    entries: Mutex<VecDeque<Arc<Entry>>>,
}

/// All that decides the districts of a world.
#[derive(Clone)]
pub(in crate::generator) struct WorldKey {
    config_and_seed: u64,
    /// Changed art is another pack. It is not kept alive, since its memory is counted elsewhere.
    pack: Weak<Pack>,
}

struct Entry {
    world: WorldKey,
    district: District,
    made: Once<Result<Arc<DistrictMap>>>,
}

impl DistrictCache {
    /// It drops the least recently used once they take more than `most_bytes`.
    pub fn new(most_bytes: usize) -> Self {
        Self { most_bytes, hasher: RandomState::new(), entries: Mutex::default() }
    }

    pub fn clear(&self) {
        self.entries().clear();
    }

    pub fn key(&self, config: &Resolved, seed: Seed, pack: &Arc<Pack>) -> WorldKey {
        WorldKey { config_and_seed: self.hasher.hash_one((config.keys(), seed.0)), pack: Arc::downgrade(pack) }
    }

    /// Calls `make` unless the district is kept, or another thread is making it.
    pub(super) fn get(
        &self,
        (world, district): (&WorldKey, District),
        control: &Control,
        make: impl FnOnce() -> Result<DistrictMap>,
    ) -> Result<Arc<DistrictMap>> {
        let entry = self.entry(world, district);
        if let Some(Ok(map)) = entry.made.get() {
            return Ok(Arc::clone(map));
        }
        let made = entry.made.get_or_make(control, |_| make().map(Arc::new)).and_then(Clone::clone);
        let (mut entries, mut total) = (self.entries(), 0);
        entries.retain(|other| made.is_ok() || !Arc::ptr_eq(other, &entry));
        let fitting = entries.iter().take_while(|entry| {
            total += entry.made.get().and_then(|made| made.as_ref().ok()).map_or(0, |map| map.bytes);
            total <= self.most_bytes
        });
        let kept = fitting.count();
        let evicted = entries.split_off(kept);
        // Freeing takes a while, and others need the lock.
        drop(entries);
        drop(evicted);
        made
    }

    fn entry(&self, world: &WorldKey, district: District) -> Arc<Entry> {
        let is_it = |entry: &Arc<Entry>| {
            entry.district == district
                && entry.world.config_and_seed == world.config_and_seed
                && entry.world.pack.ptr_eq(&world.pack)
        };
        let mut entries = self.entries();
        let kept = entries.iter().position(is_it).and_then(|index| entries.remove(index));
        let entry = kept.unwrap_or_else(|| Arc::new(Entry { world: world.clone(), district, made: Once::new() }));
        entries.push_front(Arc::clone(&entry));
        entries.truncate(MOST_ENTRIES);
        entry
    }

    fn entries(&self) -> MutexGuard<'_, VecDeque<Arc<Entry>>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
