//! A folder that jobs are written to: how their files get in, and which job each file there belongs to.

mod arrival;
mod checksum;
mod draft;
mod history;
mod leftovers;
mod moves;
mod staging;

pub(crate) use arrival::is_arriving;
pub(crate) use checksum::{Checksum, Summing};
pub(crate) use draft::{claim, draft_builder, sweep};
pub(crate) use history::{History, Job, MANIFEST};
#[cfg(feature = "cli")]
pub(crate) use leftovers::Leftovers;
pub(crate) use staging::Staging;
