//! Uploads, the assets folder, and the bounds on both.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::{Service, with};
use crate::program::{GROVE_ART, art, grove};

fn part(name: &str, bytes: impl Into<Vec<u8>>) -> (String, Vec<u8>) {
    (format!(r#"name="{name}""#), bytes.into())
}

fn config_part(config: &Value) -> (String, Vec<u8>) {
    part("config", config.to_string())
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn an_upload_gives_the_map_that_the_same_files_give_on_disk() {
    let service = Service::start("");
    service.workshop.succeed("generate art/grove.json");
    let namings: [fn(&str) -> String; 2] =
        [|path| format!(r#"name="{path}"; filename="cut.off""#), |path| format!(r#"name="file"; filename="{path}""#)];
    for naming in namings {
        let mut parts = Vec::from(GROVE_ART.map(|path| (naming(path), art(path))));
        parts.push(config_part(&grove()));
        assert!(service.upload(&parts).ok() == service.workshop.read("generated/grove.json"));
    }
    // Without --assets, the folder in which the service runs is not its to read.
    service.generate("", &with(grove(), "tilesets", json!(["art/tilesets/outdoor.tsj"]))).problem(404, "missing-file");
}

#[test]
fn an_uploaded_base_gives_the_map_that_the_command_gives() {
    let (service, area) = (Service::start(""), json!({"x": 20, "y": 20, "width": 40, "height": 30}));
    let config = json!({"preset": "wilds", "baseMap": "first/wilds.json", "areas": [area], "seed": 2});
    service.workshop.write("round.json", config.to_string());
    service.workshop.succeed("generate --preset wilds --seed 1 --out first");
    service.workshop.succeed("generate round.json --out second");
    let files = service.workshop.contents("first").into_iter();
    let mut parts: Vec<_> = files.map(|(name, bytes)| part(&format!("first/{name}"), bytes)).collect();
    parts.push(config_part(&config));
    assert!(service.upload(&parts).ok() == service.workshop.read("second/wilds.json"));
    service.upload(&[config_part(&config)]).problem(404, "missing-file");
}

#[test]
fn an_upload_hides_a_file_of_the_folder_for_that_request_only() {
    let service = Service::start("--assets art");
    let before = service.generate("", &grove()).ok();
    assert!(service.upload(&[config_part(&grove()), part("town/oak.tmj", art("town/bush.tmj"))]).ok() != before);
    assert!(service.generate("", &grove()).ok() == before);
}

#[test]
fn a_malformed_upload_is_explained() {
    let service = Service::start("");
    service.upload(&[part("a.png", "")]).problem(400, "bad-upload");
    service.upload(&[config_part(&grove()), part("a.png", "1"), part("./a.png", "2")]).problem(400, "bad-upload");
    for (media_type, body) in [("multipart/form-data", ""), ("multipart/form-data; boundary=b", "--b\r\nContent-")] {
        service.send("POST", "/v1/maps", &[("content-type", media_type)], body.as_bytes()).problem(400, "bad-upload");
    }
}

#[test]
fn nothing_outside_the_assets_folder_is_read() {
    let service = Service::start("--assets art");
    for file in GROVE_ART {
        service.workshop.write(&format!("outside/{file}"), art(file));
    }
    service.workshop.write("outside/sheet.png", art("tilesets/outdoor.png"));
    service.workshop.write("outside/grove.json", grove().to_string());
    let absolute = service.workshop.path("outside/town/oak.tmj").display().to_string();
    let mut paths = vec!["../outside/town/oak.tmj", r"town\..\..\outside\town\oak.tmj", &absolute];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../outside", service.workshop.path("art/link")).unwrap();
        paths.push("link/town/oak.tmj");
    }
    for path in paths {
        let config = with(grove(), "layerElementsFiles", json!({"oak": path}));
        service.generate("", &config).problem(404, "missing-file");
    }
    let tileset = String::from_utf8(art(GROVE_ART[0])).unwrap().replace("outdoor.png", "../../outside/sheet.png");
    service.upload(&[config_part(&grove()), part(GROVE_ART[0], tileset)]).problem(404, "missing-file");
    service.get("/v1/maps/..%2Foutside%2Fgrove/1/grove.json").problem(404, "unknown-preset");
}

#[test]
fn the_folder_keys_are_ignored_with_a_warning() {
    let service = Service::start("--assets art --quiet");
    let before = service.workshop.contents(".");
    let config = with(with(grove(), "rootFolder", "elsewhere"), "generatedFolder", "out");
    let answer = service.generate("", &config);
    assert!(answer.ok() == service.generate("", &grove()).ok());
    let warnings =
        Vec::from_iter(answer.headers.get_all("tilewright-warning").iter().map(|text| text.to_str().unwrap()));
    assert!(warnings[0].starts_with("ignored-key: /rootFolder: "), "{warnings:?}");
    assert!(warnings[1].starts_with("ignored-key: /generatedFolder: "), "{warnings:?}");
    assert_eq!(service.generate("?strict=true", &config).problem(422, "ignored-key")["pointer"], "/rootFolder");
    assert!(service.workshop.contents(".") == before);
}

#[test]
fn users_text_stays_text_in_headers() {
    let service = Service::start("--assets art");
    let answer = service.generate("?format=zip", &with(with(grove(), "mapName", "forêt; 1"), "a\r\nExtra: 1", 1));
    assert_eq!((answer.status, answer.header("extra")), (200, None));
    assert!(answer.header("tilewright-warning").unwrap().starts_with("unknown-key: /a%0D%0AExtra: 1: "));
    assert!(answer.header("content-disposition").unwrap().ends_with("filename*=UTF-8''for%C3%AAt%3B%201.zip"));
}

#[test]
fn a_body_is_limited_as_sent_and_once_inflated() {
    let service = Service::start("--assets art --max-body-bytes 1000");
    let post = |encoding, body: &[u8]| service.send("POST", "/v1/maps", &[("content-encoding", encoding)], body);
    let padded = |length: usize| format!("{:length$}", grove().to_string()).into_bytes();
    assert!(post("gzip", &gzip(&padded(1000))).ok() == post("identity", &padded(1000)).ok());
    post("identity", &padded(1001)).problem(413, "limit-exceeded");
    post("gzip", &gzip(&padded(1001))).problem(413, "limit-exceeded");
    service.send("POST", "/v1/maps", &[("transfer-encoding", "chunked")], &padded(1001)).problem(413, "limit-exceeded");
    post("gzip", b"not gzip").problem(400, "bad-body");
    post("zstd", b"").problem(415, "unsupported-encoding");
}

#[test]
fn text_that_a_format_cannot_hold_is_the_requests_fault() {
    let (service, config) = (Service::start("--assets art"), with(grove(), "mapTitle", "bell\u{7}"));
    service.generate("", &config).ok();
    for query in ["?format=tmx", "?file=grove.tmx"] {
        let answer = service.generate(query, &config);
        assert_eq!(answer.status, 422);
        assert!(String::from_utf8(answer.body).unwrap().contains("XML cannot hold"));
    }
}

#[test]
fn an_upload_may_have_many_parts_and_large_ones() {
    let mut parts = Vec::from_iter((0..4095).map(|number| part(&format!("{number}.txt"), "")));
    parts.extend([part("large.txt", vec![b'-'; 3 << 20]), config_part(&grove())]);
    let service = Service::start("--assets art --deadline 600");
    service.upload(&parts).ok();
    parts.push(part("last.txt", ""));
    service.upload(&parts).problem(413, "limit-exceeded");
}

#[test]
fn each_limit_is_a_flag() {
    let two_maps = with(with(grove(), "mapName", Value::Null), "mapNames", json!(["a", "b"]));
    for (flag, config) in [
        ("--max-side 15", grove()),
        ("--max-cells 255", grove()),
        ("--max-layer-cells 300", grove()),
        ("--max-copies 2", grove()),
        ("--max-file-bytes 100", grove()),
        ("--max-image-pixels 100", grove()),
        ("--max-config-values 50", grove()),
        ("--max-maps 1", two_maps),
        ("--max-floors 1", json!({"preset": "dungeon", "dungeon": {"floors": 2}})),
    ] {
        let answer = Service::start(&format!("--assets art {flag}")).generate("", &config);
        let problem = answer.problem(413, "limit-exceeded");
        assert!(problem["pointer"].is_string() || problem["file"].is_string(), "{flag}: {problem}");
    }
}

#[test]
fn a_limit_that_is_met_before_any_map_names_its_key() {
    let service = Service::start("--max-maps 30");
    let names = Vec::from_iter((0..31).map(|number| format!("map-{number}")));
    for (key, value) in [
        ("mapsInformation", names.iter().map(|name| json!({"mapName": name})).collect()),
        ("mapNames", json!(names)),
        ("factor", json!(64)),
        ("associationsProperties", json!({"factor": 64})),
    ] {
        let problem = service.generate("", &json!({"preset": "town", key: value})).problem(413, "limit-exceeded");
        assert_eq!(problem["pointer"], format!("/{key}"));
    }
}

#[test]
fn uploaded_maps_are_learned_from_as_by_the_library() {
    let service = Service::start("--assets art");
    let bundle = tilewright::Generator::new().generate(&tilewright::Config::preset("town").with("seed", 1)).unwrap();
    let files = || bundle.file_names().map(|name| (name, bundle.file(name).unwrap().into_owned()));
    let learn = |request: &str| {
        let parts: Vec<_> = files().map(|(name, bytes)| part(name, bytes)).chain([part("learn", request)]).collect();
        service.upload_to("/v1/learn", &parts)
    };
    let assets = files().fold(tilewright::Memory::new(), |assets, (name, bytes)| assets.with(name, bytes));
    let learned = tilewright::Learner::new().learn(&assets, &["town.json"]).unwrap();
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(learn(r#"{"maps": ["town.json"]}"#).ok())).unwrap();
    assert_eq!(zip.len(), learned.file_names().count());
    for name in learned.file_names() {
        let mut bytes = Vec::new();
        std::io::copy(&mut zip.by_name(name).unwrap(), &mut bytes).unwrap();
        assert!(Some(&bytes[..]) == learned.file(name), "{name}");
    }

    learn(r#"{"map": "town.json"}"#).problem(400, "bad-upload");
    learn(r#"{"maps": []}"#).problem(422, "too-little-to-learn");
    // It is in the assets folder.
    learn(r#"{"maps": ["town/oak.tmj"]}"#).problem(404, "missing-file");
}
