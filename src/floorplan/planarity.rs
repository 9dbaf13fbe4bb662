//! Lays a graph flat, or finds why it cannot lie so.
//!
//! This is the method of Demoucron, Malgrange and Pertuiset: one path after another divides a face in two, and a part of
//! the graph that has only one face left to go into goes first.

use std::collections::VecDeque;

use super::blocks::{Ends, blocks, leaving, tail};
use crate::control::Control;
use crate::error::Result;

/// The darts around it, in order.
pub(super) type Face = Vec<usize>;

/// A part that is not laid yet, and hangs together apart from the rooms that are.
struct Fragment {
    /// One for each link.
    darts: Vec<usize>,
    /// The laid rooms that it is joined to.
    anchors: Vec<usize>,
    /// From one anchor to another.
    path: Vec<usize>,
    /// Those that have all its anchors.
    faces: Vec<usize>,
}

/// Lays the blocks of one graph.
pub(super) struct Flattener<'a> {
    ends: &'a Ends,
    leaving: &'a [Vec<usize>],
    control: &'a Control,
    is_laid: Vec<bool>,
    /// For each link, whether it is in the fragment that is being divided, and in none of its parts yet.
    is_loose: Vec<bool>,
    /// For each room, the number of the last search that met it, and the dart by which it did.
    visits: Vec<(usize, usize)>,
    searches: usize,
}

impl<'a> Flattener<'a> {
    pub fn new(ends: &'a Ends, leaving: &'a [Vec<usize>], control: &'a Control) -> Self {
        let (is_laid, visits) = (vec![false; leaving.len()], vec![(0, 0); leaving.len()]);
        Self { ends, leaving, control, is_laid, is_loose: vec![false; ends.len()], visits, searches: 0 }
    }

    /// None if `block` cannot lie flat.
    pub fn faces(&mut self, block: &[usize]) -> Result<Option<Vec<Face>>> {
        block.iter().flat_map(|dart| self.ends[dart / 2]).for_each(|room| self.is_laid[room] = false);
        let mut faces = vec![vec![block[0], block[0] ^ 1]];
        let mut fragments = self.lay(&block[..1], block, &[0]);
        while let Some(next) = (0..fragments.len()).min_by_key(|&fragment| fragments[fragment].faces.len()) {
            self.control.check()?;
            let Fragment { darts, path, faces: choices, .. } = fragments.swap_remove(next);
            let Some(&old) = choices.iter().max_by_key(|&&face| faces[face].len()) else { return Ok(None) };
            let position = |face: &Face, dart| face.iter().position(|&own| self.tail(own) == self.tail(dart));
            let start = position(&faces[old], path[0]).unwrap_or(0);
            faces[old].rotate_left(start);
            let end = position(&faces[old], path[path.len() - 1] ^ 1).unwrap_or(0);
            let rest = faces[old].split_off(end);
            faces[old].extend(path.iter().rev().map(|dart| dart ^ 1));
            faces.push([rest, path.clone()].concat());

            let halves = [old, faces.len() - 1];
            fragments
                .iter_mut()
                .filter(|other| other.faces.contains(&old))
                .for_each(|other| other.faces.push(halves[1]));
            fragments.extend(self.lay(&path, &darts, &halves));
            for half in halves {
                self.searches += 1;
                faces[half].iter().for_each(|&dart| self.visits[tail(self.ends, dart)].0 = self.searches);
                let is_on_it = |&room: &usize| self.visits[room].0 == self.searches;
                for fragment in fragments.iter_mut().filter(|fragment| !fragment.anchors.iter().all(is_on_it)) {
                    fragment.faces.retain(|&face| face != half);
                }
            }
        }
        Ok(Some(faces))
    }

    fn tail(&self, dart: usize) -> usize {
        tail(self.ends, dart)
    }

    /// Lays `path`, and gives the parts into which the rest of `darts` falls.
    fn lay(&mut self, path: &[usize], darts: &[usize], faces: &[usize]) -> Vec<Fragment> {
        darts.iter().for_each(|dart| self.is_loose[dart / 2] = true);
        for dart in path {
            self.is_loose[dart / 2] = false;
            self.ends[dart / 2].iter().for_each(|&room| self.is_laid[room] = true);
        }
        let mut fragments = Vec::new();
        for dart in darts.iter().flat_map(|&dart| [dart, dart ^ 1]) {
            if self.is_loose[dart / 2] && self.is_laid[self.tail(dart)] {
                fragments.push(self.fragment_behind(dart, faces));
            }
        }
        fragments
    }

    fn fragment_behind(&mut self, first: usize, faces: &[usize]) -> Fragment {
        self.searches += 1;
        let start = self.tail(first);
        let mut fragment = Fragment { darts: Vec::new(), anchors: vec![start], path: Vec::new(), faces: faces.into() };
        let mut pending = VecDeque::from([first]);
        self.visits[start].0 = self.searches;
        while let Some(dart) = pending.pop_front() {
            if !std::mem::take(&mut self.is_loose[dart / 2]) {
                continue;
            }
            fragment.darts.push(dart);
            let room = self.tail(dart ^ 1);
            if self.visits[room].0 != self.searches {
                self.visits[room] = (self.searches, dart);
                if self.is_laid[room] { fragment.anchors.push(room) } else { pending.extend(&self.leaving[room]) }
            }
        }
        // In a block, every fragment has a second anchor.
        let mut room = fragment.anchors[1];
        while room != start {
            fragment.path.push(self.visits[room].1);
            room = self.tail(self.visits[room].1);
        }
        fragment.path.reverse();
        fragment
    }
}

/// For a `block` that cannot lie flat: five rooms that all have ways to each other, or three that have ways to three more.
pub(super) fn crossing_rooms(rooms: usize, ends: &Ends, block: &[usize], control: &Control) -> Result<Vec<usize>> {
    let is_flat = |links: &[usize]| {
        let leaving = leaving(rooms, ends, links.iter().copied());
        let mut flattener = Flattener::new(ends, &leaving, control);
        blocks(&leaving, ends, 0)
            .iter()
            .try_fold(true, |is_flat, block| Ok(is_flat && flattener.faces(block)?.is_some()))
    };
    // Links go, many at a time at first, as long as the rest must still cross.
    let mut links: Vec<usize> = block.iter().map(|dart| dart / 2).collect();
    let mut batch = links.len().next_power_of_two();
    while batch > 1 {
        batch /= 2;
        let mut kept = 0;
        while kept < links.len() {
            let rest = [&links[..kept], &links[links.len().min(kept + batch)..]].concat();
            if is_flat(&rest)? { kept += batch } else { links = rest }
        }
    }
    let leaving = leaving(rooms, ends, links.into_iter());
    Ok((0..rooms).filter(|&room| leaving[room].len() > 2).collect())
}
