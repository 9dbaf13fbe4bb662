//! What the fields of Tiled files mean for the maps that are made from them.

mod art;
#[cfg(feature = "cli")]
mod editing;
#[cfg(feature = "cli")]
mod fields;
mod file_properties;
mod forms;
mod layers;
mod objects;
mod tiles;
