//! Middleware that reports every request to the log and the metrics.

use std::net::IpAddr;
use std::time::{Instant, SystemTime};

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{Method, Uri};
use actix_web::middleware::Next;
use actix_web::web::Data;

use super::log::LogLine;
use super::problem::Refusal;
use super::state::State;

/// The status that nginx logs for a client that left before its answer.
const CLIENT_GONE: u16 = 499;
const LONGEST_LOGGED_PATH: usize = 500;

pub(super) async fn observe<B: MessageBody>(
    state: Data<State>,
    request: ServiceRequest,
    next: Next<B>,
) -> actix_web::Result<ServiceResponse<B>> {
    let mut record = Observation {
        state,
        start: Instant::now(),
        client: request.peer_addr().map(|address| address.ip()),
        method: request.method().clone(),
        uri: request.uri().clone(),
        route: request.match_pattern(),
        status: CLIENT_GONE,
        code: None,
    };
    let answer = next.call(request).await;
    let (status, error) = match &answer {
        Ok(answer) => (answer.status(), answer.response().error()),
        Err(error) => (error.as_response_error().status_code(), Some(error)),
    };
    record.status = status.as_u16();
    record.code = error.and_then(|error| error.as_error::<Refusal>()).map(|refusal| refusal.code().to_owned());
    answer
}

/// It reports when it is dropped, which also happens to a request whose client has gone.
struct Observation {
    state: Data<State>,
    start: Instant,
    client: Option<IpAddr>,
    method: Method,
    uri: Uri,
    route: Option<String>,
    status: u16,
    code: Option<String>,
}

impl Drop for Observation {
    fn drop(&mut self) {
        let took = self.start.elapsed();
        self.state.metrics.count_request(self.route.as_deref().unwrap_or("unknown"), self.status, took);
        let Some(log) = &self.state.log else { return };
        let path = self.uri.path_and_query().map_or("", |path| path.as_str());
        let line = LogLine {
            time: SystemTime::now(),
            client: self.client,
            method: self.method.to_string(),
            path: path[..path.floor_char_boundary(LONGEST_LOGGED_PATH)].to_owned(),
            status: self.status,
            code: self.code.take(),
            ms: took.as_micros() as f64 / 1000.0,
        };
        if !log.write(line) {
            self.state.metrics.dropped_log_lines.inc();
        }
    }
}
