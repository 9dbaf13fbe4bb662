//! Decodes the picture formats that people give Tiled.

use std::fmt::Display;
use std::io::Cursor;

use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::Image;
use crate::error::{Error, Result};
use crate::grid::{Cell, Rect, Size};
use crate::limits::{Limits, within};

/// Sums of a few pixel positions must fit in 32 bits, whatever the limits say.
const LONGEST_SIDE: u64 = 1 << 24;

pub(super) fn any(bytes: &[u8], limits: &Limits) -> Result<Image> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => png(bytes, limits),
        [0xff, 0xd8, 0xff, ..] => jpeg(bytes, limits),
        [b'G', b'I', b'F', b'8', ..] => gif(bytes, limits),
        [b'B', b'M', ..] => bmp(bytes, limits),
        _ if bytes.starts_with(b"version https://git-lfs") => {
            Err(Error::unreadable("bad-image", "this is a Git LFS pointer, not the picture")
                .with_hint("run `git lfs pull`"))
        }
        _ => {
            Err(Error::unreadable("bad-image", "this is not a PNG, JPEG, GIF or BMP picture")
                .with_hint("export it as PNG"))
        }
    }
}

fn damaged(cause: impl Display) -> Error {
    let message = format!("the picture cannot be decoded: {}", cause.to_string().trim());
    Error::unreadable("bad-image", message).with_hint("export it again")
}

/// A transparent picture of a size that a file announces.
fn canvas(width: u64, height: u64, limits: &Limits) -> Result<Image> {
    within("pixels along a side of the picture", width.max(height), LONGEST_SIDE)?;
    within("pixels", width * height, limits.image_pixels)?;
    if width * height == 0 {
        return Err(damaged("it has no pixels"));
    }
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

/// Lifts the decoders' own limits, so that ours answer, and has them refuse a file that is cut short.
fn zune_options() -> DecoderOptions {
    DecoderOptions::new_safe().set_max_width(usize::MAX).set_max_height(usize::MAX).set_strict_mode(true)
}

/// The crate's SIMD features are off, so that every processor gets the same pixels.
fn jpeg(bytes: &[u8], limits: &Limits) -> Result<Image> {
    let options = zune_options().jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    let mut image = canvas(width as u64, height as u64, limits)?;
    let channels = decoder.output_colorspace().map_or(3, |space| space.num_components());
    decoder.decode_into(room(&mut image, channels)?).map_err(damaged)?;
    widen(&mut image, channels);
    Ok(image)
}

fn bmp(bytes: &[u8], limits: &Limits) -> Result<Image> {
    let damaged = |cause| damaged(format_args!("{cause:?}"));
    let mut decoder = zune_bmp::BmpDecoder::new_with_options(ZCursor::new(bytes), zune_options());
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let mut image = canvas(width as u64, height as u64, limits)?;
    let channels = decoder.colorspace().map_or(3, |space| space.num_components());
    decoder.decode_into(room(&mut image, channels)?).map_err(damaged)?;
    widen(&mut image, channels);
    // Many programs write a fourth byte for each pixel, and leave it 0.
    if image.pixels.iter().all(|pixel| pixel[3] == 0) {
        image.pixels.iter_mut().for_each(|pixel| pixel[3] = 255);
    }
    Ok(image)
}

/// The first frame, which is all that Tiled shows.
fn gif(bytes: &[u8], limits: &Limits) -> Result<Image> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(bytes).map_err(damaged)?;
    let mut image = canvas(decoder.width().into(), decoder.height().into(), limits)?;
    let frame = decoder.next_frame_info().map_err(damaged)?.ok_or_else(|| damaged("it has no frame"))?;
    let corner = Cell::new(frame.left.into(), frame.top.into());
    let mut frame = canvas(frame.width.into(), frame.height.into(), limits)?;
    decoder.read_into_buffer(frame.pixels.as_flattened_mut()).map_err(damaged)?;
    for (cell, pixel) in Rect::at(corner, frame.size).cells().zip(frame.pixels) {
        image.pixels[image.size.index(cell)] = pixel;
    }
    Ok(image)
}

/// The start of `image`, for a decoder to fill with `channels` bytes for each pixel.
fn room(image: &mut Image, channels: usize) -> Result<&mut [u8]> {
    let length = image.pixels.len() * channels;
    image.pixels.as_flattened_mut().get_mut(..length).ok_or_else(|| damaged("it has more than four channels"))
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
