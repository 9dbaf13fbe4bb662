//! The pieces that are no terrain, without any ground that was painted into their tiles.

use std::collections::{BTreeMap, HashSet};

use super::super::looks::LookId;
use super::super::pixels::{CLEAR, Pixel, drawn, line, pixel, share, share_of};
use super::super::sample::Sample;
use super::super::terrain::Terrains;
use super::super::tile::ArtTile;
use crate::format::Image;
use crate::grid::{Cell, Direction, Mask};
use crate::placing::candidates::rim;

/// With a smaller share, pixels that equal the ground's do so by chance.
const LEAST_GROUND: f32 = 0.1;
const SURROUNDED: f32 = 0.6;
/// So many of a terrain's fills are looked for in other tiles.
const MOST_FILLS: usize = 24;

pub(super) struct Cutouts<'a, 'b> {
    pub sample: &'a Sample<'b>,
    /// For each piece.
    pub is_thing: Vec<bool>,
    /// Only of the looks that had ground.
    freed: BTreeMap<LookId, ArtTile>,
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
            let all = grounds
                .iter()
                .map(|&ground| (ground_in(picture, &looks[ground].picture).count(), &looks[ground].picture));
            let (_, ground) =
                all.max_by_key(|own| own.0).filter(|own| share(own.0, picture.size.area()) >= LEAST_GROUND)?;
            // A crown may have the green of the grass, but then goes on in tiles that are clear around it.
            let (keyed, size) = (ground_in(picture, ground), picture.size);
            let goes_on = |cell: Cell, side: Direction| {
                let border = || {
                    line(size, side, 0)
                        .cells()
                        .zip(line(size, side.opposite(), 0).cells())
                        .filter(|own| keyed.contains(own.0))
                };
                let others = sample
                    .at(cell.step(side))
                    .map(|own| pieces[own].look)
                    .filter(|&own| !terrains.has(own) && !looks[own].is_opaque());
                others
                    .into_iter()
                    .any(|other| share_of(border(), |(_, at)| pixel(&looks[other].picture, at)[3] == u8::MAX) > 0.7)
            };
            let places = uses[look].iter().take(MOST_FILLS).map(|&own| pieces[own].cell);
            if share_of(places, |cell| Direction::ALL.into_iter().any(|side| goes_on(cell, side))) > 0.7 {
                return None;
            }
            let without = |(frame, milliseconds): (Image, u32)| {
                let ground = ground_in(&frame, ground);
                (drawn(frame.size, |at| if ground.contains(at) { CLEAR } else { pixel(&frame, at) }), milliseconds)
            };
            Some((look, ArtTile::Baked(looks.animation(look).ok()?.into_iter().map(without).collect())))
        };
        let may_have_ground = |&look: &LookId| !uses[look].is_empty() && !terrains.has(look) && looks[look].is_opaque();
        let freed = (0..uses.len()).filter(may_have_ground).filter_map(freed).collect();
        Self { sample, is_thing: (0..pieces.len()).map(is_thing).collect(), freed }
    }

    pub fn picture(&self, look: LookId) -> &Image {
        self.freed.get(&look).map_or(&self.sample.looks[look].picture, |tile| tile.picture(&self.sample.looks))
    }

    pub fn picture_at(&self, position: usize) -> &Image {
        self.picture(self.sample.pieces[position].look)
    }

    pub fn had_ground(&self, look: LookId) -> bool {
        self.freed.contains_key(&look)
    }

    pub fn tile(&self, look: LookId) -> ArtTile {
        self.freed.get(&look).cloned().unwrap_or(ArtTile::Look(look))
    }

    /// The positions of all.
    pub fn all(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.is_thing.len()).filter(|&position| self.is_thing[position])
    }

    pub fn at(&self, cell: Cell) -> impl Iterator<Item = usize> + Clone {
        self.sample.at(cell).filter(|&position| self.is_thing[position])
    }
}

/// The pixels that `picture` has as `ground` does, in stretches that reach its border. If most of that border or a whole
/// side has the ground's colours, those count wherever the ground has them.
fn ground_in(picture: &Image, ground: &Image) -> Mask {
    let colours: HashSet<&Pixel> = ground.pixels.iter().collect();
    let (border, is_of_it) = (|| rim(picture.size.rect()), |own: &Pixel| colours.contains(own));
    let has_it = |cells: &mut dyn Iterator<Item = Cell>| share_of(cells, |at| is_of_it(&pixel(picture, at)));
    let is_surrounded = has_it(&mut border()) > SURROUNDED
        || Direction::ALL.into_iter().any(|side| has_it(&mut line(picture.size, side, 0).cells()) > 0.9);
    let same: Vec<bool> = picture
        .pixels
        .iter()
        .zip(&ground.pixels)
        .map(|(own, theirs)| own == theirs || is_surrounded && is_of_it(own))
        .collect();
    Mask::of_values(picture.size, &same, |is_same| is_same).flood(border())
}
