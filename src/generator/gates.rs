//! The gates of a job's overworld maps. They are settled first, so that the maps can be laid out side by side.

use crate::config::{FrameSettings, Settings};
use crate::error::{Code, Warning};
use crate::grid::Direction;
use crate::layouts::overworld::EntranceBuilder;
use crate::layouts::{Along, Gate};
use crate::random::Seed;

/// The names of the ports.
const ENTRY: &str = "entry";
pub(super) const PREVIOUS: &str = "previous";
pub(super) const NEXT: &str = "next";

/// The gates of each of `count` maps.
pub(super) fn of_maps(
    count: usize,
    settings: &Settings,
    entrances: &EntranceBuilder<'_>,
    seed: Seed,
    warnings: &mut Vec<Warning>,
) -> Vec<Vec<Gate>> {
    let (entry, paths, is_chained) = (entry(&settings.frame, warnings), &settings.paths, settings.chain_main_paths);
    let width = i32::from(paths.main_path_size.max(1));
    let gate =
        |(side, share), port, beyond| Gate { side, along: Along::Share(share), width, port, beyond, river: None };
    let mut random = seed.stream("gates");
    // Gates keep to the sides that the entry leaves free in both maps, so that no two can overlap.
    let sides = if entry.is_some() { &Direction::ALL[1..3] } else { &Direction::ALL[..] };
    let mut elsewhere = |taken: Option<Direction>| {
        let free: Vec<Direction> = sides.iter().copied().filter(|&side| Some(side) != taken).collect();
        (free[random.below(free.len())], entrances.share(random.raw()))
    };

    let first_way_in = named(&paths.previous_map_name)
        .map(|map| gate(entrances.opposite_previous().unwrap_or_else(|| elsewhere(None)), PREVIOUS, Some(map)));
    let mut following_way_in = None;
    let gates_of = |index| {
        let (way_in, leads_on) = (following_way_in.take().or(first_way_in.clone()), is_chained && index + 1 < count);
        let beyond = named(&paths.next_map_name).filter(|_| !leads_on);
        let place = (leads_on || beyond.is_some()).then(|| elsewhere(way_in.as_ref().map(|gate: &Gate| gate.side)));
        following_way_in =
            place.filter(|_| leads_on).map(|(side, share)| gate((side.opposite(), share), PREVIOUS, None));
        // Beside a way in from another map, an entry that leads nowhere would only be a hole in the frame.
        let entry = entry.clone().filter(|entry| entry.beyond.is_some() || way_in.is_none());
        entry.into_iter().chain(way_in).chain(place.map(|place| gate(place, NEXT, beyond))).collect()
    };
    (0..count).map(gates_of).collect()
}

/// The opening that `entryPosition` asks for.
fn entry(frame: &FrameSettings, warnings: &mut Vec<Warning>) -> Option<Gate> {
    let gate =
        Gate::at_entry(&frame.entry_position, frame.entry_position_size, ENTRY).filter(|_| frame.block_map_border);
    if gate.is_none() && !frame.entry_position.is_empty() {
        let message = "nothing is opened: that takes a position such as \"down-middle\", an entryPositionSize above 0 and blockMapBorder";
        warnings.push(Warning::new(Code::IgnoredKey, message).at("/entryPosition"));
    }
    gate.map(|gate| Gate { beyond: named(&frame.entry_position_from), ..gate })
}

fn named(map: &str) -> Option<String> {
    (!map.is_empty()).then(|| map.to_owned())
}
