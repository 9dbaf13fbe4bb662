//! Finds the fills: tiles of one even colour that cover stretches of the sample, and go on from each other on all sides.

use std::collections::BTreeMap;

use super::super::groups::Groups;
use super::super::looks::{Look, LookId};
use super::super::pixels::{Palette, corner_patches, distance, mean, pixel, share_of, within};
use super::super::sample::Sample;
use super::classes::{Terrain, Terrains};
use crate::grid::{Direction, Rect};
use crate::order_by::OrderBy;
use crate::placing::candidates::rim;

/// No quarter of a fill is farther from its mean colour.
const EVEN: u32 = 45;
/// The mean colours of two fills of one terrain are no farther apart, and each has about the other's palette.
const ALIKE: u32 = 24;
const SAME_PALETTE: u32 = 9;
const SAME_BORDER: f32 = 0.7;
const SMALLEST_STRETCH: usize = 6;
/// A sample with more has no use for the rest, and a Wang set no room.
const MOST_TERRAINS: usize = 48;

pub(super) fn find(sample: &Sample<'_>, terrains: &mut Terrains) {
    let (uses, looks) = (sample.uses(), &sample.looks);
    let mut seeds = seeds(sample, terrains, &uses);
    seeds.retain(|&look| !is_a_wall(sample, look, &uses[look]) && !is_a_roof(sample, &uses[look]));
    seeds.order_by(|&look| usize::MAX - uses[look].len());
    let mut fills: BTreeMap<usize, Vec<LookId>> = BTreeMap::new();
    for look in seeds {
        let (own, palette) = (&looks[look], Palette::of([&looks[look].picture]));
        let is_its = |terrain: &Terrain| {
            distance(terrain.mean, own.mean) <= ALIKE
                && terrain.main.is_some_and(|main| palette.mean_distance(&looks[main].picture) <= SAME_PALETTE)
                && terrain.palette.mean_distance(&own.picture) <= 2 * SAME_PALETTE
        };
        // A tuft or a flower in the middle of a tile makes no other terrain.
        let has_its_border = |terrain: &Terrain| {
            let main = terrain.main.map(|main| &looks[main]).filter(|main| main.is_opaque() && own.is_opaque());
            main.is_some_and(|main| {
                share_of(rim(own.picture.size.rect()), |at| pixel(&own.picture, at) == pixel(&main.picture, at))
                    > SAME_BORDER
            })
        };
        let class = terrains
            .all
            .iter()
            .position(is_its)
            .or_else(|| terrains.all.iter().position(has_its_border))
            .unwrap_or(terrains.all.len());
        if class == terrains.all.len() && fills.len() >= MOST_TERRAINS {
            continue;
        }
        terrains.all.extend((class == terrains.all.len()).then(|| Terrain::of(&[look], looks, None)));
        terrains.corners.insert(look, [Some(class); 4]);
        fills.entry(class).or_default().push(look);
    }
    for (class, own) in fills {
        if terrains.all[class].given.is_none() {
            terrains.all[class] = Terrain::of(&own, looks, None);
        }
    }
}

fn is_even(look: &Look) -> bool {
    let is_near = |patch: Rect| distance(mean(within(&look.picture, patch)), look.mean) <= EVEN;
    look.fits && look.cover > 0.97 && corner_patches(look.picture.size, 2).into_iter().all(is_near)
}

/// The looks that lie in stretches, and that have their like on each side somewhere. An edge tile never has on one.
fn seeds(sample: &Sample<'_>, terrains: &Terrains, uses: &[Vec<usize>]) -> Vec<LookId> {
    let (pieces, looks) = (&sample.pieces, &sample.looks);
    let may_fill: Vec<bool> = (0..looks.count()).map(|look| !terrains.has(look) && is_even(&looks[look])).collect();
    let is_candidate = |&position: &usize| may_fill[pieces[position].look] && !pieces[position].is_loose;
    let like_beside = |position: usize, side: Direction| {
        let own = &pieces[position];
        let is_alike = |other: &usize| {
            pieces[*other].layer == own.layer
                && distance(looks[pieces[*other].look].mean, looks[own.look].mean) <= ALIKE
        };
        sample.at(own.cell.step(side)).filter(is_candidate).find(is_alike)
    };
    let (mut stretches, candidates) = (Groups::new(pieces.len()), (0..pieces.len()).filter(is_candidate));
    for position in candidates.clone() {
        let beside = [Direction::Right, Direction::Down].into_iter().filter_map(|side| like_beside(position, side));
        beside.for_each(|other| stretches.join(position, other));
    }
    let mut sides: BTreeMap<LookId, [usize; 4]> = BTreeMap::new();
    for stretch in stretches.sorted(candidates).into_iter().filter(|own| own.len() >= SMALLEST_STRETCH) {
        // A roof repeats its tiles too, but only along its rows.
        let mut spreads: BTreeMap<LookId, Rect> = BTreeMap::new();
        for piece in stretch.iter().map(|&own| &pieces[own]) {
            spreads
                .entry(piece.look)
                .and_modify(|own| *own = own.union(piece.cell.into()))
                .or_insert(piece.cell.into());
        }
        if spreads.values().any(|spread| spread.width > 1 && spread.height > 1) {
            for position in stretch {
                let counts = sides.entry(pieces[position].look).or_default().iter_mut().zip(Direction::ALL);
                counts.for_each(|(count, side)| *count += usize::from(like_beside(position, side).is_some()));
            }
        }
    }
    let is_surrounded =
        |counts: &[usize; 4]| counts.iter().all(|&own| own > 0 && counts.iter().all(|&other| 5 * own >= other));
    // Crowns meet their like too, but only here and there.
    sides.retain(|&look, counts| 2 * counts.iter().sum::<usize>() >= 3 * uses[look].len());
    sides.into_iter().filter(|(_, counts)| is_surrounded(counts)).map(|(look, _)| look).collect()
}

/// Whether `look` is even, no water, and solid where players walk up to it.
pub(super) fn is_a_wall(sample: &Sample<'_>, look: LookId, uses: &[usize]) -> bool {
    let cells = || uses.iter().map(|&position| sample.pieces[position].cell);
    is_even(&sample.looks[look])
        && share_of(cells(), |cell| sample.solid.contains(cell)) > 0.85
        && share_of(cells(), |cell| sample.walked.any_in(Rect::from(cell).grown(3))) > 0.5
        && !Terrain::of(&[look], &sample.looks, None).is_blue()
}

/// Whether the pieces at `uses` lie above the player, and on something.
fn is_a_roof(sample: &Sample<'_>, uses: &[usize]) -> bool {
    share_of(uses, |&own| sample.pieces[own].is_over && sample.at(sample.pieces[own].cell).start < own) > 0.2
}
