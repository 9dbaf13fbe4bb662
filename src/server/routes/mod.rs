//! Every route, in one place.

mod about;
mod learn;
mod maps;
mod playground;
mod validate;

use actix_web::web::{self, PathConfig, QueryConfig, ServiceConfig};
use actix_web::{FromRequest, Handler, Resource, Responder};

use super::problem::{Answer, Refusal};
use crate::error::Code;

pub(super) fn register(service: &mut ServiceConfig) {
    service
        .app_data(QueryConfig::default().error_handler(|cause, _| {
            let cause = cause.to_string();
            let detail = cause.strip_prefix("Query deserialize error: ").unwrap_or(&cause);
            Refusal::bad_request(Code::BadQuery, format!("the query cannot be read: {detail}")).into()
        }))
        .app_data(
            PathConfig::default()
                .error_handler(|cause, _| Refusal::bad_request(Code::BadUrl, cause.to_string()).into()),
        )
        .service(get("/v1/maps/{preset}/{seed}/{file}", maps::get_file))
        .service(post("/v1/maps", maps::generate))
        .service(post("/v1/validate", validate::validate))
        .service(post("/v1/learn", learn::learn))
        .service(get("/v1/presets", about::presets))
        .service(get("/v1/schemas/{name}", about::schema))
        .service(get("/openapi.json", about::openapi))
        .service(get("/healthz", about::health))
        .service(get("/metrics", about::metrics))
        .service(get("/", playground::page))
        .service(get("/playground/{file}", playground::file))
        .service(get("/playground/{folder}/{file}", playground::file_in_folder))
        .default_service(web::to(unknown));
}

fn get<F: Handler<A, Output: Responder + 'static>, A: FromRequest + 'static>(path: &str, handler: F) -> Resource {
    web::resource(path).get(handler.clone()).head(handler)
}

fn post<F: Handler<A, Output: Responder + 'static>, A: FromRequest + 'static>(path: &str, handler: F) -> Resource {
    web::resource(path).post(handler)
}

async fn unknown() -> Answer {
    Err(Refusal::not_found(Code::UnknownRoute, "there is no such route").with_hint("/openapi.json lists the routes"))
}
