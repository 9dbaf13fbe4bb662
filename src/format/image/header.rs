//! Looks at a PNG without inflating it.

use crate::grid::Size;

/// The size of a PNG whose chunks are all there and match their checksums. Anything else is for the decoder to judge.
pub(super) fn size_of_intact_png(bytes: &[u8]) -> Option<Size> {
    let mut rest = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n")?;
    let mut has_pixels = false;
    while !(has_pixels && rest.get(4..8)? == b"IEND") {
        let (length, tail) = rest.split_first_chunk()?;
        let (chunk, tail) = tail.split_at_checked((u32::from_be_bytes(*length) as usize).checked_add(4)?)?;
        let (checksum, tail) = tail.split_first_chunk()?;
        let mut crc = flate2::Crc::new();
        crc.update(chunk);
        has_pixels |= chunk.starts_with(b"IDAT");
        rest = (crc.sum() == u32::from_be_bytes(*checksum)).then_some(tail)?;
    }
    let (width, height) = png::Decoder::new(std::io::Cursor::new(bytes)).read_header_info().ok()?.size();
    Some(Size::new(u16::try_from(width).ok()?.into(), u16::try_from(height).ok()?.into()))
}
