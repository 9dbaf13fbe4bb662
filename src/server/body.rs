//! Unpacks a request's body, on a worker: one document, or the files of a multipart upload.

use std::collections::BTreeMap;
use std::io::Read;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use actix_multipart::{Field, Multipart, MultipartError};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderMap};
use actix_web::web::Bytes;
use flate2::read::{MultiGzDecoder, ZlibDecoder};
use futures_util::{StreamExt, TryStreamExt, stream};

use super::problem::{Answer, Refusal};
use super::upload::{Upload, bad_body, too_large};
use crate::assets::path;
use crate::control::Control;
use crate::error::Code;

const MOST_PARTS: usize = 4096;
/// The multipart parser buffers little, so it is fed in pieces.
const PIECE_BYTES: usize = 16 << 10;

pub(super) struct Body {
    /// The whole body, or the main part of an upload.
    pub document: Option<Bytes>,
    /// The other parts of an upload, by path.
    pub files: BTreeMap<String, Vec<u8>>,
}

/// `main_part` names the document in an upload.
pub(super) fn unpack(upload: Upload, main_part: &str, control: &Control) -> Answer<Body> {
    let Upload { bytes, headers, limit, .. } = upload;
    let bytes = Bytes::from(inflate(&headers, bytes, limit)?);
    let media_type = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok()?.split(';').next());
    if !media_type.is_some_and(|name| name.trim().eq_ignore_ascii_case("multipart/form-data")) {
        return Ok(Body { document: Some(bytes), files: BTreeMap::new() });
    }
    // The parser is asynchronous, but all its input is here: it pauses only to let others run.
    let mut parts = pin!(split_parts(&headers, bytes, main_part, control));
    loop {
        control.check()?;
        if let Poll::Ready(body) = parts.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return body;
        }
    }
}

/// The framework's decoder is not used, because it inflates a whole chunk before any limit sees it.
fn inflate(headers: &HeaderMap, sent: Vec<u8>, limit: usize) -> Answer<Vec<u8>> {
    let encoding = headers.get(header::CONTENT_ENCODING).map(|name| name.as_bytes().to_ascii_lowercase());
    let decoder: Box<dyn Read> = match encoding.as_deref() {
        None | Some(b"identity") => return Ok(sent),
        Some(b"gzip" | b"x-gzip") => Box::new(MultiGzDecoder::new(&sent[..])),
        Some(b"deflate") => Box::new(ZlibDecoder::new(&sent[..])),
        Some(_) => {
            let detail = "a body may be compressed with gzip or deflate only";
            return Err(Refusal::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, Code::UnsupportedEncoding, detail));
        }
    };
    let mut bytes = Vec::new();
    decoder.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes).map_err(|cause| bad_body(&cause))?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

async fn split_parts(headers: &HeaderMap, bytes: Bytes, main_part: &str, control: &Control) -> Answer<Body> {
    let starts = (0..bytes.len()).step_by(PIECE_BYTES);
    let pieces = stream::iter(starts).map(move |start| Ok(bytes.slice(start..bytes.len().min(start + PIECE_BYTES))));
    let mut parts = pin!(Multipart::new(headers, pieces));
    let mut body = Body { document: None, files: BTreeMap::new() };
    while let Some(mut part) = parts.try_next().await.map_err(bad_upload)? {
        control.check()?;
        let mut content = Vec::new();
        while let Some(piece) = part.try_next().await.map_err(bad_upload)? {
            content.extend_from_slice(&piece);
        }
        let (name, repeated) = if part.name() == Some(main_part) {
            (main_part.to_owned(), body.document.replace(content.into()).is_some())
        } else {
            let path = path_of(&part);
            (path.clone(), body.files.insert(path, content).is_some())
        };
        if repeated {
            return Err(Refusal::bad_request(Code::BadUpload, format!("the upload has two parts for `{name}`"))
                .with_hint("name each part by the path of its file, as in -F town/inn.tmj=@town/inn.tmj"));
        }
        if body.files.len() > MOST_PARTS {
            let detail = format!("the upload is past the limit of {MOST_PARTS} files");
            return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, Code::LimitExceeded, detail));
        }
    }
    Ok(body)
}

/// Clients such as curl cut the folders off a file name, so a part's own name counts first if it looks like a path.
fn path_of(part: &Field) -> String {
    let name = part.name().unwrap_or_default();
    let file_name = part.content_disposition().and_then(|disposition| disposition.get_filename());
    path::normalise(file_name.filter(|_| !name.contains(['.', '/'])).unwrap_or(name))
}

fn bad_upload(cause: MultipartError) -> Refusal {
    Refusal::bad_request(Code::BadUpload, format!("the multipart body cannot be read: {cause}"))
}
