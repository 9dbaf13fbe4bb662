//! The look of a dungeon's walls, and the room that they take.

use std::sync::Arc;

use crate::config::{DungeonSettings, DungeonStyle};
use crate::error::{Code, Error, Result};
use crate::grid::{Mask, Rect, Size};
use crate::pack::Palette;
use crate::scene::{Cavern, WALL_THICKNESS, WallLook};
use crate::stages::{WallsGenerator, walls_around};

const TILES_KEY: &str = "/dungeon/tilesKey";

pub(super) struct WallRules {
    pub look: Arc<WallLook>,
    pointer: &'static str,
}

impl WallRules {
    pub fn new(settings: &DungeonSettings, palette: &Palette) -> Result<Self> {
        let key = settings.tiles_key.as_deref().unwrap_or(match settings.style {
            DungeonStyle::Rooms => "dungeon",
            DungeonStyle::Caves => "cave",
            DungeonStyle::Maze => "hedge",
        });
        Self::named(key, TILES_KEY, settings, palette)
    }

    /// Those of the Wang set `key`, which the config names at `pointer`.
    pub fn named(key: &str, pointer: &'static str, settings: &DungeonSettings, palette: &Palette) -> Result<Self> {
        let look = WallLook::named(key, settings.outer_walls != Some(false), palette, pointer)?;
        if settings.outer_walls == Some(true) && look.outer_face.is_none() {
            return Err(Error::invalid(Code::UnknownTerrain, format!("there is no Wang set \"{key}-outer-walls\""))
                .at("/dungeon/outerWalls")
                .with_hint("add it to the tileset, or leave this key out"));
        }
        Ok(Self { look: Arc::new(look), pointer })
    }

    /// The columns and the rows that keep two walkable areas apart.
    pub fn thickness(&self) -> Size {
        Size::new(WALL_THICKNESS, WALL_THICKNESS + self.look.face_rows())
    }

    /// The part of a map that may be walkable, with room for the walls around it.
    pub fn inside(&self, size: Size) -> Rect {
        self.look.inside(size)
    }

    /// The walls around `dug`. A few more cells are then walkable where the tiles could not draw the shape.
    pub fn enclose(&self, dug: &Mask, stage: &dyn WallsGenerator) -> Result<Cavern> {
        Ok(Cavern {
            look: self.look.clone(),
            walls: walls_around(dug, &self.look, stage)?,
            covers: Vec::new(),
            pointer: Some(self.pointer),
        })
    }
}
