//! What it takes to write maps in a game's dialect.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::attachments::Attachment;
use super::settings::PackSettings;
use super::sheet::Sheet;
use crate::assets::{Files, path};
use crate::config::{DialectOutput, SolidAs, Target};
use crate::control::Control;
use crate::conventions::Words;
use crate::error::{Code, Error, Result, Warning};
use crate::format::{Image, ImageRef, Object, Properties, Reader, Tile, Tileset};
use crate::grid::Size;

const POINTER: &str = "/dialect/output";
/// The colour of a mark that is there to be seen in Tiled.
const RED: [u8; 4] = [220, 40, 40, 128];

#[derive(Debug)]
pub(crate) struct Voice {
    pub output: DialectOutput,
    /// The tile that marks a solid cell, unless objects do.
    pub mark: Option<(Arc<Tileset>, u32)>,
    /// The tileset of the sheet, without what would make other cells solid than those that are proven.
    pub sheet: Arc<Tileset>,
    /// For each tile of the sheet, whether it hides what lies under it; none if it shows nothing.
    pub covers: Vec<Option<bool>>,
}

impl Voice {
    /// With the picture of its mark.
    pub(super) fn new(
        settings: &PackSettings,
        sheet: &Sheet,
        (files, control): (Files<'_>, &Control),
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<(Self, Option<Attachment>)>> {
        let (words, Some(output)) = (&settings.art.dialect.words, &settings.art.dialect.output) else {
            return Ok(None);
        };
        if settings.target != Target::Tiled {
            warnings.push(Warning::new(Code::IgnoredKey, "ignored, because Reldens has its own layers").at(POINTER));
            return Ok(None);
        }
        check(output, words)?;
        let mark = match (output.solid_as, &output.solid_tileset) {
            (SolidAs::Objects, _) => None,
            (SolidAs::Tiles, Some(file)) => Some(
                given_mark(file, output.solid_tile.unwrap_or(0), files, control)
                    .map_err(|error| error.at(format!("{POINTER}/solidTileset")))?,
            ),
            _ => Some(own_mark(output.solid_as, words, sheet.tileset.tile_size, control)?),
        };
        let mut tileset = Arc::clone(&sheet.tileset);
        if tileset.tiles.values().any(|tile| words.is_solid_tile(tile)) {
            for tile in Arc::make_mut(&mut tileset).tiles.values_mut() {
                tile.properties.0.retain(|property| Some(&property.name) != words.solid_property.as_ref());
                tile.shapes.retain(|_| !words.solid_shapes);
            }
        }
        let picture = sheet.image(control)?;
        let covers = |id: u32| {
            let alphas = tileset.area_on(picture.size, id)?.cells().map(|at| picture.pixels[picture.size.index(at)][3]);
            let is_animated = tileset.tiles.get(&id).is_some_and(|tile| !tile.animation.is_empty());
            (is_animated || alphas.clone().any(|alpha| alpha > 0))
                .then(|| !is_animated && alphas.clone().all(|own| own == u8::MAX))
        };
        let covers = (0..tileset.tile_count).map(covers).collect();
        let (mark, attachment) = mark.map(|(tileset, id, picture)| ((Arc::new(tileset), id), picture)).unzip();
        Ok(Some((Self { output: output.clone(), mark, sheet: tileset, covers }, attachment)))
    }
}

fn check(output: &DialectOutput, words: &Words) -> Result<()> {
    let refusal =
        |key: &str, message: String| Err(Error::invalid(Code::BadValue, message).at(format!("{POINTER}/{key}")));
    let layers = &output.layers;
    match (1..layers.len()).find(|&place| layers[..place].contains(&layers[place])) {
        Some(place) => refusal("layers", format!("the layer \"{}\" is listed twice", layers[place])),
        None if output.solid_as == SolidAs::Property && words.solid_property.is_none() => {
            refusal("solidAs", "this needs the property's name in dialect.solidProperty".to_owned())
        }
        None if output.solid_as != SolidAs::Objects && output.door_layer.as_ref() == Some(&output.solid_layer) => {
            refusal("doorLayer", "it holds objects, and so cannot be the solidLayer, which holds tiles".to_owned())
        }
        None => Ok(()),
    }
}

fn given_mark(file: &str, id: u32, files: Files<'_>, control: &Control) -> Result<(Tileset, u32, Attachment)> {
    let mut tileset = Arc::unwrap_or_clone(Reader::new(files).until(control).tileset(file)?);
    let refusal = |message: String| Error::invalid(Code::MissingTile, message).in_file(file);
    let mut image = tileset.image.take().ok_or_else(|| refusal("the tileset must have one picture".to_owned()))?;
    let source = path::beside(&tileset.file, &image.source);
    let picture = Image::decode(&files.read(&source)?, files.limits, control)?;
    tileset.area_on(picture.size, id).ok_or_else(|| refusal(format!("the tileset has no tile {id}")))?;
    let (grid, attachment) =
        (tileset.grid_on(picture.size), Attachment::new(&tileset.name, "png", picture.to_png(control)?));
    (image.source, image.size) = (attachment.name.clone(), picture.size);
    (tileset.image, tileset.columns, tileset.tile_count) = (Some(image), grid.width as u32, grid.area() as u32);
    Ok((tileset, id, attachment))
}

fn own_mark(form: SolidAs, words: &Words, cell: Size, control: &Control) -> Result<(Tileset, u32, Attachment)> {
    let picture = Image { size: cell, pixels: vec![if form == SolidAs::Tiles { RED } else { [0; 4] }; cell.area()] };
    let attachment = Attachment::new("solid", "png", picture.to_png(control)?);
    let whole = Object { id: 1, width: cell.width.into(), height: cell.height.into(), ..Object::default() };
    let tile = match (form, &words.solid_property) {
        (SolidAs::Property, Some(name)) => {
            Some(Tile { properties: Properties::default().with(name, true), ..Tile::default() })
        }
        (SolidAs::Shapes, _) => Some(Tile { shapes: vec![whole], ..Tile::default() }),
        _ => None,
    };
    let tileset = Tileset {
        name: path::file_stem(&attachment.name).to_owned(),
        tile_size: cell,
        columns: 1,
        tile_count: 1,
        image: Some(ImageRef { source: attachment.name.clone(), size: cell, transparent_colour: None }),
        tiles: BTreeMap::from_iter(tile.map(|tile| (0, tile))),
        ..Tileset::default()
    };
    Ok((tileset, 0, attachment))
}
