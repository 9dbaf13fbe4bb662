//! A map with edges: it ends in forest, water or cliff, and other land is tried if something finds no place.

mod bounds;
mod recipe;
mod relief;

pub(super) use bounds::Bounds;
pub(crate) use recipe::Outdoors;
pub(super) use relief::relief;
