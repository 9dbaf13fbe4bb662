//! Do neighbouring terrain tiles agree at the corners that they share?

use super::Claims;
use super::fault::{Fault, Findings};
use super::survey::Survey;
use super::tiles::{TileTable, each_tile};
use crate::format::{Cells, Gid, Map};
use crate::grid::{Cell, Grid, Mask, Size};
use crate::pack::Colour;
use crate::world::TerrainPromise;

/// A corner that nothing is known about. Tiled allows a Wang set 254 colours.
const ANY: Colour = Colour::MAX;

/// The corner colours of tiles: top left, top right, bottom left, bottom right.
pub(super) struct Corners(TileTable<[Colour; 4]>);

impl FromIterator<(Gid, [Colour; 4])> for Corners {
    /// A tile that serves for several shapes is held only to the corners that those have in common.
    fn from_iter<I: IntoIterator<Item = (Gid, [Colour; 4])>>(tiles: I) -> Self {
        let mut table: TileTable<[Colour; 4]> = TileTable::new();
        for (gid, corners) in tiles {
            let earlier = table.get(gid).unwrap_or(corners);
            table.insert(gid, std::array::from_fn(|at| if earlier[at] == corners[at] { corners[at] } else { ANY }));
        }
        Self(table)
    }
}

pub(super) fn check(survey: &Survey<'_>, claims: Claims<'_>, promise: &TerrainPromise, findings: &mut Findings) {
    let shapes = promise.sets.iter().flat_map(|set| &set.tiles);
    let drawn = shapes.flat_map(|(&corners, choice)| choice.gids().map(move |gid| (gid, corners)));
    let corners = drawn.chain(promise.fill.iter().map(|&(gid, colour)| (gid, [colour; 4]))).collect();
    // Another terrain's edge on a merged layer may have its fill on a layer that this promise does not name.
    let empty = promise.empty.filter(|_| !survey.is_mixed(&promise.layers));
    let layers: Vec<_> = survey.layers(&promise.layers).collect();
    if let (Some(seams), Some(empty)) = (Seams::check(&layers, &corners, findings), empty) {
        seams.check_ends(empty, |_| false, findings);
    }

    let has_set = |map: &Map, name: &str| {
        map.tilesets.iter().flat_map(|used| &used.tileset.wang_sets).any(|set| set.name == name)
    };
    let in_use = claims.pack.sheet.tileset.wang_sets.iter().map(|set| &set.name);
    let in_use = in_use.filter(|&name| promise.sets.iter().any(|set| set.name == *name));
    let lost = in_use.filter(|name| !has_set(survey.map, name));
    findings
        .add_all(lost.map(|name| Fault::new("wang-set-lost", format!("the tileset lacks the Wang set \"{name}\""))));
}

/// Layers whose tiles agree with each other.
pub(super) struct Seams<'a> {
    /// The colour of every corner: one more column and row than the map has.
    colours: Grid<Colour>,
    /// On the same grid, the cells that have no tile.
    bare: Mask,
    first_layer: &'a str,
}

impl<'a> Seams<'a> {
    /// None if there is a seam, or no layer.
    pub fn check(layers: &[(&'a str, &Cells)], corners: &Corners, findings: &mut Findings) -> Option<Self> {
        let (first_layer, size) = layers.first().map(|&(name, cells)| (name, cells.size()))?;
        let lattice = Size::new(size.width + 1, size.height + 1);
        let (mut colours, mut bare) = (Grid::new(lattice, ANY), Mask::of_rect(lattice, size.rect()));
        let (below, points) = (lattice.width as usize, colours.values_mut());
        let mut is_seamless = true;
        for &(name, cells) in layers {
            let mut seams = Vec::new();
            each_tile(cells, |cell, gid| {
                bare.remove(cell);
                let Some(own) = corners.0.get(gid) else { return };
                let square = &mut points[lattice.index(cell)..][..below + 2];
                let mut disagrees = false;
                for (offset, colour) in [0, 1, below, below + 1].into_iter().zip(own) {
                    let earlier = square[offset];
                    disagrees |= (earlier != colour) & (earlier.max(colour) != ANY);
                    square[offset] = earlier.min(colour);
                }
                if disagrees {
                    seams.push(cell);
                }
            });
            if !seams.is_empty() {
                is_seamless = false;
                findings.add_patches(Mask::of_cells(size, seams), |_| {
                    Fault::new("seam", "this tile and a neighbour disagree at a corner that they share").on(name)
                });
            }
        }
        is_seamless.then_some(Self { colours, bare, first_layer })
    }

    /// A cell that has no tile, unless it `is_excused`, has the colour `empty` at all four corners.
    pub fn check_ends(self, empty: Colour, is_excused: impl Fn(Cell) -> bool, findings: &mut Findings) {
        let lattice = self.colours.size();
        let mut cut_off = Mask::of_values(lattice, self.colours.values(), |colour| (colour != empty) & (colour != ANY));
        // From the corners to the cells that have one of them.
        cut_off |= &cut_off.shifted(-1, 0);
        cut_off |= &cut_off.shifted(0, -1);
        cut_off &= &self.bare;
        findings.add_patches(Mask::of_cells(lattice, cut_off.cells().filter(|&cell| !is_excused(cell))), |_| {
            Fault::new("seam", "terrain ends beside this cell without its edge tile").on(self.first_layer)
        });
    }
}
