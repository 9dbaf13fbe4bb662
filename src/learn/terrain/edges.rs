//! Colours the corners of the tiles around the fills: by their pixels, and by what their neighbours on the map have there.

use std::collections::HashMap;

use super::super::looks::LookId;
use super::super::pixels::{CLEAR, Pixel, corner_patches, distance, share, share_of, within};
use super::super::sample::Sample;
use super::classes::{CORNERS, Class, Corners, Terrains};
use super::{fills, given};
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Cell, Direction};

/// A pixel this near to a palette has one of its colours.
const NEAR: u32 = 26;
/// No pixel counts as farther from a palette, so that an outline does not decide.
const FAR: u32 = 120;
/// What it is worth, as a distance, if all neighbours have a terrain at a corner.
const VOTE: f32 = 110.0;
/// An edge tile has the colours of its terrains on this share of its pixels, and a fill on that.
const EXPLAINED: [f32; 2] = [0.3, 0.62];
/// Each round gets one tile farther from the fills.
const ROUNDS: usize = 6;
/// So many places of a tile tell enough.
const MOST_PLACES: usize = 64;

pub(in super::super) fn read(sample: &mut Sample<'_>, control: &Control) -> Result<Terrains> {
    let mut terrains = Terrains::default();
    given::adopt(sample, &mut terrains);
    fills::find(sample, &mut terrains);
    let (uses, mut distances) = (sample.uses(), Distances(HashMap::new()));
    let (mut pending, mut judged_looks) = (Vec::new(), Vec::new());
    for (look, all) in uses.iter().enumerate().filter(|(look, _)| sample.looks[*look].fits) {
        control.check()?;
        let places: Vec<usize> = all.iter().copied().step_by(all.len() / MOST_PLACES + 1).collect();
        let is_ground = |&own: &usize| !sample.pieces[own].is_over && !sample.pieces[own].is_loose;
        if !terrains.has(look) && share_of(&places, is_ground) > 0.5 && !fills::is_a_wall(sample, look, all) {
            pending.push(Candidate::new(look, places, sample, &terrains, &mut distances));
        }
    }
    for _round in 0..ROUNDS {
        control.check()?;
        let judged = pending.iter().filter_map(|own| Some((own.look, own.judge(sample, &terrains, &mut distances)?)));
        let found: Vec<(LookId, Corners)> = judged.collect();
        if found.is_empty() {
            break;
        }
        judged_looks.extend(found.iter().map(|own| own.0));
        terrains.corners.extend(found);
        pending.retain(|own| !terrains.has(own.look));
    }
    judged_looks.retain(|&look| is_of_an_object(look, &uses, sample, &terrains));
    judged_looks.iter().for_each(|look| _ = terrains.corners.remove(look));
    Ok(terrains)
}

/// Whether `look` always stands on one other that is no terrain, as the grass-green top of a crown does.
fn is_of_an_object(look: LookId, uses: &[Vec<usize>], sample: &Sample<'_>, terrains: &Terrains) -> bool {
    let below = uses[look].iter().map(|&own| sample.pieces[own].cell.step(Direction::Down));
    let below: Vec<Cell> = below.filter(|&cell| sample.inside.contains(cell)).collect();
    let looks_at = |cell: Cell| sample.at(cell).map(|own| sample.pieces[own].look);
    let is_its_foot = |other: LookId| {
        !terrains.has(other)
            && uses[other].len() <= 2 * below.len()
            && below.iter().all(|&cell| looks_at(cell).any(|own| own == other))
    };
    !sample.looks[look].is_opaque() && below.len() > 1 && looks_at(below[0]).any(is_its_foot)
}

/// From each colour to the palette of each terrain.
struct Distances(HashMap<Pixel, Vec<u32>>);

impl Distances {
    fn of(&mut self, pixel: Pixel, terrains: &Terrains) -> &[u32] {
        self.0
            .entry(pixel)
            .or_insert_with(|| terrains.all.iter().map(|own| own.palette.distance(pixel).min(FAR)).collect())
    }
}

struct Candidate {
    look: LookId,
    /// The positions of some of its pieces.
    places: Vec<usize>,
    /// For each corner, how far its pixels are from each terrain; none if they are clear.
    costs: [Option<Vec<f32>>; 4],
    /// Whether they are nearly so, as at the tip of a soft edge.
    is_faint: [bool; 4],
}

impl Candidate {
    fn new(
        look: LookId,
        places: Vec<usize>,
        sample: &Sample<'_>,
        terrains: &Terrains,
        distances: &mut Distances,
    ) -> Self {
        let picture = &sample.looks[look].picture;
        let (mut costs, mut is_faint) = ([const { None }; 4], [false; 4]);
        for (corner, patch) in corner_patches(picture.size, 8).into_iter().enumerate() {
            let (mut sums, mut to_clear, count) = (vec![0; terrains.all.len()], 0, patch.size().area() as f32);
            for pixel in within(picture, patch) {
                sums.iter_mut().zip(distances.of(pixel, terrains)).for_each(|(sum, own)| *sum += own);
                to_clear += distance(pixel, CLEAR).min(FAR);
            }
            is_faint[corner] = sums.iter().all(|&sum| sum >= to_clear) && to_clear as f32 <= count * FAR as f32 / 2.0;
            costs[corner] = (to_clear > 0).then(|| sums.into_iter().map(|sum| sum as f32 / count).collect());
        }
        Self { look, places, costs, is_faint }
    }

    /// Its corners, if its pixels and its neighbours agree on them by now.
    fn judge(&self, sample: &Sample<'_>, terrains: &Terrains, distances: &mut Distances) -> Option<Corners> {
        let (mut corners, mut is_confirmed, look) = ([None; 4], false, &sample.looks[self.look]);
        let lies_on = |position: usize, class: Class, corner: usize| {
            let mut lower =
                (sample.at(sample.pieces[position].cell).start..position).map(|own| sample.pieces[own].look);
            lower.any(|look| terrains.corners.get(&look).is_some_and(|own| own[corner] == Some(class)))
        };
        let votes = [0, 1, 2, 3].map(|corner| self.votes(corner, sample, terrains));
        for (corner, (costs, votes)) in self.costs.iter().zip(&votes).enumerate() {
            let Some(costs) = costs else { continue };
            let worth = |class: &Class| costs[*class] - VOTE * votes.share(*class);
            let class = (0..costs.len()).min_by(|one, other| worth(one).total_cmp(&worth(other)))?;
            if self.is_faint[corner] && share(votes.on_its_layer[class], votes.voters) < 0.7 {
                continue;
            }
            if if votes.voters == 0 { costs[class] > NEAR as f32 } else { votes.share(class) < 0.5 } {
                return None;
            }
            // A bush on a lawn has its colours too, and so has a crown over a thicket.
            let is_painted = match look.is_opaque() {
                true => share(votes.on_its_layer[class], votes.voters) > 0.25,
                false => votes.share(class) - share_of(&self.places, |&own| lies_on(own, class, corner)) > 0.5,
            };
            is_confirmed |= votes.voters > 0 && is_painted;
            corners[corner] = Some(class);
        }
        let is_seen = |class: &Class| (0..4).any(|corner| corners[corner] == Some(*class) && votes[corner].voters > 0);
        is_confirmed &= corners.iter().flatten().all(is_seen);
        // Where it is clear, its terrain must end.
        let ends = |class: &Class| (0..4).all(|corner| corners[corner].is_some() || votes[corner].share(*class) < 0.5);
        let is_hollow = || {
            corners
                .iter()
                .flatten()
                .all(|&class| (0..4).any(|corner| share(votes[corner].on_its_layer[class], votes[corner].voters) > 0.4))
        };
        is_confirmed &= corners.iter().flatten().all(ends) || is_hollow();
        let classes: Vec<Class> = corners.into_iter().flatten().filter(|_| is_confirmed).collect();
        let (mut explained, mut seen) = (0, 0);
        for &pixel in look.picture.pixels.iter().filter(|pixel| pixel[3] > 0 && !classes.is_empty()) {
            let own = distances.of(pixel, terrains);
            (explained, seen) = (
                explained
                    + usize::from(
                        classes.iter().any(|&class| own[class] <= NEAR || is_faded(pixel, terrains.all[class].mean)),
                    ),
                seen + 1,
            );
        }
        let is_fill = corners == [corners[0]; 4];
        // The foot of a wall has the ground at all its corners too, if its neighbours are asked.
        let shows_it = |costs: &Vec<f32>| classes.iter().all(|&class| costs[class] <= 2.0 * NEAR as f32);
        (share(explained, seen) >= EXPLAINED[usize::from(is_fill)]
            && (!is_fill || self.costs.iter().flatten().all(shows_it)))
        .then_some(corners)
    }

    fn votes(&self, corner: usize, sample: &Sample<'_>, terrains: &Terrains) -> Votes {
        let mut votes =
            Votes { voters: 0, all: vec![0; terrains.all.len()], on_its_layer: vec![0; terrains.all.len()] };
        for piece in self.places.iter().map(|&own| &sample.pieces[own]) {
            for theirs in (0..4).filter(|&other| other != corner) {
                let others = &sample.pieces[sample.at(piece.cell + CORNERS[corner] - CORNERS[theirs])];
                // It may be an edge tile that is not known yet.
                if others.iter().any(|other| other.layer == piece.layer && !terrains.has(other.look)) {
                    continue;
                }
                let mut classes = Vec::new();
                for (other, class) in
                    others.iter().filter_map(|own| Some((own, terrains.corners.get(&own.look)?[theirs]?)))
                {
                    votes.on_its_layer[class] += usize::from(other.layer == piece.layer);
                    classes.extend((!classes.contains(&class)).then_some(class));
                }
                votes.voters += usize::from(!classes.is_empty());
                classes.into_iter().for_each(|class| votes.all[class] += 1);
            }
        }
        votes
    }
}

/// Whether `pixel` is `colour` with less alpha.
fn is_faded(pixel: Pixel, colour: Pixel) -> bool {
    let faded = colour.map(|channel| (u32::from(channel) * u32::from(pixel[3]) / u32::from(colour[3]).max(1)) as u8);
    pixel[3] < colour[3] && distance(pixel, faded) <= NEAR / 2
}

/// What the cells around one corner of a tile have there.
struct Votes {
    /// Those that have any terrain.
    voters: usize,
    /// For each terrain.
    all: Vec<usize>,
    on_its_layer: Vec<usize>,
}

impl Votes {
    fn share(&self, class: Class) -> f32 {
        share(self.all[class], self.voters)
    }
}
