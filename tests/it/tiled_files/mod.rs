//! What the fields of Tiled files mean for the maps that are made from them.

mod art;
mod forms;
mod layers;
mod objects;
mod tiles;
