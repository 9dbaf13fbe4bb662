//! The parts of a base map that may change.

use serde_json::Value as Json;

use crate::config::{Config, Keys};
use crate::control::Control;
use crate::conventions::cells_inside;
use crate::error::{Code, Error, Result, Warning};
use crate::format::{LayerContent, Map, Object, Properties, Value};
use crate::grid::Rect;
use crate::limits::within;

/// The class of the objects that are areas.
const GENERATE: &str = "generate";
const MOST_AREAS: u64 = 1024;
/// Each part of a key's name is one more level of nesting, and a config is walked by recursion.
const MOST_PARTS: u64 = 16;

pub(crate) struct Area {
    /// Its cells, all on the map; never empty.
    pub runs: Vec<Rect>,
    /// Its own config keys.
    pub keys: Keys,
    source: AreaSource,
}

enum AreaSource {
    Listed(usize),
    /// An object, in words, and the file that has it.
    Drawn(String, String),
    WholeMap,
}

impl Area {
    /// The one at `position` in the config's list. Its cells count as Tiled shows them.
    pub fn listed(position: usize, cells: Rect, keys: Keys, map: &Map) -> Result<Self> {
        let origin = map.infinite_origin.unwrap_or_default();
        let inside = Rect::at(cells.origin() - origin, cells.size()).intersection(map.size.rect());
        let area = Self { runs: vec![inside], keys, source: AreaSource::Listed(position) };
        if inside.is_empty() { Err(area.blame(outside(map))) } else { Ok(area) }
    }

    pub fn whole(map: &Map) -> Self {
        Self { runs: vec![map.size.rect()], keys: Keys::new(), source: AreaSource::WholeMap }
    }

    pub fn is_whole_map(&self) -> bool {
        matches!(self.source, AreaSource::WholeMap)
    }

    /// Whether the buildings that it asks for are for it alone.
    pub fn has_own_counts(&self) -> bool {
        ["preset", "settlement", "landmarks"].iter().any(|key| self.keys.contains_key(*key))
    }

    /// Whether it asks for a kind of land, and for no buildings.
    pub fn is_only_land(&self) -> bool {
        self.keys.contains_key("land") && !self.has_own_counts()
    }

    pub fn bounds(&self) -> Rect {
        self.runs.iter().copied().reduce(Rect::union).unwrap_or_default()
    }

    /// Makes `error` name this area, unless it is about a key that the area does not give.
    pub fn blame(&self, error: Error) -> Error {
        match &self.source {
            _ if error.pointer().is_some_and(|pointer| !self.gives(pointer)) => error,
            AreaSource::Listed(position) => error.under(&format!("/areas/{position}")),
            AreaSource::Drawn(object, file) => error.during(object).in_file(file),
            AreaSource::WholeMap => error.at("/baseMap"),
        }
    }

    pub fn blame_warning(&self, mut warning: Warning) -> Warning {
        match &self.source {
            _ if warning.pointer.as_deref().is_some_and(|pointer| !self.gives(pointer)) => {}
            AreaSource::Listed(position) => {
                warning.pointer.get_or_insert_default().insert_str(0, &format!("/areas/{position}"))
            }
            AreaSource::Drawn(object, _) => warning.message.insert_str(0, &format!("{object}: ")),
            AreaSource::WholeMap => {}
        }
        warning
    }

    fn gives(&self, pointer: &str) -> bool {
        let key = pointer.split('/').nth(1).unwrap_or_default();
        self.keys.contains_key(key) || self.keys.contains_key("preset") && key != "pins"
    }
}

fn outside(map: &Map) -> Error {
    Error::invalid(Code::BadArea, format!("the area has no cell of the map, which has {}", map.size))
        .with_hint("it counts in cells, not in pixels, from 0 at the top left")
}

/// The objects of the class `generate` on `map`, which is in `file`, in the order of its layers.
pub(crate) fn drawn_areas(map: &Map, file: &str, control: &Control) -> Result<Vec<Area>> {
    let objects = map.leaves().flat_map(|layer| match &layer.content {
        LayerContent::Objects(objects) => &objects[..],
        _ => &[],
    });
    let mut areas = Vec::new();
    for object in objects.filter(|object| is_an_area(object)) {
        control.check()?;
        within("areas", areas.len() as u64 + 1, MOST_AREAS).map_err(|error| error.in_file(file))?;
        let label = match &*object.name {
            "" => format!("the area with id {}", object.id),
            name => format!("the area \"{name}\""),
        };
        let runs = cells_inside(object, map.tile_size, map.size.rect());
        let mut area = Area { runs, keys: Keys::new(), source: AreaSource::Drawn(label, file.to_owned()) };
        if area.runs.is_empty() {
            let error = Error::invalid(Code::BadArea, "it covers no cell of the map");
            return Err(area.blame(error.with_hint("draw it as a rectangle, an ellipse or a polygon")));
        }
        area.keys = keys_of(&object.properties).map_err(|error| area.blame(error))?;
        areas.push(area);
    }
    Ok(areas)
}

/// Tiled's name and class lie side by side, and are easily taken for each other.
pub(super) fn is_an_area(object: &Object) -> bool {
    if object.class.is_empty() { &object.name } else { &object.class }.eq_ignore_ascii_case(GENERATE)
}

/// A name with dots leads into objects, and text that is JSON counts as that.
fn keys_of(properties: &Properties) -> Result<Keys> {
    let mut config = Config::default();
    for property in properties {
        within("parts in the name of a property", property.name.split('.').count() as u64, MOST_PARTS)?;
        config = config.with(property.name.trim(), json_of(&property.value)?);
    }
    Ok(config.into())
}

fn json_of(value: &Value) -> Result<Json> {
    Ok(match value {
        Value::String(text) => serde_json::from_str(text).unwrap_or_else(|_| text.as_str().into()),
        Value::Colour(text) | Value::File(text) => text.as_str().into(),
        Value::Int(number) => (*number).into(),
        Value::Float(number) => (*number).into(),
        Value::Bool(truth) => (*truth).into(),
        Value::Object(id) => (*id).into(),
        Value::Class(members) => keys_of(members)?.into(),
        Value::List(items) => items.iter().map(|item| json_of(&item.value)).collect::<Result<_>>()?,
    })
}
