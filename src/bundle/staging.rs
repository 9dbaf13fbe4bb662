//! Writes bundles into a folder all at once or not at all.

use std::path::Path;

use super::Bundle;
use crate::error::Result;

pub(crate) struct Staging {}

impl Staging {
    pub fn new(_folder: &Path) -> Result<Self> {
        todo!()
    }

    pub fn stage(&self, _subfolder: &str, _bundle: &Bundle) -> Result<()> {
        todo!()
    }

    pub fn commit(self) -> Result<()> {
        todo!()
    }
}
