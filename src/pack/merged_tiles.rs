//! Warns of what is lost where the one sheet stands for several tilesets, or one of its tiles for several.

use std::collections::{BTreeMap, BTreeSet};

use super::drawn::DrawnElement;
use super::library::{Library, TileId};
use super::packer::Packer;
use super::tile_data::says_more;
use crate::error::{Code, Warning};
use crate::format::Tile;
use crate::gather::Gather;

pub(super) fn warnings(library: &Library<'_>, packer: &Packer<'_>, elements: &[DrawnElement]) -> Vec<Warning> {
    let messages = of_tiles(library, packer, elements).into_iter().chain(of_tilesets(packer));
    messages.map(|message| Warning::new(Code::FieldNotKept, message)).collect()
}

/// Objects state what their tiles lose, so only the tiles of layers count. One is named for each tileset.
fn of_tiles(library: &Library<'_>, packer: &Packer<'_>, elements: &[DrawnElement]) -> Vec<String> {
    let plain = Tile::default();
    let lodgers = packer.lodgers().filter(|&slice| {
        library.data(slice.tile()).is_some_and(|own| says_more(own, packer.data_in_place_of(slice).unwrap_or(&plain)))
    });
    let lodgers: BTreeSet<TileId> = lodgers.map(|slice| slice.tile()).gather();
    let loses = |tile: &TileId| lodgers.contains(tile) || library.sources[tile.source].disputed.contains(&tile.id);
    let losers = elements.iter().flat_map(DrawnElement::tiles_on_layers).filter(loses);
    let message = |(source, id): (usize, u32)| {
        format!(
            "tile {id} of \"{}\" shares its gid with a tile of another tileset that looks the same, and only one's \
             class, properties, animation and shapes are kept; make them agree",
            library.sources[source].tileset.name
        )
    };
    losers.map(|tile| (tile.source, tile.id)).gather::<BTreeMap<_, _>>().into_iter().map(message).collect()
}

fn of_tilesets(packer: &Packer<'_>) -> Vec<String> {
    let (mut class, mut properties, mut messages) = (None, BTreeMap::new(), Vec::new());
    for tileset in packer.tilesets() {
        let other_class = tileset.extras.stated("class").filter(|own| class.get_or_insert(*own) != own);
        let others = tileset.properties.0.iter();
        let others = others.filter(|own| *properties.entry(&own.name).or_insert(&own.value) != &own.value);
        let lost = other_class.map(|_| "class".to_owned()).into_iter();
        messages.extend(lost.chain(others.map(|own| format!("property \"{}\"", own.name))).map(|field| {
            format!("the {field} of the tileset \"{}\" is not kept, as the one sheet takes another's", tileset.name)
        }));
    }
    messages
}
