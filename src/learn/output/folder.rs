//! Writes learned art into its folder, and leaves what was corrected there as it is.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path};

use crate::error::{Code, Error, Result, Warning};
use crate::output::Checksum;
use crate::replace::{folder_of, replace_file};

/// It has the checksums of what was written, by which corrections are told.
const LEDGER: &str = ".tilewright-learned";

/// Each file with what it may hold as written: one checksum, or two while it is being replaced.
type Ledger = BTreeMap<String, Vec<Checksum>>;

pub(in super::super) fn write_to(folder: &Path, files: &BTreeMap<String, Vec<u8>>) -> Result<Vec<Warning>> {
    let old = read_ledger(folder)?;
    let found = |name: &str| match fs::read(folder.join(name)) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        bytes => {
            bytes.map(|bytes| Some(Checksum::of(&bytes))).map_err(|cause| Error::unwritable(&folder.join(name), cause))
        }
    };
    let is_corrected = |name: &String, there: &Option<Checksum>, new: &Option<Checksum>| {
        there.is_some() && there != new && !old.get(name).into_iter().flatten().any(|own| there.as_ref() == Some(own))
    };
    let mut files: BTreeMap<String, &[u8]> = files.iter().map(|(name, bytes)| (name.clone(), &bytes[..])).collect();
    for (name, bytes) in files.clone() {
        let new = Checksum::of(bytes);
        if old.get(&name).is_none_or(|own| !own.contains(&new)) && is_corrected(&name, &found(&name)?, &Some(new)) {
            files.insert(beside(&name), bytes);
        }
    }
    let (mut ledger, mut to_write, mut stale, mut warnings) = (Ledger::new(), Vec::new(), Vec::new(), Vec::new());
    let mut has_corrections = false;
    for name in files.keys().chain(old.keys().filter(|name| !files.contains_key(*name))) {
        let (there, new) = (found(name)?, files.get(name).map(|bytes| Checksum::of(bytes)));
        let written = old.get(name).cloned().unwrap_or_default();
        if is_corrected(name, &there, &new) {
            has_corrections = true;
            let more = files.contains_key(&beside(name)).then(|| {
                format!("; what is learned now differs and is in {}, and the other files go with that", beside(name))
            });
            let more = more.unwrap_or_default();
            warnings.push(Warning::new(Code::CorrectionKept, format!("{name} was changed by hand, and is kept{more}")));
            ledger.insert(name.clone(), written);
        } else if new.is_some() {
            to_write.extend((there != new).then_some(name));
            ledger.insert(name.clone(), new.into_iter().chain(there).collect());
        } else if there.is_some() {
            stale.push(name);
            ledger.insert(name.clone(), written);
        }
    }
    // The ledger goes first, so that a run which is cut short leaves no file that seems to be a correction.
    write(folder, LEDGER, &text_of(&ledger))?;
    for name in to_write {
        write(folder, name, files[name])?;
    }
    // A corrected file may still name them.
    for name in stale.into_iter().filter(|_| !has_corrections) {
        fs::remove_file(folder.join(name)).map_err(|cause| Error::unwritable(&folder.join(name), cause))?;
        ledger.remove(name);
    }
    ledger.values_mut().for_each(|checksums| checksums.truncate(1));
    write(folder, LEDGER, &text_of(&ledger)).map(|()| warnings)
}

/// Where what is learned goes if the file `name` was corrected.
fn beside(name: &str) -> String {
    name.rsplit_once('.').map_or(format!("{name}.new"), |(stem, ending)| format!("{stem}.new.{ending}"))
}

fn read_ledger(folder: &Path) -> Result<Ledger> {
    let refusal = |message: &str| {
        Error::invalid(Code::FileExists, message)
            .in_file(folder.display().to_string())
            .with_hint("choose a new or an empty folder")
    };
    match fs::read(folder.join(LEDGER)) {
        Ok(bytes) => {
            let is_inside =
                |name: &String| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
            let ledger = serde_json::from_slice::<Ledger>(&bytes).ok().filter(|ledger| ledger.keys().all(is_inside));
            ledger.ok_or_else(|| refusal("its record of what was learned is damaged, so corrections cannot be told"))
        }
        Err(_) if !folder.exists() || fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none()) => {
            Ok(Ledger::new())
        }
        Err(_) => Err(refusal("this holds other work than learned art, so nothing was written")),
    }
}

fn text_of(ledger: &Ledger) -> Vec<u8> {
    format!("{:#}\n", serde_json::json!(ledger)).into_bytes()
}

fn write(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    let file = folder.join(name);
    let written =
        fs::create_dir_all(folder_of(&file)).and_then(|()| replace_file(&file, |draft| draft.write_all(bytes)));
    written.map_err(|cause| Error::unwritable(&file, cause))
}
