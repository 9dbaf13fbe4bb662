//! Properties that name files.

use serde_json::{Value, json};

use super::art::*;

fn naming(file: &str) -> Value {
    json!({"properties": [property("text", "file", file)]})
}

fn from_town(assets: tilewright::Memory, mut element: Value) -> Made {
    element["tilesets"][0]["image"] = "../tiles.png".into();
    let keys = config(&["a"], json!({"layerElementsFiles": {"a": "town/a.tmj"}}));
    Made::attempt(assets.with("town/a.tmj", element.to_string()), &keys).unwrap()
}

#[test]
fn each_leads_from_the_map_to_a_copy_of_its_file() {
    let listed = json!({"id": 2, "name": "shelf", "properties": [property("all", "list", [json!({"type": "file", "value": "texts/Sign.txt"})])]});
    let objects = [
        with(json!({"id": 1, "name": "sign"}), naming("texts/Sign.txt")),
        listed,
        json!({"id": 3, "template": "../kinds/bell.tj"}),
    ];
    let layers =
        [with(layer("base", [LARGE, 0, 0, 0, 0, 0, 0, 0, 0]), naming(r"..\sign.txt")), object_layer("things", objects)];
    let mut element = drawing(layers);
    let rocks = with(
        element["tilesets"][1].take(),
        json!({"image": "../large.png", "tiles": [with(json!({"id": 0}), naming("step"))]}),
    );
    element["tilesets"][1] = json!({"firstgid": LARGE, "source": "../sets/rocks.tsj"});
    let bell = json!({"type": "template", "object": with(json!({"name": "bell"}), naming("ding.ogg"))});
    let files = ["town/texts/Sign.txt", "sign.txt", "sets/step", "kinds/ding.ogg"];
    let assets = files.into_iter().fold(assets(), |assets, file| assets.with(file, file));
    let made =
        from_town(assets.with("sets/rocks.tsj", rocks.to_string()).with("kinds/bell.tj", bell.to_string()), element);

    let holders = [made.object("sign"), made.layer("base"), &made.map["tilesets"][0]["tiles"][1], made.object("bell")];
    let read = |holder| made.bundle.file(value_of(holder, "text").as_str().unwrap()).unwrap().into_owned();
    assert_eq!((holders.map(read), made.codes()), (files.map(Vec::from), vec![]));
    assert_eq!(&value_of(made.object("shelf"), "all")[0]["value"], value_of(made.object("sign"), "text"));
    assert_eq!(made.bundle.file_names().count(), 3 + files.len());
}

#[test]
fn one_whose_file_is_not_copied_stays_as_it_is_and_gives_a_warning() {
    let there = || {
        assets().with("town/.env", "").with("../keys.txt", "").with("town/cave.json", drawing([floor()]).to_string())
    };
    for (file, cause) in
        [("gone.txt", "no such file"), (".env", "hidden"), ("../../keys.txt", "outside"), ("cave.json", "Tiled file")]
    {
        let made = from_town(there(), drawing([with(floor(), naming(file))]));
        made.assert_warns("file-not-copied", cause);
        assert_eq!((value_of(made.layer("base"), "text"), made.bundle.file_names().count()), (&json!(file), 3));
    }
    for file in ["", "/usr/share/a.txt", "https://example.org/a.txt"] {
        let made = from_town(there(), drawing([with(floor(), naming(file))]));
        assert_eq!((value_of(made.layer("base"), "text"), made.codes()), (&json!(file), vec![]));
    }
}
