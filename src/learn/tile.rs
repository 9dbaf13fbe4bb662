//! A tile of the learned art.

use super::looks::{LookId, Looks};
use crate::error::Result;
use crate::format::Image;

#[derive(Clone, PartialEq)]
pub(super) enum ArtTile {
    /// A look of the sample. Unless that fits its cell, it is baked too.
    Look(LookId),
    /// One that no tileset of the sample has, as its frames with their milliseconds.
    Baked(Vec<(Image, u32)>),
}

impl ArtTile {
    pub fn still(picture: Image) -> Self {
        Self::Baked(vec![(picture, 0)])
    }

    /// Its first frame.
    pub fn picture<'a>(&'a self, looks: &'a Looks<'_>) -> &'a Image {
        match self {
            Self::Look(look) => &looks[*look].picture,
            Self::Baked(frames) => &frames[0].0,
        }
    }

    pub fn frames(&self, looks: &Looks<'_>) -> Result<Vec<(Image, u32)>> {
        match self {
            Self::Look(look) => looks.animation(*look),
            Self::Baked(frames) => Ok(frames.clone()),
        }
    }

    /// Its tileset and its id there, if a Wang set can have it as it is.
    pub fn plain(&self, looks: &Looks<'_>) -> Option<(usize, u32)> {
        let Self::Look(look) = self else { return None };
        Some(&looks[*look]).filter(|own| own.fits && own.gid.flips() == 0).map(|own| looks.locate(own.gid))
    }
}
