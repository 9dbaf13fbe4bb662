//! The steps that make one dungeon.

use super::art::DungeonArt;
use super::decorator::Decorator;
use super::designer::{Designer, Floor};
use super::furnisher::Furnisher;
use super::measures::Measures;
use super::props::Prop;
use super::sizing::Sizing;
use crate::config::DungeonSettings;
use crate::conventions::MarkerKind;
use crate::error::{Code, Result, Warning, pointer_to};
use crate::grid::{Rect, Size};
use crate::layouts::{ENTRANCE, EXIT, LayoutRecipe, MapOrder};
use crate::limits::{Limits, within};
use crate::placing::Staircase;
use crate::retry::Retry;
use crate::scene::{Scene, SceneSet, Style, Surface};
use crate::stages::{MapGridBuilder, WallsGenerator};

pub(crate) struct Dungeon<'a> {
    pub settings: &'a DungeonSettings,
    /// `mapSize`, if it is given.
    pub size: Option<Size>,
    pub art: DungeonArt,
    pub style: Style,
    pub grid: &'a dyn MapGridBuilder,
    pub walls: &'a dyn WallsGenerator,
    pub limits: &'a Limits,
    pub retry: &'a Retry,
}

impl LayoutRecipe for Dungeon<'_> {
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet> {
        let Self { settings, ref art, limits, retry, .. } = *self;
        let measures = Measures::new(settings, art)?;
        let designer = Designer { measures: &measures, floors: settings.floors as usize, loops: settings.loops, retry };
        let sizing = Sizing { designer: &designer, stage: self.grid, limits, seed: order.seed };
        let (size, floors) =
            sizing.fit(self.size, settings.rooms.map(|rooms| rooms as usize), settings.locks as usize)?;

        let names: Vec<String> = (0..floors.len() as i32).map(|depth| floor_name(order.name, depth)).collect();
        let mut set = SceneSet { links: Staircase::links(&names).collect(), ..SceneSet::default() };
        let (mut locks, mut distance, mut props) = (0, 0, vec![0; art.props.len()]);
        for ((number, floor), keys) in floors.iter().enumerate().zip(hide_keys(&floors)) {
            retry.control.check()?;
            let (seed, rooms) = (order.seed.numbered(number as u64), &floor.sketch.rooms);
            let mut scene = Scene::new(&names[number], size, &self.style);
            order.entitle(&mut scene);
            scene.promises.rooms = Some(rooms.len());
            let excavation = designer.dig(floor, size, seed);
            let cavern = art.walls.enclose(&excavation.walkable, self.walls)?;
            let walkable = cavern.walls.walkable();
            let faces = cavern.walls.floor.clone() - &walkable;
            scene.lay(Surface::Cavern(cavern), seed.branch("tiles"));

            let mut furnisher = Furnisher::new(scene, art, &walkable, excavation.ways);
            rooms.iter().zip(&floor.route.distances).for_each(|(room, own)| furnisher.room(room, distance + own));
            distance += floor.route.distances[floor.exit] + 1;
            let (entry, exit) = (rooms[floor.entry].area, rooms[floor.exit].area);
            if number == 0 {
                furnisher.spawn(entry)?;
            } else {
                let arrival = furnisher.stairs(art.landing.stairs.up, entry);
                furnisher.scene.set_spawn(arrival);
            }
            if number + 1 == floors.len() {
                furnisher.prize(MarkerKind::Goal, art.goal, exit)?;
            } else {
                furnisher.stairs(art.landing.stairs.down, exit);
            }
            for doorway in &floor.route.locks {
                furnisher.bar(
                    MarkerKind::Lock { lock: lock_name(locks), optional: false },
                    art.lock,
                    doorway.cells(measures.width),
                );
                locks += 1;
            }
            for (lock, area) in keys {
                furnisher.prize(MarkerKind::Key { lock: lock_name(lock) }, art.key, area)?;
            }

            for (port, room, is_here) in [(ENTRANCE, entry, number == 0), (EXIT, exit, number + 1 == floors.len())] {
                if is_here && order.links(port) {
                    furnisher.way_out(port, room)?;
                }
            }

            let mut decorator = Decorator::new(&walkable, &faces, seed.stream("props"));
            for room in rooms.iter().filter(|_| !art.props.is_empty()) {
                retry.control.check()?;
                decorator.furnish(room.area, &art.props, &mut furnisher, &mut props);
                within("copies", furnisher.scene.copies.len() as u64, limits.copies)
                    .map_err(|error| error.at("/dungeon/props"))?;
            }
            set.scenes.push(furnisher.finish());
        }
        set.warnings = self.props_left_out(art, &floors, &props);
        Ok(set)
    }
}

impl Dungeon<'_> {
    /// A warning for each prop that mostly found no place.
    fn props_left_out(&self, art: &DungeonArt, floors: &[Floor], placed: &[usize]) -> Vec<Warning> {
        let rooms = floors.iter().flat_map(|floor| &floor.sketch.rooms);
        let rooms = rooms.filter(|room| art.template(room.purpose).is_none()).count();
        let warning = |(prop, &placed): (&Prop, &usize)| {
            let (name, wanted) = (&self.style.pack.element(prop.element).name, prop.copies as usize * rooms);
            let message = if prop.needs_face() && art.walls.look.face_rows() == 0 {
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
        art.props.iter().zip(placed).filter_map(warning).collect()
    }
}

/// For each floor, the keys on it: the number of the lock, and where its key lies. The zone before a lock reaches back
/// up the stairs to the lock before, and the key takes the best place in all of it.
fn hide_keys(floors: &[Floor]) -> Vec<Vec<(usize, Rect)>> {
    let (mut keys, mut best, mut lock) = (vec![Vec::new(); floors.len()], None, 0);
    for (number, floor) in floors.iter().enumerate() {
        for (zone, place) in floor.route.hiding_places.iter().enumerate() {
            best = best.max(Some((place.score, number, place.node)));
            if let Some((_, number, node)) = best.take_if(|_| zone < floor.route.locks.len()) {
                keys[number].push((lock, floors[number].sketch.area(node)));
                lock += 1;
            }
        }
    }
    keys
}

pub(super) fn lock_name(number: usize) -> String {
    format!("lock-{}", number + 1)
}

/// The name of the map that lies `depth` floors under the first.
pub(super) fn floor_name(dungeon: &str, depth: i32) -> String {
    if depth == 0 { dungeon.to_owned() } else { format!("{dungeon}-floor-{}", depth + 1) }
}
