//! A config named on the command line, and the folders that it implies.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::assets::{path, read_error};
use crate::config::Config;
use crate::error::Result;
use crate::limits::{Limits, within};

/// A config with the place that it came from.
#[derive(Default)]
pub(super) struct ConfigFile {
    pub config: Config,
    /// Absent for standard input, and for a config made of flags alone.
    pub path: Option<PathBuf>,
}

impl ConfigFile {
    /// Reads the file at `path`, or standard input for `-`.
    pub fn read(path: &Path) -> Result<Self> {
        if path == "-" {
            let config = parse(Ok(io::stdin())).map_err(|error| error.in_file("standard input"))?;
            return Ok(Self { config, path: None });
        }
        let config = parse(File::open(path)).map_err(|error| error.in_file(path.display().to_string()))?;
        Ok(Self { config, path: Some(path.to_owned()) })
    }

    /// Where the files that the config names are found.
    pub fn assets_folder(&self) -> PathBuf {
        let own = self.own_folder();
        self.folder_at("rootFolder").unwrap_or_else(|| if own == "" { ".".into() } else { own.to_owned() })
    }

    /// Where maps go unless `--out` says otherwise.
    pub fn output_folder(&self) -> PathBuf {
        self.folder_at("generatedFolder")
            .unwrap_or_else(|| self.folder_at("rootFolder").unwrap_or_default().join("generated"))
    }

    /// A value of the wrong type counts as absent here; checking the config reports it.
    fn folder_at(&self, key: &str) -> Option<PathBuf> {
        let folder = self.config.get(key)?.as_str().filter(|folder| !folder.is_empty())?;
        let folder = self.own_folder().join(path::normalise(folder));
        Some(if folder == Path::new("") { ".".into() } else { folder })
    }

    fn own_folder(&self) -> &Path {
        self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""))
    }
}

fn parse(source: io::Result<impl Read>) -> Result<Config> {
    let most_bytes = Limits::default().file_bytes;
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(most_bytes + 1).read_to_end(&mut bytes))
        .map_err(|cause| read_error(&cause))?;
    within("bytes", bytes.len() as u64, most_bytes)?;
    Config::from_json(bytes)
}
