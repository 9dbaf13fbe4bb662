//! The terrains of a sample, and the colours at the corners of their tiles.

use std::collections::{BTreeMap, BTreeSet};

use super::super::looks::{LookId, Looks};
use super::super::pixels::{Palette, Pixel, most_common};
use super::super::sample::Sample;
use crate::grid::{Cell, Grid, Mask};

/// A position in [`Terrains::all`].
pub(in super::super) type Class = usize;
/// The terrain at the top left, top right, bottom left and bottom right; none where a tile is clear.
pub(super) type Corners = [Option<Class>; 4];

/// In the order of [`Corners`].
pub(super) const CORNERS: [Cell; 4] = [Cell::new(0, 0), Cell::new(1, 0), Cell::new(0, 1), Cell::new(1, 1)];

pub(in super::super) struct Terrain {
    /// Its commonest fill, if it has one.
    pub main: Option<LookId>,
    pub mean: Pixel,
    pub palette: Palette,
    /// If it is a colour of a Wang set that the tileset has already.
    pub given: Option<GivenColour>,
}

#[derive(Clone)]
pub(in super::super) struct GivenColour {
    pub name: String,
    /// The positions of its tileset, and of its set there.
    pub set: (usize, usize),
    pub colour: u8,
}

impl Terrain {
    /// The commonest of `fills` comes first.
    pub(super) fn of(fills: &[LookId], looks: &Looks<'_>, given: Option<GivenColour>) -> Self {
        let main = fills.first().copied();
        // Rare fills have flowers and stones on them, whose colours are no sign of the terrain.
        let palette = Palette::of(fills.iter().take(3).map(|&look| &looks[look].picture));
        Self { main, mean: main.map_or([0; 4], |look| looks[look].mean), palette, given }
    }

    pub fn is_blue(&self) -> bool {
        let [red, green, blue, alpha] = self.mean.map(i32::from);
        alpha > 200 && blue > red + 25 && blue + 10 > green
    }
}

#[derive(Default)]
pub(in super::super) struct Terrains {
    pub all: Vec<Terrain>,
    pub(super) corners: BTreeMap<LookId, Corners>,
    /// The other tiles of the Wang sets that were given, such as fences.
    pub(super) others: BTreeSet<LookId>,
}

impl Terrains {
    pub fn has(&self, look: LookId) -> bool {
        self.corners.contains_key(&look) || self.others.contains(&look)
    }

    /// The terrain that `look` has at all four corners.
    pub fn filled_with(&self, look: LookId) -> Option<Class> {
        self.corners.get(&look).and_then(|corners| corners[0].filter(|_| corners.iter().all(|own| *own == corners[0])))
    }

    /// The terrain that fills the cell of the piece at `position`, under that.
    pub(super) fn beneath(&self, sample: &Sample<'_>, position: usize) -> Option<Class> {
        let lower = sample.at(sample.pieces[position].cell).start..position;
        lower.rev().find_map(|own| self.filled_with(sample.pieces[own].look))
    }

    /// For each terrain, the cells that show it at most of their corners.
    pub fn cells(&self, sample: &Sample<'_>) -> Vec<Mask> {
        let mut seen: Grid<Corners> = Grid::new(sample.size(), [None; 4]);
        for (piece, corners) in sample.pieces.iter().filter_map(|own| Some((own, self.corners.get(&own.look)?))) {
            seen[piece.cell].iter_mut().zip(corners).for_each(|(own, upper)| *own = upper.or(*own));
        }
        let mut cells = vec![Mask::new(sample.size()); self.all.len()];
        for cell in sample.inside.cells() {
            let [first, rest @ ..] = seen[cell];
            let class = if rest == [first; 3] { first } else { most_common(seen[cell].into_iter().flatten()) };
            class.into_iter().for_each(|class| cells[class].insert(cell));
        }
        cells
    }
}
