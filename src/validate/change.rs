//! What an edit has broken.

use std::collections::BTreeSet;

use super::fault::Fault;
use super::inspection::inspect;
use super::report::Report;
use super::{Subject, evidence};
use crate::control::Control;
use crate::conventions::{MarkerKind, Marks};
use crate::error::{Code, Result};
use crate::format::Map;

/// The faults that the map `name` has `after` an edit and did not have `before`.
pub(crate) fn introduced(name: &str, before: &Map, after: &Map) -> Vec<Fault> {
    let faults = |map| {
        let findings = inspect(&[Subject { name, map, claims: None }], false, &Control::default(), evidence::check);
        Report::new(findings.expect("nothing can stop it")).faults
    };
    let mut new = without(faults(after), faults(before));
    // The other map is not at hand, but its door needed this arrival.
    let (had, has) = (origins(before), origins(after));
    new.extend(had.difference(&has).map(|from| {
        let message = format!("a door that leads to \"{name}\" no longer has an arrival there");
        Fault { map: from.clone(), ..Fault::new(Code::NoArrival, message) }
    }));
    new
}

/// The faults among `new` that are not among `old`.
pub(crate) fn without(mut new: Vec<Fault>, mut old: Vec<Fault>) -> Vec<Fault> {
    // An old fault may have moved with the edit, but one that has stayed is the better match.
    let is_alike: [fn(&Fault, &Fault) -> bool; 2] = [|a, b| a == b, |a, b| a.message == b.message];
    for is_alike in is_alike {
        new.retain(|fault| old.iter().position(|other| is_alike(fault, other)).map(|at| old.swap_remove(at)).is_none());
    }
    new
}

/// The faults of a base map, which is the first of `maps`, and of those that it leads to. Not all of those need be given.
pub(crate) fn faults_with_base(maps: &[Subject<'_>], control: &Control) -> Result<Vec<Fault>> {
    let findings = inspect(maps, false, control, |survey, findings| {
        if survey.name == maps[0].name { evidence::check(survey, findings) } else { Ok(()) }
    });
    Ok(Report::new(findings?).faults)
}

/// The maps that `map` has arrivals from.
fn origins(map: &Map) -> BTreeSet<String> {
    let origin = |kind| if let MarkerKind::Arrival { from, .. } = kind { Some(from) } else { None };
    Marks::of(map).markers.into_iter().filter_map(|marker| origin(marker.kind)).collect()
}
