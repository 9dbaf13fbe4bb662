//! Does every door lead to a map that has a free place to arrive at?

use std::collections::{BTreeMap, BTreeSet};

use super::fault::{Fault, Findings};
use super::survey::{Survey, Way};
use super::tiles::first_in;
use crate::conventions::{MarkerKind, chunk, layer, reldens};
use crate::error::Code;
use crate::gather::Gather;
use crate::grid::{Direction, Mask, Rect};

/// The maps that are checked together, by name.
pub(super) struct Atlas<'a> {
    positions: BTreeMap<&'a str, usize>,
    /// By the position of the map, and the way in. Of several, games take the first.
    arrivals: BTreeMap<(usize, Way<'a>), Rect>,
    /// How many of them are chunks.
    chunks: usize,
}

impl<'a> Atlas<'a> {
    pub fn new(surveys: &'a [Survey<'_>]) -> Self {
        let chunks = surveys.iter().filter(|survey| survey.is_chunk()).count();
        let mut atlas = Self { positions: BTreeMap::new(), arrivals: BTreeMap::new(), chunks };
        for (position, survey) in surveys.iter().enumerate() {
            atlas.positions.entry(survey.name).or_insert(position);
            for ((from, link), area) in survey.linked_arrivals() {
                // A door without a link's name takes any arrival from its map.
                [link, None]
                    .into_iter()
                    .for_each(|link| _ = atlas.arrivals.entry((position, (from, link))).or_insert(area));
            }
        }
        atlas
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.positions.get(name).copied()
    }

    /// Where a player who comes by `way` appears on the map at `position`.
    pub fn arrival(&self, position: usize, way: Way<'_>) -> Option<Rect> {
        self.arrivals.get(&(position, way)).copied()
    }
}

/// Unless `is_complete`, a map that the atlas lacks may well exist.
pub(super) fn check(survey: &Survey<'_>, atlas: &Atlas<'_>, is_complete: bool, findings: &mut Findings) {
    let outside = survey.claims.iter().flat_map(|claims| &claims.promises.outside_maps);
    let outside: BTreeSet<&str> = outside.map(String::as_str).gather();
    // A world has more chunks than any folder, and a folder of nothing but chunks was given no interiors.
    let is_of_a_world =
        |name: &str| atlas.chunks > 0 && (chunk::is_name(name) || atlas.chunks == atlas.positions.len());
    let must_be_given = |name: &str| is_complete && !is_of_a_world(name);
    let mut not_given = BTreeSet::new();
    for ((target, link), area) in survey.linked_doors() {
        let (code, lack) = match atlas.position(target) {
            Some(position) if atlas.arrival(position, (survey.name, link)).is_some() => continue,
            Some(_) if link.is_some() => (Code::NoArrival, "has no arrival from this map with the door's link"),
            Some(_) => (Code::NoArrival, "has no arrival from this map"),
            None if outside.contains(target) => continue,
            None if must_be_given(target) => (Code::UnknownMap, "does not exist"),
            None => {
                not_given.insert(target);
                continue;
            }
        };
        findings.add(Fault::new(code, format!("the door leads to \"{target}\", which {lack}")).at(area.origin()));
    }
    if let Some(first) = not_given.first() {
        findings.not_checked(match not_given.len() - 1 {
            0 => format!("the door to \"{first}\", as that map was not given"),
            more => format!("the doors to \"{first}\" and {more} more, as those maps were not given"),
        });
    }
    let is_unknown = |from: &str| must_be_given(from) && atlas.position(from).is_none() && !outside.contains(from);
    findings.add_all(survey.arrivals().filter(|(from, _)| is_unknown(from)).map(|(from, area)| {
        Fault::new(Code::UnknownMap, format!("the arrival comes from \"{from}\", which does not exist"))
            .at(area.origin())
    }));
}

/// Players appear on free cells, and Reldens' doors have the tiles that make them work.
pub(super) fn check_ends(survey: &Survey<'_>, findings: &mut Findings) {
    let arrivals: BTreeSet<_> = survey.arrivals().map(|(_, area)| area.origin()).gather();
    findings.add_all(survey.markers().filter_map(|marker| {
        let facing = match marker.kind {
            MarkerKind::Spawn { facing } if !arrivals.contains(&marker.area.origin()) => facing,
            MarkerKind::Arrival { facing, .. } => facing,
            _ => return None,
        };
        obstacle(survey, marker.area, facing)
            .map(|fault| Fault { message: format!("{} {}", marker.kind, fault.message), ..fault })
    }));
    if survey.marks.has_properties && !survey.marks.has_objects {
        let door_layers = survey.map.tile_layers().filter(|(layer, _)| layer.name.contains(layer::CHANGE_POINTS));
        let inert = door_layers.fold(survey.exits.clone(), |inert: Mask, (_, cells)| inert - &cells.occupied());
        findings.add_patches(inert, |_| {
            Fault::new(Code::DoorWithoutTile, "no change-points layer has a tile at this door, so Reldens ignores it")
        });
    }
}

/// What is in the way of a player who appears at `area`, as the end of a sentence.
fn obstacle(survey: &Survey<'_>, area: Rect, facing: Direction) -> Option<Fault> {
    let fault = |message: String| Fault::new(Code::ArrivalBlocked, message);
    let in_the_way = |area: Rect, verb: &str| match first_in(&survey.blocked, area) {
        Some(cell) => Some(fault(format!("{verb} a solid tile")).on(survey.blocker(cell)).at(cell)),
        None => first_in(&survey.exits, area).map(|cell| fault(format!("{verb} a door")).at(cell)),
    };
    let own = in_the_way(area, "lies on")
        .or_else(|| first_in(&survey.void, area).map(|cell| fault("lies in the void".to_owned()).at(cell)));
    if own.is_some() || !survey.marks.has_properties {
        return own;
    }
    if area.y == 0 && facing != Direction::Down {
        return Some(fault("puts Reldens' player above the map".to_owned()).at(area.origin()));
    }
    in_the_way(reldens::arrival_body(area.origin(), facing, survey.map.tile_size), "puts Reldens' player on")
}
