//! Keeps prepared packs for later jobs.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Pack;
use super::build::build;
use super::picture::SharedPictures;
use super::settings::PackSettings;
use crate::assets::{Files, Recorder, Versions};
use crate::config::Resolved;
use crate::control::Control;
use crate::error::Result;
use crate::once::Once;

/// Entries are found by comparing settings, which is quick only while they are few.
const MOST_ENTRIES: usize = 256;

pub(crate) struct PackCache {
    most_bytes: usize,
    /// The most recently used first.
    entries: Mutex<VecDeque<Arc<CachedPack>>>,
    pictures: SharedPictures,
}

struct CachedPack {
    settings: PackSettings,
    built: Once<Built>,
}

struct Built {
    pack: Result<Arc<Pack>>,
    versions: Versions,
    bytes: usize,
}

impl PackCache {
    /// A cache that holds packs of about `most_bytes` in all, dropping the least recently used.
    pub fn new(most_bytes: usize) -> Self {
        Self { most_bytes, entries: Mutex::default(), pictures: SharedPictures::default() }
    }

    /// The pack for `config`: a kept one if none of its files has changed, else a new one.
    pub fn pack(&self, config: &Resolved, files: Files<'_>, control: &Control) -> Result<Arc<Pack>> {
        control.check()?;
        let entry = self.entry(PackSettings::new(config, files.limits));
        if entry.built.get().is_some_and(|built| !built.versions.are_current(files.assets)) {
            self.forget(&entry);
            return self.fill(&self.entry(entry.settings.clone()), files, control);
        }
        self.fill(&entry, files, control)
    }

    fn entries(&self) -> MutexGuard<'_, VecDeque<Arc<CachedPack>>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn entry(&self, settings: PackSettings) -> Arc<CachedPack> {
        let mut entries = self.entries();
        let kept = entries.iter().position(|entry| entry.settings == settings).and_then(|index| entries.remove(index));
        let entry = kept.unwrap_or_else(|| Arc::new(CachedPack { settings, built: Once::new() }));
        entries.push_front(Arc::clone(&entry));
        entries.truncate(MOST_ENTRIES);
        entry
    }

    fn forget(&self, entry: &Arc<CachedPack>) {
        self.entries().retain(|other| !Arc::ptr_eq(other, entry));
    }

    /// Builds the pack unless another thread does so.
    fn fill(&self, entry: &Arc<CachedPack>, files: Files<'_>, control: &Control) -> Result<Arc<Pack>> {
        if let Some(built) = entry.built.get() {
            return built.pack.clone();
        }
        let built = entry.built.get_or_make(control, |control| {
            let recorder = Recorder::new(files.assets);
            let pack =
                build(&entry.settings, Files { assets: &recorder, ..files }, &self.pictures, control).map(Arc::new);
            let bytes = entry.settings.bytes() + pack.as_ref().map_or(0, |pack| pack.bytes());
            Built { pack, versions: recorder.finish(), bytes }
        });
        // An entry that is not built counts for nothing, however large its settings are.
        let built = built.inspect_err(|_| self.forget(entry))?;
        if built.pack.is_err() || built.bytes > self.most_bytes {
            self.forget(entry);
        }
        let mut total = 0;
        self.entries().retain(|entry| {
            total += entry.built.get().map_or(0, |built| built.bytes);
            total <= self.most_bytes
        });
        built.pack.clone()
    }
}
