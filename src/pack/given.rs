//! The sheet that a config gives as `tileSheetPath`.

use std::sync::Arc;

use serde_json::json;

use super::library::{Library, Origin};
use crate::assets::path;
use crate::config::{SheetSettings, check_file_name};
use crate::error::{Code, Error, Result, Warning};
use crate::format::{ImageRef, Reader, Tileset};
use crate::grid::Size;

/// Its position in the library.
pub(super) const SOURCE: usize = 0;

/// Adds the sheet, if there is one, to an empty library, and returns the file name of its copy. Of the job's tilesets,
/// `known`, one that uses the same image supplies what the keys leave out.
pub(super) fn add<'t>(
    keys: &SheetSettings,
    mut known: impl Iterator<Item = &'t Arc<Tileset>>,
    library: &mut Library<'_>,
    reader: &Reader<'_>,
    warnings: &mut Vec<Warning>,
) -> Result<Option<String>> {
    let Some(file) = keys.tile_sheet_path.as_deref() else { return Ok(None) };
    let picture = library.open(file).map_err(|error| error.at("/tileSheetPath"))?;
    let name = keys.tile_sheet_name.as_deref().unwrap_or(path::file_name(file));
    check_file_name(name).map_err(|error| error.at("/tileSheetName"))?;
    let twin = known.find(|tileset| {
        let own = tileset.image.as_ref().and_then(|image| library.picture_of(tileset, image).ok());
        own.is_some_and(|own| own.looks_like(&picture))
    });
    let tile_size = keys.tile_size.filter(|&side| side > 0).map(|side| Size::new(side.into(), side.into()));
    let tile_size = tile_size.or(twin.map(|twin| twin.tile_size)).ok_or_else(|| {
        Error::invalid(Code::MissingKey, "the size of the sheet's tiles is unknown")
            .at("/tileSize")
            .with_hint("give it in pixels")
    })?;
    let twin = twin.filter(|twin| twin.tile_size == tile_size);
    let mut tileset = Tileset {
        name: path::file_stem(name).to_owned(),
        tile_size,
        margin: keys.margin.map(i32::from).or(twin.map(|twin| twin.margin)).unwrap_or(0),
        spacing: keys.spacing.map(i32::from).or(twin.map(|twin| twin.spacing)).unwrap_or(0),
        image: Some(ImageRef { source: file.to_owned(), size: picture.size, transparent_colour: None }),
        ..Tileset::default()
    };
    if let Some(tiles) = &keys.tiles {
        let holder = json!({
            "type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": [],
            "tilesets": [{"firstgid": 1, "name": "tiles", "image": file, "tilewidth": 1, "tileheight": 1, "tiles": tiles}],
        });
        let holder = reader.inline_map(&holder).map_err(|error| error.at("/tiles"))?;
        tileset.tiles = holder.tilesets.iter().flat_map(|entry| entry.tileset.tiles.clone()).collect();
    }
    let tileset = Arc::new(tileset);
    library.add(&tileset, Origin::Listed);

    let (shape, size) = (library.sources[SOURCE].shape().unwrap_or_default(), picture.size);
    if shape.area() == 0 {
        let message = format!("an image of {}x{} pixels holds no tile of this size", size.width, size.height);
        return Err(Error::invalid(Code::TileSizeMismatch, message)
            .at("/tileSize")
            .in_file(file)
            .with_hint("check margin too"));
    }
    let stated = [
        ("/imageWidth", keys.image_width, size.width as usize),
        ("/imageHeight", keys.image_height, size.height as usize),
        ("/columns", keys.columns, shape.width as usize),
        ("/tileCount", keys.tile_count, shape.area()),
    ];
    for (pointer, stated, real) in stated {
        if stated.is_some_and(|stated| stated as usize != real) {
            let message =
                format!("{file} makes this {real}, which was used instead; check tileSize, margin and spacing");
            warnings.push(Warning::new(Code::SheetMismatch, message).at(pointer));
        }
    }
    // What is handed out is always a PNG, and under another ending it could take the name of a map.
    Ok(Some(if name.to_ascii_lowercase().ends_with(".png") {
        name.to_owned()
    } else {
        format!("{}.png", tileset.name)
    }))
}
