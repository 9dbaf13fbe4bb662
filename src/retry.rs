//! The one retry loop. Whoever uses it says what to try next; it stops on request, and counts for the manifest.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::control::Control;
use crate::error::{Error, Result, Setback};

/// What succeeds in one round of ten then fails for about one seed in a million.
const MOST_ROUNDS: u64 = 128;
/// The cells of all rounds together, so that a large map that cannot be made is refused in seconds.
const MOST_CELLS: u64 = 1 << 24;

/// How often to start anew with other chances, if each round works on this many cells.
pub(crate) fn rounds_for(cells: u64) -> u32 {
    (MOST_CELLS / cells.max(1)).clamp(1, MOST_ROUNDS) as u32
}

/// Runs the tries of one job.
#[derive(Debug, Default)]
pub(crate) struct Retry {
    pub control: Control,
    repeats: AtomicU64,
}

impl Retry {
    pub fn new(control: &Control) -> Self {
        Self { control: control.clone(), repeats: AtomicU64::new(0) }
    }

    /// 1, and 1 more for each time that any part of the job was laid out anew.
    pub fn tries(&self) -> u64 {
        1 + self.repeats.load(Relaxed)
    }

    /// Calls `attempt` with `first`, and after each setback with the try that `next` gives. If that gives none, the
    /// error is the last setback.
    pub fn until_done<T: Copy, R>(
        &self,
        first: T,
        mut next: impl FnMut(T, Setback) -> Result<Option<T>>,
        mut attempt: impl FnMut(T) -> Result<R>,
    ) -> Result<R> {
        let mut current = first;
        loop {
            self.control.check()?;
            let error = match attempt(current) {
                Ok(done) => return Ok(done),
                Err(error) => error,
            };
            let following = error.setback().map_or(Ok(None), |setback| next(current, setback))?;
            current = following.ok_or(error)?;
            self.repeats.fetch_add(1, Relaxed);
        }
    }

    /// The result of the first of `tries` that has one.
    pub fn first_of<T: Copy, R>(
        &self,
        tries: impl IntoIterator<Item = T>,
        mut attempt: impl FnMut(T) -> Result<Option<R>>,
    ) -> Result<Option<R>> {
        let mut tries = tries.into_iter();
        let Some(first) = tries.next() else { return Ok(None) };
        let attempt = |current| attempt(current)?.ok_or_else(|| Error::no_room("nothing that was tried fits"));
        match self.until_done(first, |_, _| Ok(tries.next()), attempt) {
            Err(error) if error.setback().is_some() => Ok(None),
            outcome => outcome.map(Some),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setback_leads_to_the_next_try_and_is_counted() {
        let (retry, mut setbacks) = (Retry::default(), Vec::new());
        let next = |number: usize, setback| {
            setbacks.push(setback);
            Ok(Some(number + 1))
        };
        let outcomes = [Err(Error::no_room("full")), Err(Error::no_route("cut off")), Ok("done")];
        assert_eq!(retry.until_done(0, next, |number| outcomes[number].clone()), Ok("done"));
        assert_eq!((setbacks, retry.tries()), (vec![Setback::NoRoom, Setback::NoRoute], 3));
    }

    #[test]
    fn any_other_error_ends_the_tries_whatever_its_code() {
        let (retry, error) = (Retry::default(), Error::custom("map-too-small", "and no try will help"));
        assert_eq!(retry.first_of(0..5, |_| Err::<Option<()>, _>(error.clone())), Err(error));
        assert_eq!(retry.tries(), 1);
    }

    #[test]
    fn tries_can_run_out() {
        let retry = Retry::default();
        assert_eq!(retry.first_of(0..3, |number| Ok((number == 7).then_some(()))), Ok(None));
        assert_eq!(retry.first_of(5..9, |number| Ok((number == 7).then_some(number))), Ok(Some(7)));
    }
}
