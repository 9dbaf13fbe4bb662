//! Hidden files and folders that are being written. A process locks its own, so that those of a dead one can be told.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

const PREFIX: &str = ".tilewright-draft-";
/// The first release gave its drafts this and six random characters, and did not lock them.
const UNLOCKED_PREFIX: &str = ".tilewright-";
/// Where no lock can tell, a draft is taken for dead at this age.
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub(crate) fn draft_builder() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX);
    builder
}

/// Holds the lock of a draft, if the system has locks for it.
pub(crate) struct Claim {
    _lock: Option<File>,
}

/// Makes a draft with `make`, and locks it.
pub(crate) fn claim<T: AsRef<Path>>(make: impl Fn() -> io::Result<T>) -> io::Result<(T, Claim)> {
    loop {
        let draft = make()?;
        let lock = open_to_lock(draft.as_ref()).ok().filter(|file| file.lock().is_ok());
        // Another process may have swept it up just before it was locked.
        if draft.as_ref().try_exists()? {
            return Ok((draft, Claim { _lock: lock }));
        }
    }
}

/// Takes over `draft` if its process is dead. Without locks it must be `older_than`.
pub(super) fn claim_abandoned(draft: &Path, older_than: Duration) -> Option<Claim> {
    match open_to_lock(draft).map(|file| (file.try_lock(), file)) {
        Ok((Ok(()), file)) => is_still_at(&file, draft).then_some(Claim { _lock: Some(file) }),
        Ok((Err(TryLockError::WouldBlock), _)) => None,
        _ => is_older(draft, older_than).then_some(Claim { _lock: None }),
    }
}

/// Removes the drafts that dead processes have left in `folder`. What cannot be removed does no harm.
pub(crate) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_str().unwrap_or_default();
        let is_unlocked_draft = || {
            let is_named_so = name.strip_prefix(UNLOCKED_PREFIX).is_some_and(|random| random.len() == 6);
            is_named_so && entry.path().join("new").is_dir() && is_older(&entry.path(), DAY)
        };
        if (name.starts_with(PREFIX) || is_unlocked_draft())
            && let Some(_claim) = claim_abandoned(&entry.path(), DAY)
        {
            let _ = discard(&entry.path());
        }
    }
}

/// Frees the name in one step, so that nobody goes on with a half that is left.
pub(super) fn discard(draft: &Path) -> io::Result<()> {
    let (bin, _claim) = claim(|| draft_builder().tempdir_in(draft.parent().unwrap_or(draft)))?;
    fs::rename(draft, bin.path().join("discarded"))
}

fn is_older(path: &Path, age: Duration) -> bool {
    let modified = path.symlink_metadata().and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|elapsed| elapsed >= age))
}

/// Elsewhere than on Unix a folder cannot be opened, and a lock would shut out the file's own writer.
fn open_to_lock(draft: &Path) -> io::Result<File> {
    // Opening a pipe could wait for ever.
    let kind = draft.symlink_metadata()?.file_type();
    if cfg!(unix) && (kind.is_dir() || kind.is_file()) {
        File::open(draft)
    } else {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// Between opening and locking, its owner may have finished, and another have taken the name.
#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    matches!((file.metadata(), path.symlink_metadata()), (Ok(opened), Ok(named)) if opened.ino() == named.ino())
}

#[cfg(not(unix))]
fn is_still_at(_: &File, _: &Path) -> bool {
    true
}
