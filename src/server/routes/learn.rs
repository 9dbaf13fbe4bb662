//! The route that learns art from finished maps.

use std::borrow::Cow;

use actix_web::HttpRequest;
use actix_web::web::{Data, Payload};

use crate::assets::Memory;
use crate::control::Control;
use crate::error::Code;
use crate::learn::LearnRequest;
use crate::server::problem::{Answer, Refusal};
use crate::server::state::State;
use crate::server::{archive, body, upload};

const HINT: &str = r#"with curl, add -F 'learn={"maps": ["town.tmx"]}' and a part for each file"#;

/// It reads only the uploads: the answer holds copies of tilesets, and those of the assets folder are not for handing out.
pub(super) async fn learn(state: Data<State>, request: HttpRequest, payload: Payload) -> Answer {
    let (deadline, limits) = (state.workers.deadline(), state.art.limits);
    let upload = upload::receive(&state, &request, payload, deadline).await?;
    let job = move |control: &Control| {
        let body = body::unpack(upload, "learn", control)?;
        let refuse = |detail: String| Refusal::bad_request(Code::BadUpload, detail).with_hint(HINT);
        let document = body.document.ok_or_else(|| refuse("the upload has no part named `learn`".to_owned()))?;
        let request: LearnRequest = serde_json::from_slice(&document)
            .map_err(|cause| refuse(format!("the part `learn` cannot be read: {cause}")))?;
        let files = body.files.into_iter().fold(Memory::new(), |files, (path, bytes)| files.with(&path, bytes));
        let learned = request.learner().limits(limits).controlled(control.clone()).learn(&files, &request.maps)?;
        let files = learned.file_names().map(|name| Ok((name, Cow::from(learned.file(name).unwrap_or_default()))));
        Ok(archive::zip("learned", files, control)?.of_job(None, learned.warnings()))
    };
    Ok(state.workers.run(deadline, job).await?.uncached())
}
