//! Leads the rivers that are drawn on through an area.

use pathfinding::prelude::astar;

use super::super::rivers::{self, Bend, Course};
use crate::error::Result;
use crate::grid::{Cell, Grid, Mask, Rect};
use crate::noise::Noise;
use crate::random::Seed;
use crate::scene::Surround;
use crate::tiling::Outline;

/// Water that meets the area at more corners is a lake or a sea.
const WIDEST_RIVER: usize = 10;
/// And water that reaches less far from it is a pond.
const SHORTEST_RIVER: i32 = 6;
/// The radius of the pond in which a river ends that has nowhere to go.
const POND: f32 = 3.5;
/// The corners between two bends.
const STRETCH: usize = 4;

/// Where drawn water meets the area.
#[derive(Clone, Copy)]
struct Mouth {
    corner: Cell,
    width: usize,
    /// The first corner of the water outside the area that it is part of, and of all that it was part of before.
    body: Cell,
    former_body: Cell,
    is_river: bool,
}

#[derive(Default)]
pub(super) struct Rivers {
    courses: Vec<Course>,
    /// The corners that they join.
    ends: Vec<[Cell; 2]>,
}

impl Rivers {
    /// Waters that were joined across the area are joined again, and rivers that ended at it get an end. `drawn` are
    /// the corners that had water, and `dry` the cells that must have none.
    pub fn between(surround: &Surround, drawn: &Mask, dry: &Mask, seed: Seed) -> Result<Self> {
        let (mouths, mut rivers) = (mouths(surround, drawn), Self::default());
        let bed = Bed::new(surround, dry, seed);
        let mut loose = Vec::new();
        for (position, mouth) in mouths.iter().enumerate() {
            let (earlier, was_joined) = (&mouths[..position], |other: &&Mouth| other.former_body == mouth.former_body);
            if earlier.iter().any(|other| other.body == mouth.body) {
                continue;
            }
            match earlier.iter().filter(was_joined).min_by_key(|other| other.corner.distance(mouth.corner)) {
                Some(other) if !rivers.join(&bed, mouth, other) => {
                    return Err(surround.no_way("the river", mouth.corner));
                }
                None if mouth.is_river && mouths.iter().filter(was_joined).count() == 1 => loose.push(mouth),
                _ => {}
            }
        }
        while let Some(mouth) = loose.pop() {
            let distance = |other: &&Mouth| other.corner.distance(mouth.corner);
            let lakes = mouths.iter().filter(|other| !other.is_river && other.width > WIDEST_RIVER);
            let other = loose.iter().copied().min_by_key(distance).or_else(|| lakes.min_by_key(distance));
            match other {
                Some(other) if rivers.join(&bed, mouth, other) => loose.retain(|own| own.corner != other.corner),
                _ => rivers.lead_away(&bed, mouth),
            }
        }
        Ok(rivers)
    }

    fn join(&mut self, bed: &Bed<'_>, from: &Mouth, to: &Mouth) -> bool {
        let Some(course) = bed.course((from.corner, from.radius()), (to.corner, to.radius())) else { return false };
        self.courses.push(course);
        self.ends.push([from.corner, to.corner]);
        true
    }

    /// Off the map if the area has its edge, and else into a pond.
    fn lead_away(&mut self, bed: &Bed<'_>, from: &Mouth) {
        let surround = bed.surround;
        let reached = bed.corners.flood(Rect::from(from.corner).grown(1).cells()) - &surround.rim.fixed.grown(5);
        let at_the_edge = Outline::around(&surround.beyond).0 & &reached;
        let (ends, radius) = if at_the_edge.is_empty() { (reached, POND) } else { (at_the_edge, from.radius()) };
        // Not the very farthest, which lies in a corner.
        let mut ends: Vec<Cell> = ends.cells().collect();
        ends.sort_by_key(|end| end.distance(from.corner));
        let end = ends.get(ends.len() * 2 / 3);
        self.courses.extend(end.and_then(|&end| bed.course((from.corner, from.radius()), (end, radius))));
    }

    pub fn added_to(&self, mut water: Mask) -> Mask {
        self.courses.iter().for_each(|course| rivers::fill(course, &mut water, Cell::default()));
        water
    }

    /// Whether all still flow in `water`, as it came to be.
    pub fn check(&self, water: &Mask, surround: &Surround) -> Result<()> {
        match self.ends.iter().find(|[from, to]| !water.flood([*from]).contains(*to)) {
            Some(&[from, _]) => Err(surround.no_way("the river", from)),
            None => Ok(()),
        }
    }
}

impl Mouth {
    fn radius(&self) -> f32 {
        (self.width as f32 * 0.45).clamp(1.4, 3.6)
    }
}

fn mouths(surround: &Surround, drawn: &Mask) -> Vec<Mouth> {
    let (fixed, loose) = (&surround.rim.fixed, Outline::around(&surround.free).0 - &surround.rim.fixed);
    let (outside, touching) = (drawn.clone() & fixed, loose.grown(1) & drawn & fixed);
    let mouth = |runs: Vec<Rect>| {
        let corners: Vec<Cell> = runs.iter().flat_map(|run| run.cells()).collect();
        let middle = Rect::around(corners.iter().copied())?.centre();
        let corner = corners.iter().copied().min_by_key(|corner| corner.distance(middle))?;
        let body = outside.flood([corner]);
        let is_long = body.cells().any(|far| far.distance(corner) >= SHORTEST_RIVER + corners.len() as i32);
        let is_river = is_long && corners.len() <= WIDEST_RIVER;
        Some(Mouth {
            corner,
            width: corners.len(),
            body: body.first()?,
            former_body: drawn.flood([corner]).first()?,
            is_river,
        })
    };
    touching.regions().into_iter().filter_map(mouth).collect()
}

/// Where a river can run, and how gladly.
struct Bed<'a> {
    surround: &'a Surround,
    corners: Mask,
    dry: Mask,
    roughness: Grid<f32>,
    seed: Seed,
}

impl<'a> Bed<'a> {
    fn new(surround: &'a Surround, dry: &Mask, seed: Seed) -> Self {
        let (corners, seed) = (Outline::around(&surround.free).0 - &surround.rim.fixed, seed.branch("rivers"));
        let roughness = Noise::new(seed, 10, 1).over(corners.size().rect());
        Self { surround, corners, dry: Outline::around(dry).0.grown(3), roughness, seed }
    }

    /// Between two corners, each with the radius there.
    fn course(&self, (from, first): (Cell, f32), (to, last): (Cell, f32)) -> Option<Course> {
        let cost = |corner: Cell| {
            let near_the_rim = 6 - u32::from(self.surround.rim.depths[corner]).min(6);
            let rough = (14.0 + 12.0 * self.roughness[corner]).clamp(4.0, 50.0) as u32;
            rough + 4 * near_the_rim * near_the_rim + 150 * u32::from(self.dry.contains(corner))
        };
        let onward = |&corner: &Cell| {
            let around = Rect::from(corner).grown(1).cells().filter(move |&next| next != corner);
            let around = around.filter(|&next| self.corners.contains(next) || next == to);
            around.map(move |next| (next, cost(next) * if next.distance(corner) == 1 { 5 } else { 7 }))
        };
        let (way, _) = astar(&from, onward, |corner| 14 * corner.distance(to) as u32, |&corner| corner == to)?;
        let steps = (0..way.len() - 1).step_by(STRETCH).chain([way.len() - 1]);
        let middle = first.min(last);
        // It takes the width of each end only near that.
        let radius = |step: usize| match (step, way.len() - 1 - step) {
            (..=STRETCH, _) => first,
            (_, ..=STRETCH) => last,
            _ => middle,
        };
        let bends = steps.map(|step| Bend::at(way[step], radius(step))).collect();
        Some(rivers::with_pools(rivers::smoothed(bends), self.seed))
    }
}
