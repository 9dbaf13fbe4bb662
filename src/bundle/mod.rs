//! The named files that a job yields.

mod staging;

use std::borrow::Cow;
use std::path::Path;

pub(crate) use staging::Staging;

use crate::error::{Result, Warning};

/// The files of one job. Each is encoded only when it is asked for.
#[derive(Debug)]
pub struct Bundle {}

impl Bundle {
    /// The seed that was used; none in a player's view of a board, which must not reveal it.
    pub fn seed(&self) -> Option<u64> {
        todo!()
    }

    /// What was skipped or guessed.
    pub fn warnings(&self) -> &[Warning] {
        todo!()
    }

    /// The bare names of all files. The first is the map on which play starts.
    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        std::iter::empty()
    }

    /// The names of the maps, the first being the one on which play starts.
    pub fn map_names(&self) -> impl Iterator<Item = &str> {
        std::iter::empty()
    }

    /// The bytes of one file.
    pub fn file(&self, _name: &str) -> Result<Cow<'_, [u8]>> {
        todo!()
    }

    /// The bytes of the map on which play starts.
    pub fn first_map(&self) -> Result<Vec<u8>> {
        todo!()
    }

    /// A PNG picture of the map called `name`.
    pub fn picture(&self, _name: &str) -> Result<Vec<u8>> {
        todo!()
    }

    /// Writes all files into `folder`, which is made if need be. On failure the folder is left as it was.
    pub fn write_to(&self, _folder: impl AsRef<Path>) -> Result<()> {
        todo!()
    }
}
