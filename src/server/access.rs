//! Who may call the service: the token, and the origins of browser pages.

use actix_cors::Cors;
use actix_web::body::{EitherBody, MessageBody};
use actix_web::dev::{RequestHead, ServiceRequest, ServiceResponse};
use actix_web::http::{Method, StatusCode, header};
use actix_web::middleware::Next;
use actix_web::web::Data;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use subtle::ConstantTimeEq;

use super::problem::Refusal;
use super::reply::{SEED_HEADER, WARNING_HEADER};
use super::state::State;
use crate::error::Code;

/// Middleware that refuses a request without the token, if one is set.
pub(super) async fn require_token<B: MessageBody>(
    state: Data<State>,
    request: ServiceRequest,
    next: Next<B>,
) -> actix_web::Result<ServiceResponse<EitherBody<B>>> {
    let admitted = state.token.as_ref().is_none_or(|token| {
        let offered = request.headers().get(header::AUTHORIZATION).and_then(|value| credential(value.to_str().ok()?));
        request.path() == "/healthz" || offered.is_some_and(|offered| offered.ct_eq(token.as_bytes()).into())
    });
    if admitted {
        return Ok(next.call(request).await?.map_into_left_body());
    }
    let refusal = Refusal::new(StatusCode::UNAUTHORIZED, Code::Unauthorized, "the token is missing or wrong")
        .with_hint("send `Authorization: Bearer <token>`; in a browser, give the token as the password");
    Ok(request.error_response(refusal).map_into_right_body())
}

/// A bearer token, or the password of Basic authentication, which is all that a browser can be made to ask for.
fn credential(authorization: &str) -> Option<Vec<u8>> {
    let (scheme, value) = authorization.split_once(' ')?;
    match scheme.to_ascii_lowercase().as_str() {
        "bearer" => Some(value.trim().into()),
        "basic" => {
            let pair = BASE64_STANDARD.decode(value.trim()).ok()?;
            pair.splitn(2, |&byte| byte == b':').nth(1).map(Vec::from)
        }
        _ => None,
    }
}

/// Pages of `origins` may use every route. If there are none, any page may read, and none may post.
pub(super) fn cors(origins: &[String]) -> Cors {
    let origins = origins.to_vec();
    Cors::default()
        .allowed_origin_fn(move |origin, request| match origins.as_slice() {
            [] => only_reads(request),
            listed => listed.iter().any(|allowed| allowed == "*" || origin == allowed),
        })
        .allowed_methods([Method::GET, Method::HEAD, Method::POST])
        .allow_any_header()
        .expose_headers([SEED_HEADER, WARNING_HEADER, header::ETAG, header::RETRY_AFTER, header::CONTENT_DISPOSITION])
        .max_age(3600)
}

fn only_reads(request: &RequestHead) -> bool {
    let announced = request.headers.get(header::ACCESS_CONTROL_REQUEST_METHOD);
    let method = match announced {
        Some(method) if request.method == Method::OPTIONS => method.as_bytes(),
        _ => request.method.as_str().as_bytes(),
    };
    matches!(method, b"GET" | b"HEAD")
}
