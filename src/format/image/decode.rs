//! Decodes the picture formats that people give Tiled.

use std::fmt::Display;
use std::io::{BufRead, Cursor, Seek};

use image::codecs::bmp::BmpDecoder;
use image::codecs::gif::GifDecoder;
use image::{ImageDecoder, ImageResult};
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::jpeg::without_padding;
use super::{Image, header};
use crate::control::Control;
use crate::error::{Code, Error, Result};
use crate::grid::Size;
use crate::limits::{Limits, within};

/// Sums of a few pixel positions must fit in 32 bits, whatever the limits say.
const LONGEST_SIDE: u64 = 1 << 24;

impl Image {
    /// The first bytes tell the format. The size is checked before any pixel is decoded.
    pub fn decode(bytes: &[u8], limits: &Limits, control: &Control) -> Result<Self> {
        let control = control.latched();
        let image = any(bytes, limits, &control);
        control.check().and(image)
    }

    /// The size of a picture. That of an intact PNG is found without decoding it.
    pub fn measure(bytes: &[u8], limits: &Limits, control: &Control) -> Result<Size> {
        match header::size_of_intact_png(bytes).filter(|size| size.area() as u64 <= limits.image_pixels) {
            Some(size) => Ok(size),
            None => Self::decode(bytes, limits, control).map(|image| image.size),
        }
    }
}

fn any(bytes: &[u8], limits: &Limits, control: &Control) -> Result<Image> {
    let file = || control.watch(Cursor::new(bytes));
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => png(file(), limits),
        [0xff, 0xd8, ..] => jpeg(control.watch(Cursor::new(without_padding(bytes))), limits),
        [b'G', b'I', b'F', b'8', ..] => first_frame(GifDecoder::new(file()), limits),
        [b'B', b'M', ..] => first_frame(BmpDecoder::new(file()), limits),
        _ if bytes.starts_with(b"version https://git-lfs") => {
            Err(Error::unreadable(Code::BadImage, "this is a Git LFS pointer, not the picture")
                .with_hint("run `git lfs pull`"))
        }
        _ => Err(Error::unreadable(Code::BadImage, "this is not a PNG, JPEG, GIF or BMP picture")
            .with_hint("export it as PNG")),
    }
}

fn damaged(cause: impl Display) -> Error {
    let message = format!("the picture cannot be decoded: {}", cause.to_string().trim());
    Error::unreadable(Code::BadImage, message).with_hint("export it again")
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

fn png(file: impl BufRead + Seek, limits: &Limits) -> Result<Image> {
    let mut decoder = png::Decoder::new(file);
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

/// The crate's SIMD features are off, so that every processor gets the same pixels.
fn jpeg(file: impl BufRead + Seek, limits: &Limits) -> Result<Image> {
    // Its own limits are lifted so that ours answer. Only in strict mode does it refuse a file that is cut short.
    let options = DecoderOptions::new_safe().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let options = options.set_strict_mode(true).jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(file, options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    let mut image = canvas(width as u64, height as u64, limits)?;
    let channels = decoder.output_colorspace().map_or(3, |space| space.num_components());
    decoder.decode_into(room(&mut image, channels)?).map_err(damaged)?;
    widen(&mut image, channels);
    Ok(image)
}

/// A BMP, or the first frame of a GIF, which is all that Tiled shows.
fn first_frame(decoder: ImageResult<impl ImageDecoder>, limits: &Limits) -> Result<Image> {
    let mut decoder = decoder.map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let mut image = canvas(width.into(), height.into(), limits)?;
    // A GIF's frame announces a size of its own.
    let mut allowance = image::Limits::no_limits();
    allowance.max_alloc = Some(limits.image_pixels.saturating_mul(4));
    decoder.set_limits(allowance).map_err(damaged)?;
    let channels = decoder.color_type().bytes_per_pixel().into();
    decoder.read_image(room(&mut image, channels)?).map_err(damaged)?;
    widen(&mut image, channels);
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
