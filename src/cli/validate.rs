//! `tilewright validate`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::config_file::ConfigFile;
use super::console;
use crate::assets::Folder;
use crate::error::Result;
use crate::validate::Validator;

#[derive(clap::Args)]
pub(super) struct ValidateFlags {
    /// Map files, or folders of maps
    #[arg(value_name = "MAP_OR_DIR", required = true)]
    paths: Vec<PathBuf>,
    /// Also hold the maps to this config: its copies, clearances, anchors and frame
    #[arg(long, value_name = "CONFIG")]
    config: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &ValidateFlags) -> Result<ExitCode> {
    let mut validator = Validator::new();
    if let Some(path) = &arguments.config {
        let file = ConfigFile::read(path)?;
        let assets = Folder::new(file.assets_folder());
        validator = validator.config(file.config, assets);
    }
    let report = validator.check_paths(&arguments.paths)?;
    if arguments.json {
        console::json(&report);
    } else {
        report.to_string().lines().for_each(console::say);
    }
    Ok(if report.valid { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
