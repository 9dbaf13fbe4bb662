//! The steps from a graph to its floors.

use super::super::furnisher::Furnisher;
use super::super::measures::Measures;
use super::super::recipe::floor_name;
use super::super::sketch::{centred, larger};
use super::super::themes::{Shell, covers};
use super::cycles::Cycles;
use super::digging::Dug;
use super::fitting::{Fitter, stairs_port};
use super::kit::{Checked, Planned};
use super::plain;
use super::room_graph::check_count;
use super::storeys::{Storey, Surveyor};
use crate::error::{Code, Error, Result};
use crate::floorplan::{FloorPlan, Planner};
use crate::grid::Size;
use crate::layouts::{LayoutRecipe, MapOrder, entitle_floor, storey_name};
use crate::limits::within;
use crate::random::Seed;
use crate::scene::{PortId, Scene, SceneSet, Surface};

/// The plans of one floor that are tried to meet a `mapSize`, or to give every main feature a place.
const MOST_PLANS: u64 = 12;
/// Large floors get this many, divided by their rooms.
const EFFORT: usize = 400;

/// Builds the floors of one graph.
pub(super) struct Builder<'a> {
    pub planned: &'a Planned<'a>,
    pub checked: &'a Checked,
    pub order: &'a MapOrder<'a>,
    /// The cells that each side of the first room gets on top.
    pub roominess: i32,
}

impl Builder<'_> {
    /// That of the start comes first.
    pub fn floors(&self) -> Result<SceneSet> {
        let Self { planned, checked: Checked { graph, .. }, order, roominess } = *self;
        let measures = &Measures::new(planned.settings, &planned.art)?;
        let surveyor = Surveyor { planned, measures, graph, roominess, seed: order.seed.branch("rooms") };
        let stairs: Vec<usize> = (0..graph.links.len()).filter(|&link| graph.is_stairs(&graph.links[link])).collect();
        let ports = |&link: &usize| {
            graph.links[link].ends.map(|room| PortId::new(&self.name_of(graph.rooms[room].depth), &stairs_port(link)))
        };
        let mut set = SceneSet { links: stairs.iter().map(ports).collect(), ..SceneSet::default() };
        // The stairs of a house need no names while there is only one way to each floor.
        let names_links = planned.has_barriers && (!graph.is_house || stairs.len() >= graph.depths().count());
        let (depths, mut needed) = (graph.depths(), Size::default());
        for depth in (*depths.start()..=0).rev().chain(1..=*depths.end()) {
            let storey = surveyor.storey(depth)?;
            let least_cells: u64 = storey.brief.rooms.iter().map(|room| room.least.area() as u64).sum();
            within("cells", set.cells() + least_cells, planned.limits.cells)
                .map_err(|error| error.at(&graph.pointer))?;
            let (scene, size) = self.floor(&storey, measures, names_links)?;
            set.scenes.extend(scene);
            needed = larger(needed, size);
        }
        if set.scenes.len() < depths.count() {
            let hint =
                format!("with this seed {needed} holds them; without mapSize, each floor gets the size that it needs");
            return Err(Error::invalid(Code::MapTooSmall, "the rooms do not fit this size")
                .at("/mapSize")
                .with_hint(hint));
        }
        Ok(set)
    }

    fn name_of(&self, depth: i32) -> String {
        if self.checked.graph.is_house {
            storey_name(self.order.name, -depth)
        } else {
            floor_name(self.order.name, depth)
        }
    }

    /// None if it does not fit `mapSize`. It also gives the size that it needs.
    fn floor(&self, storey: &Storey<'_>, measures: &Measures<'_>, names_links: bool) -> Result<(Option<Scene>, Size)> {
        let Self { planned, checked: Checked { graph, .. }, .. } = *self;
        // Nothing can be walked in a map of no cells, so this is all rim.
        let rim = planned.walls_at(storey.depth).inside(Size::default());
        let porch = i32::from(storey.brief.front.is_some());
        let (mut best, mut fewest_warnings) = ((None, Size::new(i32::MAX, 1)), usize::MAX);
        for number in 0..((EFFORT / storey.spaces.len()) as u64).clamp(1, MOST_PLANS) {
            let seed = self.order.seed.numbered(storey.depth as u64).numbered(number);
            let mut planner = Planner { control: &planned.retry.control, random: seed.stream("plan") };
            let mut plan = match planner.plan(&storey.brief)? {
                Ok(plan) => plan,
                Err(unmet) if number == 0 => return Err(storey.refusal(unmet, graph)),
                Err(_) => continue,
            };
            let own = Size::new(plan.size.width - rim.width, plan.size.height + porch - rim.height);
            planned.limits.check_map(own.width as u64, own.height as u64).map_err(|error| error.at(&graph.pointer))?;
            let size = planned.size.unwrap_or(own);
            if !size.rect().encloses(own.rect()) {
                best.1 = if best.0.is_none() && own.area() < best.1.area() { own } else { best.1 };
                continue;
            }
            plan.move_by(centred(own, size.rect()).origin() + rim.origin());
            let scene = self.build((storey, plan, size), measures, names_links, seed)?;
            if scene.warnings.len() < fewest_warnings {
                (fewest_warnings, best) = (scene.warnings.len(), (Some(scene), own));
            }
            if fewest_warnings == 0 {
                break;
            }
        }
        Ok(best)
    }

    fn build(
        &self,
        (storey, plan, size): (&Storey<'_>, FloorPlan, Size),
        measures: &Measures<'_>,
        names_links: bool,
        seed: Seed,
    ) -> Result<Scene> {
        let Self { planned, checked: Checked { graph, quest }, order, .. } = *self;
        let dug = Dug::new(plan, size, (storey, graph), measures, &mut seed.stream("dig"));
        let mut cavern = planned.walls_at(storey.depth).enclose(&dug.excavation.walkable, planned.walls)?;
        let walkable = cavern.walls.walkable();
        let faces = cavern.walls.floor.clone() - &walkable;
        let themed = storey.spaces.iter().zip(&dug.plan.rooms).filter_map(|(space, &area)| Some((space.theme?, area)));
        cavern.covers = covers(themed, size, seed.branch("covers"));

        let mut scene = Scene::new(&self.name_of(storey.depth), size, &planned.style);
        match order.title {
            Some(title) if graph.is_house => entitle_floor(&mut scene, title, -storey.depth),
            _ => order.entitle(&mut scene),
        }
        promise(storey, &mut scene);
        scene.lay(Surface::Cavern(cavern), seed.branch("tiles"));
        let shell = Shell {
            walkable: &walkable,
            faces: &faces,
            width: measures.width,
            has_daylight: graph.is_house && storey.depth <= 0,
        };
        let mut furnisher = Furnisher::new(scene, &planned.art, &walkable, dug.excavation.ways.clone());
        Fitter { planned, graph, quest, storey, dug: &dug, shell, order, names_links, seed }.fit_out(&mut furnisher)?;
        Ok(furnisher.finish())
    }
}

fn promise(storey: &Storey<'_>, scene: &mut Scene) {
    // The landings come after the rooms, and have no markers.
    let rooms = storey.spaces.iter().filter(|space| space.room.is_some()).count();
    let ends = storey.brief.links.iter().map(|link| [link.ends[0].min(link.ends[1]), link.ends[0].max(link.ends[1])]);
    (scene.promises.rooms, scene.promises.passages) =
        (Some(rooms), Some(ends.filter(|ends| ends[1] < rooms).collect()));
}

impl LayoutRecipe for Planned<'_> {
    fn lay_out(&self, order: &MapOrder<'_>) -> Result<SceneSet> {
        let (settings, mut random) = (self.settings, order.seed.stream("graph"));
        let checked = match (&settings.graph, settings.cycles) {
            (Some(graph), _) => self.check(graph.clone(), "/dungeon/graph", false)?,
            (None, Some(cycles)) => {
                let (floors, rooms) = (settings.floors as usize, settings.rooms.map(|rooms| rooms as usize));
                check_count(floors as u64 * rooms.unwrap_or(4 * usize::from(cycles)) as u64, "/dungeon/cycles")?;
                let cycles = Cycles {
                    cycles: cycles.into(),
                    floors,
                    rooms,
                    themes: self.themes.names().collect(),
                    has_barriers: self.has_barriers,
                };
                self.check(cycles.graph(random)?, "/dungeon/cycles", false)?
            }
            (None, None) => {
                let houses: Vec<_> = settings.houses.iter().collect();
                let (name, house) = houses[random.below(houses.len())];
                self.check_house(name, house)?
            }
        };
        let mut set = Builder { planned: self, checked: &checked, order, roominess: 0 }.floors()?;
        set.warnings.extend(plain::warning(&checked.graph).filter(|_| !self.has_barriers));
        set.scenes[0].graph = Some(checked.graph.settings).filter(|_| !checked.graph.is_house);
        Ok(set)
    }
}
