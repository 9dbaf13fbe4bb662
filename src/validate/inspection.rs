//! Runs the validators, in their order.

use rayon::prelude::*;

use super::fault::{Fault, Findings};
use super::links::Atlas;
use super::report::Report;
use super::subject::{Claims, Subject};
use super::survey::Survey;
use super::{copies, entities, form, links, locks, passages, patches, reach, roads, seams, walls, window};
use crate::control::Control;
use crate::error::Result;

/// The faults of maps that belong together, which may be surveyed `side_by_side`. Play starts on the first.
pub(crate) fn check(maps: &[Subject<'_>], side_by_side: bool, control: &Control) -> Result<Vec<Fault>> {
    let alone = |&subject| survey_alone(subject, control);
    let surveyed: Vec<_> =
        if side_by_side { maps.par_iter().map(alone).collect() } else { maps.iter().map(alone).collect() };
    Ok(Report::new(together(surveyed.into_iter().collect::<Result<_>>()?, true, control)?).faults)
}

/// Runs every validator, and then `more`, on each of `maps`. If `is_complete`, no other map exists.
pub(super) fn inspect(
    maps: &[Subject<'_>],
    is_complete: bool,
    control: &Control,
    mut more: impl FnMut(&Survey<'_>, &mut Findings) -> Result<()>,
) -> Result<Vec<Findings>> {
    let alone = |&subject| {
        let (survey, mut findings) = survey_alone(subject, control)?;
        survey.iter().try_for_each(|survey| more(survey, &mut findings))?;
        Ok((survey, findings))
    };
    together(maps.iter().map(alone).collect::<Result<_>>()?, is_complete, control)
}

/// A map that is malformed gets no survey.
fn survey_alone<'a>(subject: Subject<'a>, control: &'a Control) -> Result<(Option<Survey<'a>>, Findings)> {
    control.check()?;
    let mut findings = Findings::new(subject.name);
    if !form::check(subject, &mut findings) {
        return Ok((None, findings));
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
    control.check().map(|()| (Some(survey), findings))
}

fn together(all: Vec<(Option<Survey<'_>>, Findings)>, is_complete: bool, control: &Control) -> Result<Vec<Findings>> {
    let (mut surveys, mut surveyed, mut malformed) = (Vec::new(), Vec::new(), Vec::new());
    for (survey, findings) in all {
        if survey.is_some() { &mut surveyed } else { &mut malformed }.push(findings);
        surveys.extend(survey);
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
