//! The route that checks a finished map.

use actix_web::HttpRequest;
use actix_web::web::{Data, Payload};

use crate::control::Control;
use crate::error::Code;
use crate::server::problem::{Answer, Refusal};
use crate::server::reply::Reply;
use crate::server::state::State;
use crate::server::{body, upload};
use crate::validate::Validator;

/// A map with faults is still an answer, so the status is 200 and the report says `"valid": false`.
pub(super) async fn validate(state: Data<State>, request: HttpRequest, payload: Payload) -> Answer {
    let (deadline, limits) = (state.workers.deadline(), state.art.limits);
    let upload = upload::receive(&state, &request, payload, deadline).await?;
    let job = move |control: &Control| {
        let body = body::unpack(upload, "map", control)?;
        let map = body.document.filter(|_| body.files.is_empty()).ok_or_else(|| {
            let detail = "this route takes one map: the whole body, or a single part named `map`";
            Refusal::bad_request(Code::BadUpload, detail)
        })?;
        Reply::json(&Validator::new().limits(limits).controlled(control.clone()).check_bytes("map", &map)?)
    };
    Ok(state.workers.run(deadline, job).await?.uncached())
}
