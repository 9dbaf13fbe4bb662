//! The service, through the real binary on a free port of loopback.

mod access;
mod endless;
mod inputs;
mod load;
#[cfg(target_os = "linux")]
mod memory;
mod routes;
mod slow_clients;

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::Child;

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

use crate::program::Workshop;

/// It has `art/grove.json` in its folder, which `--assets art` makes a preset.
struct Service {
    workshop: Workshop,
    child: Child,
    address: String,
}

struct Answer {
    status: u16,
    headers: HeaderMap,
    body: Vec<u8>,
}

impl Service {
    fn start(flags: &str) -> Self {
        Self::start_with(flags, &[])
    }

    fn start_with(flags: &str, environment: &[(&str, &str)]) -> Self {
        let workshop = Workshop::with_grove_in("art");
        let mut command = workshop.command(&format!("serve --listen 127.0.0.1:0 {flags}"));
        command.envs(environment.iter().copied()).stderr(File::create(workshop.path("log")).unwrap());
        let mut child = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let mut service = Self { workshop, child, address: String::new() };
        let port = line.strip_prefix("listening on http://127.0.0.1:").unwrap_or_else(|| panic!("{}", service.log()));
        service.address = format!("127.0.0.1:{}", port.trim_end());
        service
    }

    fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Answer {
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
        let request = Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let sent = match method {
            "POST" => agent.run(request.body(body).unwrap()),
            _ => agent.run(request.body(()).unwrap()),
        };
        let (head, mut body) = sent.unwrap().into_parts();
        Answer {
            status: head.status.as_u16(),
            headers: head.headers,
            body: body.with_config().limit(u64::MAX).read_to_vec().unwrap(),
        }
    }

    fn get(&self, path: &str) -> Answer {
        self.get_with(path, &[])
    }

    fn get_with(&self, path: &str, headers: &[(&str, &str)]) -> Answer {
        self.send("GET", path, headers, &[])
    }

    fn generate(&self, query: &str, config: &Value) -> Answer {
        let json = [("content-type", "application/json")];
        self.send("POST", &format!("/v1/maps{query}"), &json, config.to_string().as_bytes())
    }

    /// Each part is what follows `form-data; ` in its disposition, and its bytes.
    fn upload(&self, parts: &[(String, Vec<u8>)]) -> Answer {
        self.upload_to("/v1/maps", parts)
    }

    fn upload_to(&self, route: &str, parts: &[(String, Vec<u8>)]) -> Answer {
        let mut body = Vec::new();
        for (disposition, bytes) in parts {
            body.extend(format!("--cut-here\r\nContent-Disposition: form-data; {disposition}\r\n\r\n").bytes());
            body.extend(bytes.iter().chain(b"\r\n"));
        }
        body.extend(b"--cut-here--\r\n");
        self.send("POST", route, &[("content-type", "multipart/form-data; boundary=cut-here")], &body)
    }

    /// The value of the series `tilewright_<series>`.
    fn metric(&self, series: &str) -> u64 {
        let text = String::from_utf8(self.get("/metrics").ok()).unwrap();
        let value = text.lines().find_map(|line| line.strip_prefix(&format!("tilewright_{series} ")));
        value.map_or(0, |value| value.parse().unwrap())
    }

    fn log(&self) -> String {
        fs::read_to_string(self.workshop.path("log")).unwrap()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Answer {
    fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    #[track_caller]
    fn ok(&self) -> Vec<u8> {
        assert_eq!(self.status, 200, "{}", String::from_utf8_lossy(&self.body));
        self.body.clone()
    }

    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_slice(&self.ok()).unwrap()
    }

    /// Asserts that this is a problem document with that status and code, and gives it.
    #[track_caller]
    fn problem(&self, status: u16, code: &str) -> Value {
        assert_eq!(self.header("content-type"), Some("application/problem+json"), "status {}", self.status);
        let problem: Value = serde_json::from_slice(&self.body).unwrap();
        assert_eq!((self.status, problem["code"].as_str()), (status, Some(code)), "{problem}");
        assert!(problem["status"] == status && problem["title"] != "" && problem["detail"] != "", "{problem}");
        problem
    }
}

/// `config` with one key changed.
fn with(mut config: Value, key: &str, value: impl Into<Value>) -> Value {
    config[key] = value.into();
    config
}
