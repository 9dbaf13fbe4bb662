//! The routes that describe the service. None waits for a worker, so they answer under any load.

use actix_web::http::header;
use actix_web::web::{self, Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use serde::Serialize;

use crate::error::Code;
use crate::server::problem::{Answer, Refusal};
use crate::server::reply::{Freshness, Reply};
use crate::server::schemas::SCHEMAS;
use crate::server::state::State;
use crate::server::{metrics, openapi, presets};

pub(super) async fn presets(state: Data<State>, request: HttpRequest) -> Answer {
    let shared = state.clone();
    let presets = web::block(move || presets::list(&shared.art)).await.map_err(|_| Refusal::internal())?;
    json(&state, &request, &presets)
}

pub(super) async fn schema(state: Data<State>, request: HttpRequest, name: Path<String>) -> Answer {
    let name = name.strip_suffix(".json").unwrap_or(&name);
    let schema = SCHEMAS.get(name.strip_suffix(".schema").unwrap_or(name)).ok_or_else(|| {
        Refusal::not_found(Code::UnknownSchema, "there is no such schema")
            .with_hint(format!("there are {}", Vec::from_iter(SCHEMAS.keys().copied()).join(", ")))
    })?;
    json(&state, &request, schema)
}

pub(super) async fn openapi(state: Data<State>, request: HttpRequest) -> Answer {
    json(&state, &request, &*openapi::DOCUMENT)
}

pub(super) async fn health() -> HttpResponse {
    Reply::file("health.json", r#"{"status":"ok"}"#).uncached()
}

pub(super) async fn metrics(state: Data<State>) -> Answer {
    let text =
        state.metrics.to_text(&state.workers, &state.uploads, &state.answers).map_err(|_| Refusal::internal())?;
    Ok(HttpResponse::Ok()
        .content_type(metrics::MEDIA_TYPE)
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .body(text))
}

fn json(state: &State, request: &HttpRequest, value: &impl Serialize) -> Answer {
    Ok(Reply::json(value)?.cached(request, Freshness::Unknown, state.token.is_some()))
}
