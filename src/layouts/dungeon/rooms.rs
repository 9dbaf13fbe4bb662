//! The style `rooms`: built rooms of several shapes, joined by corridors.

use super::corridors::CorridorFinder;
use super::graph::Graph;
use super::measures::Measures;
use super::outline::Outline;
use super::sketch::{Corridor, Excavation, Purpose, Room, Sketch};
use crate::control::Control;
use crate::error::Result;
use crate::grid::{Direction, Size};
use crate::random::Random;

/// How much of each side of its plot a room takes, in percent.
pub(super) const SHARE: [i32; 2] = [60, 92];
/// Each round joins most of what is still apart, so a few are enough for any number of rooms.
const MOST_ROUNDS: i32 = 24;
/// For this many rounds, a way that leads through a room that should be a dead end does not count.
const CHOOSY_ROUNDS: i32 = 4;

/// Finds the corridors. Where the floor falls into pieces, the rooms along the rift move, but for stairs from above.
pub(super) fn sketch(
    mut rooms: Vec<Room>,
    pairs: &[([usize; 2], Direction)],
    [entry, exit]: [usize; 2],
    (measures, size, control): (&Measures<'_>, Size, &Control),
    random: &mut Random,
) -> Result<Option<Sketch>> {
    let (mut finder, mut has_moved) = (CorridorFinder::new(measures, size), vec![true; rooms.len()]);
    for round in 1..=MOST_ROUNDS {
        control.check()?;
        finder.survey(&rooms, pairs, &has_moved, random);
        let graph = Graph::new(rooms.len(), &finder.corridors);
        let is_dead_end = |node: usize| node == exit || rooms[node].purpose == Purpose::Treasure;
        let pieces = graph.pieces(entry, |node| round > CHOOSY_ROUNDS || !is_dead_end(node));
        if pieces.iter().all(|&piece| piece == entry) {
            return Ok(Some(Sketch { rooms, junctions: Vec::new(), corridors: finder.corridors }));
        }
        has_moved.fill(false);
        let share = [(SHARE[0] + 4 * round).min(90), (SHARE[1] + 2 * round).min(100)];
        for &(ends, _) in pairs.iter().filter(|([one, other], _)| pieces[*one] != pieces[*other]) {
            let node = ends[random.below(2)];
            if node != entry || rooms[node].purpose == Purpose::Start {
                rooms[node].area = measures.draw(rooms[node].purpose, rooms[node].plot, share, random);
                has_moved[node] = true;
            }
        }
    }
    Ok(None)
}

pub(super) fn dig<'a>(
    sketch: &Sketch,
    corridors: impl Iterator<Item = &'a Corridor>,
    measures: &Measures<'_>,
    excavation: &mut Excavation,
    random: &mut Random,
) {
    let outline = |room: &Room| Outline::new(room.area, measures.core(room.purpose), measures);
    let mut outlines: Vec<Outline> = sketch.rooms.iter().map(outline).collect();
    for corridor in corridors {
        corridor.legs(measures.width).for_each(|leg| excavation.dig_way(leg));
        for (node, doorway) in corridor.ends.into_iter().zip(corridor.doorways) {
            outlines[node].keep_clear(doorway, measures.width);
            excavation.dig_to_middle(doorway, sketch.rooms[node].area);
        }
    }
    for (room, outline) in sketch.rooms.iter().zip(outlines) {
        excavation.walkable.insert_rect(room.area);
        if measures.art.template(room.purpose).is_none() {
            outline.shape(room.purpose != Purpose::Ordinary, measures, excavation, random);
        }
    }
}
