//! Work that several jobs wait for, and that each of them may stop waiting for.

use std::sync::{Mutex, OnceLock, TryLockError};
use std::thread;
use std::time::Duration;

use crate::control::Control;
use crate::error::Result;

/// A value that is made once, by the first job that needs it. If that job is stopped, the next takes over.
#[derive(Debug)]
pub(crate) struct Once<T> {
    value: OnceLock<T>,
    making: Mutex<()>,
}

impl<T> Once<T> {
    pub fn new() -> Self {
        Self { value: OnceLock::new(), making: Mutex::new(()) }
    }

    pub fn get(&self) -> Option<&T> {
        self.value.get()
    }

    /// Fails only with a stop. `make` must not use rayon, whose waiting threads take on work that may lead back here.
    pub fn get_or_make(&self, control: &Control, make: impl FnOnce(&Control) -> T) -> Result<&T> {
        let _turn = loop {
            if let Some(value) = self.value.get() {
                return Ok(value);
            }
            match self.making.try_lock() {
                Ok(turn) => break turn,
                Err(TryLockError::Poisoned(turn)) => break turn.into_inner(),
                Err(TryLockError::WouldBlock) => control.check().map(|()| thread::sleep(Duration::from_micros(200)))?,
            }
        };
        if let Some(value) = self.value.get() {
            return Ok(value);
        }
        let control = control.latched();
        let value = make(&control);
        control.check().map(|()| self.value.get_or_init(|| value))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn a_stopped_job_neither_waits_nor_leaves_its_half_made_value() {
        let (once, going) = (Once::new(), Control::default());
        let stopped = Control { stop: Some(Arc::new(|| true)), progress: None };
        assert!(once.get_or_make(&stopped, |_| "half").is_err());
        let make = |_: &Control| {
            assert!(once.get_or_make(&stopped, |_| "half").is_err());
            "whole"
        };
        assert_eq!(once.get_or_make(&going, make), Ok(&"whole"));
    }
}
