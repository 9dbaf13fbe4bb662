//! Files held in memory.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;

use super::{Assets, path};

/// Files held in memory, such as uploads.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    files: BTreeMap<String, Vec<u8>>,
    /// For each folder that has Tiled projects, the first by name.
    projects: BTreeMap<String, String>,
}

impl Memory {
    /// No files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file under the path by which a config names it.
    #[must_use]
    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let path = path::normalise(path);
        if path::is_project(&path) {
            let first = self.projects.entry(path::folder(&path).to_owned()).or_insert_with(|| path.clone());
            *first = path.clone().min(std::mem::take(first));
        }
        self.files.insert(path, bytes.into());
        self
    }
}

impl Assets for Memory {
    fn read(&self, path: &str, _most_bytes: u64) -> io::Result<Cow<'_, [u8]>> {
        let path = path::normalise(path);
        let bytes = match path.strip_suffix(path::ANY_PROJECT) {
            Some(folder) => self.projects.get(folder).and_then(|project| self.files.get(project)),
            None => self.files.get(&path),
        };
        Ok(Cow::Borrowed(bytes.ok_or(io::ErrorKind::NotFound)?))
    }
}
