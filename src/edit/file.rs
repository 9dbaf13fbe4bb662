//! Replaces a map's file in one step.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::{self, Metadata};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::layers::leaves_mut;
use crate::assets::{embedded, path};
use crate::error::{Code, Error, Result};
use crate::format::{ImageRef, Layer, LayerContent, Map, Properties, write_json, write_tmx};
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
    let known = RefCell::new(BTreeMap::new());
    let rebase = |source: &mut String| {
        if path::is_relative(source) {
            let new = || {
                let own = path::normalise(source);
                let is_at_hand = stands_for(&to.join(&own), &from.join(&own));
                if is_at_hand { source.clone() } else { path::normalise(&way_back.join(own).to_string_lossy()) }
            };
            *source = known.borrow_mut().entry(source.clone()).or_insert_with(new).clone();
        }
    };
    let rebase_image = |image: &mut Option<ImageRef>| image.iter_mut().for_each(|image| rebase(&mut image.source));
    let rebase_files = |properties: &mut Properties| properties.for_each_relative_path(rebase);
    let mut map = map.clone();
    rebase_files(&mut map.properties);
    for used in &mut map.tilesets {
        if let Some(source) = &mut used.source {
            rebase(source);
        } else {
            let tileset = Arc::make_mut(&mut used.tileset);
            rebase_image(&mut tileset.image);
            tileset.tiles.values_mut().for_each(|tile| rebase_image(&mut tile.image));
            tileset.all_properties_mut().for_each(rebase_files);
        }
    }
    map.layers.iter_mut().flat_map(Layer::all_properties_mut).for_each(rebase_files);
    for layer in leaves_mut(&mut map.layers) {
        match &mut layer.content {
            LayerContent::Image(image) => rebase_image(image),
            LayerContent::Objects(objects) => {
                for template in objects.iter_mut().filter_map(|object| object.template.as_mut()).map(Arc::make_mut) {
                    rebase(&mut template.source);
                    rebase_files(&mut template.object.properties);
                }
            }
            _ => {}
        }
    }
    map
}

/// Whether `copy` will do in place of `original`: it has the same bytes, or it is the only one there is.
fn stands_for(copy: &Path, original: &Path) -> bool {
    let length = |file: &Path| file.metadata().ok().filter(Metadata::is_file).map(|metadata| metadata.len());
    match (length(copy), length(original)) {
        (Some(own), Some(theirs)) => own == theirs && fs::read(copy).ok() == fs::read(original).ok(),
        _ => copy.exists() && !original.exists(),
    }
}

/// JSON has no form for an embedded picture that Tiled reads.
pub(super) fn check_fit_for_json(map: &Map) -> Result<()> {
    let of_tilesets = map.tilesets.iter().filter(|used| used.source.is_none()).flat_map(|used| used.tileset.images());
    let of_layers = map.leaves().filter_map(|layer| match &layer.content {
        LayerContent::Image(image) => image.as_ref(),
        _ => None,
    });
    if of_tilesets.chain(of_layers).any(|image| embedded::parts(&image.source).is_some()) {
        let error =
            Error::invalid(Code::FieldNotKept, "the map has an embedded picture, which Tiled cannot read from JSON");
        return Err(error.with_hint("write it as TMX"));
    }
    Ok(())
}
