//! Sends large answers piece by piece, so that a client which stops reading cannot keep one in memory.

use std::any::Any;
use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll};
use std::time::Duration;

use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use actix_web::web::{Bytes, Data};

use super::problem::Answer;
use super::state::State;
use super::transfers::{PIECE_BYTES, Share, Transfers};

/// Middleware that counts each large answer among the transfers, or refuses it if there is no room.
pub(super) async fn deliver(
    state: Data<State>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let (request, answer) = next.call(request).await?.into_parts();
    let (head, body) = answer.into_parts();
    let body = match body.try_into_bytes() {
        Ok(bytes) if bytes.len() > PIECE_BYTES => Delivery::new(bytes, &state.answers).map(BoxBody::new),
        Ok(bytes) => Ok(bytes.boxed()),
        Err(body) => Ok(body.boxed()),
    };
    Ok(match body {
        Ok(body) => ServiceResponse::new(request, head.set_body(body)),
        Err(refusal) => ServiceResponse::from_err(refusal, request),
    })
}

struct Delivery {
    /// What is yet to be sent; None once it was evicted.
    rest: Arc<Mutex<Option<Bytes>>>,
    length: u64,
    share: Share,
}

impl Delivery {
    fn new(bytes: Bytes, answers: &Transfers) -> Answer<Self> {
        let length = bytes.len();
        let rest = Arc::new(Mutex::new(Some(bytes)));
        let evicted = Arc::clone(&rest);
        let share = answers.begin(move || *evicted.lock().unwrap_or_else(PoisonError::into_inner) = None);
        share.hold(length)?;
        Ok(Self { rest, length: length as u64, share })
    }
}

impl MessageBody for Delivery {
    type Error = io::Error;

    fn size(&self) -> BodySize {
        BodySize::Sized(self.length)
    }

    fn poll_next(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Option<io::Result<Bytes>>> {
        self.share.moved();
        Poll::Ready(match &mut *self.rest.lock().unwrap_or_else(PoisonError::into_inner) {
            // This closes the connection short of the announced end, so the client knows.
            None => Some(Err(io::ErrorKind::TimedOut.into())),
            Some(rest) if rest.is_empty() => None,
            // A slice would keep the whole answer alive for as long as the connection holds it.
            Some(rest) => Some(Ok(Bytes::copy_from_slice(&rest.split_to(PIECE_BYTES.min(rest.len()))))),
        })
    }
}

/// Has the system close `connection` once its client has taken nothing for `timeout`. The framework has no such limit.
#[cfg(target_os = "linux")]
pub(super) fn close_when_stalled(connection: &dyn Any, timeout: Duration) {
    if let Some(stream) = connection.downcast_ref::<actix_web::rt::net::TcpStream>() {
        // Should this fail, the memory is bounded all the same.
        let _ = socket2::SockRef::from(stream).set_tcp_user_timeout(Some(timeout));
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn close_when_stalled(_: &dyn Any, _: Duration) {}
