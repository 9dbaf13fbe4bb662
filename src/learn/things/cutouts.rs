//! The pieces that are no terrain, without any ground that was painted into their tiles.

use std::collections::BTreeMap;

use super::super::looks::LookId;
use super::super::pixels::{CLEAR, drawn, pixel, share};
use super::super::sample::Sample;
use super::super::terrain::Terrains;
use super::super::tile::ArtTile;
use crate::format::Image;
use crate::grid::{Cell, Mask};
use crate::placing::candidates::rim;

/// With a smaller share, pixels that equal the ground's do so by chance.
const LEAST_GROUND: f32 = 0.1;
/// So many of a terrain's fills are looked for in other tiles.
const MOST_FILLS: usize = 24;

pub(super) struct Cutouts<'a, 'b> {
    pub sample: &'a Sample<'b>,
    /// For each piece.
    pub is_thing: Vec<bool>,
    /// Only of the looks that had ground.
    freed: BTreeMap<LookId, Image>,
}

impl<'a, 'b> Cutouts<'a, 'b> {
    pub fn new(sample: &'a Sample<'b>, terrains: &Terrains) -> Self {
        let (pieces, looks, uses) = (&sample.pieces, &sample.looks, sample.uses());
        let is_thing = |position: usize| {
            let covers = |upper: usize| terrains.has(pieces[upper].look) && looks[pieces[upper].look].is_opaque();
            !terrains.has(pieces[position].look) && !(position + 1..sample.at(pieces[position].cell).end).any(covers)
        };
        let mut grounds: Vec<LookId> =
            (0..uses.len()).filter(|&look| terrains.filled_with(look).is_some() && looks[look].is_opaque()).collect();
        grounds.sort_by_key(|&look| usize::MAX - uses[look].len());
        grounds.truncate(MOST_FILLS);
        let freed = |look: LookId| {
            let picture = &looks[look].picture;
            let all = grounds.iter().map(|&ground| ground_in(picture, &looks[ground].picture));
            let ground =
                all.max_by_key(Mask::count).filter(|own| share(own.count(), picture.size.area()) >= LEAST_GROUND)?;
            Some((look, drawn(picture.size, |at| if ground.contains(at) { CLEAR } else { pixel(picture, at) })))
        };
        let may_have_ground = |&look: &LookId| {
            !uses[look].is_empty() && !terrains.has(look) && looks[look].is_opaque() && !looks.is_animated(look)
        };
        let freed = (0..uses.len()).filter(may_have_ground).filter_map(freed).collect();
        Self { sample, is_thing: (0..pieces.len()).map(is_thing).collect(), freed }
    }

    pub fn picture(&self, look: LookId) -> &Image {
        self.freed.get(&look).unwrap_or(&self.sample.looks[look].picture)
    }

    pub fn picture_at(&self, position: usize) -> &Image {
        self.picture(self.sample.pieces[position].look)
    }

    pub fn tile(&self, look: LookId) -> ArtTile {
        self.freed.get(&look).map_or(ArtTile::Look(look), |picture| ArtTile::still(picture.clone()))
    }

    /// The positions of all.
    pub fn all(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.is_thing.len()).filter(|&position| self.is_thing[position])
    }

    pub fn at(&self, cell: Cell) -> impl Iterator<Item = usize> + Clone {
        self.sample.at(cell).filter(|&position| self.is_thing[position])
    }
}

/// The pixels that `picture` has as `ground` does, in stretches that reach its border.
fn ground_in(picture: &Image, ground: &Image) -> Mask {
    let same: Vec<bool> = picture.pixels.iter().zip(&ground.pixels).map(|(own, theirs)| own == theirs).collect();
    Mask::of_values(picture.size, &same, |is_same| is_same).flood(rim(picture.size.rect()))
}
