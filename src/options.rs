//! How one job is run and written, apart from what its config says.

use std::sync::Arc;

use crate::control::Control;

/// The file format of maps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Tiled JSON, which Tiled, Phaser and Reldens read.
    #[default]
    Json,
    /// Tiled XML.
    Tmx,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Tmx => "tmx",
        }
    }
}

/// How one job is run and written.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) format: Format,
    pub(crate) preview: bool,
    pub(crate) strict: bool,
    pub(crate) control: Control,
}

impl Options {
    /// JSON maps, no pictures, and warnings that do not fail the job.
    pub fn new() -> Self {
        Self::default()
    }

    /// Writes maps in this format.
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Adds `<map>.preview.png` for each map.
    pub fn preview(self, preview: bool) -> Self {
        Self { preview, ..self }
    }

    /// Makes every warning an error.
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Ends the job with [`ErrorKind::Stopped`](crate::ErrorKind::Stopped) soon after `stop` first returns true.
    pub fn stop_when(mut self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.control.stop = Some(Arc::new(stop));
        self
    }

    /// Tells `progress`, from any thread, how many of how many steps are done.
    pub fn on_progress(mut self, progress: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        self.control.progress = Some(Arc::new(progress));
        self
    }
}
