//! Copies that stand where the config says.

use crate::config::PinSettings;
use crate::error::{Code, Error, Result};
use crate::grid::{Cell, Rect, Size};
use crate::pack::{ElementId, Pack};

#[derive(Clone, Debug)]
pub(crate) struct Pin {
    pub element: ElementId,
    pub area: Rect,
    /// As in `the pin of "inn" at column 3, row 4`.
    pub label: String,
    pointer: String,
}

impl Pin {
    /// No two of them overlap.
    pub fn all(settings: &[PinSettings], pack: &Pack) -> Result<Vec<Self>> {
        let mut pins: Vec<Self> = Vec::new();
        for (position, own) in settings.iter().enumerate() {
            let (pointer, cell) = (format!("/pins/{}", own.position.unwrap_or(position)), Cell::new(own.x, own.y));
            let element = pack.require_element(&own.element, &format!("{pointer}/element"))?;
            let (area, label) =
                (Rect::at(cell, pack.element(element).size), format!("the pin of \"{}\" at {cell}", own.element));
            let pin = Self { element, area, label, pointer };
            if let Some(other) = pins.iter().find(|other| other.area.overlaps(area)) {
                return Err(pin.refusal(&format!("{}, which has {} cells,", other.label, other.area.size())));
            }
            pins.push(pin);
        }
        Ok(pins)
    }

    /// The error for `obstacle`, such as "the sea", being in its way.
    pub fn refusal(&self, obstacle: &str) -> Error {
        let message = format!("{} cannot stand, because {obstacle} is in its way", self.label);
        let hint = format!("move it; x and y count in cells, and give the top left of its {}", self.area.size());
        Error::invalid(Code::BadPin, message).at(&self.pointer).with_hint(hint)
    }

    /// The least size that holds all `pins` with `margin` cells to its edges.
    pub fn size_for(pins: &[Self], margin: i32) -> Size {
        pins.iter().fold(Size::default(), |size, pin| {
            Size::new(size.width.max(pin.area.right() + margin), size.height.max(pin.area.bottom() + margin))
        })
    }
}
