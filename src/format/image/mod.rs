//! Pictures, and their files.

mod decode;
mod encode;
mod header;
mod jpeg;
mod pixels;
mod tint;

pub(crate) use pixels::Image;
pub(crate) use tint::{Tint, UNTINTED, tinted};
