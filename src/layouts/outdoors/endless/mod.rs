//! A world without edges. It is laid out in districts, each a map of the outdoors with a margin around its own cells.
//!
//! No district waits for another. What comes near a border is a function of the seed and the place, which both sides
//! work out alike: the land, the rivers, the roads that cross it, and the scenery on it. All that a district decides
//! alone, tries included, stays well away from its borders.

mod atlas;
mod coast;
mod district;
mod passes;
mod recipe;
mod relief;
mod sites;
mod waterways;

pub(crate) use district::District;
pub(crate) use recipe::Endless;
