//! Do neighbouring terrain tiles agree at the corners that they share?

use super::Claims;
use super::fault::{Fault, Findings};
use super::survey::Survey;
use super::tiles::TileTable;
use crate::error::Code;
use crate::format::{Cells, Gid, Map};
use crate::grid::{Cell, Grid, Mask, Size};
use crate::pack::Colour;
use crate::promises::TerrainPromise;

/// A corner that nothing is known about. Tiled allows a Wang set 254 colours.
const ANY: Colour = Colour::MAX;

/// The corner colours of tiles: top left, top right, bottom left, bottom right.
pub(super) struct CornerColours(TileTable<[Colour; 4]>);

impl FromIterator<(Gid, [Colour; 4])> for CornerColours {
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
        .add_all(lost.map(|name| Fault::new(Code::WangSetLost, format!("the tileset lacks the Wang set \"{name}\""))));
}

/// Layers whose tiles agree with each other.
pub(super) struct Seams<'a> {
    /// The colour of every corner: one more column and row than the map has.
    colours: Grid<Colour>,
    layers: &'a [(&'a str, &'a Cells)],
}

impl<'a> Seams<'a> {
    /// None if there is a seam, or no layer.
    pub fn check(layers: &'a [(&'a str, &'a Cells)], corners: &CornerColours, findings: &mut Findings) -> Option<Self> {
        let size = layers.first()?.1.size();
        let mut colours = Grid::new(Size::new(size.width + 1, size.height + 1), ANY);
        let mut is_seamless = true;
        for &(name, cells) in layers {
            let seams = lay(cells, corners, &mut colours);
            is_seamless &= seams.is_empty();
            findings.add_patches(seams, |_| {
                Fault::new(Code::Seam, "this tile and a neighbour disagree at a corner that they share").on(name)
            });
        }
        is_seamless.then_some(Self { colours, layers })
    }

    /// A cell that has no tile, unless it `is_excused`, has the colour `empty` at all four corners.
    pub fn check_ends(self, empty: Colour, is_excused: impl Fn(Cell) -> bool, findings: &mut Findings) {
        let (name, size) = (self.layers[0].0, self.layers[0].1.size());
        let is_coloured = |colour| (colour != empty) & (colour != ANY);
        let mut coloured = Mask::of_values(self.colours.size(), self.colours.values(), is_coloured);
        // From the corners to the cells that have one of them.
        coloured |= &coloured.shifted(-1, 0);
        coloured |= &coloured.shifted(0, -1);
        let bare = self.layers.iter().fold(coloured.cropped(size.rect()), |bare, (_, cells)| bare - &cells.occupied());
        findings.add_patches(Mask::of_cells(size, bare.cells().filter(|&cell| !is_excused(cell))), |_| {
            Fault::new(Code::Seam, "terrain ends beside this cell without its edge tile").on(name)
        });
    }
}

/// Gives `colours` the corners of the tiles of `cells`, and returns the cells that disagree with what was there.
///
/// It spreads a row's corners over four byte rows first, so that the compiler can compare many at once.
fn lay(cells: &Cells, corners: &CornerColours, colours: &mut Grid<Colour>) -> Mask {
    let (size, width) = (cells.size(), cells.size().width as usize);
    let (mut rows, mut disagrees) = ([(); 4].map(|()| vec![ANY; width]), vec![false; width]);
    let mut seams = Mask::new(size);
    for y in 0..size.height {
        let (start, mut used) = (y as usize * width, width..0);
        cells.indexed_in(start..start + width).for_each(|(index, gid)| {
            let own = corners.0.get(gid).unwrap_or([ANY; 4]);
            rows.iter_mut().zip(own).for_each(|(row, colour)| row[index - start] = colour);
            used = used.start.min(index - start)..index - start + 1;
        });
        if used.is_empty() {
            continue;
        }
        // The right corners go first, so that of two neighbours in a row the second is the one at fault.
        for corner in [1, 3, 0, 2] {
            let first = colours.size().index(Cell::new(corner % 2, y + corner / 2));
            let points = colours.values_mut()[first + used.start..].iter_mut().zip(&mut disagrees[used.clone()]);
            for ((point, disagrees), &colour) in points.zip(&rows[corner as usize][used.clone()]) {
                *disagrees |= (*point != colour) & (colour.max(*point) != ANY);
                *point = colour.min(*point);
            }
            rows[corner as usize][used.clone()].fill(ANY);
        }
        if disagrees[used].iter().fold(false, |any, &disagrees| any | disagrees) {
            seams.extend((0..size.width).filter(|&x| disagrees[x as usize]).map(|x| Cell::new(x, y)));
            disagrees.fill(false);
        }
    }
    seams
}
