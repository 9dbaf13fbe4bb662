//! Reads the files that a config names: its tilesets into a library, and its elements as they are drawn.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::ElementRules;
use super::composite::{self, PaletteLayers};
use super::drawn::DrawnElement;
use super::flat::flat_layers;
use super::given;
use super::library::{GidRange, Library, Numbering, Origin, TileId};
use super::picture::SharedPictures;
use super::reading::ElementReader;
use super::settings::PackSettings;
use super::translation::translate;
use crate::assets::{Files, path};
use crate::config::{ArtSettings, Target};
use crate::control::Control;
use crate::error::{Code, Error, Result, Warning, pointer_to};
use crate::format::{FileLinks, Map, Reader, Tileset};
use crate::gather::Gather;
use crate::grid::Size;
use crate::limits::within;
use crate::order_by::OrderBy;

/// Cells are drawn one by one, so each must be small, whatever the limits say.
const LARGEST_CELL: u64 = 4096;

pub(super) struct LoadedArt<'a> {
    pub library: Library<'a>,
    pub drawn_elements: Vec<DrawnElement>,
    pub palettes: PaletteLayers,
    /// What the gids of the config stand for, unless there is a composite.
    pub numbering: Numbering,
    pub composite_numbering: Option<Numbering>,
    /// The file name of the copy of `tileSheetPath`.
    pub given_name: Option<String>,
    pub links: FileLinks,
}

/// A map that holds an element, or a composite.
struct Drawing<'a> {
    name: &'a str,
    /// Empty if it is given inline.
    file: String,
    /// The key that names an element.
    pointer: String,
    map: Map,
    undefined_classes: BTreeSet<String>,
}

impl<'a> Drawing<'a> {
    /// `map` is the last that `reader` has read.
    fn new(name: &'a str, file: String, pointer: String, map: Map, reader: &Reader<'_>) -> Self {
        Self { name, file, pointer, map: map.in_saved_order(), undefined_classes: reader.take_undefined_classes() }
    }
}

impl<'a> LoadedArt<'a> {
    pub fn read(
        settings: &PackSettings,
        files: Files<'a>,
        pictures: &'a SharedPictures,
        control: &'a Control,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        let (keys, reader) = (&settings.art, Reader::new(files).until(control).resolving_links());
        let (positions, listed): (Vec<usize>, Vec<_>) = read_listed(keys, &reader)?.into_iter().unzip();
        let composite = read_composite(settings, &reader)?;
        let mut elements = read_elements(keys, &reader)?;
        let can_hide = settings.target == Target::Tiled && keys.sheet.tile_sheet_path.is_none();
        for drawing in &mut elements {
            translate(&mut drawing.map, &keys.dialect.words, can_hide, control)?;
        }

        // The order in which tilesets enter the library is that of their tiles in the sheet.
        let mut library = Library::new(files, pictures, control);
        let of_elements = elements.iter().flat_map(|drawing| &drawing.map.tilesets).map(|entry| &entry.tileset);
        let given_name = given::add(&keys.sheet, listed.iter().chain(of_elements), &mut library, &reader, warnings)?;
        library.grid = grid(composite.iter().chain(&elements).filter(|_| given_name.is_none()), &library, &listed)?;
        let listed_numbering = add_listed(&mut library, &listed, &positions)?;
        let composite_numbering =
            composite.as_ref().map(|drawing| add_tilesets(&mut library, &drawing.map, Origin::Composite));
        let add_element = |drawing: &Drawing<'_>| match &keys.sheet.tile_sheet_path {
            Some(sheet) => add_beside_sheet(&mut library, drawing, sheet, warnings),
            None => add_tilesets(&mut library, &drawing.map, Origin::Element),
        };
        let numberings: Vec<_> = elements.iter().take_while(|_| control.check().is_ok()).map(add_element).collect();
        control.check()?;
        let numbering = [&listed_numbering].into_iter().chain(&numberings).find(|own| !own.0.is_empty());

        let (numbering, palettes) = (numbering.cloned().unwrap_or_default(), PaletteLayers::default());
        let mut art = Self {
            library,
            drawn_elements: Vec::new(),
            palettes,
            numbering,
            composite_numbering,
            given_name,
            links: reader.into_links(),
        };
        if let Some((drawing, numbering)) = composite.as_ref().zip(art.composite_numbering.as_ref()) {
            let mut element_reader = art.element_reader(settings, drawing, numbering, warnings);
            let read = composite::read(keys.expand_elements_size, &mut element_reader);
            (art.drawn_elements, art.palettes) = read.map_err(|error| blame_composite(settings, error))?;
        }
        let in_composite: BTreeSet<String> = art.drawn_elements.iter().map(|drawn| drawn.name.clone()).gather();
        for (drawing, numbering) in elements.iter().zip(&numberings) {
            if in_composite.contains(drawing.name) {
                let message = "ignored, because the composite has an element of this name";
                warnings.push(Warning::new(Code::IgnoredKey, message).at(&drawing.pointer));
            } else {
                let read = read_element(
                    drawing,
                    art.given_name.is_some(),
                    &mut art.element_reader(settings, drawing, numbering, warnings),
                );
                art.drawn_elements.push(read.map_err(|error| error.at(&drawing.pointer))?);
            }
        }
        Ok(art)
    }

    /// Bare layers have neither tilesets nor a tile size, and take those of the config.
    fn element_reader<'d>(
        &'d self,
        settings: &PackSettings,
        drawing: &'d Drawing<'_>,
        numbering: &'d Numbering,
        warnings: &'d mut Vec<Warning>,
    ) -> ElementReader<'d> {
        ElementReader {
            library: &self.library,
            numbering: if numbering.0.is_empty() { &self.numbering } else { numbering },
            map: &drawing.map,
            file: &drawing.file,
            undefined_classes: &drawing.undefined_classes,
            tile_size: Some(drawing.map.tile_size).filter(|size| size.area() > 0).unwrap_or(self.library.grid),
            bakes_tint: settings.target == Target::Tiled && self.given_name.is_none(),
            warnings,
        }
    }
}

/// The cell size of the first map that states one, else the tile size of the first tileset.
fn grid<'d>(
    drawings: impl Iterator<Item = &'d Drawing<'d>>,
    library: &Library<'_>,
    listed: &[Arc<Tileset>],
) -> Result<Size> {
    let of_tilesets =
        library.sources.iter().map(|source| &source.tileset).chain(listed).map(|tileset| tileset.tile_size);
    let grid = drawings.map(|drawing| drawing.map.tile_size).chain(of_tilesets).find(|size| size.area() > 0);
    let grid = grid.ok_or_else(|| {
        Error::invalid(Code::NoArt, "the config names no art").with_hint(
            "start from a preset, or give compositeElementsFile, layerElementsFiles, tilesets or tileSheetPath",
        )
    })?;
    within("pixels along a side of a cell", grid.width.max(grid.height) as u64, LARGEST_CELL)?;
    Ok(grid)
}

/// Each with the position of its file in the list.
fn read_listed(keys: &ArtSettings, reader: &Reader<'_>) -> Result<Vec<(usize, Arc<Tileset>)>> {
    let read = |(index, file): (usize, &String)| {
        let tileset = if file.to_ascii_lowercase().ends_with(".png") {
            let error = Error::invalid(Code::NotATiledFile, "this is an image, not a tileset").in_file(file);
            Err(error.with_hint("make a tileset of it in Tiled, or give it as tileSheetPath"))
        } else {
            reader.tilesets(file)
        };
        let tilesets = tileset.map_err(|error| error.at(format!("/tilesets/{index}")))?;
        Ok(tilesets.into_iter().map(|tileset| (index, tileset)).collect::<Vec<_>>())
    };
    Ok(keys.tilesets.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?.concat())
}

fn read_composite(settings: &PackSettings, reader: &Reader<'_>) -> Result<Option<Drawing<'static>>> {
    let (file, map) = match (&settings.art.tile_map_json, &settings.art.composite_elements_file) {
        (Some(inline), _) => (String::new(), reader.inline_map(inline)),
        (None, Some(file)) => (path::normalise(file), reader.map(file)),
        (None, None) => return Ok(None),
    };
    let map = map.map_err(|error| blame_composite(settings, error))?;
    Ok(Some(Drawing::new("", file, String::new(), map, reader)))
}

/// An interior's composite is named by a door, not by a key.
fn blame_composite(settings: &PackSettings, error: Error) -> Error {
    match settings.art.tile_map_json {
        _ if settings.is_interior => error,
        Some(_) => error.at("/tileMapJSON"),
        None => error.at("/compositeElementsFile"),
    }
}

/// In name order. An inline element wins over a file of its name.
fn read_elements<'k>(keys: &'k ArtSettings, reader: &Reader<'_>) -> Result<Vec<Drawing<'k>>> {
    let read = if keys.sheet.tile_sheet_path.is_some() { Reader::map_leniently } else { Reader::map };
    let of_files = keys.layer_elements_files.iter().filter(|(name, _)| !keys.layer_elements.contains_key(*name));
    let of_files =
        of_files.map(|(name, file)| (name, path::normalise(file), "/layerElementsFiles", read(reader, file)));
    let inline = keys.layer_elements.iter();
    let inline = inline.map(|(name, layers)| (name, String::new(), "/layerElements", reader.inline_layers(layers)));
    let drawings = of_files.chain(inline).map(|(name, file, key, map)| {
        let pointer = pointer_to(key, name);
        let map = map.map_err(|error| error.at(&pointer))?;
        Ok(Drawing::new(name, file, pointer, map, reader))
    });
    let mut drawings = drawings.collect::<Result<Vec<_>>>()?;
    drawings.order_by(|drawing| drawing.name);
    Ok(drawings)
}

/// Numbers the given sheet, if there is one, and then `tilesets` as a map that held them in this order would.
fn add_listed(library: &mut Library<'_>, listed: &[Arc<Tileset>], positions: &[usize]) -> Result<Numbering> {
    let mut sources = Vec::from_iter((!library.sources.is_empty()).then_some(given::SOURCE));
    for (tileset, index) in listed.iter().zip(positions) {
        let source = library.add(tileset, Origin::Listed);
        if let Some(Err(error)) = &library.sources[source].sheet {
            return Err(error.clone().at(format!("/tilesets/{index}")));
        }
        // Sources are numbered as they are added, so a lower one is listed already.
        if source == sources.len() {
            sources.push(source);
        }
    }
    let mut next = 1u32;
    let ranges = sources.into_iter().map(|index| {
        let (source, range) = (&library.sources[index], GidRange::new(next, index));
        next = next.saturating_add(source.shape().map_or(source.tileset.span(), |shape| shape.area() as u32));
        range
    });
    Ok(Numbering(ranges.collect()))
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
        let picture = tileset.image.as_ref().map(|image| library.picture_of(tileset, image));
        // On the sheet's own image, the config's margin and spacing are the ones that count.
        let is_sheet = matches!((&picture, library.open(sheet)), (Some(Ok(own)), Ok(sheet)) if own.looks_like(&sheet));
        if is_sheet && tileset.tile_size == library.grid && tileset.tile_offset == (0, 0) {
            let Tileset { margin, spacing, .. } = *library.sources[given::SOURCE].tileset;
            let twin = Arc::new(Tileset { margin, spacing, ..Tileset::clone(tileset) });
            return GidRange::new(entry.first_gid, library.add(&twin, Origin::Foreign));
        }
        let is_found = picture.is_none_or(|picture| picture.is_ok());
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
        warnings.push(Warning::new(Code::GidsKept, message).at(&drawing.pointer));
    }
    numbering
}

fn read_element(
    drawing: &Drawing<'_>,
    is_sheet_given: bool,
    element_reader: &mut ElementReader<'_>,
) -> Result<DrawnElement> {
    let (name, grid) = (drawing.name, element_reader.library.grid);
    if element_reader.tile_size != grid && !is_sheet_given {
        let message =
            format!("the element \"{name}\" has cells of {} pixels, other art of {grid}", element_reader.tile_size);
        let hint = "draw all art on one grid; set a preset's layerElementsFiles entries to null to leave them out";
        return Err(Error::invalid(Code::TileSizeMismatch, message).in_file(&drawing.file).with_hint(hint));
    }
    let layers = flat_layers(&drawing.map);
    let mut drawn = element_reader.element(name, &layers)?;
    drawn.rules = ElementRules::read(&layers, name, &drawing.file, false)?;
    element_reader.warn_of_map_losses();
    drawn.canvas = Some(drawing.map.size.rect()).filter(|canvas| !canvas.is_empty());
    if drawn.canvas.is_none() && !drawn.has_tiles() {
        let error = Error::invalid(Code::EmptyElement, format!("the element \"{name}\" has no cells"));
        return Err(error.in_file(&drawing.file).with_hint("give it a tile layer"));
    }
    Ok(drawn)
}
