//! The steps from a brief to its plan.

use super::blocks::leaving;
use super::brief::{Brief, FloorPlan, LinkNeeds, Unmet, along};
use super::compaction::Compaction;
use super::embedding::Embedding;
use super::search::Search;
use super::shape::Shape;
use super::skeleton::Skeleton;
use super::slots::Slots;
use super::yards::Drawing;
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Cell, Rect, Size};
use crate::order_by::OrderBy;
use crate::random::Random;

/// For doorways and a front, which not every shape allows. Large graphs get this many divided by their rooms.
const EFFORT: usize = 2000;
const MOST_SHAPES: usize = 40;
/// After this many rounds of giving yards to the rooms that are stretched, all get one that may need it.
const CHOOSY_ROUNDS: usize = 8;
/// The best of several plans is taken, until they have this many rooms in all.
const RIVALRY: usize = 24;
const RIVALRY_WITH_YARDS: usize = 120;
const MOST_RIVALS: usize = 6;
/// The least and the most width that a plan aims at, in tenths of its height.
const ASPECTS: [i32; 2] = [9, 18];

pub(crate) struct Planner<'a> {
    pub control: &'a Control,
    pub random: Random,
}

/// Rooms that are linked on their floor, as a brief of their own.
struct Wing {
    brief: Brief,
    /// The positions of its rooms and its links on the floor.
    rooms: Vec<usize>,
    links: Vec<usize>,
}

impl Planner<'_> {
    pub fn plan(&mut self, brief: &Brief) -> Result<Result<FloorPlan, Unmet>> {
        let mut planned = Vec::new();
        for wing in Wing::all(brief) {
            match self.plan_wing(&wing.brief)? {
                Ok(plan) => planned.push((wing, plan)),
                Err(unmet) => return Ok(Err(wing.on_the_floor(unmet))),
            }
        }
        Ok(Ok(side_by_side(brief, planned)))
    }

    fn plan_wing(&mut self, brief: &Brief) -> Result<Result<FloorPlan, Unmet>> {
        let control = self.control;
        if brief.links.is_empty() {
            let size = brief.rooms[0].least;
            return Ok(Ok(FloorPlan { size, rooms: vec![size.rect()], passages: Vec::new() }));
        }
        let (embedding, slots) = match (Embedding::of(brief, control)?, Slots::of(brief)) {
            (Ok(embedding), Ok(slots)) => (embedding, slots),
            (Err(unmet), _) | (_, Err(unmet)) => return Ok(Err(unmet)),
        };
        let embedding = if self.random.chance(0.5) { embedding.mirrored() } else { embedding };
        let search = Search {
            brief,
            slots: &slots,
            spurs: &embedding.spurs,
            aspect: self.random.between(ASPECTS[0], ASPECTS[1]).into(),
            control,
        };
        let (mut outcome, mut drawn) = (Err(Unmet::Front), 0);
        let shapes = (EFFORT / brief.rooms.len()).clamp(2, MOST_SHAPES);
        for _ in 0..shapes {
            let shape = Shape::of(brief, &embedding, &mut self.random, control)?;
            let (plan, has_yards) = draw(brief, &slots, &search.improve(shape, &mut self.random)?, control)?;
            if let Some(flaw) = flaw(brief, &plan) {
                outcome = outcome.map_err(|_| flaw);
                continue;
            }
            drawn += 1;
            if !outcome.as_ref().is_ok_and(|best| waste(best) <= waste(&plan)) {
                outcome = Ok(plan);
            }

            let rivalry = if has_yards { RIVALRY_WITH_YARDS } else { RIVALRY };
            if drawn * brief.rooms.len() >= rivalry || drawn >= MOST_RIVALS.min(brief.links.len()) {
                break;
            }
        }
        Ok(outcome)
    }
}

/// The cells of its rectangle, with those of its corridors counted several times.
fn waste(plan: &FloorPlan) -> usize {
    let stretches = plan.passages.iter().flat_map(|passage| passage.turns.windows(2));
    plan.size.area() + 16 * stretches.map(|ends| ends[0].distance(ends[1]) as usize).sum::<usize>()
}

/// It also says whether any room has a yard.
fn draw(brief: &Brief, slots: &Slots, shape: &Shape, control: &Control) -> Result<(FloorPlan, bool)> {
    let (mut has_yard, mut round) = (vec![[false; 2]; brief.rooms.len()], 0);
    loop {
        let skeleton = Skeleton::new(brief, slots.seat(shape), &has_yard);
        let drawing = Drawing { brief, skeleton: &skeleton, places: Compaction::run(brief, &skeleton, control)? };
        let kept = (0..brief.rooms.len()).filter(|&room| brief.rooms[room].most.is_none());
        let mut strict: Vec<_> =
            kept.flat_map(|room| [(room, 0), (room, 1)]).filter(|&(room, axis)| !has_yard[room][axis]).collect();
        if !strict.iter().any(|&(room, axis)| drawing.is_stretched(room, axis)) {
            return Ok((drawing.plan(), round > 0));
        }
        round += 1;
        strict.retain(|&(room, axis)| round > CHOOSY_ROUNDS || drawing.is_stretched(room, axis));
        strict.into_iter().for_each(|(room, axis)| has_yard[room][axis] = true);
    }
}

fn flaw(brief: &Brief, plan: &FloorPlan) -> Option<Unmet> {
    let is_a_corridor = |&link: &usize| {
        let passage = &plan.passages[link];
        let wall = along(brief.wall, passage.doors[0].side.is_vertical().into());
        passage.turns.len() > 2 || passage.turns[0].distance(passage.turns[1]) > brief.width + wall
    };
    let doorway = (0..brief.links.len()).filter(|&link| brief.links[link].is_doorway).find(is_a_corridor);
    let is_hidden = brief.front.is_some_and(|room| plan.rooms[room].bottom() < plan.size.height);
    doorway.map(Unmet::Doorway).or(is_hidden.then_some(Unmet::Front))
}

/// In rows that stand on their south walls, the front in the last.
fn side_by_side(brief: &Brief, mut wings: Vec<(Wing, FloorPlan)>) -> FloorPlan {
    wings.order_by(|(wing, plan)| (wing.brief.front.is_some(), plan.size.height));
    let with_wall =
        |plan: &FloorPlan| Size::new(plan.size.width + brief.wall.width, plan.size.height + brief.wall.height);
    let widest = (wings.iter().map(|(_, plan)| with_wall(plan).area()).sum::<usize>() * 2).isqrt() as i32;
    let (mut rooms, mut passages) = (vec![Rect::default(); brief.rooms.len()], vec![None; brief.links.len()]);
    let (mut whole, mut rest) = (Size::default(), &mut wings[..]);
    while !rest.is_empty() {
        let mut width = 0;
        let fits = |(_, plan): &&(Wing, FloorPlan)| (width < widest * 2 / 3, width += with_wall(plan).width).0;
        let count = rest.iter().take_while(fits).count().max(1);
        let row;
        (row, rest) = std::mem::take(&mut rest).split_at_mut(count);
        whole.height += row.iter().map(|(_, plan)| with_wall(plan).height).max().unwrap_or(0);
        let mut x = 0;
        for (wing, plan) in row {
            plan.move_by(Cell::new(x, whole.height - with_wall(plan).height));
            x += with_wall(plan).width;
            wing.rooms.iter().zip(&plan.rooms).for_each(|(&room, &area)| rooms[room] = area);
            wing.links.iter().zip(plan.passages.drain(..)).for_each(|(&link, passage)| passages[link] = Some(passage));
        }
        whole.width = whole.width.max(x);
    }
    let size = Size::new(whole.width - brief.wall.width, whole.height - brief.wall.height);
    FloorPlan { size, rooms, passages: passages.into_iter().flatten().collect() }
}

impl Wing {
    fn all(floor: &Brief) -> Vec<Self> {
        let ends: Vec<[usize; 2]> = floor.links.iter().map(|link| link.ends).collect();
        let leaving = leaving(floor.rooms.len(), &ends, 0..ends.len());
        let (mut numbers, mut wings) = (vec![None; floor.rooms.len()], Vec::new());
        for first in 0..floor.rooms.len() {
            let (mut rooms, mut links, mut pending) = (Vec::new(), Vec::new(), vec![first]);
            while let Some(room) = pending.pop() {
                if numbers[room].is_none() {
                    numbers[room] = Some(rooms.len());
                    rooms.push(room);
                    links.extend(leaving[room].iter().filter(|&dart| dart % 2 == 0).map(|dart| dart / 2));
                    pending.extend(leaving[room].iter().map(|dart| floor.tail(dart ^ 1)));
                }
            }
            let renumbered = |&link: &usize| LinkNeeds {
                ends: ends[link].map(|room| numbers[room].unwrap_or(0)),
                ..floor.links[link]
            };
            let brief = Brief {
                rooms: rooms.iter().map(|&room| floor.rooms[room].clone()).collect(),
                links: links.iter().map(renumbered).collect(),
                front: rooms.iter().position(|&room| floor.front == Some(room)),
                ..*floor
            };
            wings.extend((!rooms.is_empty()).then_some(Self { brief, rooms, links }));
        }
        wings
    }

    fn on_the_floor(&self, unmet: Unmet) -> Unmet {
        match unmet {
            Unmet::Crossing(rooms) => Unmet::Crossing(rooms.into_iter().map(|room| self.rooms[room]).collect()),
            Unmet::TooManyLinks { room, most } => Unmet::TooManyLinks { room: self.rooms[room], most },
            Unmet::Doorway(link) => Unmet::Doorway(self.links[link]),
            Unmet::Front => Unmet::Front,
        }
    }
}
