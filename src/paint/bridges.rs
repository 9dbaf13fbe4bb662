//! Stretches and turns an element to make bridges.

use super::painting::layer_of;
use crate::conventions::layer;
use crate::format::{Cells, Gid, Layer};
use crate::pack::{Element, ElementLayer};
use crate::scene::Bridges;

pub(super) fn layers(bridges: &Bridges, element: &Element) -> Vec<Layer> {
    let cells = bridges.cells(element.size);
    let layer = |source: &ElementLayer| {
        let stamp = Cells::sparse(element.size, source.tiles.iter().copied());
        let is_rail = source.name.contains(layer::COLLISIONS);
        let drawn = cells.iter().filter(|(cell, ..)| !(is_rail && bridges.road.contains(*cell)));
        let tiles = drawn.map(|&(cell, part, along)| match along.is_vertical() {
            true => (cell, transposed(stamp.get(part))),
            false => (cell, stamp.get(part)),
        });
        layer_of(format!("bridge-{}", source.name), bridges.road.size(), tiles)
    };
    element.layers.iter().map(layer).collect()
}

/// The tile mirrored about its falling diagonal, whatever flips it has already.
pub(super) fn transposed(gid: Gid) -> Gid {
    let is_uneven = (gid.0 & Gid::HORIZONTAL == 0) != (gid.0 & Gid::VERTICAL == 0);
    let flips = Gid::DIAGONAL | if is_uneven { Gid::HORIZONTAL | Gid::VERTICAL } else { 0 };
    if gid.is_empty() { gid } else { Gid(gid.0 ^ flips) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, Mask};
    use crate::pack::ElementId;

    #[test]
    fn an_element_is_stretched_and_turned_to_fit_a_crossing() {
        let bridge = Element::parse("bridge", "### ooo ###");
        let road = Mask::parse(".#. .#. .#. .#. .#. .#.");
        let deck = Mask::parse("... .#. .#. .#. .#. ...");
        let layers = layers(&Bridges { element: ElementId(0), deck, road }, &bridge);
        let [deck, rails] = [0, 1].map(|index| layers[index].cells().unwrap());
        assert_eq!(rails.occupied(), Mask::parse("... #.# #.# #.# #.# ..."));
        assert_eq!(deck.get(Cell::new(1, 2)), Gid(2 | Gid::DIAGONAL));
    }
}
