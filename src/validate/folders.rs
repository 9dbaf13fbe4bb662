//! Finds the map files that paths stand for.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::assets::read_error;
use crate::error::{Code, Error, ErrorKind, Result};

const EXTENSIONS: [&str; 3] = ["json", "tmj", "tmx"];
/// The starts of the names of files that lie beside maps: ours, and what the npm generator leaves behind.
const NO_MAPS: [&str; 4] = ["manifest.json", "reldens-import.json", "optimized-", "test-path-finding-grid-"];

/// The files of one folder. Doors name maps of the same folder.
#[derive(Debug, Default)]
pub(super) struct Batch {
    pub folder: PathBuf,
    /// Files that were named, and so must be maps.
    pub named: BTreeSet<PathBuf>,
    /// Files that may be maps.
    pub found: BTreeSet<PathBuf>,
}

#[cfg(feature = "javascript")]
impl Batch {
    /// Of files that are not on a disk.
    pub fn of(names: &[String], is_the_folder: bool) -> Self {
        let files = names.iter().map(PathBuf::from);
        match is_the_folder {
            true => Self { found: files.filter(|file| has_the_name_of_a_map(file)).collect(), ..Self::default() },
            false => Self { named: files.collect(), ..Self::default() },
        }
    }
}

/// A folder that holds no maps itself stands for its subfolders, as `generate --count` makes them.
pub(super) fn batches(paths: &[PathBuf]) -> Result<Vec<Batch>> {
    let mut batches: BTreeMap<PathBuf, Batch> = BTreeMap::new();
    for path in paths {
        let is_folder = fs::metadata(path).map_err(|cause| unreadable(path, &cause))?.is_dir();
        let files = if is_folder { candidates_under(path)? } else { vec![path.clone()] };
        for file in files {
            let folder = file.parent().unwrap_or(Path::new("")).to_owned();
            let real = folder.join(".").canonicalize().unwrap_or_else(|_| folder.clone());
            let batch = batches.entry(real).or_insert_with(|| Batch { folder, ..Batch::default() });
            let file = batch.folder.join(file.file_name().unwrap_or_default());
            if is_folder { &mut batch.found } else { &mut batch.named }.insert(file);
        }
    }
    Ok(batches.into_values().collect())
}

fn candidates_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = list(folder)?;
    let mut files: Vec<PathBuf> = entries.iter().filter(|entry| may_be_map(entry)).cloned().collect();
    if files.is_empty() {
        for subfolder in entries.iter().filter(|entry| entry.is_dir()) {
            files.extend(list(subfolder)?.into_iter().filter(|entry| may_be_map(entry)));
        }
    }
    if files.is_empty() { Err(no_maps(folder)) } else { Ok(files) }
}

pub(super) fn no_maps(folder: &Path) -> Error {
    let error = Error::new(ErrorKind::NotFound, Code::NoMaps, "this folder holds no maps");
    error.in_file(folder.display().to_string()).with_hint("maps are .json, .tmj or .tmx files")
}

fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    entries.map_err(|cause| unreadable(folder, &cause))
}

fn may_be_map(file: &Path) -> bool {
    has_the_name_of_a_map(file) && file.is_file()
}

fn has_the_name_of_a_map(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let extension = file.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        && !NO_MAPS.iter().any(|start| name.starts_with(start))
}

fn unreadable(path: &Path, cause: &std::io::Error) -> Error {
    read_error(cause).in_file(path.display().to_string())
}
