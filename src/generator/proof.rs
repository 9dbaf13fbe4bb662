//! Composes and validates worlds, and lays one out anew if it has a fault.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use crate::config::Target;
use crate::control::Control;
use crate::error::{Code, Error, Result};
use crate::limits::Limits;
use crate::pipeline::{Composed, MapLayersComposer};
use crate::random::Seed;
use crate::validate::{self, Claims, Fault, Subject};
use crate::world::{Plan, Promises, World};

/// A fault that comes of bad luck is rare, so one that stays for this many attempts comes of the config or the art.
const ATTEMPTS: u32 = 6;

/// A world whose maps have no fault.
pub(super) struct Proven {
    pub maps: Vec<Composed>,
    /// Its plans have moved into `maps`.
    pub world: World,
}

/// Proves the worlds of one job, and keeps the job within its limits.
pub(super) struct Prover<'a> {
    target: Target,
    seed: Seed,
    limits: &'a Limits,
    control: &'a Control,
    worlds: usize,
    done: AtomicUsize,
    /// The maps, cells, and cells times layers of the worlds so far.
    spent: [AtomicU64; 3],
}

impl<'a> Prover<'a> {
    pub fn new(target: Target, seed: Seed, worlds: usize, limits: &'a Limits, control: &'a Control) -> Self {
        Self { target, seed, limits, control, worlds, done: AtomicUsize::new(0), spent: Default::default() }
    }

    /// The first world without a fault that `lay_out` gives for the attempts 0, 1, and so on.
    pub fn prove(&self, lay_out: impl Fn(u32) -> Result<World>) -> Result<Proven> {
        let mut faults = Vec::new();
        for attempt in 0..ATTEMPTS {
            self.charge([0; 3])?;
            let mut world = lay_out(attempt)?;
            let composer = MapLayersComposer {
                target: self.target,
                seed: (!world.hides_seed).then_some(self.seed),
                limits: self.limits,
            };
            let compose = |plan| self.control.check().and_then(|()| composer.compose(plan));
            let mut maps: Vec<Composed> = world.plans.drain(..).map(compose).collect::<Result<_>>()?;
            faults = validate::check(&maps.iter().map(subject).collect::<Vec<_>>());
            if faults.is_empty() {
                let sum = |of: fn(&Composed) -> usize| maps.iter().map(|map| of(map) as u64).sum();
                self.charge([
                    sum(|_| 1),
                    sum(|made| made.map.size.area()),
                    sum(|made| made.map.size.area() * made.map.layers.len()),
                ])?;
                self.control.report(self.done.fetch_add(1, Relaxed) + 1, self.worlds);
                // The promises have served, and letting go of them here spreads that work over the threads.
                for promises in maps.iter_mut().map(|made| &mut made.plan.promises) {
                    *promises =
                        Promises { outside_maps: std::mem::take(&mut promises.outside_maps), ..Promises::default() };
                }
                return Ok(Proven { maps, world });
            }
        }
        Err(unplayable(&faults))
    }

    /// The plans that `lay_out` gives, unless they and those admitted before are past the limits.
    pub fn admit(&self, lay_out: impl FnOnce() -> Result<Vec<Plan>>) -> Result<Vec<Plan>> {
        let plans = self.charge([0; 3]).and_then(|()| lay_out())?;
        self.charge([plans.len() as u64, plans.iter().map(|plan| plan.size.area() as u64).sum(), 0]).map(|()| plans)
    }

    fn charge(&self, amounts: [u64; 3]) -> Result<()> {
        let limits =
            [("maps", self.limits.maps), ("cells", self.limits.cells), ("cells times layers", self.limits.layer_cells)];
        for ((spent, amount), (what, limit)) in self.spent.iter().zip(amounts).zip(limits) {
            if spent.fetch_add(amount, Relaxed) + amount > limit {
                return Err(Error::limit(format!("the job is past the limit of {limit} {what}")));
            }
        }
        Ok(())
    }
}

fn subject(composed: &Composed) -> Subject<'_> {
    let Composed { plan, map, renamed, .. } = composed;
    let claims =
        Claims { pack: &plan.pack, copies: &plan.copies, markers: &plan.markers, promises: &plan.promises, renamed };
    Subject { name: &plan.name, map, claims: Some(claims) }
}

fn unplayable(faults: &[Fault]) -> Error {
    let first: Vec<String> = faults.iter().take(3).map(Fault::to_string).collect();
    Error::invalid(
        Code::Unplayable,
        format!("none of {ATTEMPTS} attempts gave a playable map; the last had: {}", first.join("; ")),
    )
    .with_hint("look at the layers and elements named, or give the map more room")
}
