//! `tilewright tiled`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use include_dir::{Dir, include_dir};
use serde_json::json;

use super::console;
use crate::error::{Code, Error, Result};
use crate::init::presets;
use crate::replace::{folder_of, replace_file};

static EXTENSION: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/tiled");

/// The file that tells the extension of this program, and us that a folder is the extension's.
const INSTALLED: &str = "lib/installed.mjs";

#[derive(clap::Args)]
pub(super) struct TiledFlags {
    #[command(subcommand)]
    action: Action,
    /// Tiled's folder of extensions, or that of a project [default: where Tiled keeps yours]
    #[arg(long, value_name = "DIR", global = true)]
    extensions: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Install the extension, or bring it up to date
    Install,
    /// Remove the extension
    Uninstall,
}

pub(super) fn run(flags: &TiledFlags) -> Result<()> {
    let folder = flags.extensions.clone().map_or_else(usual_folder, Ok)?.join("tilewright");
    let is_ours = folder.join(INSTALLED).is_file();
    if !is_ours && fs::read_dir(&folder).is_ok_and(|mut entries| entries.next().is_some()) {
        let error = Error::invalid(Code::FileExists, "this folder holds something else than Tilewright's extension");
        return Err(error.in_file(folder.display().to_string()).with_hint("move it away"));
    }
    match flags.action {
        Action::Install => {
            install(&folder)?;
            console::say(format_args!(
                "Installed in {}. Start Tiled, and see File > New and the menu Map.",
                folder.display()
            ));
        }
        Action::Uninstall if is_ours => {
            uninstall(&folder)?;
            console::say(format_args!("Removed the extension from {}", folder.display()));
        }
        Action::Uninstall => console::say(format_args!("There is no extension in {}", folder.display())),
    }
    Ok(())
}

/// The path and the bytes of each. That which Tiled runs comes last, since it reloads whenever one changes.
fn scripts() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    let files = EXTENSION.dirs().flat_map(Dir::files).chain(EXTENSION.files());
    files.map(|file| (file.path(), file.contents())).filter(|own| own.0.extension() == Some("mjs".as_ref()))
}

fn install(folder: &Path) -> Result<()> {
    // Tiled is seldom started from a shell, and so lacks its PATH.
    let program = env::current_exe().map_or(json!("tilewright"), |own| json!(own.to_string_lossy()));
    let installed = format!("export const PROGRAM = {program};\nexport const PRESETS = {};\n", json!(presets()));
    let write = |name: &Path, bytes: &[u8]| {
        let file = folder.join(name);
        fs::create_dir_all(folder_of(&file))
            .and_then(|()| replace_file(&file, |draft| draft.write_all(bytes)))
            .map_err(|cause| Error::unwritable(&file, cause))
    };
    write(Path::new(INSTALLED), installed.as_bytes())?;
    scripts().filter(|own| own.0 != INSTALLED).try_for_each(|(name, bytes)| write(name, bytes))
}

/// Files that the user has added stay, and so do their folders.
fn uninstall(folder: &Path) -> Result<()> {
    for file in scripts().map(|own| folder.join(own.0)).filter(|file| file.exists()) {
        fs::remove_file(&file).map_err(|cause| Error::unwritable(&file, cause))?;
    }
    [&folder.join("lib"), folder].into_iter().for_each(|own| drop(fs::remove_dir(own)));
    Ok(())
}

fn usual_folder() -> Result<PathBuf> {
    let set = |name: &str| env::var_os(name).map(PathBuf::from).filter(|folder| folder.is_absolute());
    let settings = match env::consts::OS {
        "windows" => set("LOCALAPPDATA").map(|own| own.join("Tiled")),
        "macos" => env::home_dir().map(|own| own.join("Library/Preferences/Tiled")),
        _ => set("XDG_CONFIG_HOME").or_else(|| Some(env::home_dir()?.join(".config"))).map(|own| own.join("tiled")),
    };
    settings.map(|own| own.join("extensions")).ok_or_else(|| {
        Error::invalid(Code::BadPath, "your home folder is not known")
            .with_hint("give --extensions with the folder that Tiled shows under Preferences > Plugins")
    })
}
