//! Paints scenery. Where copies overlap, each tile takes the lowest layer of its kind that is still free in its cell.

use super::painting::{Painting, Tiles, layer_of};
use crate::conventions::layer::{COLLISIONS, OVER_PLAYER};
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Grid, Size};
use crate::scene::Scene;

/// The layers of one kind, such as the solid ones.
struct Pile {
    /// For each cell, how many of them have a tile in it.
    heights: Grid<u8>,
    /// The lowest, which is mostly well filled.
    first: Vec<Gid>,
    others: Vec<Tiles>,
}

impl Pile {
    fn new(size: Size) -> Self {
        Self { heights: Grid::new(size, 0), first: vec![Gid::EMPTY; size.area()], others: Vec::new() }
    }

    fn add(&mut self, cell: Cell, gid: Gid) {
        let height = usize::from(self.heights[cell]);
        self.heights[cell] = self.heights[cell].saturating_add(1);
        if height == 0 {
            self.first[self.heights.size().index(cell)] = gid;
        } else {
            self.others.resize_with(self.others.len().max(height), Vec::new);
            self.others[height - 1].push((cell, gid));
        }
    }

    fn into_layers(self, name: &str) -> impl Iterator<Item = Layer> {
        let size = self.heights.size();
        let others =
            (2..).zip(self.others).map(move |(number, tiles)| layer_of(format!("{name}-{number}"), size, tiles));
        [Layer::of_tiles(name, Cells::dense(size, self.first))].into_iter().chain(others)
    }
}

pub(super) fn paint(scene: &Scene, painting: &mut Painting) {
    let kind_of = |name: &str| usize::from(name.contains(COLLISIONS)) + 2 * usize::from(name.contains(OVER_PLAYER));
    let kinds: Vec<Vec<usize>> = scene
        .pack()
        .elements
        .iter()
        .map(|element| element.layers.iter().map(|layer| kind_of(&layer.name)).collect())
        .collect();
    let mut piles: [Option<Pile>; 4] = Default::default();
    for copy in &scene.scenery {
        for (layer, &kind) in scene.pack().element(copy.element).layers.iter().zip(&kinds[copy.element.0]) {
            let pile = piles[kind].get_or_insert_with(|| Pile::new(scene.size));
            let tiles = layer.tiles.iter().map(|&(cell, gid)| (cell + copy.area.origin(), gid));
            tiles.filter(|&(cell, _)| scene.size.contains(cell)).for_each(|(cell, gid)| pile.add(cell, gid));
        }
    }
    let names = ["scenery", "scenery-collisions", "scenery-over-player", "scenery-collisions-over-player"];
    for (pile, name) in piles.into_iter().zip(names) {
        let layers = if name.contains(OVER_PLAYER) { &mut painting.above } else { &mut painting.below };
        layers.extend(pile.into_iter().flat_map(|pile| pile.into_layers(name)));
    }
}
