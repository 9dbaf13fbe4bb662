//! Dungeons and houses from graphs of rooms.

mod cycles;
mod houses;
mod layouts;
mod links;
mod refusals;
mod themes;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use tilewright::Bundle;
use tilewright::grid::{Cell, Mask, Rect};
use tilewright::map::{MarkerKind, TileMap};

use crate::reading::made;

/// The names of two rooms, the lesser first.
type Pair = [String; 2];

fn pair(one: &str, other: &str) -> Pair {
    [one.min(other), one.max(other)].map(str::to_owned)
}

/// The preset `crypt` with these rooms and links. Rooms that only a link names are plain.
fn config(mut rooms: Value, links: Value, seed: u64) -> Value {
    for name in links.as_array().unwrap().iter().flat_map(ends) {
        rooms.as_object_mut().unwrap().entry(name).or_insert(json!({}));
    }
    json!({"preset": "crypt", "seed": seed, "entities": null, "dungeon": {"graph": {"rooms": rooms, "links": links}}})
}

fn planned(rooms: Value, links: Value, seed: u64) -> Bundle {
    made(&config(rooms, links, seed))
}

fn ends(link: &Value) -> Pair {
    let between = link.get("between").unwrap_or(link);
    pair(between[0].as_str().unwrap(), between[1].as_str().unwrap())
}

fn rooms_of(map: &TileMap) -> BTreeMap<String, Rect> {
    let room = |kind, area| if let MarkerKind::Room { name, .. } = kind { Some((name?, area)) } else { None };
    map.markers().filter_map(|marker| room(marker.kind, marker.area)).collect()
}

/// The cells without a wall, whatever stands on them.
fn floor_of(map: &TileMap) -> Mask {
    let mut floor = Mask::of_rect(map.size(), map.size().rect());
    map.layer("collisions-walls").unwrap().tiles().for_each(|(cell, _)| floor.remove(cell));
    floor
}

/// Reads from the collision tiles which rooms are joined, each pair with the cells of its corridor.
fn corridors_of(map: &TileMap) -> BTreeMap<Pair, usize> {
    let (mut room_at, mut outside) = (BTreeMap::<Cell, String>::new(), BTreeSet::new());
    for (name, area) in rooms_of(map) {
        area.cells().for_each(|cell| assert_eq!(room_at.insert(cell, name.clone()), None, "rooms overlap at {cell}"));
    }
    let is_open = |cell: &Cell| !map.blocked().contains(*cell);
    outside.extend(map.size().rect().cells().filter(is_open).filter(|cell| !room_at.contains_key(cell)));
    for (cell, name) in room_at.iter().filter(|(cell, _)| is_open(cell)) {
        assert!(
            cell.neighbours()
                .iter()
                .filter(|next| is_open(next))
                .all(|next| room_at.get(next).is_none_or(|other| other == name))
        );
    }
    let mut corridors = BTreeMap::new();
    while let Some(first) = outside.pop_first() {
        let (mut pending, mut cells, mut rooms) = (vec![first], 0, BTreeSet::new());
        while let Some(cell) = pending.pop() {
            cells += 1;
            rooms.extend(
                cell.neighbours().iter().filter(|next| is_open(next)).filter_map(|next| room_at.get(next).cloned()),
            );
            pending.extend(cell.neighbours().into_iter().filter(|next| outside.remove(next)));
        }
        // A landing and a front door lead from one room only.
        if rooms.len() != 1 {
            let ends: Pair = Vec::from_iter(rooms).try_into().expect("a corridor joins two rooms");
            assert_eq!(corridors.insert(ends, cells), None, "two corridors join the same rooms");
        }
    }
    corridors
}
