//! How the caller of a job stops it and hears of its progress.

use std::fmt;
use std::sync::Arc;

use crate::error::{Code, Error, ErrorKind, Result};

/// The caller's hooks into a running job. Long loops call [`Control::check`] every few milliseconds of work.
#[derive(Clone, Default)]
pub(crate) struct Control {
    pub stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    pub progress: Option<Arc<dyn Fn(usize, usize) + Send + Sync>>,
}

impl Control {
    pub fn check(&self) -> Result<()> {
        match &self.stop {
            Some(stop) if stop() => Err(Error::new(ErrorKind::Stopped, Code::Stopped, "the job was stopped")),
            _ => Ok(()),
        }
    }

    pub fn report(&self, done: usize, total: usize) {
        if let Some(progress) = &self.progress {
            progress(done, total);
        }
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control").finish_non_exhaustive()
    }
}
