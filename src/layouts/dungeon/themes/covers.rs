//! Rugs, paving and water on the floors of rooms.

use super::super::sketch::centred;
use super::theme::Theme;
use crate::config::CoverShape;
use crate::grid::{Cell, Mask, Rect, Size};
use crate::noise::Noise;
use crate::random::Seed;
use crate::scene::Overlay;
use crate::tiling::Outline;

/// The layers for what covers a whole floor, and for what lies on that.
const LAYERS: [&str; 2] = ["floor-paving", "floor-covers"];
/// In corners.
const LARGEST_RUG: Size = Size::new(7, 5);
/// The cells between the outer corners of an aisle.
pub(super) const AISLE: i32 = 2;
const SHARE_OF_POOLS: f64 = 0.9;

/// One overlay for each terrain that `rooms` have, on a map of `size`.
pub(in super::super) fn covers<'a>(
    rooms: impl Iterator<Item = (&'a Theme, Rect)>,
    size: Size,
    seed: Seed,
) -> Vec<Overlay> {
    let (mut overlays, mut random) = (Vec::<Overlay>::new(), seed.stream("terrains"));
    for (theme, room) in rooms {
        for (shape, brushes) in &theme.covers {
            let (brush, layer) =
                (&brushes[random.below(brushes.len())], LAYERS[usize::from(*shape != CoverShape::Whole)]);
            let is_it = |own: &Overlay| {
                own.layer == layer && own.brush.set.name == brush.set.name && own.brush.inside == brush.inside
            };
            let position = overlays.iter().position(is_it).unwrap_or_else(|| {
                overlays.push(Overlay { layer, brush: brush.clone(), outline: Outline::none(size) });
                overlays.len() - 1
            });
            add(
                *shape,
                Rect { width: room.width + 1, height: room.height + 1, ..room },
                &mut overlays[position].outline.0,
                seed,
            );
        }
    }
    let (paving, others): (Vec<_>, Vec<_>) = overlays.into_iter().partition(|overlay| overlay.layer == LAYERS[0]);
    paving.into_iter().chain(others).collect()
}

/// Adds to `corners` those of `shape` in a room that has the corners `room`.
fn add(shape: CoverShape, room: Rect, corners: &mut Mask, seed: Seed) {
    // So that it lies in the very middle.
    let fitted = |most: i32, side: i32, margin: i32| (side - 2 * margin).min(most + (side + most) % 2).max(2);
    match shape {
        CoverShape::Whole => corners.insert_rect(room),
        CoverShape::Rug => {
            let size = Size::new(fitted(LARGEST_RUG.width, room.width, 2), fitted(LARGEST_RUG.height, room.height, 2));
            corners.insert_rect(centred(size, room));
        }
        CoverShape::Aisle => corners.insert_rect(centred(Size::new(AISLE + 1, room.height - 2), room)),
        CoverShape::Pools => {
            let (noise, level) = (Noise::new(seed, 4, 1), Noise::exceeded_by(SHARE_OF_POOLS));
            let wet = room.size().rect().cells().filter(|&corner| noise.at(corner + room.origin()) > level);
            let pools = Outline::drawable(&Mask::of_cells(room.size(), wet), Cell::default());
            corners.extend(pools.0.cells().map(|corner| corner + room.origin()));
        }
    }
}
