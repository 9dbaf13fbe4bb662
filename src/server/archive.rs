//! A whole bundle as one zip file.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::problem::{Answer, Refusal};
use crate::bundle::Bundle;
use crate::control::Control;
use crate::error::Code;

/// What is compressed between two looks at whether to stop.
const PIECE_BYTES: usize = 4 << 20;

/// The same bytes on any system and at any time.
pub(super) fn zip(bundle: &Bundle, control: &Control) -> Answer<Vec<u8>> {
    let plain = SimpleFileOptions::default().last_modified_time(DateTime::default()).system(System::Unix);
    let stored = plain.compression_method(CompressionMethod::Stored);
    let deflated = plain.compression_method(CompressionMethod::Deflated).compression_level(Some(2));
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for name in bundle.file_names() {
        let bytes = bundle.file_until(name, control)?;
        archive.start_file(name, if name.ends_with(".png") { stored } else { deflated }).map_err(failed)?;
        for piece in bytes.chunks(PIECE_BYTES) {
            control.check()?;
            archive.write_all(piece).map_err(failed)?;
        }
    }
    Ok(archive.finish().map_err(failed)?.into_inner())
}

fn failed(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(actix_web::http::StatusCode::INTERNAL_SERVER_ERROR, Code::InternalError, format!("zip: {cause}"))
}
