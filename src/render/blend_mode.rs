//! Tiled's blend modes, which are those of SVG.

/// How the colours of a layer combine with those beneath it.
#[derive(Clone, Copy)]
pub(super) enum BlendMode {
    Add,
    /// From a channel beneath and one above, each from 0 to 1, the channel where both are opaque.
    Mix(fn(f32, f32) -> f32),
}

impl BlendMode {
    /// None for `normal`, and for a name that Tiled does not know either.
    pub fn named(name: &str) -> Option<Self> {
        Some(Self::Mix(match name {
            "add" => return Some(Self::Add),
            "multiply" => |below, above| below * above,
            "screen" => screen,
            "overlay" => |below, above| hard_light(above, below),
            "darken" => f32::min,
            "lighten" => f32::max,
            "color-dodge" => dodge,
            "color-burn" => |below, above| 1.0 - dodge(1.0 - below, 1.0 - above),
            "hard-light" => hard_light,
            "soft-light" => soft_light,
            "difference" => |below, above| (below - above).abs(),
            "exclusion" => |below, above| below + above - 2.0 * below * above,
            _ => return None,
        }))
    }

    /// Both pixels, and the result, are premultiplied.
    pub fn blend(self, below: [u8; 4], above: [u8; 4]) -> [u8; 4] {
        let Self::Mix(mix) = self else {
            return std::array::from_fn(|channel| below[channel].saturating_add(above[channel]));
        };
        let [below, above] = [below, above].map(|pixel| pixel.map(|channel| f32::from(channel) / 255.0));
        let both = below[3] * above[3];
        std::array::from_fn(|channel| {
            let is_mixed = channel < 3 && both > 0.0;
            let mixed = if is_mixed { mix(below[channel] / below[3], above[channel] / above[3]) } else { 1.0 };
            let alone = above[channel] * (1.0 - below[3]) + below[channel] * (1.0 - above[3]);
            ((alone + both * mixed) * 255.0).round() as u8
        })
    }
}

fn screen(below: f32, above: f32) -> f32 {
    below + above - below * above
}

fn dodge(below: f32, above: f32) -> f32 {
    if below <= 0.0 { 0.0 } else { (below / (1.0 - above).max(0.0)).min(1.0) }
}

fn hard_light(below: f32, above: f32) -> f32 {
    if above <= 0.5 { 2.0 * below * above } else { screen(below, 2.0 * above - 1.0) }
}

fn soft_light(below: f32, above: f32) -> f32 {
    if above <= 0.5 {
        return below - (1.0 - 2.0 * above) * below * (1.0 - below);
    }
    let lit = if below <= 0.25 { ((16.0 * below - 12.0) * below + 4.0) * below } else { below.sqrt() };
    below + (2.0 * above - 1.0) * (lit - below)
}
