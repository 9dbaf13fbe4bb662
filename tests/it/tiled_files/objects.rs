//! The objects of elements.

use serde_json::{Value, json};

use super::art::*;

fn with_object(object: Value) -> Value {
    drawing([floor(), object_layer("things", [object])])
}

#[test]
fn a_tile_object_keeps_its_place_whatever_its_tileset_aligns_it_by() {
    let rows = [["topleft", "top", "topright"], ["left", "center", "right"], ["bottomleft", "bottom", "bottomright"]];
    for (down, row) in [0.0, 0.5, 1.0].into_iter().zip(rows) {
        for (across, alignment) in [0.0, 0.5, 1.0].into_iter().zip(row) {
            let mut element = with_object(tile_object(1, RED, 6, 6));
            element["tilesets"][0]["objectalignment"] = alignment.into();
            // The other element has the same picture in a tileset with the usual alignment.
            let made = Made::of(&[&drawing([floor()]), &element]);
            let expected = [6.0 - 4.0 * across, 10.0 - 4.0 * down, 4.0, 4.0];
            assert_eq!((made.place(made.object("thing-1"), "b"), made.codes()), (expected, vec![]), "{alignment}");
        }
    }
}

#[test]
fn alignment_holds_for_turned_large_and_fitted_objects() {
    let place = |object: Value, settings: Value| {
        let mut element = with_object(object);
        (0..2).for_each(|index| element["tilesets"][index] = with(element["tilesets"][index].take(), settings.clone()));
        let made = Made::of(&[&element]);
        made.place(made.object("thing-1"), "a")
    };
    let (small, centre) = (tile_object(1, RED, 6, 6), json!({"objectalignment": "center"}));
    assert_eq!(place(with(small.clone(), json!({"rotation": 90})), centre.clone()), [4.0, 4.0, 4.0, 4.0]);
    assert_eq!(place(with(small, json!({"width": 0, "height": 0})), centre.clone()), [4.0, 8.0, 4.0, 4.0]);
    assert_eq!(place(tile_object(1, LARGE, 6, 6), centre), [2.0, 2.0, 8.0, 8.0]);
    let wide = with(tile_object(1, RED, 0, 8), json!({"width": 12}));
    assert_eq!(place(wide, json!({"fillmode": "preserve-aspect-fit"})), [4.0, 8.0, 4.0, 4.0]);
}

#[test]
fn a_tile_object_counts_in_the_rectangle_of_its_element() {
    let mast = with(tile_object(1, BLUE, 4, 12), json!({"height": 16}));
    let unseen = with(tile_object(2, BLUE, 40, 12), json!({"visible": false}));
    let foot = layer("mast-01-collisions", [0, 0, 0, 0, 0, 0, 0, RED, 0]);
    let composite = drawing([layer("ground", [1; 9]), foot, object_layer("mast-01-things", [mast.clone(), unseen])]);
    let keys = config(&[], json!({"tileMapJSON": composite, "elementsQuantity": {"mast-01": 1}}));
    let made = Made::attempt(assets(), &keys).unwrap();
    assert_eq!(made.place(made.object("mast-01"), "mast-01"), [0.0, 0.0, 4.0, 16.0]);
    assert_eq!(made.place(made.object("thing-1"), "mast-01"), [0.0, 16.0, 4.0, 16.0]);

    let made = Made::of(&[&with_object(mast)]);
    assert_eq!(made.place(made.object("a"), "a"), [0.0, 0.0, 12.0, 16.0]);

    let mut in_corner = with_object(with(tile_object(1, LARGE, 9, 3), json!({"width": 3, "height": 3})));
    in_corner["tilesets"][1] = with(in_corner["tilesets"][1].take(), json!({"tilewidth": 3, "tileheight": 3}));
    let made = Made::of(&[&in_corner]);
    assert_eq!(made.place(made.object("a"), "a"), [0.0, 0.0, 12.0, 12.0]);
}

fn chest(id: u32, gold: u32) -> Value {
    json!({"id": id, "type": format!("Chest{gold}"), "properties": [property("gold", "int", gold), property("open", "bool", true)]})
}

#[test]
fn an_object_that_is_cut_up_has_its_tiles_class_and_properties_once() {
    let mut element =
        with_object(with(tile_object(1, LARGE, 0, 8), json!({"properties": [property("open", "bool", false)]})));
    element["tilesets"][1]["tiles"] = json!([chest(0, 5)]);
    let made = Made::of(&[&element]);
    let whole = made.object("thing-1");
    assert_eq!(
        [&whole["type"], value_of(whole, "gold"), value_of(whole, "open")],
        [&json!("Chest5"), &json!(5), &json!(false)]
    );
    let parts: Vec<_> = made.objects().filter(|object| object["gid"].is_u64()).map(|part| made.tile_of(part)).collect();
    assert_eq!(parts, [&Value::Null; 4]);
}

#[test]
fn an_object_keeps_what_its_tile_said_when_that_is_merged_with_one_that_looks_the_same() {
    let element = |id: u32, gold: u32, image: &str| {
        let mut element = with_object(tile_object(id, RED, 0, 4));
        element["tilesets"][0]["tiles"].as_array_mut().unwrap().push(chest(1, gold));
        element["tilesets"][0]["image"] = image.into();
        element
    };
    let meaning = |made: &Made, name: &str| {
        let holders = [made.object(name), made.tile_of(made.object(name))];
        let first = |field: &dyn Fn(&Value) -> Value| {
            holders.map(field).into_iter().find(|value| !value.is_null() && value != "")
        };
        json!([first(&|holder| holder["type"].clone()), first(&|holder| value_of(holder, "gold").clone())])
    };
    let made = Made::of(&[&element(1, 5, "tiles.png"), &element(2, 7, "tiles.png")]);
    assert_eq!([meaning(&made, "thing-1"), meaning(&made, "thing-2")], [json!(["Chest5", 5]), json!(["Chest7", 7])]);
    assert_eq!((&made.object("thing-1")["properties"], made.codes()), (&Value::Null, vec![]));

    let reds = assets().with("reds.png", png(4 * SIDE, SIDE, |_, _| [200, 0, 0, 255]));
    let sheet = json!({"tileSheetPath": "tiles.png", "tileSize": SIDE, "groundTile": 1});
    assert_eq!(meaning(&Made::with_keys(reds, &[&element(1, 5, "reds.png")], sheet), "thing-1"), json!(["Chest5", 5]));
}

fn lever() -> Value {
    let wire = json!({"name": "wire", "type": "class", "propertytype": "Wire", "value": {"to": 8, "volts": 7, "then": {"to": 7}}});
    drawing([
        floor(),
        object_layer(
            "things",
            [json!({"id": 7, "name": "lever", "properties": [wire]}), json!({"id": 8, "name": "gate"})],
        ),
    ])
}

#[test]
fn a_project_says_which_members_of_a_class_refer_to_objects() {
    let member = |name, kind| json!({"name": name, "type": kind});
    let then = with(member("then", "class"), json!({"propertyType": "Wire"}));
    let wire =
        json!({"name": "Wire", "type": "class", "members": [member("to", "object"), member("volts", "int"), then]});
    let project = assets().with("game.tiled-project", json!({"propertyTypes": [wire]}).to_string());
    let made = Made::with_keys(project, &[&lever()], json!({}));
    let (own, gate) = (&made.object("lever")["id"], &made.object("gate")["id"]);
    assert_eq!(value_of(made.object("lever"), "wire"), &json!({"to": gate, "volts": 7, "then": {"to": own}}));
    assert!(made.codes().is_empty() && own != 7);
}

#[test]
fn a_reference_that_cannot_be_followed_gives_a_warning() {
    let made = Made::of(&[&lever()]);
    assert_eq!(made.codes(), ["object-reference"; 2]);
    assert!(made.bundle.warnings()[0].message.contains(".tiled-project"));

    let refers = json!({"properties": [property("target", "object", 1)]});
    let made = Made::of(&[&with_object(with(json!({"id": 2, "name": "lever"}), refers.clone()))]);
    made.assert_warns("object-reference", "object 2");
    assert_eq!(value_of(made.object("lever"), "target"), 0);
    let made = Made::of(&[&drawing([with(floor(), refers), object_layer("things", [json!({"id": 1})])])]);
    made.assert_warns("object-reference", "layer \"base\"");
    assert_eq!(value_of(made.layer("base"), "target"), 0);
}
