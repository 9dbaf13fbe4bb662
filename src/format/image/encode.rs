//! Encodes PNG quickly and small.

use std::io::Write;

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::Image;
use crate::control::Control;
use crate::error::{Code, Error, Result};

/// Lower levels are hardly quicker on tile art, and leave it up to twice as large.
const LEVEL: u8 = 4;

const CHUNK_BYTES: usize = 1 << 16;

/// The pixels between two looks at whether to stop.
const STEP: usize = 1 << 18;

impl Image {
    pub fn to_png(&self, control: &Control) -> Result<Vec<u8>> {
        let control = control.latched();
        let file = png(self, &control);
        control.check().and(file)
    }
}

fn png(image: &Image, control: &Control) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, image.size.width as u32, image.size.height as u32);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_deflate_compression(DeflateCompression::Level(LEVEL));
    let indexed = index(&image.pixels, control);
    let data = match &indexed {
        Some((palette, indexes)) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette.iter().flat_map(|colour| &colour[..3]).copied().collect::<Vec<_>>());
            encoder.set_trns(palette.iter().map(|colour| colour[3]).collect::<Vec<_>>());
            indexes
        }
        None => {
            encoder.set_color(ColorType::Rgba);
            image.pixels.as_flattened()
        }
    };
    write_rows(encoder, data, image.size.height as usize, control)
        .map_err(|cause| Error::invalid(Code::BadImage, format!("a {} picture cannot be made: {cause}", image.size)))?;
    Ok(file)
}

fn write_rows(
    encoder: Encoder<'_, &mut Vec<u8>>,
    data: &[u8],
    height: usize,
    control: &Control,
) -> Result<(), EncodingError> {
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(CHUNK_BYTES)?;
    let mut above = None;
    for row in data.chunks(data.len() / height) {
        // Tile art repeats its colours exactly, which a filter would hide from the compressor. Only enlarged art,
        // which repeats whole rows, gains from one.
        stream.set_filter(if above.replace(row) == Some(row) { Filter::Up } else { Filter::NoFilter });
        control.watch_writes(&mut stream).write_all(row)?;
    }
    stream.finish()?;
    writer.finish()
}

/// The colours in order of appearance and each pixel's place among them, unless there are more than 256.
fn index(pixels: &[[u8; 4]], control: &Control) -> Option<(Vec<[u8; 4]>, Vec<u8>)> {
    const SLOT_BITS: u32 = 12;
    let mut palette: Vec<[u8; 4]> = Vec::new();
    // The index last seen for each hash. It is only a guess, so a collision costs a search and nothing else.
    let mut guesses = [0u8; 1 << SLOT_BITS];
    let mut indexes = vec![0; pixels.len()];
    for (count, (index, pixel)) in indexes.iter_mut().zip(pixels).enumerate() {
        if count % STEP == 0 {
            control.check().ok()?;
        }
        let guess = &mut guesses[(u32::from_le_bytes(*pixel).wrapping_mul(0x9e37_79b1) >> (32 - SLOT_BITS)) as usize];
        if palette.get(usize::from(*guess)) != Some(pixel) {
            let position = palette.iter().position(|colour| colour == pixel).unwrap_or_else(|| {
                palette.push(*pixel);
                palette.len() - 1
            });
            *guess = u8::try_from(position).ok()?;
        }
        *index = *guess;
    }
    Some((palette, indexes))
}
