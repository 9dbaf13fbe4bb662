//! Are the maps of a folder those of the jobs that its manifest tells of?

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::fault::{Fault, Findings};
use crate::assets::path;
use crate::conventions;
use crate::error::Code;
use crate::format::Map;
use crate::gather::Gather;
use crate::output::{History, Job, MANIFEST, is_arriving};

/// `maps` are by their file's name. An edited map keeps its seed, so only that is compared and not the bytes.
pub(super) fn check(folder: &Path, maps: &[(String, Map)], findings: &mut [Findings]) {
    if let Some(first) = findings.first_mut().filter(|_| is_arriving(folder)) {
        let message = "a job has moved only some of its files into this folder; if it was killed, run it again";
        first.add(Fault::new(Code::MixedJobs, message));
    }
    let history = History::of(&folder.join("."));
    let Some(last) = history.last() else { return };
    let seeds: BTreeMap<&String, &str> =
        maps.iter().filter_map(|(file, map)| Some((file, map.properties.text(conventions::SEED)?))).gather();
    let mut by_name: BTreeMap<String, &mut Findings> = findings.iter_mut().map(|own| (own.map.clone(), own)).gather();

    for job in history.standing() {
        let Some(seed) = job.seed.as_deref() else { continue };
        let present = job.maps.iter().filter_map(|file| Some((file, *seeds.get(file)?)));
        let (own, foreign): (Vec<_>, Vec<_>) = present.partition(|&(_, found)| found == seed);
        // An earlier job that was replaced as a whole has left nothing to be mixed with.
        let is_last = std::ptr::eq(job, last);
        for (file, found) in foreign.into_iter().filter(|_| is_last || !own.is_empty()) {
            let others = if is_last { MANIFEST } else { own[0].0 };
            let message = format!("this map is of seed {found}, but {others} is of seed {seed}; generate them again");
            by_name.entry(path::file_stem(file).into()).and_modify(|own| own.add(Fault::new(Code::MixedJobs, message)));
        }
    }

    for file in history.of_other_worlds().flat_map(Job::remaining_maps) {
        let message = "this map is of an endless world with another config or seed; generate with --clean";
        by_name.entry(path::file_stem(file).into()).and_modify(|own| own.add(Fault::new(Code::MixedJobs, message)));
    }

    let listed: BTreeSet<&String> = history.standing().flat_map(|job| &job.maps).gather();
    for file in seeds.keys().filter(|file| !listed.contains(*file)) {
        if let Some(own) = by_name.get_mut(path::file_stem(file)).filter(|own| own.has(Code::NoArrival)) {
            let message = "no job of this folder lists this map, so it seems left over from an earlier one; \
                           delete it, or generate with --clean";
            own.add(Fault::new(Code::MixedJobs, message));
        }
    }
}
