//! The files that properties name. Art from many folders ends up in one map, so each is given as an asset path.

use std::collections::BTreeMap;

/// Where an asset path came from.
#[derive(Clone)]
pub(crate) struct FileLink {
    /// The property's value in its file.
    pub written: String,
    /// The asset path of that file; empty for the config.
    pub named_in: String,
}

/// By asset path, the first property that named it.
pub(crate) type FileLinks = BTreeMap<String, FileLink>;
