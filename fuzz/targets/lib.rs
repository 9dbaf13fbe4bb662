//! What the fuzz targets share: the sample files, one of which each target replaces.

use tilewright::{Limits, Memory};

macro_rules! samples {
    ($($name:literal),*) => {
        Memory::new()$(.with($name, include_bytes!(concat!("../../tests/data/tiled/", $name))))*
    };
}

/// Draws `map` with `bytes` in the place of `file`. It may be refused, but only with the name of a file.
pub fn render_with(map: &str, file: &str, bytes: &[u8]) {
    let assets = samples!("chest.tx", "everything.tmj", "external.tsx", "infinite.tmx", "sheet.png").with(file, bytes);
    // Small limits keep each run short, so that a slow or greedy one is a finding.
    let mut limits = Limits::default();
    (limits.cells, limits.layer_cells, limits.image_pixels) = (1 << 16, 1 << 18, 1 << 16);
    if let Err(error) = tilewright::render(&assets, map, 32, &limits) {
        assert!(error.file().is_some(), "{error}");
    }
}
