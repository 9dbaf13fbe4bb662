//! Writes bundles into a folder all at once or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tempfile::TempDir;

use super::{Bundle, Content};
use crate::control::Control;
use crate::error::{Error, Result};

/// Up to this many files are written faster than threads are started.
const FEW_FILES: usize = 4;

/// Files that wait in a hidden folder: inside their destination, or beside it if that is yet to be made.
/// Dropped without [`Staging::commit`], it leaves no trace.
pub(crate) struct Staging {
    folder: PathBuf,
    // Fields are dropped in order, and the folders can go only once they are empty.
    hidden: TempDir,
    made: MadeFolders,
}

impl Staging {
    pub fn new(folder: &Path) -> Result<Self> {
        let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        let is_new = folder.file_name().is_some() && folder.symlink_metadata().is_err();
        let home = folder.parent().filter(|_| is_new).unwrap_or(folder);
        let missing = home.ancestors().take_while(|path| !path.as_os_str().is_empty() && !path.exists());
        let made = MadeFolders(missing.map(Path::to_owned).collect());
        let hidden = fs::create_dir_all(home).and_then(|()| TempDir::with_prefix_in(".tilewright-", home));
        Ok(Self { hidden: hidden.map_err(unwritable(folder))?, folder: folder.to_owned(), made })
    }

    /// The hidden folder itself is private to its owner, so it could not become the destination.
    fn waiting(&self) -> PathBuf {
        self.hidden.path().join("new")
    }

    /// Writes the files that are to go into `subfolder`, or with an empty name into the folder itself.
    pub fn stage(&self, subfolder: &str, bundle: &Bundle) -> Result<()> {
        let waiting = self.waiting().join(subfolder);
        fs::create_dir_all(&waiting).map_err(unwritable(&self.folder))?;
        let write = |(name, content): &(String, Content)| {
            let written = match *content {
                // A map can be far larger as text than in memory, so it is streamed.
                Content::Map(index) => File::create(waiting.join(name)).and_then(|file| {
                    let mut out = BufWriter::with_capacity(64 << 10, file);
                    bundle.write_map(index, &mut out).and_then(|()| out.flush())
                }),
                other => fs::write(waiting.join(name), bundle.bytes(other, &Control::default())?),
            };
            written.map_err(unwritable(&self.folder.join(subfolder).join(name)))
        };
        if bundle.files.len() <= FEW_FILES {
            return bundle.files.iter().try_for_each(write);
        }
        bundle.files.par_iter().map(write).find_first(Result::is_err).unwrap_or(Ok(()))
    }

    /// Moves everything into place. If any move fails, the earlier ones are undone.
    pub fn commit(mut self) -> Result<()> {
        let mut moves = Moves { folder: &self.folder, replaced: None, done: Vec::new() };
        let outcome = match self.folder.symlink_metadata() {
            Ok(_) => moves.merge(&self.waiting(), &self.folder),
            Err(_) => fs::rename(self.waiting(), &self.folder).map_err(unwritable(&self.folder)),
        };
        if outcome.is_ok() {
            self.made.0.clear();
        } else {
            // There is nothing better to do about a move that cannot be undone than to go on with the others.
            moves.done.iter().rev().for_each(|(from, to)| drop(fs::rename(to, from)));
        }
        outcome
    }
}

/// The folders that did not exist before, innermost first.
struct MadeFolders(Vec<PathBuf>);

impl Drop for MadeFolders {
    fn drop(&mut self) {
        self.0.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

struct Moves<'a> {
    folder: &'a Path,
    /// Holds the files that are being replaced, until all moves have succeeded.
    replaced: Option<TempDir>,
    done: Vec<(PathBuf, PathBuf)>,
}

impl Moves<'_> {
    fn merge(&mut self, from: &Path, into: &Path) -> Result<()> {
        let entries = fs::read_dir(from).and_then(Iterator::collect::<io::Result<Vec<_>>>).map_err(unwritable(into))?;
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

    fn replace(&mut self, source: PathBuf, target: &Path, is_folder: bool) -> io::Result<()> {
        match target.symlink_metadata() {
            Ok(old) if old.is_dir() => return Err(io::Error::other("a folder has this name")),
            Ok(_) if is_folder => return Err(io::Error::other("a file has this name")),
            Ok(_) => {
                let replaced =
                    self.replaced.take().map_or_else(|| TempDir::with_prefix_in(".tilewright-", self.folder), Ok)?;
                let aside = self.replaced.insert(replaced).path().join(self.done.len().to_string());
                self.rename(target.to_owned(), aside)?;
            }
            Err(_) => {}
        }
        self.rename(source, target.to_owned())
    }

    fn rename(&mut self, from: PathBuf, to: PathBuf) -> io::Result<()> {
        fs::rename(&from, &to).map(|()| self.done.push((from, to)))
    }
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Error + use<> {
    let path = path.to_owned();
    move |cause| Error::unwritable(&path, cause)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Config, Generator};

    fn names(folder: &Path) -> Vec<String> {
        let mut names: Vec<_> =
            fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn a_move_that_fails_undoes_the_others() {
        let (folder, bundle) =
            (TempDir::new().unwrap(), Generator::new().generate(&Config::preset("dungeon")).unwrap());
        fs::write(folder.path().join("dungeon.json"), "mine").unwrap();
        fs::create_dir(folder.path().join("manifest.json")).unwrap();
        assert_eq!(bundle.write_to(folder.path()).unwrap_err().kind(), crate::ErrorKind::Io);
        assert_eq!(names(folder.path()), ["dungeon.json", "manifest.json"]);
        assert_eq!(fs::read(folder.path().join("dungeon.json")).unwrap(), b"mine");
    }

    #[test]
    fn folders_made_for_nothing_are_removed() {
        let folder = TempDir::new().unwrap();
        drop(Staging::new(&folder.path().join("a/b")).unwrap());
        assert_eq!(names(folder.path()), [""; 0]);
    }
}
