//! The files of a call, which JavaScript reads and takes.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::assets::{Assets, path};

// The path counts from `npm/build/`.
#[wasm_bindgen(raw_module = "../src/host.js")]
extern "C" {
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(is_art: bool, path: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = giveFile)]
    pub(super) fn give_file(name: &str, bytes: &[u8]);
}

/// One of the two sets of files that a call may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// What a config names.
    Art,
    /// Finished maps, and what they name.
    Maps,
}

impl Assets for Source {
    fn read(&self, file: &str, _most_bytes: u64) -> io::Result<Cow<'_, [u8]>> {
        let bytes = read_file(*self == Self::Art, &path::normalise(file));
        bytes.map(Cow::Owned).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    /// The next call may bring other files under the same names, and only their bytes tell.
    fn version(&self, file: &str) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.read(file, u64::MAX).ok().hash(&mut hasher);
        hasher.finish()
    }
}
