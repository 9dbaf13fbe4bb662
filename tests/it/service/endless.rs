//! Chunks and interiors on request.

use serde_json::json;

use super::Service;

const WORLD: &str = "/v1/maps/endless/7/";

#[test]
fn every_file_has_the_bytes_of_the_command() {
    let service = Service::start("");
    service.workshop.succeed("generate --preset endless --seed 7 --out usual");
    service
        .workshop
        .succeed("generate --preset endless --seed 7 --chunks -1000000,5,1,1 --format tmx --preview --out far");
    let usual = service.workshop.contents("usual").into_iter().enumerate();
    let usual =
        usual.filter(|(index, (name, _))| index % 6 == 0 || !name.starts_with("endless_")).map(|(_, file)| file);
    let far = service.workshop.contents("far").into_iter().filter(|(name, _)| name.starts_with("endless_")).take(3);
    for (name, bytes) in usual.chain(far) {
        assert!(service.get(&format!("{WORLD}{name}")).ok() == bytes, "{name}");
    }
    let config = json!({"preset": "endless", "seed": 7});
    assert!(
        service.generate("?file=endless_1_-1.json", &config).ok() == service.workshop.read("usual/endless_1_-1.json")
    );
    assert_eq!(
        service.generate("?chunks=40,-3,2,1&file=manifest.json", &config).json()["maps"][1]["name"],
        "endless_41_-3"
    );
}

#[test]
fn a_chunk_can_be_cached() {
    let (service, path) = (Service::start(""), format!("{WORLD}endless_-3_12.json"));
    let answer = service.get(&path);
    assert_eq!((answer.status, answer.header("cache-control")), (200, Some("public, max-age=3600")));
    assert_eq!(service.get_with(&path, &[("if-none-match", answer.header("etag").unwrap())]).status, 304);
}

#[test]
fn a_bad_name_is_refused_with_the_right_form() {
    let service = Service::start("");
    for name in ["endless_a_b.json", "endless_1.json", "endless_1_2.png", "endless.json"] {
        let problem = service.get(&format!("{WORLD}{name}")).problem(404, "unknown-file");
        assert!(problem["hint"].as_str().unwrap().contains("endless_3_-2"), "{name}");
    }
    let problem = service.get(&format!("{WORLD}endless_1_2")).problem(404, "unknown-file");
    assert!(problem["hint"].as_str().unwrap().contains("add the ending .json"));
    let problem = service.get(&format!("{WORLD}endless_0_2000001.json")).problem(404, "unknown-file");
    assert!(problem["hint"].as_str().unwrap().contains("2000000"));
    service.generate("?chunks=1,2", &json!({"preset": "endless"})).problem(400, "bad-query");
    service.generate("?chunks=0,0,99,99", &json!({"preset": "endless"})).problem(413, "limit-exceeded");
}
