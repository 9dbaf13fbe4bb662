//! The token, origins, and a service that cannot start.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::Service;
use crate::program::Workshop;

#[test]
fn a_token_guards_everything_but_health() {
    let service = Service::start_with("--assets art", &[("TILEWRIGHT_TOKEN", "open:sesame")]);
    service.get("/healthz").ok();
    let map = "/v1/maps/grove/1/grove.json";
    for path in ["/", "/playground/index.html", "/metrics", "/openapi.json", "/v1/presets", "/nowhere", map] {
        service.get(path).problem(401, "unauthorized");
    }
    service.send("POST", "/v1/maps", &[], b"{}").problem(401, "unauthorized");

    let basic = |pair: &str| format!("Basic {}", BASE64_STANDARD.encode(pair));
    for wrong in ["Bearer open", "Bearer open:sesame2", "Bearer", "open:sesame", &basic("open:sesame")] {
        let refusal = service.get_with("/", &[("authorization", wrong)]);
        refusal.problem(401, "unauthorized");
        assert!(refusal.header("www-authenticate").unwrap().starts_with("Basic "), "a browser would not ask");
    }
    for right in ["Bearer open:sesame", "bearer open:sesame", &basic("anyone:open:sesame")] {
        let answer = service.get_with(map, &[("authorization", right)]);
        assert_eq!((answer.status, answer.header("cache-control")), (200, Some("private, no-cache")));
    }
    assert!(!service.log().contains("sesame"));
}

/// Whether a browser would let a page of `origin` send a request with `method`, and read the answer.
fn page_may(service: &Service, origin: &str, method: &str) -> [bool; 2] {
    let path = if method == "GET" { "/v1/presets" } else { "/v1/maps" };
    let asking = [
        ("origin", origin),
        ("access-control-request-method", method),
        ("access-control-request-headers", "authorization"),
    ];
    [service.send("OPTIONS", path, &asking, &[]), service.send(method, path, &[("origin", origin)], b"")]
        .map(|answer| answer.header("access-control-allow-origin") == Some(origin))
}

#[test]
fn by_default_any_page_may_get_and_none_may_post() {
    let service = Service::start("");
    assert_eq!(page_may(&service, "http://localhost:5173", "GET"), [true, true]);
    assert_eq!(page_may(&service, "http://localhost:5173", "POST"), [false, false]);
    let answer = service.get_with("/v1/presets", &[("origin", "http://localhost:5173")]);
    assert!(answer.header("access-control-expose-headers").unwrap().contains("tilewright-seed"));
}

#[test]
fn listed_origins_may_do_everything_and_others_nothing() {
    let service = Service::start_with("--cors-origin https://Game.example:443/", &[("TILEWRIGHT_TOKEN", "t")]);
    assert_eq!(page_may(&service, "https://game.example", "POST"), [true, true]);
    assert_eq!(page_may(&service, "https://other.example", "GET"), [false, false]);
    let asking = [("origin", "https://other.example"), ("access-control-request-method", "GET")];
    service.send("OPTIONS", "/v1/presets", &asking, &[]).problem(400, "bad-request");
}

#[test]
fn a_service_that_cannot_start_says_why() {
    let (running, workshop) = (Service::start(""), Workshop::new());
    let printed = workshop.fail(&format!("serve --listen {}", running.address));
    assert!(printed.starts_with(&format!("error[cannot-listen]: cannot listen on {}: ", running.address)), "{printed}");
    assert!(workshop.fail("serve --listen 127.0.0.1:0 --assets absent").contains("  file: absent\n"));

    let output = workshop.command("serve --listen 127.0.0.1:0").env("TILEWRIGHT_TOKEN", "").output().unwrap();
    assert!(output.status.code() == Some(1) && output.stderr.starts_with(b"error[bad-token]"));
}
