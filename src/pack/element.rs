//! Elements: the stamps, such as houses and trees, of which a map holds copies.

use super::{ElementRules, ObjectLayer};
use crate::config::PlacementSettings;
use crate::conventions::layer;
use crate::format::{Extras, Gid, Properties};
use crate::grid::{Cell, Direction, Mask, Rect, Size};

/// A position in [`Pack::elements`](super::Pack::elements).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ElementId(pub usize);

/// A stamp of several layers. All its cells count from its top left.
#[derive(Clone, Debug)]
pub(crate) struct Element {
    pub name: String,
    /// The asset path of the file that it came from; empty if it was given inline.
    pub file: String,
    pub size: Size,
    /// Bottom to top, with distinct names, without `path`.
    pub layers: Vec<ElementLayer>,
    /// The tiles of its `path` layer. Those that are road fill are its anchors.
    pub path_tiles: Vec<(Cell, Gid)>,
    /// The cells that block a player.
    pub solid: Mask,
    pub door: Option<ElementDoor>,
    /// Where a player comes out of the door, and the way they face.
    pub return_point: Option<(Cell, Direction)>,
    pub objects: Vec<ObjectLayer>,
    pub rules: ElementRules,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ElementLayer {
    pub name: String,
    /// In reading order; never empty.
    pub tiles: Vec<(Cell, Gid)>,
    pub properties: Properties,
    /// Its class and blend mode.
    pub extras: Extras,
}

#[derive(Clone, Debug)]
pub(crate) struct ElementDoor {
    pub area: Rect,
    /// The properties of the `change-points` layer.
    pub properties: Properties,
}

impl Element {
    /// Whether it has objects and no tile, as a coin may. It is then there to be walked to.
    pub fn is_only_objects(&self) -> bool {
        self.layers.is_empty() && !self.objects.is_empty()
    }

    /// The copies that its own `quantity` asks for, or else `settings`; and no fewer than are pinned.
    pub fn quantity(&self, settings: &PlacementSettings) -> Option<u32> {
        let pinned = settings.pins.iter().filter(|pin| pin.element == self.name).count() as u32;
        self.rules.quantity.or(settings.elements_quantity.get(&self.name).copied()).max((pinned > 0).then_some(pinned))
    }

    /// An element whose solid cells, door and return point follow from the names of its `layers`.
    pub fn new(name: &str, size: Size, mut layers: Vec<ElementLayer>) -> Self {
        layers.retain(|layer| !layer.tiles.is_empty());
        let path_tiles = layers.extract_if(.., |layer| layer.name == layer::PATH).flat_map(|path| path.tiles).collect();
        let named = |keyword: &'static str| layers.iter().filter(move |layer| layer.name.contains(keyword));
        let door = named(layer::CHANGE_POINTS).next().map(ElementDoor::of);
        let return_point = named(layer::RETURN_POINT).next().map(|layer| {
            let facing = layer.properties.text("position").and_then(Direction::from_name);
            (layer.tiles[0].0, facing.unwrap_or(Direction::Down))
        });
        Self {
            name: name.to_owned(),
            file: String::new(),
            size,
            solid: Mask::of_cells(size, named(layer::COLLISIONS).flat_map(ElementLayer::cells)),
            layers,
            path_tiles,
            door,
            return_point,
            objects: Vec::new(),
            rules: ElementRules::default(),
        }
    }
}

impl ElementLayer {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.tiles.iter().map(|&(cell, _)| cell)
    }
}

impl ElementDoor {
    /// The door is all of the layer's tiles if they fill a rectangle, else their first run.
    fn of(layer: &ElementLayer) -> Self {
        let first = layer.tiles[0].0;
        let run = layer.cells().zip(0..).take_while(|&(cell, index)| cell == first.offset(index, 0)).count();
        let whole = Rect::around(layer.cells()).filter(|area| area.size().area() == layer.tiles.len());
        Self { area: whole.unwrap_or(Rect::new(first.x, first.y, run as i32, 1)), properties: layer.properties.clone() }
    }
}

#[cfg(test)]
impl Element {
    /// Reads rows set apart by white space: `#` solid, `D` door, `A` path anchor and return point, `o` decoration.
    pub fn parse(name: &str, picture: &str) -> Self {
        let rows: Vec<&str> = picture.split_whitespace().collect();
        let size = Size::new(rows[0].len() as i32, rows.len() as i32);
        let roles = [("path", b'A', 1), ("base", b'o', 2), ("collisions", b'#', 3), ("change-points", b'D', 4)];
        let layers = roles.into_iter().chain([("return-point", b'A', 5)]).map(|(name, letter, gid)| {
            let cells = size.rect().cells().filter(|cell| rows[cell.y as usize].as_bytes()[cell.x as usize] == letter);
            let tiles = cells.map(|cell| (cell, Gid(gid))).collect();
            ElementLayer { name: name.to_owned(), tiles, ..ElementLayer::default() }
        });
        Self::new(name, size, layers.collect())
    }
}
