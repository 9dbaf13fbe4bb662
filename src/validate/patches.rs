//! Are the spots and the ground variations as they were asked for?

use std::collections::BTreeMap;

use super::fault::{Fault, Findings};
use super::roads::road_of;
use super::survey::Survey;
use super::tiles::{TileTable, add_holding};
use crate::conventions::layer;
use crate::error::{Code, Result};
use crate::format::Gid;
use crate::grid::{Mask, Rect};
use crate::promises::{Promises, SpotPromise, VariationPromise};

/// How many standard deviations a count of variations may be off. Chance alone gets there once in 500 million maps.
const DEVIATIONS: f64 = 6.0;

/// Many copies may share a layer, which is then still read once.
fn grouped<'a, T, K: Ord>(promises: &'a [T], key: impl Fn(&'a T) -> K) -> BTreeMap<K, Vec<&'a T>> {
    let mut groups: BTreeMap<K, Vec<&T>> = BTreeMap::new();
    promises.iter().for_each(|promise| groups.entry(key(promise)).or_default().push(promise));
    groups
}

fn holding(survey: &Survey<'_>, former: &str, gids: impl IntoIterator<Item = Gid>) -> Mask {
    let (mut mask, wanted) = (Mask::new(survey.map.size), TileTable::from_iter(gids));
    survey.layer(former).into_iter().for_each(|cells| add_holding(&mut mask, cells, &wanted));
    mask
}

pub(super) fn check_spots(survey: &Survey<'_>, spots: &[SpotPromise], findings: &mut Findings) -> Result<()> {
    for ((former, fill), spots) in grouped(spots, |spot| (&spot.layer, &spot.fill)) {
        let filled = holding(survey, former, fill.iter().copied());
        // Where copies overlap or layers were merged, the rectangle of one spot may hold pieces of another.
        let (mut taken, mut may_hold_others) = (Mask::new(survey.map.size), survey.is_mixed(&[former]));
        for spot in &spots {
            may_hold_others |= taken.any_in(spot.area);
            taken.insert_rect(spot.area);
        }
        for spot in spots {
            survey.control.check()?;
            let regions = filled.cropped(spot.area).regions();
            let cells = regions.iter().map(|runs| runs.iter().map(|run| run.width as usize).sum()).max().unwrap_or(0);
            let message = if cells < spot.least_cells {
                format!("the spot has {cells} cells instead of at least {}", spot.least_cells)
            } else if regions.len() > 1 && !may_hold_others {
                format!("the spot is in {} pieces", regions.len())
            } else {
                continue;
            };
            findings.add(Fault::new(Code::SpotShape, message).on(survey.name_of(former)).at(spot.area.origin()));
        }
    }
    Ok(())
}

pub(super) fn check_variations(survey: &Survey<'_>, promises: &Promises, findings: &mut Findings) -> Result<()> {
    for (former, group) in grouped(&promises.variations, |promise| &promise.layer) {
        survey.control.check()?;
        let (name, is_mixed) = (survey.name_of(former), survey.is_mixed(&[former]));
        let varied = holding(survey, former, group.iter().flat_map(|promise| promise.pool.iter().copied()));
        findings
            .add_all(group.iter().filter_map(|promise| check_share(promise, &varied, is_mixed)).map(|f| f.on(name)));
        let Some(cells) = survey.layer(former).filter(|_| !is_mixed) else { continue };
        findings.add_patches(cells.occupied() - &varied, |_| {
            Fault::new(Code::VariationTile, "this tile is not in the pool of variations").on(name)
        });
        let mut misplaced = varied.clone();
        for promise in group {
            promise.area.runs().for_each(|run| misplaced.remove_rect(run.moved(promise.origin)));
        }
        if former == layer::GROUND_VARIATIONS {
            misplaced |= &(varied & &path_cells(survey, promises));
        }
        findings.add_patches(misplaced, |_| {
            Fault::new(Code::VariationPlace, "a variation lies on a path or outside its ground").on(name)
        });
    }
    Ok(())
}

fn path_cells(survey: &Survey<'_>, promises: &Promises) -> Mask {
    match survey.layer(layer::PATH) {
        Some(cells) if !survey.is_mixed(&[layer::PATH]) => cells.occupied(),
        _ => road_of(survey, promises.road.as_ref().map_or(&[], |road| &road.fill)),
    }
}

fn check_share(promise: &VariationPromise, varied: &Mask, may_have_more: bool) -> Option<Fault> {
    let found = (varied.cropped(Rect::at(promise.origin, promise.area.size())) & &promise.area).count();
    let (cells, share) = (promise.area.count(), promise.share.clamp(0.0, 1.0));
    let expected = if promise.pool.is_empty() { 0.0 } else { share * cells as f64 };
    let tolerance = DEVIATIONS * (expected * (1.0 - share)).sqrt() + 2.0;
    let excess = found as f64 - expected;
    (excess < -tolerance || (excess > tolerance && !may_have_more)).then(|| {
        let message = format!("{found} of {cells} cells have a variation instead of about {expected:.0}");
        Fault::new(Code::VariationShare, message)
    })
}
