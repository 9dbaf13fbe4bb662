//! What a tile says besides its pixels.

use crate::format::{Object, Tile};

/// The tile property that holds a tag.
pub(super) const TAG: &str = "key";

/// Whether `tile` has a class, a property, an animation or shapes that `other` does not.
pub(super) fn says_more(tile: &Tile, other: &Tile) -> bool {
    let timing = |tile: &Tile| tile.animation.iter().map(|frame| frame.milliseconds).collect::<Vec<_>>();
    let shapes = |tile: &Tile| tile.shapes.iter().map(|shape| Object { id: 0, ..shape.clone() }).collect::<Vec<_>>();
    !tile.class.is_empty() && tile.class != other.class
        || tile.properties.not_in(&other.properties).any(|property| property.name != TAG)
        || !tile.animation.is_empty() && timing(tile) != timing(other)
        || !tile.shapes.is_empty() && shapes(tile) != shapes(other)
}
