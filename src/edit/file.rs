//! Replaces a map's file in one step.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::layers::leaves_mut;
use crate::assets::path;
use crate::error::{Error, Result};
use crate::format::{ImageRef, LayerContent, Map, Properties, Value, write_json, write_tmx};
use crate::options::Format;
use crate::replace::{folder_of, replace_file};

/// The format that the extension of `file` stands for.
pub(super) fn format_of(file: &Path) -> Option<Format> {
    match file.extension()?.to_ascii_lowercase().to_str()? {
        "tmx" | "xml" => Some(Format::Tmx),
        "json" | "tmj" => Some(Format::Json),
        _ => None,
    }
}

/// Writes `map`, which was read from `origin`, to `file`. On failure `file` is as it was.
pub(super) fn save(map: &Map, origin: &Path, file: &Path, format: Format) -> Result<()> {
    replace(map, origin, file, format).map_err(|cause| Error::unwritable(file, cause))
}

fn replace(map: &Map, origin: &Path, file: &Path, format: Format) -> io::Result<()> {
    let (from, to) = (folder_of(origin).canonicalize()?, folder_of(file).canonicalize()?);
    let rebased = (from != to).then(|| rebased(map, &from, &to));
    let map = rebased.as_ref().unwrap_or(map);
    replace_file(file, |draft| match format {
        Format::Json => write_json(map, draft),
        Format::Tmx => write_tmx(map, draft),
    })
}

/// `map` as it must read in the folder `to` for its tilesets, pictures, templates and file properties to be found.
fn rebased(map: &Map, from: &Path, to: &Path) -> Map {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = to.components().skip(shared).filter(|_| shared > 0).map(|_| Component::ParentDir);
    let way_back: PathBuf = up.chain(from.components().skip(shared)).collect();
    let rebase = |source: &mut String| {
        let own = path::normalise(source);
        if !to.join(&own).exists() && from.join(&own).exists() {
            *source = path::normalise(&way_back.join(own).to_string_lossy());
        }
    };
    let rebase_image = |image: &mut Option<ImageRef>| image.iter_mut().for_each(|image| rebase(&mut image.source));
    let rebase_files = |properties: &mut Properties| {
        properties.for_each_value(|value| {
            if let Value::File(source) = value {
                rebase(source);
            }
        });
    };
    let mut map = map.clone();
    rebase_files(&mut map.properties);
    for used in &mut map.tilesets {
        if let Some(source) = &mut used.source {
            rebase(source);
        } else {
            let tileset = Arc::make_mut(&mut used.tileset);
            rebase_image(&mut tileset.image);
            tileset.tiles.values_mut().for_each(|tile| rebase_image(&mut tile.image));
        }
    }
    for layer in leaves_mut(&mut map.layers) {
        rebase_files(&mut layer.properties);
        match &mut layer.content {
            LayerContent::Image(image) => rebase_image(image),
            LayerContent::Objects(objects) => {
                objects.iter_mut().for_each(|object| rebase_files(&mut object.properties));
                let templates = objects.iter_mut().filter_map(|object| object.template.as_mut());
                templates.for_each(|template| rebase(&mut Arc::make_mut(template).source));
            }
            _ => {}
        }
    }
    map
}
