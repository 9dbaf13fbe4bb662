//! Is the road one clear network that reaches every anchor?

use super::Claims;
use super::copies::name_of;
use super::fault::{Fault, Findings};
use super::survey::Survey;
use super::tiles::{TileTable, add_holding, ring_around, runs_in};
use crate::conventions::layer;
use crate::error::Code;
use crate::format::Gid;
use crate::grid::{Cell, Mask, Rect};
use crate::order_by::OrderBy;
use crate::pack::{Brush, Element};
use crate::promises::RoadPromise;

/// The cells of the layer `path` that hold one of `fill`.
pub(super) fn road_of(survey: &Survey<'_>, fill: &[Gid]) -> Mask {
    let mut road = Mask::new(survey.map.size);
    if let Some(cells) = survey.layer(layer::PATH) {
        add_holding(&mut road, cells, &fill.iter().copied().collect());
    }
    road
}

pub(super) fn check(survey: &Survey<'_>, claims: Claims<'_>, promise: &RoadPromise, findings: &mut Findings) {
    let road = road_of(survey, &promise.fill);
    let missed = promise.through.iter().filter(|&&cell| !road.contains(cell));
    findings.add_all(missed.map(|&cell| on_path(survey, Code::RoadMissing, "the road does not pass here").at(cell)));
    check_copies(survey, claims, &road, findings);
    check_clear(survey, &road, findings);
    if promise.is_joined {
        check_joined(survey, road, findings);
    }
}

fn on_path(survey: &Survey<'_>, code: Code, message: impl Into<String>) -> Fault {
    Fault::new(code, message).on(survey.name_of(layer::PATH))
}

pub(super) fn check_clear(survey: &Survey<'_>, road: &Mask, findings: &mut Findings) {
    findings.add_patches(road.clone() & &survey.blocked, |cell| {
        Fault::new(Code::RoadBlocked, "a solid tile stands on the road").on(survey.blocker(cell))
    });
}

pub(super) fn check_joined(survey: &Survey<'_>, road: Mask, findings: &mut Findings) {
    let mut rest = road.clone();
    rest.drain(road.first(), |_| ());
    if !rest.is_empty() {
        let loose = match &survey.rim {
            Some(rim) => loose_in_window(survey, &road, rim),
            None => road.clone() - &road.largest_region(),
        };
        findings
            .add_patches(loose, |_| on_path(survey, Code::RoadSplit, "this piece of road is not joined to the rest"));
    }
}

/// Roads that get to the `rim` may meet beyond it. Any other must be the only one on its land.
fn loose_in_window(survey: &Survey<'_>, road: &Mask, rim: &Mask) -> Mask {
    let leaving = road.flood((road.clone() & rim).cells());
    let (mut loose, mut land) = (road.clone() - &leaving, !(survey.blocked.clone() | &survey.void));
    land.drain(leaving.runs().map(Rect::origin), |_| ());
    let mut pieces = loose.regions();
    pieces.order_by(|runs| -runs.iter().map(|run| run.width).sum::<i32>());
    for runs in pieces {
        if land.contains(runs[0].origin()) {
            land.drain([runs[0].origin()], |_| ());
            runs.into_iter().for_each(|run| loose.remove_rect(run));
        }
    }
    loose
}

/// Every anchor is road, and roads keep out of the clearances that forbid them.
pub(super) fn check_copies(survey: &Survey<'_>, claims: Claims<'_>, road: &Mask, findings: &mut Findings) {
    let fill = claims.pack.palette.path.as_ref().and_then(Brush::fill);
    let fill: TileTable<()> = fill.into_iter().flat_map(|fill| fill.gids()).collect();
    let anchors_of = |element: &Element| -> Vec<Cell> {
        element.path_tiles.iter().filter(|&&(_, gid)| fill.has(gid)).map(|&(cell, _)| cell).collect()
    };
    let anchors: Vec<_> = claims.pack.elements.iter().map(anchors_of).collect();
    for copy in claims.copies {
        let anchors = anchors[copy.element.0].iter().map(|&anchor| copy.area.origin() + anchor);
        if let Some(anchor) = anchors.clone().find(|&anchor| !road.contains(anchor)) {
            let message = format!("no road lies on the anchor of {}", name_of(claims.pack, copy));
            findings.add(on_path(survey, Code::RoadMissing, message).at(anchor));
        }
        let Some(promise) = claims.promises.elements.get(&copy.element) else { continue };
        if promise.roads_in_clearance || promise.clearance <= 0 {
            continue;
        }
        let lanes = Rect::around(anchors).unwrap_or_default();
        let leads_out =
            |cell: &Cell| (lanes.x..lanes.right()).contains(&cell.x) || (lanes.y..lanes.bottom()).contains(&cell.y);
        let strips = ring_around(copy.area, promise.clearance).into_iter().filter(|&strip| road.any_in(strip));
        let mut cells = strips.flat_map(|strip| runs_in(road, strip)).flat_map(Rect::cells);
        if let Some(cell) = cells.find(|cell| !leads_out(cell)) {
            let message = format!("the road crosses the free space around {}", name_of(claims.pack, copy));
            findings.add(on_path(survey, Code::RoadInClearance, message).at(cell));
        }
    }
}
