//! Starts a user's project from a built-in preset.

mod needs;

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::assets::{BuiltIn, path};
use crate::config::{self, Config};
use crate::error::{Code, Error, Result};

const SCHEMA_FILE: &str = "config.schema.json";

/// The names of the built-in presets, in name order.
pub fn presets() -> Vec<&'static str> {
    BuiltIn::presets()
}

/// Copies a built-in preset into `folder` as `<preset>.json`, with the art that it needs and the config's schema.
///
/// Returns the files that it wrote, the config first. If the config exists already, or another with other bytes, it
/// writes none.
pub fn init(folder: impl AsRef<Path>, preset: &str) -> Result<Vec<PathBuf>> {
    let mut keys = Value::Object(config::built_in_preset(preset)?);
    let mut named = Vec::new();
    localise(&mut keys, &mut named);
    let mut files: Vec<(String, Cow<'_, [u8]>)> = vec![
        (format!("{preset}.json"), config_text(preset, keys)?.into_bytes().into()),
        (SCHEMA_FILE.to_owned(), format!("{:#}\n", config::schema()).into_bytes().into()),
    ];
    files.extend(needs::closure(named)?.into_iter().map(|(file, bytes)| (file, bytes.into())));
    // Presets share the schema and some art, so one can be copied beside another.
    let config = files[0].0.clone();
    files.retain(|(file, bytes)| *file == config || !is_file_with(&folder.as_ref().join(file), bytes));
    let paths: Vec<PathBuf> = files.iter().map(|(file, _)| folder.as_ref().join(file)).collect();

    if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err(Error::invalid(Code::FileExists, "this file exists already, so nothing was written")
            .in_file(taken.display().to_string())
            .with_hint("choose a new folder"));
    }
    let mut made = Vec::new();
    for (path, (_, bytes)) in paths.iter().zip(&files) {
        if let Err(cause) = write_new(path, bytes, &mut made) {
            made.iter().rev().for_each(|path| drop(fs::remove_file(path).or_else(|_| fs::remove_dir(path))));
            return Err(Error::unwritable(path, cause).with_hint("choose another folder"));
        }
    }
    Ok(paths)
}

fn is_file_with(file: &Path, bytes: &[u8]) -> bool {
    let is_as_long = file.symlink_metadata().is_ok_and(|own| own.is_file() && own.len() == bytes.len() as u64);
    is_as_long && fs::read(file).is_ok_and(|own| own == bytes)
}

/// Turns the names of built-in files into those of their copies, and notes the former.
fn localise(value: &mut Value, named: &mut Vec<String>) {
    match value {
        Value::String(text) if text.starts_with(path::BUILT_IN) => {
            named.push(text.clone());
            text.drain(..path::BUILT_IN.len());
        }
        Value::Array(items) => items.iter_mut().for_each(|item| localise(item, named)),
        Value::Object(keys) => keys.values_mut().for_each(|member| localise(member, named)),
        _ => {}
    }
}

/// The preset's own text, whose order of keys was chosen for reading, unless it does not stand alone.
fn config_text(preset: &str, mut keys: Value) -> Result<String> {
    let own = String::from_utf8_lossy(BuiltIn::file(&format!("{preset}.json")).unwrap_or_default());
    let config = Config::from_json(own.as_bytes())?;
    let text = if config.get("preset").is_none() && config.get("layout").is_some() {
        own.into_owned()
    } else {
        if let Some(keys) = keys.as_object_mut() {
            keys.remove("preset");
            // Without either key, the target would be Reldens.
            keys.entry("layout").or_insert("overworld".into());
        }
        format!("{keys:#}\n")
    };
    Ok(text.replacen('{', &format!("{{\n  \"$schema\": \"{SCHEMA_FILE}\","), 1))
}

/// Adds to `made` each folder and file that it creates.
fn write_new(path: &Path, bytes: &[u8], made: &mut Vec<PathBuf>) -> io::Result<()> {
    let missing: Vec<_> = path.ancestors().skip(1).take_while(|folder| *folder != "" && !folder.exists()).collect();
    for folder in missing.into_iter().rev().filter(|folder| !folder.exists()) {
        fs::create_dir(folder)?;
        made.push(folder.to_owned());
    }
    let mut file = File::create_new(path)?;
    made.push(path.to_owned());
    file.write_all(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_existing_file_stops_all_writing() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(SCHEMA_FILE), "mine").unwrap();
        assert_eq!(init(&folder, "town").unwrap_err().code(), "file-exists");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(fs::read(folder.path().join(SCHEMA_FILE)).unwrap(), b"mine");
    }

    #[test]
    fn one_preset_can_be_copied_beside_another() {
        let folder = tempfile::tempdir().unwrap();
        init(&folder, "caves").unwrap();
        assert!(init(&folder, "maze").unwrap().iter().all(|file| !file.ends_with(SCHEMA_FILE)));
        assert_eq!(init(&folder, "maze").unwrap_err().code(), "file-exists");
    }

    #[test]
    fn an_unknown_preset_makes_no_folder() {
        let folder = tempfile::tempdir().unwrap();
        let error = init(folder.path().join("game"), "twon").unwrap_err();
        assert!(error.hint().unwrap().starts_with("the nearest is \"town\""), "{error}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}
