//! The relief around one district. Wide noises make regions wet or dry, warm or cold, and flat or rugged.

use super::super::geography::levelled;
use super::super::land::{Relief, calm, rounded, without_puddles};
use super::super::plateaus::SECOND_LEVEL;
use super::super::rules::OutdoorRules;
use super::atlas::Atlas;
use super::passes::Pass;
use super::sites::Site;
use super::waterways::Waterways;
use crate::config::Climate;
use crate::grid::{Grid, Mask, Rect, Size};
use crate::noise::{Noise, above};
use crate::tiling::Outline;

/// The radius of the land that is evened out around a pass.
const PASS_REACH: i32 = 23;

/// All that shapes the land in and around one district.
pub(super) struct Surroundings {
    pub atlas: Atlas,
    /// The district's own come first.
    pub rivers: Vec<Waterways>,
    pub sites: Vec<Site>,
    pub passes: Vec<Pass>,
}

impl Surroundings {
    /// That of the cells `area` of the world.
    pub fn relief(&self, area: Rect, rules: &OutdoorRules<'_>) -> Relief {
        let (size, corners, land) = (area.size(), Outline::lattice(area.size()).moved(area.origin()), rules.land);
        let noise =
            |name, wavelength, octaves| Noise::new(self.atlas.seed.branch(name), wavelength, octaves).over(corners);
        let settled = calm(size, self.sites.iter().map(|site| (site.centre - area.origin(), site.reach)));
        let passes =
            calm(size, self.passes.iter().map(|pass| (pass.middle - area.origin(), Size::new(PASS_REACH, PASS_REACH))));
        let calm = mixed([&settled, &passes], |[settled, pass]| settled.max(pass));
        let (heights, moisture) = (noise("hills", land.scale, 3), noise("moisture", land.scale / 2, 3));
        // The local moisture frays the edges of the climates.
        let frayed = |wide| combined(wide, &moisture, |wide, moisture| wide + 0.07 * moisture);
        let (wet, warm, rugged) = (
            frayed(noise("wet", 10 * land.scale + 1, 2)),
            frayed(noise("warm", 13 * land.scale + 2, 2)),
            noise("rugged", 7 * land.scale + 3, 1),
        );
        let none = Outline::none(size).0;

        let marsh = if land.lakes > 0.0 { above(&wet, 1.0) - &above(&rugged, 0.2) } else { none.clone() };
        let depths = mixed([&heights, &wet, &calm], |[height, wet, calm]| 0.25 * wet - height - 1.6 * calm);
        let lakes = |depth: f32| without_puddles(&above(&depths, Noise::exceeded_by(land.lakes) + 0.1 + depth));
        let ponds = match marsh.is_empty() {
            true => none.clone(),
            false => rounded(&Noise::new(self.atlas.seed.branch("ponds"), 11, 2).above_among(
                0.75,
                marsh.clone() - &above(&calm, 0.2),
                corners.origin(),
            )),
        };
        let lifted = |[inland, pass, settled]: [f32; 3]| inland + (70.0 * pass + 14.0 * settled);
        let [deep_sea, sea, beach] = match self.atlas.inland_over(corners) {
            Some(inland) => shores(mixed([&inland, &passes, &settled], lifted), &noise("beach", 17, 2)),
            None => [(); 3].map(|()| none.clone()),
        };
        let mut large_water = sea.clone();
        self.rivers.iter().for_each(|rivers| rivers.fill(&mut large_water, area.origin()));

        let level = Noise::exceeded_by(land.cliffs) + 0.25;
        let uplands = mixed([&rugged, &heights, &calm], |[rugged, height, calm]| height + 0.65 * rugged - 3.4 * calm);
        // High ground is drier, which keeps cliffs in sight.
        let green = mixed([&moisture, &wet, &heights, &settled], |[moisture, wet, height, settled]| {
            0.75 * moisture + 0.75 * wet - 0.3 * (height - 0.4).max(0.0) - 1.9 * settled
        });
        let woods = land.forest.map_or(none.clone(), |share| {
            let level = Noise::exceeded_by(share);
            (above(&green, level) - &marsh) | &above(&green, level + 1.5)
        });
        let desert = Some(above(&warm, 0.5)).filter(|warm| rules.art.beach.is_some() && !warm.is_empty());
        let oases =
            || above(&combined(settled, &heights, |settled, height| settled * (1.0 + 0.4 * height).max(0.45)), 0.4);
        let cells = |corners: Mask| corners.cropped(size.rect());
        Relief {
            water: lakes(0.0) | &ponds | &large_water,
            deep_water: lakes(0.5) | &deep_sea,
            dunes: desert.map_or(none, |warm| warm - &above(&wet, -0.55) - &oases()),
            high: [level, level + SECOND_LEVEL].map(|level| above(&uplands, level)),
            ways: levelled(size, self.passes.iter().flat_map(|pass| &pass.cells).map(|&cell| cell - area.origin())),
            climates: vec![
                (Climate::Cold, cells(!above(&warm, -0.75) - &marsh)),
                (Climate::Warm, cells(above(&warm, 0.65) - &marsh)),
                (Climate::Marshy, cells(marsh)),
            ],
            rim: None,
            cutting: None,
            large_water,
            sea,
            beach,
            woods,
            calm,
        }
    }
}

/// The deep part of the sea, all of it, and all of it with its beach.
fn shores(inland: Grid<f32>, widths: &Grid<f32>) -> [Mask; 3] {
    let depths = combined(inland, widths, |inland, width| -inland - 1.1 * width);
    let beyond = |least: f32, slope: f32| {
        above(&mixed([&depths, widths], |[depth, width]| depth - (least + slope * width)), 0.0)
    };
    let sea = above(&depths, 0.0);
    [beyond(7.0, 1.0), sea.clone(), beyond(-3.6, -2.0) | &sea]
}

/// A new field from several of one size, in one pass.
fn mixed<const N: usize>(fields: [&Grid<f32>; N], mix: impl Fn([f32; N]) -> f32) -> Grid<f32> {
    let size = fields[0].size();
    let fields = fields.map(|own| &own.values()[..size.area()]);
    Grid::of_values(size, (0..size.area()).map(|index| mix(std::array::from_fn(|own| fields[own][index]))).collect())
}

fn combined(mut field: Grid<f32>, other: &Grid<f32>, combine: impl Fn(f32, f32) -> f32) -> Grid<f32> {
    field.values_mut().iter_mut().zip(other.values()).for_each(|(value, &other)| *value = combine(*value, other));
    field
}
