//! How one job is run and written, apart from what its config says.

use std::sync::Arc;

use crate::control::Control;
use crate::grid::Rect;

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

/// What a job is to make of an endless world.
#[derive(Clone, Debug, Default)]
pub(crate) enum Part {
    /// A few chunks around the spawn.
    #[default]
    Usual,
    /// In chunks.
    Window(Rect),
    Map(String),
    /// The least that has this file. Other layouts make their whole job.
    #[cfg(feature = "server")]
    File(String),
}

/// How one job is run and written.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    /// None leaves a base map its own, and gives any other JSON.
    pub(crate) format: Option<Format>,
    pub(crate) preview: bool,
    pub(crate) strict: bool,
    pub(crate) part: Part,
    pub(crate) control: Control,
    /// For a config without a seed, where the standard library has no source of chance.
    pub(crate) spare_seed: Option<u64>,
}

impl Options {
    /// JSON maps, no pictures, and warnings that do not fail the job.
    pub fn new() -> Self {
        Self::default()
    }

    /// Writes maps in this format. Without it, a job with a `baseMap` keeps the format of that.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Adds `<map>.preview.png` for each map.
    pub fn preview(self, preview: bool) -> Self {
        Self { preview, ..self }
    }

    /// Makes every warning an error.
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Of an endless world, makes `columns` by `rows` chunks from the chunk `x`, `y` at their top left, and the interiors
    /// behind their doors. Without this, a job makes the nine around the spawn.
    pub fn chunks(self, x: i32, y: i32, columns: u32, rows: u32) -> Self {
        let length = |count: u32| count.min(i32::MAX as u32) as i32;
        Self { part: Part::Window(Rect::new(x, y, length(columns), length(rows))), ..self }
    }

    /// Of an endless world, makes only the map `name`: one chunk, or one interior with the other floors of its building.
    ///
    /// ```
    /// use tilewright::{Config, Generator, Options};
    ///
    /// let world = Config::preset("endless").with("seed", 42);
    /// let bundle = Generator::new().generate_with(&world, &Options::new().only_map("endless_3_-2"))?;
    /// assert!(bundle.map_names().eq(["endless_3_-2"]));
    /// # Ok::<(), tilewright::Error>(())
    /// ```
    pub fn only_map(self, name: impl Into<String>) -> Self {
        Self { part: Part::Map(name.into()), ..self }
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

/// Reads `X,Y,COLUMNS,ROWS`.
#[cfg(any(feature = "cli", feature = "server"))]
pub(crate) fn read_window(text: &str) -> Result<Rect, &'static str> {
    let numbers: Result<Vec<i32>, _> = text.split(',').map(|number| number.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[x, y, columns, rows]) if columns.min(rows) > 0 => Ok(Rect::new(x, y, columns, rows)),
        _ => Err("write it as X,Y,COLUMNS,ROWS in chunks, with at least one column and row, such as -2,-2,4,4"),
    }
}
