//! Checks finished maps, with code that did not build them.

mod census;
mod change;
mod copies;
mod evidence;
mod expected;
mod fault;
mod folders;
mod form;
mod likeness;
mod links;
mod locks;
mod patches;
mod reach;
mod regions;
mod report;
mod roads;
mod seams;
mod survey;
#[cfg(test)]
mod tests;
mod tiles;
mod validator;
mod walls;

use std::collections::BTreeMap;

pub(crate) use change::introduced;
pub use fault::Fault;
pub use report::Report;
pub use validator::Validator;

use self::fault::Findings;
use self::links::Atlas;
use self::survey::Survey;
use crate::conventions::Marker;
use crate::format::Map;
use crate::pack::Pack;
use crate::world::{Placed, Promises};

/// One map to check.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub name: &'a str,
    pub map: &'a Map,
    /// Present for a map that was just generated.
    pub claims: Option<Claims<'a>>,
}

/// What the generator says that it put into a map. Only the tiles can confirm it.
#[derive(Clone, Copy)]
pub(crate) struct Claims<'a> {
    pub pack: &'a Pack,
    pub copies: &'a [Placed],
    /// A map for Reldens has no place for rooms and the goal, so they are taken from here.
    pub markers: &'a [Marker],
    pub promises: &'a Promises,
    /// For each layer that was merged or renamed, its name in the map.
    pub renamed: &'a BTreeMap<String, String>,
}

/// The faults of maps that belong together. Play starts on the first.
pub(crate) fn check(maps: &[Subject<'_>]) -> Vec<Fault> {
    Report::new(inspect(maps, true, |_, _| ())).faults
}

/// Runs every validator, and then `more`, on each of `maps`. If `is_complete`, no other map exists.
fn inspect(maps: &[Subject<'_>], is_complete: bool, mut more: impl FnMut(&Survey<'_>, &mut Findings)) -> Vec<Findings> {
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
