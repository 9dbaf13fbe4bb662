//! What is kept of a config's keys, for its interiors to inherit.

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;

use super::document::Keys;
use super::weight::Scales;

#[derive(Debug)]
pub(super) struct Written {
    /// They are checked.
    pub keys: Value,
    /// `associationsProperties`, with its nulls.
    pub overrides: Keys,
    of_interiors: Mutex<Scales>,
}

impl Written {
    pub fn new(keys: Value, overrides: Keys, most_values: u64) -> Self {
        let scales = Scales::new("the configs of all kinds of interior together are", most_values);
        Self { keys, overrides, of_interiors: Mutex::new(scales) }
    }

    /// Each kind of interior holds a copy of the keys, and a door may name thousands of kinds.
    pub fn scales_of_interiors(&self) -> MutexGuard<'_, Scales> {
        self.of_interiors.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
