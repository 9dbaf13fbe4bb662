//! Objects and their templates.

use std::sync::Arc;

use super::{Extra, Extras, Gid, Properties};
use crate::grid::Size;

const USUAL_FONT_PIXELS: f64 = 16.0;

/// Something on an object layer. Its position and size are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Object {
    pub id: u32,
    pub name: String,
    /// Tiled's `type`, or `class` in version 1.9.
    pub class: String,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub rotation: f64,
    pub visible: bool,
    pub shape: Shape,
    pub properties: Properties,
    /// Where the fields above came from, as far as the object did not state them. They are filled in already.
    pub template: Option<Arc<Template>>,
    pub extras: Extras,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Template {
    /// The file, as the map names it.
    pub source: String,
    pub object: Object,
}

impl Default for Object {
    fn default() -> Self {
        Self {
            id: 0,
            name: String::new(),
            class: String::new(),
            x: 0.0,
            y: 0.0,
            width: 0.0,
            height: 0.0,
            rotation: 0.0,
            visible: true,
            shape: Shape::Rectangle,
            properties: Properties::default(),
            template: None,
            extras: Extras::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon(Vec<(f64, f64)>),
    Polyline(Vec<(f64, f64)>),
    Tile(Gid),
    /// The text and its style.
    Text(String, Extras),
}

impl Object {
    /// Converts it from cells of `from` pixels to cells of `to` pixels.
    pub fn rescale(&mut self, from: Size, to: Size) {
        let scaled = |(x, y): (f64, f64)| {
            (x * (f64::from(to.width) / f64::from(from.width)), y * (f64::from(to.height) / f64::from(from.height)))
        };
        (self.x, self.y) = scaled((self.x, self.y));
        (self.width, self.height) = scaled((self.width, self.height));
        if let Shape::Polygon(points) | Shape::Polyline(points) = &mut self.shape {
            points.iter_mut().for_each(|point| *point = scaled(*point));
        }
        if let (Shape::Text(_, style), true) = (&mut self.shape, from.height != to.height) {
            let (_, height) = scaled((0.0, style.number("pixelsize").unwrap_or(USUAL_FONT_PIXELS)));
            style.set("pixelsize", Extra::Number(height.round()));
        }
    }
}
