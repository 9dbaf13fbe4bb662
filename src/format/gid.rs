//! Global tile ids.

use crate::grid::{Cell, Size};

/// A tile as a map numbers it, with its flips. 0 is no tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Gid(pub u32);

impl Gid {
    pub const EMPTY: Self = Self(0);
    pub const HORIZONTAL: u32 = 0x8000_0000;
    pub const VERTICAL: u32 = 0x4000_0000;
    pub const DIAGONAL: u32 = 0x2000_0000;
    /// The fourth flag only turns hexagons, but must be cleared on every map.
    const NUMBER: u32 = 0x0fff_ffff;

    /// From a number in a file. Flags on no tile mean nothing, and neither does the fourth flag.
    pub fn from_file(bits: u32) -> Self {
        let gid = Self(bits);
        if gid.number() == 0 { Self::EMPTY } else { gid.renumbered(gid.number()) }
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number without flips.
    pub fn number(self) -> u32 {
        self.0 & Self::NUMBER
    }

    pub fn flips(self) -> u32 {
        self.0 & (Self::HORIZONTAL | Self::VERTICAL | Self::DIAGONAL)
    }

    /// Another tile, flipped as this one is.
    pub fn renumbered(self, number: u32) -> Self {
        Self(number | self.flips())
    }
}

/// The size of a tile after `flips`.
pub(crate) fn flipped(size: Size, flips: u32) -> Size {
    if flips & Gid::DIAGONAL == 0 { size } else { Size::new(size.height, size.width) }
}

/// The pixel of a tile that shows at `at` after `flips`, which gave the tile the size `flipped`.
#[inline]
pub(crate) fn unflipped(at: Cell, flipped: Size, flips: u32) -> Cell {
    let x = if flips & Gid::HORIZONTAL == 0 { at.x } else { flipped.width - 1 - at.x };
    let y = if flips & Gid::VERTICAL == 0 { at.y } else { flipped.height - 1 - at.y };
    // The diagonal flip is applied first, so it is undone last.
    if flips & Gid::DIAGONAL == 0 { Cell::new(x, y) } else { Cell::new(y, x) }
}
