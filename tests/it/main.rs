//! Tests through the public face and the command. They form one program, so that they link once.
#![allow(clippy::unwrap_used)]

mod architecture;
mod base_maps;
mod dungeon;
#[cfg(feature = "cli")]
mod edit_command;
mod endless;
mod entities;
mod extending;
mod games;
#[cfg(feature = "cli")]
mod generate_command;
mod golden;
mod graphs;
#[cfg(feature = "cli")]
mod init_command;
mod learning;
mod outdoors;
mod overworld;
mod own_art;
#[cfg(feature = "cli")]
mod program;
mod reading;
mod release;
#[cfg(feature = "cli")]
mod render_command;
#[cfg(feature = "server")]
mod service;
#[cfg(feature = "cli")]
mod shared_folder;
#[cfg(feature = "cli")]
mod tiled_command;
mod tiled_files;
mod typed_maps;
#[cfg(feature = "cli")]
mod validate_command;
mod worlds;
