//! Pictures in memory.

mod decode;
mod encode;
mod header;
mod tint;

pub(crate) use tint::{Tint, UNTINTED, tinted};

use crate::error::Result;
use crate::grid::Size;
use crate::limits::Limits;

/// Red, green, blue and straight alpha, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Image {
    pub size: Size,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    pub fn transparent(size: Size) -> Self {
        Self { size, pixels: vec![[0; 4]; size.area()] }
    }

    /// The first bytes tell the format. The size is checked before any pixel is decoded.
    pub fn decode(bytes: &[u8], limits: &Limits) -> Result<Self> {
        decode::any(bytes, limits)
    }

    /// The size of a picture. That of an intact PNG is found without decoding it.
    pub fn measure(bytes: &[u8], limits: &Limits) -> Result<Size> {
        match header::size_of_intact_png(bytes).filter(|size| size.area() as u64 <= limits.image_pixels) {
            Some(size) => Ok(size),
            None => Self::decode(bytes, limits).map(|image| image.size),
        }
    }

    /// Turns a tileset's transparent colour into real alpha.
    pub fn key_out(&mut self, [red, green, blue]: [u8; 3]) {
        self.pixels.iter_mut().filter(|pixel| **pixel == [red, green, blue, 255]).for_each(|pixel| *pixel = [0; 4]);
    }

    pub fn to_png(&self) -> Result<Vec<u8>> {
        encode::png(self)
    }
}
