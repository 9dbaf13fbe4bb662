//! Reads an element's object layers.
//!
//! The sheet has one alignment and holds only cells, so tile objects are restated in those terms.

use super::reader::{ElementReader, MOST_TILES, SHAPES_LEFT_OUT};
use crate::error::{Code, Result};
use crate::format::{Gid, Object, PixelBox, Shape, Tile, Tileset, UNTINTED, flipped};
use crate::grid::Size;
use crate::limits::within;
use crate::pack::drawn::{DrawnObject, DrawnObjects};
use crate::pack::flat::FlatLayer;
use crate::pack::library::Slice;
use crate::pack::object_layer::{ObjectLayer, ObjectLayerKey, ObjectLook};

/// The objects of a layer so far, and what could not be kept.
#[derive(Default)]
struct Restated {
    objects: Vec<DrawnObject>,
    loses_shapes: bool,
    loses_rotation: bool,
}

impl ElementReader<'_> {
    pub(super) fn read_objects(
        &mut self,
        element: &str,
        flat: &FlatLayer<'_>,
        objects: &[Object],
    ) -> Result<DrawnObjects> {
        let (grid, (x, y), mut restated) = (self.library.grid, flat.offset(), Restated::default());
        for object in objects {
            let mut object = Object { x: object.x + x, y: object.y + y, template: None, ..object.clone() };
            object.rescale(self.tile_size, grid);
            match object.shape {
                Shape::Tile(gid) => self.read_tile_object(object, gid, &mut restated)?,
                _ => restated.objects.push(DrawnObject {
                    depth: object.y,
                    object,
                    slice: None,
                    picture: None,
                    inherited: None,
                }),
            }
            self.library.control.check()?;
            within("objects in one element", restated.objects.len() as u64, MOST_TILES)?;
        }
        if restated.loses_rotation {
            self.warn(
                element,
                flat,
                Code::ObjectRotation,
                "has a large tile object that is turned; it is drawn upright",
            );
        }
        if restated.loses_shapes {
            self.warn(element, flat, Code::ShapesLeftOut, SHAPES_LEFT_OUT);
        }
        let (opacity, tint) = (flat.opacity(), Some(flat.tint()).filter(|&tint| tint != UNTINTED));
        let mode = flat.layer.extras.stated("mode").map(str::to_owned);
        let is_plain = opacity == 1.0 && tint.is_none() && mode.is_none();
        let look = (!is_plain).then_some(ObjectLook { opacity: opacity.to_bits(), tint, mode });
        let layer = ObjectLayer {
            key: ObjectLayerKey { level: 0, name: flat.name.clone(), look },
            objects: Vec::new(),
            is_ordered: flat.layer.extras.text("draworder") == Some("index"),
            properties: flat.layer.properties.clone(),
            extras: flat.layer.extras.only(&["class", "mode", "color"]),
        };
        Ok(DrawnObjects { layer, objects: restated.objects })
    }

    fn read_tile_object(&self, mut object: Object, gid: Gid, restated: &mut Restated) -> Result<()> {
        let (library, tile, depth) = (self.library, self.numbering.tile(gid)?, object.y);
        // The library takes tilesets with one picture as one, so the file's own is asked first.
        let (tileset, id) = self.map.tile_of(&object).unwrap_or((&library.sources[tile.source].tileset, tile.id));
        let (own, picture) = (tileset.tiles.get(&id), flipped(library.size_of(tile)?, gid.flips()));
        if library.is_one_cell(tile)? {
            hang_from_bottom_left(&mut object, tileset, picture);
            let picture = pixels_of(&object, picture);
            let inherited = own.map(|Tile { class, properties, .. }| {
                Box::new(Tile { class: class.clone(), properties: properties.clone(), ..Tile::default() })
            });
            restated.objects.push(DrawnObject {
                object,
                slice: Some((Slice::Whole(tile), gid.flips())),
                picture,
                depth,
                inherited,
            });
            return Ok(());
        }

        // A larger picture becomes an object for each of its cells, and a rectangle that stands for the whole.
        restated.loses_rotation |= std::mem::take(&mut object.rotation) != 0.0;
        hang_from_bottom_left(&mut object, tileset, picture);
        (object.width, object.height) = object.size_or(picture);
        let stretched = |length: f64, side: i32, cell: i32| length / f64::from(side.max(1)) * f64::from(cell);
        let width = stretched(object.width, picture.width, library.grid.width);
        let height = stretched(object.height, picture.height, library.grid.height);
        // The last cells may be mostly empty, and those parts must not enlarge the element.
        let (across, down) = (width / f64::from(library.grid.width), height / f64::from(library.grid.height));
        let (x, y) = library.sources[tile.source].tileset.tile_offset;
        let (x, y) = (object.x + across * f64::from(x), object.y + down * f64::from(y));
        let whole = PixelBox { left: x, top: y - object.height, right: x + object.width, bottom: y };
        let slices = library.slices_of_object(tile, gid.flips())?;
        restated.loses_shapes |= self.loses_shapes(&slices);
        for (cell, slice, flips) in slices {
            let (x, y) = (object.x + f64::from(cell.x) * width, object.y + f64::from(cell.y) * height);
            let (visible, extras) = (object.visible, object.extras.clone());
            let object = Object { x, y, width, height, visible, extras, ..Object::default() };
            let picture = pixels_of(&object, library.grid).map(|own| own.within(whole));
            restated.objects.push(DrawnObject { object, slice: Some((slice, flips)), picture, depth, inherited: None });
        }
        own.into_iter().chain(library.data(tile)).for_each(|data| object.inherit(data, None));
        let object = Object { y: object.y - object.height, shape: Shape::Rectangle, ..object };
        restated.objects.push(DrawnObject { object, slice: None, picture: None, depth, inherited: None });
        Ok(())
    }
}

/// Gives a tile object the place and size at which it looks the same without its tileset's alignment and fill mode.
fn hang_from_bottom_left(object: &mut Object, tileset: &Tileset, picture: Size) {
    let ((width, height), (across, down)) = (object.size_or(picture), tileset.object_anchor());
    let mut drawn = (width, height);
    if tileset.keeps_aspect() {
        let (stretch, _) = tileset.stretch(picture, drawn);
        drawn = (stretch * f64::from(picture.width), stretch * f64::from(picture.height));
    }
    let corner = ((width - drawn.0) / 2.0 - across * width, (1.0 - down) * height - (height - drawn.1) / 2.0);
    if corner != (0.0, 0.0) || drawn != (width, height) {
        (object.x, object.y) = object.turned(corner);
        (object.width, object.height) = drawn;
    }
}

/// Those that a tile object covers which hangs from its bottom left, if it is visible.
fn pixels_of(object: &Object, picture: Size) -> Option<PixelBox> {
    let ((width, height), &Object { x, y, rotation, visible, .. }) = (object.size_or(picture), object);
    let tile = Object { x, y, width, height, rotation, shape: Shape::Tile(Gid::EMPTY), ..Object::default() };
    visible.then(|| tile.bounds(Object::USUAL_ANCHOR))
}
