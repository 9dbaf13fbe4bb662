//! The last few jobs of the GET route, because a game asks for a map, its sheet and its interiors one by one.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::art::FinishedJob;
use crate::options::Format;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub preset: String,
    pub seed: String,
    pub format: Format,
}

struct KeptJob {
    key: Key,
    job: Arc<FinishedJob>,
    bytes: usize,
}

pub(super) struct Recent {
    /// The most recently used comes first.
    entries: Mutex<VecDeque<KeptJob>>,
    most_jobs: usize,
    most_bytes: usize,
}

impl Recent {
    pub fn new(most_jobs: usize, most_bytes: usize) -> Self {
        Self { entries: Mutex::default(), most_jobs, most_bytes }
    }

    pub fn get(&self, key: &Key) -> Option<Arc<FinishedJob>> {
        let mut entries = self.entries();
        let position = entries.iter().position(|entry| entry.key == *key)?;
        let entry = entries.remove(position)?;
        let job = Arc::clone(&entry.job);
        entries.push_front(entry);
        Some(job)
    }

    /// A job that alone is past the limit is not kept, and pushes out no other.
    pub fn keep(&self, key: Key, job: Arc<FinishedJob>) {
        let bytes = job.bundle.bytes_held();
        let mut entries = self.entries();
        entries.retain(|entry| entry.key != key);
        if bytes <= self.most_bytes {
            entries.push_front(KeptJob { key, job, bytes });
        }
        let mut total = 0;
        let fitting = entries.iter().take(self.most_jobs).take_while(|entry| {
            total += entry.bytes;
            total <= self.most_bytes
        });
        let kept = fitting.count();
        let evicted = entries.split_off(kept);
        // Freeing a large job takes a while, and others need the lock.
        drop(entries);
        drop(evicted);
    }

    fn entries(&self) -> MutexGuard<'_, VecDeque<KeptJob>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::server::art::ServedArt;
    use crate::{Config, Limits, Options};

    #[test]
    fn jobs_are_kept_within_both_their_count_and_their_bytes() {
        let art = ServedArt::open(None, Limits::default(), usize::MAX).unwrap();
        let job = |floors: u32| {
            let config = Config::preset("dungeon").with("seed", 1).with("dungeon.floors", floors);
            Arc::new(art.generate_to_keep(&config, &Options::new()).unwrap())
        };
        let (small, large) = (job(2), job(4));
        let key = |seed: usize| Key { preset: String::new(), seed: seed.to_string(), format: Format::Json };
        let kept = |most_jobs, most_bytes, jobs: &[&Arc<FinishedJob>]| {
            let recent = Recent::new(most_jobs, most_bytes);
            jobs.iter().enumerate().for_each(|(seed, job)| recent.keep(key(seed), Arc::clone(job)));
            (0..jobs.len()).filter(|&seed| recent.get(&key(seed)).is_some()).collect::<Vec<_>>()
        };
        let bytes = small.bundle.bytes_held();
        assert_eq!(kept(2, usize::MAX, &[&small; 3]), [1, 2]);
        assert_eq!(kept(16, 2 * bytes, &[&small; 3]), [1, 2]);
        assert_eq!(kept(16, bytes, &[&small, &large]), [0]);
    }
}
