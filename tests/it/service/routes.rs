//! What each route answers.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use serde_json::{Value, json};

use super::{Service, with};
use crate::program::{eventually, grove};

#[test]
fn every_format_has_the_bytes_that_the_command_writes() {
    let service = Service::start("--assets art");
    service.workshop.succeed("generate art/grove.json --out json");
    service.workshop.succeed("generate art/grove.json --out tmx --format tmx --preview");
    for (query, file, media_type) in [
        ("", "json/grove.json", "application/json"),
        ("?file=manifest.json", "json/manifest.json", "application/json"),
        ("?format=tmx", "tmx/grove.tmx", "application/xml"),
        ("?file=grove.tmx", "tmx/grove.tmx", "application/xml"),
        ("?format=png", "tmx/grove.preview.png", "image/png"),
        ("?format=png&file=grove.json", "tmx/grove.preview.png", "image/png"),
        ("?format=tmx&preview=true&file=manifest.json", "tmx/manifest.json", "application/json"),
    ] {
        let answer = service.generate(query, &grove());
        assert!(answer.ok() == service.workshop.read(file), "{query}");
        assert_eq!((answer.header("content-type"), answer.header("tilewright-seed")), (Some(media_type), Some("1")));
    }

    let mut zip = zip::ZipArchive::new(Cursor::new(service.generate("?format=zip", &grove()).ok())).unwrap();
    let entries = (0..zip.len()).map(|index| {
        let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (entry.enclosed_name().unwrap().display().to_string(), bytes)
    });
    assert!(entries.collect::<BTreeMap<_, _>>() == service.workshop.contents("json"));
}

#[test]
fn a_bundle_can_be_read_like_a_folder_and_is_generated_once() {
    let service = Service::start("--assets art");
    service.workshop.succeed("generate art/grove.json --seed été --preview --out out");
    for (name, bytes) in service.workshop.contents("out").into_iter().filter(|(name, _)| name != "manifest.json") {
        assert!(service.get(&format!("/v1/maps/grove/%C3%A9t%C3%A9/{name}")).ok() == bytes, "{name}");
    }
    assert_eq!((service.metric("jobs_total"), service.metric("jobs_reused_total")), (1, 2));
    assert!(service.get("/v1/maps/grove/1/grove.tmx").ok().starts_with(b"<?xml"));
}

#[test]
fn an_unchanged_file_is_304_and_a_changed_one_is_picked_up() {
    let service = Service::start("--assets art");
    let url = "/v1/maps/grove/5/grove.json";
    let first = service.get(url);
    assert_eq!(first.header("cache-control"), Some("public, max-age=0, s-maxage=5"));
    let holding = [("if-none-match", first.header("etag").unwrap())];
    let again = service.get_with(url, &holding);
    assert_eq!((again.status, again.body.len(), again.header("etag")), (304, 0, first.header("etag")));

    let oak = String::from_utf8(service.workshop.read("art/town/oak.tmj")).unwrap();
    service.workshop.write("art/town/oak.tmj", oak.replace("over-player", "crown-over-player"));
    assert!(service.get_with(url, &holding).ok() != first.ok());

    service
        .workshop
        .write("art/grove.json", with(grove(), "mapSize", json!({"mapWidth": 100, "mapHeight": 16})).to_string());
    assert_eq!(service.get(url).json()["width"], 100);
}

#[test]
fn a_players_view_has_the_seed_in_no_header() {
    let service = Service::start("");
    let config = json!({"preset": "word-board", "seed": 918273645, "wordBoard": {"view": 1}, "spare": 1});
    for query in ["", "?format=zip"] {
        let answer = service.generate(query, &config);
        assert_eq!((answer.status, answer.header("tilewright-seed")), (200, None));
        assert!(!format!("{:?}", answer.headers).contains("918273645"));
    }
}

#[test]
fn answers_are_compressed_on_request() {
    let service = Service::start("--assets art");
    let url = "/v1/maps/grove/1/grove.json";
    let (plain, packed) = (service.get(url), service.get_with(url, &[("accept-encoding", "gzip")]));
    assert_eq!((plain.header("content-encoding"), packed.header("content-encoding")), (None, Some("gzip")));
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&packed.body[..]).read_to_end(&mut unpacked).unwrap();
    assert!(unpacked == plain.ok());
    // A shared cache must not hand either form to a client that asked for the other.
    for answer in [plain, packed] {
        assert!(answer.headers.get_all("vary").iter().any(|vary| vary.to_str().unwrap().contains("accept-encoding")));
    }
}

#[test]
fn presets_are_the_built_in_ones_and_the_configs_of_the_folder() {
    let service = Service::start("--assets art");
    service.workshop.write("art/maze.json", r#"{"preset": "word-board"}"#);
    service.workshop.write("art/composite.json", service.workshop.read("art/town/oak.tmj"));
    let listing = service.get("/v1/presets").json();
    let find = |name: &str| listing["presets"].as_array().unwrap().iter().find(|preset| preset["name"] == name);
    assert_eq!(
        find("grove"),
        Some(&json!({"name": "grove", "layout": "overworld", "builtIn": false, "config": grove()}))
    );
    assert_eq!(
        find("maze").map(|maze| (&maze["builtIn"], &maze["layout"])),
        Some((&json!(false), &json!("word-board")))
    );
    assert_eq!(find("town").unwrap()["builtIn"], true);
    assert_eq!(find("composite"), None);
}

#[test]
fn answers_match_the_schemas_that_the_service_publishes() {
    let service = Service::start("--assets art");
    let map = service.generate("", &grove()).ok();
    for (name, document) in [
        ("config", grove()),
        ("presets", service.get("/v1/presets").json()),
        ("manifest", service.get("/v1/maps/word-board/1/manifest.json").json()),
        ("report", service.send("POST", "/v1/validate", &[], &map).json()),
        ("problem", service.get("/v1/schemas/nothing").problem(404, "unknown-schema")),
    ] {
        jsonschema::validate(&service.get(&format!("/v1/schemas/{name}")).json(), &document).unwrap();
    }
    assert_eq!(service.get("/openapi.json").json()["openapi"], "3.1.0");
}

#[test]
fn a_map_is_validated() {
    let service = Service::start("--assets art");
    let mut map = service.generate("", &grove()).json();
    let validate = |map: &Value| service.send("POST", "/v1/validate", &[], map.to_string().as_bytes()).json();
    assert_eq!(validate(&map)["valid"], true);
    map["layers"][0]["data"][0] = 999_999.into();
    let report = validate(&map);
    assert_eq!((&report["valid"], &report["faults"][0]["cell"]), (&json!(false), &json!([0, 0])), "{report}");
}

#[test]
fn the_playground_may_load_nothing_from_elsewhere() {
    let service = Service::start("");
    let page = service.get("/");
    assert_eq!(page.header("content-type"), Some("text/html; charset=utf-8"));
    assert!(
        page.header("content-security-policy").unwrap().starts_with("default-src 'self'; img-src 'self' blob: data:;")
    );
    assert!(page.ok() == service.get("/playground/index.html").ok());
    service.get("/playground/absent.js").problem(404, "unknown-file");
    assert_eq!(service.send("HEAD", "/", &[], &[]).header("etag"), page.header("etag"));
}

#[test]
fn every_error_is_a_problem_document() {
    let service = Service::start("--assets art");
    service.send("POST", "/v1/maps", &[], b"{").problem(400, "bad-json");
    service.generate("?format=gif", &grove()).problem(400, "bad-query");
    service.generate("?fiel=grove.json", &grove()).problem(400, "bad-query");
    service.generate("?format=zip&file=grove.json", &grove()).problem(400, "bad-query");
    service.get("/nowhere").problem(404, "unknown-route");
    let misspelt = service.get("/v1/maps/grive/1/manifest.json").problem(404, "unknown-preset");
    assert!(misspelt["hint"].as_str().unwrap().contains("\"grove\""));
    service.get("/v1/maps/grove/1/nothing.json").problem(404, "unknown-file");
    service.get_with("/healthz", &[("accept-encoding", "identity;q=0")]).problem(406, "not-acceptable");
    let wrong_method = service.get("/v1/maps");
    wrong_method.problem(405, "method-not-allowed");
    assert_eq!(wrong_method.header("allow"), Some("POST"));
    let wrong_type = service.generate("", &with(grove(), "mainPathSize", "wide"));
    assert_eq!(wrong_type.problem(422, "bad-value")["pointer"], "/mainPathSize");
}

#[test]
fn requests_are_logged_and_counted() {
    let service = Service::start("");
    service.get("/v1/schemas/a%0Ab");
    eventually(|| service.log().ends_with('\n'));
    let line: Value = serde_json::from_str(&service.log()).unwrap();
    let fields = ["method", "path", "status", "code"].map(|field| line[field].clone());
    assert_eq!(fields, [json!("GET"), json!("/v1/schemas/a%0Ab"), json!(404), json!("unknown-schema")]);
    assert_eq!(service.metric(r#"requests_total{route="/v1/schemas/{name}",status="404"}"#), 1);
    assert_eq!(service.metric(r#"request_duration_seconds_count{route="/v1/schemas/{name}"}"#), 1);
}
