//! Can the game be won, and only by opening every lock? The answer comes from playing it.

use super::fault::{Fault, Findings};
use super::links::Atlas;
use super::regions::Regions;
use super::survey::Survey;
use crate::control::Control;
use crate::conventions::MarkerKind;
use crate::error::{Code, Result};
use crate::grid::Cell;

/// The nodes that all the plays of one dungeon may visit. Only thousands of locks side by side come near it.
const MOST_STEPS: usize = 200_000_000;

/// `findings` has one entry for each of `surveys`.
pub(super) fn check(
    surveys: &[Survey<'_>],
    atlas: &Atlas<'_>,
    control: &Control,
    findings: &mut [Findings],
) -> Result<()> {
    let is_lock_or_key = |kind: &MarkerKind| matches!(kind, MarkerKind::Lock { .. } | MarkerKind::Key { .. });
    let has_quest = |survey: &Survey<'_>| {
        survey.markers().any(|marker| is_lock_or_key(&marker.kind) || marker.kind == MarkerKind::Goal)
    };
    if !surveys.iter().any(has_quest) {
        return Ok(());
    }
    for group in linked_groups(surveys, atlas) {
        control.check()?;
        let maps = || group.iter().map(|&position| &surveys[position]);
        // On a lone map without locks, reachability has said it all.
        let is_open = |survey: &Survey<'_>| !survey.markers().any(|marker| is_lock_or_key(&marker.kind));
        if !maps().any(has_quest) || group.len() == 1 && maps().all(is_open) {
            continue;
        }
        let leads_away = |survey: &Survey<'_>| survey.doors().any(|(target, _)| atlas.position(target).is_none());
        if maps().any(|survey| survey.claims.is_none() && leads_away(survey)) {
            findings[group[0]].not_checked("locks, keys and the goal, as some linked maps were not given");
        } else {
            check_quest(&Regions::new(surveys, &group, atlas), findings);
        }
    }
    Ok(())
}

/// The positions of the maps that doors join, each group with the map where play starts first.
fn linked_groups(surveys: &[Survey<'_>], atlas: &Atlas<'_>) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); surveys.len()];
    for (position, survey) in surveys.iter().enumerate() {
        for target in survey.doors().filter_map(|(target, _)| atlas.position(target)) {
            neighbours[position].push(target);
            neighbours[target].push(position);
        }
    }
    // Files come in no telling order, but the spawn of a later floor lies where its stairs arrive.
    let is_entered = |survey: &Survey<'_>| {
        let start = survey.start();
        survey.claims.is_none() && survey.arrivals().any(|(_, area)| Some(area) == start)
    };
    let mut starts: Vec<usize> = (0..surveys.len()).collect();
    starts.sort_by_cached_key(|&position| is_entered(&surveys[position]));
    let (mut is_grouped, mut groups) = (vec![false; surveys.len()], Vec::new());
    for start in starts {
        if !is_grouped[start] {
            let group: Vec<usize> = pathfinding::prelude::bfs_reach(start, |&map| neighbours[map].clone()).collect();
            group.iter().for_each(|&position| is_grouped[position] = true);
            groups.push(group);
        }
    }
    groups
}

fn check_quest(regions: &Regions<'_>, findings: &mut [Findings]) {
    let mut report = |(map, cell): (usize, Cell), code, message| findings[map].add(Fault::new(code, message).at(cell));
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
    let Some(start) = regions.start.filter(|_| is_paired) else { return };

    let (mut play, mut steps) = (Playthrough::new(regions, start), 0);
    let mut is_needed = vec![false; regions.locks.len()];
    while let Some(lock) = play.openable.pop() {
        // With nothing else to open, the lock is the only way on. Otherwise the game is played out without it.
        let is_only_way = play.openable.is_empty();
        steps += if is_only_way || play.has_won { 0 } else { regions.nodes.len() };
        if steps > MOST_STEPS {
            let message = "too many locks can be opened side by side to prove that each is needed".to_owned();
            return report(regions.locks[lock].gates[0], Code::TooManyLocks, message);
        }
        is_needed[lock] = !play.has_won && (is_only_way || !play.clone().wins());
        play.open(lock);
    }

    match regions.goals.first() {
        Some(&goal) if !play.has_won => {
            report(goal, Code::Unwinnable, "no order of keys leads from the start to the goal".to_owned());
        }
        None if !regions.locks.is_empty() => {
            report(regions.locks[0].gates[0], Code::NoGoal, "there are locks but no goal".to_owned());
        }
        _ => {}
    }
    for (number, lock) in regions.locks.iter().enumerate() {
        let name = lock.name;
        if !play.holds_key[number] && !play.waiting[number].is_empty() {
            report(
                lock.keys[0],
                Code::KeyLockedIn,
                format!("the key of the lock \"{name}\" cannot be reached before it"),
            );
        } else if play.has_won && !is_needed[number] {
            report(lock.gates[0], Code::NeedlessLock, format!("the goal can be reached with the lock \"{name}\" shut"));
        }
    }
}

/// A game in which the player has been everywhere that the open locks allow.
#[derive(Clone)]
struct Playthrough<'a> {
    regions: &'a Regions<'a>,
    is_seen: Vec<bool>,
    holds_key: Vec<bool>,
    is_open: Vec<bool>,
    /// For each lock, its nodes at which the player has been turned back.
    waiting: Vec<Vec<usize>>,
    /// The shut locks that the player has found, and holds the key of.
    openable: Vec<usize>,
    has_won: bool,
}

impl<'a> Playthrough<'a> {
    fn new(regions: &'a Regions<'a>, start: usize) -> Self {
        let locks = regions.locks.len();
        let mut play = Self {
            regions,
            is_seen: vec![false; regions.nodes.len()],
            holds_key: vec![false; locks],
            is_open: vec![false; locks],
            waiting: vec![Vec::new(); locks],
            openable: Vec::new(),
            has_won: false,
        };
        play.is_seen[start] = true;
        play.explore(vec![start]);
        play
    }

    fn open(&mut self, lock: usize) {
        self.is_open[lock] = true;
        let gates = std::mem::take(&mut self.waiting[lock]);
        self.explore(gates);
    }

    /// Whether opening all that `openable` leads to wins the game.
    fn wins(mut self) -> bool {
        while let Some(lock) = self.openable.pop().filter(|_| !self.has_won) {
            self.open(lock);
        }
        self.has_won
    }

    fn explore(&mut self, mut pending: Vec<usize>) {
        while let Some(number) = pending.pop() {
            let node = &self.regions.nodes[number];
            if let Some(lock) = node.lock.filter(|&lock| !self.is_open[lock]) {
                if self.holds_key[lock] && self.waiting[lock].is_empty() {
                    self.openable.push(lock);
                }
                self.waiting[lock].push(number);
                continue;
            }
            self.has_won |= node.is_goal;
            for &lock in &node.keys {
                if !std::mem::replace(&mut self.holds_key[lock], true) && !self.waiting[lock].is_empty() {
                    self.openable.push(lock);
                }
            }
            pending.extend(node.next.iter().filter(|&&next| !std::mem::replace(&mut self.is_seen[next], true)));
        }
    }
}
