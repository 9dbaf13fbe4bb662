//! Paints spots.

use super::ground::Scatter;
use super::painting::{Painting, layer_of};
use super::walls::WallTiles;
use crate::config::{Depth, ElementLayers};
use crate::error::Result;
use crate::grid::{Cell, Mask};
use crate::promises::{SpotPromise, TerrainPromise, WallPromise};
use crate::scene::{Scene, Spot};
use crate::tiling::Variants;

/// The names of the layers that hold a spot's ring and its inner faces.
pub(super) struct WallLayers {
    pub ring: String,
    pub inner: String,
    /// No earlier copy has them.
    pub are_new: bool,
}

/// Paints a spot that shares no wall with a road.
pub(super) fn alone(spot: &Spot, scene: &Scene, painting: &mut Painting) -> Result<()> {
    let Some((walls, look)) = spot.walls.as_ref().zip(spot.look.walls.as_ref()) else {
        paint(spot, WallTiles::default(), scene, painting);
        return Ok(());
    };
    let mut tiles = WallTiles::of(walls, &[look], |_| 0, variants(spot))?.remove(0);
    let all = tiles.ring.iter_mut().chain(&mut tiles.inner).chain(&mut tiles.outer);
    all.for_each(|(cell, _)| *cell = *cell + spot.area.origin());
    let layers = paint(spot, tiles, scene, painting);
    if !layers.are_new {
        return Ok(());
    }

    let (ring_layers, promises) = (vec![layers.ring], &mut painting.promises);
    promises.terrains.push(TerrainPromise::of(ring_layers.clone(), vec![look.ring.set.clone()]));
    if let Some(face) = look.inner_face.filter(|_| look.outer_face.is_none() || !spot.has_doorway) {
        let (ring, faces, face_layers) = (vec![look.ring.clone()], vec![face], vec![layers.inner]);
        promises.walls.push(WallPromise { ring, ring_layers, faces, face_layers });
    }
    Ok(())
}

/// Adds the layers of `spot`, with `walls`, whose cells are those of the map.
pub(super) fn paint(spot: &Spot, mut walls: WallTiles, scene: &Scene, painting: &mut Painting) -> WallLayers {
    let (look, size, origin) = (&spot.look, scene.size, spot.area.origin());
    let (settings, (name, is_new)) = (&look.settings, layer_name(spot, scene, painting));
    let is_per_copy = settings.is_element
        && painting.shared.is_empty()
        && scene.style.output.element_layers == ElementLayers::PerCopy;
    let part = |role: &str, suffix: &str| format!("{name}{}-{role}{suffix}", if is_per_copy { "0" } else { "" });
    let is_split = settings.split_borders_in_layers;
    let names = WallLayers {
        ring: if is_split { part("borders", &settings.border_layer_suffix) } else { name.clone() },
        inner: part("inner-walls", &settings.walls_layer_suffix),
        are_new: is_new,
    };

    let fill = look.fill.as_ref().unwrap_or(&scene.ground);
    let floor = spot.floor.cells().map(|cell| (cell + origin, variants(spot).pick(fill, cell)));
    let unsplit_ring = if is_split { Vec::new() } else { std::mem::take(&mut walls.ring) };
    let mut layers = vec![layer_of(&name, size, floor.chain(unsplit_ring))];
    if settings.is_element {
        let mut bare = spot.floor.clone();
        walls.inner.iter().for_each(|&(cell, _)| bare.remove(cell - origin));
        let scatter = Scatter { pool: &look.variations, percentage: settings.variable_tiles_percentage };
        let (layer, promise) =
            scatter.over(&part("spot-variations", ""), size, (bare, origin), spot.seed.stream("variations")).unzip();
        layers.extend(layer);
        painting.promises.variations.extend(promise);
    }
    let outer = part("outer-walls", &settings.outer_walls_layer_suffix);
    let parts = [(&names.inner, walls.inner), (&names.ring, walls.ring), (&outer, walls.outer)];
    layers.extend(parts.into_iter().filter(|part| !part.1.is_empty()).map(|(name, tiles)| layer_of(name, size, tiles)));
    if settings.is_element { &mut painting.above } else { &mut painting.below }.extend(layers);

    if is_new && settings.depth != Depth::Raised(false) {
        painting.depths.push((name.clone(), settings.depth.clone()));
    }
    if size.rect().encloses(spot.area) {
        let (area, fill, least_cells) = (spot.area, fill.gids().collect(), spot.least_cells);
        painting.promises.spots.push(SpotPromise { layer: name, area, fill, least_cells });
    }
    names
}

/// The start of the names of its layers, and whether it is the first to have them. Copies that overlap share none.
fn layer_name(spot: &Spot, scene: &Scene, painting: &mut Painting) -> (String, bool) {
    if scene.style.output.spot_layers == ElementLayers::PerCopy {
        return (format!("{}-s{}", spot.look.name, spot.number), true);
    }
    painting.shares_names = true;
    let shared = painting.shared.entry(spot.look.key.clone()).or_default();
    if let Some((name, taken)) = shared.iter_mut().find(|(_, taken)| !taken.any_in(spot.area)) {
        taken.insert_rect(spot.area);
        return (name.clone(), false);
    }
    let name = painting.shared_names.take(&format!("{}-spots", spot.look.name));
    shared.push((name.clone(), Mask::of_rect(scene.size, spot.area)));
    (name, true)
}

/// A spot looks the same wherever it lies.
fn variants(spot: &Spot) -> Variants {
    Variants { seed: spot.seed, origin: Cell::default() }
}
