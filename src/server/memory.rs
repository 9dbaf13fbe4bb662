//! The last bound on a job's memory. The limits refuse what can be foreseen, and this stops what gets past them.
//!
//! The system tells only what the whole process holds, and only on Linux. So jobs that run together are judged together.

use std::fs;
use std::time::Duration;

use super::transfers::Transfers;

pub(super) const LOOK_EVERY: Duration = Duration::from_millis(10);
/// The program itself, and the buffers of its connections.
const BASE_BYTES: u64 = 64 << 20;

pub(super) struct MemoryWatch {
    allowance: Allowance,
    /// These have a bound of their own, and are no job's fault.
    transfers: [Transfers; 2],
}

#[derive(Clone, Copy)]
struct Allowance {
    job_bytes: u64,
    /// What the process may hold besides its transfers.
    total_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Excess {
    /// It ran alone, and so is known to be the cause.
    OfTheJob,
    OfAll,
}

impl MemoryWatch {
    pub fn new(job_bytes: u64, workers: usize, cache_bytes: u64, transfers: [Transfers; 2]) -> Self {
        let total_bytes = job_bytes.saturating_mul(workers as u64).saturating_add(cache_bytes);
        Self { allowance: Allowance { job_bytes, total_bytes: total_bytes.saturating_add(BASE_BYTES) }, transfers }
    }

    pub fn job_bytes(&self) -> u64 {
        self.allowance.job_bytes
    }

    /// Takes a look for one of `jobs` that have run together. `least` is the lowest that its looks have seen.
    pub fn excess(&self, least: &mut Option<u64>, jobs: usize) -> Option<Excess> {
        let moving = self.transfers.iter().map(Transfers::bytes).sum::<usize>() as u64;
        let now = resident_bytes()?.saturating_sub(moving);
        self.allowance.excess(*least.insert(least.unwrap_or(now).min(now)), now, jobs)
    }
}

impl Allowance {
    fn excess(self, before: u64, now: u64, jobs: usize) -> Option<Excess> {
        // A job takes a moment to notice a stop, and goes on growing until it has.
        let margin = self.job_bytes / 4;
        let growth = now - before;
        if growth.saturating_add(margin) > self.job_bytes.saturating_mul(jobs as u64) {
            return Some(if jobs == 1 { Excess::OfTheJob } else { Excess::OfAll });
        }
        // The allocator may keep what earlier jobs have freed. That alone must not stop every later job.
        (now.saturating_add(margin) > self.total_bytes && growth > margin / 8).then_some(Excess::OfAll)
    }
}

fn resident_bytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    line.trim().strip_suffix(" kB")?.parse::<u64>().ok().map(|kilobytes| kilobytes << 10)
}

#[cfg(test)]
mod tests {
    use super::Allowance;
    use super::Excess::{OfAll, OfTheJob};

    #[test]
    fn jobs_may_grow_by_their_share_but_not_past_the_whole() {
        let allowance = Allowance { job_bytes: 800, total_bytes: 2000 };
        for (before, most, jobs, excess) in
            [(100, 700, 1, OfTheJob), (100, 1500, 2, OfAll), (1500, 1800, 1, OfAll), (1900, 1925, 1, OfAll)]
        {
            assert_eq!([most, most + 1].map(|now| allowance.excess(before, now, jobs)), [None, Some(excess)]);
        }
    }
}
