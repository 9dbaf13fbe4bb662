//! Form, reachability, links and locks.

use super::*;
use crate::format::Properties;

fn with_arrival(picture: &str, from: &str, x: i32) -> Map {
    let mut map = parse(picture);
    mark(&mut map, MarkerKind::arrival(from.to_owned(), Direction::Down), Cell::new(x, 0));
    map
}

/// A map for Reldens with a door at the top left, and a return point that is also the spawn.
fn for_reldens(picture: &str, (x, y): (i64, i64), facing: &str) -> Map {
    let mut map = painted(&parse(picture), layer::CHANGE_POINTS, (0, 0), GROUND);
    let properties = Properties::default().with("change-point-for-0", 0).with("return-point-for-0", 0);
    let properties = properties.with("return-point-x-0", x).with("return-point-y-0", y);
    map.layers[0].properties =
        properties.with("return-point-position-0", facing).with("return-point-isDefault-0", true);
    map
}

#[test]
fn tiles_must_exist_and_layers_fit() {
    let map = parse("S..");
    assert_eq!(faults_of(&[&painted(&map, "decor", (1, 0), Gid(200 | Gid::VERTICAL))]), []);
    assert_eq!(faults_of(&[&painted(&map, "decor", (1, 0), Gid(201))]), [at("unknown-tile", 1, 0)]);
    let mut short = map.clone();
    short.layers.push(Layer::of_tiles("short", Cells::empty(Size::new(2, 1))));
    assert_eq!(faults_of(&[&short]), [("bad-size", None)]);
    assert_eq!(faults_of(&[&Map { layers: Vec::new(), ..map }]), [("no-layers", None)]);
}

#[test]
fn a_map_has_one_spawn_unless_it_is_a_board_or_marks_nothing() {
    assert_eq!(faults_of(&[&parse("S.S")]), [at("many-spawns", 2, 0)]);
    assert_eq!(faults_of(&[&parse("..G")]), [("no-spawn", None)]);
    assert_eq!(faults_of(&[&parse("...")]), []);
    let mut ours = Map { properties: Properties::default().with("revision", 1), ..parse("...") };
    assert_eq!(faults_of(&[&ours]), [("no-spawn", None)]);
    ours.properties.push("board", "word-board");
    assert_eq!(faults_of(&[&ours]), []);
}

#[test]
fn a_diagonal_is_no_way_through() {
    assert_eq!(faults_of(&[&parse("S. #G")]), []);
    assert_eq!(faults_of(&[&parse("S# #G")]), [at("unreachable", 1, 1)]);
}

#[test]
fn a_door_is_stepped_on_but_not_crossed() {
    assert_eq!(faults_of(&[&with_arrival("S.0", "0", 1)]), []);
    assert_eq!(faults_of(&[&with_arrival("S0.", "0", 2)]), [at("unreachable", 2, 0)]);
    let buried = painted(&with_arrival("S.0", "0", 1), layer::COLLISIONS, (2, 0), WALL);
    assert_eq!(faults_of(&[&buried]), [at("unreachable", 2, 0)]);
}

#[test]
fn a_map_without_ground_is_sealed() {
    assert_eq!(faults_of(&[&parse("_###_ _#S#_ _###_")]), []);
    assert_eq!(faults_of(&[&parse("_###_ _#S__ _###_")]), [at("void-reachable", 3, 1)]);
    let mut open = parse("_###_ _#S#_ _#.#_");
    assert_eq!(faults_of(&[&open]), [at("floor-at-edge", 2, 2)]);
    mark(&mut open, MarkerKind::door(None), Cell::new(2, 2));
    assert_eq!(faults_of(&[&open]), []);
}

#[test]
fn only_an_element_may_enclose_part_of_a_room() {
    let mut map = parse("S.#. ..##");
    mark(
        &mut map,
        MarkerKind::Room { role: "start".into(), distance: 0, name: None, theme: None },
        Rect::new(0, 0, 4, 2),
    );
    assert_eq!(faults_of(&[&map]), [at("unreachable", 3, 0)]);
    map.layers[1].properties.push(layer::HOLDS_ELEMENTS, true);
    mark(&mut map, MarkerKind::Element { name: "pen".into(), index: 0 }, Rect::new(2, 0, 2, 2));
    assert_eq!(faults_of(&[&map]), []);
}

#[test]
fn element_markers_lie_apart_inside_the_map_and_on_tiles() {
    let mut map = parse("S.##");
    map.layers[1].properties.push(layer::HOLDS_ELEMENTS, true);
    for (x, width) in [(2, 2), (3, 1), (1, 1), (3, 2)] {
        mark(&mut map, MarkerKind::Element { name: "rock".into(), index: 0 }, Rect::new(x, 0, width, 1));
    }
    assert_eq!(faults_of(&[&map]), [at("out-of-bounds", 3, 0), at("overlap", 3, 0), at("missing-tile", 1, 0)]);
}

#[test]
fn a_door_needs_its_map_and_an_arrival_there() {
    let outside = with_arrival("S.1", "1", 1);
    assert_eq!(faults_of(&[&outside, &with_arrival("S.0", "0", 0)]), []);
    assert_eq!(faults_of(&[&outside, &parse("S.0")]), [at("no-arrival", 2, 0)]);
    assert_eq!(faults_of(&[&outside]), [at("unknown-map", 2, 0), at("unknown-map", 1, 0)]);
    assert_eq!(faults_of(&[&outside, &with_arrival("S#0", "0", 1)])[0], at("arrival-blocked", 1, 0));
    assert_eq!(faults_of(&[&outside, &with_arrival("S.0", "0", 2)]), [at("arrival-blocked", 2, 0)]);
}

#[test]
fn reldens_needs_room_for_the_body_and_a_tile_at_the_door() {
    assert_eq!(faults_of(&[&for_reldens(".. .. .. .#", (1, 1), "down")]), []);
    assert_eq!(faults_of(&[&for_reldens(".. .. .. .#", (1, 2), "down")]), [at("arrival-blocked", 1, 3)]);
    assert_eq!(faults_of(&[&for_reldens(".. .. .. ..", (0, 2), "up")]), [at("arrival-blocked", 0, 0)]);
    assert_eq!(faults_of(&[&for_reldens(".. .. .. ..", (1, 0), "left")]), [at("arrival-blocked", 1, 0)]);
    assert_eq!(faults_of(&[&for_reldens(".. ..", (1, 0), "sideways")])[0], ("bad-marker", None));
    let erased = painted(&for_reldens(".. ..", (1, 0), "down"), layer::CHANGE_POINTS, (0, 0), Gid::EMPTY);
    assert_eq!(faults_of(&[&erased]), [at("door-without-tile", 0, 0)]);
}

#[test]
fn keys_may_be_collected_in_any_order_that_works() {
    for sound in ["aS.AbB.G", "baSA.B.G", "bA.aS.BG", "cB.baSA.CG"] {
        assert_eq!(faults_of(&[&parse(sound)]), [], "{sound}");
    }
}

#[test]
fn each_lock_has_one_key_before_it() {
    assert_eq!(faults_of(&[&parse("S.AaG")]), [at("unwinnable", 4, 0), at("key-locked-in", 3, 0)]);
    assert_eq!(faults_of(&[&parse("bA.S.BaG")]).len(), 3);
    assert_eq!(faults_of(&[&parse("S.A.G")]), [at("key-count", 2, 0)]);
    assert_eq!(faults_of(&[&parse("SaaAG")]), [at("key-count", 3, 0)]);
    assert_eq!(faults_of(&[&parse("Sa..G")]), [at("key-count", 1, 0)]);
    assert_eq!(faults_of(&[&parse("SaA..")]), [at("no-goal", 2, 0)]);
}

#[test]
fn each_lock_is_needed() {
    assert_eq!(faults_of(&[&parse("SaA.G ..#..")]), []);
    assert_eq!(faults_of(&[&parse("SaA.G .....")]), [at("needless-lock", 2, 0)]);
    assert_eq!(faults_of(&[&parse(".BbSaAG")]), [at("needless-lock", 1, 0)]);
    assert_eq!(faults_of(&[&parse("SaA.G .bB..")]), [at("needless-lock", 2, 0), at("needless-lock", 2, 1)]);
}

#[test]
fn play_goes_across_floors_whichever_is_given_first() {
    let floors = |top: &str, bottom: &str| faults_of(&[&with_arrival(top, "1", 1), &with_arrival(bottom, "0", 1)]);
    assert_eq!(floors("1.SAG", "0S.a."), []);
    assert_eq!(floors("1S.AG", "0.Sa."), []);
    assert_eq!(floors("1.ASG", "0S.a."), [at("key-locked-in", 3, 0)]);
}

/// Each door gets its arrival on the cell to its right, or at the end of the row to its left.
fn joined(pictures: &[&str]) -> Vec<Found> {
    let with_arrivals = |picture: &&str| {
        let mut map = parse(picture);
        for (x, from) in picture.char_indices().filter(|(_, letter)| letter.is_ascii_digit()) {
            let cell = Cell::new(if x == 0 { 1 } else { x as i32 - 1 }, 0);
            mark(&mut map, MarkerKind::arrival(from.into(), Direction::Down), cell);
        }
        map
    };
    let maps: Vec<Map> = pictures.iter().map(with_arrivals).collect();
    faults_of(&Vec::from_iter(&maps))
}

#[test]
fn joined_dungeons_each_have_their_own_locks_and_goal() {
    for sound in [
        &["SaAG.1", "0SaAG"][..],
        &["SaAG.1", "0SbBG"],
        // Only playing tells which comes first.
        &["1.SaAG", "SaAG.0"],
        // Each key is a floor before its lock.
        &["Sa.1", "0SAG.2", "1Sa.3", "2SAG"],
        // Both are entered from a town, or one from an upper floor of the other.
        &["1.S.2", "0SaAG", "0SaAG"],
        &["1.Sa.2", "0SaAG", "0SAG"],
        // The first holds the key to the second.
        &["SaAGb.1", "0SBG"],
    ] {
        assert_eq!(joined(sound), [], "{sound:?}");
    }
}

#[test]
fn a_sound_dungeon_hides_no_fault_of_the_one_joined_to_it() {
    assert_eq!(joined(&["SaAG.1", "0S.AG"]), [at("key-count", 3, 0)]);
    assert_eq!(joined(&["SaAG.1", "0SaaAG"]), [at("key-count", 4, 0)]);
    assert_eq!(joined(&["SaAG.1", "0SAaG"]), [at("unwinnable", 4, 0), at("key-locked-in", 3, 0)]);
    assert_eq!(joined(&["SaAG.1", "0SaGA."]), [at("needless-lock", 4, 0)]);
    // With one goal it is one dungeon, and goals on one map are one goal.
    assert_eq!(joined(&["SaA.1", "0SaAG"]), [at("key-count", 2, 0)]);
    assert_eq!(joined(&["SaGAG"]), [at("needless-lock", 3, 0)]);
}

#[test]
fn thousands_of_locks_in_a_row_are_proven() {
    let mut map = parse(&format!("S{}G", ".".repeat(8000)));
    for number in 0..4000 {
        mark(&mut map, MarkerKind::Key { lock: number.to_string() }, Cell::new(1 + 2 * number, 0));
        mark(&mut map, MarkerKind::Lock { lock: number.to_string(), optional: false }, Cell::new(2 + 2 * number, 0));
    }
    assert_eq!(faults_of(&[&map]), []);
}

#[test]
fn only_the_first_faults_of_a_kind_are_kept() {
    assert_eq!(faults_of(&[&parse(&"S".repeat(100))]).len(), 24);
}
