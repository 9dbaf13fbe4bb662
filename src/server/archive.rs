//! A whole bundle as one zip file.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::problem::{Answer, Refusal};
use super::workers::Abandoned;
use crate::bundle::Bundle;
use crate::error::Code;

/// The same bytes on any system and at any time.
pub(super) fn zip(bundle: &Bundle, abandoned: &Abandoned) -> Answer<Vec<u8>> {
    let plain = SimpleFileOptions::default().last_modified_time(DateTime::default()).system(System::Unix);
    let stored = plain.compression_method(CompressionMethod::Stored);
    let deflated = plain.compression_method(CompressionMethod::Deflated).compression_level(Some(2));
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for name in bundle.file_names() {
        if abandoned.get() {
            return Err(Refusal::internal());
        }
        let bytes = bundle.file(name)?;
        archive.start_file(name, if name.ends_with(".png") { stored } else { deflated }).map_err(failed)?;
        archive.write_all(&bytes).map_err(failed)?;
    }
    Ok(archive.finish().map_err(failed)?.into_inner())
}

fn failed(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(actix_web::http::StatusCode::INTERNAL_SERVER_ERROR, Code::InternalError, format!("zip: {cause}"))
}
