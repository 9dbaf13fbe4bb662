//! Which job each file of a folder belongs to.
//!
//! The manifest tells of the last job. While files of earlier ones remain, a hidden file beside it tells of those.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::checksum::Checksum;
use crate::gather::Gather;

pub(crate) const MANIFEST: &str = "manifest.json";
pub(super) const EARLIER_JOBS: &str = ".tilewright-earlier-jobs";
/// Every job reads and writes the whole record, so the oldest are forgotten.
const MOST_JOBS: usize = 1000;
const MOST_RECORD_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    /// That of all its maps. One that was made into a base map has none.
    pub seed: Option<String>,
    /// The files of its maps, also of those that were replaced.
    pub maps: BTreeSet<String>,
    /// Its files that remain. The first release noted no checksums.
    pub(super) files: BTreeMap<String, Option<Checksum>>,
    /// Whether a later job has made one of its maps anew.
    pub(super) is_superseded: bool,
    /// If it made a window of an endless world.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    endless: Option<World>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct World {
    chunk_name: String,
    world: Checksum,
}

/// What is read of a manifest. Other programs use that name too, and their files lack these keys.
#[derive(Deserialize)]
struct StoredManifest {
    seed: Option<String>,
    #[serde(default, rename = "hasBase")]
    has_base: bool,
    #[serde(rename = "revision")]
    _revision: u32,
    maps: Vec<StoredMap>,
    files: Vec<String>,
    #[serde(default)]
    checksums: BTreeMap<String, Checksum>,
    endless: Option<World>,
}

#[derive(Deserialize)]
struct StoredMap {
    file: String,
}

impl Job {
    /// The one that the manifest in `folder` tells of.
    pub(super) fn last_in(folder: &Path) -> Option<Self> {
        let StoredManifest { seed, has_base, maps, files, mut checksums, endless, .. } = read(&folder.join(MANIFEST))?;
        let files =
            files.into_iter().filter(|name| name != MANIFEST).map(|name| (name.clone(), checksums.remove(&name)));
        let maps = maps.into_iter().map(|map| map.file).collect();
        Some(Self { seed: seed.filter(|_| !has_base), maps, files: files.gather(), is_superseded: false, endless })
    }

    /// Whether the chunks of both are of one world; none unless they are named alike.
    pub fn has_world_of(&self, other: &Self) -> Option<bool> {
        let (own, other) = (self.endless.as_ref()?, other.endless.as_ref()?);
        (own.chunk_name == other.chunk_name).then(|| own.world == other.world)
    }

    /// Its maps that are still in the folder.
    pub fn remaining_maps(&self) -> impl Iterator<Item = &String> {
        self.maps.iter().filter(|map| self.files.contains_key(*map))
    }

    /// The same seed in another format is a second copy, and not a new version. Windows of one world add up.
    pub(super) fn supersedes(&self, earlier: &Self) -> bool {
        if let Some(is_same_world) = self.has_world_of(earlier) {
            return !is_same_world;
        }
        let in_either_format = |map: &String| {
            let stem = map.rsplit_once('.').map_or("", |(stem, _)| stem);
            ["json", "tmx"].iter().any(|extension| self.maps.contains(&format!("{stem}.{extension}")))
        };
        !self.maps.is_disjoint(&earlier.maps) || self.seed != earlier.seed && earlier.maps.iter().any(in_either_format)
    }
}

/// Whether `file` is one that `maps` may name, such as a sheet. Several jobs may have the same.
pub(super) fn is_art(file: &str, maps: &BTreeSet<String>) -> bool {
    !(maps.contains(file)
        || file == "reldens-import.json"
        || file.ends_with(".world")
        || file.ends_with(".preview.png"))
}

/// The jobs that have files in a folder, the oldest first.
pub(crate) struct History {
    pub(super) jobs: Vec<Job>,
    has_manifest: bool,
}

impl History {
    /// A record that cannot be read counts as absent: then nothing is known to be ours, and so nothing is removed.
    pub fn of(folder: &Path) -> Self {
        let mut history = Self { jobs: read(&folder.join(EARLIER_JOBS)).unwrap_or_default(), has_manifest: false };
        if let Some(last) = Job::last_in(folder) {
            history.make_way_for(&last);
            history.jobs.push(last);
            history.has_manifest = true;
        }
        if !history.jobs.is_empty() {
            // Only names that the folder lists are kept, so a record cannot point anywhere else.
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
            let present: BTreeSet<String> = files.filter_map(|entry| entry.file_name().into_string().ok()).gather();
            history.jobs.iter_mut().for_each(|job| job.files.retain(|name, _| present.contains(name)));
        }
        history
    }

    /// The jobs that no later one has made anew.
    pub fn standing(&self) -> impl Iterator<Item = &Job> {
        self.jobs.iter().filter(|job| !job.is_superseded)
    }

    /// Those whose chunks are named like the last job's, but are of another world.
    pub fn of_other_worlds(&self) -> impl Iterator<Item = &Job> {
        self.jobs.iter().filter(|job| self.last().and_then(|last| last.has_world_of(job)) == Some(false))
    }

    /// The job of the manifest.
    pub fn last(&self) -> Option<&Job> {
        self.jobs.last().filter(|_| self.has_manifest)
    }

    /// Notes what becomes of these jobs once the files of `new` are in the folder.
    pub(super) fn make_way_for(&mut self, new: &Job) {
        for job in &mut self.jobs {
            job.is_superseded |= new.supersedes(job);
            let may_share = |name: &str| !job.is_superseded && is_art(name, &job.maps);
            job.files.retain(|name, _| !new.files.contains_key(name) || may_share(name));
        }
    }

    /// The content of the record of earlier jobs; none if there is nothing to remember.
    pub(super) fn into_record(mut self) -> Option<Vec<u8>> {
        let has_maps = |job: &Job| job.maps.iter().any(|map| job.files.contains_key(map));
        self.jobs.retain(|job| if job.is_superseded { !job.files.is_empty() } else { has_maps(job) });
        let recent = &self.jobs[self.jobs.len().saturating_sub(MOST_JOBS)..];
        serde_json::to_vec(recent).ok().filter(|_| !recent.is_empty())
    }
}

fn read<T: DeserializeOwned>(file: &Path) -> Option<T> {
    fs::metadata(file).ok().filter(|metadata| metadata.is_file() && metadata.len() <= MOST_RECORD_BYTES)?;
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}
