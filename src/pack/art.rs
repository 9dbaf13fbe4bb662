//! Reads the files that a recipe names: its tilesets into a library, and its elements as drafts.

use std::sync::Arc;

use super::composite::{self, Palettes};
use super::draft::{Draft, Drafter, leaves};
use super::given;
use super::library::{GidRange, Library, Numbering, Origin, TileId};
use super::picture::Pictures;
use super::recipe::Recipe;
use crate::assets::{Files, path};
use crate::config::{ArtSettings, Target};
use crate::error::{Error, Result, Warning, pointer_to};
use crate::format::{Map, Tileset, read_inline_layers, read_inline_map, read_map, read_map_leniently, read_tileset};
use crate::grid::Size;

pub(super) struct Art<'a> {
    pub library: Library<'a>,
    pub drafts: Vec<Draft>,
    pub palettes: Palettes,
    /// What the gids of the config stand for, unless there is a composite.
    pub numbering: Numbering,
    pub composite_numbering: Option<Numbering>,
    /// The file name of the copy of `tileSheetPath`.
    pub given_name: Option<String>,
}

/// A map that holds an element, or a composite.
struct Drawing<'a> {
    name: &'a str,
    /// Empty if it is given inline.
    file: String,
    pointer: String,
    map: Map,
}

impl<'a> Art<'a> {
    pub fn read(
        recipe: &Recipe,
        files: Files<'a>,
        pictures: &'a Pictures,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        let keys = &recipe.art;
        let listed = keys.tilesets.iter().enumerate().map(|(index, file)| {
            read_tileset(files, file).map(Arc::new).map_err(|error| error.at(format!("/tilesets/{index}")))
        });
        let listed = listed.collect::<Result<Vec<_>>>()?;
        let (composite, elements) = (read_composite(keys, files)?, read_elements(keys, files)?);

        let mut library = Library::new(files, pictures);
        let known =
            listed.iter().chain(elements.iter().flat_map(|drawing| &drawing.map.tilesets).map(|entry| &entry.tileset));
        let given = keys.sheet.tile_sheet_path.as_deref();
        let given_name =
            given.map(|file| given::add((file, &keys.sheet), known, &mut library, files, warnings)).transpose()?;
        let numbering = add_listed(&mut library, &listed);
        let sizes = composite.iter().chain(&elements).map(|drawing| drawing.map.tile_size).filter(|_| given.is_none());
        let grid =
            sizes.chain(library.sources.iter().map(|source| source.tileset.tile_size)).find(|size| size.area() > 0);
        library.grid = grid.ok_or_else(|| {
            Error::invalid("no-art", "the config names no art").with_hint(
                "start from a preset, or give compositeElementsFile, layerElementsFiles, tilesets or tileSheetPath",
            )
        })?;
        let composite_numbering =
            composite.as_ref().map(|drawing| add_tilesets(&mut library, &drawing.map, Origin::Composite));
        let numberings: Vec<_> = match given {
            Some(file) => {
                elements.iter().map(|drawing| add_beside_sheet(&mut library, drawing, file, warnings)).collect()
            }
            None => elements.iter().map(|drawing| add_tilesets(&mut library, &drawing.map, Origin::Element)).collect(),
        };
        let numbering =
            [&numbering].into_iter().chain(&numberings).find(|own| !own.0.is_empty()).cloned().unwrap_or_default();

        let bakes_tint = recipe.target == Target::Tiled && given.is_none();
        let (mut drafts, mut palettes) = (Vec::new(), Palettes::default());
        if let Some((Drawing { file, pointer, map, .. }, numbering)) =
            composite.as_ref().zip(composite_numbering.as_ref())
        {
            let mut drafter =
                Drafter { library: &library, numbering, file, tile_size: map.tile_size, bakes_tint, warnings };
            let read = composite::read(map, keys.expand_elements_size, &mut drafter);
            (drafts, palettes) = read.map_err(|error| if recipe.is_interior { error } else { error.at(pointer) })?;
        }
        let in_composite = drafts.len();
        for (drawing, own) in elements.iter().zip(&numberings) {
            if drafts[..in_composite].iter().any(|draft| draft.name == drawing.name) {
                let message = "ignored, because the composite has an element of this name";
                warnings.push(Warning::new("ignored-key", message).at(&drawing.pointer));
                continue;
            }
            let numbering = if own.0.is_empty() { &numbering } else { own };
            let tile_size = Some(drawing.map.tile_size).filter(|size| size.area() > 0).unwrap_or(library.grid);
            let mut drafter =
                Drafter { library: &library, numbering, file: &drawing.file, tile_size, bakes_tint, warnings };
            drafts.push(draft(drawing, given.is_some(), &mut drafter).map_err(|error| error.at(&drawing.pointer))?);
        }
        Ok(Self { library, drafts, palettes, numbering, composite_numbering, given_name })
    }
}

fn read_composite(keys: &ArtSettings, files: Files<'_>) -> Result<Option<Drawing<'static>>> {
    let (file, pointer, map) = match (&keys.tile_map_json, &keys.composite_elements_file) {
        (Some(inline), _) => (String::new(), "/tileMapJSON", read_inline_map(files, inline)),
        (None, Some(file)) => (path::normalise(file), "/compositeElementsFile", read_map(files, file)),
        (None, None) => return Ok(None),
    };
    Ok(Some(Drawing { name: "", file, pointer: pointer.to_owned(), map: map.map_err(|error| error.at(pointer))? }))
}

/// In name order. An inline element wins over a file of its name.
fn read_elements<'k>(keys: &'k ArtSettings, files: Files<'_>) -> Result<Vec<Drawing<'k>>> {
    let read = if keys.sheet.tile_sheet_path.is_some() { read_map_leniently } else { read_map };
    let of_files = keys.layer_elements_files.iter().filter(|(name, _)| !keys.layer_elements.contains_key(*name));
    let of_files = of_files.map(|(name, file)| (name, path::normalise(file), "/layerElementsFiles", read(files, file)));
    let inline = keys.layer_elements.iter();
    let inline =
        inline.map(|(name, layers)| (name, String::new(), "/layerElements", read_inline_layers(files, layers)));
    let drawings = of_files.chain(inline).map(|(name, file, key, map)| {
        let pointer = pointer_to(key, name);
        Ok(Drawing { name, file, map: map.map_err(|error| error.at(&pointer))?, pointer })
    });
    let mut drawings = drawings.collect::<Result<Vec<_>>>()?;
    drawings.sort_by_key(|drawing| drawing.name);
    Ok(drawings)
}

/// Numbers the given sheet, if there is one, and then `tilesets` as a map that held them in this order would.
fn add_listed(library: &mut Library<'_>, listed: &[Arc<Tileset>]) -> Numbering {
    let given = (!library.sources.is_empty()).then_some(given::SOURCE);
    let sources: Vec<usize> = listed.iter().map(|tileset| library.add(tileset, Origin::Listed)).collect();
    let mut next = 1u32;
    let ranges = given.into_iter().chain(sources.into_iter().filter(|&source| Some(source) != given)).map(|index| {
        let (source, range) = (&library.sources[index], GidRange::new(next, index));
        let past_last_id = || source.tileset.tiles.keys().next_back().map_or(0, |id| id.saturating_add(1));
        next = next.saturating_add(source.shape().map_or_else(past_last_id, |shape| shape.area() as u32));
        range
    });
    Numbering(ranges.collect())
}

fn add_tilesets(library: &mut Library<'_>, map: &Map, origin: Origin) -> Numbering {
    Numbering(
        map.tilesets.iter().map(|entry| GidRange::new(entry.first_gid, library.add(&entry.tileset, origin))).collect(),
    )
}

/// The gids of a tileset that can be found are translated. All others are taken to be those of the sheet.
fn add_beside_sheet(
    library: &mut Library<'_>,
    drawing: &Drawing<'_>,
    sheet: &str,
    warnings: &mut Vec<Warning>,
) -> Numbering {
    let mut lost = None;
    let ranges = drawing.map.tilesets.iter().map(|entry| {
        let tileset = &entry.tileset;
        let is_found = tileset.image.as_ref().is_none_or(|image| library.picture_of(tileset, image).is_ok());
        if entry.missing().is_none() && is_found && drawing.map.tile_size == library.grid {
            return GidRange::new(entry.first_gid, library.add(tileset, Origin::Foreign));
        }
        if tileset.image.as_ref().is_some_and(|image| path::file_name(&image.source) == path::file_name(sheet)) {
            return GidRange::new(entry.first_gid, given::SOURCE);
        }
        lost.get_or_insert(entry.source.as_ref().unwrap_or(&tileset.name));
        let first_tile = TileId { source: given::SOURCE, id: entry.first_gid.saturating_sub(1) };
        GidRange { first_gid: entry.first_gid, first_tile }
    });
    let numbering = Numbering(ranges.collect());
    if let Some(tileset) = lost {
        let cause = if drawing.map.tile_size == library.grid {
            "or its image cannot be found"
        } else {
            "has another tile size"
        };
        let message =
            format!("{}: its tileset \"{tileset}\" {cause}, so its gids are taken as those of {sheet}", drawing.file);
        warnings.push(Warning::new("gids-kept", message).at(&drawing.pointer));
    }
    numbering
}

fn draft(drawing: &Drawing<'_>, is_sheet_given: bool, drafter: &mut Drafter<'_>) -> Result<Draft> {
    let (name, grid) = (drawing.name, drafter.library.grid);
    if drafter.tile_size != grid && !is_sheet_given {
        let show = |size: Size| format!("{}x{}", size.width, size.height);
        let message = format!(
            "the element \"{name}\" has cells of {} pixels, other art of {}",
            show(drafter.tile_size),
            show(grid)
        );
        let hint = "draw all art on one grid; set a preset's layerElementsFiles entries to null to leave them out";
        return Err(Error::invalid("tile-size-mismatch", message).in_file(&drawing.file).with_hint(hint));
    }
    let layers = leaves(&drawing.map);
    let mut draft = drafter.draft(name, &layers)?;
    draft.read_rules(&layers, false)?;
    draft.canvas = Some(drawing.map.size.rect()).filter(|canvas| !canvas.is_empty());
    if draft.canvas.is_none() && !draft.has_tiles() {
        let error = Error::invalid("empty-element", format!("the element \"{name}\" has no cells"));
        return Err(error.in_file(&drawing.file).with_hint("give it a tile layer"));
    }
    Ok(draft)
}
