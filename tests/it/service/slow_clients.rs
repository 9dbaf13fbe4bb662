//! Clients that stop sending, and clients that stop reading.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::{Service, with};
use crate::program::{eventually, grove};

const UPLOADS: &str = r#"transfers{direction="in"}"#;
const UPLOAD_BYTES: &str = r#"transfer_bytes{direction="in"}"#;
const ANSWER_BYTES: &str = r#"transfer_bytes{direction="out"}"#;

/// Posts `start` as the beginning of a body of `length` bytes.
fn post(service: &Service, length: usize, start: &[u8]) -> TcpStream {
    let mut connection = TcpStream::connect(&service.address).unwrap();
    write!(connection, "POST /v1/maps HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n").unwrap();
    connection.write_all(start).unwrap();
    connection
}

fn status_line(connection: &mut TcpStream) -> String {
    let mut line = [0; 12];
    connection.read_exact(&mut line).unwrap();
    String::from_utf8(line.into()).unwrap()
}

/// Its map has some 20 MB, more than the system buffers for a connection, and takes little work.
fn many_layers() -> Value {
    let config = with(grove(), "mapSize", json!({"mapWidth": 300, "mapHeight": 300}));
    with(with(config, "elementLayers", "perCopy"), "elementsQuantity", json!({"oak": 50}))
}

/// Asks for [`many_layers`], and reads no more than the status.
fn stalled_reader(service: &Service) -> TcpStream {
    let body = many_layers().to_string();
    let mut connection = post(service, body.len(), body.as_bytes());
    assert_eq!(status_line(&mut connection), "HTTP/1.1 200");
    connection
}

/// The bytes that still come before the connection ends, be it by a reset.
fn rest_of(mut connection: TcpStream) -> u64 {
    let mut rest = Vec::new();
    let _ = connection.read_to_end(&mut rest);
    rest.len() as u64
}

#[test]
fn bodies_that_do_not_come_cost_no_place_in_the_queue() {
    let service = Service::start("--assets art --workers 1 --queue 0 --deadline 600");
    let _waiting = [(); 70].map(|()| post(&service, 100, b"{"));
    eventually(|| service.metric(UPLOADS) == 70);
    assert_eq!(service.metric("queue_depth"), 0);
    service.generate("", &grove()).ok();
}

#[test]
fn a_stalled_body_loses_its_memory_to_one_that_comes() {
    let service = Service::start("--assets art --deadline 600 --transfer-bytes 1100000");
    let mut stalled = post(&service, 2_000_000, &[b' '; 1_000_000]);
    eventually(|| service.metric(UPLOAD_BYTES) == 1_000_000);
    service.generate("", &grove()).ok();

    // Until the first has been silent for long enough, the second is refused, perhaps before it has sent it all.
    let padded = grove().to_string() + &" ".repeat(140_000);
    eventually(|| status_line(&mut post(&service, padded.len(), padded.as_bytes())) == "HTTP/1.1 200");
    assert_eq!(status_line(&mut stalled), "HTTP/1.1 408");
    assert_eq!(service.metric(UPLOAD_BYTES), 0);
}

#[test]
fn an_unread_answer_loses_its_memory_to_one_that_is_read() {
    let service = Service::start("--assets art --deadline 600 --send-timeout 600 --transfer-bytes 1000000");
    let stalled = stalled_reader(&service);
    let length = service.metric(ANSWER_BYTES);
    assert!(length > 15_000_000, "{length}");
    service.generate("", &grove()).ok();

    eventually(|| {
        let answer = service.generate("", &many_layers());
        assert!(service.metric(ANSWER_BYTES) <= length);
        if answer.status != 200 {
            answer.problem(503, "busy");
        }
        answer.body.len() as u64 == length
    });
    eventually(|| service.metric(ANSWER_BYTES) == 0);
    assert!(rest_of(stalled) < length);
}

#[cfg(target_os = "linux")]
#[test]
fn a_client_that_reads_nothing_is_cut_off() {
    let service = Service::start("--assets art --deadline 600 --send-timeout 1");
    let stalled = stalled_reader(&service);
    eventually(|| service.metric(ANSWER_BYTES) == 0);
    assert!(rest_of(stalled) < 15_000_000);
}
