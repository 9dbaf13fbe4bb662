//! `tilewright render`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::console;
use super::inputs::Inputs;
use crate::assets::Files;
use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::render::render_with_warnings;
use crate::replace::{folder_of, replace_file};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Any orthogonal Tiled map, as JSON or TMX
    map: String,
    /// The PNG file to write
    #[arg(short, long, value_name = "PICTURE.png")]
    out: PathBuf,
    /// Scale the picture down if a side would be longer than this
    #[arg(long, value_name = "PIXELS", default_value_t = 4096, value_parser = clap::value_parser!(u32).range(1..))]
    max_side: u32,
}

pub(super) fn run(Arguments { map, out, max_side }: &Arguments) -> Result<()> {
    let inputs = Inputs::default();
    let files = Files { assets: &inputs.folder(Path::new(".")), limits: &Limits::default() };
    let (png, warnings) = render_with_warnings(files, map, *max_side)?;
    warnings.iter().for_each(|warning| console::warning(warning, None));
    inputs.protect_from([out.clone()])?;
    fs::create_dir_all(folder_of(out))
        .and_then(|()| replace_file(out, |draft| draft.write_all(&png)))
        .map_err(|cause| Error::unwritable(out, cause))?;
    console::say(format_args!("Wrote {}", out.display()));
    Ok(())
}
