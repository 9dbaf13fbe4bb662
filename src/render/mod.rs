//! DecodedPictures of finished maps.

mod blend;
mod draw;
mod file;
mod resample;
mod sprite;
mod stack;
#[cfg(test)]
mod tests;
mod zoom;

pub(crate) use draw::draw_within;
pub use file::render;
