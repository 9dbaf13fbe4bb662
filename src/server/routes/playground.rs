//! The playground's static files, embedded in the program.

use actix_web::HttpRequest;
use actix_web::http::header;
use actix_web::web::{Data, Path};
use include_dir::{Dir, include_dir};

use crate::error::Code;
use crate::server::problem::{Answer, Refusal};
use crate::server::reply::{Freshness, Reply};
use crate::server::state::State;

static FILES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/playground");

const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'none'";

pub(super) async fn page(state: Data<State>, request: HttpRequest) -> Answer {
    serve(&state, &request, "index.html")
}

pub(super) async fn file(state: Data<State>, request: HttpRequest, name: Path<String>) -> Answer {
    serve(&state, &request, &name)
}

pub(super) async fn file_in_folder(state: Data<State>, request: HttpRequest, path: Path<(String, String)>) -> Answer {
    serve(&state, &request, &format!("{}/{}", path.0, path.1))
}

fn serve(state: &State, request: &HttpRequest, name: &str) -> Answer {
    let file =
        FILES.get_file(name).ok_or_else(|| Refusal::not_found(Code::UnknownFile, "the playground has no such file"))?;
    let reply = Reply::file(name, file.contents())
        .with_header(header::CONTENT_SECURITY_POLICY, POLICY)
        .with_header(header::REFERRER_POLICY, "no-referrer");
    Ok(reply.cached(request, Freshness::Unknown, state.token.is_some()))
}
