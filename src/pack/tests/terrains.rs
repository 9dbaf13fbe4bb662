//! Wang sets, tags and spots.

use super::*;
use crate::format::WangTile;

fn wang(name: &str, colours: &[&str], tiles: &[(u32, [Colour; 4])]) -> Value {
    let colours: Vec<_> = colours.iter().map(|name| json!({"name": name, "color": "#00ff00"})).collect();
    let tile = |&(id, corners): &(u32, _)| json!({"tileid": id, "wangid": WangTile::of_corners(id, corners).id});
    json!({"name": name, "type": "corner", "tile": -1, "colors": colours, "wangtiles": tiles.iter().map(tile).collect::<Vec<_>>()})
}

fn pack_listed(more: Value, config: Value) -> Result<Arc<Pack>> {
    pack(&sheets().with("a.tsj", with(tileset("a", 1), more).to_string()), with(json!({"tilesets": ["a.tsj"]}), config))
}

fn ids(pack: &Pack, choice: &Choice) -> Vec<u8> {
    choice.gids().map(|gid| look(pack, gid).1).collect()
}

#[test]
fn ground_and_road_come_from_wang_colours_with_their_variants() {
    let tiles = [(3, [1; 4]), (4, [1; 4]), (5, [2; 4]), (6, [2, 2, 1, 1]), (7, [2, 2, 3, 3]), (8, [2, 3, 3, 3])];
    let art =
        json!({"wangsets": [wang("land", &["grass", "dirt", "sand"], &tiles)], "tiles": [{"id": 3, "probability": 0}]});
    let pack = pack_listed(art.clone(), json!({"terrain": {"ground": "grass", "path": "dirt"}})).unwrap();
    let (ground, road) = (&pack.palette.grounds[0], pack.palette.path.as_ref().unwrap());
    assert_eq!((ids(&pack, ground), look(&pack, ground.pick(0)).1), (vec![3, 4], 4));
    assert_eq!((road.inside, road.outside, pack.palette.brush("dirt", None, "").unwrap().outside), (2, 1, 3));
    let written = &pack.sheet.tileset.wang_sets[0];
    assert_eq!((written.tiles.len(), look(&pack, Gid(written.icon.unwrap() + 1)).1), (6, 3));

    let refusal = |name| pack_listed(art.clone(), json!({"terrain": {"ground": name}})).unwrap_err().to_string();
    assert!(refusal("gras").ends_with("the nearest name is \"grass\""));
    assert!(refusal("sand").starts_with("/terrain/ground: a.tsj: the terrain set \"land\" has no tile with sand at"));
}

#[test]
fn permitted_flips_supply_missing_shapes() {
    let shapes = |transformations: Value| {
        let art = json!({"wangsets": [wang("w", &["w"], &[(0, [1, 1, 0, 0])])], "transformations": transformations});
        let pack = pack_listed(art, json!({})).unwrap();
        pack.palette.terrains[0]
            .tiles
            .iter()
            .map(|(&corners, choice)| (corners, choice.pick(0).flips()))
            .collect::<Vec<_>>()
    };
    let (across, down, diagonal) = (Gid::HORIZONTAL, Gid::VERTICAL, Gid::DIAGONAL);
    assert_eq!(shapes(json!({"vflip": true})), [([0, 0, 1, 1], down), ([1, 1, 0, 0], 0)]);
    let turned = [
        ([0, 0, 1, 1], across | down),
        ([0, 1, 0, 1], diagonal | across),
        ([1, 0, 1, 0], diagonal | down),
        ([1, 1, 0, 0], 0),
    ];
    assert_eq!(shapes(json!({"rotate": true})), turned);
}

#[test]
fn in_a_composite_full_tags_win_over_the_wang_set_whose_last_tile_wins() {
    let road = |tagged: &[(u32, &str)]| {
        let set = wang("path", &["path"], &[(10, [1; 4]), (11, [1; 4]), (12, [0, 0, 0, 1])]);
        let source = with(with(tileset("a", 1), tags(tagged)), json!({"wangsets": [set]}));
        let pack = pack(&sheets(), json!({"tileMapJSON": map([source], [layer("path", [1, 2, 3, 0, 0, 0])])})).unwrap();
        let road = pack.palette.path.as_ref().unwrap();
        assert_eq!(pack.sheet.tileset.wang_sets.len(), 1);
        [ids(&pack, road.fill().unwrap()), ids(&pack, &road.set.tiles[&[0, 0, 0, 1]])].concat()
    };
    assert_eq!(road(&[(1, "top-left")]), [11, 12]);
    assert_eq!(road(&[(0, "pathTile"), (1, "top-left")]), [0, 12]);
    assert_eq!(road(&[(0, "pathTile"), (1, "top-left"), (2, "corner-top-left")]), [0, 1]);
}

#[test]
fn spots_take_rings_from_tags_and_faces_from_slots() {
    let slots = [(5, [1; 4]), (6, [1; 4]), (7, [0, 0, 1, 1]), (8, [1, 0, 1, 0])];
    let faces = json!({"wangsets": [wang("ice-cave-inner-walls", &["w"], &slots), wang("ice-cave-outer-walls", &["w"], &slots)]});
    let art =
        with(tags(&[(0, "ice-cave-middle-center"), (1, "ice-cave-top-left"), (2, "ice-cave-corner-top-left")]), faces);
    let spot = json!({
        "tilesKey": "ice-cave", "spotTile": 0, "isElement": true, "applyCornersTiles": true, "splitBordersInLayers": true,
        "borderInnerWalls": true, "borderOuterWalls": true,
    });
    let config = json!({"groundSpots": {"room": spot}});
    let pack = pack_listed(art.clone(), config.clone()).unwrap();
    let room = &pack.palette.spots["room"];
    assert_eq!((ids(&pack, room.fill.as_ref().unwrap()), room.ring.as_ref().unwrap().set.tiles.len()), (vec![0], 3));
    let face = |face: Option<FaceTiles>| {
        face.map(|f| [f.left_end, f.middle, f.right_end].map(|slot| slot.map(|gid| look(&pack, gid).1)))
    };
    assert_eq!(face(room.inner_face), Some([[8, 7], [6, 7], [6, 7]]));
    assert_eq!(face(room.outer_face), Some([[6, 7], [6, 7], [8, 7]]));
    assert_eq!(pack.sheet.tileset.wang_sets[0].name, "ice-cave");

    let without = pack_listed(art, with(config.clone(), json!({"includeSpotsAsTerrains": false}))).unwrap();
    assert_eq!(without.sheet.tileset.wang_sets, []);
    assert_eq!(pack_listed(json!({}), config).unwrap_err().pointer(), Some("/groundSpots/room/applyCornersTiles"));
}

#[test]
fn anchors_from_other_art_become_the_fill_of_the_road() {
    let roads = with(tileset("a", 1), json!({"wangsets": [wang("path", &["road"], &[(2, [1; 4])])]}));
    let source = with(tileset("b", 1), tags(&[(0, "pathTile"), (9, "groundVariation")]));
    for colour in [json!("road"), Value::Null] {
        let house = map([source.clone()], [layer("path", [1, 2, 0, 0, 0, 0])]);
        let config = json!({"tilesets": ["a.tsj"], "terrain": {"path": colour}});
        let pack = pack_element(sheets().with("a.tsj", roads.to_string()), house, config).unwrap();
        let path_tiles = pack.elements[0].path_tiles.iter().map(|tile| look(&pack, tile.1));
        assert_eq!(path_tiles.collect::<Vec<_>>(), [(1, 2), (2, 1)]);
        assert_eq!(look(&pack, pack.palette.ground_variations[0]), (2, 9));
    }
}

#[test]
fn a_listed_tileset_must_be_one_and_have_its_image() {
    assert_eq!(pack_listed(json!({"image": "lost.png"}), json!({})).unwrap_err().file(), Some("lost.png"));
    let error = pack(&sheets(), json!({"tilesets": ["a.png"]})).unwrap_err();
    assert_eq!((error.pointer(), error.message()), (Some("/tilesets/0"), "this is an image, not a tileset"));
}
