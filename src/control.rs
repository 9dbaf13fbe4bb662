//! How the caller of a job stops it and hears of its progress.

use std::fmt;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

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

    /// One that stays stopped once it was. Work that may swallow an error or wrap it can then ask again at its end.
    pub fn latched(&self) -> Self {
        let latch = |stop: Arc<dyn Fn() -> bool + Send + Sync>| -> Arc<dyn Fn() -> bool + Send + Sync> {
            let has_stopped = AtomicBool::new(false);
            Arc::new(move || {
                let stops = has_stopped.load(Ordering::Relaxed) || stop();
                has_stopped.fetch_or(stops, Ordering::Relaxed);
                stops
            })
        };
        Self { stop: self.stop.clone().map(latch), progress: self.progress.clone() }
    }

    /// `source`, for a decoder that knows nothing of stopping: after a stop it fails.
    pub fn watch<R: Read>(&self, source: R) -> BufReader<Watched<'_, R>> {
        BufReader::with_capacity(READ_BYTES, Watched { stream: source, control: self })
    }

    /// The same for an encoder's `sink`.
    pub fn watch_writes<W: Write>(&self, sink: W) -> Watched<'_, W> {
        Watched { stream: sink, control: self }
    }

    pub fn report(&self, done: usize, total: usize) {
        if let Some(progress) = &self.progress {
            progress(done, total);
        }
    }
}

/// Few, because a compressed byte can stand for thousands.
const READ_BYTES: usize = 4096;
const WRITTEN_BYTES: usize = 1 << 18;

pub(crate) struct Watched<'a, S> {
    stream: S,
    control: &'a Control,
}

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.control.check().map_err(io::Error::other)?;
        let length = buffer.len().min(READ_BYTES);
        self.stream.read(&mut buffer[..length])
    }
}

impl<W: Write> Write for Watched<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.control.check().map_err(io::Error::other)?;
        self.stream.write(&bytes[..bytes.len().min(WRITTEN_BYTES)])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

impl<R: Seek> Seek for Watched<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.stream.seek(to)
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control").finish_non_exhaustive()
    }
}
