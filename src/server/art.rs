//! The files that a request may read: its own uploads, then the assets folder, and nothing else.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::assets::{Assets, Folder, Memory, Recorder, Versions, read_error};
use crate::bundle::Bundle;
use crate::config::Config;
use crate::error::Result;
use crate::generator::Generator;
use crate::limits::Limits;
use crate::options::Options;

/// A bundle, with the versions of the files that it was made from.
pub(super) struct FinishedJob {
    pub bundle: Bundle,
    pub sources: Versions,
}

pub(super) struct ServedArt {
    root: Option<PathBuf>,
    pub limits: Limits,
    /// For requests without uploads.
    shared: Generator,
}

impl ServedArt {
    pub fn open(root: Option<&Path>, limits: Limits, cache_bytes: usize) -> Result<Self> {
        if let Some(root) = root {
            root.read_dir().map_err(|cause| {
                read_error(&cause).in_file(root.display().to_string()).with_hint("--assets takes a folder that exists")
            })?;
        }
        let shared = generator(Layered::new(root, BTreeMap::new()), limits).cache_bytes(cache_bytes);
        Ok(Self { root: root.map(Path::to_owned), limits, shared })
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    pub fn files(&self, uploads: BTreeMap<String, Vec<u8>>) -> Layered {
        Layered::new(self.root(), uploads)
    }

    pub fn generate(&self, config: &Config, uploads: BTreeMap<String, Vec<u8>>, options: &Options) -> Result<Bundle> {
        if uploads.is_empty() {
            return self.shared.generate_with(config, options);
        }
        // Art prepared from an upload belongs to one client, and so stays out of the shared cache.
        generator(self.files(uploads), self.limits).generate_with(config, options)
    }

    /// Also notes what the result depends on.
    pub fn generate_to_keep(&self, config: &Config, options: &Options) -> Result<FinishedJob> {
        let files = self.files(BTreeMap::new());
        let recorder = Recorder::new(&files);
        let bundle = self.shared.generate_from(&recorder, config, options)?;
        Ok(FinishedJob { bundle, sources: recorder.finish() })
    }

    pub fn is_unchanged_for(&self, job: &FinishedJob) -> bool {
        job.sources.are_current(&self.files(BTreeMap::new()))
    }
}

fn generator(files: Layered, limits: Limits) -> Generator {
    let has_folder = files.folder.is_some();
    let generator = Generator::with_assets(files).limits(limits);
    if has_folder { generator.presets_from_assets() } else { generator }
}

pub(super) struct Layered {
    uploads: Memory,
    folder: Option<Folder>,
}

impl Layered {
    fn new(root: Option<&Path>, uploads: BTreeMap<String, Vec<u8>>) -> Self {
        let uploads = uploads.into_iter().fold(Memory::new(), |memory, (path, bytes)| memory.with(&path, bytes));
        Self { uploads, folder: root.map(Folder::confined) }
    }
}

impl Assets for Layered {
    fn read(&self, path: &str, most_bytes: u64) -> io::Result<Cow<'_, [u8]>> {
        let uploaded = self.uploads.read(path, most_bytes);
        match &self.folder {
            Some(folder) if uploaded.is_err() => folder.read(path, most_bytes),
            _ => uploaded,
        }
    }

    /// What a client wrote, in an upload or a config, must not fetch it any file of the assets folder.
    fn may_hand_out(&self, path: &str, named_in: &str) -> bool {
        let is_uploaded = |file| self.uploads.read(file, 0).is_ok();
        is_uploaded(path) || !(named_in.is_empty() || is_uploaded(named_in))
    }

    /// Uploads never change, and no cache outlives them.
    fn version(&self, path: &str) -> u64 {
        self.folder.as_ref().map_or(0, |folder| folder.version(path))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_art_of_the_assets_folder_hands_out_files_of_that_folder() {
        let folder = tempfile::TempDir::new().unwrap();
        let named = ["theirs.txt", "mine.txt"].map(|file| json!({"name": file, "type": "file", "value": file}));
        let layers = json!([{"name": "base", "width": 1, "height": 1, "data": [1], "properties": named}]);
        let element = json!({"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": layers}).to_string();
        std::fs::write(folder.path().join("served.tmj"), &element).unwrap();
        std::fs::write(folder.path().join("theirs.txt"), "").unwrap();
        let art = ServedArt::open(Some(folder.path()), Limits::default(), 0).unwrap();
        let texts = |key: &str, value: serde_json::Value| {
            let keys = json!({"layout": "overworld", "tilesets": ["builtin:tilesets/outdoor.tsj"], "groundTile": 1, key: {"a": value}});
            let config = Config::from_json(keys.to_string()).unwrap().with("elementsQuantity.a", 1);
            let uploads = [("sent.tmj".to_owned(), element.clone().into()), ("mine.txt".to_owned(), Vec::new())];
            let bundle = art.generate(&config, uploads.into(), &Options::new()).unwrap();
            bundle
                .file_names()
                .filter_map(|name| Some(name.strip_suffix("-00000000.txt")?.to_owned()))
                .collect::<Vec<_>>()
        };
        assert_eq!(texts("layerElementsFiles", json!("served.tmj")), ["theirs", "mine"]);
        assert_eq!(texts("layerElementsFiles", json!("sent.tmj")), ["mine"]);
        assert_eq!(texts("layerElements", layers), ["mine"]);
    }
}
