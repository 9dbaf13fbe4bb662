//! The objects of a window, by what they mean to an area; and taking them from a map, and adding others.

use std::collections::{BTreeMap, BTreeSet};

use super::areas::is_an_area;
use super::copies::ObjectPlace;
use super::lexicon::Lexicon;
use crate::config::EntitySettings;
use crate::conventions::{Dialect, Marker, MarkerKind, Marks, Names, Words, cells_inside, layer};
use crate::edit::{cells_of, holds_elements, leaves_mut, unused_id};
use crate::format::{Layer, LayerContent, Map, Object, Shape, Value};
use crate::grid::{Cell, Mask, Rect};

/// A larger object is a zone, which may lie over anything.
const LARGEST_SPOT: i32 = 4;
/// The name of the rectangles that are added to an object layer of collisions.
const GENERATED: &str = "generated";
/// The properties that every entity is given, besides those of its kind.
const OF_ENTITIES: [&str; 4] = ["zone", "distance", "role", "progress"];

pub(super) enum Meaning {
    Marker(MarkerKind),
    /// It came with a copy of an element.
    OfACopy,
    /// With the cells that it makes solid, and whether it was added for an earlier area.
    Solid(Vec<Rect>, bool),
    /// Any other that is small, and whether it shows a tile.
    Spot(bool),
}

/// Its cells count from the window's top left.
pub(super) struct Seen {
    /// None for a marker that is a property of a layer.
    pub place: Option<ObjectPlace>,
    pub area: Rect,
    pub meaning: Meaning,
}

/// Those of `map` that reach into `window`. `marks` are its own.
pub(super) fn within(map: &Map, dialect: &Dialect, marks: &Marks, window: Rect) -> Vec<Seen> {
    let (shift, mut seen) = (Cell::default() - window.origin(), Vec::new());
    for (position, (own, role)) in map.leaves().zip(&dialect.roles).enumerate() {
        let LayerContent::Objects(objects) = &own.content else { continue };
        for (number, object) in objects.iter().enumerate() {
            let area = cells_of(map, object);
            if !area.grown(1).overlaps(window) || is_an_area(object) {
                continue;
            }
            let meaning = match meaning_of(object, own, map, &dialect.words) {
                _ if role.is_solid => {
                    let runs = cells_inside(object, map.tile_size, window).into_iter().map(|run| run.moved(shift));
                    Meaning::Solid(runs.collect(), object.name == GENERATED)
                }
                Some(meaning) => meaning,
                None if area.width.max(area.height) > LARGEST_SPOT && !matches!(object.shape, Shape::Tile(_)) => {
                    continue;
                }
                None => Meaning::Spot(matches!(object.shape, Shape::Tile(_))),
            };
            seen.push(Seen { place: Some((position, number)), area: area.moved(shift), meaning });
        }
    }
    let of_properties = marks
        .markers
        .iter()
        .filter(|marker| !marks.has_objects && marks.has_properties && marker.area.overlaps(window));
    let of_marker = |marker: &Marker| Seen {
        place: None,
        area: marker.area.moved(shift),
        meaning: Meaning::Marker(marker.kind.clone()),
    };
    seen.extend(of_properties.map(of_marker));
    seen
}

fn meaning_of(object: &Object, holder: &Layer, map: &Map, words: &Words) -> Option<Meaning> {
    let (zone, distance) = (object.properties.text("zone"), object.properties.int("distance"));
    let kind = match Marker::of_object(object, map.tile_size).ok().flatten() {
        Some(marker) if holder.name == layer::MARKERS => marker.kind,
        _ if holder.name == layer::ENTITIES && zone.is_some() && distance.is_some() => {
            MarkerKind::Entity { name: object.name.clone(), zone: String::new(), distance: 0 }
        }
        _ if holds_elements(holder) => return Some(Meaning::OfACopy),
        _ if object.class.eq_ignore_ascii_case("door") || words.is_door(object) => {
            return Some(Meaning::Marker(MarkerKind::door(Some(String::new()))));
        }
        _ => return None,
    };
    Some(Meaning::Marker(kind))
}

/// The entities of `map` that are none of `kinds` as it is made, or that another object refers to.
pub(super) fn edited_entities(map: &Map, kinds: &BTreeMap<String, EntitySettings>) -> BTreeSet<ObjectPlace> {
    let all = map.leaves().enumerate().flat_map(|(position, own)| {
        let objects = if let LayerContent::Objects(objects) = &own.content { &objects[..] } else { &[] };
        objects.iter().enumerate().map(move |(number, object)| ((position, number), own, object))
    });
    let all: Vec<(ObjectPlace, &Layer, &Object)> = all.collect();
    let values = all.iter().flat_map(|(.., object)| &object.properties).map(|property| &property.value);
    let referred: BTreeSet<_> =
        values.filter_map(|value| if let Value::Object(id) = value { Some(*id) } else { None }).collect();
    let is_as_made = |object: &Object| {
        let is_known =
            |kind: &EntitySettings, name: &str| OF_ENTITIES.contains(&name) || kind.properties.contains_key(name);
        kinds.get(&object.name).is_some_and(|kind| object.properties.0.iter().all(|own| is_known(kind, &own.name)))
    };
    let entities = all.iter().filter(|(_, own, _)| own.name == layer::ENTITIES);
    entities.filter(|(.., object)| referred.contains(&object.id) || !is_as_made(object)).map(|own| own.0).collect()
}

pub(super) fn remove(map: &mut Map, gone: &BTreeSet<ObjectPlace>) {
    // No new object is to get the id of one that something may still refer to.
    map.next_object_id = next_object_id(map);
    for (position, layer) in leaves_mut(&mut map.layers).into_iter().enumerate() {
        if let LayerContent::Objects(objects) = &mut layer.content {
            let mut numbers = 0..;
            objects.retain(|_| numbers.next().is_none_or(|number| !gone.contains(&(position, number))));
        }
    }
}

fn next_object_id(map: &Map) -> u32 {
    let objects = map
        .leaves()
        .flat_map(|layer| if let LayerContent::Objects(objects) = &layer.content { &objects[..] } else { &[] });
    objects.map(|object| object.id.saturating_add(1)).fold(map.next_object_id.max(1), u32::max)
}

/// Adds the objects of `new`, whose top left lies at `origin`, to the layers of their names.
pub(super) fn add(map: &mut Map, new: &Map, origin: Cell, lexicon: &Lexicon) {
    let (before, tile_size) = (next_object_id(map) - 1, map.tile_size);
    let moved = |object: &Object| {
        let mut object = Object { id: object.id.saturating_add(before), ..object.clone() };
        object.x += f64::from(origin.x) * f64::from(tile_size.width);
        object.y += f64::from(origin.y) * f64::from(tile_size.height);
        if let Shape::Tile(gid) = &mut object.shape {
            *gid = lexicon.in_base(*gid);
        }
        object.properties.for_each_value(|value| {
            if let Value::Object(id @ 1..) = value {
                *id = id.saturating_add(before);
            }
        });
        object
    };
    for source in new.leaves() {
        let LayerContent::Objects(objects) = &source.content else { continue };
        let objects: Vec<Object> = objects.iter().map(moved).collect();
        let same = leaves_mut(&mut map.layers).into_iter().filter(|own| own.name == source.name);
        match same
            .filter_map(|own| if let LayerContent::Objects(own) = &mut own.content { Some(own) } else { None })
            .next()
        {
            Some(own) => own.extend(objects),
            None => {
                let name = Names::reserving(map.leaves().map(|own| own.name.as_str())).take(&source.name);
                let id = unused_id(&map.layers).max(map.next_layer_id);
                map.layers.push(Layer { id, name, content: LayerContent::Objects(objects), ..source.clone() });
            }
        }
    }
}

/// Adds a rectangle for each run of `cells`, whose top left lies at `origin`, to the object layer at `position`.
pub(super) fn add_solid(map: &mut Map, position: usize, cells: &Mask, origin: Cell) {
    let (first_id, (width, height)) =
        (next_object_id(map), (f64::from(map.tile_size.width), f64::from(map.tile_size.height)));
    let LayerContent::Objects(objects) = &mut leaves_mut(&mut map.layers)[position].content else { return };
    // A game may tell what blocks by its class.
    let mut classes = BTreeMap::<&str, usize>::new();
    objects.iter().for_each(|own| *classes.entry(&own.class).or_default() += 1);
    let usual = classes.into_iter().max_by_key(|own| own.1).map_or("", |own| own.0).to_owned();
    let rectangle = |(run, number): (Rect, u32)| Object {
        id: first_id.saturating_add(number),
        name: GENERATED.to_owned(),
        class: usual.clone(),
        x: f64::from(run.x + origin.x) * width,
        y: f64::from(run.y + origin.y) * height,
        width: f64::from(run.width) * width,
        height,
        ..Object::default()
    };
    objects.extend(cells.runs().zip(0..).map(rectangle));
}
