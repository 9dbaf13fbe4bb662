//! A job whose files are all written, and are being moved into a folder that exists.
//!
//! For that time its draft has one fixed name in the folder. So jobs take turns, and one that was killed half-way is
//! seen by `validate` and finished by the next.

use std::fs;
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::draft::{claim_abandoned, discard};
use super::leftovers::{Leftovers, MayRemove};
use super::moves::{Moves, unwritable};
use crate::control::Control;
use crate::error::Result;

pub(super) const ARRIVING: &str = ".tilewright-arriving";
/// In a draft: the job's files, and those that they replace.
pub(super) const NEW: &str = "new";
pub(super) const OLD: &str = "old";

/// Where no lock can tell, moves that began this long ago are taken to have been cut off.
const LONGEST_ARRIVAL: Duration = Duration::from_secs(60);
const PAUSE: Duration = Duration::from_millis(10);

/// Whether `folder` has only a part of some job, be that one alone or one of a series in the folder above.
pub(crate) fn is_arriving(folder: &Path) -> bool {
    let real = folder.join(".").canonicalize().unwrap_or_default();
    let of_series = real.parent().zip(real.file_name()).map(|(above, name)| above.join(ARRIVING).join(NEW).join(name));
    let has_entries = |waiting: &Path| fs::read_dir(waiting).is_ok_and(|mut entries| entries.next().is_some());
    has_entries(&folder.join(ARRIVING).join(NEW)) || of_series.is_some_and(|waiting| has_entries(&waiting))
}

/// Moves the files of `draft` into `folder`. If any move fails, the earlier ones are undone.
pub(super) fn arrive(
    draft: &Path,
    folder: &Path,
    may_remove: Option<MayRemove<'_>>,
    control: &Control,
) -> Result<Leftovers> {
    let arriving = folder.join(ARRIVING);
    let mut was_free = false;
    while let Err(cause) = fs::rename(draft, &arriving) {
        // The job before may have left just now, but not twice without being seen.
        let is_free = !arriving.is_dir();
        if is_free && was_free {
            return Err(unwritable(folder)(cause));
        }
        was_free = is_free;
        control.check()?;
        match claim_abandoned(&arriving, LONGEST_ARRIVAL) {
            Some(_claim) => finish(&arriving, folder)?,
            None => thread::sleep(PAUSE),
        }
    }
    // This also notes the time at which the moves begin.
    let outcome = fs::create_dir(arriving.join(OLD))
        .map_err(unwritable(folder))
        .and_then(|()| Moves::new(arriving.join(OLD), may_remove).make(&arriving.join(NEW), folder));
    // Should this fail, the next job finds it.
    let _ = fs::rename(&arriving, draft);
    outcome
}

fn finish(arriving: &Path, folder: &Path) -> Result<()> {
    // Without these it had moved nothing.
    if arriving.join(OLD).is_dir() && arriving.join(NEW).is_dir() {
        let began = arriving.metadata().and_then(|metadata| metadata.modified()).map_err(unwritable(arriving))?;
        Moves::resumed(arriving.join(OLD), began).make(&arriving.join(NEW), folder).map_err(|error| {
            error.with_hint(format!("a run that was cut off cannot be finished; delete {}", arriving.display()))
        })?;
    }
    discard(arriving).map_err(unwritable(arriving))
}
