//! Paints a game board. No tile is chosen by chance: a player's view must say nothing of the seed.

use super::painting::{Painting, layer_of};
use crate::conventions::layer;
use crate::scene::{Scene, SymbolLayer, board_tiles};

/// The layout has made sure that the art has every symbol.
pub(super) fn paint(layers: Vec<SymbolLayer>, scene: &Scene, painting: &mut Painting) {
    let art = board_tiles(scene.pack());
    for SymbolLayer { name, symbols, holds_pieces } in layers {
        let mut layer = layer_of(name, scene.size, symbols.iter().map(|(cell, symbol)| (*cell, art[&**symbol])));
        if holds_pieces {
            layer.properties.push(layer::HOLDS_ELEMENTS, true);
        }
        painting.below.push(layer);
    }
}
