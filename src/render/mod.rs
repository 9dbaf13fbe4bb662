//! Pictures of finished maps.

mod blend;
mod blend_mode;
mod draw;
mod file;
mod resample;
mod sprite;
mod stack;
#[cfg(test)]
mod tests;
mod zoom;

pub(crate) use blend::straighten;
pub(crate) use draw::draw_within;
pub(crate) use file::DecodedPictures;
pub use file::render;
#[cfg(any(feature = "cli", feature = "javascript"))]
pub(crate) use file::render_with_warnings;
pub(crate) use sprite::sprite_of;
