//! Reads the markers back from a finished map, whether they are objects or Reldens' layer properties.

use std::collections::BTreeMap;

use super::{Marker, MarkerKind, layer, reldens};
use crate::format::{Layer, LayerContent, Map, Object, Shape, Value};
use crate::grid::{Cell, Direction, Mask, Rect, Size};

/// All that a map marks.
#[derive(Debug, Default)]
pub(crate) struct Marks {
    pub markers: Vec<Marker>,
    /// The map has the object layer of markers.
    pub has_objects: bool,
    /// The map has link properties for Reldens.
    pub has_properties: bool,
    pub flaws: Vec<Flaw>,
}

/// A marker that cannot be read, and so is not among the markers.
#[derive(Debug)]
pub(crate) struct Flaw {
    pub layer: String,
    pub message: String,
}

impl Marks {
    pub fn of(map: &Map) -> Self {
        let mut marks = Self::default();
        for layer in map.leaves() {
            let LayerContent::Objects(objects) = &layer.content else { continue };
            // A map that was drawn may have the doors of a world on any layer.
            let is_linked = |object: &Object| {
                object.class == "door" && ["link", "map"].iter().all(|name| object.properties.get(name).is_some())
            };
            marks.has_objects |= layer.name == layer::MARKERS;
            for object in objects.iter().filter(|object| layer.name == layer::MARKERS || is_linked(object)) {
                match Marker::of_object(object, map.tile_size) {
                    Ok(marker) => marks.markers.extend(marker),
                    Err(message) => marks.flaw(layer, message),
                }
            }
        }
        marks.read_entities(map);
        marks.read_doors(map);
        marks.read_arrivals(map);
        marks
    }

    fn flaw(&mut self, layer: &Layer, message: String) {
        self.flaws.push(Flaw { layer: layer.name.clone(), message });
    }

    /// Elements may bring objects of their own to a layer of that name, and those have no zone.
    fn read_entities(&mut self, map: &Map) {
        for layer in map.leaves().filter(|layer| layer.name == layer::ENTITIES) {
            let LayerContent::Objects(objects) = &layer.content else { continue };
            self.markers.extend(objects.iter().filter_map(|object| {
                let (zone, distance) = (object.properties.text("zone")?.to_owned(), object.properties.int("distance")?);
                let kind =
                    MarkerKind::Entity { name: object.name.clone(), zone, distance: distance.try_into().unwrap_or(0) };
                Some(Marker::new(kind, cells_under(object, map.tile_size)))
            }));
        }
    }

    fn read_doors(&mut self, map: &Map) {
        let mut cells_by_target: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
        for layer in map.leaves() {
            for property in &layer.properties.0 {
                let Some(target) = property.name.strip_prefix(reldens::CHANGE_POINT) else { continue };
                self.has_properties = true;
                match cell_of_index(&property.value, map.size) {
                    Some(cell) => cells_by_target.entry(target).or_default().push(cell),
                    None => self.flaw(layer, format!("{} is not the index of a cell of the map", property.name)),
                }
            }
        }
        let mut unlinked = Mask::new(map.size);
        if !self.has_objects {
            let door_layers = map.tile_layers().filter(|(layer, _)| layer.name.contains(layer::CHANGE_POINTS));
            door_layers.for_each(|(_, cells)| unlinked |= &cells.occupied());
        }
        for (target, cells) in cells_by_target {
            unlinked.drain(cells.iter().copied(), |_| ());
            let door = |area| Marker::new(MarkerKind::door(Some(target.to_owned())), area);
            self.markers.extend(rectangles(cells).into_iter().map(door));
        }
        let areas = unlinked.regions().into_iter().filter_map(|runs| runs.into_iter().reduce(Rect::union));
        self.markers.extend(areas.map(|area| Marker::new(MarkerKind::door(None), area)));
    }

    fn read_arrivals(&mut self, map: &Map) {
        let (mut flagged, mut named) = (Vec::new(), Vec::new());
        for layer in map.leaves().filter(|layer| !layer.properties.0.is_empty()) {
            // A town's `path` has four properties for each house, too many to search one by one.
            let values: BTreeMap<&str, &Value> =
                layer.properties.0.iter().map(|property| (property.name.as_str(), &property.value)).collect();
            for declared in values.keys().filter_map(|name| name.strip_prefix(reldens::RETURN_POINT)) {
                self.has_properties = true;
                let from = declared.strip_prefix(reldens::DEFAULT).unwrap_or(declared);
                let value = |prefix: &str| values.get(format!("{prefix}{from}").as_str()).copied();
                let (cell, facing) = match return_point(value, map.size) {
                    Ok(point) => point,
                    Err(prefix) => {
                        let message = format!("the return point for \"{from}\" has no valid {prefix}{from}");
                        self.flaw(layer, message);
                        continue;
                    }
                };
                let spawn = Marker::new(MarkerKind::Spawn { facing }, cell);
                if value(reldens::RETURN_IS_DEFAULT).and_then(Value::as_bool) == Some(true) {
                    flagged.push(spawn);
                } else if from != declared {
                    named.push(spawn);
                }
                if from == declared {
                    self.markers.push(Marker::new(MarkerKind::arrival(from.to_owned(), facing), cell));
                }
            }
        }
        // Reldens heeds only the flag; the npm generator writes only the name.
        let mut spawns = if flagged.is_empty() { named } else { flagged };
        spawns.dedup();
        self.markers.extend(spawns);
    }
}

/// The cell that a link property's index stands for.
pub(crate) fn cell_of_index(index: &Value, size: Size) -> Option<Cell> {
    let index = usize::try_from(index.as_int()?).ok()?;
    (index < size.area()).then(|| size.cell(index))
}

/// The place and facing of a return point, or the prefix of the property that is missing or wrong.
fn return_point<'a>(value: impl Fn(&str) -> Option<&'a Value>, size: Size) -> Result<(Cell, Direction), &'static str> {
    let coordinate = |prefix, end: i32| {
        value(prefix).and_then(Value::as_int).filter(|number| (0..i64::from(end)).contains(number)).ok_or(prefix)
    };
    let (x, y) = (coordinate(reldens::RETURN_X, size.width)?, coordinate(reldens::RETURN_Y, size.height)?);
    let facing = value(reldens::RETURN_FACING).and_then(Value::as_str).and_then(Direction::from_name);
    Ok((Cell::new(x as i32, y as i32), facing.ok_or(reldens::RETURN_FACING)?))
}

/// Rectangles that cover exactly `cells`: their horizontal runs, with equal runs stacked.
fn rectangles(mut cells: Vec<Cell>) -> Vec<Rect> {
    cells.sort_unstable();
    cells.dedup();
    let runs = cells.chunk_by(|a, b| a.offset(1, 0) == *b);
    let mut runs: Vec<Rect> = runs.map(|run| Rect::new(run[0].x, run[0].y, run.len() as i32, 1)).collect();
    runs.sort_unstable_by_key(|run| (run.x, run.width, run.y));
    let stacks = runs.chunk_by(|a, b| a.moved(Cell::new(0, 1)) == *b);
    stacks.map(|stack| Rect { height: stack.len() as i32, ..stack[0] }).collect()
}

impl Marker {
    /// The marker that `object` stands for; none if its type is the user's own. The error says what it lacks.
    pub(crate) fn of_object(object: &Object, tile_size: Size) -> Result<Option<Self>, String> {
        let properties = &object.properties;
        let text = |name: &str| match properties.get(name) {
            Some(Value::Int(number)) => Some(number.to_string()),
            other => other?.as_str().filter(|text| !text.is_empty()).map(str::to_owned),
        };
        let required = |name: &str| {
            text(name).ok_or_else(|| format!("the {} with id {} has no property \"{name}\"", object.class, object.id))
        };
        let number = |name: &str| properties.int(name).and_then(|number| number.try_into().ok()).unwrap_or(0);
        let facing = || properties.text("facing").and_then(Direction::from_name).unwrap_or(Direction::Down);
        let kind = match object.class.as_str() {
            "spawn" => MarkerKind::Spawn { facing: facing() },
            "door" => MarkerKind::Door { map: text("map"), link: text("link") },
            "arrival" => MarkerKind::Arrival { from: required("from")?, facing: facing(), link: text("link") },
            "element" => MarkerKind::Element { name: object.name.clone(), index: number("index") },
            "spot" => MarkerKind::Spot { name: object.name.clone(), index: number("index") },
            "room" => MarkerKind::Room {
                role: text("role").unwrap_or_default(),
                distance: number("distance"),
                name: Some(object.name.clone()).filter(|name| !["", "room"].contains(&&**name)),
                theme: text("theme"),
            },
            "key" => MarkerKind::Key { lock: required("lock")? },
            "lock" => MarkerKind::Lock {
                lock: required("lock")?,
                optional: properties.get("optional").and_then(Value::as_bool) == Some(true),
            },
            "secret" => MarkerKind::Secret,
            // Games had objects of this class before it was ours, and those say no direction.
            "one-way" => match properties.text("toward").map(Direction::from_name) {
                Some(Some(toward)) => MarkerKind::OneWay { toward },
                Some(None) => {
                    return Err(format!("the one-way with id {} leads neither up, down, left nor right", object.id));
                }
                None => return Ok(None),
            },
            "goal" => MarkerKind::Goal,
            "badge" => MarkerKind::Badge {
                score: properties.int("score").unwrap_or(0),
                corner: properties.text("corner").unwrap_or_default().to_owned(),
            },
            _ => return Ok(None),
        };
        Ok(Some(Self::new(kind, cells_under(object, tile_size))))
    }
}

/// The cells whose middles an object covers, so that one dragged a few pixels off the grid keeps its size.
/// An object too small for that has the cell that holds its own middle.
pub(crate) fn cells_under(object: &Object, tile_size: Size) -> Rect {
    /// Far outside any map, and near enough that sums cannot overflow.
    const FAR: f64 = 1e8;
    let span = |start: f64, length: f64, tile: i32| {
        let in_cells = |pixels: f64| (pixels / f64::from(tile.max(1))).clamp(-FAR, FAR);
        let (from, to) = (in_cells(start).round() as i32, in_cells(start + length).round() as i32);
        if from < to { (from, to - from) } else { (in_cells(start + length / 2.0).floor() as i32, 1) }
    };
    // Tiled anchors a tile object at its bottom left.
    let top = if matches!(object.shape, Shape::Tile(_)) { object.y - object.height } else { object.y };
    let ((x, width), (y, height)) =
        (span(object.x, object.width, tile_size.width), span(top, object.height, tile_size.height));
    Rect::new(x, y, width, height)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{Cells, Gid, Properties};

    const TILE: Size = Size::new(16, 8);

    fn map_with(properties: Properties, door_cells: &[Cell]) -> Map {
        let size = Size::new(10, 10);
        let cells = Cells::sparse(size, door_cells.iter().map(|&cell| (cell, Gid(1))));
        let layers = vec![Layer { properties, ..Layer::of_tiles("house-change-points", cells) }];
        Map { size, tile_size: TILE, layers, ..Map::default() }
    }

    fn return_point(declared: &str, name: &str) -> Properties {
        let properties = Properties::default().with(format!("return-point-for-{declared}"), 0);
        let properties = properties.with(format!("return-point-x-{name}"), 3).with(format!("return-point-y-{name}"), 4);
        properties.with(format!("return-point-position-{name}"), "up")
    }

    #[test]
    fn every_kind_of_marker_is_read_back_from_its_object() {
        let (facing, name) = (Direction::Left, || "a".to_owned());
        for kind in [
            MarkerKind::Spawn { facing },
            MarkerKind::door(None),
            MarkerKind::door(Some(name())),
            MarkerKind::arrival(name(), facing),
            MarkerKind::Element { name: name(), index: 3 },
            MarkerKind::Spot { name: name(), index: 4 },
            MarkerKind::Room { role: name(), distance: 5, name: None, theme: None },
            MarkerKind::Room { role: name(), distance: 5, name: Some(name()), theme: Some(name()) },
            MarkerKind::Door { map: Some(name()), link: Some(name()) },
            MarkerKind::Arrival { from: name(), facing, link: Some(name()) },
            MarkerKind::Lock { lock: name(), optional: true },
            MarkerKind::Secret,
            MarkerKind::OneWay { toward: facing },
            MarkerKind::Key { lock: name() },
            MarkerKind::Lock { lock: name(), optional: false },
            MarkerKind::Goal,
            MarkerKind::Badge { score: -6, corner: "top-right".to_owned() },
        ] {
            let marker = Marker::new(kind, Rect::new(1, 2, 3, 4));
            assert_eq!(Marker::of_object(&marker.to_object(TILE), TILE), Ok(Some(marker)));
        }
    }

    #[test]
    fn objects_off_the_grid_snap_to_cells() {
        let object = |x, y, width, height| Object { x, y, width, height, ..Object::default() };
        assert_eq!(cells_under(&object(19.0, 7.0, 32.0, 8.0), TILE), Rect::new(1, 1, 2, 1));
        assert_eq!(cells_under(&object(31.0, 7.0, 0.0, 0.0), TILE), Rect::new(1, 0, 1, 1));
        let tile = Object { shape: Shape::Tile(Gid(1)), ..object(0.0, 16.0, 16.0, 8.0) };
        assert_eq!(cells_under(&tile, TILE), Rect::new(0, 1, 1, 1));
    }

    #[test]
    fn repeated_change_points_make_one_door_and_bare_tiles_a_door_to_nowhere() {
        let properties = [23, 24, 33, 34]
            .into_iter()
            .fold(Properties::default(), |all, index| all.with("change-point-for-inn", index));
        let marks = Marks::of(&map_with(properties, &[Cell::new(3, 2), Cell::new(2, 2), Cell::new(8, 8)]));
        let linked = Marker::new(MarkerKind::door(Some("inn".into())), Rect::new(3, 2, 2, 2));
        assert_eq!(marks.markers, [linked, Marker::new(MarkerKind::door(None), Cell::new(8, 8))]);
    }

    #[test]
    fn a_spawn_is_a_flagged_arrival_or_a_default_return_point() {
        let at = |kind| Marker::new(kind, Cell::new(3, 4));
        let spawn = at(MarkerKind::Spawn { facing: Direction::Up });
        let arrival = at(MarkerKind::arrival("inn".into(), Direction::Up));
        let flagged = return_point("inn", "inn").with("return-point-isDefault-inn", true);
        assert_eq!(Marks::of(&map_with(flagged, &[])).markers, [arrival, spawn.clone()]);
        assert_eq!(Marks::of(&map_with(return_point("default-town", "town"), &[])).markers, [spawn]);
    }

    #[test]
    fn broken_link_properties_are_flaws() {
        let properties = return_point("inn", "other").with("change-point-for-inn", 100);
        let marks = Marks::of(&map_with(properties, &[]));
        let messages: Vec<_> = marks.flaws.iter().map(|flaw| flaw.message.as_str()).collect();
        let expected = [
            "change-point-for-inn is not the index of a cell of the map",
            "the return point for \"inn\" has no valid return-point-x-inn",
        ];
        assert_eq!(messages, expected);
        assert!(marks.markers.is_empty());
    }
}
