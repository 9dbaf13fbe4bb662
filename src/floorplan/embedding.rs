//! The order of the links around each room of a graph in one piece.

use super::blocks::{blocks, leaving, tail};
use super::brief::{Brief, Unmet};
use super::planarity::{Face, Flattener, crossing_rooms};
use crate::control::Control;
use crate::error::Result;

pub(super) struct Embedding {
    /// For each dart, the one that follows it around the face on its right.
    pub next: Vec<usize>,
    /// A dart of the face around all.
    pub outer: usize,
    /// The darts that lead to a part which hangs by that link alone, and so can be moved to any side.
    pub spurs: Vec<usize>,
}

impl Embedding {
    /// `brief` has at least one link.
    pub fn of(brief: &Brief, control: &Control) -> Result<Result<Self, Unmet>> {
        let ends: Vec<[usize; 2]> = brief.links.iter().map(|link| link.ends).collect();
        let leaving = leaving(brief.rooms.len(), &ends, 0..ends.len());
        let mut flattener = Flattener::new(&ends, &leaving, control);
        let longest_at = |faces: &[Face], room: usize| {
            let entering = |face: &Face| face.iter().copied().find(|dart| tail(&ends, dart ^ 1) == room);
            faces.iter().filter_map(|face| Some((face.len(), entering(face)?))).max().map_or(0, |(_, dart)| dart)
        };

        // The longest face of the largest block is the best to have outside.
        let largest = blocks(&leaving, &ends, 0).into_iter().max_by_key(Vec::len).unwrap_or_default();
        let longest = flattener.faces(&largest)?.and_then(|faces| faces.into_iter().max_by_key(Vec::len));
        let root = brief.front.unwrap_or(longest.map_or(0, |face| tail(&ends, face[0])));

        let mut embedding = Self { next: vec![0; 2 * ends.len()], outer: 0, spurs: Vec::new() };
        // For each room, the dart that enters it along its most spacious face, with the measure of that.
        let mut niches: Vec<Option<(usize, usize)>> = vec![None; brief.rooms.len()];
        for block in blocks(&leaving, &ends, root) {
            let Some(faces) = flattener.faces(&block)? else {
                return Ok(Err(Unmet::Crossing(crossing_rooms(brief.rooms.len(), &ends, &block, control)?)));
            };
            let joint = tail(&ends, block[0]);
            let (outside, host) = (longest_at(&faces, joint), niches[joint]);
            for face in &faces {
                let space = if face.contains(&outside) { host.map_or(usize::MAX, |host| host.0) } else { face.len() };
                for (&dart, &next) in face.iter().zip(face.iter().cycle().skip(1)) {
                    let niche = &mut niches[tail(&ends, next)];
                    (embedding.next[dart], *niche) = (next, (*niche).max(Some((space, dart))));
                }
            }
            match host {
                Some((_, dart)) => embedding.next.swap(dart, outside),
                None => embedding.outer = outside,
            }
            niches[joint] = host.or(Some((usize::MAX, outside)));
            embedding.spurs.extend((block.len() == 1).then_some(block[0]));
        }
        Ok(Ok(embedding))
    }

    /// The same as seen from below, with the links of each room in the other order.
    pub fn mirrored(&self) -> Self {
        let mut next = vec![0; self.next.len()];
        self.next.iter().enumerate().for_each(|(dart, following)| next[following ^ 1] = dart ^ 1);
        Self { next, outer: self.outer ^ 1, spurs: self.spurs.clone() }
    }
}

/// The darts of the face of `first`, given the `next` of each.
pub(super) fn face(next: &[usize], first: usize) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(first), move |&dart| Some(next[dart]).filter(|&dart| dart != first))
}

/// The darts that enter the room which `first` enters, against the clock.
pub(super) fn around(next: &[usize], first: usize) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(first), move |&dart| Some(next[dart] ^ 1).filter(|&dart| dart != first))
}
