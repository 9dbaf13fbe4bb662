//! The art and presets of `elements/`, embedded in the program.

use include_dir::{Dir, include_dir};

static ELEMENTS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/elements");

pub(crate) struct BuiltIn;

impl BuiltIn {
    pub fn file(path: &str) -> Option<&'static [u8]> {
        ELEMENTS.get_file(path).map(include_dir::File::contents)
    }

    /// The names of the presets, which are the configs at the top of the folder, in name order.
    pub fn presets() -> Vec<&'static str> {
        let mut names: Vec<_> =
            ELEMENTS.files().filter_map(|file| file.path().to_str()?.strip_suffix(".json")).collect();
        names.sort_unstable();
        names
    }
}
