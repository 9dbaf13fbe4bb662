//! The land of one map: water and plateaus from its height, and woods from its moisture.

use super::geography::{Geography, RIM};
use super::rivers::{self, Brooks};
use super::rules::OutdoorRules;
use crate::config::{Edge, Plan, Side};
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Cell, Grid, Mask, Rect, Size};
use crate::noise::Noise;
use crate::random::Seed;
use crate::scene::Cliffs;
use crate::tiling::Outline;
use crate::tiling::mending::without_saddles;

/// Plateaus are made of blocks this many cells across, so that rims and faces always have room.
const BLOCK: i32 = 2;
/// How much higher than the first level of plateaus the second lies, in standard deviations of the hills.
const SECOND_LEVEL: f32 = 0.9;

pub(super) struct Land {
    pub water: Outline,
    pub sea: Outline,
    /// The sea and the river, without lakes and brooks.
    pub large_water: Outline,
    pub deep_water: Outline,
    /// With the water beside it.
    pub beach: Outline,
    /// From the lowest; each lies within the one before.
    pub plateaus: Vec<Mask>,
    /// The rims and faces of them all.
    pub cliffs: Mask,
    pub faces: Mask,
    /// Where forest grows unless something is cleared.
    pub woods: Outline,
    /// The cells that touch water.
    pub wet: Mask,
    /// How much each corner was evened out, from 0 to 1.
    pub calm: Grid<f32>,
}

impl Land {
    pub fn new(rules: &OutdoorRules<'_>, geography: &Geography, seed: Seed, control: &Control) -> Result<Self> {
        let (size, lattice) = (geography.size, Outline::lattice(geography.size));
        let hills = Noise::new(seed.branch("hills"), rules.land.scale, 3);
        let relief = Relief { rules, geography, seed, hills, heights: hills.over(lattice), calm: calm(geography) };
        control.check()?;
        let [deep_sea, sea, beach] = relief.sea();
        let mut large_water = sea.clone();
        rivers::fill(&geography.river, &mut large_water);
        let mut water = relief.lakes(0.0) | &large_water;
        let deep_water = relief.lakes(0.5) | &deep_sea;
        let is_in_town =
            |bend: &rivers::Bend| geography.plan == Some(Plan::Walled) && relief.calm.get(bend.cell()) > Some(0.8);
        let brooks = relief.brooks(&water).into_iter().filter(|course| !course.iter().any(is_in_town));
        brooks.for_each(|course| rivers::fill(&course, &mut water));
        geography.exits.iter().for_each(|exit| water.remove_rect(exit.way().grown(4)));
        control.check()?;

        let water = drawable(&!without_spikes(&!without_spikes(&water)));
        let wet = water.touched();
        let plateaus = relief.plateaus(&(wet.grown(3) | &Outline(beach.clone()).touched()));
        let (mut cliffs, mut faces) = (Mask::new(size), Mask::new(size));
        for [rim, face] in plateaus.iter().map(Cliffs::rim_and_faces) {
            cliffs = cliffs | &rim | &face;
            faces |= &face;
        }
        control.check()?;
        Ok(Self {
            sea: Outline(sea & &water.0),
            large_water: Outline(large_water & &water.0),
            deep_water: drawable(&(rounded(&deep_water) & &water.0.shrunk(2))),
            beach: Outline(beach),
            woods: Outline(relief.woods()),
            water,
            plateaus,
            cliffs,
            faces,
            wet,
            calm: relief.calm,
        })
    }
}

pub(super) fn drawable(corners: &Mask) -> Outline {
    Outline::drawable(corners, Cell::default())
}

/// Without specks and slivers, and with its square corners cut off.
pub(super) fn rounded(points: &Mask) -> Mask {
    let core = points.shrunk(1);
    let core = core.shifted(1, 0) | &core.shifted(-1, 0) | &core.shifted(0, 1) | &core.shifted(0, -1) | &core;
    core & points
}

/// Without the single points that stick out of a straight edge.
fn without_spikes(points: &Mask) -> Mask {
    let others = !points.clone();
    let [a, b, c, d] = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(dx, dy)| others.shifted(dx, dy));
    points.clone() - &(a.clone() & &b & &(c.clone() | &d)) - &(c & &d & &(a | &b))
}

/// The corners of a map whose value in `field` passes `test`.
fn corners_where(field: &Grid<f32>, test: impl Fn(f32) -> bool) -> Mask {
    Mask::of_values(field.size(), field.values(), test)
}

/// How much a place is evened out, from 0 to 1: around the settlement, and where roads leave the map.
fn calm(geography: &Geography) -> Grid<f32> {
    let lattice = Outline::lattice(geography.size);
    let mut calm = Grid::new(lattice.size(), 0.0_f32);
    let of_exits = geography.exits.iter().map(|exit| (exit.inner_end(), Size::new(13, 13)));
    for (middle, reach) in of_exits.chain(geography.plan.map(|_| (geography.centre, settled_reach(geography)))) {
        let area = Rect::new(middle.x - reach.width, middle.y - reach.height, 2 * reach.width, 2 * reach.height);
        for corner in area.intersection(lattice).cells() {
            calm[corner] = calm[corner].max(nearness(corner - middle, reach));
        }
    }
    calm
}

/// It depends on the map's size alone, so that one more house changes no land.
fn settled_reach(geography: &Geography) -> Size {
    Size::new(geography.size.width * 4 / 9, geography.size.height * 4 / 9)
}

/// 1 around the middle of an ellipse, and 0 at its rim.
fn nearness(from_middle: Cell, reach: Size) -> f32 {
    let (x, y) = (from_middle.x as f32 / reach.width as f32, from_middle.y as f32 / reach.height as f32);
    (1.5 * (1.0 - x * x - y * y)).clamp(0.0, 1.0)
}

struct Relief<'a> {
    rules: &'a OutdoorRules<'a>,
    geography: &'a Geography,
    seed: Seed,
    hills: Noise,
    heights: Grid<f32>,
    calm: Grid<f32>,
}

impl Relief<'_> {
    /// The corners whose height, with `weight` times their calm added, passes `test`.
    fn evened(&self, weight: f32, test: impl Fn(f32) -> bool) -> Mask {
        let mut field = self.heights.clone();
        field.values_mut().iter_mut().zip(self.calm.values()).for_each(|(height, calm)| *height += weight * calm);
        corners_where(&field, test)
    }

    /// Its deep part, all of it, and all of it with its beach.
    fn sea(&self) -> [Mask; 3] {
        let (geography, size) = (self.geography, self.heights.size());
        let mut masks = [(); 3].map(|()| Mask::new(size));
        let widths = Noise::new(self.seed.branch("beach"), 17, 2);
        for &(side, reach) in &geography.coasts {
            let band = if side.outward().is_vertical() {
                Size::new(size.width, 2 * reach + 10)
            } else {
                Size::new(2 * reach + 10, size.height)
            };
            let far_corner = Cell::new(size.width - band.width, size.height - band.height);
            let band =
                Rect::at(if matches!(side, Side::South | Side::East) { far_corner } else { Cell::default() }, band)
                    .intersection(size.rect());
            let widths = widths.over(band);
            for corner in band.cells() {
                // Taken together, two seas round off the land between them.
                let of_coast =
                    |&(side, reach): &(Side, i32)| ((reach - geography.depth(corner, side)) as f32 + 16.0).max(0.0);
                let seaward = geography.coasts.iter().map(of_coast).map(|part| part * part).sum::<f32>().sqrt() - 16.0;
                let bay = (-0.3 * reach as f32 * self.heights[corner]).clamp(3.5 - reach as f32, 0.8 * reach as f32);
                let width = widths[corner - band.origin()];
                let depth = seaward + bay - 1.1 * width;
                for (mask, least) in masks.iter_mut().zip([5.5 + width, 0.0, -3.2 - 2.2 * width]) {
                    if depth > least || geography.depth(corner, side) < 2 && least <= 0.0 {
                        mask.insert(corner);
                    }
                }
            }
        }
        masks
    }

    /// The corners that lie more than `depth` under the level of the lakes.
    fn lakes(&self, depth: f32) -> Mask {
        let level = -Noise::exceeded_by(self.rules.land.lakes) - depth;
        let lakes = self.evened(1.4, |height| height < level);
        lakes.shrunk(2).grown(3) & &lakes
    }

    fn brooks(&self, water: &Mask) -> Vec<rivers::Course> {
        let geography = self.geography;
        let lift = |cell: Cell| {
            let inland: i32 = geography.coasts.iter().map(|&(side, _)| geography.depth(cell, side).min(80)).sum();
            0.06 * inland as f32 + 2.5 * self.calm.get(cell).unwrap_or(0.0)
        };
        let (seed, scale) = (self.seed.branch("brooks"), self.rules.land.scale);
        let slope = Noise::new(seed.branch("slope"), 4 * scale, 1);
        Brooks { seed, density: self.rules.land.brooks, hills: self.hills, slope, lift: &lift }
            .courses(water.size().rect(), water)
    }

    /// They keep off the cells `low`.
    fn plateaus(&self, low: &Mask) -> Vec<Mask> {
        let (land, size) = (self.rules.land, self.geography.size);
        let blocks = Size::new((size.width + BLOCK - 1) / BLOCK, (size.height + BLOCK - 1) / BLOCK);
        let cells_of = |run: Rect| Rect::new(run.x * BLOCK, run.y * BLOCK, run.width * BLOCK, BLOCK);
        let of_blocks = |cells: &Mask| {
            let mut mask = Mask::new(blocks);
            cells.runs().for_each(|run| {
                mask.insert_rect(Rect::new(
                    run.x / BLOCK,
                    run.y / BLOCK,
                    (run.right() - 1) / BLOCK + 1 - run.x / BLOCK,
                    1,
                ))
            });
            mask
        };
        let above =
            |level: f32| of_blocks(&Outline(self.evened(-3.0, |height| height > level)).covered()).grown(1).shrunk(1);
        let mut ways = Mask::new(size);
        self.geography.exits.iter().for_each(|exit| ways.insert_rect(exit.way().grown(4)));
        let (low, ways, level) = (of_blocks(low), of_blocks(&ways), Noise::exceeded_by(land.cliffs));

        let (mut first, mut rim) = (above(level) - &low - &ways, Mask::new(blocks));
        if land.edge == Edge::Cliff {
            rim = (!Mask::of_rect(blocks, blocks.rect().grown(-2))
                | &(above(0.0) - &Mask::of_rect(blocks, blocks.rect().grown(-3))))
                - &ways;
            rim -= &of_blocks(&self.beside_the_sea());
        }
        // No ramp leads up the rim, so it is kept apart from the plateaus that have one.
        first -= &rim.grown(3);
        let first = without_saddles(&(first.shrunk(1).grown(1) | &rim), Cell::default());
        let second = above(level + SECOND_LEVEL) & &(first.clone() - &rim).shrunk(3);
        let second = without_saddles(&second.shrunk(1).grown(1), Cell::default());
        let in_cells = |plateau: Mask| {
            let mut cells = Mask::new(size);
            plateau.runs().for_each(|run| cells.insert_rect(cells_of(run)));
            cells
        };
        [first, second].into_iter().filter(|plateau| !plateau.is_empty()).map(in_cells).collect()
    }

    /// The cells that the sea and the river take from a rim of cliffs.
    fn beside_the_sea(&self) -> Mask {
        let [_, mut water, _] = self.sea();
        rivers::fill(&self.geography.river, &mut water);
        Outline(water).covered().shrunk(1)
    }

    fn woods(&self) -> Mask {
        let (geography, land, lattice) = (self.geography, self.rules.land, self.heights.size().rect());
        let Some(share) = land.forest else { return Mask::new(lattice.size()) };
        let mut moisture = Noise::new(self.seed.branch("moisture"), land.scale / 2, 3).over(lattice);
        if geography.plan.is_some() {
            let reach = settled_reach(geography);
            lattice.cells().for_each(|corner| moisture[corner] -= 1.1 * nearness(corner - geography.centre, reach));
        }
        // High ground is drier, which keeps cliffs in sight.
        moisture
            .values_mut()
            .iter_mut()
            .zip(self.heights.values())
            .for_each(|(moisture, height)| *moisture -= 0.3 * (height - 0.4).max(0.0));
        let level = Noise::exceeded_by(share).min(3.0);
        for depth in (0..2 * RIM).filter(|_| land.edge == Edge::Forest) {
            let ring = crate::placing::candidates::rim(lattice.grown(-depth));
            let (floor, more) = (
                if depth < RIM - 1 { level + 1.0 } else { f32::MIN },
                (2 * RIM - depth) as f32 * (0.14 + 0.1 * level.max(0.0)),
            );
            ring.for_each(|corner| moisture[corner] = (moisture[corner] + more).max(floor));
        }
        corners_where(&moisture, |moisture| moisture > level)
    }
}
