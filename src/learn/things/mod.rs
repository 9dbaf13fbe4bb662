//! Finds the objects of a sample: joins its pieces side to side, sorts what that gives into kinds, and sets each on its feet.

mod assembly;
mod bystanders;
mod cutouts;
mod flaws;
mod kinds;
mod line_sets;
mod lines;
mod links;
mod parts;
mod plain_tiles;
mod stamp;

pub(super) use kinds::{Things, find};

pub(super) use stamp::{Role, Sort, Stamp};
