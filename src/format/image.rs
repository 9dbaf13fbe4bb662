//! Pictures in memory.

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

    pub fn decode(_bytes: &[u8], _limits: &Limits) -> Result<Self> {
        todo!()
    }

    /// Turns a tileset's transparent colour into real alpha.
    pub fn key_out(&mut self, _colour: [u8; 3]) {
        todo!()
    }

    pub fn to_png(&self) -> Result<Vec<u8>> {
        todo!()
    }
}
