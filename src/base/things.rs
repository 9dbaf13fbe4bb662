//! Decides which of the things in an area stay: copies, fenced lots, cliffs, bridges, and all that is not of the art.

use super::canvas::{CanvasLayer, Order, holds_only_things};
use super::copies::Found;
use super::legend::Sort;
use super::site::Site;
use crate::config::Keep;
use crate::conventions::layer;
use crate::grid::{Cell, Mask, Rect};
use crate::scene::Spare;

/// A fence that reaches farther encloses no lot.
const LARGEST_LOT: i32 = 32;
/// Half of the widest gap in a cliff or a town wall.
const GAP: i32 = 3;

/// What becomes of the tiles that are neither terrain nor part of a copy.
pub(super) struct Leftovers {
    /// The cells whose ground stays for their sake.
    pub held: Mask,
    /// The part of those that is fenced lots.
    pub lots: Mask,
    /// The cells that those which stay cover.
    pub covered: Mask,
    pub gone: Vec<(Order, Cell)>,
}

/// The cells of the leftover tiles.
struct Spread {
    ramparts: Mask,
    others: Mask,
    fences: Mask,
    /// Those that the user drew with other art.
    foreign: Mask,
}

impl Site<'_> {
    /// `held` are the cells that stay for other reasons so far.
    pub(super) fn leftovers(&self, held: &Mask, spare: Spare) -> Leftovers {
        let (spread, size) = (self.spread(), self.area.size());
        let mut binding = !(self.area.clone() | &self.off_the_map) | held | &spread.foreign;
        if spare >= Spare::Water {
            binding |= &(self.reading.water.touched() & &spread.others);
        }
        if spare >= Spare::Ways {
            binding |= &(self.reading.drawn.networks.grown(1) & &spread.ramparts);
        }
        let staying = |cells: Mask| match self.keep {
            Keep::All => cells,
            _ => cells.flood((binding.clone() & &cells).runs().map(Rect::origin)),
        };
        let near = spread.ramparts.grown(GAP);
        let bound = near.flood((binding.clone() & &spread.ramparts).runs().map(Rect::origin));
        let ramparts = if self.keep == Keep::All { spread.ramparts.clone() } else { bound & &spread.ramparts };

        // A lot is one thing with its fence and its house.
        let (mut fenced, mut whole) = (Mask::new(size), spread.others.clone());
        let bounds =
            with_gates(&spread.fences).regions().into_iter().filter_map(|runs| runs.into_iter().reduce(Rect::union));
        bounds.filter(|lot| lot.width.max(lot.height) <= LARGEST_LOT).for_each(|lot| fenced.insert_rect(lot));
        let houses = self.copies.iter().filter(|copy| self.is_structure(copy) && fenced.any_in(copy.area));
        houses.for_each(|house| whole.insert_rect(house.extent()));
        let others = staying(whole | &fenced);
        let (lots, covered) = (fenced & &others, (others & &spread.others) | &ramparts);

        let loose = self.reading.loose.iter().flat_map(|(&order, cells)| cells.cells().map(move |cell| (order, cell)));
        let gone = loose.filter(|&(_, cell)| self.area.contains(cell) && !covered.contains(cell)).collect();
        let held = ramparts.grown(GAP).shrunk(GAP - 1)
            | &lots
            | &covered
            | &(covered.grown(1) & &self.reading.water.touched());
        Leftovers { held, lots, covered, gone }
    }

    fn spread(&self) -> Spread {
        let [ramparts, others, fences, foreign] = [(); 4].map(|()| Mask::new(self.area.size()));
        let mut spread = Spread { ramparts, others, fences, foreign };
        for (order, cells) in &self.reading.loose {
            let layer = &self.canvas.layers[order];
            let is_users = self.keep != Keep::Nothing && !self.is_generated(layer);
            for cell in cells.cells() {
                let (sort, covered) = (self.sort(layer.tiles[cell], layer), self.covered_by(layer, cell));
                // The user's own ground reaches everywhere, and would hold all on it.
                if self.keep == Keep::Nothing
                    && matches!(sort, Sort::Unknown | Sort::Known)
                    && Some(order) == self.reading.loose.keys().next()
                {
                    continue;
                }
                if sort == Sort::Rampart { &mut spread.ramparts } else { &mut spread.others }.insert_rect(covered);
                spread.fences.extend((sort == Sort::Fence).then_some(cell));
                spread.foreign.extend((sort == Sort::Unknown && is_users).then_some(cell));
            }
        }
        spread
    }

    /// The cells that the tile at `cell` covers. A tall one stands on its cell's bottom left.
    fn covered_by(&self, layer: &CanvasLayer, cell: Cell) -> Rect {
        let grid = self.map.tile_size;
        let Some((owner, id)) = self.map.locate(layer.tiles[cell]) else { return cell.into() };
        let tileset = &self.map.tilesets[owner].tileset;
        let own = tileset
            .tiles
            .get(&id)
            .and_then(|tile| tile.image_area.map(Rect::size).or(tile.image.as_ref().map(|image| image.size)));
        let size = tileset.room_on_layer(own.unwrap_or(tileset.tile_size), grid);
        let count = |pixels: i32, side: i32| ((pixels - 1) / side.max(1) + 1).clamp(1, LARGEST_LOT);
        let (columns, rows) = (count(size.width, grid.width), count(size.height, grid.height));
        Rect::new(cell.x, cell.y + 1 - rows, columns, rows)
    }

    /// Whether all that `layer` holds was generated, with whatever art.
    fn is_generated(&self, layer: &CanvasLayer) -> bool {
        let starts =
            [layer::GROUND, layer::PATH, "thicket", "square", "cliffs-", "fences-", "floor", "fixtures-", layer::WALLS];
        holds_only_things(&layer.head)
            || self.dialect.is_ours && starts.iter().any(|start| layer.head.name.starts_with(start))
    }

    pub(super) fn is_structure(&self, copy: &Found) -> bool {
        let is_built = |id| self.terrains.structures.contains(&id) || self.pack.element(id).door.is_some();
        copy.marker.is_some() || copy.element.is_some_and(is_built)
    }

    /// The cells on which `copy` stands.
    pub(super) fn foot(&self, copy: &Found) -> Vec<Cell> {
        let low = copy.tiles.iter().filter(|(order, _)| !self.canvas.layers[order].role.is_over).map(|&(_, cell)| cell);
        match low.collect::<Vec<_>>() {
            cells if cells.is_empty() || self.is_structure(copy) => copy.tiles.iter().map(|&(_, cell)| cell).collect(),
            cells => cells,
        }
    }
}

/// `fences`, and the gaps between two of their ends. A corner is no end, so neighbouring lots stay apart.
fn with_gates(fences: &Mask) -> Mask {
    [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().fold(fences.clone(), |all, (dx, dy)| {
        let ends = fences.clone() - &fences.shifted(-dx, -dy) - &fences.shifted(dy, dx) - &fences.shifted(-dy, -dx);
        let beyond = |cells: &Mask, sign: i32| {
            (1..=GAP).fold(Mask::new(cells.size()), |near, far| near | &cells.shifted(sign * far * dx, sign * far * dy))
        };
        all | &(beyond(&ends, 1) & &beyond(fences, -1))
    })
}
