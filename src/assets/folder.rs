//! Files on disk.

use std::borrow::Cow;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use super::{Assets, path};

/// Files on disk, found relative to a folder.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
    confined: bool,
}

impl Folder {
    /// For configs that you trust: their paths may lead anywhere.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), confined: false }
    }

    /// For configs from others: no `..`, absolute path or link leads out of `root`.
    pub fn confined(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), confined: true }
    }

    fn locate(&self, path: &str) -> io::Result<PathBuf> {
        let path = path::normalise(path);
        if let Some(folder) = path.strip_suffix(path::ANY_PROJECT) {
            let entries = fs::read_dir(self.locate(folder)?.join("."))?;
            let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
            let first = names.filter(|name| path::is_project(name) && !name.ends_with(path::ANY_PROJECT)).min();
            return self.locate(&format!("{folder}{}", first.ok_or(io::ErrorKind::NotFound)?));
        }
        if !self.confined {
            return Ok(self.root.join(path));
        }
        // What lies outside is simply not there, so that an answer tells nothing about it.
        if !Path::new(&path).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(io::ErrorKind::NotFound.into());
        }
        let real = self.root.join(path).canonicalize()?;
        if real.starts_with(self.root.canonicalize()?) { Ok(real) } else { Err(io::ErrorKind::NotFound.into()) }
    }
}

impl Assets for Folder {
    fn read(&self, path: &str, most_bytes: u64) -> io::Result<Cow<'_, [u8]>> {
        let path = self.locate(path)?;
        let metadata = fs::metadata(&path)?;
        // Opening a pipe or a device could wait for ever.
        if !metadata.is_file() {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "this is not a file"));
        }
        if metadata.len() > most_bytes {
            let message = format!("{} bytes are past the limit of {most_bytes}", metadata.len());
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        File::open(path)?.take(most_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
        Ok(Cow::Owned(bytes))
    }

    fn version(&self, path: &str) -> u64 {
        let metadata = self.locate(path).and_then(fs::metadata).ok();
        let mut hasher = DefaultHasher::new();
        metadata.map(|metadata| (metadata.len(), metadata.modified().ok())).hash(&mut hasher);
        hasher.finish()
    }
}
