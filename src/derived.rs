//! Keeps the files that are derived from the code current: the schemas, and the pages of keys and codes.

use std::path::Path;
use std::{env, fs};

/// Fails unless the project's `file` holds `text`. `TILEWRIGHT_BLESS=1` writes it first.
pub(crate) fn assert_current(file: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    if env::var_os("TILEWRIGHT_BLESS").is_some() {
        fs::write(&path, text).unwrap();
    }
    let stored = fs::read_to_string(&path).unwrap_or_default();
    assert!(stored == text, "{file} is out of date: run the tests with TILEWRIGHT_BLESS=1");
}
