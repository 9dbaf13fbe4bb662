//! A full queue, the deadline, clients that leave, and shutting down.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::{Service, with};
use crate::program::{eventually, grove};

/// A POST whose body is held back for as long as a test likes.
struct HeldRequest {
    connection: TcpStream,
    body: String,
}

impl HeldRequest {
    fn start(service: &Service, config: &Value) -> Self {
        let (mut connection, body) = (TcpStream::connect(&service.address).unwrap(), config.to_string());
        let head = "POST /v1/maps HTTP/1.1\r\nHost: localhost\r\nConnection: close";
        write!(connection, "{head}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
        Self { connection, body }
    }

    fn send_body(mut self) -> Self {
        self.connection.write_all(self.body.as_bytes()).unwrap();
        self
    }

    fn status(mut self) -> u16 {
        let mut start = [0; 12];
        self.connection.read_exact(&mut start).unwrap();
        str::from_utf8(&start[9..]).unwrap().parse().unwrap()
    }
}

/// Far more work than any test waits for.
fn endless_job() -> Value {
    let names = Vec::from_iter((0..250).map(|number| format!("map-{number}")));
    let config = with(with(grove(), "mapName", Value::Null), "mapNames", names);
    with(with(config, "mapSize", json!({"mapWidth": 500, "mapHeight": 500})), "elementsQuantity", json!({"oak": 5000}))
}

const ROOMY: &str = "--assets art --workers 1 --max-cells 100000000 --max-layer-cells 1000000000";

#[test]
fn past_the_cap_the_answer_is_503_and_health_still_answers() {
    let service = Service::start(&format!("{ROOMY} --queue 1 --deadline 1000"));
    let running = HeldRequest::start(&service, &endless_job()).send_body();
    eventually(|| service.metric("jobs_running") == 1);
    let waiting = HeldRequest::start(&service, &grove()).send_body();
    eventually(|| service.metric("queue_depth") == 1);
    for refusal in [service.generate("", &grove()), service.get("/v1/maps/grove/1/grove.json")] {
        refusal.problem(503, "busy");
        assert_eq!(refusal.header("retry-after"), Some("1"));
    }
    service.get("/healthz").ok();
    drop(running);
    assert_eq!(waiting.status(), 200);
    service.generate("", &grove()).ok();
}

#[test]
fn the_deadline_stops_a_job_and_a_body_that_never_comes() {
    let service = Service::start(&format!("{ROOMY} --deadline 0.3"));
    let held = HeldRequest::start(&service, &grove());
    service.generate("", &endless_job()).problem(503, "deadline-exceeded");
    assert_eq!(held.status(), 408);
    eventually(|| service.metric("jobs_running") + service.metric("queue_depth") == 0);
}

#[test]
fn a_job_stops_when_its_client_has_gone() {
    let service = Service::start(&format!("{ROOMY} --deadline 1000"));
    let request = HeldRequest::start(&service, &endless_job()).send_body();
    eventually(|| service.metric("jobs_running") == 1);
    service.get("/healthz").ok();
    drop(request);
    eventually(|| service.metric("jobs_running") == 0);
    assert_eq!(service.metric(r#"requests_total{route="/v1/maps",status="499"}"#), 1);
}

#[cfg(unix)]
#[test]
fn sigterm_lets_a_request_finish() {
    let mut service = Service::start("--assets art --deadline 60");
    let held = HeldRequest::start(&service, &grove());
    eventually(|| service.metric(r#"transfers{direction="in"}"#) == 1);
    crate::program::terminate(&service.child);
    eventually(|| TcpStream::connect(&service.address).is_err());
    assert_eq!(held.send_body().status(), 200);
    assert!(service.child.wait().unwrap().success());
    assert!(service.log().contains(r#""path":"/v1/maps","status":200"#));
}
