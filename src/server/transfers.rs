//! Bounds the memory of the bodies that are on their way, in one direction.
//!
//! A client decides how long a transfer takes. So a transfer holds no place among the jobs, and when memory is short,
//! one that has stalled loses its bytes to one that has not.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use actix_web::http::StatusCode;

use super::problem::{Answer, Refusal};
use crate::error::Code;
use crate::order_by::OrderBy;

/// Bodies move in pieces of this size. One piece is no more than the buffers of its connection, and is always let in.
pub(super) const PIECE_BYTES: usize = 128 << 10;
/// A transfer that has not moved a piece for this long has stalled.
pub(super) const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(super) struct Transfers(Arc<Mutex<Pool>>);

struct Pool {
    most_bytes: usize,
    patience: Duration,
    bytes: usize,
    next_id: u64,
    accounts: BTreeMap<u64, Account>,
}

struct Account {
    bytes: usize,
    last_moved: Instant,
    /// Frees the transfer's bytes. None once it no longer waits for its client.
    evict: Option<Box<dyn FnOnce() + Send>>,
}

/// One transfer's part of the memory, given back when this is dropped.
pub(super) struct Share {
    transfers: Transfers,
    id: u64,
}

impl Transfers {
    pub fn new(most_bytes: usize, patience: Duration) -> Self {
        Self(Arc::new(Mutex::new(Pool { most_bytes, patience, bytes: 0, next_id: 0, accounts: BTreeMap::new() })))
    }

    pub fn begin(&self, evict: impl FnOnce() + Send + 'static) -> Share {
        let mut pool = self.pool();
        let id = pool.next_id;
        pool.next_id += 1;
        pool.accounts.insert(id, Account { bytes: 0, last_moved: Instant::now(), evict: Some(Box::new(evict)) });
        Share { transfers: self.clone(), id }
    }

    pub fn count(&self) -> usize {
        self.pool().accounts.len()
    }

    pub fn bytes(&self) -> usize {
        self.pool().bytes
    }

    fn pool(&self) -> MutexGuard<'_, Pool> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Pool {
    fn close(&mut self, id: u64) -> Option<Account> {
        self.accounts.remove(&id).inspect(|account| self.bytes -= account.bytes)
    }

    /// The stalled transfers that must go for `id` to hold `bytes`, the longest stalled first. None if too few have.
    fn room_for(&self, id: u64, bytes: usize) -> Option<Vec<u64>> {
        let others = self.bytes - self.accounts.get(&id)?.bytes;
        // A body that is larger than the whole memory may still travel alone.
        let mut excess = others.saturating_sub(self.most_bytes.saturating_sub(bytes));
        if excess == 0 {
            return Some(Vec::new());
        }
        let can_go = |account: &Account| account.evict.is_some() && account.last_moved.elapsed() >= self.patience;
        let others = self.accounts.iter().filter(|&(&other, account)| other != id && account.bytes > 0);
        let mut stalled: Vec<_> = others.filter(|(_, account)| can_go(account)).collect();
        stalled.order_by(|(_, account)| account.last_moved);
        let mut going = Vec::new();
        for (&other, account) in stalled {
            going.push(other);
            excess = excess.saturating_sub(account.bytes);
            if excess == 0 {
                return Some(going);
            }
        }
        None
    }
}

impl Share {
    /// Makes this share `bytes` in all.
    pub fn hold(&self, bytes: usize) -> Answer<()> {
        if bytes <= PIECE_BYTES {
            return Ok(());
        }
        let mut pool = self.transfers.pool();
        let going = pool.room_for(self.id, bytes).ok_or_else(|| {
            Refusal::new(StatusCode::SERVICE_UNAVAILABLE, Code::Busy, "too many large bodies are on their way")
                .with_hint("try again after the time in Retry-After")
        })?;
        let evicted: Vec<_> = going.into_iter().filter_map(|id| pool.close(id)?.evict).collect();
        let before = pool.accounts.get_mut(&self.id).map_or(bytes, |own| std::mem::replace(&mut own.bytes, bytes));
        pool.bytes = pool.bytes - before + bytes;
        drop(pool);
        evicted.into_iter().for_each(|evict| evict());
        Ok(())
    }

    /// Notes that another piece has moved.
    pub fn moved(&self) {
        self.transfers.pool().accounts.entry(self.id).and_modify(|own| own.last_moved = Instant::now());
    }

    /// From now on the bytes wait for the service and not for the client, so they cannot be evicted.
    pub fn settle(&self) {
        self.transfers.pool().accounts.entry(self.id).and_modify(|own| own.evict = None);
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.transfers.pool().close(self.id);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    const MIB: usize = 1 << 20;

    #[test]
    fn transfers_that_move_keep_their_bytes_and_the_newcomer_is_refused() {
        let transfers = Transfers::new(3 * MIB, Duration::MAX);
        let [first, second] = [(); 2].map(|()| transfers.begin(|| panic!("it has not stalled")));
        first.hold(2 * MIB).unwrap();
        assert_eq!(second.hold(2 * MIB).unwrap_err().code(), "busy");
        second.hold(MIB).unwrap();
        transfers.begin(|| ()).hold(PIECE_BYTES).unwrap();
        assert_eq!((transfers.count(), transfers.bytes()), (2, 3 * MIB));
        drop(first);
        second.hold(9 * MIB).unwrap();
        drop(second);
        assert_eq!((transfers.count(), transfers.bytes()), (0, 0));
    }

    #[test]
    fn the_longest_stalled_go_first_and_no_more_than_need_to() {
        let (transfers, (evictions, evicted)) = (Transfers::new(4 * MIB, Duration::ZERO), mpsc::channel());
        let shares = [0, 1, 2, 3].map(|number| {
            let evictions = evictions.clone();
            let share = transfers.begin(move || evictions.send(number).unwrap());
            share.hold(MIB).unwrap();
            share
        });
        shares[0].settle();
        std::thread::sleep(Duration::from_millis(2));
        shares[1].moved();
        let newcomer = transfers.begin(|| ());
        assert!(newcomer.hold(4 * MIB).is_err(), "the settled one stays, so evicting the others would not help");
        newcomer.hold(2 * MIB).unwrap();
        assert_eq!((evicted.try_iter().collect(), transfers.bytes()), (vec![2, 3], 4 * MIB));
        assert!(shares[2].hold(2 * MIB).is_err());
    }
}
