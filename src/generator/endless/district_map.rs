//! A district that is painted and proven, with its places in the cells of the world.

use crate::conventions::{Marker, MarkerKind};
use crate::error::{Result, Warning};
use crate::format::{Layer, Map};
use crate::grid::{Cell, Rect};
use crate::layouts::outdoors::District;
use crate::layouts::overworld::walled_in_door;
use crate::map::TileMap;
use crate::scene::{Placed, Stance};

pub(super) struct DistrictMap {
    pub district: District,
    /// With its margin, and without its tileset, which belongs to the pack.
    pub document: Map,
    pub copies: Vec<Placed>,
    /// All but those of `copies` and `houses`.
    pub marks: Vec<Marker>,
    pub houses: Vec<House>,
    pub warnings: Vec<Warning>,
    /// About the memory that it takes.
    pub bytes: usize,
}

/// A copy with an interior.
#[derive(Clone, Copy, Debug)]
pub(super) struct House {
    pub district: District,
    pub copy: Placed,
    pub door: Rect,
    pub arrival: Stance,
}

impl DistrictMap {
    /// On `map`, each door with an interior leads to a map that has the name of its port.
    pub fn new(district: District, map: TileMap, warnings: Vec<Warning>) -> Result<Self> {
        let (TileMap { mut document, pack, mut copies, mut marks, links, .. }, origin) =
            (map, district.with_margin().origin());
        copies.iter_mut().for_each(|copy| copy.area = copy.area.moved(origin));
        marks.iter_mut().for_each(|mark| mark.area = mark.area.moved(origin));
        let house = |&copy: &Placed| {
            let port = copy.port_name(&pack);
            let door = links.iter().find(|link| link.port == port)?.door.moved(origin);
            let arrival = marks.iter().find_map(|mark| match &mark.kind {
                MarkerKind::Arrival { from, facing, .. } if *from == port => Some((mark.area.origin(), *facing)),
                _ => None,
            });
            let arrival = arrival.ok_or_else(|| walled_in_door(pack.element(copy.element)));
            Some(arrival.map(|arrival| House { district, copy, door, arrival }))
        };
        let houses = copies.iter().filter_map(house).collect::<Result<_>>()?;
        marks.retain(|mark| !matches!(mark.kind, MarkerKind::Door { map: Some(_), .. } | MarkerKind::Arrival { .. }));
        document.tilesets.clear();
        let bytes = document.layers.iter().map(Layer::bytes).sum();
        Ok(Self { district, document, copies, marks, houses, warnings, bytes })
    }
}

impl House {
    /// The cells that decide which chunks have its door and its arrival.
    pub fn ends(&self) -> [Cell; 2] {
        [self.door.origin(), self.arrival.0]
    }
}
