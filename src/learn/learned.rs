//! The result of learning.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, io};

use super::output;
use crate::assets::{Assets, path};
use crate::config::Config;
use crate::error::{Result, Warning};

pub(super) const CONFIG: &str = "config.json";

/// Art and a config, as files. It is also the [`Assets`] that its config needs, and cheap to clone.
#[derive(Clone)]
pub struct Learned {
    files: Arc<BTreeMap<String, Vec<u8>>>,
    config: Config,
    summary: String,
    warnings: Vec<Warning>,
}

impl Learned {
    pub(super) fn new(files: BTreeMap<String, Vec<u8>>, summary: String, warnings: Vec<Warning>) -> Result<Self> {
        Ok(Self { config: Config::from_json(&files[CONFIG])?, files: files.into(), summary, warnings })
    }

    /// What `config.json` holds.
    pub fn config(&self) -> Config {
        self.config.clone()
    }

    /// The paths of all files: `config.json`, `report.md`, `contact-sheet.png`, and those in `elements` and `tilesets`.
    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The bytes of one file.
    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(Vec::as_slice)
    }

    /// How much was found, in words.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// What concerns all maps that will be made. `report.md` has the rest.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Writes all files into `folder`, which is made if need be. A file that was changed there since it was learned is
    /// kept, and gets a warning.
    ///
    /// # Errors
    ///
    /// If the folder holds something else than learned art, or cannot be written to.
    pub fn write_to(&self, folder: impl AsRef<Path>) -> Result<Vec<Warning>> {
        output::write_to(folder.as_ref(), &self.files)
    }
}

impl Assets for Learned {
    fn read(&self, file: &str, _most_bytes: u64) -> io::Result<Cow<'_, [u8]>> {
        self.file(&path::normalise(file)).map(Cow::Borrowed).ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

impl fmt::Debug for Learned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Learned").field("summary", &self.summary).finish_non_exhaustive()
    }
}
