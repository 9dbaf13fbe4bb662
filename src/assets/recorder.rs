//! Notes what a result was made from, so that it can be kept until one of those files changes.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::sync::{Mutex, PoisonError};

use super::Assets;

/// The version of each file that was asked for, found or not.
pub(crate) struct Versions(BTreeMap<String, u64>);

impl Versions {
    pub fn are_current(&self, assets: &dyn Assets) -> bool {
        self.0.iter().all(|(file, &version)| assets.version(file) == version)
    }
}

/// Notes the version of each file before it is read, so that a change during the work shows later.
pub(crate) struct Recorder<'a> {
    assets: &'a dyn Assets,
    versions: Mutex<BTreeMap<String, u64>>,
}

impl<'a> Recorder<'a> {
    pub fn new(assets: &'a dyn Assets) -> Self {
        Self { assets, versions: Mutex::default() }
    }

    pub fn finish(self) -> Versions {
        Versions(self.versions.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Assets for Recorder<'_> {
    fn read(&self, path: &str, most_bytes: u64) -> io::Result<Cow<'_, [u8]>> {
        self.version(path);
        self.assets.read(path, most_bytes)
    }

    fn may_hand_out(&self, path: &str, named_in: &str) -> bool {
        self.assets.may_hand_out(path, named_in)
    }

    /// Whoever asks this instead of reading has the file in a cache, and depends on it all the same.
    fn version(&self, path: &str) -> u64 {
        let version = self.assets.version(path);
        self.versions.lock().unwrap_or_else(PoisonError::into_inner).entry(path.to_owned()).or_insert(version);
        version
    }
}
