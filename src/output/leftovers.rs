//! What a new job leaves of the earlier ones in its folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::checksum::Checksum;
use super::history::{History, Job, is_art};
use crate::gather::Gather;

/// Says whether a leftover may go, once it is known to be as it was written.
pub(crate) type MayRemove<'a> = &'a dyn Fn(&Path) -> bool;

#[derive(Default)]
pub(crate) struct Leftovers {
    /// Files of the jobs that were made anew, which are still there.
    pub stale: Vec<PathBuf>,
    /// Those that are gone.
    pub removed: Vec<PathBuf>,
    /// Sheets that other jobs' maps still name, and that now hold other pictures.
    pub taken_sheets: Vec<PathBuf>,
}

impl Leftovers {
    /// Adds what `new` leaves in `folder`, and takes the files that are to be removed out of `history`.
    pub(super) fn add(&mut self, folder: &Path, history: &mut History, new: &Job, may_remove: Option<MayRemove<'_>>) {
        history.make_way_for(new);
        let mut taken = BTreeSet::new();
        // All that a job still shares with the new one is art.
        for (name, theirs) in history.jobs.iter_mut().flat_map(|job| &mut job.files) {
            let Some(ours) = new.files.get(name) else { continue };
            taken.extend((theirs.is_some() && theirs != ours).then_some(name));
            theirs.clone_from(ours);
        }
        self.taken_sheets.extend(taken.into_iter().map(|name| folder.join(name)));

        let (mut remade, others): (Vec<_>, Vec<_>) = history.jobs.iter_mut().partition(|job| new.supersedes(job));
        let in_use: BTreeSet<&String> = others.iter().flat_map(|job| job.files.keys()).gather();
        let (mut stale, mut removed) = (BTreeSet::new(), BTreeSet::new());
        for job in &mut remade {
            job.files.retain(|name, _| !in_use.contains(name));
            let can_go = |name: &String, written: &Option<Checksum>| {
                let file = folder.join(name);
                let is_unchanged = || written.is_some() && Checksum::of_file(&file).ok() == *written;
                may_remove.is_some_and(|may_remove| may_remove(&file)) && is_unchanged()
            };
            let going = job.files.iter().filter(|(name, written)| can_go(name, written));
            let mut going: BTreeSet<String> = going.map(|(name, _)| name.clone()).gather();
            // A map that stays needs its art.
            if job.maps.iter().any(|map| job.files.contains_key(map) && !going.contains(map)) {
                going.retain(|name| !is_art(name, &job.maps));
            }
            stale.extend(job.files.keys().filter(|name| !going.contains(*name)).cloned());
            removed.extend(going);
        }
        removed.retain(|name| !stale.contains(name));
        remade.into_iter().for_each(|job| job.files.retain(|name, _| !removed.contains(name)));
        self.stale.extend(stale.into_iter().map(|name| folder.join(name)));
        self.removed.extend(removed.into_iter().map(|name| folder.join(name)));
    }
}
