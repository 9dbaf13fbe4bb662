//! Builds the dungeon layout from a config.

use std::sync::Arc;

use super::wiring::{Wiring, style};
use crate::config::{DungeonSettings, Resolved, Target};
use crate::conventions::reldens::BODY_PIXELS;
use crate::error::{Code, Error, Result, Warning};
use crate::grid::Size;
use crate::layouts::dungeon::{Dungeon, DungeonArt, Planned, Source};
use crate::limits::within;
use crate::pack::Pack;

pub(super) fn wire<'a>(wiring: &mut Wiring<'a>, config: &'a Resolved, pack: &Arc<Pack>) -> Result<Dungeon<'a>> {
    let Wiring { parts, limits, retry, .. } = *wiring;
    let settings = &config.settings.dungeon;
    let size = wiring.given_size(config)?;
    if config.target == Target::Reldens {
        refuse_locks(settings)?;
        wiring.warnings.extend(narrow_corridors(settings, pack.sheet.tileset.tile_size));
    }
    within("floors", settings.floors.into(), limits.floors.min(limits.maps))
        .map_err(|error| error.at("/dungeon/floors"))?;
    within("locks", settings.locks.into(), limits.copies).map_err(|error| error.at("/dungeon/locks"))?;
    let (art, style) = (DungeonArt::new(settings, pack)?, style(config, pack));
    Ok(Dungeon { settings, size, art, style, grid: &*parts.grid, walls: &*parts.walls, limits, retry })
}

/// For an area of a base map, which gets neither locks nor floors.
pub(super) fn for_an_area<'a>(wiring: &mut Wiring<'a>, config: &'a Resolved, pack: &Arc<Pack>) -> Result<Dungeon<'a>> {
    let (Wiring { parts, limits, retry, .. }, settings) = (&*wiring, &config.settings.dungeon);
    if !config.settings.placement.pins.is_empty() {
        let error = Error::invalid(Code::BadPin, "a dungeon can have no pins").at("/pins");
        return Err(error.with_hint("draw the element into the base map, which keeps it"));
    }
    let (art, style) = (DungeonArt::new(settings, pack)?, style(config, pack));
    Ok(Dungeon { settings, size: None, art, style, grid: &*parts.grid, walls: &*parts.walls, limits, retry })
}

/// For a dungeon whose rooms come from a graph, and for houses.
pub(super) fn planned<'a>(wiring: &mut Wiring<'a>, config: &'a Resolved, pack: &Arc<Pack>) -> Result<Planned<'a>> {
    let (settings, has_barriers) = (&config.settings.dungeon, config.target != Target::Reldens);
    wiring.warnings.extend(narrow_corridors(settings, pack.sheet.tileset.tile_size).filter(|_| !has_barriers));
    let (themes, size, style) = (&config.settings.themes, wiring.given_size(config)?, style(config, pack));
    Planned::new(
        Source { settings, themes, size, has_barriers, style },
        &*wiring.parts.walls,
        wiring.limits,
        wiring.retry,
    )
}

fn refuse_locks(settings: &DungeonSettings) -> Result<()> {
    if settings.locks > 0 {
        let message = "Reldens has no locks, so dungeon.locks cannot go with the target \"reldens\"";
        return Err(Error::invalid(Code::LocksUnsupported, message)
            .at("/dungeon/locks")
            .with_hint("set dungeon.locks to 0, or target to \"tiled\""));
    }
    Ok(())
}

fn narrow_corridors(settings: &DungeonSettings, tile_size: Size) -> Option<Warning> {
    let least = (BODY_PIXELS - 1) / tile_size.width.min(tile_size.height).max(1) + 1;
    (i32::from(settings.corridor_width) < least).then(|| {
        let message = format!("with these tiles, Reldens' player needs corridors {least} cells wide to pass");
        Warning::new(Code::NarrowCorridors, message).at("/dungeon/corridorWidth")
    })
}
