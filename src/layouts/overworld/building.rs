//! The inside of a building: its ground floor, the floors above and below, and the stairs between them.

use super::Overworld;
use super::draft::Draft;
use super::finish::Finished;
use crate::conventions;
use crate::error::Result;
use crate::grid::Cell;
use crate::pipeline::{Gate, Piece, Source, Try, no_room, origins};
use crate::random::Seed;
use crate::world::{ElementPromise, Plan};

/// The elements that lead up and down.
pub(crate) struct Stairs {
    pub up: Piece,
    pub down: Piece,
}

/// The floors of a building besides the ground floor.
pub(crate) struct Floors {
    pub above: i32,
    pub below: i32,
    pub stairs: Stairs,
}

/// One kind of interior.
pub(crate) struct Building<'a> {
    /// The composite that it is made from.
    pub file: &'a str,
    pub rooms: Overworld<'a>,
    /// The way out, with no map behind it yet.
    pub exit: Gate,
    pub floors: Option<Floors>,
}

impl<'a> Building<'a> {
    pub(super) fn maps(&self) -> usize {
        self.levels().count()
    }

    /// The plans of all floors, the ground floor first. Its exit leads to the map `outside`.
    pub(super) fn lay_out(&'a self, name: &str, title: &str, outside: &str, seed: Seed) -> Result<Vec<Plan>> {
        let exit = [Gate { leads_to: Some(outside.to_owned()), ..self.exit.clone() }];
        let flights = self.floors.iter().flat_map(|floors| [&floors.stairs.up, &floors.stairs.down]);
        let flights: Vec<Piece> = flights.map(|piece| Piece { copies: 1, ..piece.clone() }).collect();
        let drafts =
            self.rooms.grid.build(|| self.rooms.estimate(&flights), |attempt| self.draft(attempt, &exit, seed));
        let drafts = drafts.map_err(|error| error.in_file(self.file))?;

        let mut plans = Vec::new();
        for (level, draft) in self.levels().zip(drafts) {
            let mut finished = self.finish(draft, name, level)?;
            let properties = &mut finished.plan.properties;
            let (key, label) = if level > 0 { ("upper", "Upper") } else { ("down", "Down") };
            if level == 0 {
                properties.push(conventions::TITLE, title);
            } else {
                properties.push("currentFloor", i64::from(level.abs()));
                properties.push("floorKey", key);
                properties.push(conventions::TITLE, format!("{title} - {label} Floor {}", level.abs()));
            }
            plans.push((level, finished.plan));
        }
        plans.sort_by_key(|&(level, _)| (level < 0, level.abs()));
        Ok(plans.into_iter().map(|(_, plan)| plan).collect())
    }

    /// From the lowest basement, which is negative, to the top floor.
    fn levels(&self) -> impl Iterator<Item = i32> + use<> {
        self.floors.as_ref().map_or(0..=0, |floors| -floors.below..=floors.above)
    }

    /// All floors at one size. The stairs go in first, so that no furniture is in their way.
    fn draft(&'a self, attempt: Try, exit: &[Gate], seed: Seed) -> Result<Vec<Draft<'a>>> {
        let open = |level: i32| {
            Draft::open(&self.rooms, attempt, if level == 0 { exit } else { &[] }, seed.numbered(level as u64))
        };
        let mut drafts = self.levels().map(open).collect::<Result<Vec<_>>>()?;
        if let Some(Floors { stairs, .. }) = &self.floors {
            let starts_left = seed.stream("stairs").chance(0.5);
            for upper in 1..drafts.len() {
                let (below, above) = drafts.split_at_mut(upper);
                self.join(stairs, &mut below[upper - 1], &mut above[0], starts_left == (upper % 2 == 0))?;
            }
        }
        drafts.into_iter().map(Draft::furnish).collect()
    }

    /// Puts stairs on two floors with their doors on the same cell, as near to a top corner as they fit.
    fn join(
        &self,
        stairs: &'a Stairs,
        lower: &mut Draft<'a>,
        upper: &mut Draft<'a>,
        from_the_left: bool,
    ) -> Result<()> {
        let door = |piece: &Piece| match piece.source {
            Source::Element(id) => {
                self.rooms.pack.element(id).door.as_ref().map_or(Cell::default(), |door| door.area.origin())
            }
            Source::Spot(_) => Cell::default(),
        };
        let (shift, places) = (door(&stairs.up) - door(&stairs.down), origins(&lower.site, &stairs.up));
        let mirrored =
            |cell: Cell| if from_the_left { cell } else { Cell::new(places.x + places.right() - 1 - cell.x, cell.y) };
        let fits =
            |origin: &Cell| lower.site.fits(&stairs.up, *origin) && upper.site.fits(&stairs.down, *origin + shift);
        let origin =
            places.cells().map(mirrored).find(fits).ok_or_else(|| no_room(&stairs.up, 0, lower.site.size()))?;
        lower.put(&stairs.up, origin, 0);
        upper.put(&stairs.down, origin + shift, 0);
        Ok(())
    }

    fn finish(&self, draft: Draft<'_>, name: &str, level: i32) -> Result<Finished> {
        let Some(Floors { stairs, .. }) = &self.floors else { return draft.finish(name, None) };
        let toward_the_ground = if level > 0 { &stairs.down } else { &stairs.up };
        let first_stairs =
            draft.copies.iter().find(|(_, piece)| level != 0 && piece.source == toward_the_ground.source);
        let spawn = first_stairs
            .and_then(|(copy, piece)| piece.arrival.map(|(cell, facing)| (cell + copy.area.origin(), facing)));
        let mut finished = draft.finish(&floor_name(name, level), spawn)?;
        for (piece, next) in [(&stairs.up, level + 1), (&stairs.down, level - 1)] {
            let Source::Element(id) = piece.source else { continue };
            let copies = u32::from(self.levels().any(|level| level == next));
            let promise = ElementPromise {
                copies,
                clearance: piece.spacing.clearance,
                roads_in_clearance: piece.spacing.roads_in_clearance,
            };
            finished.plan.promises.elements.insert(id, promise);
            if let Some(door) = finished.doors.iter().copied().find(|door| door.copy.element == id) {
                finished.link(door, &floor_name(name, next))?;
            }
        }
        Ok(finished)
    }
}

fn floor_name(building: &str, level: i32) -> String {
    match level {
        0 => building.to_owned(),
        1.. => format!("{building}-upperFloor-n{level}"),
        _ => format!("{building}-downFloor-n{}", -level),
    }
}
