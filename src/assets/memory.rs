//! Files held in memory.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;

use super::{Assets, path};

/// Files held in memory, such as uploads.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    files: BTreeMap<String, Vec<u8>>,
}

impl Memory {
    /// No files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file under the path by which a config names it.
    #[must_use]
    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(path::normalise(path), bytes.into());
        self
    }
}

impl Assets for Memory {
    fn read(&self, path: &str, _most_bytes: u64) -> io::Result<Cow<'_, [u8]>> {
        let bytes = self.files.get(&path::normalise(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(Cow::Borrowed(bytes))
    }
}
