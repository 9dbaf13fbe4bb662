//! The command line. Each subcommand translates its arguments to library calls, and the results to text.

mod config_file;
mod console;
mod edit;
mod generate;
#[cfg(feature = "server")]
mod health;
mod init;
mod inputs;
mod learn;
mod render;
#[cfg(feature = "server")]
mod serve;
mod tiled;
mod validate;

use std::process::ExitCode;

use clap::Parser;

use crate::error::{ErrorKind, Result};

/// What a shell reports for a program that was ended with Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Generates finished, playable Tiled maps from a config, a seed and your own art.
#[derive(Parser)]
#[command(name = "tilewright", version, after_help = "Exit status: 0 done, 1 refused or invalid, 2 wrong usage.")]
enum Command {
    /// Generate maps from a config or a preset
    Generate(generate::GenerateFlags),
    /// Serve maps over HTTP, with a playground
    #[cfg(feature = "server")]
    Serve(crate::server::ServeFlags),
    /// Check that maps are whole and playable
    Validate(validate::ValidateFlags),
    /// Draw any Tiled map as a PNG picture
    Render(render::Arguments),
    /// List, move, delete, merge or shrink what is on a finished map
    Edit(edit::Arguments),
    /// Make art and a config from finished maps, for more maps like them
    Learn(learn::LearnFlags),
    /// Copy a preset and its art into a folder, to change them
    Init(init::InitFlags),
    /// Install the extension that brings Tilewright into Tiled
    Tiled(tiled::TiledFlags),
    /// Ask a running service whether it is well
    #[cfg(feature = "server")]
    Health(health::HealthFlags),
}

impl Command {
    fn run(self) -> Result<ExitCode> {
        match self {
            Self::Generate(arguments) => generate::run(&arguments).map(|()| ExitCode::SUCCESS),
            #[cfg(feature = "server")]
            Self::Serve(settings) => serve::run(&settings).map(|()| ExitCode::SUCCESS),
            Self::Validate(arguments) => validate::run(&arguments),
            Self::Render(arguments) => render::run(&arguments).map(|()| ExitCode::SUCCESS),
            Self::Learn(arguments) => learn::run(&arguments).map(|()| ExitCode::SUCCESS),
            Self::Init(arguments) => init::run(&arguments).map(|()| ExitCode::SUCCESS),
            Self::Tiled(arguments) => tiled::run(&arguments).map(|()| ExitCode::SUCCESS),
            #[cfg(feature = "server")]
            Self::Health(arguments) => health::run(&arguments).map(|()| ExitCode::SUCCESS),
            Self::Edit(arguments) => edit::run(&arguments).map(|()| ExitCode::SUCCESS),
        }
    }
}

/// Runs the command that the arguments of this process name.
pub fn run_command() -> ExitCode {
    Command::parse().run().unwrap_or_else(|error| {
        console::error(&error);
        if error.kind() == ErrorKind::Stopped { ExitCode::from(INTERRUPTED) } else { ExitCode::FAILURE }
    })
}
