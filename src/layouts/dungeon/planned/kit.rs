//! The settings and the art from which graphs are built, looked up and checked.

use std::collections::BTreeMap;

use super::super::art::DungeonArt;
use super::super::template::RoomTemplate;
use super::super::themes::Themes;
use super::super::wall_rules::WallRules;
use super::plain;
use super::quest::Quest;
use super::room_graph::RoomGraph;
use crate::config::{DungeonSettings, GraphSettings, HouseSettings, ThemeSettings};
use crate::error::{Result, pointer_to};
use crate::grid::Size;
use crate::limits::{Limits, within};
use crate::retry::Retry;
use crate::scene::Style;
use crate::stages::WallsGenerator;

pub(crate) struct Planned<'a> {
    pub(super) settings: &'a DungeonSettings,
    /// `mapSize`, if it is given.
    pub(super) size: Option<Size>,
    pub(super) art: DungeonArt,
    cellar: Option<WallRules>,
    pub(super) themes: Themes,
    /// Those that rooms name.
    pub(super) templates: BTreeMap<String, RoomTemplate>,
    /// Whether the target has locks, secrets and one-way doors, and tells two ways between the same maps apart.
    pub(super) has_barriers: bool,
    pub(super) style: Style,
    pub(super) walls: &'a dyn WallsGenerator,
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
    pub quest: Quest,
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
}
