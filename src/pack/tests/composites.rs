//! Composites.

use super::*;

fn property(name: &str, value: Value) -> Value {
    json!({"properties": [{"name": name, "type": if value.is_string() { "string" } else { "int" }, "value": value}]})
}

fn composite() -> Value {
    let source =
        with(tileset("a", 1), tags(&[(0, "groundTile"), (1, "groundTile"), (3, "pathTile"), (4, "border-top")]));
    let layers = [
        layer("ground", [2; 6]),
        layer("ground-variations", [9, 8, 9, 0, 0, 0]),
        layer("spot-layer-ground-variations-lake", [10, 0, 0, 0, 0, 0]),
        with(layer("well-02-base", [0, 0, 0, 0, 0, 11]), property("quantity", json!(1))),
        with(layer("hut-01-my-path", [0, 0, 0, 0, 4, 0]), property("quantity", json!("3"))),
        json!({"type": "group", "name": "hut-01", "layers": [layer("collisions", [0, 12, 13, 0, 0, 0])]}),
        with(layer("well-02-shadow", [0; 6]), property("quantity", json!(2))),
        layer("notes", [14, 0, 0, 0, 0, 0]),
    ];
    map([source], layers)
}

#[test]
fn layer_names_sort_a_composite_into_cropped_elements_and_palettes() {
    let pack =
        pack(&sheets(), json!({"tileMapJSON": composite(), "groundTile": 999, "groundSpots": {"lake": {}}})).unwrap();
    let summary: Vec<_> = pack.elements.iter().map(|e| (e.name.as_str(), e.size, e.rules.quantity)).collect();
    assert_eq!(summary, [("well-02", Size::new(1, 1), Some(2)), ("hut-01", Size::new(2, 2), Some(3))]);
    let (hut, palette) = (&pack.elements[1], &pack.palette);
    assert_eq!(layer_names(hut), ["hut-01-collisions"]);
    assert_eq!(hut.path_tiles, [(Cell::new(0, 1), palette.path.as_ref().unwrap().fill().unwrap().pick(0))]);

    let all = |gids: &[Gid]| gids.iter().map(|&gid| look(&pack, gid).1).collect::<Vec<_>>();
    assert_eq!((all(&palette.ground_variations), all(&palette.spots["lake"].variations)), (vec![7, 8], vec![9]));
    // Tags on tiles that are not painted do not count.
    assert_eq!(all(&palette.grounds.iter().map(|ground| ground.pick(0)).collect::<Vec<_>>()), [1]);
    assert_eq!((palette.frame.top, codes(&pack)), (Gid::EMPTY, vec!["ignored-layer"]));
}

#[test]
fn gids_of_the_config_count_the_painted_tiles_from_2() {
    let pack = pack(&sheets(), json!({"tileMapJSON": composite(), "borderTile": 4, "expandElementsSize": 1})).unwrap();
    assert_eq!((pack.palette.frame.left, look(&pack, Gid(4))), (Gid(4), (1, 7)));
    assert_eq!((pack.elements[0].size, pack.elements[0].layers[0].tiles[0].0), (Size::new(3, 3), Cell::new(1, 1)));
    let error = super::pack(&sheets(), json!({"tileMapJSON": composite(), "borderTile": 11})).unwrap_err();
    assert_eq!(
        (error.pointer(), error.message()),
        (Some("/borderTile"), "gid 11: the composite's sheet has the gids 2 to 10")
    );
}

#[test]
fn an_image_is_also_found_by_its_bare_name() {
    let source = with(tileset("a", 1), json!({"image": r"C:\Users\me\art\a.png"}));
    let assets = sheets().with("maps/c.json", map([source], [layer("hut-01-base", [5; 6])]).to_string());
    assert_eq!(look(&pack(&assets, json!({"compositeElementsFile": "maps/c.json"})).unwrap(), Gid(1)), (1, 4));
}

#[test]
fn a_wrong_rule_names_its_layer() {
    let layers = [with(layer("hut-01-base", [1; 6]), property("quantity", json!("many")))];
    let error = pack(&sheets(), json!({"tileMapJSON": map([tileset("a", 1)], layers)})).unwrap_err();
    assert_eq!(error.message(), "element \"hut-01\", layer \"hut-01-base\": the property quantity has a wrong value");
}
