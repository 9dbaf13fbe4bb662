//! Decodes the picture formats that people give Tiled.

use std::fmt::Display;
use std::io::Cursor;

use super::Image;
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::limits::{Limits, within};

/// Sums of a few pixel positions must fit in 32 bits, whatever the limits say.
const LONGEST_SIDE: u64 = 1 << 24;

pub(super) fn any(bytes: &[u8], limits: &Limits) -> Result<Image> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => png(bytes, limits),
        _ => Err(Error::unreadable("bad-image", "this is not a PNG picture").with_hint("export it as PNG")),
    }
}

fn damaged(cause: impl Display) -> Error {
    Error::unreadable("bad-image", format!("the picture cannot be decoded: {cause}")).with_hint("export it again")
}

/// A transparent picture of a size that a file announces.
fn canvas(width: u64, height: u64, limits: &Limits) -> Result<Image> {
    within("pixels along a side of the picture", width.max(height), LONGEST_SIDE)?;
    within("pixels", width * height, limits.image_pixels)?;
    Ok(Image::transparent(Size::new(width as i32, height as i32)))
}

fn png(bytes: &[u8], limits: &Limits) -> Result<Image> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let mut image = canvas(width.into(), height.into(), limits)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let frame = reader.next_frame(image.pixels.as_flattened_mut()).map_err(damaged)?;
    if (frame.width, frame.height) != (width, height) {
        return Err(damaged("its first frame is smaller than the picture"));
    }
    widen(&mut image, frame.color_type.samples());
    Ok(image)
}

/// Spreads out pixels that were decoded to the start of `image` with only `channels` bytes each.
fn widen(image: &mut Image, channels: usize) {
    for index in (0..image.pixels.len()).rev().take_while(|_| channels < 4) {
        image.pixels[index] = match image.pixels.as_flattened()[index * channels..][..channels] {
            [grey] => [grey, grey, grey, 255],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, 255],
            _ => return,
        };
    }
}
