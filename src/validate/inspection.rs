//! Runs the validators, in their order.

use super::fault::{Fault, Findings};
use super::links::Atlas;
use super::report::Report;
use super::subject::{Claims, Subject};
use super::survey::Survey;
use super::{copies, form, links, locks, patches, reach, roads, seams, walls};

/// The faults of maps that belong together. Play starts on the first.
pub(crate) fn check(maps: &[Subject<'_>]) -> Vec<Fault> {
    Report::new(inspect(maps, true, |_, _| ())).faults
}

/// Runs every validator, and then `more`, on each of `maps`. If `is_complete`, no other map exists.
pub(super) fn inspect(
    maps: &[Subject<'_>],
    is_complete: bool,
    mut more: impl FnMut(&Survey<'_>, &mut Findings),
) -> Vec<Findings> {
    let (mut surveys, mut surveyed, mut malformed) = (Vec::new(), Vec::new(), Vec::new());
    for &subject in maps {
        let mut findings = Findings::new(subject.name);
        if !form::check(subject, &mut findings) {
            malformed.push(findings);
            continue;
        }
        let survey = Survey::new(subject, &mut findings);
        match subject.claims {
            Some(claims) => check_claims(&survey, claims, &mut findings),
            None => copies::check_markers(&survey, &mut findings),
        }
        links::check_ends(&survey, &mut findings);
        reach::check(&survey, &mut findings);
        more(&survey, &mut findings);
        surveys.push(survey);
        surveyed.push(findings);
    }
    let atlas = Atlas::new(&surveys);
    for (survey, findings) in surveys.iter().zip(&mut surveyed) {
        links::check(survey, &atlas, is_complete && malformed.is_empty(), findings);
    }
    locks::check(&surveys, &atlas, &mut surveyed);
    malformed.extend(surveyed);
    malformed
}

fn check_claims(survey: &Survey<'_>, claims: Claims<'_>, findings: &mut Findings) {
    let promises = claims.promises;
    copies::check(survey, claims, findings);
    promises.road.iter().for_each(|road| roads::check(survey, claims, road, findings));
    promises.terrains.iter().for_each(|terrain| seams::check(survey, claims, terrain, findings));
    promises.frame.iter().for_each(|openings| walls::check_frame(survey, openings, findings));
    promises.walls.iter().for_each(|walls| walls::check_faces(survey, walls, findings));
    patches::check_spots(survey, &promises.spots, findings);
    patches::check_variations(survey, promises, findings);
}
