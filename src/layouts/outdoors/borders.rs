//! The borders between the districts of an endless world, as far as scenery must mind them.
//!
//! Both sides must plant alike what stands across a border. So those copies go first, yield only to each other, and
//! depend on nothing that one side decides alone. All others are the business of their own district.

use super::scatter_rules::Scatter;
use crate::grid::{Mask, Rect, Size};

/// Neighbours agree on the land and the forest this far from their border.
const AGREED: i32 = 10;

/// The cells of a district and then those of its neighbours. A map with edges has none.
pub(super) struct Borders {
    pub districts: Vec<Rect>,
    /// In an area of a base map, the only cells that copies may cover.
    pub room: Option<Mask>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lie {
    Across,
    Within,
}

impl Borders {
    /// The cells of a map of `size` from which a copy could reach into the district, or be in the way of one that does.
    pub fn around(&self, size: Size) -> Mask {
        Mask::of_rect(size, self.districts.first().map_or(size.rect(), |own| own.grown(AGREED)))
    }

    /// How a copy of `entry` on `area` lies; none if it is not for this map to plant.
    pub fn lie(&self, area: Rect, entry: &Scatter<'_>) -> Option<Lie> {
        if let Some(room) = &self.room {
            return room.all_in(area).then_some(Lie::Within);
        }
        match self.districts.iter().position(|district| district.encloses(area)) {
            Some(0) => Some(Lie::Within),
            None if self.districts.is_empty() => Some(Lie::Within),
            Some(_) => None,
            None => {
                let looks = if entry.settings.near.is_empty() { 0 } else { entry.settings.within.into() };
                (area.width.max(area.height) + looks <= AGREED).then_some(Lie::Across)
            }
        }
    }
}
