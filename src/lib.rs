//! Tilewright turns a JSON config, a seed and art drawn in Tiled into finished, playable Tiled maps.
#![allow(dead_code, unused_imports, clippy::todo)]

mod assets;
mod bundle;
#[cfg(feature = "cli")]
mod cli;
mod config;
mod control;
mod conventions;
pub mod edit;
mod error;
mod format;
pub mod games;
mod generator;
mod grid;
mod init;
mod layouts;
mod limits;
mod noise;
mod options;
mod pack;
mod pipeline;
mod random;
mod render;
mod replace;
#[cfg(feature = "server")]
mod server;
mod validate;
mod world;

pub use assets::{Assets, Folder, Memory};
pub use bundle::Bundle;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command;
pub use config::Config;
pub use error::{Error, ErrorKind, Result, Warning};
pub use generator::Generator;
pub use init::{init, presets};
pub use limits::Limits;
pub use options::{Format, Options};
pub use render::render;
pub use validate::{Fault, Report, Validator};

/// Goes up whenever a release gives an old config and seed a different map. Every map and manifest states it.
pub const REVISION: u32 = 1;
