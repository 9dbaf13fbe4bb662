//! Multiplying colours, as Tiled does for a layer's tint and opacity.

/// Red, green, blue and alpha, by which pixels are multiplied.
pub(crate) type Tint = [u8; 4];

pub(crate) const UNTINTED: Tint = [u8::MAX; 4];

#[inline]
pub(crate) fn tinted(pixel: [u8; 4], tint: Tint) -> [u8; 4] {
    std::array::from_fn(|channel| ((u16::from(pixel[channel]) * u16::from(tint[channel]) + 127) / 255) as u8)
}
