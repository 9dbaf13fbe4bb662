//! The route that checks a finished map.

use actix_web::HttpRequest;
use actix_web::web::{Data, Payload};

use crate::error::Code;
use crate::server::body;
use crate::server::problem::{Answer, Refusal};
use crate::server::reply::Reply;
use crate::server::state::State;
use crate::server::workers::Abandoned;
use crate::validate::Validator;

/// A map with faults is still an answer, so the status is 200 and the report says `"valid": false`.
pub(super) async fn validate(state: Data<State>, request: HttpRequest, payload: Payload) -> Answer {
    let (place, body) = body::receive(&state, &request, payload, "map").await?;
    let map = body.document.filter(|_| body.files.is_empty()).ok_or_else(|| {
        Refusal::bad_request(Code::BadUpload, "this route takes one map: the whole body, or a single part named `map`")
    })?;
    let validator = Validator::new().limits(state.art.limits);
    let job =
        move |abandoned: &Abandoned| Reply::json(&validator.controlled(abandoned.control()).check_bytes("map", &map)?);
    Ok(state.workers.run(place, job).await?.uncached())
}
