//! Where art comes from: a folder, memory, or the set built into the program.

mod built_in;
pub(crate) mod embedded;
mod folder;
mod memory;
pub(crate) mod path;
mod recorder;

use std::borrow::Cow;
use std::io;

pub(crate) use built_in::BuiltIn;
pub use folder::Folder;
pub use memory::Memory;
pub(crate) use recorder::{Recorder, Versions};

use crate::error::{Code, Error, ErrorKind, Result};
use crate::limits::{Limits, within};

/// A source of the files that a config names.
///
/// Paths use `/`, and are relative to the config unless the config or a Tiled file gives an absolute one.
/// One that ends in `*.tiled-project` asks for the Tiled project in that folder; a source need not know any.
pub trait Assets: Send + Sync {
    /// The bytes of a file. A source may stop reading once it has more than `most_bytes`.
    fn read(&self, path: &str, most_bytes: u64) -> io::Result<Cow<'_, [u8]>>;

    /// A number that changes whenever the file does, so that art made from it is prepared anew.
    /// The default suits files that never change.
    fn version(&self, _path: &str) -> u64 {
        0
    }

    /// Whether the file at `path` may be copied beside a map, because a property in `named_in` names it.
    #[doc(hidden)]
    fn may_hand_out(&self, _path: &str, _named_in: &str) -> bool {
        true
    }
}

/// Reads input within the limits, from the user's assets or, for a `builtin:` path, from the built-in art.
#[derive(Clone, Copy)]
pub(crate) struct Files<'a> {
    pub assets: &'a dyn Assets,
    pub limits: &'a Limits,
}

impl<'a> Files<'a> {
    pub fn read(&self, file: &str) -> Result<Cow<'a, [u8]>> {
        let bytes = match (file.strip_prefix(path::BUILT_IN), embedded::parts(file)) {
            (_, Some((_, letters))) => embedded::decode(letters).map(Cow::Owned),
            (Some(name), _) => BuiltIn::file(name).map(Cow::Borrowed).ok_or_else(|| io::ErrorKind::NotFound.into()),
            _ => self.assets.read(file, self.limits.file_bytes),
        };
        let file = path::shown(file);
        let bytes = bytes.map_err(|cause| read_error(&cause).in_file(file))?;
        within("bytes", bytes.len() as u64, self.limits.file_bytes).map_err(|error| error.in_file(file))?;
        Ok(bytes)
    }
}

pub(crate) fn read_error(cause: &io::Error) -> Error {
    match cause.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
            Error::new(ErrorKind::NotFound, Code::MissingFile, "there is no such file")
                .with_hint("check its name and letter case; paths are relative to the file that names them")
        }
        io::ErrorKind::FileTooLarge => Error::limit(cause.to_string()),
        io::ErrorKind::InvalidInput | io::ErrorKind::InvalidFilename => {
            Error::invalid(Code::BadPath, cause.to_string())
        }
        _ => Error::new(ErrorKind::Io, Code::UnreadableFile, cause.to_string()),
    }
}
