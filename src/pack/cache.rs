//! Keeps prepared packs for later jobs.

use std::sync::Arc;

use super::Pack;
use crate::assets::Files;
use crate::config::Resolved;
use crate::error::Result;

pub(crate) struct PackCache {}

impl PackCache {
    /// A cache that holds packs of about `most_bytes` in all, dropping the least recently used.
    pub fn new(_most_bytes: usize) -> Self {
        Self {}
    }

    /// The pack for `config`: a kept one if none of its files has changed, else a new one.
    pub fn pack(&self, _config: &Resolved, _files: Files<'_>) -> Result<Arc<Pack>> {
        todo!()
    }
}
