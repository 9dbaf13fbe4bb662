//! Reads a request's body within the limits: one document, or a multipart upload.

use std::collections::BTreeMap;
use std::io::Read;
use std::pin::pin;

use actix_multipart::{Field, Multipart, MultipartError};
use actix_web::http::{StatusCode, header};
use actix_web::web::{self, Bytes, Payload};
use actix_web::{HttpMessage, HttpRequest};
use flate2::read::{MultiGzDecoder, ZlibDecoder};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::timeout_at;

use super::problem::{Answer, Refusal};
use super::state::State;
use super::workers::Ticket;
use crate::assets::path;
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

/// Takes a place among the jobs, and then reads the body. `main_part` names the document in an upload.
pub(super) async fn receive(
    state: &State,
    request: &HttpRequest,
    payload: Payload,
    main_part: &str,
) -> Answer<(Ticket, Body)> {
    let limit = state.max_body_bytes;
    if request.get_header::<header::ContentLength>().is_some_and(|length| length.0 > limit) {
        return Err(too_large(limit));
    }
    let place = state.workers.admit()?;
    let Ok(sent) = timeout_at(place.deadline, payload.to_bytes_limited(limit)).await else {
        return Err(Refusal::new(
            StatusCode::REQUEST_TIMEOUT,
            Code::SlowBody,
            "the body did not arrive by the deadline",
        ));
    };
    let sent = sent.map_err(|_| too_large(limit))?.map_err(|cause| bad_body(&cause))?;
    let bytes = inflate(request, sent, limit).await?;
    if request.content_type().eq_ignore_ascii_case("multipart/form-data") {
        Ok((place, split_parts(request, bytes, main_part).await?))
    } else {
        Ok((place, Body { document: Some(bytes), files: BTreeMap::new() }))
    }
}

/// The framework's decoder is not used, because it inflates a whole chunk before any limit sees it.
async fn inflate(request: &HttpRequest, sent: Bytes, limit: usize) -> Answer<Bytes> {
    let encoding = request.headers().get(header::CONTENT_ENCODING).map(|name| name.as_bytes().to_ascii_lowercase());
    let decoder: Box<dyn Read + Send> = match encoding.as_deref() {
        None | Some(b"identity") => return Ok(sent),
        Some(b"gzip" | b"x-gzip") => Box::new(MultiGzDecoder::new(std::io::Cursor::new(sent))),
        Some(b"deflate") => Box::new(ZlibDecoder::new(std::io::Cursor::new(sent))),
        Some(_) => {
            let detail = "a body may be compressed with gzip or deflate only";
            return Err(Refusal::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, Code::UnsupportedEncoding, detail));
        }
    };
    let inflated = web::block(move || {
        let mut bytes = Vec::new();
        decoder.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes).map(|_| bytes)
    });
    let bytes = inflated.await.map_err(|_| Refusal::internal())?.map_err(|cause| bad_body(&cause))?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes.into()) }
}

async fn split_parts(request: &HttpRequest, bytes: Bytes, main_part: &str) -> Answer<Body> {
    let starts = (0..bytes.len()).step_by(PIECE_BYTES);
    let pieces = stream::iter(starts).map(move |start| Ok(bytes.slice(start..bytes.len().min(start + PIECE_BYTES))));
    let mut parts = pin!(Multipart::new(request.headers(), pieces));
    let mut body = Body { document: None, files: BTreeMap::new() };
    while let Some(mut part) = parts.try_next().await.map_err(bad_upload)? {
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

fn too_large(limit: usize) -> Refusal {
    Refusal::new(
        StatusCode::PAYLOAD_TOO_LARGE,
        Code::LimitExceeded,
        format!("the body is past the limit of {limit} bytes"),
    )
    .with_hint("keep large art in the service's --assets folder, or raise --max-body-bytes")
}

fn bad_body(cause: &dyn std::fmt::Display) -> Refusal {
    Refusal::bad_request(Code::BadBody, format!("the body cannot be read: {cause}"))
}

fn bad_upload(cause: MultipartError) -> Refusal {
    Refusal::bad_request(Code::BadUpload, format!("the multipart body cannot be read: {cause}"))
}
