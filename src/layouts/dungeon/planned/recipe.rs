//! The steps from a graph to its floors.

use std::collections::BTreeMap;

use super::super::art::DungeonArt;
use super::super::furnisher::Furnisher;
use super::super::measures::Measures;
use super::super::recipe::floor_name;
use super::super::sketch::centred;
use super::super::template::RoomTemplate;
use super::super::themes::{Shell, Themes, covers};
use super::super::wall_rules::WallRules;
use super::cycles::Cycles;
use super::digging::Dug;
use super::fitting::Fitter;
use super::plain;
use super::quest::Quest;
use super::room_graph::{RoomGraph, check_count};
use super::storeys::{Storey, Surveyor};
use crate::config::{DungeonSettings, GraphSettings, HouseSettings, ThemeSettings};
use crate::error::{Code, Error, Result, pointer_to};
use crate::floorplan::{FloorPlan, Planner};
use crate::grid::Size;
use crate::layouts::{LayoutRecipe, MapOrder, entitle_floor, storey_name};
use crate::limits::{Limits, within};
use crate::random::Seed;
use crate::retry::Retry;
use crate::scene::{PortId, Scene, SceneSet, Style, Surface};
use crate::stages::WallsGenerator;

/// The plans of one floor that are tried to meet a `mapSize`.
const MOST_PLANS: u64 = 16;

pub(crate) struct Planned<'a> {
    pub(super) settings: &'a DungeonSettings,
    /// `mapSize`, if it is given.
    size: Option<Size>,
    pub(super) art: DungeonArt,
    cellar: Option<WallRules>,
    pub(super) themes: Themes,
    /// Those that rooms name.
    pub(super) templates: BTreeMap<String, RoomTemplate>,
    /// Whether the target has locks, secrets and one-way doors, and tells two ways between the same maps apart.
    pub(super) has_barriers: bool,
    style: Style,
    walls: &'a dyn WallsGenerator,
    pub(super) limits: &'a Limits,
    pub(super) retry: &'a Retry,
}

/// What a planned dungeon is made from.
pub(crate) struct Source<'a> {
    pub settings: &'a DungeonSettings,
    pub themes: &'a BTreeMap<String, ThemeSettings>,
    pub size: Option<Size>,
    pub has_barriers: bool,
    pub style: Style,
}

/// A graph that can be won.
pub(super) struct Checked {
    pub graph: RoomGraph,
    quest: Quest,
}

impl<'a> Planned<'a> {
    pub fn new(
        source: Source<'a>,
        walls: &'a dyn WallsGenerator,
        limits: &'a Limits,
        retry: &'a Retry,
    ) -> Result<Self> {
        let Source { settings, themes, size, has_barriers, style } = source;
        let (pack, mut templates) = (&style.pack, BTreeMap::new());
        let of_houses = settings.houses.iter().map(|(name, house)| (pointer_to("/dungeon/houses", name), &house.rooms));
        for (pointer, rooms) in
            settings.graph.iter().map(|graph| ("/dungeon/graph".to_owned(), &graph.rooms)).chain(of_houses)
        {
            for (room, name) in rooms.iter().filter_map(|(room, own)| Some((room, own.template.as_ref()?))) {
                let pointer = pointer_to(&pointer_to(&format!("{pointer}/rooms"), room), "template");
                let id = pack.require_element(name, &pointer)?;
                let template = RoomTemplate::new(id, pack.element(id), settings.corridor_width.into());
                templates.insert(name.clone(), template.map_err(|error| error.at(pointer))?);
            }
        }
        let cellar = |key: &String| WallRules::named(key, "/dungeon/cellarTilesKey", settings, &pack.palette);
        let (art, cellar) =
            (DungeonArt::new(settings, pack)?, settings.cellar_tiles_key.as_ref().map(cellar).transpose()?);
        let themes = Themes::new(themes, pack, art.room)?;
        Ok(Self { settings, size, art, cellar, themes, templates, has_barriers, style, walls, limits, retry })
    }

    pub(super) fn walls_at(&self, depth: i32) -> &WallRules {
        self.cellar
            .as_ref()
            .filter(|_| depth > 0 && self.settings.graph.is_none() && self.settings.cycles.is_none())
            .unwrap_or(&self.art.walls)
    }

    pub(super) fn check(&self, settings: GraphSettings, pointer: &str, is_house: bool) -> Result<Checked> {
        let graph = RoomGraph::new(settings, pointer, is_house)?;
        within("floors", graph.depths().count() as u64, self.limits.floors.min(self.limits.maps))
            .map_err(|error| error.at(pointer))?;
        let quest = Quest::new(&graph, &self.retry.control)?;
        if !self.has_barriers {
            plain::check(&graph)?;
        }
        Ok(Checked { graph, quest })
    }

    pub(super) fn check_house(&self, name: &str, house: &HouseSettings) -> Result<Checked> {
        let settings = GraphSettings { rooms: house.rooms.clone(), links: house.links.clone() };
        self.check(settings, &pointer_to("/dungeon/houses", name), true)
    }

    /// All floors of `checked`, that of the start first.
    pub(super) fn floors(
        &self,
        Checked { graph, quest }: &Checked,
        order: &MapOrder<'_>,
        roominess: i32,
    ) -> Result<SceneSet> {
        let measures = &Measures::new(self.settings, &self.art)?;
        let surveyor = Surveyor { planned: self, measures, graph, roominess, seed: order.seed.branch("rooms") };
        let name_of =
            |depth: i32| if graph.is_house { storey_name(order.name, -depth) } else { floor_name(order.name, depth) };
        let stairs: Vec<usize> = (0..graph.links.len()).filter(|&link| graph.is_stairs(&graph.links[link])).collect();
        // The stairs of a house need no names while there is only one way to each floor.
        let names_links = self.has_barriers && (!graph.is_house || stairs.len() >= graph.depths().count());
        let stairs_names = |link: usize| {
            let [from, to] = &graph.links[link].settings.between;
            (format!("stairs-{link}"), names_links.then(|| format!("{}:{from}:{to}", order.name)))
        };
        let ports = |&link: &usize| {
            graph.links[link].ends.map(|room| PortId::new(&name_of(graph.rooms[room].depth), &stairs_names(link).0))
        };
        let (mut set, mut cells) = (SceneSet { links: stairs.iter().map(ports).collect(), ..SceneSet::default() }, 0);
        let depths = graph.depths();
        for depth in (*depths.start()..=0).rev().chain(1..=*depths.end()) {
            let (storey, seed) = (surveyor.storey(depth)?, order.seed.numbered(depth as u64));
            let (plan, size) = self.plan(&storey, graph, seed)?;
            cells += size.area() as u64;
            within("cells", cells, self.limits.cells).map_err(|error| error.at(&graph.pointer))?;
            let dug = Dug::new(plan, size, (&storey, graph), measures, &mut seed.stream("dig"));
            let mut cavern = self.walls_at(depth).enclose(&dug.excavation.walkable, self.walls)?;
            let walkable = cavern.walls.walkable();
            let faces = cavern.walls.floor.clone() - &walkable;
            let themed =
                storey.spaces.iter().zip(&dug.plan.rooms).filter_map(|(space, &area)| Some((space.theme?, area)));
            cavern.covers = covers(themed, size, seed.branch("covers"));

            let mut scene = Scene::new(&name_of(depth), size, &self.style);
            match order.title {
                Some(title) if graph.is_house => entitle_floor(&mut scene, title, -depth),
                _ => order.entitle(&mut scene),
            }
            promise(&storey, &mut scene);
            scene.lay(Surface::Cavern(cavern), seed.branch("tiles"));
            let shell = Shell {
                walkable: &walkable,
                faces: &faces,
                width: measures.width,
                has_daylight: graph.is_house && depth <= 0,
            };
            let mut furnisher = Furnisher::new(scene, &self.art, &walkable, dug.excavation.ways.clone());
            Fitter {
                planned: self,
                graph,
                quest,
                storey: &storey,
                dug: &dug,
                shell,
                stairs_names: &stairs_names,
                seed,
            }
            .fit_out(&mut furnisher)?;
            set.scenes.push(furnisher.finish());
        }
        Ok(set)
    }

    /// The plan of a floor in the cells of its map, and the size of that.
    fn plan(&self, storey: &Storey<'_>, graph: &RoomGraph, seed: Seed) -> Result<(FloorPlan, Size)> {
        let least_cells = storey.brief.rooms.iter().map(|room| room.least.area() as u64).sum();
        within("cells", least_cells, self.limits.cells).map_err(|error| error.at(&graph.pointer))?;
        // Nothing can be walked in a map of no cells, so this is all rim.
        let rim = self.walls_at(storey.depth).inside(Size::default());
        let porch = i32::from(storey.brief.front.is_some());
        let mut smallest: Option<Size> = None;
        let attempt = |number: u64| {
            let mut planner = Planner { control: &self.retry.control, random: seed.numbered(number).stream("plan") };
            let mut plan = planner.plan(&storey.brief)?.map_err(|unmet| storey.refusal(unmet, graph))?;
            let own = Size::new(plan.size.width - rim.width, plan.size.height + porch - rim.height);
            self.limits.check_map(own.width as u64, own.height as u64).map_err(|error| error.at(&graph.pointer))?;
            let size = self.size.unwrap_or(own);
            smallest = smallest.filter(|smallest| smallest.area() < own.area()).or(Some(own));
            plan.move_by(centred(own, size.rect()).origin() + rim.origin());
            Ok(size.rect().encloses(own.rect()).then_some((plan, size)))
        };
        let planned = self.retry.first_of(0..MOST_PLANS, attempt)?;
        planned.ok_or_else(|| {
            let hint = format!(
                "with this seed {} holds that floor; without mapSize, each floor gets the size that it needs",
                smallest.unwrap_or_default()
            );
            Error::invalid(Code::MapTooSmall, "the rooms of a floor do not fit this size")
                .at("/mapSize")
                .with_hint(hint)
        })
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
        let mut set = self.floors(&checked, order, 0)?;
        set.warnings.extend(plain::warning(&checked.graph).filter(|_| !self.has_barriers));
        set.scenes[0].graph = Some(checked.graph.settings).filter(|_| !checked.graph.is_house);
        Ok(set)
    }
}
