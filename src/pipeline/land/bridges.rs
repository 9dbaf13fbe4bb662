//! Draws the stretches of road that cross water.

use crate::conventions::layer;
use crate::error::Result;
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Direction, Mask};
use crate::pack::{Brush, Element, Pack};
use crate::pipeline::mending::mended;
use crate::pipeline::{AutoTiler, Corners};
use crate::random::Seed;
use crate::world::{Plan, TerrainPromise};

/// The name of the bridges' layer, or the start of the names.
const BRIDGE: &str = "bridge";

pub(super) enum BridgeArt<'a> {
    Terrain(Brush),
    /// Drawn from west to east, with the way in its middle row. Its inner columns repeat to make the length.
    Element(&'a Element),
}

impl<'a> BridgeArt<'a> {
    pub fn named(name: &str, pack: &'a Pack) -> Result<Self> {
        match pack.find_element(name) {
            Some(id) => Ok(Self::Element(pack.element(id))),
            None => pack.palette.brush(name, None, "/terrain/bridge").map(Self::Terrain),
        }
    }

    /// The layers of the bridges on `deck`, which is a part of `road`.
    pub fn paint(&self, deck: &Mask, road: &Mask, seed: Seed, plan: &mut Plan) -> Result<Vec<Layer>> {
        match self {
            Self::Terrain(brush) => {
                let deck = mended(deck);
                let drawn = if brush.has_edges() { deck.grown(1) } else { deck.clone() };
                let tiles = AutoTiler::for_brush(brush, seed).paint(&Corners::around(&deck), &drawn)?;
                let (layers, sets) = (vec![BRIDGE.to_owned()], vec![brush.set.clone()]);
                plan.promises.terrains.push(TerrainPromise { layers, sets, fill: Vec::new(), empty: None });
                Ok(vec![Layer::of_tiles(BRIDGE, Cells::sparse(plan.size, tiles))])
            }
            Self::Element(element) => Ok(stretched(element, deck, road)),
        }
    }
}

fn stretched(element: &Element, deck: &Mask, road: &Mask) -> Vec<Layer> {
    let level = (road.shifted(1, 0) | &road.shifted(-1, 0)) & deck;
    let upright = deck.clone() - &level;
    let layer = |source: &crate::pack::ElementLayer| {
        let stamp = Cells::sparse(element.size, source.tiles.iter().copied());
        let spans = [(&level, Direction::Right), (&upright, Direction::Down)].into_iter();
        let columns = spans.flat_map(|(cells, along)| {
            cells.cells().map(move |cell| (cell, along, column(cells, cell, along, element.size.width)))
        });
        let tiles = columns.flat_map(|(cell, along, column)| {
            let stamp = &stamp;
            (0..element.size.height).map(move |row| {
                let (at, gid) =
                    (cell.moved(along.sideways()[1], row - element.size.height / 2), stamp.get(Cell::new(column, row)));
                (at, if along.is_vertical() { transposed(gid) } else { gid })
            })
        });
        let is_solid = source.name.contains(layer::COLLISIONS);
        let tiles = Cells::sparse(road.size(), tiles.filter(|&(cell, _)| !(is_solid && road.contains(cell))));
        Layer::of_tiles(format!("{BRIDGE}-{}", source.name), tiles)
    };
    element.layers.iter().map(layer).collect()
}

/// The column of an element `width` wide that serves `cell` of a span in `cells`.
fn column(cells: &Mask, cell: Cell, along: Direction, width: i32) -> i32 {
    match (cells.contains(cell.step(along.opposite())), cells.contains(cell.step(along))) {
        (false, _) => 0,
        (_, false) => width - 1,
        _ => (1 + (cell.x + cell.y) % (width - 2).max(1)).min(width - 1),
    }
}

/// The tile mirrored about its falling diagonal, whatever flips it has already.
fn transposed(gid: Gid) -> Gid {
    let is_uneven = (gid.0 & Gid::HORIZONTAL == 0) != (gid.0 & Gid::VERTICAL == 0);
    let flips = Gid::DIAGONAL | if is_uneven { Gid::HORIZONTAL | Gid::VERTICAL } else { 0 };
    if gid.is_empty() { gid } else { Gid(gid.0 ^ flips) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_element_is_stretched_and_turned_to_fit_a_crossing() {
        let bridge = Element::parse("bridge", "### ooo ###");
        let road = Mask::parse(".#. .#. .#. .#. .#. .#.");
        let layers = stretched(&bridge, &Mask::parse("... .#. .#. .#. .#. ..."), &road);
        let [deck, rails] = [0, 1].map(|index| layers[index].cells().unwrap());
        assert_eq!(rails.occupied(), Mask::parse("... #.# #.# #.# #.# ..."));
        assert_eq!(deck.get(Cell::new(1, 2)), Gid(2 | Gid::DIAGONAL));
    }
}
