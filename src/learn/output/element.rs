//! Draws a stamp as an element's file.

use std::collections::BTreeMap;

use super::super::things::{Role, Sort, Stamp};
use super::super::tile::ArtTile;
use super::shelf::{Place, Shelf};
use crate::conventions::{Names, layer};
use crate::error::Result;
use crate::format::{Cells, Gid, Layer, Map};
use crate::grid::{Cell, Rect, Size};

/// Its name, its opacity in percent, and its tiles.
type DrawnLayer = (String, u8, Vec<(Cell, Place)>);

/// The layers of an element, whose tiles have places but no gids yet.
pub(in super::super) struct Drawing {
    size: Size,
    layers: Vec<DrawnLayer>,
}

/// `road` leads from a building's door to its lower end.
pub(in super::super) fn element_file(
    stamp: &Stamp,
    road: Option<&ArtTile>,
    shelf: &mut Shelf<'_, '_>,
) -> Result<Drawing> {
    // By role, by how many of that lie under them, and by opacity.
    let mut layers: BTreeMap<(Role, usize, u8), Vec<(Cell, Place)>> = BTreeMap::new();
    for pile in stamp.tiles.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
        for (depth, (cell, role, tile, opacity)) in pile.iter().enumerate() {
            let opacity = if *role == Role::Door { 100 } else { *opacity };
            layers.entry((*role, depth, opacity)).or_default().push((*cell, shelf.place(tile)?));
        }
    }
    // A player needs a row to stand in before a building.
    let size = Size::new(stamp.size.width, stamp.size.height + i32::from(stamp.sort == Sort::Building));
    let way = stamp.door.map(|door| Rect::new(door.x, door.bottom(), 1, size.height - door.bottom())).zip(road);
    let path = way
        .map(|(cells, road)| shelf.place(road).map(|place| cells.cells().map(|cell| (cell, place)).collect()))
        .transpose()?;
    let mut names = Names::default();
    let named = layers.into_iter().map(|((role, _, opacity), tiles)| (names.take(&name_of(role)), opacity, tiles));
    Ok(Drawing {
        size,
        layers: path.map(|tiles| (layer::PATH.to_owned(), 100, tiles)).into_iter().chain(named).collect(),
    })
}

fn name_of(role: Role) -> String {
    match role {
        Role::Base => "base".to_owned(),
        Role::Solid => layer::COLLISIONS.to_owned(),
        Role::Door => layer::CHANGE_POINTS.to_owned(),
        Role::SolidOver => format!("{}-{}", layer::COLLISIONS, layer::OVER_PLAYER),
        Role::Over => layer::OVER_PLAYER.to_owned(),
    }
}

impl Drawing {
    /// `shelf` is closed by now.
    pub fn map(self, tile_size: Size, shelf: &Shelf<'_, '_>) -> Map {
        let tilesets = shelf.references(self.layers.iter().flat_map(|own| &own.2).map(|(_, place)| place.0).collect());
        let first_gids: BTreeMap<Option<usize>, u32> =
            tilesets.iter().map(|(position, own)| (*position, own.first_gid)).collect();
        let gid = |(tileset, own): Place| -> Gid { own.renumbered(own.number() - 1 + first_gids[&tileset]) };
        let layer = |((name, opacity, tiles), id): (DrawnLayer, u32)| {
            let cells = Cells::sparse(self.size, tiles.into_iter().map(|(cell, place)| (cell, gid(place))));
            Layer { id, opacity: f64::from(opacity) / 100.0, ..Layer::of_tiles(name, cells) }
        };
        let layers = self.layers.into_iter().zip(1..).map(layer).collect();
        Map {
            size: self.size,
            tile_size,
            tilesets: tilesets.into_iter().map(|own| own.1).collect(),
            layers,
            compression_level: -1,
            ..Map::default()
        }
    }
}
