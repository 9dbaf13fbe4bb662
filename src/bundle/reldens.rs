//! What a bundle for Reldens has besides its maps: the import file, and warnings of what Reldens cannot load.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::Bundle;
use super::import_order::Import;
use crate::assets::path::file_stem;
use crate::conventions::{MarkerKind, layer, reldens};
use crate::error::{Code, Warning};
use crate::format::Map;
use crate::gather::Gather;
use crate::map::{Link, TileMap};
use crate::options::Format;

/// Reldens' server overflows its stack somewhere between 350x350 and 360x360 cells.
const MOST_CELLS: usize = 350 * 350;
/// Where Reldens' own wizard looks for generated maps, from the root of the game.
const IMPORT_FOLDER: &str = "generate-data/generated";

/// The description file for `reldens-import maps`.
///
/// The importer follows doors, and would create a room twice that it also finds listed under another title. So only
/// the maps that no door leads to first are listed, each under its own name; `mapTitle` still gives the room's title.
pub(super) fn import_file(bundle: &Bundle) -> Value {
    let rooms =
        Import::best(&bundle.maps, &bundle.starts).listed.into_iter().map(|index| file_stem(&bundle.files[index].0));
    json!({
        "maps": rooms.map(|room| (room, room)).collect::<Value>(),
        "relativeGeneratedDataPath": IMPORT_FOLDER,
        "importAssociationsForChangePoints": 1,
        "importAssociationsRecursively": 1,
        "verifyTilesetImage": 1,
        // The importer's extrusion spoils a sheet that has a margin or is shared; the key `extrude` does it safely.
        "automaticallyExtrudeMaps": 0,
    })
}

/// Gives the map's tileset the map's name, as Reldens expects, and `image` if it has a sheet of its own.
pub(super) fn name_tileset(map: &mut Map, name: &str, image: Option<String>) {
    let Some(tileset) = map.tilesets.first_mut().map(|used| Arc::make_mut(&mut used.tileset)) else { return };
    name.clone_into(&mut tileset.name);
    if let Some((picture, file)) = tileset.image.as_mut().zip(image) {
        picture.source = file;
    }
}

/// One warning for each kind of trouble, which names the first map that has it, and one for each lost arrival.
pub(super) fn warnings(maps: &[TileMap], starts: &[usize], format: Format) -> Vec<Warning> {
    type Check = fn(&TileMap) -> Option<String>;
    let checks: [(Code, Check); 7] = [
        (Code::ReldensMapTooLarge, too_large),
        (Code::ReldensMapName, misread_name),
        (Code::ReldensObjectsLeftOut, objects),
        (Code::ReldensEntities, entities),
        (Code::ReldensSmallTiles, small_tiles),
        (Code::ReldensLayerDepth, low_roofs),
        (Code::ReldensPathfinder, closed_map),
    ];
    let first = |(code, check): (_, Check)| maps.iter().find_map(check).map(|message| Warning::new(code, message));
    let outside = outside_map(maps).map(|message| Warning::new(Code::ReldensOutsideMap, message));
    let of_format =
        (format != Format::Json).then(|| Warning::new(Code::ReldensFormat, "Reldens imports only JSON maps"));
    let lost = Import::best(maps, starts).lost.into_iter().map(|(from, to)| lost_arrival(&maps[from], &maps[to]));
    checks.into_iter().filter_map(first).chain(outside).chain(of_format).chain(lost).collect()
}

fn lost_arrival(from: &TileMap, to: &TileMap) -> Warning {
    let message = format!(
        "Reldens' importer will drop the arrival of the one-way link from \"{}\" to \"{}\"; make the link two-way, or add that return point in Reldens",
        from.name, to.name
    );
    Warning::new(Code::ReldensArrivalLost, message)
}

fn too_large(map: &TileMap) -> Option<String> {
    (map.size().area() > MOST_CELLS).then(|| {
        format!(
            "\"{}\" has {} cells, and Reldens' server fails on rooms much past 350x350; split it with chainMainPaths",
            map.name,
            map.size()
        )
    })
}

fn misread_name(map: &TileMap) -> Option<String> {
    map.name.contains(reldens::DEFAULT).then(|| {
        format!(
            "Reldens cuts \"{}\" out of names, so no door to \"{}\" will work; rename the map",
            reldens::DEFAULT,
            map.name
        )
    })
}

fn objects(map: &TileMap) -> Option<String> {
    let mut elements = map.copies.iter().map(|copy| map.pack.element(copy.element));
    let element = elements.find(|element| !element.objects.is_empty())?;
    Some(format!(
        "the objects drawn in elements, as in \"{}\", are left out, because an object layer crashes a Reldens room",
        element.name
    ))
}

fn entities(map: &TileMap) -> Option<String> {
    let name = map
        .marks
        .iter()
        .find_map(|mark| if let MarkerKind::Entity { name, .. } = &mark.kind { Some(name) } else { None })?;
    Some(format!(
        "entities become layers such as \"{}-{name}\", without their class, properties and tile; give each layer a respawn rule in Reldens",
        layer::RESPAWN_AREA
    ))
}

fn small_tiles(map: &TileMap) -> Option<String> {
    let is_walked = map.marks.iter().any(|marker| matches!(marker.kind, MarkerKind::Spawn { .. }));
    (is_walked && map.tile_size().width.min(map.tile_size().height) < reldens::BODY_PIXELS).then(|| {
        let (body, tile) = (reldens::BODY_PIXELS, map.tile_size());
        format!("Reldens' player is {body} pixels wide by default and will not fit gaps of one {tile} tile; raise factor, or make the player smaller")
    })
}

fn low_roofs(map: &TileMap) -> Option<String> {
    let layer = map.document.layers.iter().take(2).find(|layer| layer.name.contains("over-player"))?;
    Some(format!(
        "the layer \"{}\" of \"{}\" is among the lowest two, where Reldens may draw players over it",
        layer.name, map.name
    ))
}

fn closed_map(map: &TileMap) -> Option<String> {
    let mut names = map.document.layers.iter().map(|own| own.name.as_str());
    let name = names.find(|&name| name != layer::PATHFINDER && name.contains(layer::PATHFINDER))?;
    Some(format!(
        "Reldens will find paths on \"{}\" only over the tiles of the layer \"{name}\"; if that is not meant, take \"{}\" out of its name",
        map.name,
        layer::PATHFINDER
    ))
}

fn outside_map(maps: &[TileMap]) -> Option<String> {
    let own: BTreeSet<&str> = maps.iter().map(TileMap::name).gather();
    let leads_out = |link: &&Link| !own.contains(&*link.to);
    let (map, other) = maps.iter().find_map(|map| Some((map, &map.links.iter().find(leads_out)?.to)))?;
    Some(format!(
        "\"{}\" leads to \"{other}\", which is not in this job; put {other}.json in the folder before importing",
        map.name
    ))
}
