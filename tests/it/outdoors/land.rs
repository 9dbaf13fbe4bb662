//! The land is what was asked for, and ends in something that a player sees.

use serde_json::json;
use tilewright::Bundle;
use tilewright::grid::{Cell, Mask, Rect};
use tilewright::map::MarkerKind;

use super::{copies, drawn, outside, place, reached};
use crate::reading::GameMap;

/// The cells that are all of one of these Wang colours.
fn filled_with(bundle: &Bundle, colours: &[&str]) -> Mask {
    let (file, mut cells) = (GameMap::first(bundle), Mask::new(outside(bundle).size()));
    cells.extend(
        colours
            .iter()
            .flat_map(|colour| file.filled_with("ground", colour))
            .map(|(x, y)| Cell::new(x as i32, y as i32)),
    );
    cells
}

fn water(bundle: &Bundle) -> Mask {
    filled_with(bundle, &["water", "deep-water"]).grown(1)
}

#[test]
fn a_kind_of_place_can_be_asked_for() {
    for seed in 0..3 {
        let coast = water(&place("wilds", seed, json!({"land": {"coast": ["south"], "lakes": 0, "brooks": 0}})));
        assert!((0..96).all(|x| coast.contains(Cell::new(x, 79))) && coast.cells().all(|cell| cell.y > 45));

        let river = water(&place("wilds", seed, json!({"land": {"river": ["west", "east"], "lakes": 0, "brooks": 0}})));
        let from_the_west = river.flood(river.cells().filter(|cell| cell.x == 0));
        assert!(
            from_the_west.cells().any(|cell| cell.x == 95)
                && from_the_west.cells().any(|cell| Rect::new(30, 22, 36, 36).contains(cell))
        );

        assert_eq!(water(&place("village", seed, json!({"land": {"water": false}}))).count(), 0);
    }
}

#[test]
fn exits_lie_on_the_sides_that_are_asked_for_and_play_starts_at_the_first() {
    for (preset, seed) in [("village", 1), ("wilds", 2)] {
        let bundle = place(preset, seed, json!({"exits": ["north", "east"]}));
        let (map, size) = (outside(&bundle), outside(&bundle).size());
        let doors = map.markers().filter(|marker| matches!(marker.kind, MarkerKind::Door { .. }));
        let gates = doors.filter(|door| !size.rect().grown(-1).contains(door.area.origin()));
        let sides: Vec<_> = gates.map(|gate| (gate.area.y == 0, gate.area.right() == size.width)).collect();
        assert_eq!(sides, [(true, false), (false, true)]);
        assert!(map.markers().any(|marker| matches!(marker.kind, MarkerKind::Spawn { .. }) && marker.area.y < 5));
    }
}

#[test]
fn whatever_stops_a_player_can_be_seen() {
    let edges = ["forest", "water", "cliff"].into_iter().cycle();
    for ((preset, seed), edge) in
        ["village", "wilds"].into_iter().flat_map(|preset| (0..3).map(move |seed| (preset, seed))).zip(edges)
    {
        let bundle = place(preset, seed, json!({"land": {"edge": edge}}));
        let map = outside(&bundle);
        let dry = filled_with(&bundle, &["grass", "sand", "forest"]);
        let mut unseen = (reached(map).grown(1) & &drawn(map, "collisions-terrain") & &dry) - &drawn(map, "thicket");
        map.layers()
            .filter(|layer| layer.is_solid() && layer.is_seen())
            .flat_map(|layer| layer.tiles())
            .for_each(|tile| unseen.remove(tile.0));
        assert_eq!(unseen.cells().next(), None, "{preset}, seed {seed}, {edge}");
    }
}

#[test]
fn open_ground_that_looks_reachable_is() {
    for (preset, seed) in ["village", "wilds"].into_iter().flat_map(|preset| (0..6).map(move |seed| (preset, seed))) {
        let bundle = place(preset, seed, json!({}));
        let map = outside(&bundle);
        let lost = filled_with(&bundle, &["grass", "forest"]) - map.blocked() - &reached(map) - &drawn(map, "thicket");
        // Room for a player and a step to each side.
        let roomy = !(!lost).grown(1);
        assert_eq!(roomy.cells().next(), None, "{preset}, seed {seed}");
    }
}

#[test]
fn the_wilds_have_places_to_find_and_the_cave_is_in_a_cliff() {
    for seed in 0..4 {
        let bundle = place("wilds", seed, json!({}));
        let (map, found) = (outside(&bundle), copies(outside(&bundle)));
        assert!(["camp", "ruin"].iter().all(|name| found.iter().any(|copy| copy.0 == *name)));
        let cave = found.iter().find(|copy| copy.0 == "cave-mouth").unwrap().1;
        assert!(drawn(map, "cliffs").contains(cave.origin()));
    }
}

#[test]
fn every_bridge_can_be_walked_to() {
    let keys = json!({"land": {"coast": ["south"]}, "settlement": {"plan": "waterside"}});
    for seed in 0..6 {
        let bundle = place("village", seed, keys.clone());
        let (bridges, reached) = (drawn(outside(&bundle), "bridges"), reached(outside(&bundle)));
        let lost = bridges.clone() - &bridges.flood((reached & &bridges).cells());
        assert_eq!(lost.cells().next(), None, "seed {seed}");
    }
}
