//! Dungeons: rooms, caves and mazes, over several floors, with locks and keys.
//!
//! Every style goes the same way. A floor is cut into one plot for each room (`partition`). The style sketches its
//! rooms and every link that could be dug (`rooms`, `caves`, `maze`). A `route` picks the links and the locks. Only
//! then are cells dug, walled and furnished. Each step leaves the next a task that it can always do.

mod architect;
mod caves;
mod corridors;
mod fitting;
mod furnisher;
mod graph;
mod kit;
mod maze;
mod partition;
mod props;
mod rooms;
mod route;
mod scale;
mod sketch;
mod stairs;
mod template;
mod tree;
mod walls;

use std::sync::Arc;

use self::architect::{Architect, Floor};
use self::fitting::Fitting;
use self::furnisher::Furnisher;
use self::kit::Kit;
use self::props::{Decorator, Prop};
use self::scale::Scale;
use crate::config::{DungeonSettings, OutputSettings, Target};
use crate::control::Control;
use crate::conventions::MarkerKind;
use crate::conventions::reldens::BODY_PIXELS;
use crate::error::{Code, Error, Result, Warning, pointer_to};
use crate::grid::{Rect, Size};
use crate::limits::{Limits, within};
use crate::pack::Pack;
use crate::random::Seed;
use crate::world::{Plan, World};

pub(crate) struct Dungeon<'a> {
    pub settings: &'a DungeonSettings,
    /// `mapSize`, if it is given.
    pub size: Option<Size>,
    pub target: Target,
    pub pack: &'a Arc<Pack>,
    pub output: &'a OutputSettings,
    pub limits: &'a Limits,
    pub control: &'a Control,
}

impl Dungeon<'_> {
    pub(crate) fn lay_out(&self, name: &str, seed: Seed) -> Result<World> {
        let settings = self.settings;
        self.check()?;
        let kit = Kit::new(settings, self.pack)?;
        let scale = Scale::new(settings, &kit)?;
        let architect =
            Architect { scale: &scale, floors: settings.floors as usize, loops: settings.loops, control: self.control };
        let fitting = Fitting { architect: &architect, limits: self.limits, seed };
        let (size, floors) =
            fitting.fit(self.size, settings.rooms.map(|rooms| rooms as usize), settings.locks as usize)?;

        let name_of =
            |number: usize| if number == 0 { name.to_owned() } else { format!("{name}-floor-{}", number + 1) };
        let (mut world, mut props) = (World::default(), vec![0; kit.props.len()]);
        let (mut locks, mut distance) = (0, 0);
        for ((number, floor), keys) in floors.iter().enumerate().zip(hide_keys(&floors)) {
            self.control.check()?;
            let (seed, rooms) = (seed.numbered(number as u64), &floor.sketch.rooms);
            let mut plan = Plan::new(&name_of(number), size, self.pack, self.output);
            plan.promises.rooms = Some(rooms.len());
            let excavation = architect.dig(floor, size, seed);
            let (walkable, faces) = kit.masonry.build(&excavation.walkable, &mut plan, seed.branch("tiles"))?;

            let mut furnisher = Furnisher::new(plan, &kit, &walkable, excavation.ways);
            rooms.iter().zip(&floor.route.distances).for_each(|(room, own)| furnisher.room(room, distance + own));
            distance += floor.route.distances[floor.exit] + 1;
            let (entry, exit) = (rooms[floor.entry].area, rooms[floor.exit].area);
            if number == 0 {
                furnisher.spawn(entry)?;
            } else {
                let (arrival, facing) = furnisher.stairs(kit.stairs.up, entry, &name_of(number - 1));
                furnisher.plan.mark(MarkerKind::Spawn { facing }, arrival);
            }
            if number + 1 == floors.len() {
                furnisher.prize(MarkerKind::Goal, kit.goal, exit)?;
            } else {
                furnisher.stairs(kit.stairs.down, exit, &name_of(number + 1));
            }
            for doorway in &floor.route.locks {
                furnisher.lock(lock_name(locks), doorway.cells(scale.width));
                locks += 1;
            }
            for (lock, area) in keys {
                furnisher.prize(MarkerKind::Key { lock: lock_name(lock) }, kit.key, area)?;
            }

            let mut decorator = Decorator::new(&walkable, &faces, seed.stream("props"));
            for room in rooms.iter().filter(|_| !kit.props.is_empty()) {
                self.control.check()?;
                decorator.furnish(room, &kit.props, &mut furnisher, &mut props);
                within("copies", furnisher.plan.copies.len() as u64, self.limits.copies)
                    .map_err(|error| error.at("/dungeon/props"))?;
            }
            world.plans.push(furnisher.finish());
        }
        world.warnings = self.props_left_out(&kit, &floors, &props);
        world.warnings.extend(self.narrow_corridors(kit.tile_size));
        Ok(world)
    }

    fn check(&self) -> Result<()> {
        let (settings, limits) = (self.settings, self.limits);
        if self.target == Target::Reldens && settings.locks > 0 {
            return Err(Error::invalid(
                Code::LocksUnsupported,
                "Reldens has no locks, so dungeon.locks cannot go with the target \"reldens\"",
            )
            .at("/dungeon/locks")
            .with_hint("set dungeon.locks to 0, or target to \"tiled\""));
        }
        within("floors", settings.floors.into(), limits.floors.min(limits.maps))
            .map_err(|error| error.at("/dungeon/floors"))?;
        within("locks", settings.locks.into(), limits.copies).map_err(|error| error.at("/dungeon/locks"))
    }

    /// A warning for each prop that mostly found no place.
    fn props_left_out(&self, kit: &Kit, floors: &[Floor], placed: &[usize]) -> Vec<Warning> {
        let rooms = floors.iter().flat_map(|floor| &floor.sketch.rooms);
        let rooms = rooms.filter(|room| kit.template(room.purpose).is_none()).count();
        let warning = |(prop, &placed): (&Prop, &usize)| {
            let (name, wanted) = (&self.pack.element(prop.element).name, prop.copies as usize * rooms);
            let message = if prop.needs_face() && kit.masonry.face_rows() == 0 {
                format!(
                    "\"{name}\" hangs on a wall face, and these walls have none; add the Wang set <tilesKey>-inner-walls"
                )
            } else if 2 * placed < wanted {
                format!(
                    "only {placed} of {wanted} copies of \"{name}\" found a place; ask for fewer, or for larger rooms"
                )
            } else {
                return None;
            };
            Some(Warning::new(Code::PropsLeftOut, message).at(pointer_to("/dungeon/props", name)))
        };
        kit.props.iter().zip(placed).filter_map(warning).collect()
    }

    fn narrow_corridors(&self, tile_size: Size) -> Option<Warning> {
        let least = (BODY_PIXELS - 1) / tile_size.width.min(tile_size.height).max(1) + 1;
        (self.target == Target::Reldens && i32::from(self.settings.corridor_width) < least).then(|| {
            let message = format!("with these tiles, Reldens' player needs corridors {least} cells wide to pass");
            Warning::new(Code::NarrowCorridors, message).at("/dungeon/corridorWidth")
        })
    }
}

/// For each floor, the keys on it: the number of the lock, and where its key lies. The zone before a lock reaches back
/// up the stairs to the lock before, and the key takes the best place in all of it.
fn hide_keys(floors: &[Floor]) -> Vec<Vec<(usize, Rect)>> {
    let (mut keys, mut best, mut lock) = (vec![Vec::new(); floors.len()], None, 0);
    for (number, floor) in floors.iter().enumerate() {
        for (zone, place) in floor.route.hiding_places.iter().enumerate() {
            best = best.max(Some((place.merit, number, place.node)));
            if let Some((_, number, node)) = best.take_if(|_| zone < floor.route.locks.len()) {
                keys[number].push((lock, floors[number].sketch.area(node)));
                lock += 1;
            }
        }
    }
    keys
}

fn lock_name(number: usize) -> String {
    format!("lock-{}", number + 1)
}
