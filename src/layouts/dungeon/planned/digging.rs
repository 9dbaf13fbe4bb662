//! Digs the plan of a floor out of the rock.

use super::super::measures::Measures;
use super::super::outline::Outline;
use super::super::sketch::{Doorway, Excavation, Purpose, larger};
use super::room_graph::RoomGraph;
use super::storeys::Storey;
use crate::floorplan::FloorPlan;
use crate::grid::{Direction, Size};
use crate::random::Random;

pub(super) struct Dug {
    /// In the cells of the map.
    pub plan: FloorPlan,
    pub excavation: Excavation,
    /// For each room of the plan.
    pub doorways: Vec<Vec<Doorway>>,
    /// That of a house. It is among the doorways too.
    pub front_door: Option<Doorway>,
}

impl Dug {
    pub fn new(
        plan: FloorPlan,
        size: Size,
        (storey, graph): (&Storey<'_>, &RoomGraph),
        measures: &Measures<'_>,
        random: &mut Random,
    ) -> Self {
        let (width, mut excavation) = (measures.width, Excavation::new(size, measures.width));
        let mut doorways = vec![Vec::new(); plan.rooms.len()];
        for (passage, link) in plan.passages.iter().zip(&storey.brief.links) {
            passage.turns.windows(2).for_each(|pair| excavation.dig_between(pair[0], pair[1]));
            for (door, room) in passage.doors.into_iter().zip(link.ends) {
                doorways[room].push(Doorway::in_side(plan.rooms[room], door.side, door.along));
            }
        }
        let front_door = storey.brief.front.map(|room| {
            let area = plan.rooms[room];
            let door = Doorway::in_side(area, Direction::Down, area.x + (area.width - width) / 2);
            excavation.dig_way(door.cells(width).union(door.inside(width).into()));
            doorways[room].push(door);
            door
        });
        for ((space, &area), doorways) in storey.spaces.iter().zip(&plan.rooms).zip(&doorways) {
            excavation.walkable.insert_rect(area);
            let Some(room) = space.room.filter(|_| space.template.is_none()) else { continue };
            let settings = &graph.rooms[room].settings;
            let mut core = measures.core(if room == graph.start { Purpose::Start } else { Purpose::Ordinary });
            if !space.stairs.is_empty() && settings.shape.is_none() {
                core = larger(core, area.size());
            }
            let mut outline = Outline::new(area, core, measures);
            doorways.iter().for_each(|&doorway| outline.keep_clear(doorway, width));
            match settings.shape {
                Some(shape) => outline.shape_as(shape, &mut excavation),
                None if space.theme.is_some() || settings.size.is_some() => {}
                None => {
                    outline.shape(settings.role.is_some() || settings.key.is_some(), measures, &mut excavation, random)
                }
            }
        }
        Self { plan, excavation, doorways, front_door }
    }
}
