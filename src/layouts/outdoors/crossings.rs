//! The places where a bridge or a ramp could be. They follow from the land alone, and are built only if a way uses them.

use super::art::{Art, BridgeArt, RAMP_WIDTH};

use super::land::Land;
use crate::grid::{Cell, Direction, Mask, Rect};
use crate::random::Seed;
use crate::scene::FACE_ROWS;

const LONGEST_BRIDGE: i32 = 14;
/// The cells of straight way before and after a crossing.
const LANDING: i32 = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    pub kind: CrossingKind,
    /// With its rails.
    pub area: Rect,
    /// The part that can be walked.
    pub deck: Rect,
    /// One cell wide, with the landings.
    pub way: Rect,
    /// For a ramp, downhill.
    pub along: Direction,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum CrossingKind {
    Bridge(BridgeArt),
    Ramp,
}

impl Crossing {
    /// `length` cells on from `first`, the first cell of the deck, which has `rails` cells before and after it.
    fn new(kind: CrossingKind, (first, along, length): (Cell, Direction, i32), deck: i32, rails: [i32; 2]) -> Self {
        let across = if along.is_vertical() { Direction::Right } else { Direction::Down };
        let strip = |start: i32, end: i32, from: i32, to: i32| {
            Rect::from(first.moved(along, start).moved(across, from))
                .union(first.moved(along, end).moved(across, to).into())
        };
        Self {
            kind,
            area: strip(0, length - 1, -rails[0], deck - 1 + rails[1]),
            deck: strip(0, length - 1, 0, deck - 1),
            way: strip(-LANDING, length - 1 + LANDING, 0, 0),
            along,
        }
    }

    pub fn is_on(&self, ways: &Mask) -> bool {
        ways.all_in(self.way.intersection(self.area))
    }

    /// The deck, and one more cell at each end.
    pub fn with_aprons(&self) -> Rect {
        let (dx, dy) = self.along.delta();
        self.deck.moved(Cell::new(dx, dy)).union(self.deck.moved(Cell::new(-dx, -dy)))
    }

    fn ends(&self) -> [Cell; 2] {
        [self.way.origin(), Cell::new(self.way.right() - 1, self.way.bottom() - 1)]
    }
}

/// Those on cells that are `allowed`. `closed` is where no new way may run, and `drawn` are the roads of a base map.
pub(super) fn find(
    land: &Land,
    art: &Art,
    (closed, drawn): (&Mask, Option<&Mask>),
    allowed: &dyn Fn(Rect) -> bool,
    seed: Seed,
) -> Vec<Crossing> {
    let is_drawn = |end: &Cell| drawn.is_some_and(|roads| roads.contains(*end));
    let fits = |(_, crossing): &(i32, Crossing)| {
        allowed(crossing.way.union(crossing.area))
            && crossing.ends().iter().all(|end| !closed.contains(*end) || is_drawn(end))
    };
    let mut bridges: Vec<_> = [Direction::Right, Direction::Down]
        .into_iter()
        .zip(art.bridges)
        .flat_map(|(along, art)| bridges(land, along, art))
        .collect();
    bridges
        .retain(|candidate| fits(candidate) && !land.cliffs.any_in(candidate.1.way.union(candidate.1.area).grown(1)));
    for (unfitness, bridge) in &mut bridges {
        *unfitness -= 3 * LONGEST_BRIDGE * bridge.ends().into_iter().filter(is_drawn).count() as i32;
    }
    let mut ramps: Vec<_> = land
        .plateaus
        .iter()
        .flat_map(|plateau| Direction::ALL.map(|down| ramps(plateau, land, down)))
        .flatten()
        .collect();
    ramps.retain(fits);
    [thinned(bridges, 4, closed, seed), thinned(ramps, 5, closed, seed)].concat()
}

/// Each with how unfit it is.
fn bridges(land: &Land, along: Direction, art: BridgeArt) -> Vec<(i32, Crossing)> {
    let ((dx, dy), (before, deck)) = (along.delta(), art.deck);
    let at_lines = |mask: &Mask| {
        (-before..art.width - before).map(|line| mask.shifted(-line * dy, -line * dx)).collect::<Vec<_>>()
    };
    let any_wet = at_lines(&land.wet).into_iter().fold(Mask::new(land.wet.size()), |any, line| any | &line);
    let all_wet = at_lines(&land.water.half_covered()).into_iter().fold(any_wet.clone(), |all, line| all & &line);
    let starts = any_wet.clone() - &any_wet.shifted(dx, dy);
    let bridge = |first: Cell| {
        let length = (1..=LONGEST_BRIDGE).find(|&steps| !any_wet.contains(first.moved(along, steps)))?;
        let over_water = (0..length).filter(|&steps| all_wet.contains(first.moved(along, steps))).count() as i32;
        let rails = [before, art.width - before - deck];
        // A bridge that is longer than the water is wide crosses it at a slant.
        (over_water > 0 && length >= 3).then(|| {
            (3 * length - 2 * over_water, Crossing::new(CrossingKind::Bridge(art), (first, along, length), deck, rails))
        })
    };
    starts.cells().filter_map(bridge).collect()
}

fn ramps(plateau: &Mask, land: &Land, down: Direction) -> Vec<(i32, Crossing)> {
    let (dx, dy) = down.delta();
    let brink = plateau.clone() - &plateau.shifted(-dx, -dy);
    let (ax, ay) = (dy.abs(), dx.abs());
    // One more cell on each side keeps it off the corners.
    let straight =
        (-2..RAMP_WIDTH).fold(brink.clone(), |straight, step| straight & &brink.shifted(-step * ax, -step * ay));
    let length = if down == Direction::Down { 1 + FACE_ROWS } else { 1 };
    let ramp = |first: Cell| {
        let ramp = Crossing::new(CrossingKind::Ramp, (first, down, length), RAMP_WIDTH - 2, [1, 1]);
        let is_free = |steps| {
            !land.cliffs.any_in(Rect::new(first.x, first.y, 1 + ax, 1 + ay).moved(Cell::new(dx * steps, dy * steps)))
        };
        [-2, -1, length, length + 1]
            .into_iter()
            .all(is_free)
            .then_some((if down == Direction::Down { 0 } else { 2 }, ramp))
    };
    straight.cells().filter_map(ramp).collect()
}

/// The fittest of those that lie within `spacing` of each other. Each round looks only that far.
fn thinned(mut candidates: Vec<(i32, Crossing)>, spacing: i32, map: &Mask, seed: Seed) -> Vec<Crossing> {
    candidates.sort_by_cached_key(|(unfitness, crossing)| (*unfitness, seed.at(crossing.area.x, crossing.area.y)));
    let (mut chosen, mut taken) = (Vec::new(), Mask::new(map.size()));
    for _round in 0..3 {
        let mut claimed = Mask::new(map.size());
        for &(_, crossing) in &candidates {
            if !claimed.any_in(crossing.area) {
                chosen.push(crossing);
                taken.insert_rect(crossing.area.grown(spacing));
            }
            claimed.insert_rect(crossing.area.grown(spacing));
        }
        candidates.retain(|(_, crossing)| !taken.any_in(crossing.area));
    }
    chosen
}
