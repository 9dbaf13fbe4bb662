//! Draws a map's tile layers as Tiled does.
//!
//! A map that is too large is drawn with small tiles, in bands that are shrunk the rest of the way as they come.
//! So neither time nor memory depends on its full size in pixels.

use super::blend;
use super::resample::Resampler;
use super::sprite::{LoadImage, Sprites};
use super::stack::{LayerStack, VisibleLayer};
use super::zoom::Zoom;
use crate::control::Control;
use crate::error::{Code, Error, Result};
use crate::format::{Image, Map};
use crate::grid::{Cell, Size};
use crate::limits::{Limits, within};

const BAND_PIXELS: i32 = 1 << 21;

/// Draws `map`, scaled down if a side would be longer than `longest_side` pixels.
pub(crate) fn draw_within(
    map: &Map,
    load: LoadImage<'_>,
    longest_side: u32,
    limits: &Limits,
    control: &Control,
) -> Result<Image> {
    if map.size.area() == 0 || map.tile_size.area() == 0 || longest_side == 0 {
        return Err(Error::invalid(Code::EmptyPicture, "the picture would have no pixels"));
    }
    let stack = LayerStack::of(map);
    let shrink = (f64::from(longest_side) / stack.size.0.max(stack.size.1)).min(1.0);
    let size = Zoom(shrink, shrink).extent(stack.size);
    within("pixels in the picture", size.area() as u64, limits.image_pixels)
        .map_err(|error| error.with_hint("ask for a smaller one"))?;

    // Tiles meet without seams only if a cell is a whole number of pixels.
    let shrunk = |side: i32| (f64::from(side) * shrink).ceil().max(1.0);
    let cell = (shrunk(map.tile_size.width), shrunk(map.tile_size.height));
    let zoom = Zoom(cell.0 / f64::from(map.tile_size.width), cell.1 / f64::from(map.tile_size.height));
    let drawn = zoom.extent(stack.size);
    let most = limits.image_pixels.max(limits.cells).saturating_mul(4);
    within("pixels between the layers' offsets", drawn.area() as u64, most)?;

    let mut drawer = TileDrawer {
        sprites: Sprites::new(map, load, zoom, limits),
        cell: Size::new(cell.0 as i32, cell.1 as i32),
        steps: map.render_steps(),
        reach: (0, 0),
        control,
        pixels_since_check: 0,
    };
    drawer.prepare(&stack.layers, limits)?;

    let mut resampler = Resampler::new(drawn, size);
    let band_height = (BAND_PIXELS / drawn.width).max(1);
    for top in (0..drawn.height).step_by(band_height as usize) {
        let mut band = Image::transparent(Size::new(drawn.width, band_height.min(drawn.height - top)));
        for layer in &stack.layers {
            let origin = zoom.point(stack.before.0 + layer.offset.0, stack.before.1 + layer.offset.1);
            drawer.paint(&mut band, layer, origin.offset(0, -top))?;
        }
        control.check()?;
        band.pixels.chunks(drawn.width as usize).for_each(|row| resampler.push(row));
    }
    let mut picture = resampler.finish();
    for pixels in picture.pixels.chunks_mut(BAND_PIXELS as usize) {
        control.check()?;
        pixels.iter_mut().for_each(|pixel| *pixel = blend::straighten(*pixel));
    }
    Ok(picture)
}

struct TileDrawer<'a> {
    sprites: Sprites<'a>,
    /// In drawn pixels.
    cell: Size,
    /// The render order, as the direction across and down.
    steps: (i32, i32),
    /// The highest and lowest pixel row of any sprite, from the top of its cell.
    reach: (i32, i32),
    control: &'a Control,
    pixels_since_check: usize,
}

impl TileDrawer<'_> {
    /// Counts the work on one tile, and looks now and then whether to stop.
    fn advance(&mut self, pixels: usize) -> Result<()> {
        const PIXELS_FOR_ANY_TILE: usize = 64;
        self.pixels_since_check += PIXELS_FOR_ANY_TILE + pixels;
        if self.pixels_since_check > BAND_PIXELS as usize / 8 {
            self.pixels_since_check = 0;
            self.control.check()?;
        }
        Ok(())
    }

    /// Makes every sprite, and refuses a map that would take too long to draw.
    fn prepare(&mut self, layers: &[VisibleLayer<'_>], limits: &Limits) -> Result<()> {
        let mut pixels = 0u64;
        for layer in layers {
            for (index, gid) in layer.cells.indexed() {
                let place = || format!("layer {:?}, {}", layer.name, layer.cells.size().cell(index));
                let sprite = self.sprites.prepare(gid).map_err(|error| error.in_part(place()))?;
                let (top, size) = (sprite.offset.y, sprite.picture.size);
                self.reach = (self.reach.0.min(top), self.reach.1.max(top + size.height));
                pixels = pixels.saturating_add(size.area() as u64);
                self.advance(size.area())?;
            }
        }
        within("pixels in all the tiles to draw", pixels, limits.image_pixels.saturating_mul(64))
    }

    /// Paints the part of `layer` that shows on `band`, where the layer's top left is at `origin`.
    fn paint(&mut self, band: &mut Image, layer: &VisibleLayer<'_>, origin: Cell) -> Result<()> {
        self.advance(0)?;
        let size = layer.cells.size();
        let start_of_row_at = |y: i32| (y / self.cell.height).clamp(0, size.height) as usize * size.width as usize;
        let start = start_of_row_at(-origin.y - self.reach.1);
        let end = start_of_row_at(band.size.height - origin.y - self.reach.0 + self.cell.height);
        let (across, down) = self.steps;
        let mut tiles = layer.cells.indexed_in(start..end).map(|(index, gid)| (size.cell(index), gid));
        let mut paint_tile = |(cell, gid): (Cell, _)| {
            let sprite = self.sprites.get(gid);
            let at = origin.offset(cell.x * self.cell.width, cell.y * self.cell.height) + sprite.offset;
            blend::paint(band, &sprite.picture, at, layer.look, sprite.opaque);
            self.advance(sprite.picture.size.area())
        };
        if (across, down) == (1, 1) {
            return tiles.try_for_each(paint_tile);
        }
        let mut tiles: Vec<_> = tiles.collect();
        tiles.sort_unstable_by_key(|(cell, _)| (cell.y * down, cell.x * across));
        tiles.into_iter().try_for_each(&mut paint_tile)
    }
}
