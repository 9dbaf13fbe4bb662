//! Small requests that ask for much memory.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::{Service, with};
use crate::program::{art, eventually, grove};

fn peak_bytes(service: &Service) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", service.child.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim().trim_end_matches(" kB").parse::<u64>().unwrap() << 10
}

#[test]
fn a_config_that_is_small_only_as_sent_is_refused_by_its_key() {
    let service = Service::start("--workers 1 --deadline 600");
    let list = |item: &str, count| vec![item; count].join(",");
    let moves = list(r#"{"exchange":"A"}"#, 980_000);
    for (keys, pointer) in [
        (
            format!(r#""preset":"town","associatedMapsConfig":[{}]"#, list(r#"{"a":0}"#, 2_000_000)),
            "/associatedMapsConfig",
        ),
        (format!(r#""preset":"word-board","wordBoard":{{"moves":[{moves}]}}"#), "/wordBoard/moves"),
        (
            format!(r#""preset":"town","elementsQuantity":{{"cottage":200}},"mapTitle":"{}""#, "x".repeat(15_000_000)),
            "/mapTitle",
        ),
    ] {
        let mut body = GzEncoder::new(Vec::new(), Compression::fast());
        body.write_all(format!("{{{keys}}}").as_bytes()).unwrap();
        let answer = service.send("POST", "/v1/maps", &[("content-encoding", "gzip")], &body.finish().unwrap());
        assert_eq!(answer.problem(413, "limit-exceeded")["pointer"], pointer);
    }
    assert!(peak_bytes(&service) < 400_000_000, "{}", peak_bytes(&service));
}

#[test]
fn a_job_that_no_limit_foresees_is_stopped_at_its_memory() {
    let limits = "--max-cells 100000000 --max-layer-cells 1000000000 --max-job-bytes 100000000";
    let service = Service::start(&format!("--assets art --workers 1 --deadline 600 {limits}"));
    let names = Vec::from_iter((0..250).map(|number| format!("map-{number}")));
    let config = with(with(grove(), "mapNames", names), "mapSize", json!({"mapWidth": 600, "mapHeight": 600}));
    let problem = service.generate("", &config).problem(413, "limit-exceeded");
    assert!(problem["hint"].as_str().unwrap().contains("--max-job-bytes"), "{problem}");
    eventually(|| service.metric("jobs_running") == 0);
    assert!(peak_bytes(&service) < 200_000_000, "{}", peak_bytes(&service));
    service.generate("", &grove()).ok();
}

#[cfg(target_env = "gnu")]
#[test]
fn the_memory_of_stopped_jobs_does_not_add_up() {
    let service = Service::start("--assets art --workers 2 --deadline 600 --max-job-bytes 100000000");
    let mut meadow: Value = serde_json::from_slice(&art("town/oak.tmj")).unwrap();
    (meadow["width"], meadow["height"]) = (json!(40), json!(40));
    meadow["layers"] = json!([{"name": "base", "data": vec![1; 1600]}]);
    service.workshop.write("art/town/meadow.tmj", meadow.to_string());
    let kinds: Value = (0..30_000).map(|number| (format!("meadow{number}"), "town/meadow.tmj")).collect();
    for _ in 0..4 {
        service.generate("", &with(grove(), "layerElementsFiles", kinds.clone())).problem(413, "limit-exceeded");
        eventually(|| service.metric("jobs_running") == 0);
    }
    assert!(peak_bytes(&service) < 170_000_000, "{}", peak_bytes(&service));
}
