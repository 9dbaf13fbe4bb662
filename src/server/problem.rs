//! Errors as RFC 9457 problem documents.

use std::fmt;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpResponse, ResponseError};
use schemars::JsonSchema;
use serde::Serialize;

use crate::error::{Code, Error, ErrorKind};

pub(super) const MEDIA_TYPE: &str = "application/problem+json";

/// Why a request was refused, as an RFC 9457 problem document.
#[derive(Debug, Serialize, JsonSchema)]
pub(super) struct Problem {
    /// Always `about:blank`: `code` tells problems apart.
    r#type: &'static str,
    /// The name of the HTTP status.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    /// A stable name for the exact cause, such as `map-too-small`.
    code: String,
    /// What is wrong.
    detail: String,
    /// The JSON pointer of the config key at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pointer: Option<String>,
    /// The input file at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    /// What to try.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
}

/// Boxed, so that a result is no larger than its success needs.
pub(super) type Answer<T = HttpResponse> = Result<T, Refusal>;

/// A [`Problem`] on its way to the client.
#[derive(Debug)]
pub(super) struct Refusal(Box<Problem>);

impl Refusal {
    pub fn new(status: StatusCode, code: Code, detail: impl Into<String>) -> Self {
        Self::named(status, code.name(), detail)
    }

    fn named(status: StatusCode, code: &str, detail: impl Into<String>) -> Self {
        Self(Box::new(Problem {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code: code.to_owned(),
            detail: detail.into(),
            pointer: None,
            file: None,
            hint: None,
        }))
    }

    pub fn bad_request(code: Code, detail: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, detail)
    }

    pub fn not_found(code: Code, detail: impl Into<String>) -> Self {
        Self::new(StatusCode::NOT_FOUND, code, detail)
    }

    pub fn internal() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, Code::InternalError, "the service failed; its log has the cause")
    }

    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    pub fn code(&self) -> &str {
        &self.0.code
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Unreadable => StatusCode::BAD_REQUEST,
            ErrorKind::NotFound => StatusCode::NOT_FOUND,
            ErrorKind::Limit => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorKind::Invalid => StatusCode::UNPROCESSABLE_ENTITY,
            ErrorKind::Stopped => StatusCode::SERVICE_UNAVAILABLE,
            // The service writes no file, so this is text from the request that the format cannot hold.
            ErrorKind::Io if error.is(Code::UnwritableFile) => StatusCode::UNPROCESSABLE_ENTITY,
            ErrorKind::Io => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let mut refusal = Self::named(status, error.code(), error.message());
        refusal.0.pointer = error.pointer().map(str::to_owned);
        refusal.0.file = error.file().map(str::to_owned);
        refusal.0.hint = error.hint().map(str::to_owned);
        refusal
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.detail)
    }
}

impl ResponseError for Refusal {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        response.content_type(MEDIA_TYPE).insert_header((header::CACHE_CONTROL, "no-store"));
        match self.status_code() {
            StatusCode::SERVICE_UNAVAILABLE => response.insert_header((header::RETRY_AFTER, 1)),
            StatusCode::UNAUTHORIZED => response
                .append_header((header::WWW_AUTHENTICATE, r#"Basic realm="Tilewright", charset="UTF-8""#))
                .append_header((header::WWW_AUTHENTICATE, r#"Bearer realm="Tilewright""#)),
            _ => &mut response,
        };
        response.json(&self.0)
    }
}

/// Middleware that rewrites the framework's own error answers, which are plain text or empty, as problems.
pub(super) async fn restate(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let answer = next.call(request).await?;
    let status = answer.status();
    if status.as_u16() < 400
        || answer.headers().get(header::CONTENT_TYPE) == Some(&HeaderValue::from_static(MEDIA_TYPE))
    {
        return Ok(answer.map_into_boxed_body());
    }
    let title = status.canonical_reason().unwrap_or("error").to_lowercase();
    let detail = match (answer.response().error(), status) {
        (Some(error), _) => error.to_string(),
        (None, StatusCode::METHOD_NOT_ALLOWED) => format!("this route does not take {}", answer.request().method()),
        (None, StatusCode::NOT_ACCEPTABLE) => "Accept-Encoding allows none of identity, gzip, deflate and br".into(),
        (None, _) => title,
    };
    let code = match status {
        StatusCode::METHOD_NOT_ALLOWED => Code::MethodNotAllowed,
        StatusCode::NOT_ACCEPTABLE => Code::NotAcceptable,
        _ if status.is_server_error() => Code::InternalError,
        _ => Code::BadRequest,
    };
    let mut problem = HttpResponse::from_error(Refusal::new(status, code, detail));
    for (name, value) in answer.headers() {
        if ![header::CONTENT_TYPE, header::CONTENT_ENCODING, header::CONTENT_LENGTH].contains(name) {
            problem.headers_mut().append(name.clone(), value.clone());
        }
    }
    Ok(answer.into_response(problem))
}
