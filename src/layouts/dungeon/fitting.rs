//! Settles the map's size and the number of rooms, and says what would fit when they cannot be met.

use super::architect::{Architect, Brief, Floor};
use crate::config::DungeonStyle;
use crate::error::{Code, Error, Result};
use crate::grid::Size;
use crate::limits::{Limits, within};
use crate::random::Seed;

/// Each growth of an automatic size adds a fifth to the area.
const MOST_GROWTHS: usize = 24;

pub(super) struct Fitting<'a> {
    pub architect: &'a Architect<'a>,
    pub limits: &'a Limits,
    pub seed: Seed,
}

impl Fitting<'_> {
    /// The map's size and its floors.
    pub fn fit(&self, size: Option<Size>, rooms: Option<usize>, locks: usize) -> Result<(Size, Vec<Floor>)> {
        let (scale, floors) = (self.architect.scale, self.architect.floors);
        // A maze has its locks between junctions; the other styles need rooms for them.
        let for_locks = locks.div_ceil(floors);
        let (usual, for_locks) = match scale.style {
            DungeonStyle::Rooms => (15, 2 * for_locks),
            DungeonStyle::Caves => (12, 2 * for_locks),
            DungeonStyle::Maze => (4, 0),
        };
        let Some(size) = size else { return self.grow(rooms.unwrap_or(usual.max(for_locks)), locks) };
        self.check_size([size.width as u64, size.height as u64]).map_err(|error| error.at("/mapSize"))?;

        let wanted = rooms.unwrap_or_else(|| scale.rooms_for(size).max(for_locks).max(3).min(scale.capacity(size)));
        self.check_rooms(wanted)?;
        let brief = Brief { size, rooms: wanted, locks };
        let choices = fewer(wanted, 2).take(if rooms.is_some() { 1 } else { usize::MAX });
        match self.first(choices.map(|rooms| Brief { rooms, ..brief }))? {
            Some((_, floors)) => Ok((size, floors)),
            None => Err(self.refusal(brief, rooms.is_some())?),
        }
    }

    /// Finds a size for `rooms`.
    fn grow(&self, rooms: usize, locks: usize) -> Result<(Size, Vec<Floor>)> {
        self.check_rooms(rooms)?;
        let (scale, mut slack) = (self.architect.scale, 1.0);
        let mut brief = Brief { size: Size::default(), rooms, locks };
        for _ in 0..MOST_GROWTHS {
            let sides = scale.size_for(rooms, slack);
            self.check_size(sides)
                .map_err(|error| error.at("/dungeon/rooms").with_hint("ask for fewer or smaller rooms"))?;
            brief.size = Size::new(sides[0] as i32, sides[1] as i32);
            if let Some(floors) = self.architect.design(brief, self.seed)? {
                return Ok((brief.size, floors));
            }
            let most_locks = self.architect.most_locks(brief.size, rooms);
            match scale.style {
                _ if locks <= most_locks => slack *= 1.2,
                DungeonStyle::Maze => slack *= (locks as f64 / most_locks as f64).max(1.2),
                _ => return Err(self.too_many_locks(brief, self.grow(rooms, most_locks).map(|_| most_locks)?)),
            }
        }
        Err(Error::invalid(Code::RoomsNotJoined, format!("no way was found to join {rooms} rooms with {locks} locks"))
            .at("/dungeon")
            .with_hint("give the templates path anchors on more sides, or ask for fewer locks"))
    }

    /// The error for `brief`. Any number that it offers has been designed, so it is sure to work.
    fn refusal(&self, brief: Brief, has_fixed_rooms: bool) -> Result<Error> {
        let Brief { size, rooms, locks } = brief;
        let capacity = self.architect.scale.capacity(size);
        if locks > 0 && rooms <= capacity {
            let choices = fewer((locks - 1).min(self.architect.most_locks(size, rooms)), 0);
            if let Some((found, _)) = self.first(choices.map(|locks| Brief { locks, ..brief }))? {
                return Ok(self.too_many_locks(brief, found.locks));
            }
        }
        let choices = fewer(capacity.min(rooms.saturating_sub(1)), 2).map(|rooms| Brief { rooms, ..brief });
        let fitting = self.first(choices.filter(|_| has_fixed_rooms))?.map(|(found, _)| found.rooms);
        let rooms = rooms.max(2);
        let floors = self.architect.floors;
        let enough = if has_fixed_rooms || self.architect.scale.style == DungeonStyle::Maze {
            rooms
        } else {
            rooms.max(2 * locks.div_ceil(floors))
        };
        let larger = [locks, locks.min(floors * (enough / 2))].into_iter().find_map(|fitting| {
            let (size, _) = self.grow(enough, fitting).ok()?;
            let caveat = if fitting < locks { format!(" with {fitting} locks") } else { String::new() };
            Some(format!("a map of {size} holds {enough}{caveat}"))
        });
        self.architect.control.check()?;
        let hints: Vec<String> = fitting.map(|rooms| format!("{rooms} rooms fit")).into_iter().chain(larger).collect();
        let hint = if hints.is_empty() {
            "ask for a larger map, smaller rooms or fewer locks".to_owned()
        } else {
            hints.join(", and ")
        };
        let error =
            Error::invalid(Code::MapTooSmall, format!("{rooms} rooms and their walls do not fit on a map of {size}"));
        Ok(error.at(if fitting.is_some() { "/dungeon/rooms" } else { "/mapSize" }).with_hint(hint))
    }

    fn too_many_locks(&self, brief: Brief, fitting: usize) -> Error {
        let message = format!("the way through floors of {} rooms is too short for {} locks", brief.rooms, brief.locks);
        let hint = format!("{fitting} locks fit; more need more rooms or floors, or a larger map");
        Error::invalid(Code::TooManyLocks, message).at("/dungeon/locks").with_hint(hint)
    }

    /// The first of `briefs` that can be met.
    fn first(&self, mut briefs: impl Iterator<Item = Brief>) -> Result<Option<(Brief, Vec<Floor>)>> {
        let design = |brief| Some(self.architect.design(brief, self.seed).transpose()?.map(|floors| (brief, floors)));
        briefs.find_map(design).transpose()
    }

    fn check_size(&self, [width, height]: [u64; 2]) -> Result<()> {
        self.limits.check_map(width, height)?;
        within("cells on all floors", width * height * self.architect.floors as u64, self.limits.cells)
    }

    fn check_rooms(&self, rooms: usize) -> Result<()> {
        within("rooms", rooms as u64, self.limits.copies).map_err(|error| error.at("/dungeon/rooms"))
    }
}

/// From `most` down to `least`, in steps that grow with the number.
fn fewer(most: usize, least: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(most), |&number| number.checked_sub(1 + number / 8))
        .take_while(move |&number| number >= least)
}
