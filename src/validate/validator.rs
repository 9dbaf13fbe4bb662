//! Validates maps from anywhere: files, folders or bytes.

use std::fmt;
use std::path::{Path, PathBuf};

use super::expected::Expected;
use super::fault::{Fault, Findings};
use super::folders::{Batch, batches, no_maps};
use super::inspection::inspect;
use super::report::Report;
use super::survey::Survey;
use super::{Subject, evidence, jobs};
use crate::assets::{Assets, Files, Folder, Memory, embedded, path};
use crate::config::Config;
use crate::control::Control;
use crate::error::{Code, ErrorKind, Result};
use crate::format::{Map, Reader, decode_text, read_map_leniently};
use crate::limits::{Limits, within};

/// Checks any finished map, such as one that was edited in Tiled or made by another tool.
///
/// ```no_run
/// let report = tilewright::Validator::new().check_paths(["generated"])?;
/// report.faults.iter().for_each(|fault| println!("{fault}"));
/// # Ok::<(), tilewright::Error>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Validator {
    limits: Limits,
    control: Control,
    config: Option<(Config, Box<dyn Assets>)>,
}

impl Validator {
    /// A validator that knows nothing but the maps.
    pub fn new() -> Self {
        Self::default()
    }

    /// Refuses files that go past `limits`.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Ends a check early when `control` says so.
    #[cfg(feature = "server")]
    pub(crate) fn controlled(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Also holds the maps to what `config` asks for. The files that it names are found in `assets`.
    pub fn config(self, config: Config, assets: impl Assets + 'static) -> Self {
        Self { config: Some((config, Box::new(assets))), ..self }
    }

    /// Checks map files, and the maps in folders. A map's name is that of its file without the extension.
    ///
    /// The maps of one folder are checked together. A door to a map that is not among them is a fault only if the
    /// whole folder was given. With several folders, the report puts the folder before each name.
    ///
    /// # Errors
    ///
    /// If a named file is not a readable map, a folder holds no maps, or the config is wrong.
    pub fn check_paths(&self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Report> {
        let paths: Vec<PathBuf> = paths.into_iter().map(|path| path.as_ref().to_owned()).collect();
        let (batches, expected) = (batches(&paths)?, self.expected()?);
        let (mut findings, disk) = (Vec::new(), Shelf { assets: &Folder::new(""), is_disk: true });
        for batch in &batches {
            let found = self.check_batch(batch, disk, expected.as_ref())?;
            let folder = (batches.len() > 1).then_some(&batch.folder);
            findings.extend(found.into_iter().map(|found| found.in_folder(folder)));
        }
        match batches.first() {
            Some(batch) if findings.is_empty() => Err(no_maps(&batch.folder)),
            _ => Ok(Report::new(findings)),
        }
    }

    /// Checks one map, given as the bytes of a JSON or TMX file. It reads none of the files that the map names.
    ///
    /// # Errors
    ///
    /// If the bytes are not a readable map, or the config is wrong.
    pub fn check_bytes(&self, name: &str, bytes: &[u8]) -> Result<Report> {
        let (assets, expected) = (Memory::new().with("map", bytes), self.expected()?);
        let files = Files { assets: &assets, limits: &self.limits };
        let map = Reader::new(files).until(&self.control).map_leniently("map")?;
        Ok(Report::new(inspect(
            &[Subject { name, map: &map, claims: None }],
            false,
            &self.control,
            |survey, findings| {
                for source in map.tilesets.iter().filter(|used| used.missing().is_some()).flat_map(|used| &used.source)
                {
                    findings.not_checked(format!("the tiles of \"{source}\", as that tileset was not given"));
                }
                check_tiles(survey, expected.as_ref(), files, findings)
            },
        )?))
    }

    /// Checks the maps among `names`, which are all that a folder of `assets` holds; or else exactly the maps `names`.
    #[cfg(feature = "javascript")]
    pub(crate) fn check_assets(&self, assets: &dyn Assets, names: &[String], is_the_folder: bool) -> Result<Report> {
        let batch = Batch::of(names, is_the_folder);
        let findings = self.check_batch(&batch, Shelf { assets, is_disk: false }, self.expected()?.as_ref())?;
        if findings.is_empty() { Err(no_maps(&batch.folder)) } else { Ok(Report::new(findings)) }
    }

    fn expected(&self) -> Result<Option<Expected>> {
        let Some((config, assets)) = &self.config else { return Ok(None) };
        Expected::of(config, Files { assets: assets.as_ref(), limits: &self.limits }).map(Some)
    }

    fn check_batch(&self, batch: &Batch, shelf: Shelf<'_>, expected: Option<&Expected>) -> Result<Vec<Findings>> {
        let files = Files { assets: shelf.assets, limits: &self.limits };
        let (mut maps, mut unreadable) = (Vec::<(String, Map)>::new(), Vec::new());
        let (mut cells, mut layer_cells) = (0, 0);
        for file in batch.named.union(&batch.found) {
            let (is_named, file) = (batch.named.contains(file), file.to_string_lossy());
            let name = path::file_stem(&file);
            match read_map_leniently(files, &file) {
                Ok(map) => {
                    cells += map.size.area() as u64;
                    layer_cells += map.layer_cells();
                    maps.push((path::file_name(&file).to_owned(), map));
                }
                Err(error) if is_named || error.kind() == ErrorKind::Limit => return Err(error),
                // Configs and tilesets are JSON files too.
                Err(error) if error.is(Code::NotATiledFile) && is_other_json(files, &file) => {}
                Err(error) => {
                    let mut findings = Findings::new(name);
                    findings.add(Fault::new(Code::UnreadableMap, error.to_string()));
                    unreadable.push(findings);
                }
            }
            within("maps in one folder", maps.len() as u64, self.limits.maps)?;
            within("cells in the maps of one folder", cells, self.limits.cells)?;
            within("cells times layers in the maps of one folder", layer_cells, self.limits.layer_cells)?;
        }
        let subjects: Vec<_> =
            maps.iter().map(|(file, map)| Subject { name: path::file_stem(file), map, claims: None }).collect();
        let is_complete = !batch.found.is_empty() && unreadable.is_empty();
        unreadable.extend(inspect(&subjects, is_complete, &self.control, |survey, findings| {
            check_files(survey.map, shelf, findings);
            check_tiles(survey, expected, files, findings)
        })?);
        if shelf.is_disk && !batch.found.is_empty() {
            jobs::check(&batch.folder, &maps, &mut unreadable);
        }
        Ok(unreadable)
    }
}

impl fmt::Debug for Validator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Validator").field("limits", &self.limits).finish_non_exhaustive()
    }
}

/// Where the files of a batch are.
#[derive(Clone, Copy)]
struct Shelf<'a> {
    assets: &'a dyn Assets,
    is_disk: bool,
}

impl Shelf<'_> {
    fn has(self, file: &str) -> bool {
        let is_given =
            || if self.is_disk { Path::new(file).is_file() } else { self.assets.read(file, u64::MAX).is_ok() };
        file.starts_with(path::BUILT_IN) || embedded::parts(file).is_some() || is_given()
    }
}

fn is_other_json(files: Files<'_>, file: &str) -> bool {
    let is_json = |bytes: &[u8]| decode_text(bytes).is_ok_and(|text| text.trim_start().starts_with(['{', '[']));
    files.read(file).is_ok_and(|bytes| is_json(&bytes))
}

fn check_tiles(
    survey: &Survey<'_>,
    expected: Option<&Expected>,
    files: Files<'_>,
    findings: &mut Findings,
) -> Result<()> {
    match expected {
        Some(expected) => expected.check(survey, files, findings),
        None => evidence::check(survey, findings),
    }
}

/// The tilesets and pictures of a map are where it says.
fn check_files(map: &Map, shelf: Shelf<'_>, findings: &mut Findings) {
    for used in &map.tilesets {
        findings
            .add_all(used.missing().map(|cause| Fault::new(Code::MissingFile, format!("a tileset is lost: {cause}"))));
        let tileset = &used.tileset;

        let lost = tileset.images().filter(|image| !shelf.has(&path::beside(&tileset.file, &image.source)));
        findings.add_all(lost.map(|image| {
            Fault::new(Code::MissingFile, format!("the picture \"{}\" of \"{}\" is lost", image.source, tileset.name))
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_layers_of_a_folder_count_together() {
        let map = r#"{"width": 2, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": [{"data": [0, 0]}]}"#;
        let folder = tempfile::tempdir().unwrap();
        ["a.json", "b.json"].into_iter().for_each(|file| std::fs::write(folder.path().join(file), map).unwrap());
        let check =
            |layer_cells| Validator::new().limits(Limits { layer_cells, ..Limits::default() }).check_paths([&folder]);
        assert_eq!(check(4).unwrap().maps, ["a", "b"]);
        assert_eq!(check(3).unwrap_err().kind(), ErrorKind::Limit);
    }
}
