//! Raises the land of one map, and finds where on it things can stand and roads can run.

use super::heights::Heights;
use super::rules::Access;
use super::{Land, LandRules, rivers};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::grid::{Cell, Mask, Rect};
use crate::placing::{Habitat, Site};
use crate::random::Seed;
use crate::tiling::TerrainIndex;

/// Half the width of the level way that leads in from an entrance.
const WAY_IN: i32 = 3;

/// A landscape with a level way in from each of `entrances`. Tells `site` what it forbids.
pub(crate) fn generate<'a>(
    rules: &'a LandRules<'a>,
    site: &mut Site,
    entrances: &[Cell],
    seed: Seed,
    control: &Control,
) -> Result<Land<'a>> {
    let (size, settings, bands) = (site.size(), rules.settings, &rules.bands);
    let scale = settings.scale.map_or(size.width.max(size.height) / 3, i32::from);
    let heights = Heights::new(seed.branch("heights"), size, scale, settings.island.share());
    control.check()?;
    let mut land = Land { rules, seed, corners: heights.banded(bands), crossings: Mask::new(size) };
    if let Some(river) = rules.river.filter(|_| settings.rivers > 0) {
        let is_source = |terrain: TerrainIndex| terrain > river && bands.is_walkable(terrain);
        land.crossings =
            rivers::carve(&mut land.corners, &heights, river, is_source, settings.rivers, seed.branch("rivers"));
        control.check()?;
    }
    entrances.iter().for_each(|&entrance| open_way_in(&mut land, entrance));
    bands.mend(&mut land.corners, control)?;
    restrict(&land, site, entrances.first().copied(), control)?;
    Ok(land)
}

/// Levels the terrain from `entrance` to the largest stretch of walkable land.
fn open_way_in(land: &mut Land<'_>, entrance: Cell) {
    let mainland = (!land.wet()).shrunk(WAY_IN).largest_region();
    let goal = mainland.nearest(entrance).unwrap_or(entrance);
    let bend = Rect::from(Cell::new(goal.x, entrance.y));
    let mut way = Mask::of_rect(mainland.size(), bend.union(entrance.into()).grown(WAY_IN));
    way.insert_rect(bend.union(goal.into()).grown(WAY_IN));
    land.level(way, land.rules.ground, |_| true);
}

/// Tells `site` where nothing may stand or run.
fn restrict(land: &Land<'_>, site: &mut Site, entrance: Option<Cell>, control: &Control) -> Result<()> {
    let (rules, wet, shore) = (land.rules, land.wet(), land.rules.shore());
    let bridged = if rules.bridge.is_some() { land.crossings.clone() } else { Mask::new(site.size()) };
    site.roads.closed |= &(wet.clone() - &bridged).grown(shore);
    site.floor.impassable |= &land.solid();
    site.floor.taken |= &wet;

    let home = |open: Mask| entrance.map_or_else(|| open.largest_region(), |cell| open.flood([cell]));
    let by_road = home(!site.roads.closed.clone() | &site.roads.kept);
    let on_foot = home(!site.floor.impassable.clone());
    if on_foot.is_empty() {
        return Err(Error::no_room("the landscape has no ground to walk on")
            .at("/terrain/bands")
            .with_hint("raise the share of a walkable band"));
    }
    let habitat = |(terrains, access): &(Vec<TerrainIndex>, Access)| {
        control.check()?;
        let other_ground = land.touching(|terrain| !terrains.is_empty() && !terrains.contains(&terrain));
        let foreign = match access {
            Access::None => other_ground,
            Access::ByRoad => other_ground | &!by_road.clone() | &wet.grown(shore + 2),
            Access::OnFoot => other_ground | &!on_foot.clone(),
        };
        Ok(Habitat { foreign, bands: rules.names(terrains) })
    };
    site.habitats = rules.habitats.iter().map(habitat).collect::<Result<_>>()?;
    Ok(())
}
