//! Tests through the public face and the command. They form one program, so that they link once.
#![allow(clippy::unwrap_used)]

mod dungeon;
#[cfg(feature = "cli")]
mod edit_command;
mod games;
mod own_art;
#[cfg(feature = "cli")]
mod generate_command;
#[cfg(feature = "cli")]
mod init_command;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod render_command;
#[cfg(feature = "server")]
mod service;
#[cfg(feature = "cli")]
mod validate_command;
