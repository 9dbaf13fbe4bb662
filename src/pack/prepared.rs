//! The pack itself.

use std::sync::Arc;

use super::attachments::Attachment;
use super::{Element, ElementId, Palette, Sheet, Voice};
use crate::control::Control;
use crate::conventions::Words;
use crate::error::{Code, Error, Result, Warning, nearest};
use crate::format::Image;
use crate::limits::Limits;
use crate::order_by::OrderBy;

#[derive(Debug)]
pub(crate) struct Pack {
    pub sheet: Arc<Sheet>,
    /// In listed order: layer order in a composite, otherwise name order.
    pub elements: Vec<Element>,
    pub palette: Palette,
    pub warnings: Vec<Warning>,
    pub attachments: Vec<Attachment>,
    /// How the user's game says things, and if maps are to be written so, what that takes.
    pub words: Words,
    pub voice: Option<Voice>,
    /// The elements in the order of their names.
    by_name: Vec<ElementId>,
}

/// A misspelt name is compared with this many on each side of it in the alphabet, so that a hint stays cheap.
const NEIGHBOURS: usize = 100;

impl Pack {
    pub fn new(sheet: Arc<Sheet>, elements: Vec<Element>, palette: Palette) -> Self {
        let mut by_name: Vec<_> = (0..elements.len()).map(ElementId).collect();
        by_name.order_by(|id| &elements[id.0].name);
        Self {
            sheet,
            elements,
            palette,
            warnings: Vec::new(),
            attachments: Vec::new(),
            words: Words::default(),
            voice: None,
            by_name,
        }
    }

    /// That of a map whose tilesets are its own: it has no sheet.
    pub fn blank() -> Self {
        Self::new(Sheet::blank(), Vec::new(), Palette::default())
    }

    /// About the most memory that it will hold.
    pub fn bytes(&self) -> usize {
        let of_element = |element: &Element| {
            let tiles: usize = element.layers.iter().map(|layer| 32 + layer.tiles.len()).sum();
            let objects: usize = element.objects.iter().map(|layer| 1 + layer.objects.len()).sum();
            12 * (tiles + element.path_tiles.len()) + 256 * objects + element.size.area() / 8
        };
        let attachments: usize = self.attachments.iter().map(|file| file.bytes.len()).sum();
        self.sheet.bytes() + attachments + self.elements.iter().map(of_element).sum::<usize>()
    }

    pub fn element(&self, id: ElementId) -> &Element {
        &self.elements[id.0]
    }

    pub fn find_element(&self, name: &str) -> Option<ElementId> {
        self.by_name.get(self.rank_of(name)).copied().filter(|&id| self.element(id).name == name)
    }

    fn rank_of(&self, name: &str) -> usize {
        self.by_name.partition_point(|&id| self.element(id).name.as_str() < name)
    }

    /// The picture that a tileset of one of its maps names as `file`.
    pub fn picture(&self, file: &str, limits: &Limits, control: &Control) -> Result<Arc<Image>> {
        match self.attachments.iter().find(|own| own.name == file) {
            Some(own) => Image::decode(&own.bytes, limits, control).map(Arc::new),
            None => self.sheet.image(control),
        }
    }

    /// That of a drawn map has none.
    pub fn has_sheet(&self) -> bool {
        self.sheet.tileset.image.is_some()
    }

    /// Those of its sheet, and of the files that its properties name.
    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        let sheet = self.sheet.tileset.image.iter().map(|image| image.source.as_str());
        sheet.chain(self.attachments.iter().map(|file| file.name.as_str()))
    }

    /// The element that the config key at `pointer` names.
    pub fn require_element(&self, name: &str, pointer: &str) -> Result<ElementId> {
        self.find_element(name).ok_or_else(|| {
            let first =
                self.rank_of(name).saturating_sub(NEIGHBOURS).min(self.by_name.len().saturating_sub(2 * NEIGHBOURS));
            let mut near: Vec<ElementId> = self.by_name[first..].iter().take(2 * NEIGHBOURS).copied().collect();
            near.sort();
            let hint = match nearest(name, near.into_iter().map(|id| self.element(id).name.as_str())) {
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
        Self::new(Sheet::blank(), elements, Palette { grounds, ..Palette::default() })
    }
}
