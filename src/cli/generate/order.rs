//! What `generate` is asked to make, and where.

use std::path::Path;

use crate::cli::inputs::{Inputs, real_path};
use crate::config::Config;
use crate::error::Result;
use crate::generator::Generator;
use crate::options::Options;
use crate::output::{Leftovers, Staging};

/// All that one run needs, whether of one seed or many.
pub(super) struct WorkOrder<'a> {
    pub generator: Generator,
    pub config: &'a Config,
    pub options: Options,
    pub inputs: Inputs,
    pub folder: &'a Path,
    pub cleans: bool,
}

impl WorkOrder<'_> {
    pub fn commit(&self, staging: Staging) -> Result<Leftovers> {
        let inputs = self.inputs.real_files();
        let is_no_input = |file: &Path| !inputs.contains(&real_path(file));
        staging.commit(self.cleans.then_some(&is_no_input), &self.options.control)
    }
}
