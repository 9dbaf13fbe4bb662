//! The relief of a map with edges: water and plateaus from its height, and woods from its moisture.

use super::super::geography::{Geography, levelled};
use super::super::land::{Relief, calm, corners_where, nearness, without_puddles};
use super::super::plateaus::{Blocks, SECOND_LEVEL};
use super::super::rivers::{self, Brooks};
use super::super::rules::OutdoorRules;
use super::bounds::{Bounds, RIM};
use crate::config::{Edge, Plan, Side};
use crate::grid::{Cell, Grid, Mask, Rect, Size};
use crate::noise::Noise;
use crate::random::Seed;
use crate::scene::Surround;
use crate::tiling::Outline;

pub(in super::super) fn relief(
    rules: &OutdoorRules<'_>,
    bounds: &Bounds<'_>,
    geography: &Geography,
    seed: Seed,
) -> Relief {
    let (size, hills) = (geography.size, Noise::new(seed.branch("hills"), rules.land.scale, 3));
    let of_exits = geography.exits.iter().map(|exit| (exit.inner_end(), Size::new(13, 13)));
    let around = |area: Rect| (area.centre(), area.grown(5).size());
    let of_exits = of_exits.chain(geography.pins.iter().map(|pinned| around(pinned.ground())));
    let calm = calm(size, of_exits.chain(geography.plan.map(|_| (geography.centre, settled_reach(geography)))));
    let fields = Fields { rules, bounds, geography, seed, hills, heights: hills.over(Outline::lattice(size)), calm };

    let ([deep_sea, sea, beach], none) = (fields.sea(), Outline::none(size).0);
    let mut large_water = sea.clone();
    rivers::fill(&bounds.river, &mut large_water, Cell::default());
    let mut water = fields.lakes(0.0) | &large_water;
    let is_in_town =
        |bend: &rivers::Bend| geography.plan == Some(Plan::Walled) && fields.calm.get(bend.cell()) > Some(0.8);
    let brooks = fields.brooks(&water).into_iter().filter(|course| !course.iter().any(is_in_town));
    brooks.for_each(|course| rivers::fill(&course, &mut water, Cell::default()));

    let mut ways = levelled(size, geography.exits.iter().flat_map(|exit| exit.way.iter().copied()));
    geography.pins.iter().for_each(|pinned| ways.insert_rect(pinned.ground().grown(3)));
    let level = Noise::exceeded_by(rules.land.cliffs);
    Relief {
        deep_water: fields.lakes(0.5) | &deep_sea,
        high: [level, level + SECOND_LEVEL].map(|level| fields.above(level)),
        rim: (bounds.edge == Some(Edge::Cliff)).then(|| fields.rim(&large_water)),
        ways,
        woods: fields.woods(),
        calm: fields.calm,
        dunes: none,
        climates: Vec::new(),
        cutting: None,
        water,
        large_water,
        sea,
        beach,
    }
}

/// The value of `field` that `share` of `cells` exceed; none if that is to be all or none of them.
fn exceeded_on(field: &Grid<f32>, cells: &Mask, share: f64) -> Option<f32> {
    let mut values: Vec<f32> = cells.cells().map(|cell| field[cell]).collect();
    let position = Some((values.len() as f64 * (1.0 - share)) as usize).filter(|&own| own > 0 && own < values.len())?;
    Some(*values.select_nth_unstable_by(position, f32::total_cmp).1)
}

/// It depends on the map's size alone, so that one more house changes no land.
fn settled_reach(geography: &Geography) -> Size {
    Size::new(geography.size.width * 4 / 9, geography.size.height * 4 / 9)
}

struct Fields<'a> {
    rules: &'a OutdoorRules<'a>,
    bounds: &'a Bounds<'a>,
    geography: &'a Geography,
    seed: Seed,
    hills: Noise,
    heights: Grid<f32>,
    calm: Grid<f32>,
}

impl Fields<'_> {
    /// The corners whose height, with `weight` times their calm added, passes `test`.
    fn evened(&self, weight: f32, test: impl Fn(f32) -> bool) -> Mask {
        let mut field = self.heights.clone();
        field.values_mut().iter_mut().zip(self.calm.values()).for_each(|(height, calm)| *height += weight * calm);
        corners_where(&field, test)
    }

    /// Its deep part, all of it, and all of it with its beach.
    fn sea(&self) -> [Mask; 3] {
        let (bounds, size) = (self.bounds, self.heights.size());
        let mut masks = [(); 3].map(|()| Mask::new(size));
        let widths = Noise::new(self.seed.branch("beach"), 17, 2);
        for &(side, reach) in &bounds.coasts {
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
                    |&(side, reach): &(Side, i32)| ((reach - bounds.depth(corner, side)) as f32 + 16.0).max(0.0);
                let seaward = bounds.coasts.iter().map(of_coast).map(|part| part * part).sum::<f32>().sqrt() - 16.0;
                let bay = (-0.3 * reach as f32 * self.heights[corner]).clamp(3.5 - reach as f32, 0.8 * reach as f32);
                let width = widths[corner - band.origin()];
                let depth = seaward + bay - 1.1 * width;
                for (mask, least) in masks.iter_mut().zip([5.5 + width, 0.0, -3.2 - 2.2 * width]) {
                    if depth > least || bounds.depth(corner, side) < 2 && least <= 0.0 {
                        mask.insert(corner);
                    }
                }
            }
        }
        masks
    }

    /// The corners that lie more than `depth` under the level of the lakes.
    /// An area that asks for its land. It may be smaller than one dip of the noise, and must have that all the same.
    fn own_land(&self) -> Option<&Surround> {
        let infill = self.geography.infill.as_ref();
        infill.filter(|infill| infill.has_own_land && self.geography.plan.is_none()).map(|infill| &*infill.surround)
    }

    fn lakes(&self, depth: f32) -> Mask {
        let share = self.rules.land.lakes;
        let Some(surround) = self.own_land() else {
            let level = -Noise::exceeded_by(share) - depth;
            return without_puddles(&self.evened(1.4, |height| height < level));
        };
        // The land falls from the rim, which would cut a lake off straight.
        let mut bowl = self.heights.clone();
        bowl.values_mut()
            .iter_mut()
            .zip(surround.rim.depths.values())
            .for_each(|(height, &steps)| *height -= 0.25 * f32::from(steps.min(12)));
        let level = exceeded_on(&bowl, &surround.free, 1.0 - share).unwrap_or(f32::MIN) - depth;
        without_puddles(&corners_where(&bowl, |height| height < level))
    }

    fn brooks(&self, water: &Mask) -> Vec<rivers::Course> {
        let bounds = self.bounds;
        let lift = |cell: Cell| {
            let inland: i32 = bounds.coasts.iter().map(|&(side, _)| bounds.depth(cell, side).min(80)).sum();
            0.06 * inland as f32 + 2.5 * self.calm.get(cell).unwrap_or(0.0)
        };
        let (seed, scale) = (self.seed.branch("brooks"), self.rules.land.scale);
        let slope = Noise::new(seed.branch("slope"), 4 * scale, 1);
        Brooks { seed, density: self.rules.land.brooks, hills: self.hills, slope, lift: &lift }
            .courses(water.size().rect(), water)
    }

    fn above(&self, level: f32) -> Mask {
        self.evened(-3.0, |height| height > level)
    }

    /// The blocks of the cliffs that the map ends in, but for those that the sea and the river take.
    fn rim(&self, large_water: &Mask) -> Mask {
        let blocks = Blocks::of_map(self.geography.size);
        let within = |depth: i32| Mask::of_rect(blocks.size(), blocks.size().rect().grown(-depth));
        let water = blocks.touching(&Outline(large_water.clone()).covered().shrunk(1));
        (!within(2) | &(blocks.under(&self.above(0.0)) - &within(3))) - &water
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
        let level = self.own_land().and_then(|own| exceeded_on(&moisture, &own.free, share));
        let level = level.unwrap_or(Noise::exceeded_by(share).min(3.0));
        for depth in (0..2 * RIM).filter(|_| self.bounds.edge == Some(Edge::Forest)) {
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
