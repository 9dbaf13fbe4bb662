//! Can the game be won, and only by opening every lock? The answer comes from playing it.

use std::collections::BTreeSet;

use super::fault::{Fault, Findings};
use super::links::Atlas;
use super::one_ways;
use super::playthrough::Playthrough;
use super::regions::Regions;
use super::survey::Survey;
use super::tour::{Stop, neighbours, tour};
use crate::control::Control;
use crate::conventions::MarkerKind;
use crate::error::{Code, Result};
use crate::gather::Gather;
use crate::grid::Cell;

/// The nodes that all the plays of one dungeon may visit. Only thousands of locks side by side come near it.
const MOST_STEPS: usize = 200_000_000;
/// Each costs a play of the whole game.
const MOST_RIVAL_STARTS: usize = 16;

/// `findings` has one entry for each of `surveys`.
pub(super) fn check(
    surveys: &[Survey<'_>],
    atlas: &Atlas<'_>,
    control: &Control,
    findings: &mut [Findings],
) -> Result<()> {
    let has_barrier = |survey: &Survey<'_>| {
        survey.markers().any(|marker| {
            matches!(marker.kind, MarkerKind::Lock { .. } | MarkerKind::Key { .. } | MarkerKind::OneWay { .. })
        })
    };
    let has_quest = |survey: &Survey<'_>| survey.has_goal() || has_barrier(survey) || survey.world_start().is_some();
    if !surveys.iter().any(has_quest) {
        return Ok(());
    }
    let neighbours = neighbours(surveys, atlas);
    let mut starts: Vec<usize> = (0..surveys.len()).collect();
    let of_worlds: BTreeSet<usize> = surveys.iter().filter_map(|survey| atlas.position(survey.world_start()?)).gather();
    starts.sort_by_cached_key(|position| (!of_worlds.contains(position), is_entered(&surveys[*position])));
    let mut is_toured = vec![false; surveys.len()];
    for start in starts {
        if is_toured[start] {
            continue;
        }
        let group = tour(surveys, &neighbours, start);
        group.iter().for_each(|stop| is_toured[stop.map] = true);
        let maps = || group.iter().map(|stop| &surveys[stop.map]);
        // On a lone map without locks, reachability has said it all.
        if !maps().any(has_quest) || group.len() == 1 && !maps().any(has_barrier) {
            continue;
        }
        let leads_away = |survey: &Survey<'_>| survey.doors().any(|(target, _)| atlas.position(target).is_none());
        if maps().any(|survey| survey.claims.is_none() && leads_away(survey)) {
            findings[start].not_checked("locks, keys and the goal, as some linked maps were not given");
            continue;
        }
        let mut faults = faults_of(&Regions::new(surveys, &group, atlas)?, control)?;
        for rival in rival_starts(surveys, &group).into_iter().filter(|_| !of_worlds.contains(&start)) {
            if !faults.is_empty() {
                let others = faults_of(&Regions::new(surveys, &tour(surveys, &neighbours, rival), atlas)?, control)?;
                faults = if others.len() < faults.len() { others } else { faults };
            }
        }
        faults.into_iter().for_each(|(map, fault)| findings[map].add(fault));
    }
    Ok(())
}

/// Files come in no telling order, but the spawn of a later floor lies where its stairs arrive.
fn is_entered(survey: &Survey<'_>) -> bool {
    let start = survey.start();
    survey.claims.is_none() && survey.arrivals().any(|(_, area)| Some(area) == start)
}

/// Dungeons that were joined by hand each keep their spawn, and nothing says at which of them play starts.
fn rival_starts(surveys: &[Survey<'_>], group: &[Stop]) -> Vec<usize> {
    let has_several_goals = group.iter().filter(|stop| surveys[stop.map].has_goal()).count() > 1;
    let could_start = |survey: &Survey<'_>| {
        let is_free = |start| survey.passable.any_in(start);
        has_several_goals && survey.claims.is_none() && !is_entered(survey) && survey.start().is_some_and(is_free)
    };
    group[1..].iter().map(|stop| stop.map).filter(|&map| could_start(&surveys[map])).take(MOST_RIVAL_STARTS).collect()
}

/// Each with the position of its map.
fn faults_of(regions: &Regions<'_>, control: &Control) -> Result<Vec<(usize, Fault)>> {
    let mut faults = Vec::new();
    let mut report = |(map, cell): (usize, Cell), code, message| faults.push((map, Fault::new(code, message).at(cell)));
    let mut is_paired = true;
    for lock in &regions.locks {
        let (name, keys) = (lock.name, lock.keys.len());
        match lock.gates.first() {
            Some(_) if keys == 1 => continue,
            Some(&gate) => report(gate, Code::KeyCount, format!("the lock \"{name}\" has {keys} keys instead of 1")),
            None => report(lock.keys[0], Code::KeyCount, format!("there is a key but no lock \"{name}\"")),
        }
        is_paired = false;
    }
    let Some(start) = regions.start.filter(|_| is_paired) else { return Ok(faults) };

    let (mut play, mut steps) = (Playthrough::new(regions, start), 0);
    let mut is_needed = vec![false; regions.locks.len()];
    while let Some(lock) = play.openable.pop() {
        control.check()?;
        // With nothing else to open, the lock is the only way on. Otherwise the game is played out without it.
        let is_only_way = play.openable.is_empty();
        steps += if is_only_way || play.has_won() { 0 } else { regions.nodes.len() };
        if steps > MOST_STEPS {
            let message = "too many locks can be opened side by side to prove that each is needed".to_owned();
            report(regions.locks[lock].gates[0], Code::TooManyLocks, message);
            return Ok(faults);
        }
        is_needed[lock] = !play.has_won() && (is_only_way || !play.clone().wins());
        play.open(lock);
    }

    for (&goal, _) in regions.goals.iter().zip(&play.is_reached).filter(|&(_, &is_reached)| !is_reached) {
        report(goal, Code::Unwinnable, "no order of keys leads from the start to the goal".to_owned());
    }
    if let Some(lock) = regions.locks.iter().find(|lock| !lock.is_optional).filter(|_| regions.goals.is_empty()) {
        report(lock.gates[0], Code::NoGoal, "there are locks but no goal".to_owned());
    }
    for (number, lock) in regions.locks.iter().enumerate() {
        let name = lock.name;
        if !play.holds_key[number] && !play.waiting[number].is_empty() {
            report(
                lock.keys[0],
                Code::KeyLockedIn,
                format!("the key of the lock \"{name}\" cannot be reached before it"),
            );
        } else if play.has_won() && !is_needed[number] && !lock.is_optional {
            report(lock.gates[0], Code::NeedlessLock, format!("the goal can be reached with the lock \"{name}\" shut"));
        }
    }
    // A map that is cut off tells more than the goal that is lost with it.
    if faults.iter().all(|(_, fault)| fault.code == Code::Unwinnable.name()) {
        let missed = regions.world_maps.iter().filter(|(_, nodes)| !nodes.clone().any(|node| play.is_seen[node]));
        faults.extend(missed.map(|&(map, _)| (map, Fault::new(Code::Unreachable, "no play leads to this map"))));
    }
    if faults.is_empty() {
        let missed = regions.named_rooms.iter().filter(|room| !play.is_seen[room.node]);
        faults.extend(
            missed.map(|room| {
                (room.place.0, Fault::new(Code::Unreachable, "no play leads to this room").at(room.place.1))
            }),
        );
        faults.extend(one_ways::faults(regions, start, &play, control)?);
    }
    Ok(faults)
}
