//! Plays a graph before it is laid out, so that one that cannot be won is refused in its own names.

use super::room_graph::{RoomGraph, bad_graph};
use crate::control::Control;
use crate::error::{Code, Error, Result};
use crate::layouts::play::Ways;

pub(super) struct Quest {
    /// For each room, the rooms entered on the shortest way to it, with all locks open.
    pub distances: Vec<u32>,
    /// A house has none.
    pub goal: Option<usize>,
    /// For each lock, whether the goal can be reached without it.
    pub is_optional: Vec<bool>,
}

impl Quest {
    pub fn new(graph: &RoomGraph, control: &Control) -> Result<Self> {
        let (mut ways, locks) =
            (Ways::new(graph.rooms.len(), graph.locks.iter().map(|lock| lock.1)), graph.locks.len());
        graph.links.iter().for_each(|link| ways.link(link.ends, link.lock, link.settings.one_way));
        let distances = distances(graph, &ways)?;
        if let Some((lock, room)) = ways.lock_before_its_key(graph.start).map(|lock| &graph.locks[lock]) {
            let message = format!(
                "the key of the lock \"{lock}\" lies in {}, which cannot be reached while that lock is shut",
                graph.names([*room])
            );
            let error = Error::invalid(Code::KeyLockedIn, message).at(graph.room_pointer(*room, "key"));
            return Err(error.with_hint("move the key to a room before its lock"));
        }

        let farthest = |rooms: &mut dyn Iterator<Item = usize>| rooms.max_by_key(|&room| distances[room]);
        let has_no_role = |&room: &usize| graph.rooms[room].settings.role.is_none() && room != graph.start;
        let goal = farthest(&mut graph.with_role("boss"))
            .or_else(|| farthest(&mut (0..graph.rooms.len()).filter(has_no_role)))
            .or_else(|| farthest(&mut (0..graph.rooms.len())))
            .filter(|_| !graph.is_house);
        let without = |lock| control.check().map(|()| ways.play(graph.start, &[], Some(lock)));
        let without: Vec<Vec<bool>> = (0..locks).map(without).collect::<Result<_>>()?;
        for (number, link) in graph.links.iter().enumerate().filter(|(_, link)| link.settings.one_way) {
            control.check()?;
            let aim = goal.unwrap_or(graph.start);
            if !ways.after(link.ends, link.lock, &without)[aim] {
                let [from, to, aim] = [link.ends[0], link.ends[1], aim].map(|room| graph.names([room]));
                let message = format!("a player who goes one way from {from} to {to} may be unable to reach {aim}");
                let error = Error::invalid(Code::NoWayBack, message).at(graph.link_pointer(number));
                return Err(error.with_hint("add a way back, or put the keys that are still needed behind this link"));
            }
        }
        let is_optional = without.iter().map(|reached| goal.is_none_or(|goal| reached[goal])).collect();
        Ok(Self { distances, goal, is_optional })
    }
}

/// Unless a room cannot be reached.
fn distances(graph: &RoomGraph, ways: &Ways) -> Result<Vec<u32>> {
    let distances = ways.distances(graph.start);
    let loose: Vec<usize> = (0..graph.rooms.len()).filter(|&room| distances[room].is_none()).take(8).collect();
    let Some(&first) = loose.first() else { return Ok(distances.into_iter().flatten().collect()) };
    let error =
        bad_graph(format!("no way leads from the start, {}, to {}", graph.names([graph.start]), graph.names(loose)));
    let is_alike = |room: &usize| {
        *room != first && strsim::damerau_levenshtein(&graph.rooms[*room].name, &graph.rooms[first].name) == 1
    };
    let has_links = graph.links.iter().any(|link| link.ends.contains(&first));
    let hint = match (0..graph.rooms.len()).find(is_alike).filter(|_| !has_links && graph.rooms[first].name.len() > 3) {
        Some(alike) => format!("link it, unless {} is meant", graph.names([alike])),
        None => "link it to a room that is reached; a one-way link leads from its first room".to_owned(),
    };
    Err(error.at(graph.room_pointer(first, "")).with_hint(hint))
}
