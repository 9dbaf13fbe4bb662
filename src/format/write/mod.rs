//! Writes maps as Tiled JSON or TMX, and world files.

mod json;
mod json_text;
mod output;
mod tmx;
mod xml_text;

use std::io::{self, Write};
use std::sync::LazyLock;

use json_text::{Layout, record};
use output::Output;

use super::{Layer, LayerContent, Map, Object, Property};
use crate::grid::Rect;

/// The version of Tiled's format that is written.
const VERSION: &str = "1.10";

/// Writes in blocks, so `destination` needs no buffer of its own.
pub(crate) fn write_json(map: &Map, destination: &mut dyn Write) -> io::Result<()> {
    let mut out = Output::new(destination);
    json::write(&mut out, map);
    out.finish()
}

/// Fails with [`io::ErrorKind::InvalidData`] on text with a control character, which XML cannot hold.
pub(crate) fn write_tmx(map: &Map, destination: &mut dyn Write) -> io::Result<()> {
    let mut out = Output::new(destination);
    tmx::write(&mut out, map);
    out.finish()
}

/// Writes a `.world` file from each map's file name and its place in pixels.
pub(crate) fn write_world(maps: &[(String, Rect)], destination: &mut dyn Write) -> io::Result<()> {
    let mut out = Output::new(destination);
    record(&mut out, Layout::Lines(0), |json| {
        json.put("type", "world");
        json.put("onlyShowAdjacentMaps", false);
        json.rows("maps", maps, |json, (file, place)| {
            json.put("fileName", file);
            json.put("x", place.x);
            json.put("y", place.y);
            json.put("width", place.width);
            json.put("height", place.height);
        });
    });
    out.raw("\n");
    out.finish()
}

/// The ids that Tiled is to give to the next layer and the next object.
fn next_ids(map: &Map) -> (u32, u32) {
    fn raise(next: &mut (u32, u32), layers: &[Layer]) {
        for layer in layers {
            next.0 = next.0.max(layer.id.saturating_add(1));
            match &layer.content {
                LayerContent::Objects(objects) => {
                    next.1 = objects.iter().fold(next.1, |next, object| next.max(object.id.saturating_add(1)));
                }
                LayerContent::Group(children) => raise(next, children),
                LayerContent::Tiles(_) | LayerContent::Image(_) => {}
            }
        }
    }
    let mut next = (map.next_layer_id.max(1), map.next_object_id.max(1));
    raise(&mut next, &map.layers);
    (next.0.min(i32::MAX as u32), next.1.min(i32::MAX as u32))
}

/// What a file has to state of an object: an instance of a template states only how it differs from that.
#[derive(Clone, Copy)]
struct Stated<'a> {
    object: &'a Object,
    implied: Option<&'a Object>,
}

impl<'a> Stated<'a> {
    fn of(object: &'a Object) -> Self {
        Self { object, implied: object.template.as_ref().map(|template| &template.object) }
    }

    /// For XML, whose readers all know the defaults.
    fn without_defaults(object: &'a Object) -> Self {
        static DEFAULT: LazyLock<Object> = LazyLock::new(Object::default);
        Self { object, implied: Self::of(object).implied.or(Some(&DEFAULT)) }
    }

    #[inline]
    fn field<T: PartialEq>(self, of: impl Fn(&'a Object) -> T) -> Option<T> {
        Some(of(self.object)).filter(|value| self.implied.is_none_or(|implied| of(implied) != *value))
    }

    fn properties(self) -> impl Iterator<Item = &'a Property> {
        let implied = self.implied.map_or(&[][..], |implied| &implied.properties.0);
        self.object.properties.0.iter().filter(move |property| !implied.contains(property))
    }
}

fn non_empty(text: &str) -> Option<&str> {
    (!text.is_empty()).then_some(text)
}

fn opaque([red, green, blue]: [u8; 3]) -> [u8; 4] {
    [red, green, blue, 255]
}
