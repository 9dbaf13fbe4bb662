//! Moves waiting files into a folder that has others, in a way that can be undone or, after a kill, finished.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::history::{EARLIER_JOBS, History, Job, MANIFEST};
use super::leftovers::{Leftovers, MayRemove};
use crate::error::{Error, Result};

pub(super) struct Moves<'a> {
    /// Holds the files that are replaced or removed, until all moves have succeeded.
    aside: PathBuf,
    may_remove: Option<MayRemove<'a>>,
    /// Files that were changed later are not replaced.
    began: Option<SystemTime>,
    done: Vec<(PathBuf, PathBuf)>,
    leftovers: Leftovers,
}

impl<'a> Moves<'a> {
    pub fn new(aside: PathBuf, may_remove: Option<MayRemove<'a>>) -> Self {
        Self { aside, may_remove, began: None, done: Vec::new(), leftovers: Leftovers::default() }
    }

    /// To finish the moves that another process `began`. Somebody may have edited a file since.
    pub fn resumed(aside: PathBuf, began: SystemTime) -> Self {
        Self { began: Some(began), ..Self::new(aside, None) }
    }

    /// Moves all that is in `from`, or nothing.
    pub fn make(mut self, from: &Path, into: &Path) -> Result<Leftovers> {
        let outcome = self.merge(from, into);
        if outcome.is_err() {
            // There is nothing better to do about a move that cannot be undone than to go on with the others.
            self.done.iter().rev().for_each(|(from, to)| drop(fs::rename(to, from)));
        }
        outcome.map(|()| self.leftovers)
    }

    fn merge(&mut self, from: &Path, into: &Path) -> Result<()> {
        if let Some(job) = Job::last_in(from) {
            self.make_way_for(&job, from, into).map_err(unwritable(into))?;
        }
        let mut entries =
            fs::read_dir(from).and_then(Iterator::collect::<io::Result<Vec<_>>>).map_err(unwritable(into))?;
        // The record goes in before the manifest that it takes over from, and the new manifest only after its files.
        entries.sort_by_cached_key(|entry| (entry.file_name() == MANIFEST, entry.file_name() != EARLIER_JOBS));
        for entry in entries {
            let (source, target) = (entry.path(), into.join(entry.file_name()));
            let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
            if is_folder && target.is_dir() {
                self.merge(&source, &target)?;
            } else {
                self.replace(source, &target, is_folder).map_err(unwritable(&target))?;
            }
        }
        Ok(())
    }

    /// Removes the leftovers that may go, and has the record of the others wait beside the new files.
    fn make_way_for(&mut self, job: &Job, from: &Path, into: &Path) -> io::Result<()> {
        let (mut history, removed_before) = (History::of(into), self.leftovers.removed.len());
        self.leftovers.add(into, &mut history, job, self.may_remove);
        for position in removed_before..self.leftovers.removed.len() {
            self.set_aside(self.leftovers.removed[position].clone())?;
        }
        match history.into_record() {
            Some(record) => fs::write(from.join(EARLIER_JOBS), record),
            None if into.join(EARLIER_JOBS).is_file() => self.set_aside(into.join(EARLIER_JOBS)),
            None => Ok(()),
        }
    }

    fn replace(&mut self, source: PathBuf, target: &Path, is_folder: bool) -> io::Result<()> {
        match target.symlink_metadata() {
            Ok(old) if self.began.is_some_and(|began| old.modified().is_ok_and(|time| time > began)) => return Ok(()),
            Ok(old) if old.is_dir() => return Err(io::Error::other("a folder has this name")),
            Ok(_) if is_folder => return Err(io::Error::other("a file has this name")),
            Ok(_) => self.set_aside(target.to_owned())?,
            Err(_) => {}
        }
        self.rename(source, target.to_owned())
    }

    fn set_aside(&mut self, file: PathBuf) -> io::Result<()> {
        self.rename(file, self.aside.join(self.done.len().to_string()))
    }

    fn rename(&mut self, from: PathBuf, to: PathBuf) -> io::Result<()> {
        fs::rename(&from, &to).map(|()| self.done.push((from, to)))
    }
}

pub(super) fn unwritable(path: &Path) -> impl Fn(io::Error) -> Error + use<> {
    let path = path.to_owned();
    move |cause| Error::unwritable(&path, cause)
}
