//! Many files as one zip file.

use std::borrow::Cow;
use std::io::{Cursor, Write};

use actix_web::http::header;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::problem::{Answer, Refusal};
use super::reply::Reply;
use crate::control::Control;
use crate::error::{Code, Result};

/// What is compressed between two looks at whether to stop.
const PIECE_BYTES: usize = 4 << 20;

/// The same bytes on any system and at any time.
pub(super) fn zip<'a>(
    stem: &str,
    files: impl Iterator<Item = Result<(&'a str, Cow<'a, [u8]>)>>,
    control: &Control,
) -> Answer<Reply> {
    let plain = SimpleFileOptions::default().last_modified_time(DateTime::default()).system(System::Unix);
    let stored = plain.compression_method(CompressionMethod::Stored);
    let deflated = plain.compression_method(CompressionMethod::Deflated).compression_level(Some(2));
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        let (name, bytes) = file?;
        archive.start_file(name, if name.ends_with(".png") { stored } else { deflated }).map_err(failed)?;
        for piece in bytes.chunks(PIECE_BYTES) {
            control.check()?;
            archive.write_all(piece).map_err(failed)?;
        }
    }
    let name = format!("{stem}.zip");
    let reply = Reply::file(&name, archive.finish().map_err(failed)?.into_inner()).saved_as(&name);
    // This keeps the middleware from compressing it a second time.
    Ok(reply.with_header(header::CONTENT_ENCODING, "identity"))
}

fn failed(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(actix_web::http::StatusCode::INTERNAL_SERVER_ERROR, Code::InternalError, format!("zip: {cause}"))
}
