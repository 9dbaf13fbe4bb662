//! Writes jobs into a folder all at once or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::arrival::{NEW, arrive};
use super::draft::{Claim, claim, draft_builder, sweep};
use super::leftovers::{Leftovers, MayRemove};
use super::moves::unwritable;
use crate::control::Control;
use crate::error::Result;

/// Files that wait in a hidden folder: inside their destination, or beside it if that is yet to be made.
/// Dropped without [`Staging::commit`], it leaves no trace.
pub(crate) struct Staging {
    folder: PathBuf,
    // Fields are dropped in order, and the folders can go only once they are empty.
    draft: TempDir,
    _claim: Claim,
    made: MadeFolders,
}

impl Staging {
    pub fn new(folder: &Path) -> Result<Self> {
        let folder = or_current(folder);
        let is_new = folder.file_name().is_some() && folder.symlink_metadata().is_err();
        let home = folder.parent().filter(|_| is_new).unwrap_or(folder);
        let home = or_current(home);
        let missing = home.ancestors().take_while(|path| !path.as_os_str().is_empty() && !path.exists());
        let made = MadeFolders(missing.map(Path::to_owned).collect());
        fs::create_dir_all(home).map_err(unwritable(folder))?;
        sweep(home);
        let (draft, _claim) = claim(|| draft_builder().tempdir_in(home)).map_err(unwritable(folder))?;
        // The draft itself is private to its owner, so it could not become the destination.
        fs::create_dir(draft.path().join(NEW)).map_err(unwritable(folder))?;
        Ok(Self { folder: folder.to_owned(), draft, _claim, made })
    }

    pub fn destination(&self) -> &Path {
        &self.folder
    }

    /// Where to write the files that are to go into `subfolder`, or with an empty name into the folder itself.
    pub fn waiting_room(&self, subfolder: &str) -> Result<PathBuf> {
        let room = self.draft.path().join(NEW).join(subfolder);
        if !subfolder.is_empty() {
            fs::create_dir(&room).map_err(unwritable(&self.folder))?;
        }
        Ok(room)
    }

    /// Moves everything into place. With `may_remove`, unchanged leftovers of the jobs that it makes anew go.
    pub fn commit(mut self, may_remove: Option<MayRemove<'_>>, control: &Control) -> Result<Leftovers> {
        control.check()?;
        let exists = || self.folder.symlink_metadata().is_ok();
        let leftovers = match (!exists()).then(|| fs::rename(self.draft.path().join(NEW), &self.folder)) {
            Some(Ok(())) => Leftovers::default(),
            // Unless another job has just made the folder.
            Some(Err(cause)) if !exists() => return Err(unwritable(&self.folder)(cause)),
            _ => arrive(self.draft.path(), &self.folder, may_remove, control)?,
        };
        self.made.0.clear();
        Ok(leftovers)
    }
}

fn or_current(folder: &Path) -> &Path {
    if folder == "" { Path::new(".") } else { folder }
}

/// The folders that did not exist before, innermost first.
struct MadeFolders(Vec<PathBuf>);

impl Drop for MadeFolders {
    fn drop(&mut self) {
        self.0.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_made_for_nothing_are_removed() {
        let folder = TempDir::new().unwrap();
        drop(Staging::new(&folder.path().join("a/b")).unwrap());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}
