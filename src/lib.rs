//! Tilewright turns a JSON config, a seed and art drawn in Tiled into finished, playable Tiled maps.
//!
//! ```
//! use tilewright::{Config, Generator};
//!
//! let bundle = Generator::new().generate(&Config::preset("town").with("seed", 42))?;
//!
//! let map: serde_json::Value = serde_json::from_slice(&bundle.first_map()?)?;
//! assert_eq!(map["layers"][0]["name"], "ground");
//! let sheet = bundle.file(map["tilesets"][0]["image"].as_str().unwrap())?;
//! assert!(sheet.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A job gives maps that have passed the validators, or an [`Error`] that says what is wrong, where, and what to try.
//! Config, seed and art decide every byte. Whatever was skipped or guessed is among [`Bundle::warnings`].
//!
//! | To | Use |
//! |---|---|
//! | Say what to generate | [`Config`]: a JSON file, or one of the [`presets()`] with keys of your own |
//! | Generate | [`Generator`], with [`Options`] for one job and [`Limits`] for all |
//! | Use your own art | [`Folder`], [`Memory`] or other [`Assets`]; a [`Learner`] makes it from finished maps, and [`init()`] copies a preset's |
//! | Write the result, or read it as typed data | [`Bundle`]; [`map`] and [`grid`] |
//! | Replace a stage, or add a layout or a check | [`extend`] |
//! | Check, draw or change a finished map | [`Validator`], [`render()`], [`edit`] |
//! | Play the two board games move by move | [`games`] |
//!
//! # Features
//!
//! The default features `cli` and `server` build the command and its HTTP service, and add nothing to the library.
//! To do without their dependencies, set `default-features = false`.

mod assets;
mod base;
mod bundle;
#[cfg(feature = "cli")]
mod cli;
mod compose;
mod config;
mod control;
mod conventions;
#[cfg(test)]
mod derived;
pub mod edit;
mod error;
pub mod extend;
mod floorplan;
mod format;
pub mod games;
mod gather;
mod generator;
pub mod grid;
mod init;
#[cfg(feature = "javascript")]
mod javascript;
mod layouts;
mod learn;
mod limits;
pub mod map;
mod noise;
mod once;
mod options;
mod order_by;
mod output;
mod pack;
mod paint;
mod placing;
mod promises;
mod random;
mod render;
mod replace;
mod retry;
mod scene;
#[cfg(feature = "server")]
mod server;
mod stages;
mod tiling;
mod validate;

pub use assets::{Assets, Folder, Memory};
pub use bundle::Bundle;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command;
pub use config::Config;
pub use error::{Error, ErrorKind, Result, Warning};
pub use generator::Generator;
pub use init::{init, presets};
pub use learn::{Learned, Learner};
pub use limits::Limits;
pub use options::{Format, Options};
pub use render::render;
pub use validate::{Fault, Report, Validator};

/// Goes up whenever a release gives an old config and seed a different map. Every map and manifest states it.
pub const REVISION: u32 = 2;
