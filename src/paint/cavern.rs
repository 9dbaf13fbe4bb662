//! Paints a floor that is dug out of rock, and the fixtures that lie on it.

use super::country;
use super::painting::{Painting, Tiles, layer_of};
use super::walls::{self, WallPart};
use crate::conventions::layer::{CHANGE_POINTS, DOORS, WALLS};
use crate::error::Result;
use crate::format::{Cells, Gid, Layer};
use crate::grid::{Cell, Mask, Size};
use crate::pack::{Brush, ElementId, FaceTiles};
use crate::promises::{TerrainPromise, WallPromise};
use crate::scene::{Cavern, Scene};
use crate::tiling::Variants;

const FLOOR: &str = "floor";
const OUTER_WALLS: &str = "collisions-outer-walls";
/// The start of the names of the layers for keys, locks and goals that lie on a template.
const FIXTURES: &str = "fixtures";

pub(super) fn paint(
    Cavern { look, walls, covers, .. }: &Cavern,
    variants: Variants,
    painting: &mut Painting,
) -> Result<()> {
    let (size, brush) = (walls.floor.size(), &look.ring);
    // Where a set draws the floor against nothing, its edge tiles are partly clear.
    let is_overlaid = brush.outside == 0;
    let (mut floor, fill) = (vec![Gid::EMPTY; size.area()], brush.require_fill()?);
    variants.fill(&mut floor, &if is_overlaid { with_underlay(&walls.floor) } else { walls.floor.clone() }, fill);
    painting.below.push(Layer::of_tiles(FLOOR, Cells::dense(size, floor)));
    covers.iter().try_for_each(|cover| country::overlay(cover, None, variants, painting))?;

    let mut inner = vec![Gid::EMPTY; size.area()];
    let mut outer = vec![Gid::EMPTY; if walls.outside.is_some() { size.area() } else { 0 }];
    let put = |_, part, cell, gid| match part {
        WallPart::Ring | WallPart::InnerFace => inner[size.index(cell)] = gid,
        WallPart::OuterRing | WallPart::OuterFace => outer[size.index(cell)] = gid,
    };
    let rock = walls::paint(walls, &[look], |_| 0, variants, put)?;
    look.rock.iter().for_each(|choice| variants.fill(&mut inner, &rock, choice));
    let seamless: &[&str] = if is_overlaid { &[WALLS] } else { &[WALLS, FLOOR] };
    add_walls(seamless, (size, inner), (brush, look.inner_face), painting);
    if walls.outside.is_some() {
        add_walls(&[OUTER_WALLS], (size, outer), (brush, look.outer_face), painting);
    }
    Ok(())
}

/// `floor`, and the wall tops that touch it at two corners or more.
fn with_underlay(floor: &Mask) -> Mask {
    let (sideways, upright) =
        (floor.shifted(1, 0) | &floor.shifted(-1, 0), floor.shifted(0, 1) | &floor.shifted(0, -1));
    let [a, b, c, d] = [(1, 1), (-1, 1), (1, -1), (-1, -1)].map(|(dx, dy)| floor.shifted(dx, dy));
    let at_two_corners = (a.clone() & &b) | &(c.clone() & &d) | &((a | &b) & &(c | &d));
    sideways | &upright | &at_two_corners | floor
}

/// Adds the first of `seamless`, the layers whose tiles must agree at their corners.
fn add_walls(
    seamless: &[&str],
    (size, tiles): (Size, Vec<Gid>),
    (brush, face): (&Brush, Option<FaceTiles>),
    painting: &mut Painting,
) {
    let own = || vec![seamless[0].to_owned()];
    painting.below.push(Layer::of_tiles(seamless[0], Cells::dense(size, tiles)));
    let of_face =
        |face| WallPromise { ring: vec![brush.clone()], ring_layers: own(), faces: vec![face], face_layers: own() };
    painting.promises.walls.extend(face.map(of_face));
    let layers = seamless.iter().rev().map(|&name| name.to_owned()).collect();
    painting.promises.terrains.push(TerrainPromise::of(layers, vec![brush.set.clone()]));
}

/// Copies share layers and never overlap, so these get layers of their own. What lies under them stays.
pub(super) fn fixtures(fixtures: &[(ElementId, Cell)], scene: &Scene, painting: &mut Painting) {
    let mut layers: Vec<(&str, Tiles)> = Vec::new();
    for &(element, origin) in fixtures {
        for layer in &scene.pack().element(element).layers {
            let tiles = layer.tiles.iter().map(|&(cell, gid)| (cell + origin, gid));
            match layers.iter_mut().find(|(name, _)| *name == layer.name) {
                Some((_, own)) => own.extend(tiles),
                None => layers.push((&layer.name, tiles.collect())),
            }
        }
    }
    let layers = layers
        .into_iter()
        .map(|(name, tiles)| layer_of(format!("{FIXTURES}-{}", name.replace(CHANGE_POINTS, DOORS)), scene.size, tiles));
    painting.above.extend(layers);
}
