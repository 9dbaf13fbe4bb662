//! Plays a graph before it is laid out, so that one that cannot be won is refused in its own names.

use std::collections::VecDeque;

use super::room_graph::{RoomGraph, bad_graph};
use crate::control::Control;
use crate::error::{Code, Error, Result};

pub(super) struct Quest {
    /// For each room, the rooms entered on the shortest way to it, with all locks open.
    pub distances: Vec<u32>,
    /// A house has none.
    pub goal: Option<usize>,
    /// For each lock, whether the goal can be reached without it.
    pub is_optional: Vec<bool>,
}

/// For each room, the links by which it can be left, each with the room behind it.
struct Ways<'a>(&'a RoomGraph, Vec<Vec<(usize, usize)>>);

impl Quest {
    pub fn new(graph: &RoomGraph, control: &Control) -> Result<Self> {
        let (ways, locks) = (Ways::new(graph), graph.locks.len());
        let distances = ways.distances()?;
        let reached = ways.play(graph.start, &[], None);
        let is_in_the_way = |link: &usize| graph.links[*link].ends.iter().filter(|&&room| reached[room]).count() == 1;
        let shut = (0..graph.links.len()).filter(is_in_the_way).filter_map(|link| graph.links[link].lock);
        if let Some((lock, room)) = shut.map(|lock| &graph.locks[lock]).find(|(_, room)| !reached[*room]) {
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
            // A player may have left any key behind that they did not need to get here.
            let was_opened = |&lock: &usize| link.lock == Some(lock) || !without[lock][link.ends[0]];
            let (opened, aim): (Vec<usize>, _) = ((0..locks).filter(was_opened).collect(), goal.unwrap_or(graph.start));
            if !ways.play(link.ends[1], &opened, None)[aim] {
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

impl<'a> Ways<'a> {
    fn new(graph: &'a RoomGraph) -> Self {
        let mut ways = vec![Vec::new(); graph.rooms.len()];
        for (number, link) in graph.links.iter().enumerate() {
            ways[link.ends[0]].push((number, link.ends[1]));
            ways[link.ends[1]].extend((!link.settings.one_way).then_some((number, link.ends[0])));
        }
        Self(graph, ways)
    }

    fn distances(&self) -> Result<Vec<u32>> {
        let Self(graph, ways) = self;
        let (mut distances, mut pending) = (vec![u32::MAX; ways.len()], VecDeque::from([(graph.start, 0)]));
        while let Some((room, distance)) = pending.pop_front() {
            if distances[room] == u32::MAX {
                distances[room] = distance;
                pending.extend(ways[room].iter().map(|&(_, next)| (next, distance + 1)));
            }
        }
        let loose: Vec<usize> = (0..ways.len()).filter(|&room| distances[room] == u32::MAX).take(8).collect();
        let Some(&first) = loose.first() else { return Ok(distances) };
        let error = bad_graph(format!(
            "no way leads from the start, {}, to {}",
            graph.names([graph.start]),
            graph.names(loose)
        ));
        let is_alike = |room: &usize| {
            *room != first && strsim::damerau_levenshtein(&graph.rooms[*room].name, &graph.rooms[first].name) == 1
        };
        let has_links = graph.links.iter().any(|link| link.ends.contains(&first));
        let hint = match (0..ways.len()).find(is_alike).filter(|_| !has_links && graph.rooms[first].name.len() > 3) {
            Some(alike) => format!("link it, unless {} is meant", graph.names([alike])),
            None => "link it to a room that is reached; a one-way link leads from its first room".to_owned(),
        };
        Err(error.at(graph.room_pointer(first, "")).with_hint(hint))
    }

    /// The rooms that can be reached from `start` with the locks `opened`, and all keys but that of `shut`.
    fn play(&self, start: usize, opened: &[usize], shut: Option<usize>) -> Vec<bool> {
        let Self(graph, ways) = self;
        let (mut is_reached, mut keys_in) = (vec![false; ways.len()], vec![Vec::new(); ways.len()]);
        graph
            .locks
            .iter()
            .zip(0..)
            .filter(|&(_, lock)| shut != Some(lock))
            .for_each(|((_, room), lock)| keys_in[*room].push(lock));
        // For each lock that is still shut, the rooms behind it.
        let mut waiting = vec![Some(Vec::new()); graph.locks.len()];
        opened.iter().for_each(|&lock| waiting[lock] = None);
        let mut pending = vec![start];
        while let Some(room) = pending.pop() {
            if std::mem::replace(&mut is_reached[room], true) {
                continue;
            }
            pending.extend(keys_in[room].iter().flat_map(|&lock| waiting[lock].take()).flatten());
            for &(link, next) in &ways[room] {
                graph.links[link].lock.and_then(|lock| waiting[lock].as_mut()).unwrap_or(&mut pending).push(next);
            }
        }
        is_reached
    }
}
