//! Pictures that a Tiled file holds itself. A `data:` URL stands for their path, so they are read like any other file.

use std::io;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

const START: &str = "data:image/";
const BASE64_MARK: &str = ";base64,";

/// Tiled takes base64 with or without its padding.
pub(crate) const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// From a format such as `png`, and base64 text that may be wrapped.
pub(crate) fn url(format: &str, letters: &str) -> String {
    let format: String = format.chars().filter(char::is_ascii_alphanumeric).collect();
    [START, &format, BASE64_MARK].into_iter().chain(letters.split_ascii_whitespace()).collect()
}

/// The format and the base64 text, if `path` is such a URL.
pub(crate) fn parts(path: &str) -> Option<(&str, &str)> {
    path.strip_prefix(START)?.split_once(BASE64_MARK)
}

pub(super) fn decode(letters: &str) -> io::Result<Vec<u8>> {
    BASE64.decode(letters).map_err(|cause| io::Error::other(format!("it is not base64 ({cause})")))
}
