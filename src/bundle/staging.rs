//! Writes a bundle's files where they wait to be moved into their folder.

use std::fs::{self, File};

use rayon::prelude::*;

use super::{Bundle, Content};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::output::{Checksum, Staging, Summing};

/// Up to this many files are written faster than threads are started.
const FEW_FILES: usize = 4;

impl Bundle {
    /// Writes the files that are to go into `subfolder`, or with an empty name into the folder itself.
    pub(crate) fn stage(&self, staging: &Staging, subfolder: &str, control: &Control) -> Result<()> {
        let control = &control.latched();
        let room = staging.waiting_room(subfolder)?;
        let write = |position: usize| {
            control.check()?;
            let (name, content) = &self.files[position];
            let written = match *content {
                // A map can be far larger as text than in memory, so it is streamed.
                Content::Map(index) => File::create(room.join(name)).and_then(|file| {
                    let mut out = Summing::new(control.watch_writes(file));
                    self.write_map(index, &mut out).map(|()| out.checksum())
                }),
                other => {
                    let bytes = self.bytes(other, control)?;
                    fs::write(room.join(name), &bytes).map(|()| Checksum::of(&bytes))
                }
            };
            control.check()?;
            let destination = || staging.destination().join(subfolder).join(name);
            let checksum = written.map_err(|cause| Error::unwritable(&destination(), cause))?;
            self.checksums[position].get_or_init(|| checksum);
            Ok(())
        };
        // The manifest is the last file, and holds the checksums of the others.
        let manifest = self.files.len() - 1;
        if self.files.len() <= FEW_FILES {
            (0..manifest).try_for_each(write)?;
        } else {
            (0..manifest).into_par_iter().map(write).find_first(Result::is_err).unwrap_or(Ok(()))?;
        }
        write(manifest)
    }
}
