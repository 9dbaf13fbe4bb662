//! The kinds of ground that an entity can ask for: the biomes of the outdoors, roads, and the terrains of a landscape.

use crate::grid::{Cell, Mask};
use crate::scene::{Landscape, Scene, Surface};

pub(super) const ROAD: &str = "road";
/// Where nobody can stand in a biome, as in a wood or a lake, this near to it counts as in it.
const REACH: i32 = 3;

/// Those that are masks, the one that names a place first.
fn masks(scene: &Scene) -> impl Iterator<Item = (&str, &Mask)> {
    let roads = scene
        .surfaces
        .iter()
        .filter_map(|(surface, _)| if let Surface::Roads(roads) = surface { Some((ROAD, &roads.cells)) } else { None });
    roads.chain(scene.biomes.iter().map(|(name, cells)| (&**name, cells)))
}

fn landscape(scene: &Scene) -> Option<&Landscape> {
    scene
        .surfaces
        .iter()
        .find_map(|(surface, _)| if let Surface::Landscape(land) = surface { Some(land) } else { None })
}

fn terrains(land: &Landscape) -> impl Iterator<Item = &str> {
    land.colours.iter().map(|&colour| land.set.colour_name(colour))
}

pub(super) fn names(scene: &Scene) -> impl Iterator<Item = &str> {
    masks(scene).map(|(name, _)| name).chain(landscape(scene).into_iter().flat_map(terrains))
}

pub(super) fn cells(scene: &Scene, name: &str) -> Option<Mask> {
    masks(scene).find(|own| own.0 == name).map(|own| own.1.clone()).or_else(|| {
        let land = landscape(scene)?;
        let (own, corners) = (terrains(land).position(|own| own == name)?, &land.corners.0);
        Some(
            Mask::of_values(corners.size(), corners.values(), |terrain| usize::from(terrain) == own)
                .cropped(scene.size.rect()),
        )
    })
}

/// Its cells, or those near it if few of them are `open`.
pub(super) fn range(scene: &Scene, name: &str, open: &Mask) -> Option<Mask> {
    let cells = cells(scene, name)?;
    Some(if 4 * (cells.clone() & open).count() < cells.count() { cells.grown(REACH) } else { cells })
}

pub(super) fn at(scene: &Scene, cell: Cell) -> Option<&str> {
    let of_land = || landscape(scene).and_then(|land| terrains(land).nth(land.corners.0[cell].into()));
    masks(scene).find(|(_, cells)| cells.contains(cell)).map(|(name, _)| name).or_else(of_land)
}
