//! Finds the copies of elements in a window: by their markers, and by their tiles.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::canvas::{Canvas, Order};
use super::lexicon::Lexicon;
use crate::control::Control;
use crate::conventions::{Dialect, layer};
use crate::edit::holds_elements;
use crate::error::Result;
use crate::format::{Gid, Map};
use crate::grid::{Cell, Mask, Rect};
use crate::order_by::OrderBy;
use crate::pack::{ElementId, Pack};

/// A layer, and an object on it, by their positions.
pub(super) type ObjectPlace = (usize, usize);

/// One copy. Its cells count from the window's top left.
pub(super) struct Found {
    /// None if only its marker tells of it.
    pub element: Option<ElementId>,
    pub area: Rect,
    pub tiles: Vec<(Order, Cell)>,
    pub marker: Option<ObjectPlace>,
}

impl Found {
    /// The rectangle that must lie in an area for it to go.
    pub fn extent(&self) -> Rect {
        Rect::around(self.tiles.iter().map(|&(_, cell)| cell)).filter(|_| self.marker.is_none()).unwrap_or(self.area)
    }
}

pub(super) struct Finder<'a> {
    pub canvas: &'a Canvas,
    pub lexicon: &'a Lexicon,
    pub pack: &'a Pack,
    /// The cells of the window that are on the map.
    pub on_the_map: Rect,
    /// For each layer, the cells whose tiles are part of no copy so far.
    pub loose: &'a mut BTreeMap<Order, Mask>,
    /// Whether copies of an element that have no marker are looked for.
    pub is_sought: &'a dyn Fn(ElementId) -> bool,
}

impl Finder<'_> {
    /// Those of `markers`, each with its element's name, and all others that have a tile on one of the cells `near`.
    pub fn find(
        &mut self,
        markers: &[(ObjectPlace, String, Rect)],
        near: &Mask,
        control: &Control,
    ) -> Result<Vec<Found>> {
        let mut found: Vec<Found> =
            markers.iter().map(|(place, name, area)| self.marked(*place, name, *area)).collect();
        let mut parts: HashMap<Gid, Vec<(ElementId, Cell)>> = HashMap::new();
        for (id, element) in self.pack.elements.iter().enumerate().filter(|own| (self.is_sought)(ElementId(own.0))) {
            let tiles = element.layers.iter().filter(|own| !is_optional(&own.name)).flat_map(|own| &own.tiles);
            tiles.for_each(|&(cell, gid)| parts.entry(self.lexicon.look(gid)).or_default().push((ElementId(id), cell)));
        }
        let mut places = BTreeSet::new();
        for (order, cells) in self.loose.iter() {
            control.check()?;
            for cell in (cells.clone() & near).cells() {
                let candidates = self.look_at(*order, cell).and_then(|look| parts.get(&look));
                places.extend(candidates.into_iter().flatten().map(|&(element, part)| (element, cell - part)));
            }
        }
        // A small element may be a part of a large one. One that is mostly off the map may be a part of anything.
        let mut places: Vec<(ElementId, Cell)> = places.into_iter().collect();
        places.sort_by_cached_key(|&(element, origin)| {
            let cells = self.pack.element(element).layers.iter().flat_map(|own| own.cells());
            usize::MAX - cells.filter(|&cell| self.on_the_map.contains(cell + origin)).count()
        });
        for (element, origin) in places {
            control.check()?;
            let area = Rect::at(origin, self.pack.element(element).size);
            found.extend(self.claim(element, origin).map(|tiles| Found {
                element: Some(element),
                area,
                tiles,
                marker: None,
            }));
        }
        found.order_by(|copy| (copy.area.y, copy.area.x));
        Ok(found)
    }

    fn marked(&mut self, place: ObjectPlace, name: &str, area: Rect) -> Found {
        let element = self.pack.find_element(name).filter(|&id| self.pack.element(id).size == area.size());
        let mut tiles = element.and_then(|element| self.claim(element, area.origin())).unwrap_or_default();
        for (order, cells) in self.loose.iter_mut().filter(|(order, _)| holds_elements(&self.canvas.layers[order].head))
        {
            tiles.extend(cells.cells_in(area.intersection(cells.size().rect())).map(|cell| (*order, cell)));
            cells.remove_rect(area);
        }
        Found { element, area, tiles, marker: Some(place) }
    }

    /// The tiles of a copy of `element` at `origin`, if all are there.
    fn claim(&mut self, element: ElementId, origin: Cell) -> Option<Vec<(Order, Cell)>> {
        let mut tiles: Vec<(Order, Cell)> = Vec::new();
        for own in &self.pack.element(element).layers {
            for (cell, gid) in own.tiles.iter().map(|&(cell, gid)| (cell + origin, self.lexicon.look(gid))) {
                let has_it = |&(order, cells): &(&Order, &Mask)| {
                    cells.contains(cell) && self.look_at(*order, cell) == Some(gid) && !tiles.contains(&(*order, cell))
                };
                match self.loose.iter().find(has_it) {
                    Some((&order, _)) => tiles.push((order, cell)),
                    None if is_optional(&own.name) || !self.on_the_map.contains(cell) => {}
                    None => return None,
                }
            }
        }
        tiles.iter().for_each(|&(order, cell)| _ = self.loose.entry(order).and_modify(|cells| cells.remove(cell)));
        Some(tiles).filter(|tiles| !tiles.is_empty())
    }

    fn look_at(&self, order: Order, cell: Cell) -> Option<Gid> {
        Some(self.lexicon.look(self.lexicon.in_pack(self.canvas.layers[&order].tiles[cell])?))
    }
}

/// The copies of the elements `sought` on a whole map that has no markers, each with its cells there.
pub(super) fn unmarked(
    map: &Map,
    (dialect, lexicon, pack): (&Dialect, &Lexicon, &Pack),
    sought: &BTreeSet<ElementId>,
    control: &Control,
) -> Result<Vec<Found>> {
    let (on_the_map, canvas) = (map.size.rect(), &Canvas::of(map, dialect, map.size.rect()));
    let loose = &mut canvas.layers.iter().map(|(&order, layer)| (order, layer.occupied())).collect();
    let mut finder = Finder { canvas, lexicon, pack, on_the_map, loose, is_sought: &|own| sought.contains(&own) };
    finder.find(&[], &Mask::of_rect(map.size, on_the_map), control)
}

/// Who draws a copy by hand leaves out the layers that only mark something.
fn is_optional(layer: &str) -> bool {
    layer.contains(layer::RETURN_POINT) || layer.contains(layer::PATHFINDER) || layer.contains(layer::RESPAWN_AREA)
}
