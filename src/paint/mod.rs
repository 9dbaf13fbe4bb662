//! Paints a scene: chooses the tiles of its surfaces, and names their layers. It decides no shape.

mod board;
mod bridges;
mod cavern;
mod country;
mod frame;
mod ground;
mod painter;
mod painting;
mod roads;
mod scenery;
mod spots;
mod walls;

pub(crate) use painter::paint;
pub(crate) use painting::Painting;
