//! Builds a pack: reads the art, finds the tiles that could be placed, packs them, and makes elements and palette.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::art::LoadedArt;
use super::attachments::Attacher;
use super::composite::reldens_order;
use super::library::{Slice, TileId};
use super::merged_tiles;
use super::packer::{Packer, Terrains};
use super::palette_builder::PaletteBuilder;
use super::picture::SharedPictures;
use super::settings::PackSettings;
use super::tags::{self, Tags};
use super::wang::{self, INNER_WALLS, LoadedWangSet, OUTER_WALLS};
use super::{Brush, Element, Pack, Sheet, TerrainSet, Voice};
use crate::assets::Files;
use crate::config::Target;
use crate::control::Control;
use crate::error::{Code, Error, Result, Warning};
use crate::format::{Gid, Transformations};
use crate::gather::Gather;

pub(super) fn build(
    settings: &PackSettings,
    files: Files<'_>,
    pictures: &SharedPictures,
    control: &Control,
) -> Result<Pack> {
    let mut warnings = Vec::new();
    let mut art = LoadedArt::read(settings, files, pictures, control, &mut warnings)?;
    let drawn_elements = std::mem::take(&mut art.drawn_elements);
    let mut attacher = Attacher::new(files, control, std::mem::take(&mut art.links));
    let (library, palettes) = (&art.library, &art.palettes);
    let (tags, wang_sets) = (Tags::read(library, &palettes.painted), wang::usable(library)?);
    let ConfigTiles { by_gid: config_tiles, first_cells } = config_tiles(settings, &art, &tags)?;

    let mut needed = BTreeSet::new();
    for drawn in &drawn_elements {
        control.check()?;
        needed.extend(drawn.slices());
    }
    let pools = palettes.spot_pools.values().flatten().chain(&palettes.ground_pool).map(|&(tile, _)| tile);
    for tile in tags.iter().map(|(_, tile)| tile).chain(pools).chain(tags::board_tiles(library)) {
        needed.insert(library.whole(tile).map_err(|error| error.in_file(&library.sources[tile.source].tileset.file))?);
    }
    let painted = palettes.painted.iter().copied().filter(|&tile| library.fits(tile) == Ok(true));
    needed.extend(
        wang_sets
            .iter()
            .flat_map(|set| set.tiles())
            .chain(config_tiles.values().copied())
            .chain(painted)
            .map(Slice::Whole),
    );
    let packer = match art.given_name {
        Some(_) => Packer::beside_given(library, needed)?,
        None => Packer::new(library, first_cells, needed, settings.art.factor)?,
    };

    warnings.extend(merged_tiles::warnings(library, &packer, &drawn_elements));

    let tileset_files = library.sources.iter().map(|source| source.tileset.file.as_str()).collect();
    let (config_tiles, made) = (&config_tiles, Vec::new());
    let mut builder = PaletteBuilder {
        settings,
        packer: &packer,
        tags: &tags,
        palettes,
        config_tiles,
        files: tileset_files,
        control,
        warnings: &mut warnings,
        made,
    };
    let terrain_sets = wang_sets.iter().map(|set| control.check().map(|()| set.terrain(&packer)));
    let palette = builder.build(terrain_sets.collect::<Result<_>>()?)?;
    let terrains = terrains(settings, &wang_sets, &builder.made, &packer);
    let mut sheet = sheet(settings, art.given_name.as_deref(), &packer, terrains, &mut warnings)?;

    let mut elements = drawn_elements
        .into_iter()
        .map(|drawn| control.check().and_then(|()| drawn.finish(&packer, &settings.limits)))
        .collect::<Result<Vec<_>>>()?;
    if let Some(road) = &palette.path {
        let paved = elements.iter_mut().filter(|element| !element.path_tiles.is_empty());
        paved.for_each(|element| adopt_anchors(element, road, &sheet, settings.path_colour.is_some()));
    }
    elements.iter_mut().for_each(|element| attacher.attach_to_element(element));
    Arc::make_mut(&mut sheet.tileset).all_properties_mut().for_each(|properties| attacher.attach(properties));
    let (voice, mark) = Voice::new(settings, &sheet, (files, control), &mut warnings)?.unzip();
    attacher.attachments.extend(mark.flatten());
    let mut pack = Pack::new(Arc::new(sheet), elements, palette);
    (pack.words, pack.voice) = (settings.art.dialect.words.clone(), voice);
    (pack.warnings, pack.attachments) = ([warnings, attacher.warnings].concat(), attacher.attachments);
    Ok(pack)
}

struct ConfigTiles {
    /// The tile that each gid of the config stands for.
    by_gid: BTreeMap<u32, TileId>,
    /// The cells with which a composite's sheet must start for those gids to be its own.
    first_cells: Vec<Option<TileId>>,
}

fn config_tiles(settings: &PackSettings, art: &LoadedArt<'_>, tags: &Tags) -> Result<ConfigTiles> {
    let mut gids = settings.gids();
    let mut order = Vec::new();
    if let Some(numbering) = &art.composite_numbering {
        gids.retain(|(pointer, _)| tags.one(tags::GROUND).is_none() || !pointer.starts_with("/groundTile"));
        if !gids.is_empty() {
            order = reldens_order(&art.palettes.painted, numbering, &art.library);
        }
    }
    let tile_of = |gid: Gid| match (gid.number() as usize).checked_sub(1).and_then(|index| *order.get(index)?) {
        Some(tile) => Ok(tile),
        None if order.is_empty() => art.numbering.tile(gid),
        None => Err(Error::invalid(
            Code::GidOutsideSheet,
            format!("the composite's sheet has the gids 2 to {}", order.len()),
        )
        .with_hint("with a composite, gids count its painted tiles, not those of its tilesets")),
    };
    let tiles = gids.into_iter().map(|(pointer, gid)| {
        let tile = tile_of(Gid(gid)).and_then(|tile| art.library.whole(tile));
        Ok((gid, tile.map_err(|error| error.in_part(format!("gid {gid}")).at(pointer))?.tile()))
    });
    Ok(ConfigTiles { by_gid: tiles.try_gather()?, first_cells: order })
}

/// The Wang sets for the tileset. A set that was made from tags or keys replaces one of its name.
fn terrains(
    settings: &PackSettings,
    sets: &[LoadedWangSet<'_>],
    made: &[Arc<TerrainSet>],
    packer: &Packer<'_>,
) -> Terrains {
    let mut written: Vec<_> = sets.iter().map(|set| set.renumbered(packer)).collect();
    for terrain in made.iter().rev() {
        written.retain(|set| set.name != terrain.name);
        written.insert(0, wang::of_terrain(terrain));
    }
    if !settings.art.include_spots_as_terrains {
        let names = settings
            .spots
            .iter()
            .flat_map(|spot| ["", INNER_WALLS, OUTER_WALLS].map(|ending| format!("{}{ending}", spot.terrain())));
        let names: BTreeSet<String> = names.gather();
        written.retain(|set| !names.contains(&set.name));
    }
    // The sheet has one setting for all its sets, so it allows only what each of them does.
    let transformations = sets.iter().map(|set| set.transformations()).reduce(|a, b| Transformations {
        flip_horizontally: a.flip_horizontally && b.flip_horizontally,
        flip_vertically: a.flip_vertically && b.flip_vertically,
        rotate: a.rotate && b.rotate,
        prefer_untransformed: a.prefer_untransformed || b.prefer_untransformed,
    });
    Terrains { sets: written, transformations: transformations.unwrap_or_default() }
}

fn sheet(
    settings: &PackSettings,
    given_name: Option<&str>,
    packer: &Packer<'_>,
    terrains: Terrains,
    warnings: &mut Vec<Warning>,
) -> Result<Sheet> {
    let extrude = settings.art.extrude;
    if given_name.is_some() && settings.art.factor > 1.0 {
        warnings
            .push(Warning::new(Code::IgnoredKey, "ignored, because the sheet is given by tileSheetPath").at("/factor"));
    }
    let Some(name) = given_name.filter(|_| extrude != Some(true) && packer.can_copy()) else {
        return packer.pack(
            given_name,
            extrude.unwrap_or(settings.target == Target::Tiled),
            terrains,
            &settings.limits,
        );
    };
    let sheet = packer.copy(name, terrains)?;
    let (tileset, columns) = (&sheet.tileset, sheet.tileset.columns as i32);
    let side = |count: i32, tile: i32| 2 * tileset.margin + count * tile + (count - 1) * tileset.spacing;
    let exact =
        (side(columns, tileset.tile_size.width), side(tileset.tile_count as i32 / columns, tileset.tile_size.height));
    if tileset.image.as_ref().is_some_and(|image| (image.size.width, image.size.height) != exact) {
        let message =
            format!("Phaser expects this image to have {}x{} pixels; set extrude to have it redrawn", exact.0, exact.1);
        warnings.push(Warning::new(Code::SheetMismatch, message).at("/tileSheetPath"));
    }
    Ok(sheet)
}

/// Turns an element's anchors into road fill, so that it suits a road from other art than its own. Anchors are the
/// tiles tagged `pathTile`, or if the road is a Wang colour and there is none, all tiles of its `path` layer.
fn adopt_anchors(element: &mut Element, road: &Brush, sheet: &Sheet, is_any_an_anchor: bool) {
    let fill: Vec<Gid> = road.fill().into_iter().flat_map(|fill| fill.gids()).collect();
    let is_marked = |gid: Gid| {
        let tag =
            sheet.tileset.tiles.get(&(gid.number() - 1)).and_then(|tile| tile.properties.text(super::tile_data::TAG));
        tag == Some(tags::PATH) || fill.contains(&Gid(gid.number()))
    };
    let takes_all = is_any_an_anchor && !element.path_tiles.iter().any(|&(_, gid)| is_marked(gid));
    for (_, gid) in
        element.path_tiles.iter_mut().filter(|(_, gid)| !fill.contains(gid) && (takes_all || is_marked(*gid)))
    {
        *gid = fill.first().copied().unwrap_or(*gid);
    }
}
