//! The last few jobs of the GET route, because a game asks for a map, its sheet and its interiors one by one.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::assets::Versions;
use crate::bundle::Bundle;
use crate::options::Format;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub preset: String,
    pub seed: String,
    pub format: Format,
}

pub(super) struct Job {
    pub bundle: Bundle,
    pub sources: Versions,
}

pub(super) struct Recent {
    /// The most recently used comes first.
    jobs: Mutex<VecDeque<(Key, Arc<Job>)>>,
    capacity: usize,
}

impl Recent {
    pub fn new(capacity: usize) -> Self {
        Self { jobs: Mutex::default(), capacity }
    }

    pub fn get(&self, key: &Key) -> Option<Arc<Job>> {
        let mut jobs = self.jobs();
        let position = jobs.iter().position(|(held, _)| held == key)?;
        let entry = jobs.remove(position)?;
        let job = Arc::clone(&entry.1);
        jobs.push_front(entry);
        Some(job)
    }

    pub fn keep(&self, key: Key, job: Arc<Job>) {
        let mut jobs = self.jobs();
        jobs.retain(|(held, _)| *held != key);
        jobs.push_front((key, job));
        let evicted = (jobs.len() > self.capacity).then(|| jobs.pop_back());
        // Freeing a large job takes a while, and others need the lock.
        drop(jobs);
        drop(evicted);
    }

    fn jobs(&self) -> MutexGuard<'_, VecDeque<(Key, Arc<Job>)>> {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
