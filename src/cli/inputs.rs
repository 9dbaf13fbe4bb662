//! Remembers which files a run reads, so that it never writes over one.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::assets::{Assets, Folder, path};
use crate::error::{Code, Error, Result};

/// The files read so far. Clones share them.
#[derive(Clone, Default)]
pub(super) struct Inputs(Arc<Mutex<BTreeSet<PathBuf>>>);

impl Inputs {
    pub fn add(&self, file: impl Into<PathBuf>) {
        self.files().insert(file.into());
    }

    /// The files of `root`, each of which is added when it is read.
    pub fn folder(&self, root: &Path) -> impl Assets + 'static {
        Recorded { folder: Folder::new(root), root: root.to_owned(), inputs: self.clone() }
    }

    /// Refuses if one of `outputs` is an input, by whatever links either is reached.
    pub fn protect_from(&self, outputs: impl IntoIterator<Item = PathBuf>) -> Result<()> {
        let inputs = self.real_files();
        if inputs.is_empty() {
            return Ok(());
        }
        match outputs.into_iter().find(|output| inputs.contains(&real_path(output))) {
            None => Ok(()),
            Some(output) => {
                Err(Error::invalid(Code::OverwritesInput, "the output would replace one of this run's inputs")
                    .in_file(output.display().to_string())
                    .with_hint("choose another place with --out"))
            }
        }
    }

    pub fn real_files(&self) -> BTreeSet<PathBuf> {
        self.files().iter().filter_map(|file| file.canonicalize().ok()).collect()
    }

    fn files(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Where `path` leads once its missing folders are made, after which a `..` that follows one of them works.
pub(super) fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| {
        let mut real = Path::new(".").canonicalize().unwrap_or_default();
        for part in path.components() {
            if part == Component::ParentDir {
                real.pop();
            } else {
                real.push(part);
                real = real.canonicalize().unwrap_or(real);
            }
        }
        real
    })
}

struct Recorded {
    folder: Folder,
    root: PathBuf,
    inputs: Inputs,
}

impl Assets for Recorded {
    fn read(&self, file: &str, most_bytes: u64) -> io::Result<Cow<'_, [u8]>> {
        let bytes = self.folder.read(file, most_bytes)?;
        self.inputs.add(self.root.join(path::normalise(file)));
        Ok(bytes)
    }

    fn version(&self, file: &str) -> u64 {
        self.folder.version(file)
    }
}
