//! Encodes PNG quickly and small.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

use super::Image;
use crate::error::{Error, Result};

/// The quickest level that still builds Huffman codes of its own.
const LEVEL: u8 = 2;

pub(super) fn png(image: &Image) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, image.size.width as u32, image.size.height as u32);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_deflate_compression(DeflateCompression::Level(LEVEL));
    // Tile art repeats its colours and runs exactly, which a filter would only hide from the compressor.
    encoder.set_filter(Filter::NoFilter);
    let indexed = index(&image.pixels);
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
    let written =
        encoder.write_header().and_then(|mut writer| writer.write_image_data(data).and_then(|()| writer.finish()));
    written
        .map_err(|cause| Error::invalid("bad-image", format!("a {} picture cannot be made: {cause}", image.size)))?;
    Ok(file)
}

/// The colours in order of appearance and each pixel's place among them, unless there are more than 256.
fn index(pixels: &[[u8; 4]]) -> Option<(Vec<[u8; 4]>, Vec<u8>)> {
    const SLOT_BITS: u32 = 12;
    let mut palette: Vec<[u8; 4]> = Vec::new();
    // The index last seen for each hash. It is only a guess, so a collision costs a search and nothing else.
    let mut guesses = [0u8; 1 << SLOT_BITS];
    let mut indexes = vec![0; pixels.len()];
    for (index, pixel) in indexes.iter_mut().zip(pixels) {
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
