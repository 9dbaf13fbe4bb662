//! Are the rooms of a graph joined by exactly its links?

use std::collections::BTreeSet;

use super::fault::{Fault, Findings};
use super::survey::Survey;
use crate::conventions::{Marker, MarkerKind};
use crate::error::Code;
use crate::gather::Gather;
use crate::grid::{Cell, Grid};

pub(super) fn check(survey: &Survey<'_>, promised: &[[usize; 2]], findings: &mut Findings) {
    let rooms: Vec<&Marker> =
        survey.markers().filter(|marker| matches!(marker.kind, MarkerKind::Room { .. })).collect();
    // For each cell, the number of its room from 1.
    let (mut numbers, mut corridors) = (Grid::new(survey.map.size, 0), survey.passable.clone());
    for (room, number) in rooms.iter().zip(1u32..) {
        numbers.fill(room.area, number);
        corridors.remove_rect(room.area);
    }
    let mut missing: BTreeSet<&[usize]> = promised.iter().map(|ends| &ends[..]).gather();
    let names = |ends: &[usize]| {
        ends.iter().filter_map(|&room| Some(rooms.get(room)?.kind.to_string())).collect::<Vec<_>>().join(" and ")
    };
    for runs in corridors.regions() {
        let beside = runs.iter().flat_map(|run| run.cells()).flat_map(Cell::neighbours);
        let mut ends = BTreeSet::new();
        ends.extend(
            beside
                .filter(|&cell| survey.passable.contains(cell))
                .filter_map(|cell| (numbers[cell] as usize).checked_sub(1)),
        );
        let ends: Vec<usize> = ends.into_iter().collect();
        if ends.len() > 1 && !missing.remove(&ends[..]) {
            findings.add(
                Fault::new(Code::WrongLink, format!("no link asks for this way between {}", names(&ends)))
                    .at(runs[0].origin()),
            );
        }
    }
    findings
        .add_all(missing.into_iter().map(|ends| Fault::new(Code::WrongLink, format!("no way joins {}", names(ends)))));
}
