//! The last step in an area: every terrain is made to meet what is drawn, corner for corner.

use super::super::ground::{Ground, PATCHES, WATER};
use super::super::scatter::Setting;
use super::super::scatter_rules::Plant;
use super::super::woods::Woods;
use crate::config::Biome;
use crate::error::Result;
use crate::grid::{Grid, Mask};
use crate::pack::{Brush, Pack};
use crate::random::Seed;
use crate::scene::{Overlay, Placed, Spare, Surface, Surround, Ways};
use crate::tiling::{Outline, Stitcher};

/// Where this share of the drawn roads is paved, the new ones are too.
const MOSTLY_PAVED: f64 = 0.7;
/// The cells of an area on which a road may be too narrow for its own tiles.
const LONGEST_SLIVER: usize = 2;

pub(in super::super) fn join(
    surround: &Surround,
    (ground, woods): (&mut Ground<'_>, &Woods),
    (ways, paving): (&mut Ways, &mut Option<Surface>),
    seed: Seed,
) -> Result<()> {
    let art = ground.art;
    art.thicket.iter().try_for_each(|thicket| surround.settle(thicket, &woods.forest.0, &surround.free).map(drop))?;
    if let Some(brush) = &art.paving {
        *paving = Some(paved(surround, brush, paving.take(), ways, seed)?);
    }
    let mut inlaid = None;
    match ways.road.clone() {
        Some((brush, shape)) if surround.drawn.has_roads_in_the_ground => {
            let new = (shape | &ways.trails) - &surround.drawn.roads;
            // A cell with a corner that cannot become road stays ground, unless it is where a drawn road goes on.
            let cramped = Outline(surround.rim.fixed.clone() - &surround.drawn.corners(&brush)).touched()
                - &surround.drawn.roads.grown(1);
            ground.inlay(&brush, &(Outline::around(&(new.clone() - &cramped)).0 - &woods.water.0));
            (ways.road, ways.trail, inlaid) = (None, None, Some((brush, new)));
        }
        Some((brush, shape)) if brush.has_edges() => {
            let outline = surround.settle(&brush, &Outline::around(&shape).0, &surround.paveable)?;
            let narrowed = ways.roads.clone() - &outline.covered();
            if art.trail.is_none() {
                refuse_slivers(surround, narrowed.clone())?;
            }
            (ways.roads, ways.trails) = (ways.roads.clone() - &narrowed, narrowed | &ways.trails);
            ways.without_edges |= &!surround.paveable.clone();
            ways.outline = Some(outline);
        }
        _ => {}
    }
    join_overlays(surround, ground)?;
    join_ground(surround, ground, &woods.water)?;
    inlaid.map_or(Ok(()), |(brush, new)| {
        let is_road = |index: u8| ground.colours[usize::from(index)] == brush.inside;
        let outline = Outline(Mask::of_values(ground.corners.0.size(), ground.corners.0.values(), is_road));
        refuse_slivers(surround, new - &outline.covered() - &woods.water.touched().grown(1))
    })
}

/// To keep the roads that were drawn looks better than new ones that are `narrowed` to a sliver.
fn refuse_slivers(surround: &Surround, narrowed: Mask) -> Result<()> {
    let had_roads = surround.spare < Spare::Ways && !(surround.drawn.networks.clone() & &surround.free).is_empty();
    let sliver =
        ((narrowed - &surround.drawn.roads) & &surround.free).cells().nth(LONGEST_SLIVER).filter(|_| had_roads);
    sliver.map_or(Ok(()), |cell| Err(surround.no_way("the road", cell)))
}

/// The area's `own` paving, and that which runs on along the roads.
fn paved(surround: &Surround, brush: &Brush, own: Option<Surface>, ways: &Ways, seed: Seed) -> Result<Surface> {
    let (drawn, none) = (surround.drawn.corners(brush), Outline::none(surround.size()).0);
    let near = Outline::around(&(surround.drawn.roads.clone() & &surround.free.grown(2))).0;
    let is_paved = (near.clone() & &drawn).count() as f64 > MOSTLY_PAVED * near.count() as f64;
    let roads = Outline::around(&(ways.roads.clone() - &ways.without_edges)).0;
    let mut corners = if is_paved { roads } else { surround.blend(brush, &none, seed).grown(1) & &roads };
    if let Some(Surface::Patch(square)) = own {
        corners |= &Outline::around(&square.cells).0;
    }
    let outline = surround.settle(brush, &corners, &surround.free)?;
    Ok(Surface::Overlay(Overlay { layer: "square", brush: brush.clone(), outline }))
}

fn join_overlays(surround: &Surround, ground: &mut Ground<'_>) -> Result<()> {
    let (art, mut overlays) = (ground.art, Vec::<Overlay>::new());
    let is_laid_apart =
        |brush: &Brush| [&art.road, &art.thicket, &art.paving].into_iter().flatten().any(|own| own.is(brush));
    let drawn = surround.drawn.overlays.iter().filter(|(brush, _)| !is_laid_apart(brush)).map(|(brush, _)| Overlay {
        layer: if art.water.iter().any(|water| water.is(brush)) { WATER } else { PATCHES },
        brush: brush.clone(),
        outline: Outline::none(surround.size()),
    });
    for overlay in ground.overlays.drain(..).chain(drawn) {
        match overlays.iter_mut().find(|other| other.brush.is(&overlay.brush)) {
            Some(other) => other.outline.0 |= &overlay.outline.0,
            None => overlays.push(overlay),
        }
    }
    for overlay in &overlays {
        // Those of one layer cannot share a cell.
        let others = overlays.iter().filter(|other| other.layer == overlay.layer && !other.brush.is(&overlay.brush));
        let taken = others.map(|other| (surround.drawn.corners(&other.brush) & &surround.rim.fixed).grown(2));
        let own = taken.fold(overlay.outline.0.clone(), |own, taken| own - &taken);
        let outline = surround.settle(&overlay.brush, &own, &surround.free)?;
        ground.overlays.push(Overlay { outline, brush: overlay.brush.clone(), layer: overlay.layer });
    }
    Ok(())
}

/// The water stays as it is, since all else was laid out by it.
fn join_ground(surround: &Surround, ground: &mut Ground<'_>, water: &Outline) -> Result<()> {
    let Some(brush) = &ground.art.ground else { return Ok(()) };
    let mut field = Grid::new(ground.corners.0.size(), brush.inside);
    for (colour, &index) in field.values_mut().iter_mut().zip(ground.corners.0.values()) {
        *colour = ground.colours[usize::from(index)];
    }
    for corner in surround.rim.fixed.cells() {
        field[corner] = Some(surround.drawn.ground[corner]).filter(|&colour| colour != 0).unwrap_or(brush.inside);
    }
    let fixed = surround.rim.fixed.clone() | &water.0;
    let outcome = Stitcher::new(&brush.set, &surround.free, &fixed).stitch(&mut field);
    outcome.map_err(|cell| surround.no_tile(&brush.set.name, cell))?;
    ground.inlaid = Mask::of_values(field.size(), field.values(), |colour| colour != brush.inside);
    field.values_mut().iter_mut().for_each(|colour| *colour -= 1);
    (ground.colours, ground.corners.0) = ((1..=brush.set.colours.len() as u8).collect(), field);
    Ok(())
}

/// Keeps new scenery inside the area, and off what stays.
pub(in super::super) fn make_room(setting: &mut Setting, surround: &Surround, pack: &Pack) -> Result<()> {
    setting.borders.room = Some(surround.area.clone() | &surround.beyond);
    for (&biome, cells) in &mut setting.biomes {
        *cells -= &surround.things;
        if biome != Biome::Forest {
            *cells &= &surround.area;
        }
    }
    setting.in_sight |= &surround.things;
    setting.feet = surround.feet.clone();
    let with_row = |&copy: &Placed| {
        Plant::new(copy.element, pack.element(copy.element), 0.0).map(|plant| (copy.area.y + plant.foot.bottom(), copy))
    };
    setting.standing = surround.scenery.iter().map(with_row).collect::<Result<_>>()?;
    Ok(())
}
