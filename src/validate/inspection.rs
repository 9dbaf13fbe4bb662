//! Runs the validators, in their order.

use super::fault::{Fault, Findings};
use super::links::Atlas;
use super::report::Report;
use super::subject::{Claims, Subject};
use super::survey::Survey;
use super::{copies, entities, form, links, locks, passages, patches, reach, roads, seams, walls, window};
use crate::control::Control;
use crate::error::Result;

/// The faults of maps that belong together. Play starts on the first.
pub(crate) fn check(maps: &[Subject<'_>], control: &Control) -> Result<Vec<Fault>> {
    Ok(Report::new(inspect(maps, true, control, |_, _| Ok(()))?).faults)
}

/// Runs every validator, and then `more`, on each of `maps`. If `is_complete`, no other map exists.
pub(super) fn inspect(
    maps: &[Subject<'_>],
    is_complete: bool,
    control: &Control,
    mut more: impl FnMut(&Survey<'_>, &mut Findings) -> Result<()>,
) -> Result<Vec<Findings>> {
    let (mut surveys, mut surveyed, mut malformed) = (Vec::new(), Vec::new(), Vec::new());
    for &subject in maps {
        control.check()?;
        let mut findings = Findings::new(subject.name);
        if !form::check(subject, &mut findings) {
            malformed.push(findings);
            continue;
        }
        let survey = Survey::new(subject, control, &mut findings)?;
        match subject.claims {
            Some(claims) => check_claims(&survey, claims, &mut findings)?,
            None => copies::check_markers(&survey, &mut findings),
        }
        control.check()?;
        links::check_ends(&survey, &mut findings);
        reach::check(&survey, &mut findings);
        entities::check(&survey, &mut findings);
        control.check()?;
        more(&survey, &mut findings)?;
        surveys.push(survey);
        surveyed.push(findings);
    }
    window::check(&surveys, &mut surveyed)?;
    let atlas = Atlas::new(&surveys);
    for (survey, findings) in surveys.iter().zip(&mut surveyed) {
        links::check(survey, &atlas, is_complete && malformed.is_empty(), findings);
    }
    locks::check(&surveys, &atlas, control, &mut surveyed)?;
    malformed.extend(surveyed);
    Ok(malformed)
}

fn check_claims(survey: &Survey<'_>, claims: Claims<'_>, findings: &mut Findings) -> Result<()> {
    let promises = claims.promises;
    copies::check(survey, claims, findings)?;
    survey.each(&promises.road, |road| roads::check(survey, claims, road, findings))?;
    survey.each(&promises.terrains, |terrain| seams::check(survey, claims, terrain, findings))?;
    survey.each(&promises.frame, |openings| walls::check_frame(survey, openings, findings))?;
    survey.each(&promises.walls, |walls| walls::check_faces(survey, walls, findings))?;
    survey.each(&promises.passages, |promised| passages::check(survey, promised, findings))?;
    patches::check_spots(survey, &promises.spots, findings)?;
    patches::check_variations(survey, promises, findings)
}
