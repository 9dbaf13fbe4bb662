//! `tilewright init`.

use std::path::PathBuf;

use super::console::{self, counted};
use crate::error::Result;
use crate::init::init;

#[derive(clap::Args)]
pub(super) struct InitFlags {
    /// The folder to copy into. It is made if need be, and no file in it is replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The built-in config to copy: world, village, wilds, endless, crypt, house, town, island, dungeon, caves, maze, word-board or battle-grid
    #[arg(long, value_name = "NAME", default_value = "town")]
    preset: String,
}

pub(super) fn run(InitFlags { folder, preset }: &InitFlags) -> Result<()> {
    let files = init(folder, preset)?;
    console::say(format_args!("Wrote {} in {}. Next:", counted(files.len(), "file"), folder.display()));
    files.iter().take(1).for_each(|config| {
        console::say(format_args!("  tilewright generate {} --preview", config.display()));
    });
    Ok(())
}
