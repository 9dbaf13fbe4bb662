//! The art that a dungeon's settings name, looked up and checked.

use super::props::Prop;
use super::sketch::Purpose;
use super::stairs::{Flight, Stairs};
use super::template::Template;
use super::walls::Masonry;
use crate::config::DungeonSettings;
use crate::error::{Code, Error, Result, pointer_to};
use crate::grid::Size;
use crate::pack::{ElementId, Pack};

pub(super) struct Kit {
    pub masonry: Masonry,
    pub tile_size: Size,
    pub stairs: Stairs,
    pub key: Option<ElementId>,
    pub lock: Option<ElementId>,
    pub goal: Option<ElementId>,
    /// The largest first, since they are the hardest to place.
    pub props: Vec<Prop>,
    templates: Vec<(Purpose, Template)>,
}

impl Kit {
    pub fn new(settings: &DungeonSettings, pack: &Pack) -> Result<Self> {
        let (width, tile_size) = (i32::from(settings.corridor_width), pack.sheet.tileset.tile_size);
        let masonry = Masonry::new(settings, &pack.palette)?;

        let (fixtures, named) = (&settings.fixtures, &settings.templates);
        let flight = |name: &Option<String>, pointer| {
            let id = name.as_ref().map(|name| pack.require_element(name, pointer)).transpose()?;
            Flight::new(id, pack, tile_size).map_err(|error| error.at(pointer))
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
            templates.push((purpose, Template::new(id, pack.element(id), width).map_err(|error| error.at(pointer))?));
        }

        let mut props = Vec::new();
        for (name, &copies) in settings.props.iter().filter(|&(_, &copies)| copies > 0.0) {
            let id = pack.require_element(name, &pointer_to("/dungeon/props", name))?;
            props.push(Prop::new(id, pack.element(id), copies, tile_size)?);
        }
        props.sort_by_key(Prop::rank);

        Ok(Self {
            masonry,
            tile_size,
            stairs: Stairs::new(down, up, width, tile_size),
            key: fixture(&fixtures.key, "/dungeon/fixtures/key")?,
            lock: fixture(&fixtures.lock, "/dungeon/fixtures/lock")?,
            goal: fixture(&fixtures.goal, "/dungeon/fixtures/goal")?,
            props,
            templates,
        })
    }

    pub fn template(&self, purpose: Purpose) -> Option<&Template> {
        self.templates.iter().find(|(own, _)| *own == purpose).map(|(_, template)| template)
    }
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
