//! What a graph cannot have for Reldens, which knows only plain doors, and one arrival from each map.

use std::collections::BTreeMap;

use pathfinding::prelude::bfs_reach;

use super::room_graph::RoomGraph;
use crate::error::{Code, Error, Result, Warning};

const OR_TILED: &str = "or set target to \"tiled\"";

pub(super) fn check(graph: &RoomGraph) -> Result<()> {
    if let Some(link) = graph.links.iter().position(|link| link.lock.is_some()) {
        let message =
            format!("Reldens has no locks, and the link between {} has one", graph.names(graph.links[link].ends));
        let error = Error::invalid(Code::LocksUnsupported, message).at(graph.link_pointer(link));
        return Err(error.with_hint(format!("take out the locks and keys, use dungeon.cycles, {OR_TILED}")));
    }
    let (mut stairs, mut beside) = (BTreeMap::new(), vec![Vec::new(); graph.rooms.len()]);
    for (number, link) in graph.links.iter().enumerate() {
        let [from, to] = link.ends.map(|room| graph.rooms[room].depth);
        if from == to {
            [0, 1].into_iter().for_each(|end| beside[link.ends[end]].push(link.ends[1 - end]));
        } else if let Some(other) = stairs.insert([from.min(to), from.max(to)], link) {
            let [one, other] = [other, link].map(|link| graph.names(link.ends));
            let message = format!(
                "Reldens has one way between two floors, but there are stairs between {one}, and between {other}"
            );
            let error = Error::invalid(Code::ConflictingKeys, message).at(graph.link_pointer(number));
            return Err(error.with_hint(format!("take out one of them, {OR_TILED}")));
        }
    }
    let (mut is_joined, mut firsts) = (vec![false; graph.rooms.len()], BTreeMap::new());
    for room in 0..graph.rooms.len() {
        if is_joined[room] {
            continue;
        }
        bfs_reach(room, |&room| beside[room].clone()).for_each(|room| is_joined[room] = true);
        if let Some(other) = firsts.insert(graph.rooms[room].depth, room) {
            let message = format!(
                "for Reldens a floor is one piece, but no way on their floor joins {}",
                graph.names([other, room])
            );
            let error = Error::invalid(Code::ConflictingKeys, message).at(graph.room_pointer(room, "floor"));
            return Err(error.with_hint(format!("link them, {OR_TILED}")));
        }
    }
    Ok(())
}

pub(super) fn warning(graph: &RoomGraph) -> Option<Warning> {
    let link = graph.links.iter().position(|link| link.settings.secret || link.settings.one_way)?;
    let message = "Reldens has no secret or one-way doors, so such links are plain ones";
    Some(Warning::new(Code::IgnoredKey, message).at(graph.link_pointer(link)))
}
