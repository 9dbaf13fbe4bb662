//! The one tileset of a pack, with its picture.

use std::sync::Arc;

use crate::error::Result;
use crate::format::{Image, Tileset};

/// A tileset and its picture, which is drawn and encoded only when it is first asked for.
#[derive(Debug)]
pub(crate) struct Sheet {
    /// Its `name` is the same whenever the art is, and its image is a bare file name.
    pub tileset: Arc<Tileset>,
    /// The sheet is the file given as `tileSheetPath`, so it keeps its file name for every target.
    pub is_copied: bool,
}

impl Sheet {
    pub fn image(&self) -> Result<Arc<Image>> {
        todo!()
    }

    pub fn png(&self) -> Result<&[u8]> {
        todo!()
    }
}
