//! Replaces one file in one step.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::output::{claim, draft_builder, sweep};

/// Has `write` fill a draft, which then takes the place of `file`. On failure `file` is as it was.
pub(crate) fn replace_file(file: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    // A link stays a link, and the file behind it is replaced.
    let target = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let existing = fs::metadata(&target).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file() || existing.permissions().readonly()) {
        return Err(io::Error::other("this is not a file that may be written"));
    }
    let folder = folder_of(&target);
    sweep(folder);
    // Made like any new file, since temporary ones are readable by their owner alone.
    let (mut draft, _claim) = claim(|| draft_builder().make_in(folder, |path| File::create_new(path)))?;
    write(draft.as_file_mut())?;
    existing.map_or(Ok(()), |existing| draft.as_file().set_permissions(existing.permissions()))?;
    draft.as_file().sync_all()?;
    draft.persist(&target).map(drop).map_err(|failure| failure.error)
}

/// The folder that holds `file`, which is `.` for a bare name.
pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}
