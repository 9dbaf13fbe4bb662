//! Arithmetic on pixels whose colour is premultiplied by their alpha.

use super::blend_mode::BlendMode;
use crate::format::{Image, UNTINTED, tinted};
use crate::grid::{Cell, Rect};

pub(super) fn premultiply(pixel: [u8; 4]) -> [u8; 4] {
    tinted(pixel, [pixel[3], pixel[3], pixel[3], 255])
}

pub(crate) fn straighten(pixel @ [red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    if alpha == 0 || alpha == 255 {
        return pixel;
    }
    let undo = |channel: u8| ((u16::from(channel) * 255 + u16::from(alpha) / 2) / u16::from(alpha)).min(255) as u8;
    [undo(red), undo(green), undo(blue), alpha]
}

/// How a layer's tiles are laid on.
#[derive(Clone, Copy)]
pub(super) struct Look {
    /// Tint and opacity, premultiplied.
    pub factors: [u8; 4],
    pub is_tinted: bool,
    pub mode: Option<BlendMode>,
}

impl Look {
    fn of(self, pixel @ [red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
        if !self.is_tinted || alpha == u8::MAX {
            return tinted(pixel, self.factors);
        }
        // Tiled tints a pixel as if it lay on white, and only then gives it back its alpha.
        let [red, green, blue] = [red, green, blue].map(|channel| channel.saturating_add(u8::MAX - alpha));
        tinted(premultiply([red, green, blue, alpha]), self.factors)
    }
}

/// Lays `picture` over `canvas` with its top left at `at`.
pub(super) fn paint(canvas: &mut Image, picture: &Image, at: Cell, look: Look, opaque: bool) {
    let Look { factors, mode, .. } = look;
    let area = Rect::at(at, picture.size).intersection(canvas.size.rect());
    for y in (area.y..area.bottom()).filter(|_| !area.is_empty()) {
        let (start, width) = (Cell::new(area.x, y), area.width as usize);
        let above = &picture.pixels[picture.size.index(start - at)..][..width];
        let below = &mut canvas.pixels[canvas.size.index(start)..][..width];
        if let Some(mode) = mode {
            below.iter_mut().zip(above).for_each(|(below, &above)| *below = mode.blend(*below, look.of(above)));
            continue;
        }
        if opaque && factors == UNTINTED {
            below.copy_from_slice(above);
            continue;
        }
        for (below, &above) in below.iter_mut().zip(above).filter(|(_, above)| above[3] > 0) {
            let above = if factors == UNTINTED { above } else { look.of(above) };
            *below = match 255 - above[3] {
                0 => above,
                rest => {
                    let showing = tinted(*below, [rest; 4]);
                    std::array::from_fn(|channel| above[channel].saturating_add(showing[channel]))
                }
            };
        }
    }
}
