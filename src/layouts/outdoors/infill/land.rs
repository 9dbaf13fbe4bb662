//! Joins the land of an area to the water, the shores and the woods that are drawn around it.

use super::super::art::Art;
use super::super::geography::Geography;
use super::super::land::{Land, Relief, drawable, rounded};
use super::super::rules::OutdoorRules;
use super::rivers::Rivers;
use crate::error::Result;
use crate::grid::{Grid, Mask};
use crate::noise::{Noise, above};
use crate::pack::{Brush, Colour};
use crate::random::Seed;
use crate::scene::{Spare, Surround};
use crate::tiling::{Outline, Stitcher};

/// A plateau keeps this far from the rim, with its faces and the ramps that it may need.
const PLATEAU_MARGIN: i32 = 7;

pub(super) fn joined(mut relief: Relief, rules: &OutdoorRules<'_>, geography: &Geography, seed: Seed) -> Result<Land> {
    let (Some(infill), art) = (&geography.infill, &rules.art) else { return Ok(relief.into()) };
    let (surround, none) = (&*infill.surround, Outline::none(geography.size).0);
    let (rim, is_new) = (&surround.rim, surround.spare == Spare::Nothing);
    let ends = infill.contacts.iter().flat_map(|contact| &contact.cells).chain(surround.doorsteps.iter().flatten());
    let dry = (Mask::of_cells(geography.size, ends.copied()) & &surround.free.grown(1)) | &surround.anchors;
    relief.ways |= &(dry.grown(1) & &surround.free);
    let inland = !Outline::around(&!surround.free.clone()).0.grown(PLATEAU_MARGIN);
    relief.high.iter_mut().for_each(|high| *high &= if is_new { &inland } else { &none });

    let drawn =
        art.water.iter().chain(&art.deep_water).fold(none.clone(), |all, own| all | &surround.drawn.corners(own));
    let (mut own, edge) = (if is_new { relief.water } else { none.clone() }, edge_of(surround, seed));
    match rules.land.forest {
        Some(_) => relief.woods |= &edge,
        None => own |= art.water.as_ref().map_or(&none, |_| &edge),
    }
    let rivers = if is_new { Rivers::between(surround, &drawn, &relief.ways, seed) } else { Ok(Rivers::default()) }?;
    let asked_for = if infill.has_own_land { off_the_rim(surround, seed) } else { none.clone() };
    let water = rim.blend(&own, &drawn, seed.branch("water")) | &(asked_for.shrunk(1) & &own);
    relief.water = rim.forced(&rivers.added_to(rounded(&water)), &drawn);
    relief.large_water |= &relief.water.flood((drawn.clone() & &rim.fixed).runs().map(|run| run.origin()));
    let asked_for = asked_for & &relief.woods;
    relief.woods = (match &art.thicket {
        Some(thicket) => surround.blend(thicket, &relief.woods, seed),
        None => rim.blend(&relief.woods, &Outline::around(&surround.feet.grown(2).shrunk(3).grown(1)).0, seed),
    } | &asked_for)
        & &if rules.land.forest.is_some() { !none.clone() } else { none.clone() };

    let mut land = Land::from(relief);
    match (&art.ground, &art.water) {
        (Some(ground), Some(water)) if art.beach.is_some() || art.is_inlaid(water) => {
            let shores = shores(&land, (ground, water), art, surround, seed)?;
            let is = |brush: &Option<Brush>, colour| brush.iter().any(|brush| brush.inside == colour);
            let having = |test: &dyn Fn(Colour) -> bool| Outline(Mask::of_values(shores.size(), shores.values(), test));
            land.water = having(&|colour| is(&art.water, colour) || is(&art.deep_water, colour));
            (land.sand, land.shores) = (having(&|colour| is(&art.beach, colour)), Some(shores));
        }
        (_, Some(water)) => land.water = surround.settle(water, &land.water.0, &surround.free)?,
        (_, None) => {}
    }
    land.wet = land.water.touched();
    land.large_water.0 &= &land.water.0;
    rivers.check(&land.water.0, surround).map(|()| land)
}

/// The corners of a ragged band along the end of the map.
fn edge_of(surround: &Surround, seed: Seed) -> Mask {
    let sealed = Outline::around(&surround.sealed).0;
    let ragged = Noise::new(seed.branch("edge"), 9, 2).over(sealed.size().rect());
    let bands = [(3, f32::MIN), (4, -0.6), (5, 0.0), (7, 0.6)].into_iter();
    bands.fold(sealed.clone(), |all, (depth, level)| all | &(sealed.grown(depth) & &above(&ragged, level)))
}

/// The corners behind a narrow, ragged band along what is drawn.
fn off_the_rim(surround: &Surround, seed: Seed) -> Mask {
    let fixed = &surround.rim.fixed;
    let ragged = Noise::new(seed.branch("rim"), 6, 1).over(fixed.size().rect());
    !(fixed.grown(1) | &(fixed.grown(3) & &above(&ragged, 0.3)))
}

/// The colours of the ground's set that are drawn beside water, but for the ground itself.
fn shore_colours(art: &Art, surround: &Surround) -> Vec<Brush> {
    let Some((ground, water)) = art.ground.as_ref().zip(art.water.as_ref()) else { return Vec::new() };
    let beside = surround.drawn.corners(water).grown(1);
    let is_water = |brush: &Brush| art.water.iter().chain(&art.deep_water).any(|own| own.is(brush));
    let is_shore = |brush: &Brush| {
        art.beach.iter().any(|beach| beach.is(brush)) || !(surround.drawn.corners(brush) & &beside).is_empty()
    };
    colours_beside(ground).filter(|brush| !is_water(brush) && is_shore(brush)).collect()
}

fn colours_beside(ground: &Brush) -> impl Iterator<Item = Brush> {
    let others = (1..=ground.set.colours.len() as Colour).filter(|&colour| colour != ground.inside);
    others.map(|inside| Brush { inside, outside: ground.inside, set: ground.set.clone() })
}

/// The colours of the water and its shores. All else is ground so far.
fn shores(
    land: &Land,
    (ground, water): (&Brush, &Brush),
    art: &Art,
    surround: &Surround,
    seed: Seed,
) -> Result<Grid<Colour>> {
    let (rim, drawn) = (&surround.rim, &surround.drawn);
    let (mut field, none) = (Grid::new(rim.fixed.size(), ground.inside), Mask::new(rim.fixed.size()));
    let mut inlay = |brush: &Brush, corners: &Mask| {
        rim.forced(corners, &drawn.corners(brush)).runs().for_each(|run| field.fill(run, brush.inside));
    };
    for brush in shore_colours(art, surround) {
        // A shore runs on beside its water, so it counts as lying under that.
        let own = if art.beach.iter().any(|beach| beach.is(&brush)) { &land.sand.0 } else { &none };
        let shore = drawn.corners(&brush);
        let with_water = (shore.grown(3) & &drawn.corners(water)) | &shore;
        let seed = seed.branch("shore").numbered(brush.inside.into());
        inlay(&brush, &drawable(&rounded(&rim.blend(own, &with_water, seed))).0);
    }
    inlay(water, &land.water.0);
    if let Some(deep) = &art.deep_water {
        inlay(deep, &drawable(&(rounded(&surround.blend(deep, &land.deep_water.0, seed)) & &land.water.0.shrunk(2))).0);
    }
    let outcome = Stitcher::new(&ground.set, &surround.free, &rim.fixed).stitch(&mut field);
    outcome.map(|()| field).map_err(|cell| surround.no_tile(&ground.set.name, cell))
}

/// The colours of the ground's set that are drawn, and that the config gives no purpose, each with its share.
pub(in super::super) fn unnamed_terrains(art: &Art, surround: &Surround) -> Vec<(Brush, f64)> {
    let (drawn, fixed) = (&surround.drawn, &surround.rim.fixed);
    let named = [&art.water, &art.deep_water, &art.forest_floor, &art.yard, &art.thicket, &art.paving];
    let named: Vec<&Brush> = named.into_iter().flatten().chain(&art.patches).chain(&art.fields).collect();
    let is_unnamed = |brush: &Brush| !named.iter().copied().chain(&art.beach).any(|own| own.is(brush));
    // What lies only beside water is a shore.
    let inland = art.water.iter().fold(fixed.clone(), |inland, water| inland - &drawn.corners(water).grown(2));
    let with_share = |brush: Brush| {
        let count = (drawn.corners(&brush) & &inland).count();
        // A road is no patch.
        let share =
            if art.road.iter().any(|road| road.is(&brush)) { 0.0 } else { count as f64 / inland.count().max(1) as f64 };
        (count > 0).then_some((brush, (1.5 * share).min(0.3)))
    };
    art.ground.iter().flat_map(colours_beside).filter(is_unnamed).filter_map(with_share).collect()
}
