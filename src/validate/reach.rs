//! Can a player walk from the spawn to everything that matters, and nowhere off the map's art?

use super::fault::{Fault, Findings};
use super::survey::Survey;
use super::tiles::{edge_of, first_in};
use crate::conventions::{self, Marker, MarkerKind, layer};
use crate::error::Code;
use crate::format::Cells;
use crate::grid::{Mask, Rect};

/// A piece of road with fewer rows is the path of one door, and no island's network.
const SHORTEST_NETWORK: usize = 8;

pub(super) fn check(survey: &Survey<'_>, findings: &mut Findings) {
    if survey.is_board() || survey.is_chunk() {
        return;
    }
    if let Some(entries) = survey.claims.and_then(|claims| claims.promises.entries.as_ref()) {
        check_markers(survey, &survey.passable.flood(entries.iter().copied()), findings);
        return;
    }
    let extra = survey.spawns().skip(1);
    findings
        .add_all(extra.map(|area| Fault::new(Code::ManySpawns, "the map has more than one spawn").at(area.origin())));
    let Some(start) = survey.start() else {
        let is_ours = survey.claims.is_some() || survey.map.properties.get(conventions::REVISION).is_some();
        if is_ours || survey.marks.has_objects || survey.marks.has_properties {
            findings.add(Fault::new(Code::NoSpawn, "the map has no spawn and no arrival that stands for one"));
        } else {
            findings.not_checked("reachability, as the map marks no spawn");
        }
        return;
    };
    // A start that is not free is reported with the other arrivals, and all else would only follow from it.
    let Some(first_step) = first_in(&survey.passable, start) else { return };
    // A floor of a graph or a drawn map may lie in pieces, which only play can prove joined.
    let is_of_a_graph = survey.markers().any(|marker| matches!(marker.kind, MarkerKind::Room { name: Some(_), .. }));
    let may_lie_in_pieces = is_of_a_graph || survey.world_start().is_none();
    let by_stairs = survey.linked_arrivals().filter(|((_, link), _)| may_lie_in_pieces && link.is_some());
    let reached =
        survey.passable.flood(by_stairs.filter_map(|(_, area)| first_in(&survey.passable, area)).chain([first_step]));
    let beside = check_markers(survey, &reached, findings);
    check_rooms(survey, &reached, findings);
    findings.add_patches(beside & &survey.void, |_| into_the_void());
    check_edge(survey, reached, findings);
}

/// For chunks that were joined, which cover the cells `given`. Players come in at their rim, and by the roads of
/// islands.
pub(super) fn check_window(survey: &Survey<'_>, given: &Mask, findings: &mut Findings) {
    let road = match survey.map.properties.get(conventions::SOLID_LAYER) {
        Some(_) => {
            findings.not_checked("the roads, which have no layer of their own in a game's dialect");
            survey.passable.clone()
        }
        None => survey.layer(layer::PATH).map_or(Mask::new(given.size()), Cells::occupied),
    };
    let spawns: Vec<_> = survey.spawns().map(Rect::origin).collect();
    let off_the_road = spawns.iter().copied().filter(|&cell| !road.contains(cell));
    findings.add_all(off_the_road.map(|cell| Fault::new(Code::RoadMissing, "the spawn lies on no road").at(cell)));
    let rim: Vec<_> = survey.rim.iter().flat_map(Mask::cells).collect();
    let islands = (road.clone() - &road.flood(rim.iter().chain(&spawns).copied())).regions();
    let islands = islands.iter().filter(|runs| runs.len() >= SHORTEST_NETWORK).map(|runs| runs[0].origin());
    let starts = rim.into_iter().chain(spawns).chain(islands);
    let beside = check_markers(survey, &survey.passable.flood(starts), findings);
    findings.add_patches(beside & &survey.void & given, |_| into_the_void());
}

fn into_the_void() -> Fault {
    Fault::new(Code::VoidReachable, "a player can walk off into the void")
}

/// All that matters is among the cells `reached`, or is a door beside them. It gives the cells beside them.
fn check_markers(survey: &Survey<'_>, reached: &Mask, findings: &mut Findings) -> Mask {
    let beside = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter();
    let beside = beside.fold(Mask::new(survey.map.size), |all, (dx, dy)| all | &reached.shifted(dx, dy));
    let stepped_on = ((beside.clone() & &survey.exits) - &survey.blocked) | reached;

    // A door at the rim of some chunks may be entered from the next.
    let stepped_on = survey.rim.iter().fold(stepped_on, |cells, rim| cells | &(rim.clone() - &survey.blocked));

    let matters = |marker: &&Marker| {
        use MarkerKind::{Arrival, Door, Entity, Goal, Key, Lock, OneWay, Room, Secret};
        match marker.kind {
            Arrival { .. } | Entity { .. } => survey.passable.any_in(marker.area),
            Door { .. } | Key { .. } | Lock { .. } | Goal | Room { .. } | OneWay { .. } | Secret => true,
            _ => false,
        }
    };
    let missed = survey.markers().filter(matters).filter(|marker| !stepped_on.any_in(marker.area));
    findings.add_all(missed.map(|marker| unreachable(survey, marker)));
    let promised = survey.claims.iter().flat_map(|claims| &claims.promises.reachable);
    let missed = promised.filter(|&&cell| !reached.contains(cell));
    findings.add_all(
        missed.map(|&cell| Fault::new(Code::Unreachable, "this spot cannot be reached from the spawn").at(cell)),
    );
    beside
}

fn unreachable(survey: &Survey<'_>, marker: &Marker) -> Fault {
    let (what, cell) = (&marker.kind, marker.area.origin());
    if survey.blocked.all_in(marker.area) {
        Fault::new(Code::Unreachable, format!("{what} lies under a solid tile")).on(survey.blocker(cell)).at(cell)
    } else {
        Fault::new(Code::Unreachable, format!("{what} cannot be reached from the spawn")).at(cell)
    }
}

/// No part of a room is walled off, though an element may enclose cells of its own.
fn check_rooms(survey: &Survey<'_>, reached: &Mask, findings: &mut Findings) {
    let rooms = || survey.markers().filter(|marker| matches!(marker.kind, MarkerKind::Room { .. }));
    let (promised, marked) = (survey.claims.and_then(|claims| claims.promises.rooms), rooms().count());
    if let Some(promised) = promised.filter(|&promised| promised != marked) {
        findings.add(Fault::new(Code::RoomCount, format!("the map has {marked} rooms instead of {promised}")));
    }
    if marked == 0 {
        return;
    }
    let mut shut_off = survey.passable.clone() - reached;
    let elements = survey.markers().filter(|marker| matches!(marker.kind, MarkerKind::Element { .. }));
    let copies = survey.claims.iter().flat_map(|claims| claims.copies).map(|copy| copy.area);
    elements.map(|element| element.area).chain(copies).for_each(|area| shut_off.remove_rect(area));
    findings.add_all(rooms().filter(|room| reached.any_in(room.area)).filter_map(|room| {
        let message = || format!("this part of {} cannot be reached from the spawn", room.kind);
        first_in(&shut_off, room.area).map(|cell| Fault::new(Code::Unreachable, message()).at(cell))
    }));
}

/// A map without ground, or one that promises it, is sealed: its floor reaches the edge only at a door.
fn check_edge(survey: &Survey<'_>, reached: Mask, findings: &mut Findings) {
    let has_walls = survey.claims.is_some_and(|claims| !claims.promises.walls.is_empty());
    let is_sealed = survey.claims.is_some_and(|claims| claims.promises.is_sealed);
    if !is_sealed && survey.void.is_empty() && !(has_walls && survey.layer(layer::GROUND).is_none()) {
        return;
    }
    let mut at_edge = edge_of(&reached) & &reached;
    let doors = survey
        .markers()
        .filter(|marker| matches!(marker.kind, MarkerKind::Door { .. } | MarkerKind::OneWay { .. }))
        .map(|door| door.area);
    let openings = survey.claims.and_then(|claims| claims.promises.frame.as_ref()).into_iter().flatten().copied();
    doors.chain(openings).for_each(|area: Rect| at_edge.remove_rect(area));
    findings
        .add_patches(at_edge, |_| Fault::new(Code::FloorAtEdge, "the floor runs off the map where there is no door"));
}
