//! Reads an element layer by layer.

use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};

use super::stacking::ObjectStack;
use crate::conventions::layer::PATH;
use crate::error::{Code, Result, Warning};
use crate::format::{LayerContent, Map};
use crate::gather::Gather;
use crate::grid::{Cell, Size};
use crate::pack::drawn::{DrawnElement, DrawnLayer};
use crate::pack::flat::FlatLayer;
use crate::pack::library::{Library, Numbering, Slice};

/// Far more than any stamp has, and little enough to hold in memory.
pub(super) const MOST_TILES: u64 = 1 << 22;

pub(super) const SHAPES_LEFT_OUT: &str = "has a tile that does not fit the grid and is flipped or offset from its \
    cell, so its collision shapes were left out; draw it as a tile of its own, or block its cells with a collisions layer";

/// Reads the elements of one file.
pub(in crate::pack) struct ElementReader<'a> {
    pub library: &'a Library<'a>,
    pub numbering: &'a Numbering,
    pub map: &'a Map,
    pub file: &'a str,
    /// The size of a cell in the file's own pixels.
    pub tile_size: Size,
    /// The classes in the file whose members have no types.
    pub undefined_classes: &'a BTreeSet<String>,
    /// Whether a layer's opacity and tint are drawn into its tiles. Layers of a finished map are shared, so they cannot hold them.
    pub bakes_tint: bool,
    pub warnings: &'a mut Vec<Warning>,
}

impl ElementReader<'_> {
    pub fn element(&mut self, name: &str, layers: &[FlatLayer<'_>]) -> Result<DrawnElement> {
        let mut drawn = DrawnElement { name: name.to_owned(), file: self.file.to_owned(), ..DrawnElement::default() };
        let (mut objects, mut tiles_so_far) = (ObjectStack::default(), 0);
        for flat in layers {
            self.library.control.check()?;
            self.read(&mut drawn, &mut objects, flat, &mut tiles_so_far).map_err(|error| {
                error.in_part(format!("element \"{name}\", layer \"{}\"", flat.layer.name)).in_file(self.file)
            })?;
        }
        drawn.objects = objects.into_layers();
        number_repeated_names(&mut drawn.layers);
        self.check_references(&mut drawn);
        Ok(drawn)
    }

    fn read(
        &mut self,
        drawn: &mut DrawnElement,
        stack: &mut ObjectStack,
        flat: &FlatLayer<'_>,
        tiles_so_far: &mut u64,
    ) -> Result<()> {
        let element = drawn.name.as_str();
        match &flat.layer.content {
            LayerContent::Tiles(cells) if cells.is_empty() => {}
            LayerContent::Objects(objects) if objects.is_empty() => {}
            _ if !flat.is_visible() => {
                self.warn(element, flat, Code::HiddenLayer, "is hidden, so it was left out; show it in Tiled")
            }
            LayerContent::Tiles(cells) => {
                self.warn_of_layer_losses(element, flat);
                let layers = self.read_tiles(element, flat, cells, tiles_so_far)?;
                if layers.iter().any(|layer| stack.is_covered_by(layer)) {
                    let what = "covers a tile object, but in the map objects lie above all tiles; paint it as a tile";
                    self.warn(element, flat, Code::FieldNotKept, what);
                }
                drawn.layers.extend(layers);
            }
            LayerContent::Objects(objects) => {
                self.warn_of_layer_losses(element, flat);
                stack.push(self.read_objects(element, flat, objects)?, self.library.grid);
            }
            _ => self.warn(element, flat, Code::IgnoredLayer, "is an image layer, so it was left out; use tiles"),
        }
        Ok(())
    }

    pub(super) fn warn(&mut self, element: &str, flat: &FlatLayer<'_>, code: Code, what: &str) {
        self.warn_of_file(code, &format!("the layer \"{}\" of the element \"{element}\" {what}", flat.layer.name));
    }

    pub(super) fn warn_of_file(&mut self, code: Code, message: &str) {
        let file = if self.file.is_empty() { String::new() } else { format!("{}: ", self.file) };
        self.warnings.push(Warning::new(code, file + message));
    }

    /// Collision shapes go with the slice on the tile's own cell, and only if that is not flipped in the sheet.
    pub(super) fn loses_shapes(&self, slices: &[(Cell, Slice, u32)]) -> bool {
        let has_shapes = |slice: Slice| self.library.data(slice.tile()).is_some_and(|tile| !tile.shapes.is_empty());
        slices.iter().any(|&(_, slice, _)| has_shapes(slice))
            && !slices.iter().any(|(_, slice, _)| slice.keeps_shapes())
    }
}

/// A layer with a name of its own keeps it, so those that repeat one are numbered past it.
fn number_repeated_names(layers: &mut [DrawnLayer]) {
    let mut taken: BTreeSet<String> = layers.iter().map(|layer| layer.name.clone()).gather();
    let mut last_numbers = BTreeMap::new();
    for layer in layers.iter_mut().filter(|layer| layer.name != PATH) {
        match last_numbers.entry(layer.name.clone()) {
            Entry::Vacant(entry) => drop(entry.insert(1)),
            Entry::Occupied(mut last) => {
                let mut numbered = (last.get() + 1..).map(|number: usize| (number, format!("{}-{number}", layer.name)));
                (*last.get_mut(), layer.name) =
                    numbered.find(|(_, name)| taken.insert(name.clone())).unwrap_or_default();
            }
        }
    }
}
