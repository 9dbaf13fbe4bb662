//! Does every entity stand on free cells, and out of the way of doors and of players who appear?

use super::fault::{Fault, Findings};
use super::survey::Survey;
use crate::conventions::{Marker, MarkerKind, layer};
use crate::error::Code;
use crate::grid::Mask;

pub(super) fn check(survey: &Survey<'_>, findings: &mut Findings) {
    if !survey.markers().any(Marker::is_entity) {
        return;
    }
    let (mut starts, mut doorways) = (Mask::new(survey.map.size), Mask::new(survey.map.size));
    for marker in survey.markers() {
        use MarkerKind::{Arrival, Door, Lock, OneWay, Secret, Spawn};
        match marker.kind {
            Spawn { .. } | Arrival { .. } => starts.insert_rect(marker.area),
            Door { .. } | Lock { .. } | OneWay { .. } | Secret => doorways.insert_rect(marker.area),
            _ => {}
        }
    }
    let places = [
        (&survey.blocked, "on a solid tile"),
        (&survey.void, "in the void"),
        (&starts, "where a player appears"),
        (&doorways, "in a doorway"),
    ];
    findings.add_all(survey.markers().filter(|marker| marker.is_entity()).filter_map(|Marker { kind, area }| {
        let (_, place) = places.iter().find(|(cells, _)| cells.any_in(*area))?;
        Some(Fault::new(Code::EntityBlocked, format!("{kind} stands {place}")).on(layer::ENTITIES).at(area.origin()))
    }));
}
