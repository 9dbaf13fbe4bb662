//! Lays out, composes and validates each group of maps, and starts anew if one has a fault.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::group::{Group, each};
use super::parts::Check;
use crate::compose::{Composed, Composer};
use crate::error::{Code, Error, Result, Warning};
use crate::gather::Gather;
use crate::limits::Limits;
use crate::map::TileMap;
use crate::retry::{Retry, rounds_for};
use crate::scene::SceneSet;
use crate::validate::{self, Claims, Fault, Subject};

/// In these first tries all members of a group are laid out anew, as released seeds have it. After them only those
/// with a fault are, so that a long chain needs no luck for all its maps at once.
const WHOLE_TRIES: u32 = 6;
/// A fault that stays in a world is nearly always one of its links, which no try mends.
const MOST_IN_A_WORLD: u32 = 12;

/// A group whose maps have no fault.
pub(super) struct Proven {
    pub maps: Vec<TileMap>,
    /// Of the layouts, and then of the single maps.
    pub warnings: [Vec<Warning>; 2],
    pub game: Option<serde_json::Value>,
    pub hides_seed: bool,
}

/// Proves the groups of one job, and keeps the job within its limits.
pub(super) struct Prover<'a> {
    pub composer: Composer<'a>,
    pub checks: &'a [Check],
    /// By the size of the maps if none.
    pub tries: Option<u32>,
    pub retry: &'a Retry,
}

impl Prover<'_> {
    pub fn prove_all(&self, groups: &[Group<'_>]) -> Result<Vec<Proven>> {
        let (spent, done) = (Spent::new(self.composer.limits), AtomicU64::new(0));
        each(groups.len(), |index| {
            spent.add([0; 3])?;
            let proven = self.prove(&groups[index])?;
            let sum = |of: fn(&TileMap) -> usize| proven.maps.iter().map(|map| of(map) as u64).sum();
            spent.add([
                sum(|_| 1),
                sum(|map| map.size().area()),
                sum(|map| map.size().area() * map.document.layers.len()),
            ])?;
            self.retry.control.report(done.fetch_add(1, Relaxed) as usize + 1, groups.len());
            Ok(proven)
        })
    }

    pub fn prove(&self, group: &Group<'_>) -> Result<Proven> {
        let (cells, made) = (Cell::new(0), Cell::new(0));
        let (whole_tries, most_tries) = if group.is_world { (0, MOST_IN_A_WORLD) } else { (WHOLE_TRIES, u32::MAX) };
        let most = || self.tries.unwrap_or_else(|| rounds_for(cells.get()).clamp(WHOLE_TRIES, most_tries));
        // For each member, the number of its try, and whether it had a fault.
        let mut members = vec![(0, false); group.members.len()];
        let attempt = |number: u32| {
            made.set(number + 1);
            for (own, had_fault) in &mut members {
                *own = if std::mem::replace(had_fault, true) || number < whole_tries {
                    if group.is_world { *own + 1 } else { number }
                } else {
                    *own
                };
            }
            let (set, starts) = self.lay_out(group, &members)?;
            cells.set(set.cells());
            let (proven, refusals) = self.judge(set, group.members.len() > 1)?;
            let member_of = |&(map, _): &(usize, _)| starts.partition_point(|&start| start <= map) - 1;
            let faulty: BTreeSet<usize> = refusals.iter().map(member_of).gather();
            members.iter_mut().enumerate().for_each(|(index, member)| member.1 = faulty.contains(&index));
            let is_drawn = |&(map, _): &(usize, _)| !proven.maps[map].pack.has_sheet();
            match refusals.iter().position(is_drawn) {
                Some(drawn) => Err(refusals[drawn].1.clone().with_hint(
                    "mend the drawn map in Tiled; tile layers with \"collisions\" in their names are solid",
                )),
                None => {
                    let has_drawn = proven.maps.iter().any(|map| !map.pack.has_sheet());
                    let hinted = |error: Error| {
                        if has_drawn && error.is(Code::Unplayable) {
                            error.with_hint("see that the doors of the drawn maps can be reached")
                        } else {
                            error
                        }
                    };
                    refusals.into_iter().next().map_or(Ok(proven), |(_, error)| Err(hinted(error).try_again()))
                }
            }
        };
        let outcome = self.retry.until_done(0, |number, _| Ok(Some(number + 1).filter(|&next| next < most())), attempt);
        outcome.map_err(|error| match error.setback() {
            Some(_) if made.get() == 1 => error.given_up(),
            Some(_) => {
                let message = format!("none of {} tries gave a good map; in the last, {}", made.get(), error.message());
                error.with_message(message).given_up()
            }
            None => error,
        })
    }

    /// The scenes of all members, and where those of each start.
    fn lay_out(&self, group: &Group<'_>, tries: &[(u32, bool)]) -> Result<(SceneSet, Vec<usize>)> {
        // A group is proven whole, so its size is watched while it is still being laid out.
        let spent = Spent::new(self.composer.limits);
        let sets = each(group.members.len(), |index| {
            let set = spent.add([0; 3]).and_then(|()| group.members[index].lay_out(tries[index].0))?;
            spent.add([set.scenes.len() as u64, set.cells(), 0]).map(|()| set)
        })?;
        let (mut whole, mut starts) = (SceneSet { links: group.links.clone(), ..SceneSet::default() }, Vec::new());
        for set in sets {
            starts.push(whole.scenes.len());
            whole.append(set);
        }
        if group.is_world {
            whole.link_by_names();
        }
        Ok((whole, starts))
    }

    /// The maps of `set`, and why any are refused, each with its position.
    fn judge(&self, mut set: SceneSet, side_by_side: bool) -> Result<(Proven, Vec<(usize, Error)>)> {
        let links = set.links_by_scene()?;
        set.promise_outside_maps();
        let SceneSet { scenes, warnings, game, hides_seed, .. } = set;
        let composer = Composer { seed: self.composer.seed.filter(|_| !hides_seed), ..self.composer };
        let compose = |(scene, links)| composer.compose(scene, links);
        let made: Vec<Composed> = match side_by_side {
            true => {
                scenes.into_par_iter().zip(links).map(compose).collect::<Vec<_>>().into_iter().collect::<Result<_>>()?
            }
            false => scenes.into_iter().zip(links).map(compose).collect::<Result<_>>()?,
        };
        let faults = validate::check(&made.iter().map(subject).collect::<Vec<_>>(), side_by_side, &self.retry.control)?;
        let (maps, of_maps): (Vec<TileMap>, Vec<_>) = made.into_iter().map(|made| (made.map, made.warnings)).unzip();

        let faulty: BTreeSet<&str> = faults.iter().map(|fault| &*fault.map).gather();
        let refusal = |(index, map): (usize, &TileMap)| match faults.is_empty() {
            true => self.checks.iter().find_map(|check| Some((index, failed(check, map, (check.test)(map).err()?)))),
            false => (faulty.contains(map.name())).then(|| (index, unplayable(&faults))),
        };
        let mut refusals: Vec<_> = maps.iter().enumerate().filter_map(refusal).collect();
        if refusals.is_empty() && !faults.is_empty() {
            refusals.push((0, unplayable(&faults)));
        }
        Ok((Proven { maps, warnings: [warnings, of_maps.concat()], game, hides_seed }, refusals))
    }
}

/// The maps, cells, and cells times layers so far.
struct Spent<'a> {
    limits: &'a Limits,
    amounts: [AtomicU64; 3],
}

impl<'a> Spent<'a> {
    fn new(limits: &'a Limits) -> Self {
        Self { limits, amounts: Default::default() }
    }

    fn add(&self, amounts: [u64; 3]) -> Result<()> {
        let Limits { maps, cells, layer_cells, .. } = *self.limits;
        let limits = [("maps", maps), ("cells", cells), ("cells times layers", layer_cells)];
        for ((spent, amount), (what, limit)) in self.amounts.iter().zip(amounts).zip(limits) {
            if spent.fetch_add(amount, Relaxed) + amount > limit {
                return Err(Error::limit(format!("the job is past the limit of {limit} {what}")));
            }
        }
        Ok(())
    }
}

pub(super) fn subject(Composed { map, promises, renamed, .. }: &Composed) -> Subject<'_> {
    let claims = Claims { pack: &map.pack, copies: &map.copies, markers: &map.marks, promises, renamed };
    Subject { name: &map.name, map: &map.document, claims: map.pack.has_sheet().then_some(claims) }
}

pub(super) fn failed(check: &Check, map: &TileMap, reason: String) -> Error {
    Error::custom(check.code, format!("\"{}\" failed a check: {reason}", map.name()))
}

pub(super) fn unplayable(faults: &[Fault]) -> Error {
    let first: Vec<String> = faults.iter().take(3).map(Fault::to_string).collect();
    Error::invalid(Code::Unplayable, first.join("; "))
        .with_hint("look at the layers and elements named, or give the map more room")
}
