//! The pack itself.

use std::sync::Arc;

use super::{Element, ElementId, Palette, Sheet};
use crate::error::{Code, Error, Result, Warning, nearest};

#[derive(Debug)]
pub(crate) struct Pack {
    pub sheet: Arc<Sheet>,
    /// In listed order: layer order in a composite, otherwise name order.
    pub elements: Vec<Element>,
    pub palette: Palette,
    pub warnings: Vec<Warning>,
}

impl Pack {
    /// About the most memory that it will hold.
    pub fn bytes(&self) -> usize {
        let of_element = |element: &Element| {
            let tiles: usize = element.layers.iter().map(|layer| 32 + layer.tiles.len()).sum();
            let objects: usize = element.objects.iter().map(|(_, objects)| objects.len()).sum();
            12 * (tiles + element.path_tiles.len()) + 256 * objects + element.size.area() / 8
        };
        self.sheet.bytes() + self.elements.iter().map(of_element).sum::<usize>()
    }

    pub fn element(&self, id: ElementId) -> &Element {
        &self.elements[id.0]
    }

    pub fn find_element(&self, name: &str) -> Option<ElementId> {
        self.elements.iter().position(|element| element.name == name).map(ElementId)
    }

    /// The element that the config key at `pointer` names.
    pub fn require_element(&self, name: &str, pointer: &str) -> Result<ElementId> {
        self.find_element(name).ok_or_else(|| {
            let hint = match nearest(name, self.elements.iter().map(|element| element.name.as_str())) {
                Some(other) => format!("the nearest name is \"{other}\""),
                None => "add it to layerElementsFiles".to_owned(),
            };
            Error::invalid(Code::UnknownElement, format!("there is no element \"{name}\"")).at(pointer).with_hint(hint)
        })
    }
}

#[cfg(test)]
impl Pack {
    pub fn sample(elements: Vec<Element>, grounds: Vec<super::Choice>) -> Self {
        Self {
            sheet: Sheet::blank(),
            elements,
            palette: Palette { grounds, ..Palette::default() },
            warnings: Vec::new(),
        }
    }
}
