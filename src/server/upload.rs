//! Receives a request's body as it was sent. That costs no place among the jobs.

use std::pin::pin;

use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderMap};
use actix_web::web::Payload;
use actix_web::{HttpMessage, HttpRequest};
use futures_util::StreamExt;
use futures_util::future::{Either, select};
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout_at};

use super::problem::{Answer, Refusal};
use super::state::State;
use super::transfers::{PIECE_BYTES, Share};
use crate::error::Code;

/// A whole body, still packed.
pub(super) struct Upload {
    pub bytes: Vec<u8>,
    pub headers: HeaderMap,
    /// The most bytes that it may have once inflated.
    pub limit: usize,
    _share: Share,
}

pub(super) async fn receive(state: &State, request: &HttpRequest, payload: Payload, by: Instant) -> Answer<Upload> {
    let limit = state.max_body_bytes;
    if request.get_header::<header::ContentLength>().is_some_and(|length| length.0 > limit) {
        return Err(too_large(limit));
    }
    let (evict, evicted) = oneshot::channel();
    let share = state.uploads.begin(move || evict.send(()).unwrap_or_default());
    let slow = |detail| Refusal::new(StatusCode::REQUEST_TIMEOUT, Code::SlowBody, detail);
    let bytes = match timeout_at(by, select(evicted, pin!(collect(payload, limit, &share)))).await {
        Ok(Either::Right((bytes, _))) => bytes?,
        Ok(Either::Left(_)) => return Err(slow("the body had stalled, and others needed its memory")),
        Err(_) => return Err(slow("the body did not arrive by the deadline")),
    };
    share.settle();
    Ok(Upload { bytes, headers: request.headers().clone(), limit, _share: share })
}

async fn collect(mut payload: Payload, limit: usize, share: &Share) -> Answer<Vec<u8>> {
    let mut bytes = Vec::new();
    while let Some(chunk) = payload.next().await {
        let chunk = chunk.map_err(|cause| bad_body(&cause))?;
        let length = bytes.len() + chunk.len();
        if length > limit {
            return Err(too_large(limit));
        }
        share.hold(length)?;
        if length / PIECE_BYTES > bytes.len() / PIECE_BYTES {
            share.moved();
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

pub(super) fn too_large(limit: usize) -> Refusal {
    Refusal::new(
        StatusCode::PAYLOAD_TOO_LARGE,
        Code::LimitExceeded,
        format!("the body is past the limit of {limit} bytes"),
    )
    .with_hint("keep large art in the service's --assets folder, or raise --max-body-bytes")
}

pub(super) fn bad_body(cause: &dyn std::fmt::Display) -> Refusal {
    Refusal::bad_request(Code::BadBody, format!("the body cannot be read: {cause}"))
}
