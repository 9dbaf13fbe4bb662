//! What `generate` is asked to make, and where.

use std::path::Path;

use crate::cli::inputs::Inputs;
use crate::config::Config;
use crate::generator::Generator;
use crate::options::Options;

/// All that one run needs, whether of one seed or many.
pub(super) struct WorkOrder<'a> {
    pub generator: Generator,
    pub config: &'a Config,
    pub options: Options,
    pub inputs: Inputs,
    pub folder: &'a Path,
}
