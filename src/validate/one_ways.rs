//! Can a player who passes a one-way door still win?
//!
//! They may have left every key behind, but for those of the locks that they had to open to get there.

use super::fault::Fault;
use super::playthrough::Playthrough;
use super::regions::Regions;
use crate::control::Control;
use crate::error::{Code, Result};

/// The faults of a game that starts at the node `start`, each with the position of its map. `whole` has been played out.
pub(super) fn faults(
    regions: &Regions<'_>,
    start: usize,
    whole: &Playthrough<'_>,
    control: &Control,
) -> Result<Vec<(usize, Fault)>> {
    let doors: Vec<_> = regions.one_ways.iter().filter(|door| whole.is_seen[door.node]).collect();
    let mut opened = vec![Vec::new(); doors.len()];
    for lock in (0..regions.locks.len()).filter(|_| !doors.is_empty()) {
        control.check()?;
        let without = Playthrough::new(regions, start).played_out(Some(lock));
        let behind = opened.iter_mut().zip(&doors).filter(|(_, door)| !without.is_seen[door.node]);
        behind.for_each(|(opened, _)| opened.push(lock));
    }
    let mut faults = Vec::new();
    for (door, opened) in doors.into_iter().zip(opened) {
        control.check()?;
        let play = Playthrough::after_opening(regions, door.node, &opened).played_out(None);
        let goals_of = |play: &Playthrough<'_>| play.is_reached.iter().filter(|&&is_reached| is_reached).count();
        let ahead =
            || goals_of(&Playthrough::after_opening(regions, door.node, &Vec::from_iter(0..regions.locks.len())));
        // Where several locks lead here, none is known to be open, but a door that can be walked round strands nobody.
        let mut before = regions.nodes.iter().zip(&play.is_seen).filter(|(node, _)| node.next.contains(&door.node));
        let is_back = play.is_seen[start] || before.all(|(_, &is_seen)| is_seen);
        let is_stuck = !is_back && goals_of(&play) < ahead().max(1) && (regions.goals.is_empty() || whole.has_won());
        let message = "a player who passes this one-way door may get neither back to the start nor to the goals ahead";
        faults.extend(is_stuck.then(|| (door.place.0, Fault::new(Code::NoWayBack, message).at(door.place.1))));
    }
    Ok(faults)
}
