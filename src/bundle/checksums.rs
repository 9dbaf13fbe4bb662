//! The checksums that the manifest lists. Each is noted when its file is encoded, so that none is encoded twice for it.

use std::collections::BTreeMap;
use std::io;

use super::{Bundle, Content};
use crate::control::Control;
use crate::error::Result;
use crate::gather::Gather;
use crate::output::{Checksum, Summing};

impl Bundle {
    pub(super) fn note_checksum(&self, position: usize, bytes: &[u8]) -> &Checksum {
        self.checksums[position].get_or_init(|| Checksum::of(bytes))
    }

    /// Of every file but the manifest.
    pub(super) fn all_checksums(&self, control: &Control) -> Result<BTreeMap<&str, &Checksum>> {
        let files = self.files.iter().enumerate().filter(|(_, (_, content))| !matches!(content, Content::Manifest));
        files.map(|(position, (name, _))| Ok((name.as_str(), self.checksum(position, control)?))).try_gather()
    }

    fn checksum(&self, position: usize, control: &Control) -> Result<&Checksum> {
        if let Some(checksum) = self.checksums[position].get() {
            return Ok(checksum);
        }
        let content = self.files[position].1;
        if let Content::Map(index) = content {
            let mut out = Summing::new(control.watch_writes(io::sink()));
            // Should this fail, so will the file, and with the right error.
            if self.write_map(index, &mut out).is_ok() {
                return Ok(self.checksums[position].get_or_init(|| out.checksum()));
            }
        }
        Ok(self.note_checksum(position, &self.bytes(content, control)?))
    }
}
