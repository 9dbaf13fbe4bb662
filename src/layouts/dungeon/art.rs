//! The art that a dungeon's settings name, looked up and checked.

use super::landing::Landing;
use super::props::Prop;
use super::sketch::Purpose;
use super::template::RoomTemplate;
use super::wall_rules::WallRules;
use crate::config::DungeonSettings;
use crate::error::{Code, Error, Result, pointer_to};
use crate::order_by::OrderBy;
use crate::pack::{ElementId, Pack};
use crate::placing::{Flight, Piece, Staircase, StandingRoom};

pub(crate) struct DungeonArt {
    pub(super) walls: WallRules,
    pub(super) room: StandingRoom,
    pub(super) landing: Landing,
    pub(super) key: Option<ElementId>,
    pub(super) lock: Option<ElementId>,
    pub(super) goal: Option<ElementId>,
    pub(super) secret: Option<ElementId>,
    /// For the ways north, east, south and west.
    pub(super) one_way: Vec<ElementId>,
    pub(super) front_door: Option<ElementId>,
    /// The largest first, since they are the hardest to place.
    pub(super) props: Vec<Prop>,
    templates: Vec<(Purpose, RoomTemplate)>,
}

impl DungeonArt {
    pub fn new(settings: &DungeonSettings, pack: &Pack) -> Result<Self> {
        let (width, room) =
            (i32::from(settings.corridor_width), StandingRoom::on_tiles_of(pack.sheet.tileset.tile_size));
        let walls = WallRules::new(settings, &pack.palette)?;

        let (fixtures, named) = (&settings.fixtures, &settings.templates);
        let flight = |name: &Option<String>, pointer| {
            let id = name.as_ref().map(|name| pack.require_element(name, pointer)).transpose()?;
            id.map_or(Ok(Flight::bare()), |id| flight_of(id, pack, room)).map_err(|error| error.at(pointer))
        };
        let down = flight(&fixtures.stairs_down, "/dungeon/fixtures/stairsDown")?;
        let up = flight(&fixtures.stairs_up, "/dungeon/fixtures/stairsUp")?;
        let fixture =
            |name: &Option<String>, pointer| name.as_ref().map(|name| walkable(pack, name, pointer)).transpose();

        let mut templates = Vec::new();
        for (purpose, name) in [
            (Purpose::Start, &named.start),
            (Purpose::Treasure, &named.treasure),
            (Purpose::Boss, &named.boss),
            (Purpose::Ordinary, &named.ordinary),
        ] {
            let Some(name) = name else { continue };
            let pointer = pointer_to("/dungeon/templates", purpose.role());
            let id = pack.require_element(name, &pointer)?;
            templates
                .push((purpose, RoomTemplate::new(id, pack.element(id), width).map_err(|error| error.at(pointer))?));
        }

        let mut props = Vec::new();
        for (name, &copies) in settings.props.iter().filter(|&(_, &copies)| copies > 0.0) {
            let id = pack.require_element(name, &pointer_to("/dungeon/props", name))?;
            props.push(Prop::new(id, pack.element(id), copies, room)?);
        }
        props.order_by(Prop::rank);

        Ok(Self {
            walls,
            room,
            landing: Landing::new(Staircase::new(up, down), width, room),
            key: fixture(&fixtures.key, "/dungeon/fixtures/key")?,
            lock: fixture(&fixtures.lock, "/dungeon/fixtures/lock")?,
            goal: fixture(&fixtures.goal, "/dungeon/fixtures/goal")?,
            secret: fixture(&fixtures.secret, "/dungeon/fixtures/secret")?,
            one_way: (fixtures.one_way.iter().flatten())
                .map(|name| walkable(pack, name, "/dungeon/fixtures/oneWay"))
                .collect::<Result<_>>()?,
            front_door: fixture(&fixtures.front_door, "/dungeon/fixtures/frontDoor")?,
            props,
            templates,
        })
    }

    pub(super) fn template(&self, purpose: Purpose) -> Option<&RoomTemplate> {
        self.templates.iter().find(|(own, _)| *own == purpose).map(|(_, template)| template)
    }
}

fn flight_of(id: ElementId, pack: &Pack, room: StandingRoom) -> Result<Flight> {
    let element = pack.element(id);
    Flight::of(id, &Piece::plain(id, element, room)?, pack).ok_or_else(|| {
        Error::invalid(Code::BadFixture, format!("the stairs \"{}\" have no door to step on", element.name))
            .in_file(&element.file)
            .with_hint("put a tile on a layer named \"change-points\", with an open cell beside it")
    })
}

fn walkable(pack: &Pack, name: &str, pointer: &str) -> Result<ElementId> {
    let id = pack.require_element(name, pointer)?;
    let element = pack.element(id);
    if element.solid.is_empty() && element.door.is_none() {
        return Ok(id);
    }
    Err(Error::invalid(Code::BadFixture, format!("a player must be able to walk over the element \"{name}\""))
        .at(pointer)
        .in_file(&element.file)
        .with_hint("move its tiles off the layers named \"collisions\" and \"change-points\""))
}
