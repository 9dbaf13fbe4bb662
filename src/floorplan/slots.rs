//! Moves the doors of a room that cannot have them just anywhere to places where it can, and bends their links to suit.

use super::brief::{Brief, CLOCKWISE, Door, Unmet, along};
use super::embedding::around;
use super::shape::Shape;
use crate::order_by::OrderBy;

/// A place for one door.
#[derive(Clone, Copy, Debug)]
struct Slot {
    /// Its side, counted from the top against the clock.
    quarter: i32,
    /// Its first column or row in the room, if that is fixed.
    pin: Option<i32>,
}

/// For each room that has only certain places for doors: a dart that enters it, and those places against the clock.
pub(super) struct Slots(Vec<(usize, Vec<Slot>)>);

/// A shape with all doors in their places.
pub(super) struct Seated {
    pub shape: Shape,
    /// For each dart, the side by which it leaves.
    pub sides: Vec<i32>,
    /// For each dart, the column or row of its room at which it must leave.
    pub pins: Vec<Option<i32>>,
}

impl Slots {
    pub fn of(brief: &Brief) -> Result<Self, Unmet> {
        let mut entering = vec![(0, 0); brief.rooms.len()];
        (0..2 * brief.links.len())
            .for_each(|dart| entering[brief.tail(dart ^ 1)] = (dart, entering[brief.tail(dart ^ 1)].1 + 1));
        let mut all = Vec::new();
        for (room, (needs, (dart, links))) in brief.rooms.iter().zip(entering).enumerate() {
            let is_front = brief.front == Some(room);
            if links == 0 || needs.most.is_some() && !is_front {
                continue;
            }
            let on_side = |quarter: i32| {
                let (axis, side) = (quarter as usize % 2, CLOCKWISE[(4 - quarter as usize) % 4]);

                let mut pins: Vec<Option<i32>> = match &needs.doors {
                    _ if is_front && quarter == 2 => Vec::new(),
                    Some(doors) => apart(doors.iter().filter(|door| door.side == side), brief.pitch(axis)),
                    None if needs.most.is_some() => vec![None; links],
                    None => vec![None; links.min(brief.doors_along(room, axis, along(needs.least, axis)))],
                };
                if matches!(quarter, 0 | 3) {
                    pins.reverse();
                }
                pins.into_iter().map(move |pin| Slot { quarter, pin })
            };
            let slots: Vec<Slot> = (0..4).flat_map(on_side).collect();
            if slots.len() < links {
                return Err(Unmet::TooManyLinks { room, most: slots.len() });
            }
            all.push((dart, slots));
        }
        Ok(Self(all))
    }

    pub fn seat(&self, shape: &Shape) -> Seated {
        let mut seated = Seated { sides: shape.sides(), pins: vec![None; shape.next.len()], shape: shape.clone() };
        for (first, slots) in &self.0 {
            let Seated { shape, sides, pins } = &mut seated;
            let entering: Vec<usize> = around(&shape.next, *first).collect();
            let mut quarter = -sides[first ^ 1] & 3;
            let step = |&dart: &usize| (quarter, quarter += shape.corners[dart]).0;
            let wanted: Vec<i32> = entering.iter().map(step).collect();
            let taken = nearest_slots(&wanted, slots);
            for (number, (&dart, slot)) in entering.iter().zip(&taken).enumerate() {
                shape.corners[dart] =
                    taken.get(number + 1).map_or(taken[0].quarter + 4, |next| next.quarter) - slot.quarter;
                shape.bend(dart ^ 1, slot.quarter - wanted[number]);
                (sides[dart ^ 1], pins[dart ^ 1]) = (-slot.quarter & 3, slot.pin);
            }
        }
        seated
    }
}

/// Those of `doors`, all in one side, that leave a wall between them.
fn apart<'a>(doors: impl Iterator<Item = &'a Door>, pitch: i32) -> Vec<Option<i32>> {
    let mut places: Vec<i32> = doors.map(|door| door.along).collect();
    places.order_by(|&place| place);
    places.dedup_by(|place, before| *place - *before < pitch);
    places.into_iter().map(Some).collect()
}

/// One of `slots` for each of the quarters `wanted`, in the same order. Quarters count on past a full turn.
fn nearest_slots(wanted: &[i32], slots: &[Slot]) -> Vec<Slot> {
    let slot = |index: usize| {
        let own = slots[index % slots.len()];
        Slot { quarter: own.quarter + 4 * (index / slots.len()) as i32 - 4, ..own }
    };
    let from = |start: usize| {
        let (mut index, last) = (start, start + slots.len() - wanted.len());
        wanted.iter().enumerate().map(move |(number, &quarter)| {
            index += usize::from(number > 0);
            while number > 0 && index < last + number && slot(index).quarter < quarter {
                index += 1;
            }
            slot(index)
        })
    };
    let bends =
        |&start: &usize| from(start).zip(wanted).map(|(slot, quarter)| (slot.quarter - quarter).abs()).sum::<i32>();
    let starts = (0..3 * slots.len()).filter(|&start| (slot(start).quarter - wanted[0]).abs() <= 2);
    from(starts.min_by_key(bends).unwrap_or(slots.len())).collect()
}
