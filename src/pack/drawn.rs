//! Elements as their files draw them, before their tiles have a place in the sheet.

use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};

use super::library::{Library, Numbering, Slice};
use super::packer::Packer;
use super::{Element, ElementLayer, ElementRules};
use crate::conventions::layer::PATH;
use crate::error::{Code, Error, Result, Warning};
use crate::format::{
    Cells, Gid, Layer, LayerContent, Map, Object, Properties, Shape, Tint, UNTINTED, Value, flipped, tinted,
};
use crate::grid::{Cell, Rect, Size};
use crate::limits::{Limits, within};

/// A layer that is no group, with what it inherits from the groups around it.
pub(super) struct FlatLayer<'a> {
    /// The name that it gets in the element.
    pub name: String,
    /// The name of the innermost group.
    pub group: Option<&'a str>,
    pub layer: &'a Layer,
    visible: bool,
    /// With the opacity as its alpha.
    tint: Tint,
    offset: (f64, f64),
}

pub(super) fn flat_layers(map: &Map) -> Vec<FlatLayer<'_>> {
    fn enter<'a>(layers: &'a [Layer], group: Option<&FlatLayer<'a>>, found: &mut Vec<FlatLayer<'a>>) {
        let (visible, tint, (x, y)) = group.map_or((true, UNTINTED, (0.0, 0.0)), |g| (g.visible, g.tint, g.offset));
        for layer in layers {
            let flat = FlatLayer {
                name: layer.name.clone(),
                group: group.map(|group| group.layer.name.as_str()),
                layer,
                visible: visible && layer.visible,
                tint: tinted(
                    tinted(tint, layer.tint.unwrap_or(UNTINTED)),
                    [255, 255, 255, (layer.opacity * 255.0).round() as u8],
                ),
                offset: (x + layer.offset.0, y + layer.offset.1),
            };
            match &layer.content {
                LayerContent::Group(children) => enter(children, Some(&flat), found),
                _ => found.push(flat),
            }
        }
    }
    let mut found = Vec::new();
    enter(&map.layers, None, &mut found);
    found
}

/// A slice and the flips of its gid.
type FlippedSlice = (Slice, u32);

pub(super) struct DrawnElement {
    pub name: String,
    pub file: String,
    /// The cells of its file that it takes, at least.
    pub canvas: Option<Rect>,
    pub padding: i32,
    pub rules: ElementRules,
    layers: Vec<DrawnLayer>,
    objects: Vec<(String, Vec<DrawnObject>)>,
}

/// An object in the pixels of the library's grid, with its tile if it is one.
type DrawnObject = (Object, Option<FlippedSlice>);

struct DrawnLayer {
    name: String,
    tiles: BTreeMap<Cell, FlippedSlice>,
    properties: Properties,
}

/// Reads the elements of one file.
pub(super) struct ElementReader<'a> {
    pub library: &'a Library<'a>,
    pub numbering: &'a Numbering,
    pub file: &'a str,
    /// The size of a cell in the file's own pixels.
    pub tile_size: Size,
    /// Whether a layer's opacity and tint are drawn into its tiles. Layers of a finished map are shared, so they cannot hold them.
    pub bakes_tint: bool,
    pub warnings: &'a mut Vec<Warning>,
}

/// Far more than any stamp has, and little enough to hold in memory.
const MOST_TILES: u64 = 1 << 22;

const SHAPES_LEFT_OUT: &str = "has a tile that does not fit the grid and is flipped or offset from its cell, so its \
    collision shapes were left out; draw it as a tile of its own, or block its cells with a collisions layer";

impl ElementReader<'_> {
    pub fn element(&mut self, name: &str, layers: &[FlatLayer<'_>]) -> Result<DrawnElement> {
        let (name, file, rules) = (name.to_owned(), self.file.to_owned(), ElementRules::default());
        let mut drawn =
            DrawnElement { name, file, canvas: None, padding: 0, rules, layers: Vec::new(), objects: Vec::new() };
        for flat in layers {
            self.read(&mut drawn, flat).map_err(|error| {
                error.in_part(format!("element \"{}\", layer \"{}\"", drawn.name, flat.layer.name)).in_file(self.file)
            })?;
        }
        // A layer with a name of its own keeps it, so those that repeat one are numbered past it.
        let mut taken: BTreeSet<String> = drawn.layers.iter().map(|layer| layer.name.clone()).collect();
        let mut last_numbers = BTreeMap::new();
        for layer in drawn.layers.iter_mut().filter(|layer| layer.name != PATH) {
            match last_numbers.entry(layer.name.clone()) {
                Entry::Vacant(entry) => drop(entry.insert(1)),
                Entry::Occupied(mut last) => {
                    let mut numbered =
                        (last.get() + 1..).map(|number: usize| (number, format!("{}-{number}", layer.name)));
                    (*last.get_mut(), layer.name) =
                        numbered.find(|(_, name)| taken.insert(name.clone())).unwrap_or_default();
                }
            }
        }
        Ok(drawn)
    }

    fn read(&mut self, drawn: &mut DrawnElement, flat: &FlatLayer<'_>) -> Result<()> {
        match &flat.layer.content {
            LayerContent::Tiles(cells) if cells.is_empty() => {}
            LayerContent::Objects(objects) if objects.is_empty() => {}
            _ if !flat.visible => {
                self.warn(drawn, flat, Code::HiddenLayer, "is hidden, so it was left out; show it in Tiled")
            }
            LayerContent::Tiles(cells) => self.read_tiles(drawn, flat, cells)?,
            LayerContent::Objects(objects) => self.read_objects(drawn, flat, objects)?,
            _ => self.warn(drawn, flat, Code::IgnoredLayer, "is an image layer, so it was left out; use tiles"),
        }
        Ok(())
    }

    fn warn(&mut self, drawn: &DrawnElement, flat: &FlatLayer<'_>, code: Code, what: &str) {
        let file = if self.file.is_empty() { String::new() } else { format!("{}: ", self.file) };
        let message = format!("{file}the layer \"{}\" of the element \"{}\" {what}", flat.layer.name, drawn.name);
        self.warnings.push(Warning::new(code, message));
    }

    /// Collision shapes go with the slice on the tile's own cell, and only if that is not flipped in the sheet.
    fn loses_shapes(&self, slices: &[(Cell, Slice, u32)]) -> bool {
        let has_shapes = |slice: Slice| self.library.data(slice.tile()).is_some_and(|tile| !tile.shapes.is_empty());
        slices.iter().any(|&(_, slice, _)| has_shapes(slice))
            && !slices.iter().any(|(_, slice, _)| slice.keeps_shapes())
    }

    fn read_tiles(&mut self, drawn: &mut DrawnElement, flat: &FlatLayer<'_>, cells: &Cells) -> Result<()> {
        let steps = [flat.offset.0 / f64::from(self.tile_size.width), flat.offset.1 / f64::from(self.tile_size.height)];
        if steps.iter().any(|steps| steps.fract() != 0.0) {
            self.warn(drawn, flat, Code::LayerOffset, "has an offset, which was rounded to whole cells");
        }
        let [dx, dy] = steps.map(|steps| steps.round().clamp(-1e6, 1e6) as i32);
        let mut tint = if flat.name == PATH { UNTINTED } else { flat.tint };
        if tint != UNTINTED && !self.bakes_tint {
            self.warn(
                drawn,
                flat,
                Code::LayerOpacity,
                "has an opacity or tint, which is not kept; draw it into the tiles",
            );
            tint = UNTINTED;
        }

        // Large tiles overlap, and what is drawn later lies on a later sheet of the stack.
        let mut stack: Vec<BTreeMap<Cell, FlippedSlice>> = Vec::new();
        let mut depths: BTreeMap<Cell, usize> = BTreeMap::new();
        let (mut known, mut loses_shapes) = (BTreeMap::new(), false);
        let mut count = drawn.layers.iter().map(|layer| layer.tiles.len() as u64).sum::<u64>();
        for (cell, gid) in cells.tiles() {
            let slices = match known.entry(gid) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    let slices = self.numbering.tile(gid).and_then(|tile| self.library.slices(tile, gid.flips(), tint));
                    let place = || format!("gid {} at column {}, row {}", gid.number(), cell.x, cell.y);
                    let slices = slices.map_err(|error| error.in_part(place()))?;
                    loses_shapes |= self.loses_shapes(&slices);
                    entry.insert(slices)
                }
            };
            count += slices.len() as u64;
            within("tiles in one element", count, MOST_TILES)?;
            for &(offset, slice, flips) in slices.iter() {
                let cell = cell.offset(offset.x + dx, offset.y + dy);
                let depth = *depths.entry(cell).and_modify(|depth| *depth += 1).or_insert(0);
                stack.resize_with(stack.len().max(depth + 1), BTreeMap::new);
                stack[depth].insert(cell, (slice, flips));
            }
        }
        if loses_shapes {
            self.warn(drawn, flat, Code::ShapesLeftOut, SHAPES_LEFT_OUT);
        }
        let layer = |tiles| DrawnLayer { name: flat.name.clone(), tiles, properties: flat.layer.properties.clone() };
        drawn.layers.extend(stack.into_iter().map(layer));
        Ok(())
    }

    fn read_objects(&mut self, drawn: &mut DrawnElement, flat: &FlatLayer<'_>, objects: &[Object]) -> Result<()> {
        let (grid, mut read, mut loses_shapes) = (self.library.grid, Vec::new(), false);
        for object in objects {
            let mut object =
                Object { x: object.x + flat.offset.0, y: object.y + flat.offset.1, template: None, ..object.clone() };
            object.rescale(self.tile_size, grid);
            let Shape::Tile(gid) = object.shape else {
                read.push((object, None));
                continue;
            };
            let tile = self.numbering.tile(gid)?;
            if self.library.fits(tile)? {
                read.push((object, Some((Slice::Whole(tile), gid.flips()))));
                continue;
            }
            // The sheet holds only cells, so a larger picture becomes a rectangle and an object for each of its cells.
            if object.rotation != 0.0 {
                self.warn(
                    drawn,
                    flat,
                    Code::ObjectRotation,
                    "has a large tile object that is turned; it is drawn upright",
                );
            }
            let size = flipped(self.library.size_of(tile)?, gid.flips());
            let stretch =
                |length: f64, side: i32| if length > 0.0 && side > 0 { length / f64::from(side) } else { 1.0 };
            let (across, down) = (stretch(object.width, size.width), stretch(object.height, size.height));
            let (width, height) = (across * f64::from(grid.width), down * f64::from(grid.height));
            let slices = self.library.slices(tile, gid.flips(), UNTINTED)?;
            loses_shapes |= self.loses_shapes(&slices);
            for (cell, slice, flips) in slices {
                let (x, y) = (object.x + f64::from(cell.x) * width, object.y + f64::from(cell.y) * height);
                read.push((
                    Object { x, y, width, height, visible: object.visible, ..Object::default() },
                    Some((slice, flips)),
                ));
            }
            within("objects in one element", read.len() as u64, MOST_TILES)?;
            read.push((Object { y: object.y - object.height, rotation: 0.0, shape: Shape::Rectangle, ..object }, None));
        }
        if loses_shapes {
            self.warn(drawn, flat, Code::ShapesLeftOut, SHAPES_LEFT_OUT);
        }
        match drawn.objects.iter_mut().find(|(name, _)| *name == flat.name) {
            Some((_, earlier)) => earlier.append(&mut read),
            None => drawn.objects.push((flat.name.clone(), read)),
        }
        Ok(())
    }
}

impl DrawnElement {
    pub fn has_tiles(&self) -> bool {
        !self.layers.is_empty()
    }

    pub fn slices(&self) -> impl Iterator<Item = Slice> + '_ {
        let of_objects = self.objects.iter().flat_map(|(_, objects)| objects).filter_map(|(_, tile)| tile.as_ref());
        self.layers.iter().flat_map(|layer| layer.tiles.values()).chain(of_objects).map(|&(slice, _)| slice)
    }

    /// Takes the rules from the properties of `layers`, of which the last wins. Only a composite sets all of them.
    pub fn read_rules(&mut self, layers: &[FlatLayer<'_>], is_composite: bool) -> Result<()> {
        let reader = RuleReader { layers, element: &self.name, file: &self.file };
        let rows = |value: &Value| value.as_int().and_then(|rows| u8::try_from(rows).ok()).filter(|&rows| rows <= 2);
        self.rules.back_wall = reader.read("backWall", "0, 1 or 2", rows)?;
        if is_composite {
            const SMALL: &str = "a whole number from 0 to 65535";
            let small = |value: &Value| value.as_int()?.try_into().ok();
            self.rules.quantity =
                reader.read("quantity", "a whole number from 0", |value| value.as_int()?.try_into().ok())?;
            self.rules.free_space_around = reader.read("freeSpaceAround", SMALL, small)?;
            self.rules.map_centered = reader.read("mapCentered", SMALL, small)?;
            self.rules.allow_paths_in_free_space =
                reader.read("allowPathsInFreeSpace", "true or false", Value::as_bool)?;
        }
        Ok(())
    }

    pub fn finish(self, packer: &Packer<'_>, limits: &Limits) -> Result<Element> {
        let drawn = Rect::around(self.layers.iter().flat_map(|layer| layer.tiles.keys().copied()));
        let area = drawn.into_iter().chain(self.canvas).reduce(Rect::union).unwrap_or_default().grown(self.padding);
        let fits = limits.check_map(area.width as u64, area.height as u64);
        fits.map_err(|error| error.in_part(format!("element \"{}\"", self.name)).in_file(&self.file))?;

        let gid = |(slice, flips): FlippedSlice| Gid(packer.gid(slice).0 | flips);
        let layers = self.layers.into_iter().map(|DrawnLayer { name, tiles, properties }| {
            let mut tiles: Vec<_> =
                tiles.into_iter().map(|(cell, tile)| (cell.offset(-area.x, -area.y), gid(tile))).collect();
            tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
            ElementLayer { name, tiles, properties }
        });
        let grid = packer.grid();
        let place = |(mut object, tile): DrawnObject| {
            object.x -= f64::from(area.x) * f64::from(grid.width);
            object.y -= f64::from(area.y) * f64::from(grid.height);
            object.rescale(grid, packer.tile_size);
            Object { shape: tile.map_or(object.shape, |tile| Shape::Tile(gid(tile))), ..object }
        };
        let objects = self.objects.into_iter().map(|(name, objects)| (name, objects.into_iter().map(place).collect()));
        let mut element = Element::new(&self.name, area.size(), layers.collect());
        // Of several path layers, the upper one shows.
        element.path_tiles = Cells::sparse(area.size(), element.path_tiles).tiles().collect();
        Ok(Element { file: self.file, objects: objects.collect(), rules: self.rules, ..element })
    }
}

struct RuleReader<'a> {
    layers: &'a [FlatLayer<'a>],
    element: &'a str,
    file: &'a str,
}

impl RuleReader<'_> {
    fn read<T>(&self, name: &str, expected: &str, convert: impl Fn(&Value) -> Option<T>) -> Result<Option<T>> {
        let last = self.layers.iter().rev().find_map(|flat| Some((flat.layer, flat.layer.properties.get(name)?)));
        let Some((layer, value)) = last else { return Ok(None) };
        convert(value).map(Some).ok_or_else(|| {
            let message = format!(
                "element \"{}\", layer \"{}\": the property {name} has a wrong value",
                self.element, layer.name
            );
            Error::invalid(Code::BadLayerProperty, message).in_file(self.file).with_hint(format!("make it {expected}"))
        })
    }
}
