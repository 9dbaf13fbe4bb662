//! Settles the map's size and the number of rooms, and says what would fit when they cannot be met.

use super::designer::{Designer, Floor, Quota};
use crate::config::DungeonStyle;
use crate::error::{Code, Error, Result};
use crate::grid::Size;
use crate::limits::{Limits, within};
use crate::random::Seed;
use crate::retry::rounds_for;
use crate::stages::{Contents, MapGridBuilder, SizeRequest};

/// Each growth of an automatic size adds a fifth to the area.
const MOST_GROWTHS: usize = 24;

pub(super) struct Sizing<'a> {
    pub designer: &'a Designer<'a>,
    pub stage: &'a dyn MapGridBuilder,
    pub limits: &'a Limits,
    pub seed: Seed,
}

impl Sizing<'_> {
    /// The map's size and its floors.
    pub fn fit(&self, size: Option<Size>, rooms: Option<usize>, locks: usize) -> Result<(Size, Vec<Floor>)> {
        let (measures, floors) = (self.designer.measures, self.designer.floors);
        // A maze has its locks between junctions; the other styles need rooms for them.
        let for_locks = locks.div_ceil(floors);
        let (usual, for_locks) = match measures.style {
            DungeonStyle::Rooms => (15, 2 * for_locks),
            DungeonStyle::Caves => (12, 2 * for_locks),
            DungeonStyle::Maze => (4, 0),
        };
        let Some(size) = size else { return self.grow(rooms.unwrap_or(usual.max(for_locks)), locks) };
        let size = self.size(Some(size), None, measures.contents(0, 1.0)).map_err(|error| error.at("/mapSize"))?;

        let wanted =
            rooms.unwrap_or_else(|| measures.rooms_for(size).max(for_locks).max(3).min(measures.capacity(size)));
        self.check_rooms(wanted)?;
        let quota = Quota { size, rooms: wanted, locks };
        let choices = fewer(wanted, 2).take(if rooms.is_some() { 1 } else { usize::MAX });
        let choices = choices.map(|rooms| Quota { rooms, ..quota });
        // A round is up to a dozen tries at each floor already.
        let round = |number: u32| {
            let seed = if number == 0 { self.seed } else { self.seed.branch("again").numbered(number.into()) };
            Self { seed, ..*self }.first(choices.clone())
        };
        match self.designer.retry.first_of(0..rounds_for(12 * (size.area() * floors) as u64), round)? {
            Some((_, floors)) => Ok((size, floors)),
            None => Err(self.refusal(quota, rooms.is_some())?),
        }
    }

    /// Finds a size for `rooms`.
    fn grow(&self, rooms: usize, locks: usize) -> Result<(Size, Vec<Floor>)> {
        self.check_rooms(rooms)?;
        let (designer, mut slack, mut too_small) = (self.designer, 1.0, None);
        let found = designer.retry.first_of(0..MOST_GROWTHS, |_| {
            let size = self.size(None, too_small, designer.measures.contents(rooms, slack));
            let size = size.map_err(|error| match error.is(Code::LimitExceeded) {
                true => error.at("/dungeon/rooms").with_hint("ask for fewer or smaller rooms"),
                false => error,
            })?;
            let (quota, most_locks) = (Quota { size, rooms, locks }, designer.most_locks(size, rooms));
            if let Some(floors) = designer.design(quota, self.seed)? {
                return Ok(Some((size, floors)));
            }
            match designer.measures.style {
                _ if locks <= most_locks => slack *= 1.2,
                DungeonStyle::Maze => slack *= (locks as f64 / most_locks as f64).max(1.2),
                _ => return Err(self.too_many_locks(quota, self.grow(rooms, most_locks).map(|_| most_locks)?)),
            }
            too_small = Some(size);
            Ok(None)
        })?;
        found.ok_or_else(|| {
            Error::invalid(Code::RoomsNotJoined, format!("no way was found to join {rooms} rooms with {locks} locks"))
                .at("/dungeon")
                .with_hint("give the templates path anchors on more sides, or ask for fewer locks")
        })
    }

    /// The error for `quota`. Any number that it offers has been designed, so it is sure to work.
    fn refusal(&self, quota: Quota, has_fixed_rooms: bool) -> Result<Error> {
        let Quota { size, rooms, locks } = quota;
        let capacity = self.designer.measures.capacity(size);
        if locks > 0 && rooms <= capacity {
            let choices = fewer((locks - 1).min(self.designer.most_locks(size, rooms)), 0);
            if let Some((found, _)) = self.first(choices.map(|locks| Quota { locks, ..quota }))? {
                return Ok(self.too_many_locks(quota, found.locks));
            }
        }
        let choices = fewer(capacity.min(rooms.saturating_sub(1)), 2).map(|rooms| Quota { rooms, ..quota });
        let fitting = self.first(choices.filter(|_| has_fixed_rooms))?.map(|(found, _)| found.rooms);
        let rooms = rooms.max(2);
        let floors = self.designer.floors;
        let enough = if has_fixed_rooms || self.designer.measures.style == DungeonStyle::Maze {
            rooms
        } else {
            rooms.max(2 * locks.div_ceil(floors))
        };
        let larger = [locks, locks.min(floors * (enough / 2))].into_iter().find_map(|fitting| {
            let (size, _) = self.grow(enough, fitting).ok()?;
            let caveat = if fitting < locks { format!(" with {fitting} locks") } else { String::new() };
            Some(format!("a map of {size} holds {enough}{caveat}"))
        });
        self.designer.retry.control.check()?;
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

    fn too_many_locks(&self, quota: Quota, fitting: usize) -> Error {
        let message = format!("the way through floors of {} rooms is too short for {} locks", quota.rooms, quota.locks);
        let hint = format!("{fitting} locks fit; more need more rooms or floors, or a larger map");
        Error::invalid(Code::TooManyLocks, message).at("/dungeon/locks").with_hint(hint)
    }

    /// The first of `quotas` that can be met.
    fn first(&self, quotas: impl Iterator<Item = Quota>) -> Result<Option<(Quota, Vec<Floor>)>> {
        let design = |quota| Ok(self.designer.design(quota, self.seed)?.map(|floors| (quota, floors)));
        self.designer.retry.first_of(quotas, design)
    }

    fn size(&self, given: Option<Size>, too_small: Option<Size>, contents: Contents<'_>) -> Result<Size> {
        let size = SizeRequest { given, too_small, contents, limits: self.limits }.put_to(self.stage)?;
        within("cells on all floors", size.area() as u64 * self.designer.floors as u64, self.limits.cells)
            .map(|()| size)
    }

    fn check_rooms(&self, rooms: usize) -> Result<()> {
        within("rooms", rooms as u64, self.limits.copies).map_err(|error| error.at("/dungeon/rooms"))
    }
}

/// From `most` down to `least`, in steps that grow with the number.
fn fewer(most: usize, least: usize) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(most), |&number| number.checked_sub(1 + number / 8))
        .take_while(move |&number| number >= least)
}
