//! Says how the sample's game wants its maps, as the key `dialect`.

use super::hints::is_only_a_hint;
use super::pixels::most_common;
use super::sample::{Sample, Source};
use crate::config::{DialectOutput, DialectSettings, SolidAs};
use crate::conventions::layer::CHANGE_POINTS;
use crate::conventions::{self, LayerRole, Words};
use crate::format::{Gid, Layer, LayerContent, Object};

/// The layer that games sort among their characters. What is to cover those goes there only if there is no other.
const SORTED: &str = "fringe";

/// That of the first map that says what is solid. With it, the tileset and the id of the tile that marks solid cells.
pub(super) fn of(sample: &mut Sample<'_>) -> (DialectSettings, Option<(usize, u32)>) {
    let sources = std::mem::take(&mut sample.sources);
    let source = sources.iter().find(|own| sample.told.any_in(own.area)).unwrap_or(&sources[0]);
    let mut words = sources.iter().fold(Words::default(), |words, own| words.with(&own.dialect.words));
    // A game with such a layer reads the keywords, as Reldens does.
    let has_keywords = source.dialect.is_ours || source.map.tile_layers().any(|own| own.0.name.contains(CHANGE_POINTS));
    let (output, mark) = output(source).filter(|_| !has_keywords).unzip();
    let mark = mark.flatten().and_then(|gid| source.map.locate(gid));
    let mark =
        mark.and_then(|(owner, id)| Some((sample.looks.add_tileset(&source.map.tilesets[owner].tileset).ok()?, id)));
    sample.sources = sources;

    let mut output = output;
    if let Some(output) = &mut output {
        let source = sample.sources.iter().find(|own| sample.told.any_in(own.area)).unwrap_or(&sample.sources[0]);
        // The layers of a group above the player are above the player, and the output has no groups.
        let over =
            layers(source).filter(|(own, role)| role.is_over && own.cells().is_some()).map(|own| own.0.name.clone());
        words = words.with(&Words { above_layers: over.collect(), ..Words::default() });
        output.layers.truncate(64);
    }
    if words.above_layers.iter().any(|name| !name.eq_ignore_ascii_case(SORTED)) {
        words.above_layers.retain(|name| !name.eq_ignore_ascii_case(SORTED));
    }
    [&mut words.above_layers, &mut words.solid_layers].into_iter().for_each(|names| names.truncate(64));
    (DialectSettings { words, output }, mark)
}

fn layers(source: &Source) -> impl Iterator<Item = (&Layer, LayerRole)> {
    source.map.leaves().zip(source.dialect.roles.iter().copied())
}

fn objects(layer: &Layer) -> &[Object] {
    if let LayerContent::Objects(objects) = &layer.content { objects } else { &[] }
}

/// None if its layers have no names to go by.
fn output(source: &Source) -> Option<(DialectOutput, Option<Gid>)> {
    let (words, mut output, mut mark) = (&source.dialect.words, DialectOutput::default(), None);
    let size = |own: &Layer| own.cells().map_or(objects(own).len(), |cells| cells.tiles().count());
    let by_tiles = |own: &Layer| {
        own.cells().map_or(0, |cells| cells.tiles().filter(|tile| source.dialect.is_solid_tile(tile.1)).count())
    };
    let solid = layers(source)
        .filter(|(own, role)| role.is_solid && (role.is_mask || own.cells().is_none()))
        .map(|own| own.0)
        .max_by_key(|own| size(own));
    match (solid, source.map.leaves().filter(|own| by_tiles(own) > 0).max_by_key(|own| by_tiles(own))) {
        (Some(layer), _) => {
            output.solid_layer.clone_from(&layer.name);
            output.solid_as = if layer.cells().is_some() { SolidAs::Tiles } else { SolidAs::Objects };
            output.solid_class = most_common(objects(layer).iter().map(|own| own.class.clone())).unwrap_or_default();
            mark = layer.cells().and_then(|cells| most_common(cells.tiles().map(|tile| tile.1)));
        }
        (None, Some(layer)) => {
            output.solid_layer.clone_from(&layer.name);
            output.solid_as = if words.solid_property.is_some() { SolidAs::Property } else { SolidAs::Shapes };
        }
        // The game takes all tiles of that layer for solid, whatever they show.
        (None, None) => {
            if let Some((layer, _)) = layers(source).find(|(own, role)| role.is_solid && own.cells().is_some()) {
                (output.solid_layer, output.solid_as) = (layer.name.clone(), SolidAs::Shapes);
            }
        }
    }
    let doors = |layer| objects(layer).iter().filter(|own| words.is_door(own) && !is_only_a_hint(own));
    let between = source
        .map
        .leaves()
        .skip_while(|own| own.cells().is_none())
        .find(|own| matches!(own.content, LayerContent::Objects(_)));
    let between = between.filter(|own| !objects(own).iter().any(is_only_a_hint)).filter(|own| {
        source.map.leaves().skip_while(|other| other.name != own.name).any(|other| other.cells().is_some())
    });
    let holder =
        source.map.leaves().filter(|own| doors(own).next().is_some()).max_by_key(|own| doors(own).count()).or(between);
    if let Some(layer) = holder.filter(|own| !own.name.is_empty() && own.name != conventions::layer::MARKERS) {
        output.door_layer = Some(layer.name.clone());
        output.door_class = most_common(doors(layer).map(|own| own.class.clone())).unwrap_or_default();
        let properties = doors(layer).flat_map(|own| &own.properties).filter(|own| own.value.as_str().is_some());
        output.door_property =
            most_common(properties.map(|own| own.name.clone()).filter(|name| name.to_lowercase().contains("map")));
    }
    for (layer, role) in layers(source).filter(|own| !own.0.name.is_empty()) {
        let is_special = layer.name == output.solid_layer || Some(&layer.name) == output.door_layer.as_ref();
        let is_art = layer.cells().is_some() && !role.is_aside && !role.is_mask && !role.is_solid;
        if (is_special || is_art) && !output.layers.contains(&layer.name) {
            output.layers.push(layer.name.clone());
        }
    }
    (!output.layers.is_empty()).then_some((output, mark))
}
