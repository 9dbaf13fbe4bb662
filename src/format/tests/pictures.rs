//! Decoding and encoding pictures.

use super::*;
use crate::ErrorKind;
use crate::control::Control;
use crate::format::Image;
use crate::grid::Size;

fn decode(bytes: &[u8]) -> Result<Image> {
    Image::decode(bytes, &Limits::default(), &Control::default())
}

#[test]
fn every_format_gives_the_same_sheet() {
    let size = Size::new(12, 8);
    let pixels = size.rect().cells().map(|cell| [40 + 16 * cell.x as u8, 30 + 24 * cell.y as u8, 120, 255]).collect();
    let expected = Image { size, pixels };
    for name in ["sheet.png", "sheet.gif", "sheet.bmp"] {
        assert_eq!(decode(sample(name)).unwrap(), expected, "{name}");
    }
    let lossy = decode(sample("sheet.jpg")).unwrap();
    assert_eq!(lossy.size, size);
    assert!(lossy.pixels.as_flattened().iter().zip(expected.pixels.as_flattened()).all(|(a, b)| a.abs_diff(*b) <= 4));
}

#[test]
fn stray_bytes_around_the_segments_of_a_jpeg_are_skipped() {
    let clean = sample("sheet.jpg");
    let markers = (2..clean.len() - 2).filter(|&at| clean[at] == 0xff && clean[at + 1] >= 0xc0);
    for (at, padding) in markers.chain([clean.len()]).flat_map(|at| [(at, &[0; 4][..]), (at, &[7, 0xff, 0xff])]) {
        assert_eq!(decode(&[&clean[..at], padding, &clean[at..]].concat()), decode(clean), "{padding:?} at {at}");
    }
}

#[test]
fn a_bmp_with_few_bits_and_padded_rows_keeps_its_pixels() {
    let header = [70_u32, 0, 62, 40, 3, 2, 0x0001_0001, 0, 8, 0, 0, 2, 0];
    let (palette, rows_from_the_bottom) = ([0x00ff_0000, 0x0000_00ff], [0b0110_0000, 0b1000_0000]);
    let words = header.into_iter().chain(palette).chain(rows_from_the_bottom);
    let file: Vec<u8> = b"BM".iter().copied().chain(words.flat_map(u32::to_le_bytes)).collect();
    let (red, blue) = ([255, 0, 0, 255], [0, 0, 255, 255]);
    assert_eq!(decode(&file).unwrap().pixels, [blue, red, red, red, blue, blue]);
}

#[test]
fn every_kind_of_png_becomes_rgba() {
    use png::{BitDepth::*, ColorType::*};
    let check = |kind, depth, transparency: &[u8], data: &[u8], expected: [[u8; 4]; 2]| {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 2, 1);
        encoder.set_color(kind);
        encoder.set_depth(depth);
        if kind == Indexed {
            encoder.set_palette(&[1, 2, 3, 4, 5, 6]);
        }
        if !transparency.is_empty() {
            encoder.set_trns(transparency);
        }
        encoder.write_header().unwrap().write_image_data(data).unwrap();
        assert_eq!(decode(&file).unwrap().pixels, expected, "{kind:?} {depth:?}");
    };
    check(Grayscale, One, &[], &[0b1000_0000], [[255; 4], [0, 0, 0, 255]]);
    check(GrayscaleAlpha, Eight, &[], &[1, 2, 3, 4], [[1, 1, 1, 2], [3, 3, 3, 4]]);
    check(Indexed, Four, &[9], &[0x10], [[4, 5, 6, 255], [1, 2, 3, 9]]);
    check(Rgb, Eight, &[0, 1, 0, 2, 0, 3], &[1, 2, 3, 4, 5, 6], [[1, 2, 3, 0], [4, 5, 6, 255]]);
    check(Rgb, Sixteen, &[], &[1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6], [[1, 2, 3, 255], [4, 5, 6, 255]]);
}

#[test]
fn a_png_is_indexed_up_to_256_colours_and_loses_nothing() {
    for (colours, kind) in [(1, png::ColorType::Indexed), (256, png::ColorType::Indexed), (257, png::ColorType::Rgba)] {
        let pixels = (0..600_u32).map(|index| (index % colours).wrapping_mul(0x0103_0507).to_le_bytes()).collect();
        let image = Image { size: Size::new(30, 20), pixels };
        let file = image.to_png(&Control::default()).unwrap();
        assert_eq!(png::Decoder::new(io::Cursor::new(&file)).read_header_info().unwrap().color_type, kind);
        assert_eq!(decode(&file).unwrap(), image);
    }
}

#[test]
fn only_the_exact_colour_is_keyed_out() {
    let mut image = Image { size: Size::new(2, 1), pixels: vec![[255, 0, 255, 255], [254, 0, 255, 255]] };
    image.key_out([255, 0, 255]);
    assert_eq!(image.pixels, [[0; 4], [254, 0, 255, 255]]);
}

#[test]
fn oversized_and_cut_pictures_are_refused() {
    for name in ["sheet.png", "sheet.gif", "sheet.bmp", "sheet.jpg"] {
        let error = Image::decode(sample(name), &Limits { image_pixels: 95, ..Limits::default() }, &Control::default())
            .unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit, "{name}");
        for length in 0..sample(name).len() - 20 {
            let outcome = decode(&sample(name)[..length]).map(|image| image.size);
            assert_eq!(outcome.map_err(|error| error.kind()), Err(ErrorKind::Unreadable), "{length} bytes of {name}");
        }
    }
}
