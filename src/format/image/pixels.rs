//! A picture in memory.

use crate::grid::Size;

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

    /// Turns a tileset's transparent colour into real alpha.
    pub fn key_out(&mut self, [red, green, blue]: [u8; 3]) {
        self.pixels.iter_mut().filter(|pixel| **pixel == [red, green, blue, 255]).for_each(|pixel| *pixel = [0; 4]);
    }
}
